//! A job on a thread of its own, so that the frame never waits.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Stop;

/// How often a job's snapshot is worth building: about as often as it can be drawn and read.
const SNAPSHOT_PERIOD: Duration = Duration::from_millis(80);

/// The job's end of a [`Worker`].
pub(crate) struct Reporter<Snapshot> {
    pub stop: Stop,
    latest: Arc<Mutex<Option<Snapshot>>>,
    published: Instant,
}

impl<Snapshot> Reporter<Snapshot> {
    /// Publishes a snapshot if the last is old enough. It is not even built otherwise.
    pub fn offer(&mut self, snapshot: impl FnOnce() -> Snapshot) {
        self.offer_some(|| Some(snapshot()));
    }

    /// As [`Self::offer`], for a job that may have nothing to show yet.
    pub fn offer_some(&mut self, snapshot: impl FnOnce() -> Option<Snapshot>) {
        if self.published.elapsed() >= SNAPSHOT_PERIOD
            && let Some(snapshot) = snapshot()
        {
            self.publish(snapshot);
        }
    }

    pub fn publish(&mut self, snapshot: Snapshot) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(snapshot);
        self.published = Instant::now();
    }
}

/// A running job. Dropping it asks the job to stop, and does not wait: the thread ends by itself.
pub(crate) struct Worker<Snapshot, Output> {
    stop: Stop,
    latest: Arc<Mutex<Option<Snapshot>>>,
    thread: Option<JoinHandle<Output>>,
    started: Instant,
}

impl<Snapshot: Send + 'static, Output: Send + 'static> Worker<Snapshot, Output> {
    pub fn spawn(job: impl FnOnce(&mut Reporter<Snapshot>) -> Output + Send + 'static) -> Self {
        let (stop, latest, started) = (Stop::default(), Arc::default(), Instant::now());
        let mut reporter = Reporter { stop: stop.clone(), latest: Arc::clone(&latest), published: started };
        #[cfg(test)]
        let job = census::counted(job);
        let thread =
            std::thread::Builder::new().name("recreo-worker".into()).spawn(move || job(&mut reporter));
        Self { stop, latest, started, thread: Some(thread.expect("the system can start a thread")) }
    }

    /// Hands any new snapshot to `show`, and gives the output once the job has ended.
    pub fn poll(&mut self, show: impl FnOnce(Snapshot)) -> Option<Output> {
        // The output is taken first, so that a snapshot published just before it is not missed.
        let output = self.take_output();
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(snapshot) = latest {
            show(snapshot);
        }
        output
    }

    /// What the job returned, once, as soon as it has.
    pub fn take_output(&mut self) -> Option<Output> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        Some(finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// Asks the job to finish with what it has.
    pub fn hurry(&self) {
        self.stop.request();
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<Snapshot, Output> Drop for Worker<Snapshot, Output> {
    fn drop(&mut self) {
        self.stop.request();
    }
}

/// Lets a test see whether the jobs that its own thread started have ended.
#[cfg(test)]
pub(crate) mod census {
    use std::sync::Arc;

    use super::Reporter;

    thread_local!(static TOKEN: Arc<()> = Arc::default());

    pub(super) fn counted<S, O>(
        job: impl FnOnce(&mut Reporter<S>) -> O,
    ) -> impl FnOnce(&mut Reporter<S>) -> O {
        let token = TOKEN.with(Arc::clone);
        move |reporter| {
            let _held_while_running = token;
            job(reporter)
        }
    }

    pub(crate) fn running_workers() -> usize {
        TOKEN.with(Arc::strong_count) - 1
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn the_last_snapshot_arrives_no_later_than_the_output() {
        let mut worker = Worker::spawn(|reporter| (1..=3).for_each(|count| reporter.publish(count)));
        let mut shown = 0;
        while worker.poll(|count| shown = count).is_none() {
            std::thread::yield_now();
        }
        assert_eq!(shown, 3);
    }

    #[test]
    fn dropping_the_handle_ends_the_job() {
        let (ended, has_ended) = mpsc::channel();
        drop(Worker::<(), ()>::spawn(move |reporter| {
            while !reporter.stop.is_requested() {
                std::thread::yield_now();
            }
            ended.send(()).unwrap();
        }));
        assert_eq!(has_ended.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
