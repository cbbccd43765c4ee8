//! Finds the table of symbols in a text: under a title, in brackets or quotes, parted by commas, or drawn double width.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::chart::{Chart, Margin, Size, Symbol, ask_size};
use super::symbols::{BLANK, convention, habit, likely_meaning};
use crate::files::{FileError, MOST_PROBLEMS, Problem, Source, extension};
use crate::games::maze::Ground;
use crate::words::phrase;

/// Enough to tell how cells are parted, and which symbols are common.
const LINES_SAMPLED: usize = 200;
const MOST_SPELLINGS: usize = 64;
const MOST_MAZES: usize = 10_000;

/// How a row parts into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    Characters,
    /// Characters that are known not to be drawn double width.
    Exact,
    Spaces,
    By(char),
}

impl Split {
    fn of(sample: &[&str]) -> Self {
        let is_usual = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|line| test(line.trim())).count() > sample.len()
        };
        if let Some(separator) =
            [';', '\t', ','].into_iter().find(|&mark| is_usual(&|line| line.contains(mark)))
        {
            return Self::By(separator);
        }
        // Bars that part a table's cells are evenly spaced, as those that draw walls are not.
        let is_barred = |line: &str| {
            let fields: Vec<_> = line.trim_matches('|').split('|').collect();
            let widths: FxHashSet<_> = fields.iter().map(|field| field.chars().count()).collect();
            fields.len() > 2 && widths.len() == 1 && line.contains(|letter| !"| _".contains(letter))
        };
        if is_usual(&is_barred) {
            return Self::By('|');
        }
        // `1.0 0.0` and `wall path` are fields. In `### #` and `1111  1` the spaces are paths.
        let is_field = |word: &str| {
            let is_number = word.parse::<f32>().is_ok() && (word.len() < 3 || word.contains('.'));
            is_number || word.chars().count() == 1 || likely_meaning(word).is_some()
        };
        let words: FxHashSet<_> =
            sample.iter().flat_map(|line| line.split_whitespace()).map(canonical).collect();
        let meant = |ground| words.iter().any(|word| likely_meaning(word) == Some(ground));
        let is_spaced = is_usual(&|line| line.contains(' ') && line.split_whitespace().all(is_field));
        let is_numbers =
            || is_usual(&|line| !line.contains("  ") && line.contains(|digit: char| digit.is_ascii_digit()));
        if is_spaced && (meant(Ground::Path) || is_numbers()) { Self::Spaces } else { Self::Characters }
    }

    /// Each as a slice that an error can point to. A blank one is empty.
    fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let bare = |field: &'a str| {
            field.trim_matches(|letter: char| letter.is_whitespace() || "\"'".contains(letter))
        };
        match self {
            // An emoji may be followed by a mark that only says how to draw it.
            Self::Characters | Self::Exact => {
                Box::new(row.split_inclusive(|_| true).filter(|&cell| cell != "\u{fe0f}").map(str::trim))
            }
            Self::Spaces => Box::new(row.split_whitespace().map(bare)),
            Self::By(separator) => Box::new(row.split(separator).map(bare)),
        }
    }

    /// How many cells a row has, up to its last that is not blank.
    fn width(self, row: &str) -> usize {
        self.cells(row)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
            .last()
            .map_or(0, |(last, _)| last + 1)
    }
}

/// One name for each way to write a symbol: `1` for `1.0`, and `[` for both halves of `[]`.
fn canonical(cell: &str) -> Cow<'_, str> {
    match cell {
        "" => BLANK.into(),
        "]" => "[".into(),
        "," => "comma".into(),
        _ if cell.len() == 1 => cell.into(),
        _ => cell.replace(',', ".").parse::<f64>().map_or(cell.into(), |number| number.to_string().into()),
    }
}

