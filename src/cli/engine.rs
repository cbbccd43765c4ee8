//! `recreo engine`: one of our agents, for other programs to play against.

use std::io::{self, Write};

use clap::Args;

use super::{Context, Failure, target};
use crate::engine::{Spec, seeded};
use crate::external::input_line;
use crate::games::duel::htp::{Dialect, Server};
use crate::games::duel::roster;
use crate::games::{GameKind, Hex, TicTacToe, Ultimate};
use crate::words::phrase;

#[derive(Args)]
pub(super) struct EngineArgs {
    game: Spec,
    #[arg(long)]
    agent: Option<Spec>,
}

pub(super) fn run(context: &Context, args: &EngineArgs) -> Result<(), Failure> {
    match target::game_kind(&args.game.name) {
        Ok(GameKind::TicTacToe) => serve::<TicTacToe>(context, args),
        Ok(GameKind::Ultimate) => serve::<Ultimate>(context, args),
        Ok(GameKind::Hex) => serve::<Hex>(context, args),
        _ => Err(Failure::Usage(phrase!("cli-needs-two-players", game = &args.game.name))),
    }
}

fn serve<G: Dialect>(context: &Context, args: &EngineArgs) -> Result<(), Failure> {
    let agent = args.agent.clone().map_or_else(|| G::ANALYST.parse(), Ok)?;
    let mut server = Server::new(&args.game, roster::<G>().build(&agent, seeded(context.seed))?)?;
    while !server.has_quit()
        && let Some(line) = input_line()?
    {
        io::stdout().write_all(server.reply(&line).unwrap_or_default().as_bytes())?;
    }
    Ok(())
}
