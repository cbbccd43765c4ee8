//! Formats with one character or one field for each cell.

use std::path::Path;

use super::Sketch;
use crate::files::{FileError, Problem, Source, extension};
use crate::games::maze::Ground;
use crate::words::phrase;

/// Enough to tell a table from a drawing.
const LINES_SAMPLED: usize = 50;

/// What the commonest grids mean by a character.
fn usual_meaning(letter: char) -> Option<Ground> {
    match letter.to_ascii_uppercase() {
        '#' | '1' | '%' | '*' | '@' | 'X' | 'W' | '█' | '▓' | '■' => Some(Ground::Tree),
        '.' | '0' | ' ' | '_' | '·' | '□' => Some(Ground::Path),
        'S' | 'A' | 'P' => Some(Ground::Entrance),
        'E' | 'B' | 'G' | 'F' => Some(Ground::House),
        _ => None,
    }
}

fn pac_man_meaning(letter: char) -> Option<Ground> {
    Some(match letter {
        '%' => Ground::Tree,
        'P' => Ground::Entrance,
        '.' => Ground::House,
        _ => Ground::Path,
    })
}

/// `S` is swamp here and `G` is ground: neither is an end.
fn moving_ai_meaning(letter: char) -> Option<Ground> {
    match letter {
        '.' | 'G' | 'S' => Some(Ground::Path),
        '@' | 'O' | 'T' | 'W' => Some(Ground::Tree),
        _ => None,
    }
}

/// Each character of a line, as a slice that an error can point to.
fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(|_| true)
}

fn single(text: &str) -> Option<char> {
    let mut letters = text.chars();
    letters.next().filter(|_| letters.next().is_none())
}

/// Fills a sketch from lines of cells. With `pads`, a short line ends in paths.
fn fill<'a, Cells: Iterator<Item = &'a str>>(
    source: &Source,
    lines: &[&'a str],
    (columns, pads): (usize, bool),
    split: impl Fn(&'a str) -> Cells,
    meaning: impl Fn(&str) -> Option<Ground>,
) -> Result<Sketch, FileError> {
    let mut sketch =
        Sketch::new(lines.len(), columns).map_err(|cause| FileError::whole(&source.file, cause))?;
    let mut problems = Vec::new();
    for (row, &line) in lines.iter().enumerate() {
        let (mut width, mut strange) = (0, None);
        for cell in split(line) {
            match meaning(cell) {
                Some(ground) if width < columns => sketch.set(row, width, ground),
                Some(_) => {}
                None => strange = strange.or(Some(cell)),
            }
            width += 1;
        }
        if let Some(cell) = strange {
            let problem = Problem::at(source.span_of(cell), phrase!("maze-strange-cell", cell = cell));
            problems.push(problem.hint(phrase!("maze-import-legend")));
        } else if pads {
            (width..columns).for_each(|column| sketch.set(row, column, Ground::Path));
        } else if width != columns {
            let cause = phrase!("maze-row-uneven", found = width, expected = columns);
            problems.push(Problem::at(source.span_of(line), cause));
        }
    }
    if problems.is_empty() { Ok(sketch) } else { Err(FileError::new(source, problems)) }
}

pub(super) fn read_characters(source: &Source, lines: &[&str]) -> Result<Sketch, FileError> {
    let is_pac_man =
        extension(Path::new(&source.file)) == "lay" || lines[0].contains("%%") && source.text.contains('P');
    let meaning = if is_pac_man { pac_man_meaning } else { usual_meaning };
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines.iter().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    // An empty line would be a road right across the map, which nobody means.
    let lines: Vec<&str> = lines.iter().filter(|line| !line.is_empty()).map(|line| &line[margin..]).collect();
    let mut widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
    widths.sort_unstable();
    // Where a space is a path, editors trim those that end a line.
    let pads = is_pac_man
        || lines.iter().any(|line| line.contains(' '))
        || !source.text.contains(['.', '0', '_', '·', '□']);
    let columns = widths[if pads { widths.len() - 1 } else { widths.len() / 2 }];
    fill(source, &lines, (columns, pads), characters, |cell| meaning(single(cell)?))
}

/// What stands between the fields, if the lines are a table.
pub(super) fn separator(lines: &[&str]) -> Option<char> {
    let middle =
        lines[lines.len() / 2..].iter().map(|line| line.trim_start()).find(|line| !line.is_empty())?;
    // `# # #` is a drawing in which spaces are paths; `1 0 1` and `# . #` are tables.
    let is_spaced_out = |line: &&str| {
        line.split_whitespace().all(|field| single(field).is_some() || field.parse::<f32>().is_ok())
    };
    let spaced = middle.contains(' ')
        && lines.iter().take(LINES_SAMPLED).all(is_spaced_out)
        && lines.iter().any(|line| line.contains(['0', '.']));
    [',', ';', '\t'].into_iter().find(|&mark| middle.contains(mark)).or(spaced.then_some(' '))
}

pub(super) fn read_table(source: &Source, lines: &[&str], separator: char) -> Result<Sketch, FileError> {
    let is_padding = |letter: char| letter.is_whitespace() || matches!(letter, '"' | '\'' | '[' | ']');
    let lines: Vec<&str> = (lines.iter())
        .filter(|line| !line.starts_with("sep="))
        .map(|line| line.trim_matches(|letter| letter == separator || is_padding(letter)))
        .filter(|line| !line.is_empty())
        .collect();
    let fields = |line| {
        // For fields this short, testing each character is quicker than searching for one.
        let fields = str::split(line, move |letter| letter == separator)
            .map(move |field| field.trim_matches(is_padding));
        fields.filter(move |field| separator != ' ' || !field.is_empty())
    };
    let meaning = |field: &str| match single(field) {
        Some(letter) => usual_meaning(letter),
        None => match field.replace(',', ".").parse::<f32>().ok()? {
            0.0 => Some(Ground::Path),
            1.0 => Some(Ground::Tree),
            _ => None,
        },
    };
    let columns = lines.get(lines.len() / 2).map_or(0, |&line| fields(line).count());
    fill(source, &lines, (columns, false), fields, meaning)
}

pub(super) fn is_moving_ai(lines: &[&str]) -> bool {
    lines[0].trim_start().starts_with("type ")
}

pub(super) fn read_moving_ai(source: &Source, lines: &[&str]) -> Result<Sketch, FileError> {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    let bad_header = || source.error_at(lines[0], phrase!("maze-import-moving-ai-header"));
    let (header, rows) =
        lines.split_at(lines.iter().position(|&line| line == "map").ok_or_else(bad_header)? + 1);
    let number = |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse::<usize>().ok());
    let (height, width) = number("height").zip(number("width")).ok_or_else(bad_header)?;
    if rows.len() != height {
        let cause = phrase!("maze-import-row-count", found = rows.len(), expected = height);
        return Err(source.error_at(lines[lines.len() - 1], cause));
    }
    fill(source, rows, (width, false), characters, |cell| moving_ai_meaning(single(cell)?))
}
