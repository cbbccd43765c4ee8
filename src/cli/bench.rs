//! `recreo bench`: the figures that the manual quotes, measured on this machine.

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser};

use super::{Cli, Context, Failure, dispatch, maze, output, puzzle, tictactoe};

/// The seed behind the figures that the manual quotes.
const MANUALS_SEED: u64 = 1;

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

/// Runs a command that the manual gives with a figure.
pub(super) fn repeat(context: &Context, arguments: &str) -> Result<(), Failure> {
    if !context.json {
        output::line(format_args!("\n$ recreo {arguments} --seed {}", context.seed))?;
    }
    let cli = Cli::parse_from(["recreo"].into_iter().chain(arguments.split(' ')));
    dispatch(context, cli.command)
}

pub(super) fn run(context: &Context, args: &BenchArgs) -> Result<(), Failure> {
    let context = &Context { seed: context.globals.seed.unwrap_or(MANUALS_SEED), ..context.clone() };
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
