//! How good a player is, worked out over every position and every game. Nothing is sampled.

use std::sync::LazyLock;

use super::rules::Cells;
use super::{TicTacToe, minimax, positions};
use crate::engine::{Game, Outcome, Position, Side};
use crate::words::Decimal;

/// The right answers in each unfinished position: a win at once, or else any move that keeps the result.
pub(crate) fn answer_key() -> &'static [Cells] {
    static KEY: LazyLock<Vec<Cells>> = LazyLock::new(|| {
        Policy::of(|board| match board.winning_cells(board.turn()) {
            wins if wins.len() > 0 => wins,
            _ => minimax::sound_cells(board),
        })
        .0
    });
    &KEY
}

/// A share as a percentage. One that falls short of all is never rounded up to 100.
pub(crate) fn percentage(share: f64) -> Decimal {
    Decimal(if share < 1.0 { share.min(0.999) } else { share } * 100.0, 1)
}

/// The chances of each result, with seats taken in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Odds {
    pub win: f64,
    pub loss: f64,
}

impl Odds {
    pub fn draw(self) -> f64 {
        1.0 - self.win - self.loss
    }

    fn mean(all: impl Iterator<Item = Self>) -> Self {
        let add = |(count, win, loss), odds: Self| (count + 1.0, win + odds.win, loss + odds.loss);
        let (count, win, loss) = all.fold((0.0, 0.0, 0.0), add);
        Self { win: win / count, loss: loss / count }
    }
}

/// A way of playing: for each unfinished position, the cells that it picks among, each as likely.
pub(crate) struct Policy(Vec<Cells>);

impl Policy {
    pub fn of(choices: impl FnMut(&TicTacToe) -> Cells) -> Self {
        Self(positions::unfinished().iter().map(choices).collect())
    }

    /// Whether it is sure to answer the position with this number correctly.
    pub fn is_right(&self, number: usize) -> bool {
        self.0[number].is_within(answer_key()[number])
    }

    pub fn against(&self, rival: &Self) -> Odds {
        Odds::mean(Side::BOTH.into_iter().map(|seat| self.odds_as(seat, rival)))
    }

    /// Works back from the fullest boards to the empty one.
    fn odds_as(&self, seat: Side, rival: &Self) -> Odds {
        let boards = positions::unfinished();
        let mut odds = vec![Odds::default(); boards.len()];
        for (number, board) in boards.iter().enumerate().rev() {
            let mover = if board.turn() == seat { self } else { rival };
            let odds_after = |next: TicTacToe| match positions::number(&next) {
                Some(later) => odds[later],
                None => {
                    let is_won_by = |side| f64::from(next.outcome() == Some(Outcome::Win(side)));
                    Odds { win: is_won_by(seat), loss: is_won_by(seat.other()) }
                }
            };
            odds[number] = Odds::mean(mover.0[number].iter().map(|cell| odds_after(board.after(cell))));
        }
        odds[0]
    }
}

/// A player's marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExamScore {
    /// Positions answered correctly.
    pub right: usize,
    pub against_random: Odds,
    /// Against a rival who picks at random among the moves that keep the best result.
    pub against_perfect: Odds,
}

impl ExamScore {
    pub fn of(policy: &Policy) -> Self {
        static RANDOM: LazyLock<Policy> = LazyLock::new(|| Policy::of(TicTacToe::empty_cells));
        static PERFECT: LazyLock<Policy> = LazyLock::new(|| Policy::of(minimax::sound_cells));
        Self {
            right: (0..answer_key().len()).filter(|&number| policy.is_right(number)).count(),
            against_random: policy.against(&RANDOM),
            against_perfect: policy.against(&PERFECT),
        }
    }

    pub fn share_right(&self) -> f64 {
        self.right as f64 / answer_key().len() as f64
    }
}
