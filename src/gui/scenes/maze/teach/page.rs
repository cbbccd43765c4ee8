//! The page of a card stop: her words, the three woods, the stars, and the buttons that set her walking.

use bevy::prelude::{Commands, Real, Res, ResMut, Time};
use bevy_egui::egui::{self, Align2, Color32, Key, Rect, Sense, StrokeKind, Ui, vec2};

use super::elsewhere::TakeDeck;
use super::input::Teach;
use super::plan::Plan;
use super::teaching::Teaching;
use super::{chips, panel, speech};
use crate::games::maze::cards::depict;
use crate::gui::app::intents::{AskHint, Intent, Leave, NextLevel, PlayOrPause, Seek, StepForward};
use crate::gui::app::transport::Transport;
use crate::gui::board::Stage;
use crate::gui::frame::Layout;
use crate::gui::screens::play::{CAPERUCITA, Page};
use crate::gui::ui::theme::paper::{FADED, INK, PAPER, RED};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, describe, theme};
use crate::picture::palette;
use crate::words::{phrase, say};

const GREEN: Color32 = Color32::from_rgb(0x24, 0x73, 0x3a);
const GOLD: Color32 = Color32::from_rgb(0xff, 0xe2, 0x86);
const STARS_A_SECOND: f32 = 2.5;

pub(super) fn show(
    mut page: Page,
    mut layout: ResMut<Layout>,
    (teaching, transport, stage, time): (Res<Teaching>, Res<Transport>, Res<Stage>, Res<Time<Real>>),
) {
    let context = egui::Context::clone(&page.egui);
    let plan = Plan::new(&context, &teaching.rules.offer);
    layout.board = plan.board;
    let entries = vec![
        (phrase!("teach-race"), TakeDeck::Race.into()),
        (phrase!("teach-python.open"), TakeDeck::Python.into()),
        (phrase!("teach-save"), TakeDeck::File.into()),
    ];
    page.title_in(plan.head, say!("teach-aim"), entries);
    let since =
        |won_at| if stage.reduced_motion { f32::MAX } else { (time.elapsed_secs_f64() - won_at) as f32 };
    let age = teaching.won_at.map(since);
    age.into_iter().for_each(|age| page.celebrate(age));

    let is_walking = teaching.sets_out.unwrap_or(transport.is_playing());
    let words = speech::words(&teaching, page.session.level.about.shown(), is_walking);
    let words = page.broken_save().map_or(words, |fault| [String::new(), fault]);
    describe(&page.session.level.name.shown(), words.join(" ").trim());
    bubble(&context, &plan, words, age.is_some() && teaching.is_at_end() && teaching.remark.is_none());
    let onward: Intent = if page.session.id.is_some() { NextLevel.into() } else { Leave.into() };
    let commands = &mut page.commands;
    widgets::floating(&context, "teach-controls", plan.controls, |ui| {
        controls(ui, commands, &teaching, is_walking, age.map(|_| onward));
    });
    widgets::floating(&context, "teach-panel", plan.panel, |ui| {
        widgets::leaf(ui.painter(), plan.panel, if plan.is_roomy { 20.0 } else { 14.0 }, PAPER);
        panel::show(ui, commands, &teaching, &plan);
        goals(ui, &plan, &teaching, age.unwrap_or(0.0));
        if let Some(place) = plan.links {
            woods(ui, commands, &teaching, plan.woods);
            links(ui, commands, place);
        }
    });
    if plan.links.is_none() {
        widgets::floating(&context, "teach-woods", plan.woods, |ui| {
            widgets::leaf(ui.painter(), plan.woods, 10.0, PAPER);
            woods(ui, commands, &teaching, plan.woods.shrink(4.0));
        });
    }
}

