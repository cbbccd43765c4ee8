//! Agents walk ahead on worker threads, and the timeline plays what they have recorded.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use bevy::prelude::*;

use super::MazeScene;
use super::outing::Beat;
use crate::engine::Worker;
use crate::games::maze::{Ending, Referee};

const BEATS_A_BATCH: usize = 8192;
/// No more than these are taken in one frame, and the worker waits for the rest to be taken.
const BATCHES_AHEAD: usize = 32;

pub(super) fn listen(scene: ResMut<MazeScene>) {
    let scene = scene.into_inner();
    scene.lanes.listen();
    scene.comparison.listen();
    if let Some(route) = scene.surveyor.as_mut().and_then(Worker::take_output) {
        (scene.shortest, scene.surveyor) = (route, None);
    }
}

/// A walk that is being recorded. Dropping it ends the thread, and any program that it runs.
pub(super) struct Recorder {
    // A lock only so that the scene can be shared between threads, as a resource must.
    batches: std::sync::Mutex<Receiver<Vec<Beat>>>,
    worker: Worker<(), Ending>,
}

impl Recorder {
    /// With `only_steps`, the time spent studying the map is left out.
    pub fn start(mut referee: Referee, only_steps: bool) -> Self {
        let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
        let worker = Worker::spawn(move |reporter| {
            let mut batch = Vec::new();
            loop {
                let decision = referee.advance(&reporter.stop);
                let remark = referee.take_remark().map(Box::new);
                // An outside program may be slow, so each of its steps is shown as it comes.
                let is_due = decision.is_err() || remark.is_some() || batch.len() >= BEATS_A_BATCH;
                let beat = decision.as_ref().ok().map(|&decision| Beat::ByAgent(decision, remark));
                batch.extend(beat.filter(|beat| !only_steps || beat.way().is_some()));
                if is_due && sender.send(std::mem::take(&mut batch)).is_err() {
                    return Ending::GaveUp;
                }
                if let Err(ending) = decision {
                    return ending;
                }
            }
        });
        Self { batches: batches.into(), worker }
    }

    /// Adds what has been recorded since the last call, and gives the ending once all is in.
    pub fn deliver(&mut self, beats: &mut Vec<Beat>) -> Option<Ending> {
        let batches = self.batches.get_mut().ok()?;
        for _ in 0..BATCHES_AHEAD {
            match batches.try_recv() {
                Ok(batch) => beats.extend(batch),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => return self.worker.take_output(),
            }
        }
        None
    }
}
