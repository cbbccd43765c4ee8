//! Hands the game's position to the Lab's searches.

use bevy::prelude::*;

use super::{GameRecord, Pace, Scene, Watched, saved_game};
use crate::engine::Spec;
use crate::gui::app::intents::{Seek, TakeSeat};
use crate::gui::app::lab::LabState;
use crate::gui::app::seated_search::{Handover, SeatedSearch};
use crate::gui::app::session::Session;
use crate::gui::app::transport::Transport;
use crate::gui::screens::lab::{Staged, position_of};
use crate::levels::{Level, Replay};

/// The searches start from the position on show, as the Lab turns to them, or from where a seated search
/// did. If the game is over, or another agent is solving it alone, they start from the level's own.
pub(super) fn offer<P: Scene>(
    game: Single<Ref<GameRecord<P>>, With<Watched>>,
    (lab, session): (LabState, Res<Session>),
    (mut staged, searching): (ResMut<Staged>, Option<Single<&SeatedSearch>>),
    mut had_turned: Local<bool>,
) {
    let has_turned = lab.searches() > 0;
    if std::mem::replace(&mut *had_turned, has_turned) || !has_turned || game.is_added() {
        return;
    }
    let is_solved_alone = game.seats.len() == 1 && !game.seats[0].is_human();
    let is_spent = is_solved_alone || game.position().is_over();
    let mut level = saved_game((!is_spent).then_some(&*game), &session);
    if let Some(search) = searching {
        level = Level { replay: Replay { played: search.played.clone(), ..Replay::default() }, ..level };
    }
    let subject = position_of(&level);
    if subject != staged.subject {
        (staged.subject, staged.moment) = (subject, 0);
    }
    let roster = staged.subject.searches();
    let program = game.seats.iter().find(|seat| seat.starts_program());
    let seated = program.or_else(|| game.seats.iter().find(|seat| roster.entry(&seat.name).is_ok()));
    if let Some(seat) = seated.filter(|_| is_solved_alone || staged.agents.is_empty()) {
        let keeps_options = is_solved_alone || program.is_some();
        let first = if keeps_options { seat.clone() } else { Spec::named(&seat.name) };
        staged.agents = [first].into_iter().chain(staged.agents.get(1).cloned()).collect();
    }
}

/// Seats the search that had the stage, where it set out, and turns to its moment once it has run.
pub(super) fn hand_over<P: Scene>(
    mut commands: Commands,
    mut handover: If<ResMut<Handover>>,
    mut game: Single<&mut GameRecord<P>, With<Watched>>,
    seated: Option<Single<&mut SeatedSearch>>,
    (lab, session, transport): (LabState, Res<Session>, Res<Transport>),
) {
    let played = &handover.level.replay.played;
    let is_waiting = if handover.level.setup != session.level.setup || lab.searches() > 0 || !lab.is_open() {
        false
    } else if !handover.is_seated {
        let is_on_line = game.opening().position().line_names(&game.played()).starts_with(played);
        if is_on_line {
            let mut moves = (1..).zip(game.steps()).filter(|(_, step)| step.action.is_some());
            let origin =
                played.len().checked_sub(1).and_then(|last| moves.nth(last)).map_or(0, |(steps, _)| steps);
            game.seek(origin);
            game.branch();
            commands.trigger(TakeSeat(0, handover.search.clone()));
            commands.trigger(Seek(origin));
        }
        handover.is_seated = true;
        is_on_line
    } else {
        seated.filter(|_| !transport.is_playing()).is_some_and(|mut seated| {
            seated.go_to(handover.moment);
            seated.run.is_none()
        })
    };
    if !is_waiting {
        commands.remove_resource::<Handover>();
    }
}

/// Keeps the record and its seat's tree at one moment.
pub(super) fn share_moment<P: Scene>(
    game: Single<(&mut GameRecord<P>, &mut Pace), With<Watched>>,
    mut search: Single<&mut SeatedSearch>,
) {
    let (mut game, mut pace) = game.into_inner();
    if let Some(step) = search.wanted_step.take() {
        game.seek(step);
        pace.skips_thoughts = false;
    }
    search.step = game.cursor();
}
