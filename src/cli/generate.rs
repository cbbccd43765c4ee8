//! `recreo generate`: a new maze or puzzle.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Context, target, usage};
use crate::engine::Spec;
use crate::games::one_player::OnePlayer;
use crate::games::{GameKind, Listed};
use crate::jobs::block_on;
use crate::levels::{self, Deal, Difficulty, Level};
use crate::terminal::Failure;
use crate::words::phrase;

#[derive(Args)]
pub(super) struct GenerateArgs {
    #[arg(value_parser = target::game_kind)]
    game: GameKind,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = usage::value::<(usize, usize)>)]
    size: Option<(usize, usize)>,
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "RecipeArgs"])]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    recipe: RecipeArgs,
}

// Each game takes those that it knows, as options.
#[derive(Args, Default, PartialEq)]
pub(super) struct RecipeArgs {
    #[arg(long, value_name = "N")]
    steps: Option<String>,
    #[arg(long)]
    method: Option<String>,
    #[arg(long, value_name = "SHARE")]
    loops: Option<String>,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long)]
    house_on_edge: bool,
}

impl RecipeArgs {
    pub fn options(&self, game: &str, size: Option<(usize, usize)>) -> Spec {
        Spec::named(game).with_any([
            ("size", size.map(|(rows, columns)| format!("{rows}x{columns}"))),
            ("steps", self.steps.clone()),
            ("method", self.method.clone()),
            ("loops", self.loops.clone()),
            ("unsolvable", self.unsolvable.then(|| true.to_string())),
            ("house-on-edge", self.house_on_edge.then(|| true.to_string())),
        ])
    }
}

pub(super) fn run(context: &Context, args: &GenerateArgs) -> Result<(), Failure> {
    fn generate<S: OnePlayer + Listed>(_: &S, recipe: &Spec, seed: u64) -> Result<Level, Failure> {
        Ok(Level::generated(block_on(S::generate(recipe, seed))?))
    }
    crate::files::check_writable(&args.out)?;
    let recipe = args.recipe.options(args.game.name(), args.size);
    let level = match args.difficulty {
        Some(difficulty) => block_on(Deal { kind: args.game, difficulty, seed: context.seed }.level())?,
        None => target::with_one_player!(args.game.starter(), game => generate(game, &recipe, context.seed))?,
    };
    levels::save(&args.out, &level)?;
    let (file, seed) = (args.out.display().to_string(), phrase!("cli-seed", seed = context.seed.to_string()));
    context.record(&json!({ "file": file, "name": level.name.text, "seed": context.seed }))?;
    context.tell(format_args!("{} {seed}", phrase!("cli-wrote", file)))
}
