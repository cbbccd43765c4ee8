//! Finding, reading, checking and saving level files.

mod content;
mod deal;
mod find;
mod foreign;
mod formats;
#[cfg(test)]
mod fuzz;
mod lab_files;
mod level;
mod link;
mod listing;
mod proofs;
mod replay;
mod seats;
mod sgf;
mod terms;

pub(crate) use deal::{Deal, Difficulty, streak};
pub(crate) use find::{
    PACK_FILE, files_under, shipped, shipped_files, shipped_level, shipped_source, user_folder, visible_files,
};
pub(crate) use formats::{
    ImportHints, decode, decode_text, load, load_first, maze_chart, misleads_as_sgf, save, save_regardless,
};
pub(crate) use lab_files::{
    LAB_TAGS, for_lab, graph_source, has_tag, is_deck, is_for_lab, is_graph, lab_source, tag_of,
};
pub(crate) use level::{LONGEST_TEXT, Level, file_stem};
pub(crate) use link::{Files, Link, SharedLab, SharedView};
pub(crate) use listing::{Change, LevelFiles, Listing, listings};
pub(crate) use proofs::Proofs;
pub(crate) use replay::{Replay, Variation};
pub(crate) use seats::faults as seat_faults;
pub(crate) use terms::Terms;
