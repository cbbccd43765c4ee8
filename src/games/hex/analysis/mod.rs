//! What can be proved about a position without trying moves.

mod connections;
mod graph;
mod inferior;
mod survey;
#[cfg(test)]
mod tests;
mod two_distance;

use connections::Connections;
pub(super) use connections::Effort;
use inferior::Filled;
pub(crate) use survey::{Survey, VirtualLink};
pub(super) use two_distance::Potentials;

use super::field::Field;
use super::grid::{Grid, Stone};
use super::points::{Points, in_fewest_words};

/// A proof that a colour wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Win {
    pub winner: Stone,
    /// The empty cells that it needs. It still wins if the loser is given all the others.
    pub carrier: Points,
    /// The move to make, if the winner is to move and cannot afford to pass.
    pub key: Option<usize>,
}

impl Win {
    /// The same proof, of the position before the winner played on `cell`.
    pub fn by_playing(self, cell: usize) -> Self {
        Self { carrier: self.carrier.with(cell), key: Some(cell), ..self }
    }
}

/// The moves that are left to try in a position that has no proof yet.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    /// The cells that cut every one of the rival's threats. Any other move loses.
    pub must_play: Points,
    /// The cells that are neither dead nor captured.
    pub alive: Points,
    pub answers: Answers,
}

impl Choices {
    pub fn worthwhile(&self) -> Points {
        (self.must_play & self.alive) - self.answers.vulnerable.iter().map(|&(cell, _)| cell).collect()
    }
}

/// How the rival answers the moves that have been ruled out. Once all are, this is its proof.
#[derive(Clone, Debug)]
pub(super) struct Answers {
    /// The cells that it needs in order to punish them.
    pub threats: Points,
    /// Live cells of the must-play region that are not worth playing, each with its killer.
    pub vulnerable: Vec<(usize, usize)>,
}

impl Answers {
    pub const NONE: Self = Self { threats: Points::NONE, vulnerable: Vec::new() };

    /// The rival's plan beats not just one move, but every move that leaves its cells alone.
    pub fn add(&mut self, refutation: &Win) {
        self.threats |= refutation.carrier;
        self.vulnerable.retain(|&(cell, _)| refutation.carrier.contains(cell));
    }

    pub fn as_win(&self, rival: Stone) -> Win {
        let killed = self.vulnerable.iter().flat_map(|&(cell, killer)| [cell, killer]).collect();
        Win { winner: rival, carrier: self.threats | killed, key: None }
    }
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

/// What filling in a position showed.
pub(super) struct FillIn {
    /// By each colour.
    pub captured: [Points; 2],
    /// The same for any stones that leave the same cells linked in the same way.
    pub key: u64,
}

/// Fills in the dead and captured cells.
pub(super) fn fill_in(field: &mut Field) -> FillIn {
    in_fewest_words!(field.grid.points(), fill_in_words(field))
}

fn fill_in_words<const WORDS: usize>(field: &mut Field) -> FillIn {
    let filled = Filled::<WORDS>::new(field.grid, &field.owners);
    for (cell, &owner) in filled.owners.iter().enumerate() {
        if let (None, Some(stone)) = (field.owners[cell], owner) {
            field.put(cell, stone);
        }
    }
    FillIn { captured: filled.captured.map(Points::resized), key: filled.key(field.mover) }
}

/// The `efforts` go to the mover's connections and to the rival's.
pub(super) fn analyse(grid: &Grid, owners: &[Option<Stone>], mover: Stone, efforts: [Effort; 2]) -> Analysis {
    in_fewest_words!(grid.points(), analyse_in(grid, owners, mover, efforts))
}

fn analyse_in<const WORDS: usize>(
    grid: &Grid,
    owners: &[Option<Stone>],
    mover: Stone,
    efforts: [Effort; 2],
) -> Analysis {
    let (filled, rival) = (Filled::<WORDS>::new(grid, owners), mover.other());
    let win = |winner: Stone, carrier: Points<WORDS>, key| {
        Deduction::Decided(Win {
            winner,
            carrier: (carrier | filled.captured[winner.index()]).resized(),
            key,
        })
    };
    let theirs = Connections::<WORDS>::search(grid, &filled.owners, rival, false, efforts[1]);
    if let Some(full) = theirs.fulls(theirs.edges).min_by_key(|full| full.carrier.len()) {
        return Analysis { finding: win(rival, full.carrier, None), work: theirs.work };
    }
    let ours = Connections::<WORDS>::search(grid, &filled.owners, mover, true, efforts[0]);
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
    let vulnerable = (must_play & filled.empty).iter().filter_map(with_killer).collect();
    let answers = Answers { threats: threats.resized(), vulnerable };
    let choices = Choices { must_play: must_play.resized(), alive: filled.empty.resized(), answers };
    Analysis { finding: Deduction::Open(Box::new(choices)), work }
}
