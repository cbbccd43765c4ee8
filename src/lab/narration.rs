//! What a search has just done: one sentence, and a line of its pseudocode.

use std::cmp::Ordering;

use super::{Findings, Study};
use crate::search::alphabeta::tree::Probability;
use crate::search::alphabeta::{CERTAIN, WIN};
use crate::search::state_space::{GoalTest, Plan, Repeats, Strategy};
use crate::search::trace::{Algorithm, Costs, NodeId, Status, StepKind, TraceStep, Turn, Window};
use crate::words::{Decimal, Phrase, phrase, say};

/// A value for MAX, as a textbook writes it.
pub(crate) fn score(value: f64) -> String {
    let text = match value > 0.0 {
        true if value >= WIN.into() => "+∞".to_owned(),
        false if -value >= WIN.into() => "-∞".to_owned(),
        true if value > CERTAIN.into() => say!("lab-score.win"),
        false if -value > CERTAIN.into() => say!("lab-score.loss"),
        _ if value.fract() == 0.0 => value.to_string(),
        _ => Decimal::trimmed(value, 4).to_string(),
    };
    text.replace('-', "−")
}

pub(crate) fn probability(share: &Probability) -> String {
    share.fraction.clone().unwrap_or_else(|| score(share.value))
}

/// A value with what is known of it: `5`, `≥5` or `≤5`.
pub(crate) fn bounded((value, relation): (f64, Ordering)) -> String {
    ["≤", "", "≥"][(relation as i8 + 1) as usize].to_owned() + &score(value)
}

pub(crate) fn signed(mean: f32) -> String {
    Decimal(mean.into(), 2).to_string().replace('-', "−")
}

pub(crate) fn player(turn: Turn) -> String {
    match turn {
        Turn::Max => "MAX".to_owned(),
        Turn::Min => "MIN".to_owned(),
        Turn::Chance => say!("lab-chance"),
    }
}

/// What [`Trace::work`](crate::search::trace::Trace::work) counts.
pub(crate) fn unit(algorithm: Algorithm, count: u64) -> Phrase {
    let unit = match algorithm {
        Algorithm::Mcts { .. } => phrase!("lab-unit.iterations"),
        _ if algorithm.seeks_goal() => phrase!("lab-unit.expanded"),
        _ => phrase!("lab-unit.visited"),
    };
    unit.with("count", count)
}

