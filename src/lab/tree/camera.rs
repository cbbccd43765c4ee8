//! Which part of a tree is in view. Rows and slots zoom apart, since a tree may be 20,000 wide and ten deep.

use std::collections::HashSet;

use super::TreeLayout;
use crate::lab::Study;
use crate::lab::chalk::Area;
use crate::picture::{Vec2, vec2};
use crate::search::trace::NodeId;

/// Rows are at least this many times as far apart as a node is wide.
pub(super) const ROW: f32 = 1.6;
/// The most points that a slot takes, unless the user zooms.
const WIDEST_SLOT: f32 = 130.0;
const TALLEST_ROW: f32 = 190.0;
const CLOSEST: f32 = 240.0;
/// A larger tree is never legible whole.
const MOST_NODES_UNFOLDED: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Framing {
    /// Close enough to read the node in hand. What lies off its path folds, if room is short.
    #[default]
    Follow,
    Whole,
    /// Where the user has put it: a centre, the points to a slot, and whether it had been folding.
    Free { centre: Vec2, slot: f32, folds: bool },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// In slots and rows.
    pub centre: Vec2,
    /// Points to a slot, and to a row.
    pub pitch: Vec2,
}

impl Framing {
    /// Lays a tree out and aims at it. The `toggled` nodes are folded if they would be open, and open if folded.
    pub fn frame(self, study: &Study, moment: usize, toggled: &HashSet<NodeId>, area: Area) -> (TreeLayout, Camera, bool) {
        let (trace, current) = (&study.trace, study.trace.current(moment));
        // Figures alone can be read smaller than boards can.
        let legible = if study.nodes.branch(0).is_some() { 26.0 } else { 68.0_f32.min(area.size().x / 5.0) };
        let open = || TreeLayout::new(trace, moment, |node| toggled.contains(&node));
        let folds = match self {
            Self::Follow => trace.nodes_at(moment).len() > MOST_NODES_UNFOLDED || open().slots() * legible > area.size().x,
            Self::Whole => false,
            Self::Free { folds, .. } => folds,
        };
        let layout = if folds {
            let path: HashSet<_> = trace.ancestry(current).collect();
            TreeLayout::new(trace, moment, |node| path.contains(&node) == toggled.contains(&node))
        } else {
            open()
        };
        let (centre, slot) = match self {
            Self::Follow => {
                let in_view = trace.ancestry(current).find_map(|node| Some((node, layout.place(node)?)));
                (in_view.map_or(Vec2::ZERO, |(node, x)| vec2(x, trace.nodes[node].depth as f32)), legible)
            }
            Self::Whole => (Vec2::ZERO, 0.0),
            Self::Free { centre, slot, .. } => (centre, slot),
        };
        let extent = vec2(layout.slots(), layout.rows as f32);
        let pitch = (area.size() / extent).min(vec2(WIDEST_SLOT, TALLEST_ROW)).max(vec2(slot, slot * ROW));
        let middle = vec2(layout.span[0].midpoint(layout.span[1]), (extent.y - 1.0) / 2.0);
        let slack = (extent - area.size() / pitch) / 2.0;
        // A tree that is still short hangs from the top, so that it does not rise as it grows.
        let middle = middle - vec2(0.0, slack.y.min(0.0));
        let slack = slack.max(Vec2::ZERO);
        (layout, Camera { centre: centre.clamp(middle - slack, middle + slack), pitch }, folds)
    }
}

impl Camera {
    /// The room that a node has, in points.
    pub fn slot(self) -> f32 {
        self.pitch.x.min(self.pitch.y / ROW)
    }

    pub fn to_stage(self, place: Vec2, area: Area) -> Vec2 {
        area.centre() + (place - self.centre) * self.pitch
    }

    /// After a drag, and a zoom that keeps what is under `pointer` there.
    pub fn moved(self, drag: Vec2, zoom: f32, pointer: Vec2, area: Area, folds: bool) -> Framing {
        let (slot, away) = ((self.slot() * zoom).min(CLOSEST), pointer - area.centre());
        // The axis with room to spare zooms only once the other has caught up with it.
        let least = vec2(slot, slot * ROW);
        let is_tight = self.pitch.cmple(vec2(1.0, ROW) * self.slot() * 1.001);
        let pitch = Vec2::select(is_tight, least, self.pitch.max(least));
        Framing::Free { centre: self.centre + (away - drag) / self.pitch - away / pitch, slot, folds }
    }
}
