//! A table as RON: a row for each position, with a value for each of its empty cells.

use std::collections::HashMap;

use super::QTable;
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::{TicTacToe, positions, symbol};
use crate::words::phrase;

/// The cells in reading order: `X...O....`.
fn spelling(board: &TicTacToe) -> String {
    Cell::all().map(|cell| board.owner(cell).map_or('.', symbol)).collect()
}

impl QTable {
    /// Positions of which nothing is known are left out.
    pub(in super::super) fn write(&self, ron: &mut FieldWriter) {
        ron.field("episodes", &self.episodes);
        let known = positions::unfinished().iter().zip(&self.values).filter(|(_, row)| **row != [0.0; 9]);
        let rows = known.map(|(board, row)| {
            let values: Vec<_> = board.empty_cells().iter().map(|cell| row[cell.index()]).collect();
            format!("({:?}, {values:?})", spelling(board))
        });
        ron.rows("table", rows);
    }

    pub(in super::super) fn read(fields: &mut Fields) -> Option<Self> {
        let mut table = Self { episodes: fields.value_or("episodes", 0), ..Self::default() };
        let rows = fields.required_raw("table")?;
        let boards = positions::unfinished();
        let numbers: HashMap<_, _> = boards.iter().map(spelling).zip(0_usize..).collect();
        let mut is_read = vec![false; boards.len()];
        for Located { value: (board, values), span } in fields.list::<(String, Vec<f32>)>(rows)? {
            let fault = match numbers.get(&board.to_ascii_uppercase()) {
                None => phrase!("model-no-such-position", board),
                Some(&number) if is_read[number] => phrase!("model-position-repeated", board),
                Some(&number) => {
                    is_read[number] = true;
                    let empty = boards[number].empty_cells();
                    if values.len() != empty.len() {
                        phrase!("model-wrong-value-count", found = values.len(), needed = empty.len())
                    } else if !values.iter().all(|value| value.abs() <= 1.0) {
                        phrase!("model-out-of-range", limit = 1)
                    } else {
                        for (cell, value) in empty.iter().zip(values) {
                            table.values[number][cell.index()] = value;
                        }
                        continue;
                    }
                }
            };
            fields.report(Problem::at(span, fault));
        }
        Some(table)
    }
}
