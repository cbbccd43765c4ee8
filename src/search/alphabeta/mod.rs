//! Minimax with alpha-beta pruning, one move deeper at a time.
//!
//! Scores are always for the player to move, so the same code serves both sides ("negamax").
//! The line being searched is a stack of frames, not of calls, so it can pause at any position.

mod textbook;
pub(crate) mod tree;

use std::cmp::Reverse;

use rand::seq::SliceRandom;
pub(crate) use textbook::{MoveOrder, Textbook};

use crate::engine::{Agent, Budget, Candidate, Game, History, Insight, Meter, Progress, Proof, Rng, Stop};
use crate::jobs::SLICE;
use crate::platform::Instant;
use crate::words::{Decimal, Phrase, phrase};

/// The score of a game won now. Each move until the win takes one off, so quick wins come first.
pub(crate) const WIN: i32 = 1_000_000_000;
/// Scores past this are wins and losses, not guesses.
pub(crate) const CERTAIN: i32 = WIN - 1000;

/// What a game tells the search about positions that have not ended.
pub(crate) trait Evaluator<G: Game>: Send {
    /// The score that is shown as a value of 0.76: a clear lead.
    const CLEAR_LEAD: i32;
    /// Moves within this of the best get an exact score, and the rest only "this at most". A
    /// wider margin gives a truer heat map and prunes less.
    const MARGIN: i32 = 0;
    /// Positions between looks at the clock: about a millisecond's worth.
    const CLOCK_PERIOD: u64 = 1;

    /// A final score for the player to move, in a game whose ends have values of their own.
    fn exact(&self, _position: &G) -> Option<i32> {
        None
    }

    /// How good the position looks for the player to move.
    fn score(&mut self, position: &G) -> i32;

    /// Puts likely moves first, which prunes more. It may drop moves but must leave one; the
    /// search then claims no proof.
    fn order(&mut self, position: &G, moves: &mut Vec<G::Move>);

    /// How many moves to look ahead, unless the user says.
    fn depth(&self, position: &G) -> u32;
}

/// A position on the line being searched.
///
/// The mover can already get `alpha` elsewhere, and the opponent can hold the mover to `beta`. A
/// score outside that window is only a bound, since nobody will come this way.
#[derive(Clone)]
struct Frame<G: Game> {
    position: G,
    moves: Vec<G::Move>,
    tried: usize,
    alpha: i32,
    beta: i32,
    best: i32,
    /// The play that gives `best`.
    line: Vec<G::Move>,
}

impl<G: Game> Frame<G> {
    /// Puts a position on the line. Its moves are left to the caller.
    #[inline(always)]
    fn push<'a>(
        frames: &'a mut Vec<Self>,
        height: &mut usize,
        position: G,
        (alpha, beta): (i32, i32),
    ) -> &'a mut Self {
        if *height == frames.len() {
            let (position, moves, line) = (position.clone(), Vec::new(), Vec::new());
            frames.push(Frame { position, moves, tried: 0, alpha, beta, best: -WIN, line });
        }
        let frame = &mut frames[*height];
        (frame.position, frame.tried, frame.alpha, frame.beta, frame.best) = (position, 0, alpha, beta, -WIN);
        *height += 1;
        frame
    }

    /// Takes the score of the move being tried, and the best play after it.
    fn back_up(&mut self, score: i32, reply: &[G::Move]) {
        if score > self.best {
            (self.best, self.alpha) = (score, self.alpha.max(score));
            self.line.clear();
            self.line.push(self.moves[self.tried]);
            self.line.extend_from_slice(reply);
        }
        self.tried += 1;
    }
}

/// Hears each thing that the search does. An agent at play has `()`, which compiles to nothing.
trait Listener<G: Game> {
    fn prunes(&self) -> bool {
        true
    }

    fn entered(&mut self, _by: Option<G::Move>, _frame: &Frame<G>) {}

    /// The score is for the player to move at the leaf.
    fn scored(&mut self, _by: G::Move, _score: i32) {}

    fn backed_up(&mut self, _frame: &Frame<G>) {}

    fn left(&mut self, _frame: &Frame<G>) {}
}

impl<G: Game> Listener<G> for () {}

/// Why the search of a root move has no score yet.
enum Interruption {
    EndOfSlice,
    EndOfBudget,
}

