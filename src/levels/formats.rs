//! Which reader or writer a file needs.

use std::path::Path;

use super::{Level, Link, foreign, sgf, shipped_level, tag_of};
use crate::files::{
    FileError, Flag, Reading, Refusal, Source, Syntax, extension, read_bytes, save_atomically, stem, workbook,
};
use crate::games::blocks::import::Target;
use crate::games::hex::Board;
use crate::games::maze::import::Chart;
use crate::games::tiles::import::GoalHint;
use crate::games::{AnySetup, GameKind, Listed, blocks, maze, tiles};
use crate::platform::storage;
use crate::words::phrase;

const MOST_LINKS: usize = 1000;

/// What other people's files leave unsaid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ImportHints {
    pub maze: maze::import::Hints,
    /// Its goal serves Blocks too, and its size mazes and Hex.
    pub tiles: tiles::import::Hints,
    /// With a start or a goal, any file is a graph.
    pub graph: crate::games::graph::Ends,
    /// Which of a file's levels [`load_first`] gives.
    pub index: usize,
}

impl ImportHints {
    /// These hints, with what a choice adds.
    pub fn with(mut self, flags: &[Flag]) -> Self {
        for flag in flags {
            match flag {
                Flag::Legend(legend) => self.maze.legend = legend.parse().unwrap_or_default(),
                Flag::Start(place) => self.maze.start = Some(*place),
                Flag::House(place) => self.maze.house = Some(*place),
                Flag::Goal(goal) => self.tiles.goal = goal.parse().unwrap_or_default(),
                Flag::Size(size) => self.tiles.size = Some(*size),
            }
        }
        self
    }

