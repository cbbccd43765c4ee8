//! An agent walks ahead as a job, and the timeline plays what it has recorded.

use bevy::prelude::*;

use super::lane::{Lane, Leg};
use super::note::Note;
use crate::engine::{Position, seeded};
use crate::games::Setup;
use crate::games::maze::agents::{Act, Decision, Knowledge};
use crate::games::maze::cards::Deck;
use crate::games::maze::{MazeLevel, Move, Referee, Walk, WalkEnd, usual_step_limit};
use crate::gui::app::seated_search::{RecordedRun, RunRecorder, SeatedSearch};
use crate::gui::scenes::shared::{GameRecord, Pace, PlayMove};
use crate::jobs;
use crate::jobs::Job;
use crate::lab::Findings;
use crate::record::Step;
use crate::words::Phrase;

/// The window keeps every step with its reason, so it gives up sooner than the terminal.
const MOST_STEPS: usize = 4_000_000;

/// An agent on its way. Removing it ends the job, and any program that it runs.
#[derive(Component)]
pub(super) struct Walking(Job<(WalkEnd, Option<RecordedRun>), Vec<Step<Move, Note>>>);

/// An agent's leg of a walk, whose decisions become the record's steps.
pub(super) struct Briefed {
    referee: Referee,
    scribe: Scribe,
    seated: Option<SeatedSearch>,
}

struct Scribe {
    leg: u32,
    run: Option<RunRecorder<Walk>>,
    start: Walk,
    route: Vec<Move>,
}

impl Scribe {
    fn step(&mut self, referee: &mut Referee, decision: Decision) -> Step<Move, Note> {
        let action = decision.act.as_move();
        if let Some(run) = &mut self.run {
            let (events, so_far) = referee.take_events();
            run.hear(events, so_far, action.is_none());
            self.route.extend(action);
        }
        let remark = referee.take_remark().map(Box::new);
        Step { action, note: Some(Note::ByAgent { leg: self.leg, decision, remark }) }
    }

    fn finish(self, referee: &mut Referee, end: &WalkEnd) -> Option<RecordedRun> {
        let (mut run, (events, in_all)) = (self.run?, referee.take_events());
        run.hear(events, in_all, false);
        run.finish(match end {
            WalkEnd::Solved => Findings::route(&self.start, &self.route),
            _ => Findings::Nothing(end.in_words()),
        })
    }
}

impl Briefed {
    /// Begins from the moment on show. In a race, the time spent studying the map is left out.
    pub fn new(game: &GameRecord<Walk>, lane: &mut Lane, is_race: bool) -> Result<Self, Phrase> {
        let (seat, start) = (game.seats[0].clone(), game.position().clone());
        let agent = MazeLevel::roster().build(&seat, seeded(game.seed));
        let (rules, knows_house) = agent
            .as_ref()
            .map_or((&[][..], false), |agent| (agent.rules, !matches!(agent.knowledge, Knowledge::Blind(_))));
        lane.legs.push(Leg { deck: Deck::of_seat(&seat).and_then(Result::ok), seat, rules, knows_house });
        let referee = Referee::new(start.clone(), agent?, usual_step_limit(&start.forest).min(MOST_STEPS))?;
        let (seated, run) = (!is_race).then(|| SeatedSearch::begin(game)).flatten().unzip();
        let scribe = Scribe { leg: lane.legs.len() as u32 - 1, run, start, route: Vec::new() };
        Ok(Self { referee: if is_race { referee } else { referee.watched() }, scribe, seated })
    }

    /// Her next decision, here and now.
    pub fn next_step(&mut self) -> Option<Step<Move, Note>> {
        loop {
            let decision = self.referee.advance().ok()?;
            if decision.act != Act::Wait {
                return Some(self.scribe.step(&mut self.referee, decision));
            }
        }
    }

    /// Has her walk on, as the seat's job.
    pub fn set_out(self, seat: &mut EntityCommands) {
        let Self { mut referee, mut scribe, seated } = self;
        seated.into_iter().for_each(|seated| _ = seat.insert(seated));
        seat.insert(Walking(Job::with_events(async move |mut batches| {
            loop {
                let mut steps = Vec::new();
                let end = referee.walk_on(|referee, decision| steps.push(scribe.step(referee, decision)));
                if !steps.is_empty() {
                    batches.send(steps);
                }
                if let Some(end) = end {
                    let run = scribe.finish(&mut referee, &end);
                    return (end, run);
                }
                batches.room().await;
                jobs::yield_now().await;
            }
        })));
    }
}

pub(super) fn record_walks(
    mut commands: Commands,
    mut lanes: Query<(Entity, &mut GameRecord<Walk>, &mut Lane, &mut Pace)>,
    seats: Query<(Entity, &Walking, &ChildOf)>,
    mut seated: Query<(Entity, &mut SeatedSearch)>,
) {
    for (entity, mut game, mut lane, mut pace) in &mut lanes {
        let walking = seats.iter().find(|(.., child_of)| child_of.parent() == entity);
        if let Some((seat, Walking(job), _)) = walking
            && let Some(end) = job.poll(|steps| commands.trigger(PlayMove::<Walk>::ahead(entity, steps)))
        {
            let (end, run) = end.unwrap_or_else(|crash| (WalkEnd::Failed(Box::new(crash)), None));
            SeatedSearch::end(seated.get_mut(seat).ok(), run, &mut commands);
            lane.circle = if let WalkEnd::Loops(circle) = end { circle.steps } else { 0 };
            game.set_result((end != WalkEnd::Solved).then(|| end.result()));
            commands.entity(seat).remove::<Walking>();
        }
        pace.awaits_agent = walking.is_some();
        if game.is_changed() {
            pace.awaits_person = game.seats[0].is_human() && !game.position_at(game.len()).is_over();
        }
    }
}
