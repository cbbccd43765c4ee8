//! A graph as a search problem, and a node of it as a position.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value, json};

use super::model::{Amount, Graph};
use crate::engine::Position;
use crate::games::python_problem::PythonProblem;
use crate::games::solving::{Attempt, Limit, SearchPlan, Searchable, Space, search};
use crate::search::state_space::{Cost, NodeTable, SearchProblem};
use crate::search::trace::{Costs, Trace};
use crate::words::{Phrase, phrase};

/// A move is the node that it goes to.
#[derive(Clone)]
pub(crate) struct Vertex {
    pub graph: Arc<Graph>,
    pub node: u32,
    /// The node that the last move left.
    came_from: u32,
}

impl Vertex {
    pub fn new(graph: &Arc<Graph>, node: u32) -> Self {
        Self { graph: Arc::clone(graph), node, came_from: node }
    }
}

impl PartialEq for Vertex {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl Eq for Vertex {}

impl Hash for Vertex {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.node.hash(hasher);
    }
}

impl fmt::Debug for Vertex {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.graph.name(self.node))
    }
}

impl Position for Vertex {
    type Move = u32;

    fn legal_moves_into(&self, moves: &mut Vec<u32>) {
        moves.clear();
        moves.extend(self.graph.edges[self.node as usize].iter().map(|&(next, _)| next));
    }

    fn play(&mut self, next: u32) {
        self.came_from = std::mem::replace(&mut self.node, next);
    }

    fn is_over(&self) -> bool {
        self.graph.is_goal(self.node)
    }

    fn parse_move(&self, name: &str) -> Result<u32, Phrase> {
        let next = self.graph.find(name)?;
        let refusal = || phrase!("graph-no-edge", from = self.graph.name(self.node), to = name);
        self.graph.edge(self.node, next).map(|_| next).ok_or_else(refusal)
    }

    fn move_name(&self, next: u32) -> String {
        self.graph.name(next).to_owned()
    }
}

impl PythonProblem for Vertex {
    type State = String;

    fn state(&self) -> String {
        self.move_name(self.node)
    }

    fn problem(&self) -> Value {
        let graph = &self.graph;
        let edge = |(from, to, cost)| json!([graph.name(from), graph.name(to), as_json(cost)]);
        let h = graph.names.iter().cloned().zip(graph.h.iter().copied().map(as_json));
        json!({
            "game": Self::NAME,
            "edges": Value::from_iter(graph.arcs().map(edge)),
            "h": Map::from_iter(h),
            "start": self.state(),
            "goals": Value::from_iter(graph.goals.iter().map(|&goal| graph.name(goal))),
        })
    }

    fn step_cost(&self) -> f64 {
        self.graph.edge(self.came_from, self.node).unwrap_or(0).figure()
    }
}

/// A whole cost is written with no decimals.
pub(super) fn as_json(cost: Amount) -> Value {
    if cost.is_multiple_of(Amount::ONE) { json!((cost / Amount::ONE) as u64) } else { json!(cost.figure()) }
}

impl Searchable for Vertex {
    const NAME: &'static str = "graph";
    const TIES: &'static [&'static str] = &["name", "estimate", "oldest", "newest"];
    const IS_PUZZLE: bool = false;

    async fn begin(
        &self,
        chosen: SearchPlan,
        memory: usize,
        _: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<Self>>, Limit> {
        let problem = GraphProblem { graph: Arc::clone(&self.graph), reversed: OnceLock::new() };
        Ok(search(problem, self, chosen.plan, memory))
    }

    fn node_name(&self) -> Option<String> {
        Some(self.state())
    }

    /// A search that counts only steps still shows what each node's path costs.
    fn annotate(nodes: &[Self], trace: &mut Trace) {
        let mut is_backward = vec![false; nodes.len()];
        for (node, here) in nodes.iter().enumerate() {
            let Some(parent) = trace.nodes[node].parent else {
                is_backward[node] = here.node != nodes[0].node;
                continue;
            };
            is_backward[node] = is_backward[parent];
            let (from, to) = if is_backward[node] { (here, &nodes[parent]) } else { (&nodes[parent], here) };
            let step = here.graph.edge(from.node, to.node).map(Cost::figure);
            trace.nodes[node].costs.g = Some(Costs::sum(trace.nodes[parent].costs.g.into_iter().chain(step)));
        }
    }
}

struct GraphProblem {
    graph: Arc<Graph>,
    reversed: OnceLock<Vec<Vec<(u32, Amount)>>>,
}

impl SearchProblem for GraphProblem {
    type State = u32;
    type Cost = Amount;
    type Reached = NodeTable<Self>;

    const HAS_COSTS: bool = true;
    const IS_ADMISSIBLE: bool = false;

    fn is_goal(&self, &node: &u32) -> bool {
        self.graph.is_goal(node)
    }

    fn successors(&self, &node: &u32, found: &mut Vec<u32>) {
        found.extend(self.graph.edges[node as usize].iter().map(|&(next, _)| next));
    }

    fn predecessors(&self, &node: &u32, found: &mut Vec<u32>) {
        found.extend(
            self.reversed.get_or_init(|| self.graph.reversed())[node as usize].iter().map(|&(from, _)| from),
        );
    }

    fn step_cost(&self, &from: &u32, &to: &u32) -> Amount {
        self.graph.edge(from, to).expect("a successor has an edge")
    }

    fn heuristic(&self, &node: &u32) -> Amount {
        self.graph.h[node as usize]
    }

    fn goals(&self) -> Option<Vec<u32>> {
        Some(self.graph.goals.clone())
    }

    fn rank(&self, &node: &u32) -> u32 {
        node
    }
}

impl Space<Vertex> for GraphProblem {
    fn pack(&self, vertex: &Vertex) -> u32 {
        vertex.node
    }

    fn unpack(&self, &node: &u32) -> Vertex {
        Vertex::new(&self.graph, node)
    }

    fn moves_along(&self, _: &Vertex, path: &[u32]) -> Vec<u32> {
        path[1..].to_vec()
    }
}
