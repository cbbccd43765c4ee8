//! Monte Carlo tree search as the textbooks give it: UCB1 to descend, random games to judge.

pub(crate) mod guided;
#[cfg(test)]
mod tests;
mod tree;

use rand::RngExt;
use rand::seq::IndexedRandom;
pub(crate) use tree::{MctsTree, NodeId, ROOT};

use super::trace::SearchEvent;
use crate::engine::{Game, Outcome, Rng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MctsSettings {
    /// The constant `c` of UCB1, for results that run from -1 to 1.
    pub exploration: f32,
    /// In bytes. A full tree stops growing, and the search goes on from its leaves.
    pub memory: usize,
}

/// A search from one position, which can follow the game from move to move.
#[derive(Clone, Debug)]
pub(crate) struct Mcts<G: Game> {
    root: G,
    tree: MctsTree<G::Move>,
    pub exploration: f32,
    rng: Rng,
    /// The nodes that the latest iteration walked, from the root, and the position at the last.
    path: Vec<NodeId>,
    leaf: G,
    legal: Vec<G::Move>,
}

impl<G: Game> Mcts<G> {
    pub fn new(root: G, settings: MctsSettings, rng: Rng) -> Self {
        Self {
            leaf: root.clone(),
            root,
            tree: MctsTree::new(settings.memory),
            exploration: settings.exploration,
            rng,
            path: vec![ROOT],
            legal: Vec::new(),
        }
    }

    pub fn run(&mut self, iterations: u64) {
        for _ in 0..iterations {
            self.select();
            self.expand();
            let outcome = self.leaf.outcome().unwrap_or_else(|| self.leaf.random_playout(&mut self.rng));
            self.back_up(outcome);
        }
    }

    /// Runs one iteration, and says what each of its four phases did.
    pub fn iterate(&mut self) -> [SearchEvent<Vec<G::Move>>; 4] {
        self.select();
        let selected = self.line();
        self.expand();
        let added = Some(self.line()).filter(|line| line.len() > selected.len());
        let (outcome, moves) = self.simulate_move_by_move();
        self.back_up(outcome);
        let credited = self.path.iter().map(|&node| (self.tree[node].visits, self.tree[node].mean));
        [
            SearchEvent::Selected(selected),
            SearchEvent::Added(added),
            SearchEvent::Simulated { moves, result: outcome.value_for(self.root.turn()) as i8 },
            SearchEvent::Credited(credited.collect()),
        ]
    }

    fn line(&self) -> Vec<G::Move> {
        self.path[1..].iter().map(|&node| self.tree[node].action()).collect()
    }

    /// Walks down by the best UCB score, to a node with an untried move or to the game's end.
    fn select(&mut self) {
        self.leaf.clone_from(&self.root);
        self.path.truncate(1);
        let mut node = ROOT;
        while self.tree[node].has_tried_every_move() {
            let exploration_scale = self.exploration_scale(node);
            node = self.tree.best_child(node, |child| child.ucb(exploration_scale));
            self.descend(node);
        }
    }

    /// Adds one untried move to the tree, unless the game has ended or the tree is full.
    fn expand(&mut self) {
        let node = self.path[self.path.len() - 1];
        if self.tree[node].untried() == 0 {
            self.leaf.legal_moves_into(&mut self.legal);
            self.tree.list_moves(node, &self.legal);
        }
        let untried = self.tree[node].untried();
        if untried > 0 {
            let child = self.tree.try_move(node, self.rng.random_range(0..untried));
            self.descend(child);
        }
    }

    /// What [`Game::random_playout`] does, but counting the moves.
    fn simulate_move_by_move(&mut self) -> (Outcome, usize) {
        let (mut position, mut moves) = (self.leaf.clone(), 0);
        while let Some(&chosen) = position.legal_moves().choose(&mut self.rng) {
            position.play(chosen);
            moves += 1;
        }
        (position.outcome().unwrap_or(Outcome::Draw), moves)
    }

    /// Credits the result to each node on the path, as seen by the side that moved into it.
    fn back_up(&mut self, outcome: Outcome) {
        let mut reward = outcome.value_for(self.root.turn().other());
        for &node in &self.path {
            self.tree.record(node, reward);
            reward = -reward;
        }
    }

    fn descend(&mut self, child: NodeId) {
        self.leaf.play(self.tree[child].action());
        self.path.push(child);
    }

    /// `c √(ln N)`: times a child's inverse_sqrt_visits, it gives that child's exploration term.
    pub fn exploration_scale(&self, parent: NodeId) -> f32 {
        self.exploration * (self.tree[parent].visits.max(1) as f32).ln().sqrt()
    }

    /// Turns to `position`. If it is one or two moves below the root, what is known of it is kept.
    pub fn move_to(&mut self, position: &G) {
        match self.find(ROOT, &self.root, position, 2) {
            Some(node) => self.tree.keep_only(node),
            None => self.tree.clear(),
        }
        self.root.clone_from(position);
        self.leaf.clone_from(position);
        self.path.truncate(1);
    }

    fn find(&self, node: NodeId, here: &G, wanted: &G, depth: u32) -> Option<NodeId> {
        if here == wanted || depth == 0 {
            // Asking about the same position twice starts afresh, so that the answers are alike.
            return (here == wanted && node != ROOT).then_some(node);
        }
        let mut children = self.tree.children(node);
        children.find_map(|child| self.find(child, &here.after(self.tree[child].action()), wanted, depth - 1))
    }

    pub fn root(&self) -> &G {
        &self.root
    }

    pub fn tree(&self) -> &MctsTree<G::Move> {
        &self.tree
    }
}
