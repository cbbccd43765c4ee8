//! The menu: the journey's map, all the games, and today's puzzles.

mod cards;
mod game;
mod map;
mod road;
mod today;

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Rect, Ui, vec2};

use super::Thumbnails;
use super::play::corner_menu;
use crate::games::GameKind;
use crate::gui::app::dealer::Dealer;
use crate::gui::app::intents::{ChooseLanguage, ListLessons, OpenFile, OpenJourney};
use crate::gui::app::library::Library;
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::{Egui, Hud, HudSystems, Screen};
use crate::gui::board::Place;
use crate::gui::frame::Layout;
use crate::gui::ui::dialogs::pick_level;
use crate::gui::ui::theme;
use crate::gui::ui::theme::paper::{self, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::packs::Landscape;
use crate::platform::storage;
use crate::profile::KeptGame;
use crate::words::{Language, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Choices>().add_systems(OnEnter(Screen::Menu), enter);
    app.add_systems(
        Hud,
        show.run_if(is_at_menu.and_then(in_state(crate::gui::app::Door::Play))).in_set(HudSystems::Scene),
    );
}

/// Not on the way to a level that the command line named: the menu would flash by.
fn is_at_menu(screen: Res<State<Screen>>, next: Res<NextState<Screen>>) -> bool {
    *screen.get() == Screen::Menu && matches!(*next, NextState::Unchanged)
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Journey,
    Games,
    Game(GameKind),
    Today,
}

/// Where the menu was left, to come back to.
#[derive(Resource, Default)]
struct Choices {
    tab: Tab,
    /// The pack that `spot` is on.
    pack: Option<PathBuf>,
    spot: Option<map::Spot>,
    /// The stop that she has just come from, and walks on from.
    walks_from: Option<usize>,
    is_with_friend: bool,
    moves_second: bool,
    /// The latest first.
    unfinished: Vec<KeptGame>,
    /// Of the game whose page is open, and how many were asked for.
    finished: Option<(GameKind, usize, Vec<KeptGame>)>,
    /// The file of the game whose Throw away has been pressed once.
    doomed: Option<String>,
    packs: Vec<PathBuf>,
    /// Of what is kept, when those were read.
    edition: Option<u32>,
}

/// All that the menu's pages read and change.
#[derive(SystemParam)]
struct Menu<'w, 's> {
    commands: Commands<'w, 's>,
    egui: Res<'w, Egui>,
    library: Library<'w>,
    choices: ResMut<'w, Choices>,
    persistence: ResMut<'w, Persistence>,
    pack: ResMut<'w, CurrentPack>,
    dealer: ResMut<'w, Dealer>,
    thumbnails: ResMut<'w, Thumbnails>,
    drafts: ResMut<'w, super::editor::DraftList>,
}

fn enter(mut menu: Menu, session: Option<Res<Session>>) {
    menu.choices.edition = None;
    if session.is_some() {
        menu.walk_on();
    }
}

impl Menu<'_, '_> {
    /// Reads the unfinished games and the packs on offer, on coming here and when they have changed.
    fn read_what_is_kept(&mut self) {
        if self.choices.edition.replace(self.persistence.edition) == Some(self.persistence.edition) {
            return;
        }
        (self.choices.unfinished, self.choices.doomed) = (KeptGame::unfinished(&self.persistence, ""), None);
        self.choices.finished = None;
        let opened = self.persistence.settings().packs.iter().map(PathBuf::from);
        self.choices.packs = opened.filter(|path| storage::exists(path)).collect();
    }

    fn resume(&mut self, game: KeptGame) {
        self.start(Session::of_unfinished(game, &self.library, &self.persistence));
    }

    fn start(&mut self, session: Session) {
        self.commands.trigger(OpenGame(session));
    }
}

fn show(mut menu: Menu, mut place: ResMut<Place>) {
    if menu.choices.pack != menu.pack.path {
        (menu.choices.pack, menu.choices.spot, menu.choices.tab) =
            (menu.pack.path.clone(), None, Tab::Journey);
        menu.choices.edition = None;
    }
    menu.read_what_is_kept();
    let window = menu.egui.viewport_rect();
    let is_small = window.width() < 940.0 || window.height() < 560.0;
    let page = window.shrink(if is_small { 10.0 } else { 28.0 });
    let row_height = if is_small { 40.0 } else { 46.0 };
    let first_row = page.with_max_y(page.top() + row_height);
    let tabs = if page.width() < 580.0 {
        first_row.translate(vec2(0.0, row_height + 8.0))
    } else {
        first_row.with_min_x(page.left() + 124.0).with_max_x(page.right() - row_height - 8.0)
    };
    let body = page.with_min_y(tabs.bottom() + if is_small { 10.0 } else { 52.0 });
    let mut ui = Layout::region(&menu.egui, "menu", window, egui::Layout::default());
    paper::style(&mut ui);

    // The page comes first, so that the keyboard starts on what there is to play.
    let mut landscape = Landscape::Meadow;
    match menu.choices.tab {
        Tab::Journey => landscape = menu.map(&mut ui, body),
        Tab::Games => menu.cards(&mut ui, body),
        Tab::Game(kind) => place.0 = Some(menu.game(&mut ui, body, kind).to_owned()),
        Tab::Today => menu.today(&mut ui, body),
    }
    place.0.get_or_insert_with(|| landscape.map_painting());
    title(&ui, first_row, is_small, if landscape.has_dark_sky() { PAPER } else { INK });

    let (tab, pack) =
        (menu.choices.tab, if menu.pack.path.is_some() { say!("menu-pack") } else { say!("menu-journey") });
    let mut pills = vec![
        (pack, Look::chosen_if(tab == Tab::Journey)),
        (say!("menu-games"), Look::chosen_if(matches!(tab, Tab::Games | Tab::Game(_)))),
        (say!("menu-today"), Look::chosen_if(tab == Tab::Today)),
        (say!("menu-lab"), Look::Dark),
    ];
    pills.extend((!menu.drafts.is_empty()).then(|| (say!("editor-drafts"), Look::Plain)));
    match widgets::pill_row(&ui, "tabs", tabs, Align::Max, &pills) {
        Some(pressed @ ..3) => menu.choices.tab = [Tab::Journey, Tab::Games, Tab::Today][pressed],
        Some(3) => menu.commands.trigger(ListLessons),
        Some(_) => menu.drafts.is_open = true,
        None => {}
    }
    let more = widgets::round_button(
        &ui,
        "more",
        first_row.right_center() - vec2(row_height / 2.0, 0.0),
        row_height,
        Look::Plain,
    );
    let other = if Language::current() == Language::English { Language::Spanish } else { Language::English };
    let mut entries = vec![
        (other.own_name().to_owned(), ChooseLanguage(other).into()),
        (say!("ui-open-file"), pick_level().into()),
    ];
    entries.extend(menu.pack.path.as_ref().map(|_| (say!("menu-journey"), OpenJourney.into())));
    let packs = menu.choices.packs.iter().filter(|&path| Some(path) != menu.pack.path.as_ref());
    entries.extend(packs.map(|path| {
        let name = path
            .iter()
            .rev()
            .find(|part| *part != crate::levels::PACK_FILE)
            .unwrap_or_default()
            .to_string_lossy();
        (say!("menu-open-pack", name = &*name), OpenFile(path.clone()).into())
    }));
    corner_menu(&more, &mut menu.commands, entries, &mut menu.persistence);
    if matches!(tab, Tab::Game(_)) && crate::gui::ui::focus::goes_back(&menu.egui) {
        menu.choices.tab = Tab::Games;
    }
}

fn title(ui: &Ui, row: Rect, is_small: bool, ink: egui::Color32) {
    let name = ui.painter().text(
        row.left_center(),
        egui::Align2::LEFT_CENTER,
        "Recreo",
        theme::bold(if is_small { 32.0 } else { 60.0 }),
        ink,
    );
    if !is_small {
        ui.painter().text(
            name.left_bottom() - vec2(-2.0, 4.0),
            egui::Align2::LEFT_TOP,
            say!("menu-subtitle"),
            theme::regular(16.0),
            ink,
        );
    }
}
