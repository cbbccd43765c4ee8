//! Whether a two-player level's challenge can be met.

use std::time::Duration;

use super::{Duel, DuelLevel};
use crate::engine::Stop;
use crate::games::{Standing, Verdict};

pub(super) fn verdict<G: Duel>(_level: &DuelLevel<G>, _time: Duration, _stop: &Stop) -> Verdict {
    Verdict { standing: Standing::Undecided, findings: Vec::new() }
}
