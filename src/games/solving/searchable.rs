//! What a game supplies so that every search runs on it, and can be drawn.

use std::hash::Hash;

use super::{Attempt, Formula, Limit, Solver};
use crate::engine::Roster;
use crate::games::python_problem::PythonProblem;
use crate::picture::{Mark, Picture, Vec2};
use crate::search::state_space::Plan;
use crate::search::trace::Trace;
use crate::words::Phrase;

/// A position from which a goal is looked for.
pub(crate) trait Searchable: PythonProblem + Eq + Hash {
    /// The game's name, for outside programs.
    const NAME: &'static str;
    /// The ways in which its ties may go, the usual one first.
    const TIES: &'static [&'static str];
    /// A puzzle has heuristics to choose from and an agent `best`, and its depth-first searches take
    /// the last child first, which is quickest. Elsewhere they go as the recursive ones do.
    const IS_PUZZLE: bool;
    /// Only where states are cells, so that a heuristic may be typed.
    const BY_FORMULA: Option<ByFormula<Self>> = None;

    fn solvers() -> Roster<Solver<Self>> {
        Roster(super::solvers(Vec::new()))
    }

    /// Sets a search going from here. `progress` hears the share that is done of any tables.
    fn begin(
        &self,
        search: SearchPlan,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> impl Future<Output = Result<Box<dyn Attempt<Self>>, Limit>> + Send;

    /// Why it cannot be solved, if that can be told with no search.
    fn impossibility(&self) -> Option<Phrase> {
        None
    }

    /// Why only our own searches can take it, if it has rules that a student's program is not told.
    fn closed_to_programs(&self) -> Option<Phrase> {
        None
    }

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32 {
        0
    }

    /// What a search's tree calls it. With no name, nodes are numbered as they are made.
    fn node_name(&self) -> Option<String> {
        None
    }

    /// Small enough to draw on its node.
    fn miniature(&self) -> Option<Picture> {
        None
    }

    /// Where a heuristic's value comes from.
    fn breakdown(&self, _heuristic: Heuristic) -> Option<Breakdown> {
        None
    }

    /// Where it is on its map.
    fn place(&self) -> Option<Vec2> {
        None
    }

    /// Whoever else is on the map, as a wolf is.
    fn others_on_map(&self) -> Option<Mark> {
        None
    }

    /// Adds to a finished trace what only the game knows.
    fn annotate(_nodes: &[Self], _trace: &mut Trace) {}
}

/// Sets a search going under a typed heuristic, within so many bytes.
pub(crate) type ByFormula<P> = fn(&P, &Formula, Plan, usize) -> Box<dyn Attempt<P>>;

/// A puzzle's h, piece by piece.
pub(crate) struct Breakdown {
    pub board: Picture,
    /// Each piece that counts: its place on the board, and what it adds.
    pub shares: Vec<(Vec2, u32)>,
    /// Each line of tiles in conflict: its ends, and what it adds.
    pub conflicts: Vec<([Vec2; 2], u32)>,
    /// What the shares count.
    pub rule: Phrase,
    /// Whether tables add to this sum.
    pub is_partial: bool,
}

/// A puzzle's guess at the steps left, which is never too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heuristic {
    Misplaced,
    Manhattan,
    Conflict,
    Patterns(TableSize),
}

impl Heuristic {
    /// By the word of its option.
    pub fn named(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "misplaced" => Self::Misplaced,
            "conflict" => Self::Conflict,
            "patterns" => Self::Patterns(TableSize::Small),
            _ => Self::Manhattan,
        }
    }
}

/// How much memory and time go into pattern databases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TableSize {
    Small,
    Large,
}

/// Which search to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchPlan {
    pub plan: Plan,
    /// Blind strategies never ask it.
    pub heuristic: Heuristic,
    /// Whether to skip runs of moves that some other run does as well.
    pub skips_detours: bool,
}
