//! Somebody's order of expansion on a graph, shown as a search. A grade's feedback opens one.

use super::portray::Positions;
use super::{Findings, Study, title_of_program};
use crate::engine::Spec;
use crate::games::graph::{GraphLevel, Vertex};
use crate::games::python_problem::TreeBuilder;
use crate::games::solving::{Approach, Solver};
use crate::search::state_space::Strategy;
use crate::search::trace::{Algorithm, Log, SearchEvent, TraceRecorder};
use crate::words::{Phrase, phrase, say};

pub(super) const NAME: &str = "replay";
const BETWEEN: &str = " > ";

/// `replay:as=ucs,expanded=S > A > C`. The frontier is in the order of the search that it was meant to be.
pub(crate) fn replay(order: &[&str], meant: &str) -> Spec {
    let replay = Spec::named(NAME).with(Spec::NAME, say!("order-replay"));
    replay.with("as", meant).with("expanded", order.join(BETWEEN))
}

pub(super) fn study(level: &GraphLevel, search: &Spec) -> Result<Study, Phrase> {
    let (graph, start) = (&level.graph, level.start());
    let (mut tree, mut events) = (TreeBuilder::<Vertex>::new(&start), Vec::new());
    let meant = search.get("as").and_then(|name| Solver::<Vertex>::from_spec(&Spec::named(name)).ok());
    let strategy = match meant.map(|solver| solver.method) {
        Some(Approach::Search(plan)) => plan.strategy,
        _ => Strategy::BreadthFirst,
    };
    for (turn, name) in (0_i32..).zip(search.get("expanded").unwrap_or_default().split(BETWEEN)) {
        let node = graph.find(name)?;
        tree.expand(
            &name.to_owned(),
            graph.has_heuristic().then(|| graph.estimate(node)),
            Log::to(&mut events),
        );
        let Some(SearchEvent::Generated(children)) = events.last_mut() else { continue };
        for child in children {
            let (g, h) = (child.costs.g.unwrap_or_default(), graph.estimate(child.state.node));
            child.priority[0] = match strategy {
                Strategy::AStar => g + h,
                Strategy::Greedy => h,
                Strategy::UniformCost => g,
                Strategy::DepthFirst => f64::from(-turn),
                _ => f64::from(turn),
            };
        }
    }
    let mut recorder = TraceRecorder::new(Algorithm::OutsidePuzzle, start);
    events.into_iter().for_each(|event| recorder.record(event));
    let (mut trace, nodes) = recorder.finish();
    // A program tells its h only for what it expands, and the whole frontier's is what explains a choice.
    for (node, vertex) in trace.nodes.iter_mut().zip(&nodes).filter(|_| graph.has_heuristic()) {
        node.costs.h = Some(graph.estimate(vertex.node));
    }
    let (title, findings) = (title_of_program(search), Findings::Nothing(phrase!("order-replay.ends")));
    Ok(Study {
        search: search.clone(),
        title,
        trace,
        findings,
        cheapest: None,
        leaves: 0,
        nodes: Box::new(Positions(nodes)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;
    use crate::games::graph::Ends;

    #[test]
    fn the_frontier_is_in_the_order_of_the_search_that_was_meant() {
        let ron = br#"Graph(edges: [("S", "A", 5), ("S", "B", 1), ("S", "C", 2), ("A", "G", 1)],
            h: {"S": 4, "A": 1, "B": 9, "C": 2}, start: "S", goals: ["G"])"#;
        let level = GraphLevel::read(&Source::decode("a.ron", ron).unwrap(), &Ends::default()).unwrap();
        for (meant, order) in
            [("astar", [2, 5, 1]), ("ucs", [1, 2, 5]), ("greedy", [5, 2, 1]), ("bfs", [5, 1, 2])]
        {
            let study = study(&level, &replay(&["S"], meant)).unwrap();
            let g = |node: usize| study.trace.nodes[node].costs.g.unwrap() as u32;
            assert_eq!(
                Vec::from_iter(study.trace.frontier(study.end()).into_iter().map(g)),
                order,
                "{meant}"
            );
        }
    }
}
