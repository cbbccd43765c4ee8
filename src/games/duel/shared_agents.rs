//! The agents that every two-player game has.

use super::{BoxedAgent, Duel, htp, random};
use crate::engine::Roster;

/// Every agent of a two-player game.
pub(crate) fn roster<G: Duel>() -> Roster<BoxedAgent<G>> {
    let mut entries = G::agents();
    entries.extend([random::entry(), htp::client::entry()]);
    Roster(entries)
}
