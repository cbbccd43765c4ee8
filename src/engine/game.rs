//! Games between two players who take turns.

use rand::seq::IndexedRandom;

use super::{Position, Rng};

/// One of the two players, by who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Side {
    /// The player who makes the first move.
    First,
    /// The player who answers it.
    Second,
}

impl Side {
    /// Both sides, in turn order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for arrays that hold something for each side.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// 1 if `side` won, -1 if it lost, 0 for a draw.
    pub fn value_for(self, side: Side) -> f32 {
        match self {
            Self::Win(winner) if winner == side => 1.0,
            Self::Win(_) => -1.0,
            Self::Draw => 0.0,
        }
    }
}

/// A position of a two-player game. Sides strictly alternate, and an ended game has no legal moves.
pub trait Game: Position + PartialEq {
    /// Who moves next.
    fn turn(&self) -> Side;

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// The result of playing on at random. A game may do the same thing faster.
    fn random_playout(&self, rng: &mut Rng) -> Outcome {
        let mut position = self.clone();
        let mut moves = Vec::new();
        loop {
            position.legal_moves_into(&mut moves);
            match moves.choose(rng) {
                Some(&chosen) => position.play(chosen),
                None => return position.outcome().unwrap_or(Outcome::Draw),
            }
        }
    }
}

pub(crate) fn wins_at_once<G: Game>(position: &G, legal: G::Move) -> bool {
    position.after(legal).outcome() == Some(Outcome::Win(position.turn()))
}

/// Counts the legal sequences of exactly `depth` moves: the standard check of a move generator.
pub(crate) fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ => position.legal_moves().into_iter().map(|step| perft(&position.after(step), depth - 1)).sum(),
    }
}
