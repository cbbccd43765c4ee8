//! Finds the entrance and the house of a map that may not mark them, and judges how like a maze it is.

use super::{Chart, Hints};
use crate::games::maze::{Cell, Forest, Ground, MOST_HOUSES, MazeLevel, Way};
use crate::words::{Phrase, phrase};

impl Hints {
    /// Moves the ends of a level that has its own.
    pub fn move_ends(&self, level: &MazeLevel) -> Result<MazeLevel, Phrase> {
        let forest = &level.forest;
        let (columns, starts, houses) = (forest.columns(), vec![forest.entrance()], forest.houses().to_vec());
        let (paths, mud) = (forest.paths(), forest.mud().collect());
        let (moved, _) =
            Sketch { columns, paths, mud, starts, houses, usual_ends: UsualEnds::None }.into_level(self)?;
        Ok(MazeLevel {
            forest: moved.forest,
            facing: level.facing.filter(|_| self.start.is_none()),
            ..*level
        })
    }
}

/// Where a format's mazes start and end, unless they show otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UsualEnds {
    None,
    /// From bottom left to the centre.
    Micromouse,
    /// From bottom right to top left.
    Pyamaze,
    /// From top left to bottom right, as in most exercises. It is only a guess.
    Corners,
}

/// A chart under one legend.
#[derive(Clone)]
pub(super) struct Sketch {
    columns: usize,
    paths: Vec<bool>,
    mud: Vec<Cell>,
    pub starts: Vec<Cell>,
    houses: Vec<Cell>,
    usual_ends: UsualEnds,
}

impl Sketch {
    /// A symbol with no meaning is a path.
    pub fn of(chart: &Chart, meanings: &[Option<Ground>]) -> Self {
        let meaning = |&symbol: &u8| meanings[usize::from(symbol)];
        let paths = chart.cells.iter().map(|symbol| meaning(symbol) != Some(Ground::Tree)).collect();
        let cells_of = |ground| {
            let cells = if meanings.contains(&Some(ground)) { &chart.cells[..] } else { &[] };
            cells
                .iter()
                .enumerate()
                .filter(move |(_, symbol)| meaning(symbol) == Some(ground))
                .map(|(cell, _)| cell)
        };
        // One end too many is enough to refuse the map, so no more are kept.
        let [starts, houses] =
            [Ground::Entrance, Ground::House].map(|end| cells_of(end).take(MOST_HOUSES + 1).collect());
        let mud = cells_of(Ground::Mud).collect();
        Self { columns: chart.columns, paths, mud, starts, houses, usual_ends: chart.usual_ends }
    }

    fn rows(&self) -> usize {
        self.paths.len() / self.columns
    }

    /// The level, and a warning if its ends are only a guess.
    pub fn into_level(mut self, hints: &Hints) -> Result<(MazeLevel, Option<Phrase>), Phrase> {
        self.find_unmarked_ends();
        if let Some(place) = hints.start {
            self.starts = vec![self.path_at("--start", place)?];
        }
        if let Some(place) = hints.house {
            self.houses = vec![self.path_at("--house", place)?];
        }
        // A gap that one given end has not taken is the other end.
        self.find_unmarked_ends();
        let (last, mut doubt) = (self.paths.len() - 1, None);
        match (&self.starts[..], &self.houses[..]) {
            (&[start, house], []) | ([], &[start, house]) => {
                (self.starts, self.houses, doubt) =
                    (vec![start], vec![house], Some(phrase!("maze-doubt-twins")));
            }
            ([], []) if self.usual_ends == UsualEnds::Corners && self.paths[0] && self.paths[last] => {
                (self.starts, self.houses, doubt) =
                    (vec![0], vec![last], Some(phrase!("maze-doubt-corners")));
            }
            _ => {}
        }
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
        let level =
            MazeLevel::new(Forest::new(self.columns, self.paths, start, self.houses).with_mud(self.mud));
        Ok((
            MazeLevel { facing: (self.usual_ends == UsualEnds::Micromouse).then_some(Way::Up), ..level },
            doubt,
        ))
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

    /// The middle of each gap in the border that holds no end, in reading order.
    pub fn free_gaps(&self) -> Vec<Cell> {
        let is_taken = |gap: &Vec<Cell>| {
            self.starts.iter().chain(&self.houses).take(MOST_HOUSES).any(|end| gap.contains(end))
        };
        let mut free: Vec<Cell> =
            self.gaps().iter().filter(|gap| !is_taken(gap)).map(|gap| gap[gap.len() / 2]).collect();
        free.sort_unstable();
        free
    }

    fn find_unmarked_ends(&mut self) {
        match (self.starts.is_empty(), self.houses.is_empty(), &self.free_gaps()[..]) {
            (true, true, &[first, last]) => (self.starts, self.houses) = (vec![first], vec![last]),
            (true, false, &[gap]) => self.starts = vec![gap],
            (false, true, &[gap]) => self.houses = vec![gap],
            (_, _, []) => self.use_usual_ends(),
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
            UsualEnds::None | UsualEnds::Corners => return,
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
                    Some(gap) => gap.extend(run),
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

    pub fn is_solvable(&self, hints: &Hints) -> bool {
        self.clone().into_level(hints).is_ok_and(|(level, _)| level.shortest().is_some())
    }

    /// How like a maze it is, from 0 to 6. It is worth 2 to be enclosed, to be solvable, and to be in one part.
    pub fn merit(&self, hints: &Hints) -> f32 {
        2.0 * (f32::from(self.is_enclosed()) + f32::from(self.is_solvable(hints)) + self.cohesion())
    }

    /// The share of its paths that are in the largest connected part.
    pub fn cohesion(&self) -> f32 {
        let parts = parts(self.columns, self.paths.clone());
        let sizes = || parts.iter().map(Vec::len);
        sizes().max().unwrap_or(0) as f32 / sizes().sum::<usize>().max(1) as f32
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
