//! What Review says of the moment on show, and the ghosts that go with it.

use super::super::coach::{Coach, MoveGrade};
use super::super::{GameRecord, TwoPlayerScene};
use super::{Answer, HOPELESS, Review};
use crate::engine::Proof;
use crate::games::two_player::advice;
use crate::words::{Phrase, phrase};

pub(super) struct Verdict<M> {
    pub headline: Phrase,
    pub words: Phrase,
    /// The move that is spoken of, with the sign that it bears.
    pub shown: Option<(M, &'static str)>,
    /// What follows from it.
    pub line: Vec<M>,
    /// Whether a better move is still being asked for.
    pub asks: bool,
}

impl<G: TwoPlayerScene> Review<G> {
    pub(super) fn verdict(&self, game: &GameRecord<G>, coach: &Coach<G>) -> Verdict<G::Move> {
        let said = |headline, words| Verdict { headline, words, shown: None, line: Vec::new(), asks: false };
        if game.is_at_end() {
            return match self.deciding {
                None => said(phrase!("review-looking"), phrase!("review-looking.more")),
                Some(None) => said(phrase!("review-even"), phrase!("review-even.more")),
                Some(Some(_)) => said(phrase!("review-end"), phrase!("review-end.more")),
            };
        }
        let (before, played) = (game.position(), game.move_at(game.cursor()));
        let answer = self.answer(game).filter(|&answer| answer != Answer::Tried(played));
        let action = self.other_move(game, coach).unwrap_or(played);
        let name = before.move_name(action);
        let (Some(grade), Some(earlier), Some(value)) =
            (coach.grade(before, action), coach.grade(before, played), coach.value(before))
        else {
            let thinking = said(Phrase::verbatim(&name), phrase!("play-hint.thinking"));
            return Verdict { shown: Some((action, "")), ..thinking };
        };
        let (is_fault, was_fault) = (grade >= MoveGrade::Doubtful, earlier >= MoveGrade::Doubtful);
        let shows_line = is_fault || answer.is_some();
        let line: Vec<_> = self.line(game, coach).into_iter().skip(1).filter(|_| shows_line).collect();
        let reply = line.first().map_or(String::new(), |&reply| before.after(action).move_name(reply));
        let standing = match coach.opinion(before).and_then(|opinion| opinion.proven) {
            Some(Proof::Draw) => "draw",
            _ if value > -HOPELESS => "ahead",
            _ if value > HOPELESS => "level",
            _ => "behind",
        };
        let (headline, words) = match answer {
            None if is_fault && line.is_empty() => (phrase!("review-standing"), phrase!("review-ask.short")),
            None if is_fault => (phrase!("review-standing"), phrase!("review-ask")),
            None => (phrase!("review-sound"), phrase!("review-sound.more")),
            Some(Answer::Shown) => (phrase!("review-shown"), phrase!("review-reason")),
            Some(_) if !is_fault && was_fault => (phrase!("review-try.right"), phrase!("review-reason")),
            Some(_) if !is_fault => (phrase!("review-try.too"), phrase!("review-reason")),
            Some(_) if grade < earlier => (phrase!("review-try.better"), phrase!("review-try.still")),
            Some(_) if line.is_empty() => (phrase!("review-try.wrong"), phrase!("review-try.still")),
            Some(_) => (phrase!("review-try.wrong"), phrase!("review-try.refuted")),
        };
        // A person's rival speaks to them. Any other game is told in the third person.
        let who = match [before.turn(), before.turn().other()].map(|side| game.seat(side).is_human()) {
            [true, false] => "you",
            [false, true] => "me",
            _ => "other",
        };
        let [headline, words] = [headline, words].map(|phrase| {
            let phrase = phrase.with("who", who).with("name", game.name_of(before.turn()));
            let phrase = phrase.with("move", name.as_str()).with("reply", reply.as_str());
            phrase
                .with("standing", standing)
                .with("grade", grade.title())
                .with("advice", advice(before, action))
        });
        let sign = if shows_line { grade.sign() } else { "" };
        Verdict { headline, words, shown: Some((action, sign)), line, asks: is_fault }
    }
}
