//! What `check` proves about a puzzle: its solution, how many there are, and whether it needs its idea.

use super::trial::plantings;
use crate::engine::Position;
use crate::games::maze::wolf::Chase;
use crate::games::maze::{Cell, Forest, Frontier, Length, Move, Plot, PuzzleState, Walk};
use crate::games::{Appraisal, Rating, Soundness, Verdict};
use crate::words::{Phrase, phrase};

/// The findings, the main one first, and the solution with its count and its difficulty.
type Solved = (Vec<Phrase>, Appraisal);

pub(crate) async fn verdict(start: &Walk, is_meant_solvable: bool) -> Verdict {
    let (standing, findings) = match (solve(start).await, is_meant_solvable) {
        (Ok((findings, _)), true) => (Soundness::Sound, findings),
        (Ok(_), false) => (Soundness::Flawed, vec![phrase!("outwit-verdict.not-meant")]),
        (Err(cause), true) => (Soundness::Flawed, vec![cause]),
        (Err(cause), false) => (Soundness::Sound, vec![cause]),
    };
    Verdict { standing, findings }
}

pub(crate) async fn solve(start: &Walk) -> Result<Solved, Phrase> {
    let forest = &start.forest;
    match &start.puzzle {
        _ if forest.shortest_route(start.cell).is_none() => Err(phrase!("outwit-verdict.no-route")),
        Some(PuzzleState::Wolf(wolf)) => past_wolf(start, Chase { her: start.cell, wolf: *wolf }).await,
        Some(PuzzleState::Fool(plot)) => fool(start, plot).await,
        Some(PuzzleState::Be(frontier)) => Ok(be(start, frontier)),
        None => unreachable!("only a puzzle is solved here"),
    }
}

fn appraisal(start: &Walk, moves: &[Move], solutions: Option<u64>, bits: f64) -> Appraisal {
    Appraisal {
        solution: start.line_names(moves),
        solutions,
        unused: Vec::new(),
        difficulty: Rating::of_bits(bits),
    }
}

async fn past_wolf(start: &Walk, chase: Chase) -> Result<Solved, Phrase> {
    let forest = &start.forest;
    let escape = chase.escape(forest, Length::Cost).await.ok_or_else(|| phrase!("outwit-verdict.caught"))?;
    let findings = vec![
        phrase!("outwit-verdict.escape", turns = escape.turns.len()),
        if is_straight_way_safe(forest, chase) {
            phrase!("outwit-verdict.straight")
        } else {
            phrase!("outwit-verdict.not-straight")
        },
    ];
    // A novice tries first the turns that leave her nearest to the house.
    let (distances, mut at, mut bits) = (forest.distances(forest.houses()), chase, 0.0);
    for turn in &escape.turns {
        let next = at.after(forest, turn.way());
        let likelier = at.safe_turns(forest).filter(|(_, other)| distances[other.her] < distances[next.her]);
        bits += (1.0 + likelier.count() as f64).log2()
            + f64::from(distances[next.her] >= distances[at.her]) / 2.0;
        at = next;
    }
    Ok((findings, appraisal(start, &escape.turns, Some(escape.equals), bits)))
}

/// Whether she gets home by some walk whose every step brings her nearer.
pub(super) fn is_straight_way_safe(forest: &Forest, chase: Chase) -> bool {
    let (distances, mut layer) = (forest.distances(forest.houses()), vec![chase]);
    for left in (0..distances[chase.her]).rev() {
        let onward = layer.iter().flat_map(|at| at.safe_turns(forest)).map(|(_, next)| next);
        layer = onward.filter(|next| distances[next.her] == left).collect();
        layer.sort_unstable();
        layer.dedup();
    }
    !layer.is_empty()
}

async fn fool(start: &Walk, plot: &Plot) -> Result<Solved, Phrase> {
    let (found, tried) = plantings(start, plot).await;
    let trees = match found.first() {
        None => {
            return Err(phrase!("outwit-verdict.unfoolable", agent = plot.aim.agent, trees = plot.aim.trees));
        }
        Some(trees) if trees.is_empty() => {
            return Err(phrase!("outwit-verdict.fooled", agent = plot.aim.agent));
        }
        Some(trees) => trees,
    };
    let (moves, spare) = (Vec::from_iter(picks(trees).chain([Move::Go])), plot.aim.trees - trees.len());
    let appraisal = Appraisal {
        unused: Vec::from_iter((spare > 0).then(|| phrase!("outwit-verdict.spare", trees = spare))),
        ..appraisal(start, &moves, Some(found.len() as u64), (tried as f64 / found.len() as f64).log2())
    };
    Ok((vec![phrase!("outwit-verdict.fools", agent = plot.aim.agent, trees = trees.len())], appraisal))
}

fn be(start: &Walk, frontier: &Frontier) -> Solved {
    let forest = &start.forest;
    let best = frontier.played_by(forest, |at, cell| at.promise(forest, cell));
    let mut findings =
        vec![phrase!("outwit-verdict.looks", looks = best.taken.len(), allowed = frontier.allowed)];
    let passing = habits_that_pass(forest, frontier);
    findings.push(if passing.is_empty() {
        phrase!("outwit-verdict.only-sums")
    } else {
        phrase!("outwit-verdict.also-passes", agents = passing.join(", "))
    });
    // A novice takes the cell nearest to the house. Each time that this is wrong is half a bit.
    let (mut at, mut bits) = (frontier.clone(), 0.0);
    for &cell in &best.taken {
        let is_tempted = at.waiting().iter().any(|&other| forest.estimate(other) < forest.estimate(cell));
        bits += f64::from(is_tempted) / 2.0;
        at.take(forest, cell);
    }
    (findings, appraisal(start, &Vec::from_iter(picks(&best.taken)), None, bits))
}

/// The simpler ways of picking that also finish in time.
pub(super) fn habits_that_pass(forest: &Forest, frontier: &Frontier) -> Vec<&'static str> {
    let ends = [
        ("greedy", frontier.played_by(forest, |_, cell| forest.estimate(cell))),
        ("ucs", frontier.played_by(forest, |at, cell| (!forest.is_house(cell), at.cost(cell)))),
    ];
    ends.into_iter().filter(|(_, end)| end.found(forest).is_some()).map(|(name, _)| name).collect()
}

fn picks(cells: &[Cell]) -> impl Iterator<Item = Move> {
    cells.iter().map(|&cell| Move::Pick(cell as u16))
}
