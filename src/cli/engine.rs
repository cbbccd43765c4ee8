//! `recreo engine`: one of our agents, for other programs to play against.

use std::io::{self, Write};

use clap::Args;

use super::{Context, target};
use crate::engine::{Spec, seeded};
use crate::external::input_line;
use crate::games::two_player::htp::{Dialect, Server};
use crate::games::two_player::{TwoPlayerLevel, codingame, roster};
use crate::terminal::Failure;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct EngineArgs {
    game: Spec,
    #[arg(long)]
    agent: Option<Spec>,
    #[arg(long, value_parser = ["htp", "codingame"], default_value = "htp")]
    protocol: String,
}

pub(super) fn run(context: &Context, args: &EngineArgs) -> Result<(), Failure> {
    let kind = target::game_kind(&args.game.name)
        .map_err(|_| Failure::Usage(phrase!("cli-needs-two-players", game = &args.game.name)))?;
    target::with_two_players!(kind.starter(), game => serve(context, args, game))
}

fn serve<G: Dialect>(context: &Context, args: &EngineArgs, _: &TwoPlayerLevel<G>) -> Result<(), Failure> {
    if args.protocol == "codingame" {
        // Its turns last 100 ms.
        let agent = args.agent.clone().unwrap_or_else(|| Spec::named(G::ANALYST).with("time", "90ms"));
        return codingame::serve(
            G::from_spec(&args.game)?,
            roster::<G>().build(&agent, seeded(context.seed))?,
        );
    }
    let agent = args.agent.clone().map_or_else(|| G::ANALYST.parse(), Ok)?;
    let mut server = Server::new(&args.game, roster::<G>().build(&agent, seeded(context.seed))?)?;
    while !server.has_quit()
        && let Some(line) = input_line()?
    {
        let reply = line.map_or_else(|cause| Some(format!("? {cause}\n\n")), |line| server.reply(&line));
        io::stdout().write_all(reply.unwrap_or_default().as_bytes())?;
    }
    Ok(())
}
