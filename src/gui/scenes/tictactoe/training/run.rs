//! One learner's training, on a worker that can be paused and resumed.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::engine::{Reporter, Worker, fresh_seed};
use crate::files::FileError;
use crate::games::tictactoe::model::{Learner, Model};
use crate::games::tictactoe::qlearning::Update;
use crate::games::tictactoe::training::{Checkpoint, Goal, Settings, Training};

/// Training as it stood at a checkpoint.
pub(super) struct Snapshot {
    /// Never empty.
    pub curve: Vec<Checkpoint>,
    pub model: Model,
    pub update: Option<Update>,
}

impl Snapshot {
    fn of(training: &Training) -> Self {
        Self { curve: training.curve().to_vec(), model: training.model(), update: training.notable_update() }
    }

    pub fn latest(&self) -> &Checkpoint {
        &self.curve[self.curve.len() - 1]
    }
}

pub(super) struct Run {
    pub learner: Learner,
    pub settings: Settings,
    pub goal: Goal,
    /// At full speed, training is over before a curve can be watched.
    pub is_slowed: bool,
    pub shown: Option<Snapshot>,
    /// The training is with the worker, or else paused here.
    worker: Option<Worker<Snapshot, Training>>,
    paused: Option<Training>,
    /// Whether it has learnt anything that no file holds.
    is_unsaved: bool,
}

impl Run {
    pub fn new(learner: Learner) -> Self {
        let settings = Settings { seed: fresh_seed(), ..Settings::default() };
        Self {
            learner,
            settings,
            goal: Goal::faultless(learner),
            is_slowed: true,
            shown: None,
            worker: None,
            paused: None,
            is_unsaved: false,
        }
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Writes the model on show.
    pub fn save(&mut self, path: &Path) -> Result<(), FileError> {
        self.shown.iter().try_for_each(|shown| shown.model.save(path))?;
        self.is_unsaved &= self.is_running();
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        !self.is_running() && self.shown.as_ref().is_some_and(|shown| self.goal.is_met_by(shown.latest()))
    }

    pub fn progress(&self) -> f32 {
        self.shown.as_ref().map_or(0.0, |shown| self.goal.progress(&shown.curve[0], shown.latest()))
    }

    pub fn resume(&mut self) {
        let (learner, goal, settings, paused) =
            (self.learner, self.goal, self.settings.clone(), self.paused.take());
        self.is_unsaved = true;
        let pace = Duration::from_millis(match learner {
            _ if !self.is_slowed => 0,
            Learner::QLearning => 90,
            Learner::Network => 300,
        });
        self.worker = Some(Worker::spawn(move |reporter| {
            let mut training = paused.unwrap_or_else(|| Training::from_nothing(learner, &settings));
            training.retune(&settings);
            train(&mut training, goal, pace, reporter);
            training
        }));
    }

    pub fn pause(&self) {
        self.worker.iter().for_each(Worker::hurry);
    }

    pub fn start_over(&mut self) {
        (self.shown, self.worker, self.paused, self.is_unsaved) = (None, None, None, false);
    }

    /// Takes up a saved model, paused.
    pub fn load(&mut self, model: Model) {
        self.start_over();
        if let Model::Network(network) = &model {
            self.settings.hidden = network.hidden_widths();
            // Which positions it has seen is not saved, so none can be called unseen.
            self.settings.lesson.held_out = 0.0;
        }
        let settings = self.settings.clone();
        self.worker = Some(Worker::spawn(move |_| Training::from_model(&model, &settings)));
    }

    pub fn poll(&mut self) {
        let Some(worker) = &mut self.worker else { return };
        if let Some(training) = worker.poll(|snapshot| self.shown = Some(snapshot)) {
            (self.shown, self.paused, self.worker) = (Some(Snapshot::of(&training)), Some(training), None);
        }
    }
}

/// Spends at least `pace` on each checkpoint.
fn train(training: &mut Training, goal: Goal, pace: Duration, reporter: &mut Reporter<Snapshot>) {
    reporter.publish(Snapshot::of(training));
    let (mut marked, mut due) = (training.latest().rounds, Instant::now() + pace);
    while !reporter.stop.is_requested() && training.step(goal) {
        if training.latest().rounds != marked {
            while Instant::now() < due && !reporter.stop.is_requested() {
                std::thread::sleep(Duration::from_millis(10));
            }
            reporter.offer(|| Snapshot::of(training));
            (marked, due) = (training.latest().rounds, Instant::now() + pace);
        }
    }
    training.mark();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_for(run: &mut Run, is_reached: impl Fn(&Run) -> bool) {
        let started = Instant::now();
        while !is_reached(run) {
            assert!(started.elapsed() < Duration::from_secs(120));
            std::thread::sleep(Duration::from_millis(2));
            run.poll();
        }
    }

    #[test]
    fn a_paused_run_goes_on_from_where_it_was() {
        let mut run = Run { goal: Goal::exactly(u64::MAX), ..Run::new(Learner::QLearning) };
        run.resume();
        wait_for(&mut run, |run| run.shown.as_ref().is_some_and(|shown| shown.curve.len() > 1));
        run.pause();
        wait_for(&mut run, |run| !run.is_running());
        let before = run.shown.as_ref().unwrap().curve.clone();
        run.goal = Goal::exactly(100).after(before[before.len() - 1].rounds);
        run.resume();
        wait_for(&mut run, Run::is_finished);
        let shown = run.shown.unwrap();
        assert!(shown.curve.starts_with(&before) && shown.latest().rounds == run.goal.rounds);
    }
}
