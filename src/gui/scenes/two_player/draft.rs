//! Setting up a position in the editor.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::board_options::board_options;
use super::input::{middle_cell, move_at, next_cell};
use super::render::preview_move;
use crate::engine::History;
use crate::files::FieldWriter;
use crate::games::Setup;
use crate::games::two_player::{Challenge, TwoPlayer, TwoPlayerLevel};
use crate::gui::input::controls::Controls;
use crate::gui::screens::editor::Draft;
use crate::gui::ui::widgets::{button_row, heading, note, tabs};
use crate::picture::{Picture, Vec2};
use crate::words::say;

impl<G: TwoPlayer> Draft for TwoPlayerLevel<G> {
    fn tools(&mut self, ui: &mut Ui, _: &mut Commands) {
        heading(ui, say!("two-player-position"));
        note(ui, say!("two-player-position.note"));
        let kept = match button_row(ui, &[say!("two-player-take-back"), say!("two-player-clear")]) {
            Some(0) => self.opening.moves().len().saturating_sub(1),
            Some(_) => 0,
            None => usize::MAX,
        };
        if let Some(moves) = self.opening.moves().get(..kept) {
            let mut shorter = History::new(self.opening.start().clone());
            moves.iter().for_each(|&action| shorter.play(action));
            self.opening = shorter;
        }
        heading(ui, say!("two-player-challenge-kind"));
        let kinds = [None, Some(Challenge::Win), Some(Challenge::Draw)];
        let labels = [
            say!("two-player-challenge-kind.none"),
            say!("two-player-challenge-kind.win"),
            say!("two-player-challenge-kind.draw"),
        ];
        if let Some(picked) = tabs(ui, &labels, kinds.iter().position(|kind| *kind == self.challenge)) {
            self.challenge = kinds[picked];
        }
        if let Some(board) =
            board_options(ui, self.opening.start()).and_then(|options| G::from_spec(&options).ok())
        {
            self.opening = History::new(board);
        }
    }

    fn edit(&mut self, controls: &Controls) {
        if let Some(action) = controls.clicked.and_then(|point| move_at(self.opening.position(), point)) {
            self.opening.play(action);
        }
    }

    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2> {
        let position = self.opening.position();
        let next = from.and_then(|from| next_cell(position, from, direction));
        let stays = from.and_then(|from| move_at(position, from));
        Some(position.cell_mark(next.or(stays).or_else(|| middle_cell(position))?)?.centre)
    }

    fn picture(&self, pointer: Option<Vec2>) -> Picture {
        let position = self.opening.position();
        let mut picture = G::picture(&self.opening);
        preview_move(&mut picture, position, pointer.and_then(|point| move_at(position, point)));
        picture
    }

    fn write(&self, ron: &mut FieldWriter) {
        Setup::write(self, ron);
    }

    fn duplicate(&self) -> Box<dyn Draft> {
        Box::new(self.clone())
    }
}