/// The rows of a list in a program or in JSON: its strings, or else its innermost brackets.
fn listed_rows(text: &str) -> Option<(Vec<&str>, Option<Split>)> {
    let substance = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let fills_text = |rows: &[&str]| {
        rows.len() > 1 && 3 * rows.iter().map(|row| substance(row)).sum::<usize>() > substance(text)
    };
    for quote in ['"', '\''].into_iter().filter(|&quote| text.contains(quote)) {
        let strings: Vec<_> = text.lines().flat_map(|line| line.split(quote).skip(1).step_by(2)).collect();
        let is_row =
            |text: &&&str| text.len() > 2 && canonical(text).len() > 2 && likely_meaning(text).is_none();
        if 2 * strings.iter().filter(is_row).count() > strings.len() && fills_text(&strings) {
            return Some((strings, None));
        }
    }
    let inside = |after: &'_ str| after.find([']', '}', ')']);
    let groups = text.split(['[', '{', '(']).skip(1).filter_map(|after| Some(&after[..inside(after)?]));
    // MATLAB has one pair of brackets, and a semicolon after each row.
    let groups = groups.flat_map(|group| group.split(';')).map(|row| row.trim_matches('\n'));
    let groups: Vec<_> = groups.filter(|group| !group.trim().is_empty()).collect();
    let has_commas = groups.iter().any(|group| group.contains(','));
    fills_text(&groups).then_some((groups, has_commas.then_some(Split::By(','))))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Row,
    Blank,
    /// A title, a size, the columns' headings or a note.
    Caption,
}

/// What most of a text's rows look like.
struct Pattern<'a> {
    split: Split,
    /// The two commonest symbols but the blank.
    common: Vec<&'a str>,
    width: usize,
}

impl<'a> Pattern<'a> {
    fn of(lines: &[&'a str], split: Option<Split>) -> Self {
        let filled = lines.iter().copied().filter(|line| !line.trim().is_empty());
        let mut sample: Vec<_> = filled.step_by(lines.len().div_ceil(LINES_SAMPLED).max(1)).collect();
        let split = split.unwrap_or_else(|| Split::of(&sample));
        // Prose has more kinds of letter in a line than any maze.
        let letters = |line| split.cells(line).filter(|cell| cell.contains(char::is_alphabetic));
        sample.retain(|line| letters(line).collect::<FxHashSet<_>>().len() <= 5);
        let mut counts = FxHashMap::<&str, usize>::default();
        sample
            .iter()
            .flat_map(|line| split.cells(line))
            .for_each(|cell| *counts.entry(cell).or_default() += 1);
        let is_terrain = |cell: &str| {
            matches!(convention(cell).or(habit(&canonical(cell))), Some(Ground::Tree | Ground::Path))
        };
        let mut common: Vec<_> = counts
            .keys()
            .copied()
            .filter(|&cell| !cell.is_empty() && (counts[cell] >= 3 || is_terrain(cell)))
            .collect();
        common.sort_by_key(|cell| (Reverse(counts[cell]), *cell));
        common.truncate(2);
        let mut widths: Vec<_> = sample.iter().map(|line| split.width(line)).collect();
        widths.sort_unstable();
        Self { split, common, width: widths.get(widths.len() / 2).copied().unwrap_or(0) }
    }

    /// A row with faulty cells must be refused, and not left out as a title, so what is as wide as one is one.
    fn judge(&self, line: &str) -> Line {
        let (mut has_common, mut has_strange, mut has_word, mut letters) = (false, false, false, (0, false));
        for cell in self.split.cells(line) {
            let is_common = self.common.contains(&cell);
            let is_rare = !is_common && !cell.is_empty();
            let is_strange = is_rare && convention(cell).or(habit(&canonical(cell))).is_none();
            // A word is a long field, four letters in a row, or three of which one means nothing.
            let is_letter = is_rare && cell.starts_with(char::is_alphanumeric);
            letters = if is_letter { (letters.0 + 1, letters.1 || is_strange) } else { (0, false) };
            has_word |= letters.0 >= 4 - usize::from(letters.1)
                || is_strange && cell.matches(char::is_alphabetic).count() > 1;
            (has_common, has_strange) = (has_common || is_common, has_strange || is_strange);
        }
        let width = self.split.width(line);
        let is_numbers = || {
            let is_figure = |letter: char| letter.is_ascii_digit() || " \t,;x×()".contains(letter);
            let is_apart = 2 * width <= self.width
                || has_strange
                || self.split == Split::Characters && line.trim().contains(' ');
            let numbers = line.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
            line.len() < 2 * self.width + 20
                && line.chars().all(is_figure)
                && (1..=4).contains(&numbers.count())
                && is_apart
        };
        let is_mostly_terrain =
            || 2 * self.split.cells(line).filter(|cell| self.common.contains(cell)).count() >= width;
        let is_prose = has_word || has_strange && !has_common;
        match width {
            0 => Line::Blank,
            _ if self.is_ruler(line) => Line::Caption,
            _ if width == self.width
                && (!has_word || line.matches(char::is_alphabetic).count() < 3 || is_mostly_terrain()) =>
            {
                Line::Row
            }
            _ if is_prose || is_numbers() => Line::Caption,
            _ => Line::Row,
        }
    }

    fn is_ruler(&self, line: &str) -> bool {
        let ordinal = |cell: &str| match cell.as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => cell.parse().ok(),
        };
        let ordinals = || self.split.cells(line).filter(|cell| !cell.is_empty()).map(ordinal);
        let is_digits = self.split == Split::Characters;
        let counts_from = |first: usize| {
            ordinals().zip(first..).all(|(found, due)| found == Some(if is_digits { due % 10 } else { due }))
        };
        (counts_from(0) || counts_from(1)) && ordinals().nth(3).is_some()
    }
}

