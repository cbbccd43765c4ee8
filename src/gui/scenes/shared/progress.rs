//! Notes a person's results and their unfinished game in the profile.

use bevy::prelude::*;

use super::{GameRecord, Moved, Scene, Watched, saved_game};
use crate::engine::Spec;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::frame::Finale;
use crate::levels::Level;

/// Writing a longer game after each of its moves would slow the frame.
const LONGEST_GAME_KEPT: usize = 5_000;

pub(super) fn keep<P: Scene>(
    game: Single<Ref<GameRecord<P>>, With<Watched>>,
    mut moves: MessageReader<Moved<P>>,
    finale: Res<Finale>,
    (mut session, mut persistence): (ResMut<Session>, ResMut<Persistence>),
    // Whether the profile's unfinished game is this one: only then may its end clear it. And whether
    // it stands where a move has brought it: sitting down in the winner's seat is no win.
    (mut is_kept, mut is_earned): (Local<bool>, Local<bool>),
) {
    let (has_moved, is_new) = (moves.read().count() > 0, game.is_added());
    if !game.is_changed() && !finale.is_changed() {
        return;
    }
    if is_new {
        let is_continued =
            |saved: Level| saved.setup == session.level.setup && saved.replay == session.level.replay;
        *is_kept =
            game.cursor() > 0 && persistence.unfinished().is_some_and(|(_, saved)| is_continued(saved));
    }
    *is_earned = !is_new && session.seats == game.seats && (has_moved || *is_earned);
    session.seats.clone_from(&game.seats);
    if is_new || session.is_play_test || !game.is_at_end() || !game.seats.iter().any(Spec::is_human) {
        return;
    }
    if let Some((id, best)) =
        session.id.as_ref().zip(finale.0.as_ref().and_then(|finale| finale.result)).filter(|_| *is_earned)
    {
        persistence.record(id, best);
    }
    let is_worth_keeping =
        game.result().is_none() && (1..=LONGEST_GAME_KEPT).contains(&game.moves_in(game.cursor()));
    if std::mem::replace(&mut *is_kept, is_worth_keeping) || is_worth_keeping {
        let saved = is_worth_keeping
            .then(|| (session.id.clone().unwrap_or_default(), saved_game(Some(&game), &session)));
        persistence.set_unfinished(saved);
    }
}
