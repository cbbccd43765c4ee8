//! A run of either learner, in steps, with the curve of its marks.

mod command;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

pub(super) use command::{LEARNERS, percent};

use super::exam::{ExamScore, Policy};
use super::model::{Model, ModelKind};
use super::network::{self, Network, TrainerSettings};
use super::positions;
use super::qlearning::{self, QTable, Rates, Update};
use crate::engine::seeded;
use crate::jobs::{BoxFuture, Stop, block_on};
use crate::terminal::Table;
use crate::training::{CurvePoint, Training, train};
use crate::words::{Decimal, Phrase, phrase};

const EPISODES_A_STEP: u64 = 250;
/// The next checkpoint comes after this share of the work so far, so that a curve stays short.
const CHECKPOINT_SPACING: u64 = 25;

/// What the settings may be.
pub(crate) mod limits {
    use std::ops::RangeInclusive;

    pub const SHARE: RangeInclusive<f32> = 0.0..=1.0;
    pub const LEARNING_RATE: RangeInclusive<f32> = 0.00001..=1.0;
    pub const HELD_OUT: RangeInclusive<f32> = 0.0..=0.9;
}

/// Everything that can be set. Each learner reads its own part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hyperparameters {
    pub rates: Rates,
    pub hidden: Vec<usize>,
    pub trainer: TrainerSettings,
    pub seed: u64,
}

impl Default for Hyperparameters {
    fn default() -> Self {
        let hidden = network::USUAL_HIDDEN_LAYERS.to_vec();
        Self { rates: Rates::default(), hidden, trainer: TrainerSettings::default(), seed: 1 }
    }
}

/// When to stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrainingGoal {
    /// Episodes or epochs, with those that the model already had.
    pub rounds: u64,
    /// Stop sooner, once no position of the training set is answered wrongly.
    pub until_faultless: bool,
}

impl TrainingGoal {
    /// The limit is far beyond what default settings need. It ends runs that will never get there.
    pub fn faultless(learner: ModelKind) -> Self {
        let rounds = match learner {
            ModelKind::QLearning => 20_000_000,
            ModelKind::Network => 2_000,
        };
        Self { rounds, until_faultless: true }
    }

    pub fn exactly(rounds: u64) -> Self {
        Self { rounds, until_faultless: false }
    }

    /// The same amount of work, for a model that has had some already.
    pub fn after(self, rounds: u64) -> Self {
        Self { rounds: self.rounds.saturating_add(rounds), ..self }
    }

    pub fn is_met_by(self, checkpoint: &Checkpoint) -> bool {
        checkpoint.rounds >= self.rounds || self.until_faultless && checkpoint.training_accuracy == 1.0
    }

    /// From 0 to 1. Faults get rarer by ratios, so they are counted on a logarithmic scale.
    pub fn progress(self, first: &Checkpoint, latest: &Checkpoint) -> f32 {
        let done = |rounds: u64| rounds.saturating_sub(first.rounds) as f64;
        let faults = |checkpoint: &Checkpoint| {
            ((1.0 - checkpoint.training_accuracy) * positions::unfinished().len() as f64).ln_1p()
        };
        let by_faults =
            if self.until_faultless { 1.0 - faults(latest) / faults(first).max(1e-9) } else { 0.0 };
        (done(latest.rounds) / done(self.rounds).max(1.0)).max(by_faults).min(1.0) as f32
    }
}

/// The model's marks at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    /// Episodes or epochs.
    pub rounds: u64,
    pub marks: ExamScore,
    /// The share answered correctly of the positions that it learns from, and of those held out.
    pub training_accuracy: f64,
    pub held_out_accuracy: Option<f64>,
    /// A network's mean loss on the positions that it learns from.
    pub loss: Option<f64>,
}

impl Checkpoint {
    /// "12 epochs: 4,400 of 4,520 positions right".
    pub fn summary(&self, learner: ModelKind) -> Phrase {
        phrase!(
            "train-summary",
            learner = learner.name(),
            count = self.rounds,
            rounds = Decimal(self.rounds as f64, 0),
            right = Decimal(self.marks.right as f64, 0),
            all = Decimal(positions::unfinished().len() as f64, 0)
        )
    }
}

enum Trainer {
    Table(qlearning::Trainer),
    Network(Box<network::Trainer>),
}

pub(crate) struct TicTacToeTraining {
    pub goal: TrainingGoal,
    learner: ModelKind,
    trainer: Trainer,
    /// How many points of the curve [`Training::learn`] has given.
    reported: usize,
    /// Never empty: it starts with the marks before any work.
    curve: Vec<Checkpoint>,
}

impl TicTacToeTraining {
    pub fn from_nothing(learner: ModelKind, settings: &Hyperparameters) -> Self {
        let model = match learner {
            ModelKind::QLearning => Model::Table(Arc::default()),
            ModelKind::Network => {
                Model::Network(Arc::new(Network::random(&settings.hidden, &mut seeded(!settings.seed))))
            }
        };
        Self::from_model(&model, settings)
    }

