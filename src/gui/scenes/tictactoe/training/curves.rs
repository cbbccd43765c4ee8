//! The curves of a run.

use bevy_egui::egui::{self, Align2, RichText, Ui};
use egui_plot::{GridMark, Line, LineStyle, PlotBounds};

use super::super::drawing::percent;
use super::super::qlearning::update_card;
use super::run::LearnerRun;
use crate::games::tictactoe::exam::percentage;
use crate::games::tictactoe::model::ModelKind;
use crate::games::tictactoe::training::Checkpoint;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{heading, note, plot, series_colour};
use crate::words::{Decimal, say};

const HEIGHT: f32 = 140.0;

/// A line's name, and its height at a checkpoint.
type Series = (String, fn(&Checkpoint) -> Option<f64>);

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Share,
    Plain,
}

pub(super) fn all(ui: &mut Ui, run: &LearnerRun) {
    let charts: [fn(&mut Ui, &LearnerRun); 4] = match run.learner {
        ModelKind::QLearning => [positions_right, latest_update, against_random, against_perfect],
        ModelKind::Network => [positions_right, loss, against_random, against_perfect],
    };
    let abreast = if ui.available_width() < 480.0 { 1 } else { 2 };
    for row in charts.chunks(abreast) {
        ui.columns(abreast, |columns| {
            for (ui, chart) in columns.iter_mut().zip(row) {
                ui.vertical(|ui| chart(ui, run));
            }
        });
        ui.add_space(6.0);
    }
    note(ui, say!("lab-curves-note", learner = run.learner.name()));
}

fn loss(ui: &mut Ui, run: &LearnerRun) {
    chart(ui, say!("lab-loss"), run, Scale::Plain, &[(say!("lab-studied"), |at| at.loss)]);
}

fn against_random(ui: &mut Ui, run: &LearnerRun) {
    let series: [Series; 3] = [
        (say!("lab-won"), |at| Some(at.marks.against_random.win)),
        (say!("lab-drawn"), |at| Some(at.marks.against_random.draw())),
        (say!("lab-lost"), |at| Some(at.marks.against_random.loss)),
    ];
    chart(ui, say!("lab-against-random"), run, Scale::Share, &series);
}

fn against_perfect(ui: &mut Ui, run: &LearnerRun) {
    let series: [Series; 3] = [
        (say!("lab-won"), |at| Some(at.marks.against_perfect.win)),
        (say!("lab-drawn"), |at| Some(at.marks.against_perfect.draw())),
        (say!("lab-lost"), |at| Some(at.marks.against_perfect.loss)),
    ];
    chart(ui, say!("lab-against-perfect"), run, Scale::Share, &series);
}

pub(super) fn positions_right(ui: &mut Ui, run: &LearnerRun) {
    let series: [Series; 2] = [
        (say!("lab-studied"), |at| Some(at.share_of_studied)),
        (say!("lab-held-out"), |at| at.share_of_held_out),
    ];
    chart(ui, say!("lab-positions-right"), run, Scale::Share, &series);
}

fn latest_update(ui: &mut Ui, run: &LearnerRun) {
    heading(ui, say!("lab-latest-update"));
    match run.shown.as_ref().and_then(|shown| shown.update.as_ref()) {
        Some(update) => update_card(ui, update),
        None => drop(note(ui, say!("lab-latest-update.none"))),
    }
}

/// A plot under its title, and under that each line's name with its latest figure.
fn chart(ui: &mut Ui, title: String, run: &LearnerRun, scale: Scale, series: &[Series]) {
    let curve = run.shown.as_ref().map_or(&[][..], |shown| &shown.curve);
    let figure = move |value: f64, decimals: usize| match scale {
        Scale::Share if decimals > 0 => format!("{} %", percentage(value)),
        Scale::Share => percent(value),
        Scale::Plain => Decimal(value, 1 + 2 * decimals).to_string(),
    };
    heading(ui, &title);
    let [first, last] = [curve.first(), curve.last()].map(|at| at.map_or(0.0, |at| at.rounds as f64));
    let top = curve.iter().filter_map(series[0].1).fold(1.0, f64::max).ceil();
    let frame =
        plot(&title, HEIGHT).show_x(false).show_y(false).show_axes([false, true]).allow_axis_zoom_drag(false);
    let frame = frame.y_grid_spacer(move |_| {
        [0.0, top / 2.0, top].map(|value| GridMark { value, step_size: top / 2.0 }).to_vec()
    });
    let shown = frame.y_axis_min_width(40.0).y_axis_formatter(move |mark, _| figure(mark.value, 0)).show(
        ui,
        |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [first, -0.08 * top],
                [last.max(first + 1.0), 1.08 * top],
            ));
            for (index, (_, height)) in series.iter().enumerate() {
                let points: Vec<_> =
                    curve.iter().filter_map(|at| Some([at.rounds as f64, height(at)?])).collect();
                let style = [LineStyle::Solid, LineStyle::dashed_dense(), LineStyle::Solid][index];
                plot.line(Line::new("", points).color(series_colour(index)).width(2.0).style(style));
            }
        },
    );
    let (axis, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 8.0), egui::Sense::hover());
    for (end, rounds) in [(Align2::LEFT_CENTER, first), (Align2::RIGHT_CENTER, last)] {
        let at = end.pos_in_rect(&axis.with_min_x(shown.transform.frame().left()));
        ui.painter().text(at, end, Decimal(rounds, 0).to_string(), theme::regular(11.0), theme::QUIET);
    }
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 16.0),
        egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true),
        |ui| {
            ui.set_min_height(16.0);
            for (index, (name, height)) in series.iter().enumerate() {
                if let Some(value) = curve.last().and_then(height) {
                    let text = RichText::new(format!("{name} {}", figure(value, 1))).font(theme::bold(11.0));
                    ui.add(egui::Label::new(text.color(series_colour(index))).extend());
                }
            }
        },
    );
}
