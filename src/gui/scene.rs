//! What a game's scene gives the frame, and the systems that then serve every scene alike.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::editor::{Draft, Drafts};
use super::frame::{self, Shortcuts};
use super::requests::{GameRequest, Request};
use super::session::Session;
use super::stage::Stage;
use super::transport::Transport;
use super::wake::Wake;
use super::{Hud, HudStep, Screen, Step, keep, sharing};
use crate::engine::Spec;
use crate::games::{GameKind, Setup};
use crate::levels::{AnySetup, Level, Replay};
use crate::playthrough::{Best, Timeline};
use crate::words::Phrase;

/// A game on show. It exists only while its state does, so leaving drops its workers.
pub(crate) trait Scene: Resource<Mutability = Mutable> + Sized {
    type Setup: Setup;
    const KIND: GameKind;
    /// The speed at which it opens.
    const STEPS_A_SECOND: f32;

    /// Takes its seats and seed from the session, and makes the moves of the level's replay.
    fn open(setup: &Self::Setup, session: &Session) -> Self;

    fn timeline(&mut self) -> &mut dyn Timeline;

    /// Whether an agent would add a step after the last recorded one.
    fn can_advance(&self) -> bool;

    /// Whether a worker is running, so that the window must keep looking at it.
    fn is_busy(&self) -> bool;

    fn undo(&mut self);

    fn restart(&mut self);

    /// The level that is being played, for saving.
    fn setup(&self) -> AnySetup;

    fn seats(&self) -> Vec<Spec>;

    /// The notation of the moves up to the moment on show.
    fn played(&self) -> Vec<String>;

    /// How it ended, if the moment on show is the end.
    fn ending(&self) -> Option<Ending>;

    /// This game's own controls: what to press, and what it does.
    fn shortcuts() -> Vec<(Phrase, Phrase)>;

    /// The level as the editor changes it.
    fn draft(setup: &Self::Setup) -> Box<dyn Draft>;

    /// The game so far as a level that replays it.
    fn saved(&self, session: &Session) -> Level {
        let replay = Replay { seats: self.seats(), seed: Some(session.seed), played: self.played() };
        Level { setup: self.setup(), replay, ..session.level.clone() }
    }
}

/// The end of a game, for the banner that announces it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    pub message: Phrase,
    /// Whether to celebrate.
    pub is_triumph: bool,
    /// What a person achieved by their own moves, to keep as the level's best.
    pub result: Option<Best>,
}

/// Whether the game on show stands at its end.
#[derive(Resource, Default)]
pub(crate) struct Ended(pub bool);

/// Gives a scene its state, timeline, banners, shortcuts, saving and editor.
pub(crate) fn plugin<S: Scene>(app: &mut App) {
    let screen = Screen::Game(S::KIND);
    let draft = |setup: &AnySetup| setup.get().map(S::draft);
    app.world_mut().get_resource_or_init::<Drafts>().0.insert(S::KIND, draft);
    app.init_resource::<Ended>().add_systems(OnEnter(screen), enter::<S>);
    app.add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<S>());
    let hud = (frame::timeline_bar::<S>, frame::ending_banner::<S>).chain();
    app.add_systems(Hud, hud.in_set(HudStep::Timeline).run_if(resource_exists::<S>));
    let apply = (obey::<S>, sharing::share::<S>, advance::<S>).chain().in_set(Step::Apply);
    let after = (stay_awake::<S>, keep::progress::<S>).in_set(Step::Render);
    app.add_systems(Update, (apply, after).run_if(resource_exists::<S>));
}

fn enter<S: Scene>(mut commands: Commands, session: Res<Session>) {
    if let Some(setup) = session.level.setup.get() {
        commands.insert_resource(S::open(setup, &session));
        commands.insert_resource(Transport::new(S::STEPS_A_SECOND));
        commands.insert_resource(Shortcuts(S::shortcuts()));
    }
}

fn obey<S: Scene>(
    mut requests: MessageReader<Request>,
    mut scene: ResMut<S>,
    mut transport: ResMut<Transport>,
) {
    for request in requests.read() {
        let Request::Game(request) = request else { continue };
        let cursor = scene.timeline().cursor();
        match *request {
            GameRequest::Restart => {
                scene.restart();
                transport.play();
            }
            GameRequest::Undo => {
                scene.undo();
                // With nobody to wait for, an agent would make the same step again at once.
                if scene.seats().iter().any(Spec::is_human) { transport.play() } else { transport.pause() }
            }
            GameRequest::PlayOrPause if transport.is_playing() => transport.pause(),
            GameRequest::PlayOrPause | GameRequest::Resume => transport.play(),
            GameRequest::Forward => transport.step_once(),
            GameRequest::Back => {
                transport.pause();
                scene.timeline().seek(cursor.saturating_sub(1));
            }
            GameRequest::Seek(moment) => {
                transport.pause();
                scene.timeline().seek(moment);
            }
            _ => {}
        }
    }
}

fn advance<S: Scene>(
    mut scene: ResMut<S>,
    mut transport: ResMut<Transport>,
    mut stage: ResMut<Stage>,
    time: Res<Time<Real>>,
) {
    let can_advance = scene.can_advance();
    transport.tick(time.delta_secs(), scene.timeline(), can_advance);
    let is_running = transport.is_playing() && (can_advance || !scene.timeline().is_at_end());
    stage.glide_seconds = if is_running { transport.speed().recip() } else { f32::INFINITY };
}

fn stay_awake<S: Scene>(mut scene: ResMut<S>, transport: Res<Transport>, mut wake: ResMut<Wake>) {
    let has_steps_to_take = scene.can_advance() || !scene.timeline().is_at_end();
    if scene.is_busy() || transport.wants_steps() && has_steps_to_take {
        wake.soon();
    }
}
