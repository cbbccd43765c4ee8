//! How each game's states look as nodes of a tree.

use std::sync::Arc;

use super::TreeLevel;
use crate::engine::History;
use crate::games::Depict;
use crate::games::maze::depict::{self, Patch, layer};
use crate::games::maze::{Cell, Forest, Walk};
use crate::games::two_player::TwoPlayer;
use crate::picture::{Colour, Mark, Picture, Vec2, palette};
use crate::search::alphabeta::tree::Branch;
use crate::search::trace::{Algorithm, NodeId, Status, Trace};
use crate::words::Phrase;

pub(crate) trait Portray: Send + Sync {
    /// What sentences and lists call a node.
    fn name(&self, node: NodeId) -> String;

    /// Its position, small enough to draw on it.
    fn position(&self, _node: NodeId) -> Option<Picture> {
        None
    }

    /// A large picture to stand beside the tree, of the search as it is at a moment.
    fn overview(&self, _trace: &Trace, _moment: usize) -> Option<Picture> {
        None
    }

    /// Where a node is on the overview.
    fn place(&self, _node: NodeId) -> Option<Vec2> {
        None
    }

    /// Who moves at this depth.
    fn mover(&self, _depth: u32) -> Option<Phrase> {
        None
    }

    /// In a `Tree` level, a node's child numbers from the root, and the node as it was written.
    fn branch(&self, _node: NodeId) -> Option<(&[usize], &Branch)> {
        None
    }
}

/// A puzzle's nodes are numbered as they are made.
pub(super) struct Boards<P>(pub Vec<P>);

impl<P: Depict> Portray for Boards<P> {
    fn name(&self, node: NodeId) -> String {
        format!("n{node}")
    }

    fn position(&self, node: NodeId) -> Option<Picture> {
        Some(P::picture(&History::new(self.0[node].clone())))
    }
}

pub(super) struct Lines<G: TwoPlayer> {
    pub root: History<G>,
    pub lines: Vec<Vec<G::Move>>,
}

impl<G: TwoPlayer> Portray for Lines<G> {
    fn name(&self, node: NodeId) -> String {
        self.root.position().line_names(&self.lines[node]).pop().unwrap_or_default()
    }

    fn position(&self, node: NodeId) -> Option<Picture> {
        let mut game = self.root.clone();
        self.lines[node].iter().for_each(|&action| game.play(action));
        Some(G::picture(&game))
    }

    /// Only a board that is too fine to be read on a node.
    fn overview(&self, trace: &Trace, moment: usize) -> Option<Picture> {
        let is_fine = self.root.start().legal_moves().len() > 9;
        self.position(trace.current(moment)).filter(|_| is_fine)
    }

    fn mover(&self, depth: u32) -> Option<Phrase> {
        let root = self.root.position();
        Some(root.side_name(if depth.is_multiple_of(2) { root.turn() } else { root.turn().other() }))
    }
}

pub(super) struct Branches {
    pub tree: TreeLevel,
    pub paths: Vec<Vec<usize>>,
}

impl Portray for Branches {
    fn name(&self, node: NodeId) -> String {
        let numbers =
            || self.paths[node].iter().map(|child| (child + 1).to_string()).collect::<Vec<_>>().join(".");
        self.branch(node).and_then(|(_, branch)| branch.name.clone()).unwrap_or_else(numbers)
    }

    fn branch(&self, node: NodeId) -> Option<(&[usize], &Branch)> {
        Some((&self.paths[node], self.tree.root().at(&self.paths[node])?))
    }
}

pub(super) struct Cells {
    pub start: Walk,
    pub cells: Vec<Cell>,
}

impl Cells {
    fn forest(&self) -> &Arc<Forest> {
        &self.start.forest
    }
}

impl Portray for Cells {
    /// Counted from 1, as on the command line.
    fn name(&self, node: NodeId) -> String {
        let (row, column) = self.forest().row_and_column(self.cells[node]);
        format!("({},{})", row + 1, column + 1)
    }

    fn place(&self, node: NodeId) -> Option<Vec2> {
        Some(depict::centre(self.forest(), self.cells[node]))
    }

    /// The map, with each cell in the colour of its node.
    fn overview(&self, trace: &Trace, moment: usize) -> Option<Picture> {
        let (forest, current) = (self.forest(), trace.current(moment));
        let colour = |node| match trace.figures(node, moment).status {
            Status::Chosen => Some(Colour::hex(0x35b56f)),
            _ if node == current => Some(palette::ACCENT),
            Status::Waiting => Some(Colour::hex(0x7cc0f0)),
            Status::Open | Status::Done => Some(Colour::hex(0xfffbef)),
            Status::Unseen | Status::Skipped => None,
        };
        let reached = trace.nodes_at(moment).filter_map(|node| Some((node, colour(node)?)));
        let (mut picture, patch) = (Picture::new(depict::size(forest)), Patch::whole(forest));
        if patch.area() > 1500 {
            let tints: rustc_hash::FxHashMap<_, _> =
                reached.map(|(node, tint)| (self.cells[node], tint)).collect();
            let ground = |cell| depict::distant_colour(forest.ground(cell), 0);
            picture.add(depict::bitmap_mark(forest, |cell| {
                tints.get(&cell).copied().unwrap_or_else(|| ground(cell))
            }));
        } else {
            depict::add_scenery(&mut picture, forest, &patch);
            for (node, tint) in reached {
                let (at, costs) = (self.place(node)?, trace.nodes[node].costs);
                // Mud shows around its disc.
                let side = if forest.is_mud(self.cells[node]) { 0.62 } else { 0.8 };
                picture.add(Mark::disc(at, side).colour(tint).layer(layer::TRAIL));
                if trace.algorithm != Algorithm::OutsidePuzzle {
                    let figure = Mark::text(costs.f(), at, if costs.f() < 100 { 0.46 } else { 0.34 });
                    picture.add(figure.colour(palette::GROUND).layer(layer::NOTES));
                }
            }
        }
        depict::add_ends(&mut picture, forest, (depict::size(forest).max_element() / 40.0).max(0.8), |_| {
            true
        });
        Some(picture)
    }
}
