//! The whole game with no window: real panels and scenes, driven by made-up input.

mod driver;
mod editing;
mod monkey;
mod playing;

pub(crate) use driver::Driver;
