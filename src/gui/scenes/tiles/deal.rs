//! Reset and Random: a new board in place of the old, whose tiles slide to their new cells.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::engine::seeded;
use crate::games::sliding::Grid;
use crate::games::tiles::{Artwork, Tiles, TilesLevel};
use crate::games::{AnySetup, Listed};
use crate::gui::app::OnScreen;
use crate::gui::app::intents::Problems;
use crate::gui::app::session::Session;
use crate::gui::scenes::shared::{GameRecord, Seat, setup_of};
use crate::gui::scenes::sliding::Clock;
use crate::gui::scenes::sliding::coach::Coach;
use crate::gui::scenes::sliding::search::Searching;
use crate::gui::screens::editor::Editor;
use crate::words::phrase;

/// What the fields say. The picture applies at once, and the size at the next deal.
#[derive(Component, Clone, PartialEq)]
#[require(OnScreen)]
pub(super) struct BoardForm {
    pub size: Grid,
    pub artwork: Option<Artwork>,
}

#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(super) enum Deal {
    InOrder,
    Random,
}

/// One that cannot be kept is still shown, and the player is told.
fn lasting(commands: &mut Commands, artwork: Artwork) -> Artwork {
    artwork.made_to_last().map_err(|error| commands.trigger(Problems(error))).unwrap_or(artwork)
}

/// A file of the player's, for the tiles on show or those in the editor.
#[derive(Event, Clone)]
pub(super) struct UsePicture(pub PathBuf);

pub(super) fn use_picture(
    chosen: On<UsePicture>,
    mut commands: Commands,
    form: Option<Single<&mut BoardForm>>,
    editor: Option<ResMut<Editor>>,
) {
    let artwork = lasting(&mut commands, Artwork::new(&chosen.0.to_string_lossy(), Path::new("")));
    match (form, editor) {
        (Some(mut form), _) => form.artwork = Some(artwork),
        (_, Some(mut editor)) => editor.set_artwork(artwork),
        _ => {}
    }
}

pub(super) fn spawn_form(mut commands: Commands, session: Res<Session>) {
    let start = setup_of::<Tiles>(&session).start;
    let artwork = start.artwork().map(|artwork| lasting(&mut commands, artwork.clone()));
    commands.spawn(BoardForm { size: start.grid(), artwork });
}

/// The picture that is chosen goes with the game when it is saved or left.
pub(super) fn adopt_picture(form: Single<&BoardForm, Changed<BoardForm>>, mut session: ResMut<Session>) {
    if let AnySetup::Tiles(level) = &mut session.level.setup {
        level.start = level.start.clone().with_artwork(form.artwork.clone());
    }
}

pub(super) fn deal(
    deal: On<Deal>,
    mut commands: Commands,
    (game, seat): (Single<(Entity, &GameRecord<Tiles>)>, Single<Entity, With<Seat>>),
    form: Single<&BoardForm>,
    mut session: ResMut<Session>,
) {
    let (size, old, seed) = (form.size, game.1.position(), session.seed.wrapping_add(1));
    let mut board = if size == old.grid() { old.at_goal() } else { Tiles::in_order(size) }
        .with_artwork(form.artwork.clone());
    if *deal.event() == Deal::Random {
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
