//! Changing the deck, by the panel or the keys, and asking her for help.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::teaching::Teaching;
use crate::games::maze::cards::{Card, Condition, Deck, Go, MOST_CARDS, MOST_CONDITIONS, Offer};
use crate::gui::app::intents::{AskHint, HowToPlay, Undo, or_notice};
use crate::gui::app::session::Session;
use crate::gui::input::controls::Controls;
use crate::gui::sound::Effect;
use crate::jobs::Job;
use crate::words::{Phrase, phrase};

/// Something in the tray.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Way(Go),
    If(Condition),
}

impl Piece {
    pub fn all(offer: &Offer) -> Vec<Self> {
        offer
            .ways
            .iter()
            .copied()
            .map(Self::Way)
            .chain(offer.conditions.iter().cloned().map(Self::If))
            .collect()
    }
}

/// Cards go by their places in the deck.
#[derive(Event, Clone)]
pub(super) enum Teach {
    Add(Go, usize),
    Remove(usize),
    Move { from: usize, to: usize },
    Attach(usize, Condition),
    Detach(usize, Condition),
    Hold(Option<Condition>),
    ShowWood(usize),
    Explain,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(teach).add_observer(hint).add_observer(undo);
    app.add_observer(|_: On<HowToPlay>, mut teaching: If<ResMut<Teaching>>| {
        teaching.remark = Some([phrase!("teach-how"), phrase!("teach-how.keys")])
    });
}

fn teach(asked: On<Teach>, mut teaching: If<ResMut<Teaching>>, mut effects: MessageWriter<Effect>) {
    let mut cards = teaching.deck.0.clone();
    let refusal = |what, most: usize| Some([what, phrase!("teach-full.why", most)]);
    (teaching.held, teaching.remark) = (None, None);
    match asked.event().clone() {
        Teach::Add(..) if cards.len() >= MOST_CARDS => {
            teaching.remark = refusal(phrase!("teach-full"), MOST_CARDS)
        }
        Teach::Add(go, place) => cards.insert(place.min(cards.len()), Card::always(go)),
        Teach::Remove(card)
        | Teach::Move { from: card, .. }
        | Teach::Attach(card, _)
        | Teach::Detach(card, _)
            if card >= cards.len() => {}
        Teach::Remove(card) => drop(cards.remove(card)),
        Teach::Move { from, to } => {
            let card = cards.remove(from);
            cards.insert(to.min(cards.len()), card);
        }
        Teach::Attach(card, condition) if cards[card].when.contains(&condition) => {}
        Teach::Attach(card, _) if cards[card].when.len() >= MOST_CONDITIONS => {
            teaching.remark = refusal(phrase!("teach-full.card"), MOST_CONDITIONS)
        }
        Teach::Attach(card, condition) => cards[card].when.push(condition),
        Teach::Detach(card, condition) => cards[card].when.retain(|own| *own != condition),
        Teach::Hold(_) if cards.is_empty() => {
            teaching.remark = Some([phrase!("teach-which.none"), phrase!("teach-which.none-why")])
        }
        Teach::Hold(condition) => teaching.held = condition,
        Teach::ShowWood(wood) => teaching.show(wood, false),
        Teach::Explain => {
            let more = match teaching.rules.offer.conditions.is_empty() {
                true => phrase!("teach-how.order"),
                false => phrase!("teach-how.conditions"),
            };
            teaching.remark = Some([phrase!("teach-how.first"), more]);
        }
    }
    if cards != teaching.deck.0 {
        let earlier = teaching.deck.clone();
        teaching.earlier_decks.push(earlier);
        teaching.set_deck(Deck(cards));
        effects.write(Effect("move-tiles".to_owned()));
    }
}

fn undo(_: On<Undo>, mut teaching: If<ResMut<Teaching>>) {
    if let Some(deck) = teaching.earlier_decks.pop() {
        teaching.set_deck(deck);
    }
}

