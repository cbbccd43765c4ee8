//! The frame that every game shares: status on top, set-up at the left, the agent's mind at the
//! right, the timeline below, and the board in the room that is left.

mod banners;
mod confetti;
mod keys;
mod layout;
mod timeline_bar;
mod top_bar;

pub(crate) use banners::{Announcement, Finale};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
pub(crate) use keys::Shortcuts;
pub(crate) use layout::Layout;
use layout::Panel;
pub(crate) use top_bar::Metric;

use super::app::library::Library;
use super::app::requests::{Request, request};
use super::app::session::Session;
use super::app::{Egui, GameSystems, Hud, HudSystems, Mode, Screen, in_game, in_mode};
use super::input::controls::Controls;
use super::ui::widgets::{button, card, dropdown, heading, note, reason};
use crate::words::{phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Shortcuts>()
        .init_resource::<Controls>()
        .init_resource::<Finale>();
    let timeline = (timeline_bar::timeline_bar.run_if(in_mode(Mode::Lab)), banners::finale).chain();
    app.add_systems(Hud, timeline.in_set(HudSystems::Timeline).run_if(in_game));
    app.add_systems(Hud, layout::share_out.in_set(HudSystems::Layout));
    let banners = (banners::broken_file, banners::how_to_play).chain().run_if(in_game);
    app.add_systems(
        Hud,
        (
            banners.in_set(HudSystems::Banners),
            layout::place_board.in_set(HudSystems::Board).run_if(has_board),
        ),
    );
    app.add_systems(
        Update,
        (keys::in_games.run_if(in_game), keys::drawers.run_if(has_board)).in_set(GameSystems::Input),
    );
    app.add_systems(Hud, keys::anywhere.in_set(HudSystems::Overlays));
}

fn has_board(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Game(_) | Screen::Editor)
}

/// A scene's hold on the frame. Use it in [`HudSystems::Scene`].
#[derive(SystemParam)]
pub(crate) struct Frame<'w> {
    egui: Res<'w, Egui>,
    layout: ResMut<'w, Layout>,
    session: Res<'w, Session>,
    library: Library<'w>,
    shortcuts: Res<'w, Shortcuts>,
}

impl Frame<'_> {
    /// For sheets, and for [`request`].
    pub fn context(&self) -> egui::Context {
        egui::Context::clone(&self.egui)
    }

    /// The title, a line of status, and the measures, most important first.
    pub fn top_bar(&mut self, status: impl ToString, metrics: &[Metric]) {
        if !self.layout.has_bars {
            return;
        }
        let level = &self.session.level;
        let (game, name) = (level.kind().title().to_string(), level.name.shown());
        let title = if name == game || self.layout.is_narrow { name } else { format!("{game} · {name}") };
        let back = if self.session.is_play_test { say!("ui-back-to-editor") } else { say!("ui-menu") };
        let (status, metrics) = match self.session.keeps_secrets {
            true => (say!("tour-predict"), &[][..]),
            false => (status.to_string(), metrics),
        };
        let bar = top_bar::TopBar { back, title, status, metrics };
        if bar.show(&self.egui, &mut self.layout, top_bar::game_menu) {
            request(&self.egui, Request::Menu);
        }
    }

    /// The left panel, under the list of levels. `contents` is not called while its drawer is shut.
    pub fn setup_panel(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.layout.panel(&self.egui, Panel::Setup, |ui| {
            if !self.session.is_play_test {
                level_list(ui, &self.session, &self.library);
            }
            contents(ui);
        });
    }

    /// The right panel, over the list of controls. `contents` is not called while its drawer is shut.
    pub fn mind_panel(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.layout.panel(&self.egui, Panel::Mind, |ui| {
            if self.session.keeps_secrets {
                return reason(ui, say!("tour-predict.then"));
            }
            contents(ui);
            program_log(ui);
            keys::list(ui, &self.shortcuts);
        });
    }

    /// Whether there is room under the board for controls that can be done without.
    pub fn has_room_to_spare(&self) -> bool {
        self.session.lesson.is_none() && !self.layout.is_cramped()
    }

    /// Opens the right panel's drawer, in a window that has drawers.
    pub fn reveal_mind_panel(&mut self) {
        self.layout.drawer = Some(Panel::Mind);
    }

    /// A strip under the board, for something that must be seen even with both drawers shut.
    pub fn banner(&mut self, id: &str, contents: impl FnOnce(&mut Ui)) {
        self.layout.banner(&self.egui, id, contents);
    }
}

/// The frame for a screen that is no game: the editor.
pub(crate) fn plain_frame(
    context: &egui::Context,
    layout: &mut Layout,
    [title, status]: [String; 2],
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui),
) -> bool {
    layout.drawer_titles = [phrase!("editor-tools"), phrase!("editor-verdict")].map(Some);
    let wants_to_leave =
        top_bar::TopBar { back: say!("ui-menu"), title, status, metrics: &[] }.show(context, layout, |_| {});
    layout.panel(context, Panel::Setup, left);
    layout.panel(context, Panel::Mind, right);
    wants_to_leave
}

/// What outside agents wrote on standard error, newest last.
fn program_log(ui: &mut Ui) {
    let lines = crate::external::log::lines();
    if lines.is_empty() {
        return;
    }
    heading(ui, say!("ui-program-log"));
    card(ui, |ui| {
        egui::ScrollArea::vertical().id_salt("log").max_height(140.0).stick_to_bottom(true).show(ui, |ui| {
            let text: Vec<_> = lines.iter().map(|line| format!("{}: {}", line.program, line.text)).collect();
            ui.label(egui::RichText::new(text.join("\n")).monospace().size(11.0));
        });
    });
    if button(ui, say!("ui-clear")).clicked() {
        crate::external::log::clear();
    }
}

fn level_list(ui: &mut Ui, session: &Session, library: &Library) {
    heading(ui, say!("ui-level"));
    let (ids, names): (Vec<_>, Vec<_>) =
        library.of_kind(session.level.kind()).map(|entry| (entry.id.as_str(), entry.name())).unzip();
    if let Some(picked) = dropdown(ui, "level", session.level.name.shown(), &names) {
        request(ui.ctx(), Request::OpenLevel(ids[picked].to_owned()));
    }
    let about = session.level.about.shown();
    if !about.is_empty() {
        note(ui, about);
    }
}
