//! The agent that only Blocks has, and how it sets a search going.

use std::time::Duration;

use serde_json::{Value, json};

use super::plan::MOST_PIECES;
use super::rules::Piece;
use super::space::{BEST_GUESS, BlockSpace, is_walled_off, share};
use super::{Blocks, Plan, Slide};
use crate::engine::{Entry, Rng, Roster};
use crate::games::Appraisal;
use crate::games::python_problem::PythonProblem;
use crate::games::sliding::{
    self, Attempt, Breakdown, Grid, Heuristic, Limit, MEMORY, SearchPlan, Searchable, Sliding, Solver,
    THREADS, TIME, appraise_route, search,
};
use crate::picture::Picture;
use crate::record::Recordable;
use crate::search::state_space::{self, Strategy};
use crate::words::{Phrase, phrase};

impl Recordable for Blocks {
    /// `ADBL` is two moves.
    fn moves_in(word: &str) -> Vec<&str> {
        let starts: Vec<_> = word.char_indices().step_by(2).map(|(at, _)| at).chain([word.len()]).collect();
        let moves: Vec<_> = starts.windows(2).map(|ends| &word[ends[0]..ends[1]]).collect();
        let is_move =
            |text: &&str| text.chars().count() == 2 && text.ends_with(|way| "URDLurdl".contains(way));
        if moves.iter().all(is_move) { moves } else { vec![word] }
    }
}

impl PythonProblem for Blocks {
    type State = Vec<String>;

    fn state(&self) -> Vec<String> {
        let [rows, _] = Plan::of(self).rows();
        rows
    }

    fn problem(&self) -> Value {
        let plan = Plan::of(self);
        let [start, goal] = plan.rows();
        let mut problem =
            json!({ "game": Self::NAME, "start": start, "goal": goal, "horizontal": "", "vertical": "" });
        plan.held_letters().for_each(|(axis, letters)| problem[axis.name()] = letters.into());
        problem
    }
}

impl Sliding for Blocks {
    const USUAL_GRID: Grid = Grid::new(5, 4);
    const QUICK_AGENT: &'static str = "greedy";

    fn written(&self) -> [String; 2] {
        Plan::of(self).rows().map(|rows| rows.join("/"))
    }

    fn further_rules(&self) -> Vec<String> {
        Plan::of(self).held_letters().map(|(axis, letters)| format!("{} {letters}", axis.name())).collect()
    }

    fn read_state(text: &str) -> Option<Vec<String>> {
        Some(text.trim().split('/').map(str::to_owned).collect())
    }

    fn own_agents() -> Vec<Entry<Solver<Self>>> {
        const BEST: SearchPlan = SearchPlan {
            plan: state_space::Plan::new(Strategy::AStar),
            heuristic: BEST_GUESS,
            skips_detours: false,
        };
        vec![Entry {
            name: "best",
            card: "blocks-agent-best",
            options: &[TIME, MEMORY, THREADS],
            build: |options, _| Solver::searching(BEST, options),
        }]
    }

    async fn generate(grid: Grid, steps: usize, time: Duration, rng: &mut Rng) -> Result<Self, Phrase> {
        super::generate::generate(grid, steps, time, rng).await
    }

    async fn appraise(&self, moves: &[Slide], is_best: bool) -> Appraisal {
        let appraisal = if self.pieces().len() <= 16 {
            appraise_route(&BlockSpace::<16>::new(self, BEST_GUESS), self, moves, is_best).await
        } else {
            appraise_route(&BlockSpace::<MOST_PIECES>::new(self, BEST_GUESS), self, moves, is_best).await
        };
        let still = (0..self.pieces().len()).filter(|&piece| moves.iter().all(|slide| slide.piece != piece));
        let mut names: Vec<_> = still.map(|piece| self.pieces()[piece].name.to_string()).collect();
        names.sort();
        Appraisal { unused: names.iter().map(|name| Phrase::verbatim(name)).collect(), ..appraisal }
    }
}

impl Searchable for Blocks {
    const NAME: &'static str = "blocks";
    const TIES: &'static [&'static str] = sliding::TIES;
    const IS_PUZZLE: bool = true;

    fn solvers() -> Roster<Solver<Self>> {
        sliding::roster()
    }

    fn miniature(&self) -> Option<Picture> {
        Some(Plan::of(self).drawn())
    }

    async fn begin(
        &self,
        chosen: SearchPlan,
        memory: usize,
        _: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<Self>>, Limit> {
        Ok(if self.pieces().len() <= 16 {
            search(BlockSpace::<16>::new(self, chosen.heuristic), self, chosen.plan, memory)
        } else {
            search(BlockSpace::<MOST_PIECES>::new(self, chosen.heuristic), self, chosen.plan, memory)
        })
    }

    fn breakdown(&self, heuristic: Heuristic) -> Option<Breakdown> {
        let of_piece = |piece| {
            let place = sliding::board::centre(self.grid(), self.cells(piece).next()?);
            Some((place, share(self, piece, heuristic))).filter(|(_, share)| *share > 0)
        };
        let rule = match heuristic {
            Heuristic::Misplaced => phrase!("breakdown.misplaced"),
            Heuristic::Manhattan => phrase!("breakdown.distance"),
            _ => phrase!("breakdown.in-the-way"),
        };
        let shares = (0..self.pieces().len()).filter_map(of_piece).collect();
        Some(Breakdown { board: self.miniature()?, shares, conflicts: Vec::new(), rule, is_partial: false })
    }

    fn impossibility(&self) -> Option<Phrase> {
        let piece = (0..self.pieces().len()).find(|&piece| is_walled_off(self, piece))?;
        Some(phrase!("blocks-walled-off", piece = self.pieces()[piece].name))
    }

    fn lower_bound(&self) -> u32 {
        let distance =
            |(piece, &anchor): (&Piece, &u8)| Some(self.grid().distance(anchor.into(), piece.goal?.into()));
        self.pieces().iter().zip(self.anchors()).filter_map(distance).sum()
    }
}
