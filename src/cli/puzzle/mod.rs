//! The commands' work for the sliding puzzle and Blocks.

mod bench;
mod compare;
mod solve;

use std::time::Duration;

pub(super) use bench::bench;
pub(super) use compare::compare;
use indicatif::ProgressBar;
pub(super) use solve::solve;

use super::generate::GenerateArgs;
use super::{Context, Failure, output};
use crate::engine::{Stop, seeded};
use crate::games::GameKind;
use crate::games::blocks::{self, BlocksLevel};
use crate::games::sliding::{Grid, Observer, Report, Sliding, Solver};
use crate::games::tiles::{self, TilesLevel};
use crate::levels::{AnySetup, Caption, Level};
use crate::words::{Language, phrase, say};

/// How long `generate` looks before it says that it found nothing.
const GENERATING_TIME: Duration = Duration::from_secs(30);

pub(super) fn generate(context: &Context, args: &GenerateArgs) -> Result<Level, Failure> {
    let is_tiles = args.game == GameKind::Tiles;
    let (rows, columns) = args.size.unwrap_or(if is_tiles { (3, 3) } else { (5, 4) });
    let (grid, rng) = (Grid::new(rows, columns), &mut seeded(context.seed));
    let steps = args.steps.unwrap_or((rows.saturating_mul(columns) / 2 * 3).min(40));
    let setup = if is_tiles {
        AnySetup::Tiles(TilesLevel::new(tiles::generate::generate(grid, steps, GENERATING_TIME, rng)?))
    } else {
        AnySetup::Blocks(BlocksLevel::new(blocks::generate::generate(grid, steps, GENERATING_TIME, rng)?))
    };
    let name = phrase!("puzzle-generated", rows = rows, columns = columns, steps = steps);
    let [text, spanish] = [Language::English, Language::Spanish].map(|language| name.in_language(language));
    Ok(Level { name: Caption { text, spanish }, ..Level::new("", setup) })
}

/// Solves, with a bar while tables are built.
fn run<P: Sliding>(solver: &Solver<P>, start: &P) -> Report<P::Move> {
    struct Bar(Option<ProgressBar>);

    impl<P: Sliding> Observer<P> for Bar {
        fn building(&mut self, share: f32) {
            let bar =
                self.0.get_or_insert_with(|| output::progress(100).with_message(say!("puzzle-building")));
            bar.set_position((share * 100.0) as u64);
        }
    }

    solver.solve(start, &Stop::default(), &mut Bar(None))
}
