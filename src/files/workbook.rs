//! A spreadsheet's sheets, each as the CSV that it would export.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::limits::{LARGEST_FILE_MEGABYTES, MEGABYTE, too_large};
use super::{FileError, Source};
use crate::words::{Phrase, phrase};

/// Counted from A1 to the furthest row and column that hold anything.
const MOST_CELLS: usize = 4_000_000;

/// The name and the text of each sheet that is not empty. `None` if the file is no `.xlsx` or `.ods`.
pub(crate) fn sheets(file: impl Display, bytes: &[u8]) -> Option<Result<Vec<(String, Source)>, FileError>> {
    let zip = zip::ZipArchive::new(Cursor::new(bytes.starts_with(b"PK").then_some(bytes)?));
    if zip.ok().and_then(|zip| zip.decompressed_size()) > Some((LARGEST_FILE_MEGABYTES * MEGABYTE) as u128) {
        return Some(Err(too_large(file, LARGEST_FILE_MEGABYTES)));
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
    let names = book.sheet_names();
    let read = |name: &String| {
        let file = if names.len() > 1 { format!("{file} [{name}]") } else { file.to_string() };
        let cells =
            cells(&mut book, name).map_err(|error| phrase!("workbook-damaged", cause = error.to_string()));
        let text = cells.and_then(as_csv).map_err(|cause| FileError::whole(&file, cause))?;
        Ok((name.clone(), Source { file, text }))
    };
    let sheets: Result<Vec<_>, _> = names.iter().map(read).collect();
    Some(sheets.map(|sheets| sheets.into_iter().filter(|(_, sheet)| !sheet.text.is_empty()).collect()))
}

/// Each cell that holds anything, with its row and column from 0.
fn cells(
    book: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
) -> Result<Vec<(usize, usize, String)>, calamine::Error> {
    let mut cells = Vec::new();
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since a range takes memory for all that lies between two far corners.
        let mut reader = match book.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(cells),
            reader => reader?,
        };
        while let Some(cell) = reader.next_cell()? {
            let (row, column) = cell.get_position();
            cells.push((row as usize, column as usize, Data::from(cell.get_value().clone()).to_string()));
        }
    } else {
        let range = book.worksheet_range(name)?;
        let (top, left) = range.start().map_or((0, 0), |(top, left)| (top as usize, left as usize));
        cells.extend(
            range.used_cells().map(|(row, column, value)| (top + row, left + column, value.to_string())),
        );
    }
    cells.retain(|(_, _, text)| !text.trim().is_empty());
    Ok(cells)
}

/// A line for each row from the first, so that a problem's line is its row.
fn as_csv(cells: Vec<(usize, usize, String)>) -> Result<String, Phrase> {
    let rows = cells.iter().map(|cell| cell.0 + 1).max().unwrap_or(0);
    let columns = cells.iter().map(|cell| cell.1 + 1).max().unwrap_or(1);
    if rows.saturating_mul(columns) > MOST_CELLS {
        return Err(phrase!("workbook-too-large", most = MOST_CELLS));
    }
    let mut table = vec![String::new(); rows * columns];
    for (row, column, text) in cells {
        table[row * columns + column] = text.replace([',', ';', '\t', '\n', '\r'], " ");
    }
    Ok(table.chunks(columns).map(|row| row.join(",") + "\n").collect())
}
