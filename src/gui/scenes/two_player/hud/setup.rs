//! The left panel: the seats, the board, and what to show.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui};

use super::super::board_options::board_options;
use super::Choices;
use crate::engine::Side;
use crate::games::two_player::{TwoPlayer, roster};
use crate::gui::app::intents::{AskHint, Restart, TakeSeat};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::scenes::two_player::{GameRecord, TwoPlayerScene};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{Seating, agent_picker, button_row, heading, toggle};
use crate::picture::{Picture, Vec2, paint, palette};
use crate::words::{phrase, say};

pub(super) fn panel<G: TwoPlayerScene>(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &GameRecord<G>,
    choices: &mut Choices<G>,
) {
    let roster = roster::<G>();
    for side in Side::BOTH {
        let position = game.position();
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            piece::<G>(ui, position.pieces_of(side));
            let name = position.side_name(side).to_string().to_uppercase();
            ui.label(egui::RichText::new(name).font(theme::bold(11.0)).color(theme::quiet()));
        });
        let mut seat = game.seat(side).clone();
        if agent_picker(ui, ["first", "second"][side.index()], &mut seat, &roster, Seating::PersonOrAgent) {
            commands.trigger(TakeSeat(side.index(), seat));
        }
    }
    ui.add_space(4.0);
    match button_row(ui, &[say!("ui-hint"), say!("two-player-new-game")]) {
        Some(0) => commands.trigger(AskHint),
        Some(_) => commands.trigger(Restart),
        None => {}
    }
    heading(ui, say!("ui-show"));
    toggle(ui, &mut choices.viewing.shows_candidates, say!("two-player-candidates"));
    toggle(ui, &mut choices.viewing.shows_move_numbers, say!("two-player-move-numbers"));
    toggle(ui, &mut choices.grades_moves, say!("two-player-grade-moves"));

    if let Some(Ok(board)) =
        board_options(ui, game.opening().start()).map(|options| G::GAME.new_game(&options))
    {
        let session =
            Session::on_the_spot(&phrase!("two-player-own-board"), board).with_seats(game.seats.clone());
        commands.trigger(OpenGame(session));
    }
}

/// A side's piece as it is on the board, so that a seat is known by its shape.
fn piece<G: TwoPlayer>(ui: &mut Ui, pieces: Side) {
    const SIZE: f32 = 20.0;
    let pixels = (SIZE * ui.pixels_per_point()).ceil();
    let id = egui::Id::new((G::FACTS.name, pieces.index(), pixels as u32));
    let texture = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let mut picture = Picture::new(Vec2::ONE);
        picture.marks.extend(G::piece_marks(pieces, Vec2::splat(0.5), 1.1));
        theme::texture(
            ui.ctx(),
            "piece",
            &crate::jobs::block_on(paint(&picture, pixels, 0.0, palette::PANEL.alpha(0.0))),
        )
    });
    ui.image((texture.id(), egui::Vec2::splat(SIZE)));
    ui.data_mut(|data| data.insert_temp(id, texture));
}
