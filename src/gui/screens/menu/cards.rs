//! A card for each game.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Rect, RichText, Sense, Ui, vec2};

use super::thumbnails::Thumbnails;
use crate::files::{FileError, Source};
use crate::games::GameKind;
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::{Session, watching_seats};
use crate::gui::frame::Layout;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::tabs;
use crate::levels::Level;
use crate::words::say;

/// Shows the cards. Says whose levels were asked for.
pub(super) fn show(
    context: &egui::Context,
    place: Rect,
    library: &Library,
    persistence: &Persistence,
    thumbnails: &mut Thumbnails,
) -> Option<GameKind> {
    let is_one_row = place.width() > 1000.0;
    let (columns, gap) = match place.width() {
        _ if is_one_row => (6, 14.0),
        ..540.0 => (1, 6.0),
        _ if place.height() > place.width() => (2, 12.0),
        _ => (3, 8.0),
    };
    let rows = GameKind::ALL.len().div_ceil(columns);
    let size = (place.size() + vec2(gap, gap)) / vec2(columns as f32, rows as f32) - vec2(gap, gap);
    let mut browsed = None;
    for (index, kind) in GameKind::ALL.iter().copied().enumerate() {
        let corner =
            place.min + vec2((index % columns) as f32, (index / columns) as f32) * (size + vec2(gap, gap));
        let mut ui = Layout::region(
            context,
            ("card", index),
            Rect::from_min_size(corner, size),
            egui::Layout::top_down(Align::Min),
        );
        let card = Card { kind, library, persistence, is_tall: is_one_row || size.y > 260.0 };
        browsed = browsed.or(card.show(&mut ui, thumbnails).then_some(kind));
    }
    browsed
}

struct Card<'a> {
    kind: GameKind,
    library: &'a Library<'a>,
    persistence: &'a Persistence,
    /// With the picture over the words, not beside them.
    is_tall: bool,
}

impl Card<'_> {
    /// Says whether its levels were asked for.
    fn show(&self, ui: &mut Ui, thumbnails: &mut Thumbnails) -> bool {
        let whole = ui.max_rect();
        let is_hovered = ui.rect_contains_pointer(whole);
        let outline = egui::Stroke::new(2.0, if is_hovered { theme::ACCENT } else { theme::PANEL });
        ui.painter().rect(whole, 14, theme::PANEL, outline, egui::StrokeKind::Inside);
        let inside = whole.shrink(if self.is_tall { 14.0 } else { 10.0 });
        let (mut above, mut actions) = inside.split_top_bottom_at_y(inside.bottom() - 66.0);
        let (picture, words) = if self.is_tall {
            let (picture, words) =
                above.split_top_bottom_at_y((above.top() + above.width() * 1.1).min(above.bottom() - 90.0));
            (picture, words.with_min_y(words.top() + 14.0))
        } else if above.height() < 70.0 {
            // On a phone the picture takes the card's whole height.
            let picture = inside.with_max_x(inside.left() + inside.height().min(inside.width() * 0.36));
            actions = actions.with_min_x(picture.right() + 10.0);
            let words = above.with_min_x(actions.left());
            above = picture;
            (picture, words)
        } else {
            let (picture, words) =
                above.split_left_right_at_x(above.left() + (above.height() - 6.0).min(above.width() * 0.45));
            (picture.with_max_y(picture.bottom() - 6.0), words.with_min_x(words.left() + 8.0))
        };
        let kind = self.kind;
        thumbnails
            .draw(ui, picture, kind.name(), move || Arc::new(cover(kind).unwrap_or_else(|_| starter(kind))));
        let is_picture_clicked = ui
            .interact(above, ui.id().with("picture"), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked();
        ui.scope_builder(egui::UiBuilder::new().max_rect(words), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(kind.title().to_string()).font(theme::bold(if self.is_tall {
                18.0
            } else {
                14.0
            })));
            let font = theme::regular(if self.is_tall { 13.5 } else { 11.5 });
            let tagline = ui.painter().layout(kind.tagline().to_string(), font, theme::QUIET, words.width());
            // The link below has a little empty room at its top.
            if ui.cursor().top() + tagline.size().y <= words.bottom() + 4.0 {
                ui.label(tagline);
            }
        });
        ui.scope_builder(egui::UiBuilder::new().max_rect(actions), |ui| self.actions(ui, is_hovered)).inner
            || is_picture_clicked
    }

    fn actions(&self, ui: &mut Ui, is_hovered: bool) -> bool {
        let listings: Vec<_> = self.library.of_kind(self.kind).collect();
        let done = listings.iter().filter(|listing| self.persistence.best(&listing.id).is_some()).count();
        let label = RichText::new(say!("menu-levels", done = done, levels = listings.len()))
            .size(12.0)
            .color(theme::ACCENT);
        let link = egui::Button::new(label).frame_when_inactive(false).truncate();
        let wants_levels = ui.add_sized([ui.available_width(), 28.0], link).clicked();
        if let Some(pressed) = tabs(ui, &[say!("menu-play"), say!("menu-watch")], is_hovered.then_some(0)) {
            // A puzzle that is solved gives way to the next, but a board is played again and again.
            let moves_on = pressed == 0 && !self.kind.has_two_players();
            let fresh =
                listings.iter().filter(|listing| moves_on && self.persistence.best(&listing.id).is_none());
            let session = fresh.chain(&listings).find_map(|listing| Session::of(listing).ok());
            let session = session.unwrap_or_else(|| Session::new(starter(self.kind)));
            let seats = if pressed == 1 { watching_seats(self.kind) } else { Vec::new() };
            request(ui.ctx(), Request::Open(Box::new(session.with_seats(seats))));
        }
        wants_levels
    }
}

/// The position on a game's card.
fn cover(kind: GameKind) -> Result<Level, FileError> {
    let file = format!("covers/{}.ron", kind.name());
    Level::from_ron(&Source::decode(&file, &crate::assets::bytes(&file))?)
}

fn starter(kind: GameKind) -> Level {
    Level::new(&kind.title().to_string(), kind.starter())
}

#[cfg(test)]
#[test]
fn every_game_has_its_cover() {
    GameKind::ALL.iter().for_each(|&kind| assert_eq!(cover(kind).map(|level| level.kind()), Ok(kind)));
}
