//! Tree search as AlphaZero does it (Silver et al., 2018): a network suggests moves, and judges
//! each new position in place of a random game.

use std::ops::Range;

use crate::engine::Game;
use crate::search::trace::{SearchEvent, puct_bonus};

/// What a network makes of a position.
pub(crate) struct Prediction<M> {
    /// How likely each move is to be the best.
    pub priors: Vec<(M, f32)>,
    /// From -1 to 1, for the side to move.
    pub value: f32,
}

pub(crate) type Network<G> = fn(&G) -> Prediction<<G as crate::engine::Position>::Move>;

struct GuidedNode<M> {
    /// The moves from the root.
    line: Vec<M>,
    prior: f32,
    visits: u32,
    /// For the side that moved into it. Until its first visit, it is taken to be as good as its parent.
    mean: f32,
    children: Range<usize>,
}

pub(crate) struct GuidedMcts<G: Game> {
    root: G,
    network: Network<G>,
    exploration: f32,
    nodes: Vec<GuidedNode<G::Move>>,
}

impl<G: Game> GuidedMcts<G> {
    pub fn new(root: &G, network: Network<G>, exploration: f32) -> Self {
        let nodes = vec![GuidedNode { line: Vec::new(), prior: 1.0, visits: 1, mean: 0.0, children: 0..0 }];
        let mut search = Self { root: root.clone(), network, exploration, nodes };
        search.nodes[0].mean = -search.evaluate(0);
        search
    }

    /// One iteration, and what each of its four phases did.
    pub fn iterate(&mut self) -> [SearchEvent<Vec<G::Move>>; 4] {
        let path: Vec<_> = std::iter::successors(Some(0), |&node| self.most_promising(node)).collect();
        let leaf = path[path.len() - 1];
        let GuidedNode { ref line, prior, visits, .. } = self.nodes[leaf];
        let [selected, added] = match visits {
            0 => [
                SearchEvent::Selected(line[..line.len() - 1].to_vec()),
                SearchEvent::Suggested { state: line.clone(), prior },
            ],
            _ => [SearchEvent::Selected(line.clone()), SearchEvent::Added(None)],
        };
        let mut value = self.evaluate(leaf);
        let judged = SearchEvent::Judged { value };
        for &node in path.iter().rev() {
            let node = &mut self.nodes[node];
            value = -value;
            node.visits += 1;
            node.mean += (value - node.mean) / node.visits as f32;
        }
        let figures = path.iter().map(|&node| (self.nodes[node].visits, self.nodes[node].mean));
        [selected, added, judged, SearchEvent::Credited(figures.collect())]
    }

    fn most_promising(&self, parent: usize) -> Option<usize> {
        let score = |&child: &usize| {
            let GuidedNode { prior, visits, mean, .. } = self.nodes[child];
            mean + puct_bonus(self.exploration, prior, visits, self.nodes[parent].visits)
        };
        self.nodes[parent].children.clone().max_by(|one, other| score(one).total_cmp(&score(other)))
    }

    /// Gives a leaf its children, and says what it is worth to the side to move there.
    fn evaluate(&mut self, leaf: usize) -> f32 {
        let (line, mut position) = (self.nodes[leaf].line.clone(), self.root.clone());
        line.iter().for_each(|&action| position.play(action));
        if let Some(outcome) = position.outcome() {
            let mover =
                if line.len().is_multiple_of(2) { self.root.turn() } else { self.root.turn().other() };
            return outcome.value_for(mover);
        }
        let (Prediction { priors, value }, first) = ((self.network)(&position), self.nodes.len());
        for (action, prior) in priors {
            let line = [&line[..], &[action]].concat();
            self.nodes.push(GuidedNode { line, prior, visits: 0, mean: value, children: 0..0 });
        }
        self.nodes[leaf].children = first..self.nodes.len();
        value
    }

    /// The play that it expects, and the visits of its first move.
    pub fn expected_line(&self) -> (Vec<G::Move>, u32) {
        let busiest = |&node: &usize| {
            let visited = self.nodes[node].children.clone().filter(|&child| self.nodes[child].visits > 0);
            visited.max_by_key(|&child| self.nodes[child].visits)
        };
        let last = std::iter::successors(Some(0), busiest).last().unwrap_or(0);
        (self.nodes[last].line.clone(), busiest(&0).map_or(0, |first| self.nodes[first].visits))
    }
}
