//! A maze as its file gives it: a table of symbols whose meanings may be unknown.

use super::ends::{Sketch, UsualEnds};
use super::{Hints, legend};
use crate::files::{FileError, Problem, Reading, Source, Span};
use crate::games::maze::{Ground, LONGEST_SIDE, MazeLevel};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    /// As `--legend` takes it.
    pub name: String,
    /// What the format says that it means.
    pub(super) given: Option<Ground>,
    /// Where it is first written.
    pub(super) place: Option<Span>,
}

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub columns: usize,
    /// In reading order, as places in `symbols`.
    pub cells: Vec<u8>,
    pub symbols: Vec<Symbol>,
    /// False where the format draws walls, and has no symbols to mistake.
    pub has_legend: bool,
    /// An attribute of the message `maze-form`.
    pub(super) form: &'static str,
    pub(super) usual_ends: UsualEnds,
    pub(super) warnings: Vec<Phrase>,
    /// A line beside the table whose numbers may be the ends.
    pub(super) numbers_aside: Option<String>,
}

/// Why a chart makes no level.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub cause: Phrase,
    /// A symbol with no meaning.
    place: Option<Span>,
}

impl From<Phrase> for Refusal {
    fn from(cause: Phrase) -> Self {
        Self { cause, place: None }
    }
}

impl Refusal {
    pub(super) fn in_text(self, source: &Source) -> FileError {
        match self.place {
            Some(span) => FileError::new(
                source,
                vec![Problem::at(span, self.cause).hint(phrase!("maze-import-legend"))],
            ),
            None => FileError::whole(&source.file, self.cause),
        }
    }
}

impl Symbol {
    pub(super) fn new(name: &str, given: Option<Ground>) -> Self {
        Self { name: name.to_owned(), given, place: None }
    }
}

impl Chart {
    /// Every cell is the first symbol. A size over the limit is refused before any memory is taken.
    pub(super) fn new(
        form: &'static str,
        rows: usize,
        columns: usize,
        symbols: Vec<Symbol>,
    ) -> Result<Self, Phrase> {
        Self::check_size(rows, columns)?;
        let (cells, usual_ends) = (vec![0; rows * columns], UsualEnds::None);
        Ok(Self {
            columns,
            cells,
            symbols,
            has_legend: true,
            form,
            usual_ends,
            warnings: Vec::new(),
            numbers_aside: None,
        })
    }

    pub(super) fn check_size(rows: usize, columns: usize) -> Result<(), Phrase> {
        if rows.max(columns) > LONGEST_SIDE {
            return Err(phrase!("maze-too-large", rows = rows, columns = columns, most = LONGEST_SIDE));
        }
        if rows * columns == 0 { Err(phrase!("maze-import-no-cells")) } else { Ok(()) }
    }

    /// All trees, for a format of `rows` × `columns` cells with walls between them. See [`Self::set`].
    pub(super) fn walled(
        form: &'static str,
        rows: usize,
        columns: usize,
        usual_ends: UsualEnds,
    ) -> Result<Self, Phrase> {
        let symbols = Ground::ALL.map(|ground| Symbol::new(&ground.letter().to_string(), Some(ground)));
        Ok(Self {
            has_legend: false,
            usual_ends,
            ..Self::new(form, 2 * rows + 1, 2 * columns + 1, symbols.into())?
        })
    }

    pub(super) fn set(&mut self, row: usize, column: usize, ground: Ground) {
        self.cells[row * self.columns + column] = ground as u8;
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// How many cells each symbol has.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.cells.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        counts
    }

    /// What each symbol is taken for, if anything.
    pub fn meanings(&self, hints: &Hints) -> Vec<Option<Ground>> {
        legend::interpret(self, hints).0
    }

    pub fn level(&self, hints: &Hints) -> Result<(MazeLevel, Reading), Refusal> {
        let counts = self.counts();
        let used = || self.symbols.iter().enumerate().filter(|&(index, _)| counts[index] > 0);
        hints
            .legend
            .check(self.has_legend, &used().map(|(_, symbol)| symbol.name.as_str()).collect::<Vec<_>>())?;
        let (meanings, mut warnings) = legend::interpret(self, hints);
        if let Some((_, strange)) = used().find(|&(index, _)| meanings[index].is_none()) {
            let cause = phrase!("maze-import-strange", cell = &strange.name);
            return Err(Refusal { cause, place: strange.place.clone() });
        }
        let sketch = Sketch::of(self, &meanings);
        let is_unmarked = sketch.starts.is_empty() && hints.start.is_none();
        let (level, doubt) = sketch.into_level(hints)?;
        let aside = self.numbers_aside.as_ref().filter(|_| is_unmarked);
        warnings.extend(aside.map(|line| phrase!("maze-doubt-numbers", line = line)).or(doubt));

        let legend = Ground::ALL.into_iter().filter(|_| self.has_legend).filter_map(|ground| {
            let meant = used().filter(|&(index, _)| meanings[index] == Some(ground));
            let names: Vec<_> = meant.map(|(_, symbol)| format!("`{}`", symbol.name)).collect();
            let told =
                phrase!("maze-reading-symbol", symbols = names.join(" "), meaning = legend::in_words(ground));
            (!names.is_empty()).then_some(told)
        });
        let place = |cell| format!("{},{}", cell / self.columns + 1, cell % self.columns + 1);
        let ends = phrase!(
            "maze-reading-ends",
            start = place(level.forest.entrance()),
            house = place(level.forest.houses()[0])
        );
        let summary = phrase!(
            "maze-reading",
            form = Phrase::keyed(format!("maze-form.{}", self.form)),
            rows = self.rows(),
            columns = self.columns,
            legend = Reading::list(legend.chain([ends])),
        );
        Ok((level, Reading::new(summary, [self.warnings.clone(), warnings].concat())))
    }
}
