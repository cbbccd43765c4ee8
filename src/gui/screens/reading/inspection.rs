//! A file read once more, with all that the sheet shows of it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::files::{Choice, FileError, read_bytes};
use crate::games::AnySetup;
use crate::games::maze::Ground;
use crate::games::maze::import::Chart;
use crate::gui::screens::thumbnails::thumbnail;
use crate::levels::{self, ImportHints, Level};
use crate::picture::{Bitmap, Colour, palette};
use crate::words::Phrase;

/// A larger map is shown by a sample of its cells.
const LONGEST_SIDE: usize = 1024;
const PREVIEW_PIXELS: u32 = 384;
const OPPOSITES: [[Ground; 2]; 2] = [[Ground::Tree, Ground::Path], [Ground::Entrance, Ground::House]];

/// A file, or some pasted text with a name.
#[derive(Clone)]
pub(super) struct Input {
    pub path: PathBuf,
    pub pasted: Option<Arc<str>>,
}

pub(super) struct Inspection {
    pub hints: ImportHints,
    pub level: Result<Level, FileError>,
    /// For a maze, even one that makes no level.
    pub map: Option<Map>,
    /// The readings to choose from, if the file has several.
    pub previews: Vec<Preview>,
}

pub(super) struct Preview {
    pub meaning: Phrase,
    pub hints: ImportHints,
    pub bitmap: Option<Bitmap>,
}

pub(super) struct Map {
    pub rows: usize,
    pub columns: usize,
    pub bitmap: Bitmap,
    pub legend: Vec<LegendEntry>,
    /// The entrance and the houses, as rows and columns from 1.
    pub ends: Vec<(Ground, (usize, usize))>,
}

pub(super) struct LegendEntry {
    pub symbol: String,
    pub cells: usize,
    pub meaning: Option<Ground>,
}

impl Inspection {
    pub fn of(input: &Input, hints: ImportHints) -> Self {
        let bytes = input
            .pasted
            .as_ref()
            .map_or_else(|| read_bytes(&input.path), |text| Ok(text.as_bytes().to_vec()));
        let read = |hints: &ImportHints| {
            let level = bytes
                .clone()
                .and_then(|bytes| levels::decode(&input.path, bytes, hints))
                .map(|levels| hints.pick(levels));
            let may_be_maze = level.as_ref().map_or(true, |level| matches!(level.setup, AnySetup::Maze(_)));
            let chart = bytes
                .as_ref()
                .ok()
                .filter(|_| may_be_maze)
                .and_then(|bytes| levels::maze_chart(&input.path, bytes, hints));
            let map = chart.map(|chart| Map::of(&chart, hints, level.as_ref().ok()));
            (level, map)
        };
        let preview = |Choice { meaning, flags }: &Choice| {
            let hints = hints.clone().with(flags);
            let (level, map) = read(&hints);
            let bitmap = map
                .map(|map| map.bitmap)
                .or_else(|| Some(crate::jobs::block_on(thumbnail(&level.ok()?, PREVIEW_PIXELS))));
            Preview { meaning: meaning.clone(), hints, bitmap }
        };
        let (level, map) = read(&hints);
        let previews = level
            .as_ref()
            .err()
            .iter()
            .flat_map(|error| error.choices.iter().flatten())
            .map(preview)
            .collect();
        Self { hints, level, map, previews }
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
            .map(|((symbol, cells), &meaning)| LegendEntry { symbol: symbol.name.clone(), cells, meaning })
            .filter(|entry| entry.cells > 0)
            .collect();
        legend.sort_by_key(|entry| std::cmp::Reverse(entry.cells));
        let ends: Vec<_> = match level.map(|level| &level.setup) {
            Some(AnySetup::Maze(maze)) => (maze.forest.houses().iter().map(|&house| (Ground::House, house)))
                .chain([(Ground::Entrance, maze.forest.entrance())])
                .map(|(end, cell)| (end, (cell / columns + 1, cell % columns + 1)))
                .collect(),
            _ => [(Ground::Entrance, hints.maze.start), (Ground::House, hints.maze.house)]
                .into_iter()
                .filter_map(|(end, place)| Some((end, place?)))
                .collect(),
        };
        let mut pixels: Vec<u8> = pixels.collect();
        for &(end, (row, column)) in ends
            .iter()
            .filter(|&&(_, (row, column))| (1..=rows).contains(&row) && (1..=columns).contains(&column))
        {
            let pixel = (row - 1) / stride * width as usize + (column - 1) / stride;
            pixels[4 * pixel..][..4].copy_from_slice(&colour(Some(end)).0);
        }
        Self { rows, columns, bitmap: Bitmap { width, height, pixels }, legend, ends }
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
