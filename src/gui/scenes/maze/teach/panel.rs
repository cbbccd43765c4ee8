//! Her cards and the tray. Whatever can be dragged can be tapped instead.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Painter, Rect, Response, Sense, StrokeKind, Ui, vec2,
};

use super::chips;
use super::input::{Piece, Teach};
use super::plan::Plan;
use super::teaching::Teaching;
use crate::games::maze::cards::{Card, OutingEnd, Situation};
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED, SAND};
use crate::gui::ui::{art, theme};
use crate::words::say;

const LIT: Color32 = Color32::from_rgb(0xff, 0xe6, 0x99);
const EDGE: Color32 = Color32::from_rgb(0xdf, 0xcb, 0x9f);

struct Cards<'a, 'w, 's> {
    ui: &'a Ui,
    commands: &'a mut Commands<'w, 's>,
    teaching: &'a Teaching,
    plan: &'a Plan,
    pitch: f32,
}

pub(super) fn show(ui: &Ui, commands: &mut Commands, teaching: &Teaching, plan: &Plan) {
    let (count, ways) = (teaching.deck.0.len(), teaching.rules.offer.ways.len());
    let pitch =
        (plan.cards.height() / count.max(ways.min(4)) as f32).min(if plan.is_roomy { 66.0 } else { 48.0 });
    let mut cards = Cards { ui, commands, teaching, plan, pitch };
    cards.heading();
    cards.deck();
    cards.tray();
}

