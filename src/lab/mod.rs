//! The Lab, with no window: searches recorded as trees, pictures of them and of the learners, and lessons.

pub(crate) mod bars;
pub(crate) mod chart;
pub(crate) mod curves;
pub(crate) mod drawing;
mod exhibit;
mod file;
mod game_search;
mod game_tree;
#[cfg(test)]
mod game_tree_tests;
mod goal_search;
pub(crate) mod learners;
pub(crate) mod lesson;
pub(crate) mod narration;
mod portray;
pub(crate) mod problem;
mod replay;
mod study;
mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
pub(crate) mod topics;
pub(crate) mod tree;

pub(crate) use exhibit::{Exhibit, LabView, figure};
pub(crate) use file::{LabFile, shipped};
pub(crate) use game_tree::TreeLevel;
pub(crate) use goal_search::searches as goal_searches;
pub(crate) use replay::replay;
pub(crate) use study::{Findings, Study, title_of_program};
pub(crate) use subject::Subject;
