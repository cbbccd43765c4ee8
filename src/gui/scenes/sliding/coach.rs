//! Hints, and the fewest steps that the level allows.

use std::time::Duration;

use bevy::prelude::*;

use crate::games::sliding::{Hint, Sliding, hint};
use crate::gui::app::intents::or_notice;
use crate::jobs::Job;

/// How long a shortest solution is looked for, before any solution will do.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// What is known, or being found out, about one position.
struct Question<P: Sliding> {
    position: P,
    job: Option<Job<Hint<P::Move>>>,
    answer: Option<Hint<P::Move>>,
}

impl<P: Sliding> Question<P> {
    fn ask(position: &P) -> Self {
        let asked = position.clone();
        let job = Job::start(async move { hint(&asked, THINKING_TIME).await });
        Self { position: position.clone(), job: Some(job), answer: None }
    }

    /// The rest of its answer, for a player who has kept to it.
    fn followed_to(&self, position: &P) -> Option<Self> {
        let (answer, mut here) = (self.answer.as_ref()?, self.position.clone());
        let last = answer.way.iter().position(|&step| {
            here.play(step);
            here == *position
        })?;
        Some(Self { position: here, job: None, answer: Some(answer.after(last + 1)) })
    }
}

#[derive(Component)]
pub(crate) struct Coach<P: Sliding> {
    par: Question<P>,
    hint: Option<Question<P>>,
    /// Whether the hint has come to its last step, which is the move.
    pub gives_answer: bool,
}

impl<P: Sliding> Coach<P> {
    pub fn new(start: &P) -> Self {
        Self { par: Question::ask(start), hint: None, gives_answer: false }
    }

    /// The first asking gives only words, unless it `wants_answer`.
    pub fn ask(&mut self, position: &P, wants_answer: bool) {
        self.gives_answer = wants_answer || self.is_asked_about(position);
        if !self.is_asked_about(position) {
            let rest = self.hint.as_ref().and_then(|earlier| earlier.followed_to(position));
            self.hint = Some(rest.unwrap_or_else(|| Question::ask(position)));
        }
    }

    pub fn forget_hint(&mut self) {
        self.hint = None;
    }

    /// What is known of the level's start.
    pub fn par(&self) -> Option<&Hint<P::Move>> {
        self.par.answer.as_ref()
    }

    pub fn is_asked_about(&self, position: &P) -> bool {
        self.hint.as_ref().is_some_and(|question| question.position == *position)
    }

    pub fn hint(&self, position: &P) -> Option<&Hint<P::Move>> {
        self.hint.as_ref().filter(|_| self.is_asked_about(position))?.answer.as_ref()
    }
}

pub(crate) fn collect_answers<P: Sliding>(mut commands: Commands, mut coach: Single<&mut Coach<P>>) {
    let (Coach { par, hint, .. }, mut has_news) = (coach.bypass_change_detection(), false);
    for question in std::iter::once(par).chain(hint) {
        if let Some(answer) = Job::take_output(&mut question.job) {
            (question.answer, has_news) = (or_notice(&mut commands, answer), true);
        }
    }
    if has_news {
        coach.set_changed();
    }
}
