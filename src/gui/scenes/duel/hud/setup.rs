//! The left panel: the seats, the board, and what to show.

use bevy_egui::egui::{self, Ui};

use super::super::{DuelScene, draft};
use crate::engine::Side;
use crate::games::duel::{Duel, DuelLevel, roster, side_colour};
use crate::gui::requests::{GameRequest, Request, request};
use crate::gui::session::Session;
use crate::gui::theme;
use crate::gui::widgets::{Seating, agent_picker, button_row, heading, toggle};
use crate::levels::AnySetup;
use crate::words::{phrase, say};

pub(super) fn panel<G: Duel>(ui: &mut Ui, scene: &mut DuelScene<G>) {
    let DuelScene { table, coach, show, .. } = scene;
    let roster = roster::<G>();
    for side in Side::BOTH {
        let position = table.game.position();
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let (dot, _) = ui.allocate_exact_size(egui::vec2(12.0, 12.0), egui::Sense::hover());
            ui.painter().circle_filled(
                dot.center(),
                6.0,
                theme::to_egui(side_colour(position.pieces_of(side))),
            );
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
