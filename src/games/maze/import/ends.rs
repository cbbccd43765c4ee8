//! Finds the entrance and the house of a map that may not mark them, and judges whether it can be a maze.

use super::chart::{Chart, Hints, UsualEnds};
use crate::files::{Choice, Flag, Refusal};
use crate::games::maze::{Cell, Forest, Ground, MOST_HOUSES, MazeLevel, Way};
use crate::words::{Phrase, phrase};

impl Hints {
    /// Moves the ends of a level that has its own.
    pub fn move_ends(&self, level: &MazeLevel) -> Result<MazeLevel, Refusal> {
        let forest = &level.forest;
        let (columns, starts, houses) = (forest.columns(), vec![forest.entrance()], forest.houses().to_vec());
        let (paths, mud) = (forest.paths(), forest.mud().collect());
        let moved =
            Sketch { columns, paths, mud, starts, houses, usual_ends: UsualEnds::None }.into_level(self)?;
        Ok(MazeLevel {
            forest: moved.forest,
            facing: level.facing.filter(|_| self.start.is_none()),
            ..level.clone()
        })
    }
}

/// A chart under one legend.
#[derive(Clone)]
pub(super) struct Sketch {
    columns: usize,
    paths: Vec<bool>,
    /// The dearer paths, each with the letter that says its cost.
    mud: Vec<(Cell, char)>,
    starts: Vec<Cell>,
    houses: Vec<Cell>,
    usual_ends: UsualEnds,
}

impl Chart {
    /// A symbol with no meaning is a path.
    pub(super) fn sketch(&self, meanings: &[Option<Ground>]) -> Sketch {
        let meaning = |&symbol: &u8| meanings[usize::from(symbol)];
        let paths = self.cells.iter().map(|symbol| meaning(symbol) != Some(Ground::Tree)).collect();
        let cells_of = |ground| {
            let cells = if meanings.contains(&Some(ground)) { &self.cells[..] } else { &[] };
            (0..cells.len()).filter(move |&cell| meaning(&cells[cell]) == Some(ground))
        };
        // One end too many is enough to refuse the map, so no more are kept.
        let [starts, houses] =
            [Ground::Entrance, Ground::House].map(|end| cells_of(end).take(MOST_HOUSES + 1).collect());
        let mud = cells_of(Ground::Mud).map(|cell| (cell, Ground::Mud.letter())).collect();
        Sketch { columns: self.columns, paths, mud, starts, houses, usual_ends: self.usual_ends }
    }
}

fn place(columns: usize, cell: Cell) -> (usize, usize) {
    (cell / columns + 1, cell % columns + 1)
}

pub(super) fn in_words(columns: usize, start: Cell, house: Cell) -> Phrase {
    let [start, house] =
        [start, house].map(|cell| place(columns, cell)).map(|(row, column)| format!("{row},{column}"));
    phrase!("maze-reading-ends", start, house)
}

impl Sketch {
    fn rows(&self) -> usize {
        self.paths.len() / self.columns
    }

    pub fn has_marked_ends(&self, hints: &Hints) -> bool {
        self.starts.len() + self.houses.len() + hints.start.iter().chain(&hints.house).count() > 1
    }

    pub fn into_level(mut self, hints: &Hints) -> Result<MazeLevel, Refusal> {
        self.find_unmarked_ends();
        if let Some(place) = hints.start {
            self.starts = vec![self.path_at(place)?];
        }
        if let Some(place) = hints.house {
            self.houses = vec![self.path_at(place)?];
        }
        // A gap that one given end has not taken is the other end.
        self.find_unmarked_ends();
        let start = match (&self.starts[..], self.houses.len()) {
            ([], 0) => return Err(self.ask(phrase!("maze-import-needs-ends"))),
            ([], _) => return Err(self.ask(phrase!("maze-import-needs-start"))),
            ([_, _, ..], _) => return Err(self.ask(phrase!("maze-import-many-starts"))),
            (_, 0) => return Err(self.ask(phrase!("maze-import-needs-house"))),
            (_, houses) if houses > MOST_HOUSES => {
                return Err(phrase!("maze-too-many-houses", most = MOST_HOUSES).into());
            }
            ([start], _) if self.houses.contains(start) => {
                return Err(phrase!("maze-import-same-ends").into());
            }
            ([start], _) => *start,
        };
        let level =
            MazeLevel::new(Forest::new(self.columns, self.paths, start, self.houses).with_costs(self.mud));
        Ok(MazeLevel { facing: (self.usual_ends == UsualEnds::Micromouse).then_some(Way::Up), ..level })
    }

