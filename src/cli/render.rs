//! `recreo render`: a picture of a position, or an animation of a run.

use std::path::PathBuf;

use clap::Args;

use super::Context;
use super::target::{self, ImportArgs};
use crate::engine::{Position, Spec};
use crate::export::{self, LARGEST_SIDE, StillFormat, USUAL_SIDE};
use crate::files::{extension, save_atomically};
use crate::games::{Setup, with_setup};
use crate::jobs::block_on;
use crate::levels::Replay;
use crate::terminal::Failure;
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
    let still = StillFormat::ALL.into_iter().find(|still| still.extension() == format);
    if still.is_none() && format != "gif" {
        return Err(Failure::Usage(phrase!("render-bad-extension")));
    }
    let mut level = target::level(&args.target, &args.import)?;
    let is_still = with_setup!(&level.setup, setup => level.game_so_far(setup).moves().is_empty());
    let stand_in =
        (is_still && format == "gif").then(|| level.kind().facts().usual_agent.parse()).transpose()?;
    if let Some(agent) = args.agent.as_ref().or(stand_in.as_ref()) {
        let played = with_setup!(&level.setup, setup => {
            setup.opening().position().line_names(&block_on(setup.play_out(agent, context.seed))?)
        });
        level.replay = Replay { played, ..Replay::default() };
    }
    let bytes = match still {
        Some(format) => export::still(&export::last_position(&level), format, args.pixels),
        None => block_on(export::gif(&level, args.pixels)),
    };
    save_atomically(&args.out, &bytes)?;
    context.wrote(&args.out)
}
