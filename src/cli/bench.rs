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

/// The matches of a section that are played against the clock, and take minutes each.
const TIMED_MATCHES: &[(&str, &str)] = &[
    ("ultimate", "ultimate best:time=100ms minimax --games 200 --random-moves 2"),
    ("ultimate", "ultimate best:time=20ms,threads=2 best:time=20ms --games 300 --random-moves 2"),
    ("hex", "hex best:time=100ms dijkstra:sources=edge --games 100"),
    ("hex", "hex:size=11,board=rhombus best:time=100ms dijkstra:sources=edge --games 100"),
    ("hex", "hex:size=9,board=rhombus best:time=20ms,threads=2 best:time=20ms --games 300 --random-moves 1"),
];

#[derive(Args)]
pub(super) struct BenchArgs {
    #[arg(value_name = "SECTION", value_parser = PossibleValuesParser::new(SECTIONS.iter().map(|(name, _)| *name)))]
    sections: Vec<String>,
    #[arg(long)]
    long: bool,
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
            for (_, arguments) in TIMED_MATCHES.iter().filter(|(section, _)| args.long && section == name) {
                repeat(context, &format!("match {arguments}"))?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_timed_match_is_one_that_the_manual_gives() {
        let manual = [include_str!("../../docs/ultimate.md"), include_str!("../../docs/hex.md")].concat();
        for (section, arguments) in TIMED_MATCHES {
            assert!(SECTIONS.iter().any(|(name, _)| name == section), "{section}");
            assert!(
                manual.contains(&format!("recreo match {arguments} --seed {MANUALS_SEED}")),
                "{arguments}"
            );
        }
    }
}
