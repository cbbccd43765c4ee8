//! Drawing pieces, walls and goals in the editor.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use crate::files::{FieldWriter, Fields};
use crate::games::blocks::{Axis, BlocksLevel, EMPTY, Plan, SIDES, WALL};
use crate::games::sliding::Grid;
use crate::games::sliding::board::{self, layer};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::sliding::grids::{cells_between, resized, step_in_tray};
use crate::gui::scenes::sliding::hud::size_fields;
use crate::gui::screens::editor::Draft;
use crate::gui::ui::widgets::{button, heading, note, tabs, toggle};
use crate::picture::{Mark, Picture, Vec2, palette};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Piece,
    Goal,
    Wall,
    Erase,
    Axis,
}

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Piece, "piece"),
    (Tool::Goal, "goal"),
    (Tool::Wall, "wall"),
    (Tool::Erase, "erase"),
    (Tool::Axis, "axis"),
];

#[derive(Clone)]
pub(super) struct BlocksDraft {
    plan: Plan,
    solvable: bool,
    tool: Tool,
    stroke: Option<Stroke>,
}

/// A drag in progress.
#[derive(Clone, Copy)]
struct Stroke {
    letter: char,
    first: usize,
    last: usize,
}

impl BlocksDraft {
    pub fn new(level: &BlocksLevel) -> Self {
        Self { plan: Plan::of(&level.start), solvable: level.solvable, tool: Tool::Piece, stroke: None }
    }

    fn letter_for(&self, cell: usize) -> Option<char> {
        let piece = Some(self.plan.start[cell]).filter(|letter| letter.is_alphanumeric());
        let unused =
            || ('A'..='Z').chain('0'..='9').chain('a'..='z').find(|letter| !self.plan.start.contains(letter));
        match self.tool {
            Tool::Piece => piece.or_else(unused),
            Tool::Goal | Tool::Axis => piece,
            Tool::Wall => Some(WALL),
            Tool::Erase => Some(EMPTY),
        }
    }

    fn paint(&mut self, cell: usize, letter: char) {
        let Plan { start, goal, held, .. } = &mut self.plan;
        held.retain(|name, _| start.contains(name));
        let old = std::mem::replace(&mut start[cell], letter);
        if old != letter {
            // A piece that changes shape loses its goal, and the goal's walls follow the board's.
            goal.iter_mut()
                .filter(|wanted| wanted.is_alphanumeric() && [old, letter].contains(wanted))
                .for_each(|wanted| *wanted = EMPTY);
            if [old, letter].contains(&WALL) {
                goal[cell] = if letter == WALL { WALL } else { EMPTY };
            }
        }
    }

    /// Puts a piece's goal as far from the piece as the stroke has gone, if it fits there.
    /// A stroke that has gone nowhere removes the goal.
    fn place_goal(&mut self, Stroke { letter, first, last }: Stroke) {
        let Plan { grid, start, goal, .. } = &mut self.plan;
        let cells = (0..grid.cells()).filter(|&cell| start[cell] == letter && first != last);
        let fit = |cell| {
            grid.shifted(cell, grid.offset(first, last)).filter(|&cell| [EMPTY, letter].contains(&goal[cell]))
        };
        if let Some(cells) = cells.map(fit).collect::<Option<Vec<_>>>() {
            goal.iter_mut().filter(|wanted| **wanted == letter).for_each(|wanted| *wanted = EMPTY);
            cells.into_iter().for_each(|cell| goal[cell] = letter);
        }
    }

    /// Free, then horizontal, then vertical.
    fn change_axis(&mut self, piece: char) {
        let next = self.plan.held.remove(&piece).map_or(0, |axis| axis as usize + 1);
        self.plan.held.extend(Axis::BOTH.get(next).map(|&axis| (piece, axis)));
    }

    fn resize(&mut self, grid: Grid) {
        let copy = |drawing: &[char]| resized(drawing, self.plan.grid, grid, EMPTY);
        (self.plan.start, self.plan.goal) = (copy(&self.plan.start), copy(&self.plan.goal));
        (self.plan.grid, self.stroke) = (grid, None);
    }
}

impl Draft for BlocksDraft {
    fn tools(&mut self, ui: &mut Ui, _: &mut Commands) {
        heading(ui, say!("blocks-tool"));
        for pair in TOOLS.chunks(2) {
            let titles: Vec<_> =
                pair.iter().map(|(_, name)| Phrase::keyed(format!("blocks-tool.{name}"))).collect();
            if let Some(chosen) = tabs(ui, &titles, pair.iter().position(|(tool, _)| *tool == self.tool)) {
                self.tool = pair[chosen].0;
            }
        }
        note(ui, Phrase::keyed(format!("blocks-tool.{}-help", TOOLS[self.tool as usize].1)));
        let mut size = self.plan.grid;
        size_fields(ui, &mut size, SIDES);
        if size != self.plan.grid {
            self.resize(size);
        }
        if button(ui, say!("ui-clear")).clicked() {
            self.plan.start.fill(EMPTY);
            self.plan.goal.fill(EMPTY);
        }
        toggle(ui, &mut self.solvable, say!("puzzle-meant-solvable"));
    }

    fn edit(&mut self, controls: &Controls) {
        let grid = self.plan.grid;
        if let Some(cell) = controls.pressed.and_then(|point| board::cell_at(grid, point)) {
            self.stroke = self.letter_for(cell).map(|letter| Stroke { letter, first: cell, last: cell });
        }
        let Some(mut stroke) = self.stroke.take() else { return };
        if self.tool == Tool::Axis {
            return self.change_axis(stroke.letter);
        }
        let reached = controls.pointer.and_then(|point| board::cell_at(grid, point)).unwrap_or(stroke.last);
        let from = std::mem::replace(&mut stroke.last, reached);
        if self.tool == Tool::Goal {
            self.place_goal(stroke);
        } else {
            cells_between(grid, from, reached).for_each(|cell| self.paint(cell, stroke.letter));
        }
        self.stroke = Some(stroke).filter(|_| controls.is_held);
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        step_in_tray(self.plan.grid, from, direction)
    }

    fn picture(&self, pointer: Option<Vec2>) -> Picture {
        let mut picture = self.plan.drawn();
        let aimed = pointer.and_then(|point| board::cell_at(self.plan.grid, point));
        let glow = |cell| Mark::rounded(board::centre(self.plan.grid, cell), Vec2::splat(0.92), 0.13);
        picture
            .marks
            .extend(aimed.map(|cell| glow(cell).colour(palette::WHITE.alpha(0.25)).layer(layer::HIGHLIGHTS)));
        picture
    }

    fn write(&self, ron: &mut FieldWriter) {
        BlocksLevel::write_plan(&self.plan, self.solvable, ron);
    }

    fn unfinished(&self, fields: &mut Fields) -> Option<Box<dyn Draft>> {
        let (plan, solvable) = BlocksLevel::read_plan(fields)?;
        Some(Box::new(Self { plan, solvable, ..*self }))
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(Self { stroke: None, ..self.clone() })
    }
}
