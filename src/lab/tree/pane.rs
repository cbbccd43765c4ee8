//! A search's share of the stage: its tree, and the title, the key and the large board around it.

use super::{Framing, TreeLayout, TreeView};
use crate::lab::chart::legend;
use crate::lab::drawing::{Area, embedded, layer, words};
use crate::lab::theme::LabTheme;
use crate::lab::{Study, narration};
use crate::picture::{Mark, Picture, Vec2, vec2};
use crate::search::trace::{Algorithm, NodeId};
use crate::words::{Decimal, say};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pane {
    pub whole: Area,
    title: Option<Area>,
    key: Option<Area>,
    /// Where a tree that is cut short says so.
    notice: Option<Area>,
    overview: Option<Area>,
    /// Where the rows are named.
    pub(super) gutter: Area,
    pub tree: Area,
}

impl Pane {
    /// A pane for each search, side by side, or one over the other on an upright stage.
    pub fn share(stage: Area, studies: &[&Study], has_titles: bool) -> Vec<Self> {
        let size = stage.size();
        let areas = match studies.len() {
            2 if size.x >= size.y => stage.split_x(size.x / 2.0).to_vec(),
            2 => stage.split_y(size.y / 2.0).to_vec(),
            _ => vec![stage],
        };
        areas
            .into_iter()
            .zip(studies)
            .map(|(area, study)| Self::new(area, study, has_titles, studies.len() == 1))
            .collect()
    }

    fn new(whole: Area, study: &Study, has_title: bool, is_alone: bool) -> Self {
        let mut rest = whole.shrunk(8.0);
        let mut strip = |height: f32| {
            let [strip, below] = rest.split_y(height);
            rest = below;
            strip
        };
        let title = has_title.then(|| strip(if whole.size().y < 330.0 { 38.0 } else { 52.0 }));
        let key =
            (study.trace.algorithm.seeks_goal() && is_alone && whole.size().y > 260.0).then(|| strip(26.0));
        let notice = study.trace.is_cut_short.then(|| strip(24.0));
        let is_map = study.nodes.place(0).is_some();
        let overview = study.nodes.overview(&study.trace, 0).filter(|_| is_map || is_alone).map(|board| {
            let (room, share) = (rest.size(), if is_map { 0.56 } else { 0.34 });
            let beside = (room.x * share).min(room.y * board.size.x / board.size.y);
            let above = (room.y * (share + 0.06)).min(room.x * board.size.y / board.size.x);
            let is_beside = beside / board.size.x > above / board.size.y;
            let [board, others] = if is_beside { rest.split_x(beside) } else { rest.split_y(above) };
            rest = others;
            board.shrunk(4.0)
        });
        let has_names = !study.trace.algorithm.seeks_goal();
        let [gutter, tree] = rest.split_x(
            (rest.size().x * 0.1)
                .clamp(if has_names { 46.0 } else { 38.0 }, if has_names { 76.0 } else { 44.0 }),
        );
        Self { whole, title, key, notice, overview, gutter, tree }
    }

    /// All that is not the tree.
    pub fn furniture(&self, study: &Study, moment: usize, theme: &LabTheme) -> Vec<Mark> {
        let (trace, Area { min, max }, inside) = (&study.trace, self.whole, self.tree);
        let margins = [
            Area { min, max: max.with_y(inside.min.y) },
            Area { min: min.with_y(inside.max.y), max },
            Area { min, max: max.with_x(inside.min.x) },
            Area { min: min.with_x(inside.max.x), max },
        ];
        let margin =
            |area: Area| Mark::block(area.centre(), area.size()).colour(theme.ground).layer(layer::MARGINS);
        let mut marks = margins.map(margin).to_vec();
        if let Some(area) = self.title {
            let count =
                format!("{} {}", Decimal(trace.work(moment) as f64, 0), narration::unit(trace.algorithm));
            let tally = if moment >= study.end() {
                format!("{count} · {}", narration::result(study))
            } else {
                count
            };
            let (line, room) = (vec2(0.0, area.size().y * 0.24), area.size());
            let ink = if moment >= study.end() { theme.ink } else { theme.quiet };
            marks.push(
                words(study.label(), area.centre() - line, room.y * 0.4, room.x, theme.ink)
                    .layer(layer::LABELS),
            );
            marks.push(words(tally, area.centre() + line, room.y * 0.32, room.x, ink).layer(layer::LABELS));
        }
        if let Some(area) = self.key {
            let mut keys = vec![(say!("lab-key.current"), theme.lit), (say!("lab-key.expanded"), theme.done)];
            keys.extend(
                (trace.algorithm != Algorithm::OutsidePuzzle || study.search.starts_program())
                    .then(|| (say!("lab-key.frontier"), theme.waiting)),
            );
            keys.push((say!("lab-key.solution"), theme.chosen));
            marks.extend(legend(&keys, area.centre(), 14.0, area.size().x, theme));
        }
        // Until its end the tree is whole, and its count might answer a lesson's question.
        if let Some((area, part)) =
            self.notice.filter(|_| moment >= study.end()).zip(narration::part_drawn(study))
        {
            marks.push(words(part, area.centre(), 16.0, area.size().x, theme.alert).layer(layer::LABELS));
        }
        if let Some((area, board)) = self.overview.zip(study.nodes.overview(trace, moment)) {
            marks.extend(embedded(board, area, layer::OVERVIEW));
        }
        marks
    }

    /// The node whose cell on the map is under a point.
    pub fn node_on_map(&self, study: &Study, moment: usize, point: Vec2) -> Option<NodeId> {
        let (scale, corner) = self.overview?.fitting(study.nodes.overview(&study.trace, 0)?.size);
        let is_under = |place: Vec2| (place - (point - corner) / scale).abs().max_element() <= 0.5;
        study.trace.nodes_at(moment).rfind(|&node| study.nodes.place(node).is_some_and(is_under))
    }
}

/// Whole trees for a report, as large as they must be to be read, within reason.
pub(crate) fn poster(studies: &[&Study], moment: usize, theme: &LabTheme) -> Picture {
    const LARGEST: Vec2 = vec2(3200.0, 2400.0);
    let wanted = |study: &&Study| {
        let layout = TreeLayout::new(&study.trace, moment, |_| false);
        let size = vec2(layout.slots() * 72.0 + 120.0, layout.rows as f32 * 135.0 + 100.0);
        let has_overview = study.nodes.overview(&study.trace, 0).is_some();
        if size.cmple(LARGEST).all() && !has_overview || study.nodes.branch(0).is_some() {
            size.clamp(vec2(640.0, 400.0), LARGEST)
        } else {
            vec2(1400.0, 800.0)
        }
    };
    let size = studies.iter().map(wanted).fold(Vec2::ZERO, Vec2::max);
    let size = if studies.len() == 2 { vec2((size.x * 2.0).min(4000.0).max(size.y), size.y) } else { size };
    let mut picture = Picture::new(size);
    for (pane, study) in Pane::share(Area::of_size(size), studies, true).iter().zip(studies) {
        let (moment, layout) = (moment.min(study.end()), TreeLayout::new(&study.trace, moment, |_| false));
        let camera = Framing::Whole.aim(study, moment, &layout, pane.tree);
        let (backdrop, nodes) = TreeView { study, moment, layout: &layout, camera, pane, theme }.draw();
        picture.marks.extend(backdrop.into_iter().chain(nodes.into_iter().flat_map(|node| node.marks)));
    }
    picture
}
