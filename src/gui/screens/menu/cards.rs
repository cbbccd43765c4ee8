//! A card for each game.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Rect, Sense, Ui, epaint::RectShape, vec2};

use super::{Menu, Tab};
use crate::files::{FileError, Source};
use crate::games::two_player::TwoPlayerLevel;
use crate::games::{GameKind, Listed, by_players};
use crate::gui::app::session::Session;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, theme};
use crate::levels::Level;
use crate::words::say;

/// Equal rectangles for `count` cards, in as many columns as shows them best.
pub(super) fn grid(body: Rect, count: usize) -> Vec<Rect> {
    let gap = if body.width() < 900.0 { 8.0 } else { 18.0 };
    let size = |columns: usize| {
        ((body.size() + vec2(gap, gap)) / vec2(columns as f32, count.div_ceil(columns) as f32)
            - vec2(gap, gap))
        .min(vec2(380.0, 400.0))
    };
    let columns = (1..=count)
        .filter(|&columns| count.is_multiple_of(columns) || count > 6)
        // A card that is too narrow cuts its buttons' words.
        .max_by_key(|&columns| (size(columns) - vec2(60.0, 30.0)).min_elem() as i32)
        .unwrap_or(1);
    let pitch = size(columns) + vec2(gap, gap);
    let whole = Rect::from_center_size(
        body.center(),
        pitch * vec2(columns as f32, count.div_ceil(columns) as f32) - vec2(gap, gap),
    );
    widgets::grid(whole.min, columns, pitch, size(columns)).take(count).collect()
}

/// A game's place with room for its board, a name, a line under it, and buttons.
pub(super) struct Card {
    pub board: Rect,
    /// A click on the picture presses the first button.
    pub pressed: Option<usize>,
}

pub(super) fn card(
    ui: &mut Ui,
    place: Rect,
    kind: GameKind,
    [name, line]: [String; 2],
    pills: &[(String, Look)],
) -> Card {
    let (inside, is_large) = (place.shrink(8.0), place.height() > 220.0);
    let buttons = inside.with_min_y(inside.bottom() - if is_large { 38.0 } else { 32.0 });
    // A low card has its name beside its picture, and not under it.
    let (above, is_low) = (inside.with_max_y(buttons.top() - 5.0), place.height() < 120.0);
    let beside = above.with_max_x(above.left() + (above.width() - 92.0).min(above.width() * 0.45));
    let texts = widgets::galleys(
        ui.ctx(),
        inside.width() - 8.0 - if is_low { beside.width() } else { 0.0 },
        [
            (name, theme::bold(if is_large { 17.0 } else { 14.0 }), INK, 1 + usize::from(is_low)),
            (if is_large { line } else { String::new() }, theme::regular(13.0), FADED, 1),
        ],
    );
    let height = widgets::column(None, place.min, &texts);
    let picture = if is_low { beside } else { above.with_max_y(above.bottom() - height - 6.0) };
    let corner = match is_low {
        true => picture.right_center() + vec2(6.0, -height / 2.0),
        false => picture.left_bottom() + vec2(4.0, 5.0),
    };
    widgets::leaf(ui.painter(), place, 18.0, PAPER);
    let painting = vec2(16.0, 9.0) * (picture.size() / vec2(16.0, 9.0)).max_elem();
    let crop = Rect::from_center_size(art::WHOLE.center(), picture.size() / painting);
    ui.painter().add(
        RectShape::filled(picture, 12, egui::Color32::WHITE)
            .with_texture(art::texture(ui.ctx(), &format!("places/{}", kind.name()), painting), crop),
    );
    widgets::column(Some(ui.painter()), corner, &texts);
    let is_clicked = ui
        .interact(picture, ui.id().with(kind), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked();
    Card {
        board: picture.shrink(6.0),
        pressed: widgets::pill_row(ui, kind.name(), buttons, Align::Min, pills).or(is_clicked.then_some(0)),
    }
}

impl Menu<'_, '_> {
    pub(super) fn cards(&mut self, ui: &mut Ui, body: Rect) {
        for (&kind, place) in GameKind::ALL.iter().zip(grid(body, GameKind::ALL.len())) {
            let left = self.choices.unfinished.iter().find(|left| left.level.kind() == kind).cloned();
            let pills = [
                (if left.is_some() { say!("play-continue") } else { say!("menu-play") }, Look::Primary),
                (say!("menu-choose"), Look::Plain),
            ];
            let line = left.as_ref().map_or(kind.tagline().to_string(), |left| {
                say!("menu-left-at", name = left.level.name.shown(), moves = left.level.replay.played.len())
            });
            let Card { board, pressed } = card(ui, place, kind, [kind.title().to_string(), line], &pills);
            self.thumbnails.draw(ui.painter(), board, kind.name(), move || {
                Arc::new(cover(kind).unwrap_or_else(|_| starter(kind)))
            });
            match pressed {
                Some(0) => match left {
                    Some(game) => self.resume(game),
                    None => self.start(self.seated(self.next_level(kind))),
                },
                Some(_) => self.choices.tab = Tab::Game(kind),
                None => {}
            }
        }
    }

    /// The first puzzle that is not solved, or the board on the card.
    pub(super) fn next_level(&self, kind: GameKind) -> Session {
        let board = cover(kind).ok().and_then(|cover| by_players!(cover.setup, _ => None, two => Some(TwoPlayerLevel::new(*two.opening.start()).into_any())));
        let sessions: Vec<_> =
            self.library.of_kind(kind).filter_map(|listing| Session::of(listing).ok()).collect();
        let is_next = |session: &&Session| match &board {
            Some(board) => session.level.setup == *board,
            None => session.best_score(&self.persistence).is_none(),
        };
        sessions
            .iter()
            .find(is_next)
            .or(sessions.first())
            .cloned()
            .unwrap_or_else(|| Session::new(starter(kind)))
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
fn every_game_has_its_cover_and_its_art() {
    for &kind in GameKind::ALL {
        assert_eq!(cover(kind).map(|level| level.kind()), Ok(kind));
        ["places", "signs", "showers"].iter().for_each(|folder| {
            _ = crate::picture::paint_art(&format!("{folder}/{}", kind.name()), glam::Vec2::ONE)
        });
    }
}
