//! A generated maze, on a timeline from unbroken forest to the last hedge.

use crate::games::maze::MazeLevel;
use crate::games::maze::generate::{Growth, Plot, Recipe};
use crate::levels::{AnySetup, Level};
use crate::playthrough::Timeline;
use crate::words::Phrase;

/// A larger maze grows several cells a step, so that it takes no longer to watch.
const MOST_STEPS: usize = 200;

pub(super) struct Growing {
    pub recipe: Recipe,
    /// What it grows into.
    pub level: MazeLevel,
    pub plots: Vec<Plot>,
    changes: Vec<Growth>,
    changes_a_step: usize,
    cursor: usize,
}

impl Growing {
    pub fn new(recipe: Recipe) -> Result<Self, Phrase> {
        let mut changes = Vec::new();
        let level = recipe.grow(|growth| changes.push(growth))?;
        let (plots, changes_a_step) =
            (vec![Plot::Tree; level.forest.area()], changes.len().div_ceil(MOST_STEPS).max(2));
        Ok(Self { recipe, level, plots, changes, changes_a_step, cursor: 0 })
    }

    pub fn to_level(&self) -> Level {
        let level = Level::new(&self.recipe.name(), AnySetup::Maze(self.level.clone()));
        Level { preamble: format!("// {}\n", self.recipe.command()), ..level }
    }

    fn changes_by(&self, step: usize) -> usize {
        (step * self.changes_a_step).min(self.changes.len())
    }
}

impl Timeline for Growing {
    fn len(&self) -> usize {
        self.changes.len().div_ceil(self.changes_a_step)
    }

    fn cursor(&self) -> usize {
        self.cursor
    }

    fn seek(&mut self, steps: usize) {
        let target = steps.min(self.len());
        if target < self.cursor {
            self.plots.fill(Plot::Tree);
            self.cursor = 0;
        }
        for change in &self.changes[self.changes_by(self.cursor)..self.changes_by(target)] {
            self.plots[change.cell] = change.becomes;
        }
        self.cursor = target;
    }
}
