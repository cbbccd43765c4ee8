//! The Lab's front door: a card for each subject, with its lessons and a way straight to experimenting.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Rect, Sense, Ui, vec2};

use super::catalogue::{ListExamples, ListTopic};
use super::replies::{ExportReplies, Replies};
use crate::gui::app::intents::{
    Intent, Leave, ListLessons, OpenInLab, OpenJourney, OpenPack, PutOnStage, WriteAgent,
};
use crate::gui::app::lab::Cue;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Door, Egui, Hud, HudSystems, Screen};
use crate::gui::frame::Layout;
use crate::gui::ui::dialogs::pick_level;
use crate::gui::ui::widgets::{Look, galley, grid, pill, pill_row, round_button};
use crate::gui::ui::{art, focus, theme};
use crate::lab::topics::{ShippedLesson, TOPICS, Topic};
use crate::words::say;

const GAP: f32 = 14.0;
const NARROWEST_CARD: f32 = 300.0;
const LOWEST_CARD: f32 = 215.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(leave);
    app.add_observer(|_: On<OpenPack>, mut door: ResMut<NextState<Door>>| door.set(Door::Play));
    app.add_observer(|_: On<OpenJourney>, mut door: ResMut<NextState<Door>>| door.set(Door::Play));
    let is_here = in_state(Screen::Menu).and_then(in_state(Door::Lab));
    app.add_systems(Hud, show.run_if(is_here).in_set(HudSystems::Scene));
}

fn enter(
    _: On<ListLessons>,
    mut commands: Commands,
    (screen, egui): (Res<State<Screen>>, Res<Egui>),
    mut door: ResMut<NextState<Door>>,
) {
    door.set(Door::Lab);
    egui.request_repaint();
    if *screen.get() != Screen::Menu {
        commands.trigger(Leave);
    }
}

fn leave(_: On<Leave>, screen: Res<State<Screen>>, mut door: ResMut<NextState<Door>>) {
    if *screen.get() == Screen::Menu {
        door.set(Door::Play);
    }
}

fn show(
    mut commands: Commands,
    egui: Res<Egui>,
    (persistence, replies): (Res<Persistence>, Res<Replies>),
    mut was_covered: Local<bool>,
) {
    // The Escape that closed a sheet must not also leave.
    let is_covered = std::mem::replace(&mut *was_covered, focus::is_covered(&egui)) || *was_covered;
    if !is_covered && focus::goes_back(&egui) {
        commands.trigger(Leave);
    }
    let (window, finished) = (egui.viewport_rect(), &persistence.settings().finished_lessons);
    let mut ui = Layout::region(&egui, "front-door", window, egui::Layout::default());
    ui.painter().rect_filled(window, 0, theme::ground());
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        focus::keep_in_view(ui, |ui| {
            let margin = if window.width() < 940.0 { 12.0 } else { 28.0 };
            let page =
                Rect::from_min_size(ui.cursor().min, window.size()).shrink2(vec2(margin, margin * 0.7));
            let (chosen, top) = header(ui, page, !replies.0.is_empty());
            chosen.inspect(|intent| intent.trigger(&mut commands));

            let columns = (((page.width() + GAP) / (NARROWEST_CARD + GAP)) as usize).clamp(1, 3);
            let rows = TOPICS.len().div_ceil(columns) as f32;
            let height = ((page.bottom() + GAP - top) / rows).clamp(LOWEST_CARD + GAP, 420.0);
            let pitch = vec2((page.width() + GAP) / columns as f32, height);
            let next = next_lesson(finished);
            let places = grid(egui::pos2(page.left(), top), columns, pitch, pitch - egui::Vec2::splat(GAP));
            for (topic, place) in TOPICS.iter().zip(places) {
                let next = next.filter(|next| topic.lessons.iter().any(|lesson| lesson.id == next.id));
                card(ui, place, topic, finished, next).inspect(|intent| intent.trigger(&mut commands));
            }
            ui.allocate_exact_size(
                vec2(1.0, top - ui.cursor().top() + rows * height - GAP + 8.0),
                Sense::empty(),
            );
        });
    });
}

/// The first that is unfinished after the furthest that is finished, or else any that was passed over.
fn next_lesson(finished: &BTreeSet<String>) -> Option<&'static ShippedLesson> {
    let course: Vec<_> = crate::lab::topics::course().collect();
    let after = course.iter().rposition(|lesson| finished.contains(&lesson.id)).map_or(0, |last| last + 1);
    course[after..].iter().chain(&course).copied().find(|lesson| !finished.contains(&lesson.id))
}

