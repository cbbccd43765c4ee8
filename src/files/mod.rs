//! Reading and writing files safely, with errors that name the file, the line and the cause.

mod fields;
mod json_syntax;
mod limits;
mod pairs;
mod problem;
mod reading;
pub(crate) mod revision;
mod ron_syntax;
pub(crate) mod sgf_syntax;
mod source;
mod spreadsheet;
mod unused;
mod watch;
pub(crate) mod workbook;
mod writer;
mod zip_writer;

pub(crate) use fields::{Fields, Located, RawField};
pub(crate) use pairs::Pairs;
pub(crate) use problem::{FileError, MOST_PROBLEMS, Problem, Span};
pub(crate) use reading::{Choice, Flag, Reading, Refusal};
pub(crate) use source::{
    Source, check_writable, decode_text, extension, file_name, is_inside, read_bytes, save_atomically, stem,
    unreadable, unwritable,
};
pub(crate) use spreadsheet::Csv;
pub(crate) use unused::unused_path;
pub(crate) use watch::{checksum, watch};
pub(crate) use writer::{FieldWriter, Syntax, quoted};
pub(crate) use zip_writer::zipped;
