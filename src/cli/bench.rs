//! `recreo bench`: the figures that the manual quotes, measured on this machine.

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::Context;
use crate::games::{Bench, GameKind};
use crate::terminal::Failure;

/// The seed behind the figures that the manual quotes.
const MANUALS_SEED: u64 = 1;

#[derive(Args)]
pub(super) struct BenchArgs {
    #[arg(value_name = "SECTION", value_parser = PossibleValuesParser::new(sections()))]
    sections: Vec<String>,
    #[arg(long)]
    long: bool,
}

fn benches() -> impl Iterator<Item = &'static Bench> {
    GameKind::ALL.iter().map(|kind| &kind.facts().bench)
}

fn sections() -> Vec<&'static str> {
    let mut sections: Vec<_> = benches().map(|bench| bench.section).collect();
    sections.dedup();
    sections
}

/// `run_command` takes a whole command line.
pub(super) fn run(
    context: &Context,
    args: &BenchArgs,
    run_command: fn(&Context, Vec<&str>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let context = &context.with_seed(context.globals.seed.unwrap_or(MANUALS_SEED));
    for section in sections()
        .into_iter()
        .filter(|name| args.sections.is_empty() || args.sections.iter().any(|asked| asked == name))
    {
        context.tell(format_args!("\n== {section} =="))?;
        for bench in benches().filter(|bench| bench.section == section) {
            (bench.measure)(context)?;
            bench.long_measure.filter(|_| args.long).map(|measure| measure(context)).transpose()?;
            for command in bench.commands.iter().chain(bench.long_commands.iter().filter(|_| args.long)) {
                context.tell(format_args!("\n$ recreo {command} --seed {}", context.seed))?;
                run_command(context, ["recreo"].into_iter().chain(command.split(' ')).collect())?;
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
        for command in benches().flat_map(|bench| bench.long_commands) {
            assert!(manual.contains(&format!("recreo {command} --seed {MANUALS_SEED}")), "{command}");
        }
    }
}