pub(crate) fn sentence(study: &Study, moment: usize) -> Phrase {
    let trace = &study.trace;
    let Some(&TraceStep { node, kind, .. }) = trace.step(moment) else {
        return match trace.algorithm {
            algorithm if algorithm.is_guided() => phrase!("lab-guided.begin"),
            Algorithm::Mcts { .. } => phrase!("lab-begin.mcts"),
            algorithm if algorithm.seeks_goal() => phrase!("lab-begin.goal"),
            Algorithm::OutsideGame => phrase!("lab-outside.begin"),
            _ if trace.nodes[0].turn == Turn::Min => phrase!("lab-begin.min"),
            _ if trace.nodes[0].turn == Turn::Chance => phrase!("lab-begin.chance"),
            _ => phrase!("lab-begin.game"),
        };
    };
    let (name, depth, figures) =
        (study.nodes.name(node), trace.nodes[node].depth, trace.figures(node, moment));
    let value = figures.value.map(|(value, _)| score(value)).unwrap_or_default();
    let Window { alpha, beta } = figures.window.unwrap_or(Window::OPEN);
    let (turn, above) =
        (trace.nodes[node].turn, trace.nodes[node].parent.map(|parent| trace.nodes[parent].turn));
    let told = match kind {
        StepKind::Took => took(study, node),
        StepKind::Generated { over_bound: 0, .. } if let Some(told) = cheaper_way(study, node, moment) => {
            told
        }
        StepKind::Generated { kept: 0, over_bound: 0, .. } => phrase!("lab-generated.none"),
        StepKind::Generated { kept, over_bound: 0, improved: 0 } => phrase!("lab-generated", count = kept),
        StepKind::Generated { kept, .. } if trace.algorithm.strategy() == Some(Strategy::DepthFirst) => {
            phrase!("lab-generated.restacked", count = kept)
        }
        StepKind::Generated { kept, over_bound: 0, .. } => phrase!("lab-generated.cheaper", count = kept),
        StepKind::Generated { kept, over_bound, .. } => {
            phrase!("lab-generated.bounded", count = kept, over = over_bound)
        }
        StepKind::Goals => phrase!("lab-both-ends"),
        StepKind::Met => phrase!("lab-both-ends.met"),
        StepKind::Dropped { count } => phrase!("lab-dropped", count),
        StepKind::Restarted { bound } if node == 0 => {
            phrase!("lab-restarted.first", bound = Costs::shown(bound))
        }
        StepKind::Restarted { bound } => phrase!("lab-restarted", bound = Costs::shown(bound)),
        StepKind::Visited if turn == Turn::Chance => phrase!("lab-visited.chance"),
        StepKind::Visited if figures.window.is_none() => phrase!("lab-visited"),
        StepKind::Visited if depth == 0 => phrase!("lab-visited.root"),
        StepKind::Visited if above == Some(Turn::Chance) => phrase!("lab-visited.under-chance"),
        StepKind::Visited => phrase!("lab-visited.window"),
        StepKind::Scored if study.nodes.branch(node).is_some() => phrase!("lab-scored"),
        StepKind::Scored => phrase!("lab-scored.move"),
        StepKind::BackedUp { child } => backed_up(study, node, child, moment),
        StepKind::Cut { skipped } if turn == Turn::Max => phrase!("lab-pruned.max", count = skipped),
        StepKind::Cut { skipped } => phrase!("lab-pruned.min", count = skipped),
        StepKind::Selected => selected(study, node, moment),
        StepKind::Added { is_new: true } => match trace.nodes[node].prior {
            Some(prior) => phrase!("lab-guided.added", prior = Decimal(f64::from(prior) * 100.0, 0)),
            None => phrase!("lab-added"),
        },
        StepKind::Added { .. } => phrase!("lab-added.none"),
        StepKind::Simulated { moves, result } => {
            phrase!("lab-simulated", count = moves, result = ending(study, result))
        }
        StepKind::Judged { value } => phrase!("lab-guided.judged", verdict = judgement(study, node, value)),
        StepKind::Credited => phrase!("lab-credited", count = depth + 1),
        StepKind::Ended => {
            return against_cheapest(study, path(study, node).unwrap_or_else(|| conclusion(study)));
        }
    };
    let told = told.with("node", name).with("player", player(turn)).with("value", value);
    told.with("alpha", score(alpha)).with("beta", score(beta))
}

/// A child that was known before, at a higher cost, in a search that keeps only the cheapest way.
fn cheaper_way(study: &Study, parent: NodeId, moment: usize) -> Option<Phrase> {
    let (trace, name) = (&study.trace, |node| study.nodes.name(node));
    let Algorithm::StateSpace(Plan { strategy: Strategy::UniformCost | Strategy::AStar, repeats, .. }) =
        trace.algorithm
    else {
        return None;
    };
    let replaces = matches!(repeats, Repeats::Cheaper | Repeats::Unexpanded) && study.nodes.is_graph();
    // Names are compared one by one, for each frame.
    let replaces = replaces && trace.nodes.len() <= 2000;
    let before = trace.nodes_at(moment - 1);
    let children = trace.children(parent, moment).filter(|_| replaces).take(20);
    let (child, dearer) = children.into_iter().find_map(|child| {
        let known = name(child);
        Some((child, before.clone().rfind(|&node| name(node) == known)?))
    })?;
    let told = match trace.figures(dearer, moment).status {
        Status::Skipped => phrase!("graph-cheaper"),
        _ => phrase!("graph-cheaper.reopened"),
    };
    let [cost, was] = [child, dearer].map(|node| Costs::shown(trace.nodes[node].costs.g.unwrap_or_default()));
    Some(told.with("child", name(child)).with("cost", cost).with("was", was))
}

