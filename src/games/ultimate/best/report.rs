//! Reads a choice, and the grounds for it, out of the tree.

use rand::RngExt;

use super::search::worth;
use super::tree::{BestFirstNode, BestFirstTree};
use crate::engine::{Candidate, Insight, Position, Proof, Rng, SUREST_GUESS};
use crate::games::ultimate::rules::{Square, Ultimate};
use crate::words::{Decimal, phrase};

/// What a move gains in the final choice each time that its visits double. A value that has
/// survived a long search is more to be trusted.
const CONFIDENCE: f32 = 0.02;
/// The largest random bonus on each of a game's first moves.
const VARIETY: [f32; 8] = [0.3, 0.08, 0.05, 0.05, 0.03, 0.03, 0.02, 0.02];
const LONGEST_LINE: usize = 12;

/// A small random bonus for each move, so that no memorised opening beats the engine twice.
pub(super) struct OpeningNoise([[f32; 9]; 9]);

impl OpeningNoise {
    pub const NONE: Self = Self([[0.0; 9]; 9]);

    pub fn new(position: &Ultimate, rng: &mut Rng) -> Self {
        let Some(&most) = VARIETY.get(usize::from(position.marks_made())) else { return Self::NONE };
        Self(Self::NONE.0.map(|board| board.map(|_| rng.random_range(0.0..most))))
    }
}

/// A node's children, the one to play first.
fn ranked<'a>(tree: &'a BestFirstTree, node: &BestFirstNode, noise: &OpeningNoise) -> Vec<&'a BestFirstNode> {
    let [_, best_for_rival] = node.figures().limits;
    let in_hand = best_for_rival.flipped();
    let rank = |child: &BestFirstNode| {
        let (figures, square) = (child.figures(), child.square());
        let [worst, best] = figures.limits;
        // Never give up a proven result for a move that cannot better it.
        let is_sound = worst >= in_hand || best > in_hand;
        let confidence = |visits: u32| CONFIDENCE * rough_log2(visits.saturating_add(1));
        let score = match figures.proof() {
            // Of two proven draws, the one that long looked better gives the rival more ways to err.
            Some(Proof::Draw) => confidence(node.figures().visits) + 0.01 * figures.mean,
            Some(proof) => figures.value + proof.value(),
            None => worth(&figures) + confidence(figures.visits) + noise.0[square.board()][square.cell()],
        };
        (is_sound, score)
    };
    let mut children: Vec<_> = tree.children(node).iter().map(|child| (rank(child), child)).collect();
    children.sort_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    children.into_iter().map(|(_, child)| child).collect()
}

fn candidate(tree: &BestFirstTree, node: &BestFirstNode, all_visits: f32) -> Candidate<Square> {
    let figures = node.figures();
    let reply = |node: &&BestFirstNode| ranked(tree, node, &OpeningNoise::NONE).first().copied();
    let line =
        std::iter::successors(Some(node), reply).take(LONGEST_LINE).map(BestFirstNode::square).collect();
    let [worst, best] = figures.limits.map(Proof::value);
    let value = worth(&figures).clamp(-SUREST_GUESS, SUREST_GUESS).max(worst).min(best);
    let effort = (figures.visits as f32 + 1.0) / all_visits;
    Candidate { proven: figures.proof(), line, ..Candidate::new(node.square(), value, effort) }
}

pub(super) fn insight(
    tree: &BestFirstTree,
    position: &Ultimate,
    noise: &OpeningNoise,
    iterations: u64,
) -> Option<Insight<Square>> {
    let children = ranked(tree, tree.root(), noise);
    let all_visits = children.iter().map(|child| child.figures().visits as f32 + 1.0).sum();
    let candidates: Vec<_> = children.iter().map(|child| candidate(tree, child, all_visits)).collect();
    let first = candidates.first()?;
    let proven = tree.root().figures().proof().map(Proof::flipped);
    let favourite = ranked(tree, tree.root(), &OpeningNoise::NONE).first()?.square();
    let score = Decimal(f64::from(first.value + 1.0) * 50.0, 0);
    let reason = match (proven, first.proven, first.line.get(1)) {
        (Some(Proof::Win), ..) if position.after(first.action).is_over() => phrase!("ultimate-best-wins-now"),
        (Some(Proof::Win), ..) => phrase!("ultimate-best-wins"),
        (Some(Proof::Draw), ..) => phrase!("ultimate-best-draws"),
        (Some(Proof::Loss), ..) => phrase!("ultimate-best-loses"),
        (None, Some(Proof::Draw), _) => phrase!("ultimate-best-takes-draw"),
        _ if first.action != favourite => {
            phrase!("ultimate-best-varies", best = position.move_name(favourite))
        }
        (None, _, Some(&reply)) => phrase!(
            "ultimate-best-expects",
            score,
            share = Decimal(f64::from(first.effort) * 100.0, 0),
            reply = position.after(first.action).move_name(reply),
        ),
        (None, _, None) => phrase!("ultimate-best-glances", score),
    };
    let chosen = Insight::new(first.action, reason.with("move", position.move_name(first.action)));
    Some(Insight { value: first.value, proven, iterations, candidates, ..chosen })
}

/// Within 0.09 of the logarithm, read from a float's bits: alike on every platform.
fn rough_log2(number: u32) -> f32 {
    (number as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0
}
