//! `Perfect`: in every position, the move must keep the best result.

use std::time::Duration;

use rustc_hash::FxHashMap;
use serde_json::json;

use super::check::{Check, Exam, and};
use super::cuts::Searched;
use crate::class::question::Tiers;
use crate::engine::{Outcome, Proof, Side};
use crate::external::python::Script;
use crate::games::python_problem::figure;
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::python::{legal, told};
use crate::jobs::BoxFuture;
use crate::words::{Phrase, phrase};

const MOST_POSITIONS: usize = 20_000;
const POSITIONS_A_REQUEST: usize = 100;

pub(super) fn exam<G: TwoPlayer>(
    start: G,
    partial: &Tiers,
    time: Option<Duration>,
) -> Result<Box<dyn Exam>, Phrase> {
    // The fullest boards first: they are the quickest to answer, and the simplest to learn from.
    let mut cases = solved(&start)?;
    cases.sort_by_key(|case| std::cmp::Reverse(case.line.len()));
    Ok(Box::new(Perfect { start, cases, partial: partial.clone(), time }))
}

/// Every position in which there is a move to make, with this one last.
pub(super) fn solved<G: TwoPlayer>(start: &G) -> Result<Vec<Case<G>>, Phrase> {
    if start.is_over() {
        return Err(phrase!("game-is-over"));
    }
    let mut solver = Minimax { cases: Vec::new(), known: FxHashMap::default(), line: Vec::new() };
    solver.solve(start).ok_or_else(|| phrase!("exam-too-many-positions", most = MOST_POSITIONS))?;
    Ok(solver.cases)
}

/// A position is its cells, whose turn it is, and the moves that it allows.
pub(super) type Key<G> = (Vec<Vec<Option<Side>>>, Side, Vec<<G as crate::engine::Position>::Move>);

pub(super) fn key<G: TwoPlayer>(position: &G) -> Key<G> {
    (position.rows(), position.turn(), position.legal_moves())
}

/// A position, a way to it, and what each move is worth to the mover.
pub(super) struct Case<G: TwoPlayer> {
    pub position: G,
    line: Vec<G::Move>,
    pub results: Vec<(G::Move, Proof)>,
}

struct Minimax<G: TwoPlayer> {
    cases: Vec<Case<G>>,
    known: FxHashMap<Key<G>, Proof>,
    line: Vec<G::Move>,
}

impl<G: TwoPlayer> Minimax<G> {
    /// The result for the mover, unless there are too many positions.
    fn solve(&mut self, position: &G) -> Option<Proof> {
        match position.outcome() {
            Some(Outcome::Draw) => return Some(Proof::Draw),
            Some(Outcome::Win(side)) => {
                return Some(if side == position.turn() { Proof::Win } else { Proof::Loss });
            }
            None if self.cases.len() >= MOST_POSITIONS => return None,
            None => {}
        }
        let key = key(position);
        if let Some(&result) = self.known.get(&key) {
            return Some(result);
        }
        let mut results = Vec::new();
        for &action in &key.2 {
            self.line.push(action);
            results.push((action, self.solve(&position.after(action))?.flipped()));
            self.line.pop();
        }
        let best = results.iter().map(|&(_, result)| result).max()?;
        self.known.insert(key, best);
        self.cases.push(Case { position: position.clone(), line: self.line.clone(), results });
        Some(best)
    }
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
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(async move {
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
                    let slow = phrase!(
                        "exam-too-slow",
                        seconds = seconds,
                        done = answered.len(),
                        all = self.cases.len()
                    );
                    halt = Some((case, answer.fault.unwrap_or(slow)));
                    break;
                }
            }
            let wrong: Vec<_> =
                answered.iter().filter_map(|(case, judged)| Some((*case, judged.clone().err()?))).collect();
            let Some((case, remark)) = wrong.first().cloned().or(halt.clone()) else {
                return Ok(Check::of(Ok(phrase!("exam-perfect", positions = self.cases.len()))));
            };
            let right = answered.len() - wrong.len();
            let mut remarks = vec![remark];
            if halt.is_none() {
                remarks.push(phrase!("exam-positions-right", right = right, all = self.cases.len()));
                let (turn, has_choice) = (case.position.turn(), |case: &Case<G>| case.has_a_wrong_move());
                let is_other = |case: &Case<G>| case.position.turn() != turn;
                if answered.iter().all(|(case, judged)| judged.is_err() == has_choice(case)) {
                    remarks.push(phrase!("exam-always-worst"));
                } else if self.cases.iter().any(|case| is_other(case) && has_choice(case))
                    && !wrong.iter().any(|(case, _)| is_other(case))
                    && wrong.len()
                        == self.cases.iter().filter(|case| !is_other(case) && has_choice(case)).count()
                {
                    remarks.push(phrase!("exam-one-side", side = case.position.side_name(turn)));
                } else {
                    remarks.extend(Searched::of(&case.position, &script).await?.0.hint());
                }
            }
            let credit = self.partial.share(|mark| right as f64 >= mark * self.cases.len() as f64);
            let remark = remarks.into_iter().reduce(and).expect("there is one");
            Ok(Check::at(&self.start, &case.line, Err(remark)).with_credit(credit))
        })
    }
}

impl<G: TwoPlayer> Case<G> {
    fn has_a_wrong_move(&self) -> bool {
        self.results.iter().any(|one| one.1 != self.results[0].1)
    }

    pub fn judge(&self, name: &str, script: &Script) -> Result<(), Phrase> {
        let Self { position, results, .. } = self;
        let choice = legal(position, name, script)?;
        let (own, best) =
            (results.iter().find(|one| one.0 == choice), results.iter().max_by_key(|one| one.1));
        match own.zip(best) {
            Some((&(_, own), &(better, best))) if own < best => Err(phrase!(
                "exam-worse-move",
                side = position.side_name(position.turn()),
                move = position.move_name(choice),
                result = phrase!("exam-result", result = own.name()),
                better = position.move_name(better),
                best = phrase!("exam-result", result = best.name()),
            )),
            _ => Ok(()),
        }
    }
}
