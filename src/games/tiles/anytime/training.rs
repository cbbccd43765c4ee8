//! `recreo train tiles`: rounds of practice, on boards that grow.

use std::sync::Arc;

use serde_json::json;

use super::heuristic::{FILE, LearnedHeuristic};
use super::learner::{FloatHeuristic, exercise};
use crate::engine::{OptionInfo, Options, Rng, seeded};
use crate::games::sliding::Searchable;
use crate::jobs::{self, BoxFuture};
use crate::terminal::{Failure, rounded};
use crate::training::{CurvePoint, Learner, Training};
use crate::words::{Decimal, phrase};

/// The boards that the shipped heuristic was trained on.
const USUAL_BOARDS: &str = "24000";
/// The beams use the same weights for this many boards.
const BOARDS_A_ROUND: u32 = 32;
const WIDTH: usize = 64;
const LONGEST_SIDE: usize = 8;
/// The learning rate falls steadily from this to almost nothing.
const RATE: f32 = 0.02;
const CURVE_POINTS: u32 = 20;

pub(crate) const LEARNER: Learner = Learner {
    name: "tiles",
    agent: "anytime",
    begin: |options, from, seed| {
        if from.is_some() {
            return Err(Failure::Usage(phrase!("train-no-from")));
        }
        const OPTIONS: &[OptionInfo] = &[OptionInfo::new("episodes", USUAL_BOARDS)];
        let boards = Options::check(options, OPTIONS)?.within("episodes", 1..=100_000_000)?;
        Ok(Box::new(TilesTraining {
            learner: FloatHeuristic::new(),
            rng: seeded(seed),
            done: 0,
            boards,
            sums: [0; 2],
        }))
    },
};

struct TilesTraining {
    learner: FloatHeuristic,
    rng: Rng,
    done: u32,
    boards: u32,
    /// The steps and the Manhattan distances of the boards solved since the curve's last point.
    sums: [usize; 2],
}

impl Training for TilesTraining {
    fn is_finished(&self) -> bool {
        self.done == self.boards
    }

    fn learn(&mut self) -> BoxFuture<'_, Option<CurvePoint>> {
        Box::pin(async {
            let (before, heuristic) = (self.done, Arc::new(LearnedHeuristic::new(self.learner.rounded())));
            while self.done < self.boards.min(before + BOARDS_A_ROUND) {
                // The Manhattan distance alone loses its way on a large board.
                let board = exercise(LONGEST_SIDE.min(4 + (20.0 * self.progress()) as usize), &mut self.rng);
                let rate = RATE * (1.02 - self.progress());
                if let Some(steps) = self.learner.practise(&heuristic, &board, (WIDTH, rate), &mut self.rng) {
                    self.sums = [self.sums[0] + steps, self.sums[1] + board.lower_bound() as usize];
                }
                self.done += 1;
                jobs::yield_now().await;
            }
            let [last_point, point] = [before, self.done].map(|done| done * CURVE_POINTS / self.boards);
            (point != last_point).then(|| {
                let [steps, distance] = std::mem::take(&mut self.sums);
                let ratio = steps as f64 / distance.max(1) as f64;
                CurvePoint {
                    json: json!({ "episodes": self.done, "steps_to_manhattan": rounded(ratio, 3) }),
                    words: phrase!("tiles-training", boards = self.done, ratio = Decimal(ratio, 3)),
                }
            })
        })
    }

    fn progress(&self) -> f32 {
        self.done as f32 / self.boards as f32
    }

    fn to_file(&self) -> Vec<u8> {
        FILE.write(&self.learner.rounded())
    }
}
