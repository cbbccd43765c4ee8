//! A search that has been run and recorded, whatever its game.

use super::portray::Portray;
use crate::engine::Spec;
use crate::search::puzzle::Strategy;
use crate::search::trace::{Algorithm, Deed, NodeId, Trace};
use crate::words::{Decimal, Phrase, phrase};

/// What a search came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Findings {
    Route {
        steps: usize,
        cost: usize,
    },
    /// Minimax's move, unless the root is a chance node, and its value.
    Value {
        choice: Option<String>,
        value: f64,
    },
    MostVisited {
        choice: String,
        visits: u32,
    },
    /// What came of somebody's own search: in full, and in a few words.
    Told(Phrase, Phrase),
    /// There is no route, or it gave up.
    Nothing(Phrase),
}

/// `solution.py · dfs`, unless it was given a name.
pub(crate) fn title_of_program(search: &Spec) -> Phrase {
    let file = search.get("file").and_then(|file| std::path::Path::new(file).file_name()?.to_str());
    let parts: Vec<_> = file.or(search.get("command")).into_iter().chain(search.get("function")).collect();
    Phrase::verbatim(search.get(Spec::NAME).unwrap_or(&parts.join(" · ")))
}

pub(crate) struct Study {
    pub search: Spec,
    pub title: Phrase,
    pub trace: Trace,
    pub findings: Findings,
    /// The leaves that a game's search scored, with those that came after the trace was full.
    pub leaves: u64,
    pub nodes: Box<dyn Portray>,
}

impl Study {
    /// The last moment.
    pub fn end(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn work(&self) -> u64 {
        self.trace.work(self.end())
    }

    /// The leaves scored by a moment, in order.
    pub fn scored(&self, moment: usize) -> impl Iterator<Item = NodeId> {
        self.trace.steps.iter().take(moment).filter(|step| step.deed == Deed::Scored).map(|step| step.node)
    }

    /// The next moment at which the search turns to a node, and that node. For MCTS it is the root's move.
    pub fn next_turn(&self, moment: usize) -> Option<(usize, NodeId)> {
        let (known, later) = (self.trace.nodes_at(moment), (1..).zip(&self.trace.steps).skip(moment));
        later.into_iter().find_map(|(moment, step)| {
            let node = match step.deed {
                Deed::Took | Deed::Visited | Deed::Scored => step.node,
                Deed::Selected => {
                    self.trace.ancestry(step.node).find(|&node| self.trace.nodes[node].depth == 1)?
                }
                _ => return None,
            };
            Some(known.contains(&node).then_some((moment, node)))
        })?
    }

    /// The nodes that had as good a claim to a turn as the one that got it, which is among them.
    pub fn ties(&self, turn: usize, node: NodeId) -> Vec<NodeId> {
        let trace = &self.trace;
        let rivals = match trace.algorithm {
            Algorithm::Mcts { .. } => trace.children(0, turn).collect(),
            _ => trace.frontier(turn - 1),
        };
        let claim = |node: NodeId| {
            let costs = trace.nodes[node].costs;
            match trace.algorithm {
                Algorithm::UniformCost | Algorithm::Puzzle(Strategy::AStar) => Some(costs.f().into()),
                Algorithm::Puzzle(Strategy::Greedy) => costs.h.map(i64::from),
                Algorithm::Puzzle(Strategy::Beam(_)) => Some(i64::from(costs.g?) << 32 | i64::from(costs.h?)),
                // To the two decimals that are shown.
                Algorithm::Mcts { .. } => {
                    let ucb = trace.figures(node, turn).mean + trace.exploration_bonus(node, turn)?;
                    Some((ucb * 100.0).round() as i64)
                }
                _ => None,
            }
        };
        let is_tied = |&other: &NodeId| other != node && claim(node).is_some() && claim(other) == claim(node);
        [node].into_iter().chain(rivals.into_iter().filter(is_tied)).collect()
    }

    /// Its title, with the options that set it apart.
    pub fn label(&self) -> Phrase {
        let figure = |value: &str| {
            let decimals = value.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(3));
            value.parse().map_or(value.to_owned(), |number| Decimal(number, decimals as _).to_string())
        };
        let word = |(option, value): &(String, String)| match option.as_str() {
            "order" | "heuristic" => Some(Phrase::keyed(format!("lab-{option}.{value}").to_lowercase())),
            "exploration" | "weight" | "width" | "depth" => {
                Some(Phrase::keyed(format!("lab-with.{option}")).with("value", figure(value)))
            }
            _ => None,
        };
        let join = |label, word| phrase!("lab-with", search = label, option = word);
        self.search.options.iter().filter_map(word).fold(self.title.clone(), join)
    }
}
