//! A card stop: a maze with two more woods, and the cards on offer for all three.

use serde::de::DeserializeOwned;

use super::deck::{Card, Condition, Deck, Go};
use super::outing::Wood;
use crate::files::{FieldWriter, Fields, Problem, Span};
use crate::games::maze::level::read_map;
use crate::games::maze::{Forest, MazeLevel};
use crate::words::{Caption, phrase};

/// So many fit on a phone: cards in a deck, conditions on a card, and pieces of each kind in the tray.
pub(crate) const MOST_CARDS: usize = 6;
pub(crate) const MOST_CONDITIONS: usize = 2;
pub(crate) const MOST_ON_OFFER: [usize; 2] = [7, 4];
const LONGEST_SIDE: usize = 31;
pub(crate) const LONGEST_TEXT: usize = 200;
/// The map and the facing of the second wood, and of the third.
pub(crate) const WOOD_FIELDS: [[&str; 2]; 2] = [["map_2", "facing_2"], ["map_3", "facing_3"]];
const OFFER_FIELDS: [[&str; 2]; 2] = [["ways", "conditions"], ["new_ways", "new_conditions"]];
const CAPTION_FIELDS: [[&str; 2]; 2] = [["invention", "invention_es"], ["history", "history_es"]];

/// The pieces that cards are made of.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Offer {
    pub ways: Vec<Go>,
    pub conditions: Vec<Condition>,
}

/// All of a stop but its woods.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    pub offer: Offer,
    /// The pieces to point out.
    pub new: Offer,
    /// What earns the second star, and the third. Search finds any that is not given.
    pub par_cards: Option<usize>,
    pub par_steps: Option<usize>,
    /// The name of the walker that wins in the fewest cards, and a line on it. They are told only then.
    pub invention: Caption,
    pub history: Caption,
    /// What she begins with, in place of the deck from the stop before.
    pub deck: Option<Deck>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CardStop {
    pub other_woods: [MazeLevel; 2],
    pub rules: Rules,
}

impl Offer {
    /// Those with the fewest conditions first.
    pub fn every_card(&self) -> Vec<Card> {
        let singles = self.conditions.iter().map(|condition| vec![condition.clone()]);
        let pairs = self.conditions.iter().enumerate().flat_map(|(place, first)| {
            self.conditions[place + 1..].iter().map(move |second| vec![first.clone(), second.clone()])
        });
        let whens = [Vec::new()].into_iter().chain(singles).chain(pairs);
        whens.flat_map(|when| self.ways.iter().map(move |&go| Card { when: when.clone(), go })).collect()
    }

    /// What is left of a deck here.
    pub fn allowed(&self, Deck(mut cards): Deck) -> Deck {
        cards.retain(|card| self.ways.contains(&card.go));
        cards.truncate(MOST_CARDS);
        for card in &mut cards {
            card.when.retain(|condition| self.conditions.contains(condition));
            card.when.truncate(MOST_CONDITIONS);
        }
        Deck(cards)
    }

    /// Whether a card can read how often she has walked a stretch.
    pub fn has_pebbles(&self) -> bool {
        self.ways.iter().any(|go| matches!(go, Go::Walked(_)))
            || self.conditions.iter().any(|condition| matches!(condition.question().0, Condition::Walked(..)))
    }

    pub fn has_count(&self) -> bool {
        self.conditions.iter().any(|condition| matches!(condition.question().0, Condition::Turns(_)))
    }

    fn read(fields: &mut Fields, [ways, conditions]: [&'static str; 2], among: Option<&Self>) -> Self {
        let [most_ways, most_conditions] = MOST_ON_OFFER;
        Self {
            ways: pieces(fields, ways, most_ways, among.map(|offer| &offer.ways)),
            conditions: pieces(fields, conditions, most_conditions, among.map(|offer| &offer.conditions)),
        }
    }
}

fn pieces<T: DeserializeOwned + PartialEq>(
    fields: &mut Fields,
    name: &'static str,
    most: usize,
    among: Option<&Vec<T>>,
) -> Vec<T> {
    let mut pieces = Vec::new();
    for piece in fields.raw(name).and_then(|list| fields.list::<T>(list)).unwrap_or_default() {
        let fault = match among {
            _ if pieces.contains(&piece.value) => phrase!("cards-piece-repeated"),
            Some(offer) if !offer.contains(&piece.value) => phrase!("cards-piece-not-offered"),
            _ if pieces.len() == most => phrase!("cards-too-many-pieces", field = name, most),
            _ => {
                pieces.push(piece.value);
                continue;
            }
        };
        fields.report(Problem::at(piece.span, fault));
    }
    pieces
}

impl Rules {
    pub fn read(fields: &mut Fields) -> Self {
        let offer = Offer::read(fields, OFFER_FIELDS[0], None);
        let new = Offer::read(fields, OFFER_FIELDS[1], Some(&offer));
        let [par_cards, par_steps] =
            ["par_cards", "par_steps"].map(|name| Some(fields.optional(name)?.value));
        let [invention, history] = CAPTION_FIELDS.map(|names| {
            let [text, spanish] = names.map(|name| fields.text(name, LONGEST_TEXT));
            Caption { text, spanish }
        });
        let deck = fields.raw("deck").and_then(|list| {
            let deck = Deck::read(fields, list)?;
            if offer.allowed(deck.clone()) != deck {
                let cause =
                    phrase!("cards-deck-not-offered", cards = MOST_CARDS, conditions = MOST_CONDITIONS);
                fields.report(Problem::at(fields.span(list), cause));
            }
            Some(deck)
        });
        Self { offer, new, par_cards, par_steps, invention, history, deck }
    }

