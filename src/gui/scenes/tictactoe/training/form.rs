//! A learner's settings.

use bevy_egui::egui::{self, DragValue, Slider, Ui};

use super::run::LearnerRun;
use crate::games::tictactoe::model::ModelKind;
use crate::games::tictactoe::network::{MOST_HIDDEN_LAYERS, WIDEST_LAYER};
use crate::games::tictactoe::training::limits;
use crate::gui::ui::widgets::{fine_slider, heading, note, toggle, with_decimals};
use crate::words::{Decimal, say};

pub(super) fn show(ui: &mut Ui, run: &mut LearnerRun) {
    let (is_running, is_new) = (run.is_running(), run.shown.is_none());
    // While it runs the whole form is dimmed already.
    let is_unlocked = is_new || is_running;
    let LearnerRun { learner, settings, goal, is_slowed, .. } = run;
    heading(ui, say!("lab-settings"));
    ui.add_enabled_ui(!is_running, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
        ui.spacing_mut().slider_width = 68.0;
        let rounds = match learner {
            ModelKind::QLearning => {
                row(ui, say!("lab-alpha"), fine_slider(&mut settings.rates.alpha, limits::SHARE));
                row(ui, say!("lab-gamma"), fine_slider(&mut settings.rates.gamma, limits::SHARE));
                row(ui, say!("lab-exploration"), fine_slider(&mut settings.rates.exploration, limits::SHARE));
                say!("lab-episodes")
            }
            ModelKind::Network => {
                let rate = Slider::new(&mut settings.trainer.learning_rate, limits::LEARNING_RATE);
                row(ui, say!("lab-learning-rate"), with_decimals(rate.logarithmic(true), 5));
                ui.add_enabled_ui(is_unlocked, |ui| {
                    hidden_layers(ui, &mut settings.hidden);
                    row(
                        ui,
                        say!("lab-held-out"),
                        fine_slider(&mut settings.trainer.held_out, limits::HELD_OUT),
                    );
                });
                say!("lab-epochs")
            }
        };
        let speed = goal.rounds as f64 / 100.0;
        let field = DragValue::new(&mut goal.rounds).range(1..=1_000_000_000).speed(speed);
        let field = field.custom_formatter(|rounds, _| Decimal(rounds, 0).to_string());
        row(ui, rounds, field.custom_parser(|text| text.replace([',', '.', ' '], "").parse().ok()));
        ui.add_enabled_ui(is_unlocked, |ui| {
            row(ui, say!("lab-seed"), DragValue::new(&mut settings.seed).range(0..=u32::MAX))
        });
        toggle(ui, &mut goal.until_faultless, say!("lab-until-faultless"));
        toggle(ui, is_slowed, say!("lab-slowed"));
    });
    note(ui, say!("lab-settings.note"));
}

fn row(ui: &mut Ui, name: String, field: impl egui::Widget) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            egui::vec2(100.0, 20.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_width(100.0);
                ui.add(egui::Label::new(name).truncate());
            },
        );
        ui.add(field);
    });
}

fn hidden_layers(ui: &mut Ui, widths: &mut Vec<usize>) {
    let mut count = widths.len();
    row(ui, say!("lab-hidden-layers"), Slider::new(&mut count, 1..=MOST_HIDDEN_LAYERS));
    widths.resize(count, widths[widths.len() - 1]);
    for (number, width) in (1..).zip(widths) {
        row(ui, say!("lab-units", layer = number), Slider::new(width, 1..=WIDEST_LAYER).logarithmic(true));
    }
}
