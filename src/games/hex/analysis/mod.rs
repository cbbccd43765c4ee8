//! What can be proved about a position without trying moves.

mod connections;
mod graph;
mod inferior;
mod survey;
#[cfg(test)]
mod tests;
mod two_distance;

use connections::Connections;
use inferior::Filled;
pub(crate) use survey::{Survey, VirtualLink};
pub(super) use two_distance::Potentials;

use super::grid::{Grid, Stone};
use super::points::{NARROW, Points, WIDE};

/// A proof that a colour wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Win {
    pub winner: Stone,
    /// The empty cells that it needs. It still wins if the loser is given all the others.
    pub carrier: Points,
    /// The move to make, if the winner is to move and cannot afford to pass.
    pub key: Option<usize>,
}

/// The moves that are left to try in a position that has no proof yet.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    /// The cells that cut every one of the rival's threats. Any other move loses.
    pub must_play: Points,
    /// The cells that are neither dead nor captured.
    pub alive: Points,
    /// The cells that the rival needs in order to punish any other move.
    pub threats: Points,
    /// Live cells of the must-play region that are not worth playing, each with its killer.
    pub vulnerable: Vec<(usize, usize)>,
}

pub(super) enum Deduction {
    Decided(Win),
    Open(Box<Choices>),
}

pub(super) struct Analysis {
    pub finding: Deduction,
    /// What it cost, in steps that are the same on every machine.
    pub work: u32,
}

pub(super) fn analyse(grid: &Grid, owners: &[Option<Stone>], mover: Stone) -> Analysis {
    if grid.points() <= Points::<NARROW>::CAPACITY {
        analyse_in::<NARROW>(grid, owners, mover)
    } else {
        analyse_in::<WIDE>(grid, owners, mover)
    }
}

fn analyse_in<const WORDS: usize>(grid: &Grid, owners: &[Option<Stone>], mover: Stone) -> Analysis {
    let (filled, rival) = (Filled::<WORDS>::new(grid, owners), mover.other());
    let win = |winner: Stone, carrier: Points<WORDS>, key| {
        Deduction::Decided(Win {
            winner,
            carrier: (carrier | filled.captured[winner.index()]).resized(),
            key,
        })
    };
    let theirs = Connections::<WORDS>::search(grid, &filled.owners, rival, false);
    if let Some(full) = theirs.fulls(theirs.edges).min_by_key(|full| full.carrier.len()) {
        return Analysis { finding: win(rival, full.carrier, None), work: theirs.work };
    }
    let ours = Connections::<WORDS>::search(grid, &filled.owners, mover, true);
    let work = theirs.work + ours.work;
    if let Some(full) = ours.fulls(ours.edges).next() {
        return Analysis { finding: win(mover, full.carrier, None), work };
    }
    if let Some(semi) = ours.semis(ours.edges).min_by_key(|semi| semi.carrier.len()) {
        return Analysis { finding: win(mover, semi.carrier, Some(semi.key.into())), work };
    }

    let mut carriers: Vec<_> = theirs.semis(theirs.edges).map(|semi| semi.carrier).collect();
    carriers.sort_by_key(|carrier| carrier.len());
    let (mut must_play, mut threats) = (Points::from_iter(0..grid.area), filled.captured[rival.index()]);
    for carrier in carriers {
        if !(must_play & filled.empty).is_within(carrier) {
            must_play = must_play & (carrier | filled.captured[rival.index()]);
            threats |= carrier;
        }
    }
    let with_killer = |cell| Some((cell, filled.killers(cell, rival).next()?));
    let choices = Choices {
        must_play: must_play.resized(),
        alive: filled.empty.resized(),
        threats: threats.resized(),
        vulnerable: (must_play & filled.empty).iter().filter_map(with_killer).collect(),
    };
    Analysis { finding: Deduction::Open(Box::new(choices)), work }
}
