//! The bar with the title, the status and the measures.

use bevy_egui::egui::{self, Align, Align2, RichText, Sense, Ui, vec2};

use super::layout::{Layout, Panel};
use crate::export::StillFormat;
use crate::gui::app::requests::{GameRequest, Request, request};
use crate::gui::ui::widgets::{button, menu_entries};
use crate::gui::ui::{dialogs, theme};
use crate::platform::IS_BROWSER;
use crate::words::{phrase, say};

/// A figure and what it measures.
pub(crate) struct Metric {
    figure: String,
    label: String,
}

impl Metric {
    pub fn new(figure: impl ToString, label: impl ToString) -> Self {
        Self { figure: figure.to_string(), label: label.to_string() }
    }

    fn width(&self, ui: &Ui, is_narrow: bool) -> f32 {
        let width =
            |text: &str, font| ui.painter().layout_no_wrap(text.to_owned(), font, theme::TEXT).size().x;
        let widest =
            width(&self.figure, figure_font(is_narrow)).max(width(&self.label, theme::regular(11.0)));
        // Widths come in steps, so that a figure that is counting does not shake its neighbours.
        if is_narrow {
            ((widest + 4.0) / 16.0).ceil() * 16.0
        } else {
            (((widest + 14.0) / 24.0).ceil() * 24.0).max(72.0)
        }
    }

    fn show(&self, ui: &mut Ui, is_narrow: bool) {
        let (place, _) = ui.allocate_exact_size(vec2(self.width(ui, is_narrow), 34.0), Sense::hover());
        ui.painter().text(
            place.right_top(),
            Align2::RIGHT_TOP,
            &self.figure,
            figure_font(is_narrow),
            theme::TEXT,
        );
        ui.painter().text(
            place.right_bottom(),
            Align2::RIGHT_BOTTOM,
            &self.label,
            theme::regular(11.0),
            theme::QUIET,
        );
    }
}

fn figure_font(is_narrow: bool) -> egui::FontId {
    theme::bold(if is_narrow { 15.0 } else { 17.0 })
}

pub(super) struct TopBar<'a> {
    pub back: String,
    pub title: String,
    pub status: String,
    pub metrics: &'a [Metric],
}

impl TopBar<'_> {
    /// Says whether the way back was pressed. `menu` fills the bar's right end.
    pub fn show(&self, context: &egui::Context, layout: &mut Layout, menu: impl FnOnce(&mut Ui)) -> bool {
        #[cfg(target_family = "wasm")]
        crate::platform::page::describe(crate::words::Language::current().code(), &self.title, &self.status);
        let is_narrow = layout.is_narrow;
        let (first_row, second_row) =
            layout.top.split_top_bottom_at_y(if is_narrow { 42.0 } else { layout.top.bottom() });
        let mut ui = Layout::bar(context, "top", first_row);
        let wants_to_leave = button(&mut ui, format!("‹ {}", self.back)).clicked();
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            menu(ui);
            ui.add_space(4.0);
            let mut room = ui.available_width() - 110.0;
            let fits = |metric: &&Metric| {
                room -= metric.width(ui, is_narrow) + ui.spacing().item_spacing.x;
                room > 0.0
            };
            let shown: Vec<_> = self.metrics.iter().take_while(fits).collect();
            shown.into_iter().rev().for_each(|metric| metric.show(ui, is_narrow));
            let height = if is_narrow { 17.0 } else { 36.0 };
            ui.allocate_ui_with_layout(
                vec2((ui.available_width() - 4.0).max(0.0), height),
                egui::Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.add(
                        egui::Label::new(RichText::new(&self.title).font(theme::bold(if is_narrow {
                            14.0
                        } else {
                            16.0
                        })))
                        .truncate(),
                    );
                    if !is_narrow {
                        self.status(ui, 1);
                    }
                },
            );
        });
        if is_narrow {
            self.drawer_row(&mut Layout::bar(context, "drawers", second_row), layout);
        }
        wants_to_leave
    }

    fn status(&self, ui: &mut Ui, most_lines: usize) {
        let (font, width) = (theme::regular(12.5), ui.available_width());
        let mut text = egui::text::LayoutJob::simple(self.status.clone(), font, theme::QUIET, width);
        text.wrap.max_rows = most_lines;
        ui.label(ui.painter().layout_job(text));
    }

    fn drawer_row(&self, ui: &mut Ui, layout: &mut Layout) {
        let lines = if layout.is_upright { 3 } else { 1 };
        ui.spacing_mut().interact_size.y = if layout.is_upright { 38.0 } else { 24.0 };
        let mut drawer_button = |ui: &mut Ui, panel: Panel, usual| {
            let is_open = layout.drawer == Some(panel);
            let title = layout.drawer_titles[panel as usize].clone().unwrap_or(usual);
            let text = RichText::new(title.to_string()).font(theme::bold(12.0));
            if ui.add(egui::Button::new(text).selected(is_open)).clicked() {
                layout.drawer = (!is_open).then_some(panel);
            }
        };
        drawer_button(ui, Panel::Setup, phrase!("ui-drawer-setup"));
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            drawer_button(ui, Panel::Mind, phrase!("ui-drawer-mind"));
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| self.status(ui, lines));
        });
    }
}

/// Saving, sharing and the rest, behind one button.
pub(super) fn game_menu(ui: &mut Ui) {
    let game = Request::Game;
    egui::Popup::menu(&button(ui, say!("ui-more"))).show(|ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        let mut entries = vec![
            (say!("ui-how-to-play"), game(GameRequest::HowToPlay)),
            (say!("link-share"), game(GameRequest::Share)),
            (say!("ui-save-game"), game(GameRequest::Save)),
            (say!("ui-open-file"), dialogs::PICK_LEVEL),
            (say!("ui-export-picture"), game(GameRequest::ExportPicture(StillFormat::Png))),
            (say!("ui-export-drawing"), game(GameRequest::ExportPicture(StillFormat::Svg))),
            (say!("ui-export-animation"), game(GameRequest::ExportAnimation)),
            (say!("ui-copy-position"), game(GameRequest::Copy)),
            (say!("ui-paste-position"), Request::Paste),
            (say!("ui-edit-level"), game(GameRequest::Edit)),
            (say!("ui-settings"), Request::Settings),
        ];
        entries.extend((!IS_BROWSER).then(|| (say!("ui-exit"), Request::Exit)));
        let height = ui.ctx().viewport_rect().height() - 70.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if let Some(picked) =
                menu_entries(ui, entries.iter().map(|(label, _)| egui::Button::new(label)), 0)
            {
                request(ui.ctx(), entries[picked].1.clone());
            }
        });
    });
    if ui.available_width() > 560.0 && button(ui, say!("link-share")).clicked() {
        request(ui.ctx(), game(GameRequest::Share));
    }
}
