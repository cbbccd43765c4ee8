//! Q-learning opened up: each cell's value, and updates made by hand on a copy of the game.

use bevy_egui::egui::{self, RichText, Sense, Ui};

use super::drawing::{label, small_board, tint};
use super::seated::{self, FollowedModel};
use crate::engine::Position;
use crate::games::TicTacToe;
use crate::games::tictactoe::model::Model;
use crate::games::tictactoe::qlearning::{QTable, Rates, Update};
use crate::games::tictactoe::rules::Cell;
use crate::games::tictactoe::training::limits;
use crate::gui::scenes::shared::GameRecord;
use crate::gui::scenes::two_player::Lens;
use crate::gui::ui::theme::{self, ACCENT};
use crate::gui::ui::widgets::{button_row, card, figure_row, fine_slider, heading, note, reason, tabs};
use crate::picture::Picture;
use crate::words::{Decimal, Phrase, phrase, say};

#[derive(Default)]
pub(super) struct ValueTable {
    model: FollowedModel,
    /// What the student changes. The agent's own table stays as it is.
    copy: Option<QTable>,
    chosen: Option<Cell>,
    rates: Rates,
}

impl ValueTable {
    fn restore(&mut self) {
        self.copy = match self.model.get() {
            Some(Model::Table(game)) => Some(QTable::clone(game)),
            _ => None,
        };
    }

    /// The update for the chosen cell, if the rival gives the reply that the table rates highest.
    fn pending(&self, board: TicTacToe) -> Option<Update> {
        let table = self.copy.as_ref().filter(|_| !board.is_over())?;
        let chosen = self.chosen.filter(|&cell| board.owner(cell).is_none());
        // Until one is chosen, the cell whose numbers say most.
        let loudest = board.empty_cells().best_by(|cell| table.values(&board)[cell.index()].abs());
        let cell = chosen.or(loudest.iter().next())?;
        let next = board.after(cell);
        let reply = table.favourites(&next).iter().next().filter(|_| !next.is_over());
        Some(table.update(board, cell, reply, self.rates))
    }
}

/// One update, with its numbers in the formula.
pub(super) fn update_card(ui: &mut Ui, update: &Update) {
    let Update { board, cell, reply, rates, .. } = *update;
    let number = |value: f32| Decimal(value.into(), 2);
    card(ui, |ui| {
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(54.0), Sense::hover());
            let later = reply.into_iter().fold(board.after(cell), |board, reply| board.after(reply));
            let worth = |shown| if shown == cell { 1.0 } else { -f32::from(reply == Some(shown)) };
            small_board(ui.painter(), place, &later, worth);
            let (name, reward) = (cell.letter(), Decimal(update.reward.into(), 0));
            let story = match reply.map(Cell::letter) {
                None => say!("lab-update.ends", move = name, reward = reward),
                Some(reply) if later.is_over() => {
                    say!("lab-update.reply-ends", move = name, reply = reply, reward = reward)
                }
                Some(reply) => {
                    say!("lab-update.goes-on", move = name, reply = reply, next = number(update.next))
                }
            };
            ui.add(egui::Label::new(RichText::new(story).size(12.0)).wrap());
        });
        note(ui, say!("lab-update.formula"));
        let [keep, old, alpha, gamma, next] =
            [1.0 - rates.alpha, update.old, rates.alpha, rates.gamma, update.next].map(number);
        let reward = Decimal(update.reward.into(), 0);
        ui.label(
            RichText::new(format!("{keep} × {old} + {alpha} × ({reward} + {gamma} × {next})")).size(12.0),
        );
        let change = format!(
            "Q({}): {} → {}",
            cell.letter(),
            Decimal(update.old.into(), 3),
            Decimal(update.new.into(), 3)
        );
        ui.label(RichText::new(change).font(theme::bold(13.5)).color(ACCENT));
    });
}

impl Lens<TicTacToe> for ValueTable {
    fn title(&self) -> Phrase {
        phrase!("lab-qlearning")
    }

    fn update(&mut self, _: &egui::Context, game: &GameRecord<TicTacToe>) {
        if self.model.follow(seated::spec(game, &["qlearning"])) {
            self.restore();
        }
    }

    fn panel(&mut self, ui: &mut Ui, game: &GameRecord<TicTacToe>) {
        self.model.show_problems(ui);
        let board = *game.position();
        if board.is_over() {
            return reason(ui, say!("lab-game-over"));
        }
        let (Some(update), Some(copy)) = (self.pending(board), &mut self.copy) else { return };
        note(ui, say!("lab-qlearning.note"));
        figure_row(ui, say!("lab-episodes"), Decimal(copy.episodes as f64, 0));
        heading(ui, say!("lab-update"));
        let cells = board.legal_moves();
        let letters: Vec<_> = cells.iter().map(|cell| cell.letter()).collect();
        if let Some(picked) = tabs(ui, &letters, cells.iter().position(|&cell| cell == update.cell)) {
            self.chosen = Some(cells[picked]);
        }
        update_card(ui, &update);
        ui.add(fine_slider(&mut self.rates.alpha, limits::SHARE).text("α"));
        ui.add(fine_slider(&mut self.rates.gamma, limits::SHARE).text("γ"));
        match button_row(
            ui,
            &[say!("lab-update.apply"), say!("lab-update.forget"), say!("lab-update.restore")],
        ) {
            Some(0) => {
                copy.apply(&update);
                self.chosen = Some(update.cell);
            }
            Some(1) => *copy = QTable::default(),
            Some(_) => self.restore(),
            None => {}
        }
        note(ui, say!("lab-update.note"));
    }

    fn overlay(&self, game: &GameRecord<TicTacToe>, picture: &mut Picture) {
        let (Some(copy), board) = (&self.copy, game.position()) else { return };
        let favourites = copy.favourites(board);
        for cell in board.legal_moves() {
            let value = copy.values(board)[cell.index()];
            let stands_out = favourites.contains(cell) && favourites != board.empty_cells();
            tint(picture, cell, value);
            label(
                picture,
                cell,
                Decimal(value.into(), 2),
                if stands_out { say!("lab-highest") } else { String::new() },
            );
        }
    }
}
