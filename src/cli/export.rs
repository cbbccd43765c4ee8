//! `recreo export` and `recreo import`: all that is kept, as one file.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Context;
use crate::profile::Store;
use crate::terminal::{self, Failure};

#[derive(Args)]
pub(super) struct ExportArgs {
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
}

/// A damaged profile is told of and salvaged. One that cannot be read at all stops the command.
fn open_store() -> Result<Store, Failure> {
    let (store, damage) = Store::of_user()?;
    damage.into_iter().for_each(terminal::note);
    Ok(store)
}

pub(super) fn export(context: &Context, args: &ExportArgs) -> Result<(), Failure> {
    context.save(&args.file, &open_store()?.export(&args.file)?)
}

pub(super) fn import(context: &Context, args: &ExportArgs) -> Result<(), Failure> {
    let mut store = open_store()?;
    let imported = store.import(&args.file)?;
    store.flush()?;
    context.record(
        &json!({ "results": imported.results, "files": imported.files, "renamed": imported.renamed }),
    )?;
    context.tell(imported.in_words())
}
