//! The sheet that shows a reading. Each click changes a hint, and the file is read again.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Sense, Ui, vec2};

use super::inspection::{Input, Inspection, LegendEntry, Map, colour};
use crate::files::{FileError, file_name};
use crate::games::GameKind;
use crate::games::maze::Ground;
use crate::games::maze::import::{BLANK, Legend};
use crate::games::tiles::Goal;
use crate::games::tiles::import::GoalHint;
use crate::gui::app::intents::{Problems, or_notice};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{
    alert, button, capitalised, dropdown, heading, note, primary_button, problems, sheet, tabs, with_buttons,
};
use crate::jobs::Job;
use crate::levels::{ImportHints, Level};
use crate::words::{Phrase, printable, say};

/// A narrower sheet has its map above the legend.
const WIDTH_FOR_TWO: f32 = 540.0;

pub(super) enum Outcome {
    Closed,
    Play(Input, Box<(ImportHints, Level)>),
}

pub(super) struct Form {
    input: Input,
    /// Why the file did not open, to be shown as usual if nothing here can mend it.
    refusal: Option<FileError>,
    reading: Option<Job<Inspection>>,
    /// With the texture of its map, and then of each preview.
    shown: Option<(Inspection, Vec<Option<egui::TextureHandle>>)>,
    /// How many levels the file last gave, and whether they were sliding puzzles.
    levels: usize,
    is_of_tiles: bool,
    /// What a click on the map places: 0 for the start, 1 for the house.
    end: usize,
}

impl Form {
    pub fn new(
        input: Input,
        hints: impl Future<Output = ImportHints> + Send + 'static,
        refusal: Option<&FileError>,
    ) -> Self {
        Self {
            input: input.clone(),
            refusal: refusal.cloned(),
            reading: Some(Job::start(async move { Inspection::of(&input, hints.await) })),
            shown: None,
            levels: 1,
            is_of_tiles: false,
            end: 0,
        }
    }

    /// `None` while it stays open.
    pub fn show(&mut self, context: &egui::Context, commands: &mut Commands) -> Option<Outcome> {
        if let Some(read) = Job::take_output(&mut self.reading) {
            let Some(read) = or_notice(commands, read) else { return Some(Outcome::Closed) };
            if let Some(error) =
                self.refusal.take().filter(|_| read.map.is_none() && read.previews.is_empty())
            {
                commands.trigger(Problems(error));
                return Some(Outcome::Closed);
            }
            if let Ok(level) = &read.level {
                (self.levels, self.is_of_tiles) = (level.reading.among, level.kind() == GameKind::Tiles);
            }
            let crisp =
                egui::TextureOptions { magnification: egui::TextureFilter::Nearest, ..Default::default() };
            let texture = |bitmap| context.load_texture("reading", theme::image(bitmap), crisp);
            let map = read.map.as_ref().map(|map| &map.bitmap);
            let bitmaps =
                [map].into_iter().chain(read.previews.iter().map(|preview| preview.bitmap.as_ref()));
            let textures = bitmaps.map(|bitmap| bitmap.map(texture)).collect();
            self.shown = Some((read, textures));
        }
        let (mut read, textures) = self.shown.take()?;
        let (before, mut open, mut plays) = (read.hints.clone(), true, false);
        sheet(context, say!("mend-title"), if read.map.is_some() { 860.0 } else { 560.0 }, &mut open, |ui| {
            plays = self.verdict(ui, &read);
            choice_of_reading(ui, &mut read, &textures[1..]);
            self.choice_of_level(ui, &mut read);
            if self.is_of_tiles {
                choice_of_goal(ui, &mut read.hints);
            }
            textures[0].iter().for_each(|texture| self.maze(ui, &mut read, texture));
            if before != ImportHints::default() && button(ui, say!("mend-again")).clicked() {
                read.hints = ImportHints::default();
            }
        });
        let (input, hints) = (self.input.clone(), read.hints.clone());
        if plays {
            return Some(Outcome::Play(input, Box::new((hints, read.level.ok()?))));
        } else if hints != before {
            self.reading = Some(Job::start(async move { Inspection::of(&input, hints) }));
        }
        self.shown = Some((read, textures));
        (!open).then_some(Outcome::Closed)
    }

    /// Says whether the player has asked to play it so.
    fn verdict(&self, ui: &mut Ui, read: &Inspection) -> bool {
        note(ui, printable(&file_name(&self.input.path)));
        let mut plays = false;
        // A steady height keeps the map still under the pointer as warnings come and go.
        ui.scope(|ui| {
            ui.set_min_height(if read.map.is_some() { 72.0 } else { 0.0 });
            match &read.level {
                Ok(level) => {
                    let summary = level.reading.summary.as_ref().map(capitalised).unwrap_or_default();
                    with_buttons(ui, summary, |ui| plays = primary_button(ui, say!("mend-play")).clicked());
                    level.reading.warnings.iter().for_each(|warning| alert(ui, capitalised(warning)));
                }
                Err(error) => problems(ui, error, 1),
            }
        });
        plays
    }

    fn choice_of_level(&self, ui: &mut Ui, read: &mut Inspection) {
        if self.levels < 2 {
            return;
        }
        heading(ui, say!("mend-which", count = self.levels));
        ui.horizontal(|ui| {
            let mut number = read.hints.index + 1;
            ui.add(egui::Slider::new(&mut number, 1..=self.levels));
            read.hints.index = number - 1;
            read.level.iter().for_each(|level| drop(ui.add(egui::Label::new(level.name.shown()).truncate())));
        });
    }

