//! `recreo solve` on a puzzle.

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{Conclusion, Limit, Observer, Report, Sliding, Solver, Spec, amount_of_time, shown_figures};
use crate::games::one_player::Task;
use crate::jobs::block_on;
use crate::terminal::{self, Console, Failure};
use crate::words::{Caption, phrase, printable, say};

/// Shows a bar while tables are built.
struct Bar(Option<ProgressBar>);

impl<P: Sliding> Observer<P> for Bar {
    fn building(&mut self, share: f32) {
        let bar = self.0.get_or_insert_with(|| terminal::progress(100).with_message(say!("puzzle-building")));
        bar.set_position((share * 100.0) as u64);
    }
}

pub(super) fn print<P: Sliding>(
    start: &P,
    name: &Caption,
    Task { agent, warnings, .. }: &Task,
    console: &Console,
) -> Result<(), Failure> {
    let report = block_on(Solver::from_spec(agent)?.solve(start, &mut Bar(None)));
    let (moves, goals) = (start.line_names(&report.moves), start.goals());
    if console.json {
        let mut object = as_json(name, agent, &report, moves);
        object["warnings"] = json!(warnings);
        if let Some((used, others)) = goals {
            (object["goal"], object["reachable_goals"]) = (used.into(), others.into());
        }
        return console.record(&object);
    }

    terminal::line(format_args!("{} · {}\n{}", name.shown(), printable(&agent.label()), start.diagram()))?;
    if let Some((used, _)) = &goals {
        terminal::line(phrase!("tiles-goal-used", goal = used))?;
    }
    terminal::line(report.summary())?;
    match (&report.conclusion, goals) {
        (Conclusion::Solved, _) if !moves.is_empty() => terminal::line(moves.join(" "))?,
        (Conclusion::Unsolvable(_), Some((_, others))) if !others.is_empty() => {
            terminal::line(phrase!("tiles-other-goals", goals = others.join(", ")))?;
        }
        (Conclusion::GaveUp(Limit::Time | Limit::Memory), _) if agent.name != P::GOOD_AGENT => {
            terminal::line(phrase!("puzzle-try-quick", agent = P::GOOD_AGENT))?;
        }
        _ => {}
    }
    if let Some(caveat) = report.caveat() {
        terminal::line(caveat)?;
    }
    if let Some((made @ 1.., _)) = report.audit.as_ref().and_then(|audit| audit.overestimate.as_ref()) {
        let position =
            report.moves[..*made].iter().fold(start.clone(), |position, &action| position.after(action));
        terminal::line(position.diagram())?;
    }
    let [expanded, generated, depth, memory] = shown_figures(report.figures());
    terminal::line(phrase!(
        "puzzle-measures",
        time = amount_of_time(report.time),
        expanded,
        generated,
        depth,
        memory,
    ))
}

fn as_json<M>(name: &Caption, agent: &Spec, report: &Report<M>, moves: Vec<String>) -> Value {
    let [expanded, generated, depth, bytes] = report.figures();
    json!({
        "level": name.text,
        "agent": agent.label(),
        "outcome": report.conclusion.finish().name(),
        "steps": moves.len(),
        "moves": moves,
        "optimal": report.optimal,
        "at_least": report.measures.at_least,
        "seconds": terminal::rounded(report.time.as_secs_f64(), 6),
        "table_seconds": terminal::rounded(report.preparation.as_secs_f64(), 6),
        "expanded": expanded,
        "generated": generated,
        "max_depth": depth,
        "peak_bytes": bytes,
        "uncounted": report.is_uncounted(),
        "caveat": report.caveat().map(|caveat| caveat.to_string()),
        "message": report.summary().to_string(),
    })
}
