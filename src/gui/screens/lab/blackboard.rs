//! The stage of every view but the board: its ground, the input that falls on it, and its export.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::export::StillFormat;
use crate::gui::app::intents::ExportPicture;
use crate::gui::app::lab::{Lab, LabState};
use crate::gui::app::{Hud, HudSystems, Screen};
use crate::gui::board::{Drawing, OnBlackboard, Stage};
use crate::gui::input::controls::Controls;
use crate::gui::ui::saving::Saving;
use crate::lab;
use crate::lab::drawing::Area;
use crate::lab::theme::LabTheme;
use crate::picture::{Mark, Picture};

/// The height of the row of small buttons at the stage's foot.
pub(super) const TOOLS: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    app.add_systems(Hud, take_input.after(HudSystems::Board).before(HudSystems::Overlays));
    app.add_message::<FigureWanted>().add_observer(want_figure.run_if(is_on_show));
}

pub(super) fn is_on_show(stage: Res<Stage>, screen: Res<State<Screen>>) -> bool {
    stage.shows_blackboard && screen.has_timeline()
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
