//! Pledge: follows a wall only until her turns add up to nothing.

use super::hand::{follow_wall, turn_away};
use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::engine::Options;
use crate::games::maze::{Hand, Way};
use crate::words::Phrase;

const RULES: &[Rule] =
    &[Rule::Favourite, Rule::TurnAway, Rule::HandSide, Rule::Ahead, Rule::OtherSide, Rule::Back];

pub(super) fn agent(hand: Hand, options: &Options) -> Result<MazeAgent, Phrase> {
    let favourite = options.given::<String>("toward")?.and_then(|word| Way::from_text(&word));
    let is_hasty = options.choice("release") == "facing";
    Ok(MazeAgent::blind(RULES, Pledge { hand, favourite, is_hasty, count: 0 }))
}

struct Pledge {
    hand: Hand,
    /// Her first facing, unless an option gave another.
    favourite: Option<Way>,
    /// The mistake that the count is there to prevent: letting go whenever she faces that way.
    is_hasty: bool,
    /// Quarter turns: +1 toward her hand, -1 away from it.
    count: i32,
}

impl Walker for Pledge {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt> {
        let (hand, favourite) = (self.hand, *self.favourite.get_or_insert(senses.facing));
        let facing = hand.turn(favourite, self.count);
        let (turn, rule) = match self.count {
            0 if senses.open.contains(facing) => (0, Rule::Favourite),
            0 => (turn_away(hand, facing, senses.open)?, Rule::TurnAway),
            // At -4 she faces her favourite way too, but she is still wound inside the wall.
            _ => follow_wall(hand, facing, senses.open)?,
        };
        self.count += turn;
        if self.is_hasty && self.count % 4 == 0 {
            self.count = 0;
        }
        Ok(Decision::step(
            hand.turn(facing, turn),
            rule,
            Mind::Compass { hand, favourite, count: self.count },
        ))
    }
}
