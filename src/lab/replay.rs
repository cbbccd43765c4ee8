//! Somebody's order of expansion on a graph, shown as a search. A grade's feedback opens one.

use super::portray::Positions;
use super::{Findings, Study, title_of_program};
use crate::engine::Spec;
use crate::games::graph::{GraphLevel, Vertex};
use crate::games::python_problem::TreeBuilder;
use crate::search::trace::{Algorithm, Log, TraceRecorder};
use crate::words::{Phrase, phrase, say};

pub(super) const NAME: &str = "replay";
const BETWEEN: &str = " > ";

/// `replay:expanded=S > A > C`.
pub(crate) fn replay(order: &[&str]) -> Spec {
    Spec::named(NAME).with(Spec::NAME, say!("order-replay")).with("expanded", order.join(BETWEEN))
}

pub(super) fn study(level: &GraphLevel, search: &Spec) -> Result<Study, Phrase> {
    let (graph, start) = (&level.graph, level.start());
    let (mut tree, mut events) = (TreeBuilder::<Vertex>::new(&start), Vec::new());
    for name in search.get("expanded").unwrap_or_default().split(BETWEEN) {
        let node = graph.find(name)?;
        tree.expand(
            &name.to_owned(),
            graph.has_heuristic().then(|| graph.estimate(node)),
            Log::to(&mut events),
        );
    }
    let mut recorder = TraceRecorder::new(Algorithm::OutsidePuzzle, start);
    events.into_iter().for_each(|event| recorder.record(event));
    let (mut trace, nodes) = recorder.finish();
    // A program tells its h only for what it expands, and the whole frontier's is what explains a choice.
    for (node, vertex) in trace.nodes.iter_mut().zip(&nodes).filter(|_| graph.has_heuristic()) {
        node.costs.h = Some(graph.estimate(vertex.node));
    }
    let (title, findings) = (title_of_program(search), Findings::Nothing(phrase!("order-replay.ends")));
    Ok(Study { search: search.clone(), title, trace, findings, leaves: 0, nodes: Box::new(Positions(nodes)) })
}
