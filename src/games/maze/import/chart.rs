//! A maze as its file gives it: a table of symbols whose meanings may be unknown.

use super::symbols::{Legend, convention, in_words};
use crate::files::{Choice, Flag, Refusal, Span};
use crate::games::maze::{Ground, LONGEST_SIDE};
use crate::words::{Phrase, phrase};

/// What the user says of a file. A place is a row and a column of the map, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub legend: Legend,
    pub start: Option<(usize, usize)>,
    pub house: Option<(usize, usize)>,
}

impl Hints {
    /// The reading in which some more symbols have these meanings.
    pub(super) fn choice(&self, meanings: &[(&str, Ground)]) -> Choice {
        let mut legend = self.legend.clone();
        meanings.iter().for_each(|&(name, ground)| legend.set(name, ground));
        let told =
            crate::files::Reading::list(meanings.iter().map(|&(name, ground)| in_words([name], ground)));
        Choice::new(told, [Flag::Legend(legend.to_string())])
    }
}

/// Where a format's mazes start and end, unless they show otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum UsualEnds {
    #[default]
    None,
    /// From bottom left to the centre.
    Micromouse,
    /// From bottom right to top left.
    Pyamaze,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Margin {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

/// Rows and columns.
pub(super) type Size = (usize, usize);

/// Asks which of two sizes a map has.
pub(super) fn ask_size(cause: Phrase, with_blanks: Size, without: Size) -> Refusal {
    let choice = |meaning, size| Choice::new(meaning, [Flag::Size(size)]);
    let paths = choice(phrase!("maze-choice-blanks.paths"), with_blanks);
    Refusal::between(cause, [paths, choice(phrase!("maze-choice-blanks"), without)])
}

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    /// As `--legend` takes it.
    pub name: String,
    /// What the format, or the file's own key, says that it means.
    pub(super) given: Option<Ground>,
    /// Where it is first written.
    pub(super) place: Option<Span>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chart {
    pub columns: usize,
    /// In reading order, as places in `symbols`.
    pub cells: Vec<u8>,
    pub symbols: Vec<Symbol>,
    /// An attribute of the message `maze-form`.
    pub(super) form: &'static str,
    pub(super) usual_ends: UsualEnds,
    /// The blank rows and columns that are written round it, which may be paths or only a margin.
    pub(super) margin: Margin,
    /// Its part of a text.
    pub(super) span: Span,
    /// What else the text holds, and a line of that whose numbers may be the ends.
    pub(super) unread: Option<Phrase>,
    pub(super) coordinates: Option<Span>,
    /// Why a picture makes no level as it is.
    pub(super) doubt: Option<Refusal>,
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
        if rows.max(columns) > LONGEST_SIDE {
            return Err(phrase!("maze-too-large", rows, columns, most = LONGEST_SIDE));
        } else if rows * columns == 0 {
            return Err(phrase!("maze-import-no-cells"));
        }
        Ok(Self { columns, cells: vec![0; rows * columns], symbols, form, ..Self::default() })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub(super) fn size(&self) -> Size {
        (self.rows(), self.columns)
    }

    /// The same with its margin as cells, if it has one and is not too large then.
    pub(super) fn widened(&self) -> Option<Self> {
        let Margin { top, bottom, left, right } = Some(self.margin).filter(|&it| it != Margin::default())?;
        let (rows, columns) = (top + self.rows() + bottom, left + self.columns + right);
        let mut cells = Self::new(self.form, rows, columns, Vec::new()).ok()?.cells;
        for (row, own) in cells.chunks_mut(columns).skip(top).zip(self.cells.chunks(self.columns)) {
            row[left..][..own.len()].copy_from_slice(own);
        }
        Some(Self { columns, cells, margin: Margin::default(), ..self.clone() })
    }

    /// How many cells each symbol has.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.cells.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        counts
    }

    /// Obeys a caption such as `1 = path, 0 = wall` or `entrada: E`, and says whether it was one.
    pub(super) fn take_key(&mut self, caption: &str) -> bool {
        if caption.len() > 300 || !caption.contains(['=', ':']) {
            return false;
        }
        let symbol = |word: &str| self.symbols.iter().position(|symbol| symbol.name == word);
        let role = |word: &str| {
            convention(word).filter(|_| word.len() > 2 && word.is_ascii() && symbol(word).is_none())
        };
        let words = caption
            .trim_start_matches("# ")
            .split(|letter: char| letter.is_whitespace() || "=:,;()'\"".contains(letter));
        let matters =
            |word: &&str| symbol(word).is_some() || role(word).is_some() || word.parse::<i32>().is_ok();
        let words: Vec<_> = words.filter(matters).collect();
        let meant = |pair: &[&str]| match *pair {
            [one, other] => symbol(one).zip(role(other)).or(symbol(other).zip(role(one))),
            _ => None,
        };
        let key: Vec<_> = words.chunks(2).map(meant).collect::<Option<_>>().unwrap_or_default();
        key.iter().for_each(|&(symbol, ground)| self.symbols[symbol].given = Some(ground));
        !key.is_empty()
    }

    /// Whether a caption has numbers that could be places on the map, and are not its size or its columns' numbers.
    pub(super) fn may_have_ends_in(&self, caption: &str) -> bool {
        let runs = caption.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        let numbers: Vec<usize> = runs.take(9).map(|run| run.parse().unwrap_or(usize::MAX)).collect();
        let sizes = [self.rows(), self.columns, self.rows() / 2, self.columns / 2];
        let names_an_end = (caption.split(|letter: char| !letter.is_alphabetic()))
            .any(|word| word.len() > 2 && matches!(convention(word), Some(Ground::Entrance | Ground::House)));
        let is_ruler =
            numbers.len() > 3 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        let are_places = numbers.iter().all(|&number| number <= sizes[0].max(sizes[1]))
            && numbers.iter().any(|number| !sizes.contains(number));
        names_an_end && !numbers.is_empty() || numbers.len() > 1 && are_places && !is_ruler
    }
}
