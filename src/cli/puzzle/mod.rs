//! The commands' work for puzzles.

use super::compare::CompareArgs;
use super::generate::GenerateArgs;
use super::solve::SolveArgs;
use super::{Context, Failure};

use crate::levels::Level;

pub(super) fn solve(_context: &Context, _args: &SolveArgs, _levels: &[Level]) -> Result<(), Failure> {
    Err(Failure::Reported)
}

/// The levels are all of one game.
pub(super) fn compare(_context: &Context, _args: &CompareArgs, _levels: &[Level]) -> Result<(), Failure> {
    Err(Failure::Reported)
}

pub(super) fn generate(_context: &Context, _args: &GenerateArgs) -> Result<Level, Failure> {
    Err(Failure::Reported)
}

pub(super) fn bench(_context: &Context) -> Result<(), Failure> {
    Err(Failure::Reported)
}
