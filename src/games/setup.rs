//! What each game supplies so that files, the checker, the menu and pictures work for all alike.

use std::fmt::Debug;
use std::time::Duration;

use super::Appraisal;
use crate::engine::{History, OptionInfo, Options, Position, Roster, Spec};
use crate::files::{FieldWriter, Fields};
use crate::picture::Picture;
use crate::record::Recordable;
use crate::terminal::{Console, Failure};
use crate::training::Learner;
use crate::words::Phrase;

/// A position that can be drawn.
pub(crate) trait Depict: Recordable {
    /// Where the game stands, with whatever its past leaves on the board: a trail, the last move.
    fn picture(game: &History<Self>) -> Picture;

    /// The position as lines of text, for the terminal.
    fn diagram(&self) -> String;
}

/// What a game states about itself, for commands and menus to ask.
pub(crate) struct Facts {
    /// Its name in commands, and its folder under `levels/`.
    pub name: &'static str,
    /// What may follow that name, as in `hex:size=11`.
    pub options: &'static [OptionInfo],
    /// The solver, or the rival, unless another is chosen.
    pub usual_agent: &'static str,
    /// For each of its seats, an agent that is good to watch first.
    pub showcase: &'static [&'static str],
    /// Those whom a person may play against, weakest first.
    pub rivals: &'static [super::two_player::Rival],
    /// The recipe of a new puzzle at each difficulty, and the least rating, in tenths, that it may have.
    pub deals: [(&'static str, u8); 3],
    pub learners: &'static [Learner],
    pub bench: Bench,
}

/// A game's part of `recreo bench`.
pub(crate) struct Bench {
    pub section: &'static str,
    pub measure: fn(&Console) -> Result<(), Failure>,
    /// One that takes minutes.
    pub long_measure: Option<fn(&Console) -> Result<(), Failure>>,
    /// Commands that the manual gives with a figure.
    pub commands: &'static [&'static str],
    /// The same, played against the clock for minutes each.
    pub long_commands: &'static [&'static str],
}

/// The part of a level that belongs to its game. `Default` is a small one to begin from.
pub(crate) trait Setup: Clone + Debug + Default + PartialEq + Send + Sync + 'static {
    const FACTS: &'static Facts;

    type Position: Depict;
    /// What this game's roster builds.
    type Agent;

    /// The level that the game's name gives, with [`Facts::options`].
    fn from_options(_options: &Options) -> Result<Self, Phrase> {
        Ok(Self::default())
    }

    /// Reads this game's fields, and reports every problem with them.
    fn read(fields: &mut Fields) -> Option<Self>;

    fn write(&self, ron: &mut FieldWriter);

    /// The agent that takes this level unless another is chosen.
    fn usual_agent(&self) -> &'static str {
        Self::FACTS.usual_agent
    }

    /// The game as the level hands it to the players.
    fn opening(&self) -> History<Self::Position>;

    /// Every agent of this game.
    fn roster() -> Roster<Self::Agent>;

    /// Proves what it can about the level before `time` runs out.
    fn verdict(&self, time: Duration) -> impl Future<Output = Verdict> + Send;

    /// Its solution and its difficulty, if it has a solution and `time` is enough.
    fn appraise(&self, in_fog: bool, time: Duration) -> impl Future<Output = Option<Appraisal>> + Send;

    /// How our agents fare on a sound level, whose solution may be known.
    /// Unlike a proof, this takes its time however quick the level is.
    fn try_agents(&self, _solution: &[String], _time: Duration) -> impl Future<Output = Vec<Phrase>> + Send {
        async { Vec::new() }
    }

    /// The moves that an agent makes from the opening to the end, playing every seat.
    async fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<MoveOf<Self>>, Phrase>;
}

pub(crate) type MoveOf<S> = <<S as Setup>::Position as Position>::Move;

/// What the checker proved about a level that reads without a problem.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub standing: Soundness,
    /// The main finding first, then details such as the agents that fail.
    pub findings: Vec<Phrase>,
}

impl Verdict {
    pub fn only(standing: Soundness, finding: Phrase) -> Self {
        Self { standing, findings: vec![finding] }
    }

    pub fn unfinished() -> Self {
        Self::only(Soundness::Undecided, crate::words::phrase!("verdict-unfinished"))
    }

    /// Gives a proof `time`, and claims nothing if it needs more.
    pub async fn within(time: Duration, proof: impl Future<Output = Self>) -> Self {
        crate::jobs::timeout(time, proof).await.unwrap_or_else(Self::unfinished)
    }

    /// Takes in a part's standing, if that is worse, and its main finding. The worst come first.
    pub fn add_part(&mut self, part: Self, named: impl Fn(Phrase) -> Phrase) {
        let place = if part.standing > self.standing { 0 } else { self.findings.len() };
        self.standing = self.standing.max(part.standing);
        self.findings.splice(place..place, part.findings.into_iter().take(1).map(named));
    }
}

/// Whether a level is what it claims to be, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Soundness {
    Sound,
    /// The time ran out first.
    Undecided,
    /// It cannot be solved, or its challenge cannot be met, and it does not say so.
    Flawed,
}
