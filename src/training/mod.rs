//! What every learner shares: one driver, and one Adam.

mod adam;
mod weights_file;

use std::path::Path;
use std::time::Duration;

pub(crate) use adam::Adam;
use serde_json::Value;
pub(crate) use weights_file::WeightsFile;

use crate::engine::Spec;
use crate::jobs::{self, BoxFuture, SLICE, Stop};
use crate::platform::Instant;
use crate::terminal::{Failure, Table};
use crate::words::Phrase;

/// Something that `recreo train` can teach.
pub(crate) struct Learner {
    pub name: &'static str,
    /// The agent that takes its model.
    pub agent: &'static str,
    /// From its options, a model to go on from, and a seed.
    pub begin: fn(&Spec, Option<&Path>, u64) -> Result<Box<dyn Training>, Failure>,
}

/// A learner in mid-run.
pub(crate) trait Training: Send {
    fn is_finished(&self) -> bool;

    /// Learns a little, such as from one game. Now and then it gives a point of its curve.
    fn learn(&mut self) -> BoxFuture<'_, Option<CurvePoint>>;

    /// From 0 to 1.
    fn progress(&self) -> f32;

    /// The model as it stands.
    fn to_file(&self) -> Vec<u8>;

    /// The whole curve in brief, for a learner with too many points to print one by one.
    fn curve_table(&self) -> Option<Table> {
        None
    }
}

pub(crate) struct CurvePoint {
    pub json: Value,
    pub words: Phrase,
}

/// Trains until it is finished or `stop` is requested, and lets `watch` see each step. With a
/// `pace`, each point of the curve takes at least that long, so that it can be seen to grow.
pub(crate) async fn train<T: Training + ?Sized, E>(
    training: &mut T,
    pace: Duration,
    stop: &Stop,
    mut watch: impl FnMut(&T, Option<CurvePoint>) -> Result<(), E>,
) -> Result<(), E> {
    let mut last_point = Instant::now();
    while !training.is_finished() && !stop.is_requested() {
        let point = training.learn().await;
        if point.is_some() {
            while last_point.elapsed() < pace && !stop.is_requested() {
                jobs::sleep(SLICE).await;
            }
            last_point = Instant::now();
        }
        watch(training, point)?;
        jobs::yield_now().await;
    }
    Ok(())
}
