//! Gradescope's autograder, and the results that it reads.

use std::path::Path;

use serde_json::json;

use super::{Assignment, Grade, Marked, USUAL_SEED};
use crate::assets;
use crate::files::{FileError, read_bytes, save_atomically, unreadable, zipped};
use crate::platform::{fresh_seed, storage};
use crate::words::{Language, phrase};

/// Of the 768 MB that Gradescope gives by default, this leaves room for Recreo and Python.
const MOST_MEMORY: usize = 600_000_000;

/// `executable` is the Recreo that Gradescope's machine will run.
pub(crate) fn write_autograder(
    assignment: &Assignment,
    executable: &Path,
    zip: &Path,
) -> Result<(), FileError> {
    let mut program = Vec::new();
    let read = storage::open(executable)
        .and_then(|(mut file, _)| std::io::Read::read_to_end(&mut file, &mut program));
    read.map_err(|error| unreadable(executable, &error))?;
    // An ELF file's header names its processor at byte 18.
    if !program.starts_with(b"\x7fELF") || program.get(18..20) != Some(&[0x3e, 0]) {
        return Err(FileError::whole(executable.display(), phrase!("gradescope-needs-linux")));
    }
    let seed = if assignment.has_unseen() { fresh_seed() } else { USUAL_SEED };
    let script = |name: &str| {
        let text = String::from_utf8_lossy(&assets::bytes(&format!("gradescope/{name}"))).replace('\r', "");
        let memory = format!("{}kB", assignment.limits.memory.0.min(MOST_MEMORY) / 1000);
        (
            name.to_owned(),
            text.replace("@SEED@", &seed.to_string())
                .replace("@MEMORY@", &memory)
                .replace("@LANGUAGE@", Language::current().code())
                .into_bytes(),
        )
    };
    let mut own = vec![("assignment.ron".to_owned(), assignment.source.text.clone().into_bytes())];
    own.extend(assignment.files.iter().cloned());
    for (name, path) in &assignment.own_levels {
        own.push((name.clone(), read_bytes(path)?));
    }
    let own = own.into_iter().map(|(name, bytes)| (format!("assignment/{name}"), bytes));
    let files = [script("setup.sh"), script("run_autograder"), ("recreo".to_owned(), program)];
    save_atomically(zip, &zipped(files.into_iter().chain(own)))
}

pub(super) fn save_results(file: &Path, grade: &Grade) -> Result<(), FileError> {
    let test = |(number, question): (usize, &Marked)| {
        json!({
            "number": number.to_string(),
            "name": question.name,
            "score": question.score,
            "max_score": question.max_score,
            "output": question.feedback,
            "output_format": "text",
        })
    };
    let tests: Vec<_> = (1..).zip(&grade.questions).map(test).collect();
    let results =
        json!({ "score": grade.score, "output": grade.preface(), "output_format": "text", "tests": tests });
    save_atomically(file, format!("{results:#}\n").as_bytes())
}
