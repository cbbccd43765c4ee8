//! Which part of a tree is in view. Rows and slots zoom apart, since a tree may be 20,000 wide and ten deep.

use super::TreeLayout;
use super::nodes::SMALLEST_CARD;
use crate::lab::Study;
use crate::lab::drawing::Area;
use crate::picture::{Vec2, vec2};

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
    Free {
        centre: Vec2,
        slot: f32,
        folds: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// In slots and rows.
    pub centre: Vec2,
    /// Points to a slot, and to a row.
    pub pitch: Vec2,
}

impl Framing {
    /// Whether what lies off the search's path is folded.
    pub fn folds(self, study: &Study, moment: usize, area: Area) -> bool {
        match self {
            Self::Follow => {
                study.trace.nodes_at(moment).len() > MOST_NODES_UNFOLDED
                    || TreeLayout::new(&study.trace, moment, |_| false).slots() * legible(study, area)
                        > area.size().x
            }
            Self::Whole => false,
            Self::Free { folds, .. } => folds,
        }
    }

    pub fn aim(self, study: &Study, moment: usize, layout: &TreeLayout, area: Area) -> Camera {
        let (trace, current) = (&study.trace, study.trace.current(moment));
        let (centre, slot) = match self {
            Self::Follow => {
                let in_view = trace.ancestry(current).find_map(|node| Some((node, layout.place(node)?)));
                (
                    in_view.map_or(Vec2::ZERO, |(node, x)| vec2(x, trace.nodes[node].depth as f32)),
                    legible(study, area),
                )
            }
            Self::Whole => (Vec2::ZERO, 0.0),
            Self::Free { centre, slot, .. } => (centre, slot),
        };
        let extent = vec2(layout.slots(), layout.rows as f32);
        let pitch = (area.size() / extent).min(vec2(WIDEST_SLOT, TALLEST_ROW)).max(vec2(slot, slot * ROW));
        let (centre, pitch) = match self {
            Self::Follow if pitch.y * extent.y > area.size().y + 0.5 => whole_rows(centre, pitch, area),
            _ => (centre, pitch),
        };
        let middle = vec2(layout.span[0].midpoint(layout.span[1]), (extent.y - 1.0) / 2.0);
        let slack = (extent - area.size() / pitch) / 2.0;
        // A tree that is still short hangs from the top, so that it does not rise as it grows.
        let middle = middle - vec2(0.0, slack.y.min(0.0));
        let slack = slack.max(Vec2::ZERO);
        Camera { centre: centre.clamp(middle - slack, middle + slack), pitch }
    }
}

/// The centre and the pitch at which no row is cut in half. An even number shows one more below than above.
fn whole_rows(centre: Vec2, pitch: Vec2, area: Area) -> (Vec2, Vec2) {
    let (height, rows) = (area.size().y, area.size().y / pitch.y);
    let has_room_for_more = height / rows.ceil() > SMALLEST_CARD * ROW;
    let rows = if has_room_for_more { rows.ceil() } else { rows.floor() }.max(2.0);
    (centre + vec2(0.0, (rows + 1.0) % 2.0 / 2.0), pitch.with_y(height / rows))
}

/// The least room in which a node can be read. Figures alone need less than boards do.
fn legible(study: &Study, area: Area) -> f32 {
    match study.nodes.branch(0) {
        Some(_) => 20.0,
        None if study.nodes.place(0).is_some() => 46.0,
        None => 64.0_f32.min(area.size().x / 5.0),
    }
}

impl Camera {
    /// The room that a node has, in points.
    pub fn slot(self) -> f32 {
        self.pitch.x.min(self.pitch.y / ROW)
    }

    /// A `share` of the way to another, or there if that is close enough.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        let pitch = self.pitch * (goal.pitch / self.pitch).powf(share);
        let next = Self { centre: self.centre.lerp(goal.centre, share), pitch };
        let is_near = ((next.centre - goal.centre) * pitch).length() < 1.5;
        if is_near && (pitch / goal.pitch).abs_diff_eq(Vec2::ONE, 0.01) { goal } else { next }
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
