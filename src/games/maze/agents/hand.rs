//! Keeps one hand on the wall.

use super::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::games::maze::{Hand, Way, Ways};

const RULES: &[Rule] =
    &[Rule::SeekWall, Rule::MeetWall, Rule::HandSide, Rule::Ahead, Rule::OtherSide, Rule::Back];

pub(super) fn agent(hand: Hand) -> MazeAgent {
    MazeAgent::blind(RULES, HandFollower { hand, has_wall: false, turns: 0 })
}

/// The first open way of: hand side, ahead, other side, back. It is given as quarter turns
/// toward the hand.
pub(super) fn follow_wall(hand: Hand, facing: Way, open: Ways) -> Result<(i32, Rule), Halt> {
    let choices = [(1, Rule::HandSide), (0, Rule::Ahead), (-1, Rule::OtherSide), (-2, Rule::Back)];
    choices.into_iter().find(|&(turn, _)| open.contains(hand.turn(facing, turn))).ok_or(Halt::TurnsOnTheSpot)
}

/// Turns away from the hand until the way is open, which leaves a tree on that hand.
pub(super) fn turn_away(hand: Hand, facing: Way, open: Ways) -> Result<i32, Halt> {
    [-1, -2, -3].into_iter().find(|&turn| open.contains(hand.turn(facing, turn))).ok_or(Halt::TurnsOnTheSpot)
}

struct HandFollower {
    hand: Hand,
    has_wall: bool,
    turns: i32,
}

impl Walker for HandFollower {
    fn decide(&mut self, Senses { open, facing, .. }: Senses) -> Result<Decision, Halt> {
        let hand = self.hand;
        let (turn, rule) = if self.has_wall || !open.contains(hand.turn(facing, 1)) {
            follow_wall(hand, facing, open)?
        } else if open.contains(facing) {
            return Ok(Decision::step(facing, Rule::SeekWall, Mind::Empty));
        } else {
            (turn_away(hand, facing, open)?, Rule::MeetWall)
        };
        self.has_wall = true;
        self.turns += turn;
        Ok(Decision::step(hand.turn(facing, turn), rule, Mind::OnWall { hand, turns: self.turns }))
    }
}