    pub fn from_model(model: &Model, settings: &Hyperparameters) -> Self {
        let rng = seeded(settings.seed);
        let trainer = match model {
            Model::Table(table) => {
                Trainer::Table(qlearning::Trainer::new(QTable::clone(table), settings.rates, rng))
            }
            Model::Network(network) => Trainer::Network(Box::new(network::Trainer::new(
                Network::clone(network),
                settings.trainer,
                rng,
            ))),
        };
        let (learner, goal) = (model.learner(), TrainingGoal::faultless(model.learner()));
        let mut training = Self { goal, learner, trainer, reported: 0, curve: Vec::new() };
        training.mark();
        training
    }

    /// Takes up the settings that can change in mid-run.
    pub fn retune(&mut self, settings: &Hyperparameters) {
        match &mut self.trainer {
            Trainer::Table(trainer) => trainer.rates = settings.rates,
            Trainer::Network(trainer) => trainer.learning_rate = settings.trainer.learning_rate,
        }
    }

    /// Trains here and now.
    pub(super) fn train_to(&mut self, goal: TrainingGoal) {
        self.goal = goal;
        let Ok(()) = block_on(train(self, Duration::ZERO, &Stop::default(), |_, _| Ok::<_, Infallible>(())));
    }

    /// Works for a few milliseconds at most.
    fn step(&mut self) {
        let (goal, marked) = (self.goal, self.latest().rounds);
        let due = marked.saturating_add((marked / CHECKPOINT_SPACING).max(1)).min(goal.rounds);
        match &mut self.trainer {
            Trainer::Table(trainer) => {
                let episodes = goal.rounds.saturating_sub(trainer.episodes()).min(EPISODES_A_STEP);
                (0..episodes).for_each(|_| trainer.play_episode());
            }
            Trainer::Network(trainer) => trainer.learn_batch(),
        }
        if self.rounds() >= due {
            self.mark();
        }
    }

    /// Adds the present marks to the curve. The learner never sees them.
    pub fn mark(&mut self) {
        let checkpoint = match &self.trainer {
            Trainer::Table(trainer) => mark_table(&trainer.table()),
            Trainer::Network(trainer) => mark_network(trainer),
        };
        self.curve.pop_if(|last| last.rounds == checkpoint.rounds);
        self.curve.push(checkpoint);
    }

    fn rounds(&self) -> u64 {
        match &self.trainer {
            Trainer::Table(trainer) => trainer.episodes(),
            Trainer::Network(trainer) => trainer.network.epochs,
        }
    }

    pub fn curve(&self) -> &[Checkpoint] {
        &self.curve
    }

    pub fn latest(&self) -> &Checkpoint {
        &self.curve[self.curve.len() - 1]
    }

    pub fn model(&self) -> Model {
        match &self.trainer {
            Trainer::Table(trainer) => Model::Table(Arc::new(trainer.table())),
            Trainer::Network(trainer) => Model::Network(Arc::new(trainer.network.clone())),
        }
    }

    pub fn notable_update(&self) -> Option<Update> {
        match &self.trainer {
            Trainer::Table(trainer) => trainer.notable_update,
            Trainer::Network(_) => None,
        }
    }
}

impl Training for TicTacToeTraining {
    fn is_finished(&self) -> bool {
        self.reported >= self.curve.len() && self.goal.is_met_by(self.latest())
    }

    fn learn(&mut self) -> BoxFuture<'_, Option<CurvePoint>> {
        if self.reported >= self.curve.len() {
            self.step();
        }
        let point = self.curve.get(self.reported).inspect(|_| self.reported += 1);
        let point = point.map(|point| CurvePoint {
            json: command::as_json(self.learner, point),
            words: point.summary(self.learner),
        });
        Box::pin(std::future::ready(point))
    }

    fn progress(&self) -> f32 {
        self.goal.progress(&self.curve[0], self.latest())
    }

    fn to_file(&self) -> Vec<u8> {
        self.model().to_ron().into_bytes()
    }

    fn curve_table(&self) -> Option<Table> {
        Some(command::curve_table(self.learner, &self.curve))
    }
}

fn mark_table(table: &QTable) -> Checkpoint {
    let marks = ExamScore::of(&Policy::of(|board| table.favourites(board)));
    let training_accuracy = marks.share_right();
    Checkpoint { rounds: table.episodes, marks, training_accuracy, held_out_accuracy: None, loss: None }
}

fn mark_network(trainer: &network::Trainer) -> Checkpoint {
    let mut losses = Vec::new();
    let policy = Policy::of(|board| {
        let activations = trainer.network.activations(board);
        losses.push(network::Trainer::loss(&activations, losses.len()));
        activations.favourites(board)
    });
    let mean = |numbers: &[usize], value: &dyn Fn(usize) -> f64| {
        numbers.iter().map(|&number| value(number)).sum::<f64>() / numbers.len() as f64
    };
    let share_right = |numbers: &[usize]| mean(numbers, &|number| policy.is_right(number).into());
    Checkpoint {
        rounds: trainer.network.epochs,
        marks: ExamScore::of(&policy),
        training_accuracy: share_right(&trainer.training_set),
        held_out_accuracy: Some(&trainer.held_out[..]).filter(|held| !held.is_empty()).map(share_right),
        loss: Some(mean(&trainer.training_set, &|number| losses[number].into())),
    }
}
