//! `recreo` and `recreo open`: the window, or the terminal where there can be none.

use super::play::{self, PlayArgs};
use super::{Context, Failure, menu, output, target};
use crate::words::phrase;

pub(super) fn menu(context: &Context) -> Result<(), Failure> {
    output::note(phrase!("open-built-without-window"));
    menu::run(context)
}

pub(super) fn run(context: &Context, args: &PlayArgs) -> Result<(), Failure> {
    let level = target::level(&args.target, &args.import)?;
    play::play(context, &level, &args.seats(level.kind())?)
}
