//! Painting the forest in the editor.

use std::sync::{Arc, OnceLock};

use bevy_egui::egui::{self, Key, Ui};

use super::outwit;
use crate::engine::History;
use crate::files::{FieldWriter, Fields};
use crate::games::Depict;
use crate::games::maze::depict::layer;
use crate::games::maze::{self, Cell, Forest, Ground, MOST_HOUSES, MazeLevel, Puzzle, Walk, Way};
use crate::gui::input::controls::Controls;
use crate::gui::screens::editor::step_in_grid;
use crate::gui::ui::widgets::{button_row, dropdown, heading, note, tabs, toggle};
use crate::picture::{Mark, Picture, Vec2, palette};
use crate::words::{phrase, say};

/// The editor shows the whole map, and beyond this a cell is too small to aim at.
const LONGEST_SIDE: usize = 65;

/// The map is held as its letters, since it may lack an entrance or a house.
#[derive(Clone)]
pub(super) struct Planting {
    columns: usize,
    letters: Vec<char>,
    facing: Option<Way>,
    solvable: bool,
    puzzle: Option<Puzzle>,
    /// A card stop's wood has no mud, no puzzle and no `solvable`.
    is_for_cards: bool,
    /// With none, it places the wolf.
    brush: Option<Ground>,
    /// What a step costs into the mud that is painted next.
    mud_cost: u8,
    /// Where the stroke had got to in the last frame.
    stroke: Option<Vec2>,
    /// The level as drawn, kept until it changes.
    drawn: OnceLock<Arc<Picture>>,
}

pub(super) const MAP_FIELDS: [&str; 2] = ["map", "facing"];
const TREE: char = '#';
const PATH: char = '.';
const ENTRANCE: char = 'S';
const HOUSE: char = 'E';
/// That of `~`. Any other is written as its digit.
const USUAL_MUD_COST: u8 = 3;

fn is_mud(letter: &char) -> bool {
    matches!(letter, '~' | '2'..='9')
}

impl Planting {
    pub fn new(level: &MazeLevel) -> Self {
        let forest = &level.forest;
        Self {
            columns: forest.columns(),
            letters: (0..forest.rows()).map(|row| forest.row_text(row)).collect::<String>().chars().collect(),
            facing: level.facing,
            solvable: level.solvable,
            puzzle: level.puzzle,
            is_for_cards: false,
            brush: Some(Ground::Path),
            mud_cost: USUAL_MUD_COST,
            stroke: None,
            drawn: OnceLock::new(),
        }
    }

    pub fn suits_cards(&self) -> bool {
        self.puzzle.is_none() && !self.letters.iter().any(is_mud)
    }

    /// Clears away what a card stop cannot have, which its tools would no longer reach.
    pub fn set_for_cards(&mut self, is_for_cards: bool) {
        self.is_for_cards = is_for_cards;
        if is_for_cards {
            self.letters.iter_mut().filter(|letter| is_mud(letter)).for_each(|mud| *mud = PATH);
            (self.puzzle, self.solvable, self.drawn) = (None, true, OnceLock::new());
            self.brush = self.brush.filter(|&ground| ground != Ground::Mud).or(Some(Ground::Path));
        }
    }

    /// Mud and the wolf come last.
    fn brushes(&self) -> Vec<Option<Ground>> {
        Ground::ALL.map(Some).into_iter().chain([None]).take(if self.is_for_cards { 4 } else { 6 }).collect()
    }

