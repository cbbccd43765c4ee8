//! The left panel: the seats, the board, and what to show.

use bevy_egui::egui::{self, Ui};

use super::super::{DuelScene, draft};
use crate::engine::Side;
use crate::games::duel::{Duel, DuelLevel, roster};
use crate::gui::requests::{GameRequest, Request, request};
use crate::gui::session::Session;
use crate::gui::theme;
use crate::gui::widgets::{Seating, agent_picker, button_row, heading, toggle};
use crate::levels::AnySetup;
use crate::picture::{Picture, Vec2, paint, palette};
use crate::words::{phrase, say};

pub(super) fn panel<G: Duel>(ui: &mut Ui, scene: &mut DuelScene<G>) {
    let DuelScene { table, coach, show, .. } = scene;
    let roster = roster::<G>();
    for side in Side::BOTH {
        let position = table.game.position();
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            piece::<G>(ui, position.pieces_of(side));
            let name = position.side_name(side).to_string().to_uppercase();
            ui.label(egui::RichText::new(name).font(theme::bold(11.0)).color(theme::QUIET));
        });
        let mut seat = table.seat(side).clone();
        if agent_picker(ui, ["first", "second"][side.index()], &mut seat, &roster, Seating::PersonOrAgent) {
            table.set_seat(side, seat);
        }
    }
    ui.add_space(4.0);
    match button_row(ui, &[say!("ui-hint"), say!("duel-new-game")]) {
        Some(0) => coach.ask_for_hint(table),
        Some(_) => request(ui.ctx(), Request::Game(GameRequest::Restart)),
        None => {}
    }
    heading(ui, say!("ui-show"));
    toggle(ui, &mut show.candidates, say!("duel-candidates"));
    toggle(ui, &mut show.move_numbers, say!("duel-move-numbers"));
    toggle(ui, &mut coach.grades_moves, say!("duel-grade-moves"));

    if let Some(board) = draft::board_options(ui, table.level.opening.start()) {
        let session = Session::on_the_spot(&phrase!("duel-own-board"), AnySetup::of(DuelLevel::new(board)))
            .with_seats(Side::BOTH.map(|side| table.seat(side).clone()));
        request(ui.ctx(), Request::Open(Box::new(session)));
    }
}

/// A side's piece as it is on the board, so that a seat is known by its shape.
fn piece<G: Duel>(ui: &mut Ui, pieces: Side) {
    const SIZE: f32 = 20.0;
    let pixels = (SIZE * ui.pixels_per_point()).ceil();
    let id = egui::Id::new((G::KIND.name(), pieces.index(), pixels as u32));
    let texture = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let mut picture = Picture::new(Vec2::ONE);
        picture.marks.extend(G::piece_marks(pieces, Vec2::splat(0.5), 1.1));
        theme::texture(ui.ctx(), "piece", &paint(&picture, pixels, 0.0, palette::PANEL.alpha(0.0)))
    });
    ui.image((texture.id(), egui::Vec2::splat(SIZE)));
    ui.data_mut(|data| data.insert_temp(id, texture));
}
