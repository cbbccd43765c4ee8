//! What `solve`, `compare` and `check` say of a graph.

use std::time::Duration;

use serde_json::{Value, json};

use super::model::Amount;
use super::vertex::as_json;
use super::{GraphLevel, Vertex};
use crate::engine::Spec;
use crate::games::solving::{Conclusion, Observer, Report, Solver, shown_figures};
use crate::games::{Soundness, Verdict};
use crate::search::state_space::{Cost, Measures};
use crate::search::trace::{Costs, SearchEvent};
use crate::terminal::{Table, rounded};
use crate::words::{Decimal, Phrase, phrase, printable};

/// A search that repeats nodes may take billions. Past this many, it is only counted.
const MOST_IN_ORDER: usize = 1_000_000;
/// Longer lists of nodes are left to `--json`.
const MOST_SHOWN: usize = 200;

fn shown(cost: Amount) -> Decimal {
    Costs::shown(cost.figure())
}

/// Whether a goal can be reached, and whether the heuristic is admissible and consistent. One that
/// is neither is no fault: it may be what the graph is meant to show.
pub(crate) fn verdict(level: &GraphLevel) -> Verdict {
    let graph = &level.graph;
    let (standing, route) = match graph.cheapest() {
        Some(cost) => (Soundness::Sound, phrase!("graph-verdict-route", cost = Costs::shown(cost))),
        None => (Soundness::Flawed, phrase!("graph-no-route", start = graph.name(graph.start))),
    };
    let falling = |(from, to, cost)| Some((from, to, cost, graph.excessive_fall(from, to)?));
    let heuristic = match (graph.overestimates().next(), graph.arcs().find_map(falling)) {
        (Some((node, cost)), _) => {
            let [h, cost] = [graph.estimate(node), cost].map(Costs::shown);
            phrase!("graph-inadmissible", node = graph.name(node), h, cost)
        }
        (_, Some((from, to, cost, fall))) => {
            let [from, to] = [from, to].map(|node| graph.name(node));
            phrase!("graph-inconsistent", from, to, fall = Costs::shown(fall), cost = shown(cost))
        }
        _ => phrase!("graph-consistent"),
    };
    let size = phrase!("graph-size", nodes = graph.names.len(), edges = graph.listed_edges().count());
    let findings = [route, size].into_iter().chain(graph.has_heuristic().then_some(heuristic));
    Verdict { standing, findings: findings.chain(level.notes.iter().cloned()).collect() }
}

/// The nodes as they leave the frontier.
#[derive(Default)]
struct Order(Vec<u32>);

impl Observer<Vertex> for Order {
    fn listens_after(&self) -> Option<u32> {
        (self.0.len() < MOST_IN_ORDER).then_some(1)
    }

    fn searched(&mut self, events: Vec<SearchEvent<Vertex>>, _: Measures, _: Duration, _: bool) {
        let taken = SearchEvent::taken(&events).map(|(vertex, _)| vertex.node);
        self.0.extend(taken);
        // A goal that is tested as it is made never joins the frontier.
        if let Some(SearchEvent::Ended(Some(goal))) = events.last() {
            self.0.extend((taken != Some(goal.node)).then_some(goal.node));
        }
    }
}

/// One agent's go at a graph.
pub(crate) struct GraphRun<'a> {
    level: &'a GraphLevel,
    agent: Spec,
    report: Report<u32>,
    order: Vec<u32>,
    /// From the start to the goal, if it found one, and what that costs.
    route: Option<(Vec<u32>, Amount)>,
    cheapest: Option<Amount>,
}

impl<'a> GraphRun<'a> {
    /// `time` is for a solver that was given none of its own.
    pub async fn of(level: &'a GraphLevel, agent: &Spec, time: Option<Duration>) -> Result<Self, Phrase> {
        let (graph, mut solver, mut order) = (&level.graph, Solver::from_spec(agent)?, Order::default());
        solver.time = time.unwrap_or(solver.time);
        let report = solver.solve(&level.start(), &mut order).await;
        let route = report.is_solved().then(|| [&[graph.start], &report.moves[..]].concat()).map(|route| {
            let cost = route.windows(2).filter_map(|step| graph.edge(step[0], step[1])).sum();
            (route, cost)
        });
        let cheapest = graph.costs_to_go()[graph.start as usize];
        Ok(Self { level, agent: agent.clone(), report, order: order.0, route, cheapest })
    }

