//! What she says: a headline, and a line under it.

use super::teaching::Teaching;
use crate::games::maze::cards::OutingEnd;
use crate::words::{Phrase, say};

/// `about` is the stop's own opening line.
pub(super) fn words(teaching: &Teaching, about: String, is_walking: bool) -> [String; 2] {
    let (outing, shown) = (teaching.outing(), |words: &[Phrase; 2]| words.each_ref().map(Phrase::to_string));
    if teaching.held.is_some() {
        [say!("teach-which"), say!("teach-which.how")]
    } else if let Some(remark) = &teaching.remark {
        shown(remark)
    } else if let Some(trouble) = teaching.trouble() {
        shown(&trouble.words)
    } else if let Some(goals) = teaching.goals().filter(|_| teaching.is_at_end()) {
        triumph(teaching, goals)
    } else if teaching.is_at_end() {
        let what = if outing.end == OutingEnd::Home { say!("teach-home") } else { say!("teach-home.proved") };
        [
            what,
            if teaching.next_wood().is_some() {
                say!("teach-home.next")
            } else {
                say!("teach-hint.thinking")
            },
        ]
    } else if is_walking {
        [say!("teach-walking", wood = teaching.wood + 1), say!("teach-walking.lit")]
    } else if let Some(&(card, side)) = teaching.cursor.checked_sub(1).map(|step| &outing.steps[step]) {
        [say!("teach-step", card = card + 1, side = side.name()), say!("teach-step.why", above = card)]
    } else if teaching.is_borrowed {
        [say!("teach-borrowed"), say!("teach-borrowed.why")]
    } else {
        let about = if about.is_empty() { say!("teach-about") } else { about };
        [about, String::new()]
    }
}

/// A walker's name is told only for a deck as small as the one that it names.
fn triumph(teaching: &Teaching, [_, has_few_cards, has_few_steps]: [bool; 3]) -> [String; 2] {
    let (rules, [cards, steps]) = (&teaching.rules, teaching.pars().map(Option::unwrap_or_default));
    let (name, won) = (rules.invention.shown(), say!("teach-won"));
    match (has_few_cards, has_few_steps) {
        _ if teaching.is_borrowed => [won, say!("teach-borrowed.why")],
        (false, _) if name.is_empty() => [won, say!("teach-won.fewer-cards", cards)],
        (false, _) => [won, say!("teach-won.for-name", cards)],
        (true, true) if !name.is_empty() => [say!("teach-won.invented", name), rules.history.shown()],
        (true, false) => {
            let headline = if name.is_empty() { won } else { say!("teach-won.invented", name) };
            [headline, say!("teach-won.fewer-steps", steps)]
        }
        _ if teaching.was_told => [won, say!("teach-hint.cost")],
        _ => [won, say!("teach-won.perfect")],
    }
}
