//! Proves a puzzle level: whether it can be solved, in how few steps, and which agents fail.

use std::time::Duration;

use super::{Conclusion, Limit, Report, Sliding, quietly};
use crate::games::python_problem::Solvable;
use crate::games::{Appraisal, Soundness, Verdict};
use crate::jobs;
use crate::platform::Instant;
use crate::words::{Decimal, Phrase, phrase};

/// How long each of the other agents is tried, when time allows.
const TRIAL: Duration = Duration::from_millis(50);

/// How long our own solver may take over a level that is set as a question.
const SOLVING_TIME: Duration = Duration::from_secs(100);

const OPTIMAL_AGENT: &str = "best";

/// From further than this, as no 5 × 5 board is, a shortest solution is found almost at once or never.
const REACH: u32 = 120;

/// Looks for a shortest solution. Where there is little hope of one, it uses little of its `time`.
pub(super) async fn shortest<P: Sliding>(start: &P, time: Duration) -> Report<P::Move> {
    quietly(OPTIMAL_AGENT, if start.lower_bound() > REACH { time / 50 } else { time }, start).await
}

impl<P: Sliding> Solvable for P {
    async fn solution(&self, cheapest: bool) -> Result<Option<Vec<P::Move>>, Phrase> {
        let report = match cheapest {
            true => shortest(self, SOLVING_TIME).await,
            false => quietly(P::QUICK_AGENT, SOLVING_TIME, self).await,
        };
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
    let best = shortest(start, time.mul_f32(0.6)).await;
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
    Verdict { standing, findings }
}

pub(crate) async fn appraise<P: Sliding>(start: &P, time: Duration) -> Option<Appraisal> {
    let mut report = shortest(start, time / 2).await;
    if matches!(report.conclusion, Conclusion::GaveUp(_)) {
        report = quietly(P::QUICK_AGENT, time / 4, start).await;
    }
    let report = Some(report).filter(Report::is_solved)?;
    jobs::timeout(time, start.appraise(&report.moves, report.optimal)).await
}

/// Names those that are slow, where `best` is not.
pub(crate) async fn try_agents<P: Sliding>(start: &P, time: Duration) -> Vec<Phrase> {
    let ours =
        super::roster::<P>().0.into_iter().filter(|entry| entry.is_ours() && entry.name != OPTIMAL_AGENT);
    let names: Vec<_> = ours.map(|entry| entry.name).collect();
    let mut failing = Vec::new();
    if time > TRIAL * (names.len() as u32 + 1) && shortest(start, TRIAL).await.is_solved() {
        for name in names {
            let conclusion = quietly(name, TRIAL, start).await.conclusion;
            failing.extend(
                matches!(conclusion, Conclusion::GaveUp(Limit::Time | Limit::Memory)).then_some(name),
            );
        }
    }
    let (agents, seconds) = (failing.join(", "), Decimal(TRIAL.as_secs_f64(), 2));
    Vec::from_iter((!failing.is_empty()).then(|| phrase!("puzzle-agents-fail", agents, seconds)))
}
