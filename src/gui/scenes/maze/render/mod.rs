//! Draws the part of each lane that is in view.

mod mind;
mod routes;

use bevy::prelude::{Local, Real, Res, ResMut, Time};

use super::growing::Growing;
use super::lanes::Lanes;
use super::outing::Outing;
use super::{MazeScene, Show};
use crate::games::maze::depict::{self, MOST_DRAWN_CELLS, Patch, centre, layer};
use crate::games::maze::generate::Plot;
use crate::games::maze::{Cell, Forest};
use crate::gui::keep::Kept;
use crate::gui::stage::Stage;
use crate::gui::transport::Transport;
use crate::gui::wake::Wake;
use crate::picture::{Colour, Mark, Picture, Shape, Vec2, palette, vec2};
use crate::playthrough::Timeline;

const FOG: Colour = Colour::hex(0x0d1511);
/// She and the house are never drawn smaller than this, in points to a cell.
const SMALLEST_FIGURE: f32 = 21.0;

/// Where each lane's copy of the forest lies in the picture.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    forest: Vec2,
    lanes: usize,
    across: usize,
    /// The room for a name above each lane, and half of it between lanes.
    caption: f32,
}

impl Grid {
    pub fn single(forest: &Forest) -> Self {
        Self { forest: depict::size(forest), lanes: 1, across: 1, caption: 0.0 }
    }

