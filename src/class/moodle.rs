//! Moodle's offline grading worksheet, and the zip in which it takes feedback files.

use std::path::{Path, PathBuf};

use super::gradebook::{self, PAGE, Record};
use crate::files::{FileError, Source, read_bytes, save_atomically, zipped};
use crate::terminal::rounded;
use crate::words::{Phrase, phrase};

/// Moodle's headings in English and in Spanish. Its packs differ in their capitals.
const IDENTIFIER: [&str; 2] = ["Identifier", "Identificador"];
const GRADE: [&str; 2] = ["Grade", "Calificación"];
const MAXIMUM: [&str; 2] = ["Maximum Grade", "Calificación máxima"];
const NAME: [&str; 2] = ["Full name", "Nombre completo"];
/// Only an assignment that is handed in by groups has this column.
const GROUP: [&str; 2] = ["Group", "Grupo"];

pub(crate) struct Worksheet {
    headings: Vec<String>,
    rows: Vec<Row>,
    grade_column: usize,
}

struct Row {
    cells: Vec<String>,
    /// The number in `Participant 11`.
    id: String,
    name: String,
    group: Option<String>,
    maximum: Maximum,
}

/// A row's highest grade, and how it is written.
struct Maximum {
    value: f64,
    point: &'static str,
    decimals: Option<usize>,
}

impl Maximum {
    fn read(text: &str) -> Option<Self> {
        let value = text
            .trim()
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite() && *value > 0.0)?;
        let decimals = text.trim().split_once([',', '.']).map(|(_, decimals)| decimals.len());
        Some(Self { value, point: if text.contains(',') { "," } else { "." }, decimals })
    }

    /// A spreadsheet may have saved `10.00` as `10`, which is no reason to lose a half point.
    fn share(&self, share: f64) -> String {
        let grade = self.value * share;
        let text =
            match self.decimals.filter(|&decimals| decimals > 1 || rounded(grade, 1) == rounded(grade, 2)) {
                Some(decimals) => format!("{grade:.decimals$}"),
                None => rounded(grade, 2).to_string(),
            };
        text.replace('.', self.point)
    }
}

