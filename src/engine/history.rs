//! A position together with the moves that led to it.

use super::Position;
use crate::words::Phrase;

/// A game so far. Agents are handed one, since some must retell the game to another program.
#[derive(Clone, Debug, PartialEq)]
pub struct History<P: Position> {
    start: P,
    moves: Vec<P::Move>,
    position: P,
}

impl<P: Position> History<P> {
    /// A game with no moves yet.
    pub fn new(start: P) -> Self {
        Self { position: start.clone(), start, moves: Vec::new() }
    }

    /// Where the game began.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The moves since then.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// Where the game stands.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Adds a move that is known to be legal.
    pub fn play(&mut self, legal: P::Move) {
        self.position.play(legal);
        self.moves.push(legal);
    }

    /// The game that a legal move leads to.
    pub(crate) fn after(&self, legal: P::Move) -> Self {
        let mut next = self.clone();
        next.play(legal);
        next
    }

    /// Adds moves written in the game's notation, apart by spaces or commas.
    ///
    /// # Errors
    /// Says why the first bad move is not legal. The moves before it stay played.
    pub fn play_text(&mut self, moves: &str) -> Result<(), Phrase> {
        for name in moves.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty()) {
            self.play(self.position.parse_move(name)?);
        }
        Ok(())
    }

    /// The notation of every move.
    pub fn move_names(&self) -> Vec<String> {
        self.start.line_names(&self.moves)
    }
}
