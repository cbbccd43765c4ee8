//! Which reader or writer a file needs.

use std::path::Path;

use super::{Level, Link, sgf, shipped_level};
use crate::files::{FileError, Reading, Source, Syntax, extension, read_bytes, save_atomically};
use crate::games::maze::import::Chart;
use crate::games::tiles::import::GoalHint;
use crate::games::{AnySetup, GameKind, Listed, blocks, maze, tiles};
use crate::platform::storage;
use crate::words::phrase;

/// What other people's files leave unsaid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ImportHints {
    pub maze: maze::import::Hints,
    /// Its goal serves Blocks too.
    pub tiles: tiles::import::Hints,
    /// Which of a file's levels [`load_first`] gives.
    pub index: usize,
}

impl ImportHints {
    /// The flags that say the same in the terminal.
    pub fn as_flags(&self) -> String {
        let place = |(row, column)| format!("{row},{column}");
        let legend = Some(self.maze.legend.to_string()).filter(|legend| !legend.is_empty());
        let goal = match self.tiles.goal {
            GoalHint::Named(goal) => Some(goal.name().to_owned()),
            GoalHint::Second => Some("second".to_owned()),
            GoalHint::Unsaid | GoalHint::File(_) => None,
        };
        let flags = [
            ("legend", legend.map(|legend| format!("'{legend}'"))),
            ("start", self.maze.start.map(place)),
            ("house", self.maze.house.map(place)),
            ("goal", goal),
        ];
        let given = flags.into_iter().filter_map(|(flag, value)| Some(format!("--{flag} {}", value?)));
        given.collect::<Vec<_>>().join(" ")
    }
}

/// Reads a file of any format, or else the shipped level of that name. A list of puzzles or of games
/// gives several levels.
pub(crate) fn load(path: &Path, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let shipped = || shipped_level(&path.with_extension("ron").to_string_lossy().replace('\\', "/"));
    let is_name = !storage::exists(path) && ["", "ron"].contains(&extension(path).as_str());
    match is_name.then(shipped).flatten() {
        Some(level) => Ok(vec![with_ends(level?, path, hints)?]),
        None => decode(path, read_bytes(path)?, hints),
    }
}

/// The file's first level, unless the hints pick another.
pub(crate) fn load_first(path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    let levels = load(path, hints)?;
    let among = levels.len();
    let chosen = levels.into_iter().take(hints.index + 1).next_back();
    let mut level = chosen.ok_or_else(|| FileError::whole(path.display(), phrase!("file-empty")))?;
    level.reading.among = if among > 1 { among } else { 0 };
    Ok(level)
}

/// The symbols of somebody else's maze, even if they make no level as they are read.
pub(crate) fn maze_chart(path: &Path, hints: &ImportHints) -> Option<Chart> {
    let bytes = read_bytes(path).ok()?;
    if let Some(chart) = maze::import::chart_of_bytes(path.display(), &extension(path), &bytes, &hints.maze) {
        return chart.ok();
    }
    let source = Source::decode(path.display(), &bytes).ok()?;
    let is_other = own_format(path, &source.text).is_some()
        || tiles::import::recognises(&source)
        || blocks::import::read(&source, false, None).is_some();
    (!is_other).then(|| maze::import::charts_of_text(&source).ok()?.into_iter().nth(hints.index))?
}

pub(super) fn decode(path: &Path, bytes: Vec<u8>, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    const TEXTS: [&str; 7] = ["ron", "json", "sgf", "hsgf", "txt", "csv", "map"];
    let extension = extension(path);
    if let Some(chart) = maze::import::chart_of_bytes(path.display(), &extension, &bytes, &hints.maze) {
        let maze =
            chart?.level(&hints.maze).map_err(|refusal| FileError::whole(path.display(), refusal.cause))?;
        return Ok(named(path, vec![maze]));
    }
    let source =
        Source::decode(path.display(), &bytes).map_err(|error| match error.findings[0].cause.key() {
            "file-not-text" if !TEXTS.contains(&extension.as_str()) => {
                FileError::unknown_format(path.display())
            }
            _ => error,
        })?;
    drop(bytes);
    decode_text(&source, hints)
}

/// The extension decides the format if it is one of ours, and otherwise the content does.
pub(crate) fn decode_text(source: &Source, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let path = Path::new(&source.file);
    if crate::games::graph::recognises(&source.text) {
        return Err(FileError::whole(&source.file, phrase!("lab-file-only")));
    }
    let Some(format) = own_format(path, &source.text) else { return import(source, hints) };
    source.check_structure()?;
    let level = match format {
        "ron" => Level::from_ron(source)?,
        "json" => Level::read(Syntax::Json, source)?,
        _ => return sgf::read(source, &path.file_stem().unwrap_or_default().to_string_lossy()),
    };
    Ok(vec![with_ends(level, path, hints)?])
}

