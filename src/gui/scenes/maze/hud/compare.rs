//! The classic experiment on any maps: a table and a chart for each, and their export.

use bevy::prelude::{Commands, Component, Res, ResMut, Single};
use bevy_egui::egui::{self, Align2, RichText, Sense, Ui, vec2};

use super::forms::{Forms, Sheet, switches};
use crate::experiment::{Experiment, Running};
use crate::files::Csv;
use crate::games::GameKind;
use crate::games::maze::comparison::{WalkSummary, headings, mean_lines};
use crate::games::maze::{MazeLevel, WalkEnd};
use crate::games::one_player::{Comparison, Subject, Task};
use crate::gui::app::library::Library;
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, OnScreen};
use crate::gui::scenes::maze::lane::seat_name;
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{alert, bar, button, export_links, heading, note, primary_button, sheet, tabs};
use crate::lab::bars::BarChart;
use crate::words::{Decimal, say};

const RUNS: [u32; 4] = [1, 10, 100, 1000];

#[derive(Clone, Copy, Default, PartialEq)]
enum Maps {
    #[default]
    This,
    Classic,
    Chosen,
    Fresh,
}

#[derive(Component, Default)]
#[require(OnScreen)]
pub(in crate::gui::scenes::maze) struct Comparing {
    maps: Maps,
    chosen_ids: Vec<String>,
    /// An index into [`RUNS`], if not the usual.
    runs: Option<usize>,
    running: Option<Running<Comparison<MazeLevel>>>,
    rows: Vec<WalkSummary>,
}

pub(in crate::gui::scenes::maze) fn spawn_comparison(mut commands: Commands) {
    commands.spawn(Comparing::default());
}

pub(in crate::gui::scenes::maze) fn collect_rows(mut comparing: Single<&mut Comparing>) {
    if let Comparing { running: Some(running), rows, .. } = &mut **comparing {
        running.poll(|tally| rows.push(WalkSummary::of(&tally)));
    }
}

impl Comparing {
    fn form(&mut self, ui: &mut Ui, forms: &mut Forms, session: &Session, library: &Library) {
        const CHOICES: [Maps; 4] = [Maps::This, Maps::Classic, Maps::Chosen, Maps::Fresh];
        heading(ui, say!("maze-maps"));
        let labels = [
            say!("maze-maps.this"),
            say!("maze-maps.classic"),
            say!("maze-maps.chosen"),
            say!("maze-maps.fresh"),
        ];
        if let Some(picked) = tabs(ui, &labels, CHOICES.iter().position(|&maps| maps == self.maps)) {
            self.maps = CHOICES[picked];
        }
        let listed = || {
            library
                .of_kind(GameKind::Maze)
                .filter_map(|entry| Some((&entry.id, entry.level.as_deref().ok()?)))
        };
        if self.maps == Maps::Chosen {
            let ids: Vec<String> = listed().map(|(id, _)| id.clone()).collect();
            switches(ui, &ids, &mut self.chosen_ids, |id| {
                library.get(id).map(|entry| entry.name()).unwrap_or_default()
            });
        } else if self.maps == Maps::Fresh {
            note(ui, say!("maze-maps.fresh-how"));
            forms.recipe_fields(ui);
        }
        heading(ui, say!("maze-agents"));
        let agents = forms.line_up(ui, false);
        heading(ui, say!("maze-runs"));
        let usual = self.runs.unwrap_or(2);
        self.runs = tabs(ui, &RUNS.map(|runs| Decimal(runs.into(), 0)), Some(usual)).or(self.runs);

        let levels: Vec<_> = match self.maps {
            Maps::This => vec![&session.level],
            Maps::Classic => listed()
                .filter(|(id, _)| id.starts_with("maze/") && id.contains("-classic-"))
                .map(|(_, level)| level)
                .collect(),
            Maps::Chosen => {
                listed().filter(|(id, _)| self.chosen_ids.contains(id)).map(|(_, level)| level).collect()
            }
            Maps::Fresh => Vec::new(),
        };
        let fixed = levels.into_iter().filter_map(|level| {
            Some((level.name.clone(), Subject::Level(level.setup.get::<MazeLevel>()?.clone())))
        });
        let fresh = (self.maps == Maps::Fresh)
            .then(|| (forms.recipe.family(), Subject::Recipe(forms.recipe.flags())));
        let maps: Vec<_> = fixed.chain(fresh).collect();
        ui.add_space(4.0);
        if ui
            .add_enabled_ui(!maps.is_empty() && !agents.is_empty(), |ui| {
                primary_button(ui, say!("maze-compare.start")).clicked()
            })
            .inner
        {
            let comparison = Comparison {
                subjects: maps,
                tasks: agents.into_iter().map(Task::new).collect(),
                runs: RUNS[usual],
                seed: session.seed,
            };
            (self.running, self.rows) = (Some(Running::start(comparison)), Vec::new());
        }
    }
}

