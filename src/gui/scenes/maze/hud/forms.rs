//! What is chosen before a race, a comparison or a new maze. It outlasts a change of level.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::engine::Spec;
use crate::games::Setup;
use crate::games::maze::MazeLevel;
use crate::games::maze::agents::CLASSIC;
use crate::games::maze::cards::Deck;
use crate::games::maze::generate::{Method, Recipe};
use crate::gui::app::Egui;
use crate::gui::scenes::maze::growing::Grow;
use crate::gui::scenes::maze::lane::seat_name;
use crate::gui::scenes::maze::seats::LineUp;
use crate::gui::ui::widgets::{dropdown, heading, note, primary_button, sheet, toggle};
use crate::words::say;

/// A larger maze could not be followed as it grows. The terminal makes those.
const LONGEST_GROWN_SIDE: usize = 501;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sheet {
    Race,
    Compare,
}

#[derive(Resource)]
pub(in crate::gui::scenes::maze) struct Forms {
    pub(super) sheet: Option<Sheet>,
    /// The names of the seats that are switched on.
    chosen: Vec<&'static str>,
    command: String,
    speaks_mms: bool,
    /// The Python file that last walked.
    python: Option<Spec>,
    /// The rule cards that did.
    deck: Spec,
    pub(super) recipe: Recipe,
    last_sown: Option<Recipe>,
}

impl Default for Forms {
    fn default() -> Self {
        let (chosen, recipe) = (CLASSIC.to_vec(), Recipe::default());
        Self {
            sheet: None,
            chosen,
            command: String::new(),
            speaks_mms: false,
            python: None,
            deck: Spec::named(Deck::SEAT),
            recipe,
            last_sown: None,
        }
    }
}

impl Forms {
    /// A program that is walking now is entered too.
    pub(super) fn open(&mut self, sheet: Sheet, walking: &Spec) {
        self.sheet = Some(sheet);
        if let Some(command) = walking.get("command") {
            (self.command, self.speaks_mms) = (command.to_owned(), walking.get("protocol") == Some("mms"));
            self.chosen.push(Spec::EXTERNAL);
        } else if walking.name == Spec::PYTHON {
            self.python = Some(walking.clone());
            self.chosen.push(Spec::PYTHON);
        } else if walking.name == Deck::SEAT {
            self.deck = walking.clone();
            self.chosen.push(Deck::SEAT);
        }
    }

    /// A switch for each seat. Gives those that are on, the player first.
    pub(super) fn line_up(&mut self, ui: &mut Ui, with_player: bool) -> Vec<Spec> {
        let agents = MazeLevel::roster().0.into_iter().map(|entry| entry.name);
        let agents = agents.filter(|&name| name != Spec::PYTHON || self.python.is_some());
        let names: Vec<_> = with_player.then_some(Spec::HUMAN).into_iter().chain(agents).collect();
        switches(ui, &names, &mut self.chosen, |name| seat_name(&Spec::named(name)));
        let mut program = None;
        if self.chosen.contains(&Spec::EXTERNAL) {
            let field = egui::TextEdit::singleline(&mut self.command).hint_text("python3 my_agent.py");
            ui.add(field.desired_width(f32::INFINITY).margin(5));
            toggle(ui, &mut self.speaks_mms, say!("maze-speaks-mms"));
            let spec = Spec::named(Spec::EXTERNAL).with("command", self.command.trim());
            let spec = if self.speaks_mms { spec.with("protocol", "mms") } else { spec };
            program = Some(spec).filter(|_| !self.command.trim().is_empty());
        }
        let python = self.python.clone().filter(|_| self.chosen.contains(&Spec::PYTHON));
        let built_in =
            names.into_iter().filter(|name| self.chosen.contains(name) && !Spec::PROGRAMS.contains(name));
        let seat = |name| if name == Deck::SEAT { self.deck.clone() } else { Spec::named(name) };
        built_in.map(seat).chain(python).chain(program).collect()
    }

    /// Asks for the recipe's maze, unless that was the last one asked for.
    pub(super) fn grow(&mut self, commands: &mut Commands) {
        if self.last_sown.replace(self.recipe) != Some(self.recipe) {
            commands.trigger(Grow(self.recipe));
        }
    }

    pub(super) fn recipe_panel(&mut self, ui: &mut Ui) {
        heading(ui, say!("maze-new-maze"));
        self.recipe_fields(ui);
        ui.horizontal(|ui| {
            ui.add(
                egui::DragValue::new(&mut self.recipe.seed).range(0..=u32::MAX).update_while_editing(false),
            );
            ui.label(say!("maze-seed"));
        });
    }

    pub(super) fn recipe_fields(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        if let Some(picked) = dropdown(ui, "method", recipe.method.title(), &Method::ALL.map(Method::title)) {
            recipe.method = Method::ALL[picked];
        }
        ui.spacing_mut().slider_width = 76.0;
        for (length, label) in
            [(&mut recipe.rows, say!("maze-size.rows")), (&mut recipe.columns, say!("maze-size.columns"))]
        {
            let slider = egui::Slider::new(&mut *length, 5..=LONGEST_GROWN_SIDE).logarithmic(true);
            ui.add(slider.update_while_editing(false).text(label));
            // An even side would only add a second row of trees.
            *length |= 1;
        }
        let mut percent = (recipe.loops * 100.0).round() as u32;
        ui.add(egui::Slider::new(&mut percent, 0..=100).suffix(" %").text(say!("maze-loops")));
        recipe.loops = f64::from(percent) / 100.0;
        let mut is_cut_off = !recipe.solvable;
        toggle(ui, &mut is_cut_off, say!("maze-unsolvable"));
        recipe.solvable = !is_cut_off;
        toggle(ui, &mut recipe.house_on_edge, say!("maze-house-on-edge"));
    }
}

pub(in crate::gui::scenes::maze) fn race_sheet(
    egui: Res<Egui>,
    mut forms: ResMut<Forms>,
    mut commands: Commands,
) {
    let (mut open, mut has_started) = (forms.sheet == Some(Sheet::Race), false);
    sheet(&egui, say!("maze-race"), 540.0, &mut open, |ui| {
        note(ui, say!("maze-race.how"));
        let seats = forms.line_up(ui, true);
        has_started = ui
            .add_enabled_ui(seats.len() > 1, |ui| primary_button(ui, say!("maze-race.start")).clicked())
            .inner;
        if has_started {
            commands.trigger(LineUp(seats));
        }
    });
    forms.sheet.take_if(|sheet| *sheet == Sheet::Race && (has_started || !open));
}

/// Switches in columns, one for each item.
pub(super) fn switches<T: PartialEq + Clone>(
    ui: &mut Ui,
    items: &[T],
    chosen: &mut Vec<T>,
    label: impl Fn(&T) -> String,
) {
    let count = ((ui.available_width() / 175.0) as usize).max(1);
    ui.columns(count, |columns| {
        for (column, items) in columns.iter_mut().zip(items.chunks(items.len().div_ceil(count).max(1))) {
            column.spacing_mut().item_spacing.y = 3.0;
            for item in items {
                let mut is_on = chosen.contains(item);
                if toggle(column, &mut is_on, label(item)).changed() {
                    chosen.retain(|other| other != item);
                    chosen.extend(is_on.then(|| item.clone()));
                }
            }
        }
    });
}
