//! Two people at one screen: their clocks, and the running score.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::{GameRecord, TwoPlayerScene};
use crate::engine::{Side, Spec};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::wake::Wake;
use crate::record::GameResult;
use crate::words::phrase;

/// It lasts for as long as they play again on one board.
#[derive(Component, Default)]
pub(super) struct Friendly {
    /// By name, since they take turns to begin.
    wins: BTreeMap<String, usize>,
    /// Who was given the game on show.
    counted: Option<String>,
    /// What each side has left, if there is a clock.
    pub time_left: Option<[Duration; 2]>,
}

impl<G: TwoPlayerScene> GameRecord<G> {
    pub fn is_between_people(&self) -> bool {
        self.seats.iter().all(Spec::is_human)
    }

    /// A person's own name, or else their side's.
    pub fn name_of(&self, side: Side) -> String {
        self.seat(side)
            .get(Spec::NAME)
            .map_or_else(|| self.position().side_name(side).to_string(), crate::words::printable)
    }
}

impl Friendly {
    pub fn wins_of(&self, name: &str) -> usize {
        self.wins.get(name).copied().unwrap_or(0)
    }
}

pub(super) fn keep_time_and_score<G: TwoPlayerScene>(
    game: Single<(&mut GameRecord<G>, &mut Friendly)>,
    (persistence, time, mut wake): (Res<Persistence>, Res<Time<Real>>, ResMut<Wake>),
) {
    let ((mut game, mut friendly), minutes) =
        (game.into_inner(), u64::from(persistence.settings().clock_minutes));
    let turn = game.position().turn();
    if !game.is_between_people() {
        friendly.time_left = None;
    } else if let Some(result) = game.result() {
        if let Some(winner) =
            result.finish.winner().filter(|_| friendly.counted.is_none()).map(|side| game.name_of(side))
        {
            *friendly.wins.entry(winner.clone()).or_default() += 1;
            friendly.counted = Some(winner);
        }
    } else if game.len() == 0 {
        (friendly.counted, friendly.time_left) =
            (None, (minutes > 0).then_some([Duration::from_secs(60 * minutes); 2]));
    } else if let Some(left) =
        friendly.time_left.as_mut().filter(|_| game.is_at_end()).map(|left| &mut left[turn.index()])
    {
        // A frame that brings a move may have slept through the other side's thinking.
        *left = left.saturating_sub(if game.is_changed() { Duration::ZERO } else { time.delta() });
        if left.is_zero() {
            game.set_result(Some(GameResult::forfeit(turn, phrase!("play-out-of-time"))));
        }
        wake.within_a_second();
    }
}
