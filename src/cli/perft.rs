//! `recreo perft`: the standard check of a move generator.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs, with_two_players};
use crate::engine::{Game, History, perft};
use crate::terminal::Failure;

#[derive(Args)]
pub(super) struct PerftArgs {
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    #[arg(long, value_name = "N")]
    depth: u32,
    #[arg(long)]
    moves: Option<String>,
}

pub(super) fn run(context: &Context, args: &PerftArgs) -> Result<(), Failure> {
    let level = target::level(&args.target, &ImportArgs::default())?;
    let count = with_two_players!(level.setup, setup => count(level.game_so_far(setup), args))?;
    context.record(&json!({ "depth": args.depth, "count": count }))?;
    context.tell(count)
}

fn count<G: Game>(mut game: History<G>, args: &PerftArgs) -> Result<u64, Failure> {
    game.play_text(args.moves.as_deref().unwrap_or_default())?;
    Ok(perft(game.position(), args.depth))
}
