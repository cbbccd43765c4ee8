//! The game on show, and the solver that may take it over.
//!
//! While a search is watched, its recorded moments are steps of the timeline too: they lie
//! between the moves made before it and the solution that it found.

use std::sync::Arc;

use super::run::{Moment, Run};
use crate::engine::{History, Spec};
use crate::games::sliding::{Report, Sliding, Solver};
use crate::gui::session::Session;
use crate::playthrough::{Playthrough, Step, Timeline};
use crate::words::Phrase;

/// Which move of which solution a step is.
pub(super) struct Note<M> {
    report: Arc<Report<M>>,
    index: usize,
}

pub(crate) struct Table<P: Sliding> {
    game: Playthrough<P, Note<P::Move>>,
    /// The agent that solves when asked.
    pub solver: Spec,
    pub(super) run: Option<Run<P>>,
    /// Why the solver could not start.
    pub(super) refusal: Option<Phrase>,
    /// Why the puzzle cannot be solved, if that is plain without a search.
    pub(super) impossibility: Option<Phrase>,
    began_solved: bool,
    watches_search: bool,
    /// How many of the search's moments have happened, while it is watched.
    moments_shown: usize,
}

impl<P: Sliding> Table<P> {
    pub(super) fn new(opening: History<P>, session: &Session) -> Self {
        let (seat, played) = (&session.seats[0], session.level.replay.moves(&opening));
        let mut table =
            Self::laid(opening, if seat.is_human() { Spec::named("astar") } else { seat.clone() }, false);
        played.into_iter().for_each(|action| table.game.play(action, None));
        if !seat.is_human() && !table.position().is_over() {
            table.solve();
        }
        table
    }

    fn laid(opening: History<P>, solver: Spec, watches_search: bool) -> Self {
        Self {
            impossibility: opening.position().impossibility(),
            began_solved: opening.position().is_over(),
            game: Playthrough::new(opening),
            solver,
            run: None,
            refusal: None,
            watches_search,
            moments_shown: 0,
        }
    }

    pub(super) fn replace(&mut self, opening: History<P>) {
        *self = Self::laid(opening, self.solver.clone(), self.watches_search);
    }

    pub(super) fn game(&self) -> &Playthrough<P, Note<P::Move>> {
        &self.game
    }

    /// Where the game stands.
    pub fn position(&self) -> &P {
        self.game.position()
    }

    /// What the board shows: the game, or the node that a watched search has taken.
    pub fn shown(&self) -> &P {
        let visit = self.moments().last().and_then(|moment| moment.visit.as_ref());
        visit.filter(|_| self.shows_search()).map_or(self.position(), |visit| &visit.state)
    }

    /// The position on show; or the level's start, once there is nothing left to solve.
    pub(super) fn puzzle_to_compare(&self) -> P {
        if self.position().is_over() { self.game.history().start().clone() } else { self.position().clone() }
    }

    pub fn shows_search(&self) -> bool {
        self.moments_shown > 0 && self.run.as_ref().is_some_and(|run| run.origin == self.game.cursor())
    }

    /// The search's moments up to the one on show.
    pub(super) fn moments(&self) -> &[Moment<P>] {
        let all = self.run.as_ref().map_or(&[][..], |run| &run.moments);
        if self.watches_search { &all[..self.moments_shown] } else { all }
    }

    /// The search's report, once the timeline has come to it.
    pub(super) fn report(&self) -> Option<&Report<P::Move>> {
        self.run.as_ref().filter(|run| self.moments().len() == run.moments.len())?.report.as_deref()
    }

    /// Why the solver made the last move.
    pub(super) fn reason(&self) -> Option<Phrase> {
        let Step { action, note } = self.game.past().last()?;
        // Neither puzzle's notation depends on the position.
        note.as_ref().map(|note| note.report.reason(note.index, &self.position().move_name(*action)))
    }

    pub(super) fn seat(&self) -> Spec {
        if self.run.is_some() { self.solver.clone() } else { Spec::human() }
    }

    pub(super) fn began_solved(&self) -> bool {
        self.began_solved
    }

