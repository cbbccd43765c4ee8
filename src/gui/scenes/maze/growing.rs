//! A generated maze, on a timeline from unbroken forest to the last hedge. It takes the lanes' place.

use std::sync::Arc;

use bevy::prelude::*;

use super::sight::Sight;
use crate::games::maze::depict::{self, centre, layer};
use crate::games::maze::generate::{Growth, Plot, Recipe};
use crate::games::maze::{Cell, Forest, Ground, MazeLevel, Walk};
use crate::gui::app::OnScreen;
use crate::gui::app::intents::{StartOver, Undo, or_notice};
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::board::Drawing;
use crate::gui::frame::Finale;
use crate::gui::scenes::shared::{GameRecord, Watched, saved_game};
use crate::jobs::Job;
use crate::levels::Level;
use crate::picture::{Mark, Picture, palette};
use crate::words::Phrase;

/// A larger maze grows several cells a step, so that it takes no longer to watch.
const MOST_STEPS: usize = 200;

#[derive(Event)]
pub(super) struct Grow(pub Recipe);

#[derive(Component)]
#[require(OnScreen)]
pub(super) struct GeneratingMaze(Recipe, Job<Result<(MazeLevel, Vec<Growth>), Phrase>>);

#[derive(Component)]
#[require(Sight, Drawing)]
pub(super) struct Growing {
    pub recipe: Recipe,
    pub plots: Vec<Plot>,
    /// The walk that Cancel goes back to.
    pub before: Session,
    grown: Arc<Forest>,
    changes: Vec<Growth>,
    cursor: usize,
}

impl Growing {
    fn changes_a_step(&self) -> usize {
        self.changes.len().div_ceil(MOST_STEPS).max(2)
    }

    pub fn is_grown(&self) -> bool {
        self.cursor * self.changes_a_step() >= self.changes.len()
    }
}

pub(super) fn sow(asked: On<Grow>, mut commands: Commands, earlier: Query<Entity, With<GeneratingMaze>>) {
    let recipe = asked.0;
    earlier.iter().for_each(|entity| commands.entity(entity).despawn());
    let growth = async move {
        let mut changes = Vec::new();
        Ok((recipe.grow(|growth| changes.push(growth)).await?, changes))
    };
    commands.spawn(GeneratingMaze(recipe, Job::start(growth)));
}

pub(super) fn sprout(
    mut commands: Commands,
    generating: Single<(Entity, &GeneratingMaze)>,
    forests: Query<(Entity, Option<&Growing>), With<Sight>>,
    watched: Query<&GameRecord<Walk>, With<Watched>>,
    (mut session, mut transport): (ResMut<Session>, ResMut<Transport>),
) {
    let (entity, &GeneratingMaze(recipe, ref job)) = *generating;
    let Some(output) = job.output() else { return };
    commands.entity(entity).despawn();
    let Some((setup, changes)) = or_notice(&mut commands, output.flatten()) else { return };
    let before = forests.iter().find_map(|(_, growing)| Some(growing?.before.clone()));
    let before = before
        .unwrap_or_else(|| Session { level: saved_game(watched.single().ok(), &session), ..session.clone() });
    let (plots, grown) = (vec![Plot::Tree; setup.forest.area()], Arc::clone(&setup.forest));
    *session = Session::new(Level::generated(recipe.named(setup))).with_seats(before.seats.clone());
    forests.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    commands.spawn(Growing { recipe, plots, before, grown, changes, cursor: 0 });
    commands.insert_resource(Finale::default());
    transport.play();
}

pub(super) fn measure(growing: Single<&Growing>, mut timeline: ResMut<Timeline>) {
    *timeline = Timeline {
        cursor: growing.cursor,
        len: growing.changes.len().div_ceil(growing.changes_a_step()),
        ..default()
    };
}

pub(super) fn start_over(_: On<StartOver>, _growing: Single<&Growing>, mut transport: ResMut<Transport>) {
    transport.jump_to(0);
}

pub(super) fn undo(_: On<Undo>, growing: Single<&Growing>, mut transport: ResMut<Transport>) {
    transport.jump_to(growing.cursor.saturating_sub(1));
}

pub(super) fn follow(mut growing: Single<&mut Growing>, timeline: Res<Timeline>) {
    if timeline.cursor == growing.cursor {
        return;
    }
    let (each, Growing { plots, changes, cursor, .. }) = (growing.changes_a_step(), &mut **growing);
    if timeline.cursor < *cursor {
        plots.fill(Plot::Tree);
        *cursor = 0;
    }
    changes
        .iter()
        .take(timeline.cursor * each)
        .skip(*cursor * each)
        .for_each(|change| plots[change.cell] = change.becomes);
    *cursor = timeline.cursor;
}

pub(super) fn draw(
    growing: Single<(Ref<Growing>, &Sight, &mut Drawing), Or<(Changed<Growing>, Changed<Sight>)>>,
) {
    let (growing, sight, mut drawing) = growing.into_inner();
    let (grown, plots, mut picture) = (&growing.grown, &growing.plots, Picture::default());
    if sight.is_detailed {
        let cleared = plots.iter().map(|&plot| plot != Plot::Tree).collect();
        depict::add_scenery(
            &mut picture,
            &Forest::new(grown.columns(), cleared, grown.entrance(), Vec::new()),
            &sight.patch,
        );
        let lit = |cell| Mark::disc(centre(grown, cell), 0.5).colour(palette::SECOND).layer(layer::TINT);
        picture.marks.extend(sight.patch.cells(grown).filter(|&cell| plots[cell] == Plot::Pending).map(lit));
    } else {
        picture.marks.extend(sight.distant_view(
            grown,
            &drawing,
            |_| growing.is_changed(),
            |cell: Cell| match plots[cell] {
                Plot::Pending => palette::SECOND,
                Plot::Path => depict::distant_colour(Ground::Path, 0),
                _ => depict::distant_colour(Ground::Tree, 0),
            },
        ));
    }
    depict::add_ends(&mut picture, grown, sight.enlargement, |_| growing.is_grown());
    drawing.set_if_neq(Drawing(picture.marks));
}
