//! One Caperucita's walk, which may pass between the player and any agents. A race has several.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::note::{Note, leg_of};
use crate::engine::Spec;
use crate::games::Setup;
use crate::games::maze::agents::{Decision, Remark, Rule};
use crate::games::maze::cards::Deck;
use crate::games::maze::{MazeLevel, Walk};
use crate::games::one_player::steps_or_cost;
use crate::gui::scenes::shared::{GameRecord, Pace, Watched};
use crate::record::Finish;
use crate::words::{Phrase, say};

/// The part of a walk that one seat made.
pub(super) struct Leg {
    pub seat: Spec,
    pub rules: &'static [Rule],
    /// Her rule cards, if she walks by any.
    pub deck: Option<Deck>,
    pub knows_house: bool,
}

#[derive(Component)]
pub(super) struct Lane {
    /// Its place in a race. The player, if racing, has the first.
    pub index: usize,
    /// The first stands for all of the player's, and the last is the latest agent's.
    pub legs: Vec<Leg>,
    /// How many of its last steps are a circle that she would walk for ever.
    pub circle: usize,
}

impl Lane {
    pub fn new(index: usize) -> Self {
        Self {
            index,
            legs: vec![Leg { seat: Spec::human(), rules: &[], deck: None, knows_house: false }],
            circle: 0,
        }
    }
}

#[derive(QueryData)]
pub(super) struct LaneView {
    pub game: Ref<'static, GameRecord<Walk>>,
    pub lane: &'static Lane,
    pub pace: &'static Pace,
    pub traces: &'static super::traces::Traces,
    pub is_watched: Has<Watched>,
}

impl LaneViewItem<'_, '_> {
    /// Who has the walk now.
    pub fn seat(&self) -> &Spec {
        &self.game.seats[0]
    }

    /// Who had it at the moment on show.
    pub fn leg_number(&self) -> u32 {
        let latest = if self.seat().is_human() { 0 } else { self.lane.legs.len() as u32 - 1 };
        self.game.future().first().map_or(latest, leg_of)
    }

    pub fn leg(&self) -> &Leg {
        &self.lane.legs[self.leg_number() as usize]
    }

    /// What the agent on show has just decided.
    pub fn decision(&self) -> Option<(&Decision, Option<&Remark>)> {
        let Note::ByAgent { leg, decision, remark } = self.game.past().last()?.note.as_ref()? else {
            return None;
        };
        (*leg == self.leg_number()).then_some((decision, remark.as_deref()))
    }

    pub fn steps(&self) -> usize {
        self.game.moves_in(self.game.cursor())
    }

    pub fn cost_in_words(&self) -> String {
        steps_or_cost(self.cost(), self.traces.forest.has_mud()).to_string()
    }

    /// With no mud, this is her steps.
    pub fn cost(&self) -> usize {
        self.traces.trail.cost() + self.traces.waits
    }

    pub fn finish(&self) -> Option<Finish> {
        self.game.result().map(|result| result.finish)
    }

    pub fn name(&self) -> String {
        seat_name(&self.leg().seat)
    }

    /// From an agent to the player, or back to the last agent.
    pub fn other_seat(&self) -> Spec {
        match &self.lane.legs[1..] {
            _ if !self.seat().is_human() => Spec::human(),
            [.., latest] => latest.seat.clone(),
            [] if self.game.position().chase().is_some() => Spec::named("astar"),
            [] => Spec::named(MazeLevel::FACTS.usual_agent),
        }
    }
}

/// Every lane. There is none while a maze grows.
#[derive(SystemParam)]
pub(super) struct Lanes<'w, 's>(Query<'w, 's, LaneView>);

impl Lanes<'_, '_> {
    pub fn all(&self) -> Vec<LaneViewItem<'_, '_>> {
        let mut lanes: Vec<_> = self.0.iter().collect();
        lanes.sort_by_key(|view| view.lane.index);
        lanes
    }

    pub fn watched(&self) -> Option<LaneViewItem<'_, '_>> {
        self.0.iter().find(|view| view.is_watched)
    }

    pub fn is_race(&self) -> bool {
        self.0.iter().len() > 1
    }
}

pub(super) fn seat_name(seat: &Spec) -> String {
    match MazeLevel::roster().entry(&seat.name) {
        _ if seat.is_human() => say!("ui-you"),
        Ok(entry) if seat.get(Spec::NAME).is_none() => entry.title().to_string(),
        _ => Phrase::verbatim(seat.short_label()).to_string(),
    }
}
