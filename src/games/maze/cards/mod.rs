//! Rule cards: a walker that a child can write, and the stops in which Caperucita is taught with them.

pub(super) mod agent;
mod deck;
pub(crate) mod depict;
mod memory;
mod outing;
mod python;
mod search;
mod stop;
#[cfg(test)]
mod tests;
mod trouble;
mod verdict;

pub(crate) use deck::{Card, Condition, Deck, Go, Side, Situation};
pub(crate) use outing::{Moment, Outing, OutingEnd, Wood};
pub(crate) use search::{Solution, best_decks};
pub(crate) use stop::{
    CardStop, LONGEST_TEXT, MOST_CARDS, MOST_CONDITIONS, MOST_ON_OFFER, Offer, Rules, WOOD_FIELDS,
};
pub(crate) use trouble::Trouble;
