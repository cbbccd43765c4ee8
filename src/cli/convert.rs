//! `recreo convert`: a level from one format to another.

use std::path::PathBuf;

use clap::Args;

use super::Context;
use super::target::{self, ImportArgs};
use crate::levels;
use crate::terminal::Failure;

#[derive(Args)]
pub(super) struct ConvertArgs {
    #[arg(value_name = "IN")]
    source: PathBuf,
    #[arg(value_name = "OUT")]
    out: PathBuf,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &ConvertArgs) -> Result<(), Failure> {
    let levels = target::all_levels(&args.source, &args.import)?;
    let digits = levels.len().to_string().len();
    for (number, level) in (1..).zip(&levels) {
        let mut path = args.out.clone();
        if levels.len() > 1 {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:0digits$}."));
            name.push(path.extension().unwrap_or_default());
            path.set_file_name(name);
        }
        levels::save(&path, level)?;
        context.wrote(&path)?;
    }
    Ok(())
}
