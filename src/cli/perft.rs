//! `recreo perft`: the standard check of a move generator.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::target::{self, ImportArgs, with_duel};
use super::{Context, Failure, output};
use crate::engine::{Game, History, perft};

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
    let count = with_duel!(level, duel => count(level.game_so_far(duel), args))?;
    if context.json {
        output::json(&json!({ "depth": args.depth, "count": count }))
    } else {
        output::line(count)
    }
}

fn count<G: Game>(mut game: History<G>, args: &PerftArgs) -> Result<u64, Failure> {
    game.play_text(args.moves.as_deref().unwrap_or_default())?;
    Ok(perft(game.position(), args.depth))
}