    /// Offers each marked start, and for an end that is not marked, a gap or else the first or last path.
    fn ask(&self, cause: Phrase) -> Refusal {
        let is_free =
            |cell: &Cell| self.paths[*cell] && !self.starts.contains(cell) && !self.houses.contains(cell);
        let gaps: Vec<_> = self.free_gaps().iter().map(|gap| gap[gap.len() / 2]).collect();
        let first = gaps.first().copied().or_else(|| (0..self.paths.len()).find(is_free));
        let last = gaps.iter().copied().rfind(|&gap| !self.starts.is_empty() || Some(gap) != first);
        let house = self.houses.first().copied().or(last).or_else(|| (0..self.paths.len()).rfind(is_free));
        let starts = self.starts.iter().copied().take(3).chain(first.filter(|_| self.starts.is_empty()));
        let choices = starts.filter_map(|start| {
            let house = house.filter(|&house| house != start)?;
            let unmarked = self.houses.is_empty().then(|| Flag::House(place(self.columns, house)));
            let flags = [Flag::Start(place(self.columns, start))].into_iter().chain(unmarked);
            Some(Choice::new(in_words(self.columns, start, house), flags))
        });
        Refusal::between(cause, choices)
    }

    fn path_at(&self, (row, column): (usize, usize)) -> Result<Cell, Phrase> {
        let (place, rows, columns) = (format!("{row},{column}"), self.rows(), self.columns);
        if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) {
            return Err(phrase!("maze-end-outside", place, rows, columns));
        }
        let cell = (row - 1) * columns + column - 1;
        if self.paths[cell] { Ok(cell) } else { Err(phrase!("maze-end-on-tree", place)) }
    }

    /// The gaps in the border that hold no end, in reading order.
    pub fn free_gaps(&self) -> Vec<Vec<Cell>> {
        let mut gaps = self.gaps();
        gaps.retain(|gap| !self.starts.iter().chain(&self.houses).any(|end| gap.contains(end)));
        gaps.sort_unstable();
        gaps
    }

    /// A wide gap is no end, since the answer depends on which of its cells is meant.
    fn find_unmarked_ends(&mut self) {
        let gaps = self.free_gaps();
        let is_on_border = |cell: &Cell| self.gaps().iter().any(|gap| gap.contains(cell));
        match (&self.starts[..], &self.houses[..], gaps.len(), &gaps.concat()[..]) {
            ([], [], 2, &[start, house]) | (&[start, house], [], 0, _) => {
                (self.starts, self.houses) = (vec![start], vec![house]);
            }
            ([], &[start, house], 0, _) if [start, house].iter().all(is_on_border) => {
                (self.starts, self.houses) = (vec![start], vec![house]);
            }
            ([], [_, ..], _, &[gap]) => self.starts = vec![gap],
            ([_, ..], [], _, &[gap]) => self.houses = vec![gap],
            (_, _, 0, _) => self.use_usual_ends(),
            _ => {}
        }
    }

    fn use_usual_ends(&mut self) {
        let (rows, columns) = (self.rows(), self.columns);
        let middle = |length: usize| (length / 2 - 1..=length / 2 + 1).filter(|index| index % 2 == 1);
        let (start, mut houses) = match self.usual_ends {
            UsualEnds::Micromouse => {
                let centre =
                    middle(rows).flat_map(|row| middle(columns).map(move |column| row * columns + column));
                ((rows - 2) * columns + 1, centre.collect())
            }
            UsualEnds::Pyamaze => ((rows - 1) * columns - 2, vec![columns + 1]),
            UsualEnds::None => return,
        };
        if self.starts.is_empty() {
            self.starts.push(start);
        }
        if self.houses.is_empty() {
            houses.retain(|cell| !self.starts.contains(cell));
            self.houses = houses;
        }
    }

    fn sides(&self) -> [Vec<Cell>; 4] {
        let (rows, columns) = (self.rows(), self.columns);
        [
            (0..columns).collect(),
            (0..rows).map(|row| row * columns + columns - 1).collect(),
            (0..columns).map(|column| (rows - 1) * columns + column).collect(),
            (0..rows).map(|row| row * columns).collect(),
        ]
    }

    /// The openings in the border. A side left wholly open is no gap: such a map has no border.
    fn gaps(&self) -> Vec<Vec<Cell>> {
        let mut gaps: Vec<Vec<Cell>> = Vec::new();
        for side in &self.sides() {
            for run in side.split(|&cell| !self.paths[cell]).filter(|run| !run.is_empty()) {
                if run.len() > 1 && run.len() * 2 > side.len() {
                    return Vec::new();
                }
                // A gap at a corner lies on two sides.
                match gaps.iter_mut().find(|gap| gap.contains(&run[0]) || gap.contains(&run[run.len() - 1])) {
                    Some(gap) => {
                        gap.extend(run);
                        gap.sort_unstable();
                        gap.dedup();
                    }
                    None => gaps.push(run.to_vec()),
                }
            }
        }
        gaps
    }

    /// Whether walls run round it, but for a way in and a way out.
    pub fn is_enclosed(&self) -> bool {
        let border = self.sides().concat();
        let is_open =
            |&&cell: &&Cell| self.paths[cell] && !self.starts.contains(&cell) && !self.houses.contains(&cell);
        border.iter().filter(is_open).count() <= (border.len() / 12).max(2)
    }

    pub fn has_ends(&self, hints: &Hints) -> bool {
        self.clone().into_level(hints).is_ok()
    }

    pub fn is_solvable(&self, hints: &Hints) -> bool {
        self.clone().into_level(hints).is_ok_and(|level| level.shortest().is_some())
    }

    /// Whether somebody could have meant it: it has a route, or is walled in and all but whole without one.
    pub fn is_plausible(&self, hints: &Hints) -> bool {
        let is_whole = || {
            let mut sizes: Vec<_> = parts(self.columns, self.paths.clone()).iter().map(Vec::len).collect();
            sizes.sort_unstable();
            let largest = &sizes[sizes.len().saturating_sub(2)..];
            !largest.contains(&1) && 10 * largest.iter().sum::<usize>() >= 9 * sizes.iter().sum::<usize>()
        };
        self.is_solvable(hints) || self.is_enclosed() && is_whole() && !self.has_end_in_corner()
    }

    /// A walled maze has no use for its corners.
    fn has_end_in_corner(&self) -> bool {
        let corners = [0, self.columns - 1, self.paths.len() - self.columns, self.paths.len() - 1];
        self.starts.iter().chain(&self.houses).any(|end| corners.contains(end))
    }

    /// How many connected parts its paths make.
    pub fn parts(&self) -> usize {
        parts(self.columns, self.paths.clone()).len()
    }

    /// The cells that can be walked to, and the houses. Two readings that agree on them give the same answers.
    pub fn reach(&self, hints: &Hints) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let forest = self.clone().into_level(hints).ok()?.forest;
        let part = parts(self.columns, self.paths.clone())
            .into_iter()
            .find(|part| part.contains(&forest.entrance()));
        Some((part?, forest.houses().to_vec()))
    }
}

/// The cells that touch one by a side, on a map of `area` cells.
pub(super) fn around(cell: Cell, columns: usize, area: usize) -> impl Iterator<Item = Cell> {
    let column = cell % columns;
    let beside = [
        cell.checked_sub(columns),
        (column > 0).then(|| cell - 1),
        (column + 1 < columns).then_some(cell + 1),
        Some(cell + columns),
    ];
    beside.into_iter().flatten().filter(move |&next| next < area)
}

/// The connected groups of the cells that are true.
pub(super) fn parts(columns: usize, mut unseen: Vec<bool>) -> Vec<Vec<Cell>> {
    let (area, mut parts) = (unseen.len(), Vec::new());
    for first in 0..area {
        if std::mem::take(&mut unseen[first]) {
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&cell) = part.get(done) {
                part.extend(around(cell, columns, area).filter(|&next| std::mem::take(&mut unseen[next])));
                done += 1;
            }
            parts.push(part);
        }
    }
    parts
}