/// In the largest type that fits, since the bubble never grows over the board.
fn bubble(context: &egui::Context, plan: &Plan, [headline, more]: [String; 2], is_triumph: bool) {
    let (place, painter) = (plan.speech, context.layer_painter(egui::LayerId::background()));
    widgets::leaf(&painter, place, 16.0, if is_triumph { GOLD } else { PAPER });
    let face = (place.height() - 12.0).min(place.width() * 0.1);
    widgets::portrait(&painter, CAPERUCITA, place.left_center() + vec2(6.0 + face / 2.0, 0.0), face);
    let room = place
        .shrink2(vec2(8.0, 2.0))
        .with_min_x(place.left() + face + if plan.is_roomy { 18.0 } else { 11.0 });
    let texts = |size: f32| {
        let lines = [
            (headline.clone(), theme::bold(size), INK, 4),
            (more.clone(), theme::regular(size * 0.92), INK, 4),
        ];
        widgets::galleys(context, room.width(), lines)
    };
    let height = |texts: &[_; 2]| widgets::column(None, room.min, texts);
    let mut sizes =
        (20..=if plan.is_roomy { 36_u8 } else { 29 }).rev().map(|halves| texts(f32::from(halves) / 2.0));
    let texts = sizes.find(|texts| height(texts) <= room.height()).unwrap_or_else(|| texts(10.0));
    let corner = room.left_center() - vec2(0.0, height(&texts).min(room.height()) / 2.0);
    widgets::column(Some(&painter.with_clip_rect(place)), corner, &texts);
}

/// `onward` is the way out of a stop that has been won.
fn controls(
    ui: &mut Ui,
    commands: &mut Commands,
    teaching: &Teaching,
    is_walking: bool,
    onward: Option<Intent>,
) {
    let place = ui.max_rect();
    let (gap, unit) = (place.height() / 6.0, (place.width() / 5.2).min(110.0));
    let walk = if is_walking { say!("teach-pause") } else { say!("teach-walk") };
    let look = if onward.is_none() && !teaching.deck.0.is_empty() { Look::Primary } else { Look::Plain };
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if is_entered {
        onward.clone().unwrap_or(PlayOrPause.into()).trigger(commands);
    }
    let last = match onward {
        Some(onward) => (say!("play-continue"), Look::Primary, onward),
        None => (say!("ui-hint"), Look::Plain, AskHint.into()),
    };
    let span = |from: f32, to: f32| Rect::from_x_y_ranges(from..=to, place.y_range());
    let first = span(place.left(), place.left() + unit * 1.3);
    let (second, end) =
        (span(first.right() + gap, first.right() + unit), place.with_min_x(place.right() - unit * 1.3));
    let buttons = [
        (first, (walk, look, PlayOrPause.into())),
        (second, (say!("teach-one-step"), Look::Plain, StepForward.into())),
        (end, last),
    ];
    for (index, (place, (label, look, intent))) in buttons.into_iter().enumerate() {
        if widgets::pill(ui, ui.id().with(index), place, &label, look).clicked() {
            Intent::trigger(&intent, commands);
        }
    }
    let track = span(second.right() + gap, end.left() - gap);
    widgets::leaf(ui.painter(), track, track.height() / 2.0, PAPER);
    let (track, mut cursor) = (track.shrink2(vec2(track.height() / 3.5, 0.0)), teaching.cursor);
    let mut ui = ui.new_child(
        egui::UiBuilder::new().max_rect(track).layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    ui.spacing_mut().slider_width = track.width().max(10.0);
    let widgets = &mut ui.visuals_mut().widgets;
    [&mut widgets.hovered, &mut widgets.active].into_iter().for_each(|state| state.bg_fill = theme::ACCENT);
    if ui
        .add(egui::Slider::new(&mut cursor, 0..=teaching.outing().steps.len().max(1)).show_value(false))
        .changed()
    {
        commands.trigger(Seek(cursor));
    }
}

/// Each with how it ended, once that has been seen.
fn woods(ui: &Ui, commands: &mut Commands, teaching: &Teaching, room: Rect) {
    let (painter, is_row) = (ui.painter(), room.width() > room.height());
    let (along, gap) = if is_row { (vec2(1.0, 0.0), 10.0) } else { (vec2(0.0, 1.0), 2.0) };
    let pitch = along * (room.size().dot(along) + gap) / 3.0;
    for (index, wood) in teaching.woods.iter().enumerate() {
        let place = Rect::from_min_size(room.min + pitch * index as f32, room.size() - pitch * 2.0);
        let (map, caption) = place.split_top_bottom_at_y(place.bottom() - if is_row { 22.0 } else { 14.0 });
        let response = ui.interact(place, ui.id().with(("wood", index)), Sense::click());
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            commands.trigger(Teach::ShowWood(index));
        }
        let edge = if index == teaching.wood {
            (if is_row { 4.0 } else { 2.5 }, theme::ACCENT)
        } else {
            (0.0, PAPER)
        };
        painter.rect(map, 8, theme::to_egui(palette::GRASS), edge, StrokeKind::Outside);
        let picture = depict::plan(wood);
        let size = vec2(picture.size.x, picture.size.y);
        let scale = (map.size() / size).min_elem();
        art::paint_marks(painter, &picture.marks, map.center() - size * scale / 2.0, scale);
        let (words, ink) = match teaching.has_seen[index] {
            true => (
                teaching.outings[index].title().to_string(),
                if teaching.has_won(index) { GREEN } else { RED },
            ),
            false => (say!("teach-wood", wood = index + 1), FADED),
        };
        chips::words(painter, caption, Align2::CENTER_BOTTOM, &words, if is_row { 14.0 } else { 10.5 }, ink);
    }
}

