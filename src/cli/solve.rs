//! `recreo solve`: one agent on a maze, a puzzle or a list of puzzles.

use std::path::PathBuf;

use clap::Args;

use super::target::{self, ImportArgs};
use super::{Context, Failure, maze, puzzle};
use crate::engine::Spec;
use crate::levels::AnySetup;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct SolveArgs {
    pub file: PathBuf,
    #[arg(long)]
    pub agent: Option<Spec>,
    #[arg(long, value_name = "N")]
    pub step_limit: Option<usize>,
    #[command(flatten)]
    pub import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &SolveArgs) -> Result<(), Failure> {
    let levels = target::all_levels(&args.file, &args.import)?;
    match levels.first().map(|level| (level, &level.setup)) {
        Some((level, AnySetup::Maze(setup))) => maze::solve(context, args, level, setup),
        Some((level, _)) if level.kind().has_two_players() => {
            Err(Failure::Usage(phrase!("cli-needs-one-player", game = level.kind().name())))
        }
        _ => puzzle::solve(context, args, &levels),
    }
}
