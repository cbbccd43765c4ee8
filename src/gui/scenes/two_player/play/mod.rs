//! A two-player game's page in Play: the two cards, what the rival says, and hints in steps.

mod rival;

use bevy::prelude::*;

use super::agent::Thinking;
use super::coach::{Coach, HintStep, MoveGrade, wrong_try};
use super::friends::Round;
use super::render::{expected_line, preview_move};
use super::review::{self, BackToReview, Review};
use super::{GameRecord, Topic, TwoPlayerScene, Viewing};
use crate::engine::{Proof, Side};
use crate::games::two_player::{Challenge, Rival, advice, side_colour};
use crate::gui::app::intents::{AskHint, PlayOn, Resign, ReviewGame, Undo};
use crate::gui::board::Stage;
use crate::gui::scenes::shared::{Friendly, PlayMove};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard, WaysOn, time_in_words};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::Look;
use crate::picture::{Picture, palette};
use crate::words::{Caption, Phrase, phrase, say};

pub(super) fn page<G: TwoPlayerScene>(
    mut page: Page,
    game: Single<(&mut GameRecord<G>, &mut Coach<G>, &mut Viewing<G>, &mut Review<G>, &Friendly, &Round)>,
    (thinking, stage, entity): (
        Query<(), With<Thinking<G>>>,
        Res<Stage>,
        Single<Entity, With<GameRecord<G>>>,
    ),
) {
    let (mut game, mut coach, mut viewing, mut review, friendly, round) = game.into_inner();
    let sides = by_corner(&game, friendly);
    let mut seen = Viewing { topic: Topic::Thinking, previewed: Vec::new(), ..viewing.clone() };
    if review.is_open {
        let players =
            [Corner::Near, Corner::Far].map(|corner| face_and_name(&game, corner, sides[corner as usize]));
        let mut picture = review::page(&mut page, (*entity, &mut game, &mut review, &coach), sides, players);
        preview_move(&mut picture, game.position(), seen.aimed.filter(|_| !game.awaits_person()));
        viewing.set_if_neq(Viewing { ghosts: picture.marks, ..seen });
        return;
    }
    let is_over = game.result().is_some();
    let may_resign = !is_over && game.is_at_end() && game.seat(sides[0]).is_human();
    let reviewing = if is_over { phrase!("ui-review") } else { phrase!("review-unfinished") };
    let reviewing = (game.len() > 0).then(|| (reviewing, ReviewGame.into()));
    let resigning = may_resign.then(|| (phrase!("play-resign"), Resign.into()));
    page.title(aim(&game, &coach, sides[0]), resigning.into_iter().chain(reviewing.clone()).collect());
    for (corner, side) in [Corner::Near, Corner::Far].into_iter().zip(sides) {
        page.player(corner, card(&game, (friendly, round), corner, side, !thinking.is_empty()));
    }

    let position = game.position().clone();
    let cell_less = position.legal_moves().into_iter().find(|&action| position.cell_mark(action).is_none());
    let graded =
        coach.graded_step(&game).and_then(|step| coach.grade(&game.position_at(step), game.move_at(step)));
    if let Some(words) = hint(&game, &coach, &page.session.level.terms.hint) {
        page.says(Corner::Near, words, &[]);
    } else if let Some(step) = coach.challenge.and_then(|challenge| wrong_try(&game, challenge)) {
        let again = page.says(Corner::Near, say!("play-refuted"), &[phrase!("two-player-try-again")]);
        again.inspect(|_| page.commands.trigger(PlayOn(step)));
    } else if graded >= Some(MoveGrade::Mistake) && coach.holds_play(&game) {
        match page.says(
            Corner::Near,
            say!("play-mistake"),
            &[phrase!("two-player-try-again"), phrase!("two-player-play-on")],
        ) {
            Some(0) => page.commands.trigger(Undo),
            Some(_) => coach.accept(&game),
            None => {}
        }
    } else if let Some(swap) = cell_less.filter(|_| game.awaits_person()) {
        let corner = if position.turn() == sides[0] { Corner::Near } else { Corner::Far };
        let taken = page.says(corner, say!("two-player-swap.offer"), &[phrase!("two-player-swap")]);
        taken.inspect(|_| page.commands.trigger(PlayMove::<G>::by_person(swap)));
    } else if let Some(comment) = game.comment() {
        page.says(Corner::Near, comment, &[]);
    } else {
        page.remarks(game.cursor() > 0);
    }
    let mut picture = Picture::new(stage.size());
    if !coach.is_hinting(&game) {
        rival::speak(
            &mut page,
            (&game, sides[1], coach.challenge.is_some()),
            &mut seen.asks_why,
            &mut picture,
        );
    } else {
        // The mole's answers are known, so the reason for a move is the trap itself.
        let shows_trap = coach.hint_step(&game) == Some(HintStep::Answer) && Coach::mole_in(&game).is_some();
        let trap =
            coach.opinion(&position).filter(|opinion| shows_trap && opinion.proven == Some(Proof::Win));
        let line = trap.and_then(|opinion| opinion.candidates.first()).map_or(&[][..], |first| &first.line);
        expected_line(&mut picture, &position, line);
    }
    seen.ghosts = picture.marks;
    viewing.set_if_neq(seen);

    let way_back = review.has_left_game().then(|| (phrase!("review-come-back"), BackToReview.into()));
    if page.ending(WaysOn { own: way_back.clone().or(reviewing), again: None }) {
        return;
    }
    let may_hint = game.awaits_person() && coach.hint_step(&game) < Some(HintStep::Answer);
    let buttons = [
        (phrase!("ui-undo"), Undo.into(), game.cursor() > 0),
        (phrase!("ui-hint"), AskHint.into(), may_hint),
    ];
    let Some((label, way_back)) = way_back else {
        return page.buttons(if game.seat(sides[0]).is_human() { &buttons } else { &[] });
    };
    // It takes the place of the way to the Lab.
    let pills =
        buttons.iter().map(|(label, _, is_enabled)| (label.to_string(), Look::enabled_if(*is_enabled)));
    if let Some(pressed) = page.choices(&pills.chain([(label.to_string(), Look::Dark)]).collect::<Vec<_>>()) {
        buttons.get(pressed).map_or(&way_back, |(_, intent, _)| intent).trigger(&mut page.commands);
    }
}

