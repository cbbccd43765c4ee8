//! HTP, the Hex dialect of the Go Text Protocol, for all three two-player games.
//!
//! A command is one line. Its reply is `= text` or `? text`, and then an empty line.

pub(super) mod client;
mod dialect;
mod report;
mod server;

pub(crate) use dialect::Dialect;
pub(crate) use report::insight_as_json;
pub(crate) use report::read_visits;
pub(crate) use server::Server;

use super::TwoPlayer;
use crate::engine::{Side, Spec};

/// Ours: names the game and its options, as in `hex:size=7,board=even-r,swap=false`.
const GAME: &str = "recreo-game";
/// Ours: lists the legal moves before each `genmove`, so that an engine need not know the rules.
const LEGAL: &str = "recreo-legal";
/// Ours: asks for the grounds of the last move, as JSON.
const INSIGHT: &str = "recreo-insight";

/// What engines call a swap that leaves the stone where it is.
const SWAP_SIDES: &str = "swap-sides";
/// What they call one that recolours and mirrors it. Older engines mean the other by this.
const SWAP_PIECES: &str = "swap-pieces";

/// What we answer for a swap: the one word that both HexGui 0.9 and 0.10 take for a swap of sides.
const SWAP: &str = "swap";

/// The colour of the next piece: black for the side that opens, whoever holds it now.
fn colour_to_move<G: TwoPlayer>(position: &G) -> Side {
    position.pieces_of(position.turn())
}

/// The game and options that give a board.
fn game_spec<G: TwoPlayer>(board: &G) -> Spec {
    let with = |spec: Spec, (option, value): (&str, String)| spec.with(option, value);
    // Engines that were written before Ultimate had an option expect none.
    let options = board
        .option_values()
        .into_iter()
        .filter(|(option, value)| (*option, &value[..]) != ("ending", "draw"));
    options.fold(Spec::named(G::FACTS.name), with)
}
