//! A search that has been run and recorded, whatever its game.

use std::time::Duration;

use super::portray::Portray;
use crate::engine::{Roster, Spec};
use crate::games::graph::Graph;
use crate::search::state_space::Strategy;
use crate::search::trace::{Algorithm, NodeId, StepKind, Trace};
use crate::words::{Decimal, Phrase, phrase};

/// A search goes on past a full trace, to be counted, but not for long.
pub(super) const MOST_TIME: Duration = Duration::from_secs(20);
pub(super) const MOST_MEMORY: usize = 200_000_000;

/// What a search came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Findings {
    Route {
        steps: usize,
        cost: f64,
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
    /// What the cheapest route costs, where that is worked out apart from the search.
    pub cheapest: Option<f64>,
    /// The leaves that a game's search scored, with those that came after the trace was full.
    pub leaves: u64,
    pub nodes: Box<dyn Portray>,
}

/// A [`Study`], less its names.
pub(super) struct Recorded(pub Trace, pub Findings, pub u64, pub Box<dyn Portray>);

impl Study {
    pub(super) fn new(search: &Spec, roster: &Roster<()>, recorded: Recorded) -> Result<Self, Phrase> {
        let Recorded(trace, findings, leaves, nodes) = recorded;
        let title = if search.starts_program() {
            title_of_program(search)
        } else {
            roster.entry(&search.name)?.title()
        };
        Ok(Self { search: search.clone(), title, trace, findings, cheapest: None, leaves, nodes })
    }

    /// The last moment.
    pub fn end(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn work(&self) -> u64 {
        self.trace.work(self.end())
    }

    /// Whether the search has a node in hand.
    pub fn is_current(&self, node: NodeId, moment: usize) -> bool {
        (1..self.end()).contains(&moment) && node == self.trace.current(moment)
    }

    /// A search that reads h shows it even where it is all 0, so that it can be changed.
    pub fn shows_estimates(&self, graph: &Graph) -> bool {
        graph.has_heuristic() || self.trace.algorithm.strategy().is_some_and(Strategy::is_informed)
    }

    /// The leaves scored by a moment, in order.
    pub fn scored(&self, moment: usize) -> impl Iterator<Item = NodeId> {
        self.trace
            .steps
            .iter()
            .take(moment)
            .filter(|step| step.kind == StepKind::Scored)
            .map(|step| step.node)
    }

    /// The next moment at which the search turns to a node, and that node. For MCTS it is the root's move.
    pub fn next_turn(&self, moment: usize) -> Option<(usize, NodeId)> {
        let (known, later) = (self.trace.nodes_at(moment), (1..).zip(&self.trace.steps).skip(moment));
        later.into_iter().find_map(|(moment, step)| {
            let node = match step.kind {
                StepKind::Took | StepKind::Visited | StepKind::Scored => step.node,
                StepKind::Selected => {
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
        let claim = |node: NodeId| match (trace.algorithm, trace.algorithm.strategy()) {
            (_, Some(Strategy::UniformCost | Strategy::AStar | Strategy::Greedy)) => {
                Some((0, trace.priority(node)?.1))
            }
            (_, Some(Strategy::Beam(_))) => Some((trace.nodes[node].depth, trace.priority(node)?.1)),
            // To the two decimals that are shown.
            (Algorithm::Mcts { .. }, _) => {
                let ucb = trace.figures(node, turn).mean + trace.exploration_bonus(node, turn)?;
                Some((0, (ucb * 100.0).round().into()))
            }
            _ => None,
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
            "order" | "heuristic" | "goal" | "ties" | "repeats" => {
                Some(Phrase::keyed(format!("lab-{option}.{value}").to_lowercase()))
            }
            "exploration" | "weight" | "width" | "depth" => {
                Some(Phrase::keyed(format!("lab-with.{option}")).with("value", figure(value)))
            }
            "h" => Some(Phrase::verbatim(&format!("h = {value}"))),
            _ => None,
        };
        let join = |label, word| phrase!("lab-with", search = label, option = word);
        self.search.options.iter().filter_map(word).fold(self.title.clone(), join)
    }
}
