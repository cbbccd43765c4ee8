//! A two-player game's page in Play: the two cards, what the rival says, and hints in steps.

mod review;

use bevy::prelude::*;

use super::agent::Thinking;
use super::coach::{Coach, HintStep, MoveGrade};
use super::friends::Round;
use super::{GameRecord, Topic, TwoPlayerScene, Viewing};
use crate::engine::{Proof, Side};
use crate::games::two_player::{Challenge, Rival, remark, side_colour};
use crate::gui::app::intents::{AskHint, PlayOn, Resign, ReviewGame, Undo};
use crate::gui::scenes::shared::{Friendly, PlayMove};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard, WaysOn, time_in_words};
use crate::gui::ui::theme;
use crate::picture::palette;
use crate::words::{Caption, Phrase, phrase, say};

pub(super) fn page<G: TwoPlayerScene>(
    mut page: Page,
    game: Single<(&mut GameRecord<G>, &mut Coach<G>, &mut Viewing<G>, &Friendly, &Round)>,
    thinking: Query<(), With<Thinking<G>>>,
    mut shown_since: Local<(usize, f64)>,
) {
    let (mut game, mut coach, mut viewing, friendly, round) = game.into_inner();
    let is_reviewing = viewing.topic == Topic::Review;
    let sides = by_corner(&game, friendly);
    let may_resign = game.result().is_none() && game.is_at_end() && game.seat(sides[0]).is_human();
    page.title(
        aim(&game, &coach, sides[0]),
        Vec::from_iter(may_resign.then(|| (phrase!("play-resign"), Resign.into()))),
    );
    let (goes_on, previewed) = if is_reviewing {
        review::page(&mut page, &mut game, &coach, &mut shown_since)
    } else {
        (false, Vec::new())
    };
    let seen = Viewing {
        topic: if goes_on { Topic::Review } else { Topic::Thinking },
        previewed,
        ..viewing.clone()
    };
    viewing.set_if_neq(seen);
    if is_reviewing {
        return;
    }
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
            say!("play-review.mistake"),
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
    if game.result().is_none() {
        rival_speaks(&mut page, &game, sides[1]);
    }
    let own = (game.len() > 0).then(|| (phrase!("ui-review"), ReviewGame.into()));
    if !page.ending(WaysOn { own, again: None }) {
        let may_hint = game.awaits_person() && coach.hint_step(&game) < Some(HintStep::Answer);
        let buttons = [
            (phrase!("ui-undo"), Undo.into(), game.cursor() > 0),
            (phrase!("ui-hint"), AskHint.into(), may_hint),
        ];
        page.buttons(if game.seat(sides[0]).is_human() { &buttons } else { &[] });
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
        Some(Challenge::Win) => phrase!("play-challenge.win", aim = aim),
        Some(Challenge::Draw) => phrase!("play-challenge.draw"),
        None => aim,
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
    let (face, name) = match rival {
        Some((_, rival)) => (format!("rivals/{}", rival.character), rival.name().to_string()),
        None if !seat.is_human() => ("rivals/robot".to_owned(), crate::words::printable(seat.short_label())),
        None if !game.is_between_people() => (CAPERUCITA.to_owned(), say!("play-caperucita")),
        None => ([CAPERUCITA, "rivals/woodcutter"][corner as usize].to_owned(), game.name_of(side)),
    };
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
        Some((rank, _)) => say!("play-rival-rank", rank = rank + 1, of = G::FACTS.rivals.len()),
        None => game.position().side_name(side).to_string(),
    };
    let turn = is_to_move.then(|| theme::to_egui(side_colour(pieces).mix(palette::GROUND, 0.2)));
    PlayerCard { face, name, status, turn, piece: G::piece_marks(pieces, Vec2::ZERO, 1.0).pop() }
}

/// What it meant by its last move, or a greeting before its first.
fn rival_speaks<G: TwoPlayerScene>(page: &mut Page, game: &GameRecord<G>, side: Side) {
    let mut own_moves =
        (0..game.cursor()).rev().take(2).filter(|&step| game.position_at(step).turn() == side);
    match own_moves.find_map(|step| Some((step, game.steps()[step].note.as_ref()?))) {
        Some((step, decision)) => {
            if page
                .says(
                    Corner::Far,
                    remark(&game.position_at(step), &decision.insight),
                    &[phrase!("play-ask-why")],
                )
                .is_some()
            {
                page.open_lab();
            }
        }
        None => Rival::in_seat::<G>(game.seat(side))
            .into_iter()
            .for_each(|(_, rival)| _ = page.says(Corner::Far, rival.greeting(), &[])),
    }
}

fn hint<G: TwoPlayerScene>(game: &GameRecord<G>, coach: &Coach<G>, designers: &Caption) -> Option<Phrase> {
    let opinion = coach.opinion(game.position());
    Some(match (coach.hint_step(game)?, opinion) {
        (HintStep::Words, _) if game.hints == 1 && !designers.text.is_empty() => {
            phrase!("play-hint.first", hint = designers.shown())
        }
        (_, None) => phrase!("play-hint.thinking"),
        (HintStep::Words, Some(opinion)) => {
            let standing = match opinion.proven {
                Some(proof) => proof.name(),
                None => ["behind", "level", "ahead"][(opinion.value * 2.0 + 1.5).clamp(0.0, 2.0) as usize],
            };
            phrase!("play-hint.first", hint = phrase!("play-hint.standing", standing = standing))
        }
        (_, Some(opinion)) if game.position().cell_mark(opinion.choice).is_none() => {
            phrase!("play-hint.swap")
        }
        (HintStep::Candidates, _) => phrase!("play-hint.among"),
        (HintStep::Answer, _) => phrase!("play-hint.here"),
    })
}

/// The step at which a challenge slipped away, once the defender has proved that it did.
pub(super) fn wrong_try<G: TwoPlayerScene>(game: &GameRecord<G>, challenge: Challenge) -> Option<usize> {
    let refutes = |&reply: &usize| {
        let proof = game.steps()[reply].note.as_ref().and_then(|decision| decision.insight.proven);
        proof.is_some_and(|proof: Proof| !challenge.is_met_by(proof.flipped()))
    };
    (1..game.cursor()).step_by(2).find(refutes).map(|reply| reply - 1)
}
