//! The network opened up: its units lit by activation, and its softmax on the board.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::drawing::{label, percent, tint};
use super::seated::{self, FollowedModel};
use crate::engine::{Position, Side, Spec};
use crate::games::TicTacToe;
use crate::games::tictactoe::agents::EARLY_NETWORK;
use crate::games::tictactoe::model::Model;
use crate::games::tictactoe::network::{Activations, Network};
use crate::games::tictactoe::rules::Cell;
use crate::games::two_player::side_colour;
use crate::gui::scenes::shared::GameRecord;
use crate::gui::scenes::two_player::Lens;
use crate::gui::ui::theme::{self, ACCENT, CONTROL, GROUND, QUIET, TEXT, to_egui};
use crate::gui::ui::widgets::{figure_row, note, reason, toggle};
use crate::picture::Picture;
use crate::words::{Decimal, Phrase, phrase, say};

const HEIGHT: f32 = 290.0;
/// A wider layer folds into several columns.
const UNITS_A_COLUMN: usize = 32;
/// How many units of a layer have their strongest inputs drawn, and how many inputs each.
const TRACED: [usize; 2] = [6, 4];

#[derive(Default)]
pub(super) struct Layers {
    model: FollowedModel,
    shows_early: bool,
}

impl Layers {
    fn network(&self) -> Option<&Network> {
        match self.model.get()? {
            Model::Network(network) => Some(network),
            Model::Table(_) => None,
        }
    }
}

impl Lens<TicTacToe> for Layers {
    fn title(&self) -> Phrase {
        phrase!("lab-network")
    }

    fn update(&mut self, _: &egui::Context, game: &GameRecord<TicTacToe>) {
        let seated = seated::spec(game, &["network", EARLY_NETWORK]);
        self.model.follow(if self.shows_early { Spec::named(EARLY_NETWORK) } else { seated });
    }

    fn panel(&mut self, ui: &mut Ui, game: &GameRecord<TicTacToe>) {
        toggle(ui, &mut self.shows_early, say!("lab-network.early"));
        self.model.show_problems(ui);
        let (Some(network), board) = (self.network(), game.position()) else { return };
        if board.is_over() {
            return reason(ui, say!("lab-game-over"));
        }
        let activations = network.activations(board);
        let height = HEIGHT.min(ui.ctx().viewport_rect().height() * 0.53);
        let (place, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        Diagram::new(network, &activations, place).paint(&ui.painter_at(place));
        note(ui, say!("lab-network.note"));
        let widths: Vec<_> = activations.0.iter().map(|layer| layer.len().to_string()).collect();
        figure_row(ui, say!("lab-layers"), widths.join(" · "));
        figure_row(ui, say!("lab-epochs"), Decimal(network.epochs as f64, 0));
        let wasted: f32 = Cell::all()
            .filter(|&cell| board.owner(cell).is_some())
            .map(|cell| activations.softmax()[cell.index()])
            .sum();
        figure_row(ui, say!("lab-network.taken"), percent(wasted));
    }

    fn overlay(&self, game: &GameRecord<TicTacToe>, picture: &mut Picture) {
        let (Some(network), board) = (self.network(), game.position()) else { return };
        let activations = network.activations(board);
        let (shares, favourites) = (activations.softmax(), activations.favourites(board));
        for cell in board.legal_moves() {
            let share = shares[cell.index()];
            tint(picture, cell, share.sqrt());
            label(
                picture,
                cell,
                percent(share),
                if favourites.contains(cell) { say!("lab-highest") } else { String::new() },
            );
        }
    }
}

/// The layers from left to right.
struct Diagram<'a> {
    network: &'a Network,
    /// Each layer's signals. The last is the softmax.
    signals: Vec<Vec<f32>>,
    place: Rect,
}

impl<'a> Diagram<'a> {
    fn new(network: &'a Network, activations: &Activations, place: Rect) -> Self {
        let mut signals = activations.0.clone();
        signals[network.layers().len()] = activations.softmax().to_vec();
        Self { network, signals, place }
    }

    /// A unit's centre and radius.
    fn unit(&self, depth: usize, unit: usize) -> (Pos2, f32) {
        let inside = self.place.shrink2(vec2(26.0, 8.0));
        let (units, pitch) = (self.signals[depth].len(), inside.width() / self.network.layers().len() as f32);
        let columns = units.div_ceil(UNITS_A_COLUMN);
        let step = inside.height() / units.div_ceil(columns) as f32;
        let across = step.min(pitch * 0.8 / columns as f32);
        let x = inside.left()
            + pitch * depth as f32
            + across * ((unit % columns) as f32 - (columns - 1) as f32 / 2.0);
        (pos2(x, inside.top() + step * ((unit / columns) as f32 + 0.5)), (across * 0.42).min(9.0))
    }

    fn paint(&self, painter: &Painter) {
        painter.rect_filled(self.place, 8, GROUND);
        self.trace(painter);
        let last = self.signals.len() - 1;
        for (depth, signals) in self.signals.iter().enumerate() {
            let loudest = if depth == last { 1.0 } else { signals.iter().copied().fold(1e-6, f32::max) };
            for (unit, &signal) in signals.iter().enumerate() {
                let (centre, radius) = self.unit(depth, unit);
                let fill = match depth {
                    0 if signal != 0.0 => to_egui(side_colour(Side::BOTH[usize::from(signal < 0.0)])),
                    _ => CONTROL.lerp_to_gamma(ACCENT, (signal / loudest).sqrt()),
                };
                painter.circle_filled(centre, radius, fill);
                if depth == 0 {
                    painter.text(centre, Align2::CENTER_CENTER, signal.to_string(), theme::bold(10.0), TEXT);
                }
            }
        }
        for cell in Cell::all() {
            for (depth, shift) in [(0, -17.0), (last, 17.0)] {
                let at = self.unit(depth, cell.index()).0 + vec2(shift, 0.0);
                painter.text(at, Align2::CENTER_CENTER, cell.letter(), theme::regular(11.5), QUIET);
            }
        }
    }

    /// From the likeliest cell backwards, the inputs that raised each unit most.
    fn trace(&self, painter: &Painter) {
        let strongest = |values: Vec<f32>, most: usize| {
            let mut ranked: Vec<_> =
                values.into_iter().enumerate().filter(|(_, value)| *value > 0.0).collect();
            ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
            ranked.truncate(most);
            ranked
        };
        let mut traced = strongest(self.signals[self.signals.len() - 1].clone(), 1);
        for (depth, layer) in self.network.layers().iter().enumerate().rev() {
            let mut credit = vec![0.0; self.signals[depth].len()];
            for &(unit, _) in &traced {
                let pushes = self.signals[depth]
                    .iter()
                    .enumerate()
                    .map(|(input, signal)| signal * layer.row(input)[unit]);
                let pushes = strongest(pushes.collect(), TRACED[1]);
                for &(input, push) in &pushes {
                    credit[input] += push;
                    let ink: Color32 = TEXT.gamma_multiply(0.1 + 0.45 * push / pushes[0].1);
                    painter.line_segment(
                        [self.unit(depth, input).0, self.unit(depth + 1, unit).0],
                        Stroke::new(1.0, ink),
                    );
                }
            }
            traced = strongest(credit, TRACED[0]);
        }
    }
}
