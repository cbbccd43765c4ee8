//! Hex: the two-player scene, with views of what holds a position together.

mod render;
mod views;

use bevy::prelude::*;
use bevy_egui::egui;
use views::{Links, Paths, View};

use super::GameKind;
use super::shared::{GameRecord, only_in};
use super::two_player::render::draw_overlay;
use super::two_player::{self, Lens, TwoPlayerScene, ai, hud, input, tournament};
use crate::games::Hex;
use crate::gui::app::{GameSystems, Hud, HudSystems};
use crate::picture::Picture;
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    let ai = (
        ai::let_coach_think::<Hex>,
        ai::start_thinking::<Hex>,
        ai::collect_decisions::<Hex>,
        ai::play_ready_move::<Hex>,
    );
    let render = (render::draw_board, render::place_stones, render::draw_new_stones, draw_overlay::<Hex>);
    let systems = (
        input::choose_move::<Hex>.in_set(GameSystems::Input),
        ai.chain().in_set(GameSystems::Ai),
        render.chain().in_set(GameSystems::Render),
    );
    app.add_plugins(two_player::plugin::<Hex>).add_systems(Update, only_in::<Hex, _>(systems));
    app.add_systems(Hud, only_in::<Hex, _>(hud::panels::<Hex>.in_set(HudSystems::Scene)));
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

    fn update(&mut self, context: &egui::Context, game: &GameRecord<Hex>) {
        let position = game.position();
        if self.position.as_ref() != Some(position) {
            (self.position, self.view) = (Some(*position), V::of(position));
            context.request_repaint();
        }
    }

    fn panel(&mut self, ui: &mut egui::Ui, _: &GameRecord<Hex>) {
        self.view.panel(ui);
        crate::gui::ui::widgets::note(ui, Phrase::keyed(format!("{}.note", V::MESSAGE)));
    }

    fn overlay(&self, game: &GameRecord<Hex>, picture: &mut Picture) {
        if let Some(position) = self.position.filter(|position| position == game.position()) {
            self.view.draw(position.grid(), picture);
        }
    }
}
