//! Lets agents and the coach think, and plays a move when the timeline allows it.

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::TwoPlayerScene;
use super::agent::{Ready, Resting, Thinking};
use super::coach::Coach;
use super::review::Review;
use crate::engine::Side;
use crate::games::two_player::build_apart;
use crate::gui::app::Mode;
use crate::gui::app::transport::Transport;
use crate::gui::scenes::shared::{GameRecord, Mover, Pace, PlayMove, Seat};
use crate::record::{GameResult, seat_seed};

pub(crate) fn start_thinking<G: TwoPlayerScene>(
    mut commands: Commands,
    game: Single<(&GameRecord<G>, &Coach<G>, &mut Pace)>,
    mut seats: Query<(Entity, &Seat, Option<&Thinking<G>>, Option<&Ready<G>>, Option<&mut Resting<G>>)>,
    transport: Res<Transport>,
) {
    let (game, coach, mut pace) = game.into_inner();
    pace.awaits_agent = game.awaits_agent() && !coach.holds_play(game);
    pace.is_thinking = game.is_at_end() && seats.iter().any(|(_, _, thinking, ..)| thinking.is_some());
    for (entity, &Seat(seat), thinking, ready, resting) in &mut seats {
        let wanted =
            Some(game.position()).filter(|position| game.awaits_agent() && position.turn().index() == seat);
        match thinking.map(|thinking| &thinking.position).or(ready.map(|ready| &ready.0)) {
            // Whatever was worked out for another position is worthless here.
            Some(position) if Some(position) != wanted => {
                _ = commands.entity(entity).remove::<(Thinking<G>, Ready<G>)>()
            }
            None if wanted.is_some() && pace.awaits_agent && transport.wants_steps() => {
                let (agent, spec) =
                    (resting.and_then(|mut resting| resting.0.get().take()), game.seats[seat].clone());
                let seed = seat_seed(game.seed, seat);
                let build = move || agent.map_or_else(|| build_apart(&spec, seed), Ok);
                commands.entity(entity).insert(Thinking::start(game.history(), build));
            }
            _ => {}
        }
    }
}

/// An agent that fails, or panics, forfeits.
pub(crate) fn collect_decisions<G: TwoPlayerScene>(
    mut commands: Commands,
    mut game: Single<&mut GameRecord<G>>,
    mut seats: Query<(Entity, &Seat, &mut Thinking<G>)>,
    mode: Res<State<Mode>>,
) {
    for (entity, &Seat(seat), mut thinking) in &mut seats {
        // Only the Lab shows thoughts. Left unread they stop coming, and the window can sleep.
        if *mode == Mode::Play && !thinking.job.has_ended() {
            continue;
        }
        let Some(answer) = thinking.poll() else { continue };
        let mut entity = commands.entity(entity);
        match answer {
            Ok((agent, decision)) => {
                _ = entity
                    .insert((Resting(SyncCell::new(Some(agent))), Ready(thinking.position.clone(), decision)))
            }
            Err(cause) => game.set_result(Some(GameResult::forfeit(Side::BOTH[seat], cause))),
        }
        entity.remove::<Thinking<G>>();
    }
}

pub(crate) fn play_ready_move<G: TwoPlayerScene>(
    mut commands: Commands,
    seat: Single<(Entity, &Ready<G>, &ChildOf)>,
    mut transport: ResMut<Transport>,
) {
    let (entity, Ready(_, decision), game) = *seat;
    if transport.take_steps(1) == 1 {
        let chosen = (decision.insight.choice, Some(decision.clone()));
        commands.trigger(PlayMove::<G>::at_once(Mover::Agent(game.parent()), [chosen]));
        commands.entity(entity).remove::<Ready<G>>();
    }
}

pub(crate) fn let_coach_think<G: TwoPlayerScene>(game: Single<(&GameRecord<G>, &Review<G>, &mut Coach<G>)>) {
    let (game, review, mut coach) = game.into_inner();
    let reviewed = review.wanted(game, &coach);
    if coach.bypass_change_detection().work(game, reviewed) {
        coach.set_changed();
    }
}
