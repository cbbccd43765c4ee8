//! How long an agent may think.

use std::time::Duration;

use super::Options;
use crate::platform::Instant;
use crate::words::Phrase;

/// Limits on one decision. The first that is reached ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Budget {
    pub time: Option<Duration>,
    /// Unlike time, a count of iterations gives the same move on every machine.
    pub iterations: Option<u64>,
}

impl Budget {
    /// Reads the options `time` and `iterations`. Giving either one drops both defaults.
    pub fn from_options(options: &Options) -> Result<Self, Phrase> {
        let given = Self { time: options.given("time")?, iterations: options.given("iterations")? };
        if given != Self::default() {
            return Ok(given);
        }
        Ok(Self { time: options.optional("time")?, iterations: options.optional("iterations")? })
    }

    pub fn is_more_than_a_glance(self) -> bool {
        self.iterations.is_none_or(|count| count >= 200)
    }

    /// Starts the clock.
    pub fn start(self) -> Meter {
        Meter { budget: self, started: Instant::now() }
    }
}

/// A budget that is being spent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    budget: Budget,
    started: Instant,
}

impl Meter {
    pub fn is_spent(&self, iterations: u64) -> bool {
        self.iterations_left(iterations) == 0
            || self.budget.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// How many more iterations are allowed after `done`.
    pub fn iterations_left(&self, done: u64) -> u64 {
        self.budget.iterations.map_or(u64::MAX, |limit| limit.saturating_sub(done))
    }
}