pub(super) fn keys(mut commands: Commands, controls: Res<Controls>, mut teaching: ResMut<Teaching>) {
    let digit = (0..10)
        .find(|place| Key::from_name(&((place + 1) % 10).to_string()).is_some_and(|key| controls.key(key)));
    let piece = digit.and_then(|place| Piece::all(&teaching.rules.offer).into_iter().nth(place));
    let (card, count) = (teaching.chosen.unwrap_or(0), teaching.deck.0.len());
    let further = |steps: i32| card.saturating_add_signed(steps as isize).min(count.saturating_sub(1));
    let has =
        |condition: &Condition| teaching.deck.0.get(card).is_some_and(|card| card.when.contains(condition));
    let (chosen, deed) = match (piece, controls.arrow()) {
        _ if controls.key(Key::T) => return commands.trigger(Teach::ShowWood((teaching.wood + 1) % 3)),
        _ if controls.key(Key::Delete) || controls.key(Key::Backspace) => (card, Some(Teach::Remove(card))),
        (Some(Piece::Way(go)), _) => (count.min(MOST_CARDS - 1), Some(Teach::Add(go, count))),
        (Some(Piece::If(condition)), _) if has(&condition) => (card, Some(Teach::Detach(card, condition))),
        (Some(Piece::If(condition)), _) => (card, Some(Teach::Attach(card, condition))),
        (None, Some(_)) if teaching.chosen.is_none() => (0, None),
        (None, Some(IVec2 { x: 0, y })) => (further(y), None),
        (None, Some(IVec2 { x, .. })) => (further(x), Some(Teach::Move { from: card, to: further(x) })),
        (None, None) => return,
    };
    teaching.chosen = Some(chosen);
    deed.into_iter().for_each(|deed| commands.trigger(deed));
}

/// First the designer's words, which cost nothing. From then on, the next card that is wrong.
fn hint(_: On<AskHint>, mut teaching: If<ResMut<Teaching>>, session: Res<Session>) {
    let own = session.level.terms.hint.shown();
    teaching.hints += 1;
    teaching.held = None;
    if teaching.hints == 1 {
        let words = if own.is_empty() { phrase!("teach-hint.usual") } else { Phrase::verbatim(&own) };
        teaching.remark = Some([words, phrase!("teach-hint.more")]);
    } else {
        teaching.start_search();
        give_a_card_away(&mut teaching);
    }
}

fn give_a_card_away(teaching: &mut Teaching) {
    let is_alike = |own: &Card, other: &Card| {
        own.go == other.go
            && own.when.len() == other.when.len()
            && own.when.iter().all(|one| other.when.contains(one))
    };
    let words = match teaching.best.as_ref().map(|best| best.first()) {
        None => [phrase!("teach-hint.thinking"), Phrase::verbatim("")],
        Some(None) => [phrase!("teach-hint.none"), Phrase::verbatim("")],
        Some(Some(best)) => {
            let right = teaching
                .deck
                .0
                .iter()
                .zip(&best.deck.0)
                .take_while(|(own, other)| is_alike(own, other))
                .count();
            match best.deck.0.get(right) {
                Some(card) => {
                    teaching.was_told = true;
                    [
                        phrase!("teach-hint", place = right + 1, card = card.in_words()),
                        phrase!("teach-hint.cost"),
                    ]
                }
                None => [phrase!("teach-hint.enough", cards = right), Phrase::verbatim("")],
            }
        }
    };
    teaching.remark = Some(words);
}

pub(super) fn hear_search(mut commands: Commands, mut teaching: ResMut<Teaching>) {
    if let Some(found) = Job::take_output(&mut teaching.search) {
        teaching.best = Some(or_notice(&mut commands, found).flatten().unwrap_or_default());
        if teaching.hints > 1 && teaching.remark.is_some() {
            give_a_card_away(&mut teaching);
        }
    }
}
