//! The sliding puzzle: numbered tiles and one gap, on any rectangle and with any goal.

mod agents;
mod anytime;
mod artwork;
mod bench;
mod depict;
mod estimates;
mod generate;
mod goal;
pub(crate) mod import;
mod level;
mod packing;
mod patterns;
mod rows;
mod rules;
mod space;
#[cfg(test)]
mod tests;

pub(crate) use artwork::{Artwork, KEPT_PICTURES};
pub(crate) use goal::Goal;
pub(crate) use level::TilesLevel;
pub(crate) use rules::{GAP, SIDES, Tile, Tiles};
