//! The left panel: who walks, what is shown, and the way to the laboratory.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::forms::{Forms, Sheet};
use crate::games::Setup;
use crate::games::maze::MazeLevel;
use crate::games::maze::agents::Rule;
use crate::gui::app::intents::TakeSeat;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::scenes::maze::camera::{CameraRequest, MazeCamera};
use crate::gui::scenes::maze::lane::{LaneViewItem, seat_name};
use crate::gui::scenes::maze::render::Layers;
use crate::gui::scenes::maze::seats::LineUp;
use crate::gui::ui::widgets::{Seating, agent_picker, button_row, heading, toggle};
use crate::platform::fresh_seed;
use crate::words::say;

#[derive(SystemParam)]
pub(in crate::gui::scenes::maze) struct Choices<'w> {
    session: Res<'w, Session>,
    camera: Res<'w, MazeCamera>,
    layers: ResMut<'w, Layers>,
    forms: ResMut<'w, Forms>,
    for_camera: MessageWriter<'w, CameraRequest>,
}

impl Choices<'_> {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        watched: &LaneViewItem,
        is_race: bool,
    ) {
        heading(ui, say!("maze-who-walks"));
        if !is_race {
            who_walks(ui, commands, watched, &self.session);
        } else if button_row(ui, &[say!("maze-leave-race")]).is_some() {
            commands.trigger(LineUp(vec![watched.seat().clone()]));
        }
        heading(ui, say!("maze-laboratory"));
        if let Some(pressed) = button_row(ui, &[say!("maze-race"), say!("maze-compare")]) {
            self.forms.open([Sheet::Race, Sheet::Compare][pressed], watched.seat());
        }
        if button_row(ui, &[say!("maze-grow")]).is_some() {
            self.forms.recipe.seed = fresh_seed();
            self.forms.grow(commands);
        }
        heading(ui, say!("maze-show"));
        let (mut layers, mut is_following) = (*self.layers, self.camera.is_following);
        toggle(ui, &mut layers.trail, say!("maze-show.trail"));
        toggle(ui, &mut layers.mind, say!("maze-show.mind"));
        toggle(ui, &mut layers.fog, say!("maze-show.fog"));
        self.layers.set_if_neq(layers);
        if toggle(ui, &mut is_following, say!("maze-show.follow")).changed() {
            self.for_camera.write(if is_following {
                CameraRequest::Follow
            } else {
                CameraRequest::StopFollowing
            });
        }
        let pressed = button_row(ui, &["−".to_owned(), "+".to_owned(), say!("maze-show.all")]);
        self.for_camera.write_batch(
            pressed
                .map(|pressed| [CameraRequest::ZoomOut, CameraRequest::ZoomIn, CameraRequest::Fit][pressed]),
        );
    }
}

fn who_walks(ui: &mut Ui, commands: &mut Commands, lane: &LaneViewItem, session: &Session) {
    let (mut seat, other) = (lane.seat().clone(), lane.other_seat());
    if agent_picker(ui, "walker", &mut seat, &MazeLevel::roster(), Seating::PersonOrAgent) {
        commands.trigger(TakeSeat(0, seat.clone()));
    }
    let switch = if other.is_human() {
        say!("maze-take-over")
    } else {
        say!("maze-hand-over", name = seat_name(&other))
    };
    let draws_lots = [Rule::Chance, Rule::NewJunction].iter().any(|rule| lane.leg().rules.contains(rule));
    let labels: Vec<_> = [switch].into_iter().chain(draws_lots.then(|| say!("maze-new-seed"))).collect();
    match button_row(ui, &labels) {
        Some(0) => commands.trigger(TakeSeat(0, other)),
        Some(_) => commands.trigger(OpenGame(Session {
            seed: fresh_seed(),
            seats: vec![seat],
            ..session.unplayed()
        })),
        None => {}
    }
}
