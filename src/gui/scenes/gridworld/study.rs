//! The seat: its agent's work, which is done again whenever the wood or the agent changes, and her walks.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::engine::{Position, Rng, Spec, seeded};
use crate::games::gridworld::{Course, Frame, Gridworld, Method, Move, Trek};
use crate::games::sliding::Way;
use crate::games::{AnySetup, Setup};
use crate::gui::app::intents::{StartOver, TakeSeat, Undo};
use crate::gui::app::lab::LabState;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::transport::Transport;
use crate::gui::app::{GameSystems, Screen};
use crate::gui::scenes::shared::{
    GameRecord, Mover, Pace, PlayMove, Scene, Shown, Watched, is_live, only_in, setup_of,
};
use crate::gui::screens::lab::Staged;
use crate::jobs::Job;
use crate::picture::Picture;
use crate::record::{Record, Step};
use crate::words::Phrase;

/// While a slider is dragged, a job this young is left to finish, so that the board keeps up.
const PATIENCE: Duration = Duration::from_millis(300);

pub(super) type Game = GameRecord<Trek>;

/// A slider has changed the wood.
#[derive(Event, Clone)]
pub(super) struct ChangeWorld(pub Gridworld);

/// One episode by the arrows on show.
#[derive(Event, Clone)]
pub(super) struct LetHerWalk;

/// Pauses at one of the agent's moments.
#[derive(Event, Clone)]
pub(super) struct SkipTo(pub usize);

#[derive(Component)]
pub(super) struct Study {
    /// What the latest job was given.
    asked: Option<(Gridworld, Spec)>,
    job: Option<Job<Result<Course, Phrase>>>,
    pub course: Option<Course>,
    /// Why there is no course.
    pub failure: Option<Phrase>,
    /// The moment to show once there is one.
    opens_at: usize,
    /// Whether the record ends in a walk that was asked for, in place of the course's later moments.
    pub is_strolling: bool,
    luck: Rng,
    /// The record's cursor in the last frame.
    cursor: usize,
    /// The cell whose sum was asked for.
    pub chosen: Option<usize>,
    pub shows_q: bool,
}

/// What was on show when the wood's file, or its agent's, was saved.
#[derive(Resource)]
struct Bookmark {
    moment: usize,
    chosen: Option<(usize, usize)>,
    shows_q: bool,
    transport: Transport,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game(Trek::KIND)), spawn);
    app.add_systems(
        Update,
        only_in::<Trek, _>((seat_for_lab, return_to_bookmark, work, follow).chain().in_set(GameSystems::Ai)),
    );
    app.add_observer(let_her_walk).add_observer(skip_to).add_observer(start_over);
    app.add_observer(take_seat.run_if(is_live::<Trek>)).add_observer(undo.run_if(is_live::<Trek>));
    app.add_observer(change_world).add_observer(leave_bookmark);
}

/// Which of the agent's moments is on show. During a walk, it is the one that she walks by.
pub(super) fn moment(game: &Game) -> usize {
    game.cursor().min(game.steps_through(0))
}

impl Study {
    pub fn frame(&self, game: &Game) -> Option<&Frame> {
        Some(self.course.as_ref()?.at(moment(game)))
    }

    /// A person's step, which may slip. On an exit she leaves at once.
    pub fn step(&mut self, trek: &Trek, meant: Way) -> PlayMove<Trek> {
        let step = trek.world.is_path(trek.cell).then(|| trek.world.draw(trek.cell, meant, &mut self.luck));
        let next = step.map_or_else(|| trek.clone(), |step| trek.after(step));
        let leaving = (next.legal_moves() == [Move::Leave]).then_some(Move::Leave);
        PlayMove::at_once(Mover::Person, step.into_iter().chain(leaving).map(|action| (action, None)))
    }

    fn last_moment(&self) -> usize {
        self.course.as_ref().map_or(0, |course| course.frames.len() - 1)
    }

    /// A course that was at its end stays there, however long the new one is.
    fn moment_to_keep(&self, game: &Game) -> usize {
        match self.course {
            Some(_) if moment(game) >= self.last_moment() => usize::MAX,
            Some(_) => moment(game),
            None => self.opens_at,
        }
    }

