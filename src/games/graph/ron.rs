//! A graph in our own format.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::model::{Graph, GraphBuilder, amount};
use crate::files::{FieldWriter, Fields, Located, quoted};
use crate::search::state_space::Cost;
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

/// A map's entries, with any key that is written twice.
struct Pairs(Vec<(String, f64)>);

impl<'a> Deserialize<'a> for Pairs {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#"{"A": 1}"#)
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

pub(super) fn write(graph: &Graph, [name, about]: [&Caption; 2]) -> String {
    let mut file = FieldWriter::new(TAG, FORMAT);
    let texts = [&name.text, &name.spanish, &about.text, &about.spanish];
    for (name, text) in ["name", "name_es", "about", "about_es"].into_iter().zip(texts) {
        if !text.is_empty() {
            file.field(name, text);
        }
    }
    let (name, mut is_alone) = (|node| quoted(&graph.name(node)), vec![true; graph.names.len()]);
    file.rows(
        "edges",
        graph.listed_edges().map(|(from, to, cost)| {
            (is_alone[from as usize], is_alone[to as usize]) = (false, false);
            format!("({}, {}, {})", name(from), name(to), cost.figure())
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
    if graph.has_heuristic() {
        let h = graph.names.iter().zip(graph.h.iter().map(|h| h.figure()));
        file.field("h", &std::collections::BTreeMap::from_iter(h));
    }
    file.finish()
}
