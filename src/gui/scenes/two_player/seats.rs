//! Who sits at a two-player game, and what they may ask of it.

use bevy::prelude::*;

use super::TwoPlayerScene;
use super::agent::{Ready, Resting, Thinking};
use super::coach::{Coach, HintStep};
use super::review::{Answer, Review};
use crate::engine::{Side, Spec};
use crate::gui::app::Mode;
use crate::gui::app::intents::{AskHint, Concede, PlayOn, StartOver, StepBack, TakeSeat, Undo};
use crate::gui::app::transport::Transport;
use crate::gui::scenes::shared::{GameRecord, Seat, is_live};
use crate::record::{GameResult, seat_seed};
use crate::words::phrase;

/// Every step of a two-player game is a move.
impl<G: TwoPlayerScene> GameRecord<G> {
    pub fn seat(&self, side: Side) -> &Spec {
        &self.seats[side.index()]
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

pub(super) fn plugin<G: TwoPlayerScene>(app: &mut App) {
    app.add_observer(hint::<G>.run_if(is_live::<G>))
        .add_observer(undo::<G>.run_if(is_live::<G>))
        .add_observer(start_over::<G>)
        .add_observer(concede::<G>)
        .add_observer(take_seat::<G>.run_if(is_live::<G>))
        .add_observer(play_on::<G>);
}

/// The game as an intent changes it.
#[derive(bevy::ecs::system::SystemParam)]
struct Table<'w, 's, G: TwoPlayerScene> {
    commands: Commands<'w, 's>,
    game: Single<'w, 's, &'static mut GameRecord<G>>,
    seats: Query<'w, 's, Entity, With<Seat>>,
}

impl<G: TwoPlayerScene> Table<'_, '_, G> {
    /// Agents start afresh after any change but a move, so that the record's seed is the one behind their moves.
    fn change(&mut self) -> &mut GameRecord<G> {
        for seat in &self.seats {
            self.commands.entity(seat).remove::<(Thinking<G>, Ready<G>, Resting<G>)>();
        }
        &mut self.game
    }
}

fn hint<G: TwoPlayerScene>(
    _: On<AskHint>,
    game: Single<(&mut GameRecord<G>, &mut Coach<G>, &mut Review<G>)>,
    mode: Res<State<Mode>>,
) {
    let (mut game, mut coach, mut review) = game.into_inner();
    if review.is_open {
        review.give(&game, Some(Answer::Shown));
    } else if !game.position().is_over() && coach.hint_step(&game) < Some(HintStep::Answer) {
        coach.ask_for_hint(&game, *mode == Mode::Lab);
        game.hints += 1;
    }
}

fn undo<G: TwoPlayerScene>(
    _: On<Undo>,
    mut table: Table<G>,
    review: Single<&Review<G>>,
    mut transport: ResMut<Transport>,
) {
    if review.is_open {
        return table.commands.trigger(StepBack);
    }
    let game = table.change();
    let (seats, first) = (game.seats.clone(), game.opening().position().turn().index());
    game.undo(|step, _| seats[(first + step) % 2].is_human());
    // With nobody to wait for, an agent would make the same move again at once.
    if seats.iter().any(Spec::is_human) { transport.play() } else { transport.pause() }
}

fn start_over<G: TwoPlayerScene>(_: On<StartOver>, mut table: Table<G>, mut coach: Single<&mut Coach<G>>) {
    let game = table.change();
    // Other seeds, or a game between agents would be the same game again.
    let seed = seat_seed(game.seed, 2);
    game.restart(seed);
    coach.forget_hint();
    if game.is_between_people() {
        game.seats.reverse();
    }
}

fn concede<G: TwoPlayerScene>(_: On<Concede>, mut table: Table<G>) {
    if table.game.result().is_none() {
        let game = table.change();
        let turn = game.position().turn();
        let loser = if game.seat(turn).is_human() { turn } else { turn.other() };
        game.branch();
        game.set_result(Some(GameResult::forfeit(loser, phrase!("play-resigned"))));
    }
}

fn take_seat<G: TwoPlayerScene>(asked: On<TakeSeat>, mut table: Table<G>) {
    let game = table.change();
    game.seats[asked.0] = asked.1.clone();
    game.set_result(None);
}

fn play_on<G: TwoPlayerScene>(moment: On<PlayOn>, mut table: Table<G>, mut transport: ResMut<Transport>) {
    let game = table.change();
    game.seek(moment.0);
    game.branch();
    // Between two agents, the player takes the side to move.
    if !game.seats.iter().any(Spec::is_human) {
        let turn = game.position().turn();
        game.seats[turn.index()] = Spec::human();
    }
    transport.play();
}
