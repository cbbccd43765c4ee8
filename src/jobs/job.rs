//! The handle of work that runs in the background, and the events that it yields.

use std::panic::{self, AssertUnwindSafe};
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use super::{SLICE, Stop, run_slices, runner, sleep};
use crate::platform::threads::locked;
use crate::platform::{Instant, threads};
use crate::words::{Phrase, phrase};

/// How often a snapshot is worth building: about as often as it can be drawn and read.
pub(crate) const SNAPSHOT_PERIOD: Duration = Duration::from_millis(80);
/// A job that asks for [`Events::room`] waits while this many of its events are unread.
const MOST_UNREAD: usize = 32;

type Slot<T> = Arc<Mutex<T>>;

/// Running work that yields events `E` and ends with a `T`. Dropping the handle stops it.
pub(crate) struct Job<T, E = ()> {
    events: Slot<Vec<E>>,
    output: Slot<Option<Result<T, Phrase>>>,
    hurry: Stop,
    started: Instant,
}

/// The work's end of a [`Job`].
pub(crate) struct Events<E> {
    /// Requested when the work should finish with what it has.
    pub hurry: Stop,
    unread: Slot<Vec<E>>,
    sent: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::with_events(|_| work)
    }
}

impl<T: Send + 'static, E: Send + 'static> Job<T, E> {
    pub fn with_events<F: Future<Output = T> + Send + 'static>(work: impl FnOnce(Events<E>) -> F) -> Self {
        let job = Self {
            events: Slot::default(),
            output: Slot::default(),
            hurry: Stop::default(),
            started: Instant::now(),
        };
        let work =
            work(Events { hurry: job.hurry.clone(), unread: Arc::clone(&job.events), sent: job.started });
        let (output, _counted) = (Arc::downgrade(&job.output), census());
        runner::spawn(Box::pin(async move {
            let (mut work, _counted) = (pin!(work), _counted);
            let ending = std::future::poll_fn(|context| {
                if output.strong_count() == 0 {
                    return Poll::Ready(None);
                }
                let slice = panic::catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context)));
                slice
                    .map_or_else(
                        |panic| Poll::Ready(Err(phrase!("job-crashed", cause = panic_text(&*panic)))),
                        |slice| slice.map(Ok),
                    )
                    .map(Some)
            });
            if let (Some(ending), Some(output)) = (ending.await, output.upgrade()) {
                *locked(&output) = Some(ending);
                runner::tell_news();
            }
        }));
        job
    }

    /// Hands the new events to `hear`. Once the work has ended, it gives the output, or what it
    /// panicked with.
    pub fn poll(&self, hear: impl FnMut(E)) -> Option<Result<T, Phrase>> {
        // The output is taken first, so that an event sent just before it is not missed.
        let output = locked(&self.output).take();
        let events = std::mem::take(&mut *locked(&self.events));
        events.into_iter().for_each(hear);
        output
    }

    pub fn has_ended(&self) -> bool {
        locked(&self.output).is_some()
    }

    /// As [`Self::poll`], for work whose events do not matter.
    pub fn output(&self) -> Option<Result<T, Phrase>> {
        self.poll(drop)
    }

    /// As [`Self::output`], and the job leaves its slot once it has ended.
    pub fn take_output(slot: &mut Option<Self>) -> Option<Result<T, Phrase>> {
        slot.as_ref()?.output().inspect(|_| *slot = None)
    }

    pub fn wait(self) -> Result<T, Phrase> {
        loop {
            match (self.output(), run_slices(SLICE)) {
                (Some(output), _) => return output,
                (None, None) => threads::sleep(SLICE),
                (None, Some(_)) => {}
            }
        }
    }

    /// Asks the work to finish with what it has.
    pub fn hurry(&self) {
        self.hurry.request();
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<E> Events<E> {
    pub fn send(&mut self, event: E) {
        let mut unread = locked(&self.unread);
        unread.push(event);
        if unread.len() == 1 {
            runner::tell_news();
        }
        self.sent = Instant::now();
    }

    /// Sends a snapshot if the last event has been read and is old enough. It is not even built otherwise.
    pub fn offer(&mut self, snapshot: impl FnOnce() -> Option<E>) {
        let is_due = self.sent.elapsed() >= SNAPSHOT_PERIOD && locked(&self.unread).is_empty();
        if let Some(snapshot) = is_due.then(snapshot).flatten() {
            self.send(snapshot);
        }
    }

    /// Waits for the reader to catch up.
    pub async fn room(&mut self) {
        while locked(&self.unread).len() >= MOST_UNREAD {
            sleep(SLICE).await;
        }
    }
}

/// What a panic said.
pub(crate) fn panic_text(panic: &(dyn std::any::Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    text.unwrap_or_default()
}

/// Held by a job while it runs, so that a test can see whether those that it started have ended.
fn census() -> Arc<()> {
    thread_local!(static TOKEN: Arc<()> = Arc::default());
    TOKEN.with(Arc::clone)
}

#[cfg(test)]
pub(crate) fn unfinished_jobs() -> usize {
    Arc::strong_count(&census()) - 2
}
