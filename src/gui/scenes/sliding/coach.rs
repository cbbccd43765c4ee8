//! Hints, and the fewest steps that the level allows.

use std::time::Duration;

use crate::engine::Worker;
use crate::games::sliding::{Hint, Sliding, hint};

/// How long a shortest solution is looked for, before any solution will do.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// What is known, or being found out, about one position.
struct Question<P: Sliding> {
    position: P,
    worker: Option<Worker<(), Hint<P::Move>>>,
    answer: Option<Hint<P::Move>>,
}

impl<P: Sliding> Question<P> {
    fn ask(position: &P) -> Self {
        let asked = position.clone();
        let worker = Worker::spawn(move |reporter| hint(&asked, THINKING_TIME, &reporter.stop));
        Self { position: position.clone(), worker: Some(worker), answer: None }
    }

    fn poll(&mut self) {
        if let Some(answer) = self.worker.as_mut().and_then(Worker::take_output) {
            (self.worker, self.answer) = (None, Some(answer));
        }
    }
}

pub(super) struct Coach<P: Sliding> {
    par: Question<P>,
    hint: Option<Question<P>>,
    /// A hint that was followed is kept for the next time, but not shown until it is asked for.
    shows_hint: bool,
    has_helped: bool,
}

impl<P: Sliding> Coach<P> {
    pub fn new(start: &P) -> Self {
        Self { par: Question::ask(start), hint: None, shows_hint: false, has_helped: false }
    }

    pub fn ask(&mut self, position: &P) {
        if self.hint.as_ref().is_none_or(|question| question.position != *position) {
            self.hint = Some(Question::ask(position));
        }
        (self.shows_hint, self.has_helped) = (true, true);
    }

    pub fn note_move(&mut self, from: &P, step: P::Move) {
        let known = self.hint.take().filter(|question| question.position == *from);
        let rest = known.and_then(|question| question.answer?.after(step));
        self.hint =
            rest.map(|rest| Question { position: from.after(step), worker: None, answer: Some(rest) });
        self.shows_hint = false;
    }

    pub fn forget_hints(&mut self) {
        (self.hint, self.shows_hint, self.has_helped) = (None, false, false);
    }

    pub fn poll(&mut self) {
        self.par.poll();
        self.hint.iter_mut().for_each(Question::poll);
    }

    pub fn is_busy(&self) -> bool {
        self.par.worker.is_some() || self.hint.as_ref().is_some_and(|question| question.worker.is_some())
    }

    pub fn has_helped(&self) -> bool {
        self.has_helped
    }

    /// What is known of the level's start.
    pub fn par(&self) -> Option<&Hint<P::Move>> {
        self.par.answer.as_ref()
    }

    pub fn is_asked_about(&self, position: &P) -> bool {
        self.shows_hint && self.hint.as_ref().is_some_and(|question| question.position == *position)
    }

    pub fn hint(&self, position: &P) -> Option<&Hint<P::Move>> {
        self.hint.as_ref().filter(|_| self.is_asked_about(position))?.answer.as_ref()
    }
}
