//! The board, with what an agent thinks of it.

use bevy::prelude::*;

use super::hud::GameView;
use super::overlay::Overlay;
use super::{Shown, Topic, TwoPlayerScene};
use crate::engine::{History, Insight, Proof};
use crate::games::two_player::{TwoPlayer, layer, side_colour};
use crate::gui::app::Mode;
use crate::gui::board::{Drawing, Foreground, Stage};
use crate::picture::{Identity, Mark, Picture, palette};
use crate::words::say;

/// How many of the leading candidates have their value written on the board.
const LABELLED_CANDIDATES: usize = 9;
/// How far an expected line is followed.
const LONGEST_PREVIEW: usize = 10;

pub(super) fn choose_position<G: TwoPlayerScene>(
    view: GameView<G>,
    mut shown: Single<&mut Shown<History<G>>>,
) {
    if view.has_changed() {
        shown.set_if_neq(Shown(
            view.record().history_at(view.record().cursor() - usize::from(view.is_looking_back())),
        ));
    }
}

pub(crate) fn draw_foreground<G: TwoPlayerScene>(
    view: GameView<G>,
    history: Single<&Shown<History<G>>>,
    (overlays, stage, mode): (Query<&Overlay>, Res<Stage>, Res<State<Mode>>),
    mut overlay: Single<&mut Drawing, With<Foreground>>,
) {
    let (game, coach, scene) = view.parts();
    // An overlay may change at any time.
    if !view.has_changed() && !mode.is_changed() && !matches!(scene.topic, Topic::Overlay(_)) {
        return;
    }
    let (mind, position, mut picture) = (view.mind(), history.position(), Picture::new(stage.size()));
    match (scene.topic, &mind) {
        _ if *mode == Mode::Play => picture.marks.clone_from(&scene.ghosts),
        (Topic::Overlay(entity), _) => {
            picture.marks.extend(overlays.get(entity).iter().flat_map(|overlay| overlay.marks.clone()))
        }
        (_, Some(_)) if !scene.previewed.is_empty() => {
            expected_line(&mut picture, position, &scene.previewed)
        }
        // On a person's turn, what their rival thought a move ago would look like advice.
        (_, Some(mind)) if mind.is_past && game.awaits_person() && game.is_at_end() => {}
        (_, Some(mind)) if (scene.shows_candidates || mind.is_hint) && !position.is_over() => {
            let mut leading =
                mind.insight.candidates.iter().take(LABELLED_CANDIDATES).filter(|_| !mind.is_past);
            // A line replaces the heat map, whose figures would show through its stones.
            match leading.find(|candidate| Some(candidate.action) == scene.aimed) {
                Some(candidate) if candidate.line.len() > 1 => {
                    expected_line(&mut picture, position, &candidate.line)
                }
                _ => heat_map(&mut picture, &mind.position, mind.insight, mind.is_past),
            }
        }
        _ => {}
    }
    for cell in coach.hinted(game).into_iter().filter_map(|action| position.cell_mark(action)) {
        picture.add(
            Mark::art("star", cell.centre, cell.size.min_element() * 0.5)
                .layer(layer::HIGHLIGHTS)
                .id(Identity::Hint),
        );
    }
    if scene.shows_move_numbers {
        move_numbers(&mut picture, &history);
    }
    if game.awaits_person() && !view.is_looking_back() {
        preview_move(&mut picture, position, scene.aimed);
    }
    overlay.set_if_neq(Drawing(picture.marks));
}

/// A faint piece where the player is about to play.
pub(super) fn preview_move<G: TwoPlayer>(picture: &mut Picture, position: &G, aimed: Option<G::Move>) {
    if let Some(action) = aimed.filter(|action| position.legal_moves().contains(action)) {
        ghost(picture, position, action, 0.5);
    }
}

pub(crate) fn ghost<G: TwoPlayer>(
    picture: &mut Picture,
    position: &G,
    action: G::Move,
    opacity: f32,
) -> Option<Mark> {
    let cell = position.cell_mark(action)?;
    for mark in G::piece_marks(position.pieces_of(position.turn()), cell.centre, cell.size.min_element()) {
        let colour = mark.colour.alpha(opacity * f32::from(mark.colour.0[3]) / 255.0);
        picture.add(Mark { id: None, colour, ..mark });
    }
    Some(cell)
}

