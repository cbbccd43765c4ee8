//! `Perfect`: in every position, the move must keep the best result.

use rustc_hash::FxHashMap;

use super::{Check, Exam};
use crate::engine::{Outcome, Proof, Side};
use crate::external::python::Script;
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::python::{legal, told};
use crate::jobs::BoxFuture;
use crate::words::{Phrase, phrase};

const MOST_POSITIONS: usize = 20_000;
const POSITIONS_A_REQUEST: usize = 100;

pub(super) fn exam<G: TwoPlayer>(start: G) -> Result<Box<dyn Exam>, Phrase> {
    if start.is_over() {
        return Err(phrase!("game-is-over"));
    }
    let mut solver = Minimax { cases: Vec::new(), known: FxHashMap::default(), line: Vec::new() };
    solver.solve(&start).ok_or_else(|| phrase!("exam-too-many-positions", most = MOST_POSITIONS))?;
    // The fullest boards first: they are the quickest to answer, and the simplest to learn from.
    let mut cases = solver.cases;
    cases.sort_by_key(|case| std::cmp::Reverse(case.line.len()));
    let request = |cases: &[Case<G>]| {
        let positions: Vec<_> = cases.iter().map(|case| told(&case.position, true)).collect();
        serde_json::json!({ "choose": positions }).to_string()
    };
    Ok(Box::new(Perfect { start, requests: cases.chunks(POSITIONS_A_REQUEST).map(request).collect(), cases }))
}

/// A position, a way to it, and what each move is worth to the mover.
struct Case<G: TwoPlayer> {
    position: G,
    line: Vec<G::Move>,
    results: Vec<(G::Move, Proof)>,
}

struct Minimax<G: TwoPlayer> {
    cases: Vec<Case<G>>,
    /// A position is its cells, whose turn it is, and the moves that it allows.
    known: FxHashMap<(Vec<Vec<Option<Side>>>, Side, Vec<G::Move>), Proof>,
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
        let key = (position.rows(), position.turn(), position.legal_moves());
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
    requests: Vec<String>,
}

impl<G: TwoPlayer> Exam for Perfect<G> {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(async move {
            let mut kit = script.start().await?;
            for (cases, request) in self.cases.chunks(POSITIONS_A_REQUEST).zip(&self.requests) {
                let answer = kit.ask(request).await;
                for (place, case) in cases.iter().enumerate() {
                    let judged = match (answer.moves.get(place), &answer.fault) {
                        (None, Some(fault)) => Err(fault.clone()),
                        (name, _) => case.judge(name.map_or("", String::as_str), &script),
                    };
                    if let Err(remark) = judged {
                        return Ok(Check::at(&self.start, &case.line, Err(remark)));
                    }
                }
            }
            Ok(Check::passed(phrase!("exam-perfect", positions = self.cases.len())))
        })
    }
}

impl<G: TwoPlayer> Case<G> {
    fn judge(&self, name: &str, script: &Script) -> Result<(), Phrase> {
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