/// The way through a graph by its names, if that is short enough to read.
fn path(study: &Study, goal: NodeId) -> Option<Phrase> {
    let Findings::Route { steps: steps @ ..=10, cost } = study.findings else { return None };
    let mut names: Vec<_> =
        study.trace.ancestry(goal).take(steps + 2).map(|node| study.nodes.name(node)).collect();
    names.reverse();
    let is_whole =
        names.len() == steps + 1 && study.trace.ancestry(goal).last() == Some(0) && !study.trace.is_cut_short;
    let told =
        phrase!("graph-found", path = names.join(" → "), cost = Costs::shown(cost), work = study.work());
    (study.nodes.is_graph() && is_whole).then_some(told)
}

/// Adds what the cheapest route costs, if the search found a dearer one.
fn against_cheapest(study: &Study, found: Phrase) -> Phrase {
    match (&study.findings, study.cheapest) {
        (Findings::Route { cost, .. }, Some(cheapest)) if *cost > cheapest => {
            phrase!("lab-found.dearer", found, cheapest = Costs::shown(cheapest))
        }
        _ => found,
    }
}

fn took(study: &Study, node: NodeId) -> Phrase {
    let (costs, depth) = (study.trace.nodes[node].costs, study.trace.nodes[node].depth);
    let is_backward = || study.trace.ancestry(node).last() != Some(0);
    let why = match study.trace.algorithm.strategy() {
        Some(Strategy::BreadthFirst) => phrase!("lab-took.oldest"),
        Some(Strategy::Bidirectional) if is_backward() => phrase!("lab-took.backward"),
        Some(Strategy::Bidirectional) => phrase!("lab-took.forward"),
        Some(Strategy::UniformCost) => phrase!("lab-took.cheapest"),
        Some(Strategy::Greedy) => phrase!("lab-took.nearest"),
        Some(Strategy::AStar) => phrase!("lab-took.promising"),
        Some(Strategy::Beam(_)) => phrase!("lab-took.in-beam"),
        Some(_) => phrase!("lab-took.newest"),
        None if study.trace.algorithm == Algorithm::OutsideGame => phrase!("lab-outside.tried"),
        None if costs.h.is_some() => phrase!("lab-outside.estimated"),
        None if costs.g.is_some_and(|g| g != f64::from(depth)) => phrase!("lab-outside.costly"),
        None => phrase!("lab-took"),
    };
    let [g, h, f] = [costs.g.unwrap_or(depth.into()), costs.h.unwrap_or(0.0), costs.f()].map(Costs::shown);
    why.with("depth", depth).with("g", g).with("h", h).with("f", f)
}

fn backed_up(study: &Study, node: NodeId, child: NodeId, moment: usize) -> Phrase {
    let [before, now] = [moment - 1, moment].map(|moment| study.trace.figures(node, moment));
    let offered = study.trace.figures(child, moment).value.map(bounded).unwrap_or_default();
    if let Some(share) = study.nodes.branch(child).and_then(|(_, branch)| branch.probability.as_ref()) {
        let told = if now.value.is_some() { phrase!("lab-averaged.last") } else { phrase!("lab-averaged") };
        let term =
            study.trace.figures(child, moment).value.map_or(0.0, |(value, _)| value * share.value + 0.0);
        return told
            .with("offered", offered)
            .with("probability", probability(share))
            .with("term", score(term));
    }
    let told = match (before.value.map(|(value, _)| value) == now.value.map(|(value, _)| value), now.window) {
        (true, _) => phrase!("lab-backed-up.kept"),
        _ if before.window == now.window && before.value.is_none() => phrase!("lab-backed-up.first"),
        _ if before.window == now.window => phrase!("lab-backed-up"),
        _ if study.trace.nodes[node].turn == Turn::Max => phrase!("lab-backed-up.alpha"),
        _ => phrase!("lab-backed-up.beta"),
    };
    told.with("offered", offered)
}

fn selected(study: &Study, node: NodeId, moment: usize) -> Phrase {
    let trace = &study.trace;
    let Some(first) = trace.ancestry(node).find(|&node| trace.nodes[node].depth == 1) else {
        return if trace.algorithm.is_guided() {
            phrase!("lab-guided.root")
        } else {
            phrase!("lab-selected.root")
        };
    };
    let (mean, bonus) =
        (trace.figures(first, moment).mean, trace.exploration_bonus(first, moment).unwrap_or(0.0));
    let [mean, bonus, total] = [mean, bonus, mean + bonus].map(signed);
    phrase!("lab-selected", move = study.nodes.name(first), mean, bonus, total)
}

