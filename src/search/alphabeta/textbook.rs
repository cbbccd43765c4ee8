//! The agents' loop, run once to a fixed depth, and told in a textbook's terms: MAX, MIN, α and β.

use super::{AlphaBeta, Evaluator, Frame, Interruption, Listener, WIN};
use crate::engine::{Budget, Game, Stop, seeded};
use crate::jobs;
use crate::search::trace::{SearchEvent, Window};

/// The order in which a position's moves are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveOrder {
    /// As the game lists them: left to right in a tree.
    Given,
    Reversed,
    /// As the evaluator ranks them.
    BestFirst,
    WorstFirst,
}

impl MoveOrder {
    pub const ALL: [Self; 4] = [Self::Given, Self::Reversed, Self::BestFirst, Self::WorstFirst];
    pub const NAMES: [&str; 4] = ["given", "reversed", "best", "worst"];

    /// Every order keeps the moves that the evaluator keeps, so that all find the same value.
    fn arrange<G: Game>(self, evaluator: &mut impl Evaluator<G>, position: &G, moves: &mut Vec<G::Move>) {
        let mut ranked = moves.clone();
        evaluator.order(position, &mut ranked);
        match self {
            Self::Given | Self::Reversed if ranked.len() == moves.len() => {}
            Self::Given | Self::Reversed => moves.retain(|action| ranked.contains(action)),
            Self::BestFirst | Self::WorstFirst => *moves = ranked,
        }
        if matches!(self, Self::Reversed | Self::WorstFirst) {
            moves.reverse();
        }
    }
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Textbook {
    /// Without pruning, it is plain minimax.
    pub prunes: bool,
    pub depth: u32,
    pub order: MoveOrder,
    pub budget: Budget,
}

impl Textbook {
    /// The root's value and the best play from it, unless the budget ran out. The game must not be over.
    pub async fn search<G: Game>(
        self,
        root: &G,
        evaluator: impl Evaluator<G>,
        tell: impl FnMut(SearchEvent<Vec<G::Move>>),
    ) -> Option<(i32, Vec<G::Move>)> {
        let mut agent = AlphaBeta::new(Ordered(evaluator, self.order), None, self.budget, seeded(0));
        let mut adapter = EventAdapter { prunes: self.prunes, line: Vec::new(), windows: Vec::new(), tell };
        agent.finished_depth = self.depth.saturating_sub(1);
        let frame = Frame::push(&mut agent.frames, &mut agent.height, root.clone(), (-WIN, WIN));
        frame.moves = root.legal_moves();
        agent.heuristic.order(root, &mut frame.moves);
        adapter.entered(None, frame);
        loop {
            match agent.search(&Stop::default(), &mut adapter) {
                Ok(()) => return Some((agent.frames[0].best, agent.frames[0].line.clone())),
                Err(Interruption::EndOfBudget) => return None,
                Err(Interruption::EndOfSlice) => jobs::yield_now().await,
            }
        }
    }
}

struct Ordered<H>(H, MoveOrder);

impl<G: Game, H: Evaluator<G>> Evaluator<G> for Ordered<H> {
    const CLEAR_LEAD: i32 = H::CLEAR_LEAD;
    const CLOCK_PERIOD: u64 = H::CLOCK_PERIOD;

    fn exact(&self, position: &G) -> Option<i32> {
        self.0.exact(position)
    }

    fn score(&mut self, position: &G) -> i32 {
        self.0.score(position)
    }

    fn order(&mut self, position: &G, moves: &mut Vec<G::Move>) {
        self.1.arrange(&mut self.0, position, moves);
    }

    fn depth(&self, position: &G) -> u32 {
        self.0.depth(position)
    }
}

/// Turns negamax's scores, which are for the mover, into MAX's.
struct EventAdapter<M, Tell> {
    prunes: bool,
    /// The moves to the position in hand, and the window of each position on the way.
    line: Vec<M>,
    windows: Vec<Window>,
    tell: Tell,
}

impl<M: Copy, Tell> EventAdapter<M, Tell> {
    fn sign(&self) -> i32 {
        if self.line.len().is_multiple_of(2) { 1 } else { -1 }
    }

    fn window<G: Game>(&self, frame: &Frame<G>) -> Window {
        let (alpha, beta) =
            if self.sign() > 0 { (frame.alpha, frame.beta) } else { (-frame.beta, -frame.alpha) };
        Window { alpha: alpha.into(), beta: beta.into() }
    }

    fn after(&self, action: M) -> Vec<M> {
        [&self.line[..], &[action]].concat()
    }
}

impl<G: Game, Tell: FnMut(SearchEvent<Vec<G::Move>>)> Listener<G> for EventAdapter<G::Move, Tell> {
    fn prunes(&self) -> bool {
        self.prunes
    }

    fn entered(&mut self, by: Option<G::Move>, frame: &Frame<G>) {
        let parent = by.map(|_| self.line.clone());
        self.line.extend(by);
        self.windows.push(self.window(frame));
        let children = frame.moves.iter().map(|&action| self.after(action)).collect();
        let window = self.prunes.then(|| self.window(frame));
        (self.tell)(SearchEvent::Visited { state: self.line.clone(), parent, window, children });
    }

    fn scored(&mut self, by: G::Move, score: i32) {
        let (state, value) = (self.after(by), f64::from(-self.sign() * score));
        (self.tell)(SearchEvent::Scored { state, parent: Some(self.line.clone()), value });
    }

    fn backed_up(&mut self, frame: &Frame<G>) {
        // A textbook tests for the cut first, and so leaves the window as it was.
        let (now, depth) = (self.window(frame), self.line.len());
        if frame.alpha < frame.beta {
            self.windows[depth] = now;
        }
        let (value, window) =
            (f64::from(self.sign() * frame.best), self.prunes.then_some(self.windows[depth]));
        (self.tell)(SearchEvent::BackedUp { value, window });
    }

    fn left(&mut self, frame: &Frame<G>) {
        if frame.tried < frame.moves.len() {
            (self.tell)(SearchEvent::Cut);
        }
        self.line.pop();
        self.windows.pop();
    }
}
