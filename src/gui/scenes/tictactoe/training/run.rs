//! One learner's training, as a job that can be paused and resumed.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::Commands;

use crate::files::{FileError, Source};
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::games::tictactoe::qlearning::Update;
use crate::games::tictactoe::training::{Checkpoint, Hyperparameters, TicTacToeTraining, TrainingGoal};
use crate::gui::app::intents::or_notice;
use crate::gui::app::persistence::Persistence;
use crate::jobs::Job;
use crate::platform::{Instant, fresh_seed};
use crate::profile::{DAMAGED, MODELS};
use crate::training::train;

const KEEPING_PERIOD: Duration = Duration::from_secs(1);

/// Training as it stood at a checkpoint.
pub(super) struct Snapshot {
    /// Never empty.
    pub curve: Vec<Checkpoint>,
    pub model: Model,
    pub update: Option<Update>,
}

impl Snapshot {
    fn of(training: &TicTacToeTraining) -> Self {
        Self { curve: training.curve().to_vec(), model: training.model(), update: training.notable_update() }
    }

    pub fn latest(&self) -> &Checkpoint {
        &self.curve[self.curve.len() - 1]
    }
}

pub(super) struct LearnerRun {
    pub learner: ModelKind,
    pub settings: Hyperparameters,
    pub goal: TrainingGoal,
    /// At full speed, training is over before a curve can be watched.
    pub is_slowed: bool,
    pub shown: Option<Snapshot>,
    /// The training is with the job, or else paused here.
    job: Option<Job<TicTacToeTraining, Snapshot>>,
    paused: Option<TicTacToeTraining>,
    /// When it first learnt something that is not kept yet.
    unkept_since: Option<Instant>,
}

impl LearnerRun {
    pub fn new(learner: ModelKind) -> Self {
        let settings = Hyperparameters { seed: fresh_seed(), ..Hyperparameters::default() };
        Self {
            learner,
            settings,
            goal: TrainingGoal::faultless(learner),
            is_slowed: true,
            shown: None,
            job: None,
            paused: None,
            unkept_since: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Writes the model on show.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        self.shown.iter().try_for_each(|shown| shown.model.save(path))
    }

    /// The model's name in the data folder.
    pub fn file(&self) -> String {
        format!("{MODELS}/{}-in-training.ron", self.learner.name())
    }

    /// Keeps the model once it has paused, and now and then while it learns.
    pub fn keep(&mut self, persistence: &mut Persistence) {
        let is_due = |since: &mut Instant| self.job.is_none() || since.elapsed() > KEEPING_PERIOD;
        if self.unkept_since.take_if(is_due).is_some()
            && let Some(model) = self.shown.as_ref().map(|shown| shown.model.clone())
        {
            persistence.keep_later(&self.file(), move || model.to_ron().into_bytes());
        }
    }

    /// Takes up the model that was kept, unless it has one. A file that does not read is set aside.
    pub fn recall(&mut self, persistence: &mut Persistence) -> Result<(), FileError> {
        let (file, is_new) = (self.file(), self.shown.is_none() && !self.is_running());
        let Some(bytes) = is_new.then(|| persistence.kept(&file)).flatten() else { return Ok(()) };
        let model = Source::decode(&file, &bytes).and_then(|source| Model::read(&source, self.learner));
        model.map(|model| self.load(model)).inspect_err(|_| {
            persistence.keep_beside(&file.replacen(MODELS, DAMAGED, 1), bytes);
            persistence.throw_away(&file);
        })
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
        let pace = Duration::from_millis(match learner {
            _ if !self.is_slowed => 0,
            ModelKind::QLearning => 90,
            ModelKind::Network => 300,
        });
        self.job = Some(Job::with_events(async move |mut snapshots| {
            let mut training = paused.unwrap_or_else(|| TicTacToeTraining::from_nothing(learner, &settings));
            training.retune(&settings);
            training.goal = goal;
            snapshots.send(Snapshot::of(&training));
            let Ok(()) = train(&mut training, pace, &snapshots.hurry.clone(), |training, point| {
                point.inspect(|_| snapshots.offer(|| Some(Snapshot::of(training))));
                Ok::<_, std::convert::Infallible>(())
            })
            .await;
            training.mark();
            training
        }));
    }

    pub fn pause(&self) {
        self.job.iter().for_each(Job::hurry);
    }

    pub fn start_over(&mut self) {
        (self.shown, self.job, self.paused, self.unkept_since) = (None, None, None, None);
    }

    /// Takes up a saved model, paused.
    pub fn load(&mut self, model: Model) {
        self.start_over();
        if let Model::Network(network) = &model {
            self.settings.hidden = network.hidden_widths();
            // Which positions it has seen is not saved, so none can be called unseen.
            self.settings.trainer.held_out = 0.0;
        }
        let settings = self.settings.clone();
        self.job = Some(Job::with_events(async move |_| TicTacToeTraining::from_model(&model, &settings)));
    }

    pub fn poll(&mut self, commands: &mut Commands) {
        let mut latest = None;
        if let Some(output) = self.job.as_ref().and_then(|job| job.poll(|snapshot| latest = Some(snapshot))) {
            (self.paused, self.job) = (or_notice(commands, output), None);
            (latest, self.shown) = (self.paused.as_ref().map(Snapshot::of), None);
        }
        if latest.is_some() {
            self.shown = latest;
            self.unkept_since.get_or_insert_with(Instant::now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs;

    fn wait_for(run: &mut LearnerRun, is_reached: impl Fn(&LearnerRun) -> bool) {
        let started = Instant::now();
        while !is_reached(run) {
            assert!(started.elapsed() < Duration::from_secs(120));
            std::thread::sleep(Duration::from_millis(2));
            jobs::run_slices(jobs::SLICE);
            run.poll(&mut bevy::prelude::World::new().commands());
        }
    }

    #[test]
    fn a_paused_run_goes_on_from_where_it_was() {
        let mut run =
            LearnerRun { goal: TrainingGoal::exactly(u64::MAX), ..LearnerRun::new(ModelKind::QLearning) };
        run.resume();
        wait_for(&mut run, |run| run.shown.as_ref().is_some_and(|shown| shown.curve.len() > 1));
        run.pause();
        wait_for(&mut run, |run| !run.is_running());
        let before = run.shown.as_ref().unwrap().curve.clone();
        run.goal = TrainingGoal::exactly(100).after(before[before.len() - 1].rounds);
        run.resume();
        wait_for(&mut run, LearnerRun::is_finished);
        let shown = run.shown.unwrap();
        assert!(shown.curve.starts_with(&before) && shown.latest().rounds == run.goal.rounds);
    }
}