    fn cost(&self) -> Option<Amount> {
        self.route.as_ref().map(|(_, cost)| *cost)
    }

    fn names(&self, nodes: &[u32]) -> Vec<&str> {
        nodes.iter().map(|&node| self.level.graph.name(node)).collect()
    }

    fn summary(&self) -> Phrase {
        let graph = &self.level.graph;
        match (&self.report.conclusion, self.cost().zip(self.cheapest)) {
            (_, Some((cost, least))) if cost == least => phrase!("graph-solved", cost = shown(cost)),
            (_, Some((cost, least))) => {
                phrase!("graph-solved.dearer", cost = shown(cost), cheapest = shown(least))
            }
            (Conclusion::GaveUp(limit), _) => phrase!("search-gave-up", cause = limit.cause()),
            _ => phrase!(
                "puzzle-unsolvable",
                cause = phrase!("graph-no-route", start = graph.name(graph.start))
            ),
        }
    }

    /// Its figures, as a line of JSON or of CSV.
    pub fn row(&self) -> Value {
        let [expanded, generated, ..] = self.report.figures();
        json!({
            "level": self.level.name.text,
            "agent": self.agent.label(),
            "outcome": self.report.conclusion.finish().name(),
            "cost": self.cost().map(as_json),
            "cheapest": self.cheapest.map(as_json),
            "optimal": self.cost().is_some() && self.cost() == self.cheapest,
            "steps": self.report.moves.len(),
            "expanded": expanded,
            "generated": generated,
            "seconds": rounded(self.report.time.as_secs_f64(), 6),
        })
    }

    pub fn as_json(&self) -> Value {
        let mut object = self.row();
        object["moves"] = self.names(&self.report.moves).into();
        object["path"] = self.names(self.route.as_ref().map_or(&[], |(route, _)| route)).into();
        object["order"] = self.names(&self.order).into();
        object["order_is_whole"] = (self.order.len() as u64 >= self.report.measures.expanded).into();
        object["message"] = self.summary().to_string().into();
        object
    }

    pub fn as_text(&self) -> String {
        let list = |nodes: &[u32], between: &str| {
            let more = (nodes.len() > MOST_SHOWN).then_some("…");
            let names = self.names(&nodes[..nodes.len().min(MOST_SHOWN)]).into_iter().chain(more);
            printable(&names.collect::<Vec<_>>().join(between))
        };
        let [expanded, generated, ..] = shown_figures(self.report.figures());
        let title = format!("{} · {}", self.level.name.shown(), printable(&self.agent.label()));
        let lines = [
            Some(title),
            Some(self.summary().to_string()),
            self.route.as_ref().map(|(route, _)| list(route, " → ")),
            Some(format!("{} {}", phrase!("graph-order"), list(&self.order, ", "))),
            self.report.caveat().map(|caveat| caveat.to_string()),
            Some(phrase!("graph-measures", expanded, generated).to_string()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    pub fn table(runs: &[Self]) -> Table {
        let mut table =
            Table::named("puzzle", &["level", "agent", "outcome", "cost", "steps", "expanded", "generated"]);
        for run in runs {
            let [expanded, generated, ..] = shown_figures(run.report.figures());
            let is_cheapest = run.cost().is_some() && run.cost() == run.cheapest;
            let outcome = if is_cheapest { phrase!("graph-cheapest") } else { run.report.conclusion.label() };
            let [cost, steps] = match run.cost() {
                Some(cost) => [shown(cost).to_string(), run.report.moves.len().to_string()],
                None => ["–"; 2].map(str::to_owned),
            };
            table.row([
                run.level.name.shown(),
                run.agent.label(),
                outcome.to_string(),
                cost,
                steps,
                expanded,
                generated,
            ]);
        }
        table
    }
}
