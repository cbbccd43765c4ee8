//! `recreo bench`: the figures that the manual quotes, measured on this machine.

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::{Context, Failure, maze, output, puzzle, tictactoe};

type Section = fn(&Context) -> Result<(), Failure>;

const SECTIONS: &[(&str, Section)] = &[
    ("maze", maze::bench),
    ("puzzles", puzzle::bench),
    ("tictactoe", tictactoe::bench),
    ("ultimate", super::ultimate::bench),
    ("hex", super::hex_bench::bench),
];

#[derive(Args)]
pub(super) struct BenchArgs {
    #[arg(value_name = "SECTION", value_parser = PossibleValuesParser::new(SECTIONS.iter().map(|(name, _)| *name)))]
    sections: Vec<String>,
}

pub(super) fn run(context: &Context, args: &BenchArgs) -> Result<(), Failure> {
    for (name, measure) in SECTIONS {
        if args.sections.is_empty() || args.sections.iter().any(|asked| asked == name) {
            if !context.json {
                output::line(format_args!("\n== {name} =="))?;
            }
            measure(context)?;
        }
    }
    Ok(())
}
