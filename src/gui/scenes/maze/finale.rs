//! What is said when every lane has ended, and the cheapest route that it is measured against.

use bevy::prelude::*;

use super::lane::{LaneViewItem, Lanes};
use crate::games::maze::{Walk, Way};
use crate::gui::app::requests::or_notice;
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, OnScreen};
use crate::gui::frame::{Announcement, Finale};
use crate::gui::scenes::shared::setup_of;
use crate::jobs::Job;
use crate::profile::PersonalBest;
use crate::record::Finish;
use crate::words::{Decimal, phrase};

#[derive(Component)]
#[require(OnScreen)]
pub(super) struct Surveying(Job<Option<Vec<Way>>>);

/// From the entrance, if there is one.
#[derive(Component)]
pub(super) struct ShortestRoute(pub Option<Vec<Way>>);

pub(super) fn survey(mut commands: Commands, session: Res<Session>) {
    let forest = setup_of::<Walk>(&session).forest;
    commands.spawn(Surveying(Job::start(async move { forest.cheapest_route(forest.entrance()) })));
}

pub(super) fn collect_route(
    mut commands: Commands,
    surveying: Single<(Entity, &Surveying)>,
    egui: Res<Egui>,
) {
    let (entity, Surveying(job)) = *surveying;
    if let Some(route) = job.output() {
        commands
            .entity(entity)
            .remove::<Surveying>()
            .insert(ShortestRoute(or_notice(&egui, route).flatten()));
    }
}

pub(super) fn announce(lanes: Lanes, route: Single<Ref<ShortestRoute>>, mut finale: ResMut<Finale>) {
    let lanes = lanes.all();
    if route.is_added() || lanes.iter().any(|lane| lane.game.is_changed()) {
        finale.set_if_neq(Finale(match &lanes[..] {
            [lane] => of_walk(lane, route.0.as_deref()),
            [_, ..] if lanes.iter().all(|lane| lane.finish().is_some()) => Some(of_race(&lanes)),
            _ => None,
        }));
    }
}

fn of_walk(lane: &LaneViewItem, best: Option<&[Way]>) -> Option<Announcement> {
    let (steps, cause) = (lane.steps(), lane.game.result()?.cause);
    let result =
        (cause.is_none() && lane.lane.legs.len() == 1).then_some(PersonalBest::Steps(lane.cost() as _));
    let is_triumph = cause.is_none();
    let (forest, cost) = (&lane.traces.forest, lane.cost());
    let message = cause.unwrap_or_else(|| match best.map_or(cost, |route| forest.cost_of(route)) {
        least if forest.has_mud() && cost == least => phrase!("maze-home-by-cheapest", cost = cost),
        least if forest.has_mud() => phrase!("maze-home-muddy", steps = steps, cost = cost, cheapest = least),
        shortest if steps == shortest => phrase!("maze-home-by-shortest", steps = steps),
        shortest => {
            phrase!("maze-home", steps = Decimal(steps as f64, 0), shortest = Decimal(shortest as f64, 0))
        }
    });
    Some(Announcement { message, is_triumph, result })
}

fn of_race(lanes: &[LaneViewItem]) -> Announcement {
    let home = || lanes.iter().filter(|lane| lane.finish() == Some(Finish::Solved));
    let fewest = home().map(LaneViewItem::cost).min();
    let winners = || home().filter(|lane| Some(lane.cost()) == fewest);
    let names = winners().map(LaneViewItem::name).collect::<Vec<_>>().join(" · ");
    let message = match fewest {
        None => phrase!("maze-race-nobody"),
        Some(cost) if lanes[0].traces.forest.has_mud() => {
            phrase!("maze-race-cheapest", names = names, cost = cost)
        }
        Some(steps) => phrase!("maze-race-won", names = names, steps = steps),
    };
    Announcement { message, is_triumph: winners().any(|lane| lane.seat().is_human()), result: None }
}
