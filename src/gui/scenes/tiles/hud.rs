//! The classic controls, and the choice of picture.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Tiles;
use super::deal::{BoardForm, Deal, UsePicture};
use crate::engine::{Position, Spec};
use crate::files::file_name;
use crate::games::tiles::{Artwork, Goal, SIDES};
use crate::gui::app::intents::{Exit, TakeSeat};
use crate::gui::frame::Frame;
use crate::gui::scenes::sliding::PuzzleView;
use crate::gui::scenes::sliding::hud::{self, miniature, size_fields};
use crate::gui::ui::dialogs::pick_file;
use crate::gui::ui::widgets::{alert, button, dropdown, heading};
use crate::words::{Phrase, phrase, say};

pub(super) fn panels(
    mut frame: Frame,
    mut commands: Commands,
    view: PuzzleView<Tiles>,
    mut filled_in: Single<&mut BoardForm>,
) {
    let (goal, mut form) = (view.game.position(), filled_in.clone());
    let state = if goal.is_over() { phrase!("tiles-in-order") } else { phrase!("tiles-not-in-order") };
    hud::panels(&mut frame, &mut commands, &view, state, |ui, commands| {
        picture_picker(ui, commands, &mut form.artwork);
        if form.artwork.is_none() && goal.usual_goal() != Some(Goal::GapLast) {
            heading(ui, say!("puzzle-goal"));
            miniature(ui, &goal.at_goal(), 130.0);
        }
    });
    // These are not in a drawer, so that they are at hand however small the window is.
    if frame.has_room_to_spare() {
        frame.banner("tiles-controls", |ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            ui.horizontal_wrapped(|ui| classic_controls(ui, &mut commands, &mut form));
        });
    }
    hud::banners(&mut frame, &mut commands, &view);
    filled_in.set_if_neq(form);
}

fn classic_controls(ui: &mut Ui, commands: &mut Commands, form: &mut BoardForm) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding.x = 7.0;
    ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
    size_fields(ui, &mut form.size, SIDES);
    for (label, deal) in [(say!("tiles-reset"), Deal::InOrder), (say!("tiles-random"), Deal::Random)] {
        if button(ui, label).clicked() {
            commands.trigger(deal);
        }
    }
    for (label, agent) in [(say!("tiles-solve-bfs"), "bfs"), (say!("tiles-solve-dfs"), "dfs")] {
        if button(ui, label).clicked() {
            commands.trigger(TakeSeat(0, Spec::named(agent)));
        }
    }
    if button(ui, say!("ui-exit")).clicked() {
        commands.trigger(Exit);
    }
}

/// Numbers, one of our pictures, or a file of the player's.
pub(super) fn picture_picker(ui: &mut Ui, commands: &mut Commands, artwork: &mut Option<Artwork>) {
    let ours: Vec<_> = Artwork::ours().collect();
    let title = |name: &str| match ours.contains(&name) {
        true => Phrase::keyed(format!("tiles-face.{name}")),
        false => Phrase::verbatim(&file_name(Path::new(name))),
    };
    let mut titles = vec![phrase!("tiles-face.numbers"), phrase!("tiles-face.own")];
    titles.splice(1..1, ours.iter().map(|name| title(name)));
    heading(ui, say!("tiles-face"));
    match dropdown(
        ui,
        "picture",
        artwork.as_ref().map_or(titles[0].clone(), |artwork| title(artwork.name())),
        &titles,
    ) {
        Some(0) => *artwork = None,
        Some(index) if index <= ours.len() => *artwork = Some(Artwork::new(ours[index - 1], Path::new(""))),
        Some(_) => commands.trigger(pick_file(crate::picture::Photo::EXTENSIONS, UsePicture)),
        None => {}
    }
    if let Some(Err(cause)) = artwork.as_ref().map(Artwork::bitmap) {
        alert(ui, cause);
    }
}
