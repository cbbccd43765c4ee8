//! What every game has: positions, and moves between them.

use std::fmt::Debug;
use std::hash::Hash;

use crate::words::Phrase;

/// A moment in any game. It is a value: cheap to clone, and it touches no file and no clock.
pub trait Position: Clone + Debug + Send + Sync + 'static {
    /// One step from a position to the next.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// Replaces the contents of `moves` with the legal moves, always in the same order.
    fn legal_moves_into(&self, moves: &mut Vec<Self::Move>);

    /// Makes a move that is known to be legal.
    fn play(&mut self, legal: Self::Move);

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// Reads a legal move, in either letter case.
    ///
    /// # Errors
    /// Says why the text is no legal move here, and quotes it.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Phrase>;

    /// The notation of a move that is legal here.
    fn move_name(&self, legal: Self::Move) -> String;

    /// The legal moves.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.legal_moves_into(&mut moves);
        moves
    }

    /// The position that a legal move leads to.
    fn after(&self, legal: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(legal);
        next
    }

    /// The notation of a sequence of moves that starts here.
    fn line_names(&self, line: &[Self::Move]) -> Vec<String> {
        let mut position = self.clone();
        let name_and_play = |&step: &Self::Move| {
            let name = position.move_name(step);
            position.play(step);
            name
        };
        line.iter().map(name_and_play).collect()
    }
}
