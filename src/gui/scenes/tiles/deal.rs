//! Reset and Random: a new board in place of the old, whose tiles slide to their new cells.

use bevy::prelude::*;

use crate::engine::seeded;
use crate::games::Listed;
use crate::games::sliding::Grid;
use crate::games::tiles::{Artwork, Tiles, TilesLevel};
use crate::gui::app::OnScreen;
use crate::gui::app::session::Session;
use crate::gui::scenes::shared::{GameRecord, Seat, setup_of};
use crate::gui::scenes::sliding::Clock;
use crate::gui::scenes::sliding::coach::Coach;
use crate::gui::scenes::sliding::search::Searching;
use crate::words::phrase;

/// What the fields say. The picture applies at once, and the size at the next deal.
#[derive(Component, Clone, PartialEq)]
#[require(OnScreen)]
pub(super) struct BoardForm {
    pub size: Grid,
    pub artwork: Option<Artwork>,
}

#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub(super) enum Deal {
    InOrder,
    Random,
}

pub(super) fn spawn_form(mut commands: Commands, session: Res<Session>) {
    let start = setup_of::<Tiles>(&session).start;
    commands.spawn(BoardForm { size: start.grid(), artwork: start.artwork().cloned() });
}

pub(super) fn deal(
    mut commands: Commands,
    mut deals: MessageReader<Deal>,
    (game, seat): (Single<(Entity, &GameRecord<Tiles>)>, Single<Entity, With<Seat>>),
    form: Single<&BoardForm>,
    mut session: ResMut<Session>,
) {
    let Some(&deal) = deals.read().last() else { return };
    let (size, old, seed) = (form.size, game.1.position(), session.seed.wrapping_add(1));
    let mut board = if size == old.grid() { old.at_goal() } else { Tiles::in_order(size) }
        .with_artwork(form.artwork.clone());
    if deal == Deal::Random {
        board.shuffle(&mut seeded(seed));
    }
    let (name, coach) =
        (phrase!("tiles-own-board", rows = size.rows, columns = size.columns), Coach::new(&board));
    *session = Session {
        seed,
        is_play_test: session.is_play_test,
        ..Session::on_the_spot(&name, TilesLevel::new(board).into_any())
    };
    commands.entity(game.0).insert((
        GameRecord::<Tiles>::resumed(&session, session.seats.clone()),
        coach,
        Clock::default(),
    ));
    commands.entity(*seat).remove::<Searching<Tiles>>();
}