    /// The one of a file's levels that is asked for, or its last.
    pub fn pick(&self, mut levels: Vec<Level>) -> Level {
        let among = levels.len();
        let mut level = levels.swap_remove(self.index.min(among - 1));
        level.reading.among = if among > 1 { among } else { 0 };
        level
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
    load(path, hints).map(|levels| hints.pick(levels))
}

/// The symbols of somebody else's maze, even if they make no level as they are read.
pub(crate) fn maze_chart(path: &Path, bytes: &[u8], hints: &ImportHints) -> Option<Chart> {
    if let Some(chart) = maze::import::chart_of_bytes(path.display(), &extension(path), bytes, &hints.maze) {
        return chart.ok();
    }
    let sources = match workbook::sheets(path.display(), bytes) {
        Some(sheets) => sheets.ok()?.into_iter().map(|(_, sheet)| sheet).collect(),
        None => vec![Source::decode(path.display(), bytes).ok()?],
    };
    let mazes = sources
        .iter()
        .filter(|source| own_format(source).is_none() && kind_of(source, hints) == Ok(GameKind::Maze));
    mazes
        .flat_map(|source| {
            maze::import::charts_of_text(source, &hints.maze, hints.tiles.size).unwrap_or_default()
        })
        .nth(hints.index)
}

/// The levels in a file's bytes. There is at least one.
pub(crate) fn decode(path: &Path, bytes: Vec<u8>, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    const TEXTS: [&str; 7] = ["ron", "json", "sgf", "hsgf", "txt", "csv", "map"];
    let (file, extension) = (path.display(), extension(path));
    if let Some(chart) = maze::import::chart_of_bytes(&file, &extension, &bytes, &hints.maze) {
        return Ok(named(path, vec![chart?.level(&hints.maze).map_err(|refusal| refusal.in_file(file))?]));
    } else if let Some(sheets) = workbook::sheets(&file, &bytes) {
        return of_sheets(path, &sheets?, hints);
    }
    let is_other = |_: &FileError| bytes.contains(&0) && !TEXTS.contains(&extension.as_str());
    let source = Source::decode(&file, &bytes)
        .map_err(|error| if is_other(&error) { FileError::unknown_format(&file) } else { error })?;
    drop(bytes);
    decode_text(&source, hints)
}

/// The levels of every sheet. A sheet that holds none, such as one of notes, is reported.
fn of_sheets(path: &Path, sheets: &[(String, Source)], hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let (mut levels, mut unread) = (Vec::new(), Vec::new());
    for (name, sheet) in sheets {
        match import(sheet, hints) {
            Err(error) if error == FileError::unknown_format(&sheet.file) => {
                unread.push(phrase!("reading-unread.sheet", name))
            }
            read => levels.extend(read?),
        }
    }
    let unread = (!unread.is_empty()).then(|| Reading::list(unread));
    let told = |level: Level| Level { reading: level.reading.passing_over(&unread), ..level };
    let levels = numbered(path, levels.into_iter().map(told).collect());
    if levels.is_empty() { Err(FileError::unknown_format(path.display())) } else { Ok(levels) }
}

/// The extension decides the format if it is one of ours, and otherwise the content does.
pub(crate) fn decode_text(source: &Source, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let path = Path::new(&source.file);
    if crate::games::graph::recognises(&source.text) {
        return Err(FileError::whole(&source.file, phrase!("lab-file-only")));
    }
    let Some(format) = own_format(source) else { return import(source, hints) };
    source.check_structure()?;
    let level = match format {
        "ron" => Level::from_ron(source)?,
        "json" => Level::read(Syntax::Json, source)?,
        _ => return sgf::read(source, &stem(path)),
    };
    Ok(vec![with_ends(level, path, hints)?])
}

/// Which game somebody else's text is of. What is no puzzle is tried as a maze.
fn kind_of(source: &Source, hints: &ImportHints) -> Result<GameKind, FileError> {
    if hints.maze != Default::default() {
        return Ok(GameKind::Maze);
    } else if let Some(cause) = foreign::refusal(&source.text) {
        return Err(FileError::whole(&source.file, cause));
    } else if blocks::import::recognises(source) {
        return Ok(GameKind::Blocks);
    }
    // The numbers above a maze can look like a small puzzle.
    let has_maze = || {
        let is_large = |charts: Vec<Chart>| charts[0].rows() > 4 && charts[0].symbols.len() < 8;
        maze::import::charts_of_text(source, &hints.maze, hints.tiles.size).is_ok_and(is_large)
    };
    Ok(if tiles::import::recognises(source) && !has_maze() { GameKind::Tiles } else { GameKind::Maze })
}

fn import(source: &Source, hints: &ImportHints) -> Result<Vec<Level>, FileError> {
    let path = Path::new(&source.file);
    let (size, name) = (hints.tiles.size.map(|(rows, _)| rows), stem(path));
    if let Some(levels) =
        links(source).or_else(|| Some(sgf::read_moves(source, size, &name)?.map(|game| vec![game])))
    {
        return levels;
    } else if maze::import::is_scenario(source) {
        return Ok(named(path, maze::import::read_scenario(source)?));
    }
    // A list in brackets may have all its rows on one line.
    if !source.text.trim_start().starts_with(['[', '{']) {
        source.check_row_lengths()?;
    }
    let goal_file =
        if let GoalHint::File(goal) = &hints.tiles.goal { Some(Source::read(goal)?) } else { None };
    let target = match hints.tiles.goal {
        GoalHint::Second => Target::Second,
        GoalHint::Piece(name) => Target::Piece(name),
        _ => goal_file.as_ref().map_or(Target::Unsaid, Target::File),
    };
    Ok(match kind_of(source, hints)? {
        GameKind::Blocks => named(path, blocks::import::read(source, target)?),
        GameKind::Tiles => named(path, tiles::import::read(source, &hints.tiles, goal_file.as_ref())?),
        _ => named(path, maze::import::from_text(source, &hints.maze, hints.tiles.size)?),
    })
}

/// The game of each link in a text, if it has any.
fn links(source: &Source) -> Option<Result<Vec<Level>, FileError>> {
    let may_link = |word: &&str| ["hexworld", "trmph", "#recreo"].iter().any(|mark| word.contains(mark));
    source.check_ordinary_size().ok().filter(|()| may_link(&source.text.as_str()))?;
    let words = source.text.split_whitespace().filter(may_link);
    let links: Vec<_> = words.filter_map(|word| Some((word, Link::find(word)?))).take(MOST_LINKS).collect();
    let unread = source.report_unread(&source.outside(links.iter().map(|(word, _)| source.span_of(word))));
    let level = |(word, link): (&str, Result<Link, FileError>)| {
        let level =
            link.map_err(|mut error| source.error_at(word, error.findings.swap_remove(0).cause))?.level;
        Ok(Level { reading: level.reading.passing_over(&unread), ..level })
    };
    (!links.is_empty()).then(|| links.into_iter().map(level).collect())
}

fn named<S: Listed>(path: &Path, setups: Vec<(S, Reading)>) -> Vec<Level> {
    let level = |(setup, reading): (S, Reading)| Level { reading, ..Level::new("", setup.into_any()) };
    numbered(path, setups.into_iter().map(level).collect())
}

/// Levels named after their file, and numbered if there are several.
fn numbered(path: &Path, mut levels: Vec<Level>) -> Vec<Level> {
    let (name, is_list) = (stem(path), levels.len() > 1);
    for (number, level) in (1..).zip(&mut levels) {
        level.name.text = if is_list { format!("{name} {number}") } else { name.clone() };
    }
    levels
}

/// Also finds our formats under another name, such as the `level.ron.txt` that Notepad makes.
fn own_format(source @ Source { file, text }: &Source) -> Option<&'static str> {
    let (start, tag) = (text.trim_start(), tag_of(text));
    let is_tagged = || text[source.span_of(tag).end..].trim_start().starts_with('(');
    // JSON that names no game is a list of somebody else's.
    let is_list = !text.contains("\"game\"") && text.contains('[') && start.starts_with(['[', '{']);
    match extension(Path::new(file)).as_str() {
        "ron" => Some("ron"),
        "sgf" | "hsgf" => Some("sgf"),
        "json" => (!is_list).then_some("json"),
        _ if GameKind::from_name(tag).is_some() && is_tagged() => Some("ron"),
        _ if start.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')) => Some("sgf"),
        _ => (start.starts_with('{') && text.contains("\"game\"")).then_some("json"),
    }
}

