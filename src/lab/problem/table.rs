//! The table that exams ask for: the node that each step takes, and the frontier after it.

use crate::files::Csv;
use crate::lab::Study;
use crate::lab::drawing::{Area, abridged, layer, text_width, words};
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Mark, Vec2, vec2};
use crate::search::state_space::Strategy;
use crate::search::trace::{Costs, NodeId, Status, StepKind};
use crate::terminal::Table;
use crate::words::{Decimal, say};

/// As text, and in a picture.
const MOST_ROWS: [usize; 2] = [1000, 60];
const MOST_ENTRIES: [usize; 2] = [200, 24];
/// In units of the type's size.
const LINE: f32 = 1.9;
const BETWEEN_ROWS: f32 = 0.35;

pub(crate) struct StepTable<'a> {
    study: &'a Study,
    moment: usize,
    /// The moment at which each row begins, with the number of its step if it takes a node.
    turns: Vec<(usize, Option<usize>)>,
    /// While a lesson asks which node is next, the frontier goes by name.
    pub hides_order: bool,
}

struct Row {
    step: String,
    taken: String,
    is_goal: bool,
    /// Each node's name, its figure, and whether this step added it.
    frontier: Vec<(String, String, bool)>,
}

impl<'a> StepTable<'a> {
    pub fn new(study: &'a Study, moment: usize) -> Self {
        let (moment, mut turns, mut taken) = (moment.min(study.end()), vec![(0, None)], 0);
        for (at, step) in (1..=moment).zip(&study.trace.steps) {
            if step.kind == StepKind::Took {
                taken += 1;
                turns.push((at, Some(taken)));
            } else if let StepKind::Restarted { .. } = step.kind {
                turns.pop_if(|_| at == 1);
                turns.push((at, None));
            }
        }
        Self { study, moment, turns, hides_order: false }
    }

    /// The letter of what the frontier goes by, if its order is not only that of arrival.
    fn letter(&self, node: NodeId) -> Option<(char, f64)> {
        use Strategy::*;
        let strategy = self.study.trace.algorithm.strategy();
        let is_blind =
            matches!(strategy, Some(BreadthFirst | DepthFirst | IterativeDeepening | Bidirectional));
        self.study.trace.priority(node).filter(|_| !is_blind)
    }

    fn headings(&self) -> [String; 3] {
        let frontier = match self.letter(0) {
            Some(('f', _)) => say!("step-table.frontier-with", figure = "g + h"),
            Some((letter, _)) => say!("step-table.frontier-with", figure = letter.to_string()),
            None => say!("step-table.frontier"),
        };
        [say!("step-table.step"), say!("step-table.taken"), frontier]
    }

    fn row(&self, row: usize, most: usize) -> Row {
        let (Study { trace, nodes, .. }, (begins, step)) = (self.study, self.turns[row]);
        // At the very end a goal that was tested as it was made has left the frontier.
        let ends =
            self.turns.get(row + 1).map_or(self.moment.min(self.study.end() - 1), |(next, _)| next - 1);
        let (mut waiting, earlier) = (trace.frontier(ends.max(begins)), trace.nodes_at(begins).end);
        if self.hides_order {
            waiting.sort_by_cached_key(|&node| nodes.name(node));
        }
        let entry = |&node: &NodeId| {
            let figure = match (self.letter(node), trace.nodes[node].costs) {
                (Some(('f', _)), Costs { g: Some(g), h: Some(h) }) => {
                    format!("{}+{}", Costs::shown(g), Costs::shown(h))
                }
                (figure, _) => figure.map(|(_, figure)| Costs::shown(figure).to_string()).unwrap_or_default(),
            };
            (nodes.name(node), figure, node >= earlier || step.is_none())
        };
        let more = (waiting.len() > most).then(|| format!("+{}", Decimal((waiting.len() - most) as f64, 0)));
        let more = more.map(|more| ("…".to_owned(), more, false));
        let node = trace.current(begins);
        let taken = match trace.step(begins).map(|step| step.kind) {
            Some(StepKind::Restarted { bound }) => format!("≤ {}", Costs::shown(bound)),
            Some(_) => nodes.name(node),
            None => "–".to_owned(),
        };
        Row {
            step: step.map(|step| step.to_string()).unwrap_or_default(),
            taken,
            is_goal: step.is_some()
                && row + 1 == self.turns.len()
                && node == trace.current(self.moment)
                && trace.figures(node, self.moment).status == Status::Chosen,
            frontier: waiting.iter().take(most).map(entry).chain(more).collect(),
        }
    }

