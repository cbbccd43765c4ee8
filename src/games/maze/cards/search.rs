//! Finds the decks that win a stop, by iterative deepening.
//!
//! A card added at the bottom changes nothing until no other fits. So a walk is taken up where the
//! shorter deck got stuck, and a deck that circles is never added to.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::deck::{Card, Deck, Go};
use super::memory::Reach;
use super::outing::{OutingEnd, Underway, Wood};
use super::stop::{MOST_CARDS, Offer};
use crate::jobs;

const DECKS_IN_A_SLICE: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solution {
    pub deck: Deck,
    /// In all the woods.
    pub steps: usize,
}

/// A deck's way through the woods, as far as its cards take her.
#[derive(Clone)]
struct Tour<'a> {
    wood: usize,
    walk: Underway<'a>,
    steps: usize,
    /// Of every step so far, to tell the decks that only say the same in other words.
    hash: u64,
}

/// The winners with the fewest cards, one for each way of walking, those of the fewest steps first.
pub(crate) async fn best_decks(woods: &[Wood], offer: &Offer) -> Vec<Solution> {
    for most_cards in 1..=MOST_CARDS {
        let found = winners(woods, offer, most_cards).await;
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

pub(super) async fn winners(woods: &[Wood], offer: &Offer, most_cards: usize) -> Vec<Solution> {
    let cards = offer.every_card();
    let reach = Reach::of(&cards);
    let start = Tour { wood: 0, walk: Underway::new(&woods[0], reach), steps: 0, hash: 0 };
    let (mut stack, mut found) = (vec![(Vec::<&Card>::new(), Arc::new(start))], BTreeMap::new());
    let size = |deck: &Deck| (deck.0.len(), deck.0.iter().map(|card| card.when.len()).sum::<usize>());
    let mut tried = 0_usize;
    while let Some((shorter, stuck)) = stack.pop() {
        for card in cards.iter().filter(|card| !shorter.iter().any(|earlier| hides(earlier, card))) {
            let (fits, has_room) =
                (card.order(&stuck.walk.now.situation).is_some(), shorter.len() + 1 < most_cards);
            if !fits && !has_room {
                continue;
            }
            let deck = [&shorter[..], &[card]].concat();
            if !fits {
                // It may be wanted later on, ahead of the card that frees her here.
                stack.push((deck, Arc::clone(&stuck)));
                continue;
            }
            let mut tour = Tour::clone(&stuck);
            match tour.go_on(&deck, woods, reach) {
                OutingEnd::NoCardFits if has_room => stack.push((deck, Arc::new(tour))),
                end if end.is_won() => {
                    let new = Solution { deck: Deck(deck.into_iter().cloned().collect()), steps: tour.steps };
                    let known = found.entry(tour.hash).or_insert_with(|| new.clone());
                    if size(&new.deck) < size(&known.deck) {
                        *known = new;
                    }
                }
                _ => {}
            }
            tried += 1;
            if tried.is_multiple_of(DECKS_IN_A_SLICE) {
                jobs::yield_now().await;
            }
        }
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|solution| solution.steps);
    found
}

/// Whether a later card could never fire.
fn hides(earlier: &Card, later: &Card) -> bool {
    (earlier.go == later.go || earlier.go == Go::Stop)
        && earlier.when.iter().all(|own| later.when.contains(own))
}

impl<'a> Tour<'a> {
    /// Walks until a wood is lost, or the last is won.
    fn go_on(&mut self, deck: &[&Card], woods: &'a [Wood], reach: Reach) -> OutingEnd {
        loop {
            let fits = deck.iter().find_map(|card| Some((0, card.order(&self.walk.now.situation)?)));
            match self.walk.obey(fits) {
                Ok((_, side)) => {
                    self.hash = (self.hash ^ (side as u64 + 1)).wrapping_mul(0x100_0000_01b3);
                    self.steps += 1;
                }
                Err(end) if end.is_won() && self.wood + 1 < woods.len() => {
                    self.wood += 1;
                    self.walk = Underway::new(&woods[self.wood], reach);
                }
                Err(end) => return end,
            }
        }
    }
}
