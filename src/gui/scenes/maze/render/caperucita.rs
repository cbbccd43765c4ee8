//! Caperucita, and the trail that follows her.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::{LaneParts, SeenLane, SeenLaneItem, mind};
use crate::engine::Position;
use crate::games::maze::depict::{self, centre, layer};
use crate::games::maze::{Cell, Walk, Way};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::transport::Transport;
use crate::gui::app::wake::Wake;
use crate::gui::board::{Centre, Drawing};
use crate::gui::scenes::shared::{GameRecord, Moved};

/// She is never drawn further behind the record than this.
const STEPS_IN_TIP: usize = 3;
/// Her legs go on moving for this long after a step, in seconds.
const STRIDE_SECONDS: f32 = 0.2;

#[derive(Component)]
#[require(Drawing)]
pub(in crate::gui::scenes::maze) struct Caperucita;

/// When she last took a step, while her legs are moving.
#[derive(Component)]
struct Striding(f32);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Trail;

/// The last few steps of the trail, drawn only as far as she has come.
#[derive(Component)]
#[require(Drawing)]
pub(in crate::gui::scenes::maze) struct TrailTip;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (move_her, draw_her, draw_trail, draw_tip).chain()
}

fn move_her(
    mut commands: Commands,
    mut moves: MessageReader<Moved<Walk>>,
    (walkers, games): (Query<(Entity, &ChildOf), With<Caperucita>>, Query<&GameRecord<Walk>>),
    (persistence, time): (Res<Persistence>, Res<Time<Real>>),
) {
    for moved in moves.read() {
        let her = walkers.iter().find(|(_, child_of)| child_of.parent() == moved.game);
        if let Some(((her, _), walk)) = her.zip(games.get(moved.game).ok().map(|game| game.position())) {
            let strides = moved.action.is_some_and(|turn| turn.way().is_some())
                && !walk.is_over()
                && !persistence.settings().reduced_motion;
            commands
                .entity(her)
                .insert(Centre(centre(&walk.forest, walk.cell)))
                .insert_if(Striding(time.elapsed_secs_wrapped()), || strides);
        }
    }
}

fn draw_her(
    mut commands: Commands,
    mut her: LaneParts<Caperucita>,
    striding: Query<(Entity, &Striding, &ChildOf)>,
    (transport, time): (Res<Transport>, Res<Time<Real>>),
    mut wake: ResMut<Wake>,
) {
    let (now, mut walking) = (time.elapsed_secs_wrapped(), Vec::new());
    for (entity, Striding(since), child_of) in &striding {
        if (now - since).abs() < STRIDE_SECONDS {
            walking.extend(her.lanes.get(child_of.parent()).map(|lane| lane.view.lane.index));
            wake.soon();
        } else {
            commands.entity(entity).remove::<Striding>();
        }
    }
    her.redraw(!striding.is_empty(), |picture, lane, layers| {
        let (walk, stride) =
            (lane.view.game.position(), (now * (transport.speed() / 6.0).clamp(0.8, 2.0)).fract());
        picture.add(depict::caperucita(
            walk,
            walking.contains(&lane.view.lane.index).then_some(stride),
            lane.sight.enlargement,
        ));
        if layers.mind {
            mind::add_instruments(picture, lane);
        }
        picture.marks.iter_mut().for_each(|mark| mark.centre -= centre(&walk.forest, walk.cell));
    });
}

/// The steps in the tip, latest first, each with the cell that it set out from.
fn tip(lane: &SeenLaneItem) -> Vec<(Cell, Way)> {
    let ways = lane
        .view
        .game
        .past()
        .iter()
        .rev()
        .take(lane.traces.fresh_moves.min(STEPS_IN_TIP))
        .map_while(|step| step.action?.way());
    let step_back = |cell: &mut Cell, way: Way| {
        *cell = lane.traces.forest.beside(*cell, way.opposite());
        Some((*cell, way))
    };
    ways.scan(lane.view.game.position().cell, step_back).collect()
}

fn width(lane: &SeenLaneItem) -> f32 {
    depict::TRAIL_WIDTH.max(2.5 / lane.sight.scale)
}

fn draw_trail(mut trails: LaneParts<Trail>) {
    trails.redraw(false, |picture, lane @ SeenLaneItem { traces, sight, .. }, layers| {
        if layers.trail && sight.is_detailed {
            let middles: Vec<_> = tip(lane)
                .iter()
                .map(|&(from, way)| centre(&traces.forest, from) + way.heading() / 2.0)
                .collect();
            depict::add_trail(picture, &traces.forest, &traces.trail, &sight.patch, width(lane), &middles);
        }
    });
}

fn draw_tip(
    mut tips: LaneParts<TrailTip>,
    walkers: Query<(Ref<Transform>, &ChildOf), With<Caperucita>>,
    lanes: Query<SeenLane>,
) {
    tips.redraw(
        walkers.iter().any(|(transform, _)| transform.is_changed()),
        |picture, lane @ SeenLaneItem { view, traces, sight }, layers| {
            let is_hers = |child_of: &ChildOf| {
                lanes.get(child_of.parent()).is_ok_and(|own| own.view.lane.index == view.lane.index)
            };
            let Some((her, _)) =
                walkers.iter().find(|(_, child_of)| layers.trail && sight.is_detailed && is_hers(child_of))
            else {
                return;
            };
            let forest = &traces.forest;
            let behind = (centre(forest, view.game.position().cell) - her.translation.xy() * vec2(1.0, -1.0))
                .abs()
                .element_sum();
            for (later_steps, (cell, way)) in tip(lane).into_iter().enumerate() {
                let (from, walked, times) = (
                    centre(forest, cell),
                    (1.0 + later_steps as f32 - behind).min(1.0),
                    traces.trail.times(forest, cell, way),
                );
                let stretch = depict::stretch(from, from + way.heading() * walked, width(lane), times);
                picture.marks.extend(
                    (walked > 0.0).then(|| stretch.layer(layer::TRAIL + if times > 1 { 2 } else { 0 })),
                );
            }
        },
    );
}