fn import(source: &Source, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let path = Path::new(&source.file);
    if let Some(link) = Link::find(&source.text[..source.text.floor_char_boundary(1 << 20)]) {
        return Ok(vec![link?.level]);
    }
    // A list in brackets may have all its rows on one line.
    if !source.text.trim_start().starts_with(['[', '{']) {
        source.check_row_lengths()?;
    }
    let goal_file =
        if let GoalHint::File(goal) = &hints.tiles.goal { Some(Source::read(goal)?) } else { None };
    if maze::import::is_scenario(source) {
        return Ok(named(path, maze::import::read_scenario(source)?));
    } else if let Some(puzzles) =
        blocks::import::read(source, hints.tiles.goal == GoalHint::Second, goal_file.as_ref())
    {
        return Ok(named(path, puzzles?));
    }
    let mazes = || maze::import::from_text(source, &hints.maze).map(|mazes| named(path, mazes));
    if !tiles::import::recognises(source) {
        return mazes();
    }
    // The numbers above a maze can look like a small puzzle.
    let puzzles = tiles::import::read(source, &hints.tiles, goal_file.as_ref());
    let puzzles = puzzles.map(|(puzzles, reading)| {
        named(path, puzzles.into_iter().map(|puzzle| (puzzle, reading.clone())).collect())
    });
    puzzles.or_else(|error| {
        mazes()
            .ok()
            .filter(|mazes| source.text.lines().count() > 5 && mazes[0].reading.warnings.len() < 2)
            .ok_or(error)
    })
}

/// Levels named after their file, and numbered if there are several.
fn named<S: Listed>(path: &Path, setups: Vec<(S, Reading)>) -> Vec<Level> {
    let (name, is_list) = (path.file_stem().unwrap_or_default().to_string_lossy(), setups.len() > 1);
    let level = |(number, (setup, reading)): (usize, (S, Reading))| {
        let name = if is_list { format!("{name} {number}") } else { name.to_string() };
        Level { reading, ..Level::new(&name, setup.into_any()) }
    };
    (1..).zip(setups).map(level).collect()
}

/// Also finds our formats under another name, such as the `level.ron.txt` that Notepad makes.
fn own_format(path: &Path, text: &str) -> Option<&'static str> {
    let first = text
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with("//"))
        .unwrap_or_default();
    // JSON that names no game is a list of somebody else's.
    let is_list = !text.contains("\"game\"") && text.contains('[') && first.starts_with(['[', '{']);
    match (extension(path).as_str(), first.split_once('(')) {
        ("ron", _) => Some("ron"),
        ("sgf" | "hsgf", _) => Some("sgf"),
        ("json", _) => (!is_list).then_some("json"),
        (_, Some((tag, _))) if GameKind::from_name(tag.trim()).is_some() => Some("ron"),
        (_, Some(("", rest))) if rest.is_empty() || rest.starts_with(';') => Some("sgf"),
        _ => (first.starts_with('{') && text.contains("\"game\"")).then_some("json"),
    }
}

/// Moves a maze's ends if the user asks. A saved walk does not survive that.
fn with_ends(level: Level, path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    match &level.setup {
        AnySetup::Maze(maze) if hints.maze.start.or(hints.maze.house).is_some() => {
            let moved =
                hints.maze.move_ends(maze).map_err(|cause| FileError::whole(path.display(), cause))?;
            Ok(Level { setup: AnySetup::Maze(moved), replay: Default::default(), ..level })
        }
        _ => Ok(level),
    }
}

/// Saves a level atomically, in the format that the extension names.
pub(crate) fn save(path: &Path, level: &Level) -> Result<(), FileError> {
    let moved = level.moved_to(path);
    let level = moved.as_ref().unwrap_or(level);
    let text = match (extension(path).as_str(), &level.setup) {
        ("ron", _) => level.to_ron(),
        ("json", _) => level.write(Syntax::Json),
        ("sgf" | "hsgf", AnySetup::Hex(hex)) => sgf::write(level, hex),
        _ => return Err(FileError::whole(path.display(), phrase!("levels-cannot-write"))),
    };
    // A file that we would refuse to read is no way to keep a game.
    let source = Source { file: path.display().to_string(), text };
    source.check_structure()?;
    save_atomically(path, source.text.as_bytes())
}
