//! The forest's page in Play: her steps, her hints, and declaring that there is no way through.

use bevy::prelude::*;

use super::finale::Survey;
use super::lane::{Lanes, seat_name};
use super::traces::Traces;
use crate::engine::Spec;
use crate::games::maze::depict::centre;
use crate::games::maze::{Cell, UNREACHED, Walk, WalkEnd, Way};
use crate::games::one_player::Par;
use crate::gui::app::requests::{GameRequest, Request};
use crate::gui::app::session::Session;
use crate::gui::scenes::shared::{GameRecord, Watched};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard};
use crate::jobs::Job;
use crate::levels::{Level, Replay};
use crate::words::{Phrase, phrase, say};

/// What she says for as long as she stands in one cell.
#[derive(Component)]
pub(super) struct Musing {
    cell: Cell,
    words: Phrase,
    /// The way on, while it is being found.
    route: Option<Job<Option<Vec<Way>>>>,
}

pub(super) fn obey(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    lane: Single<(Entity, &mut GameRecord<Walk>, &Traces, Option<&mut Musing>), With<Watched>>,
    session: Res<Session>,
) {
    let ((entity, mut game, traces, musing), terms) = (lane.into_inner(), &session.level.terms);
    if let Some(mut musing) = musing
        && let Some(route) = Job::take_output(&mut musing.route)
    {
        let first = route.ok().flatten().and_then(|route| route.first().copied());
        musing.words =
            first.map_or(phrase!("play-maze.hopeless"), |way| phrase!("play-maze.go", way = way.letter()));
    }
    let is_hers = game.seats[0].is_human() && game.result().is_none();
    for request in requests.read().filter(|_| is_hers) {
        let Walk { forest, cell, .. } = game.position().clone();
        let mut muse = |words, route| _ = commands.entity(entity).insert(Musing { cell, words, route });
        match request {
            GameRequest::Hint if game.hints == 0 => {
                let bearing = centre(&forest, forest.houses()[0]) - centre(&forest, cell);
                let way = Way::ALL
                    .into_iter()
                    .max_by(|a, b| a.heading().dot(bearing).total_cmp(&b.heading().dot(bearing)));
                let usual = say!("play-maze.smoke", way = way.map_or("", Way::letter));
                muse(
                    phrase!(
                        "play-hint.first",
                        hint = if terms.hint.text.is_empty() { usual } else { terms.hint.shown() }
                    ),
                    None,
                );
            }
            GameRequest::Hint => muse(
                phrase!("play-hint.thinking"),
                Some(Job::start(async move { forest.cheapest_route(cell) })),
            ),
            GameRequest::NoWay => {
                // In fog a guess will not do: she must have stood everywhere that she can reach.
                let distances = forest.distances(&[cell]);
                let mut within_reach = (0..forest.area()).filter(|&cell| distances[cell] != UNREACHED);
                match within_reach
                    .any(|cell| forest.is_house(cell) || terms.fog && traces.trail.visits(cell) == 0)
                {
                    true => muse(phrase!("play-maze.untried"), None),
                    false => game.set_result(Some(WalkEnd::Unsolvable.result())),
                }
            }
            _ => {}
        }
        if *request == GameRequest::Hint {
            game.hints += 1;
        }
    }
}

pub(super) fn page(
    mut page: Page,
    lanes: Lanes,
    survey: Option<Single<&Survey>>,
    musing: Option<Single<&Musing, With<Watched>>>,
) {
    let (par, is_foggy) = (survey.and_then(|survey| survey.par), page.session.level.terms.fog);
    page.title_with_par(phrase!("play-maze.aim"), par);
    let Some(lane) = lanes.watched() else { return page.buttons(&[]) };
    let is_hers = lane.seat().is_human();
    let name = if is_hers { say!("play-caperucita") } else { lane.name() };
    let status = lane.cost_in_words();
    page.player(
        Corner::Near,
        PlayerCard { face: CAPERUCITA.to_owned(), name, status, turn: None, piece: None },
    );
    match (
        musing.filter(|musing| musing.cell == lane.game.position().cell && lane.finish().is_none()),
        is_hers,
    ) {
        (Some(musing), _) => _ = page.says(Corner::Near, &musing.words, &[]),
        (None, true) => page.remarks(lane.steps() > 0),
        (None, false) => {
            if page
                .says(
                    Corner::Near,
                    say!("play-maze.watching", name = lane.name()),
                    &[phrase!("play-ask-why")],
                )
                .is_some()
            {
                page.open_lab();
            }
        }
    }
    let walked_by = |seat: Spec| {
        let level = Level { replay: Replay::default(), ..page.session.level.clone() };
        Request::Open(Box::new(Session { level, seed: Par::SEED, seats: vec![seat], ..page.session.clone() }))
    };
    let other_walk = match par.and_then(|par| par.walker).map(Spec::named) {
        Some(walker) if is_hers => {
            Some((phrase!("play-maze.watch", name = seat_name(&walker)), walked_by(walker)))
        }
        _ => (!is_hers).then(|| (phrase!("ui-again"), walked_by(Spec::human()))),
    };
    if !page.ending(other_walk) {
        let back = if is_foggy {
            (phrase!("ui-restart"), GameRequest::Restart)
        } else {
            (phrase!("ui-undo"), GameRequest::Undo)
        };
        let buttons = [
            (back.0, back.1, lane.steps() > 0),
            (phrase!("ui-hint"), GameRequest::Hint, true),
            (phrase!("play-maze.no-way"), GameRequest::NoWay, true),
        ];
        page.buttons(if is_hers { &buttons } else { &[] });
    }
}
