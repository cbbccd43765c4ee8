//! A seat's search, of which the board and the Lab's tree are two views.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::engine::Spec;
use crate::games::solving::{Observer, Searchable, Solver, Tracer};
use crate::lab::{Findings, Study, Subject, goal_searches};
use crate::levels::Level;
use crate::record::Record;
use crate::search::state_space::Measures;
use crate::search::trace::SearchEvent;

/// On the seat of an agent that searches for a goal, until the seat changes hands.
#[derive(Component)]
pub(crate) struct SeatedSearch {
    pub agent: Spec,
    /// The moves that lead to where it set out, and the record's steps by then.
    pub played: Vec<String>,
    pub origin: usize,
    /// `None` while it runs.
    pub run: Option<RecordedRun>,
    /// The record's step on show, and one that the tree has since gone to.
    pub step: usize,
    pub wanted_step: Option<usize>,
}

/// The search on the Lab's stage, on its way to the game's seat, so that the board shows it at the same moment.
#[derive(Resource)]
pub(crate) struct Handover {
    pub search: Spec,
    /// With the moves that lead to where it sets out.
    pub level: Level,
    pub moment: usize,
    pub is_seated: bool,
}

pub(crate) struct RecordedRun {
    pub study: Arc<Study>,
    /// The study's moment after each step that the search has in the record.
    moments: Vec<usize>,
}

impl SeatedSearch {
    /// For whoever the record seats, from the moment on show. `None` unless the Lab can draw that agent's search.
    pub fn begin<P: Searchable + crate::games::Depict, Note>(
        game: &Record<P, Note>,
    ) -> Option<(Self, RunRecorder<P>)> {
        let (agent, origin) = (game.seats[0].clone(), game.cursor());
        let is_drawn = agent.starts_program() || goal_searches::<P>().entry(&agent.name).is_ok();
        let method = is_drawn.then(|| Solver::<P>::from_spec(&agent).ok())??.method;
        let (played, tracer) =
            (game.opening().position().line_names(&game.played()), Tracer::new(method, game.position()));
        let recorder = RunRecorder { agent: agent.clone(), tracer, moments: Vec::new() };
        Some((Self { agent, played, origin, run: None, step: origin, wanted_step: None }, recorder))
    }

    /// With no run to show, the seat has no search.
    pub fn end(seated: Option<(Entity, Mut<Self>)>, run: Option<RecordedRun>, commands: &mut Commands) {
        match (seated, run) {
            (Some((_, mut seated)), run @ Some(_)) => seated.run = run,
            (Some((seat, _)), None) => _ = commands.entity(seat).remove::<Self>(),
            _ => {}
        }
    }

    pub fn is(&self, search: &Spec, subject: &Subject) -> bool {
        self.agent == *search && matches!(subject, Subject::Game(level) if level.replay.played == self.played)
    }

    /// The tree's moment for the record's step.
    pub fn moment(&self) -> Option<usize> {
        let RecordedRun { study, moments } = self.run.as_ref()?;
        Some(match self.step.checked_sub(self.origin + 1) {
            None => 0,
            Some(step) if step + 1 < moments.len() => moments[step],
            Some(_) => study.end(),
        })
    }

    /// Has the record follow the tree.
    pub fn go_to(&mut self, moment: usize) {
        if let Some(run) = self.run.as_ref().filter(|_| Some(moment) != self.moment()) {
            let steps = (moment > 0).then(|| 1 + run.moments.partition_point(|&known| known < moment));
            self.wanted_step = Some(self.origin + steps.unwrap_or(0).min(run.moments.len()));
        }
    }
}

/// Goes with the seat's job, and hears every event that the record's steps are made from.
pub(crate) struct RunRecorder<P> {
    agent: Spec,
    pub tracer: Tracer<P>,
    moments: Vec<usize>,
}

impl<P: Searchable> RunRecorder<P> {
    /// `is_step` if the record gets a step for these events.
    pub fn hear(&mut self, events: Vec<SearchEvent<P>>, so_far: Measures, is_step: bool) {
        self.tracer.searched(events, so_far, Duration::ZERO, false);
        self.moments.extend(is_step.then(|| self.tracer.moment()));
    }

    /// `None` if the agent turned out to search nothing, as a blind program does.
    pub fn finish(self, findings: Findings) -> Option<RecordedRun> {
        let study = Study::of_goal_search(&self.agent, self.tracer, findings).ok();
        Some(RecordedRun {
            study: Arc::new(study.filter(|_| !self.moments.is_empty())?),
            moments: self.moments,
        })
    }
}
