//! Where things go on Play's page. Nothing here depends on what is being said, so the board never moves.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use crate::gui::app::Egui;
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::app::session::Session;
use crate::gui::board::{Place, Stage};
use crate::gui::frame::Layout;
use crate::gui::ui::widgets::column_height;

pub(super) const CORNER_BUTTON: f32 = 44.0;
/// In a low window, so many buttons stand under what the other player says.
pub(super) const BUTTONS_IN_A_COLUMN: usize = 3;
/// A small board leaves room for its place to be seen.
const LARGEST_CELL: f32 = 160.0;

/// Where a large sheet goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sheet {
    /// Beside the board, or under it.
    Beside,
    /// In its place.
    Instead,
}

#[derive(Resource, Clone, Copy)]
pub(super) struct Spread {
    /// The window, less its margin.
    pub page: Rect,
    pub title: Rect,
    /// The player's card, and the other's.
    pub cards: [Rect; 2],
    /// What each says lies in this, at the end that is nearer its card.
    pub speech: [Rect; 2],
    /// Without one, the buttons stand at the foot of `side`.
    pub button_row: Option<Rect>,
    /// The column right of the board. Without one, the two speakers share a place.
    pub side: Option<Rect>,
    pub is_speech_taken: bool,
    /// What the other player says has taken the place of the buttons at the foot of `side`.
    pub are_buttons_covered: bool,
    pub sheet: Option<Rect>,
    /// The sheet that has been asked for in this frame.
    pub wanted: Option<Sheet>,
    board: Rect,
}

impl Default for Spread {
    fn default() -> Self {
        Self::in_rows(Rect::ZERO, true)
    }
}

impl Spread {
    /// Whether the column beside the board has room for the players, the result and its buttons at once.
    pub fn is_roomy(&self) -> bool {
        self.side.is_some() && self.button_row.is_some()
    }

    /// The players stand on each side of the board.
    fn in_columns(window: Rect) -> Self {
        let is_short = window.height() < 560.0;
        let page = window.shrink(if is_short { 10.0 } else { 20.0 });
        let (width, card_height) =
            ((window.width() * 0.19).clamp(150.0, 240.0), if is_short { 54.0 } else { 68.0 });
        let below_buttons = page.with_min_y(page.top() + CORNER_BUTTON + 10.0);
        let (left, right) =
            (below_buttons.with_max_x(page.left() + width), below_buttons.with_min_x(page.right() - width));
        let cards =
            [left.with_min_y(left.bottom() - card_height), right.with_max_y(right.top() + card_height)];
        let far_speech = right.with_min_y(cards[1].bottom() + 10.0);
        let far_speech = far_speech.with_max_y(
            right.bottom() - if is_short { column_height(BUTTONS_IN_A_COLUMN) + 4.0 } else { 0.0 },
        );
        let board = page.shrink2(vec2(width + 4.0, 0.0));
        let row = board.with_min_y(page.bottom() - 48.0);
        Self {
            page,
            title: if is_short {
                left
            } else {
                page.shrink2(vec2(CORNER_BUTTON + 14.0, 0.0)).with_max_y(page.top() + CORNER_BUTTON)
            },
            cards,
            speech: [left.with_max_y(cards[0].top() - 14.0), far_speech],
            button_row: (!is_short).then_some(row),
            side: Some(right),
            board: if is_short { board } else { board.with_min_y(left.top()).with_max_y(row.top() - 8.0) },
            ..Self::default()
        }
    }