    pub(super) fn is_searching(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.report.is_none())
    }

    /// Whether the solver is searching, or has moves left to show.
    pub fn is_solving(&self) -> bool {
        self.is_searching() || self.run.is_some() && !self.is_at_end()
    }

    pub(super) fn is_played_by_person(&self) -> bool {
        self.run.is_none() && self.game.cursor() > 0 && !self.position().is_over()
    }

    /// Hands the position on show to the solver.
    pub fn solve(&mut self) {
        self.take_over();
        self.game.forget_future();
        match Solver::from_spec(&self.solver) {
            Ok(solver) => self.run = Some(Run::begin(solver, self.position().clone(), self.game.cursor())),
            Err(cause) => self.refusal = Some(cause),
        }
    }

    pub fn solve_with(&mut self, agent: &str) {
        self.solver = Spec::named(agent);
        self.solve();
    }

    /// Hands the position on show back to the player.
    pub(super) fn take_over(&mut self) {
        if self.run.take().is_some() {
            self.game.forget_future();
        }
        (self.refusal, self.moments_shown) = (None, 0);
    }

    pub(super) fn play(&mut self, legal: P::Move) {
        self.take_over();
        self.game.play(legal, None);
    }

    pub(super) fn undo(&mut self) {
        // The first undo takes back only what the solver did.
        match self.run.as_ref().map(|run| run.origin).filter(|&origin| origin <= self.game.cursor()) {
            Some(origin) => self.game.seek(origin),
            None => self.game.undo(|_, step| step.note.is_none()),
        }
        self.take_over();
    }

    /// A solver that had the whole puzzle starts it again. Otherwise it is the player's.
    pub(super) fn restart(&mut self) {
        let solves_again = self.run.as_ref().is_some_and(|run| run.origin == 0);
        self.take_over();
        self.game.seek(0);
        self.game.forget_future();
        if solves_again {
            self.solve();
        }
    }

    pub(super) fn watches_search(&self) -> bool {
        self.watches_search
    }

    /// Turning this on winds back to the search's first node.
    pub(super) fn watch_search(&mut self, watches: bool) {
        (self.watches_search, self.moments_shown) = (watches, 0);
        if let Some(run) = self.run.as_ref().filter(|_| watches) {
            self.game.seek(run.origin);
        }
    }

    pub(super) fn skip_search(&mut self) {
        let (origin, moments) = self.search_steps();
        self.seek(origin + moments);
    }

    pub(super) fn poll(&mut self) {
        let Some(run) = &mut self.run else { return };
        let Some(report) = run.poll() else { return };
        // The timeline may have been wound back meanwhile.
        let cursor = self.game.cursor();
        self.game.seek(run.origin);
        let step =
            |(index, &action)| Step { action, note: Some(Note { report: Arc::clone(&report), index }) };
        self.game.plan(report.moves.iter().enumerate().map(step));
        self.game.seek(cursor);
    }

    /// Where the search lies on the timeline, and how many steps it takes up.
    fn search_steps(&self) -> (usize, usize) {
        self.run
            .as_ref()
            .filter(|_| self.watches_search)
            .map_or((0, 0), |run| (run.origin, run.moments.len()))
    }
}

impl<P: Sliding> Timeline for Table<P> {
    fn len(&self) -> usize {
        self.game.len() + self.search_steps().1
    }

    fn cursor(&self) -> usize {
        self.game.cursor() + self.moments_shown
    }

    fn seek(&mut self, steps: usize) {
        let (origin, moments) = self.search_steps();
        self.moments_shown = steps.saturating_sub(origin).min(moments);
        self.game.seek(steps - self.moments_shown);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;
    use crate::games::Setup;
    use crate::games::tiles::{Tiles, TilesLevel};

    /// A table on which the player slid one tile, and A* has then found the way.
    fn solved_after_a_move(watches_search: bool) -> Table<Tiles> {
        let mut table = Table::laid(TilesLevel::default().opening(), Spec::named("astar"), watches_search);
        table.play(6);
        table.solve();
        while table.is_searching() {
            table.poll();
            std::thread::yield_now();
        }
        table
    }

    #[test]
    fn a_watched_search_lies_between_the_players_moves_and_the_solution() {
        let mut table = solved_after_a_move(true);
        let nodes = table.len() - solved_after_a_move(false).len();
        table.seek(1 + 2);
        assert!(table.shows_search() && table.shown() != table.position() && table.report().is_none());
        assert_eq!(table.moments()[1].parent, Some(0));
        table.skip_search();
        assert!(table.shown().is_over() && !table.position().is_over());
        assert_eq!(table.report().map(|report| report.measures.expanded + 1), Some(nodes as u64));
        table.seek(usize::MAX);
        assert!(table.position().is_over() && table.is_at_end());
    }

    #[test]
    fn the_player_can_take_over_in_mid_solution() {
        let mut table = solved_after_a_move(false);
        table.seek(4);
        assert!(table.reason().is_some() && table.is_solving());
        table.play(table.position().legal_moves()[0]);
        assert_eq!((table.len(), table.seat(), table.reason()), (5, Spec::human(), None));
    }
}
