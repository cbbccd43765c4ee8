//! `recreo play`: any game in the terminal.

mod one_player;
mod terminal_game;
mod two_player;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
pub(super) use terminal_game::prompt;

use super::Context;
use super::target::{self, ImportArgs};
use crate::engine::Spec;
use crate::games::{GameKind, by_players};
use crate::levels::{Level, Replay};
use crate::terminal::{self, Failure};
use crate::words::phrase;

// `open` takes the same.
#[derive(Args)]
pub(super) struct PlayArgs {
    #[arg(value_name = "GAME|FILE")]
    pub target: PathBuf,
    #[arg(long, value_name = "AGENT")]
    first: Option<Spec>,
    #[arg(long, value_name = "AGENT")]
    second: Option<Spec>,
    #[arg(long)]
    agent: Option<Spec>,
    #[command(flatten)]
    pub import: ImportArgs,
}

impl PlayArgs {
    /// The seats asked for: one or two, as the game has.
    pub fn seats(&self, kind: GameKind) -> Result<Vec<Option<Spec>>, Failure> {
        let seats = match (kind.has_two_players(), self) {
            (true, Self { agent: None, .. }) => vec![self.first.clone(), self.second.clone()],
            (false, Self { first: None, second: None, .. }) => vec![self.agent.clone()],
            (true, _) => return Err(Failure::Usage(phrase!("cli-play-two-seats"))),
            (false, _) => return Err(Failure::Usage(phrase!("cli-play-one-seat"))),
        };
        for agent in seats.iter().flatten().filter(|seat| !seat.is_human()) {
            kind.agents().check(agent)?;
        }
        Ok(seats)
    }
}

pub(super) fn run(context: &Context, args: &PlayArgs) -> Result<(), Failure> {
    let level = target::level(&args.target, &args.import)?;
    play(context, &level, &args.seats(level.kind())?)
}

/// A seat that is not asked for goes to whoever had it in a saved game, or else to the usual player.
pub(super) fn play(context: &Context, level: &Level, asked: &[Option<Spec>]) -> Result<(), Failure> {
    let saved = agreed_seats(&level.replay, asked)?;
    let seat = |index: usize| asked.get(index).cloned().flatten().or_else(|| saved.get(index).cloned());
    let context = &context.with_seed(context.globals.seed.or(level.replay.seed).unwrap_or(context.seed));
    by_players!(
        &level.setup,
        setup => one_player::play(context, level, setup, seat(0).unwrap_or_else(Spec::human)),
        setup => two_player::play(context, level, setup, [seat(0), seat(1)]),
    )
}

/// A saved game's seats: within our limits, unless a person at the keyboard lifts them.
fn agreed_seats<'a>(replay: &'a Replay, asked: &[Option<Spec>]) -> Result<&'a [Spec], Failure> {
    let Some((demanding, demand)) = replay.demanding_seats.as_ref().zip(replay.demand()) else {
        return Ok(&replay.seats);
    };
    let is_replaced = |index: usize| asked.get(index).is_some_and(Option::is_some);
    if (0..demanding.len()).all(|index| is_replaced(index) || demanding[index] == replay.seats[index]) {
        return Ok(&replay.seats);
    }
    terminal::note(demand);
    if io::stdin().is_terminal() {
        terminal::note(phrase!("seat-question.typed"));
        if prompt()?.is_some_and(|answer| terminal_game::is_yes(&answer)) {
            return Ok(demanding);
        }
    }
    terminal::note(phrase!("seat-question.held"));
    Ok(&replay.seats)
}
