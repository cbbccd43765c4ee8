//! Why an outing failed, in her own words, and where to look.

use std::collections::BTreeSet;

use super::deck::{Deck, Go, Side};
use super::outing::{Moment, Outing, OutingEnd, Wood};
use crate::games::maze::{Cell, Forest, Way};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug)]
pub(crate) struct Trouble {
    /// What happened, and then why.
    pub words: [Phrase; 2],
    /// The cells of the lap that she is caught in, with the first again at the end.
    pub lap: Vec<Cell>,
    /// The trees that it goes round.
    pub island: Vec<Cell>,
    /// A path that she should have taken, from the cell that it leaves.
    pub missed: Option<(Cell, Way)>,
    /// The place of the card that is to blame, if one is.
    pub card: Option<usize>,
}

impl Trouble {
    /// `None` if she won. `ways` are those on offer: she does not ask for a card that is not.
    pub fn of(wood: &Wood, deck: &Deck, outing: &Outing, ways: &[Go]) -> Option<Self> {
        let (forest, last) = (&*wood.start.forest, *outing.moments.last()?);
        let first = if let OutingEnd::Circles(lap) = outing.end { outing.steps.len() - lap } else { 0 };
        let passed = nearest_miss(forest, &outing.moments[first..]);
        let missed = passed.map(|(step, way)| (outing.moments[first + step].cell, way));
        let card = passed.and_then(|(step, _)| Some(outing.steps.get(first + step)?.0));
        let untried = phrase!("cards-trouble.untried");
        let blame = card.map_or(untried.clone(), |card| phrase!("cards-trouble.blame", card = card + 1));
        let told =
            |what, why| Self { words: [what, why], lap: vec![], island: vec![], missed: None, card: None };
        let shown = |what| Self { missed, card, ..told(what, blame.clone()) };
        let has_seen_all = wood.shut_in.is_some() && nearest_miss(forest, &outing.moments).is_none();
        let is_fresh = |side: &Side| last.situation.walked[*side as usize] == Some(0);
        let paths = || last.situation.walked.iter().flatten();
        let can_return = ways.iter().any(|go| matches!(go, Go::Back | Go::Walked(1..)));
        Some(match outing.end {
            OutingEnd::Home | OutingEnd::Proved(_) => return None,
            _ if deck.0.is_empty() => told(phrase!("cards-no-cards"), phrase!("cards-no-cards.why")),
            OutingEnd::TooSoon(card) => {
                Self { missed, card: Some(card), ..told(phrase!("cards-too-soon", card = card + 1), untried) }
            }
            _ if has_seen_all => told(phrase!("cards-seen-all"), phrase!("cards-seen-all.why")),
            OutingEnd::Tired => shown(phrase!("cards-trouble.tired")),
            OutingEnd::Circles(_) => {
                let lap: Vec<_> = outing.moments[first..].iter().map(|moment| moment.cell).collect();
                let is_inside = |cell: &Cell| winding(forest, &lap, *cell) != 0;
                let island: Vec<_> =
                    (0..forest.area()).filter(|&cell| !forest.is_path(cell)).filter(is_inside).collect();
                match (forest.houses().iter().any(is_inside), island.is_empty()) {
                    (true, _) => Self { lap, ..shown(phrase!("cards-trouble.ring")) },
                    (_, true) => Self { lap, ..shown(phrase!("cards-trouble.to-and-fro")) },
                    (_, false) => {
                        let turns = |card: &usize| {
                            outing.steps[first..]
                                .iter()
                                .filter(|step| step.0 == *card && step.1 != Side::Ahead)
                                .count()
                        };
                        let card = (0..deck.0.len()).rev().max_by_key(turns)?;
                        let why = phrase!("cards-trouble.turns-back", card = card + 1);
                        Self {
                            lap,
                            island,
                            missed,
                            card: Some(card),
                            ..told(phrase!("cards-trouble.island"), why)
                        }
                    }
                }
            }
            OutingEnd::NoCardFits => match Side::ALL.into_iter().find(is_fresh) {
                Some(side) => {
                    let mouth = |side: Side| (last.cell, side.way(last.facing));
                    let is_onward = |&side: &Side| missed == Some(mouth(side));
                    let side = Side::ALL.into_iter().find(is_onward).unwrap_or(side);
                    let why = phrase!("cards-no-card.why", side = side.in_words());
                    Self { missed: Some(mouth(side)), ..told(phrase!("cards-no-card"), why) }
                }
                None if paths().count() <= 1 && can_return && paths().all(|&times| times < 2) => {
                    told(phrase!("cards-dead-end"), phrase!("cards-dead-end.why"))
                }
                None if paths().count() <= 1 && !can_return => shown(phrase!("cards-dead-end")),
                None if paths().all(|&times| times >= 2) => {
                    Self { missed, ..told(phrase!("cards-trouble.used-up"), untried) }
                }
                None => told(phrase!("cards-nothing-new"), phrase!("cards-nothing-new.why")),
            },
        })
    }
}

/// Of the paths that lead off these moments' cells, the one nearest a house, with the last moment at its mouth.
fn nearest_miss(forest: &Forest, moments: &[Moment]) -> Option<(usize, Way)> {
    let (stood_on, distances) =
        (BTreeSet::from_iter(moments.iter().map(|moment| moment.cell)), forest.distances(forest.houses()));
    let mouths = moments.iter().enumerate().rev().flat_map(|(step, &Moment { cell, .. })| {
        forest.ways(cell).iter().map(move |way| (step, way, forest.beside(cell, way)))
    });
    let nearest =
        mouths.filter(|(.., next)| !stood_on.contains(next)).min_by_key(|&(.., next)| distances[next]);
    nearest.map(|(step, way, _)| (step, way))
}

/// How often a lap goes round a cell that is not on it: the steps down to its right, less the steps up.
fn winding(forest: &Forest, lap: &[Cell], cell: Cell) -> i32 {
    let (row, column) = forest.row_and_column(cell);
    let crossing = |step: &[Cell]| {
        let [(from, at), (to, _)] = [step[0], step[1]].map(|cell| forest.row_and_column(cell));
        i32::from(at > column && from.min(to) == row) * (to as i32 - from as i32)
    };
    lap.windows(2).map(crossing).sum()
}
