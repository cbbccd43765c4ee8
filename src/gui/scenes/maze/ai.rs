//! An agent walks ahead as a job, and the timeline plays what it has recorded.

use bevy::prelude::*;

use super::lane::{Lane, Leg, Note};
use crate::engine::{Position, seeded};
use crate::games::Setup;
use crate::games::maze::agents::{Act, Decision, Knowledge};
use crate::games::maze::{MazeLevel, Referee, Walk, WalkEnd, Way, usual_step_limit};
use crate::gui::scenes::shared::{GameRecord, Pace};
use crate::jobs;
use crate::jobs::Job;
use crate::record::Step;
use crate::words::Phrase;

/// The window keeps every step with its reason, so it gives up sooner than the terminal.
const MOST_STEPS: usize = 4_000_000;

/// An agent on its way. Removing it ends the job, and any program that it runs.
#[derive(Component)]
pub(super) struct Walking(Job<WalkEnd, Vec<Step<Way, Note>>>);

/// Begins an agent's leg from the moment on show.
pub(super) fn brief(game: &GameRecord<Walk>, lane: &mut Lane) -> Result<Referee, Phrase> {
    let (seat, walk) = (game.seats[0].clone(), game.position());
    let agent = MazeLevel::roster().build(&seat, seeded(game.seed));
    let (rules, knows_house) = agent
        .as_ref()
        .map_or((&[][..], false), |agent| (agent.rules, !matches!(agent.knowledge, Knowledge::Blind(_))));
    lane.legs.push(Leg { seat, rules, knows_house });
    Referee::new(walk.clone(), agent?, usual_step_limit(&walk.forest).min(MOST_STEPS)).map(Referee::watched)
}

pub(super) fn as_step(referee: &mut Referee, decision: Decision, leg: u32) -> Step<Way, Note> {
    let action = if let Act::Step(way) = decision.act { Some(way) } else { None };
    Step { action, note: Some(Note::ByAgent { leg, decision, remark: referee.take_remark().map(Box::new) }) }
}

impl Walking {
    /// In a race, the time spent studying the map is left out.
    pub fn start(mut referee: Referee, lane: &Lane, is_race: bool) -> Self {
        let leg = lane.legs.len() as u32 - 1;
        Self(Job::with_events(async move |mut batches| {
            loop {
                let mut steps = Vec::new();
                let end = referee.walk_on(|referee, decision| steps.push(as_step(referee, decision, leg)));
                steps.retain(|step| !is_race || step.action.is_some());
                if !steps.is_empty() {
                    batches.send(steps);
                }
                if let Some(end) = end {
                    return end;
                }
                batches.room().await;
                jobs::yield_now().await;
            }
        }))
    }
}

pub(super) fn record_walks(
    mut commands: Commands,
    mut lanes: Query<(Entity, &mut GameRecord<Walk>, &mut Lane, &mut Pace)>,
    seats: Query<(Entity, &Walking, &ChildOf)>,
) {
    for (entity, mut game, mut lane, mut pace) in &mut lanes {
        let walking = seats.iter().find(|(.., child_of)| child_of.parent() == entity);
        if let Some((seat, Walking(job), _)) = walking
            && let Some(end) = job.poll(|steps| game.plan(steps))
        {
            let end = end.unwrap_or_else(|crash| WalkEnd::Failed(Box::new(crash)));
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
