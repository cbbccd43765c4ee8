//! Arranging tiles in the editor.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::hud::picture_picker;
use crate::engine::seeded;
use crate::files::FieldWriter;
use crate::games::Setup;
use crate::games::sliding::board::{self, layer};
use crate::games::tiles::{Artwork, Goal, SIDES, Tiles, TilesLevel};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::sliding::grids::step_in_tray;
use crate::gui::scenes::sliding::hud::size_fields;
use crate::gui::screens::editor::Draft;
use crate::gui::ui::widgets::{button_row, dropdown, heading, note, tabs, toggle};
use crate::picture::{Mark, Picture, Vec2, palette};
use crate::platform::fresh_seed;
use crate::words::{phrase, say};

#[derive(Clone)]
pub(super) struct TilesDraft {
    level: TilesLevel,
    edits_goal: bool,
    /// The first cell of a swap.
    picked: Option<usize>,
}

impl TilesDraft {
    pub fn new(level: &TilesLevel) -> Self {
        Self { level: level.clone(), edits_goal: false, picked: None }
    }

    fn swap(&mut self, one: usize, other: usize) {
        let board = &mut self.level.start;
        let mut tiles = if self.edits_goal { board.goal() } else { board.tiles() }.to_vec();
        tiles.swap(one, other);
        *board = if self.edits_goal { board.with_goal(tiles) } else { board.arranged(tiles) };
    }
}

impl Draft for TilesDraft {
    fn tools(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let board = &mut self.level.start;
        heading(ui, say!("tiles-arrange"));
        if let Some(chosen) =
            tabs(ui, &[say!("puzzle-start"), say!("puzzle-goal")], Some(self.edits_goal.into()))
        {
            self.edits_goal = chosen == 1;
        }
        note(ui, say!("tiles-arrange.help"));
        if self.edits_goal {
            let shown = board.usual_goal().map_or(phrase!("tiles-goal.own"), Goal::title);
            if let Some(chosen) = dropdown(ui, "goal", shown, &Goal::ALL.map(Goal::title)) {
                *board = board.with_goal(Goal::ALL[chosen].tiles(board.grid()));
            }
        } else if let Some(pressed) = button_row(ui, &[say!("tiles-reset"), say!("tiles-random")]) {
            *board = board.at_goal();
            if pressed == 1 {
                board.shuffle(&mut seeded(fresh_seed()));
            }
        }
        let (mut size, mut artwork) = (board.grid(), board.artwork().cloned());
        size_fields(ui, &mut size, SIDES);
        picture_picker(ui, commands, &mut artwork);
        if size != board.grid() {
            (*board, self.picked) = (Tiles::in_order(size), None);
        }
        if artwork.as_ref() != board.artwork() {
            *board = board.clone().with_artwork(artwork);
        }
        toggle(ui, &mut self.level.solvable, say!("puzzle-meant-solvable"));
    }

    fn edit(&mut self, controls: &Controls) {
        let Some(cell) = controls.pressed.and_then(|point| board::cell_at(self.level.start.grid(), point))
        else {
            return;
        };
        match self.picked.take() {
            Some(first) => self.swap(first, cell),
            None => self.picked = Some(cell),
        }
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        step_in_tray(self.level.start.grid(), from, direction)
    }

    fn picture(&self, _pointer: Option<Vec2>) -> Picture {
        let board = &self.level.start;
        let mut picture =
            if self.edits_goal { board.at_goal().with_artwork(None).drawn() } else { board.drawn() };
        let ring =
            |cell| Mark::art("outline", board::centre(board.grid(), cell), 0.84).colour(palette::FIRST);
        picture.marks.extend(self.picked.map(|cell| ring(cell).layer(layer::HIGHLIGHTS)));
        picture
    }

    fn write(&self, ron: &mut FieldWriter) {
        self.level.write(ron);
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.level.start.artwork()
    }

    fn set_artwork(&mut self, artwork: Artwork) {
        self.level.start = self.level.start.clone().with_artwork(Some(artwork));
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(Self { picked: None, ..self.clone() })
    }
}
