//! The forest's page in Play: her steps, her hints, and declaring that there is no way through.

use bevy::prelude::*;

use super::finale::Survey;
use super::lane::{Lanes, seat_name};
use super::traces::Traces;
use crate::engine::Spec;
use crate::games::maze::depict::centre;
use crate::games::maze::{Cell, Forest, Length, UNREACHED, Walk, WalkEnd, Way};
use crate::games::one_player::{Par, steps_or_cost};
use crate::gui::app::intents::{AskHint, Restart, Undo};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::scenes::shared::{GameRecord, Watched};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard, WaysOn, footprints};
use crate::jobs::Job;
use crate::words::{Phrase, phrase, say};

/// What she says for as long as she stands in one cell.
#[derive(Component)]
pub(super) struct Musing {
    cell: Cell,
    words: Phrase,
    /// The way on and its reason, while they are being found.
    route: Option<Job<Phrase>>,
}

/// She declares that the maze has no way through.
#[derive(Event, Clone)]
pub(super) struct DeclareNoWay;

fn is_hers(game: &GameRecord<Walk>) -> bool {
    game.seats[0].is_human() && game.result().is_none()
}

/// First the bearing of the house, and from then on the next step.
pub(super) fn hint(
    _: On<AskHint>,
    mut commands: Commands,
    lane: Single<(Entity, &mut GameRecord<Walk>), With<Watched>>,
    session: Res<Session>,
) {
    let ((entity, mut game), own) = (lane.into_inner(), &session.level.terms.hint);
    if !is_hers(&game) {
        return;
    }
    let Walk { forest, cell, .. } = game.position().clone();
    let (words, route) = if game.hints == 0 {
        let bearing = centre(&forest, forest.houses()[0]) - centre(&forest, cell);
        let way =
            Way::ALL.into_iter().max_by(|a, b| a.heading().dot(bearing).total_cmp(&b.heading().dot(bearing)));
        let usual = say!("play-maze.smoke", way = way.map_or("", Way::letter));
        (
            phrase!(
                "play-hint.first",
                hint = if own.text.is_empty() || game.cursor() > 0 { usual } else { own.shown() }
            ),
            None,
        )
    } else {
        (phrase!("play-hint.thinking"), Some(Job::start(async move { way_on(&forest, cell).await })))
    };
    commands.entity(entity).insert(Musing { cell, words, route });
    game.hints += 1;
}

async fn way_on(forest: &Forest, cell: Cell) -> Phrase {
    let Some(route) = forest.route(cell, Length::Cost).await.filter(|route| !route.is_empty()) else {
        return phrase!("play-maze.hopeless");
    };
    let house = route.iter().fold(cell, |cell, &way| forest.beside(cell, way));
    let cost = route.iter().scan(cell, |cell, &way| {
        *cell = forest.beside(*cell, way);
        Some(forest.step_cost(*cell) as usize)
    });
    let total = steps_or_cost(cost.sum(), forest.has_mud());
    let reason = match route[0].heading().dot(centre(forest, house) - centre(forest, cell)) {
        _ if forest.ways(cell).len() == 1 && cell != forest.entrance() => phrase!("hint-maze.dead-end"),
        ..0.0 => phrase!("hint-maze.away", total),
        _ => phrase!("hint-maze.towards", total),
    };
    phrase!("play-maze.go", way = route[0].letter(), reason)
}

pub(super) fn hear_route(mut musing: Single<&mut Musing, With<Watched>>) {
    if let Some(words) = Job::take_output(&mut musing.route) {
        musing.words = words.unwrap_or_else(|crash| crash);
    }
}

/// In fog a guess will not do: she must have stood everywhere that she can reach.
pub(super) fn declare_no_way(
    _: On<DeclareNoWay>,
    mut commands: Commands,
    lane: Single<(Entity, &mut GameRecord<Walk>, &Traces), With<Watched>>,
    session: Res<Session>,
) {
    let (entity, mut game, traces) = lane.into_inner();
    if !is_hers(&game) {
        return;
    }
    let Walk { forest, cell, .. } = game.position().clone();
    let distances = forest.distances(&[cell]);
    let is_untried =
        |cell| forest.is_house(cell) || session.level.terms.fog && traces.trail.visits(cell) == 0;
    if (0..forest.area()).filter(|&cell| distances[cell] != UNREACHED).any(is_untried) {
        commands.entity(entity).insert(Musing { cell, words: phrase!("play-maze.untried"), route: None });
    } else {
        game.set_result(Some(WalkEnd::Unsolvable.result()));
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
    page.player(Corner::Near, PlayerCard::alone(CAPERUCITA, name, status));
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
        OpenGame(Session { seed: Par::SEED, seats: vec![seat], ..page.session.unplayed() }).into()
    };
    let walker = par.and_then(|par| par.walker).map(Spec::named).filter(|_| is_hers);
    let ways = WaysOn {
        again: (!is_hers).then(|| walked_by(Spec::human())),
        own: walker
            .map(|walker| (phrase!("play-maze.watch", name = seat_name(&walker)), walked_by(walker)))
            .or_else(|| footprints::offer(&lane.game).filter(|_| is_hers && !is_foggy)),
    };
    if !page.ending(ways) {
        let back = if is_foggy {
            (phrase!("ui-restart"), Restart.into())
        } else {
            (phrase!("ui-undo"), Undo.into())
        };
        let buttons = [
            (back.0, back.1, lane.steps() > 0),
            (phrase!("ui-hint"), AskHint.into(), true),
            (phrase!("play-maze.no-way"), DeclareNoWay.into(), true),
        ];
        page.buttons(if is_hers { &buttons } else { &[] });
    }
}
