//! Hex: the two-player scene, with views of what holds a position together.

mod views;

use bevy::prelude::*;
use views::{Links, Paths, View};

use super::GameKind;
use super::shared::GameRecord;
use super::two_player::overlay::{self, Overlay, OverlayPanel, while_chosen};
use super::two_player::{self, TwoPlayerScene, tournament};
use crate::engine::{History, Side};
use crate::games::hex::{Cell, Hex, Survey};
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems};
use crate::gui::ui::widgets::note;
use crate::picture::{Mark, Picture};
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((two_player::plugin::<Hex>, add_view::<Links>, add_view::<Paths>, add_view::<Survey>));
    tournament::add::<Hex>(app, &["easy", "medium", "hard", "dijkstra"], 10);
}

impl TwoPlayerScene for Hex {
    const GAME: GameKind = GameKind::Hex;

    type Cell = Cell;

    fn scenery(game: &History<Self>) -> Picture {
        Self::board_picture(game)
    }

    fn pieces(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.grid().cells().filter_map(|cell| Some((cell, Side::BOTH[self.owner(cell)?.index()])))
    }

    fn piece_in(&self, cell: Cell) -> Vec<Mark> {
        self.marks_in(cell)
    }
}

/// A view that is worked out once for each position. That takes a few milliseconds at most.
#[derive(Component, Default)]
struct Cached<V> {
    position: Option<Hex>,
    view: V,
}

fn add_view<V: View>(app: &mut App) {
    overlay::spawn(app, GameKind::Hex, Phrase::keyed(V::MESSAGE), Cached::<V>::default());
    app.add_systems(Update, while_chosen::<Hex, Cached<V>, _>(survey::<V>.in_set(GameSystems::Announce)));
    app.add_systems(Hud, while_chosen::<Hex, Cached<V>, _>(panel::<V>.in_set(HudSystems::Scene)));
}

fn survey<V: View>(
    egui: Res<Egui>,
    game: Single<&GameRecord<Hex>>,
    overlay: Single<(&mut Cached<V>, &mut Overlay)>,
) {
    let ((mut cached, mut overlay), position) = (overlay.into_inner(), game.position());
    if cached.position.replace(*position) != Some(*position) {
        let mut picture = Picture::default();
        cached.view = V::of(position);
        cached.view.draw(position.grid(), &mut picture);
        overlay.marks = picture.marks;
        egui.request_repaint();
    }
}

fn panel<V: View>(mut panel: OverlayPanel<Hex>, cached: Single<&Cached<V>>) {
    panel.show(|ui| {
        cached.view.panel(ui);
        note(ui, Phrase::keyed(format!("{}.note", V::MESSAGE)));
    });
}
