//! The whole game with no window: real panels and scenes, driven by made-up input.

mod driver;
mod editing;
mod heap;
mod keeping;
mod keyboard;
mod leaks;
mod monkey;
mod playing;

pub(crate) use driver::Driver;

use crate::games::GameKind;
use crate::levels::{AnySetup, Level};

fn starter(kind: GameKind) -> Level {
    Level::new("Starter", AnySetup::starter(kind))
}
