//! Proves a puzzle level: whether it can be solved, in how few steps, and which agents fail.

use std::time::{Duration, Instant};

use super::{Conclusion, Limit, Sliding, Solver, Unwatched};
use crate::engine::{Spec, Stop};
use crate::games::{Standing, Verdict};
use crate::words::{Decimal, phrase};

/// How long each of the other agents is tried, when time allows.
const TRIAL: Duration = Duration::from_millis(200);

/// `meant_solvable` is what the level claims.
pub(crate) fn verdict<P: Sliding>(start: &P, meant_solvable: bool, time: Duration, stop: &Stop) -> Verdict {
    let began = Instant::now();
    let left = || time.saturating_sub(began.elapsed());
    let solve = |agent: &str, time| Solver::named(agent, time).solve(start, stop, &mut Unwatched);

    // A shortest solution may be out of reach where some solution is not, so keep time for that.
    let best = solve("best", time.mul_f32(0.6));
    let mut findings = vec![best.summary()];
    let mut conclusion = best.conclusion;
    if matches!(conclusion, Conclusion::GaveUp(_)) {
        let quick = solve(P::QUICK_AGENT, left());
        if !matches!(quick.conclusion, Conclusion::GaveUp(_)) {
            findings =
                vec![quick.summary(), phrase!("puzzle-shortest-unknown", steps = best.measures.at_least)];
            conclusion = quick.conclusion;
        }
    }
    let standing = match (&conclusion, meant_solvable) {
        (Conclusion::GaveUp(_), _) => Standing::Undecided,
        (Conclusion::Solved, true) | (Conclusion::Unsolvable(_), false) => Standing::Sound,
        (Conclusion::Solved, false) => {
            findings.push(phrase!("puzzle-marked-unsolvable"));
            Standing::Flawed
        }
        (Conclusion::Unsolvable(_), true) => {
            findings.push(phrase!("puzzle-mark-unsolvable"));
            Standing::Flawed
        }
    };

    let names: Vec<_> = super::roster::<P>().0.iter().map(|entry| entry.name).collect();
    if conclusion == Conclusion::Solved && best.optimal && left() > TRIAL * names.len() as u32 {
        let fails = |name: &&str| {
            ![Spec::EXTERNAL, "best"].contains(name)
                && matches!(solve(name, TRIAL).conclusion, Conclusion::GaveUp(Limit::Time | Limit::Memory))
        };
        let failing: Vec<_> = names.into_iter().filter(fails).collect();
        if !failing.is_empty() {
            let seconds = Decimal(TRIAL.as_secs_f64(), 1);
            findings.push(phrase!("puzzle-agents-fail", agents = failing.join(", "), seconds = seconds));
        }
    }
    Verdict { standing, findings }
}
