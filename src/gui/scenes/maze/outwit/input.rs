//! Turns keys, clicks and taps into one turn at a time.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::games::maze::depict::{self, centre};
use crate::games::maze::outwit::Trial;
use crate::games::maze::{Cell, Move, PuzzleState, Walk, Way};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::maze::lane::Lanes;
use crate::gui::scenes::maze::note::Note;
use crate::gui::scenes::maze::sight::Sight;
use crate::gui::scenes::shared::{GameRecord, Mover, PlayMove, Watched};
use crate::record::Step;
use crate::words::Phrase;

/// The player's move.
#[derive(Event, Clone)]
pub(super) struct TakeTurn(pub Move);

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Pointing {
    /// What a click, or Enter, would do.
    pub aimed: Option<Move>,
    /// The cell that the arrow keys have come to.
    cursor: Option<Cell>,
    /// Why the last pick was refused, and in which position.
    pub objection: Option<(Walk, Phrase)>,
}

/// Whether the game waits for the player. While a fooled agent walks, it does not.
pub(super) fn is_players_turn(game: &GameRecord<Walk>) -> bool {
    game.awaits_person() && game.result().is_none() && decisions_shown(game).is_none()
}

/// How far the agent's walk among the planted trees has been shown. It is recorded as steps with no move.
pub(super) fn decisions_shown(game: &GameRecord<Walk>) -> Option<usize> {
    let shown = game.past().iter().rev().take_while(|step| step.action.is_none()).count();
    (shown > 0 && game.position().is_played_by_picking()).then(|| shown - 1)
}

pub(super) fn read(
    mut commands: Commands,
    (controls, lanes, sight): (Res<Controls>, Lanes, Single<&Sight, With<Watched>>),
    mut pointing: ResMut<Pointing>,
) {
    let first = lanes.all().swap_remove(0);
    let (walk, mut now) = (first.game.position(), Pointing { aimed: None, ..pointing.clone() });
    if is_players_turn(&first.game) {
        let in_lane = |point| sight.grid.locate(point).filter(|&(lane, _)| lane == 0).map(|(_, point)| point);
        let pointed = controls.pointer.and_then(in_lane);
        let is_pressed = |key| controls.key(key) && !controls.is_repeat();
        let by_key = if walk.is_played_by_picking() {
            now.cursor = match controls.arrow() {
                Some(arrow) => next_cell(walk, now.cursor, arrow.as_vec2()),
                None => now.cursor.filter(|_| !controls.has_moved && controls.clicked.is_none()),
            };
            let cell = pointed.map(|point| walk.forest.cell(point.y as usize, point.x as usize));
            now.aimed = now.cursor.or(cell).map(|cell| Move::Pick(cell as u16));
            let picked = now.aimed.filter(|_| is_pressed(Key::Enter) || is_pressed(Key::Space));
            picked.or(is_pressed(Key::G).then_some(Move::Go))
        } else {
            now.aimed = pointed.map(|point| turn_towards(walk, point));
            // A key that is held would run her into the wolf.
            let step = controls.way().filter(|_| !controls.is_repeat());
            step.map(Move::Step).or(is_pressed(Key::Space).then_some(Move::Wait))
        };
        if let Some(turn) = by_key.or(now.aimed.filter(|_| controls.clicked.is_some())) {
            commands.trigger(TakeTurn(turn));
        }
    }
    pointing.set_if_neq(now);
}

/// One step towards a point, or waiting if it is on her.
fn turn_towards(walk: &Walk, point: Vec2) -> Move {
    let offset = point - centre(&walk.forest, walk.cell);
    let way = Way::ALL.into_iter().max_by(|a, b| a.heading().dot(offset).total_cmp(&b.heading().dot(offset)));
    way.filter(|way| way.heading().dot(offset) > 0.5).map_or(Move::Wait, Move::Step)
}

/// The nearest cell that way which is worth picking: one of the frontier, or a path to plant.
fn next_cell(walk: &Walk, from: Option<Cell>, arrow: Vec2) -> Option<Cell> {
    let (forest, here) = (&walk.forest, centre(&walk.forest, from.unwrap_or(walk.cell)));
    let cells: Vec<_> = match walk.puzzle.as_ref()? {
        PuzzleState::Be(frontier) => frontier.waiting().to_vec(),
        PuzzleState::Fool(plot) => (0..forest.area()).filter(|&cell| plot.bare.is_path(cell)).collect(),
        PuzzleState::Wolf(_) => return None,
    };
    let remoteness = |&cell: &Cell| {
        let offset = centre(forest, cell) - here;
        let (along, across) = (offset.dot(arrow), offset.perp_dot(arrow).abs());
        (along + 3.0 * across + if along > 0.0 { 0.0 } else { 10.0 * depict::size(forest).element_sum() })
            as u32
    };
    // With nothing that way, it goes round to the far side.
    cells.into_iter().filter(|&cell| Some(cell) != from).min_by_key(remoteness).or(from)
}

pub(super) fn take_turn(
    asked: On<TakeTurn>,
    mut commands: Commands,
    games: Query<&GameRecord<Walk>>,
    mut pointing: ResMut<Pointing>,
) {
    let Some(game) = games.iter().find(|game| is_players_turn(game)) else { return };
    let (walk, turn) = (game.position().clone(), asked.0);
    pointing.objection = None;
    match (turn, &walk.puzzle) {
        (Move::Pick(cell), _) if let Some(cause) = walk.objection(cell.into()) => {
            pointing.objection = Some((walk, cause));
        }
        (Move::Go, Some(PuzzleState::Fool(plot))) => {
            // The timeline plays her walk. Only its first step is the player's, so Undo takes it all back.
            let walking = Trial::of(&walk, plot.aim).decisions.into_iter().map(|_| None).chain([Some(turn)]);
            let later = walking.map(|action| Step { action, note: Some(Note::RunsOn) }).collect();
            let now = vec![Step { action: None, note: None }];
            commands.trigger(PlayMove::<Walk> { by: Mover::Person, now, later });
        }
        _ => commands.trigger(PlayMove::<Walk>::by_person(turn)),
    }
}
