//! A solver's job. Its search goes into the record as thoughts, and its solution as moves.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::PuzzleScene;
use crate::games::sliding::{Approach, Observer, Report, Sliding, Solver};
use crate::gui::app::seated_search::{RecordedRun, RunRecorder, SeatedSearch};
use crate::gui::scenes::shared::{GameRecord, Pace, PlayMove};
use crate::jobs::{Events, Job};
use crate::lab::Findings;
use crate::record::{Finish, GameResult, Step};
use crate::search::state_space::Measures;
use crate::search::trace::{Costs, SearchEvent};

/// The first nodes are recorded one by one. After them, the gaps between records widen.
const NODES_ONE_BY_ONE: usize = 2000;
/// A later moment is recorded once the work has grown by one part in this many.
const GROWTH: u64 = 50;

/// The search just after one of its steps.
pub(crate) struct Moment<P> {
    pub events: Vec<SearchEvent<P>>,
    pub measures: Measures,
    pub time: Duration,
}

impl<P> Moment<P> {
    /// An outside program need not say which node it took.
    pub fn taken(&self) -> Option<(&P, Costs)> {
        SearchEvent::taken(&self.events)
    }
}

pub(crate) enum Note<P: Sliding> {
    Searched(Box<Moment<P>>),
    /// Which move of which solution a step is.
    Reason(Arc<Report<P::Move>>, usize),
    /// The player made it with the same drag or click as the step before, so Undo takes both back.
    RunsOn,
}

impl<P: Sliding> Note<P> {
    pub fn moment(&self) -> Option<&Moment<P>> {
        if let Self::Searched(moment) = self { Some(moment) } else { None }
    }
}

enum News<P> {
    Building(f32),
    Searched(Box<Moment<P>>),
}

/// A search, under way or over. It stays on the seat until the seat changes hands.
#[derive(Component)]
pub(crate) struct Searching<P: Sliding> {
    /// Its moments lie between these steps of the record.
    pub origin: usize,
    pub end: usize,
    pub method: Approach,
    /// The share of the tables that is built, while they are being built.
    pub building: Option<f32>,
    pub report: Option<Arc<Report<P::Move>>>,
    job: Option<Job<(Report<P::Move>, Option<RecordedRun>), News<P>>>,
}

impl<P: PuzzleScene> Searching<P> {
    pub fn start(solver: Solver<P>, game: &GameRecord<P>, run: Option<RunRecorder<P>>) -> Self {
        let (method, start, origin) = (solver.method, game.position().clone(), game.len());
        let job = Job::with_events(async move |news| {
            let mut recorder = Recorder { news, run, recorded: 0, expanded: 0 };
            let report = solver.solve(&start, &mut recorder).await;
            let run = recorder.run.and_then(|run| run.finish(Findings::of(&start, &report)));
            (report, run)
        });
        Self { origin, end: origin, method, building: None, report: None, job: Some(job) }
    }
}

pub(super) fn record_search<P: PuzzleScene>(
    mut commands: Commands,
    mut seated: Query<(Entity, &mut SeatedSearch)>,
    game: Single<(Entity, &mut GameRecord<P>, &mut Pace)>,
    search: Option<Single<&mut Searching<P>>>,
) {
    let ((entity, mut game, mut pace), mut search) = (game.into_inner(), search.map(Single::into_inner));
    if let Some(Searching { end, building, report, job: slot, .. }) = search.as_deref_mut() {
        let mut steps = Vec::new();
        let output = slot.as_ref().and_then(|job| {
            job.poll(|news| match news {
                News::Building(share) => *building = Some(share),
                News::Searched(moment) => {
                    steps.push(Step { action: None, note: Some(Note::Searched(moment)) });
                    (*end, *building) = (*end + 1, None);
                }
            })
        });
        match output.inspect(|_| (*slot, *building) = (None, None)) {
            Some(Ok((found, run))) => {
                SeatedSearch::end(seated.single_mut().ok(), run, &mut commands);
                let found = report.insert(Arc::new(found));
                let step = |(index, &action)| Step {
                    action: Some(action),
                    note: Some(Note::Reason(Arc::clone(found), index)),
                };
                steps.extend(found.moves.iter().enumerate().map(step));
                game.set_result((!found.is_solved()).then(|| found.result()));
            }
            Some(Err(crash)) => {
                SeatedSearch::end(seated.single_mut().ok(), None, &mut commands);
                game.set_result(Some(GameResult::because(Finish::Failed, crash)));
            }
            None => {}
        }
        if !steps.is_empty() {
            commands.trigger(PlayMove::<P>::ahead(entity, steps));
        }
    }
    let awaits_agent = search.is_some_and(|search| search.job.is_some());
    pace.set_if_neq(Pace { awaits_agent, ..*pace });
}

struct Recorder<P> {
    news: Events<News<P>>,
    run: Option<RunRecorder<P>>,
    recorded: usize,
    /// Nodes expanded by the last recorded moment.
    expanded: u64,
}

impl<P: Sliding> Observer<P> for Recorder<P> {
    fn building(&mut self, share: f32) {
        self.news.offer(|| Some(News::Building(share)));
    }

    fn listens_after(&self) -> Option<u32> {
        let for_tree = self.run.as_ref().and_then(|run| run.tracer.listens_after());
        Some(if self.recorded < NODES_ONE_BY_ONE || for_tree.is_some() {
            1
        } else {
            (self.expanded / GROWTH).try_into().unwrap_or(u32::MAX)
        })
    }

    fn searched(&mut self, events: Vec<SearchEvent<P>>, measures: Measures, time: Duration, has_ended: bool) {
        let is_due =
            self.recorded < NODES_ONE_BY_ONE || measures.expanded > self.expanded + self.expanded / GROWTH;
        let is_step = (is_due || has_ended) && (!events.is_empty() || measures.expanded != self.expanded);
        self.run.iter_mut().for_each(|run| run.hear(events.clone(), measures, is_step));
        if is_step {
            (self.recorded, self.expanded) = (self.recorded + 1, measures.expanded);
            self.news.send(News::Searched(Box::new(Moment { events, measures, time })));
        }
    }
}
