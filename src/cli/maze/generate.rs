//! `recreo generate maze`.

use clap::Args;

use crate::cli::generate::GenerateArgs;
use crate::cli::{Context, Failure};
use crate::engine::did_you_mean;
use crate::games::maze::generate::{Method, Recipe};
use crate::levels::{AnySetup, Level};
use crate::words::{Phrase, phrase};

#[derive(Args, Clone, Default, PartialEq)]
pub(in crate::cli) struct MazeFlags {
    #[arg(long, visible_alias = "algorithm", value_parser = method)]
    method: Option<Method>,
    #[arg(long, value_name = "SHARE", value_parser = share)]
    loops: Option<f64>,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long)]
    house_on_edge: bool,
}

fn method(name: &str) -> Result<Method, Phrase> {
    let found = Method::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| did_you_mean(name, &Method::ALL.map(Method::name)))
}

fn share(text: &str) -> Result<f64, Phrase> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| phrase!("maze-generate-loops"))
}

impl MazeFlags {
    pub(super) fn recipe(&self, size: Option<(usize, usize)>, seed: u64) -> Recipe {
        let usual = Recipe::default();
        let (rows, columns) = size.unwrap_or((usual.rows, usual.columns));
        let (method, loops) = (self.method.unwrap_or(usual.method), self.loops.unwrap_or(usual.loops));
        Recipe {
            method,
            rows,
            columns,
            loops,
            solvable: !self.unsolvable,
            house_on_edge: self.house_on_edge,
            seed,
        }
    }
}

pub(in crate::cli) fn generate(context: &Context, args: &GenerateArgs) -> Result<Level, Failure> {
    if args.steps.is_some() {
        return Err(Failure::Usage(phrase!("maze-generate-no-steps")));
    }
    let recipe = args.maze.recipe(args.size, context.seed);
    let maze = recipe.grow(|_| {}).map_err(Failure::Usage)?;
    Ok(Level {
        preamble: format!("// {}\n", recipe.command()),
        ..Level::new(&recipe.name(), AnySetup::Maze(maze))
    })
}
