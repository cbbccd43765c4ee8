//! `recreo generate`: a new maze or puzzle.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Context, Failure, maze, output, puzzle, target};
use crate::games::GameKind;
use crate::levels;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct GenerateArgs {
    #[arg(value_parser = target::game_kind)]
    pub game: GameKind,
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = target::size)]
    pub size: Option<(usize, usize)>,
    #[arg(long, value_name = "N")]
    pub steps: Option<usize>,
    #[command(flatten)]
    pub maze: maze::MazeFlags,
}

pub(super) fn run(context: &Context, args: &GenerateArgs) -> Result<(), Failure> {
    let level = match args.game {
        GameKind::Maze => maze::generate(context, args)?,
        GameKind::Tiles | GameKind::Blocks if args.maze != maze::MazeFlags::default() => {
            return Err(Failure::Usage(phrase!("usage-maze-flags")));
        }
        GameKind::Tiles | GameKind::Blocks => puzzle::generate(context, args)?,
        other => return Err(Failure::Usage(phrase!("cli-needs-one-player", game = other.name()))),
    };
    levels::save(&args.out, &level)?;
    let file = args.out.display().to_string();
    if context.json {
        output::json(&json!({ "file": file, "name": level.name.text, "seed": context.seed }))
    } else {
        let seed = phrase!("cli-seed", seed = context.seed.to_string());
        output::line(format_args!("{} {seed}", phrase!("cli-wrote", file = file)))
    }
}