    /// Makes the record the course's moments up to `last`, and then a walk: the one given, or a new one.
    fn lay_out(&mut self, game: &mut Game, world: &Gridworld, last: usize, mut walk: Vec<Move>) {
        game.0 = Record::new(world.opening(), game.seats.clone(), game.seed);
        let Some(course) = &self.course else { return };
        if walk.is_empty() {
            (walk, _) = course.at(last).walk(&Arc::clone(&game.position().world), &mut self.luck);
        }
        let actions = std::iter::repeat_n(None, last).chain(walk.into_iter().map(Some));
        game.plan(actions.map(|action| Step { action, note: None }));
    }

    /// Shows a moment of the whole course.
    fn turn_to(&mut self, game: &mut Game, world: &Gridworld, moment: usize) {
        self.lay_out(game, world, self.last_moment(), Vec::new());
        game.seek(moment.min(self.last_moment()));
        (self.is_strolling, self.cursor) = (false, game.cursor());
    }

    fn forget(&mut self) {
        (self.asked, self.job, self.course, self.failure) = (None, None, None, None);
        (self.opens_at, self.is_strolling) = (0, false);
    }
}

fn world_of(game: &Game) -> Arc<Gridworld> {
    Arc::clone(&game.position().world)
}

fn spawn(mut commands: Commands, session: Res<Session>) {
    let study = Study {
        asked: None,
        job: None,
        course: None,
        failure: None,
        opens_at: 0,
        is_strolling: false,
        luck: seeded(!session.seed),
        cursor: 0,
        chosen: None,
        shows_q: false,
    };
    commands.spawn((
        Game::resumed(&session, session.seats.clone()),
        Watched,
        study,
        Shown(Picture::default()),
    ));
}

fn leave_bookmark(
    opened: On<OpenGame>,
    mut commands: Commands,
    game: Single<(&Game, &Study)>,
    (session, transport): (Res<Session>, Res<Transport>),
) {
    let (game, study) = game.into_inner();
    let is_same_wood = session.id.is_some() && opened.0.id == session.id && opened.0.view.is_none();
    if is_same_wood && opened.0.level.kind() == Trek::KIND && !game.seats[0].is_human() {
        commands.insert_resource(Bookmark {
            moment: study.moment_to_keep(game),
            chosen: study.chosen.map(|cell| game.position().world.grid.place(cell)),
            shows_q: study.shows_q,
            transport: transport.clone(),
        });
    }
}

fn return_to_bookmark(
    mut commands: Commands,
    bookmark: If<Res<Bookmark>>,
    game: Single<(&Game, &mut Study), Added<Study>>,
    mut transport: ResMut<Transport>,
) {
    let (game, mut study) = game.into_inner();
    let world = &game.position().world;
    let chosen =
        bookmark.chosen.filter(|&(row, column)| row < world.grid.rows && column < world.grid.columns);
    study.chosen =
        chosen.map(|(row, column)| world.grid.cell(row, column)).filter(|&cell| !world.is_tree(cell));
    (study.opens_at, study.shows_q) = (bookmark.moment, bookmark.shows_q);
    *transport = bookmark.transport.clone();
    commands.remove_resource::<Bookmark>();
}

/// The Lab opens on an agent, unless a person is in the middle of a walk or a lesson has seated one.
fn seat_for_lab(
    mut commands: Commands,
    game: Single<(&Game, Ref<Study>)>,
    lab: LabState,
    mut was_open: Local<bool>,
) {
    let (game, study) = game.into_inner();
    let has_opened = !std::mem::replace(&mut *was_open, lab.is_open()) || study.is_added();
    let is_idle =
        game.seats[0].is_human() && (game.cursor() == 0 || game.position().is_over() && !study.is_added());
    if has_opened && lab.is_open() && !lab.has_lesson() && is_idle {
        commands.trigger(TakeSeat(0, Spec::named(Gridworld::FACTS.usual_agent)));
    }
}

