//! The game in a page: its canvas, and what the page hands in and is told.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiInput, egui};

use crate::gui::app::intents::{Leave, Notice, OpenFile, OpenText, Paste, Problems};
use crate::gui::app::library::Folders;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::words_on_show::words_on_show;
use crate::gui::app::{Egui, GameSystems, Screen};
use crate::gui::ui::focus;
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
    let systems = ((listen, go_back).before(GameSystems::Hud), tell_of_panels.after(GameSystems::Hud));
    app.add_systems(Update, systems.run_if(resource_exists::<Folders>));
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

/// The browser's Back closes what is on top, and leaves the site only from the front of the menu.
fn go_back(
    mut commands: Commands,
    (egui, screen): (Res<Egui>, Res<State<Screen>>),
    mut input: Single<&mut EguiInput>,
) {
    let is_inside = focus::is_covered(&egui) || focus::awaits_escape(&egui);
    match page::went_back() {
        true if is_inside || !screen.has_timeline() => {
            input.events.extend([true, false].map(|pressed| egui::Event::Key {
                key: egui::Key::Escape,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: default(),
            }))
        }
        true => commands.trigger(Leave),
        false => page::offer_back(is_inside || !matches!(screen.get(), Screen::Menu | Screen::Loading)),
    }
}

/// Where the keyboard is wanted and, if the page asks, what can be read. Places are in the page's pixels.
fn tell_of_panels(egui: Res<Egui>, output: Single<&EguiFullOutput>) {
    let Some(frame) = &output.0 else { return };
    let in_page = |place: egui::Rect| {
        [place.left(), place.top(), place.width(), place.height()].map(|length| length * egui.zoom_factor())
    };
    let wishes = &frame.platform_output;
    // A number that can be dragged becomes a field when it is tapped.
    let is_over_text =
        wishes.mutable_text_under_cursor || wishes.cursor_icon == egui::CursorIcon::ResizeHorizontal;
    page::text_field(wishes.ime.map(|field| in_page(field.rect)).as_slice().as_flattened(), is_over_text);
    if page::wants_words() {
        let words: Vec<_> =
            words_on_show(frame).into_iter().map(|(text, place)| (text, in_page(place))).collect();
        page::show_words(&serde_json::json!(words).to_string());
    }
}

fn guard_unsaved_work(persistence: Res<Persistence>) {
    page::guard(persistence.failure().is_some());
}
