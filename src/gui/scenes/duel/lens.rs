//! A further view of a two-player game, chosen in the right panel.

use bevy::prelude::{Deref, DerefMut, ResMut, Resource};
use bevy_egui::egui;

use super::Table;
use crate::games::duel::Duel;
use crate::picture::Picture;
use crate::words::Phrase;

/// A view with its own state, panel and marks. Only the chosen one is called.
pub(crate) trait Lens<G: Duel>: Send + Sync {
    fn title(&self) -> Phrase;

    /// Called every frame, even while the panel's drawer is shut: the place to poll a worker or
    /// to show a sheet.
    fn update(&mut self, _context: &egui::Context, _table: &mut Table<G>) {}

    fn panel(&mut self, ui: &mut egui::Ui, table: &mut Table<G>);

    /// Adds marks to the board, in place of the heat map.
    fn overlay(&self, _table: &Table<G>, _picture: &mut Picture) {}

    /// Whether it needs frames to keep coming.
    fn is_busy(&self) -> bool {
        false
    }

    /// Called on leaving a level: it must pause its work, and free what is cheap to work out again.
    fn put_away(&mut self) {}
}

/// A game's lenses. They outlive the level, so that a trained model or a tournament is not lost with it.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Lenses<G: Duel>(pub Vec<Box<dyn Lens<G>>>);

pub(super) fn put_away<G: Duel>(mut lenses: ResMut<Lenses<G>>) {
    lenses.iter_mut().for_each(|lens| lens.put_away());
}