    /// What stands under a table that stops before its search does.
    fn remainder(&self, most: usize) -> Option<String> {
        let is_cut =
            self.turns.len() > most || self.study.trace.is_cut_short && self.moment == self.study.end();
        is_cut.then(|| say!("step-table.cut", work = Decimal(self.study.trace.work(self.moment) as f64, 0)))
    }

    /// The step, the node taken and the frontier.
    pub fn lines(&self) -> impl Iterator<Item = [String; 3]> {
        let entry = |(name, figure, _): &(String, String, _)| match figure.is_empty() {
            true => name.clone(),
            false => format!("{name} ({figure})"),
        };
        let rows = (0..self.turns.len().min(MOST_ROWS[0])).map(|row| self.row(row, MOST_ENTRIES[0]));
        let rows = rows
            .map(move |row| [row.step, row.taken, Vec::from_iter(row.frontier.iter().map(entry)).join(", ")]);
        rows.chain(self.remainder(MOST_ROWS[0]).map(|cut| [String::new(), "…".to_owned(), cut]))
    }

    pub fn to_csv(&self) -> String {
        let mut csv = Csv::new(&self.headings().each_ref().map(String::as_str));
        self.lines().for_each(|line| csv.row(line));
        csv.finish()
    }

    pub fn to_text(&self) -> Table {
        let mut table = Table::new(self.headings());
        self.lines().for_each(|line| table.row(line));
        table
    }

    /// For paper: the first rows, however tall they come. Gives their height too.
    pub fn on_paper(&self, area: Area, theme: &LabTheme) -> (Vec<Mark>, f32) {
        let columns = self.columns(area, 18.0);
        let rows = (0..self.turns.len().min(MOST_ROWS[1]))
            .map(|row| self.drawn(row, &columns, MOST_ENTRIES[1], theme));
        let cut = self.remainder(MOST_ROWS[1]).map(|cut| {
            let centre = vec2(area.centre().x, columns.size);
            (vec![words(cut, centre, columns.size * 0.8, area.size().x, theme.alert)], columns.size * LINE)
        });
        self.stacked(rows.chain(cut), &columns, theme)
    }

    /// For the stage: the latest rows that fit.
    pub fn latest(&self, area: Area, theme: &LabTheme) -> Vec<Mark> {
        let columns = self.columns(area, (area.size().x / 21.0).min(area.size().y / 8.5).clamp(10.5, 20.0));
        let (mut room, mut rows) = (area.size().y - columns.size * 1.6, Vec::new());
        for row in (0..self.turns.len()).rev() {
            // The last row must be there, if only with the head of its frontier.
            let shorter = (1..=MOST_ENTRIES[1]).rev().take(if rows.is_empty() { usize::MAX } else { 1 });
            let mut tries = shorter.map(|most| self.drawn(row, &columns, most, theme));
            let Some(fitting) = tries.find(|(_, height)| *height <= room) else { break };
            room -= fitting.1;
            rows.push(fitting);
        }
        self.stacked(rows.into_iter().rev(), &columns, theme).0
    }

    fn columns(&self, area: Area, size: f32) -> Columns {
        let names =
            (0..self.study.trace.nodes.len().min(500)).map(|node| shown(&self.study.nodes.name(node)));
        let widest = names.map(|name| text_width(&name, size)).fold(size * 2.6, f32::max);
        let taken = area.min.x + size * 2.6;
        Columns { area, size, taken, frontier: taken + (widest + size * 1.1).min(area.size().x * 0.3) }
    }

