//! Agents compared on mazes or puzzles: the progress, a table and a chart of the results, and their export.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Sense, Ui, vec2};

use crate::engine::Spec;
use crate::experiment::{Experiment, Running};
use crate::files::Csv;
use crate::games::one_player::{Comparison, OnePlayer, Tally};
use crate::games::results::Results;
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::{alert, bar, button, export_links, figure_table, heading, tabs};
use crate::gui::ui::{art, theme};
use crate::lab::bars::BarChart;
use crate::words::{Language, say};

/// A narrower table scrolls sideways.
const NARROWEST_TABLE: f32 = 720.0;
/// The size of a chart in the sheet, against that in a report.
const CHART_SCALE: f32 = 0.72;

pub(crate) struct ExperimentSheet<S: OnePlayer> {
    running: Running<Comparison<S>>,
    tallies: Vec<Tally<S>>,
    /// With the tallies that they count, and the language that they are in.
    results: (Vec<Results>, usize, Language),
    /// The column that was chosen for the charts.
    charted: Option<usize>,
}

impl<S: OnePlayer> ExperimentSheet<S> {
    pub fn start(comparison: Comparison<S>) -> Self {
        let results = (Vec::new(), 0, Language::current());
        Self { running: Running::start(comparison), tallies: Vec::new(), results, charted: None }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Commands, name: fn(&Spec) -> String) {
        self.running.poll(|tally| self.tallies.push(tally));
        let (done, language) = (self.tallies.len(), Language::current());
        if (self.results.1, self.results.2) != (done, language) {
            self.results = (S::results(&self.running.experiment, &self.tallies), done, language);
        }
        ui.horizontal(|ui| self.controls(ui, commands));
        self.running.failure.iter().for_each(|cause| alert(ui, cause));
        for (number, results) in self.results.0.iter().enumerate() {
            heading(ui, &results.title);
            let (headings, axes): (Vec<_>, Vec<_>) = results.columns.iter().cloned().unzip();
            let width = ui.available_width();
            egui::ScrollArea::horizontal().id_salt(number).show(ui, |ui| {
                ui.set_width(width.max(NARROWEST_TABLE));
                figure_table(ui, &format!("results {number}"), &headings, results.lines(name), None);
            });
            results.faults.iter().for_each(|cause| alert(ui, cause));
            let measures: Vec<_> = (0..axes.len()).filter(|&column| axes[column].is_some()).collect();
            let labels: Vec<_> = measures.iter().map(|&column| headings[column].clone()).collect();
            let charted = self.charted.unwrap_or(results.charted);
            let picked = tabs(ui, &labels, measures.iter().position(|&column| column == charted));
            self.charted = picked.map(|picked| measures[picked]).or(self.charted);
            let chart = BarChart::of_results(results, charted, name);
            let shown = chart.drawn(width / CHART_SCALE, theme::of_lab());
            let (place, _) = ui.allocate_exact_size(vec2(width, shown.size.y * CHART_SCALE), Sense::hover());
            if ui.is_rect_visible(place) {
                art::paint_marks(ui.painter(), &shown.marks, place.min, CHART_SCALE);
            }
            export_links(ui, commands, &chart.title, |theme| chart.picture(theme));
        }
    }

    fn controls(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let (done, planned) = (self.tallies.len(), self.running.experiment.trials());
        let records = || self.tallies.iter().map(S::tally_as_json);
        if self.running.is_running() {
            if button(ui, say!("experiment.stop")).clicked() {
                self.running.pause();
            }
            bar(ui, "", done as f32 / planned as f32, format!("{done} / {planned}"));
            return;
        }
        if button(ui, say!("experiment.export", format = "CSV")).clicked() {
            commands.trigger(save_as("compare.csv", Csv::of_records(records())));
        }
        if button(ui, say!("experiment.export", format = "JSON")).clicked() {
            commands
                .trigger(save_as("compare.json", format!("{:#}\n", serde_json::Value::from_iter(records()))));
        }
    }
}