    /// The players stand over the board.
    fn in_rows(window: Rect, has_two_players: bool) -> Self {
        let page = window.shrink(10.0);
        let players = Rect::from_min_size(
            pos2(page.left(), page.top() + CORNER_BUTTON + 8.0),
            vec2(page.width(), if page.height() > 640.0 || page.width() > 540.0 { 54.0 } else { 44.0 }),
        );
        let is_low = page.width() > page.height() && page.width() <= 540.0;
        let shares_row = !has_two_players && (page.width() > 540.0 || is_low);
        let width =
            if shares_row { (page.width() * 0.3).clamp(140.0, 180.0) } else { page.width() / 2.0 - 4.0 };
        let cards = [players.with_max_x(page.left() + width), players.with_min_x(page.right() - width)];
        let speech = match shares_row {
            true => players
                .with_min_x(cards[0].right() + 12.0)
                .with_max_x(page.right() - players.height() - 8.0)
                .with_max_y(players.top() + if is_low { 70.0 } else { players.height() }),
            false => Rect::from_min_size(
                players.left_bottom() + vec2(0.0, 10.0),
                vec2(page.width(), if page.height() > 640.0 { 100.0 } else { 78.0 }),
            ),
        };
        let row = page.with_min_y(page.bottom() - 44.0);
        Self {
            page,
            title: page.shrink2(vec2(CORNER_BUTTON + 10.0, 0.0)).with_max_y(page.top() + CORNER_BUTTON),
            cards,
            speech: [speech; 2],
            button_row: Some(row),
            side: None,
            are_buttons_covered: false,
            is_speech_taken: false,
            sheet: None,
            wanted: None,
            board: window.with_min_y(speech.bottom() + 2.0).with_max_y(row.top() - 2.0),
        }
    }

    /// No players, and a sheet. `size` is the board's.
    fn with_sheet(window: Rect, kind: Sheet, size: Vec2) -> Self {
        let is_roomy = window.size().min_elem() >= 560.0;
        let (page, gap) = if is_roomy { (window.shrink(20.0), 12.0) } else { (window.shrink(10.0), 6.0) };
        let body = page.with_min_y(page.top() + CORNER_BUTTON + gap);
        let row = page.with_min_y(page.bottom() - if is_roomy { 48.0 } else { 40.0 });
        let above = body.with_max_y(row.top() - gap);
        let (board, sheet, row) = if kind == Sheet::Instead {
            (above.shrink(20.0), above, row)
        } else if window.width() > window.height() {
            let edge = page.right() - (window.width() * 0.34).clamp(250.0, 430.0);
            match is_roomy {
                true => (above.with_max_x(edge - gap), body.with_min_x(edge), row.with_max_x(edge - gap)),
                false => (body.with_max_x(edge - gap), above.with_min_x(edge), row.with_min_x(edge)),
            }
        } else {
            let height =
                (window.width() * size.y / size.x).min(above.height() - 170.0).min(above.height() * 0.6);
            let board = window.with_min_y(above.top() - gap).with_max_y(above.top() + height);
            (board, above.with_min_y(board.bottom()), row)
        };
        let title = page.shrink2(vec2(CORNER_BUTTON + 12.0, 0.0)).with_max_y(page.top() + CORNER_BUTTON);
        Self { page, title, board, sheet: Some(sheet), button_row: Some(row), ..Self::in_rows(window, true) }
    }
}

/// Columns, unless rows would show this board much larger.
pub(super) fn lay_out(
    (egui, stage, session): (Res<Egui>, Res<Stage>, Res<Session>),
    (mut spread, mut layout, mut place): (ResMut<Spread>, ResMut<Layout>, ResMut<Place>),
    pack: Res<CurrentPack>,
) {
    let (window, kind) = (egui.viewport_rect(), session.level.kind());
    let (columns, rows) = (Spread::in_columns(window), Spread::in_rows(window, kind.has_two_players()));
    let size = vec2(stage.size().x, stage.size().y).max(Vec2::splat(1.0));
    let scale = |spread: &Spread| (spread.board.size() / size).min_elem().min(LARGEST_CELL);
    *spread = match spread.wanted {
        Some(kind) => Spread::with_sheet(window, kind, size),
        None if scale(&rows) > 1.15 * scale(&columns) => rows,
        None => columns,
    };
    let largest = if stage.size().x > 0.0 { size * LARGEST_CELL } else { window.size() };
    layout.board = spread.board.intersect(Rect::from_center_size(spread.board.center(), largest));
    let stop = pack.stops.iter().position(|stop| session.id.as_ref() == Some(&stop.id));
    let landscape = stop.and_then(|stop| pack.landscape(stop));
    place.0 = Some(landscape.map_or(kind.name().to_owned(), |landscape| landscape.board_painting()));
}
