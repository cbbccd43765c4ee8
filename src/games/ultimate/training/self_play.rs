//! Games of the engine against itself, turned into examples.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Position, Proof, Rng};
use crate::games::ultimate::Ultimate;
use crate::games::ultimate::best::search::{Searcher, worth};
use crate::games::ultimate::best::tree::{BestFirstNode, BestFirstTree};
use crate::games::ultimate::network::Network;
use crate::jobs;

/// Up to this many opening moves are made at random.
const RANDOM_OPENING: usize = 8;
/// The share of later moves that try something other than the best.
const EXPERIMENTS: f64 = 0.16;
/// How much a played position's target comes from what followed, against its own search: TD(λ).
const LAMBDA: f32 = 0.75;
/// A side line becomes an example if it had one in this many of a move's iterations.
const SIDE_LINE_DIVISOR: u32 = 8;

/// A position, and its worth for the player who has just moved.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub position: Ultimate,
    pub value: f32,
}

/// Plays one game until its result is proven. Every well searched position in its tree is an example.
pub(super) async fn play(
    mut position: Ultimate,
    tree: &mut BestFirstTree,
    network: &Network,
    iterations: u32,
    rng: &mut Rng,
) -> Vec<Example> {
    for _ in 0..rng.random_range(0..=RANDOM_OPENING) {
        position.play(*position.legal_moves().choose(rng).expect("no game ends in its opening"));
    }
    tree.clear();
    let tree = &*tree;
    let mut searcher = Searcher::new(tree, network);
    let (mut node, mut examples, mut played) = (tree.root(), Vec::new(), Vec::new());
    while node.figures().proof().is_none() && searcher.grow(node, &position, iterations) > 0 {
        let children = tree.children(node);
        let best = children.iter().max_by(|a, b| worth(&a.figures()).total_cmp(&worth(&b.figures())));
        let best = best.expect("a searched node has children");
        let appeal = |child: &BestFirstNode| {
            let nearness = 1.0 / (1.0 + 4.0 * (worth(&best.figures()) - worth(&child.figures())));
            f32::from(child.figures().proof().is_none()) * nearness * nearness
        };
        let experiment = rng.random_bool(EXPERIMENTS).then(|| children.choose_weighted(rng, appeal).ok());
        let chosen = experiment.flatten().unwrap_or(best);
        for other in children.iter().filter(|&child| !std::ptr::eq(child, chosen)) {
            harvest(tree, other, &position, iterations / SIDE_LINE_DIVISOR, &mut examples);
        }
        played.push((
            Example { position, value: node.figures().value.clamp(-1.0, 1.0) },
            std::ptr::eq(chosen, best),
        ));
        (node, position) = (chosen, position.after(chosen.square()));
        jobs::yield_now().await;
    }

    let mut later = node.figures().proof().map_or(node.figures().value, Proof::value);
    for (mut example, was_best) in played.into_iter().rev() {
        // What follows an experiment says nothing about best play before it.
        if was_best {
            example.value += LAMBDA * (-later - example.value);
        }
        later = example.value;
        examples.push(example);
    }
    examples
}

fn harvest(
    tree: &BestFirstTree,
    node: &BestFirstNode,
    parent: &Ultimate,
    least_visits: u32,
    examples: &mut Vec<Example>,
) {
    let figures = node.figures();
    // A proof is as good as any number of visits, but a shallow one teaches little.
    let needed = if figures.proof().is_some() { least_visits / 4 } else { least_visits };
    if figures.visits > needed {
        let position = parent.after(node.square());
        examples.push(Example { position, value: figures.value.clamp(-1.0, 1.0) });
        tree.children(node).iter().for_each(|child| harvest(tree, child, &position, least_visits, examples));
    }
}
