//! In Play, what the tiles should come to, unless that is only 1, 2, 3.

use bevy::prelude::*;
use bevy_egui::egui;

use super::deal::BoardForm;
use crate::games::Listed;
use crate::games::tiles::{Goal, Tiles, TilesLevel};
use crate::gui::scenes::shared::GameRecord;
use crate::gui::screens::Thumbnails;
use crate::gui::screens::play::Page;
use crate::gui::ui::theme::paper::PAPER;
use crate::gui::ui::widgets;
use crate::levels::Level;

pub(super) fn show_goal(
    page: Page,
    game: Single<&GameRecord<Tiles>>,
    form: Single<Ref<BoardForm>>,
    mut thumbnails: ResMut<Thumbnails>,
) {
    const NAME: &str = "the tiles' goal";
    if form.is_changed() {
        thumbnails.forget(NAME);
    }
    if page.finale.0.is_none()
        && (form.artwork.is_some() || game.position().usual_goal() != Some(Goal::GapLast))
    {
        let (place, painter) = (page.easel(), page.egui.layer_painter(egui::LayerId::background()));
        let goal = game.position().at_goal().with_artwork(form.artwork.clone());
        widgets::leaf(&painter, place, place.width() * 0.08, PAPER);
        thumbnails.draw(&painter, place.shrink(place.width() * 0.05), NAME, move || {
            Level::new("", TilesLevel::new(goal).into_any()).into()
        });
    }
}
