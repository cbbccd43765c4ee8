//! `recreo` and `recreo open`: the window.

use clap::Args;

use super::{Context, Failure};

#[derive(Args)]
pub(super) struct OpenArgs {}

pub(super) fn menu(_context: &Context) -> Result<(), Failure> {
    Ok(())
}

pub(super) fn run(context: &Context, _args: &OpenArgs) -> Result<(), Failure> {
    menu(context)
}
