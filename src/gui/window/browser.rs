//! The game in a page: its canvas, and what the page hands in and is told.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

use crate::gui::app::intents::{Notice, OpenFile, OpenText, Paste, Problems};
use crate::gui::app::library::Folders;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{GameSystems, Screen};
use crate::platform::page;
use crate::words::{Language, Phrase, say};

pub(super) fn window() -> Window {
    Window {
        canvas: Some("#recreo".to_owned()),
        fit_canvas_to_parent: true,
        // The page chooses which keys the browser keeps. Taking them all would stop pasting.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn open(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), Phrase> {
    app.add_plugins(plugins);
    // Nothing unwinds here, so a panic ends the game, and the page offers to reload it.
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    app.add_systems(Update, listen.before(GameSystems::Hud).run_if(resource_exists::<Folders>));
    app.add_observer(|_: On<Paste>| page::paste());
    app.add_observer(|notice: On<Notice>| page::announce(&notice.0.to_string()));
    app.add_observer(|problems: On<Problems>| page::announce(&problems.0.to_string()));
    app.add_systems(OnEnter(Screen::Menu), || {
        page::describe(Language::current().code(), "", &say!("ui-menu"))
    });
    app.add_systems(OnExit(Screen::Loading), page::ready).add_systems(Last, guard_unsaved_work);
    Ok(())
}

fn listen(mut commands: Commands) {
    if let Some(path) = page::refused() {
        let error = crate::files::unwritable(path.as_ref(), &std::io::ErrorKind::StorageFull.into());
        commands.trigger(Problems(error));
    }
    if let Some(name) = page::dropped() {
        commands.trigger(OpenFile(name.into()));
    }
    if let Some(text) = page::pasted() {
        commands.trigger(OpenText(text));
    }
}

fn guard_unsaved_work(persistence: Res<Persistence>) {
    page::guard(persistence.failure().is_some());
}
