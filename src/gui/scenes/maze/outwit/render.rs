//! The wolf, who takes his two steps one after the other, and what a puzzle draws on its wood.

use bevy::prelude::*;

use super::hints::Hints;
use super::input::{Pointing, decisions_shown};
use crate::engine::Position;
use crate::games::maze::depict::{centre, layer};
use crate::games::maze::outwit::depict;
use crate::games::maze::wolf::{Chase, two_steps};
use crate::games::maze::{Cell, Move, PuzzleState, Walk};
use crate::gui::app::transport::Transport;
use crate::gui::app::wake::Wake;
use crate::gui::board::{Centre, Drawing, Stage};
use crate::gui::scenes::maze::lane::Lane;
use crate::gui::scenes::shared::GameRecord;
use crate::picture::{Identity, Mark, Picture, palette};

/// How long each of his steps takes, in seconds.
const STEP_SECONDS: f64 = 0.14;

#[derive(Component, Default)]
#[require(Drawing)]
pub(super) struct Wolf {
    /// The moves made, and where they had led, when he was last sent on his way.
    seen: Option<(usize, Chase)>,
    /// Where he is to head for, and from when.
    due: Vec<(f64, Cell)>,
}

/// All that a puzzle adds to the wood; or the whole wood, where cells are picked.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct PuzzleBoard;

pub(super) fn furnish(mut commands: Commands, lanes: Query<(Entity, &GameRecord<Walk>), Added<Lane>>) {
    for (lane, game) in &lanes {
        commands.spawn((PuzzleBoard, ChildOf(lane)));
        if game.position().chase().is_some() {
            commands.spawn((Wolf::default(), ChildOf(lane)));
        }
    }
}

pub(super) fn run_wolves(
    mut commands: Commands,
    mut wolves: Query<(Entity, &mut Wolf, &mut Drawing, &ChildOf)>,
    games: Query<&GameRecord<Walk>>,
    (time, stage, transport, mut wake): (Res<Time<Real>>, Res<Stage>, Res<Transport>, ResMut<Wake>),
) {
    let now = time.elapsed_secs_f64();
    for (entity, mut wolf, mut drawing, child_of) in &mut wolves {
        let Ok(game) = games.get(child_of.parent()) else { continue };
        let (forest, moves) = (&game.position().forest, game.moves_in(game.cursor()));
        let Some(chase) = game.position().chase() else { continue };
        if wolf.seen != Some((moves, chase)) {
            let before = wolf.seen.replace((moves, chase)).filter(|&(earlier, _)| earlier + 1 == moves);
            wolf.due = match before.filter(|(_, before)| before.wolf != chase.wolf && !stage.reduced_motion) {
                Some((_, before)) => {
                    // Beside an agent he keeps pace with the timeline.
                    let pace =
                        if game.is_at_end() { STEP_SECONDS } else { 0.3 / f64::from(transport.speed()) };
                    let [first, second] = two_steps(forest, before.wolf, chase.her);
                    let cells = [before.wolf, first, second, second];
                    (0..).map(|step| now + f64::from(step) * pace.min(STEP_SECONDS)).zip(cells).collect()
                }
                None => vec![(now, chase.wolf)],
            };
        }
        while wolf.due.first().is_some_and(|&(when, _)| when <= now) {
            commands.entity(entity).insert(Centre(centre(forest, wolf.due.remove(0).1)));
        }
        if !wolf.due.is_empty() {
            wake.soon();
        }
        let mark = depict::wolf(forest, chase, !wolf.due.is_empty()).shifted(-centre(forest, chase.wolf));
        drawing.set_if_neq(Drawing(vec![mark]));
    }
}

pub(super) fn draw_boards(
    mut boards: Query<(&mut Drawing, &ChildOf), With<PuzzleBoard>>,
    (games, wolves): (Query<(Ref<GameRecord<Walk>>, &Lane)>, Query<(Ref<Wolf>, &ChildOf)>),
    (pointing, hints): (Res<Pointing>, Res<Hints>),
) {
    for (mut drawing, child_of) in &mut boards {
        let Ok((game, lane)) = games.get(child_of.parent()) else { continue };
        let wolf = wolves.iter().find(|(_, own)| own.parent() == child_of.parent()).map(|(wolf, _)| wolf);
        let has_news = game.is_changed() || pointing.is_changed() || hints.is_changed() || drawing.is_added();
        if !has_news && wolf.as_ref().is_none_or(|wolf| !wolf.is_changed()) {
            continue;
        }
        let (walk, aimed) = (game.position(), pointing.aimed.filter(|_| lane.index == 0));
        let mut picture =
            depict::picked(walk, decisions_shown(&game).unwrap_or(usize::MAX)).unwrap_or_default();
        if wolf.is_none_or(|wolf| wolf.due.is_empty()) && !walk.is_over() {
            add_aim(&mut picture, walk, aimed);
        }
        add_hint(&mut picture, &game, &hints);
        drawing.set_if_neq(Drawing(picture.marks));
    }
}

/// What the move under the pointer would do. With none, the wolf shows what he does if she waits.
fn add_aim(picture: &mut Picture, walk: &Walk, aimed: Option<Move>) {
    let forest = &walk.forest;
    if let Some(chase) = walk.chase() {
        let way = aimed.and_then(Move::way).filter(|&way| walk.ways().contains(way));
        let her = way.map(|way| forest.beside(walk.cell, way));
        let spot = |cell| Mark::art("ring", centre(forest, cell), 0.7).colour(palette::FIRST);
        picture.marks.extend(her.map(|cell| spot(cell).layer(layer::ROUTE)));
        depict::add_intent(picture, forest, Chase { her: her.unwrap_or(walk.cell), ..chase });
    } else if let Some(Move::Pick(cell)) = aimed {
        let cursor = Mark::art("ring", centre(forest, cell.into()), 1.15).layer(layer::ROUTE + 3);
        picture.add(cursor.colour(palette::WHITE.alpha(if walk.objection(cell.into()).is_none() {
            1.0
        } else {
            0.35
        })));
    }
}

fn add_hint(picture: &mut Picture, game: &GameRecord<Walk>, hints: &Hints) {
    let (walk, forest) = (game.position(), &game.position().forest);
    for &cell in hints.marked_cells(game) {
        let at = centre(forest, cell);
        picture.add(Mark::disc(at, 0.72).colour(palette::ACCENT).layer(layer::TINT));
        if let Some(PuzzleState::Wolf(_)) = walk.puzzle {
            picture.add(
                Mark::art("wolf-sitting", at, 0.8).colour(palette::WHITE.alpha(0.6)).layer(layer::ROUTE),
            );
        }
    }
    let cell = match hints.answer(game) {
        Some(&(Move::Step(way), _)) => forest.beside(walk.cell, way),
        Some(&(Move::Pick(cell), _)) => cell.into(),
        Some((Move::Wait, _)) => walk.cell,
        _ => return,
    };
    let ring = Mark::art("ring", centre(forest, cell), 1.3).colour(palette::FIRST);
    picture.add(ring.layer(layer::ROUTE + 4).id(Identity::Hint));
}