    /// A row's marks, from y = 0 down, and its height.
    fn drawn(&self, index: usize, columns: &Columns, most: usize, theme: &LabTheme) -> (Vec<Mark>, f32) {
        let (row, &Columns { area, size, taken, frontier }) = (self.row(index, most), columns);
        let mut at = vec2(frontier, size * (LINE + BETWEEN_ROWS) / 2.0);
        let is_current =
            index + 1 == self.turns.len() && !row.step.is_empty() && self.moment < self.study.end();
        let fill = row.is_goal.then_some(theme.chosen).or(is_current.then_some(theme.lit));
        let (middle, room) =
            (at.with_x(taken.midpoint(frontier) - size * 0.2), frontier - taken - size * 0.5);
        let mut marks = vec![
            words(row.step, at.with_x(area.min.x.midpoint(taken)), size * 0.9, size * 2.3, theme.quiet),
            words(
                shown(&row.taken),
                middle,
                size,
                room - size * 0.4,
                fill.map_or(theme.ink, |_| LabTheme::DARK),
            ),
        ];
        let pill = |centre, width, fill: Colour| {
            Mark::rounded(centre, vec2(width, size * 1.6), size * 0.45).colour(fill).layer(layer::CHIPS)
        };
        marks.extend(fill.map(|fill| pill(middle, room, fill)));
        for (name, figure, is_new) in &row.frontier {
            let (name, space) = (shown(name), if figure.is_empty() { 0.0 } else { 0.4 });
            let [of_name, of_figure] = [text_width(&name, 0.92), text_width(figure, 0.86)];
            // One entry that is wider than its column is written smaller.
            let unit = size.min((area.max.x - frontier) / (of_name + space + of_figure + 0.9));
            let width = (of_name + space + of_figure + 0.9) * unit;
            if at.x > frontier && at.x + width > area.max.x {
                at = vec2(frontier, at.y + size * LINE);
            }
            let [fill, ink] = if *is_new { [theme.waiting, LabTheme::DARK] } else { [theme.chip, theme.ink] };
            let along = |units: f32| at + vec2(units * unit, 0.0);
            marks.push(pill(at + vec2(width / 2.0, 0.0), width, fill));
            marks.push(words(name, along(0.45 + of_name / 2.0), unit * 0.92, f32::MAX, ink));
            let figure = words(
                figure,
                along(0.45 + of_name + space + of_figure / 2.0),
                unit * 0.86,
                f32::MAX,
                ink.mix(fill, 0.2),
            );
            marks.extend((space > 0.0).then_some(figure));
            at.x += width + size * 0.3;
        }
        let rule = Mark::line(vec2(area.min.x, 0.0), vec2(area.max.x, 0.0), 1.0);
        marks.push(rule.colour(theme.faint).layer(layer::GUIDES));
        (marks, at.y + size * (LINE + BETWEEN_ROWS) / 2.0)
    }

    fn stacked(
        &self,
        rows: impl Iterator<Item = (Vec<Mark>, f32)>,
        columns: &Columns,
        theme: &LabTheme,
    ) -> (Vec<Mark>, f32) {
        let &Columns { area, size, taken, frontier } = columns;
        let (headings, small) = (self.headings(), (size * 0.72).max(9.5));
        let last = (text_width(&headings[2], small) + frontier).min(area.max.x);
        let spans = [[area.min.x, taken], [taken, frontier - size * 0.4], [frontier, last]];
        let heading = |(text, [left, right]): (String, [f32; 2])| {
            words(
                text,
                vec2(left.midpoint(right), area.min.y + size * 0.75),
                small,
                right - left,
                theme.quiet,
            )
        };
        let (mut marks, mut top) = (Vec::from_iter(headings.into_iter().zip(spans).map(heading)), size * 1.6);
        for (row, height) in rows {
            marks.extend(row.into_iter().map(|mark| mark.shifted(Vec2::Y * (area.min.y + top))));
            top += height;
        }
        (marks, top)
    }
}

/// Where the second and the third column begin, and the size of the type.
struct Columns {
    area: Area,
    size: f32,
    taken: f32,
    frontier: f32,
}

fn shown(name: &str) -> String {
    abridged(name, 16)
}