    fn rows(&self) -> usize {
        self.letters.len() / self.columns
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows() as f32)
    }

    fn cells_of(&self, letter: char) -> impl Iterator<Item = Cell> {
        (0..self.letters.len()).filter(move |&cell| self.letters[cell] == letter)
    }

    /// The entrance can be moved, but not painted over.
    pub fn paint(&mut self, cell: Cell, ground: Ground) {
        let is_digit = ground == Ground::Mud && self.mud_cost != USUAL_MUD_COST;
        let letter = if is_digit { char::from(b'0' + self.mud_cost) } else { ground.letter() };
        let has_no_room = || letter == HOUSE && self.cells_of(HOUSE).count() >= MOST_HOUSES;
        if [letter, ENTRANCE].contains(&self.letters[cell]) || has_no_room() {
            return;
        }
        if letter == ENTRANCE {
            self.letters.iter_mut().filter(|old| **old == ENTRANCE).for_each(|old| *old = PATH);
        }
        (self.letters[cell], self.drawn) = (letter, OnceLock::new());
    }

    /// He clears a tree that is in his way, and keeps off the entrance.
    fn place_wolf(&mut self, cell: Cell) {
        let wolf = Some(self.wolf_at(cell));
        if self.letters[cell] != ENTRANCE && (self.puzzle != wolf || self.letters[cell] == TREE) {
            self.letters[cell] = if self.letters[cell] == TREE { PATH } else { self.letters[cell] };
            (self.puzzle, self.drawn) = (wolf, OnceLock::new());
        }
    }

    fn wolf_at(&self, cell: Cell) -> Puzzle {
        Puzzle::Wolf(cell / self.columns + 1, cell % self.columns + 1)
    }

    /// Keeps him on the map and on a path, whatever has been done to it.
    fn settle_wolf(&mut self) {
        if let Some(Puzzle::Wolf(row, column)) = self.puzzle {
            self.place_wolf(
                (row.clamp(1, self.rows()) - 1) * self.columns + column.clamp(1, self.columns) - 1,
            );
        }
    }

    /// New ground is forest. An end that would fall off moves to the edge.
    pub fn resize(&mut self, rows: usize, columns: usize) {
        let mut letters = vec![TREE; rows * columns];
        for (new, old) in letters.chunks_mut(columns).zip(self.letters.chunks(self.columns)) {
            new.iter_mut().zip(old).for_each(|(new, old)| *new = *old);
        }
        for cell in self.cells_of(HOUSE).chain(self.cells_of(ENTRANCE)) {
            let (row, column) = (cell / self.columns, cell % self.columns);
            letters[row.min(rows - 1) * columns + column.min(columns - 1)] = self.letters[cell];
        }
        (self.letters, self.columns, self.drawn) = (letters, columns, OnceLock::new());
    }

    /// The ends stay, and so does a border of trees.
    fn fill(&mut self, inside: char) {
        let (rows, columns) = (self.rows(), self.columns);
        for (cell, letter) in
            self.letters.iter_mut().enumerate().filter(|(_, end)| ![ENTRANCE, HOUSE].contains(end))
        {
            let is_inside =
                (1..rows - 1).contains(&(cell / columns)) && (1..columns - 1).contains(&(cell % columns));
            *letter = if is_inside { inside } else { TREE };
        }
        self.drawn = OnceLock::new();
    }

    fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let is_inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size()).all();
        is_inside.then(|| point.y as usize * self.columns + point.x as usize)
    }

    /// A forest must have an entrance, so any path stands in for one, with nothing drawn on it.
    fn draw(&self) -> Picture {
        let entrance = self.cells_of(ENTRANCE).next();
        let stand_in = entrance.or(self.cells_of(PATH).next()).unwrap_or(0);
        let paths = self.letters.iter().map(|&letter| letter != TREE).collect();
        let forest = Forest::new(self.columns, paths, stand_in, self.cells_of(HOUSE).collect())
            .with_costs(self.letters.iter().copied().enumerate());
        // The designer sees the whole of a wood that the player must search.
        let is_shown = |puzzle: &Puzzle| *puzzle != Puzzle::Be && puzzle.fault(&forest).is_none();
        let puzzle = self.puzzle.filter(|puzzle| entrance.is_some() && is_shown(puzzle));
        let level = MazeLevel { facing: self.facing, puzzle, ..MazeLevel::new(forest) };
        let mut picture = Walk::picture(&History::new(level.start()));
        picture
            .marks
            .retain(|mark| entrance.is_some() || ![layer::TINT + 1, layer::WALKER].contains(&mark.layer));
        picture
    }
}

/// Its part in the editor's draft, which has three of them for a card stop.
impl Planting {
    pub fn tools(&mut self, ui: &mut Ui) {
        heading(ui, say!("maze-brush"));
        let labels = [
            say!("maze-brush.tree"),
            say!("maze-brush.path"),
            say!("maze-brush.entrance"),
            say!("maze-brush.house"),
            say!("maze-brush.mud"),
            say!("outwit-editor.brush"),
        ];
        for (brushes, labels) in self.brushes().chunks(2).zip(labels.chunks(2)) {
            if let Some(picked) = tabs(ui, labels, brushes.iter().position(|&brush| brush == self.brush)) {
                self.brush = brushes[picked];
            }
        }
        note(ui, say!("maze-brush.how"));
        let (before, wolf) = (self.puzzle, self.wolf_at(self.cells_of(PATH).last().unwrap_or(0)));
        if !self.is_for_cards {
            ui.add(egui::Slider::new(&mut self.mud_cost, 2..=9).text(say!("maze-brush.cost")));
            outwit::draft::tools(ui, &mut self.puzzle, wolf);
        }
        if self.puzzle != before {
            self.drawn = OnceLock::new();
        }
        heading(ui, say!("maze-size"));
        let (mut rows, mut columns) = (self.rows(), self.columns);
        for (length, label) in
            [(&mut rows, say!("maze-size.rows")), (&mut columns, say!("maze-size.columns"))]
        {
            let range = 2.min(*length)..=LONGEST_SIDE.max(*length);
            ui.add(egui::Slider::new(length, range).update_while_editing(false).text(label));
        }
        if (rows, columns) != (self.rows(), self.columns) {
            self.resize(rows, columns);
            self.settle_wolf();
        } else if let Some(picked) = button_row(ui, &[say!("maze-fill-trees"), say!("maze-fill-clearing")]) {
            self.fill([TREE, PATH][picked]);
            self.settle_wolf();
        }
        heading(ui, say!("maze-facing"));
        let facings: Vec<_> = [None].into_iter().chain(Way::ALL.map(Some)).collect();
        let in_words = |facing: &Option<Way>| facing.map_or(phrase!("maze-facing.first-open"), Way::in_words);
        let words: Vec<_> = facings.iter().map(in_words).collect();
        if let Some(picked) = dropdown(ui, "facing", in_words(&self.facing), &words) {
            (self.facing, self.drawn) = (facings[picked], OnceLock::new());
        }
        if !self.is_for_cards {
            let mut is_meant_unsolvable = !self.solvable;
            toggle(ui, &mut is_meant_unsolvable, say!("maze-meant-unsolvable"));
            self.solvable = !is_meant_unsolvable;
        }
    }

