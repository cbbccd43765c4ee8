//! Who walks: lining up, handing over, and the player's runs.

use bevy::prelude::*;

use super::ai::{Briefed, Walking};
use super::lane::Lane;
use crate::engine::{Position, Spec};
use crate::games::Setup;
use crate::games::maze::{Move, Walk};
use crate::gui::app::intents::{NextVariation, StartOver, StepBack, TakeSeat, Undo};
use crate::gui::app::seated_search::SeatedSearch;
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::scenes::shared::{GameRecord, Seat, Watched, is_live, setup_of};
use crate::record::{Finish, GameResult, Record};

/// Sets these seats at the entrance. Two or more make a race.
#[derive(Event, Clone)]
pub(super) struct LineUp(pub Vec<Spec>);

/// Shows the mind of the lane with this number.
#[derive(Event)]
pub(super) struct Watch(pub usize);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(line_up).add_observer(watch).add_observer(start_over);
    app.add_observer(take_seat.run_if(is_live::<Walk>))
        .add_observer(undo.run_if(is_live::<Walk>))
        .add_observer(leave_line.run_if(is_live::<Walk>));
}

/// A saved walk. If its agent still takes the same steps, her reasons and memory come back too.
pub(super) fn spawn_first_lane(mut commands: Commands, session: Res<Session>) {
    let (saved, mut lane) = (GameRecord::<Walk>::resumed(&session, session.seats.clone()), Lane::new(0));
    let (mut repeated, seat) =
        (GameRecord(Record::new(saved.opening().clone(), saved.seats.clone(), saved.seed)), &saved.seats[0]);
    let can_repeat = !seat.is_human() && !seat.starts_program() && session.level.replay.variations.is_empty();
    if let Some(mut agent) = can_repeat.then(|| Briefed::new(&repeated, &mut lane, false).ok()).flatten()
        && saved.played().into_iter().all(|way| next_move(&mut agent, &mut repeated) == Some(way))
    {
        repeated.seek(usize::MAX);
        let game = commands.spawn((repeated, lane, Watched)).id();
        agent.set_out(&mut commands.spawn((Seat(0), ChildOf(game))));
    } else {
        spawn_lane(&mut commands, saved, Lane::new(0), false).insert(Watched);
    }
}

fn next_move(agent: &mut Briefed, game: &mut GameRecord<Walk>) -> Option<Move> {
    loop {
        game.plan([agent.next_step()?]);
        if let Some(way) = game.steps().last()?.action {
            return Some(way);
        }
    }
}

fn spawn_lane<'a>(
    commands: &'a mut Commands,
    mut game: GameRecord<Walk>,
    mut lane: Lane,
    is_race: bool,
) -> EntityCommands<'a> {
    let mut seat = commands.spawn(Seat(0));
    set_out(&mut game, &mut lane, &mut seat, is_race);
    let seat = seat.id();
    let mut entity = commands.spawn((game, lane));
    entity.add_child(seat);
    entity
}

/// Gives the rest of the walk, from the moment on show, to whoever the record seats.
fn set_out(game: &mut GameRecord<Walk>, lane: &mut Lane, seat: &mut EntityCommands, is_race: bool) {
    game.branch();
    seat.remove::<(Walking, SeatedSearch)>();
    match (!game.seats[0].is_human()).then(|| Briefed::new(game, lane, is_race)) {
        Some(Ok(agent)) => agent.set_out(seat),
        Some(Err(cause)) => game.set_result(Some(GameResult::because(Finish::Failed, cause))),
        None => {}
    }
}

fn start_over(_: On<StartOver>, mut commands: Commands, lanes: Populated<(&GameRecord<Walk>, &Lane)>) {
    let in_order = lanes.iter().sort_by_key::<&Lane, _>(|lane| lane.index);
    commands.trigger(LineUp(in_order.map(|(game, _)| game.seats[0].clone()).collect()));
}

/// A race ends. After its end a walk starts afresh, unless the player comes to rescue her.
fn take_seat(
    asked: On<TakeSeat>,
    mut commands: Commands,
    mut lanes: Populated<(&mut GameRecord<Walk>, &mut Lane)>,
    seats: Query<Entity, With<Seat>>,
    mut transport: ResMut<Transport>,
) {
    let player = asked.1.clone();
    match (lanes.single_mut(), seats.single()) {
        (Ok((mut game, mut lane)), Ok(seat))
            if !game.position().is_over() && (player.is_human() || game.result().is_none()) =>
        {
            game.seats[0] = player;
            set_out(&mut game, &mut lane, &mut commands.entity(seat), false);
            transport.play();
        }
        _ => commands.trigger(LineUp(vec![player])),
    }
}

fn undo(_: On<Undo>, mut commands: Commands, mut lanes: Query<(&mut GameRecord<Walk>, &Lane)>) {
    match lanes.iter_mut().find(|(_, lane)| lane.index == 0) {
        Some((mut game, _)) if game.seats[0].is_human() => game.undo(|_, step| step.note.is_none()),
        Some(_) => commands.trigger(StepBack),
        None => {}
    }
}

fn leave_line(
    _: On<NextVariation>,
    mut commands: Commands,
    (mut game, seat): (Single<&mut GameRecord<Walk>>, Single<Entity, With<Seat>>),
    timeline: Res<Timeline>,
) {
    if timeline.has_variation {
        game.seats[0] = Spec::human();
        commands.entity(*seat).remove::<(Walking, SeatedSearch)>();
    }
}

fn watch(
    chosen: On<Watch>,
    mut commands: Commands,
    mut lanes: Query<(Entity, &Lane, &mut GameRecord<Walk>)>,
) {
    for (entity, lane, mut game) in &mut lanes {
        commands.entity(entity).remove::<Watched>().insert_if(Watched, || lane.index == chosen.0);
        game.set_changed();
    }
}

fn line_up(
    asked: On<LineUp>,
    mut commands: Commands,
    lanes: Query<(Entity, &Lane, Has<Watched>)>,
    (session, mut transport): (Res<Session>, ResMut<Transport>),
) {
    let LineUp(players) = asked.event();
    let is_same_race = lanes.iter().len() == players.len();
    let watched = lanes
        .iter()
        .find(|&(.., is_watched)| is_watched && is_same_race)
        .map_or(0, |(_, lane, _)| lane.index);
    lanes.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    for (index, player) in players.iter().enumerate() {
        let game = Record::new(setup_of::<Walk>(&session).opening(), vec![player.clone()], session.seed);
        spawn_lane(&mut commands, GameRecord(game), Lane::new(index), players.len() > 1)
            .insert_if(Watched, || index == watched);
    }
    transport.play();
}