fn work(
    game: Single<(&mut Game, &mut Study, &mut Pace)>,
    session: Res<Session>,
    staged: Option<Res<Staged>>,
) {
    let (mut game, mut study, mut pace) = game.into_inner();
    if study.is_added() && !game.seats[0].is_human() {
        study.opens_at = study.opens_at.max(staged.map_or(0, |staged| staged.moment));
    }
    if let Some(output) = Job::take_output(&mut study.bypass_change_detection().job)
        && let Some((world, _)) = study.asked.clone()
    {
        let wanted = study.moment_to_keep(&game);
        let saved_walk = if study.course.is_some() { Vec::new() } else { game.played() };
        let output = output.flatten();
        (study.failure, study.course) = (output.as_ref().err().cloned(), output.ok());
        study.turn_to(&mut game, &world, wanted);
        if !saved_walk.is_empty() {
            let last = study.last_moment();
            study.lay_out(&mut game, &world, last, saved_walk);
            game.seek(usize::MAX);
        }
    }
    let (world, seat) = (session.level.setup.get::<Gridworld>(), &game.seats[0]);
    let is_known =
        |world: &&Gridworld| study.asked.as_ref().is_some_and(|asked| (&asked.0, &asked.1) == (*world, seat));
    let is_free = study.job.as_ref().is_none_or(|job| job.elapsed() > PATIENCE);
    if let Some(world) = world.filter(|world| !seat.is_human() && is_free && !is_known(world)).cloned() {
        let method = Method::of(seat, game.seed);
        study.asked = Some((world.clone(), seat.clone()));
        study.job = Some(Job::start(async move { method?.study(&world, true).await }));
    }
    let is_thinking = study.job.is_some();
    pace.set_if_neq(Pace { awaits_agent: is_thinking && study.course.is_none(), is_thinking, ..default() });
}

/// Stops where the learning ends and, once a walk is wound back, lets the learning go on.
fn follow(game: Single<(&mut Game, &mut Study)>, mut transport: ResMut<Transport>) {
    let (mut game, mut study) = game.into_inner();
    if study.cursor == game.cursor() {
        return;
    }
    let (thoughts, was) = (game.steps_through(0), study.cursor);
    if study.is_strolling && game.cursor() <= thoughts {
        let (world, cursor) = (world_of(&game), game.cursor());
        study.turn_to(&mut game, &world, cursor);
    } else if was < thoughts
        && game.cursor() >= thoughts
        && transport.is_playing()
        && transport.speed().is_finite()
    {
        game.seek(thoughts);
        transport.pause();
    }
    study.cursor = game.cursor();
    // She is what there is to watch now.
    let is_step = |frame: &Frame| matches!(frame.event, crate::games::gridworld::Event::Step(_));
    if game.cursor() > thoughts || study.frame(&game).is_some_and(is_step) {
        study.chosen = None;
    }
}

fn let_her_walk(_: On<LetHerWalk>, game: Single<(&mut Game, &mut Study)>, mut transport: ResMut<Transport>) {
    let (mut game, mut study) = game.into_inner();
    if study.course.is_some() {
        let (world, moment) = (world_of(&game), moment(&game));
        study.lay_out(&mut game, &world, moment, Vec::new());
        game.seek(moment + 1);
        (study.is_strolling, study.cursor, study.chosen) = (true, game.cursor(), None);
        transport.play();
    }
}

fn skip_to(asked: On<SkipTo>, game: Single<(&mut Game, &mut Study)>, mut transport: ResMut<Transport>) {
    let (mut game, mut study) = game.into_inner();
    let world = world_of(&game);
    study.turn_to(&mut game, &world, asked.0);
    transport.pause();
}

fn start_over(_: On<StartOver>, game: Single<(&mut Game, &mut Study)>, session: Res<Session>) {
    let (mut game, mut study) = game.into_inner();
    let world = if study.course.is_some() { world_of(&game) } else { Arc::new(setup_of::<Trek>(&session)) };
    study.turn_to(&mut game, &world, 0);
}

/// The same agent with other options keeps the moment, as a changed wood does.
fn take_seat(
    asked: On<TakeSeat>,
    game: Single<(&mut Game, &mut Study)>,
    session: Res<Session>,
    mut transport: ResMut<Transport>,
) {
    let (mut game, mut study) = game.into_inner();
    if std::mem::replace(&mut game.seats[0], asked.1.clone()).name != asked.1.name {
        study.forget();
        study.turn_to(&mut game, &setup_of::<Trek>(&session), 0);
        transport.play();
    }
}

fn undo(_: On<Undo>, mut commands: Commands, mut game: Single<&mut Game>) {
    match game.seats[0].is_human() {
        true => game.undo(|_, step| step.action != Some(Move::Leave)),
        false => commands.trigger(SkipTo(game.cursor().saturating_sub(1).min(moment(&game)))),
    }
}

/// The session has the change, so that links, saving and the editor do too.
fn change_world(
    changed: On<ChangeWorld>,
    mut commands: Commands,
    game: Single<&Game>,
    mut session: ResMut<Session>,
) {
    session.level.setup = AnySetup::Gridworld(changed.0.clone());
    if game.seats[0].is_human() {
        commands.trigger(StartOver);
    }
}
