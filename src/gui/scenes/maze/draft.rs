//! Painting the forest in the editor.

use std::sync::Arc;

use bevy_egui::egui::{self, Key, Ui};

use crate::engine::History;
use crate::files::FieldWriter;
use crate::games::maze::depict::{self, layer};
use crate::games::maze::{Cell, Forest, Ground, MOST_HOUSES, MazeLevel, Walk, Way};
use crate::games::{Depict, Setup};
use crate::gui::input::controls::Controls;
use crate::gui::screens::editor::{Draft, step_in_grid};
use crate::gui::ui::widgets::{button_row, dropdown, heading, note, tabs, toggle};
use crate::picture::{Mark, Picture, Vec2, palette};
use crate::words::{phrase, say};

/// The editor shows the whole map, and beyond this a cell is too small to aim at.
const LONGEST_SIDE: usize = 65;

#[derive(Clone)]
pub(super) struct Planting {
    level: MazeLevel,
    brush: Ground,
    /// Where the stroke had got to in the last frame.
    stroke: Option<Vec2>,
    /// The level as drawn, kept until it changes.
    drawn: Arc<Picture>,
}

impl Planting {
    pub fn new(level: &MazeLevel) -> Self {
        let drawn = Arc::new(Walk::picture(&History::new(level.start())));
        Self { level: level.clone(), brush: Ground::Path, stroke: None, drawn }
    }

    fn replace(&mut self, level: MazeLevel) {
        *self = Self { brush: self.brush, stroke: self.stroke, ..Self::new(&level) };
    }

    fn replant(&mut self, forest: Forest) {
        self.replace(MazeLevel { forest: Arc::new(forest), ..self.level });
    }

    /// There is always one entrance: it can be moved, but not painted over.
    pub fn paint(&mut self, cell: Cell, ground: Ground) {
        let forest = &self.level.forest;
        let has_no_room = ground == Ground::House && forest.houses().len() >= MOST_HOUSES;
        if forest.ground(cell) == ground || cell == forest.entrance() || has_no_room {
            return;
        }
        let (mut paths, mut houses) = (forest.paths(), forest.houses().to_vec());
        paths[cell] = ground != Ground::Tree;
        houses.retain(|&house| house != cell);
        houses.extend((ground == Ground::House).then_some(cell));
        let entrance = if ground == Ground::Entrance { cell } else { forest.entrance() };
        let mud = forest.mud().filter(|&muddy| muddy != cell).chain((ground == Ground::Mud).then_some(cell));
        self.replant(Forest::new(forest.columns(), paths, entrance, houses).with_mud(mud));
    }

    /// New ground is forest. An end that would fall off moves to the edge.
    pub fn resize(&mut self, rows: usize, columns: usize) {
        let old = &self.level.forest;
        let moved = |cell| {
            let (row, column) = old.row_and_column(cell);
            row.min(rows - 1) * columns + column.min(columns - 1)
        };
        let was_path = |cell: Cell| {
            let (row, column) = (cell / columns, cell % columns);
            row < old.rows() && column < old.columns() && old.is_path(old.cell(row, column))
        };
        let entrance = moved(old.entrance());
        let mut houses: Vec<_> =
            old.houses().iter().map(|&house| moved(house)).filter(|&house| house != entrance).collect();
        houses.sort_unstable();
        houses.dedup();
        let mud = old
            .mud()
            .filter(|&cell| old.row_and_column(cell) == (moved(cell) / columns, moved(cell) % columns));
        let paths = (0..rows * columns).map(was_path).collect();
        self.replant(Forest::new(columns, paths, entrance, houses).with_mud(mud.map(moved)));
    }

    fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let forest = &self.level.forest;
        let is_inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(depict::size(forest)).all();
        is_inside.then(|| forest.cell(point.y as usize, point.x as usize))
    }
}

