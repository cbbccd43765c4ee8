//! The agents that both puzzles have.

use super::{Sliding, Solver};
use crate::engine::{Entry, OptionInfo, Options, Roster};
use crate::search::puzzle::Strategy;
use crate::words::Phrase;

pub(crate) const TIME: OptionInfo = OptionInfo::new("time", "100s");
pub(crate) const MEMORY: OptionInfo = OptionInfo::memory("1GB");
/// `best` takes this option in every game. A puzzle is searched on one thread, whatever it allows.
pub(crate) const THREADS: OptionInfo = OptionInfo::new("threads", "1");
const HEURISTIC: OptionInfo =
    OptionInfo::choice("heuristic", &["manhattan", "misplaced", "conflict", "patterns"]);
const WEIGHT: OptionInfo = OptionInfo::new("weight", "1");
const WIDTH: OptionInfo = OptionInfo::new("width", "1000");

/// A guess at the steps left that is never too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heuristic {
    Misplaced,
    Manhattan,
    Conflict,
    Patterns(TableSize),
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
    pub strategy: Strategy,
    /// Blind strategies never ask it.
    pub heuristic: Heuristic,
    /// Whether to skip runs of moves that some other run does as well.
    pub skips_detours: bool,
}

pub(crate) fn roster<P: Sliding>() -> Roster<Solver<P>> {
    macro_rules! entry {
        ($name:literal, $strategy:ident $(, $heuristic:ident)?) => {
            Entry {
                name: $name,
                card: concat!("puzzle-agent-", $name),
                options: &[$($heuristic,)? TIME, MEMORY],
                build: |options, _| solver(Strategy::$strategy, options),
            }
        };
    }
    let mut agents = vec![
        entry!("bfs", BreadthFirst),
        entry!("dfs", DepthFirst),
        entry!("ids", IterativeDeepening),
        entry!("bidirectional", Bidirectional),
        entry!("greedy", Greedy, HEURISTIC),
        Entry {
            options: &[HEURISTIC, WEIGHT, TIME, MEMORY],
            build: |options, _| match (100.0 * options.within(WEIGHT.name, 1.0..=100.0_f32)?).round() as u32 {
                100 => solver(Strategy::AStar, options),
                percent => solver(Strategy::WeightedAStar(percent), options),
            },
            ..entry!("astar", AStar)
        },
        entry!("idastar", IdaStar, HEURISTIC),
        Entry {
            name: "beam",
            card: "puzzle-agent-beam",
            options: &[HEURISTIC, WIDTH, TIME, MEMORY],
            build: |options, _| solver(Strategy::Beam(options.within(WIDTH.name, 1..=1_000_000)?), options),
        },
    ];
    agents.extend(P::own_agents());
    agents.extend([super::python::entry(), super::external::entry()]);
    Roster(agents)
}

fn solver<P: Sliding>(strategy: Strategy, options: &Options) -> Result<Solver<P>, Phrase> {
    let heuristic = match options.choice(HEURISTIC.name) {
        "misplaced" => Heuristic::Misplaced,
        "conflict" => Heuristic::Conflict,
        "patterns" => Heuristic::Patterns(TableSize::Small),
        _ => Heuristic::Manhattan,
    };
    Solver::searching(SearchPlan { strategy, heuristic, skips_detours: false }, options)
}
