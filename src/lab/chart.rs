//! Line charts: for the stage, for a report, and without their titles for a panel.

use std::f32::consts::FRAC_PI_2;

use super::drawing::{Area, layer, text_width, words};
use super::theme::LabTheme;
use crate::picture::{Colour, Mark, Picture, Vec2, vec2};
use crate::words::Decimal;

/// More points than this in one line cannot be told apart.
const MOST_POINTS: usize = 160;
/// A lower chart has no room for its titles and its key.
const LOWEST_TITLED: f32 = 110.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Chart {
    pub title: String,
    /// What the horizontal axis measures, and the vertical one.
    pub axes: [String; 2],
    /// Heights that the vertical axis must reach, besides the lines' own.
    pub heights: [f64; 2],
    pub lines: Vec<(String, Vec<[f64; 2]>)>,
    /// For the first lines, if theirs have a meaning.
    pub colours: Vec<Colour>,
}

impl Chart {
    pub fn picture(&self, theme: &LabTheme) -> Picture {
        Picture { size: Area::REPORT.size(), marks: self.marks(Area::REPORT, theme) }
    }

    pub fn marks(&self, area: Area, theme: &LabTheme) -> Vec<Mark> {
        let (frame, room) = (self.frame(area), area.size());
        let Frame { plot, size, ticks: [ref across, ref up] } = frame;
        let mut marks = Vec::new();
        for (value, label) in up {
            let left = frame.place([across[0].0, *value]);
            marks.push(
                Mark::line(left, left.with_x(plot.max.x), 1.0).colour(theme.faint).layer(layer::GUIDES),
            );
            let beside = left - vec2(text_width(label, size * 0.9) / 2.0 + size * 0.5, 0.0);
            marks.push(words(label, beside, size * 0.9, room.x, theme.quiet));
        }
        for (value, label) in across {
            let under = frame.place([*value, up[0].0]) + vec2(0.0, size);
            marks.push(words(label, under, size * 0.9, plot.size().x / across.len() as f32, theme.quiet));
        }
        let usual = [theme.lit_line, theme.min, theme.max, theme.chosen, theme.quiet, theme.ink];
        let colours = self.colours.iter().copied().chain(usual.into_iter().cycle());
        let lines: Vec<_> =
            self.lines.iter().zip(colours).filter(|((_, points), _)| !points.is_empty()).collect();
        for (rank, ((_, points), colour)) in lines.iter().enumerate() {
            let kept = points.iter().step_by(points.len().div_ceil(MOST_POINTS)).chain(points.last());
            let (mut line, places) =
                (Picture::default(), kept.map(|&point| frame.place(point)).collect::<Vec<_>>());
            // The first line is the widest and the lowest, so that lines which meet can all be seen.
            let width = size * (0.26 - 0.05 * rank.min(2) as f32);
            line.add_path(&places, width, *colour, layer::NODES + rank.min(9) as u8);
            marks.extend(line.marks);
        }
        if room.y >= LOWEST_TITLED {
            let (top, edge) = (area.centre().with_y(area.min.y), size * 0.8);
            let named = lines.iter().filter(|((name, _), _)| !name.is_empty());
            let keys: Vec<_> = named.map(|((name, _), colour)| (name.clone(), *colour)).collect();
            marks.extend(legend(&keys, top + vec2(0.0, size * 2.5), size, room.x, theme));
            let [foot, side] =
                [plot.centre().with_y(area.max.y - edge), plot.centre().with_x(area.min.x + edge)];
            marks.extend([
                words(&self.title, top + vec2(0.0, edge), size * 1.15, room.x, theme.ink),
                words(&self.axes[0], foot, size, room.x, theme.quiet),
                words(&self.axes[1], side, size, room.y * 0.8, theme.quiet).turned(-FRAC_PI_2),
            ]);
        }
        marks
    }

    pub fn frame(&self, area: Area) -> Frame {
        let (size, is_titled) =
            ((area.size().min_element() / 17.0).clamp(10.0, 19.0), area.size().y >= LOWEST_TITLED);
        let ticks = [(0, [0.0, 4.0], 4.0), (1, self.heights, if is_titled { 3.0 } else { 2.0 })];
        let ticks = ticks.map(|(axis, [least, most], count)| {
            let values = || self.lines.iter().flat_map(|(_, points)| points).map(|point| point[axis]);
            round_ticks(values().fold(least, f64::min), values().fold(most, f64::max), count)
        });
        let widest = ticks[1].iter().map(|(_, label)| text_width(label, size * 0.9)).fold(0.0, f32::max);
        let [before, after] =
            if is_titled { [vec2(2.4, 4.0), vec2(2.0, 3.2)] } else { [vec2(0.6, 0.6), vec2(1.6, 1.7)] };
        Frame { plot: area.inset(before * size + vec2(widest, 0.0), after * size), size, ticks }
    }
}

/// Where a chart's values go.
pub(crate) struct Frame {
    pub plot: Area,
    /// Of its type.
    size: f32,
    ticks: [Vec<(f64, String)>; 2],
}

impl Frame {
    fn ends(&self, axis: usize) -> [f64; 2] {
        [self.ticks[axis][0].0, self.ticks[axis][self.ticks[axis].len() - 1].0]
    }

    pub fn place(&self, [x, y]: [f64; 2]) -> Vec2 {
        let share = |value: f64, [first, last]: [f64; 2]| ((value - first) / (last - first)) as f32;
        self.plot.min + self.plot.size() * vec2(share(x, self.ends(0)), 1.0 - share(y, self.ends(1)))
    }

    /// The horizontal axis's value at a place.
    pub fn value_at(&self, x: f32) -> f64 {
        let [first, last] = self.ends(0);
        first + (last - first) * f64::from((x - self.plot.min.x) / self.plot.size().x)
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
