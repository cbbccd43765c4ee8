//! `recreo solve` on a puzzle, or on each of a list.

use serde_json::{Value, json};

use crate::cli::solve::SolveArgs;
use crate::cli::{Context, Failure, output};
use crate::engine::Spec;
use crate::games::Setup;
use crate::games::sliding::{Conclusion, Limit, Report, Sliding, Solver, amount_of_memory, amount_of_time};
use crate::games::tiles::{Goal, Tiles};
use crate::levels::{AnySetup, Level};
use crate::words::{Decimal, phrase};

pub(in crate::cli) fn solve(context: &Context, args: &SolveArgs, levels: &[Level]) -> Result<(), Failure> {
    let agent = args.agent.clone().unwrap_or_else(|| Spec::named("best"));
    for (index, level) in levels.iter().enumerate() {
        if index > 0 && !context.json {
            output::line("")?;
        }
        match &level.setup {
            AnySetup::Tiles(setup) => answer(context, level, setup, &agent, goal_of(&setup.start))?,
            AnySetup::Blocks(setup) => answer(context, level, setup, &agent, None)?,
            _ => {}
        }
    }
    Ok(())
}

/// The goal in use, and the usual goals that could be reached if it cannot.
struct Goals {
    used: String,
    others: Vec<&'static str>,
}

fn goal_of(board: &Tiles) -> Option<Goals> {
    let is_reachable =
        |goal: &Goal| !board.is_solvable() && board.with_goal(goal.tiles(board.grid())).is_solvable();
    let [_, written] = board.written();
    Some(Goals {
        used: board.usual_goal().map_or(written, |goal| goal.name().to_owned()),
        others: Goal::ALL.into_iter().filter(is_reachable).map(Goal::name).collect(),
    })
}

fn answer<P: Sliding>(
    context: &Context,
    level: &Level,
    setup: &impl Setup<Position = P>,
    agent: &Spec,
    goals: Option<Goals>,
) -> Result<(), Failure> {
    let start = level.game_so_far(setup).position().clone();
    let report = super::run(&Solver::from_spec(agent)?, &start);
    let moves = start.line_names(&report.moves);
    if context.json {
        let mut object = as_json(level, agent, &report, moves);
        if let Some(goals) = goals {
            object["goal"] = goals.used.into();
            object["reachable_goals"] = goals.others.into();
        }
        return output::json(&object);
    }

    output::line(format_args!("{} · {agent}\n{}", level.name.shown(), start.diagram()))?;
    if let Some(goals) = &goals {
        output::line(phrase!("tiles-goal-used", goal = &goals.used))?;
    }
    output::line(report.summary())?;
    match (&report.conclusion, goals) {
        (Conclusion::Solved, _) if !moves.is_empty() => output::line(moves.join(" "))?,
        (Conclusion::Unsolvable(_), Some(goals)) if !goals.others.is_empty() => {
            output::line(phrase!("tiles-other-goals", goals = goals.others.join(", ")))?;
        }
        (Conclusion::GaveUp(Limit::Time | Limit::Memory), _) if agent.name != P::QUICK_AGENT => {
            output::line(phrase!("puzzle-try-quick", agent = P::QUICK_AGENT))?;
        }
        _ => {}
    }
    let measures = report.measures;
    output::line(phrase!(
        "puzzle-measures",
        time = amount_of_time(report.time),
        expanded = Decimal(measures.expanded as f64, 0),
        generated = Decimal(measures.generated as f64, 0),
        depth = Decimal(measures.max_depth.into(), 0),
        memory = amount_of_memory(measures.peak_bytes),
    ))
}

fn as_json<M>(level: &Level, agent: &Spec, report: &Report<M>, moves: Vec<String>) -> Value {
    json!({
        "level": level.name.text,
        "agent": agent.to_string(),
        "outcome": report.conclusion.name(),
        "steps": moves.len(),
        "moves": moves,
        "optimal": report.optimal,
        "at_least": report.measures.at_least,
        "seconds": output::rounded(report.time.as_secs_f64(), 6),
        "table_seconds": output::rounded(report.preparation.as_secs_f64(), 6),
        "expanded": report.measures.expanded,
        "generated": report.measures.generated,
        "max_depth": report.measures.max_depth,
        "peak_bytes": report.measures.peak_bytes,
        "message": report.summary().to_string(),
    })
}
