//! A deck of rule cards: what each card asks, what it orders, and the deck's file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{FieldWriter, Fields, FileError, Problem, RawField, Source, quoted};
use crate::games::maze::Way;
use crate::words::{Phrase, phrase};

const FORMAT: u32 = 1;
const LONGEST_DECK: usize = 100;

/// A direction as she sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Left,
    Ahead,
    Right,
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Condition {
    Open(Side),
    /// There is a path, and she has walked that stretch exactly so many times, either way.
    Walked(Side, u8),
    BeenHere,
    Turns(i8),
    Not(Box<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Go {
    Left,
    Ahead,
    Right,
    Back,
    /// The first of left, ahead, right and back that she has walked so many times.
    Walked(u8),
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    #[serde(default)]
    pub when: Vec<Condition>,
    pub go: Go,
}

/// She obeys the first card that fits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deck(pub Vec<Card>);

/// All that a card can ask about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Situation {
    /// For each side that has a path, how often she has walked that stretch.
    pub walked: [Option<u16>; 4],
    pub been_here: bool,
    pub turns: i32,
}

/// What a card that fits tells her to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Step(Side),
    Stop,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Ahead, Self::Right, Self::Back];

    /// What turning to it adds to her count.
    pub fn turns(self) -> i32 {
        1 - self as i32
    }

    pub fn way(self, facing: Way) -> Way {
        facing.turned(-self.turns())
    }

    pub fn name(self) -> &'static str {
        ["left", "ahead", "right", "back"][self as usize]
    }

    /// "On my left".
    pub fn in_words(self) -> Phrase {
        Phrase::keyed(format!("cards-side.{}", self.name()))
    }
}

impl Condition {
    pub fn holds(&self, now: &Situation) -> bool {
        match self {
            Self::Open(side) => now.walked[*side as usize].is_some(),
            Self::Walked(side, times) => now.walked[*side as usize] == Some(u16::from(*times)),
            Self::BeenHere => now.been_here,
            Self::Turns(count) => now.turns == i32::from(*count),
            Self::Not(condition) => !condition.holds(now),
        }
    }

    /// What it asks about, under any `Not`s, and the answer that it wants.
    pub fn question(&self) -> (&Self, bool) {
        let Self::Not(inner) = self else { return (self, true) };
        let (question, answer) = inner.question();
        (question, !answer)
    }

    pub fn in_words(&self) -> Phrase {
        let (question, answer) = self.question();
        let words = match *question {
            Self::Open(side) => phrase!("cards-if.open", side = side.in_words()),
            Self::Walked(side, times) => phrase!("cards-if.walked", side = side.in_words(), times),
            Self::Turns(count) => phrase!("cards-if.turns", count = i32::from(count)),
            Self::BeenHere | Self::Not(_) => phrase!("cards-if.been-here"),
        };
        words.with("answer", if answer { "yes" } else { "no" })
    }
}

impl Go {
    pub const SIDES: [Self; 4] = [Self::Left, Self::Ahead, Self::Right, Self::Back];

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Ahead => Some(Side::Ahead),
            Self::Right => Some(Side::Right),
            Self::Back => Some(Side::Back),
            Self::Walked(_) | Self::Stop => None,
        }
    }

    /// `None` if its way is not open.
    pub fn order(self, now: &Situation) -> Option<Order> {
        let walked = |side: &Side| now.walked[*side as usize];
        match self {
            Self::Stop => Some(Order::Stop),
            Self::Walked(times) => {
                Side::ALL.into_iter().find(|side| walked(side) == Some(times.into())).map(Order::Step)
            }
            _ => self.side().filter(|side| walked(side).is_some()).map(Order::Step),
        }
    }

    pub fn in_words(self) -> Phrase {
        match (self, self.side()) {
            (_, Some(side)) => Phrase::keyed(format!("cards-go.{}", side.name())),
            (Self::Walked(times), _) => phrase!("cards-go.walked", times),
            _ => phrase!("cards-go.stop"),
        }
    }
}

impl Card {
    pub fn always(go: Go) -> Self {
        Self { when: Vec::new(), go }
    }

    /// `None` unless it fits: its conditions all hold, and its way is open.
    pub fn order(&self, now: &Situation) -> Option<Order> {
        self.go.order(now).filter(|_| self.when.iter().all(|condition| condition.holds(now)))
    }

    pub fn in_words(&self) -> Phrase {
        let both = |first, second| phrase!("cards-card.and", first, second);
        match self.when.iter().map(Condition::in_words).reduce(both) {
            Some(when) => phrase!("cards-card", when, go = self.go.in_words()),
            None => self.go.in_words(),
        }
    }

    /// As a person would write it.
    pub fn to_ron(&self) -> String {
        let when: Vec<_> = self.when.iter().map(|condition| quoted(condition).replace(',', ", ")).collect();
        format!("(when: [{}], go: {})", when.join(", "), quoted(&self.go))
    }
}

impl Deck {
    pub const TAG: &str = "Cards";

    /// The card that she obeys, by its place, and its order.
    pub fn first_that_fits(&self, now: &Situation) -> Option<(usize, Order)> {
        self.0.iter().enumerate().find_map(|(place, card)| Some((place, card.order(now)?)))
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        // A level may name the file, and reading a pipe or a device could wait for ever.
        if !crate::platform::storage::is_file(path) {
            return Err(FileError::whole(path.display(), phrase!("cards-no-file")));
        }
        Self::from_ron(&Source::read(path)?)
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[Self::TAG])?;
        fields.format_version(FORMAT)?;
        let deck = fields.required_raw("cards").and_then(|list| Self::read(&mut fields, list));
        fields.finish(deck)
    }

    pub(super) fn read<'a>(fields: &mut Fields<'a>, list: RawField<'a>) -> Option<Self> {
        let cards = fields.list(list)?;
        if let Some(extra) = cards.get(LONGEST_DECK) {
            fields.report(Problem::at(extra.span.clone(), phrase!("cards-too-many", most = LONGEST_DECK)));
            return None;
        }
        Some(Self(cards.into_iter().map(|card| card.value).collect()))
    }

    pub fn to_ron(&self) -> String {
        let mut file = FieldWriter::new(Self::TAG, FORMAT);
        file.rows("cards", self.0.iter().map(Card::to_ron));
        file.finish()
    }
}
