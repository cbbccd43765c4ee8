//! What each game supplies so that files, the checker, the menu and pictures work for all alike.

use std::fmt::Debug;
use std::time::Duration;

use crate::engine::{History, Position, Roster, Spec, Stop};
use crate::files::{Fields, TidyRon};
use crate::picture::Picture;
use crate::words::Phrase;

/// A position that can be drawn.
pub(crate) trait Depict: Position {
    /// Where the game stands, with whatever its past leaves on the board: a trail, the last move.
    fn picture(game: &History<Self>) -> Picture;

    /// The position as lines of text, for the terminal.
    fn diagram(&self) -> String;
}

/// The part of a level that belongs to its game.
pub(crate) trait Setup: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Position: Depict;
    /// What this game's roster builds.
    type Agent;

    /// Reads this game's fields, and reports every problem with them.
    fn read(fields: &mut Fields) -> Option<Self>;

    fn write(&self, ron: &mut TidyRon);

    /// The game as the level hands it to the players.
    fn opening(&self) -> History<Self::Position>;

    /// Every agent of this game.
    fn roster() -> Roster<Self::Agent>;

    /// Proves what it can about the level before `time` runs out or `stop` is requested.
    fn verdict(&self, time: Duration, stop: &Stop) -> Verdict;

    /// The moves that an agent makes from the opening to the end, playing every seat.
    fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<<Self::Position as Position>::Move>, Phrase>;
}

/// What the checker proved about a level that reads without a problem.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub standing: Standing,
    /// The main finding first, then details such as the agents that fail.
    pub findings: Vec<Phrase>,
}

/// Whether a level is what it claims to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Sound,
    /// It cannot be solved, or its challenge cannot be met, and it does not say so.
    Flawed,
    /// The time ran out first.
    Undecided,
}
