//! A game played out at random, with no list of moves. Monte Carlo search spends most time here.
//!
//! Each board's next cell is drawn before anyone is sent there. The odds are the same, and the
//! processor can start on a move without waiting for the draw that follows the one before.

use rand::Rng as _;

use super::{Ultimate, grid};
use crate::engine::{Game, Outcome, Rng};

/// A number below `limit`, each as likely as the next.
#[inline(always)]
fn below(limit: u8, rng: &mut Rng) -> u8 {
    ((u128::from(rng.next_u64()) * u128::from(limit)) >> 64) as u8
}

/// Picks a board, as likely as its share of all the `room`. `None` if there is none.
#[inline(always)]
fn any_board(room: &[u8; 16], rng: &mut Rng) -> Option<usize> {
    // A byte for each of the first eight boards. One product makes all their running totals, and
    // one difference compares those with the draw, with no branch for the processor to guess wrong.
    const ONES: u64 = u64::MAX / 255;
    let totals = u64::from_le_bytes(room.as_chunks().0[0]).wrapping_mul(ONES);
    let all = (totals >> 56) as u8 + room[8];
    let passed = (u64::from(below(all, rng) | 128) * ONES - totals) >> 7 & ONES;
    (all > 0).then_some((passed.wrapping_mul(ONES) >> 56) as usize)
}

/// The result of random moves from a position where the game goes on.
pub(super) fn play_out(start: &Ultimate, shared_rng: &mut Rng) -> Outcome {
    // A copy stays in registers.
    let mut rng = shared_rng.clone();
    // The cells that each board offers, how many, and the one that is next. A closed board offers
    // none. With 16 places, an index needs no check.
    let (mut empty, mut room, mut next, mut marks) = ([0; 16], [0; 16], [0; 16], [[0; 16]; 2]);
    for board in 0..9 {
        empty[board] = start.empty_cells(board) * (start.open >> board & 1);
        room[board] = grid::count(empty[board]);
        next[board] = grid::nth(empty[board], below(room[board], &mut rng)) as u8;
        (marks[0][board], marks[1][board]) = (start.marks[0][board], start.marks[1][board]);
    }
    let (mut mover, mut board, mut won) = (start.turn(), start.forced_board().unwrap_or(9), start.won);
    let outcome = loop {
        if room[board % 16] == 0 {
            let Some(chosen) = any_board(&room, &mut rng) else { break start.ending.outcome(won) };
            board = chosen;
        }
        let (here, cell) = (board % 16, next[board % 16]);
        marks[mover.index()][here] |= 1 << cell;
        empty[here] ^= 1 << cell;
        room[here] -= 1;
        next[here] = grid::nth(empty[here], below(room[here], &mut rng)) as u8;
        if grid::has_line(marks[mover.index()][here]) {
            room[here] = 0;
            won[mover.index()] |= 1 << here;
            if grid::has_line(won[mover.index()]) {
                break Outcome::Win(mover);
            }
        }
        (mover, board) = (mover.other(), cell.into());
    };
    *shared_rng = rng;
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Position, Side, seeded};
    use crate::games::ultimate::rules::tests::endgames;

    const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::First), Outcome::Win(Side::Second), Outcome::Draw];

    /// The chance of an outcome when every legal move is as likely as the next.
    fn exact_chance(position: &Ultimate, outcome: Outcome) -> f64 {
        if let Some(end) = position.outcome() {
            return f64::from(end == outcome);
        }
        let moves = position.legal_moves();
        moves.iter().map(|&square| exact_chance(&position.after(square), outcome)).sum::<f64>()
            / moves.len() as f64
    }

    #[test]
    fn its_odds_are_those_of_drawing_from_the_legal_moves() {
        const PLAYOUTS: usize = 4000;
        let endings = endgames(60, 9);
        assert!(endings.len() > 20);
        let mut rng = seeded(1);
        for ending in endings {
            let results: Vec<_> = (0..PLAYOUTS).map(|_| ending.random_playout(&mut rng)).collect();
            for outcome in OUTCOMES {
                let share =
                    results.iter().filter(|&&result| result == outcome).count() as f64 / PLAYOUTS as f64;
                assert!((share - exact_chance(&ending, outcome)).abs() < 0.03, "{ending:?}");
            }
        }
    }

    #[test]
    fn a_free_choice_favours_the_boards_with_room() {
        let (mut room, mut picks, mut rng) = ([0; 16], [0; 9], seeded(2));
        assert_eq!(any_board(&room, &mut rng), None);
        room[..9].copy_from_slice(&[9, 0, 1, 9, 9, 0, 3, 9, 5]);
        (0..45_000).filter_map(|_| any_board(&room, &mut rng)).for_each(|board| picks[board] += 1);
        assert!(
            picks
                .iter()
                .zip(room)
                .all(|(&picks, room): (&u32, u8)| picks.abs_diff(1000 * u32::from(room))
                    <= 90 * u32::from(room))
        );
    }
}
