//! `recreo move`: an agent's choice in a position.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs, with_two_players};
use crate::engine::{History, Insight, Spec, Stop, decide, seeded};
use crate::external::input_line;
use crate::games::two_player::htp::insight_as_json;
use crate::games::two_player::{TwoPlayer, roster};
use crate::platform::Instant;
use crate::terminal;
use crate::terminal::{Failure, Table, rounded};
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
    with_two_players!(level.setup, setup => answer_all(context, args, &level.game_so_far(setup)))
}

fn answer_all<G: TwoPlayer>(context: &Context, args: &MoveArgs, start: &History<G>) -> Result<(), Failure> {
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
        match moves.map_err(Failure::Job).and_then(|moves| answer(&moves)) {
            Err(Failure::Job(cause)) => {
                context.record(&json!({ "move": null, "error": cause.to_string() }))?;
                Failure::Job(phrase!("cli-at-input-line", line, cause)).report();
                result = Err(Failure::Reported);
            }
            other => other?,
        }
    }
    result
}

fn show<G: TwoPlayer>(
    context: &Context,
    position: &G,
    insight: &Insight<G::Move>,
    seconds: f64,
) -> Result<(), Failure> {
    if context.json {
        let mut answer = insight_as_json(position, insight);
        answer["seconds"] = rounded(seconds, 6).into();
        answer["seed"] = context.seed.into();
        return context.record(&answer);
    }
    terminal::line(format_args!("{}\n{}", position.move_name(insight.choice), insight.reason))?;
    if insight.candidates.len() < 2 {
        return Ok(());
    }
    let mut table = Table::named("move", &["move", "value", "effort", "proven", "line"]);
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
    terminal::line(format_args!("\n{table}\n{cost}"))
}