    pub fn edit(&mut self, controls: &Controls) {
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
        let picked = keys.into_iter().zip(self.brushes()).find(|&(key, _)| controls.key(key));
        self.brush = picked.map_or(self.brush, |(_, brush)| brush);
        let is_painting = controls.is_held || controls.pressed.is_some();
        let from = controls.pressed.or(self.stroke);
        self.stroke = controls.pointer.filter(|_| is_painting);
        let Some((from, to)) = from.zip(self.stroke) else { return };
        if self.brush == Some(Ground::House) && controls.pressed.is_none() {
            return;
        }
        // A quick stroke skips cells between frames. One axis at a time keeps a path unbroken.
        let (mut at, end) = (from.floor(), to.floor());
        loop {
            match (self.cell_at(at), self.brush) {
                (Some(cell), Some(ground)) => self.paint(cell, ground),
                (Some(cell), None) if at == end => self.place_wolf(cell),
                _ => {}
            }
            self.settle_wolf();
            match end - at {
                Vec2::ZERO => break,
                left if left.x.abs() > left.y.abs() => at.x += left.x.signum(),
                left => at.y += left.y.signum(),
            }
        }
    }

    pub fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        step_in_grid(from, direction, [Vec2::splat(0.5), self.size() - 0.5])
    }

    pub fn picture(&self, pointer: Option<Vec2>) -> Picture {
        let mut picture = Picture::clone(self.drawn.get_or_init(|| Arc::new(self.draw())));
        if let Some(point) = pointer.filter(|&point| self.cell_at(point).is_some()) {
            let cursor = Mark::rounded(point.floor() + 0.5, Vec2::ONE, 0.2);
            picture.add(cursor.colour(palette::WHITE.alpha(0.4)).layer(layer::NOTES));
        }
        picture
    }

    /// Under the given names for its map and its facing.
    pub fn write_as(&self, ron: &mut FieldWriter, [map, facing]: [&str; 2]) {
        let rows = self.letters.chunks(self.columns).map(String::from_iter);
        ron.rows(map, rows.map(|row| format!("\"{row}\"")));
        self.facing.iter().for_each(|way| ron.field(facing, way));
        if !self.solvable {
            ron.field("solvable", &false);
        }
        self.puzzle.iter().for_each(|puzzle| puzzle.write(ron));
    }

    /// A map that may lack its ends.
    pub fn read_as(&self, fields: &mut Fields, [map, facing]: [&'static str; 2]) -> Option<Self> {
        let (facing, solvable) =
            (fields.optional(facing).map(|facing| facing.value), fields.value_or("solvable", true));
        let puzzle = Puzzle::read(fields).map(|puzzle| puzzle.value);
        let rows: Vec<String> = fields.optional(map)?.value;
        let (columns, letters) = (rows.first()?.len(), rows.concat().to_ascii_uppercase().chars().collect());
        let draft = Self { columns, letters, facing, solvable, puzzle, drawn: OnceLock::new(), ..*self };
        let is_drawn = |letter: &char| matches!(*letter, TREE | PATH | ENTRANCE | HOUSE) || is_mud(letter);
        let is_map = (1..=maze::LONGEST_SIDE).contains(&columns)
            && rows.len() <= maze::LONGEST_SIDE
            && rows.iter().all(|row| row.len() == columns)
            && draft.letters.iter().all(is_drawn)
            && draft.cells_of(ENTRANCE).count() <= 1
            && draft.cells_of(HOUSE).count() <= MOST_HOUSES;
        is_map.then_some(draft)
    }

    pub fn at_rest(&self) -> Self {
        Self { stroke: None, ..self.clone() }
    }
}
