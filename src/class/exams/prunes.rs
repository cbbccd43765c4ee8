//! `Prunes`, on a tree: the leaves scored must be those that alpha-beta scores.
//!
//! Children may be tried in any order, and textbooks differ on a tie and on what a cut returns. So
//! each way of writing it is run in the student's own order, and one of them must score the same leaves.

use serde_json::{Value, json};

use super::check::{AnyExam, Check, Exam, and, figure};
use crate::engine::Spec;
use crate::external::python::{Role, Script};
use crate::games::python_problem::exceeds;
use crate::lab::{Exhibit, Subject, TreeLevel};
use crate::search::alphabeta::MoveOrder;
use crate::search::alphabeta::tree::{Branch, search};
use crate::search::trace::Turn;
use crate::words::{Phrase, phrase};

/// The child numbers that lead to a node.
type Path = Vec<usize>;

pub(super) fn exam(tree: &TreeLevel) -> Result<Box<dyn AnyExam>, Phrase> {
    fn told(node: &Branch) -> Option<Value> {
        let children = node.children.iter().map(told).collect::<Option<Vec<_>>>()?;
        (node.turn != Turn::Chance).then(|| node.value.map_or(children.into(), Value::from))
    }
    let nodes = told(tree.root()).ok_or_else(|| phrase!("prune-chance"))?;
    let request = json!({ "prune": { "tree": nodes, "is_max": tree.root().turn == Turn::Max } }).to_string();
    let value = search(tree.root(), true, MoveOrder::Given, |_| {}).0;
    Ok(Box::new(Prunes { tree: tree.clone(), request, value }))
}

struct Prunes {
    tree: TreeLevel,
    request: String,
    value: f64,
}

impl Exam for Prunes {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let (root, leaves) = (self.tree.root(), self.tree.root().leaves());
        let mut kit = Script { role: Some(Role::Alphabeta), watch: leaves, ..script }.start().await?;
        let answer = kit.ask(&self.request).await;
        let scored = answer.visits.into_iter().filter_map(|visit| serde_json::from_value(visit).ok());
        let scored: Vec<Path> = scored.map(|(path, ())| path).collect();
        let departure = follow(root, &scored);
        let faults = match (answer.fault, answer.reports.first()) {
            (Some(fault), _) => vec![fault],
            (_, Some(Value::String(other))) => vec![phrase!("prune-not-a-value", value = other)],
            (_, value) => {
                let value = value.and_then(Value::as_f64).unwrap_or(f64::MAX);
                let is_wrong = exceeds((value - self.value).abs(), 0.0);
                let wrong =
                    || phrase!("prune-wrong-value", value = figure(value), right = figure(self.value));
                let is_plain = departure.is_some() && scored.len() == leaves;
                let plain = is_plain.then(|| phrase!("prune-every-leaf", leaves));
                let told = departure.as_ref().map(|departure| departure.in_words(root, &scored));
                [is_wrong.then(wrong), plain, told].into_iter().flatten().collect()
            }
        };
        let Some(remark) = faults.into_iter().reduce(and) else {
            let remark = phrase!("prune-right", value = figure(self.value), scored = scored.len(), leaves);
            return Ok(Check::passed(remark));
        };
        let exhibit =
            self.exhibit(&scored[..departure.map_or(scored.len(), |departure| departure.right)]).await;
        Ok(Check::in_lab(&exhibit, &self.tree.to_ron(), written(root), remark).await)
    }
}

impl Prunes {
    /// Our own search, once it has scored these leaves and done what follows from them.
    async fn exhibit(&self, scored: &[Path]) -> Exhibit {
        let is_reversed = scored.first().is_some_and(|path| path.iter().any(|&child| child > 0));
        let order = if is_reversed { MoveOrder::Reversed } else { MoveOrder::Given };
        let mut ours = Vec::new();
        search(self.tree.root(), true, order, |event| {
            if let crate::search::trace::SearchEvent::Scored { state, .. } = event {
                ours.push(state);
            }
        });
        let shared = ours.iter().take_while(|leaf| scored.contains(leaf)).count();
        let agent = Spec::named("alphabeta").with("order", MoveOrder::NAMES[order as usize]);
        let exhibit = Exhibit { agents: vec![agent], ..Exhibit::of(Subject::Tree(self.tree.clone())) };
        let Ok(study) = exhibit.subject.study(&exhibit.agents[0], exhibit.seed).await else { return exhibit };
        let reached = (0..study.end()).find(|&moment| study.scored(moment).count() == shared);
        let next = reached.and_then(|moment| study.next_turn(moment));
        Exhibit { moment: next.map_or(study.end(), |(moment, _)| moment - 1), ..exhibit }
    }
}