/// Moves a maze's ends if the user asks. A saved walk does not survive that.
fn with_ends(level: Level, path: &Path, hints: &ImportHints) -> Result<Level, FileError> {
    match &level.setup {
        AnySetup::Maze(maze) if hints.maze.start.or(hints.maze.house).is_some() => {
            let moved = hints.maze.move_ends(maze).map_err(|refusal| refusal.in_file(path.display()))?;
            Ok(Level { setup: AnySetup::Maze(moved), replay: Default::default(), ..level })
        }
        _ => Ok(level),
    }
}

/// Whether other programs would show another position, were the level saved there: SGF knows only the rhombus.
pub(crate) fn misleads_as_sgf(path: &Path, level: &Level) -> bool {
    let is_even_r =
        matches!(&level.setup, AnySetup::Hex(hex) if hex.opening.start().grid().board == Board::EvenR);
    is_even_r && ["sgf", "hsgf"].contains(&extension(path).as_str())
}

/// Saves a level atomically, in the format that the extension names.
pub(crate) fn save(path: &Path, level: &Level) -> Result<(), FileError> {
    if misleads_as_sgf(path, level) {
        let refusal = Refusal::from(phrase!("hex-sgf-even-r")).advising(phrase!("hex-sgf-even-r.flag"));
        return Err(refusal.in_file(path.display()));
    }
    save_regardless(path, level)
}

/// The same, for a user who has accepted what [`misleads_as_sgf`] warns of.
pub(crate) fn save_regardless(path: &Path, level: &Level) -> Result<(), FileError> {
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
