//! The Lab, with no window: searches recorded as trees, pictures of them and of the learners, and lessons.

pub(crate) mod bars;
pub(crate) mod chart;
pub(crate) mod curves;
pub(crate) mod drawing;
mod exhibit;
mod file;
mod game_tree;
#[cfg(test)]
mod game_tree_tests;
pub(crate) mod learners;
pub(crate) mod lesson;
pub(crate) mod narration;
mod portray;
mod record;
mod study;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
pub(crate) mod tree;

pub(crate) use exhibit::{Exhibit, LabView, Subject, figure};
pub(crate) use file::{LabFile, shipped};
pub(crate) use game_tree::TreeLevel;
pub(crate) use study::{Findings, Study, title_of_program};
