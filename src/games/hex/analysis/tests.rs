use super::*;
use crate::engine::seeded;
use crate::games::hex::points::NARROW;
use crate::games::hex::tests::{BruteForce, game, random_game};
use crate::games::hex::{Board, Hex};

fn names(grid: &Grid, cells: impl Iterator<Item = usize>) -> String {
    cells.map(|cell| grid.cell(cell).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_stone_on_the_second_row_captures_the_two_cells_behind_it() {
    let position = *game(Hex::new(Board::Rhombus, 7, false), "d2").position();
    let filled = Filled::<NARROW>::new(position.grid(), &position.owners());
    assert_eq!(names(position.grid(), filled.captured[0].iter()), "d1 e1");
}

#[test]
fn bridges_and_the_third_row_template_are_found() {
    let position = *game(Hex::new(Board::Rhombus, 11, false), "e3 a11 f4").position();
    let mut sizes: Vec<_> =
        position.virtual_links(Stone::Red).iter().map(|link| link.carrier.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [2, 8]);
}

#[test]
fn every_claim_holds_against_brute_force() {
    let (mut rng, mut proofs, mut prunings) = (seeded(4), 0, 0);
    for round in 0..300 {
        let (board, size) = ([Board::EvenR, Board::Rhombus][round % 2], 4 + round / 2 % 3);
        let position =
            *random_game(Hex::new(board, size, false), size * size - 11 + round % 3, &mut rng).position();
        let (grid, owners, mover) = (position.grid(), position.owners(), position.mover());
        let mut exact = BruteForce::new(grid);
        if position.winner().is_some() {
            continue;
        }
        match analyse(grid, &owners, mover, [Effort::QUICK; 2]).finding {
            Deduction::Decided(win) => {
                proofs += 1;
                assert!(exact.confirms(&owners, mover, &win), "{position:?}");
            }
            Deduction::Open(choices) => {
                prunings += 1;
                let winning = exact.winning_moves(&owners, mover);
                assert!(winning.is_within(choices.must_play), "{position:?}");
                assert_eq!(winning.is_empty(), (winning & choices.worthwhile()).is_empty(), "{position:?}");
            }
        }
    }
    assert!(proofs > 50 && prunings > 0, "{proofs} {prunings}");
}
