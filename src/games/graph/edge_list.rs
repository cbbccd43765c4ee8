//! A table with a row for each edge: from, to and cost.

use rustc_hash::FxHashMap;

use super::model::{Amount, GraphBuilder, amount};
use crate::files::Span;
use crate::words::{Phrase, phrase};

/// Headings that say which column is which. Any others will do if the columns are in this order.
const HEADINGS: [&[&str]; 3] = [
    &["from", "source", "src", "origin", "start", "origen", "desde", "de"],
    &["to", "target", "dst", "dest", "destination", "end", "destino", "hasta", "a"],
    &["cost", "weight", "distance", "length", "km", "coste", "costo", "peso", "distancia"],
];
/// Headings of what would change the answer, and a table cannot give.
const LOST: [&str; 9] =
    ["h", "heuristic", "heurística", "heuristica", "directed", "direction", "oneway", "dirigido", "sentido"];

struct Row {
    /// Less the empty ones at its end.
    cells: Vec<String>,
    span: Span,
}

/// The rows that hold anything, and what separates their cells. Lines that start with `#` are comments.
fn rows(text: &str, most: usize) -> (Vec<Row>, u8) {
    let split = |separator: u8| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(separator);
        let row = move |record: csv::StringRecord| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let line = text[start..].trim_start_matches('\n');
            let (start, line) = (text.len() - line.len(), line.lines().next().unwrap_or_default());
            // After a space, the library takes quotes for part of the cell.
            let bare = |cell: &str| {
                cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).to_owned()
            };
            let mut cells: Vec<_> = record.iter().map(bare).collect();
            cells.retain(|cell| separator != b' ' || !cell.is_empty());
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            let is_comment =
                line.starts_with("# ") || line.starts_with("```") || line.starts_with('#') && cells.len() < 3;
            (!cells.is_empty() && !is_comment).then_some(Row { cells, span: start..start + line.len() })
        };
        reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok).filter_map(row)
    };
    // A comma may be a decimal mark, so it loses a tie.
    let fitting = |&separator: &u8| {
        [3, 2].map(|least| split(separator).take(50).filter(|row| row.cells.len() >= least).count())
    };
    let separator = [b',', b'|', b'\t', b';'].into_iter().max_by_key(fitting);
    let separator = separator.filter(|separator| fitting(separator) != [0, 0]).unwrap_or(b' ');
    (split(separator).take(most).collect(), separator)
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a text can only be a list of edges, and not a maze or a puzzle: it has names, or words for headings.
pub(super) fn recognises(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(1 << 12)];
    if text.contains(['[', '{']) || text.contains("(\n") || !text.contains(char::is_alphabetic) {
        return false;
    }
    // Words and numbers parted by spaces may as well be a title above a puzzle.
    let (rows, b',' | b'|' | b'\t' | b';') = rows(text, 20) else { return false };
    let rows: Vec<_> = rows.iter().map(|row| &row.cells).skip_while(|cells| cells.len() < 3).collect();
    let is_name = |cell: &String| cell.contains(char::is_alphabetic);
    let is_word = |cell: &String| cell.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    let is_edge = |cells: &&Vec<String>| {
        cells.len() == 3 && number(&cells[2]).is_some() && is_name(&cells[0]) && is_name(&cells[1])
    };
    match &rows[..] {
        [first, ..] if named_columns(first).is_some() => true,
        [first, second, ..] if first.len() == 3 && first.iter().all(is_word) => {
            second.len() == 3 && number(&second[2]).is_some()
        }
        _ => 2 * rows.iter().copied().filter(is_edge).count() > rows.len(),
    }
}

fn column_named(cells: &[String], names: &[&str]) -> Option<usize> {
    let word =
        |cell: &String| cell.split(|letter: char| !letter.is_alphabetic()).next().map(str::to_lowercase);
    let mut found =
        (0..cells.len()).filter(|&column| word(&cells[column]).is_some_and(|word| names.contains(&&*word)));
    found.next().filter(|_| found.next().is_none())
}

fn named_columns(cells: &[String]) -> Option<[usize; 3]> {
    let [from, to, cost] = HEADINGS.map(|names| column_named(cells, names));
    Some([from?, to?, cost?])
}

