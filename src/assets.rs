//! The files built into the executable, so that it runs from any folder.

use std::borrow::Cow;

use rust_embed::Embed;

/// Art, fonts, translations and trained models.
#[derive(Embed)]
#[folder = "assets"]
pub(crate) struct Assets;

/// The levels that ship with the game.
#[derive(Embed)]
#[folder = "levels"]
pub(crate) struct ShippedLevels;

/// The bytes of a file under `assets/`.
///
/// # Panics
/// If there is none. Names come from the code, never from users.
pub(crate) fn bytes(path: &str) -> Cow<'static, [u8]> {
    match Assets::get(path) {
        Some(file) => file.data,
        None => panic!("assets/{path} is not embedded"),
    }
}
