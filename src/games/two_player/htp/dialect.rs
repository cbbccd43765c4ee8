//! What HTP lets a controller do to a board beyond its rules.

use crate::engine::Side;
use crate::games::two_player::TwoPlayer;

pub(crate) trait Dialect: TwoPlayer {
    /// The options that an engine assumes until it is told otherwise.
    const ASSUMED: &'static [(&'static str, &'static str)] = &[];

    /// The same position with the other colour to move, if the game lets positions be set up so.
    fn out_of_turn(&self, _colour: Side) -> Option<Self> {
        None
    }

    /// The position with one more piece, if the game is over and a controller may still play.
    fn past_the_end(&self, _colour: Side, _action: &str) -> Option<Self> {
        None
    }

    /// The position after `swap-pieces`, if it may be played here.
    fn mirrored(&self) -> Option<Self> {
        None
    }
}
