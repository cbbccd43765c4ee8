//! Minimax with alpha-beta pruning, one move deeper at a time.
//!
//! Scores are always for the player to move, so one function serves both sides ("negamax").

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use crate::engine::{Agent, Budget, Candidate, Game, History, Insight, Meter, Progress, Proof, Rng, Stop};
use crate::words::{Decimal, Phrase, phrase};

/// The score of a game won now. Each move until the win takes one off, so quick wins come first.
const WIN: i32 = 1_000_000_000;
/// Scores past this are wins and losses, not guesses.
const CERTAIN: i32 = WIN - 1000;

/// What a game tells the search about positions that have not ended.
pub(crate) trait Heuristic<G: Game>: Send {
    /// The score that is shown as a value of 0.76: a clear lead.
    const CLEAR_LEAD: i32;
    /// Moves within this of the best get an exact score, and the rest only "this at most". A
    /// wider margin gives a truer heat map and prunes less.
    const MARGIN: i32 = 0;
    /// Positions between looks at the clock: about a millisecond's worth.
    const CLOCK_PERIOD: u64 = 1;

    /// How good the position looks for the player to move.
    fn score(&mut self, position: &G) -> i32;

    /// Puts likely moves first, which prunes more. It may drop moves but must leave one; the
    /// search then claims no proof.
    fn order(&mut self, position: &G, moves: &mut Vec<G::Move>);

    /// How many moves to look ahead, unless the user says.
    fn depth(&self, position: &G) -> u32;
}

/// The search gave up in the middle of a move.
struct Interrupted;

/// A move at the root, and what the deepest search of it found.
#[derive(Clone)]
struct Scored<M> {
    score: i32,
    /// The move, and then the best play for both sides.
    line: Vec<M>,
    positions: u64,
    proven: Option<Proof>,
}

/// An agent that searches one root move a step.
pub(crate) struct AlphaBeta<G: Game, H> {
    heuristic: H,
    depth: Option<u32>,
    budget: Budget,
    rng: Rng,
    meter: Meter,
    root: Option<G>,
    /// Every root move as of the last finished depth, best first.
    ranked: Vec<Scored<G::Move>>,
    finished_depth: u32,
    /// The root moves searched so far at the next depth.
    deeper: Vec<Scored<G::Move>>,
    positions: u64,
    cutoffs: u64,
    /// Whether the heuristic has scored a position under this root move.
    guessed: bool,
    /// Whether the heuristic has dropped any move.
    narrowed: bool,
    /// Move lists to use again, to spare the allocator.
    spare_lists: Vec<Vec<G::Move>>,
}

impl<G: Game, H: Heuristic<G>> AlphaBeta<G, H> {
    /// It stops at `depth` (or else the heuristic's), or when `budget` is spent. An iteration is
    /// one position. `rng` breaks ties.
    pub fn new(heuristic: H, depth: Option<u32>, budget: Budget, rng: Rng) -> Self {
        Self {
            heuristic,
            depth,
            budget,
            rng,
            meter: budget.start(),
            root: None,
            ranked: Vec::new(),
            finished_depth: 0,
            deeper: Vec::new(),
            positions: 0,
            cutoffs: 0,
            guessed: false,
            narrowed: false,
            spare_lists: Vec::new(),
        }
    }

