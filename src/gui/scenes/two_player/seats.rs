//! Who sits at a two-player game, and what they may ask of it.

use std::time::Duration;

use bevy::prelude::*;

use super::TwoPlayerScene;
use super::ai::{Ready, Resting, Thinking};
use super::coach::{Coach, HintStep};
use crate::engine::{Insight, Side, Spec};
use crate::gui::app::Mode;
use crate::gui::app::requests::GameRequest;
use crate::gui::app::transport::Transport;
use crate::gui::scenes::shared::{GameRecord, PlayMove, Seat};
use crate::record::{GameResult, seat_seed};
use crate::words::phrase;

/// An agent's move, with its grounds.
#[derive(Clone, Debug)]
pub(crate) struct AgentMove<M> {
    pub insight: Insight<M>,
    pub took: Duration,
}

/// Every step of a two-player game is a move.
impl<G: TwoPlayerScene> GameRecord<G> {
    pub fn seat(&self, side: Side) -> &Spec {
        &self.seats[side.index()]
    }

    pub fn awaits_person(&self) -> bool {
        self.result().is_none() && self.seat(self.position().turn()).is_human()
    }

    pub fn awaits_agent(&self) -> bool {
        self.result().is_none() && !self.awaits_person() && self.is_at_end()
    }

    pub fn move_at(&self, step: usize) -> G::Move {
        self.steps()[step].action.expect("nobody records a thought here")
    }

    /// The position before each recorded move, and the one after the last.
    pub fn positions(&self) -> Vec<G> {
        let mut positions = vec![self.opening().position().clone()];
        (0..self.len()).for_each(|step| positions.push(positions[step].after(self.move_at(step))));
        positions
    }
}

pub(super) fn play_persons_moves<G: TwoPlayerScene>(
    mut moves: MessageReader<PlayMove<G>>,
    mut game: Single<&mut GameRecord<G>>,
    mut transport: ResMut<Transport>,
) {
    for &PlayMove(action) in moves.read() {
        if game.awaits_person() && game.position().legal_moves().contains(&action) {
            game.play(action, None);
            transport.play();
        }
    }
}

pub(super) fn obey<G: TwoPlayerScene>(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    game: Single<(&mut GameRecord<G>, &mut Coach<G>)>,
    seats: Query<Entity, With<Seat>>,
    (mode, mut transport): (Res<Mode>, ResMut<Transport>),
) {
    let (mut game, mut coach) = game.into_inner();
    for request in requests.read() {
        match request {
            GameRequest::Hint
                if !game.position().is_over() && coach.hint_step(&game) < Some(HintStep::Answer) =>
            {
                coach.ask_for_hint(&game, *mode == Mode::Lab);
                game.hints += 1;
                continue;
            }
            GameRequest::Undo => {
                let (seats, first) = (game.seats.clone(), game.opening().position().turn().index());
                game.undo(|step, _| seats[(first + step) % 2].is_human());
                // With nobody to wait for, an agent would make the same move again at once.
                if seats.iter().any(Spec::is_human) { transport.play() } else { transport.pause() }
            }
            GameRequest::Restart => {
                // Other seeds, or a game between agents would be the same game again.
                let seed = seat_seed(game.seed, 2);
                game.restart(seed);
                coach.forget_hint();
                if game.is_between_people() {
                    game.seats.reverse();
                }
            }
            GameRequest::Resign if game.result().is_none() => {
                let turn = game.position().turn();
                let loser = if game.seat(turn).is_human() { turn } else { turn.other() };
                game.branch();
                game.set_result(Some(GameResult::forfeit(loser, phrase!("play-resigned"))));
            }
            GameRequest::Seat(seat, player) => {
                game.seats[*seat] = player.clone();
                game.set_result(None);
            }
            &GameRequest::PlayOn(moment) => {
                game.seek(moment);
                game.branch();
                // Between two agents, the player takes the side to move.
                if !game.seats.iter().any(Spec::is_human) {
                    let turn = game.position().turn();
                    game.seats[turn.index()] = Spec::human();
                }
                transport.play();
            }
            _ => continue,
        }
        // Agents start afresh, so that the record's seed is the one behind their moves.
        seats
            .iter()
            .for_each(|seat| _ = commands.entity(seat).remove::<(Thinking<G>, Ready<G>, Resting<G>)>());
    }
}
