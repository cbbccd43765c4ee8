//! `recreo convert`: a level from one format to another.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs};
use crate::levels;
use crate::terminal::Failure;
use crate::words::phrase;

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
        let file = path.display().to_string();
        context.record(&json!({ "file": file, "warnings": level.reading.warnings_in_words() }))?;
        context.tell(phrase!("cli-wrote", file = file))?;
    }
    Ok(())
}
