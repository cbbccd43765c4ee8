//! `recreo pack`: a folder as one zip, with every stop proved.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::{Context, target};
use crate::files::{FileError, check_writable, extension, file_name, save_atomically};
use crate::jobs::block_on;
use crate::levels::{files_under, lab_source, tag_of};
use crate::packs::{Export, MOST_STOPS, Manuscript, is_pack};
use crate::platform::storage;
use crate::terminal::{self, Failure};
use crate::words::{Caption, Phrase, phrase};

#[derive(Args)]
pub(super) struct PackArgs {
    folder: PathBuf,
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    #[arg(long, default_value = "10s", value_parser = super::usage::value::<Duration>)]
    time: Duration,
}

pub(super) fn run(context: &Context, args: &PackArgs) -> Result<(), Failure> {
    if extension(&args.out) != "zip" {
        return Err(Failure::Usage(phrase!("pack-needs-zip")));
    }
    check_writable(&args.out)?;
    let mut pack =
        if is_pack(&args.folder) { Manuscript::open(Some(&args.folder))? } else { gathered(&args.folder)? };
    pack.title = args.title.as_deref().map_or(pack.title, Caption::new);
    pack.author = args.author.clone().unwrap_or(pack.author);
    let Export { curve, zip } = block_on(pack.export(args.time))?;
    let Some(zip) = zip else {
        curve.faults().into_iter().for_each(terminal::note);
        return Err(FileError::whole(args.folder.display(), phrase!("pack-unsound")).into());
    };
    save_atomically(&args.out, &zip)?;
    let (file, remarks) = (args.out.display().to_string(), curve.remarks());
    let in_words: Vec<_> = remarks.iter().map(Phrase::to_string).collect();
    context.record(
        &json!({ "file": file, "title": pack.title.text, "stops": curve.0.len(), "remarks": in_words }),
    )?;
    remarks.into_iter().try_for_each(|remark| context.tell(remark))?;
    context.tell(phrase!("pack-wrote", file, stops = curve.0.len()))
}

/// A folder with no `pack.ron`: its levels and lessons in order of name, under the folder's name.
fn gathered(folder: &Path) -> Result<Manuscript, Failure> {
    let refuse = |cause| Err(FileError::whole(folder.display(), cause).into());
    if !storage::is_folder(folder) {
        return refuse(phrase!("pack-not-a-folder"));
    }
    let whole = storage::real_path(folder).unwrap_or_else(|_| folder.to_owned());
    let mut pack = Manuscript::new(&file_name(&whole));
    for file in files_under(folder) {
        match lab_source(&file).filter(|source| tag_of(&source.text).eq_ignore_ascii_case("Lesson")) {
            Some(lesson) => pack.add_lesson(lesson),
            None => {
                let levels = target::all_levels(&file, &Default::default())?;
                levels.iter().take(MOST_STOPS + 1).for_each(|level| pack.add_level(level));
            }
        }
        if pack.stops.len() > MOST_STOPS {
            return refuse(phrase!("pack-stop-count", most = MOST_STOPS));
        }
    }
    if pack.stops.is_empty() { refuse(phrase!("check-empty-folder")) } else { Ok(pack) }
}
