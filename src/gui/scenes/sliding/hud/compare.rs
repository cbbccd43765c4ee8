//! The sheet that compares agents: a table, with a bar chart of one measure beside it.

use bevy_egui::egui::{self, Align, RichText, Sense, Ui, vec2};

use super::super::comparison::{Comparison, Subject, TIME_EACH};
use super::super::{SlidingScene, SlidingScreen};
use crate::engine::Spec;
use crate::games::GameKind;
use crate::games::sliding::{COLUMNS, Totals};
use crate::games::tiles::Goal;
use crate::gui::dialogs::picked;
use crate::gui::requests::{Request, request};
use crate::gui::theme::{self, ACCENT, QUIET, TEXT};
use crate::gui::widgets::{self, button_row, note, problems, tabs};
use crate::words::{Phrase, printable, say};

const PICKING: &str = "puzzles-to-compare";
/// The measures that can be charted, by their column.
const CHARTS: [(&str, fn(&Totals) -> f64); 4] = [
    ("expanded", |totals| totals.measures.expanded as f64),
    ("steps", |totals| totals.steps as f64),
    ("time", |totals| totals.time.as_micros() as f64),
    ("memory", |totals| totals.measures.peak_bytes as f64),
];

pub(super) fn sheet<P: SlidingScreen>(context: &egui::Context, scene: &mut SlidingScene<P>) {
    let mut subject = picked(context, PICKING).map(|path| Subject::File(path, Goal::default()));
    if let Some(comparison) = &mut scene.comparison {
        let mut open = true;
        widgets::sheet(context, say!("puzzle-compare.title"), 860.0, &mut open, |ui| {
            let labels = [say!("puzzle-compare.position"), say!("puzzle-compare.file")];
            match button_row(ui, &labels) {
                Some(0) => subject = Some(Subject::Position(scene.table.puzzle_to_compare())),
                Some(_) => request(
                    context,
                    Request::Pick { purpose: PICKING, extensions: &["txt", "csv", "ron", "json"] },
                ),
                None => {}
            }
            if let Some((path, goal)) = &comparison.file {
                note(
                    ui,
                    say!(
                        "puzzle-compare.of-file",
                        file = path.display().to_string(),
                        count = comparison.results.puzzles
                    ),
                );
                if P::KIND == GameKind::Tiles
                    && let Some(chosen) = tabs(ui, &Goal::ALL.map(Goal::title), Some(*goal as usize))
                {
                    subject = Some(Subject::File(path.clone(), Goal::ALL[chosen]));
                }
            }
            results(ui, comparison);
        });
        scene.comparison.take_if(|_| !open);
    }
    if let Some(subject) = subject {
        scene.comparison = Some(Comparison::begin(subject, &scene.table.solver));
    }
}

fn results(ui: &mut Ui, comparison: &mut Comparison) {
    if let Some(error) = &comparison.error {
        return problems(ui, error, 5);
    }
    let title = |column: &str| Phrase::keyed(format!("columns-puzzle.{column}"));
    let totals = |index: usize| comparison.results.totals.get(index).filter(|totals| totals.puzzles > 0);
    let cells = |index| totals(index).map_or_else(|| std::array::from_fn(|_| "…".to_owned()), Totals::cells);
    let font = theme::regular(if ui.available_width() < 700.0 { 11.0 } else { 12.5 });
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 15.0;
        egui::Grid::new("comparison")
            .striped(true)
            .spacing([10.0, 3.0])
            .min_col_width(ui.available_width() / 9.6)
            .show(ui, |ui| {
                let mut row = |name: String, cells: [String; 7], colour| {
                    ui.label(RichText::new(name).font(font.clone()).color(colour));
                    for cell in cells {
                        let text = RichText::new(cell).font(font.clone()).color(colour);
                        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| ui.label(text));
                    }
                    ui.end_row();
                };
                row(title("agent").to_string(), COLUMNS.map(|column| title(column).to_string()), QUIET);
                comparison
                    .agents
                    .iter()
                    .enumerate()
                    .for_each(|(index, agent)| row(label(agent), cells(index), TEXT));
            });
    });
    note(ui, say!("puzzle-compare.note", seconds = TIME_EACH.as_secs()));

    let chosen = tabs(ui, &CHARTS.map(|(column, _)| title(column)), Some(comparison.charted));
    let (column, measure) = CHARTS[comparison.charted];
    let column = COLUMNS.iter().position(|known| *known == column).unwrap_or(0);
    let length = |index| totals(index).map_or(0.0, |totals| measure(totals).ln_1p() as f32);
    let longest = (0..comparison.agents.len()).map(length).fold(1.0, f32::max);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, agent) in comparison.agents.iter().enumerate() {
        let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
        let start = place.left() + 110.0;
        let end = start + (place.width() - 200.0) * length(index) / longest;
        let colour =
            if totals(index).is_some_and(|totals| totals.solved == totals.puzzles) { ACCENT } else { QUIET };
        ui.painter().rect_filled(place.with_min_x(start).with_max_x(end), 3, colour);
        for (x, text) in [(place.left(), label(agent)), (end + 6.0, cells(index)[column].clone())] {
            ui.painter().text(
                egui::pos2(x, place.center().y),
                egui::Align2::LEFT_CENTER,
                text,
                font.clone(),
                TEXT,
            );
        }
    }
    comparison.charted = chosen.unwrap_or(comparison.charted);
}

fn label(agent: &Spec) -> String {
    printable(format!("{} {}", agent.name, agent.get("heuristic").unwrap_or_default()).trim_end())
}
