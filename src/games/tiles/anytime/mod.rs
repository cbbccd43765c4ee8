//! `anytime`: a solution at once, by rows, and then ever wider beams that look for a shorter one.

mod frame;
mod heuristic;
mod learner;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod training;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use heuristic::{FILE, LearnedHeuristic};
use sweep::{Sweep, SweepEnd};
pub(super) use training::LEARNER;

use super::packing::Wide;
use super::rows::RowByRow;
use super::space::TileSpace;
use super::{Tile, Tiles};
use crate::engine::{Entry, OptionInfo, Position};
use crate::games::sliding::{Approach, Attempt, AttemptEnd, Heuristic, MEMORY, Solver, Space, THREADS, Way};
use crate::search::state_space::{Measures, SearchProblem};
use crate::search::trace::{Costs, Log};

const FIRST_WIDTH: usize = 16;
/// Each beam is this many times as wide as the last, while time allows.
const GROWTH: f64 = 4.0;

static SHIPPED: LazyLock<Arc<LearnedHeuristic>> = LazyLock::new(|| {
    let weights = FILE.read(&crate::assets::bytes("models/tiles.bin")).expect("the embedded model is valid");
    Arc::new(LearnedHeuristic::new(weights))
});

pub(super) fn entry() -> Entry<Solver<Tiles>> {
    const OPTIONS: &[OptionInfo] =
        &[OptionInfo::new("time", "1s"), MEMORY, THREADS, OptionInfo::new("model", "")];
    Entry {
        name: "anytime",
        card: "tiles-agent-anytime",
        options: OPTIONS,
        build: |options, _| {
            let given = FILE.given(options)?.map(|weights| Arc::new(LearnedHeuristic::new(weights)));
            Solver::new(Approach::Anytime, options, move |start, memory| {
                Ok(Box::new(Anytime::new(given.as_ref().unwrap_or_else(|| &SHIPPED), start, memory)))
            })
        },
    }
}

enum Stage {
    Rows(RowByRow),
    /// With the time used when it began.
    Sweeping(Sweep, Duration),
}

struct Anytime {
    heuristic: Arc<LearnedHeuristic>,
    start: Tiles,
    memory: usize,
    stage: Stage,
    best: Vec<Tile>,
    measures: Measures,
    used: Duration,
    left: Duration,
}

impl Anytime {
    fn new(heuristic: &Arc<LearnedHeuristic>, start: &Tiles, memory: usize) -> Self {
        let space = TileSpace::<Wide>::new(start, Heuristic::Conflict);
        Self {
            heuristic: Arc::clone(heuristic),
            start: start.clone(),
            memory,
            stage: Stage::Rows(RowByRow::new(start, memory)),
            best: Vec::new(),
            measures: Measures { at_least: space.heuristic(&space.pack(start)), ..Measures::default() },
            used: Duration::ZERO,
            left: Duration::MAX,
        }
    }

    fn keep(&mut self, moves: Vec<Tile>) {
        (self.measures.at_most, self.best) = (Some(moves.len() as u32), moves);
    }

    /// Starts the next beam, unless the best is proven shortest or no wider beam fits in memory.
    fn widen(&mut self) -> Option<AttemptEnd<Tile>> {
        let (last, wanted) = match &self.stage {
            Stage::Rows(_) => (0, FIRST_WIDTH),
            Stage::Sweeping(sweep, began) => {
                // Half a beam finds nothing. So the last one is cut to the time left, less a margin.
                let affordable = 0.85 * self.left.div_duration_f64(self.used - *began);
                let growth = if affordable < GROWTH * (1.0 + GROWTH) { affordable } else { GROWTH };
                (sweep.width, (sweep.width as f64 * growth) as usize)
            }
        };
        let limit = self.best.len() as u32;
        let bytes = Sweep::bytes_a_node(&self.start, limit);
        let width = wanted.min(self.memory / bytes);
        if limit == self.measures.at_least || width <= last {
            return Some(self.settle());
        }
        self.measures.peak_bytes = width * bytes;
        self.stage = Stage::Sweeping(Sweep::new(&self.heuristic, &self.start, width, limit), self.used);
        None
    }

    fn settle(&self) -> AttemptEnd<Tile> {
        let optimal = self.best.len() == self.measures.at_least as usize;
        AttemptEnd::Solved { moves: self.best.clone(), optimal, reasons: Vec::new() }
    }
}

/// The board after the gap has gone some ways, and the tiles that slid.
fn follow(start: &Tiles, ways: &[Way]) -> (Tiles, Vec<Tile>) {
    let mut board = start.clone();
    let slide = |way: &Way| board.tile_sliding(way.opposite()).inspect(|&tile| board.play(tile));
    let moves = ways.iter().map_while(slide).collect();
    (board, moves)
}

impl Attempt<Tiles> for Anytime {
    fn advance(&mut self, steps: u32, mut log: Log<Tiles>) -> Option<AttemptEnd<Tile>> {
        match &mut self.stage {
            Stage::Rows(rows) => match rows.advance(steps, log)? {
                AttemptEnd::Solved { moves, .. } => self.keep(moves),
                failure => return Some(failure),
            },
            Stage::Sweeping(sweep, _) => {
                let ending = (0..steps).find_map(|_| sweep.step(&mut self.measures));
                self.measures.max_depth = self.measures.max_depth.max(sweep.depth() as u32);
                if log.is_on() && ending.is_none() {
                    let ways = sweep.path();
                    log.expanded(&follow(&self.start, &ways).0, || Costs {
                        g: Some(ways.len() as f64),
                        h: None,
                    });
                }
                let is_exhaustive = sweep.is_exhaustive;
                if let SweepEnd::Found(ways) = ending? {
                    self.keep(follow(&self.start, &ways).1);
                }
                if is_exhaustive {
                    self.measures.at_least = self.best.len() as u32;
                }
            }
        }
        self.widen()
    }

    /// The first solution is finished whatever the time.
    fn keep_time(&mut self, used: Duration, left: Duration) -> Option<AttemptEnd<Tile>> {
        (self.used, self.left) = (used, left);
        (left.is_zero() && self.measures.at_most.is_some()).then(|| self.settle())
    }

    fn measures(&self) -> Measures {
        let frontier = if let Stage::Sweeping(sweep, _) = &self.stage { sweep.frontier() } else { 0 };
        Measures { frontier, ..self.measures }
    }
}