/// The lines without their numbers, if rows of characters have each its own: `12 #..#`.
fn unnumbered<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let parts = |line: &'a str| {
        let (number, row) = line.trim_start().split_once([' ', ':', '\t'])?;
        Some((number.parse::<usize>().ok()?, row)).filter(|_| row.trim().len() > 2)
    };
    let numbers: Vec<_> = lines.iter().filter_map(|line| Some(parts(line)?.0)).collect();
    let count_up = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let bare = lines.iter().map(|&line| parts(line).map_or(line, |(_, row)| row));
    (count_up && numbers.len() > 2 && 2 * numbers.len() > lines.len()).then(|| bare.collect())
}

/// With `is_maze`, the user has said that it is one.
pub(super) fn read(
    source: &Source,
    lines: &[&str],
    is_maze: bool,
    size: Option<Size>,
) -> Result<Vec<Chart>, FileError> {
    let listed = listed_rows(&source.text);
    let (lines, split) = listed.as_ref().map_or((lines, None), |(rows, split)| (rows, *split));
    let bare = unnumbered(lines);
    let lines = bare.as_deref().unwrap_or(lines);
    let pattern = Pattern::of(lines, split);
    let judged: Vec<_> = lines.iter().map(|&line| (line, pattern.judge(line))).collect();
    let is_row = |&(_, kind): &(&str, Line)| kind == Line::Row;
    let count = |wanted| judged.iter().filter(|&&(_, kind)| kind == wanted).count();
    let ends = judged.iter().position(is_row).zip(judged.iter().rposition(is_row));
    let (first, last) = ends
        .filter(|_| count(Line::Row) > count(Line::Caption).min(2))
        .ok_or_else(|| FileError::unknown_format(&source.file))?;

    // Blocks of rows are several mazes, unless they have one start between them.
    let blocks: Vec<_> = judged.split(|line| !is_row(line)).filter(|block| !block.is_empty()).collect();
    let has_start = |block: &&&[(&str, Line)]| {
        let is_start = |cell| !pattern.common.contains(&cell) && convention(cell) == Some(Ground::Entrance);
        block.iter().any(|(line, _)| pattern.split.cells(line).any(is_start))
    };
    let are_several = blocks.len() > 1
        && blocks.iter().all(|block| block.len() >= 3)
        && blocks.iter().filter(has_start).count() != 1;
    if are_several && blocks.len() > MOST_MAZES {
        return Err(FileError::whole(&source.file, phrase!("tiles-too-many", most = MOST_MAZES)));
    }
    let is_double_spaced = blocks.len() > 2 && blocks.iter().all(|block| block.len() == 1);
    let is_written_blank = |&&(line, kind): &&(&str, Line)| {
        kind == Line::Blank && !are_several && pattern.split.cells(line).count() >= pattern.width
    };
    let top = judged[..first].iter().rev().take_while(is_written_blank).count();
    let bottom = judged[last + 1..].iter().take_while(is_written_blank).count();
    let tables = if are_several { blocks } else { vec![&judged[first..=last]] };
    let chart_of = |table: &[(&str, Line)]| {
        let rows = table.iter().filter(|(line, _)| !line.is_empty() || !is_double_spaced);
        let mut chart =
            tabulate(source, &rows.map(|&(line, _)| line).collect::<Vec<_>>(), pattern.split, size)?;
        chart.margin = Margin { top, bottom, ..chart.margin };
        if size == Some(chart.size()) {
            chart.margin = Margin::default();
        } else if let Some(size) = size {
            if size.0 == chart.rows() {
                chart.margin = Margin { top: 0, bottom: 0, ..chart.margin };
            }
            chart = chart.widened().filter(|wide| wide.size() == size).unwrap_or(chart);
        }
        give_known_meanings(source, &mut chart);
        if is_maze || looks_like_maze(&chart) {
            Ok(chart)
        } else {
            Err(FileError::unknown_format(&source.file))
        }
    };
    tables.into_iter().map(chart_of).collect()
}

