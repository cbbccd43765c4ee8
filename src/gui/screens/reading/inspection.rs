//! A file read once more, with all that the sheet shows of it.

use std::path::Path;

use crate::files::FileError;
use crate::games::AnySetup;
use crate::games::maze::Ground;
use crate::games::maze::import::Chart;
use crate::levels::{self, ImportHints, Level};
use crate::picture::{Bitmap, Colour, palette};

/// A larger map is shown by a sample of its cells.
const LONGEST_SIDE: usize = 1024;
const OPPOSITES: [[Ground; 2]; 2] = [[Ground::Tree, Ground::Path], [Ground::Entrance, Ground::House]];

pub(super) struct Inspection {
    pub hints: ImportHints,
    pub level: Result<Level, FileError>,
    /// For a maze, even one that makes no level.
    pub map: Option<Map>,
}

pub(super) struct Map {
    pub rows: usize,
    pub columns: usize,
    pub bitmap: Bitmap,
    /// Empty where the format draws its walls.
    pub legend: Vec<Entry>,
    /// The entrance and the houses, as rows and columns from 1.
    pub ends: Vec<(Ground, (usize, usize))>,
}

pub(super) struct Entry {
    pub symbol: String,
    pub cells: usize,
    pub meaning: Option<Ground>,
}

impl Inspection {
    pub fn of(path: &Path, hints: ImportHints) -> Self {
        let level = levels::load_first(path, &hints);
        let map = levels::maze_chart(path, &hints)
            .filter(|_| level.as_ref().map_or(true, |level| matches!(level.setup, AnySetup::Maze(_))))
            .map(|chart| Map::of(&chart, &hints, level.as_ref().ok()));
        Self { hints, level, map }
    }

    /// Gives a symbol a meaning. If one other symbol has it, and may not share it, the two are exchanged.
    pub fn mend(&mut self, symbol: &str, meaning: Ground) {
        let entries = self.map.as_ref().map_or(&[][..], |map| &map.legend);
        let holders = |ground| Vec::from_iter(entries.iter().filter(|entry| entry.meaning == Some(ground)));
        let old = entries.iter().find(|entry| entry.symbol == symbol).and_then(|entry| entry.meaning);
        let hints = &mut self.hints.maze;
        if let [rival] = holders(meaning)[..] {
            let is_opposite = |old: &Ground| {
                let are_pair =
                    |pair: &[Ground; 2]| *old != meaning && pair.contains(old) && pair.contains(&meaning);
                OPPOSITES.iter().any(are_pair) && holders(*old).len() == 1
            };
            let displaced = old.filter(is_opposite).or((meaning == Ground::Entrance).then_some(Ground::Path));
            displaced.into_iter().for_each(|ground| hints.legend.set(&rival.symbol, ground));
        }
        hints.legend.set(symbol, meaning);
        hints.start.take_if(|_| meaning == Ground::Entrance);
        hints.house.take_if(|_| meaning == Ground::House);
    }
}

impl Map {
    fn of(chart: &Chart, hints: &ImportHints, level: Option<&Level>) -> Self {
        let (rows, columns, meanings) = (chart.rows(), chart.columns, chart.meanings(&hints.maze));
        let stride = rows.max(columns).div_ceil(LONGEST_SIDE);
        let pixels = (chart.cells.chunks(columns).step_by(stride))
            .flat_map(|row| row.iter().step_by(stride))
            .flat_map(|&symbol| colour(meanings[usize::from(symbol)]).0);
        let [width, height] = [columns, rows].map(|side| side.div_ceil(stride) as u32);
        let mut legend: Vec<_> = (chart.symbols.iter().zip(chart.counts()).zip(&meanings))
            .map(|((symbol, cells), &meaning)| Entry { symbol: symbol.name.clone(), cells, meaning })
            .filter(|entry| entry.cells > 0 && chart.has_legend)
            .collect();
        legend.sort_by_key(|entry| std::cmp::Reverse(entry.cells));
        let ends = match level.map(|level| &level.setup) {
            Some(AnySetup::Maze(maze)) => (maze.forest.houses().iter().map(|&house| (Ground::House, house)))
                .chain([(Ground::Entrance, maze.forest.entrance())])
                .map(|(end, cell)| (end, (cell / columns + 1, cell % columns + 1)))
                .collect(),
            _ => [(Ground::Entrance, hints.maze.start), (Ground::House, hints.maze.house)]
                .into_iter()
                .filter_map(|(end, place)| Some((end, place?)))
                .collect(),
        };
        Self { rows, columns, bitmap: Bitmap { width, height, pixels: pixels.collect() }, legend, ends }
    }
}

pub(super) fn colour(meaning: Option<Ground>) -> Colour {
    match meaning {
        Some(Ground::Tree) => palette::GRASS,
        Some(Ground::Path) => palette::BOARD,
        Some(Ground::Entrance) => palette::FIRST,
        Some(Ground::House) => palette::SECOND,
        Some(Ground::Mud) => Colour::hex(0x7d5a36),
        None => Colour::hex(0xc060d0),
    }
}
