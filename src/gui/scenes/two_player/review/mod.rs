//! Review: the move that decided a game, and the search for a better one. Nothing here changes the record
//! until the player asks to play on.

mod sheet;
mod verdict;

use std::task::Poll;

use bevy::prelude::*;

use super::coach::{Coach, MoveGrade};
use super::{GameRecord, TwoPlayerScene};
use crate::engine::{Side, Spec};
use crate::gui::app::intents::{ReviewGame, Seek, StartOver};
use crate::gui::app::session::Session;
use crate::gui::app::transport::Transport;
use crate::gui::app::{GameSystems, Mode, TurnTo};
use crate::gui::scenes::shared::only_in;
use crate::record::GameResult;

pub(super) use sheet::page;

/// A side whose position is worth more than this is still in the game.
const HOPELESS: f32 = -0.3;
/// How far the answer to a move is played out.
const LONGEST_ANSWER: usize = 3;

pub(super) fn plugin<G: TwoPlayerScene>(app: &mut App) {
    app.add_observer(open::<G>).add_observer(come_back::<G>);
    app.add_observer(|_: On<StartOver>, mut review: Single<&mut Review<G>>| **review = Review::default());
    app.add_systems(OnEnter(Mode::Lab), |mut review: Single<&mut Review<G>>| review.is_open = false);
    app.add_systems(Update, only_in::<G, _>(find_deciding_move::<G>.in_set(GameSystems::Apply)));
}

/// The board shows the position before the move under review, so that another can be tried in its place.
#[derive(Component, Default)]
pub(super) struct Review<G: TwoPlayerScene> {
    pub is_open: bool,
    /// Of the line as it was when the review was opened.
    result: Option<GameResult>,
    /// The step that decided it. It is known once the analyst has looked back that far.
    deciding: Option<Option<usize>>,
    question: Option<Question<G>>,
    left: Option<LeftGame<G>>,
}

/// What has been made of one position.
struct Question<G: TwoPlayerScene> {
    position: G,
    answer: Option<Answer<G::Move>>,
    /// When the board last changed, in egui's time.
    since: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer<M> {
    Tried(M),
    Shown,
}

/// The game as it was played, while the player is trying something else.
struct LeftGame<G: TwoPlayerScene> {
    moves: Vec<G::Move>,
    result: Option<GameResult>,
    seats: Vec<Spec>,
    hints: u32,
    step: usize,
}

/// Puts back the game that the player has played on from, at the same moment of its review.
#[derive(Event, Clone)]
pub(super) struct BackToReview;

impl<G: TwoPlayerScene> Review<G> {
    fn answer(&self, game: &GameRecord<G>) -> Option<Answer<G::Move>> {
        self.question.as_ref().filter(|question| question.position == *game.position())?.answer
    }

    /// The move that is on show in place of the one that was played.
    fn other_move(&self, game: &GameRecord<G>, coach: &Coach<G>) -> Option<G::Move> {
        match self.answer(game)? {
            Answer::Tried(action) => Some(action),
            Answer::Shown => Some(coach.opinion(game.position())?.choice),
        }
    }

    pub fn give(&mut self, game: &GameRecord<G>, answer: Option<Answer<G::Move>>) {
        self.question = Some(Question { position: game.position().clone(), answer, since: None });
    }

    pub fn has_left_game(&self) -> bool {
        self.left.is_some()
    }

    /// For how long the board has been as it is.
    fn age(&mut self, game: &GameRecord<G>, now: f64) -> f64 {
        if self.question.as_ref().is_none_or(|question| question.position != *game.position()) {
            self.give(game, None);
        }
        self.question.as_mut().map_or(0.0, |question| now - *question.since.get_or_insert(now))
    }

    /// The move on show, and then the analyst's best play for both sides, as far as it has got.
    fn line(&self, game: &GameRecord<G>, coach: &Coach<G>) -> Vec<G::Move> {
        let played = (!game.is_at_end()).then(|| game.move_at(game.cursor()));
        let (mut position, first) = (game.position().clone(), self.other_move(game, coach).or(played));
        let answer = |&action: &G::Move| {
            position.play(action);
            Some(coach.opinion(&position)?.choice)
        };
        std::iter::successors(first, answer).take(1 + LONGEST_ANSWER).collect()
    }

