//! `recreo convert`: a level from one format to another.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Context;
use super::target::{self, ImportArgs};
use crate::files::unused_path;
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
    #[arg(long)]
    even_r: bool,
    #[command(flatten)]
    import: ImportArgs,
}

pub(super) fn run(context: &Context, args: &ConvertArgs) -> Result<(), Failure> {
    let levels = target::all_levels(&args.source, &args.import)?;
    let paths = if levels.len() > 1 { numbered(&args.out, levels.len()) } else { vec![args.out.clone()] };
    // Only the file that was named may be replaced. Another is left as it is, and a different level goes beside it.
    let is_there = |path: &Path| path != args.out && storage::exists(path);
    let holds = |path: &Path, level: &Level| {
        let there = levels::load_first(path, &Default::default());
        there.is_ok_and(|there| there.setup == level.setup && there.replay == level.replay)
    };
    for (path, level) in paths.iter().zip(&levels) {
        let path = &if is_there(path) && !holds(path, level) { unused_path(path) } else { path.clone() };
        if !is_there(path) {
            if args.even_r { levels::save_regardless(path, level) } else { levels::save(path, level) }?;
        }
        let file = path.display().to_string();
        context.record(&json!({ "file": file, "warnings": level.reading.warnings_in_words() }))?;
        context.tell(phrase!("cli-wrote", file))?;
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
