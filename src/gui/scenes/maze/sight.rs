//! Where each copy of the forest lies, and how much of it is in view.

use bevy::prelude::*;

use super::lane::Lane;
use crate::games::maze::depict::{self, MOST_DRAWN_CELLS, Patch};
use crate::games::maze::{Cell, Forest, Walk};
use crate::gui::app::session::Session;
use crate::gui::board::{Drawing, Stage};
use crate::gui::scenes::shared::setup_of;
use crate::picture::{Colour, Mark, Shape};

/// She and the house are never drawn smaller than this, in points to a cell.
const SMALLEST_FIGURE: f32 = 21.0;

/// The arrangement of the lanes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct LaneGrid {
    pub forest: Vec2,
    lanes: usize,
    across: usize,
    /// The room for a name above each lane, and half of it between lanes.
    pub caption: f32,
}

impl LaneGrid {
    /// The one that shows the lanes largest.
    pub fn of(session: &Session, lanes: usize, stage: &Stage) -> Self {
        let single = Self {
            forest: depict::size(&setup_of::<Walk>(session).forest),
            lanes: 1,
            across: 1,
            caption: 0.0,
        };
        let arranged = |across| {
            let bare = Self { lanes, across, ..single };
            // The names keep about the same size on the screen, however many lanes there are.
            Self { caption: (22.0 / stage.fitting(bare.size()).scale).min(single.forest.y).ceil(), ..bare }
        };
        let scale = |grid: &Self| stage.fitting(grid.size()).scale;
        (1..=lanes)
            .filter(|_| lanes > 1)
            .map(arranged)
            .max_by(|a, b| scale(a).total_cmp(&scale(b)))
            .unwrap_or(single)
    }

    fn pitch(&self) -> Vec2 {
        self.forest + vec2(self.caption / 2.0, self.caption)
    }

    pub fn size(&self) -> Vec2 {
        self.pitch() * vec2(self.across as f32, self.lanes.div_ceil(self.across) as f32)
            - vec2(self.caption / 2.0, 0.0)
    }

    pub fn origin(&self, lane: usize) -> Vec2 {
        self.pitch() * vec2((lane % self.across) as f32, (lane / self.across) as f32)
            + vec2(0.0, self.caption)
    }

    /// The lane under a point, and the point within its forest.
    pub fn locate(&self, point: Vec2) -> Option<(usize, Vec2)> {
        let mut within = (0..self.lanes).map(|lane| (lane, point - self.origin(lane)));
        within.find(|(_, point)| point.cmpge(Vec2::ZERO).all() && point.cmplt(self.forest).all())
    }
}

/// How a lane, or a maze that is growing, is seen.
#[derive(Component, Default, PartialEq)]
pub(super) struct Sight {
    pub grid: LaneGrid,
    pub patch: Patch,
    pub is_detailed: bool,
    /// Points of the screen to a cell.
    pub scale: f32,
    /// How much larger than life figures are drawn.
    pub enlargement: f32,
}

pub(super) fn look(
    mut forests: Query<(&mut Sight, &mut Transform, Option<&Lane>)>,
    session: Res<Session>,
    stage: Res<Stage>,
) {
    let (forest, count) = (setup_of::<Walk>(&session).forest, forests.iter().len());
    let (grid, visible, scale) =
        (LaneGrid::of(&session, count, &stage), stage.visible().inflate(1.0), stage.view().scale);
    let patch =
        |index| Patch::between(&forest, visible.min - grid.origin(index), visible.max - grid.origin(index));
    let is_detailed = (0..count).map(|index| patch(index).area()).sum::<usize>() <= MOST_DRAWN_CELLS;
    let enlargement = (SMALLEST_FIGURE * if count > 1 { 0.7 } else { 1.0 } / scale).max(1.0);
    for (mut sight, mut transform, lane) in &mut forests {
        let index = lane.map_or(0, |lane| lane.index);
        sight.set_if_neq(Sight { grid, patch: patch(index), is_detailed, scale, enlargement });
        transform.set_if_neq(Transform::from_xyz(grid.origin(index).x, -grid.origin(index).y, 0.0));
    }
}

impl Sight {
    /// The whole forest as bands of a bitmap. A band is painted again only if it `is_stale`, and not for a zoom.
    pub fn distant_view(
        &self,
        forest: &Forest,
        drawn: &Drawing,
        is_stale: impl Fn(usize) -> bool,
        colour_of: impl Fn(Cell) -> Colour,
    ) -> Vec<Mark> {
        let bands = depict::bands(forest);
        let paint = |band| {
            let old = drawn
                .0
                .get(band)
                .filter(|mark: &&Mark| !is_stale(band) && matches!(mark.shape, Shape::Bitmap { .. }));
            let mut mark =
                old.cloned().unwrap_or_else(|| depict::bitmap_band(forest, band, bands, &colour_of));
            // Cells of a pixel or two shimmer unless they are blended.
            if let Shape::Bitmap { smooth, .. } = &mut mark.shape {
                *smooth = self.scale < 3.0;
            }
            mark
        };
        (0..bands).map(paint).collect()
    }
}
