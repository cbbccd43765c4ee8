//! The Moving AI Lab's maps, and the scenarios that give their ends.

use std::path::Path;

use super::chart::{Chart, Hints};
use super::table::{Split, tabulate};
use crate::files::{FileError, Reading, Source};
use crate::games::maze::{Ground, MazeLevel};
use crate::words::phrase;

/// Each of a scenario's levels holds the whole map, so only this many cells are read in all.
const MOST_CELLS: usize = 200_000_000;

pub(super) fn read(source: &Source, lines: &[&str]) -> Option<Result<Chart, FileError>> {
    let header = lines.iter().take(4).position(|line| line.trim_start().starts_with("type "))?;
    Some(read_map(source, &lines[header..]))
}

fn read_map(source: &Source, lines: &[&str]) -> Result<Chart, FileError> {
    let bad_header =
        || source.error_at(lines.first().unwrap_or(&""), phrase!("maze-import-moving-ai-header"));
    let (header, rows) =
        lines.split_at(lines.iter().position(|line| line.trim() == "map").ok_or_else(bad_header)? + 1);
    let number =
        |name| header.iter().find_map(|line| line.trim().strip_prefix(name)?.trim().parse::<usize>().ok());
    let (height, width) = number("height").zip(number("width")).ok_or_else(bad_header)?;
    if rows.len() != height {
        let cause = phrase!("maze-import-row-count", found = rows.len(), expected = height);
        return Err(source.error_at(lines[lines.len() - 1], cause));
    }
    if let Some(row) = rows.iter().find(|row| row.trim().chars().count() != width) {
        return Err(source.error_at(
            row,
            phrase!("maze-row-uneven", found = row.trim().chars().count(), expected = width),
        ));
    }
    let mut chart = Chart {
        form: "moving-ai",
        span: source.span_over(lines),
        ..tabulate(source, rows, Split::Exact, None)?
    };
    for (count, symbol) in chart.counts().into_iter().zip(&mut chart.symbols) {
        symbol.given = match symbol.name.as_str() {
            "@" | "O" | "T" | "W" => Some(Ground::Tree),
            "." => Some(Ground::Path),
            // Swamp and ground, unless there is only one, which marks an end.
            "S" | "G" if count > 1 => Some(Ground::Path),
            _ => None,
        };
    }
    Ok(chart)
}

/// A line of a scenario: the map's file, and the two ends as rows and columns from 1.
fn problem(line: &str) -> Option<(&str, [(usize, usize); 2])> {
    let fields: Vec<_> = if line.contains('\t') {
        line.trim().split('\t').collect()
    } else {
        line.split_whitespace().collect()
    };
    let [_, map, _, _, start_x, start_y, goal_x, goal_y, _] = fields[..] else { return None };
    let from_one = |text: &str| text.trim().parse::<usize>().ok()?.checked_add(1);
    let ends = [from_one(start_y).zip(from_one(start_x))?, from_one(goal_y).zip(from_one(goal_x))?];
    Some((map.rsplit(['/', '\\']).next()?, ends))
}

pub(crate) fn is_scenario(source: &Source) -> bool {
    let mut lines = source.text.lines().filter(|line| !line.trim().is_empty());
    lines.next().is_some_and(|line| line.starts_with("version")) && lines.next().and_then(problem).is_some()
}

/// A level for each line, on the map that lies beside the file.
pub(crate) fn read_scenario(source: &Source) -> Result<Vec<(MazeLevel, Reading)>, FileError> {
    let lines = source.text.lines().filter(|line| !line.trim().is_empty()).skip(1);
    let read = |line| {
        problem(line)
            .map(|(map, ends)| (line, map, ends))
            .ok_or_else(|| source.error_at(line, phrase!("maze-import-scenario-line")))
    };
    let mut problems = lines.map(read).collect::<Result<Vec<_>, _>>()?;
    let mut unread: Vec<_> = problems.extract_if(.., |(_, _, [start, house])| start == house).collect();
    let Some(&(first, name, _)) = problems.first() else {
        return Err(FileError::whole(&source.file, phrase!("maze-import-same-ends")));
    };
    let path = Path::new(&source.file).with_file_name(name);
    if !crate::platform::storage::is_file(&path) {
        return Err(source.error_at(first, phrase!("maze-import-scenario-map", map = name)));
    }
    let map = Source::read(&path)?;
    let lines: Vec<_> = map.text.lines().filter(|line| !line.trim().is_empty()).collect();
    let chart = read_map(&map, &lines)?;
    unread.extend(problems.drain(problems.len().min(MOST_CELLS / chart.cells.len().max(1000))..));
    let unread = source.report_unread(&unread.iter().map(|&(line, ..)| line).collect::<Vec<_>>());
    let level = |&(line, map, [start, house]): &(&str, &str, [(usize, usize); 2])| {
        if map != name {
            return Err(source.error_at(line, phrase!("maze-import-scenario-line")));
        }
        let hints = Hints { start: Some(start), house: Some(house), ..Hints::default() };
        let (level, reading) =
            chart.level(&hints).map_err(|refusal| refusal.at(source.span_of(line)).in_text(source))?;
        Ok((level, reading.passing_over(&unread)))
    };
    problems.iter().map(level).collect()
}
