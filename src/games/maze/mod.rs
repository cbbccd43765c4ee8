//! Caperucita's maze: a forest, the agents that walk it, and the referee who ends each walk.

pub(crate) mod agents;
mod appraisal;
mod bench;
pub(crate) mod cards;
pub(crate) mod comparison;
pub(crate) mod depict;
mod estimated;
mod forest;
mod frontier;
pub(crate) mod generate;
pub(crate) mod import;
mod level;
mod loops;
pub(crate) mod outwit;
mod painting;
mod picture;
mod problem;
mod puzzle;
mod referee;
mod rules;
mod searchable;
mod solve;
#[cfg(test)]
mod tests;
mod trail;
mod walk;
mod way;
pub(crate) mod wolf;

pub(crate) use forest::{Cell, Forest, Ground, LONGEST_SIDE, Length, MOST_HOUSES, UNREACHED};
pub(crate) use frontier::Frontier;
pub(crate) use level::MazeLevel;
pub(crate) use loops::Circle;
pub(crate) use puzzle::{Fool, Puzzle};
pub(crate) use referee::{Referee, WalkEnd, WalkReport, usual_step_limit};
pub(crate) use trail::{Trail, hoped_distances};
pub(crate) use walk::{Plot, PuzzleState, Walk};
pub(crate) use way::{Hand, Move, Way, Ways};
