//! How well a person did on a level, and the stars that it earns.

use serde::{Deserialize, Serialize};

pub(crate) const MOST_STARS: u8 = 3;

/// How a person's game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PersonalBest {
    Drawn,
    Won,
    /// A maze or puzzle, solved in this many steps.
    Steps(usize),
}

impl PersonalBest {
    fn beats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Steps(steps), Self::Steps(fewest)) => steps < fewest,
            _ => self != earlier && earlier != Self::Won,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub best: PersonalBest,
    pub stars: u8,
    pub par: Option<usize>,
    /// Unknown for a game that was not played here from its start.
    pub seconds: Option<u32>,
}

/// What a person leaned on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub hints: bool,
    /// What the Lab shows counts as a hint.
    pub lab: bool,
    /// It counts only against a rival: a puzzle's par counts the moves that stand.
    pub take_backs: bool,
}

impl Score {
    /// `is_triumph` tells a draw that was asked for from one that was settled for.
    pub fn earned(best: PersonalBest, is_triumph: bool, par: Option<usize>, help: Help) -> Self {
        let unhinted = MOST_STARS - u8::from(help.hints || help.lab);
        let stars = match (best, par) {
            _ if !is_triumph => 1,
            (PersonalBest::Steps(steps), Some(par)) if steps > par + par / 2 + 2 => 1,
            (PersonalBest::Steps(steps), Some(par)) if steps > par => 2,
            (PersonalBest::Steps(_), _) => unhinted,
            _ => unhinted - u8::from(help.take_backs),
        };
        Self { best, stars, par, seconds: None }
    }

    /// With a star for each goal that is met. Help rules out the last.
    pub fn for_goals(self, met: usize, help: Help) -> Self {
        let most = MOST_STARS - u8::from(help.hints || help.lab);
        Self { stars: met.min(most.into()) as u8, ..self }
    }

    /// The better result, or the quicker of two alike, with the most stars of either.
    pub(super) fn merged(self, other: Self) -> Self {
        let is_quicker = other.seconds.unwrap_or(u32::MAX) < self.seconds.unwrap_or(u32::MAX);
        let is_better = other.best.beats(self.best) || other.best == self.best && is_quicker;
        let stars = self.stars.max(other.stars);
        Self { stars, par: other.par.or(self.par), ..if is_better { other } else { self } }
    }
}

#[cfg(test)]
#[test]
fn stars_follow_the_par_and_the_help_taken() {
    use PersonalBest::*;
    let stars = |best, hints, take_backs| {
        Score::earned(best, true, Some(10), Help { hints, take_backs, lab: false }).stars
    };
    assert_eq!([10, 11, 17, 18].map(|steps| stars(Steps(steps), false, true)), [3, 2, 2, 1]);
    assert_eq!([10, 11, 18].map(|steps| stars(Steps(steps), true, false)), [2, 2, 1]);
    assert_eq!([stars(Won, false, false), stars(Won, false, true), stars(Won, true, true)], [3, 2, 1]);
    assert_eq!(Score::earned(Drawn, false, None, Help::default()).stars, 1);
    let (won, hinted) =
        (Score::earned(Won, true, None, Help::default()), Help { hints: true, ..Help::default() });
    assert_eq!([1, 3].map(|met| won.for_goals(met, Help::default()).stars), [1, 3]);
    assert_eq!([1, 3].map(|met| won.for_goals(met, hinted).stars), [1, 2]);
}
