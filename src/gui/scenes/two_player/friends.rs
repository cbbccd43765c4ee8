//! Two people at one screen: their clocks, and the running score.

use bevy::prelude::*;

use super::{GameRecord, TwoPlayerScene};
use crate::engine::{Side, Spec};
use crate::gui::app::intents::StartOver;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::wake::Wake;
use crate::gui::scenes::shared::Friendly;
use crate::record::GameResult;
use crate::words::phrase;

/// A frame that is longer has come after a sleep or a hidden tab, and nobody was thinking.
const LONGEST_FRAME_SECONDS: f32 = 2.0;
/// The frame that brings a move may have slept through the mover's thinking, and Bevy tells its length a frame late.
const FRAMES_AFTER_A_MOVE: u8 = 2;

/// What is known of the game on the board, until the next one begins.
#[derive(Component, Default)]
pub(super) struct Round {
    /// At the end of its line, whichever moment is on show.
    winner: Option<Side>,
    frames_since_move: u8,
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

impl Round {
    /// This game counts for as long as its win stands.
    pub fn wins_of(&self, side: Side, friendly: &Friendly) -> u32 {
        friendly.wins[side.index()].saturating_add(u32::from(self.winner == Some(side)))
    }
}

/// They change sides, and their wins go with them.
pub(super) fn change_sides<G: TwoPlayerScene>(
    _: On<StartOver>,
    game: Single<(&mut Friendly, &mut Round), With<GameRecord<G>>>,
) {
    let (mut friendly, mut round) = game.into_inner();
    friendly.wins = [Side::Second, Side::First].map(|side| round.wins_of(side, &friendly));
    (friendly.has_swapped, round.winner) = (!friendly.has_swapped, None);
}

pub(super) fn keep_time_and_score<G: TwoPlayerScene>(
    game: Single<(&mut GameRecord<G>, &mut Friendly, &mut Round)>,
    (persistence, time, mut wake): (Res<Persistence>, Res<Time<Real>>, ResMut<Wake>),
) {
    let (mut game, mut friendly, mut round) = game.into_inner();
    if !game.is_between_people() {
        (friendly.0, round.winner) = default();
        return;
    }
    round.frames_since_move = if game.is_changed() { 0 } else { round.frames_since_move.saturating_add(1) };
    if !game.is_at_end() {
        return;
    }
    let (turn, minutes) = (game.position().turn(), f32::from(persistence.settings().clock_minutes));
    round.winner = game.result().and_then(|result| result.finish.winner());
    if game.len() == 0 {
        // The clocks start with the first move.
        friendly.seconds_left = (minutes > 0.0).then_some([60.0 * minutes; 2]);
    } else if let Some(left) = friendly.seconds_left.as_mut().filter(|_| game.result().is_none()) {
        let left = &mut left[turn.index()];
        if round.frames_since_move < FRAMES_AFTER_A_MOVE {
            return wake.soon();
        }
        *left = (*left - time.delta_secs().min(LONGEST_FRAME_SECONDS)).max(0.0);
        if *left == 0.0 {
            game.set_result(Some(GameResult::forfeit(turn, phrase!("play-out-of-time"))));
            round.winner = Some(turn.other());
        }
        wake.within_a_second();
    }
}
