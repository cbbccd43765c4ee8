//! `recreo move`: an agent's choice in a position.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use serde_json::json;

use super::output::{self, rounded};
use super::target::{self, ImportArgs, with_duel};
use super::{Context, Failure, Table};
use crate::engine::{History, Insight, Spec, Stop, decide, seeded};
use crate::external::input_line;
use crate::games::duel::htp::insight_as_json;
use crate::games::duel::{Duel, roster};
use crate::words::{Decimal, phrase, say};

/// People are shown this many candidates. JSON has them all.
const CANDIDATES_SHOWN: usize = 9;

#[derive(Args)]
pub(super) struct MoveArgs {
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    #[arg(long)]
    agent: Option<Spec>,
    #[arg(long)]
    moves: Option<String>,
}

pub(super) fn run(context: &Context, args: &MoveArgs) -> Result<(), Failure> {
    let level = target::level(&args.target, &ImportArgs::default())?;
    with_duel!(level, duel => answer_all(context, args, &level.game_so_far(duel)))
}

fn answer_all<G: Duel>(context: &Context, args: &MoveArgs, start: &History<G>) -> Result<(), Failure> {
    let spec = args.agent.clone().map_or_else(|| G::ANALYST.parse(), Ok)?;
    let roster = roster::<G>();
    // Each position gets a new agent, so that no answer depends on the ones before it.
    let new_agent = || roster.build(&spec, seeded(context.seed));
    let mut unused_agent = Some(new_agent()?);
    let mut answer = |moves: &str| {
        let mut game = start.clone();
        game.play_text(moves)?;
        let mut agent = unused_agent.take().map_or_else(new_agent, Ok)?;
        let started = Instant::now();
        let insight = decide(agent.as_mut(), &game, &Stop::default())?;
        show(context, game.position(), &insight, started.elapsed().as_secs_f64())
    };
    let moves = args.moves.as_deref().unwrap_or_default();
    if moves != "-" {
        return answer(moves);
    }
    let (mut result, mut line) = (Ok(()), 0_u64);
    while let Some(moves) = input_line()? {
        line += 1;
        match answer(&moves) {
            Err(Failure::Job(cause)) => {
                if context.json {
                    output::json(&json!({ "move": null, "error": cause.to_string() }))?;
                }
                Failure::Job(phrase!("cli-at-input-line", line = line, cause = cause)).report();
                result = Err(Failure::Reported);
            }
            other => other?,
        }
    }
    result
}

fn show<G: Duel>(
    context: &Context,
    position: &G,
    insight: &Insight<G::Move>,
    seconds: f64,
) -> Result<(), Failure> {
    if context.json {
        let mut answer = insight_as_json(position, insight);
        answer["seconds"] = rounded(seconds, 6).into();
        answer["seed"] = context.seed.into();
        return output::json(&answer);
    }
    output::line(format_args!("{}\n{}", position.move_name(insight.choice), insight.reason))?;
    if insight.candidates.len() < 2 {
        return Ok(());
    }
    let mut table = Table::new(
        ["move", "value", "effort", "proven", "line"].map(|column| super::table::heading("move", column)),
    );
    for candidate in insight.candidates.iter().take(CANDIDATES_SHOWN) {
        table.row([
            position.move_name(candidate.action),
            Decimal(candidate.value.into(), 2).to_string(),
            format!("{}%", Decimal(f64::from(candidate.effort) * 100.0, 0)),
            candidate.proven.map_or_else(String::new, |proof| say!("cli-proof", proof = proof.name())),
            position.line_names(&candidate.line).join(" "),
        ]);
    }
    let cost = phrase!("cli-move-cost", iterations = insight.iterations, seconds = Decimal(seconds, 3));
    output::line(format_args!("\n{table}\n{cost}"))
}
