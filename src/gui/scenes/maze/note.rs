//! What the record keeps beside each step of a walk.

use crate::games::maze::Move;
use crate::games::maze::agents::{Decision, Remark};
use crate::record::Step;

/// A step with no note is the player's, and begins a run: what one click or key does.
pub(crate) enum Note {
    RunsOn,
    ByAgent { leg: u32, decision: Decision, remark: Option<Box<Remark>> },
}

/// Which of its lane's legs a step belongs to.
pub(super) fn leg_of(step: &Step<Move, Note>) -> u32 {
    if let Some(Note::ByAgent { leg, .. }) = step.note { leg } else { 0 }
}
