//! A card stop as it stands: the deck, its walks, and how much of them has been seen.

use std::time::Duration;

use bevy::prelude::*;

use crate::games::maze::cards::{
    Condition, Deck, Moment, Outing, Rules, Solution, Trouble, Wood, best_decks,
};
use crate::jobs::{self, Job};
use crate::profile::MOST_STARS;
use crate::words::Phrase;

/// After this long, a par that the level does not give is not asked for.
const SEARCH_TIME: Duration = Duration::from_secs(20);

#[derive(Resource)]
pub(super) struct Teaching {
    pub rules: Rules,
    pub woods: [Wood; 3],
    pub deck: Deck,
    pub earlier_decks: Vec<Deck>,
    /// The deck came in a link or a file, and has not been changed. It is not kept, and earns no stars.
    pub is_borrowed: bool,
    pub outings: [Outing; 3],
    pub troubles: [Option<Trouble>; 3],
    /// Whether each walk has been seen to its end.
    pub has_seen: [bool; 3],
    pub wood: usize,
    pub cursor: usize,
    /// A walk has been put on show, and the transport has yet to be told whether to play it.
    pub sets_out: Option<bool>,
    /// On the window's clock.
    pub ended_at: f64,
    pub won_at: Option<f64>,
    /// What she was asked, until anything else happens.
    pub remark: Option<[Phrase; 2]>,
    /// A condition that has been tapped, and waits for its card.
    pub held: Option<Condition>,
    /// The card that the keys act on, once they have been used.
    pub chosen: Option<usize>,
    pub hints: u32,
    /// Whether a hint has given a card away.
    pub was_told: bool,
    /// Empty if there are none, or the search ran out of time.
    pub best: Option<Vec<Solution>>,
    pub search: Option<Job<Option<Vec<Solution>>>>,
    pub shows_python: bool,
    pub wants_race: bool,
}

impl Teaching {
    pub fn new(rules: Rules, woods: [Wood; 3], deck: Deck, is_borrowed: bool) -> Self {
        let (outings, troubles) = walks(&woods, &deck, &rules);
        let mut teaching = Self {
            rules,
            woods,
            deck,
            earlier_decks: Vec::new(),
            is_borrowed,
            outings,
            troubles,
            has_seen: [false; 3],
            wood: 0,
            cursor: 0,
            sets_out: Some(false),
            ended_at: 0.0,
            won_at: None,
            remark: None,
            held: None,
            chosen: None,
            hints: 0,
            was_told: false,
            best: None,
            search: None,
            shows_python: false,
            wants_race: false,
        };
        if teaching.pars().contains(&None) {
            teaching.start_search();
        }
        teaching
    }

    pub fn start_search(&mut self) {
        if self.best.is_none() && self.search.is_none() {
            let (woods, offer) = (self.woods.clone(), self.rules.offer.clone());
            self.search =
                Some(Job::start(async move { jobs::timeout(SEARCH_TIME, best_decks(&woods, &offer)).await }));
        }
    }

    /// She goes back to the start of the wood on show, which is the one being mended.
    pub fn set_deck(&mut self, deck: Deck) {
        (self.outings, self.troubles) = walks(&self.woods, &deck, &self.rules);
        self.chosen = self.chosen.map(|card| card.min(deck.0.len().saturating_sub(1)));
        (self.deck, self.is_borrowed) = (deck, false);
        self.forget_walks(self.wood);
    }

    pub fn forget_walks(&mut self, wood: usize) {
        (self.has_seen, self.won_at) = ([false; 3], None);
        self.show(wood, false);
    }

    /// A wood that has been seen is shown as it ended, unless she is to walk it.
    pub fn show(&mut self, wood: usize, walks: bool) {
        (self.wood, self.sets_out, self.remark, self.held) = (wood, Some(walks), None, None);
        self.cursor = if self.has_seen[wood] && !walks { self.outing().steps.len() } else { 0 };
    }

    pub fn outing(&self) -> &Outing {
        &self.outings[self.wood]
    }

    pub fn moment(&self) -> &Moment {
        &self.outing().moments[self.cursor]
    }

    pub fn is_at_end(&self) -> bool {
        self.has_seen[self.wood] && self.cursor == self.outing().steps.len()
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.troubles[self.wood].as_ref().filter(|_| self.is_at_end())
    }

    /// Where she goes on to from a wood that she has won: the next one that she has not been seen to win.
    pub fn next_wood(&self) -> Option<usize> {
        let mut others = (1..3).map(|further| (self.wood + further) % 3);
        others.find(|&wood| !self.has_won(wood)).filter(|_| self.is_at_end() && self.has_won(self.wood))
    }

    pub fn has_won(&self, wood: usize) -> bool {
        self.has_seen[wood] && self.outings[wood].end.is_won()
    }

    /// The deck's cards, and its steps in all three woods.
    pub fn figures(&self) -> [usize; 2] {
        [self.deck.0.len(), self.outings.iter().map(|outing| outing.steps.len()).sum()]
    }

    /// For each of the [`Self::figures`].
    pub fn pars(&self) -> [Option<usize>; 2] {
        let best = self.best.iter().flatten().next();
        [
            self.rules.par_cards.or(best.map(|best| best.deck.0.len())),
            self.rules.par_steps.or(best.map(|best| best.steps)),
        ]
    }

    /// Once all three woods are won and the pars are known, whether each star's goal is met.
    pub fn goals(&self) -> Option<[bool; 3]> {
        let (pars, figures) = (self.pars(), self.figures());
        let is_met = |which: usize| pars[which].is_none_or(|par| figures[which] <= par);
        let is_known = self.best.is_some() || !pars.contains(&None);
        (is_known && (0..3).all(|wood| self.has_won(wood))).then(|| [true, is_met(0), is_met(1)])
    }

    pub fn stars(&self) -> Option<u8> {
        let met = self.goals().filter(|_| !self.is_borrowed)?.into_iter().map(u8::from).sum::<u8>();
        Some(met.min(MOST_STARS - u8::from(self.was_told)))
    }
}

fn walks(woods: &[Wood; 3], deck: &Deck, rules: &Rules) -> ([Outing; 3], [Option<Trouble>; 3]) {
    let outings = woods.each_ref().map(|wood| Outing::new(wood, deck));
    let troubles = [0, 1, 2].map(|wood| Trouble::of(&woods[wood], deck, &outings[wood], &rules.offer.ways));
    (outings, troubles)
}
