//! The agent that only Blocks has, and how it sets a search going.

use super::plan::MOST_PIECES;
use super::rules::Piece;
use super::space::{BEST_GUESS, BlockSpace, is_walled_off};
use super::{Blocks, Plan as Drawing};
use crate::engine::Entry;
use crate::games::GameKind;
use crate::games::sliding::{
    Attempt, Limit, MEMORY, Plan, Preparation, Sliding, Solver, THREADS, TIME, search,
};
use crate::search::puzzle::Strategy;
use crate::words::{Phrase, phrase};

impl Sliding for Blocks {
    const KIND: GameKind = GameKind::Blocks;
    const QUICK_AGENT: &'static str = "greedy";

    fn written(&self) -> [String; 2] {
        Drawing::of(self).rows().map(|rows| rows.join("/"))
    }

    fn own_agents() -> Vec<Entry<Solver<Self>>> {
        const BEST: Plan = Plan { strategy: Strategy::AStar, heuristic: BEST_GUESS, skips_detours: false };
        vec![Entry {
            name: "best",
            card: "blocks-agent-best",
            options: &[TIME, MEMORY, THREADS],
            build: |options, _| Solver::searching(BEST, options),
        }]
    }

    fn begin(&self, plan: Plan, preparation: &mut Preparation) -> Result<Box<dyn Attempt<Self>>, Limit> {
        Ok(if self.pieces().len() <= 16 {
            search(BlockSpace::<16>::new(self, plan.heuristic), self, plan.strategy, preparation.memory)
        } else {
            search(
                BlockSpace::<MOST_PIECES>::new(self, plan.heuristic),
                self,
                plan.strategy,
                preparation.memory,
            )
        })
    }

    fn impossibility(&self) -> Option<Phrase> {
        let mut placed = self.pieces().iter().zip(self.anchors());
        let (piece, _) = placed.find(|&(piece, &anchor)| is_walled_off(self, piece, anchor))?;
        Some(phrase!("blocks-walled-off", piece = piece.name))
    }

    fn lower_bound(&self) -> u32 {
        let distance =
            |(piece, &anchor): (&Piece, &u8)| Some(self.grid().distance(anchor.into(), piece.goal?.into()));
        self.pieces().iter().zip(self.anchors()).filter_map(distance).sum()
    }
}
