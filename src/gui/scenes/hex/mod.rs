//! Hex: the two-player scene, with views of what holds a position together.

mod render;
mod views;

use bevy::prelude::*;
use bevy_egui::egui;
use views::{Links, Paths, View};

use super::GameKind;
use super::shared::{GameRecord, only_in};
use super::two_player::render::draw_overlay;
use super::two_player::{self, Lens, TwoPlayerScene, tournament};
use crate::games::Hex;
use crate::gui::app::GameSystems;
use crate::picture::Picture;
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    let render = (render::draw_board, render::place_stones, render::draw_new_stones, draw_overlay::<Hex>);
    app.add_plugins(two_player::plugin::<Hex>);
    app.add_systems(Update, only_in::<Hex, _>(render.chain().in_set(GameSystems::Render)));
}

impl TwoPlayerScene for Hex {
    const GAME: GameKind = GameKind::Hex;

    fn lenses() -> Vec<Box<dyn Lens<Self>>> {
        vec![
            Box::new(Cached::<Links>::default()),
            Box::new(Cached::<Paths>::default()),
            Box::new(Cached::<crate::games::hex::Survey>::default()),
            tournament::lens(&["easy", "medium", "hard", "dijkstra"], 10),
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

    fn update(&mut self, context: &egui::Context, _: &mut Commands, game: &GameRecord<Hex>) {
        let position = game.position();
        if self.position.as_ref() != Some(position) {
            (self.position, self.view) = (Some(*position), V::of(position));
            context.request_repaint();
        }
    }

    fn panel(&mut self, ui: &mut egui::Ui, _: &mut Commands, _: &GameRecord<Hex>) {
        self.view.panel(ui);
        crate::gui::ui::widgets::note(ui, Phrase::keyed(format!("{}.note", V::MESSAGE)));
    }

    fn overlay(&self, game: &GameRecord<Hex>, picture: &mut Picture) {
        if let Some(position) = self.position.filter(|position| position == game.position()) {
            self.view.draw(position.grid(), picture);
        }
    }
}
