//! The library's way to a board or an agent: by the words that the command line takes.

use super::{TwoPlayer, roster};
use crate::engine::{Agent, Game, seeded};
use crate::words::Phrase;

/// A two-player game whose boards and agents can be had by name.
///
/// ```
/// use recreo::engine::{History, Position, Stop, decide};
/// use recreo::games::{Hex, Named};
///
/// let mut game = History::new(Hex::board("size=2,board=rhombus")?);
/// game.play_text("b1 b2")?;
/// let mut agent = Hex::agent("mcts:iterations=100", 7)?;
/// let insight = decide(agent.as_mut(), &game, &Stop::default())?;
/// assert_eq!(game.position().move_name(insight.choice), "a2");
/// # Ok::<(), recreo::words::Phrase>(())
/// ```
pub trait Named: Game + Sealed {
    /// The empty board with these options, such as `size=11,board=rhombus`. They may be empty.
    ///
    /// # Errors
    /// Names the option that is unknown or has a bad value.
    fn board(options: &str) -> Result<Self, Phrase>;

    /// One of the agents that `recreo agents` lists, such as `mcts:iterations=5000`.
    ///
    /// # Errors
    /// The name or an option is wrong, or the agent's model cannot be read.
    fn agent(name: &str, seed: u64) -> Result<Box<dyn Agent<Self>>, Phrase>;
}

/// Other crates cannot name this, so [`Named`] is free to grow.
pub trait Sealed {}

impl<G: TwoPlayer> Sealed for G {}

impl<G: TwoPlayer> Named for G {
    fn board(options: &str) -> Result<Self, Phrase> {
        let game = format!("{}:{options}", G::FACTS.name).parse()?;
        G::from_spec(&game)
    }

    fn agent(name: &str, seed: u64) -> Result<Box<dyn Agent<Self>>, Phrase> {
        roster::<G>().build(&name.parse()?, seeded(seed))
    }
}