/// `is_past` says that the choice has been played, so that its cell is taken.
fn heat_map<G: TwoPlayer>(picture: &mut Picture, position: &G, insight: &Insight<G::Move>, is_past: bool) {
    let most_effort = insight.candidates.iter().map(|candidate| candidate.effort).fold(1e-6, f32::max);
    // What an agent thought a move ago is drawn fainter than what it is thinking now.
    let strength = if is_past { 0.6 } else { 1.0 };
    let thinker = side_colour(position.pieces_of(position.turn()));
    let is_flat = insight.candidates.iter().all(|candidate| candidate.effort == most_effort);
    for (rank, candidate) in insight.candidates.iter().enumerate() {
        let Some(cell) =
            position.cell_mark(candidate.action).filter(|_| !is_past || candidate.action != insight.choice)
        else {
            continue;
        };
        let heat = if is_flat {
            f32::from(candidate.value >= insight.value) * 0.6
        } else {
            (candidate.effort / most_effort).sqrt()
        };
        if rank < LABELLED_CANDIDATES && (heat > 0.1 || insight.candidates.len() <= LABELLED_CANDIDATES) {
            let figure = match candidate.proven {
                Some(Proof::Win) => say!("two-player-letter-win"),
                Some(Proof::Loss) => say!("two-player-letter-loss"),
                Some(Proof::Draw) => "=".to_owned(),
                None if insight.has_values() => super::hud::figure(insight, candidate.value),
                None => format!("{:.0}", 100.0 * candidate.effort),
            };
            let size = (cell.size.min_element() * 0.4).min(picture.size.y * 0.06);
            picture.add(
                Mark::text(figure, cell.centre, size)
                    .colour(palette::GROUND.alpha(0.6 + 0.4 * strength))
                    .layer(layer::HEAT + 1),
            );
        }
        if heat > 0.05 {
            picture
                .add(cell.colour(thinker.mix(palette::WHITE, 0.3).alpha(heat * strength)).layer(layer::HEAT));
        }
    }
    let path: Vec<_> = insight.focus.iter().filter_map(|&action| position.cell_mark(action)).collect();
    if let Some(first) = path.first() {
        let colour = thinker.mix(palette::BOARD, 0.35);
        let points: Vec<_> = path.iter().map(|cell| cell.centre).collect();
        picture.add_path(&points, first.size.min_element() * 0.14, colour, layer::HEAT);
    }
}

pub(super) fn expected_line<G: TwoPlayer>(picture: &mut Picture, from: &G, line: &[G::Move]) {
    let mut position = from.clone();
    for (number, &action) in (1..).zip(line.iter().take(LONGEST_PREVIEW)) {
        if let Some(cell) = ghost(picture, &position, action, 0.65) {
            tag(picture, &cell, number);
        }
        position.play(action);
    }
}

fn move_numbers<G: TwoPlayer>(picture: &mut Picture, history: &History<G>) {
    for (number, &action) in (1..).zip(history.moves()) {
        if let Some(cell) = history.position().cell_mark(action) {
            tag(picture, &cell, number);
        }
    }
}

/// A number or a name, off the cell's middle, so that the piece's own shape still says whose it is.
pub(super) fn tag(picture: &mut Picture, cell: &Mark, words: impl ToString) {
    let (words, side) = (words.to_string(), cell.size.min_element());
    let (height, place) =
        ((side * 0.48).min(0.2 * side + 0.035 * picture.size.y), cell.centre + cell.size * 0.26);
    let width = height * (0.45 + 0.38 * words.chars().count() as f32).max(1.0);
    picture.add(
        Mark::rounded(place, vec2(width, height), height / 2.0)
            .colour(palette::GROUND)
            .layer(layer::LABELS + 1),
    );
    picture.add(Mark::text(words, place, height * 0.68).colour(palette::TEXT).layer(layer::LABELS + 2));
}

/// A picture with only the board's notation, in ink that can be read on any of Play's places.
pub(super) fn coordinates<G: TwoPlayer>(history: &History<G>) -> Picture {
    let Picture { size, marks } = G::picture(history);
    let mut picture = Picture::new(size);
    for mark in marks.into_iter().filter(|mark| mark.id == Some(Identity::Notation)) {
        let height = mark.size.y.max(0.028 * size.y);
        // Light letters are meant for the blackboard.
        if mark.colour.0[1] > u8::MAX / 2 {
            picture.add(Mark::disc(mark.centre, height * 1.5).colour(palette::TEXT).layer(layer::LABELS - 1));
        }
        picture.add(Mark { id: None, size: Vec2::splat(height), ..mark.colour(palette::GROUND.alpha(0.85)) });
    }
    picture
}