    pub fn write(&self, ron: &mut FieldWriter) {
        for (offer, [ways, conditions]) in [&self.offer, &self.new].into_iter().zip(OFFER_FIELDS) {
            if !offer.ways.is_empty() {
                ron.wrapped(ways, &offer.ways);
            }
            if !offer.conditions.is_empty() {
                ron.wrapped(conditions, &offer.conditions);
            }
        }
        self.deck.iter().for_each(|deck| ron.wrapped("deck", &deck.0));
        self.par_cards.iter().for_each(|par| ron.field("par_cards", par));
        self.par_steps.iter().for_each(|par| ron.field("par_steps", par));
        let texts =
            [&self.invention.text, &self.invention.spanish, &self.history.text, &self.history.spanish];
        for (name, text) in
            CAPTION_FIELDS.as_flattened().iter().zip(texts).filter(|(_, text)| !text.is_empty())
        {
            ron.field(name, text);
        }
    }
}

impl CardStop {
    /// Fields that change nothing about which decks win.
    pub const NOT_CONTENT: [&str; 9] = [
        "new_ways",
        "new_conditions",
        "deck",
        "par_cards",
        "par_steps",
        "invention",
        "invention_es",
        "history",
        "history_es",
    ];

    /// `None` for a maze that has none of these fields, or whose faults have been reported.
    pub(in crate::games::maze) fn read(fields: &mut Fields) -> Option<Self> {
        let rules = Rules::read(fields);
        let woods = WOOD_FIELDS.map(|[map, facing]| (map, fields.raw(map), fields.optional(facing)));
        if rules == Rules::default() && woods.iter().all(|(_, map, facing)| map.is_none() && facing.is_none())
        {
            return None;
        }
        // A list that did not read has been reported already.
        if fields.raw("ways").is_none_or(|list| ron::from_str::<Vec<Go>>(list.text()) == Ok(Vec::new())) {
            let problem = Problem::at(fields.tag_span(), phrase!("cards-no-ways"));
            fields.report(problem.hint(phrase!("cards-no-ways.hint")));
        }
        let [second, third] = woods.map(|(name, map, facing)| {
            let Some(map) = map else {
                fields.report(Problem::at(fields.tag_span(), phrase!("cards-no-wood", field = name)));
                return None;
            };
            let forest = read_map(&fields.list(map)?, fields.span(map), fields)?;
            Self::check_wood(&forest, fields.span(map), fields);
            Some(MazeLevel { facing: facing.map(|facing| facing.value), ..MazeLevel::new(forest) })
        });
        Some(Self { other_woods: [second?, third?], rules })
    }

    pub(in crate::games::maze) fn check_wood(forest: &Forest, map: Span, fields: &mut Fields) {
        if forest.rows().max(forest.columns()) > LONGEST_SIDE {
            fields.report(Problem::at(map, phrase!("cards-wood-too-large", most = LONGEST_SIDE)));
        } else if forest.has_mud() {
            fields.report(Problem::at(map, phrase!("cards-wood-has-mud")));
        }
    }

    pub(in crate::games::maze) fn write(&self, ron: &mut FieldWriter) {
        for (wood, [map, facing]) in self.other_woods.iter().zip(WOOD_FIELDS) {
            ron.rows(map, (0..wood.forest.rows()).map(|row| format!("\"{}\"", wood.forest.row_text(row))));
            wood.facing.iter().for_each(|way| ron.field(facing, way));
        }
        self.rules.write(ron);
    }

    /// `level` is the one that it belongs to, whose own map is the first wood.
    pub fn woods(&self, level: &MazeLevel) -> [Wood; 3] {
        [level, &self.other_woods[0], &self.other_woods[1]].map(|wood| Wood::new(wood.start()))
    }
}
