//! The files beside an assignment that every submission is given, such as a course's `util.py`.

use std::path::{Component, Path};

use crate::files::{Fields, Located, Problem, read_bytes};
use crate::words::phrase;

/// Each file's path from the assignment's folder, and its bytes.
pub(crate) type Support = Vec<(String, Vec<u8>)>;

/// The field `files`. `handed_in` is the student's own file, which none of them may replace.
pub(super) fn read(fields: &mut Fields, folder: Option<&Path>, handed_in: &str) -> Support {
    let names = fields.raw("files").and_then(|list| fields.list::<String>(list)).unwrap_or_default();
    let read = |Located { value: name, span }: Located<String>| {
        let is_inside = Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
        let bytes = match folder.filter(|_| is_inside) {
            _ if name.eq_ignore_ascii_case(handed_in) => Err(phrase!("support-is-handed-in")),
            Some(folder) => read_bytes(&folder.join(&name)).map_err(|error| error.summary()),
            None => Err(phrase!("support-outside")),
        };
        Some((name, bytes.map_err(|cause| fields.report(Problem::at(span, cause))).ok()?))
    };
    names.into_iter().filter_map(read).collect()
}
