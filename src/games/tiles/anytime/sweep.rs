//! One beam search under the learned heuristic. It is `search::state_space`'s `beam`, made to copy and keep little.

use std::sync::Arc;

use super::frame::{Cell, Frame};
use super::heuristic::LearnedHeuristic;
use crate::games::sliding::Way;
use crate::games::tiles::Tiles;
use crate::search::state_space::Measures;

/// A node's parent, as its place in the layer above, and the way that the gap went from it.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn parent(self) -> usize {
        self.0 as usize / 4
    }

    fn way(self) -> Way {
        Way::numbered(self.0 as i32)
    }
}

/// A child. Its board is made only if it is taken.
#[derive(Clone, Copy)]
struct Successor {
    estimate: i32,
    link: Link,
    /// A Zobrist key, which is 0 at the start.
    key: u64,
    manhattan: u32,
    gap: u32,
}

pub(super) enum SweepEnd {
    /// The ways that the gap goes.
    Found(Vec<Way>),
    Nothing,
}

pub(super) struct Sweep {
    heuristic: Arc<LearnedHeuristic>,
    pub frame: Frame,
    pub width: usize,
    /// Only solutions shorter than this are wanted.
    limit: u32,
    /// The nodes of this depth that are still to take, and the children of those taken.
    layer: Vec<Successor>,
    children: Vec<Successor>,
    /// The boards of the nodes taken at the last depth and at this one, end to end.
    boards: [Vec<Cell>; 2],
    /// For each depth from 0, the nodes taken.
    links: Vec<Vec<Link>>,
    /// Some of the keys met lately. A newer one takes an older one's slot.
    seen: Vec<u64>,
    /// Whether it has kept every child that could be on a shorter solution.
    pub is_exhaustive: bool,
}

impl Sweep {
    pub fn new(heuristic: &Arc<LearnedHeuristic>, start: &Tiles, width: usize, limit: u32) -> Self {
        let frame = Frame::new(start);
        let cells = frame.cells(start);
        let estimate = heuristic.estimate(&frame, &cells);
        let (manhattan, gap) =
            (cells.iter().map(|cell| cell.distance()).sum(), frame.index(start.gap()) as u32);
        Self {
            heuristic: Arc::clone(heuristic),
            frame,
            width,
            limit,
            layer: vec![Successor { estimate, link: Link(0), key: 0, manhattan, gap }],
            children: Vec::new(),
            boards: [cells, Vec::new()],
            links: vec![Vec::new()],
            seen: vec![u64::MAX; (8 * width).next_power_of_two().max(1 << 12)],
            is_exhaustive: true,
        }
    }

    /// The most that a sweep holds for each unit of its width.
    pub fn bytes_a_node(start: &Tiles, limit: u32) -> usize {
        let cells = (start.grid().rows + 2) * (start.grid().columns + 1) + 1;
        2 * cells * size_of::<Cell>()
            + 7 * size_of::<Successor>()
            + 16 * 8
            + limit as usize * size_of::<Link>()
    }

    pub fn depth(&self) -> usize {
        self.links.len() - 1
    }

    pub fn frontier(&self) -> usize {
        self.layer.len() + self.children.len()
    }

    /// The board of the node last taken.
    pub fn board(&self) -> &[Cell] {
        &self.boards[1][self.boards[1].len() - self.frame.sites.len()..]
    }

    /// The gap's way to the node last taken.
    pub fn path(&self) -> Vec<Way> {
        let mut place = self.links[self.depth()].len().saturating_sub(1);
        let step_up = |links: &Vec<Link>| {
            let link = links[place];
            place = link.parent();
            link.way()
        };
        let mut ways: Vec<_> = self.links[1..].iter().rev().map(step_up).collect();
        ways.reverse();
        ways
    }

    /// Takes one node, and counts the work.
    #[inline]
    pub fn step(&mut self, measures: &mut Measures) -> Option<SweepEnd> {
        let node = loop {
            let Some(node) = self.layer.pop() else {
                if self.children.is_empty() {
                    return Some(SweepEnd::Nothing);
                }
                self.descend();
                continue;
            };
            let slot = node.key as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], node.key) != node.key {
                break node;
            }
        };
        let (depth, size, gap) = (self.depth(), self.frame.sites.len(), node.gap as usize);
        let (place, [above, boards]) = (self.links[depth].len(), &mut self.boards);
        self.links[depth].push(node.link);
        boards.extend_from_slice(&above[node.link.parent() * size..][..size]);
        let (cells, back) = (&mut boards[place * size..], node.link.way().opposite());
        if depth > 0 {
            cells[self.frame.shifted(gap, back.offset())] = cells[gap].displaced(node.link.way());
            cells[gap] = Cell::GAP;
        }
        if node.manhattan == 0 {
            return Some(SweepEnd::Found(self.path()));
        }

        measures.expanded += 1;
        for way in Way::ALL {
            let from = self.frame.shifted(gap, way.offset());
            let (tile, moved) = (cells[from], cells[from].displaced(way));
            if !tile.is_tile() || depth > 0 && way == back {
                continue;
            }
            measures.generated += 1;
            let manhattan = node.manhattan + moved.distance() - tile.distance();
            if depth as u32 + 1 + manhattan < self.limit {
                self.children.push(Successor {
                    estimate: node.estimate + self.heuristic.change(&self.frame, cells, gap, way),
                    link: Link(4 * place as u32 + way as u32),
                    key: node.key ^ key(from, tile) ^ key(gap, moved),
                    manhattan,
                    gap: from as u32,
                });
            }
        }
        None
    }

    /// Keeps the children that seem nearest the goal, in the order in which their parents lie in memory.
    fn descend(&mut self) {
        let mut worst = i32::MAX;
        if self.children.len() > self.width {
            let mut estimates: Vec<_> = self.children.iter().map(|child| child.estimate).collect();
            worst = *estimates.select_nth_unstable(self.width - 1).1;
            self.is_exhaustive = false;
        }
        self.children.retain(|child| child.estimate <= worst);
        // Ties may stay, within reason.
        self.children.truncate(self.width + self.width / 8 + 4);
        std::mem::swap(&mut self.layer, &mut self.children);
        self.boards.swap(0, 1);
        self.boards[1].clear();
        self.links.push(Vec::with_capacity(self.layer.len()));
    }
}

/// A tile in a cell, scrambled as SplitMix does.
#[inline]
fn key(at: usize, tile: Cell) -> u64 {
    let packed = (at as u64) << 16 | u64::from(tile.down as u8) << 8 | u64::from(tile.right as u8);
    [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9].iter().fold(packed, |key, &odd| {
        let mixed = key.wrapping_mul(odd);
        mixed ^ mixed >> 31
    })
}
