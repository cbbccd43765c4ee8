//! Notes a person's results, their rival and their unfinished game in the profile.

use bevy::prelude::*;

use super::{GameRecord, Moved, Scene, Watched, saved_game};
use crate::engine::Spec;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::frame::Finale;
use crate::gui::screens::play::Reward;
use crate::levels::Level;
use crate::profile::{Help, Score};

/// Writing a longer game after each of its moves would slow the frame.
const LONGEST_GAME_KEPT: usize = 5_000;

#[derive(Default)]
pub(super) struct Progress {
    /// Whether the profile's unfinished game is this one: only then may its end clear it.
    is_kept: bool,
    /// Whether it stands where a move has brought it: sitting down in the winner's seat is no win.
    is_earned: bool,
    /// When its first move was made, and its latest, if it was begun here.
    span: Option<[f64; 2]>,
}

pub(super) fn keep<P: Scene>(
    game: Single<Ref<GameRecord<P>>, With<Watched>>,
    mut moves: MessageReader<Moved<P>>,
    (finale, time): (Res<Finale>, Res<Time<Real>>),
    (mut session, mut persistence, mut reward): (ResMut<Session>, ResMut<Persistence>, ResMut<Reward>),
    mut progress: Local<Progress>,
) {
    let (rewound_to, is_new) = (moves.read().map(|moved| moved.kept).min(), game.is_added());
    if !game.is_changed() && !finale.is_changed() {
        return;
    }
    let Progress { is_kept, is_earned, span } = &mut *progress;
    if is_new {
        let is_continued =
            |saved: Level| saved.setup == session.level.setup && saved.replay == session.level.replay;
        *is_kept = game.cursor() > 0
            && persistence.unfinished(P::KIND).is_some_and(|(_, saved)| is_continued(saved));
    }
    let (now, took_back) = (time.elapsed_secs_f64(), || !game.other_lines().is_empty());
    match rewound_to {
        _ if is_new => *span = None,
        Some(0) if !took_back() => *span = Some([now; 2]),
        Some(_) if reward.0.is_none() => span.iter_mut().for_each(|[_, latest]| *latest = now),
        _ => {}
    }
    // Declaring that a maze has no way through is a move of a kind.
    let has_acted =
        rewound_to.is_some() || finale.is_changed() && game.result().is_some() && !P::KIND.has_two_players();
    *is_earned = !is_new && session.seats == game.seats && (has_acted || *is_earned);
    if !is_new
        && session.seats != game.seats
        && game.seats.iter().any(Spec::is_human)
        && P::KIND.has_two_players()
    {
        let rival = game.seats.iter().find(|seat| !seat.is_human() && !seat.starts_program());
        persistence.change_settings(|settings| {
            settings.rivals.extend(rival.map(|rival| (P::KIND.name().to_owned(), rival.to_string())))
        });
    }
    session.seats.clone_from(&game.seats);

    let terms = &session.level.terms;
    let counts = *is_earned && terms.rival.is_none_or(|rival| game.seats.contains(&rival.seat()));
    reward.0 = finale.0.as_ref().filter(|_| counts).and_then(|ending| {
        // In fog, a step taken back has shown what lay ahead.
        let help = Help { hints: game.hints > 0 || terms.fog && took_back(), take_backs: took_back() };
        let score = Score::earned(
            ending.result?,
            ending.is_triumph,
            terms.par.or(ending.par.map(|par| par.steps)),
            help,
        );
        Some((Score { seconds: span.map(|[first, latest]| (latest - first).round() as u32), ..score }, help))
    });
    if is_new || session.is_play_test || !game.is_at_end() || !game.seats.iter().any(Spec::is_human) {
        return;
    }
    if let Some((id, (score, _))) = session.id.as_ref().zip(reward.0) {
        persistence.record(id, score);
    }
    let is_worth_keeping =
        game.result().is_none() && (1..=LONGEST_GAME_KEPT).contains(&game.moves_in(game.cursor()));
    if std::mem::replace(is_kept, is_worth_keeping) || is_worth_keeping {
        let saved = is_worth_keeping
            .then(|| (session.id.clone().unwrap_or_default(), saved_game(Some(&game), &session)));
        persistence.set_unfinished(P::KIND, saved);
    }
}