/// What was pressed, and where the cards begin.
fn header(ui: &Ui, page: Rect, has_replies: bool) -> (Option<Intent>, f32) {
    let mut ways: Vec<(_, _, Intent)> = vec![
        (say!("lab-door.examples"), Look::Slate, ListExamples.into()),
        (say!("lab-door.open"), Look::Slate, pick_level().into()),
        (say!("write-agent"), Look::Chosen, WriteAgent.into()),
    ];
    if has_replies {
        ways.insert(0, (say!("lab-door.answers"), Look::Slate, ExportReplies.into()));
    }
    let back = round_button(ui, "back", page.min + vec2(21.0, 28.0), 42.0, Look::Slate);
    let (is_wide, words) = (page.width() > 1040.0, page.min + vec2(56.0, 0.0));
    let width = if is_wide { page.width() * 0.4 } else { page.right() - words.x };
    let title = galley(ui.ctx(), say!("lab-door"), theme::bold(28.0), theme::text(), width, 1);
    let about = galley(ui.ctx(), say!("lab-door.about"), theme::regular(15.0), theme::quiet(), width, 2);
    let mut bottom = words.y + title.size().y + about.size().y + GAP;
    ui.painter().galley(words + vec2(0.0, title.size().y), about, theme::text());
    ui.painter().galley(words, title, theme::text());

    let mut pressed = back.clicked().then(|| Leave.into());
    let to_a_row = if page.width() < 560.0 { 2 } else { ways.len() };
    for (index, ways) in ways.chunks(to_a_row).enumerate() {
        let row = match is_wide {
            true => {
                Rect::from_x_y_ranges(words.x + width..=page.right(), page.top() + 6.0..=page.top() + 50.0)
            }
            false => Rect::from_x_y_ranges(page.x_range(), bottom..=bottom + 38.0),
        };
        let pills: Vec<_> = ways.iter().map(|(label, look, _)| (label.clone(), *look)).collect();
        let align = if is_wide { Align::Max } else { Align::Min };
        let way = pill_row(ui, &format!("ways-{index}"), row, align, &pills);
        pressed = pressed.or(way.map(|way| ways[way].2.clone()));
        bottom = bottom.max(row.bottom() + 10.0);
    }
    (pressed, bottom)
}

/// `next` is the lesson to go on with, if it is one of this topic's.
fn card(
    ui: &Ui,
    place: Rect,
    topic: &'static Topic,
    finished: &BTreeSet<String>,
    next: Option<&ShippedLesson>,
) -> Option<Intent> {
    let (painter, inside, id) = (ui.painter(), place.shrink(16.0), ui.id().with(&topic.picture));
    let edge = egui::Stroke::new(if next.is_some() { 2.5 } else { 0.0 }, theme::ACCENT);
    painter.rect(place, 16, theme::panel(), edge, egui::StrokeKind::Inside);
    let buttons = inside.with_min_y(inside.bottom() - 42.0);
    let words = buttons.left_top() - vec2(0.0, 58.0);
    let picture = art::fit(vec2(2.0, 1.0), inside.with_max_y(words.y - 8.0));
    let texture = art::texture(ui.ctx(), &topic.picture, picture.size());
    painter.image(texture, picture, art::WHOLE, Color32::WHITE);

    for (from_end, lesson) in topic.lessons.iter().rev().enumerate() {
        let fill = if finished.contains(&lesson.id) {
            theme::to_egui(theme::of_lab().chosen)
        } else {
            theme::hovered()
        };
        painter.circle_filled(
            egui::pos2(inside.right() - 6.0 - 15.0 * from_end as f32, words.y + 13.0),
            5.5,
            fill,
        );
    }
    let width = inside.width() - 15.0 * topic.lessons.len() as f32;
    let name = galley(
        ui.ctx(),
        topic.name.shown(),
        theme::bold((width / 12.0).min(21.0).round()),
        theme::text(),
        width,
        1,
    );
    let about =
        galley(ui.ctx(), topic.about.shown(), theme::regular(14.0), theme::quiet(), inside.width(), 1);
    painter.galley(words, name, theme::text());
    painter.galley(words + vec2(0.0, 29.0), about, theme::text());

    let (left, right) = buttons.split_left_right_at_fraction(0.62);
    let (label, look, learn): (_, _, Intent) = match next {
        Some(lesson) => {
            let label = match finished.is_empty() {
                true => say!("lab-door.start"),
                false => say!("lab-door.go-on", lesson = lesson.name.shown()),
            };
            (label, Look::Chosen, OpenInLab(lesson.source.clone(), None).into())
        }
        None => (say!("lessons"), Look::Slate, ListTopic(topic).into()),
    };
    let face = ui.interact(place.with_max_y(buttons.top()), id, Sense::CLICK);
    let learns = pill(ui, id.with(1), left.with_max_x(left.right() - 8.0), &label, look);
    let experiments = pill(ui, id.with(2), right, &say!("lab-door.experiment"), Look::Slate);
    if face.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        Some(ListTopic(topic).into())
    } else if experiments.clicked() {
        Some(PutOnStage(Cue::of(topic.experiment.clone())).into())
    } else {
        learns.clicked().then_some(learn)
    }
}