/// Whether it has one start and one house, or is nearly all of known symbols and two others.
fn looks_like_maze(chart: &Chart) -> bool {
    let counts = chart.counts();
    let meaning = |symbol: usize| chart.symbols[symbol].given.or(convention(&chart.symbols[symbol].name));
    let (known, mut others): (Vec<_>, Vec<_>) =
        (0..counts.len()).partition(|&symbol| meaning(symbol).is_some());
    others.sort_by_key(|&symbol| Reverse(counts[symbol]));
    let cells = |end| -> usize {
        (0..counts.len()).filter(|&symbol| meaning(symbol) == Some(end)).map(|symbol| counts[symbol]).sum()
    };
    let explained: usize = known.iter().chain(others.iter().take(2)).map(|&symbol| counts[symbol]).sum();
    (cells(Ground::Entrance), cells(Ground::House)) == (1, 1) && others.len() <= 12
        || 5 * (explained + 1) >= 4 * chart.cells.len() && others.len() <= 8
}

/// Lines that are drawn as lines are walls, and Pac-Man's layouts have a legend of their own.
fn give_known_meanings(source: &Source, chart: &mut Chart) {
    let counts = chart.counts();
    let count =
        |name| chart.symbols.iter().position(|symbol| symbol.name == name).map_or(0, |symbol| counts[symbol]);
    let is_pac_man = extension(Path::new(&source.file)) == "lay"
        || count("%") > 2 && count("P") == 1 && count(".") > 0 && count(BLANK) > 0;
    let has_bars = count("|") > 2;
    for symbol in &mut chart.symbols {
        symbol.given = match symbol.name.as_str() {
            "%" if is_pac_man => Some(Ground::Tree),
            "P" if is_pac_man => Some(Ground::Entrance),
            "." if is_pac_man => Some(Ground::House),
            _ if is_pac_man => Some(Ground::Path),
            "|" | "-" | "+" if has_bars => Some(Ground::Tree),
            name => name.starts_with(|letter| ('─'..='╿').contains(&letter)).then_some(Ground::Tree),
        };
    }
    if is_pac_man {
        chart.form = "pac-man";
    }
}

struct Row<'a> {
    line: &'a str,
    /// Its symbols' numbers, up to the last that is not blank.
    cells: Vec<u8>,
    /// How many cells the line has, blanks and all.
    written: usize,
}

