//! `recreo compare`: several agents on several mazes or puzzles.

use std::path::PathBuf;

use clap::Args;

use super::target::{self, ImportArgs};
use super::{Context, Failure, maze, puzzle};
use crate::engine::Spec;
use crate::games::{GameKind, Setup, with_setup_type};
use crate::levels::Level;
use crate::words::phrase;

#[derive(Args, Clone)]
pub(super) struct CompareArgs {
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long = "agent", value_name = "AGENT")]
    pub agents: Vec<Spec>,
    #[arg(long, value_name = "N", value_parser = super::usage::number_in(1..=u32::MAX))]
    pub runs: Option<u32>,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[arg(long, value_name = "N")]
    pub step_limit: Option<usize>,
    #[arg(long)]
    pub fresh: bool,
    #[command(flatten)]
    pub maze: maze::MazeFlags,
    #[command(flatten)]
    pub import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &CompareArgs) -> Result<(), Failure> {
    let mut found = Vec::new();
    for file in target::files(&args.paths) {
        found.extend(target::all_levels(&file, &args.import)?);
    }
    found.retain(|level| !level.kind().has_two_players());
    let first = found.first().ok_or(Failure::Job(phrase!("compare-no-levels")))?;
    // In a folder of several games, each agent runs on the games that have it.
    let check = |kind, agent: &Spec| with_setup_type!(kind, S => S::roster().check(agent));
    for agent in &args.agents {
        if !found.iter().any(|level| check(level.kind(), agent).is_ok()) {
            check(first.kind(), agent)?;
        }
    }
    for kind in GameKind::ALL {
        let levels: Vec<Level> = found.extract_if(.., |level| level.kind() == kind).collect();
        let agents: Vec<_> = args.agents.iter().filter(|agent| check(kind, agent).is_ok()).cloned().collect();
        if !levels.is_empty() && agents.is_empty() == args.agents.is_empty() {
            let compare = if kind == GameKind::Maze { maze::compare } else { puzzle::compare };
            compare(context, &CompareArgs { agents, ..args.clone() }, &levels)?;
        }
    }
    Ok(())
}
