//! What an agent just did and why, as data.

use super::Marks;
use crate::games::maze::cards::Side;
use crate::games::maze::{Hand, Move, Way};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decision {
    pub act: Act,
    /// The rule that fired.
    pub rule: Rule,
    pub mind: Mind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Step(Way),
    /// She lets a turn pass, for the wolf to come.
    Stay,
    /// She stands still and studies this cell of the map.
    Examine(u32),
    /// An outside program has not answered yet, or a search has not ended. Ask again.
    Wait,
}

impl Act {
    /// What it adds to the game's moves.
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Step(way) => Some(Move::Step(way)),
            Self::Stay => Some(Move::Wait),
            Self::Examine(_) | Self::Wait => None,
        }
    }
}

/// What she has in mind once she has decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mind {
    Empty,
    /// A hand follower has found her wall. She never reads `turns`: it tells the referee which
    /// way round she has circled.
    OnWall {
        hand: Hand,
        turns: i32,
    },
    Compass {
        hand: Hand,
        favourite: Way,
        count: i32,
    },
    /// The place in her deck of the card that fired, the side that she takes, and her count after it.
    Card {
        place: u8,
        side: Side,
        turns: i32,
    },
    /// The marks on the junction that she is leaving.
    Marked(Marks),
    /// Steps to go, this one included, as far as she knows.
    Distance(u32),
    /// The cost from the start to the cell examined, and her guess of what remains.
    Cost {
        so_far: u32,
        guess: u32,
    },
}

/// Why an agent makes no decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Halt {
    /// She has shown that no house can be reached.
    NoRoute,
    GivesUp,
    /// She would turn for ever, looking for an open way.
    TurnsOnTheSpot,
    NoCardFits,
    /// Her cards would have her repeat so many steps for ever.
    Circles(usize),
    Failed(Box<Phrase>),
}

/// One line of an agent's instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Corridor,
    DeadEnd,
    Chance,
    SeekWall,
    MeetWall,
    HandSide,
    Ahead,
    OtherSide,
    Back,
    Favourite,
    TurnAway,
    NewJunction,
    OldJunction,
    Unmarked,
    Retreat,
    Unexplored,
    Return,
    Downhill,
    Reflood,
    Card,
    Oldest,
    Newest,
    Deepen,
    BothEnds,
    Nearest,
    InBeam,
    Cheapest,
    Promising,
    FollowRoute,
    /// An outside program chose, by rules of its own.
    Told,
    /// A student's search expanded this cell.
    Expanded,
}

impl Rule {
    /// The instruction, in a few words.
    pub fn in_words(self) -> Phrase {
        Phrase::keyed(self.key())
    }

    fn key(self) -> String {
        format!("maze-rule-{self:?}").to_lowercase()
    }
}

impl Decision {
    pub(super) const WAIT: Self = Self { act: Act::Wait, rule: Rule::Told, mind: Mind::Empty };

    pub fn step(way: Way, rule: Rule, mind: Mind) -> Self {
        Self { act: Act::Step(way), rule, mind }
    }

    /// Why, in one line and in her own voice.
    pub fn reason(&self) -> Phrase {
        let mut reason = Phrase::keyed(self.rule.key() + ".why");
        if let Act::Step(way) = self.act {
            reason = reason.with("way", way.in_words());
        }
        match self.mind {
            Mind::Compass { count, .. } if self.rule != Rule::Favourite => {
                crate::words::phrase!("maze-reason-with-count", reason, count)
            }
            Mind::Card { place, side, turns } => {
                reason.with("card", place + 1).with("side", side.in_words()).with("count", turns)
            }
            Mind::Distance(steps) => reason.with("steps", steps),
            Mind::Cost { so_far, guess } => {
                reason.with("steps", so_far).with("guess", guess).with("total", so_far + guess)
            }
            _ => reason,
        }
    }
}
