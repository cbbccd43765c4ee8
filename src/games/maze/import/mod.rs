//! Other people's maze files. Each is read as a [`Chart`] of symbols, which a legend then turns into a map.

mod chart;
mod ends;
mod legend;
mod moving_ai;
mod picture;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod walls;

use std::fmt::Display;

use chart::Size;
pub(crate) use chart::{Chart, Hints};
pub(crate) use moving_ai::{is_scenario, read_scenario};
pub(crate) use symbols::{BLANK, Legend};

use super::{Ground, MazeLevel};
use crate::files::{FileError, Reading, Refusal, Source};
use crate::picture::Photo;
use crate::words::{Phrase, phrase};

/// The chart of a file that is not text: a picture, or a micromouse `.maz`. `None` for any other.
pub(crate) fn chart_of_bytes(
    file: impl Display,
    extension: &str,
    bytes: &[u8],
    hints: &Hints,
) -> Option<Result<Chart, FileError>> {
    let chart = if Photo::is_in(bytes) || Photo::EXTENSIONS.contains(&extension) {
        picture::read(bytes, hints)
    } else {
        Ok(walls::read_bytes(bytes)?)
    };
    Some(chart.map_err(|cause| FileError::whole(file, cause)))
}

/// The mazes of a text in any format but our own. The content decides which it is.
/// `size` says whether a table's blank rows and columns belong to it.
pub(crate) fn charts_of_text(
    source: &Source,
    hints: &Hints,
    size: Option<Size>,
) -> Result<Vec<Chart>, FileError> {
    let is_wrapping = |line: &&str| line.starts_with("```") || line.starts_with("sep=");
    let lines: Vec<&str> =
        source.text.trim_end_matches('\u{1a}').lines().filter(|line| !is_wrapping(line)).collect();
    let filled: Vec<&str> =
        lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).collect();
    if filled.is_empty() {
        return Err(FileError::whole(&source.file, phrase!("file-empty")));
    }
    let readers = [
        moving_ai::read,
        walls::read_pyamaze,
        walls::read_drawing,
        walls::read_underscores,
        walls::read_list,
    ];
    let mut charts = match readers.iter().find_map(|read| read(source, &filled)) {
        Some(chart) => vec![chart?],
        None => table::read(source, &lines, *hints != Hints::default(), size)?,
    };
    let mut captions = source.outside(charts.iter().map(|chart| chart.span.clone()));
    captions.retain(|caption| {
        charts.iter_mut().map(|chart| chart.take_key(caption)).filter(|&took| took).count() == 0
    });
    let unread = source.report_unread(&captions);
    for chart in &mut charts {
        let coordinates = captions.iter().find(|caption| chart.may_have_ends_in(caption));
        (chart.coordinates, chart.unread) = (coordinates.map(|line| source.span_of(line)), unread.clone());
    }
    Ok(charts)
}

pub(crate) fn from_text(
    source: &Source,
    hints: &Hints,
    size: Option<Size>,
) -> Result<Vec<(MazeLevel, Reading)>, FileError> {
    let read = |chart: &Chart| chart.level(hints).map_err(|refusal| refusal.in_text(source));
    charts_of_text(source, hints, size)?.iter().map(read).collect()
}

impl Chart {
    /// What each symbol is taken for, if anything.
    pub fn meanings(&self, hints: &Hints) -> Vec<Option<Ground>> {
        legend::interpret(self, hints).0
    }

    pub fn level(&self, hints: &Hints) -> Result<(MazeLevel, Reading), Refusal> {
        self.read_with(hints).map_err(|refusal| refusal.advising(phrase!("maze-import-flags")))
    }

    fn read_with(&self, hints: &Hints) -> Result<(MazeLevel, Reading), Refusal> {
        let counts = self.counts();
        let used = || (0..counts.len()).filter(|&symbol| counts[symbol] > 0);
        let name = |symbol: usize| self.symbols[symbol].name.as_str();
        hints.legend.check(&used().map(name).collect::<Vec<_>>())?;
        let (meanings, verdict) = legend::interpret(self, hints);
        self.doubt.clone().map_or(verdict, Err)?;
        let sketch = self.sketch(&meanings);
        if self.coordinates.is_some() && !sketch.has_marked_ends(hints) {
            return Err(Refusal::from(phrase!("maze-doubt-coordinates")).at(self.coordinates.clone()));
        }
        // The blank is a table's first symbol.
        let is_open = meanings[0] == Some(Ground::Path) && !sketch.is_enclosed();
        let level = sketch.into_level(hints)?;
        if let Some(wide) = is_open.then(|| self.widened()).flatten() {
            let moved = |(row, column)| (row + self.margin.top, column + self.margin.left);
            let hints =
                Hints { start: hints.start.map(moved), house: hints.house.map(moved), ..hints.clone() };
            let other = wide.sketch(&meanings).into_level(&hints);
            if other.is_ok_and(|other| other.cheapest() != level.cheapest()) {
                return Err(chart::ask_size(phrase!("maze-doubt-margin"), wide.size(), self.size()));
            }
        }

        let legend = Ground::ALL.into_iter().filter_map(|ground| {
            let names = used().filter(|&symbol| meanings[symbol] == Some(ground)).map(name);
            let told: Vec<_> = names.filter(|&name| name != Legend::role(ground)).collect();
            (!told.is_empty()).then(|| symbols::in_words(told, ground))
        });
        let ends = ends::in_words(self.columns, level.forest.entrance(), level.forest.houses()[0]);
        let summary = phrase!(
            "maze-reading",
            form = Phrase::keyed(format!("maze-form.{}", self.form)),
            rows = self.rows(),
            columns = self.columns,
            legend = Reading::list(legend.chain([ends])),
        );
        Ok((level, Reading::new(summary).passing_over(&self.unread)))
    }
}