/// The chart of some rows, without their margin, their numbering or their doubling.
pub(super) fn tabulate(
    source: &Source,
    lines: &[&str],
    split: Split,
    size: Option<Size>,
) -> Result<Chart, FileError> {
    let whole = |cause| FileError::whole(&source.file, cause);
    let index = |line: &&str| split.cells(line).next()?.parse::<usize>().ok();
    let is_numbered = matches!(split, Split::Spaces | Split::By(_))
        && lines.len() > 2
        && lines
            .windows(2)
            .all(|pair| index(&pair[0]).is_some_and(|above| index(&pair[1]) == above.checked_add(1)));
    let (mut symbols, mut spellings) = (vec![Symbol::new(BLANK, None)], vec![("", 0_u8)]);
    let mut rows = Vec::new();
    let indent = lines.iter().map(|line| line.len() - line.trim_start_matches('\t').len()).min().unwrap_or(0);
    for &line in lines {
        if split == Split::Characters && line[indent..].trim_end().contains('\t') {
            return Err(source.error_at(line, phrase!("maze-import-tabs")));
        }
        let mut row = Vec::new();
        for cell in split.cells(line).skip(is_numbered.into()) {
            if let Some(&(_, symbol)) = spellings.iter().find(|&&(spelling, _)| spelling == cell) {
                row.push(symbol);
                continue;
            } else if spellings.len() == MOST_SPELLINGS {
                return Err(FileError::unknown_format(&source.file));
            }
            let name = canonical(cell);
            let symbol = symbols.iter().position(|known| known.name == name).unwrap_or_else(|| {
                symbols.push(Symbol { place: Some(source.span_of(cell)), ..Symbol::new(&name, None) });
                symbols.len() - 1
            });
            spellings.push((cell, symbol as u8));
            row.push(symbol as u8);
        }
        let written = row.len();
        row.truncate(row.iter().rposition(|&symbol| symbol != 0).map_or(0, |last| last + 1));
        rows.push(Row { line, cells: row, written });
    }
    // A spreadsheet's walls may be nothing but the colour of its cells.
    let mut filled = rows.iter().flat_map(|row| &row.cells).filter(|&&symbol| symbol != 0);
    if matches!(split, Split::By(_)) && filled.nth(2).is_none() {
        return Err(whole(phrase!("maze-import-no-walls")));
    }
    let margin =
        rows.iter().filter_map(|row| row.cells.iter().position(|&symbol| symbol != 0)).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin.min(row.cells.len()))));
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_doubled =
        split == Split::Characters && [2, 3].into_iter().any(|width| narrow(&mut rows, &symbols, width));

    // Where a blank is a path, editors trim those that end a row.
    let has_other_path = symbols[1..].iter().any(|symbol| likely_meaning(&symbol.name) == Some(Ground::Path));
    let cells = || rows.iter().flat_map(|row| &row.cells).map(|&cell| usize::from(cell));
    let is_plentiful = |symbol: usize| cells().filter(|&cell| cell == symbol).nth(2).is_some();
    let is_written_evenly = rows.windows(2).all(|pair| pair[0].written == pair[1].written);
    let pads = rows.iter().any(|row| row.cells.contains(&0))
        || is_written_evenly && !is_doubled && rows.iter().any(|row| (1..widest).contains(&row.cells.len()))
        || !has_other_path && (1..symbols.len()).filter(|&symbol| is_plentiful(symbol)).count() < 2;
    // A row of blanks is a road across an open map, and an empty line is nothing in a walled one.
    let filled = || rows.iter().filter(|row| !row.cells.is_empty());
    let open_rows = filled().filter(|row| row.cells[0] == 0 || row.cells.len() != rows[0].cells.len());
    let is_walled = rows.len() > 4 && open_rows.count() <= 2.min(rows.len() / 5);
    let is_road = |row: &Row| pads && 2 * row.written > widest;
    let columns = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let right = filled().map(|row| row.written).min().unwrap_or(0).saturating_sub(margin + columns);
    let [left, right] = if pads && !is_doubled { [margin, right] } else { [0, 0] };
    let doubtful = rows.iter().find(|row| pads && row.cells.is_empty() && is_road(row) == is_walled);
    if let Some(&Row { line, .. }) = doubtful {
        let (with_blanks, without) = ((rows.len(), left + columns + right), (filled().count(), columns));
        if size == Some(without) {
            rows.retain(|row| !row.cells.is_empty());
        } else if size != Some(with_blanks) {
            let refusal = ask_size(phrase!("maze-import-empty-line"), with_blanks, without);
            return Err(refusal.at(source.span_of(line)).in_text(source));
        }
    } else {
        rows.retain(|row| !row.cells.is_empty() || is_road(row));
    }
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let columns = *if pads { widths.last() } else { widths.get(widths.len() / 2) }.unwrap_or(&0);
    let form = match split {
        Split::Characters if is_doubled => "doubled",
        Split::Characters => "characters",
        _ => "table",
    };
    let mut chart = Chart::new(form, rows.len(), columns, symbols).map_err(whole)?;
    let problem = |row: &Row| {
        let cause = phrase!("maze-row-uneven", found = row.cells.len(), expected = columns);
        Problem::at(source.span_of(row.line), cause)
    };
    let uneven = rows.iter().filter(|row| !pads && row.cells.len() != columns);
    let problems: Vec<_> = uneven.take(MOST_PROBLEMS).map(problem).collect();
    if !problems.is_empty() {
        return Err(FileError::new(source, problems));
    }
    for (cells, row) in chart.cells.chunks_mut(columns).zip(&rows) {
        cells[..row.cells.len()].copy_from_slice(&row.cells);
    }
    chart.margin = Margin { left, right, ..Margin::default() };
    Ok(Chart { span: source.span_over(lines), ..chart })
}