    /// The score of a position `ply` moves from the root, and in `line` the play that gives it.
    ///
    /// The mover can already get `alpha` elsewhere, and the opponent can hold the mover to `beta`.
    /// A score outside that window is only a bound, since nobody will come this way.
    fn search(
        &mut self,
        position: &G,
        ply: u32,
        (mut alpha, beta): (i32, i32),
        line: &mut Vec<G::Move>,
        stop: &Stop,
    ) -> Result<i32, Interrupted> {
        line.clear();
        if self.positions.is_multiple_of(H::CLOCK_PERIOD) && self.must_stop(stop) {
            return Err(Interrupted);
        }
        self.positions += 1;
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.value_for(position.turn()) as i32 * (WIN - ply as i32));
        }
        if ply > self.finished_depth {
            self.guessed = true;
            return Ok(self.heuristic.score(position).clamp(-CERTAIN, CERTAIN));
        }

        let moves = self.ordered_moves(position);
        let mut reply = self.spare_lists.pop().unwrap_or_default();
        let mut best = -WIN;
        for &action in &moves {
            let score = -self.search(&position.after(action), ply + 1, (-beta, -alpha), &mut reply, stop)?;
            if score > best {
                best = score;
                line.clear();
                line.push(action);
                line.extend(&reply);
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                self.cutoffs += 1;
                break;
            }
        }
        self.spare_lists.extend([moves, reply]);
        Ok(best)
    }

    fn ordered_moves(&mut self, position: &G) -> Vec<G::Move> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        position.legal_moves_into(&mut moves);
        let legal = moves.len();
        self.heuristic.order(position, &mut moves);
        self.narrowed |= moves.len() < legal;
        moves
    }

    fn must_stop(&self, stop: &Stop) -> bool {
        stop.is_requested() || self.meter.is_spent(self.positions)
    }

    fn search_root_move(&mut self, root: &G, stop: &Stop) -> Result<Scored<G::Move>, Interrupted> {
        let action = self.ranked[self.deeper.len()].line[0];
        let best = self.deeper.iter().map(|scored| scored.score).max().unwrap_or(-WIN);
        let alpha = best.saturating_sub(H::MARGIN).max(-WIN);
        let (before, mut line) = (self.positions, Vec::new());
        self.guessed = false;
        let score = -self.search(&root.after(action), 1, (-WIN, -alpha), &mut line, stop)?;
        line.insert(0, action);
        let is_exact = score > alpha;
        let proven = match score {
            _ if self.narrowed => None,
            _ if score < -CERTAIN => Some(Proof::Loss),
            _ if score > CERTAIN && is_exact => Some(Proof::Win),
            _ => (is_exact && !self.guessed).then_some(Proof::Draw),
        };
        Ok(Scored { score, line, positions: self.positions - before, proven })
    }

    /// The result of the root, if every move that could change it is proven.
    fn proof(&self) -> Option<Proof> {
        let best = self.ranked.first()?.proven?;
        (best != Proof::Draw || self.ranked.iter().all(|scored| scored.proven.is_some())).then_some(best)
    }
}

