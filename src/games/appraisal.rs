//! What a designer asks of a sound level: its solution, how many there are, what it leaves unused, and how hard it is.

use serde_json::{Value, json};

use crate::words::{Decimal, Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Appraisal {
    /// A best solution, in the game's notation: moves, cards or cells. A game against a rival has none.
    pub solution: Vec<String>,
    /// How many are as good, if they could be counted. In a game for two, the first moves that work.
    pub solutions: Option<u64>,
    /// The pieces, cards or trees that the solution does without.
    pub unused: Vec<Phrase>,
    pub difficulty: Rating,
}

/// A difficulty from 0 to 10, in tenths, on one scale for all games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(pub u8);

impl Rating {
    pub const HARDEST: Self = Self(100);
    /// Below it, what looks best is right.
    pub const LEAST_PUZZLING: Self = Self(15);

    /// Of a level that a novice, who tries what looks best first, plays perfectly once in 2^`bits` tries.
    /// People learn between tries, so each 1.5 points stand for twice the bits, and not twice the tries.
    pub fn of_bits(bits: f64) -> Self {
        Self((15.0 * (1.0 + bits.max(0.0)).log2()).round() as u8).min(Self::HARDEST)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn shown(self) -> Decimal {
        Decimal(self.value(), 1)
    }
}

impl Appraisal {
    /// All but the difficulty, a line each.
    pub fn details(&self) -> Vec<Phrase> {
        let mut lines = Vec::new();
        if !self.solution.is_empty() {
            let gap = if self.solution.iter().any(|name| name.contains(' ')) { "; " } else { " " };
            lines.push(phrase!("check-solution", moves = self.solution.join(gap)));
        }
        lines.extend(self.solutions.map(|count| phrase!("check-solutions", count)));
        if !self.unused.is_empty() {
            lines.push(phrase!("check-unused", pieces = self.unused_in_words().join(", ")));
        }
        lines
    }

    fn unused_in_words(&self) -> Vec<String> {
        self.unused.iter().map(Phrase::to_string).collect()
    }

    /// Adds its keys to a line of `check --json`. They are null where there is no appraisal.
    pub fn add_to(appraisal: Option<&Self>, line: &mut Value) {
        line["difficulty"] = json!(appraisal.map(|own| own.difficulty.value()));
        line["solution"] = json!(appraisal.map(|own| &own.solution).filter(|moves| !moves.is_empty()));
        line["solutions"] = json!(appraisal.and_then(|own| own.solutions));
        line["unused"] = json!(appraisal.map(Self::unused_in_words));
    }
}

#[cfg(test)]
#[test]
fn the_scale_runs_from_0_to_10() {
    let ratings = [0.0, 1.0, 7.0, 63.0, 500.0, f64::INFINITY].map(|bits| Rating::of_bits(bits).0);
    assert_eq!(ratings, [0, 15, 45, 90, 100, 100]);
}
