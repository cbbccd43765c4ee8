//! Bar charts of what was compared: agents on mazes and puzzles, and players in a tournament.

use super::chart::round_ticks;
use super::drawing::{Area, layer, text_width, words};
use super::theme::LabTheme;
use crate::engine::Spec;
use crate::games::results::{Cell, Results};
use crate::games::two_player::tournament::Standings;
use crate::picture::{Mark, Picture, vec2};
use crate::words::{Decimal, printable, say};

/// Lengths that differ by more than this factor go on a logarithmic scale.
const WIDEST_LINEAR_RATIO: f64 = 200.0;

struct Bar {
    pub name: String,
    pub value: f64,
    /// The value in words, or why there is none.
    pub figure: String,
    pub interval: Option<[f64; 2]>,
}

pub(crate) struct BarChart {
    pub title: String,
    /// What the bars measure.
    pub axis: String,
    bars: Vec<Bar>,
}

impl BarChart {
    pub fn of_ratings(standings: &Standings) -> Self {
        let bars = standings.ranking().into_iter().map(|row| {
            let (elo, margin) = (row.rating.elo, row.rating.margin);
            let figure = format!("{} ± {}", Decimal(elo, 0), Decimal(margin, 0));
            Bar { name: row.name.clone(), value: elo, figure, interval: Some([elo - margin, elo + margin]) }
        });
        Self { title: say!("tournament"), axis: say!("lab-axis.elo"), bars: bars.collect() }
    }

    /// One column of a table. A cell that holds no figure has no bar.
    pub fn of_results(results: &Results, column: usize, name: fn(&Spec) -> String) -> Self {
        let bars = results.rows.iter().map(|(agent, cells)| {
            let cell = &cells[column - 1];
            let (value, interval) =
                if let Cell::Figure(value, _, interval) = *cell { (value, interval) } else { (0.0, None) };
            Bar { name: name(agent), value, figure: cell.to_string(), interval }
        });
        let axis = results.columns[column].1.iter().map(ToString::to_string).collect();
        Self { title: results.title.clone(), axis, bars: bars.collect() }
    }

    pub fn picture(&self, theme: &LabTheme) -> Picture {
        self.drawn(Area::REPORT.size().x, theme)
    }

    pub fn drawn(&self, width: f32, theme: &LabTheme) -> Picture {
        const ROW: f32 = 34.0;
        let area = Area::of_size(vec2(width, 130.0 + ROW * self.bars.len() as f32));
        let widest = |text: fn(&Bar) -> &str| {
            self.bars.iter().map(|bar| text_width(text(bar), 16.0)).fold(0.0, f32::max)
        };
        let (names, figures) =
            (widest(|bar| &bar.name).min(width * 0.38), widest(|bar| &bar.figure).min(width * 0.2));
        let plot = area.inset(vec2(names + 24.0, 56.0), vec2(figures + 24.0, 74.0));
        let ends = || self.bars.iter().flat_map(|bar| bar.interval.into_iter().flatten().chain([bar.value]));
        let (least, most) = (ends().fold(0.0, f64::min), ends().fold(1.0, f64::max));
        let is_logarithmic = least == 0.0 && ends().any(|end| end > 0.0 && end * WIDEST_LINEAR_RATIO < most);
        let scaled = |value: f64| if is_logarithmic { value.max(1.0).log10() } else { value };
        let powers = (0..=most.log10().ceil() as i32).map(|power| 10_f64.powi(power));
        let ticks = match is_logarithmic {
            true => powers.map(|tick| (tick, Decimal(tick, 0).to_string())).collect(),
            false => round_ticks(least, most, 5.0),
        };
        let [first, last] = [ticks[0].0, ticks[ticks.len() - 1].0].map(scaled);
        let x = |value: f64| plot.min.x + plot.size().x * ((scaled(value) - first) / (last - first)) as f32;
        let axis =
            if is_logarithmic { say!("lab-axis.logarithmic", axis = &self.axis) } else { self.axis.clone() };
        let mut marks = vec![
            words(&self.title, vec2(width / 2.0, 22.0), 22.0, width, theme.ink),
            words(axis, vec2(plot.centre().x, area.max.y - 20.0), 17.0, plot.size().x, theme.quiet),
        ];
        for (tick, label) in &ticks {
            let foot = plot.max.with_x(x(*tick));
            marks.push(
                Mark::line(foot.with_y(plot.min.y), foot, 1.0).colour(theme.faint).layer(layer::GUIDES),
            );
            marks.push(words(
                label,
                foot + vec2(0.0, 16.0),
                15.0,
                plot.size().x / ticks.len() as f32,
                theme.quiet,
            ));
        }
        for (row, Bar { name, value, figure, interval }) in self.bars.iter().enumerate() {
            let at = |x| vec2(x, plot.min.y + ROW * (row as f32 + 0.5));
            let name = printable(name);
            marks.push(words(
                &name,
                at(plot.min.x - 14.0 - text_width(&name, 16.0).min(names) / 2.0),
                16.0,
                names,
                theme.ink,
            ));
            marks.push(words(figure, at(plot.max.x + 12.0 + figures / 2.0), 16.0, figures, theme.ink));
            let bar = Mark::block(
                at(x(0.0).midpoint(x(*value))),
                vec2((x(*value) - x(0.0)).abs().max(1.0), ROW * 0.64),
            );
            marks.push(bar.colour(theme.waiting).layer(layer::NODES));
            let whisker = interval.map(|[from, to]| Mark::line(at(x(from)), at(x(to)), 2.5));
            marks.extend(whisker.map(|whisker| whisker.colour(theme.ink).layer(layer::CHIPS)));
        }
        Picture { size: area.size(), marks }
    }
}
