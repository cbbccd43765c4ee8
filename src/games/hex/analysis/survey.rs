//! The analysis of a position in terms of cells, for people to look at.

use super::connections::Connections;
use super::inferior::Filled;
use super::{Deduction, Effort, analyse};
use crate::games::hex::points::{Points, WIDE};
use crate::games::hex::{Cell, Hex, Stone};

/// Which empty cells matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Survey {
    /// A colour that is proven to win, and the cells that it needs.
    pub win: Option<(Stone, Vec<Cell>)>,
    /// Where the mover has to play. Empty if nothing is threatened.
    pub must_play: Vec<Cell>,
    pub dead: Vec<Cell>,
    /// By each colour.
    pub captured: [Vec<Cell>; 2],
}

impl Survey {
    pub fn of(position: &Hex) -> Self {
        if let Some(winner) = position.winner() {
            return Self { win: Some((winner, Vec::new())), ..Self::default() };
        }
        let (grid, owners) = (position.grid(), position.owners());
        let cells = |points: Points| points.iter().map(|cell| grid.cell(cell)).collect();
        let filled = Filled::<WIDE>::new(grid, &owners);
        let empty: Points = (0..grid.area).filter(|&cell| owners[cell].is_none()).collect();
        let dead = empty - filled.empty - filled.captured[0] - filled.captured[1];
        let mut survey = Self { dead: cells(dead), captured: filled.captured.map(cells), ..Self::default() };
        match analyse(grid, &owners, position.mover(), [Effort::QUICK; 2]).finding {
            Deduction::Decided(win) => survey.win = Some((win.winner, cells(win.carrier))),
            Deduction::Open(choices) if choices.alive.is_within(choices.must_play) => {}
            Deduction::Open(choices) => survey.must_play = cells(choices.must_play & choices.alive),
        }
        survey
    }
}

/// Two chains, or a chain and an edge, that the rival cannot keep apart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct VirtualLink {
    /// A stone of one chain.
    pub from: Cell,
    /// A point of the grid: the nearest stone of the other chain, or an edge.
    pub to: usize,
    /// The empty cells that keep it safe. A bridge has two.
    pub carrier: Vec<Cell>,
}

impl Hex {
    /// The smallest virtual connections that hold a colour's chains together, with no cycles.
    pub(crate) fn virtual_links(&self, stone: Stone) -> Vec<VirtualLink> {
        let grid = self.grid();
        let found = Connections::<WIDE>::search(grid, &self.owners(), stone, false, Effort::QUICK);
        let pairs = found.chains.iter().flat_map(|one| found.chains.iter().map(move |other| [one, other]));
        let smallest =
            |ends| Some((ends, found.fulls(ends).map(|full| full.carrier).min_by_key(|cells| cells.len())?));
        let mut links: Vec<_> = pairs.filter(|[one, other]| one < other).filter_map(smallest).collect();
        links.sort_by_key(|(_, carrier)| carrier.len());
        let mut cluster = Vec::from_iter(0..grid.points());
        links.retain(|(ends, _)| {
            let [kept, merged] = ends.map(|end| cluster[end]);
            cluster.iter_mut().filter(|name| **name == merged).for_each(|name| *name = kept);
            kept != merged
        });
        let draw = |(ends, carrier): ([usize; 2], Points)| {
            let touches = |point: usize| !(grid.touching(point) & carrier).is_empty();
            let [one, other] = ends.map(|end| {
                (0..grid.points())
                    .filter(|&point| found.chain_of[point] == end && touches(point))
                    .collect::<Vec<_>>()
            });
            let pairs =
                one.iter().flat_map(|&one| other.iter().map(move |&other| (one.min(other), one.max(other))));
            let length = |&(from, to): &(usize, usize)| {
                grid.centre(grid.cell(from)).distance(grid.towards(grid.cell(from), to)).to_bits()
            };
            let (from, to) = pairs.filter(|&(from, _)| from < grid.area).min_by_key(length)?;
            Some(VirtualLink {
                from: grid.cell(from),
                to,
                carrier: carrier.iter().map(|cell| grid.cell(cell)).collect(),
            })
        };
        links.into_iter().filter_map(draw).collect()
    }
}
