//! An opponent in a two-player game.

use super::{Game, History, Insight, Stop};
use crate::jobs;
use crate::words::{Phrase, phrase};

/// Whether more steps would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The agent wants another step.
    Thinking,
    /// The agent has made up its mind.
    Decided,
}

/// A player that thinks in small steps, so that it can be watched and stopped between them.
pub trait Agent<G: Game>: Send {
    /// Turns to a game that has not ended. The agent's time starts here.
    fn begin(&mut self, game: &History<G>);

    /// Thinks a little. A step that may take over 20 ms returns early once `stop` is requested.
    ///
    /// # Errors
    /// The agent cannot go on, and forfeits: an outside program has failed, say.
    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase>;

    /// Its choice so far, and why. `None` until it has one, and never after it has decided.
    fn insight(&self) -> Option<Insight<G::Move>>;

    /// A rule that it has turned out not to play by. A match with such a player is not rated.
    fn handicap(&self) -> Option<Phrase> {
        None
    }
}

/// Lets an agent think until it decides or `stop` is requested.
///
/// # Errors
/// The game is over, or the agent forfeits, or it was stopped before it had any choice.
pub fn decide<G: Game>(
    agent: &mut dyn Agent<G>,
    game: &History<G>,
    stop: &Stop,
) -> Result<Insight<G::Move>, Phrase> {
    jobs::block_on(think(agent, game, stop, |_| {}))
}

/// [`decide`] as a job, showing the agent to `observe` between its steps.
pub(crate) async fn think<G: Game>(
    agent: &mut dyn Agent<G>,
    game: &History<G>,
    stop: &Stop,
    mut observe: impl FnMut(&dyn Agent<G>),
) -> Result<Insight<G::Move>, Phrase> {
    if game.position().is_over() {
        return Err(phrase!("game-is-over"));
    }
    agent.begin(game);
    while agent.step(stop)? == Progress::Thinking && !stop.is_requested() {
        observe(agent);
        jobs::yield_now().await;
    }
    agent.insight().ok_or_else(|| phrase!("agent-has-no-move"))
}

/// [`think`], with nobody to watch the agent or to hurry it.
pub(crate) async fn think_out<G: Game>(
    agent: &mut dyn Agent<G>,
    game: &History<G>,
) -> Result<Insight<G::Move>, Phrase> {
    think(agent, game, &Stop::default(), |_| {}).await
}
