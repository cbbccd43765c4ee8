//! A lane's children, each drawn again when what it shows has changed, and only as far as is in view.

mod caperucita;
mod mind;
mod routes;
mod wall;

use bevy::ecs::query::QueryData;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use caperucita::Trail;
pub(super) use caperucita::{Caperucita, TrailTip};

use super::input::Aim;
use super::lane::{Lane, LaneView};
use super::sight::Sight;
use super::traces::Traces;
use crate::games::maze::Walk;
use crate::games::maze::depict::{self, layer};
use crate::gui::app::Mode;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::app::wake::Wake;
use crate::gui::board::Drawing;
use crate::gui::scenes::shared::GameRecord;
use crate::picture::{Mark, Picture, palette};

/// What is drawn over the forest.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Layers {
    pub trail: bool,
    /// Marks, compass, hand, numbers and frontier.
    pub mind: bool,
    pub fog: bool,
}

pub(super) fn recall_layers(
    mut layers: ResMut<Layers>,
    persistence: Res<Persistence>,
    session: Res<Session>,
) {
    let [trail, mind] = ["trail", "mind"].map(|name| persistence.switch(name, true));
    *layers = Layers { trail, mind, fog: session.level.terms.fog };
}

pub(super) fn remember_layers(
    mut layers: ResMut<Layers>,
    (mode, session): (Res<State<Mode>>, Res<Session>),
    mut persistence: ResMut<Persistence>,
) {
    // Only the Lab lifts a level's fog.
    if *mode == Mode::Play && session.level.terms.fog && !layers.fog {
        layers.fog = true;
    }
    if layers.is_changed() {
        persistence.set_switch("trail", layers.trail);
        persistence.set_switch("mind", layers.mind);
    }
}

/// Grass, paths and trees.
#[derive(Component, Default)]
#[require(Drawing)]
struct Woods {
    /// From afar, a large wood is painted again one band in each frame, round and round.
    band: usize,
    stale_bands: usize,
}

/// Fog, the ends, a racer's name, and what an agent has noted.
#[derive(Component)]
#[require(Drawing)]
struct Markings;

#[derive(QueryData)]
struct SeenLane {
    view: LaneView,
    traces: Ref<'static, Traces>,
    sight: Ref<'static, Sight>,
}

/// Each lane's child of one kind.
#[derive(SystemParam)]
struct LaneParts<'w, 's, Part: Component> {
    parts: Query<'w, 's, (&'static mut Drawing, &'static ChildOf), With<Part>>,
    lanes: Query<'w, 's, SeenLane>,
    layers: Res<'w, Layers>,
}

impl<Part: Component> LaneParts<'_, '_, Part> {
    /// Draws them again where the lane has changed, or everywhere if `is_stale`.
    fn redraw(&mut self, is_stale: bool, mut draw: impl FnMut(&mut Picture, &SeenLaneItem, Layers)) {
        for (mut drawing, child_of) in &mut self.parts {
            let has_changed = |lane: &SeenLaneItem| {
                lane.view.game.is_changed() || lane.traces.is_changed() || lane.sight.is_changed()
            };
            if let Some(lane) = self
                .lanes
                .get(child_of.parent())
                .ok()
                .filter(|lane| is_stale || self.layers.is_changed() || has_changed(lane))
            {
                let mut picture = Picture::default();
                // The fog lifts once the walk is over.
                draw(
                    &mut picture,
                    &lane,
                    Layers { fog: self.layers.fog && lane.view.finish().is_none(), ..*self.layers },
                );
                drawing.set_if_neq(Drawing(picture.marks));
            }
        }
    }
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (draw_woods, draw_markings, routes::draw_route, routes::draw_aim, caperucita::systems()).into_configs()
}

pub(super) fn furnish_lanes(
    mut commands: Commands,
    lanes: Query<(Entity, &Lane, &GameRecord<Walk>), Added<Lane>>,
) {
    for (entity, lane, game) in &lanes {
        commands
            .entity(entity)
            .insert((Traces::new(game.opening().position()), Sight::default()))
            .with_children(|parts| {
                if game.position().is_played_by_picking() {
                    return;
                }
                parts.spawn(Woods::default());
                parts.spawn(Trail);
                parts.spawn(TrailTip);
                parts.spawn(Markings);
                parts.spawn(routes::Route);
                parts.spawn(Caperucita);
                if lane.index == 0 {
                    parts.spawn(Aim::default());
                }
            });
    }
}

fn draw_woods(
    mut parts: Query<(&mut Woods, &mut Drawing, &ChildOf)>,
    (lanes, layers): (Query<SeenLane>, Res<Layers>),
    mut wake: ResMut<Wake>,
) {
    for (mut woods, mut drawing, child_of) in &mut parts {
        let Ok(SeenLaneItem { view, traces, sight }) = lanes.get(child_of.parent()) else { continue };
        let (forest, mut picture, bands) =
            (&traces.forest, Picture::default(), depict::bands(&traces.forest));
        let stale_bands = if traces.is_changed() || layers.is_changed() { bands } else { woods.stale_bands };
        *woods = Woods { band: (woods.band + 1) % bands, stale_bands: stale_bands.saturating_sub(1) };
        if woods.stale_bands > 0 {
            wake.soon();
        }
        if sight.is_detailed && sight.is_changed() {
            depict::add_scenery(&mut picture, forest, &sight.patch);
        } else if !sight.is_detailed && (stale_bands > 0 || sight.is_changed()) {
            let is_stale = |band| stale_bands > 0 && band == woods.band;
            let noted = traces.agent_marks(view.leg_number()).filter(|_| layers.mind);
            picture.marks.extend(sight.distant_view(forest, &drawing, is_stale, |cell| {
                let visits = if layers.trail { traces.trail.visits(cell) } else { 0 };
                let tint = noted
                    .filter(|_| visits == 0 && forest.is_path(cell))
                    .and_then(|noted| mind::tint(noted, forest, cell));
                let fog = (layers.fog && !traces.trail.has_sensed(forest, cell)).then_some(depict::FOG);
                fog.or(tint).unwrap_or_else(|| depict::distant_colour(forest.ground(cell), visits))
            }));
        } else {
            continue;
        }
        drawing.set_if_neq(Drawing(picture.marks));
    }
}

fn draw_markings(mut markings: LaneParts<Markings>) {
    markings.redraw(false, |picture, lane @ SeenLaneItem { view, traces, sight }, layers| {
        let (forest, grid) = (&traces.forest, sight.grid);
        if sight.is_detailed && layers.mind {
            wall::add_tint(picture, lane);
            mind::add_notes(picture, lane, layers.fog);
        }
        if sight.is_detailed && layers.fog {
            depict::add_fog(picture, forest, &sight.patch, |cell| traces.trail.has_sensed(forest, cell));
        }
        // To a blind agent the house is a path like any other, until she stands on it.
        let is_known = |house| match view.leg() {
            leg if leg.seat.is_human() => traces.trail.has_sensed(forest, house),
            leg => leg.knows_house || house == view.game.position().cell,
        };
        depict::add_ends(picture, forest, sight.enlargement, |house| !layers.fog || is_known(house));
        if grid.caption > 0.0 {
            let (place, height) = (
                vec2(grid.forest.x / 2.0, -grid.caption * 0.42),
                (grid.caption * 0.6).min(grid.forest.x / 15.0),
            );
            let caption = Mark::text(format!("{} · {}", view.name(), view.cost_in_words()), place, height);
            picture.add(
                caption
                    .colour(if view.is_watched { palette::ACCENT } else { palette::TEXT })
                    .layer(layer::NOTES),
            );
        }
    });
}