impl Cards<'_, '_, '_> {
    fn heading(&self) {
        let (painter, place, rule) = (self.ui.painter(), self.plan.heading, say!("teach-cards.rule"));
        let (title, rest) = place.split_left_right_at_fraction(0.34);
        let [large, small] = if self.plan.is_roomy { [21.0, 14.0] } else { [13.0, 11.0] };
        chips::words(painter, title, Align2::LEFT_CENTER, &say!("teach-cards"), large, INK);
        chips::words(painter, rest, Align2::RIGHT_CENTER, &rule, small, FADED);
        if let Some(place) = self.plan.tray_heading {
            chips::words(painter, place, Align2::LEFT_TOP, &say!("teach-cards.tray"), small, FADED);
        }
    }

    fn slot(&self, place: usize) -> Rect {
        let room = self.plan.cards;
        Rect::from_min_size(
            room.min + vec2(0.0, self.pitch * place as f32),
            vec2(room.width(), self.pitch * 0.9),
        )
    }

    /// How many cards down the pointer is, unless it is far from them.
    fn pointed(&self) -> Option<f32> {
        let pointer = self.ui.input(|input| input.pointer.interact_pos())?;
        let room = self.plan.cards.expand2(vec2(24.0, 0.0)).with_min_y(self.plan.panel.top() - 24.0);
        room.contains(pointer).then(|| ((pointer.y - self.plan.cards.top()) / self.pitch).max(0.0))
    }

    /// Where something that is being dragged is drawn, over all else.
    fn carried(&self, drag: &Response) -> (Painter, Rect) {
        let moved = self.ui.input(|input| input.pointer.interact_pos().zip(input.pointer.press_origin()));
        let painter = self.ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, drag.id));
        (painter, drag.rect.translate(moved.map_or(egui::Vec2::ZERO, |(now, origin)| now - origin)))
    }

    fn deck(&mut self) {
        let (ui, count) = (self.ui, self.teaching.deck.0.len());
        let row = |card| ui.interact(self.slot(card), ui.id().with(("card", card)), Sense::click_and_drag());
        let rows: Vec<_> = (0..count).map(|card| row(card).on_hover_cursor(CursorIcon::Grab)).collect();
        let is_away =
            ui.input(|input| input.pointer.interact_pos()).is_some_and(|at| !self.plan.panel.contains(at));
        let last = count.saturating_sub(1);
        let target = self.pointed().map(|down| (down as usize).min(last)).or((!is_away).then_some(last));
        let (dragged, mut order) = (rows.iter().position(Response::dragged), Vec::from_iter(0..count));
        if let Some(from) = dragged {
            order.remove(from);
            order.insert(target.unwrap_or(from), from);
        }
        for (slot, card) in order.into_iter().enumerate() {
            if dragged == Some(card) {
                outline(ui.painter(), self.slot(slot), "");
                let (mut painter, place) = self.carried(&rows[card]);
                painter.set_opacity(if target.is_some() { 1.0 } else { 0.5 });
                self.card(&painter, place, card, slot, false);
            } else {
                self.card(
                    ui.painter(),
                    self.slot(slot),
                    card,
                    slot,
                    dragged.is_none() && self.teaching.held.is_none(),
                );
            }
        }
        if count < self.teaching.rules.offer.ways.len()
            && self.slot(count).bottom() <= self.plan.cards.bottom() + 1.0
        {
            let words = if count == 0 { say!("teach-cards.first") } else { say!("teach-cards.another") };
            outline(ui.painter(), self.slot(count), &words);
        }
        for (card, row) in rows.iter().enumerate() {
            if row.drag_stopped() {
                self.commands
                    .trigger(target.map_or(Teach::Remove(card), |to| Teach::Move { from: card, to }));
            } else if row.clicked() {
                self.commands.trigger(
                    self.teaching.held.clone().map_or(Teach::Explain, |held| Teach::Attach(card, held)),
                );
            }
        }
    }

    /// The card that has just fired, if any, and what the cards were asked then.
    fn last_choice(&self) -> Option<(Option<usize>, &Situation)> {
        let (teaching, outing) = (self.teaching, self.teaching.outing());
        match outing.end {
            OutingEnd::NoCardFits if teaching.is_at_end() => Some((None, &teaching.moment().situation)),
            OutingEnd::Proved(card) | OutingEnd::TooSoon(card) if teaching.is_at_end() => {
                Some((Some(card), &teaching.moment().situation))
            }
            OutingEnd::Circles(_) if teaching.is_at_end() => None,
            _ => teaching
                .cursor
                .checked_sub(1)
                .map(|step| (Some(outing.steps[step].0), &outing.moments[step].situation)),
        }
    }

    fn card(&mut self, painter: &Painter, place: Rect, index: usize, slot: usize, has_buttons: bool) {
        let (teaching, choice, height) = (self.teaching, self.last_choice(), place.height());
        let is_lit = choice.is_some_and(|(fired, _)| fired == Some(index));
        let passed = choice.filter(|(fired, _)| fired.is_none_or(|fired| index < fired)).map(|(_, now)| *now);
        let edge = match teaching.trouble().and_then(|trouble| trouble.card) {
            _ if teaching.held.is_some() => (2.5, theme::ACCENT),
            Some(blamed) if blamed == index => (3.0, RED),
            _ if teaching.chosen == Some(index) => (2.5, INK),
            _ if is_lit => (3.0, theme::ACCENT),
            _ => (1.5, EDGE),
        };
        painter.rect(
            place,
            height * 0.22,
            if is_lit { LIT } else { Color32::WHITE },
            edge,
            StrokeKind::Inside,
        );
        let (size, button) = ((height * 0.4).clamp(12.0, 18.0), (place.width() / 13.0).clamp(27.0, 36.0));
        let (number, mut room) = place.split_left_right_at_x(place.left() + size * 1.8);
        chips::words(painter, number, Align2::CENTER_CENTER, &(slot + 1).to_string(), size, FADED);
        let mut cut = |width: f32| {
            room.max.x -= width;
            Rect::from_x_y_ranges(room.right()..=room.right() + width, place.y_range())
        };
        let [_, remove, raise] = [2.0, button, button].map(&mut cut);
        if place.width() > 400.0 || teaching.rules.offer.conditions.is_empty() {
            let times =
                teaching.outing().steps[..teaching.cursor].iter().filter(|step| step.0 == index).count();
            let words = if teaching.cursor > 0 { format!("×{times}") } else { String::new() };
            chips::words(painter, cut(36.0), Align2::CENTER_CENTER, &words, 13.0, FADED);
        }
        let room = room.shrink2(vec2(0.0, (height * 0.1).max((height - 38.0) / 2.0)));
        self.rule(painter, room, index, passed.as_ref(), has_buttons);
        for (sign, place, deed) in [
            ("signs/up", raise, Teach::Move { from: index, to: index.saturating_sub(1) }),
            ("cross", remove, Teach::Remove(index)),
        ] {
            if !has_buttons || sign != "cross" && index == 0 {
                continue;
            }
            let response = self.ui.interact(place, self.ui.id().with((sign, index)), Sense::click());
            let side = (button - 5.0).min(height - 6.0);
            painter.circle_filled(place.center(), side / 2.0, if response.hovered() { EDGE } else { SAND });
            let side = side * if sign == "cross" { 0.36 } else { 0.72 };
            painter.add(art::shape(painter.ctx(), sign, place.center(), side, INK));
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                self.commands.trigger(deed);
            }
        }
    }

    /// A card's conditions and its way. `passed` is where she has just found that it does not fit.
    fn rule(
        &mut self,
        painter: &Painter,
        room: Rect,
        index: usize,
        passed: Option<&Situation>,
        has_buttons: bool,
    ) {
        let (offer, Card { when, go }) = (&self.teaching.rules.offer, &self.teaching.deck.0[index]);
        let widths = offer.ways.iter().map(|&go| chips::width(painter.ctx(), &Piece::Way(go), room.height()));
        let (width, is_blocked) =
            (widths.fold(0.0, f32::max), passed.is_some_and(|now| go.order(now).is_none()));
        if offer.conditions.is_empty() {
            let (way, rest) = room.split_left_right_at_x(room.left() + width);
            chips::paint(painter, way, &Piece::Way(*go), is_blocked);
            let words = if is_blocked { say!("teach-cards.cannot") } else { say!("teach-cards.can") };
            let (rest, size) = (rest.shrink2(vec2(8.0, 0.0)), (room.height() * 0.4).max(11.0));
            return chips::words(
                painter,
                rest,
                Align2::LEFT_CENTER,
                &words,
                size,
                if is_blocked { RED } else { FADED },
            );
        }
        let (slot, way) = room.split_left_right_at_x(room.right() - width.min(room.width() * 0.5));
        // Where it is squeezed, a lower chip leaves more of its width to its words.
        let way = way.scale_from_center2(vec2(1.0, (way.width() / width).max(0.7)));
        chips::paint(painter, way, &Piece::Way(*go), is_blocked);
        let slot = slot.with_max_x(slot.right() - 5.0);
        if when.is_empty() {
            outline(painter, slot, &say!("teach-cards.always"));
        }
        // Two stand one over the other, and need all the card's height.
        let slot = slot.expand2(vec2(0.0, if when.len() > 1 { room.height() * 0.09 } else { 0.0 }));
        let pitch = (slot.height() + 1.0) / when.len() as f32;
        for (line, condition) in when.iter().enumerate() {
            let place = Rect::from_min_size(
                slot.min + vec2(0.0, pitch * line as f32),
                vec2(slot.width(), pitch - 1.0),
            );
            chips::paint(
                painter,
                place,
                &Piece::If(condition.clone()),
                passed.is_some_and(|now| !condition.holds(now)),
            );
            let id = self.ui.id().with(("if", index, line));
            if has_buttons && self.ui.interact(place, id, Sense::click()).clicked() {
                self.commands.trigger(Teach::Detach(index, condition.clone()));
            }
        }
    }

    fn tray(&mut self) {
        let (ui, teaching, count) = (self.ui, self.teaching, self.teaching.deck.0.len());
        let new = Piece::all(&teaching.rules.new);
        for (index, (piece, &place)) in
            Piece::all(&teaching.rules.offer).iter().zip(&self.plan.tray).enumerate()
        {
            let response = ui.interact(place, ui.id().with(("piece", index)), Sense::click_and_drag());
            let is_held = matches!(piece, Piece::If(condition) if teaching.held.as_ref() == Some(condition));
            chips::paint(
                ui.painter(),
                place.expand(f32::from(u8::from(response.hovered()))),
                piece,
                response.dragged(),
            );
            if is_held {
                ui.painter().rect_stroke(place, place.height() * 0.25, (3.0, RED), StrokeKind::Outside);
            }
            if new.contains(piece) {
                badge(ui.painter(), place.right_top() - vec2(16.0, 0.0), &say!("teach-cards.new"), RED);
            }
            if teaching.chosen.is_some() && index < 10 {
                badge(ui.painter(), place.left_top() + vec2(6.0, 2.0), &((index + 1) % 10).to_string(), INK);
            }
            let (deed, landing) = match (piece, self.pointed()) {
                (Piece::Way(go), _) if response.clicked() => (Some(Teach::Add(*go, count)), None),
                (Piece::If(one), _) if response.clicked() => {
                    (Some(Teach::Hold((!is_held).then(|| one.clone()))), None)
                }
                (Piece::Way(go), Some(down)) => {
                    let slot = self.slot((down.round() as usize).min(count));
                    let line = slot.with_min_y(slot.top() - self.pitch * 0.1).with_max_y(slot.top());
                    (Some(Teach::Add(*go, down.round() as usize)), Some(line))
                }
                (Piece::If(one), Some(down)) if (down as usize) < count => {
                    (Some(Teach::Attach(down as usize, one.clone())), Some(self.slot(down as usize)))
                }
                _ => (None, None),
            };
            if response.dragged() {
                landing.inspect(|&place| {
                    _ = ui.painter().rect_stroke(place, 10, (3.0, RED), StrokeKind::Inside)
                });
                let (painter, place) = self.carried(&response);
                chips::paint(&painter, place, piece, false);
            } else if let Some(deed) = deed.filter(|_| response.clicked() || response.drag_stopped()) {
                self.commands.trigger(deed);
            }
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
    }
}

/// A place for something that is not there yet.
fn outline(painter: &Painter, place: Rect, words: &str) {
    let corners =
        [place.left_top(), place.right_top(), place.right_bottom(), place.left_bottom(), place.left_top()];
    painter.extend(egui::Shape::dashed_line(&corners, (1.2, FADED.gamma_multiply(0.45)), 5.0, 4.0));
    let size = (place.height() * 0.36).clamp(11.0, 15.0);
    chips::words(painter, place.shrink(4.0), Align2::CENTER_CENTER, words, size, FADED.gamma_multiply(0.85));
}

fn badge(painter: &Painter, centre: egui::Pos2, words: &str, fill: Color32) {
    let words = painter.layout_no_wrap(words.to_owned(), theme::bold(10.5), PAPER);
    let place = Rect::from_center_size(centre, words.size() + vec2(9.0, 1.0));
    painter.rect(place, 8, fill, (1.5, PAPER), StrokeKind::Outside);
    painter.galley(centre - words.size() / 2.0, words, PAPER);
}
