//! The sheet that compares agents: a table, with a bar chart of one measure beside it.

use bevy::prelude::{Commands, Res, Single};
use bevy_egui::egui::{self, Align, RichText, Sense, Ui, vec2};

use super::super::comparison::{Comparing, Puzzles, TIME_EACH};
use super::super::{PuzzleScene, PuzzleView};
use crate::engine::Spec;
use crate::games::GameKind;
use crate::games::sliding::{COLUMNS, Totals};
use crate::games::tiles::Goal;
use crate::gui::app::Egui;
use crate::gui::app::requests::{Request, request};
use crate::gui::ui::dialogs::picked;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{self, alert, button_row, note, problems, tabs};
use crate::lab::bars::{Bar, BarChart};
use crate::words::{Phrase, printable, say};

const PICKING: &str = "puzzles-to-compare";
/// The measures that can be charted, by their column.
const CHARTS: [(&str, fn(&Totals) -> f64); 4] = [
    ("expanded", |totals| totals.measures.expanded as f64),
    ("steps", |totals| totals.steps as f64),
    ("time", |totals| totals.time.as_micros() as f64),
    ("memory", |totals| totals.measures.peak_bytes as f64),
];

/// The position on show; or the level's start, once there is nothing left to solve.
pub(super) fn this_position<P: PuzzleScene>(view: &PuzzleView<P>) -> Puzzles<P> {
    Puzzles::Position(
        if view.game.position().is_over() { view.game.opening().position() } else { view.game.position() }
            .clone(),
    )
}

pub(crate) fn comparison_sheet<P: PuzzleScene>(
    mut commands: Commands,
    egui: Res<Egui>,
    view: PuzzleView<P>,
    mut comparing: Single<&mut Comparing<P>>,
) {
    let (mut open, mut puzzles) =
        (true, picked(&egui, PICKING).map(|path| Puzzles::File(path, Goal::default())));
    widgets::sheet(&egui, say!("puzzle-compare.title"), 860.0, &mut open, |ui| {
        match button_row(ui, &[say!("puzzle-compare.position"), say!("puzzle-compare.file")]) {
            Some(0) => puzzles = Some(this_position(&view)),
            Some(_) => {
                request(&egui, Request::Pick { purpose: PICKING, extensions: &["txt", "csv", "ron", "json"] })
            }
            None => {}
        }
        if let Some((path, goal)) = &comparing.file {
            let count = comparing.running.as_ref().map_or(0, |running| running.experiment.subjects.len());
            note(ui, say!("puzzle-compare.of-file", file = path.display().to_string(), count = count));
            if P::KIND == GameKind::Tiles
                && let Some(chosen) = tabs(ui, &Goal::ALL.map(Goal::title), Some(*goal as usize))
            {
                puzzles = Some(Puzzles::File(path.clone(), Goal::ALL[chosen]));
            }
        }
        results(ui, &mut comparing);
    });
    match puzzles {
        Some(puzzles) => **comparing = Comparing::begin(puzzles, &view.solver.0),
        None if !open => _ = commands.entity(*view.entity).remove::<Comparing<P>>(),
        None => {}
    }
}

fn results<P: PuzzleScene>(ui: &mut Ui, comparison: &mut Comparing<P>) {
    if let Some(error) = &comparison.error {
        return problems(ui, error, 5);
    }
    comparison.running.iter().flat_map(|running| &running.failure).for_each(|cause| alert(ui, cause));
    let title = |column: &str| Phrase::keyed(format!("columns-puzzle.{column}"));
    let totals = |index: usize| Some(&comparison.rows[index].1).filter(|totals| totals.puzzles > 0);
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
                row(
                    title("agent").to_string(),
                    COLUMNS.map(|column| title(column).to_string()),
                    theme::quiet(),
                );
                comparison
                    .rows
                    .iter()
                    .enumerate()
                    .for_each(|(index, (agent, _))| row(label(agent), cells(index), theme::text()));
            });
    });
    note(ui, say!("puzzle-compare.note", seconds = TIME_EACH.as_secs()));

    let chosen = tabs(ui, &CHARTS.map(|(column, _)| title(column)), Some(comparison.charted));
    let (column, measure) = CHARTS[comparison.charted];
    let column = COLUMNS.iter().position(|known| *known == column).unwrap_or(0);
    let length = |index| totals(index).map_or(0.0, |totals| measure(totals).ln_1p() as f32);
    let longest = (0..comparison.rows.len()).map(length).fold(1.0, f32::max);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, (agent, _)) in comparison.rows.iter().enumerate() {
        let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
        let start = place.left() + 110.0;
        let end = start + (place.width() - 200.0) * length(index) / longest;
        let colour = if totals(index).is_some_and(|totals| totals.solved == totals.puzzles) {
            theme::highlight()
        } else {
            theme::quiet()
        };
        ui.painter().rect_filled(place.with_min_x(start).with_max_x(end), 3, colour);
        for (x, text) in [(place.left(), label(agent)), (end + 6.0, cells(index)[column].clone())] {
            ui.painter().text(
                egui::pos2(x, place.center().y),
                egui::Align2::LEFT_CENTER,
                text,
                font.clone(),
                theme::text(),
            );
        }
    }
    let axis = Phrase::keyed(format!("lab-axis.{}", COLUMNS[column])).to_string();
    note(ui, say!("lab-axis.logarithmic", axis = &axis));
    widgets::export_links(ui, title(COLUMNS[column]), |theme| {
        let bars = comparison.rows.iter().enumerate().filter_map(|(index, (agent, _))| {
            Some(Bar {
                name: label(agent),
                value: measure(totals(index)?),
                figure: cells(index)[column].clone(),
                interval: None,
            })
        });
        BarChart { title: say!("puzzle-compare"), axis: axis.clone(), bars: bars.collect() }.picture(theme)
    });
    comparison.charted = chosen.unwrap_or(comparison.charted);
}

fn label(agent: &Spec) -> String {
    printable(format!("{} {}", agent.name, agent.get("heuristic").unwrap_or_default()).trim_end())
}
