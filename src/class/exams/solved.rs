//! A small game solved by minimax: what each move is worth in each position.

use rustc_hash::FxHashMap;

use crate::engine::{Proof, Side, wins_at_once};
use crate::external::python::Script;
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::python::legal;
use crate::words::{Phrase, phrase};

const MOST_POSITIONS: usize = 20_000;

/// Every position in which there is a move to make, with this one last.
pub(super) fn solved<G: TwoPlayer>(start: &G) -> Result<Vec<Case<G>>, Phrase> {
    if start.is_over() {
        return Err(phrase!("game-is-over"));
    }
    let mut solver = Minimax { cases: Vec::new(), known: FxHashMap::default(), line: Vec::new() };
    solver.solve(start).ok_or_else(|| phrase!("exam-too-many-positions", most = MOST_POSITIONS))?;
    Ok(solver.cases)
}

/// The first move that wins at once.
pub(super) fn winning_move<G: TwoPlayer>(position: &G) -> Option<G::Move> {
    position.legal_moves().into_iter().find(|&action| wins_at_once(position, action))
}

/// A position is its cells, whose turn it is, and the moves that it allows.
pub(super) type Key<G> = (Vec<Vec<Option<Side>>>, Side, Vec<<G as crate::engine::Position>::Move>);

pub(super) fn key<G: TwoPlayer>(position: &G) -> Key<G> {
    (position.rows(), position.turn(), position.legal_moves())
}

/// A position, a way to it, and what each move is worth to the mover.
pub(super) struct Case<G: TwoPlayer> {
    pub position: G,
    pub line: Vec<G::Move>,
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
            Some(outcome) => return Some(Proof::of(outcome, position.turn())),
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

impl<G: TwoPlayer> Case<G> {
    pub fn has_a_wrong_move(&self) -> bool {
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
