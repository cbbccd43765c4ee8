//! A further view of a two-player game, chosen in the right panel.

use bevy::prelude::{Commands, Deref, DerefMut, ResMut, Resource};
use bevy_egui::egui;

use super::{GameRecord, TwoPlayerScene};
use crate::picture::Picture;
use crate::words::Phrase;

/// A view with its own state, panel and marks. Only the chosen one is called.
pub(crate) trait Lens<G: TwoPlayerScene>: Send + Sync {
    fn title(&self) -> Phrase;

    /// Called every frame, even while the panel's drawer is shut: the place to poll a job or
    /// to show a sheet.
    fn update(&mut self, _context: &egui::Context, _: &mut Commands, _table: &GameRecord<G>) {}

    fn panel(&mut self, ui: &mut egui::Ui, commands: &mut Commands, game: &GameRecord<G>);

    /// Adds marks to the board, in place of the heat map.
    fn overlay(&self, _table: &GameRecord<G>, _picture: &mut Picture) {}

    /// Called on leaving a level: it must pause its work, and free what is cheap to work out again.
    fn put_away(&mut self) {}
}

/// A game's lenses. They outlive the level, so that a tournament is not lost with it.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Lenses<G: TwoPlayerScene>(pub Vec<Box<dyn Lens<G>>>);

pub(super) fn put_away<G: TwoPlayerScene>(mut lenses: ResMut<Lenses<G>>) {
    lenses.iter_mut().for_each(|lens| lens.put_away());
}
