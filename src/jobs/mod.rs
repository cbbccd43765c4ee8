//! Work that is done in slices: agents, trainers, provers, generators, tables and experiments.
//!
//! A job is an `async fn` that yields every few milliseconds. The compiler keeps its place, so it
//! reads as a plain loop and can go on after any slice. It owns no thread: the terminal runs it with
//! [`block_on`], and the window hands it to the runner as a [`Job`]. Dropping it stops it.

mod job;
mod runner;
#[cfg(test)]
mod tests;
pub(crate) mod worker;

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub(crate) use job::panic_text;
#[cfg(test)]
pub(crate) use job::unfinished_jobs;
pub(crate) use job::{Events, Job, SNAPSHOT_PERIOD};
pub(crate) use runner::{on_news, run_slices};

use crate::platform::{Instant, threads};

/// How long work goes on before it yields.
pub(crate) const SLICE: Duration = Duration::from_millis(4);

/// The slice of work that several threads share. No frame waits for it, and starting the helpers
/// must cost little beside it.
pub(crate) fn shared_slice(threads: usize) -> Duration {
    if threads > 1 && threads::exist() { 10 * SLICE } else { SLICE }
}

pub(crate) type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A request to stop thinking, shared between threads.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks every holder of a clone to stop.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether anyone has asked.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

thread_local! {
    /// How long the job that has just yielded has nothing to do.
    static IDLE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Ends a slice. It costs a few nanoseconds.
pub(crate) async fn yield_now() {
    let mut has_yielded = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

/// Ends a slice, and asks for no other until some time has passed.
pub(crate) async fn sleep(time: Duration) {
    rest(time);
    yield_now().await;
}

/// As [`sleep`], for a step that cannot itself end the slice.
pub(crate) fn rest(time: Duration) {
    IDLE.set(time);
}

/// Whether frames and slices are to be timed, and reported on exit.
pub(crate) static IS_TIMED: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("RECREO_FRAME_TIMES").is_some());
static LONGEST_SLICE_MICROS: AtomicU64 = AtomicU64::new(0);

/// For so long a page would have drawn nothing.
pub(crate) fn longest_slice() -> Option<Duration> {
    IS_TIMED.then(|| Duration::from_micros(LONGEST_SLICE_MICROS.load(Ordering::Relaxed)))
}

/// Runs one slice. Unless the work is done, it gives the time until the next is wanted. A job that
/// runs another within its own slice rests as long.
pub(crate) fn run_slice<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Result<T, Duration> {
    IDLE.take();
    let started = IS_TIMED.then(Instant::now);
    let slice = work.poll(&mut Context::from_waker(Waker::noop()));
    if let Some(started) = started {
        LONGEST_SLICE_MICROS.fetch_max(started.elapsed().as_micros() as u64, Ordering::Relaxed);
    }
    match slice {
        Poll::Ready(output) => Ok(output),
        Poll::Pending => Err(IDLE.get()),
    }
}

/// Runs work to its end, here and now.
pub(crate) fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        match run_slice(work.as_mut()) {
            Ok(output) => return output,
            Err(Duration::ZERO) => {}
            Err(idle) => threads::sleep(idle),
        }
    }
}

/// The results of some tasks, in order. On one thread they yield as usual. Several take one task after
/// another, all in one slice.
pub(crate) async fn on_threads<T: Send>(count: usize, tasks: Vec<impl Future<Output = T> + Send>) -> Vec<T> {
    let mut results: Vec<_> = tasks.iter().map(|_| None).collect();
    let queue = tasks.into_iter().zip(&mut results);
    if count > 1 && threads::exist() {
        let queue = Mutex::new(queue);
        let next = || queue.lock().ok()?.next();
        threads::in_parallel(0..count, |_| {
            std::iter::from_fn(next).for_each(|(task, result)| *result = Some(block_on(task)));
        });
        yield_now().await;
    } else {
        for (task, result) in queue {
            *result = Some(task.await);
        }
    }
    results.into_iter().flatten().collect()
}

/// Gives up on work that is not done when `time` has passed.
pub(crate) async fn timeout<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    let (started, mut work) = (Instant::now(), pin!(work));
    std::future::poll_fn(|context| {
        if started.elapsed() < time { work.as_mut().poll(context).map(Some) } else { Poll::Ready(None) }
    })
    .await
}

/// Gives up on work once Ctrl+C has been heard. The work gets one more slice, to hand in what it has.
pub(crate) async fn until_interrupted<T>(work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    std::future::poll_fn(|context| {
        let is_last = crate::platform::interrupt::is_heard();
        match work.as_mut().poll(context) {
            Poll::Pending if is_last => Poll::Ready(None),
            slice => slice.map(Some),
        }
    })
    .await
}

/// Yields once in so many turns of a loop whose turns are all short.
pub(crate) struct YieldEvery(u32, u32);

impl YieldEvery {
    pub fn new(turns: u32) -> Self {
        Self(turns, 0)
    }

    pub async fn turn(&mut self) {
        self.1 += 1;
        if self.1 == self.0 {
            self.1 = 0;
            yield_now().await;
        }
    }
}
