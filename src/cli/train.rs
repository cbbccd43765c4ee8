//! `recreo train`: a tic-tac-toe learner, from nothing.

use std::path::PathBuf;

use clap::Args;

use super::{Context, Failure};

#[derive(Args)]
pub(super) struct TrainArgs {
    /// qlearning or network, with any options
    learner: crate::engine::Spec,
    /// The model file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(_context: &Context, _args: &TrainArgs) -> Result<(), Failure> {
    Err(Failure::Reported)
}

pub(super) fn bench(_context: &Context) -> Result<(), Failure> {
    Err(Failure::Reported)
}