    /// The positions that the analyst should judge, each as so many steps and some moves more. Those
    /// on show come first, and the rest from the end back.
    pub fn wanted(&self, game: &GameRecord<G>, coach: &Coach<G>) -> Vec<(usize, Vec<G::Move>)> {
        if !self.is_open {
            return Vec::new();
        }
        let (cursor, line) = (game.cursor(), self.line(game, coach));
        let near = (0..=line.len().min(LONGEST_ANSWER)).map(|moves| (cursor, line[..moves].to_vec()));
        let steps = std::iter::once(game.len().min(cursor + 1)).chain((0..=game.len()).rev());
        near.chain(steps.map(|step| (step, Vec::new()))).collect()
    }

    /// The steps that Next mistake goes through: the people's, or everybody's if no person has played.
    fn mistakes(&self, game: &GameRecord<G>, coach: &Coach<G>, positions: &[G]) -> Vec<usize> {
        let is_mistake = |&step: &usize| {
            is_of_interest(game, positions[step].turn())
                && coach.grade(&positions[step], game.move_at(step)) >= Some(MoveGrade::Mistake)
                || self.deciding == Some(Some(step))
        };
        (0..game.len()).filter(is_mistake).collect()
    }
}

fn is_of_interest<G: TwoPlayerScene>(game: &GameRecord<G>, side: Side) -> bool {
    game.seat(side).is_human() || !game.seat(side.other()).is_human()
}

/// The loser's worst move since they were last in the game. With no loser, the last chance that was thrown away.
fn deciding_step<G: TwoPlayerScene>(
    game: &GameRecord<G>,
    coach: &Coach<G>,
    winner: Option<Side>,
) -> Poll<Option<usize>> {
    let positions = game.positions();
    let is_to_blame = |side| winner.map_or(is_of_interest(game, side), |winner| winner != side);
    let mut worst: Option<(usize, f32)> = None;
    for step in (0..game.len()).rev().filter(|&step| is_to_blame(positions[step].turn())) {
        let Some((before, after)) = coach.value(&positions[step]).zip(coach.value(&positions[step + 1]))
        else {
            return Poll::Pending;
        };
        let (grade, loss) = (coach.grade(&positions[step], game.move_at(step)), before + after);
        if grade >= Some(MoveGrade::Doubtful) && worst.is_none_or(|(_, most)| loss > most) {
            worst = Some((step, loss));
        }
        if before > HOPELESS && worst.is_some_and(|(_, loss)| MoveGrade::of_loss(loss) >= MoveGrade::Mistake)
        {
            break;
        }
    }
    Poll::Ready(worst.map(|(step, _)| step))
}

fn open<G: TwoPlayerScene>(
    _: On<ReviewGame>,
    mut commands: Commands,
    game: Single<(&mut GameRecord<G>, &mut Review<G>, &mut Coach<G>)>,
    mut transport: ResMut<Transport>,
) {
    let (mut game, mut review, mut coach) = game.into_inner();
    game.seek(usize::MAX);
    // The analyst tells what a game that goes on is worth, and its best move.
    game.hints += u32::from(game.result().is_none());
    coach.forget_hint();
    transport.pause();
    *review = Review { is_open: true, result: game.result(), left: review.left.take(), ..default() };
    commands.trigger(TurnTo(Mode::Play));
}

fn find_deciding_move<G: TwoPlayerScene>(
    mut commands: Commands,
    game: Single<(&GameRecord<G>, &mut Review<G>, &Coach<G>)>,
    mut session: ResMut<Session>,
) {
    let (game, mut review, coach) = game.into_inner();
    if session.opens_in_review {
        session.opens_in_review = false;
        commands.trigger(ReviewGame);
    }
    let winner = review.result.as_ref().and_then(|result| result.finish.winner());
    if review.is_open
        && review.deciding.is_none()
        && let Poll::Ready(deciding) = deciding_step(game, coach, winner)
    {
        review.deciding = Some(deciding);
        // Whoever has gone to look for themselves is left in peace.
        deciding.filter(|_| game.is_at_end()).inspect(|&step| commands.trigger(Seek(step)));
    }
}

fn come_back<G: TwoPlayerScene>(
    _: On<BackToReview>,
    mut commands: Commands,
    game: Single<(&mut GameRecord<G>, &mut Review<G>)>,
) {
    let (mut game, mut review) = game.into_inner();
    let Some(LeftGame { moves, result, seats, hints, step }) = review.left.take() else { return };
    game.seek(0);
    game.play_line(moves);
    game.set_result(result.clone().filter(|result| result.cause.is_some()));
    (game.seats, game.hints) = (seats, hints);
    *review = Review { is_open: true, result, ..default() };
    commands.trigger(Seek(step));
}