/// A move at the root, and what the deepest search of it found.
#[derive(Clone)]
struct Scored<M> {
    score: i32,
    /// The move, and then the best play for both sides.
    line: Vec<M>,
    positions: u64,
    proven: Option<Proof>,
}

/// An agent that searches the root's moves in turn, and then again one move deeper.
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
    /// The first `height` are the line being searched. The rest wait to be used again.
    frames: Vec<Frame<G>>,
    height: usize,
    /// The positions searched before this root move, and the score that it must beat to be exact.
    before_move: (u64, i32),
}

impl<G: Game, H: Evaluator<G>> AlphaBeta<G, H> {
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
            frames: Vec::new(),
            height: 0,
            before_move: (0, 0),
        }
    }

    /// Searches on, until the line is back at the root with its move scored.
    fn search(&mut self, stop: &Stop, listener: &mut impl Listener<G>) -> Result<(), Interruption> {
        let started = Instant::now();
        loop {
            let (line, _) = self.frames.split_at_mut(self.height);
            let (frame, above) = line.split_last_mut().expect("the root is on the line");
            if frame.tried == frame.moves.len() || frame.alpha >= frame.beta && listener.prunes() {
                self.cutoffs += u64::from(frame.alpha >= frame.beta);
                self.height -= 1;
                listener.left(frame);
                let Some(parent) = above.last_mut() else { return Ok(()) };
                parent.back_up(-frame.best, &frame.line);
                listener.backed_up(parent);
                continue;
            }
            let is_clock_due = self.positions.is_multiple_of(H::CLOCK_PERIOD);
            if is_clock_due && (stop.is_requested() || self.meter.is_spent(self.positions)) {
                return Err(Interruption::EndOfBudget);
            }
            self.positions += 1;
            let action = frame.moves[frame.tried];
            let (child, ply) = (frame.position.after(action), self.height as u32);
            let score = if let Some(score) = self.heuristic.exact(&child) {
                Some(score)
            } else if let Some(outcome) = child.outcome() {
                Some(outcome.value_for(child.turn()) as i32 * (WIN - ply as i32))
            } else if ply > self.finished_depth {
                self.guessed = true;
                Some(self.heuristic.score(&child).clamp(-CERTAIN, CERTAIN))
            } else {
                None
            };
            if let Some(score) = score {
                listener.scored(action, score);
                frame.back_up(-score, &[]);
                listener.backed_up(frame);
            } else {
                let window = (-frame.beta, -frame.alpha);
                let frame = Frame::push(&mut self.frames, &mut self.height, child, window);
                frame.position.legal_moves_into(&mut frame.moves);
                let legal = frame.moves.len();
                self.heuristic.order(&frame.position, &mut frame.moves);
                self.narrowed |= frame.moves.len() < legal;
                listener.entered(Some(action), frame);
            }
            if is_clock_due && started.elapsed() >= SLICE {
                return Err(Interruption::EndOfSlice);
            }
        }
    }

    /// Starts on the next root move, or goes on with the one under way.
    fn search_root_move(&mut self, root: &G, stop: &Stop) -> Result<Scored<G::Move>, Interruption> {
        if self.height == 0 {
            let best = self.deeper.iter().map(|scored| scored.score).max().unwrap_or(-WIN);
            let alpha = best.saturating_sub(H::MARGIN).max(-WIN);
            (self.before_move, self.guessed) = ((self.positions, alpha), false);
            Frame::push(&mut self.frames, &mut self.height, root.clone(), (alpha, WIN)).moves =
                vec![self.ranked[self.deeper.len()].line[0]];
        }
        self.search(stop, &mut ())?;
        let ((before, alpha), score, line) =
            (self.before_move, self.frames[0].best, self.frames[0].line.clone());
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

impl<G: Game, H: Evaluator<G>> Agent<G> for AlphaBeta<G, H> {
    fn begin(&mut self, game: &History<G>) {
        self.meter = self.budget.start();
        (self.finished_depth, self.positions, self.cutoffs, self.height) = (0, 0, 0, 0);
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
        let searched = self.search_root_move(&root, stop);
        if matches!(searched, Err(Interruption::EndOfSlice)) {
            return Ok(Progress::Thinking);
        }
        let Ok(scored) = searched else {
            self.height = 0;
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
    use crate::testing::game_after;

    struct Clueless;

    impl<G: Game> Evaluator<G> for Clueless {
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
        let game = game_after(TicTacToe::default(), moves);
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
