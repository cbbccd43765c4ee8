//! Finds the entrance and the house of a map that may not mark them.

use crate::games::maze::{Cell, Forest, Ground, LONGEST_SIDE, MOST_HOUSES, MazeLevel, Way};
use crate::words::{Phrase, phrase};

/// Where the user wants the two ends: a row and a column of the map, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ends {
    pub start: Option<(usize, usize)>,
    pub house: Option<(usize, usize)>,
}

impl Ends {
    /// Moves the ends of a level that has its own.
    pub fn apply(&self, level: &MazeLevel) -> Result<MazeLevel, Phrase> {
        if *self == Self::default() {
            return Ok(level.clone());
        }
        let forest = &level.forest;
        let (columns, starts, houses) = (forest.columns(), vec![forest.entrance()], forest.houses().to_vec());
        let moved = Sketch { columns, paths: forest.paths(), starts, houses, is_micromouse: false }
            .into_level(self)?;
        Ok(MazeLevel {
            forest: std::sync::Arc::unwrap_or_clone(moved.forest).with_mud(forest.mud()).into(),
            facing: level.facing.filter(|_| self.start.is_none()),
            ..*level
        })
    }
}

/// A map as its file gives it.
pub(super) struct Sketch {
    pub columns: usize,
    pub paths: Vec<bool>,
    pub starts: Vec<Cell>,
    pub houses: Vec<Cell>,
    /// Such a maze starts at bottom left and ends in the centre, unless it shows otherwise.
    pub is_micromouse: bool,
}

impl Sketch {
    /// All trees. A size over the limit is refused before any memory is taken.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Phrase> {
        if rows.max(columns) > LONGEST_SIDE {
            return Err(phrase!("maze-too-large", rows = rows, columns = columns, most = LONGEST_SIDE));
        }
        if rows * columns == 0 {
            return Err(phrase!("maze-import-no-cells"));
        }
        let paths = vec![false; rows * columns];
        Ok(Self { columns, paths, starts: Vec::new(), houses: Vec::new(), is_micromouse: false })
    }

    pub fn rows(&self) -> usize {
        self.paths.len() / self.columns
    }

    pub fn set(&mut self, row: usize, column: usize, ground: Ground) {
        let cell = row * self.columns + column;
        self.paths[cell] = ground != Ground::Tree;
        // One end too many is enough to refuse the map, so no more are kept.
        match ground {
            Ground::Entrance if self.starts.len() <= MOST_HOUSES => self.starts.push(cell),
            Ground::House if self.houses.len() <= MOST_HOUSES => self.houses.push(cell),
            _ => {}
        }
    }

    pub fn into_level(mut self, ends: &Ends) -> Result<MazeLevel, Phrase> {
        self.find_unmarked_ends();
        if let Some(place) = ends.start {
            self.starts = vec![self.path_at("--start", place)?];
        }
        if let Some(place) = ends.house {
            self.houses = vec![self.path_at("--house", place)?];
        }
        // A gap that one given end has not taken is the other end.
        self.find_unmarked_ends();
        let start = match (&self.starts[..], self.houses.len()) {
            ([], 0) => return Err(phrase!("maze-import-needs-ends")),
            ([], _) => return Err(phrase!("maze-import-needs-start")),
            ([_, _, ..], _) => return Err(phrase!("maze-import-many-starts")),
            (_, 0) => return Err(phrase!("maze-import-needs-house")),
            (_, houses) if houses > MOST_HOUSES => {
                return Err(phrase!("maze-too-many-houses", most = MOST_HOUSES));
            }
            ([start], _) if self.houses.contains(start) => return Err(phrase!("maze-import-same-ends")),
            ([start], _) => *start,
        };
        let level = MazeLevel::new(Forest::new(self.columns, self.paths, start, self.houses));
        Ok(MazeLevel { facing: self.is_micromouse.then_some(Way::Up), ..level })
    }

    fn path_at(&self, flag: &str, (row, column): (usize, usize)) -> Result<Cell, Phrase> {
        let place = format!("{flag} {row},{column}");
        if !(1..=self.rows()).contains(&row) || !(1..=self.columns).contains(&column) {
            return Err(phrase!(
                "maze-end-outside",
                place = place,
                rows = self.rows(),
                columns = self.columns
            ));
        }
        let cell = (row - 1) * self.columns + column - 1;
        if self.paths[cell] { Ok(cell) } else { Err(phrase!("maze-end-on-tree", place = place)) }
    }

    fn find_unmarked_ends(&mut self) {
        let is_taken = |gap: &Vec<Cell>| {
            self.starts.iter().chain(&self.houses).take(MOST_HOUSES).any(|end| gap.contains(end))
        };
        let mut free: Vec<Cell> =
            self.gaps().iter().filter(|gap| !is_taken(gap)).map(|gap| gap[gap.len() / 2]).collect();
        free.sort_unstable();
        match (self.starts.is_empty(), self.houses.is_empty(), &free[..]) {
            (true, true, &[first, last]) => (self.starts, self.houses) = (vec![first], vec![last]),
            (true, false, &[gap]) => self.starts = vec![gap],
            (false, true, &[gap]) => self.houses = vec![gap],
            (_, _, []) if self.is_micromouse => self.use_micromouse_ends(),
            _ => {}
        }
    }

    fn use_micromouse_ends(&mut self) {
        let (rows, columns) = (self.rows(), self.columns);
        if self.starts.is_empty() {
            self.starts.push((rows - 2) * columns + 1);
        }
        if self.houses.is_empty() {
            let middle = |length: usize| (length / 2 - 1..=length / 2 + 1).filter(|index| index % 2 == 1);
            let centre =
                middle(rows).flat_map(|row| middle(columns).map(move |column| row * columns + column));
            self.houses = centre.filter(|cell| !self.starts.contains(cell)).collect();
        }
    }

    /// The openings in the border. A side left wholly open is no gap: such a map has no border.
    fn gaps(&self) -> Vec<Vec<Cell>> {
        let (rows, columns) = (self.rows(), self.columns);
        let sides: [Vec<Cell>; 4] = [
            (0..columns).collect(),
            (0..rows).map(|row| row * columns + columns - 1).collect(),
            (0..columns).map(|column| (rows - 1) * columns + column).collect(),
            (0..rows).map(|row| row * columns).collect(),
        ];
        let mut gaps: Vec<Vec<Cell>> = Vec::new();
        for side in &sides {
            for run in side.split(|&cell| !self.paths[cell]).filter(|run| !run.is_empty()) {
                if run.len() > 1 && run.len() * 2 > side.len() {
                    return Vec::new();
                }
                // A gap at a corner lies on two sides.
                match gaps.iter_mut().find(|gap| gap.contains(&run[0]) || gap.contains(&run[run.len() - 1])) {
                    Some(gap) => gap.extend(run),
                    None => gaps.push(run.to_vec()),
                }
            }
        }
        gaps
    }
}
