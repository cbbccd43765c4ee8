//! Alpha-beta search that judges a position by two-distance, as the program Queenbee did.

use super::analysis::Potentials;
use super::rules::{Hex, Move};
use crate::engine::{Budget, Entry, OptionInfo, Position};
use crate::games::two_player::{BoxedAgent, Evaluated};
use crate::search::alphabeta::{AlphaBeta, Evaluator};
use crate::search::mcts::guided::Network;

/// The worth of one step of potential. The number of best cells only breaks ties.
const STEP: i32 = 100;
/// How many moves are searched in each position.
const WIDTH: usize = 16;
/// A lead of more steps than this counts no more, so that a blocked colour is not scored as lost.
const WIDEST_LEAD: i32 = 12;

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    Entry {
        name: "alphabeta",
        card: "agent-hex-alphabeta",
        options: const {
            &[OptionInfo::new("depth", "4"), OptionInfo::new("time", "2s"), OptionInfo::new("iterations", "")]
        },
        build: |options, rng| {
            let depth = options.within("depth", 1..=64)?;
            Ok(Box::new(AlphaBeta::new(TwoDistance { depth }, None, Budget::from_options(options)?, rng)))
        },
    }
}

impl Evaluated for Hex {
    const NETWORK: Option<Network<Self>> = Some(super::network::predict);

    fn evaluator(&self, depth: u32) -> impl Evaluator<Self> {
        TwoDistance { depth }
    }
}

struct TwoDistance {
    depth: u32,
}

/// The mover's, then the rival's.
fn potentials(position: &Hex) -> [Potentials; 2] {
    let owners = position.owners();
    [position.mover(), position.mover().other()].map(|stone| Potentials::new(position.grid(), &owners, stone))
}

impl Evaluator<Hex> for TwoDistance {
    const CLEAR_LEAD: i32 = 4 * STEP;
    const MARGIN: i32 = STEP;
    const CLOCK_PERIOD: u64 = 32;

    fn score(&mut self, position: &Hex) -> i32 {
        let [own, rival] = potentials(position);
        let lead = (i32::from(rival.least) - i32::from(own.least)).clamp(-WIDEST_LEAD, WIDEST_LEAD);
        let ways =
            |side: &Potentials| (0..position.grid().area).filter(|&cell| side.slack(cell) == 0).count();
        // Having the move is worth about a step.
        let score = STEP * (lead + 1) + (ways(&own) as i32 - ways(&rival) as i32).clamp(-STEP / 2, STEP / 2);
        // Swapping turns a bad position into an equally good one.
        if position.can_swap() { score.abs() } else { score }
    }

    /// Cells that lie on both colours' best ways come first, and then those nearer the centre.
    fn order(&mut self, position: &Hex, moves: &mut Vec<Move>) {
        let (grid, [own, rival]) = (position.grid(), potentials(position));
        moves.sort_by_cached_key(|&action| {
            let Move::Place(cell) = action else { return (false, 0, 0) };
            let index = grid.index(cell);
            let off_centre =
                [cell.row, cell.column].map(|line| (2 * usize::from(line) + 1).abs_diff(grid.size));
            let wins = own.of_cell[index] == 2 && position.after(action).is_over();
            let slack = u32::from(own.slack(index)) + u32::from(rival.slack(index));
            (!wins && rival.of_cell[index] != 2, slack, off_centre[0] + off_centre[1])
        });
        // Under the swap rule the best first move is a middling one, so none is dropped.
        if !position.risks_swap() {
            moves.truncate(WIDTH);
        }
    }

    fn depth(&self, _: &Hex) -> u32 {
        self.depth
    }
}
