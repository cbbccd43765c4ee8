//! Beside a tree, its pseudocode and its frontier. Under it, what has just happened.

use bevy::prelude::{DetectChanges, Local, Query, Ref, Res, ResMut, Single};
use bevy_egui::egui::{self, Ui};

use super::lesson::Course;
use super::searches::{PATIENCE, Search, studies};
use crate::gui::app::Egui;
use crate::gui::app::lab::LabState;
use crate::gui::app::transport::Timeline;
use crate::gui::frame::{Layout, Metric, Panel};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{figure_table, fitted_listing, heading, note, room_below};
use crate::lab::lesson::Ask;
use crate::lab::theme::LabTheme;
use crate::lab::{Study, narration};
use crate::search::trace::{Algorithm, Costs, NodeId};
use crate::words::{Decimal, phrase, say};

/// About how tall a heading is, with the space over it.
const HEADING: f32 = 28.0;
/// The least heights of the two lists.
const LEAST_FRONTIER: f32 = HEADING + 24.0;
const LEAST_UCB: f32 = HEADING + 84.0;

pub(super) fn sentence(
    egui: Res<Egui>,
    layout: Res<Layout>,
    searches: Query<&Search>,
    (timeline, lab): (Res<Timeline>, LabState),
) {
    let moment = timeline.cursor;
    if searches.iter().any(Search::is_running) {
        egui.request_repaint_after(PATIENCE);
    }
    let failure = searches.iter().find_map(|search| search.found.as_ref()?.as_ref().err());
    let (sentence, metrics) = match studies(searches).as_deref() {
        _ if searches.iter().any(Search::is_slow) => (phrase!("lab-searching"), Vec::new()),
        Some(_) if lab.hides_answer() && moment == 0 => (phrase!("lesson-predict"), Vec::new()),
        Some(&[one, other]) => (narration::comparison([one, other], moment), Vec::new()),
        Some(&[study]) => {
            let [done, all] = [study.trace.work(moment), study.work()].map(|work| Decimal(work as f64, 0));
            let count = if lab.hides_answer() { done.to_string() } else { say!("lab-of", done, all) };
            (
                narration::sentence(study, moment),
                vec![Metric::new(count, narration::unit(study.trace.algorithm, study.work()))],
            )
        }
        _ => (failure.cloned().unwrap_or(phrase!("lab-searching")), Vec::new()),
    };
    crate::gui::ui::describe(&say!("menu-lab"), &sentence.to_string());
    layout.sentence(&egui, sentence, &metrics);
}

/// The type and the lists are cut to the room.
pub(super) fn panel(
    egui: Res<Egui>,
    mut layout: ResMut<Layout>,
    search: Single<Ref<Search>>,
    (timeline, lab, course): (Res<Timeline>, LabState, Option<Single<&Course>>),
    mut frontier: Local<(usize, Vec<NodeId>)>,
) {
    // A small stage cannot show every node that a question offers, so the panel lists them.
    let asks_for_node =
        lab.hides_answer() && course.as_ref().is_some_and(|course| course.current().ask == Some(Ask::Node));
    let algorithm =
        search.study().map(|study| study.trace.algorithm).filter(|_| asks_for_node && layout.is_narrow);
    let lists_choices = algorithm.is_some_and(Algorithm::seeks_goal);
    layout.lesson_needs_mind |= lists_choices || matches!(algorithm, Some(Algorithm::Mcts { .. }));
    let Some(study) = search.study().filter(|_| layout.room(Panel::Mind).is_some()) else {
        return layout.panel(&egui, Panel::Mind, |_| {});
    };
    let moment = timeline.cursor.min(study.end());
    if search.is_changed() || frontier.0 != moment || frontier.1.is_empty() {
        *frontier = (moment, study.trace.frontier(moment));
    }
    let is_mcts = matches!(study.trace.algorithm, Algorithm::Mcts { .. });
    // The order of the frontier would answer the question.
    let has_frontier = study.trace.algorithm.seeks_goal() && !lab.hides_answer();
    // A question on UCB needs its figures more than the pseudocode.
    let asks_of_ucb = is_mcts && course.is_some_and(|course| course.current().ask.is_some());
    layout.panel(&egui, Panel::Mind, |ui| {
        if lists_choices {
            let mut by_name = frontier.1.clone();
            by_name.sort_by_cached_key(|&node| (study.nodes.name(node).len(), study.nodes.name(node)));
            return waiting(ui, study, &by_name, f32::INFINITY, false);
        } else if let Some((code, lit)) = narration::pseudocode(study, moment).filter(|_| !asks_of_ucb) {
            heading(ui, study.label());
            let (code, room) = (code.to_string(), room_below(ui));
            let height = match () {
                _ if has_frontier => (room * 0.55).max((room - LEAST_FRONTIER - 4.0).min(150.0)),
                _ if is_mcts => (room * 0.55).max(room.min(170.0)),
                _ => room,
            };
            fitted_listing(ui, &code.lines().collect::<Vec<_>>(), lit, height);
        } else if study.search.name == crate::engine::Spec::PYTHON {
            heading(ui, study.label());
            if !crate::platform::IS_BROWSER {
                note(ui, say!("python-followed"));
            }
        }
        match room_below(ui) {
            // The question cannot do without them, so here the panel may scroll.
            room if asks_of_ucb => ucb(ui, study, moment, room.max(LEAST_UCB + 60.0), lab.hides_answer()),
            room @ LEAST_UCB.. if is_mcts => ucb(ui, study, moment, room, lab.hides_answer()),
            room @ LEAST_FRONTIER.. if has_frontier => waiting(ui, study, &frontier.1, room, true),
            _ => {}
        }
    });
}

