//! Reading and writing files safely, with errors that name the file, the line and the cause.

mod fields;
mod folders;
mod limits;
mod problem;
mod ron_syntax;
mod save;
mod source;
mod spreadsheet;
mod tidy;

pub(crate) use fields::{Fields, Located, RawField};
pub(crate) use folders::{cache_folder, data_folder};
pub(crate) use problem::{FileError, MOST_PROBLEMS, Place, Problem, Span};
pub(crate) use save::save_atomically;
pub(crate) use source::{Source, extension, read_bytes};
pub(crate) use spreadsheet::Csv;
pub(crate) use tidy::{TidyRon, quoted};