/// What a filled worksheet came to.
pub(crate) struct Filled {
    pub files: [PathBuf; 2],
    pub grades: usize,
    /// Those who were graded, and are in no row.
    pub strangers: Vec<String>,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let source = Source::read(path)?;
        let refuse = |cause: Phrase| FileError::whole(&source.file, cause);
        // Moodle parts cells by commas, and a spreadsheet that has saved the file may not.
        let first_line = source.text.lines().next().unwrap_or_default();
        let parting =
            [b'\t', b';', b','].into_iter().max_by_key(|&mark| first_line.matches(char::from(mark)).count());
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader.delimiter(parting.unwrap_or(b',')).from_reader(source.text.as_bytes());
        let broken = |error: csv::Error| {
            refuse(phrase!("worksheet-bad-row", line = error.position().map_or(1, csv::Position::line)))
        };
        let headings: Vec<_> = reader.headers().map_err(broken)?.iter().map(str::to_owned).collect();
        let column = |names: [&str; 2]| {
            headings.iter().position(|heading| {
                names.iter().any(|name| name.to_lowercase() == heading.trim().to_lowercase())
            })
        };
        let needed = |names @ [english, spanish]: [&str; 2]| {
            column(names).ok_or_else(|| refuse(phrase!("worksheet-no-column", english, spanish)))
        };
        let (id, grade_column, maximum) = (needed(IDENTIFIER)?, needed(GRADE)?, needed(MAXIMUM)?);
        let mut rows = Vec::new();
        for record in reader.records() {
            let record = record.map_err(broken)?;
            if record.iter().all(str::is_empty) {
                continue;
            }
            let line = record.position().map_or(1, csv::Position::line);
            let bad = |cell: usize| {
                refuse(phrase!("worksheet-bad-cell", line, column = &headings[cell], text = &record[cell]))
            };
            let number = record[id].trim().rsplit(|letter: char| !letter.is_ascii_digit()).next();
            rows.push(Row {
                id: number.filter(|number| !number.is_empty()).ok_or_else(|| bad(id))?.to_owned(),
                name: column(NAME).map_or("", |name| &record[name]).to_owned(),
                group: column(GROUP).map(|group| record[group].to_owned()),
                maximum: Maximum::read(&record[maximum]).ok_or_else(|| bad(maximum))?,
                cells: record.iter().map(str::to_owned).collect(),
            });
        }
        Ok(Self { headings, rows, grade_column })
    }

    /// Writes `worksheet.csv` and `feedback.zip`. A row with no mark of ours stays as it was.
    pub(super) fn fill(&self, out: &Path, graded: &[(PathBuf, Record)]) -> Result<Filled, FileError> {
        let (mut sheet, mut feedback) =
            (csv::Writer::from_writer("\u{feff}".as_bytes().to_vec()), Vec::new());
        let (mut strangers, mut grades) =
            (Vec::from_iter(graded.iter().map(|(_, one)| one.grade.student.clone())), 0);
        sheet.write_record(&self.headings).expect("writing to memory cannot fail");
        for row in &self.rows {
            let mut cells = row.cells.clone();
            if let Some((folder, Record { grade, moodle, .. })) = self.work_of(row, graded) {
                strangers.retain(|student| *student != grade.student);
                if let Some(score) = grade.score {
                    cells[self.grade_column] =
                        row.maximum.share(if score > 0.0 { score / grade.max_score } else { 0.0 });
                    grades += 1;
                    // Moodle goes by the number in the folder's name, which for a group is not a member's.
                    let own = format!(
                        "{}_{}_assignsubmission_file",
                        row.name.replace(['_', '/', '\\'], " "),
                        row.id
                    );
                    let place = moodle.clone().filter(|_| grade.id == row.id).unwrap_or(own);
                    for file in [folder.join(PAGE)].into_iter().chain(gradebook::failures(folder)) {
                        let name = file.file_name().unwrap_or_default().display();
                        feedback.push((format!("{place}/{name}"), read_bytes(&file)?));
                    }
                }
            }
            sheet.write_record(cells).expect("every row is as long as the headings");
        }
        let files = ["worksheet.csv", "feedback.zip"].map(|name| out.join(name));
        save_atomically(&files[0], &sheet.into_inner().expect("writing to memory cannot fail"))?;
        save_atomically(&files[1], &zipped(feedback))?;
        Ok(Filled { files, grades, strangers })
    }

    fn work_of<'a>(&self, row: &Row, graded: &'a [(PathBuf, Record)]) -> Option<&'a (PathBuf, Record)> {
        // Moodle drops from a file's name what a disk would refuse.
        let letters = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let by_moodle = |Record { grade, moodle, .. }: &Record| {
            let name = moodle.as_deref().and_then(|folder| folder.split('_').next()).map(letters);
            match (name, row.group.as_deref().map(letters)) {
                (None, _) => false,
                (_, None) => grade.id == row.id,
                // A group's folder has the group's number, or in older versions a member's name and number.
                (Some(name), Some(group)) => {
                    name == group || grade.id == row.id && name.ends_with(&letters(&row.name))
                }
            }
        };
        // Work that came by another road has only a name, which must be one person's.
        let by_name = |Record { grade, .. }: &Record| {
            let is_named = |row: &Row| !row.name.is_empty() && letters(&row.name) == letters(&grade.student);
            grade.id.is_empty() && is_named(row) && self.rows.iter().filter(|row| is_named(row)).count() == 1
        };
        graded.iter().find(|(_, one)| by_moodle(one)).or_else(|| graded.iter().find(|(_, one)| by_name(one)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grade_is_written_as_its_maximum_is() {
        let written =
            ["100.00", "2,50", "10", "2,5", "10,000"].map(|most| Maximum::read(most).unwrap().share(0.75));
        assert_eq!(written, ["75.00", "1,88", "7.5", "1,88", "7,500"]);
    }
}