fn waiting(ui: &mut Ui, study: &Study, frontier: &[NodeId], height: f32, is_in_turn: bool) {
    const ROW: f32 = 24.0;
    let count = frontier.len();
    heading(ui, if is_in_turn { say!("lab-frontier", count) } else { say!("lab-frontier.by-name", count) });
    let (columns, rows) = (3, (((height - HEADING) / (ROW + 4.0)) as usize).clamp(1, 8));
    let shown = if frontier.len() > columns * rows { columns * rows - 1 } else { frontier.len() };
    let entry = |&node: &NodeId| match study.trace.priority(node) {
        Some((letter, figure)) => format!("{} · {letter} {}", study.nodes.name(node), Costs::shown(figure)),
        None => study.nodes.name(node),
    };
    let more = (shown < frontier.len()).then(|| format!("+ {}", Decimal((frontier.len() - shown) as f64, 0)));
    let entries: Vec<_> = frontier[..shown].iter().map(entry).chain(more).collect();
    let width = (ui.available_width() + 4.0) / columns as f32 - 4.0;
    ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
    for (row, entries) in entries.chunks(columns).enumerate() {
        ui.horizontal(|ui| {
            for (column, entry) in entries.iter().enumerate() {
                let (place, _) = ui.allocate_exact_size(egui::vec2(width.floor(), ROW), egui::Sense::hover());
                let (fill, ink) = if row + column == 0 && is_in_turn {
                    (theme::to_egui(LabTheme::BLACKBOARD.waiting), theme::GROUND)
                } else {
                    (theme::control(), theme::text())
                };
                let font = theme::bold((width * 1.7 / entry.len() as f32).min(13.0).floor());
                ui.painter().rect_filled(place, 6, fill);
                ui.painter().text(place.center(), egui::Align2::CENTER_CENTER, entry, font, ink);
            }
        });
    }
}

/// The root's moves, the highest UCB first. With `hides_sums` they are in the tree's order, for the student to add up.
fn ucb(ui: &mut Ui, study: &Study, moment: usize, height: f32, hides_sums: bool) {
    let trace = &study.trace;
    let scored = |node| Some((node, trace.figures(node, moment), trace.exploration_bonus(node, moment)?));
    let mut moves: Vec<_> = trace.children(0, moment).filter_map(scored).collect();
    if moves.is_empty() {
        return;
    } else if !hides_sums {
        moves.sort_by(|one, other| (other.1.mean + other.2).total_cmp(&(one.1.mean + one.2)));
    }
    heading(ui, say!("lab-ucb"));
    let headings = [
        phrase!("lab-ucb.move"),
        phrase!("lab-ucb.visits"),
        phrase!("lab-ucb.mean"),
        phrase!("lab-ucb.bonus"),
        phrase!("lab-ucb.total"),
    ];
    let rows = moves.iter().take(((height - HEADING - 44.0) / 20.0).max(1.0) as usize).map(
        |&(node, figures, bonus)| {
            let total = if hides_sums { "?".to_owned() } else { narration::signed(figures.mean + bonus) };
            vec![
                study.nodes.name(node),
                figures.visits.to_string(),
                narration::signed(figures.mean),
                narration::signed(bonus),
                total,
            ]
        },
    );
    figure_table(ui, "ucb", &headings, rows, (!hides_sums).then_some(0));
    note(ui, if trace.algorithm.is_guided() { say!("lab-guided.formula") } else { say!("lab-ucb.formula") });
}