/// A node by its name, or else by all that hangs from it.
fn written(node: &Branch) -> String {
    let children: Vec<_> = node.children.iter().map(written).collect();
    node.value.map_or_else(|| format!("[{}]", children.join(", ")), |value| value.to_string())
}

/// One way of writing alpha-beta.
#[derive(Clone, Copy)]
struct Style {
    /// For MAX, and for MIN.
    cuts_on_a_tie: [bool; 2],
    /// Whether a node's value is kept inside its window.
    fails_hard: bool,
}

/// What one player is sure of, and the depth of the node where that was found.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Bound {
    value: f64,
    depth: usize,
}

/// Where a search cut too soon, or not at all.
#[derive(Debug, PartialEq)]
struct Departure {
    /// The leaves that were rightly scored before.
    right: usize,
    node: Path,
    /// The node's value so far, and the other player's bound.
    value: f64,
    bound: Bound,
    /// A leaf that lies in what should have been cut. With none, the node was left too soon.
    needless: Option<usize>,
}

/// `None` if some style scores just these leaves. Otherwise it is the style that went along furthest that tells.
fn follow(root: &Branch, scored: &[Path]) -> Option<Departure> {
    let open = [f64::NEG_INFINITY, f64::INFINITY].map(|value| Bound { value, depth: 0 });
    let departures = (0..8).rev().map(|bits: u8| {
        let style = Style { cuts_on_a_tie: [bits & 1 == 0, bits & 2 == 0], fails_hard: bits & 4 != 0 };
        style.value(root, &[], open, scored, &mut 0).err()
    });
    departures.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|departure| departure.right)
}

impl Style {
    /// `window` is α and β. `done` is how many of `scored` have been accounted for.
    fn value(
        self,
        node: &Branch,
        path: &[usize],
        mut window: [Bound; 2],
        scored: &[Path],
        done: &mut usize,
    ) -> Result<f64, Departure> {
        if let Some(value) = node.value {
            *done += 1;
            return Ok(value);
        }
        // With this sign, MIN is MAX with the window turned round.
        let (own, sign) = if node.turn == Turn::Max { (0, 1.0) } else { (1, -1.0) };
        let bound = window[1 - own];
        let mut best = if self.fails_hard { window[own].value } else { -sign * f64::INFINITY };
        for tried in 1..=node.children.len() {
            let departure =
                |right, value, needless| Departure { right, node: path.to_vec(), value, bound, needless };
            let next = scored.get(*done).filter(|leaf| leaf.starts_with(path));
            let child =
                next.and_then(|leaf| node.children.get(*leaf.get(path.len())?).zip(leaf.get(..=path.len())));
            let Some((child, below)) = child else { return Err(departure(*done, best, None)) };
            best = sign * f64::max(sign * best, sign * self.value(child, below, window, scored, done)?);
            let lead = sign * (best - bound.value);
            if tried < node.children.len() && (lead > 0.0 || lead == 0.0 && self.cuts_on_a_tie[own]) {
                return match (*done..scored.len()).find(|&later| scored[later].starts_with(path)) {
                    None => Ok(best),
                    needless => Err(departure(*done, best, needless)),
                };
            }
            if sign * best > sign * window[own].value {
                window[own] = Bound { value: best, depth: path.len() };
            }
        }
        Ok(best)
    }
}

impl Departure {
    fn in_words(&self, root: &Branch, scored: &[Path]) -> Phrase {
        let name =
            |path: &[usize]| root.at(path).map(|node| node.name.clone().unwrap_or_else(|| written(node)));
        let is_max = root.at(&self.node).is_some_and(|node| node.turn == Turn::Max);
        let about = |phrase: Phrase| {
            let bound = match self.bound.value {
                value if value.is_finite() => figure(value).to_string(),
                _ => (if is_max { "∞" } else { "−∞" }).to_owned(),
            };
            (phrase.with("node", name(&self.node).unwrap_or_default()))
                .with("player", if is_max { "MAX" } else { "MIN" })
                .with("value", figure(self.value))
                .with("bound", bound)
        };
        let Some(needless) = self.needless else {
            return if scored.is_empty() {
                phrase!("prune-no-leaf")
            } else {
                about(phrase!("prune-too-soon"))
            };
        };
        let missed = about(phrase!("prune-missed", leaf = name(&scored[needless]).unwrap_or_default()));
        if self.bound.depth + 1 < self.node.len() { and(missed, phrase!("prune-from-afar")) } else { missed }
    }
}
