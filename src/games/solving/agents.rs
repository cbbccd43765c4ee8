//! Every search, as an agent of any game that can be searched.

use super::{Approach, Formula, Heuristic, MEMORY, SearchPlan, Searchable, Solver, TIME};
use crate::engine::{Entry, OptionInfo, Options};
use crate::search::state_space::{GoalTest, Plan, Repeats, Strategy, Ties};
use crate::words::Phrase;

const HEURISTIC: OptionInfo =
    OptionInfo::choice("heuristic", &["manhattan", "misplaced", "conflict", "patterns"]);
const FORMULA: OptionInfo = OptionInfo::new("h", Formula::USUAL);
const WEIGHT: OptionInfo = OptionInfo::new("weight", "1");
const WIDTH: OptionInfo = OptionInfo::new("width", "1000");
const GOAL: OptionInfo = OptionInfo::choice("goal", &["expanded", "generated"]);
const ONCE: OptionInfo =
    OptionInfo::choice("repeats", &["never", "unexpanded", "acyclic", "forward", "always"]);
const CHEAPER: OptionInfo =
    OptionInfo::choice("repeats", &["cheaper", "never", "unexpanded", "acyclic", "forward", "always"]);

const fn ties<P: Searchable>() -> OptionInfo {
    OptionInfo::choice("ties", P::TIES)
}

const fn on_stack<P: Searchable>() -> OptionInfo {
    OptionInfo { default: if P::IS_PUZZLE { "newest" } else { "name" }, ..ties::<P>() }
}

const fn in_depth<P: Searchable>() -> OptionInfo {
    OptionInfo { default: if P::IS_PUZZLE { "never" } else { "unexpanded" }, ..ONCE }
}

/// A search that remembers only its path.
const fn on_path<P: Searchable>() -> OptionInfo {
    let default = if P::IS_PUZZLE { "forward" } else { "acyclic" };
    OptionInfo { name: "repeats", default, choices: &["acyclic", "forward", "always"] }
}

/// `A` is what the game's roster builds.
pub(crate) fn searches<P: Searchable, A: From<Solver<P>>>() -> Vec<Entry<A>> {
    macro_rules! entry {
        ($name:literal, $strategy:expr $(, $option:expr)*) => {
            Entry {
                name: $name,
                card: concat!("puzzle-agent-", $name),
                options: &(const { &[if P::IS_PUZZLE { HEURISTIC } else { FORMULA }, $($option,)* TIME, MEMORY] })
                    [usize::from(!((P::IS_PUZZLE || P::BY_FORMULA.is_some()) && $strategy.is_informed()))..],
                build: |options, _| solver::<P>($strategy, options).map(A::from),
            }
        };
    }
    vec![
        entry!("bfs", Strategy::BreadthFirst, GOAL, ONCE),
        entry!("dfs", Strategy::DepthFirst, GOAL, on_stack::<P>(), in_depth::<P>()),
        entry!("ids", Strategy::IterativeDeepening, on_stack::<P>(), on_path::<P>()),
        entry!("bidirectional", Strategy::Bidirectional),
        entry!("ucs", Strategy::UniformCost, GOAL, ties::<P>(), CHEAPER),
        entry!("greedy", Strategy::Greedy, GOAL, ties::<P>(), ONCE),
        entry!("astar", Strategy::AStar, WEIGHT, GOAL, ties::<P>(), CHEAPER),
        entry!("idastar", Strategy::IdaStar, on_stack::<P>(), on_path::<P>()),
        entry!("beam", Strategy::Beam(0), WIDTH),
    ]
}

/// The searches, a game's `own` solvers, and a student's Python.
pub(crate) fn solvers<P: Searchable>(own: Vec<Entry<Solver<P>>>) -> Vec<Entry<Solver<P>>> {
    searches::<P, _>().into_iter().chain(own).chain([super::python::entry()]).collect()
}

fn solver<P: Searchable>(strategy: Strategy, options: &Options) -> Result<Solver<P>, Phrase> {
    let mut plan = Plan::new(strategy);
    match strategy {
        Strategy::Beam(_) => plan.strategy = Strategy::Beam(options.within(WIDTH.name, 1..=1_000_000)?),
        Strategy::AStar => {
            plan.weight = (100.0 * options.within(WEIGHT.name, 0.0..=100.0_f32)?).round() as u32
        }
        _ => {}
    }
    if options.choice(GOAL.name) == "generated" {
        plan.goal_test = GoalTest::Generated;
    }
    plan.ties = match options.choice("ties") {
        "oldest" => Ties::Oldest,
        "newest" => Ties::Newest,
        "name" => Ties::Name,
        _ => Ties::Estimate,
    };
    plan.repeats = match options.choice(ONCE.name) {
        // To the others no way is cheaper, so for them the usual rule is the same, and quicker.
        "never" if matches!(strategy, Strategy::UniformCost | Strategy::AStar) => Repeats::Never,
        "unexpanded" => Repeats::Unexpanded,
        "acyclic" => Repeats::Acyclic,
        "forward" => Repeats::Forward,
        "always" => Repeats::Always,
        _ => Repeats::Cheaper,
    };
    // The usual estimate is whole, and would lose a weight's decimals.
    let is_formula = options.given::<String>(FORMULA.name)?.is_some() || !plan.weight.is_multiple_of(100);
    if let Some(begin) = P::BY_FORMULA.filter(|_| is_formula) {
        let formula: Formula = options.value(FORMULA.name)?;
        let begin = move |start: &P, memory| Ok(begin(start, &formula, plan, memory));
        return Solver::new(Approach::Search(plan), options, begin);
    }
    let heuristic = Heuristic::named(options.choice(HEURISTIC.name));
    Solver::searching(SearchPlan { plan, heuristic, skips_detours: false }, options)
}
