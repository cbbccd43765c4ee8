//! Hex: the two-player scene, with views of what holds a position together.

mod views;

use bevy::prelude::*;
use bevy_egui::egui;

use super::duel::{self, DuelScreen, Lens, Table};
use crate::games::Hex;
use crate::picture::Picture;
use crate::words::Phrase;
use views::{Links, Paths, View};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duel::plugin::<Hex>);
}

impl DuelScreen for Hex {
    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![
            Box::new(Cached::<Links>::default()),
            Box::new(Cached::<Paths>::default()),
            Box::new(Cached::<crate::games::hex::Survey>::default()),
            duel::mcts_view::lens(),
            super::tournament::lens(&["easy", "medium", "hard", "dijkstra"], 10),
        ]
    }
}

/// A view that is worked out once for each position. That takes a few milliseconds at most.
#[derive(Default)]
struct Cached<V> {
    position: Option<Hex>,
    view: V,
}

impl<V: View> Lens<Hex> for Cached<V> {
    fn title(&self) -> Phrase {
        Phrase::keyed(V::MESSAGE)
    }

    fn update(&mut self, context: &egui::Context, table: &mut Table<Hex>) {
        let position = table.game.position();
        if self.position.as_ref() != Some(position) {
            (self.position, self.view) = (Some(*position), V::of(position));
            context.request_repaint();
        }
    }

    fn panel(&mut self, ui: &mut egui::Ui, _: &mut Table<Hex>) {
        self.view.panel(ui);
        crate::gui::widgets::note(ui, Phrase::keyed(format!("{}.note", V::MESSAGE)));
    }

    fn overlay(&self, table: &Table<Hex>, picture: &mut Picture) {
        if let Some(position) = self.position.filter(|position| position == table.game.position()) {
            self.view.draw(position.grid(), picture);
        }
    }
}
