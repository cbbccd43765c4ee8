use std::collections::HashSet;

use super::*;
use crate::engine::{Position, Proof, decide};
use crate::games::hex::Board;
use crate::games::hex::tests::{BruteForce, ask, game, random_game};
use crate::games::two_player::roster;

fn agent(iterations: u64, threads: usize, memory: usize) -> HexBest {
    let budget = Budget { time: None, iterations: Some(iterations) };
    HexBest::new(Model::shipped(), Allowance { budget, threads: threads as u32, memory }, seeded(1))
}

#[test]
fn proofs_and_their_carriers_hold_against_brute_force() {
    let (mut rng, mut searched) = (seeded(5), 0);
    for round in 0..120 {
        let (board, size) = ([Board::EvenR, Board::Rhombus][round % 2], 4 + round / 2 % 2);
        let game = random_game(Hex::new(board, size, false), size * size - 13, &mut rng);
        let (position, mut agent) = (game.position(), agent(100_000, 1 + round % 3, 1 << 24));
        let Ok(insight) = decide(&mut agent, &game, &Stop::default()) else { continue };
        let (mut exact, owners) = (BruteForce::new(position.grid()), position.owners());
        let proof = agent.tree.root.lock().proof.expect("so small a position is solved");
        assert!(exact.confirms(&owners, position.mover(), &proof), "{:?}", game.move_names());
        if let (Some(Proof::Win), Move::Place(cell)) = (insight.proven, insight.choice) {
            assert!(exact.wins_with(&owners, position.mover(), position.grid().index(cell)));
        }
        searched += usize::from(insight.iterations > 0);
    }
    assert!(searched > 0);
}

#[test]
fn it_knows_the_winning_openings_of_the_small_rhombus() {
    let start = Hex::new(Board::Rhombus, 4, false);
    let loses_for_blue = |&opening: &Move| {
        ask("best:iterations=100000", &game(start, &start.move_name(opening))).proven == Some(Proof::Loss)
    };
    let winning: Vec<_> = start
        .legal_moves()
        .into_iter()
        .filter(loses_for_blue)
        .map(|action| start.move_name(action))
        .collect();
    assert_eq!(winning, ["d1", "c2", "b3", "a4"]);
}

#[test]
fn it_converts_a_proven_win_with_legal_lines() {
    for size in [2, 3, 5] {
        let mut game = History::new(Hex::new(Board::EvenR, size, false));
        while !game.position().is_over() {
            let insight = ask("best:iterations=100000", &game);
            assert_eq!(insight.proven, Some([Proof::Win, Proof::Loss][game.moves().len() % 2]));
            for candidate in &insight.candidates {
                game.clone().play_text(&game.position().line_names(&candidate.line).join(" ")).unwrap();
            }
            game.play(insight.choice);
        }
    }
}

#[test]
fn it_swaps_a_strong_opening_and_not_a_weak_one() {
    let start = Hex::new(Board::Rhombus, 7, true);
    assert_eq!(ask("best:iterations=300", &game(start, "d4")).choice, Move::Swap);
    assert_ne!(ask("best:iterations=300", &game(start, "a1")).choice, Move::Swap);
}

#[test]
fn it_does_not_open_with_a_move_that_it_would_swap() {
    for size in [4, 6, 9] {
        let mut game = History::new(Hex::new(Board::Rhombus, size, true));
        game.play(ask("best:iterations=1500", &game).choice);
        assert_ne!(ask("best:iterations=1500", &game).choice, Move::Swap, "{:?}", game.move_names());
    }
}

#[test]
fn the_solver_proves_for_it_what_its_tree_has_no_room_to() {
    let game = game(Hex::new(Board::Rhombus, 6, false), "a3");
    let insight = decide(&mut agent(5000, 1, 500_000), &game, &Stop::default()).unwrap();
    assert_eq!(insight.proven, Some(Proof::Loss));
}

#[test]
fn a_seed_repeats_and_a_full_tree_makes_room() {
    let (game, memory) = (History::new(Hex::new(Board::Rhombus, 13, false)), 100_000);
    let mut agents = [0, 1].map(|_| agent(100, 1, memory));
    let [first, second] = agents.each_mut().map(|agent| decide(agent, &game, &Stop::default()).unwrap());
    assert_eq!(first, second);
    let tree = &mut agents[0].tree;
    while !tree.is_full() {
        tree.iterate(&mut seeded(1));
    }
    assert!((memory / 2..=memory).contains(&tree.bytes()));
    tree.prune();
    assert!((1..memory / 3).contains(&tree.bytes()));
}

#[test]
fn the_tree_is_kept_between_moves() {
    let (mut game, mut agent) = (History::new(Hex::default()), agent(100, 1, 1 << 24));
    game.play(decide(&mut agent, &game, &Stop::default()).unwrap().choice);
    agent.begin(&game);
    assert!(agent.tree.root.lock().visits > 1.0);
}

#[test]
fn noise_varies_its_moves_but_misses_no_win() {
    let choices = |game: &History<Hex>| {
        let build =
            |seed| roster::<Hex>().build(&"best:iterations=1,noise=20".parse().unwrap(), seeded(seed));
        let choose = |seed| decide(build(seed).unwrap().as_mut(), game, &Stop::default()).unwrap().choice;
        (0..20).map(|seed| game.position().move_name(choose(seed))).collect::<HashSet<_>>().len()
    };
    let start = Hex::new(Board::Rhombus, 5, false);
    assert!(choices(&History::new(Hex::new(Board::Rhombus, 8, false))) > 2);
    assert_eq!(choices(&game(start, "a1 b1 a2 b2 a3 b3 a4 b4")), 1);
}