/// Makes one cell of every `width`, if each is followed by spaces or is drawn so many times. Says whether it did.
fn narrow(rows: &mut [Row], symbols: &[Symbol], width: usize) -> bool {
    let meaning = |symbol: u8| convention(&symbols[usize::from(symbol)].name);
    let is_mark = |symbol: u8| !matches!(meaning(symbol), Some(Ground::Tree | Ground::Path));
    let groups = || rows.iter().flat_map(|row| row.cells.chunks(width));
    let is_spaced = groups().all(|group| group[1..].iter().all(|&symbol| symbol == 0))
        && rows.iter().any(|row| row.cells.len() > width);
    let is_widened = || {
        let firsts = rows.iter().filter_map(|row| row.cells.first());
        let walled = firsts.filter(|&&first| meaning(first) == Some(Ground::Tree));
        let is_mixed = |group: &&[u8]| group.len() < width || group.iter().any(|&symbol| symbol != group[0]);
        let mixed: Vec<_> = groups().filter(is_mixed).take(3).collect();
        // With its rows repeated too, a map has wide corridors.
        let is_varied = |band: &&[Row]| band.iter().any(|row| row.cells != band[0].cells);
        let has_single_rows =
            rows.chunks(width).filter(is_varied).count() > 2 || !rows.len().is_multiple_of(width);
        rows.len() > 2
            && 2 * walled.count() > rows.len()
            && has_single_rows
            && mixed.len() <= 2
            && mixed.iter().all(|group| {
                group.iter().any(|&symbol| is_mark(symbol))
                    && group.iter().all(|&symbol| meaning(symbol) != Some(Ground::Tree))
            })
    };
    let narrows = is_spaced || is_widened();
    let as_one = |group: &[u8]| group.iter().copied().find(|&symbol| is_mark(symbol)).unwrap_or(group[0]);
    for row in rows.iter_mut().filter(|_| narrows) {
        row.cells = row.cells.chunks(width).map(as_one).collect();
    }
    narrows
}
