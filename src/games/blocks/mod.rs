//! Blocks: pieces of any shape, walls and any number of gaps, as in Klotski and Rush Hour.

mod agents;
mod depict;
pub(crate) mod generate;
pub(crate) mod import;
mod level;
mod plan;
mod rules;
mod space;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use level::BlocksLevel;
pub(crate) use plan::{EMPTY, Plan, SIDES, WALL};
pub(crate) use rules::{Axis, Blocks, Slide};