/// With a note of the lines that hold no edge.
pub(super) fn read(text: &str) -> (GraphBuilder, Option<Phrase>) {
    let ((all, separator), mut graph) = (rows(text, usize::MAX), GraphBuilder::default());
    let titles = all.iter().take_while(|row| row.cells.len() == 1).count();
    let (mut rows, mut columns, mut width) = (&all[titles..], [0, 1, 2], 3);
    if let [Row { cells, span }, edges @ ..] = rows {
        let firsts = || edges.iter().map(|row| &row.cells[0]);
        let is_headed = cells[1..].iter().eq(firsts()) || cells.iter().eq(firsts());
        let is_bare = (rows.iter().enumerate())
            .all(|(place, row)| row.cells.len() == rows.len() && row.cells[place] == "0");
        if edges.len() > 2 && is_headed || edges.len() > 1 && is_bare {
            graph.report(span, phrase!("graph-matrix"));
            return (graph, None);
        }
        // A row that names a node of another is an edge, whose cost is missing or mistyped.
        let is_node =
            |name: &String| edges.iter().any(|edge| edge.cells.iter().take(2).any(|cell| cell == name));
        let are_words = cells.len() >= 3 && cells.iter().all(|cell| number(cell).is_none());
        if let Some(named) = named_columns(cells).filter(|_| are_words) {
            (rows, columns, width) = (edges, named, cells.len());
            let says_directed = |row: &Row, column: usize| {
                row.cells.get(column).is_some_and(|cell| cell.eq_ignore_ascii_case("directed"))
            };
            let is_lost = |&column: &usize| {
                column_named(&cells[column..=column], &LOST).is_some()
                    || edges.iter().any(|row| says_directed(row, column))
            };
            if let Some(column) = (0..width).filter(|column| !named.contains(column)).find(is_lost) {
                graph.report(span, phrase!("graph-column-lost", name = &cells[column]));
            }
        } else if are_words
            && !cells[..2].iter().any(is_node)
            && !cells[2].starts_with(|c: char| c.is_ascii_digit())
        {
            rows = edges;
            let ends_with_a_node = HEADINGS[..2].iter().any(|names| column_named(cells, names) == Some(2));
            let cost = column_named(cells, HEADINGS[2]);
            match cost {
                _ if cells.len() > 3
                    || cost.is_none() && (ends_with_a_node || column_named(cells, &["id"]).is_some()) =>
                {
                    graph.report(span, phrase!("graph-which-columns"));
                    return (graph, None);
                }
                Some(0) => columns = [1, 2, 0],
                Some(1) => columns = [0, 2, 1],
                _ => {}
            }
        }
    }
    // Whether a mark is a decimal one, as the separator or some number shows.
    let costs = || rows.iter().filter_map(|row| row.cells.get(columns[2]));
    let is_shown = ['.', ','].map(|mark| costs().any(|cost| cost.contains(mark) && !may_be_thousands(cost)));
    let is_usual = [separator == b',', separator == b';'];
    let is_decimal = [0, 1].map(|mark| is_shown[mark] || is_usual[mark] && !is_shown[1 - mark]);
    let mut spellings = FxHashMap::default();
    for Row { cells, span } in rows {
        for name in columns[..2].iter().filter_map(|&column| cells.get(column)) {
            let first = *spellings.entry(plainly(name)).or_insert(name);
            if first != name {
                graph.report(span, phrase!("graph-two-spellings", name, first));
            }
        }
        match columns.map(|column| cells.get(column).filter(|cell| !cell.is_empty())) {
            _ if cells.len() > width => {
                graph.report(span, phrase!("graph-long-row", found = cells.len(), expected = width))
            }
            [Some(from), Some(to), Some(cost)] => graph.edge(from, to, read_cost(cost, is_decimal), span),
            _ => graph.report(span, phrase!("graph-short-row")),
        }
    }
    let skipped = all[..all.len() - rows.len()].iter().map(|row| &text[row.span.clone()]);
    let skipped = skipped.map(|line| format!("`{line}`")).collect::<Vec<_>>().join(", ");
    (graph, (!skipped.is_empty()).then(|| phrase!("graph-headings", lines = skipped)))
}

/// A name without what typing varies: capitals, spaces, a last full stop, and full-width letters.
fn plainly(name: &str) -> String {
    let narrow =
        |letter| if let '！'..='～' = letter { char::from((letter as u32 - 0xfee0) as u8) } else { letter };
    let letters = name.trim_end_matches('.').chars().filter(|letter| !letter.is_whitespace());
    letters.map(narrow).flat_map(char::to_lowercase).collect()
}

/// Such as `1.250` or `12,500`.
fn may_be_thousands(cell: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    cell.split_once(['.', ',']).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && are_digits(whole)
            && are_digits(rest)
    })
}

fn read_cost(cell: &str, is_decimal: [bool; 2]) -> Result<Amount, Phrase> {
    if may_be_thousands(cell) && !is_decimal[usize::from(cell.contains(','))] {
        return Err(phrase!("graph-thousands", number = cell));
    }
    amount(number(cell).ok_or_else(|| phrase!("graph-not-a-number", number = cell))?, cell)
}
