//! What the maze and the puzzles share: solving, generating, and comparing agents.

use serde_json::Value;

use super::results::Results;
use super::{MoveOf, Setup};
use crate::engine::Spec;
use crate::experiment::Experiment;
use crate::record::{Finish, GameResult};
use crate::terminal::{Console, Failure};
use crate::words::{Caption, Phrase};

/// A game for one player.
pub(crate) trait OnePlayer: Setup {
    /// What is measured of one agent's go at one level.
    type Run: Send + Sync + 'static;

    /// Who is compared unless others are named.
    fn usual_rivals() -> Vec<Spec>;

    /// The same for this level, which they may be unable to play.
    fn own_rivals(&self) -> Vec<Spec> {
        Self::usual_rivals()
    }

    /// Whether this level is one that the agent can play.
    fn admits(&self, _agent: &Spec) -> bool {
        true
    }

    /// Makes a level. The options are the flags of `recreo generate`.
    fn generate(recipe: &Spec, seed: u64) -> impl Future<Output = Result<Generated<Self>, Phrase>> + Send;

    /// Whether some steps cost more than others, so that its par and its results are costs.
    fn has_costs(&self) -> bool {
        false
    }

    /// What earns three stars, if it can be proved in time.
    fn par(&self, in_fog: bool, time: std::time::Duration) -> impl Future<Output = Option<Par>> + Send;

    /// The steps of the best solution found in time, where the fewest are out of reach.
    fn good_length(&self, _time: std::time::Duration) -> impl Future<Output = Option<usize>> + Send {
        async { None }
    }

    /// What comes of the move that a person chose.
    fn by_chance(
        _position: &Self::Position,
        chosen: MoveOf<Self>,
        _rng: &mut crate::engine::Rng,
    ) -> MoveOf<Self> {
        chosen
    }

    /// What to say of a person's finished game, if not its steps.
    fn last_words(_position: &Self::Position) -> Option<Phrase> {
        None
    }

    /// Lets an agent play from the opening, and tells each move with its reason.
    async fn narrate(
        &self,
        agent: &Spec,
        seed: u64,
        tell: impl FnMut(MoveOf<Self>, Phrase) -> Result<(), Failure>,
    ) -> Result<GameResult, Failure>;

    /// `recreo solve`, for a level whose saved moves have led to `position`.
    fn print_solution(
        &self,
        position: &Self::Position,
        name: &Caption,
        task: &Task,
        console: &Console,
    ) -> Result<(), Failure>;

    fn run(&self, task: &Task, seed: u64) -> impl Future<Output = Result<Self::Run, Phrase>> + Send;

    fn result(run: &Self::Run) -> GameResult;

    /// A line of JSON, or of CSV.
    fn tally_as_json(tally: &Tally<Self>) -> Value;

    /// The tallies so far, in a table or several.
    fn results(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> Vec<Results>;

    /// The whole of `recreo compare`, for people.
    fn comparison_as_text(comparison: &Comparison<Self>, tallies: &[Tally<Self>]) -> String;
}

/// A number of steps that is known to be enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Par {
    pub steps: usize,
    /// The agent that took them with [`Self::SEED`]. With none, they are the fewest possible.
    pub walker: Option<&'static str>,
}

impl Par {
    pub const SEED: u64 = 1;
}

/// What an agent is asked to do with a level.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub agent: Spec,
    pub step_limit: Option<usize>,
    /// For a solver that was given no time of its own.
    pub time: Option<std::time::Duration>,
    /// What is in doubt about the level's file, to be given with the answer.
    pub warnings: Vec<String>,
}

impl Task {
    pub fn new(agent: Spec) -> Self {
        Self { agent, step_limit: None, time: None, warnings: Vec::new() }
    }
}

pub(crate) struct Generated<S> {
    pub setup: S,
    pub name: Caption,
    /// A name for the recipe's levels, whatever the seed.
    pub family: Caption,
    /// A comment for the top of its file.
    pub preamble: String,
}

pub(crate) enum Subject<S> {
    Level(S),
    /// A new level for each run, the same for every agent.
    Recipe(Spec),
}

/// Every agent on every level, some times each. Run `n` uses `seed + n`.
pub(crate) struct Comparison<S> {
    pub subjects: Vec<(Caption, Subject<S>)>,
    pub tasks: Vec<Task>,
    pub runs: u32,
    pub seed: u64,
}

/// All the runs of one agent on one level.
pub(crate) struct Tally<S: OnePlayer> {
    pub level: Caption,
    pub agent: Spec,
    /// At least one.
    pub runs: Vec<S::Run>,
}

impl<S: OnePlayer> Tally<S> {
    /// Why an outside program broke down, if one did.
    pub fn breakdown(&self) -> Option<Phrase> {
        self.runs.last().map(S::result).filter(|result| result.finish == Finish::Failed)?.cause
    }
}

impl<S: OnePlayer> Experiment for Comparison<S> {
    type Row = Tally<S>;

    fn trials(&self) -> usize {
        self.subjects.len() * self.tasks.len()
    }

    /// An outside program that breaks down is not run again on that level.
    async fn run(&self, trial: usize) -> Result<Tally<S>, Phrase> {
        let ((level, subject), task) =
            (&self.subjects[trial / self.tasks.len()], &self.tasks[trial % self.tasks.len()]);
        let mut tally = Tally { level: level.clone(), agent: task.agent.clone(), runs: Vec::new() };
        let all_runs = async {
            while tally.runs.len() < self.runs as usize && tally.breakdown().is_none() {
                let seed = self.seed.wrapping_add(tally.runs.len() as u64);
                tally.runs.push(match subject {
                    Subject::Level(setup) => setup.run(task, seed).await?,
                    // The agent must not draw the same numbers as the generator did.
                    Subject::Recipe(recipe) => {
                        S::generate(recipe, seed).await?.setup.run(task, !seed).await?
                    }
                });
                crate::jobs::yield_now().await;
            }
            Ok::<_, Phrase>(())
        };
        crate::jobs::until_interrupted(all_runs).await.transpose()?;
        // Ctrl+C came before any run ended, so there is no row to give.
        if tally.runs.is_empty() {
            std::future::pending::<()>().await;
        }
        Ok(tally)
    }
}

/// A result or a par: "12 steps", or "cost 12" where steps differ in cost.
#[cfg(feature = "gui")]
pub(crate) fn steps_or_cost(total: usize, has_costs: bool) -> Phrase {
    use crate::words::phrase;
    if has_costs { phrase!("play-total-cost", cost = total) } else { phrase!("play-steps", steps = total) }
}
