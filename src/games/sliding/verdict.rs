//! Proves a puzzle level: whether it can be solved, in how few steps, and which agents fail.

use std::time::Duration;

use super::{Conclusion, Limit, Sliding, quietly};
use crate::games::python_problem::Solvable;
use crate::games::{Soundness, Verdict};
use crate::platform::Instant;
use crate::words::{Decimal, Phrase, phrase};

/// How long each of the other agents is tried, when time allows.
const TRIAL: Duration = Duration::from_millis(200);

/// How long our own solver may take over a level that is set as a question.
const SOLVING_TIME: Duration = Duration::from_secs(100);

impl<P: Sliding> Solvable for P {
    async fn solution(&self, cheapest: bool) -> Result<Option<Vec<P::Move>>, Phrase> {
        let report = quietly(if cheapest { "best" } else { P::QUICK_AGENT }, SOLVING_TIME, self).await;
        match report.conclusion {
            Conclusion::Solved => Ok(Some(report.moves)),
            Conclusion::Unsolvable(_) => Ok(None),
            Conclusion::GaveUp(_) => Err(phrase!("exam-too-hard", cause = report.summary())),
        }
    }
}

/// `meant_solvable` is what the level claims.
pub(crate) async fn verdict<P: Sliding>(start: &P, meant_solvable: bool, time: Duration) -> Verdict {
    let began = Instant::now();
    let left = || time.saturating_sub(began.elapsed());

    // A shortest solution may be out of reach where some solution is not, so keep time for that.
    let best = quietly("best", time.mul_f32(0.6), start).await;
    let mut findings = vec![best.summary()];
    let mut conclusion = best.conclusion;
    if matches!(conclusion, Conclusion::GaveUp(_)) {
        let quick = quietly(P::QUICK_AGENT, left(), start).await;
        if !matches!(quick.conclusion, Conclusion::GaveUp(_)) {
            findings =
                vec![quick.summary(), phrase!("puzzle-shortest-unknown", steps = best.measures.at_least)];
            conclusion = quick.conclusion;
        }
    }
    let standing = match (&conclusion, meant_solvable) {
        (Conclusion::GaveUp(_), _) => Soundness::Undecided,
        (Conclusion::Solved, true) | (Conclusion::Unsolvable(_), false) => Soundness::Sound,
        (Conclusion::Solved, false) => {
            findings.push(phrase!("puzzle-marked-unsolvable"));
            Soundness::Flawed
        }
        (Conclusion::Unsolvable(_), true) => {
            findings.push(phrase!("puzzle-mark-unsolvable"));
            Soundness::Flawed
        }
    };

    let ours = super::roster::<P>().0.into_iter().filter(|entry| entry.is_ours());
    let names: Vec<_> = ours.map(|entry| entry.name).collect();
    if conclusion == Conclusion::Solved && best.optimal && left() > TRIAL * names.len() as u32 {
        let mut failing = Vec::new();
        for name in names.into_iter().filter(|&name| name != "best") {
            let conclusion = quietly(name, TRIAL, start).await.conclusion;
            failing.extend(
                matches!(conclusion, Conclusion::GaveUp(Limit::Time | Limit::Memory)).then_some(name),
            );
        }
        if !failing.is_empty() {
            let seconds = Decimal(TRIAL.as_secs_f64(), 1);
            findings.push(phrase!("puzzle-agents-fail", agents = failing.join(", "), seconds = seconds));
        }
    }
    Verdict { standing, findings }
}
