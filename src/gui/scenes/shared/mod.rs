//! The entities and messages that every game has, and the systems that serve them all alike.

mod effects;
mod experiment;
mod giving_up;
mod links;
mod moves;
mod position;
mod progress;
mod rerun;
mod sharing;
mod timeline;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
pub(crate) use experiment::ExperimentSheet;
pub(crate) use moves::{Mover, PlayMove};
pub(crate) use progress::{Friendly, ShowsAnswer};
pub(crate) use sharing::saved_game;
pub(crate) use timeline::{Moved, Pace};

use super::GameKind;
use crate::engine::Spec;
use crate::games::{AnySetup, Depict, Setup};
use crate::gui::app::lab::{LabState, shows_searches};
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Transport, Winding};
use crate::gui::app::{GameSystems, Hud, HudSystems, LessonState, OnScreen, Screen, in_game};
use crate::gui::frame::{Finale, Shortcuts};
use crate::gui::screens::editor::{Draft, Drafts};
use crate::gui::screens::play::Reward;
use crate::record::Record;
use crate::words::Phrase;

/// A game's position, as the window plays it.
pub(crate) trait Scene: Depict {
    const KIND: GameKind;
    /// The speed at which it opens.
    const STEPS_A_SECOND: f32;

    type Setup: Setup<Position = Self>;
    /// What its agents say of a step.
    type Note: Send + Sync;

    /// This game's own controls: what to press, and what it does.
    fn shortcuts() -> Vec<(Phrase, Phrase)>;

    /// The level as the editor changes it.
    fn draft(setup: &Self::Setup) -> Box<dyn Draft>;
}

/// A game in progress. Its seats are its children. A race has one for each lane.
#[derive(Component, Deref, DerefMut)]
#[require(OnScreen, Pace, Transform, Visibility)]
pub(crate) struct GameRecord<P: Scene>(pub Record<P, P::Note>);

impl<P: Scene> GameRecord<P> {
    /// The session's level, with any moves that it had saved.
    pub fn resumed(session: &Session, seats: Vec<Spec>) -> Self {
        Self(session.level.replay.record(setup_of::<P>(session).opening(), seats, session.seed))
    }
}

/// The game that the panels speak of, and that is saved.
#[derive(Component)]
pub(crate) struct Watched;

/// A place at a game, by its number among the record's seats. An agent's job is a component of its
/// seat, and removing it stops the job.
#[derive(Component)]
pub(crate) struct Seat(pub usize);

/// What the board shows, which may be a position that a search or a preview has come to.
#[derive(Component, Deref, PartialEq)]
pub(crate) struct Shown<T: Send + Sync + 'static>(pub T);

pub(crate) fn setup_of<P: Scene>(session: &Session) -> P::Setup {
    session.level.setup.get().cloned().unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(effects::of_hints);
    app.add_systems(Update, (timeline::stay_awake, effects::of_endings).after(GameSystems::Render));
    let questions =
        (giving_up::question.run_if(resource_exists::<giving_up::Doubt>), giving_up::question_of_left_game);
    app.add_systems(Hud, questions.in_set(HudSystems::Overlays).run_if(in_game));
}

/// Gives a game its state, timeline, shortcuts, saving and editor.
pub(crate) fn scene_plugin<P: Scene>(app: &mut App) {
    let draft = |setup: &AnySetup| setup.get().map(P::draft);
    app.world_mut().get_resource_or_init::<Drafts>().0.insert(P::KIND, draft);
    app.add_message::<Moved<P>>().add_systems(OnEnter(Screen::Game(P::KIND)), enter::<P>);
    app.add_observer(timeline::turn_to_variation::<P>.run_if(is_live::<P>))
        .add_observer(links::copy::<P>.run_if(is_live::<P>).run_if(in_state(LessonState::Absent)))
        .add_observer(giving_up::restart::<P>.run_if(is_live::<P>))
        .add_observer(giving_up::resign.run_if(is_live::<P>))
        .add_observer(moves::play::<P>)
        .add_observer(progress::start_over::<P>)
        .add_plugins(sharing::plugin::<P>);
    let winding = (timeline::measure::<P>.before(Winding), timeline::follow::<P>.after(Winding));
    let systems = (
        (links::restore_view::<P>, rerun::on_save::<P>).in_set(GameSystems::Apply),
        winding.in_set(GameSystems::Wind),
        (timeline::measure::<P>, timeline::announce::<P>).in_set(GameSystems::Announce),
        effects::of_moves::<P>.in_set(GameSystems::Animate),
    );
    app.add_systems(Update, only_in::<P, _>(systems));
    let even_when_still = (
        (position::offer::<P>, position::hand_over::<P>, position::share_moment::<P>)
            .chain()
            .in_set(GameSystems::Apply),
        progress::follow::<P>.in_set(GameSystems::Animate),
    );
    app.add_systems(Update, even_when_still.run_if(in_state(Screen::Game(P::KIND))));
}

/// A run condition: this game is on show. It stands still while the Lab shows searches.
pub(crate) fn is_live<P: Scene>(screen: Res<State<Screen>>, lab: LabState) -> bool {
    *screen.get() == Screen::Game(P::KIND) && !shows_searches(lab)
}

/// Systems that run only while this game is live.
pub(crate) fn only_in<P: Scene, Marker>(
    systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>,
) -> ScheduleConfigs<ScheduleSystem> {
    systems.run_if(is_live::<P>)
}

fn enter<P: Scene>(mut commands: Commands) {
    commands.insert_resource(Transport::new(P::STEPS_A_SECOND));
    commands.insert_resource(Shortcuts(P::shortcuts()));
    commands.insert_resource(Timeline::default());
    commands.insert_resource(Finale::default());
    commands.insert_resource(Reward::default());
    commands.insert_resource(progress::Progress::default());
    commands.remove_resource::<giving_up::Doubt>();
}
