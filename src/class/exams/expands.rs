//! `Expands`: on a small graph, the order of expansion must be one that the algorithm allows.

use serde_json::json;

use super::check::{AnyExam, Check, Exam, and, figure};
use super::order::{self, Departure, Mistake, Run, Way};
use super::solves;
use crate::class::question::Algorithm;
use crate::engine::Position;
use crate::external::Trouble;
use crate::external::python::{Role, Script};
use crate::games::graph::{Graph, GraphLevel, Vertex};
use crate::games::python_problem::{Claim, Found, PythonProblem, exceeds};
use crate::lab::{self, Exhibit, Subject};
use crate::words::{Phrase, phrase};

const MOST_NODES: usize = 100;
/// A search is stopped once it has asked for successors this often for each node and each edge.
const PATIENCE: usize = 20;

pub(super) fn exam(level: &GraphLevel, algorithm: Algorithm) -> Result<Box<dyn AnyExam>, Phrase> {
    let graph = &level.graph;
    if graph.names.len() > MOST_NODES {
        return Err(phrase!("order-too-large", most = MOST_NODES));
    }
    let steps = nodes(graph).flat_map(|from| graph.successors(from).map(move |(to, cost)| (from, to, cost)));
    let steps: Vec<_> = steps.collect();
    let falls =
        steps.iter().find(|&&(from, to, cost)| exceeds(graph.estimate(from), cost + graph.estimate(to)));
    if let Some(&(from, to, cost)) = falls.filter(|_| algorithm == Algorithm::AStar) {
        let [here, there, cost] = [graph.estimate(from), graph.estimate(to), cost].map(figure);
        let (from, to) = (graph.name(from), graph.name(to));
        return Err(phrase!("order-inconsistent", here, from, there, to, cost));
    }
    Ok(Box::new(Expands {
        level: level.clone(),
        algorithm,
        most_calls: PATIENCE * (graph.names.len() + steps.len()),
    }))
}

fn nodes(graph: &Graph) -> std::ops::Range<u32> {
    0..graph.names.len() as u32
}

struct Expands {
    level: GraphLevel,
    algorithm: Algorithm,
    most_calls: usize,
}

impl Exam for Expands {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let (graph, algorithm) = (&self.level.graph, self.algorithm);
        let mut kit = Script { role: Some(Role::Search), watch: self.most_calls, ..script }.start().await?;
        let terms = json!({ "most_calls": self.most_calls, "as_tiles": algorithm.is_informed() });
        let (found, noticed) = solves::search(&mut kit, &self.level.start(), terms).await;
        let expanded: Vec<_> = found.expanded.iter().filter_map(|(name, _)| graph.find(name).ok()).collect();
        let goal = (found.claim == Claim::Solved).then(|| found.moves.last().copied().unwrap_or(graph.start));
        let run = Run { expanded: &expanded, goal };
        let (right, fault) = match order::follow(graph, algorithm, run) {
            Ok(way) => (expanded.len(), self.fault_of_ending(&found, &expanded, way)),
            Err((right, departure)) => (right, Some(self.in_words(run, right, departure))),
        };
        // What follows the first wrong step teaches nothing.
        let shown: Vec<_> = expanded.iter().take(right + 1).map(|&node| graph.name(node)).collect();
        let order =
            if shown.is_empty() { phrase!("order-nothing") } else { Phrase::verbatim(&shown.join(", ")) };
        let Some(fault) = fault else {
            return Ok(Check::passed(phrase!("order-right", order, algorithm = algorithm.title())));
        };
        // It may be right to carry h from move to move in a puzzle, which no graph can test.
        if noticed.estimated == 1 && expanded.len() > 1 && order::follow(graph, Algorithm::Ucs, run).is_err()
        {
            kit.script.journal.blame(Trouble::Unclear, phrase!("order-own-h"));
        }
        if shown.is_empty() {
            return Ok(Check::failed(fault));
        }
        let exhibit = Exhibit::of(Subject::Graph(self.level.clone()));
        let mut exhibit = Exhibit { agents: vec![lab::replay(&shown, algorithm.name())], ..exhibit };
        if let Ok(study) = exhibit.subject.study(&exhibit.agents[0], exhibit.seed).await {
            let wrong = (0..=study.end()).find(|&moment| study.trace.work(moment) > right as u64);
            exhibit.moment = wrong.map_or(study.end(), |moment| moment - 1);
        }
        let remark = and(phrase!("order-so-far", order), fault);
        Ok(Check::in_lab(&exhibit, &self.level.to_ron(), self.diagram(), remark).await)
    }
}

