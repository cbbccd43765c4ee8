//! Where things go. Nothing depends on the deck or on what she says, so nothing moves under the pointer.

use bevy_egui::egui::{self, Rect, Vec2, vec2};

use super::chips;
use crate::games::maze::cards::Offer;

pub(super) struct Plan {
    pub is_roomy: bool,
    pub head: Rect,
    /// Over the board, and never on it.
    pub speech: Rect,
    pub board: Rect,
    pub controls: Rect,
    pub panel: Rect,
    pub heading: Rect,
    pub cards: Rect,
    pub tray_heading: Option<Rect>,
    /// A place for each piece on offer.
    pub tray: Vec<Rect>,
    pub goals: Rect,
    /// In the panel, or else in a column beside the board.
    pub woods: Rect,
    pub links: Option<Rect>,
}

fn cut_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let top = room.with_max_y(room.top() + height);
    room.min.y += height + gap;
    top
}

fn cut_bottom(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let bottom = room.with_min_y(room.bottom() - height);
    room.max.y -= height + gap;
    bottom
}

fn cut_right(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let right = room.with_min_x(room.right() - width);
    room.max.x -= width + gap;
    right
}

impl Plan {
    pub fn new(context: &egui::Context, offer: &Offer) -> Self {
        let window = context.viewport_rect();
        let is_upright = window.width() < window.height();
        let is_roomy = match is_upright {
            true => window.width() >= 540.0 && window.height() >= 900.0,
            false => window.width() >= 940.0 && window.height() >= 560.0,
        };
        let is_tall = window.height() >= 640.0;
        let pick = |roomy: f32, tight: f32| if is_roomy { roomy } else { tight };
        let (mut rest, gap, margin) = (window.shrink(pick(18.0, 6.0)), pick(12.0, 5.0), pick(16.0, 7.0));
        let controls = cut_bottom(&mut rest, pick(48.0, if is_tall { 44.0 } else { 36.0 }), gap);

        let width = if is_upright { rest.width() } else { (window.width() * 0.38).clamp(300.0, 500.0) };
        let chip = pick(40.0, if is_tall { 36.0 } else { 29.0 });
        let flow = |chip| chips::flow(context, offer, vec2(width - 2.0 * margin, chip));
        let has_two_rows = |tray: &Vec<Rect>| tray.iter().all(|place| place.top() < 2.0 * place.height());
        let tray = Some(flow(chip)).filter(has_two_rows).unwrap_or_else(|| flow(chip * 0.84));
        let tray_height = tray.last().map_or(0.0, |last| last.bottom());
        let (heading_height, goals_height) = (pick(28.0, 14.0), pick(44.0, 20.0));
        let (panel, controls) = if is_upright {
            let rows = offer.ways.len().clamp(3, if is_tall { 5 } else { 4 }) as f32;
            let cards = rows * pick(52.0, if is_tall { 40.0 } else { 30.0 });
            let height = heading_height + cards + tray_height + goals_height + 3.0 * gap + 2.0 * margin;
            (cut_bottom(&mut rest, height, gap), controls)
        } else {
            (
                cut_right(&mut rest, width, gap).with_max_y(controls.bottom()),
                controls.with_max_x(rest.right()),
            )
        };
        let head = cut_top(&mut rest, 44.0, gap);
        let speech = cut_top(&mut rest, pick(74.0, if is_tall { 70.0 } else { 52.0 }), pick(6.0, 1.0));

        let mut inside = panel.shrink(margin);
        let holds_woods = is_roomy && !is_upright && is_tall;
        let heading = cut_top(&mut inside, heading_height, pick(8.0, 3.0));
        let links = holds_woods.then(|| cut_bottom(&mut inside, 22.0, 8.0));
        let goals = cut_bottom(&mut inside, goals_height, gap);
        let woods = match holds_woods {
            true => cut_bottom(&mut inside, 112.0, gap + 4.0),
            false => {
                let column = cut_right(&mut rest, pick(110.0, if is_tall { 80.0 } else { 68.0 }), 0.0);
                Rect::from_center_size(column.center(), column.size().min(Vec2::splat(column.width() * 3.3)))
            }
        };
        // The tray keeps close to a deck that will be short.
        let longest_deck = (offer.ways.len() + 1) as f32 * pick(66.0, 48.0);
        inside.max.y = inside.bottom().min(inside.top() + longest_deck + tray_height + gap + 26.0);
        let corner = cut_bottom(&mut inside, tray_height, pick(4.0, gap)).min.to_vec2();
        let tray_heading = is_roomy.then(|| cut_bottom(&mut inside, 22.0, 4.0));
        let tray = tray.into_iter().map(|place| place.translate(corner)).collect();
        Self {
            is_roomy,
            head,
            speech,
            board: rest,
            controls,
            panel,
            heading,
            cards: inside,
            tray_heading,
            tray,
            goals,
            woods,
            links,
        }
    }
}