    /// The arrangement that shows the lanes largest.
    pub fn of(lanes: &Lanes, stage: &Stage) -> Self {
        let (single, count) = (Self::single(&lanes.level.forest), lanes.all().len());
        let arranged = |across| {
            let bare = Self { lanes: count, across, ..single };
            // The names keep about the same size on the screen, however many lanes there are.
            let caption = if count > 1 {
                (22.0 / stage.fitting(bare.size()).scale).min(single.forest.y).ceil()
            } else {
                0.0
            };
            Self { caption, ..bare }
        };
        let scale = |grid: &Self| stage.fitting(grid.size()).scale;
        (1..=count).map(arranged).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(single)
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

/// Each lane's bitmap, kept until that lane changes.
#[derive(Default)]
pub(super) struct DistantView(Vec<Option<((u64, usize, Show), Mark)>>);

impl DistantView {
    fn of(&mut self, lane: usize, key: (u64, usize, Show), paint: impl FnOnce() -> Mark) -> Mark {
        self.0.resize_with(self.0.len().max(lane + 1), || None);
        self.0[lane].take_if(|(painted_for, _)| *painted_for != key);
        self.0[lane].get_or_insert_with(|| (key, paint())).1.clone()
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }
}

/// How one lane is seen.
pub(super) struct Sight {
    pub patch: Patch,
    pub is_detailed: bool,
    /// Points of the screen to a cell.
    pub scale: f32,
    /// How much larger than life figures are drawn.
    pub enlargement: f32,
}

pub(super) fn draw(
    scene: ResMut<MazeScene>,
    (show, transport, kept, time): (Res<Show>, Res<Transport>, Res<Kept>, Res<Time<Real>>),
    mut stage: ResMut<Stage>,
    mut wake: ResMut<Wake>,
    mut last_move: Local<(usize, f32)>,
) {
    let MazeScene { lanes, growing, shortest, aimed, distant_view, .. } = scene.into_inner();
    let (visible, scale) = (stage.visible().inflate(1.0), stage.view().scale);
    let smallest_figure = if lanes.is_race() { SMALLEST_FIGURE * 0.7 } else { SMALLEST_FIGURE };
    let sight = |forest: &Forest, origin: Vec2| {
        let patch = Patch::between(forest, visible.min - origin, visible.max - origin);
        Sight {
            is_detailed: patch.is_drawn_in_detail(),
            patch,
            scale,
            enlargement: (smallest_figure / scale).max(1.0),
        }
    };
    if let Some(growing) = growing {
        let picture = growth(growing, &sight(&growing.level.forest, Vec2::ZERO), distant_view, *show);
        return stage.show(picture);
    }
    let now = time.elapsed_secs_wrapped();
    if last_move.0 != lanes.cursor() {
        *last_move = (lanes.cursor(), now);
    }
    let is_walking = (now - last_move.1).abs() < 0.2 && !kept.settings().reduced_motion;
    let stride = is_walking.then(|| (now * (transport.speed() / 6.0).clamp(0.8, 2.0)).fract());
    if is_walking {
        wake.soon();
    }
    let (grid, forest) = (Grid::of(lanes, &stage), &lanes.level.forest);
    let sights: Vec<_> = (0..lanes.all().len()).map(|lane| sight(forest, grid.origin(lane))).collect();
    let is_detailed = sights.iter().map(|sight| sight.patch.area()).sum::<usize>() <= MOST_DRAWN_CELLS;
    let mut picture = Picture::new(grid.size());
    for (index, (outing, sight)) in lanes.all().iter().zip(sights).enumerate() {
        let (mut lane, sight) = (Picture::default(), Sight { is_detailed, ..sight });
        let is_stepping = outing.past().last().is_some_and(|beat| beat.way().is_some());
        let stride = stride.filter(|_| is_stepping && outing.ending().is_none());
        if is_detailed {
            add_close_view(&mut lane, outing, &sight, *show, stride.is_some());
        } else {
            let paint = || depict::bitmap_mark(forest, |cell| distant_colour(outing, cell, *show));
            let mark = distant_view.of(index, (lanes.edition, outing.past().len(), *show), paint);
            lane.add(smoothed(mark, scale));
        }
        routes::add_ending(&mut lane, outing, shortest.as_deref(), &sight);
        if index == 0 {
            routes::add_dots(&mut lane, &outing.now.walk, aimed.iter().copied(), palette::GROUND.alpha(0.45));
        }
        add_figures(&mut lane, outing, index, &sight, *show, stride);
        if lanes.is_race() {
            let colour = if index == lanes.focus { palette::ACCENT } else { palette::TEXT };
            let caption = format!("{} · {}", outing.name(), outing.now.steps);
            let height = (grid.caption * 0.6).min(grid.forest.x / 15.0);
            lane.add(
                Mark::text(caption, vec2(grid.forest.x / 2.0, -grid.caption * 0.42), height)
                    .colour(colour)
                    .layer(layer::NOTES),
            );
        }
        picture.marks.extend(
            lane.marks.into_iter().map(|mark| Mark { centre: mark.centre + grid.origin(index), ..mark }),
        );
    }
    stage.show(picture);
}

/// Cells of a pixel or two shimmer unless they are blended.
fn smoothed(mut mark: Mark, scale: f32) -> Mark {
    if let Shape::Bitmap { smooth, .. } = &mut mark.shape {
        *smooth = scale < 3.0;
    }
    mark
}

fn add_close_view(picture: &mut Picture, outing: &Outing, sight: &Sight, show: Show, is_walking: bool) {
    let (forest, trail) = (&outing.now.walk.forest, &outing.now.trail);
    depict::add_scenery(picture, forest, &sight.patch);
    if show.trail {
        let width = depict::TRAIL_WIDTH.max(2.5 / sight.scale);
        depict::add_trail(
            picture,
            forest,
            trail,
            &sight.patch,
            width,
            is_walking.then_some(&outing.now.walk),
        );
    }
    if show.mind {
        mind::add_notes(picture, outing, sight, show.fog);
    }
    if show.fog {
        let unsensed = sight.patch.cells(forest).filter(|&cell| !trail.has_sensed(forest, cell));
        // A little over a cell wide, to hide the tops of the trees under it.
        let hide = |cell| {
            Mark::block(centre(forest, cell) - vec2(0.0, 0.06), vec2(1.04, 1.16))
                .colour(FOG)
                .layer(layer::FOG)
        };
        picture.marks.extend(unsensed.map(hide));
    }
}

fn distant_colour(outing: &Outing, cell: Cell, show: Show) -> Colour {
    let (now, forest) = (&outing.now, &outing.now.walk.forest);
    let visits = if show.trail { now.trail.visits(cell) } else { 0 };
    let ground = depict::distant_colour(forest.is_path(cell), visits);
    match () {
        () if show.fog && !now.trail.has_sensed(forest, cell) => FOG,
        () if !show.mind || visits > 0 || !forest.is_path(cell) => ground,
        () => mind::tint(now, cell).unwrap_or(ground),
    }
}

fn add_figures(
    picture: &mut Picture,
    outing: &Outing,
    lane: usize,
    sight: &Sight,
    show: Show,
    stride: Option<f32>,
) {
    let (walk, forest) = (&outing.now.walk, &outing.now.walk.forest);
    // To a blind agent the house is a path like any other, until she stands on it.
    let is_known = |house| match outing.leg() {
        leg if leg.seat.is_human() => outing.now.trail.has_sensed(forest, house),
        leg => leg.knows_house || house == walk.cell,
    };
    depict::add_ends(picture, forest, sight.enlargement, |house| !show.fog || is_known(house));

    let her = depict::caperucita(walk, stride, sight.enlargement);
    picture.add(her.id(("caperucita", lane)));
    if show.mind {
        mind::add_instruments(picture, outing, lane, sight);
    }
}

fn growth(growing: &Growing, sight: &Sight, distant_view: &mut DistantView, show: Show) -> Picture {
    let (grown, plots) = (&growing.level.forest, &growing.plots);
    let mut picture = Picture::new(depict::size(grown));
    if sight.is_detailed {
        let cleared = plots.iter().map(|&plot| plot != Plot::Tree).collect();
        let so_far = Forest::new(grown.columns(), cleared, grown.entrance(), Vec::new());
        depict::add_scenery(&mut picture, &so_far, &sight.patch);
        let pending = sight.patch.cells(grown).filter(|&cell| plots[cell] == Plot::Pending);
        let lit = |cell| Mark::disc(centre(grown, cell), 0.5).colour(palette::SECOND).layer(layer::TINT);
        picture.marks.extend(pending.map(lit));
    } else {
        let colour = |cell: Cell| match plots[cell] {
            Plot::Pending => palette::SECOND,
            plot => depict::distant_colour(plot == Plot::Path, 0),
        };
        picture.add(distant_view.of(0, (0, growing.cursor(), show), || depict::bitmap_mark(grown, colour)));
    }
    depict::add_ends(&mut picture, grown, sight.enlargement, |_| growing.is_at_end());
    picture
}
