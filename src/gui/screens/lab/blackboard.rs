//! The stage of every view but the board: its ground, the input that falls on it, and its export.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Key, RichText, Ui};

use super::Staged;
use super::camera::TreeCamera;
use crate::export::StillFormat;
use crate::gui::app::intents::ExportPicture;
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::{Egui, Hud, HudSystems, Screen};
use crate::gui::board::{Drawing, OnBlackboard, Stage};
use crate::gui::frame::Layout;
use crate::gui::input::controls::Controls;
use crate::gui::ui::saving::Saving;
use crate::gui::ui::theme;
use crate::lab::drawing::Area;
use crate::lab::theme::LabTheme;
use crate::lab::tree::Framing;
use crate::lab::{self, Subject};
use crate::picture::{Mark, Picture};
use crate::words::say;

/// The height of the row of small buttons at the stage's foot.
const TOOLS: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    let is_on_show =
        |stage: Res<Stage>, screen: Res<State<Screen>>| stage.shows_blackboard && screen.has_timeline();
    let systems = (take_input, tools.run_if(is_on_show));
    app.add_systems(Hud, systems.after(HudSystems::Board).before(HudSystems::Overlays));
    app.add_message::<FigureWanted>().add_observer(want_figure.run_if(is_on_show));
}

/// Whichever view is on the blackboard draws itself once more, for paper.
#[derive(Message)]
struct FigureWanted(StillFormat);

fn want_figure(asked: On<ExportPicture>, mut wanted: MessageWriter<FigureWanted>) {
    wanted.write(FigureWanted(asked.0));
}

/// The blackboard's ground, and whatever on it is no node of a tree.
#[derive(Component)]
#[require(OnBlackboard)]
pub(crate) struct Slate;

/// The input that the Lab has kept from the game. On the blackboard, its places are in points.
#[derive(Resource, Default, Deref)]
pub(crate) struct Pointer(Controls);

/// A view's hold on the blackboard. Use it in [`GameSystems::Render`].
#[derive(SystemParam)]
pub(crate) struct Blackboard<'w, 's> {
    slate: Single<'w, 's, &'static mut Drawing, With<Slate>>,
    stage: Res<'w, Stage>,
    lab: Res<'w, Lab>,
    commands: Commands<'w, 's>,
    wanted: MessageReader<'w, 's, FigureWanted>,
}

impl Blackboard<'_, '_> {
    pub fn area(&self) -> Area {
        let area = self.stage.area();
        Area { min: area.min, max: area.max }.inset(Vec2::ZERO, vec2(0.0, TOOLS))
    }

    pub(super) fn theme(&self) -> &'static LabTheme {
        self.lab.theme()
    }

    /// Draws the view on the stage, and once more for paper if it is being exported.
    pub fn show(&mut self, draw: impl Fn(Area, &LabTheme) -> Vec<Mark>) {
        self.set_marks(draw(self.area(), self.theme()));
        self.export(|| Picture {
            size: Area::REPORT.size(),
            marks: draw(Area::REPORT, &LabTheme::WHITEBOARD),
        });
    }

    pub(super) fn set_marks(&mut self, mut marks: Vec<Mark>) {
        let whole = self.stage.area();
        let ground = |place: Rect, layer| {
            Mark::block(place.center(), place.size()).colour(self.theme().ground).layer(layer)
        };
        let foot = Rect { min: whole.min.with_y(self.area().max.y), ..whole };
        marks.extend([ground(whole, 0), ground(foot, lab::drawing::layer::MARGINS)]);
        self.slate.set_if_neq(Drawing(marks));
    }

    pub(super) fn export(&mut self, picture: impl Fn() -> Picture) {
        for &FigureWanted(format) in self.wanted.read() {
            self.commands.spawn(Saving::figure(self.lab.view.title(), picture(), format));
        }
    }
}

fn take_input(
    mut controls: ResMut<Controls>,
    mut pointer: ResMut<Pointer>,
    (lab, stage, screen): (LabState, Res<Stage>, Res<State<Screen>>),
) {
    pointer.0 = match () {
        _ if !screen.has_timeline() => Controls::default(),
        _ if lab.hides_answer() => controls.take_leaving(|key| matches!(key, Key::Escape | Key::K)),
        // A tree cannot be played.
        _ if stage.shows_blackboard => {
            controls.take_leaving(|key| key != Key::L || *screen.get() != Screen::Tree)
        }
        _ => Controls::default(),
    };
}

fn tools(
    mut commands: Commands,
    egui: Res<Egui>,
    stage: Res<Stage>,
    (lab, staged): (LabState, Res<Staged>),
    mut cameras: Query<&mut TreeCamera>,
) {
    let Rect { min, max } = stage.area();
    let place = egui::Rect::from_x_y_ranges(min.x + 12.0..=max.x - 8.0, max.y - TOOLS - 2.0..=max.y - 4.0);
    let ui = &mut Layout::region(&egui, "stage-tools", place, egui::Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding = egui::vec2(9.0, 3.0);
    let tool = |ui: &mut Ui, label: String, is_on| {
        ui.add(egui::Button::new(RichText::new(label).font(theme::bold(12.0))).selected(is_on))
    };
    for format in StillFormat::ALL {
        if tool(ui, format.extension().to_uppercase(), false).on_hover_text(say!("lab-export")).clicked() {
            commands.trigger(ExportPicture(format));
        }
    }
    if lab.view.searches() == 0 {
        return;
    }
    ui.add_space(6.0);
    for (label, framing) in [(say!("lab-fit"), Framing::Whole), (say!("lab-follow"), Framing::Follow)] {
        let is_on = !cameras.is_empty() && cameras.iter().all(|camera| camera.chosen == Some(framing));
        if tool(ui, label, is_on).clicked() {
            cameras.iter_mut().for_each(|mut camera| camera.choose((!is_on).then_some(framing)));
        }
    }
    let help =
        if matches!(staged.subject, Subject::Tree(_)) { say!("lab-help.tree") } else { say!("lab-help") };
    let help = ui.painter().layout_no_wrap(help, theme::regular(11.5), theme::quiet());
    if help.size().x < ui.available_width() && !lab.hides_answer() {
        ui.painter().galley(place.left_center() - egui::vec2(0.0, help.size().y / 2.0), help, theme::quiet());
    }
}
