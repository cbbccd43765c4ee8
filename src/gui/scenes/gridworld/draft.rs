//! Painting trees, exits and the start in the editor.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::sliders;
use crate::files::{FieldWriter, Fields};
use crate::games::Setup;
use crate::games::gridworld::depict::{self, Board};
use crate::games::gridworld::{Gridworld, PATH, SIDES, START, TREE};
use crate::games::sliding::Grid;
use crate::gui::input::controls::Controls;
use crate::gui::scenes::sliding::grids::{cells_between, resized};
use crate::gui::scenes::sliding::hud::size_fields;
use crate::gui::screens::editor::{Draft, step_in_grid};
use crate::gui::ui::widgets::{button, heading, tabs};
use crate::picture::{Picture, Vec2};
use crate::words::say;

#[derive(Clone)]
pub(super) struct GridworldDraft {
    world: Gridworld,
    /// The letter that a stroke paints.
    brush: char,
    /// Where a drag last was.
    stroke: Option<usize>,
}

impl GridworldDraft {
    pub fn new(world: Gridworld) -> Self {
        Self { world, brush: TREE, stroke: None }
    }

    fn paint(&mut self, cell: usize) {
        if self.brush == START {
            self.world.map.iter_mut().filter(|letter| **letter == START).for_each(|letter| *letter = PATH);
        }
        self.world.map[cell] = self.brush;
    }

    fn resize(&mut self, grid: Grid) {
        self.world.map = resized(&self.world.map, self.world.grid, grid, PATH);
        (self.world.grid, self.stroke) = (grid, None);
    }
}

impl Draft for GridworldDraft {
    fn tools(&mut self, ui: &mut Ui, _: &mut Commands) {
        heading(ui, say!("gridworld-brush"));
        let plain = [
            (TREE, say!("gridworld-brush.tree")),
            (PATH, say!("gridworld-brush.path")),
            (START, say!("gridworld-brush.start")),
        ];
        let exits =
            self.world.exits.iter().map(|(&letter, &reward)| (letter, sliders::exit_name(letter, reward)));
        for row in Vec::from_iter(plain.into_iter().chain(exits)).chunks(3) {
            let (letters, names): (Vec<_>, Vec<_>) = row.iter().cloned().unzip();
            if let Some(chosen) = tabs(ui, &names, letters.iter().position(|&letter| letter == self.brush)) {
                self.brush = letters[chosen];
            }
        }
        let unused = ('A'..='Z').find(|letter| *letter != START && !self.world.exits.contains_key(letter));
        if let Some(letter) = unused.filter(|_| button(ui, say!("gridworld-brush.new-exit")).clicked()) {
            self.world.exits.insert(letter, 1.0);
            self.brush = letter;
        }
        let mut size = self.world.grid;
        size_fields(ui, &mut size, SIDES);
        if size != self.world.grid {
            self.resize(size);
        }
        sliders::rules(ui, &mut self.world);
        sliders::exits(ui, &mut self.world);
    }

    fn edit(&mut self, controls: &Controls) {
        let (grid, cell_at) = (self.world.grid, |point| depict::cell_at(&self.world, point));
        let Some(from) = controls.pressed.and_then(cell_at).or(self.stroke) else { return };
        let reached = controls.pointer.and_then(cell_at).unwrap_or(from);
        cells_between(grid, from, reached).for_each(|cell| self.paint(cell));
        self.stroke = controls.is_held.then_some(reached);
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        step_in_grid(
            from,
            direction,
            [0, self.world.map.len() - 1].map(|cell| depict::centre(&self.world, cell)),
        )
    }

    fn picture(&self, pointer: Option<Vec2>) -> Picture {
        let aimed = pointer.and_then(|point| depict::cell_at(&self.world, point));
        let board = Board { ringed: aimed, ..Board::of(&self.world) };
        if self.world.map.contains(&START) { board.with_her(&[]) } else { board.picture() }
    }

    fn write(&self, ron: &mut FieldWriter) {
        self.world.write(ron);
    }

    fn unfinished(&self, fields: &mut Fields) -> Option<Box<dyn Draft>> {
        Some(Box::new(Self::new(Gridworld::read_unfinished(fields)?.0)))
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(Self { stroke: None, ..self.clone() })
    }
}
