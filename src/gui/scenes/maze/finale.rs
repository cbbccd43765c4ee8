//! What is said when every lane has ended, and the cheapest route that it is measured against.

use std::time::Duration;

use bevy::prelude::*;

use crate::games::one_player::{OnePlayer, Par};
use crate::gui::app::intents::or_notice;

use super::lane::{LaneViewItem, Lanes};
use crate::games::maze::{Length, Walk, Way};
use crate::gui::app::OnScreen;
use crate::gui::app::session::Session;
use crate::gui::frame::{Announcement, Finale};
use crate::gui::scenes::shared::setup_of;
use crate::jobs::Job;
use crate::profile::PersonalBest;
use crate::record::{Finish, GameResult};
use crate::words::{Decimal, phrase};

#[derive(Component)]
#[require(OnScreen)]
pub(super) struct Surveying(Job<Survey>);

#[derive(Component, Default)]
pub(super) struct Survey {
    /// The cheapest from the entrance, if there is one.
    pub route: Option<Vec<Way>>,
    pub par: Option<Par>,
}

pub(super) fn survey(mut commands: Commands, session: Res<Session>) {
    let (maze, in_fog) = (setup_of::<Walk>(&session), session.level.terms.fog);
    commands.spawn(Surveying(Job::start(async move {
        let route = maze.forest.route(maze.forest.entrance(), Length::Cost).await;
        Survey { route: route.filter(|_| maze.puzzle.is_none()), par: maze.par(in_fog, Duration::MAX).await }
    })));
}

pub(super) fn collect_route(mut commands: Commands, surveying: Single<(Entity, &Surveying)>) {
    let (entity, Surveying(job)) = *surveying;
    if let Some(survey) = job.output() {
        let survey = or_notice(&mut commands, survey).unwrap_or_default();
        commands.entity(entity).remove::<Surveying>().insert(survey);
    }
}

pub(super) fn announce(lanes: Lanes, survey: Single<Ref<Survey>>, mut finale: ResMut<Finale>) {
    let lanes = lanes.all();
    if survey.is_added() || lanes.iter().any(|lane| lane.game.is_changed()) {
        finale.set_if_neq(Finale(match &lanes[..] {
            [lane] if lane.game.position().puzzle.is_some() => return,
            [lane] => of_walk(lane, &survey),
            [_, ..] if lanes.iter().all(|lane| lane.finish().is_some()) => Some(of_race(&lanes)),
            _ => None,
        }));
    }
}

fn of_walk(lane: &LaneViewItem, Survey { route: best, par }: &Survey) -> Option<Announcement> {
    let (steps, GameResult { finish, cause }) = (lane.steps(), lane.game.result()?);
    let has_declared = finish == Finish::Unsolvable && lane.seat().is_human();
    let is_triumph = cause.is_none() || has_declared;
    let result = (is_triumph && lane.lane.legs.len() == 1).then_some(PersonalBest::Steps(lane.cost() as _));
    let cheer =
        result.map(|_| if has_declared { phrase!("play-maze.proved") } else { phrase!("play-maze.solved") });
    let (forest, cost) = (&lane.traces.forest, lane.cost());
    let message = cause.unwrap_or_else(|| match best.as_ref().map_or(cost, |route| forest.cost_of(route)) {
        least if forest.has_mud() && cost == least => phrase!("maze-home-by-cheapest", cost),
        least if forest.has_mud() => phrase!("maze-home-muddy", steps, cost, cheapest = least),
        shortest if steps == shortest => phrase!("maze-home-by-shortest", steps),
        shortest => {
            phrase!("maze-home", steps = Decimal(steps as f64, 0), shortest = Decimal(shortest as f64, 0))
        }
    });
    Some(Announcement { message, cheer, is_triumph, result, par: *par })
}

fn of_race(lanes: &[LaneViewItem]) -> Announcement {
    let home = || lanes.iter().filter(|lane| lane.finish() == Some(Finish::Solved));
    let fewest = home().map(LaneViewItem::cost).min();
    let winners = || home().filter(|lane| Some(lane.cost()) == fewest);
    let names = winners().map(LaneViewItem::name).collect::<Vec<_>>().join(" · ");
    let message = match fewest {
        None => phrase!("maze-race-nobody"),
        Some(cost) if lanes[0].traces.forest.has_mud() => {
            phrase!("maze-race-cheapest", names, cost)
        }
        Some(steps) => phrase!("maze-race-won", names, steps),
    };
    Announcement {
        message,
        is_triumph: winners().any(|lane| lane.seat().is_human()),
        cheer: None,
        result: None,
        par: None,
    }
}