impl<G: Game, H: Heuristic<G>> Agent<G> for AlphaBeta<G, H> {
    fn begin(&mut self, game: &History<G>) {
        self.meter = self.budget.start();
        (self.finished_depth, self.positions, self.cutoffs) = (0, 0, 0);
        let mut moves = game.position().legal_moves();
        let legal = moves.len();
        moves.shuffle(&mut self.rng);
        self.heuristic.order(game.position(), &mut moves);
        self.narrowed = moves.len() < legal;
        let unscored = |action| Scored { score: 0, line: vec![action], positions: 1, proven: None };
        self.ranked = moves.into_iter().map(unscored).collect();
        self.deeper.clear();
        self.root = Some(game.position().clone());
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        let Some(root) = self.root.clone().filter(|_| !self.ranked.is_empty()) else {
            return Ok(Progress::Decided);
        };
        let Ok(scored) = self.search_root_move(&root, stop) else {
            // Part of the first depth is better than nothing. Part of a later one is dropped.
            if self.finished_depth == 0 && !self.deeper.is_empty() {
                self.ranked = std::mem::take(&mut self.deeper);
                self.ranked.sort_by_key(|scored| Reverse(scored.score));
                (self.finished_depth, self.narrowed) = (1, true);
            }
            return Ok(Progress::Decided);
        };
        self.deeper.push(scored);
        if self.deeper.len() < self.ranked.len() {
            return Ok(Progress::Thinking);
        }
        // The sort is stable, so a bound never overtakes an exact score that it equals.
        self.ranked = std::mem::take(&mut self.deeper);
        self.ranked.sort_by_key(|scored| Reverse(scored.score));
        self.finished_depth += 1;
        let is_settled =
            self.ranked[0].score.abs() > CERTAIN || self.ranked.iter().all(|scored| scored.proven.is_some());
        let is_deep_enough = self.finished_depth >= self.depth.unwrap_or_else(|| self.heuristic.depth(&root));
        Ok(if is_settled || is_deep_enough { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        let (root, best) = (self.root.as_ref()?, self.ranked.first()?);
        let total: u64 = self.ranked.iter().map(|scored| scored.positions).sum();
        let value = |score: i32| (score as f32 / H::CLEAR_LEAD as f32).tanh();
        let candidate = |scored: &Scored<G::Move>| Candidate {
            proven: scored.proven,
            line: scored.line.clone(),
            ..Candidate::new(scored.line[0], value(scored.score), scored.positions as f32 / total as f32)
        };
        let proven = self.proof().filter(|&proof| proof == Proof::Win || !self.narrowed);
        let moves_left = (WIN - best.score.abs() + 1) / 2;
        let reason = match proven {
            Some(Proof::Win) => phrase!("alphabeta-wins", count = moves_left),
            Some(Proof::Loss) => phrase!("alphabeta-loses"),
            Some(Proof::Draw) => phrase!("alphabeta-draws"),
            None => phrase!(
                "alphabeta-scores",
                value = Decimal(value(best.score).into(), 2),
                depth = self.finished_depth,
                cutoffs = self.cutoffs,
            ),
        };
        Some(Insight {
            value: value(best.score),
            proven,
            iterations: self.positions,
            candidates: self.ranked.iter().map(candidate).collect(),
            ..Insight::new(best.line[0], reason.with("move", root.move_name(best.line[0])))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Position, decide, seeded};
    use crate::games::TicTacToe;

    struct Clueless;

    impl<G: Game> Heuristic<G> for Clueless {
        const CLEAR_LEAD: i32 = 1;
        const MARGIN: i32 = WIN;

        fn score(&mut self, _: &G) -> i32 {
            0
        }

        fn order(&mut self, _: &G, _: &mut Vec<G::Move>) {}

        fn depth(&self, _: &G) -> u32 {
            9
        }
    }

    fn plain_minimax(position: &TicTacToe) -> f32 {
        let values = position.legal_moves().into_iter().map(|cell| -plain_minimax(&position.after(cell)));
        values.reduce(f32::max).unwrap_or_else(|| position.outcome().unwrap().value_for(position.turn()))
    }

    fn think(moves: &str, budget: Budget) -> (TicTacToe, Insight<<TicTacToe as Position>::Move>) {
        let mut game = History::new(TicTacToe::default());
        game.play_text(moves).unwrap();
        let mut agent = AlphaBeta::new(Clueless, None, budget, seeded(1));
        (*game.position(), decide(&mut agent, &game, &Stop::default()).unwrap())
    }

    #[test]
    fn pruning_changes_no_result() {
        for moves in ["a", "e b", "a e i", "a b e", "e a c g", "a d b e"] {
            let (position, insight) = think(moves, Budget::default());
            assert_eq!(insight.proven.map(Proof::value), Some(plain_minimax(&position)), "{moves}");
            for candidate in insight.candidates.iter().filter(|candidate| candidate.proven.is_some()) {
                assert_eq!(candidate.value, -plain_minimax(&position.after(candidate.action)), "{moves}");
            }
        }
    }

    #[test]
    fn a_spent_budget_leaves_a_move_and_no_proof() {
        for limit in [0, 3, 200] {
            let (_, insight) = think("", Budget { time: None, iterations: Some(limit) });
            assert_eq!((insight.iterations, insight.proven), (limit, None));
        }
    }
}