/// What the network made of a leaf: who is ahead, and their chance.
pub(crate) fn judgement(study: &Study, leaf: NodeId, value: f32) -> Phrase {
    let side = study.nodes.mover(study.trace.nodes[leaf].depth + u32::from(value < 0.0));
    let chance = Decimal(50.0 + 50.0 * f64::from(value.abs()), 0);
    phrase!("lab-guided.chance", side = side.unwrap_or_else(|| Phrase::verbatim("")), chance)
}

/// How a random game ended.
pub(crate) fn ending(study: &Study, result: i8) -> Phrase {
    match study.nodes.mover(u32::from(result < 0)).filter(|_| result != 0) {
        Some(side) => phrase!("lab-simulated.won", side),
        None => phrase!("lab-simulated.drawn"),
    }
}

pub(crate) fn conclusion(study: &Study) -> Phrase {
    let found = match &study.findings {
        Findings::Route { steps, cost } if *steps as f64 == *cost => {
            phrase!("lab-found.route", steps = *steps)
        }
        Findings::Route { steps, cost } => {
            phrase!("lab-found.costly", steps = *steps, cost = Costs::shown(*cost))
        }
        Findings::Value { choice: None, value } => {
            phrase!("lab-found.expected", value = score(*value), leaves = study.leaves)
        }
        Findings::Value { choice: Some(choice), value } if study.nodes.branch(0).is_some() => {
            phrase!("lab-found.branch", move = choice, value = score(*value), leaves = study.leaves)
        }
        Findings::Value { choice: Some(choice), value } => {
            phrase!("lab-found.value", move = choice, value = score(*value))
        }
        Findings::MostVisited { choice, visits } => {
            phrase!("lab-found.visits", move = choice, visits = *visits)
        }
        Findings::Told(told, _) | Findings::Nothing(told) => told.clone(),
    };
    let found = found.with("work", study.work());
    if study.trace.is_cut_short { phrase!("lab-found.cut-short", found) } else { found }
}

/// How much of a search its tree holds, if that is not all.
pub(crate) fn part_drawn(study: &Study) -> Option<Phrase> {
    let [drawn, all] = [study.trace.work(study.end() - 1), study.work()].map(|work| Decimal(work as f64, 0));
    let told = phrase!("lab-cut-short", drawn, all, unit = unit(study.trace.algorithm, study.work()));
    study.trace.is_cut_short.then_some(told)
}

/// A few words on what a search came to.
pub(crate) fn result(study: &Study) -> Phrase {
    match &study.findings {
        Findings::Route { steps, cost } if *steps as f64 == *cost => {
            phrase!("lab-result.steps", steps = *steps)
        }
        Findings::Route { steps, cost } => {
            phrase!("lab-result.cost", steps = *steps, cost = Costs::shown(*cost))
        }
        Findings::Value { value, .. } => phrase!("lab-result.value", value = score(*value)),
        Findings::MostVisited { choice, visits } => {
            phrase!("lab-result.plays", move = choice, visits = *visits)
        }
        Findings::Told(_, briefly) => briefly.clone(),
        Findings::Nothing(_) => phrase!("lab-result.nothing"),
    }
}

/// Two searches on one timeline.
pub(crate) fn comparison(pair: [&Study; 2], moment: usize) -> Phrase {
    let [sooner, later] = if pair[0].end() <= pair[1].end() { pair } else { [pair[1], pair[0]] };
    let tally = |study: &Study| {
        let tally = match moment < study.end() {
            true => phrase!("lab-versus.tally"),
            false if study.trace.is_cut_short => phrase!("lab-versus.undrawn", result = result(study)),
            false => phrase!("lab-versus.outcome", result = result(study)),
        };
        tally
            .with("work", Decimal(study.trace.work(moment) as f64, 0))
            .with("unit", unit(study.trace.algorithm, study.trace.work(moment)))
    };
    let told = match moment {
        0 => phrase!("lab-versus.begin"),
        _ if moment < sooner.end() && tally(sooner) == tally(later) => phrase!("lab-versus.level"),
        _ if moment < sooner.end() => phrase!("lab-versus"),
        // Its drawing has ended first, which says nothing of the search.
        _ if sooner.trace.is_cut_short => phrase!("lab-versus.cut-short"),
        _ if moment < later.end() => phrase!("lab-versus.one-done"),
        _ => phrase!("lab-versus.both-done"),
    };
    told.with("one", sooner.label())
        .with("other", later.label())
        .with("first", tally(sooner))
        .with("second", tally(later))
}

