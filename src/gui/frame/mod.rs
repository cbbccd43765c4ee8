//! The frame that every game shares in the Lab: set-up at the left, the agent's mind at the right,
//! a sentence and the timeline below, and the stage in the room that is left.

mod banners;
mod keys;
mod layout;
mod strip;
mod timeline_bar;
mod top_bar;

pub(crate) use banners::{Announcement, Finale};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
pub(crate) use keys::Shortcuts;
pub(crate) use layout::{Layout, Panel, share_out};
pub(crate) use strip::Metric;

use super::app::library::Library;
use super::app::session::Session;
use super::app::{Egui, GameSystems, Hud, HudSystems, Mode, Screen, has_timeline, in_game};
use super::input::controls::Controls;
use super::ui::widgets::{button, card, dropdown, heading, note};
use crate::gui::app::intents::OpenLevel;
use crate::gui::app::lab::LabState;
use crate::lab::LabView;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Shortcuts>()
        .init_resource::<Controls>()
        .init_resource::<Finale>();
    app.add_observer(banners::toggle_how_to_play.run_if(in_game.and_then(in_state(Mode::Lab))));
    let timeline =
        (timeline_bar::timeline_bar.run_if(in_state(Mode::Lab)), banners::finale.run_if(in_game)).chain();
    app.add_systems(Hud, timeline.in_set(HudSystems::Timeline));
    app.add_systems(Hud, layout::share_out.in_set(HudSystems::Layout));
    let banners = (banners::broken_file, banners::how_to_play).chain().run_if(in_game);
    app.add_systems(
        Hud,
        (
            banners.in_set(HudSystems::Banners),
            (layout::place_board, super::input::controls::one_key_a_frame)
                .chain()
                .in_set(HudSystems::Board)
                .run_if(has_board),
        ),
    );
    app.add_systems(
        Update,
        (keys::in_games.run_if(has_timeline), keys::drawers.run_if(has_board)).in_set(GameSystems::Input),
    );
    app.add_systems(Hud, keys::anywhere.in_set(HudSystems::Overlays));
}

fn has_board(screen: Res<State<Screen>>) -> bool {
    screen.has_timeline() || *screen.get() == Screen::Editor
}

/// A scene's hold on the frame. Use it in [`HudSystems::Scene`].
#[derive(SystemParam)]
pub(crate) struct Frame<'w, 's> {
    commands: Commands<'w, 's>,
    egui: Res<'w, Egui>,
    layout: ResMut<'w, Layout>,
    session: Res<'w, Session>,
    lab: LabState<'w>,
    library: Library<'w>,
    shortcuts: Res<'w, Shortcuts>,
}

impl Frame<'_, '_> {
    /// For sheets.
    pub fn context(&self) -> egui::Context {
        egui::Context::clone(&self.egui)
    }

    /// A line of status, and the measures, most important first.
    pub fn top_bar(&mut self, status: impl ToString, metrics: &[Metric]) {
        let (status, metrics) = match self.lab.hides_answer() {
            true => (say!("lesson-predict"), &[][..]),
            false => (status.to_string(), metrics),
        };
        crate::gui::ui::describe(&self.session.title(), &status);
        if self.layout.has_bars && self.lab.view == LabView::Board {
            self.layout.sentence(&self.egui, status, metrics);
        }
    }

    /// The left panel, under the list of levels. `contents` is not called while its drawer is shut.
    pub fn setup_panel(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.layout.panel(&self.egui, Panel::Setup, |ui| {
            if self.lab.hides_answer() {
                ui.disable();
            }
            if !self.session.is_play_test {
                level_list(ui, &mut self.commands, &self.session, &self.library);
            }
            contents(ui);
        });
    }

    /// The right panel, over the list of controls. `contents` is not called while its drawer is shut.
    pub fn mind_panel(&mut self, contents: impl FnOnce(&mut Ui)) {
        if self.lab.view != LabView::Board || self.lab.hides_answer() {
            return;
        }
        self.layout.panel(&self.egui, Panel::Mind, |ui| {
            contents(ui);
            program_log(ui);
            if !self.lab.has_lesson() && !self.lab.is_projector {
                keys::list(ui, &self.shortcuts);
            }
        });
    }

    /// Whether a lesson's card shares the right panel, which then has room only for the gist.
    pub fn is_brief(&self) -> bool {
        self.lab.has_lesson()
    }

    /// Whether an upright phone shows neither panel.
    pub fn has_shut_drawers(&self) -> bool {
        self.layout.has_bars
            && self.layout.is_upright
            && self.lab.view == LabView::Board
            && !self.layout.is_cramped()
    }

    /// Whether there is room under the board for controls that can be done without.
    pub fn has_room_to_spare(&self) -> bool {
        self.layout.has_bars && !self.layout.is_lecturing && !self.layout.is_cramped()
    }

    /// A strip under the board, for something that must be seen even with both drawers shut.
    pub fn banner(&mut self, id: &str, contents: impl FnOnce(&mut Ui)) {
        self.layout.banner(&self.egui, id, contents);
    }

    /// A banner so tall that a short phone makes room for it.
    pub fn plot(&mut self, id: &str, contents: impl FnOnce(&mut Ui)) {
        self.layout.has_plot = true;
        self.banner(id, contents);
    }
}

/// The frame for a screen that is no game: the editor.
pub(crate) fn plain_frame(
    context: &egui::Context,
    layout: &mut Layout,
    title_and_status: [String; 2],
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui),
) -> bool {
    let wants_to_leave = top_bar::show(context, layout, title_and_status);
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

pub(crate) fn level_list(ui: &mut Ui, commands: &mut Commands, session: &Session, library: &Library) {
    heading(ui, say!("ui-level"));
    let (ids, names): (Vec<_>, Vec<_>) =
        library.of_kind(session.level.kind()).map(|entry| (entry.id.as_str(), entry.name())).unzip();
    if let Some(picked) = dropdown(ui, "level", session.level.name.shown(), &names) {
        commands.trigger(OpenLevel(ids[picked].to_owned()));
    }
    let about = session.level.about.shown();
    if !about.is_empty() {
        note(ui, about);
    }
}
