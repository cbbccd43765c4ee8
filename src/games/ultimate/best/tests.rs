use std::collections::BTreeSet;

use super::*;
use crate::engine::{Game, Position, Proof, Spec, decide, seeded};
use crate::games::ultimate::rules::Square;
use crate::games::ultimate::rules::tests::{after, endgames};

fn best(options: &str, seed: u64) -> UltimateBest {
    let spec: Spec = format!("best:{options}").parse().unwrap();
    UltimateBest::from_options(&Options::check(&spec, entry().options).unwrap(), seeded(seed)).unwrap()
}

fn think(agent: &mut UltimateBest, game: &History<Ultimate>) -> Insight<Square> {
    decide(agent, game, &Stop::default()).unwrap()
}

/// The result by the rules alone.
fn solve(position: &Ultimate) -> Proof {
    if let Some(outcome) = position.outcome() {
        return [Proof::Loss, Proof::Draw, Proof::Win][(outcome.value_for(position.turn()) + 1.0) as usize];
    }
    let mut result = Proof::Loss;
    for square in position.squares() {
        if result < Proof::Win {
            result = result.max(solve(&position.after(square)).flipped());
        }
    }
    result
}

#[test]
fn proofs_agree_with_exhaustive_search() {
    let endgames = endgames(100, 10);
    let mut results = BTreeSet::new();
    for options in ["iterations=1000000", "iterations=1000000,threads=3"] {
        let mut agent = best(options, 1);
        for position in &endgames {
            let (insight, result) = (think(&mut agent, &History::new(*position)), solve(position));
            assert_eq!((insight.proven, insight.value), (Some(result), result.value()));
            assert_eq!(insight.candidates[0].proven, Some(result));
            for candidate in insight.candidates.iter().filter(|candidate| candidate.proven.is_some()) {
                assert_eq!(candidate.proven, Some(solve(&position.after(candidate.action)).flipped()));
            }
            results.insert(result);
        }
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn the_tree_is_kept_while_the_game_goes_on() {
    let (mut agent, mut game) = (best("iterations=3000", 1), after("Ee Ea"));
    let line = think(&mut agent, &game).candidates.remove(0).line;
    line[..2].iter().for_each(|&square| game.play(square));
    agent.begin(&game);
    assert!(agent.tree.root().figures().visits > 10);
    agent.begin(&after("Ee Eb"));
    assert_eq!(agent.tree.root().figures().visits, 0);
}

#[test]
fn a_full_tree_is_pruned_and_the_search_goes_on() {
    // These iterations make some ten times the nodes that fit.
    let game = after("Ee Ea");
    let insight = think(&mut best("iterations=40000,memory=1MB", 1), &game);
    assert_eq!((insight.iterations, insight.candidates.len()), (40_000, 9));
    for candidate in &insight.candidates {
        let mut position = *game.position();
        for &square in &candidate.line {
            assert!(position.legal_moves().contains(&square));
            position.play(square);
        }
    }
}

#[test]
fn a_seed_repeats_and_seeds_differ() {
    let opening = |seed| think(&mut best("iterations=500", seed), &after(""));
    assert_eq!(opening(1), opening(1));
    assert!((0..12).map(|seed| opening(seed).choice).collect::<BTreeSet<_>>().len() > 2);
}
