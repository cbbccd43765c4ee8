//! What every screen stands on: states, the order of a frame, levels, the profile and intents.

pub(crate) mod dealer;
mod frame_times;
mod hud_pass;
pub(crate) mod intents;
pub(crate) mod lab;
pub(crate) mod library;
pub(crate) mod loading;
mod mode;
pub(crate) mod open_pack;
pub(crate) mod persistence;
pub(crate) mod scripts;
pub(crate) mod seated_search;
pub(crate) mod session;
pub(crate) mod transport;
pub(crate) mod wake;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod words_on_show;

use std::path::PathBuf;

use bevy::prelude::*;
pub(crate) use hud_pass::{Egui, Hud, HudSystems};
pub(crate) use mode::{LessonState, Mode, TurnTo};

use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::games::GameKind;
use crate::levels::{ImportHints, Level, SharedView};
use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.init_state::<Screen>()
        .init_state::<Door>()
        .init_resource::<lab::Lab>()
        .add_observer(despawn_with_screen);
    app.configure_sets(Update, (Hud, Input, Apply, Wind, Ai, Announce, Render, Animate).chain());
    app.add_plugins((mode::plugin, hud_pass::plugin, wake::plugin, loading::plugin, library::plugin));
    app.add_plugins((
        persistence::plugin,
        open_pack::plugin,
        dealer::plugin,
        scripts::plugin,
        transport::plugin,
        frame_times::plugin,
    ));
}

/// What the command line asks the window to open with.
#[derive(Resource, Default)]
pub(crate) struct Launch {
    /// A level to go straight into, with its file if it has one.
    pub level: Option<(Level, Option<PathBuf>)>,
    /// A file that was asked for and does not read. It opens as soon as it is mended.
    pub broken: Option<(PathBuf, FileError)>,
    /// A tree or a lesson, with its file if it has one.
    pub for_lab: Option<(Source, Option<PathBuf>)>,
    pub pack: Option<PathBuf>,
    /// A student's Python file to seat, or an export to import.
    pub file: Option<PathBuf>,
    /// An assignment, from a link.
    pub hand_out: Option<crate::class::HandOut>,
    /// A class's tournament to play.
    pub class: Option<crate::class::ClassMatch>,
    /// What either file leaves unsaid.
    pub hints: ImportHints,
    pub seats: Vec<Option<Spec>>,
    pub seed: Option<u64>,
    /// How a link showed the level.
    pub view: Option<SharedView>,
    /// More folders of levels.
    pub folders: Vec<PathBuf>,
    pub language: Option<Language>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Loading,
    Menu,
    Game(GameKind),
    /// A `Tree` level, which only the Lab shows.
    Tree,
    Editor,
}

impl Screen {
    pub fn with_boards() -> impl Iterator<Item = Self> {
        GameKind::ALL.iter().copied().map(Self::Game).chain([Self::Tree, Self::Editor])
    }

    pub fn has_timeline(self) -> bool {
        matches!(self, Self::Game(_) | Self::Tree)
    }
}

/// Which front door the menu shows. It is the one that leaving a game comes back to.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Door {
    #[default]
    Play,
    Lab,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Panels are drawn and obeyed, and the input that they leave becomes the board's `Controls`.
    Hud,
    /// The controls become intents, such as a person's move, which are obeyed before the next set.
    Input,
    /// What follows from those is settled.
    Apply,
    /// The timeline moves on, and the records follow it.
    Wind,
    /// Jobs are started, polled and played.
    Ai,
    /// What has changed in the records is told as messages.
    Announce,
    /// Pieces take their places and their looks.
    Render,
    /// Sprites move towards them.
    Animate,
}

pub(crate) fn in_game(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Game(_))
}

pub(crate) fn has_timeline(screen: Res<State<Screen>>) -> bool {
    screen.has_timeline()
}

/// An entity that lasts as long as the screen on which it was spawned. Its jobs end with it.
#[derive(Component, Default)]
pub(crate) struct OnScreen;

fn despawn_with_screen(added: On<Add, OnScreen>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.entity(added.entity).try_insert(DespawnOnExit(*screen.get()));
}
