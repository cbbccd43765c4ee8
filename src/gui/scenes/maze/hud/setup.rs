//! The left panel: who walks, what is shown, and the way to the laboratory.

use bevy_egui::egui::Ui;

use super::forms::{Forms, Sheet};
use crate::engine::{Spec, fresh_seed};
use crate::games::Setup;
use crate::games::maze::MazeLevel;
use crate::games::maze::agents::Rule;
use crate::gui::requests::{Request, request};
use crate::gui::scenes::maze::camera::Wish;
use crate::gui::scenes::maze::lanes::Lanes;
use crate::gui::scenes::maze::outing::seat_name;
use crate::gui::scenes::maze::{MazeScene, Show};
use crate::gui::session::Session;
use crate::gui::widgets::{Seating, agent_picker, button_row, heading, toggle};
use crate::levels::{Level, Replay};
use crate::words::say;

pub(super) fn panel(
    ui: &mut Ui,
    scene: &mut MazeScene,
    show: &mut Show,
    forms: &mut Forms,
    session: &Session,
) {
    heading(ui, say!("maze-who-walks"));
    if !scene.lanes.is_race() {
        who_walks(ui, &mut scene.lanes, session);
    } else if button_row(ui, &[say!("maze-leave-race")]).is_some() {
        let seat = scene.lanes.watched().seat().clone();
        scene.lanes.hand_to(seat);
    }

    heading(ui, say!("maze-laboratory"));
    if let Some(pressed) = button_row(ui, &[say!("maze-race"), say!("maze-compare")]) {
        forms.open([Sheet::Race, Sheet::Compare][pressed], scene.lanes.watched().seat());
    }
    if button_row(ui, &[say!("maze-grow")]).is_some() {
        forms.grow_another();
    }

    heading(ui, say!("maze-show"));
    toggle(ui, &mut show.trail, say!("maze-show.trail"));
    toggle(ui, &mut show.mind, say!("maze-show.mind"));
    toggle(ui, &mut show.fog, say!("maze-show.fog"));
    let mut is_following = scene.camera.is_following;
    if toggle(ui, &mut is_following, say!("maze-show.follow")).changed() {
        scene.camera.wish = Some(if is_following { Wish::Follow } else { Wish::StopFollowing });
    }
    if let Some(pressed) = button_row(ui, &["−".to_owned(), "+".to_owned(), say!("maze-show.all")]) {
        scene.camera.wish = Some([Wish::ZoomOut, Wish::ZoomIn, Wish::Fit][pressed]);
    }
}

fn who_walks(ui: &mut Ui, lanes: &mut Lanes, session: &Session) {
    let mut seat: Spec = lanes.watched().seat().clone();
    if agent_picker(ui, "walker", &mut seat, &MazeLevel::roster(), Seating::PersonOrAgent) {
        lanes.hand_to(seat.clone());
    }
    let switch = if seat.is_human() {
        say!("maze-hand-over", name = seat_name(lanes.last_agent()))
    } else {
        say!("maze-take-over")
    };
    let draws_lots =
        [Rule::Chance, Rule::NewJunction].iter().any(|rule| lanes.watched().leg().rules.contains(rule));
    let labels: Vec<_> = [switch].into_iter().chain(draws_lots.then(|| say!("maze-new-seed"))).collect();
    match button_row(ui, &labels) {
        Some(0) => lanes.switch(),
        Some(_) => {
            let level = Level { replay: Replay::default(), ..session.level.clone() };
            let reseeded = Session { level, seed: fresh_seed(), seats: vec![seat], ..session.clone() };
            request(ui.ctx(), Request::Open(Box::new(reseeded)));
        }
        None => {}
    }
}
