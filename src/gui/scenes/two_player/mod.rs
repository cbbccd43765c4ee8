//! What the scenes of the two-player games share. Each game's folder puts these systems to work.

pub(super) mod agent;
mod ai;
mod board_options;
mod coach;
mod draft;
mod finale;
mod friends;
mod hud;
mod input;
pub(super) mod overlay;
pub(super) mod pieces;
mod play;
mod render;
mod review;
mod seats;
pub(super) mod tournament;

use agent::AgentMove;
use bevy::prelude::*;
use coach::Coach;

use super::GameKind;
use super::shared::{self, GameRecord, Scene, Seat, Shown, Watched, only_in, setup_of};
use crate::engine::{History, Side, Spec};
use crate::games::two_player::{Rival, TwoPlayer, TwoPlayerLevel};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::screens::editor::Draft;
use crate::picture::{Mark, Picture};
use crate::words::{Phrase, phrase};

/// What a game adds to the shared scene.
pub(crate) trait TwoPlayerScene: TwoPlayer {
    const GAME: GameKind;

    type Cell: Copy + PartialEq + Send + Sync;

    /// All that is under the pieces.
    fn scenery(game: &History<Self>) -> Picture;

    /// Each cell that is taken, and the side whose kind of piece is there.
    fn pieces(&self) -> impl Iterator<Item = (Self::Cell, Side)>;

    fn piece_in(&self, cell: Self::Cell) -> Vec<Mark>;
}

impl<G: TwoPlayerScene> Scene for G {
    const KIND: GameKind = G::GAME;
    const STEPS_A_SECOND: f32 = 2.0;

    type Setup = TwoPlayerLevel<G>;
    type Note = AgentMove<G::Move>;

    fn shortcuts() -> Vec<(Phrase, Phrase)> {
        vec![
            (phrase!("key-click"), phrase!("two-player-key-play")),
            (phrase!("key-arrows-enter"), phrase!("two-player-key-aim")),
            (Phrase::verbatim("H"), phrase!("ui-hint")),
        ]
    }

    fn draft(level: &TwoPlayerLevel<G>) -> Box<dyn Draft> {
        Box::new(level.clone())
    }
}

/// The game's entities, its rules, its agents, its board and its panels. Overlays are the game's to add.
pub(super) fn plugin<G: TwoPlayerScene>(app: &mut App) {
    let screen = Screen::Game(G::GAME);
    app.add_plugins((shared::scene_plugin::<G>, seats::plugin::<G>, review::plugin::<G>))
        .add_observer(friends::change_sides::<G>);
    app.add_systems(OnEnter(screen), spawn_game::<G>);
    app.add_observer(|chosen: On<overlay::ChooseTopic>, mut viewing: Single<&mut Viewing<G>>| {
        viewing.topic = chosen.0
    });
    let ai = (
        ai::let_coach_think::<G>,
        ai::start_thinking::<G>,
        ai::collect_decisions::<G>,
        ai::play_ready_move::<G>,
    );
    let drawing =
        (pieces::draw_board::<G>, pieces::place::<G>, pieces::draw::<G>, render::draw_foreground::<G>);
    let systems = (
        input::choose_move::<G>.in_set(GameSystems::Input),
        (friends::keep_time_and_score::<G>, remember_switches::<G>).in_set(GameSystems::Apply),
        ai.chain().in_set(GameSystems::Ai),
        (finale::announce::<G>, hud::watch_for_answers::<G>, render::choose_position::<G>)
            .in_set(GameSystems::Announce),
        drawing.chain().in_set(GameSystems::Render),
    );
    app.add_systems(Update, only_in::<G, _>(systems));
    app.add_systems(
        Hud,
        only_in::<G, _>((
            play::page::<G>.in_set(HudSystems::Play),
            hud::panels::<G>.in_set(HudSystems::Scene),
        )),
    );
}

/// What the right panel is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Thinking,
    Overlay(Entity),
}

/// What the player has chosen to see.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Viewing<G: TwoPlayer> {
    topic: Topic,
    shows_candidates: bool,
    shows_move_numbers: bool,
    /// The move under the pointer or the keyboard's cursor.
    aimed: Option<G::Move>,
    /// The expected line of the candidate under the pointer.
    previewed: Vec<G::Move>,
    /// Whether the rival explains its moves, in Play.
    asks_why: bool,
    /// What Play's page draws on the board.
    ghosts: Vec<Mark>,
}

fn remember_switches<G: TwoPlayerScene>(
    game: Single<(&Viewing<G>, &Coach<G>), Or<(Changed<Viewing<G>>, Changed<Coach<G>>)>>,
    mut persistence: ResMut<Persistence>,
) {
    let (viewing, coach) = *game;
    persistence.set_switch("move-numbers", viewing.shows_move_numbers);
    // A challenge begins with both of these off, so as not to give itself away.
    if coach.challenge.is_none() {
        persistence.set_switch("candidates", viewing.shows_candidates);
        persistence.set_switch("grades", coach.grades_moves);
    }
}

fn spawn_game<G: TwoPlayerScene>(
    mut commands: Commands,
    session: Res<Session>,
    persistence: Res<Persistence>,
) {
    let (level, mut seats) = (setup_of::<G>(&session), session.seats.clone());
    if level.challenge.is_some() {
        // The level says who moves, and the defence must be perfect unless it is the mole's.
        let program = seats.iter().find(|seat| seat.starts_program());
        let solver = seats.iter().find(|seat| seat.is_human()).or(program).cloned();
        seats.fill(Spec::named(G::ANALYST));
        let mole = session.level.terms.rival.filter(|rival| rival.sight().is_some());
        seats[level.opening.position().turn().other().index()] =
            mole.map_or_else(Rival::defence::<G>, Rival::seat);
        solver.into_iter().for_each(|solver| seats[level.opening.position().turn().index()] = solver);
    }
    let (game, mut coach) = (GameRecord::<G>::resumed(&session, seats), Coach::<G>::new(level.challenge));
    let shows_candidates = level.challenge.is_none() && persistence.switch("candidates", true);
    coach.grades_moves = level.challenge.is_none() && persistence.switch("grades", false);
    let viewing = Viewing::<G> {
        topic: Topic::Thinking,
        shows_candidates,
        shows_move_numbers: persistence.switch("move-numbers", false),
        aimed: None,
        previewed: Vec::new(),
        asks_why: false,
        ghosts: Vec::new(),
    };
    commands.spawn((
        Shown(game.history()),
        game,
        Watched,
        coach,
        shared::Friendly(session.resumed.as_ref().map(|game| game.standing.friendly).unwrap_or_default()),
        friends::Round::default(),
        review::Review::<G>::default(),
        shared::ShowsAnswer(false),
        viewing,
        children![Seat(0), Seat(1)],
    ));
}
