//! The classic agent: alpha-beta to a set depth, over a score made of open lines.

use std::sync::LazyLock;

use super::grid::{self, FULL, LINES};
use super::rules::{Square, Ultimate};
use crate::engine::{Budget, Entry, Game, OptionInfo};
use crate::games::two_player::{BoxedAgent, Evaluated};
use crate::search::alphabeta::{AlphaBeta, Evaluator};

/// The worth of a small board's open line, by the marks already in it.
const LINE_SCORE: [i32; 3] = [0, 1, 4];
/// The worth of a won board, on the same scale.
const WON_BOARD: i32 = 20;
/// How much an open line of the big board adds to each of its boards, by the boards won in it.
const LINE_WEIGHT: [i32; 3] = [1, 2, 5];
/// The worth of being free to choose a board.
const FREE_CHOICE: i32 = 25;

pub(super) fn entry() -> Entry<BoxedAgent<Ultimate>> {
    const OPTIONS: &[OptionInfo] = &[OptionInfo::new("depth", ""), OptionInfo::new("time", "")];
    Entry {
        name: "minimax",
        card: "ultimate-agent-minimax",
        options: OPTIONS,
        build: |options, rng| {
            let depth =
                options.given::<u32>("depth")?.map(|_| options.within("depth", 1..=81)).transpose()?;
            let budget = Budget::from_options(options)?;
            // Given a time and no depth, it goes as deep as the time allows.
            let depth = depth.or(budget.time.map(|_| 81));
            Ok(Box::new(AlphaBeta::new(OpenLines, depth, budget, rng)))
        },
    }
}

/// The lines that `blocked` leaves open, and how many of `owned` each holds.
fn open_lines(owned: u16, blocked: u16) -> impl Iterator<Item = (u16, usize)> {
    let open = LINES.into_iter().filter(move |line| line & blocked == 0);
    open.map(move |line| (line, usize::from(grid::count(line & owned)).min(2)))
}

/// The score of a small board for the owner of the first index, against the owner of the second.
static SMALL_SCORES: LazyLock<Vec<[u8; 512]>> = LazyLock::new(|| {
    let score = |own, rival| open_lines(own, rival).map(|(_, marks)| LINE_SCORE[marks]).sum::<i32>() as u8;
    let possible = |own: u16, rival: u16| if own & rival == 0 { score(own, rival) } else { 0 };
    (0..=FULL).map(|own| std::array::from_fn(|rival| possible(own, rival as u16))).collect()
});

impl Evaluated for Ultimate {
    fn evaluator(&self, _: u32) -> impl Evaluator<Self> {
        OpenLines
    }
}

struct OpenLines;

impl OpenLines {
    fn side_score(position: &Ultimate, side: usize) -> i32 {
        let (won, [own, rival]) = (position.won[side], [side, 1 - side].map(|side| &position.marks[side]));
        let boards: [i32; 9] = std::array::from_fn(|board| match won >> board & 1 {
            1 => WON_BOARD,
            _ => SMALL_SCORES[usize::from(own[board])][usize::from(rival[board])].into(),
        });
        open_lines(won, FULL & !(won | position.open))
            .map(|(line, won)| LINE_WEIGHT[won] * grid::places(line).map(|board| boards[board]).sum::<i32>())
            .sum()
    }
}

impl Evaluator<Ultimate> for OpenLines {
    const CLEAR_LEAD: i32 = 300;
    const MARGIN: i32 = 300;
    const CLOCK_PERIOD: u64 = 1024;

    fn score(&mut self, position: &Ultimate) -> i32 {
        let mover = position.turn().index();
        let freedom = if position.forced_board().is_none() { FREE_CHOICE } else { 0 };
        Self::side_score(position, mover) - Self::side_score(position, 1 - mover) + freedom
    }

    /// Moves that win a board come first, and those that give a free choice last.
    fn order(&mut self, position: &Ultimate, moves: &mut Vec<Square>) {
        let own = &position.marks[position.turn().index()];
        moves.sort_by_key(|square| {
            let cell = 1 << square.cell();
            (grid::finishing(own[square.board()]) & cell == 0, position.open & cell == 0)
        });
    }

    fn depth(&self, position: &Ultimate) -> u32 {
        4 + u32::from(position.marks_made()) / 14
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::tests::after;
    use super::*;

    #[test]
    fn a_mark_counts_its_lines_times_its_boards_lines() {
        let scores = ["Ee", "Ea", "Ab", "Bb"].map(|first| OpenLines.score(after(first).position()));
        assert_eq!(scores, [-4 * 4, -3 * 4, -2 * 3, -2 * 2]);
    }
}