impl Draft for Planting {
    fn tools(&mut self, ui: &mut Ui) {
        heading(ui, say!("maze-brush"));
        let labels = [
            say!("maze-brush.tree"),
            say!("maze-brush.path"),
            say!("maze-brush.entrance"),
            say!("maze-brush.house"),
            say!("maze-brush.mud"),
        ];
        for (grounds, labels) in Ground::ALL.chunks(2).zip(labels.chunks(2)) {
            if let Some(picked) = tabs(ui, labels, grounds.iter().position(|&ground| ground == self.brush)) {
                self.brush = grounds[picked];
            }
        }
        note(ui, say!("maze-brush.how"));
        heading(ui, say!("maze-size"));
        let forest = Arc::clone(&self.level.forest);
        let (mut rows, mut columns) = (forest.rows(), forest.columns());
        for (length, label) in
            [(&mut rows, say!("maze-size.rows")), (&mut columns, say!("maze-size.columns"))]
        {
            let range = 2.min(*length)..=LONGEST_SIDE.max(*length);
            ui.add(egui::Slider::new(length, range).update_while_editing(false).text(label));
        }
        if (rows, columns) != (forest.rows(), forest.columns()) {
            self.resize(rows, columns);
        } else if let Some(picked) = button_row(ui, &[say!("maze-fill-trees"), say!("maze-fill-clearing")]) {
            let is_cleared = |cell| picked == 1 && forest.around(cell).count() == 4;
            let paths = (0..forest.area()).map(is_cleared).collect();
            self.replant(Forest::new(columns, paths, forest.entrance(), forest.houses().to_vec()));
        }
        heading(ui, say!("maze-facing"));
        let facings: Vec<_> = [None].into_iter().chain(Way::ALL.map(Some)).collect();
        let in_words = |facing: &Option<Way>| facing.map_or(phrase!("maze-facing.first-open"), Way::in_words);
        let words: Vec<_> = facings.iter().map(in_words).collect();
        if let Some(picked) = dropdown(ui, "facing", in_words(&self.level.facing), &words) {
            self.replace(MazeLevel { facing: facings[picked], ..self.level.clone() });
        }
        let mut is_meant_unsolvable = !self.level.solvable;
        toggle(ui, &mut is_meant_unsolvable, say!("maze-meant-unsolvable"));
        self.level.solvable = !is_meant_unsolvable;
    }

    fn edit(&mut self, controls: &Controls) {
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
        self.brush =
            keys.into_iter().position(|key| controls.key(key)).map_or(self.brush, |key| Ground::ALL[key]);
        let is_painting = controls.is_held || controls.pressed.is_some();
        let from = controls.pressed.or(self.stroke);
        self.stroke = controls.pointer.filter(|_| is_painting);
        let Some((from, to)) = from.zip(self.stroke) else { return };
        if self.brush == Ground::House && controls.pressed.is_none() {
            return;
        }
        // A quick stroke skips cells between frames. One axis at a time keeps a path unbroken.
        let (mut at, end) = (from.floor(), to.floor());
        loop {
            if let Some(cell) = self.cell_at(at) {
                self.paint(cell, self.brush);
            }
            match end - at {
                Vec2::ZERO => break,
                left if left.x.abs() > left.y.abs() => at.x += left.x.signum(),
                left => at.y += left.y.signum(),
            }
        }
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        step_in_grid(from, direction, [Vec2::splat(0.5), depict::size(&self.level.forest) - 0.5])
    }

    fn picture(&self, pointer: Option<Vec2>) -> Picture {
        let mut picture = Picture::clone(&self.drawn);
        if let Some(cell) = pointer.and_then(|point| self.cell_at(point)) {
            let cursor = Mark::rounded(depict::centre(&self.level.forest, cell), Vec2::ONE, 0.2);
            picture.add(cursor.colour(palette::WHITE.alpha(0.4)).layer(layer::NOTES));
        }
        picture
    }

    fn write(&self, ron: &mut FieldWriter) {
        self.level.write(ron);
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(Self { stroke: None, ..self.clone() })
    }
}
