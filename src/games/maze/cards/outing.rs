//! A deck's whole walk through one of a stop's woods.

use super::deck::{Deck, Order, Side, Situation};
use super::memory::{Memory, Reach, Spot};
use crate::games::maze::{Cell, UNREACHED, Walk, Way};
use crate::words::{Phrase, phrase};

/// Nobody would watch a longer walk.
const MOST_STEPS: usize = 2000;
/// A lap up to this long is walked twice, so that it is seen to be one.
const LONGEST_LAP_REPEATED: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Wood {
    pub start: Walk,
    /// If no path leads to a house, the cells that she must stand on to be sure of it.
    pub shut_in: Option<usize>,
}

impl Wood {
    pub fn new(start: Walk) -> Self {
        let distances = start.forest.distances(&[start.cell]);
        let has_no_route = start.forest.houses().iter().all(|&house| distances[house] == UNREACHED);
        let reached = distances.iter().filter(|&&distance| distance != UNREACHED).count();
        Self { start, shut_in: has_no_route.then_some(reached) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OutingEnd {
    Home,
    /// This card stopped her when she had been everywhere, and there is no route.
    Proved(usize),
    /// This card stopped her before that.
    TooSoon(usize),
    NoCardFits,
    /// She would repeat so many steps for ever.
    Circles(usize),
    Tired,
}

impl OutingEnd {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Home | Self::Proved(_))
    }
}

/// Where she stands, and what her cards can ask there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub cell: Cell,
    pub facing: Way,
    pub situation: Situation,
}

/// A walk under way. A search copies it to try each card that could come next.
#[derive(Clone)]
pub(super) struct Underway<'a> {
    wood: &'a Wood,
    pub now: Moment,
    steps: usize,
    memory: Memory,
    spots: Vec<Spot>,
    lap: Option<usize>,
}

impl<'a> Underway<'a> {
    pub fn new(wood: &'a Wood, reach: Reach) -> Self {
        let Walk { cell, facing, .. } = wood.start;
        let now = Moment { cell, facing, situation: Situation::default() };
        let spots = vec![Spot::default(); wood.start.forest.area()];
        let mut walk = Self { wood, now, steps: 0, memory: Memory::new(reach), spots, lap: None };
        walk.look();
        walk
    }

    fn look(&mut self) {
        let Moment { cell, facing, .. } = self.now;
        (self.now.situation, self.lap) =
            self.memory.look(&mut self.spots[cell], self.wood.start.forest.ways(cell), facing);
    }

    /// Obeys the card that fits, and gives its place and its side; or else says why the walk is over.
    pub fn obey(&mut self, fits: Option<(usize, Order)>) -> Result<(usize, Side), OutingEnd> {
        let (forest, Moment { cell, facing, .. }) = (&self.wood.start.forest, self.now);
        let (card, side) = match (self.lap, fits) {
            _ if forest.is_house(cell) => return Err(OutingEnd::Home),
            (Some(steps), _) => return Err(OutingEnd::Circles(steps)),
            _ if self.steps >= MOST_STEPS => return Err(OutingEnd::Tired),
            (_, None) => return Err(OutingEnd::NoCardFits),
            (_, Some((card, Order::Stop))) => {
                let stood_on = self.spots.iter().filter(|spot| spot.has_left).count();
                let is_sure = self.wood.shut_in == Some(stood_on + usize::from(!self.spots[cell].has_left));
                return Err(if is_sure { OutingEnd::Proved(card) } else { OutingEnd::TooSoon(card) });
            }
            (_, Some((card, Order::Step(side)))) => (card, side),
        };
        let way = self.memory.leave(&mut self.spots[cell], facing, side);
        (self.now.cell, self.now.facing, self.steps) = (forest.beside(cell, way), way, self.steps + 1);
        self.look();
        Ok((card, side))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Outing {
    /// Before each step, and after the last.
    pub moments: Vec<Moment>,
    /// For each step, the place of the card that fired and the side that she took.
    pub steps: Vec<(usize, Side)>,
    pub end: OutingEnd,
}

impl Outing {
    pub fn new(wood: &Wood, deck: &Deck) -> Self {
        let mut walk = Underway::new(wood, Reach::of(&deck.0));
        let (mut moments, mut steps) = (vec![walk.now], Vec::new());
        let mut step = |walk: &mut Underway| {
            steps.push(walk.obey(deck.first_that_fits(&walk.now.situation))?);
            moments.push(walk.now);
            Ok(())
        };
        let end = loop {
            if let Err(end) = step(&mut walk) {
                break end;
            }
        };
        if let OutingEnd::Circles(lap @ ..=LONGEST_LAP_REPEATED) = end {
            for _ in 0..lap {
                walk.lap = None;
                let _ = step(&mut walk);
            }
        }
        Self { moments, steps, end }
    }

    /// How it ended, in a word or two.
    pub fn title(&self) -> Phrase {
        match self.end {
            OutingEnd::Home => phrase!("cards-end.home", steps = self.steps.len()),
            OutingEnd::Proved(_) => phrase!("cards-end.proved", steps = self.steps.len()),
            OutingEnd::TooSoon(_) => phrase!("cards-end.too-soon"),
            OutingEnd::NoCardFits => phrase!("cards-end.stuck"),
            OutingEnd::Circles(_) | OutingEnd::Tired => phrase!("cards-end.circles"),
        }
    }
}