    fn maze(&mut self, ui: &mut Ui, read: &mut Inspection, texture: &egui::TextureHandle) {
        let Some(map) = &read.map else { return };
        let (mut clicked, mut mended) = (None, None);
        let mut controls = |ui: &mut Ui| {
            if !map.legend.is_empty() {
                heading(ui, say!("mend-symbols"));
            }
            for entry in &map.legend {
                mended = legend_row(ui, entry).map(|ground| (entry.symbol.clone(), ground)).or(mended.take());
            }
            heading(ui, say!("mend-ends"));
            self.end =
                tabs(ui, &[say!("mend-start"), say!("mend-house")], Some(self.end)).unwrap_or(self.end);
        };
        if ui.available_width() < WIDTH_FOR_TWO {
            clicked = plan(ui, map, texture);
            controls(ui);
        } else {
            ui.horizontal_top(|ui| {
                let (whole, down) = (ui.available_width(), egui::Layout::top_down(egui::Align::Min));
                let legend_width = (whole * 0.55).clamp(380.0, 430.0);
                ui.allocate_ui_with_layout(vec2(whole - legend_width - 8.0, 0.0), down, |ui| {
                    clicked = plan(ui, map, texture);
                });
                ui.allocate_ui_with_layout(vec2(legend_width, 0.0), down, controls);
            });
        }
        if let Some(place) = clicked {
            let hints = &mut read.hints.maze;
            *[&mut hints.start, &mut hints.house][self.end] = Some(place);
            self.end = 1 - self.end;
        }
        mended.into_iter().for_each(|(symbol, ground)| read.mend(&symbol, ground));
    }
}

/// Each reading that the file allows, side by side, as it would be played.
fn choice_of_reading(ui: &mut Ui, read: &mut Inspection, textures: &[Option<egui::TextureHandle>]) {
    if read.previews.is_empty() {
        return;
    }
    let height = (ui.ctx().viewport_rect().height() * 0.25).min(180.0);
    ui.columns(read.previews.len(), |columns| {
        for ((ui, preview), texture) in columns.iter_mut().zip(&read.previews).zip(textures) {
            ui.vertical_centered(|ui| {
                if let Some(texture) = texture {
                    let scale = (vec2(ui.available_width(), height) / texture.size_vec2()).min_elem();
                    ui.image((texture.id(), texture.size_vec2() * scale));
                }
                ui.label(capitalised(&preview.meaning));
                if button(ui, say!("mend-choose")).clicked() {
                    read.hints = preview.hints.clone();
                }
            });
        }
    });
    ui.separator();
}

fn choice_of_goal(ui: &mut Ui, hints: &mut ImportHints) {
    heading(ui, say!("puzzle-goal"));
    let usual = Goal::ALL.into_iter().map(|goal| (GoalHint::Named(goal), capitalised(goal.title())));
    let others = [(GoalHint::Second, say!("mend-goal.second")), (GoalHint::Unsaid, say!("mend-goal"))];
    let (goals, titles): (Vec<_>, Vec<_>) = usual.chain(others).unzip();
    let shown = goals.iter().position(|goal| *goal == hints.tiles.goal).unwrap_or(goals.len() - 1);
    if let Some(picked) = dropdown(ui, "reading-goal", &titles[shown], &titles) {
        (hints.tiles.goal, hints.index) = (goals[picked].clone(), 0);
    }
}

/// A symbol in its colour on the map, how common it is, and what it may mean.
fn legend_row(ui: &mut Ui, LegendEntry { symbol, cells, meaning }: &LegendEntry) -> Option<Ground> {
    let row = ui.horizontal(|ui| {
        let (place, _) = ui.allocate_exact_size(vec2(84.0, 30.0), Sense::hover());
        let swatch = egui::Rect::from_min_size(place.min, vec2(8.0, 30.0));
        let (painter, left) = (ui.painter_at(place), place.left_top() + vec2(14.0, 0.0));
        painter.rect_filled(swatch, 2, theme::to_egui(colour(*meaning)));
        let name = if symbol == BLANK { say!("mend-space") } else { printable(symbol) };
        painter.text(left, egui::Align2::LEFT_TOP, name, theme::bold(14.0), theme::text());
        let (count, below) = (say!("mend-cells", count = *cells), left + vec2(0.0, 17.0));
        painter.text(below, egui::Align2::LEFT_TOP, count, theme::regular(10.0), theme::quiet());
        let roles = Ground::ALL.map(|ground| Phrase::keyed(format!("mend-role.{}", Legend::role(ground))));
        tabs(ui, &roles, meaning.map(|ground| ground as usize))
    });
    row.inner.map(|index| Ground::ALL[index])
}

/// The map as it is read. Gives the row and the column of a click, from 1.
fn plan(ui: &mut Ui, map: &Map, texture: &egui::TextureHandle) -> Option<(usize, usize)> {
    let (cells, tallest) =
        (vec2(map.columns as f32, map.rows as f32), ui.ctx().viewport_rect().height() * 0.5);
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 0.0), Sense::hover());
    let side = (vec2(room.width(), tallest) / cells).min_elem().min(48.0);
    let image = ui.add(egui::Image::new((texture.id(), cells * side)).sense(Sense::click()));
    for &(end, (row, column)) in &map.ends {
        let centre = image.rect.min + vec2(column as f32 - 0.5, row as f32 - 0.5) * side;
        let (fill, rim) = (theme::to_egui(colour(Some(end))), egui::Stroke::new(1.5, egui::Color32::WHITE));
        ui.painter().circle(centre, (side * 0.4).max(4.5), fill, rim);
    }
    let at = (image.interact_pointer_pos().filter(|_| image.clicked())? - image.rect.min) / side;
    Some(((at.y as usize + 1).min(map.rows), (at.x as usize + 1).min(map.columns)))
}