impl Expands {
    /// Of a search whose order is right. `way` is the one that it had found to its goal.
    fn fault_of_ending(&self, found: &Found<Vertex>, expanded: &[u32], way: Option<Way>) -> Option<Phrase> {
        let graph = &self.level.graph;
        let Some(way) = way else {
            let seen = expanded.iter().flat_map(|&node| graph.successors(node)).map(|(child, _)| child);
            let waiting =
                seen.chain([graph.start]).find(|&node| graph.is_goal(node) || !expanded.contains(&node));
            return match &found.claim {
                Claim::Failed(cause) => Some(cause.clone()),
                _ => waiting.map(|node| phrase!("order-gives-up", node = graph.name(node))),
            };
        };
        let mut here = self.level.start();
        let step = |&next: &u32| {
            here.play(next);
            here.step_cost()
        };
        let (steps, cost) = (found.moves.len(), found.moves.iter().map(step).sum::<f64>());
        match self.algorithm {
            _ if found.is_uncounted => Some(phrase!("order-unsearched")),
            Algorithm::Bfs if steps > way.steps as usize => {
                Some(phrase!("order-long-route", steps, least = way.steps))
            }
            Algorithm::Ucs | Algorithm::AStar if exceeds(cost, way.g) => {
                Some(phrase!("order-dear-route", cost = figure(cost), least = figure(way.g)))
            }
            _ => None,
        }
    }

    fn in_words(&self, run: Run, right: usize, departure: Departure) -> Phrase {
        let (graph, nth) = (&self.level.graph, phrase!("order-nth", number = right + 1));
        let has_ended = right == run.expanded.len();
        let [(node, way), (better, its_way)] = match departure {
            Departure::Again(node) => return phrase!("order-again", nth, node = graph.name(node)),
            Departure::Unreached(_) if has_ended => return phrase!("order-unsearched"),
            Departure::Unreached(node) => {
                return phrase!("order-unreached", nth, node = graph.name(node));
            }
            Departure::PassesOver(both) => *both,
        };
        let figures = |way: Way| {
            (Phrase::keyed(format!("order-figures.{}", self.algorithm.name())).with("steps", way.steps))
                .with("g", figure(way.g))
                .with("h", figure(way.h))
                .with("f", figure(way.g + way.h))
        };
        let fact = match self.algorithm {
            _ if has_ended => phrase!("order-ends-early"),
            Algorithm::Dfs => phrase!("order-not-newest"),
            _ => phrase!("order-passes-over"),
        };
        let fact = (fact.with("nth", nth).with("node", graph.name(node)).with("figures", figures(way)))
            .with("better", graph.name(better))
            .with("its", figures(its_way));
        let named = |mistake| match mistake {
            Mistake::Another(algorithm) => Algorithm::title(algorithm),
            Mistake::Named(name) => Phrase::keyed(format!("order-mistake-of.{name}")),
        };
        // Where many mistakes would give the same order, to name one would mislead.
        match order::explain(graph, self.algorithm, run)[..] {
            [only] => and(fact, phrase!("order-mistake", mistake = named(only))),
            [first, second] => {
                and(fact, phrase!("order-mistakes", first = named(first), second = named(second)))
            }
            [] if graph.is_goal(better) => and(fact, phrase!("order-past-goal", goal = graph.name(better))),
            _ => fact,
        }
    }

    /// A line for each node: `S (h = 4) → A 1, B 5`.
    fn diagram(&self) -> String {
        let graph = &self.level.graph;
        let line = |node| {
            let step = |(next, cost)| format!("{} {cost}", graph.name(next));
            let h = self.algorithm.is_informed().then(|| format!(" (h = {})", graph.estimate(node)));
            let steps: Vec<_> = graph.successors(node).map(step).collect();
            format!("{}{} → {}\n", graph.name(node), h.unwrap_or_default(), steps.join(", "))
        };
        [graph.start].into_iter().chain(nodes(graph).filter(|&node| node != graph.start)).map(line).collect()
    }
}
