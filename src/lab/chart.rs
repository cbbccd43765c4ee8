//! Line charts, with titled axes.

use std::f32::consts::FRAC_PI_2;

use super::drawing::{Area, layer, text_width, words};
use super::theme::LabTheme;
use crate::picture::{Colour, Mark, Picture, Vec2, vec2};
use crate::words::Decimal;

/// More points than this in one line cannot be told apart.
const MOST_POINTS: usize = 160;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Chart {
    pub title: String,
    /// What the horizontal axis measures, and the vertical one.
    pub axes: [String; 2],
    /// Heights that the vertical axis must reach, besides the lines' own.
    pub heights: [f64; 2],
    pub lines: Vec<(String, Vec<[f64; 2]>)>,
}

impl Chart {
    pub fn picture(&self, theme: &LabTheme) -> Picture {
        Picture { size: Area::REPORT.size(), marks: self.marks(Area::REPORT, theme) }
    }

    pub fn marks(&self, area: Area, theme: &LabTheme) -> Vec<Mark> {
        let size = (area.size().min_element() / 17.0).clamp(10.0, 19.0);
        let [across, up] = [self.ticks(0, [0.0, 1.0], 4.0), self.ticks(1, self.heights, 3.0)];
        let widest = up.iter().map(|(_, label)| text_width(label, size * 0.9)).fold(0.0, f32::max);
        let plot = area.inset(vec2(widest + size * 2.4, size * 4.0), vec2(size * 2.0, size * 3.2));
        let share = |ticks: &[(f64, String)], value: f64| {
            ((value - ticks[0].0) / (ticks[ticks.len() - 1].0 - ticks[0].0)) as f32
        };
        let place = |[x, y]: [f64; 2]| plot.min + plot.size() * vec2(share(&across, x), 1.0 - share(&up, y));
        let room = area.size();
        let mut marks = vec![
            words(
                &self.title,
                vec2(area.centre().x, area.min.y + size * 0.8),
                size * 1.15,
                room.x,
                theme.ink,
            ),
            words(&self.axes[0], vec2(plot.centre().x, area.max.y - size * 0.8), size, room.x, theme.quiet),
            words(
                &self.axes[1],
                vec2(area.min.x + size * 0.8, plot.centre().y),
                size,
                room.y * 0.8,
                theme.quiet,
            )
            .turned(-FRAC_PI_2),
        ];
        for (value, label) in &up {
            let left = place([across[0].0, *value]);
            marks.push(
                Mark::line(left, left.with_x(plot.max.x), 1.0).colour(theme.faint).layer(layer::GUIDES),
            );
            let beside = left - vec2(text_width(label, size * 0.9) / 2.0 + size * 0.5, 0.0);
            marks.push(words(label, beside, size * 0.9, room.x, theme.quiet));
        }
        for (value, label) in &across {
            let (under, pitch) =
                (place([*value, up[0].0]) + vec2(0.0, size), plot.size().x / across.len() as f32);
            marks.push(words(label, under, size * 0.9, pitch, theme.quiet));
        }
        let colours = [theme.lit_line, theme.min, theme.max, theme.chosen, theme.quiet, theme.ink];
        let lines = || {
            self.lines.iter().zip(colours.into_iter().cycle()).filter(|((_, points), _)| !points.is_empty())
        };
        for (rank, ((_, points), colour)) in lines().enumerate() {
            let kept = points.iter().step_by(points.len().div_ceil(MOST_POINTS)).chain(points.last());
            let mut line = Picture::default();
            // The first line is the widest and the lowest, so that lines which meet can all be seen.
            let width = size * (0.26 - 0.05 * rank.min(2) as f32);
            line.add_path(
                &kept.map(|&point| place(point)).collect::<Vec<_>>(),
                width,
                colour,
                layer::NODES + rank.min(9) as u8,
            );
            marks.extend(line.marks);
        }
        let keys: Vec<_> = lines()
            .map(|((name, _), colour)| (name.clone(), colour))
            .filter(|(name, _)| !name.is_empty())
            .collect();
        marks.extend(legend(&keys, vec2(area.centre().x, area.min.y + size * 2.5), size, room.x, theme));
        marks
    }

    fn ticks(&self, axis: usize, [least, most]: [f64; 2], count: f64) -> Vec<(f64, String)> {
        let values = || self.lines.iter().flat_map(|(_, points)| points).map(|point| point[axis]);
        round_ticks(values().fold(least, f64::min), values().fold(most, f64::max), count)
    }
}

/// Round values that span an axis in about `count` steps, each with its label.
pub(super) fn round_ticks(least: f64, most: f64, count: f64) -> Vec<(f64, String)> {
    let rough = (most - least).max(1e-6) / count;
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0, 10.0].map(|times| times * power).into_iter().find(|&step| step >= rough * 0.8);
    let step = step.unwrap_or(rough);
    let first = (least / step).floor() as i64;
    let decimals = (-step.log10().floor()).max(0.0) as usize;
    let tick = |index| (index as f64 * step, Decimal(index as f64 * step, decimals).to_string());
    (first..=((most / step - 1e-9).ceil() as i64).max(first + 1)).map(tick).collect()
}

/// A row of names, each after a dot of its colour.
pub(super) fn legend(
    keys: &[(String, Colour)],
    centre: Vec2,
    size: f32,
    room: f32,
    theme: &LabTheme,
) -> Vec<Mark> {
    let whole: f32 = keys.iter().map(|(name, _)| text_width(name, 1.0) + 2.4).sum();
    let size = size.min(room / whole.max(1.0));
    let mut left = centre - vec2(whole * size / 2.0, 0.0);
    let key = |(name, colour): &(String, Colour)| {
        let (dot, width) = (left + vec2(size, 0.0), text_width(name, size));
        left.x += width + 2.4 * size;
        let name = words(name, dot + vec2(size * 0.8 + width / 2.0, 0.0), size, f32::MAX, theme.quiet);
        [Mark::disc(dot, size * 0.9).colour(*colour), name].map(|mark| mark.layer(layer::LABELS))
    };
    keys.iter().flat_map(key).collect()
}
