//! Which reader or writer a file needs.

use std::path::Path;

use super::{Level, shipped_level};
use crate::files::{FileError, Source, Syntax, extension, read_bytes, save_atomically};
use crate::games::hex::sgf;
use crate::games::{AnySetup, GameKind, maze, tiles};
use crate::platform::storage;
use crate::words::phrase;

/// What other people's files leave unsaid.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImportHints {
    pub maze: maze::import::Ends,
    pub tiles: tiles::import::Hints,
}

/// Reads a file of any format, or else the shipped level of that name. A list of puzzles gives
/// several levels; anything else gives one.
pub(crate) fn load(path: &Path, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let shipped = || shipped_level(&path.with_extension("ron").to_string_lossy().replace('\\', "/"));
    let is_name = !storage::exists(path) && ["", "ron"].contains(&extension(path).as_str());
    match is_name.then(shipped).flatten() {
        Some(level) => Ok(vec![with_ends(level?, path, hints)?]),
        None => decode(path, read_bytes(path)?, hints),
    }
}

pub(crate) fn load_first(path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    let first = load(path, hints)?.into_iter().next();
    first.ok_or_else(|| FileError::whole(path.display(), phrase!("file-empty")))
}

/// The extension decides the format if it is one of ours, and otherwise the content does.
pub(super) fn decode(path: &Path, bytes: Vec<u8>, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let as_maze = |maze| vec![Level::new(&name, AnySetup::Maze(maze))];
    let extension = extension(path);
    if extension == "png" || bytes.starts_with(b"\x89PNG") {
        return maze::import::from_picture(path, &bytes, &hints.maze).map(as_maze);
    }
    let source = Source::decode(path.display(), &bytes)?;
    drop(bytes);
    let is_ours = ["ron", "json", "sgf", "hsgf"].contains(&extension.as_str());
    let format = if is_ours { Some(extension.as_str()) } else { sniff(&source.text) };
    if format.is_some() { source.check_structure() } else { source.check_row_lengths() }?;
    let level = match format {
        Some("ron") => Level::from_ron(&source)?,
        Some("json") => Level::read(Syntax::Json, &source)?,
        Some(_) => Level::new(&name, AnySetup::Hex(sgf::read(&source)?)),
        None if tiles::import::recognises(&source) => {
            let puzzles = tiles::import::read(&source, &hints.tiles)?;
            let is_list = puzzles.len() > 1;
            let named = |(number, puzzle)| {
                let name = if is_list { format!("{name} {number}") } else { name.to_string() };
                Level::new(&name, AnySetup::Tiles(puzzle))
            };
            return Ok((1..).zip(puzzles).map(named).collect());
        }
        None => return maze::import::from_text(&source, &hints.maze).map(as_maze),
    };
    Ok(vec![with_ends(level, path, hints)?])
}

/// Finds our own formats under another name, such as the `level.ron.txt` that Notepad makes.
fn sniff(text: &str) -> Option<&'static str> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"))?;
    match first.split_once('(') {
        Some((tag, _)) if GameKind::from_name(tag.trim()).is_some() => Some("ron"),
        Some(("", rest)) if rest.is_empty() || rest.starts_with(';') => Some("sgf"),
        _ => first.starts_with('{').then_some("json"),
    }
}

/// Moves a maze's ends if the user asks. A saved walk does not survive that.
fn with_ends(level: Level, path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    match &level.setup {
        AnySetup::Maze(maze) if hints.maze != Default::default() => {
            let moved = hints.maze.apply(maze).map_err(|cause| FileError::whole(path.display(), cause))?;
            Ok(Level { setup: AnySetup::Maze(moved), replay: Default::default(), ..level })
        }
        _ => Ok(level),
    }
}

/// Saves a level atomically, in the format that the extension names.
pub(crate) fn save(path: &Path, level: &Level) -> Result<(), FileError> {
    let text = match (extension(path).as_str(), &level.setup) {
        ("ron", _) => level.to_ron(),
        ("json", _) => level.write(Syntax::Json),
        ("sgf" | "hsgf", AnySetup::Hex(hex)) => sgf::write(&level.game_so_far(hex)),
        _ => return Err(FileError::whole(path.display(), phrase!("levels-cannot-write"))),
    };
    // A file that we would refuse to read is no way to keep a game.
    let source = Source { file: path.display().to_string(), text };
    source.check_structure()?;
    save_atomically(path, source.text.as_bytes())
}