/// The search's pseudocode, and the line that has just run.
pub(crate) fn pseudocode(study: &Study, moment: usize) -> Option<(Phrase, Option<usize>)> {
    let (trace, step) = (&study.trace, study.trace.step(moment));
    let turn = trace.nodes[trace.current(moment)].turn;
    let is_max = turn == Turn::Max;
    let code = match trace.algorithm {
        Algorithm::StateSpace(plan) => goal_search_code(plan),
        _ if turn == Turn::Chance => phrase!("lab-code-chance"),
        Algorithm::Minimax if is_max => phrase!("lab-code-max"),
        Algorithm::Minimax => phrase!("lab-code-min"),
        Algorithm::AlphaBeta if is_max => phrase!("lab-code-max-pruning"),
        Algorithm::AlphaBeta => phrase!("lab-code-min-pruning"),
        Algorithm::Mcts { is_guided: true, .. } => phrase!("lab-code-alphazero"),
        Algorithm::Mcts { .. } => phrase!("lab-code-mcts"),
        Algorithm::OutsidePuzzle | Algorithm::OutsideGame => return None,
    };
    let line = |&TraceStep { node, kind, .. }: &TraceStep| match kind {
        StepKind::Restarted { .. } if node == 0 => 0,
        StepKind::Goals => 0,
        StepKind::Met => 2,
        StepKind::Took | StepKind::Scored | StepKind::Selected => 1,
        StepKind::Visited | StepKind::Added { .. } => 2,
        StepKind::Generated { kept: 0, .. } | StepKind::Simulated { .. } | StepKind::Judged { .. } => 3,
        StepKind::BackedUp { .. }
            if trace.figures(node, moment).window != trace.figures(node, moment - 1).window =>
        {
            6
        }
        StepKind::Generated { .. } | StepKind::BackedUp { .. } | StepKind::Credited => 4,
        StepKind::Restarted { .. } | StepKind::Dropped { .. } | StepKind::Cut { .. } => 5,
        StepKind::Ended => match (&study.findings, trace.algorithm) {
            (Findings::Nothing(_), _) => 0,
            (Findings::Route { .. }, _) => 2,
            (_, Algorithm::AlphaBeta) if turn != Turn::Chance => 7,
            _ => 5,
        },
    };
    Some((code, step.map(line)))
}

fn goal_search_code(plan: Plan) -> Phrase {
    let code = match plan.strategy {
        Strategy::BreadthFirst => phrase!("lab-code-bfs"),
        Strategy::DepthFirst => phrase!("lab-code-dfs"),
        Strategy::Bidirectional => phrase!("lab-code-bidirectional"),
        Strategy::UniformCost => phrase!("lab-code-ucs"),
        Strategy::Greedy => phrase!("lab-code-greedy"),
        Strategy::AStar => phrase!("lab-code-astar"),
        Strategy::Beam(_) => phrase!("lab-code-beam"),
        Strategy::IterativeDeepening => phrase!("lab-code-ids"),
        Strategy::IdaStar => phrase!("lab-code-idastar"),
    };
    let test = match plan.goal_test {
        GoalTest::Expanded => phrase!("lab-code-test"),
        GoalTest::Generated => phrase!("lab-code-test.children"),
    };
    let drop = match plan.repeats {
        Repeats::Cheaper if matches!(plan.strategy, Strategy::UniformCost | Strategy::AStar) => {
            phrase!("lab-code-drop.dearer")
        }
        Repeats::Cheaper | Repeats::Never => phrase!("lab-code-drop"),
        Repeats::Unexpanded => phrase!("lab-code-drop.expanded"),
        Repeats::Acyclic => phrase!("lab-code-drop.on-path"),
        Repeats::Forward => phrase!("lab-code-drop.parent"),
        Repeats::Always => phrase!("lab-code-drop.none"),
    };
    code.with("test", test).with("drop", drop)
}
