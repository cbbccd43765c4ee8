//! `recreo render`: a picture of a position, or an animation of a run.

use std::path::PathBuf;

use clap::Args;

use super::target::{self, ImportArgs};
use super::{Context, Failure, output};
use crate::engine::{Position, Spec};
use crate::export::{self, LARGEST_SIDE, USUAL_SIDE};
use crate::files::{extension, save_atomically};
use crate::games::Setup;
use crate::levels::{Level, with_setup};
use crate::words::phrase;

#[derive(Args)]
pub(super) struct RenderArgs {
    /// A level, a saved game or a game's name
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    /// The picture to write: .png for the last position, .gif for the whole run
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Who plays the level out first, in every seat
    #[arg(long)]
    agent: Option<Spec>,
    /// The length of the picture's longer side
    #[arg(long, value_name = "N", default_value_t = USUAL_SIDE)]
    #[arg(value_parser = clap::value_parser!(u32).range(32..=i64::from(LARGEST_SIDE)))]
    pixels: u32,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &RenderArgs) -> Result<(), Failure> {
    let draw: fn(&Level, u32) -> Vec<u8> = match extension(&args.out).as_str() {
        "png" => export::png,
        "gif" => export::gif,
        _ => return Err(Failure::Usage(phrase!("render-bad-extension"))),
    };
    let mut level = target::level(&args.target, &args.import)?;
    if let Some(agent) = &args.agent {
        level.replay.played = with_setup!(&level.setup, setup => {
            setup.opening().position().line_names(&setup.play_out(agent, context.seed)?)
        });
    }
    save_atomically(&args.out, &draw(&level, args.pixels))?;
    output::wrote(context, &args.out)
}
