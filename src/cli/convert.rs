//! `recreo convert`: a level from one format to another.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs};
use crate::files::FileError;
use crate::levels::{self, Level};
use crate::platform::storage;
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
    let paths = if levels.len() > 1 { numbered(&args.out, levels.len()) } else { vec![args.out.clone()] };
    // Only the file that was named may be replaced. Another is left as it is, if it holds its level already.
    let is_there = |path: &Path| path != args.out && storage::exists(path);
    let holds = |path: &Path, level: &Level| {
        let there = levels::load_first(path, &Default::default());
        there.is_ok_and(|there| there.setup == level.setup && there.replay == level.replay)
    };
    if let Some((taken, _)) =
        paths.iter().zip(&levels).find(|(path, level)| is_there(path) && !holds(path, level))
    {
        return Err(FileError::whole(taken.display(), phrase!("convert-would-replace")).into());
    }
    for (path, level) in paths.iter().zip(&levels) {
        if !is_there(path) {
            levels::save(path, level)?;
        }
        let file = path.display().to_string();
        context.record(&json!({ "file": file, "warnings": level.reading.warnings_in_words() }))?;
        context.tell(phrase!("cli-wrote", file = file))?;
    }
    Ok(())
}

/// A file for each level of a list: `a-01.ron`, `a-02.ron`…
fn numbered(out: &Path, count: usize) -> Vec<PathBuf> {
    let digits = count.to_string().len();
    let path = |number| {
        let mut name = out.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}."));
        name.push(out.extension().unwrap_or_default());
        out.with_file_name(name)
    };
    (1..=count).map(path).collect()
}
