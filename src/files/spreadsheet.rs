//! CSV that a spreadsheet shows as it was written.

use std::fmt::Display;

use serde_json::{Map, Value};

/// A CSV file being written. Give it plain numbers (`1234.5`), not those of a language.
pub(crate) struct Csv(csv::Writer<Vec<u8>>);

impl Csv {
    pub fn new(headings: &[&str]) -> Self {
        let mut csv = Self(csv::WriterBuilder::new().flexible(true).from_writer(Vec::new()));
        csv.row(headings);
        csv
    }

    /// A whole file from flat JSON objects that have the same keys.
    pub fn of_records(records: impl IntoIterator<Item = Value>) -> String {
        let records: Vec<_> = records.into_iter().collect();
        let records = || records.iter().filter_map(Value::as_object);
        let mut csv =
            Self::new(&records().take(1).flat_map(Map::keys).map(String::as_str).collect::<Vec<_>>());
        let plain = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        records().for_each(|record| csv.row(record.values().map(plain)));
        csv.finish()
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        let cells = cells.into_iter().map(|cell| inert(&cell.to_string()));
        self.0.write_record(cells).expect("writing to memory cannot fail");
    }

    /// The text, with a line end after each row.
    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
fn inert(cell: &str) -> String {
    let cell = crate::words::printable(cell);
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text_and_numbers_stay_numbers() {
        let mut csv = Csv::new(&["level", "elo"]);
        csv.row(["=1+1", "-12.5"]);
        csv.row(["a, \"b\"", "\t@SUM(A1)"]);
        assert_eq!(csv.finish(), "level,elo\n'=1+1,-12.5\n\"a, \"\"b\"\"\",' @SUM(A1)\n");
    }
}
