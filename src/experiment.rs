//! Agents × levels × seeds, giving rows. `compare`, `match` and their screens present one.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::jobs::{self, Job, until_interrupted};
use crate::platform::interrupt;
use crate::words::Phrase;

/// Numbered trials, none of which depends on another.
pub(crate) trait Experiment: Send + Sync + 'static {
    type Row: Send + 'static;

    fn trials(&self) -> usize;

    fn run(&self, trial: usize) -> impl Future<Output = Result<Self::Row, Phrase>> + Send;
}

/// Runs the trials from `first` on, `jobs` at a time. Rows are heard in order, so `jobs` changes
/// nothing but the time taken. After [`interrupt::catch`], Ctrl+C ends it early and without an error.
pub(crate) async fn run_trials<X: Experiment, E: From<Phrase>>(
    experiment: &Arc<X>,
    first: usize,
    jobs: usize,
    mut hear: impl FnMut(X::Row) -> Result<(), E>,
) -> Result<(), E> {
    let (trials, taken) = (first..experiment.trials(), Arc::new(AtomicUsize::new(first)));
    if jobs == 1 || !crate::platform::threads::exist() {
        for trial in trials.take_while(|_| !interrupt::is_heard()) {
            let Some(row) = until_interrupted(experiment.run(trial)).await else { break };
            hear(row?)?;
            jobs::yield_now().await;
        }
        return Ok(());
    }
    let worker = |_| {
        let (experiment, taken) = (Arc::clone(experiment), Arc::clone(&taken));
        Job::with_events(async move |mut rows| {
            while let Some(trial) =
                Some(taken.fetch_add(1, Ordering::Relaxed)).filter(|&trial| trial < experiment.trials())
            {
                let is_wanted = !interrupt::is_heard();
                let row = if is_wanted { until_interrupted(experiment.run(trial)).await } else { None };
                rows.send((trial, row));
                if !is_wanted {
                    break;
                }
                jobs::yield_now().await;
            }
        })
    };
    let (workers, mut early): (Vec<_>, _) =
        ((0..jobs.min(trials.len())).map(worker).collect(), BTreeMap::new());
    for trial in trials {
        let row = loop {
            if let Some(row) = early.remove(&trial) {
                break row;
            }
            jobs::sleep(Duration::from_millis(1)).await;
            for worker in &workers {
                worker.poll(|(trial, row)| drop(early.insert(trial, row))).transpose()?;
            }
        };
        let Some(row) = row else { break };
        hear(row?)?;
    }
    Ok(())
}

/// An experiment behind a screen, which can be paused and resumed.
pub(crate) struct Running<X: Experiment> {
    pub experiment: Arc<X>,
    /// How many rows have been heard.
    pub done: usize,
    pub failure: Option<Phrase>,
    job: Option<Job<Result<(), Phrase>, X::Row>>,
}

impl<X: Experiment> Running<X> {
    pub fn start(experiment: X) -> Self {
        let mut running = Self { experiment: Arc::new(experiment), done: 0, failure: None, job: None };
        running.resume();
        running
    }

    pub fn resume(&mut self) {
        let (experiment, first) = (Arc::clone(&self.experiment), self.done);
        self.job = Some(Job::with_events(async move |mut rows| {
            run_trials(&experiment, first, 1, |row| {
                rows.send(row);
                Ok(())
            })
            .await
        }));
    }

    /// The trial under way is run again on resuming.
    pub fn pause(&mut self) {
        self.job = None;
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.experiment.trials()
    }

    /// Hands over the rows that have come since the last call.
    pub fn poll(&mut self, mut hear: impl FnMut(X::Row)) {
        let ending = self.job.as_ref().and_then(|job| {
            job.poll(|row| {
                self.done += 1;
                hear(row);
            })
        });
        if let Some(ending) = ending {
            (self.job, self.failure) = (None, ending.flatten().err());
        }
    }
}
