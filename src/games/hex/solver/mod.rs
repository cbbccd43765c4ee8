//! `solver`: proves who wins, by proof-number search.

mod node;
mod report;
mod search;
#[cfg(test)]
mod tests;

pub(super) use search::ProofSearch;

use super::field::Field;
use super::network::Model;
use super::rules::{Hex, Move};
use crate::engine::{Agent, Budget, Bytes, Entry, History, Insight, Meter, OptionInfo, Progress, Stop};
use crate::games::two_player::BoxedAgent;
use crate::jobs::SLICE;
use crate::platform::Instant;
use crate::words::Phrase;

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    Entry {
        name: "solver",
        card: "agent-hex-solver",
        options: const {
            &[OptionInfo::new("time", "2s"), OptionInfo::new("iterations", ""), OptionInfo::memory("500MB")]
        },
        build: |options, _| {
            let search = ProofSearch::new(Model::shipped(), options.value::<Bytes>("memory")?.0);
            let budget = Budget::from_options(options)?;
            Ok(Box::new(Solver { search, position: Hex::default(), budget, meter: budget.start() }))
        },
    }
}

struct Solver {
    search: ProofSearch,
    position: Hex,
    budget: Budget,
    meter: Meter,
}

impl Agent<Hex> for Solver {
    fn begin(&mut self, game: &History<Hex>) {
        (self.meter, self.position) = (self.budget.start(), *game.position());
        self.search.move_to(Field::of(game));
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        let started = Instant::now();
        // Whoever opens under the swap rule loses, which takes no search to prove.
        while self.search.advance().is_none()
            && !self.position.risks_swap()
            && !self.meter.is_spent(self.search.expanded)
        {
            if started.elapsed() >= SLICE || stop.is_requested() {
                return Ok(Progress::Thinking);
            }
        }
        Ok(Progress::Decided)
    }

    fn insight(&self) -> Option<Insight<Move>> {
        report::insight(&self.search, &self.position)
    }
}
