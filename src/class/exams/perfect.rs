//! `Perfect`: in every position, the move must keep the best result.

use std::time::Duration;

use serde_json::json;

use super::check::{AnyExam, Check, Exam, and};
use super::cuts::Searched;
use super::solved::{Case, solved};
use crate::class::question::Tiers;
use crate::external::python::Script;
use crate::games::python_problem::figure;
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::python::told;
use crate::words::{Phrase, phrase};

const POSITIONS_A_REQUEST: usize = 100;

pub(super) fn exam<G: TwoPlayer>(
    start: G,
    partial: &Tiers,
    time: Option<Duration>,
) -> Result<Box<dyn AnyExam>, Phrase> {
    // The fullest boards first: they are the quickest to answer, and the simplest to learn from.
    let mut cases = solved(&start)?;
    cases.sort_by_key(|case| std::cmp::Reverse(case.line.len()));
    Ok(Box::new(Perfect { start, cases, partial: partial.clone(), time }))
}

struct Perfect<G: TwoPlayer> {
    start: G,
    cases: Vec<Case<G>>,
    /// By the share of the positions that it gets right.
    partial: Tiers,
    /// For all of them together.
    time: Option<Duration>,
}

impl<G: TwoPlayer> Exam for Perfect<G> {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        // A Python for each side, since a file may keep its side in a global.
        let mut kits = [script.start().await?, script.start().await?];
        let (mut answered, mut spent, mut halt) = (Vec::new(), Duration::ZERO, None);
        let turns = self.cases.chunk_by(|one, other| one.position.turn() == other.position.turn());
        for cases in turns.flat_map(|cases| cases.chunks(POSITIONS_A_REQUEST)) {
            let positions: Vec<_> = cases.iter().map(|case| told(&case.position, true)).collect();
            let seconds = self.time.map(|time| time.saturating_sub(spent).as_secs_f64());
            let request = json!({ "choose_within": { "positions": positions, "seconds": seconds } });
            let answer = kits[cases[0].position.turn().index()].ask(&request.to_string()).await;
            answered.extend(
                cases.iter().zip(&answer.moves).map(|(case, name)| (case, case.judge(name, &script))),
            );
            spent += answer.spent;
            if let Some(case) = cases.get(answer.moves.len()) {
                let seconds = figure(self.time.unwrap_or(spent).as_secs_f64());
                let slow = phrase!("exam-too-slow", seconds, done = answered.len(), all = self.cases.len());
                halt = Some((case, answer.fault.unwrap_or(slow)));
                break;
            }
        }
        let wrong: Vec<_> =
            answered.iter().filter_map(|(case, judged)| Some((*case, judged.clone().err()?))).collect();
        let Some((case, remark)) = wrong.first().cloned().or(halt.clone()) else {
            return Ok(Check::passed(phrase!("exam-perfect", positions = self.cases.len())));
        };
        let right = answered.len() - wrong.len();
        let mut remarks = vec![remark];
        if halt.is_none() {
            remarks.push(phrase!("exam-positions-right", right, all = self.cases.len()));
            let (turn, has_choice) = (case.position.turn(), Case::<G>::has_a_wrong_move);
            let is_other = |case: &Case<G>| case.position.turn() != turn;
            if answered.iter().all(|(case, judged)| judged.is_err() == has_choice(case)) {
                remarks.push(phrase!("exam-always-worst"));
            } else if self.cases.iter().any(|case| is_other(case) && has_choice(case))
                && !wrong.iter().any(|(case, _)| is_other(case))
                && wrong.len() == self.cases.iter().filter(|case| !is_other(case) && has_choice(case)).count()
            {
                remarks.push(phrase!("exam-one-side", side = case.position.side_name(turn)));
            } else {
                remarks.extend(Searched::of(&case.position, &script).await?.0.hint());
            }
        }
        let credit = self.partial.share(|mark| right as f64 >= mark * self.cases.len() as f64);
        let remark = remarks.into_iter().reduce(and).expect("there is one");
        Ok(Check::at(&self.start, &case.line, Err(remark)).with_credit(credit))
    }
}
