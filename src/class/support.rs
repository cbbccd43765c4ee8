//! The files beside an assignment that every submission is given, such as a course's `util.py`.

use std::path::Path;

use crate::files::{Fields, Located, is_inside, read_bytes};
use crate::words::phrase;

/// Each file's path from the assignment's folder, and its bytes.
pub(crate) type Support = Vec<(String, Vec<u8>)>;

/// The field `files`. `handed_in` is the student's own file, which none of them may replace.
pub(super) fn read(fields: &mut Fields, folder: Option<&Path>, handed_in: &str) -> Support {
    let names = fields.list_or_empty("files");
    let read = |Located { value: name, span }: Located<String>| {
        let bytes = match folder.filter(|_| is_inside(name.as_ref())) {
            _ if name.eq_ignore_ascii_case(handed_in) => Err(phrase!("support-is-handed-in")),
            Some(folder) => read_bytes(&folder.join(&name)).map_err(|error| error.summary()),
            None => Err(phrase!("support-outside")),
        };
        Some((name, fields.accept(span, bytes)?))
    };
    names.into_iter().filter_map(read).collect()
}
