//! The menu: a card for each game, and the way to its levels.

mod cards;
mod levels;
mod thumbnails;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, RichText, Ui};
use thumbnails::Thumbnails;

use super::settings::choose_language;
use crate::gui::app::library::Library;
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, Hud, HudSystems, Screen};
use crate::gui::frame::Layout;
use crate::gui::ui::widgets::{button, note, primary_button};
use crate::gui::ui::{dialogs, theme};
use crate::platform::IS_BROWSER;
use crate::words::{Language, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>().add_systems(OnEnter(Screen::Menu), enter);
    app.add_systems(
        Hud,
        (forget_changed_pictures, show.run_if(is_at_menu)).chain().in_set(HudSystems::Scene),
    );
}

/// Not on the way to a level that the command line named: the menu would flash by.
fn is_at_menu(screen: Res<State<Screen>>, next: Res<NextState<Screen>>) -> bool {
    *screen.get() == Screen::Menu && matches!(*next, NextState::Unchanged)
}

#[derive(Resource)]
struct Menu {
    unfinished: Option<Session>,
    browser: Option<levels::Browser>,
}

fn enter(mut commands: Commands, persistence: Res<Persistence>, library: Library) {
    let unfinished = persistence.unfinished().map(|(id, game)| {
        let listing = library
            .get(&id)
            .filter(|listing| listing.level.as_ref().is_ok_and(|level| level.setup == game.setup));
        listing.into_iter().fold(Session::new(game), Session::listed_as)
    });
    commands.insert_resource(Menu { unfinished, browser: None });
}

fn forget_changed_pictures(
    mut changes: MessageReader<AssetEvent<LevelAsset>>,
    library: Library,
    mut thumbnails: ResMut<Thumbnails>,
) {
    changes
        .read()
        .filter_map(|event| library.changed_by(event))
        .for_each(|listing| thumbnails.forget(&listing.id));
}

fn show(
    egui: Res<Egui>,
    library: Library,
    mut menu: ResMut<Menu>,
    mut persistence: ResMut<Persistence>,
    mut thumbnails: ResMut<Thumbnails>,
) {
    let window = egui.viewport_rect();
    let is_small = window.width() < 940.0 || window.height() < 600.0;
    let width = if is_small { window.width() - 24.0 } else { (window.width() - 96.0).min(1500.0) };
    let height = if is_small { window.height() - 16.0 } else { (window.height() - 70.0).min(width * 0.49) };
    let page = egui::Rect::from_center_size(window.center(), egui::vec2(width, height));
    let (head, rest) = page.split_top_bottom_at_y(page.top() + if is_small { 56.0 } else { 128.0 });
    let (body, foot) = rest.split_top_bottom_at_y(page.bottom() - if is_small { 40.0 } else { 76.0 });
    // Where the foot is short of room, the game to continue has a row of its own.
    let has_own_row = menu.unfinished.is_some() && width < 560.0;
    let (body, own_row) = body.split_top_bottom_at_y(body.bottom() - if has_own_row { 40.0 } else { 0.0 });
    let row = |id, place| Layout::region(&egui, id, place, egui::Layout::left_to_right(Align::Center));

    thumbnails.collect(&egui);
    if let Some(kind) = cards::show(&egui, body, &library, &persistence, &mut thumbnails) {
        menu.browser = Some(levels::Browser::new(kind));
    }
    let (mut foot, mut own_row) = (row("menu-foot", foot), row("menu-continue", own_row));
    if let Some(session) = &menu.unfinished {
        continue_button(if has_own_row { &mut own_row } else { &mut foot }, session);
    }
    footer(&mut foot, is_small);
    header(&mut row("menu-head", head), &mut persistence, is_small);
    menu.browser.take_if(|browser| !browser.show(&egui, &library, &persistence, &mut thumbnails));
}

fn header(ui: &mut Ui, persistence: &mut Persistence, is_small: bool) {
    let (corner, size) = (ui.max_rect().left_top(), if is_small { 28.0 } else { 52.0 });
    let title = ui.painter().text(corner, egui::Align2::LEFT_TOP, "Recreo", theme::bold(size), theme::TEXT);
    let subtitle = theme::regular(if is_small { 12.5 } else { 18.0 });
    ui.painter().text(
        title.left_bottom(),
        egui::Align2::LEFT_TOP,
        say!("menu-subtitle"),
        subtitle,
        theme::QUIET,
    );
    let place = ui.max_rect().with_max_y(title.bottom());
    let ui = &mut Layout::region(ui.ctx(), "menu-buttons", place, egui::Layout::right_to_left(Align::Center));
    ui.spacing_mut().button_padding.x = if is_small { 10.0 } else { 22.0 };
    if !IS_BROWSER && button(ui, say!("ui-exit")).clicked() {
        request(ui.ctx(), Request::Exit);
    }
    if button(ui, say!("ui-settings")).clicked() {
        request(ui.ctx(), Request::Settings);
    }
    let other = if Language::current() == Language::English { Language::Spanish } else { Language::English };
    if button(ui, other.own_name()).clicked() {
        choose_language(persistence, Some(other));
    }
}

fn continue_button(ui: &mut Ui, session: &Session) {
    let (game, moves) = (session.level.kind().title(), session.level.replay.played.len());
    if primary_button(ui, say!("menu-continue", game = game, moves = moves)).clicked() {
        request(ui.ctx(), Request::Open(Box::new(session.clone())));
    }
}

fn footer(ui: &mut Ui, is_small: bool) {
    if ui
        .add(
            egui::Button::new(RichText::new(say!("lessons")).font(theme::bold(12.5)).color(theme::ACCENT))
                .min_size([0.0, 30.0].into()),
        )
        .clicked()
    {
        request(ui.ctx(), Request::Lessons);
    }
    ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
        if button(ui, say!("ui-open-file")).clicked() {
            request(ui.ctx(), dialogs::PICK_LEVEL);
        }
        if !is_small {
            note(ui, say!("menu-drop"));
        }
    });
}
