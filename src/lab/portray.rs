//! How each game's states look as nodes of a tree.

use super::TreeLevel;
use crate::engine::History;
use crate::games::solving::{Breakdown, Heuristic, Searchable};
use crate::games::two_player::TwoPlayer;
use crate::picture::{Mark, Picture, Vec2, palette};
use crate::search::alphabeta::tree::Branch;
use crate::search::mcts::guided::Network;
use crate::search::trace::{NodeId, Trace};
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

    fn breakdown(&self, _node: NodeId, _heuristic: Heuristic) -> Option<Breakdown> {
        None
    }

    /// Whether a node's name is that of a graph's vertex.
    fn is_graph(&self) -> bool {
        false
    }

    /// Where a node is on its map.
    fn place(&self, _node: NodeId) -> Option<Vec2> {
        None
    }

    fn others_on_map(&self, _node: NodeId) -> Option<Mark> {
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

/// The nodes of a search for a goal, each of which says how it looks.
pub(super) struct Positions<P>(pub Vec<P>);

impl<P: Searchable> Portray for Positions<P> {
    fn name(&self, node: NodeId) -> String {
        self.0[node].node_name().unwrap_or_else(|| format!("n{node}"))
    }

    fn position(&self, node: NodeId) -> Option<Picture> {
        self.0[node].miniature()
    }

    fn breakdown(&self, node: NodeId, heuristic: Heuristic) -> Option<Breakdown> {
        self.0[node].breakdown(heuristic)
    }

    fn is_graph(&self) -> bool {
        self.0[0].node_name().is_some() && self.0[0].place().is_none()
    }

    fn place(&self, node: NodeId) -> Option<Vec2> {
        self.0[node].place()
    }

    fn others_on_map(&self, node: NodeId) -> Option<Mark> {
        self.0[node].others_on_map()
    }
}

pub(super) struct Lines<G: TwoPlayer> {
    pub root: History<G>,
    pub lines: Vec<Vec<G::Move>>,
    pub network: Option<Network<G>>,
}

impl<G: TwoPlayer> Lines<G> {
    fn game(&self, node: NodeId) -> History<G> {
        let mut game = self.root.clone();
        self.lines[node].iter().for_each(|&action| game.play(action));
        game
    }
}

/// A network's priors, as percentages on the cells that it likes.
fn priors<G: TwoPlayer>(position: &G, network: Network<G>) -> impl Iterator<Item = Mark> {
    let liked = network(position).priors.into_iter().filter(|&(_, prior)| prior >= 0.02);
    liked.filter_map(|(action, prior)| Some((position.cell_mark(action)?, prior))).flat_map(
        |(cell, prior)| {
            let side = cell.size.min_element();
            let disc = Mark::disc(cell.centre, side * (0.5 + 0.5 * prior.sqrt())).colour(palette::ACCENT);
            let figure = Mark::text((prior * 100.0).round(), cell.centre, side * 0.4).colour(palette::GROUND);
            [disc.layer(60), figure.layer(61)]
        },
    )
}

impl<G: TwoPlayer> Portray for Lines<G> {
    fn name(&self, node: NodeId) -> String {
        self.root.position().line_names(&self.lines[node]).pop().unwrap_or_default()
    }

    fn position(&self, node: NodeId) -> Option<Picture> {
        Some(G::picture(&self.game(node)))
    }

    /// Only a board that is too fine to be read on a node.
    fn overview(&self, trace: &Trace, moment: usize) -> Option<Picture> {
        let is_fine = self.root.start().legal_moves().len() > 9;
        let game = is_fine.then(|| self.game(trace.current(moment)))?;
        let network = self.network.filter(|_| trace.algorithm.is_guided() && !game.position().is_over());
        let mut picture = G::picture(&game);
        picture.marks.extend(network.into_iter().flat_map(|network| priors(game.position(), network)));
        Some(picture)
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
