//! A game played out at random, with no list of moves. Monte Carlo search spends most time here.

use rand::Rng as _;

use super::Ultimate;
use super::grid;
use crate::engine::{Game, Outcome, Rng};

/// A number below `limit`, each as likely as the next.
fn below(limit: u8, rng: &mut Rng) -> u8 {
    (((rng.next_u64() >> 32) * u64::from(limit)) >> 32) as u8
}

/// Picks among the cells of all open boards: a board, and a rank among its empty cells.
fn anywhere(room: &[u8; 9], rng: &mut Rng) -> (usize, u8) {
    // Running totals find the board with no branch for the processor to guess wrong.
    let mut before = [0; 10];
    for board in 0..9 {
        before[board + 1] = before[board] + room[board];
    }
    let rank = below(before[9], rng);
    let board = before[1..9].iter().map(|&total| usize::from(total <= rank)).sum();
    (board, rank - before[board])
}

/// The result of random moves from a position where the game goes on.
pub(super) fn play_out(start: &Ultimate, rng: &mut Rng) -> Outcome {
    let Ultimate { mut marks, mut won, mut open, .. } = *start;
    let mut empty: [u16; 9] = std::array::from_fn(|board| start.empty_cells(board));
    // How many moves each board offers: none once it is closed.
    let mut room = std::array::from_fn(|board| grid::count(empty[board]) * (open >> board & 1) as u8);
    let (mut mover, mut target) = (start.turn(), start.forced_board().unwrap_or(room.len()));
    loop {
        let (board, rank) =
            if open >> target & 1 != 0 { (target, below(room[target], rng)) } else { anywhere(&room, rng) };
        target = grid::nth(empty[board], rank);
        empty[board] ^= 1 << target;
        room[board] -= 1;
        let own = &mut marks[mover.index()][board];
        *own |= 1 << target;
        let wins_board = grid::has_line(*own);
        if wins_board || room[board] == 0 {
            room[board] = 0;
            open ^= 1 << board;
            won[mover.index()] |= u16::from(wins_board) << board;
            if grid::has_line(won[mover.index()]) {
                return Outcome::Win(mover);
            }
            if open == 0 {
                return Outcome::Draw;
            }
        }
        mover = mover.other();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Position, seeded};
    use crate::games::ultimate::rules::tests::random_game;

    #[test]
    fn it_plays_the_same_game_as_drawing_from_the_legal_moves() {
        let (mut rng, mut twin) = (seeded(1), seeded(1));
        for start in (0..20).flat_map(random_game) {
            let mut position = start;
            while !position.is_over() {
                let moves = position.legal_moves();
                position.play(moves[usize::from(below(moves.len() as u8, &mut twin))]);
            }
            assert_eq!(Some(start.random_playout(&mut rng)), position.outcome());
            assert_eq!(rng, twin);
        }
    }
}
