//! `recreo render`: a picture of a position, or an animation of a run.

use std::path::PathBuf;

use clap::Args;

use super::target::{self, ImportArgs};
use super::{Context, Failure, output};
use crate::engine::{Position, Spec};
use crate::export::{self, LARGEST_SIDE, USUAL_SIDE};
use crate::files::{extension, save_atomically};
use crate::games::duel::Duel;
use crate::games::{GameKind, Hex, Setup, TicTacToe, Ultimate};
use crate::levels::{Level, with_setup};
use crate::words::phrase;

#[derive(Args)]
pub(super) struct RenderArgs {
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long)]
    agent: Option<Spec>,
    #[arg(long, value_name = "N", default_value_t = USUAL_SIDE)]
    #[arg(value_parser = super::usage::number_in(32..=LARGEST_SIDE))]
    pixels: u32,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &RenderArgs) -> Result<(), Failure> {
    let format = extension(&args.out);
    let draw: fn(&Level, u32) -> Vec<u8> = match format.as_str() {
        "png" => export::png,
        "gif" => export::gif,
        _ => return Err(Failure::Usage(phrase!("render-bad-extension"))),
    };
    let mut level = target::level(&args.target, &args.import)?;
    let is_still = with_setup!(&level.setup, setup => level.game_so_far(setup).moves().is_empty());
    let stand_in = (is_still && format == "gif").then(|| usual_agent(level.kind()).parse()).transpose()?;
    if let Some(agent) = args.agent.as_ref().or(stand_in.as_ref()) {
        level.replay.played = with_setup!(&level.setup, setup => {
            setup.opening().position().line_names(&setup.play_out(agent, context.seed)?)
        });
    }
    save_atomically(&args.out, &draw(&level, args.pixels))?;
    output::wrote(context, &args.out)
}

/// Who gives an animation something to show.
fn usual_agent(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Maze => "tremaux",
        GameKind::Tiles | GameKind::Blocks => "best",
        GameKind::TicTacToe => TicTacToe::USUAL_OPPONENT,
        GameKind::Ultimate => Ultimate::USUAL_OPPONENT,
        GameKind::Hex => Hex::USUAL_OPPONENT,
    }
}