/// A person is always near. Two keep their corners when they change sides.
fn by_corner<G: TwoPlayerScene>(game: &GameRecord<G>, friendly: &Friendly) -> [Side; 2] {
    let mut sides = Side::BOTH;
    sides.sort_by_key(|&side| (!game.seat(side).is_human(), (side == Side::First) == friendly.has_swapped));
    sides
}

fn aim<G: TwoPlayerScene>(game: &GameRecord<G>, coach: &Coach<G>, near: Side) -> Phrase {
    let side = if game.is_between_people() { game.position().turn() } else { near };
    let aim = Phrase::keyed(format!("play-{}.aim", G::GAME.name()))
        .with("pieces", game.position().pieces_of(side).index());
    match coach.challenge {
        Some(Challenge::Win) if let Some((sight, _)) = Coach::mole_in(game) => {
            phrase!("outwit-mole.aim", sight)
        }
        Some(Challenge::Win) => phrase!("play-challenge.win", aim),
        Some(Challenge::Draw) => phrase!("play-challenge.draw"),
        None => aim,
    }
}

fn face_and_name<G: TwoPlayerScene>(game: &GameRecord<G>, corner: Corner, side: Side) -> (String, String) {
    let seat = game.seat(side);
    match Rival::in_seat::<G>(seat) {
        Some((_, rival)) => (format!("rivals/{}", rival.character), rival.name().to_string()),
        None if !seat.is_human() => ("rivals/robot".to_owned(), crate::words::printable(seat.short_label())),
        None if !game.is_between_people() => (CAPERUCITA.to_owned(), say!("play-caperucita")),
        None => ([CAPERUCITA, "rivals/woodcutter"][corner as usize].to_owned(), game.name_of(side)),
    }
}

fn card<G: TwoPlayerScene>(
    game: &GameRecord<G>,
    (friendly, round): (&Friendly, &Round),
    corner: Corner,
    side: Side,
    is_thinking: bool,
) -> PlayerCard {
    let (seat, pieces) = (game.seat(side), game.position().pieces_of(side));
    let (rival, is_to_move) =
        (Rival::in_seat::<G>(seat), game.result().is_none() && game.position().turn() == side);
    let (face, name) = face_and_name(game, corner, side);
    let status = match rival {
        _ if game.is_between_people() => {
            let clock = friendly.seconds_left.map(|left| time_in_words(left[side.index()].ceil() as u32));
            [say!("play-wins", wins = round.wins_of(side, friendly))]
                .into_iter()
                .chain(clock)
                .collect::<Vec<_>>()
                .join(" · ")
        }
        _ if is_to_move && seat.is_human() => say!("play-your-move"),
        _ if is_to_move && is_thinking => say!("play-thinking"),
        Some((_, rival)) if let Some(sight) = rival.sight() => say!("rival-mole.sight", sight),
        Some((Some(rank), _)) => say!("play-rival-rank", rank = rank + 1, of = G::FACTS.rivals.len()),
        _ => game.position().side_name(side).to_string(),
    };
    let turn = is_to_move.then(|| theme::to_egui(side_colour(pieces).mix(palette::GROUND, 0.2)));
    PlayerCard { face, name, status, turn, piece: G::piece_marks(pieces, Vec2::ZERO, 1.0).pop() }
}

/// The level's own words are about its first position, and are given only there.
fn hint<G: TwoPlayerScene>(game: &GameRecord<G>, coach: &Coach<G>, designers: &Caption) -> Option<Phrase> {
    let (step, position) = (coach.hint_step(game)?, game.position());
    if step == HintStep::Words && game.cursor() == 0 && !designers.text.is_empty() {
        return Some(phrase!("play-hint.first", hint = designers.shown()));
    }
    let Some(opinion) = coach.opinion(position) else { return Some(phrase!("play-hint.thinking")) };
    let advice = advice(position, opinion.choice);
    let is_against_mole = coach.challenge == Some(Challenge::Win) && Coach::mole_in(game).is_some();
    Some(match step {
        _ if is_against_mole && opinion.proven != Some(Proof::Win) => phrase!("outwit-mole.hopeless"),
        HintStep::Words if is_against_mole => phrase!("play-hint.first", hint = opinion.reason.clone()),
        HintStep::Answer if is_against_mole => phrase!("outwit-mole.here"),
        HintStep::Words => {
            let standing = match opinion.proven {
                Some(proof) => proof.name(),
                None => ["behind", "level", "ahead"][(opinion.value * 2.0 + 1.5).clamp(0.0, 2.0) as usize],
            };
            phrase!("play-hint.first", hint = phrase!("play-hint.standing", standing, advice))
        }
        _ if position.cell_mark(opinion.choice).is_none() => phrase!("play-hint.swap"),
        HintStep::Candidates => phrase!("play-hint.among", advice),
        HintStep::Answer => phrase!("play-hint.here", advice),
    })
}