/// A star for each goal. They pop in one by one, `age` seconds after the stop is won.
fn goals(ui: &Ui, plan: &Plan, teaching: &Teaching, age: f32) {
    let (painter, room, met) = (ui.painter(), plan.goals, teaching.goals());
    let ([cards, steps], figures) = (teaching.pars(), teaching.figures());
    let labels = [
        say!("teach-goal"),
        cards.map_or(say!("teach-goal.few-cards"), |cards| say!("teach-goal.cards", cards)),
        steps.map_or(say!("teach-goal.few-steps"), |steps| say!("teach-goal.steps", steps)),
    ];
    let (width, side, mut left) =
        (room.width() / 3.0, room.height().min(40.0), teaching.stars().unwrap_or(0));
    for (index, label) in labels.into_iter().enumerate() {
        let place =
            Rect::from_min_size(room.min + vec2(width * index as f32, 0.0), vec2(width, room.height()));
        let is_earned = met.is_some_and(|met| met[index]) && left > 0;
        left -= u8::from(is_earned);
        let share = if is_earned { (age * STARS_A_SECOND - index as f32).clamp(0.0, 1.0) } else { 0.0 };
        let (star, centre) =
            (if share > 0.0 { "star" } else { "star-empty" }, place.left_center() + vec2(side / 2.0, 0.0));
        let mut shape = art::shape(ui.ctx(), star, centre, side, Color32::WHITE);
        shape.rect = shape.rect.scale_from_center(1.0 + 0.9 * (share * std::f32::consts::PI).sin());
        painter.add(shape);
        let place = place.with_min_x(place.left() + side + 3.0).with_max_x(place.right() - 3.0);
        let missed =
            met.filter(|met| !met[index]).map(|_| say!("teach-goal.yours", figure = figures[index - 1]));
        match missed {
            Some(yours) if plan.is_roomy => {
                let (top, bottom) = place.split_top_bottom_at_fraction(0.5);
                chips::words(painter, top, Align2::LEFT_BOTTOM, &label, 15.0, INK);
                chips::words(painter, bottom, Align2::LEFT_TOP, &yours, 13.0, RED);
            }
            _ => {
                let (size, ink) =
                    (if plan.is_roomy { 15.0 } else { 12.0 }, if missed.is_some() { RED } else { INK });
                chips::words(painter, place, Align2::LEFT_CENTER, &label, size, ink);
            }
        }
    }
}

fn links(ui: &Ui, commands: &mut Commands, place: Rect) {
    let (left, right) = place.split_left_right_at_fraction(0.55);
    for (place, align, words, wish) in [
        (left, Align2::LEFT_CENTER, say!("teach-python.open"), TakeDeck::Python),
        (right, Align2::RIGHT_CENTER, say!("teach-race"), TakeDeck::Race),
    ] {
        chips::words(ui.painter(), place, align, &format!("{words} ›"), 14.0, RED);
        let link = ui.interact(place, ui.id().with(words), Sense::click());
        if link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            commands.trigger(wish);
        }
    }
}
