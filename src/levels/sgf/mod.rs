//! Hex games in SGF, as HexGui, Benzene and Little Golem write them, and in links to HexWorld and trmph.

mod link;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(super) use link::{read_link, read_moves};
pub(super) use read::read;
pub(super) use write::write;

/// Ours: the board that SGF does not know.
const BOARD: &str = "BD";
/// Ours: how many moves belong to the level, and were not played by its seats.
const OPENING: &str = "OP";
/// Ours: why a game ended, where `RE` has no word for it.
const CAUSE: &str = "RC";
/// For those who open such a game in another program.
const EVEN_R_NOTE: &str = "Played on an even-r board, not on the rhombus.";
/// Black, then White.
const TAGS: [&str; 2] = ["B", "W"];
/// What follows the `+` of a result, and its message.
const ENDINGS: [(&str, &str); 3] =
    [("R", "hex-ending.resigned"), ("T", "hex-ending.time"), ("F", "hex-ending.forfeit")];
