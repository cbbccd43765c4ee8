//! Runs each job on a thread of its own or, where there are none, in slices of the frame.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, OnceLock, mpsc};
use std::time::Duration;

use super::{BoxFuture, block_on, run_slice};
use crate::platform::{Instant, threads};

type Task = BoxFuture<'static, ()>;

static LISTENER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// The tasks that have no thread, each with the time of its next slice.
fn queue() -> MutexGuard<'static, VecDeque<(Instant, Task)>> {
    static QUEUE: Mutex<VecDeque<(Instant, Task)>> = Mutex::new(VecDeque::new());
    threads::locked(&QUEUE)
}

pub(super) fn spawn(task: Task) {
    tell_news();
    // The task is handed over only once its thread has started, so that a refusal does not lose it.
    let (hand_over, handed) = mpsc::channel::<Task>();
    if threads::exist() && threads::spawn(move || handed.recv().map(block_on)).is_ok() {
        return drop(hand_over.send(task));
    }
    queue().push_back((Instant::now(), task));
}

/// Gives the tasks that have no thread a slice each in turn, for about `budget`. Says how soon they
/// want more, if there are any.
pub(crate) fn run_slices(budget: Duration) -> Option<Duration> {
    let started = Instant::now();
    loop {
        let (now, mut waiting) = (Instant::now(), queue());
        let wait = waiting.iter().map(|(due, _)| due.saturating_duration_since(now)).min();
        let next = waiting.iter().position(|(due, _)| *due <= now).filter(|_| now - started < budget);
        let Some((_, mut task)) = next.and_then(|next| waiting.remove(next)) else { return wait };
        drop(waiting);
        if let Err(idle) = run_slice(task.as_mut()) {
            queue().push_back((Instant::now() + idle, task));
        }
    }
}

/// Ends the rest of every task that has no thread.
pub(super) fn rouse() {
    let now = Instant::now();
    queue().iter_mut().for_each(|(due, _)| *due = now.min(*due));
}

/// Has `listener` called whenever a job starts or has something to say, so that a window can sleep until then.
pub(crate) fn on_news(listener: impl Fn() + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
}

pub(super) fn tell_news() {
    LISTENER.get().inspect(|listener| listener());
}
