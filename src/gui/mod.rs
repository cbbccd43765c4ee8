//! The window.
//!
//! Each frame runs the [`Step`]s in order. A game's scene adds systems to them, and implements
//! [`scene::Scene`] to get the frame that all games share.

mod chords;
mod controls;
mod dialogs;
mod editor;
mod farewell;
mod focus;
mod frame;
mod hud_pass;
mod keep;
mod library;
mod loading;
mod menu;
mod navigation;
mod requests;
mod scene;
mod scenes;
mod session;
mod settings;
mod sharing;
mod stage;
mod stopwatch;
#[cfg(test)]
mod tests;
mod theme;
mod tour;
mod transport;
mod wake;
mod widgets;
mod window;

use std::path::PathBuf;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use crate::engine::Spec;
use crate::files::FileError;
use crate::games::GameKind;
use crate::levels::{ImportHints, Level};
use crate::words::Language;
use hud_pass::{Egui, Hud, HudStep};
pub(crate) use window::run;

/// What the command line asks the window to open with.
#[derive(Resource, Default)]
pub(crate) struct Launch {
    /// A level to go straight into, with its file if it has one.
    pub level: Option<(Level, Option<PathBuf>)>,
    /// A file that was asked for and does not read. It opens as soon as it is mended.
    pub broken: Option<(PathBuf, FileError)>,
    /// What either file leaves unsaid.
    pub hints: ImportHints,
    pub seats: Vec<Option<Spec>>,
    pub seed: Option<u64>,
    /// More folders of levels.
    pub folders: Vec<PathBuf>,
    pub language: Option<Language>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Menu,
    Game(GameKind),
    Editor,
}

impl Screen {
    fn with_boards() -> impl Iterator<Item = Self> {
        GameKind::ALL.into_iter().map(Self::Game).chain([Self::Editor])
    }
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Panels are drawn, and the input that they leave becomes the board's [`controls::Controls`].
    Hud,
    /// A person's moves.
    Input,
    /// Requests are obeyed, and the timeline moves on.
    Apply,
    /// Agents are started, polled and played.
    Ai,
    /// The scene shows its picture on the [`stage::Stage`].
    Render,
    /// Entities move towards the picture.
    Animate,
}

fn in_game(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Game(_))
}

/// The whole game, apart from the window and the renderer, so that tests can run it headless.
fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<controls::Controls>();
    app.configure_sets(
        Update,
        (Step::Hud, Step::Input, Step::Apply, Step::Ai, Step::Render, Step::Animate).chain(),
    );
    app.add_plugins((
        hud_pass::plugin,
        requests::plugin,
        wake::plugin,
        loading::plugin,
        library::plugin,
        keep::plugin,
        sharing::plugin,
        focus::plugin,
        farewell::plugin,
    ));
    app.add_plugins((navigation::plugin, stage::plugin, frame::plugin, dialogs::plugin, settings::plugin));
    app.add_plugins((menu::plugin, tour::plugin, editor::plugin, scenes::plugin, stopwatch::plugin));
    // Our systems are short and ordered: handing them to other threads would only make them
    // queue behind the agents.
    for schedule in [Update.intern(), Hud.intern()] {
        app.edit_schedule(schedule, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}
