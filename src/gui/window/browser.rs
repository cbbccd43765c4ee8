//! The game in a page: its canvas, and what the page hands in and is told.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

use crate::gui::app::library::Folders;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::{Egui, GameSystems, Screen};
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
    app.add_systems(OnEnter(Screen::Menu), || {
        page::describe(Language::current().code(), "", &say!("ui-menu"))
    });
    app.add_systems(OnExit(Screen::Loading), page::ready).add_systems(Last, guard_unsaved_work);
    Ok(())
}

fn listen(mut requests: MessageReader<Request>, egui: Res<Egui>) {
    for wish in requests.read() {
        match wish {
            Request::Paste => page::paste(),
            Request::Notice(text) => page::announce(&text.to_string()),
            Request::Problems(error) => page::announce(&error.to_string()),
            _ => {}
        }
    }
    if let Some(path) = page::refused() {
        let error = crate::files::unwritable(path.as_ref(), &std::io::ErrorKind::StorageFull.into());
        request(&egui, Request::Problems(error));
    }
    let arrivals =
        [page::dropped().map(|name| Request::OpenFile(name.into())), page::pasted().map(Request::OpenText)];
    arrivals.into_iter().flatten().for_each(|wish| request(&egui, wish));
}

fn guard_unsaved_work(persistence: Res<Persistence>) {
    page::guard(persistence.failure().is_some());
}
