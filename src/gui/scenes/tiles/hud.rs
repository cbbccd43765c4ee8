//! The classic controls, and the choice of picture.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Tiles;
use super::deal::{BoardForm, Deal, lasting};
use crate::engine::{Position, Spec};
use crate::games::tiles::{Artwork, Goal, SIDES};
use crate::gui::app::requests::{GameRequest, Request, ask_game, request};
use crate::gui::frame::Frame;
use crate::gui::scenes::sliding::PuzzleView;
use crate::gui::scenes::sliding::hud::{self, miniature, size_fields};
use crate::gui::ui::dialogs::picked;
use crate::gui::ui::widgets::{alert, button, dropdown, heading};
use crate::words::{Phrase, phrase, say};

const PICKING: &str = "tiles-picture";

pub(super) fn panels(
    mut frame: Frame,
    mut commands: Commands,
    view: PuzzleView<Tiles>,
    mut filled_in: Single<&mut BoardForm>,
    mut deals: MessageWriter<Deal>,
) {
    let (goal, mut form) = (view.game.position(), filled_in.clone());
    let state = if goal.is_over() { phrase!("tiles-in-order") } else { phrase!("tiles-not-in-order") };
    hud::panels(&mut frame, &mut commands, &view, state, |ui| {
        picture_picker(ui, &mut form.artwork);
        if form.artwork.is_none() && goal.usual_goal() != Some(Goal::GapLast) {
            heading(ui, say!("puzzle-goal"));
            miniature(ui, &goal.at_goal(), 130.0);
        }
    });
    // These are not in a drawer, so that they are at hand however small the window is.
    if frame.has_room_to_spare() {
        frame.banner("tiles-controls", |ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            ui.horizontal_wrapped(|ui| classic_controls(ui, &mut form, &mut deals));
        });
    }
    hud::banners(&mut frame, &mut commands, &view);
    filled_in.set_if_neq(form);
}

fn classic_controls(ui: &mut Ui, form: &mut BoardForm, deals: &mut MessageWriter<Deal>) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding.x = 7.0;
    ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
    size_fields(ui, &mut form.size, SIDES);
    for (label, deal) in [(say!("tiles-reset"), Deal::InOrder), (say!("tiles-random"), Deal::Random)] {
        if button(ui, label).clicked() {
            deals.write(deal);
        }
    }
    for (label, agent) in [(say!("tiles-solve-bfs"), "bfs"), (say!("tiles-solve-dfs"), "dfs")] {
        if button(ui, label).clicked() {
            ask_game(ui.ctx(), [GameRequest::Seat(0, Spec::named(agent))]);
        }
    }
    if button(ui, say!("ui-exit")).clicked() {
        request(ui.ctx(), Request::Exit);
    }
}

/// Numbers, one of our pictures, or a file of the player's.
pub(super) fn picture_picker(ui: &mut Ui, artwork: &mut Option<Artwork>) {
    let ours: Vec<_> = Artwork::ours().collect();
    let title = |name: &str| match ours.contains(&name) {
        true => Phrase::keyed(format!("tiles-face.{name}")),
        false => Phrase::verbatim(&Path::new(name).file_name().unwrap_or_default().to_string_lossy()),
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
        Some(_) => request(
            ui.ctx(),
            Request::Pick { purpose: PICKING, extensions: crate::picture::Photo::EXTENSIONS },
        ),
        None => {}
    }
    if let Some(path) = picked(ui.ctx(), PICKING) {
        *artwork = Some(lasting(ui.ctx(), Artwork::new(&path.to_string_lossy(), Path::new(""))));
    }
    if let Some(Err(cause)) = artwork.as_ref().map(Artwork::bitmap) {
        alert(ui, cause);
    }
}
