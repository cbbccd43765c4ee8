//! A graph in our own format.

use std::collections::{BTreeMap, HashSet};

use super::model::{Graph, GraphBuilder, amount};
use crate::files::{FieldWriter, Fields, Located, Pairs, quoted, revision};
use crate::picture::Vec2;
use crate::words::{Caption, phrase};

pub(crate) const TAG: &str = "Graph";
pub(super) const FORMAT: u32 = 1;

pub(super) fn read(fields: &mut Fields) -> GraphBuilder {
    let mut graph = GraphBuilder::default();
    graph.is_directed = fields.value_or("directed", false);
    let edges = fields.required_raw("edges").and_then(|list| fields.items(list));
    for edge in edges.unwrap_or_default() {
        if let Some(Located { value: (from, to, cost), span }) = fields.typed::<(String, String, f64)>(edge) {
            graph.edge(&from, &to, amount(cost, &cost.to_string()), &span);
        }
    }
    for node in fields.raw("nodes").and_then(|list| fields.list::<String>(list)).unwrap_or_default() {
        graph.node(&node.value, &node.span);
    }
    if let Some(Located { value: Pairs(pairs), span }) = fields.optional("h") {
        for (name, h) in pairs {
            match amount(h, &h.to_string()) {
                Ok(h) => graph.h.push(Located { value: (name, h), span: span.clone() }),
                Err(cause) => graph.report(&span, cause),
            }
        }
    }
    if let Some(Located { value: places, span }) = fields.optional::<BTreeMap<String, [f32; 2]>>("at") {
        places.into_iter().for_each(|(name, place)| graph.place(name, place, &span));
    }
    graph.start = fields.required("start");
    if let Some((span, goals)) =
        fields.required_raw("goals").and_then(|list| Some((fields.span(list), fields.list(list)?)))
    {
        if goals.is_empty() {
            graph.report(&span, phrase!("graph-no-goal"));
        }
        graph.goals = goals;
    }
    graph
}

/// What a file holds.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub graph: &'a Graph,
    pub places: &'a [Option<Vec2>],
    /// The name, and what it is about.
    pub captions: [&'a Caption; 2],
}

/// Somebody's file with only what differs changed. `None` if its edges are not a RON list.
pub(super) fn revised(text: &str, old: Written, new: Written) -> Option<String> {
    let listed: Vec<(String, String, f64)> = ::ron::from_str(revision::field(text, "edges")?).ok()?;
    let order: Vec<_> = listed.iter().map(|(from, to, _)| [from.as_str(), to]).collect();
    let [old, new] = [old, Written { captions: old.captions, ..new }].map(|written| write(written, &order));
    Some(revision::revised(text, &revision::edits(&old, &new)))
}

/// The edges that `order` names come first, and as it names them.
pub(super) fn write(
    Written { graph, places, captions: [name, about] }: Written,
    order: &[[&str; 2]],
) -> String {
    let mut file = FieldWriter::new(TAG, FORMAT);
    let texts = [&name.text, &name.spanish, &about.text, &about.spanish];
    for (name, text) in ["name", "name_es", "about", "about_es"].into_iter().zip(texts) {
        if !text.is_empty() {
            file.field(name, text);
        }
    }
    let (name, mut is_alone) = (|node| quoted(&graph.name(node)), vec![true; graph.names.len()]);
    let still_there = |&[from, to]: &[&str; 2]| {
        let (from, to) = graph.number_of(from).zip(graph.number_of(to))?;
        Some((from, to, graph.cost(from, to)?))
    };
    let key = |&(from, to, _): &(u32, u32, f64)| {
        if graph.is_directed || from < to { (from, to) } else { (to, from) }
    };
    let named: HashSet<_> = order.iter().filter_map(still_there).map(|edge| key(&edge)).collect();
    let others = graph.listed_edges().filter(|edge| !named.contains(&key(edge)));
    file.rows(
        "edges",
        order.iter().filter_map(still_there).chain(others).map(|(from, to, cost)| {
            (is_alone[from as usize], is_alone[to as usize]) = (false, false);
            format!("({}, {}, {cost})", name(from), name(to))
        }),
    );
    let alone: Vec<_> =
        graph.names.iter().zip(is_alone).filter_map(|(name, alone)| alone.then_some(name)).collect();
    if !alone.is_empty() {
        file.wrapped("nodes", &alone);
    }
    file.field("directed", &graph.is_directed);
    file.field("start", &graph.name(graph.start));
    file.wrapped("goals", &Vec::from_iter(graph.goals.iter().map(|&goal| graph.name(goal))));
    let map = |value: &dyn Fn(u32) -> Option<String>| {
        let entries = (0..graph.names.len() as u32)
            .filter_map(|node| Some(format!("{}: {}", name(node), value(node)?)));
        format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
    };
    if graph.has_heuristic() {
        file.add("h", map(&|node| Some(graph.estimate(node).to_string())));
    }
    if !places.is_empty() {
        file.add("at", map(&|node| places[node as usize].map(|at| format!("({}, {})", at.x, at.y))));
    }
    file.finish()
}
