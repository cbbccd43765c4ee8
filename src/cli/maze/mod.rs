//! The commands' work for mazes.

mod bench;
mod compare;
mod generate;
mod solve;

pub(super) use bench::bench;
pub(super) use compare::compare;
pub(super) use generate::{MazeFlags, generate};
pub(super) use solve::solve;