/// Says whether the form is wanted again.
fn results(ui: &mut Ui, running: &mut Running<Comparison<MazeLevel>>, rows: &[WalkSummary]) -> bool {
    let (records, planned, mut wants_form) =
        (|| rows.iter().map(WalkSummary::as_json), running.experiment.trials(), false);
    ui.horizontal(|ui| {
        if running.is_running() {
            if button(ui, say!("maze-compare.stop")).clicked() {
                running.pause();
            }
            bar(ui, "", rows.len() as f32 / planned as f32, format!("{} / {planned}", rows.len()));
            return;
        }
        wants_form = button(ui, say!("maze-compare.change")).clicked();
        if button(ui, say!("maze-compare.export", format = "CSV")).clicked() {
            save_as(ui.ctx(), "compare.csv", Csv::of_records(records()));
        }
        if button(ui, say!("maze-compare.export", format = "JSON")).clicked() {
            save_as(ui.ctx(), "compare.json", format!("{:#}\n", serde_json::Value::from_iter(records())));
        }
    });
    running.failure.iter().for_each(|cause| alert(ui, cause));
    note(ui, say!("maze-compare.legend"));
    rows.chunks(running.experiment.tasks.len()).for_each(|rows| table(ui, rows));
    wants_form
}

pub(in crate::gui::scenes::maze) fn comparison_sheet(
    egui: Res<Egui>,
    mut comparing: Single<&mut Comparing>,
    mut forms: ResMut<Forms>,
    session: Res<Session>,
    library: Library,
) {
    let mut open = forms.sheet == Some(Sheet::Compare);
    sheet(&egui, say!("maze-compare"), 860.0, &mut open, |ui| match &mut **comparing {
        Comparing { running: running @ Some(_), rows, .. } => {
            drop(running.take_if(|running| results(ui, running, rows)))
        }
        comparing => comparing.form(ui, &mut forms, &session, &library),
    });
    forms.sheet.take_if(|sheet| *sheet == Sheet::Compare && !open);
}

/// One map's figures, each row with a box plot of its cost at the right.
fn table(ui: &mut Ui, rows: &[WalkSummary]) {
    heading(ui, say!("maze-compare.table", level = rows[0].level.shown(), runs = rows[0].runs));
    let most = rows.iter().filter_map(|row| row.cost).map(|steps| steps.quartiles[4]).fold(10.0, f64::max);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let axis = line(ui, &headings(), theme::quiet());
        let ticks =
            std::iter::successors(Some(10.0), |tick| Some(tick * 10.0)).take_while(|&tick| tick <= most);
        for tick in ticks.filter(|&tick| axis.width() > 200.0 || tick * 100.0 > most) {
            let place = egui::pos2(along(axis, tick, most), axis.center().y);
            ui.painter().text(
                place,
                Align2::CENTER_CENTER,
                Decimal(tick, 0).to_string(),
                theme::regular(10.5),
                theme::quiet(),
            );
        }
        for row in rows {
            let mut cells = row.cells();
            cells[0] = seat_name(&row.agent);
            let track = line(ui, &cells, theme::text()).shrink2(vec2(0.0, 2.0));
            ui.painter().rect_filled(track.expand2(vec2(4.0, 0.0)), 3, theme::ground());
            if let Some(steps) = row.cost {
                let [least, lower, median, upper, greatest] =
                    steps.quartiles.map(|steps| along(track, steps, most));
                ui.painter().hline(least..=greatest, track.center().y, (1.0, theme::highlight()));
                ui.painter().rect_filled(
                    egui::Rect::from_x_y_ranges(lower..=upper, track.y_range().shrink(3.0)),
                    2,
                    theme::highlight(),
                );
                ui.painter().vline(median, track.y_range(), (2.0, theme::text()));
            }
        }
        for cells in mean_lines(rows) {
            line(ui, &cells, theme::highlight());
        }
    });
    for row in rows {
        if let Some(WalkEnd::Failed(cause)) = &row.failure {
            ui.label(RichText::new(cause.to_string()).small().color(theme::alert()));
        }
    }
    export_links(ui, rows[0].level.shown(), |theme| BarChart::of_walks(rows).picture(theme));
}

/// A logarithmic scale from 5 steps to `most`, since `random` would flatten all the others.
fn along(track: egui::Rect, steps: f64, most: f64) -> f32 {
    egui::lerp(track.x_range(), (steps.max(5.0) / 5.0).log(most / 5.0) as f32)
}

/// Writes a line of the table, and gives the room that is left for the chart.
fn line(ui: &mut Ui, cells: &[String; 8], ink: egui::Color32) -> egui::Rect {
    let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let is_wide = place.width() > 700.0;
    // A narrow window leaves the range to the chart.
    let widths = if is_wide {
        [136.0, 132.0, 56.0, 56.0, 96.0, 56.0, 62.0, 68.0]
    } else {
        [118.0, 96.0, 52.0, 52.0, 0.0, 50.0, 58.0, 66.0]
    };
    let mut left = place.left();
    for (column, (text, width)) in cells.iter().zip(widths).enumerate() {
        let cell = egui::Rect::from_x_y_ranges(left..=left + width, place.y_range());
        let (anchor, align) = if column < 2 {
            (cell.left_center(), Align2::LEFT_CENTER)
        } else {
            (cell.right_center(), Align2::RIGHT_CENTER)
        };
        ui.painter().with_clip_rect(cell).text(anchor, align, text, theme::regular(12.0), ink);
        left += width;
    }
    egui::Rect::from_x_y_ranges(left + 16.0..=(place.right() - 18.0).max(left + 17.0), place.y_range())
}
