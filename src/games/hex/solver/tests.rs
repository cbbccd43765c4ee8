use super::*;
use crate::engine::{Game, Position, Proof, seeded};
use crate::games::hex::Board;
use crate::games::hex::analysis::Win;
use crate::games::hex::tests::{BruteForce, ask, game, random_game};

fn solve(search: &mut ProofSearch, game: &History<Hex>) -> Win {
    search.move_to(Field::of(game));
    (0..100_000).find_map(|_| search.advance()).expect("so small a position is solved")
}

#[test]
fn proofs_refutations_and_their_carriers_hold_against_brute_force() {
    // One table serves them all, so that positions which only look alike would be caught.
    let (mut search, mut rng, mut searched) = (ProofSearch::new(Model::shipped(), 1 << 24), seeded(7), 0);
    for round in 0..3000 {
        let (board, size) = ([Board::EvenR, Board::Rhombus][round % 2], 4 + round / 2 % 2);
        let game = random_game(Hex::new(board, size, false), size * size - 14, &mut rng);
        let (position, owners) = (game.position(), game.position().owners());
        if position.is_over() {
            continue;
        }
        let proof = solve(&mut search, &game);
        if search.expanded > 1 && searched < 40 {
            searched += 1;
            let mut exact = BruteForce::new(position.grid());
            assert!(exact.confirms(&owners, position.mover(), &proof), "{:?}", game.move_names());
            for (cell, refutation) in &search.refutations {
                let after = position.after(Move::Place(position.grid().cell(usize::from(*cell))));
                assert!(
                    exact.confirms(&after.owners(), after.mover(), refutation),
                    "{:?}",
                    game.move_names()
                );
            }
        }
    }
    assert!(searched >= 20, "{searched}");
}

#[test]
fn it_knows_the_winning_openings_of_the_five_by_five_rhombus() {
    let start = Hex::new(Board::Rhombus, 5, false);
    let names = start.legal_moves().into_iter().map(|action| start.move_name(action));
    let wins =
        |name: &String| ask("solver:iterations=100000", &game(start, name)).proven == Some(Proof::Loss);
    assert_eq!(Vec::from_iter(names.filter(wins)).join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
}

#[test]
fn a_small_table_costs_time_and_not_the_answer() {
    let game = game(Hex::new(Board::Rhombus, 6, false), "a3");
    let [roomy, cramped] = [1 << 24, 60_000].map(|memory| {
        let mut search = ProofSearch::new(Model::shipped(), memory);
        (solve(&mut search, &game).winner, search.entries())
    });
    assert_eq!(roomy.0, cramped.0);
    assert!(cramped.1 < 100 && 100 < roomy.1, "{cramped:?} {roomy:?}");
}

#[test]
fn it_plays_out_what_it_has_proved() {
    for (swap, winner) in [(false, 0), (true, 1)] {
        let mut game = History::new(Hex::new(Board::EvenR, 5, swap));
        while !game.position().is_over() {
            let (insight, is_winner) =
                (ask("solver:iterations=100000", &game), game.position().turn().index() == winner);
            assert_eq!(insight.proven, Some(if is_winner { Proof::Win } else { Proof::Loss }));
            game.play(insight.choice);
        }
    }
}
