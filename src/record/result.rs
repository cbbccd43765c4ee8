//! How a game of any kind ended.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Outcome, Position, Side};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finish {
    Solved,
    /// It is proven that there is no solution.
    Unsolvable,
    /// The agent would circle for ever.
    Loops,
    GaveUp,
    /// An outside program broke down or broke the rules.
    Failed,
    FirstWins,
    SecondWins,
    Draw,
    /// A puzzle's own rules ended it unsolved, as when the wolf catches her.
    Lost,
}

impl Finish {
    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "loops", "gave-up", "failed", "first", "second", "draw", "lost"]
            [self as usize]
    }

    pub fn won_by(side: Side) -> Self {
        [Self::FirstWins, Self::SecondWins][side.index()]
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self == Self::won_by(side))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub finish: Finish,
    /// Why, unless the position says it. A win with a cause is a forfeit.
    pub cause: Option<Phrase>,
}

impl GameResult {
    pub fn because(finish: Finish, cause: Phrase) -> Self {
        Self { finish, cause: Some(cause) }
    }

    pub fn forfeit(loser: Side, cause: Phrase) -> Self {
        Self::because(Finish::won_by(loser.other()), cause)
    }
}

/// A position that can say how its game has ended.
pub(crate) trait Recordable: Position {
    fn finish(&self) -> Option<Finish> {
        self.is_over().then_some(Finish::Solved)
    }

    /// The seat whose turn it is.
    fn seat_to_move(&self) -> usize {
        0
    }

    /// The moves that one word holds: several, in a game that runs them together.
    fn moves_in(word: &str) -> Vec<&str> {
        vec![word]
    }
}

/// The moves of a line, which spaces or commas part.
pub(crate) fn split_moves<P: Recordable>(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|letter: char| letter.is_whitespace() || letter == ',');
    words.filter(|word| !word.is_empty()).flat_map(P::moves_in)
}

impl<G: Game> Recordable for G {
    fn seat_to_move(&self) -> usize {
        self.turn().index()
    }
    fn finish(&self) -> Option<Finish> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => Finish::won_by(side),
            Outcome::Draw => Finish::Draw,
        })
    }
}
