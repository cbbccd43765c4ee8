//! Learning by reward: the gridworld of Russell and Norvig (chapter 17) and of Sutton and Barto (chapter 6).

mod agents;
mod bench;
mod course;
pub(crate) mod depict;
pub(crate) mod explain;
mod generate;
mod learning;
mod level;
mod limits;
mod planning;
pub(crate) mod python;
mod report;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use agents::Method;
pub(crate) use course::{Course, Ending, Table, Update, are_best, highest};
pub(crate) use learning::Rates;
pub(crate) use world::{Gridworld, Move};
#[cfg(feature = "gui")]
pub(crate) use {
    course::{Event, Frame},
    level::{LARGEST_REWARD, SIDES},
    world::{PATH, START, TREE, Trek},
};
