//! What the two-player games share.

pub(crate) mod allowance;
mod appraisal;
mod at_once;
pub(crate) mod calibration;
pub(crate) mod codingame;
mod compose;
mod evaluated;
mod explanation;
pub(crate) mod graded;
pub(crate) mod htp;
mod level;
pub(crate) mod mcts_agent;
pub(crate) mod mole;
mod named;
pub(crate) mod python;
mod random;
mod remote;
mod rivals;
pub(crate) mod tournament;
mod verdict;

pub(crate) use at_once::at_once;
pub(crate) use compose::compose;
pub(crate) use evaluated::Evaluated;
pub(crate) use explanation::{Explanation, Judgement, expected_line, gives_answer};
pub(crate) use level::{Challenge, TwoPlayerLevel};
pub use named::Named;
pub(crate) use remote::build_apart;
pub(crate) use rivals::{Rival, advice, remark};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Depict, Facts};
use crate::engine::{Agent, Entry, Game, Options, Roster, Side, Spec};
use crate::files::{FieldWriter, Fields};
use crate::picture::{Colour, Mark, Vec2, palette};
use crate::words::Phrase;

pub(crate) type BoxedAgent<G> = Box<dyn Agent<G>>;

/// Layers of a two-player picture. A scene draws its own marks between the game's.
pub(crate) mod layer {
    pub const FRAME: u8 = 0;
    pub const CELLS: u8 = 10;
    pub const HEAT: u8 = 20;
    pub const PIECES: u8 = 30;
    pub const HIGHLIGHTS: u8 = 40;
    pub const LABELS: u8 = 50;
}

/// The colour of the pieces of the side that moves first or second.
pub(crate) fn side_colour(side: Side) -> Colour {
    [palette::FIRST, palette::SECOND][side.index()]
}

/// Every agent of a two-player game: its own, and those that all have.
pub(crate) fn roster<G: TwoPlayer>() -> Roster<BoxedAgent<G>> {
    let mut entries = G::agents();
    entries.extend([random::entry(), python::entry(), htp::client::entry()]);
    Roster(entries)
}

/// A two-player game as the product needs it: set up from text, listed, drawn and clicked.
///
/// `Default` is the empty board with no options given.
pub(crate) trait TwoPlayer:
    Game<Move: Serialize + DeserializeOwned> + Serialize + DeserializeOwned + Depict + Default
{
    const FACTS: &'static Facts;

    /// The agent behind hints, reviews and challenges. It takes the option `time`, and proves what it can.
    const ANALYST: &'static str;

    /// The empty board that [`Facts::options`] describe.
    fn from_options(_options: &Options) -> Result<Self, Phrase> {
        Ok(Self::default())
    }

    /// The empty board that a name with options describes, such as `hex:size=7`.
    fn from_spec(game: &Spec) -> Result<Self, Phrase> {
        Self::from_options(&Options::check(game, Self::FACTS.options)?)
    }

    /// The values of [`Facts::options`] that give this board.
    fn option_values(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The board that a level's fields describe, before its moves.
    fn read_board(_fields: &mut Fields) -> Option<Self> {
        Some(Self::default())
    }

    fn write_board(&self, _ron: &mut FieldWriter) {}

    /// The pieces of a starting position, each by the side that it is of and the move that places it.
    fn pieces_set_up(&self) -> Vec<(Side, String)> {
        Vec::new()
    }

    /// A move's row and column, from 0, in a game that CodinGame has.
    fn coordinates(_action: Self::Move) -> Option<[usize; 2]> {
        None
    }

    /// The mover's result with best play, where an argument settles it with no search.
    fn known_result(&self) -> Option<crate::engine::Proof> {
        None
    }

    /// This game's own agents. [`roster`] adds those that every game has.
    fn agents() -> Vec<Entry<BoxedAgent<Self>>>;

    /// Whose pieces a player has now. It differs from `player` only after a swap.
    fn pieces_of(&self, player: Side) -> Side {
        player
    }

    /// The player who has each cell, in the rows that the Python kit gives students.
    fn rows(&self) -> Vec<Vec<Option<Side>>>;

    /// A player's pieces in the terminal: `X`.
    fn symbol(&self, player: Side) -> char;

    /// A player's pieces in words: "X", "Red".
    fn side_name(&self, player: Side) -> Phrase;

    /// What the player to move must do, in a few words.
    fn aim(&self) -> Phrase;

    /// What a legal move does, as an attribute of `message`: a rival's remark, or a hint's reason.
    fn intent(&self, action: Self::Move, message: &Phrase) -> Phrase;

    /// The cell that a move fills, as a white mark in the picture's units, for clicks and heat
    /// maps. A move such as `swap` has none.
    fn cell_mark(&self, action: Self::Move) -> Option<Mark>;

    /// A piece of the side that moves first or second, `size` wide.
    fn piece_marks(pieces: Side, centre: Vec2, size: f32) -> Vec<Mark>;
}
