//! Minimax opened up: each move's result, a tree to walk down, and what alpha-beta would skip.

use bevy_egui::egui::{self, Align2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::drawing::{label, small_board, tint};
use crate::engine::{Game, Position, Proof};
use crate::games::TicTacToe;
use crate::games::tictactoe::minimax::{Solved, solve, solve_arrival};
use crate::games::tictactoe::pruning::Visited;
use crate::games::tictactoe::rules::Cell;
use crate::games::two_player::TwoPlayer;
use crate::gui::scenes::shared::GameRecord;
use crate::gui::scenes::two_player::{Lens, ghost, number_on};
use crate::gui::ui::theme::{self, HOVERED, QUIET, TEXT};
use crate::gui::ui::widgets::{figure_row, heading, note};
use crate::picture::Picture;
use crate::words::{Decimal, Phrase, phrase, say};

const ROW_HEIGHT: f32 = 38.0;
const INDENT: f32 = 24.0;

#[derive(Default)]
pub(super) struct TreeWalk {
    /// The position on the table, and what alpha-beta visits from it.
    root: Option<(TicTacToe, Visited)>,
    /// The moves walked down from there.
    walk: Vec<Cell>,
}

fn verdict(solved: Solved) -> String {
    match solved.result {
        Proof::Win => say!("lab-wins-in", count = solved.distance.div_ceil(2)),
        Proof::Draw => say!("lab-draws"),
        Proof::Loss => say!("lab-loses-in", count = solved.distance / 2),
    }
}

/// The size of the tree at a node, whole and pruned.
fn sizes(board: &TicTacToe, visited: Option<&Visited>) -> String {
    let whole = Decimal(solve_arrival(board).nodes.into(), 0);
    match visited {
        Some(visited) => say!("lab-nodes", whole = whole, pruned = Decimal(visited.nodes.into(), 0)),
        None => say!("lab-nodes.skipped", whole = whole),
    }
}

/// A node of the tree: a small board and two lines of text. Says whether it was clicked.
fn node_row(
    ui: &mut Ui,
    indent: f32,
    board: &TicTacToe,
    last: Option<Cell>,
    title: String,
    visited: Option<&Visited>,
) -> bool {
    let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (mut painter, inside) = (ui.painter().clone(), place.with_min_x(place.left() + indent));
    if last.is_some() && (response.hovered() || response.has_focus()) {
        painter.rect_filled(inside, 6, HOVERED);
    }
    if indent > 0.0 {
        let (joint, stroke) = (pos2(place.left() + 12.0, place.center().y), Stroke::new(1.5, QUIET));
        painter.line_segment(
            [
                joint
                    - vec2(
                        0.0,
                        if place.top() > ui.min_rect().top() { ROW_HEIGHT } else { ROW_HEIGHT / 2.0 },
                    ),
                joint,
            ],
            stroke,
        );
        if visited.is_some() {
            painter.line_segment([joint, inside.left_center()], stroke);
        }
    }
    painter.set_opacity(if visited.is_some() { 1.0 } else { 0.55 });
    let thumbnail = Rect::from_min_size(inside.min + vec2(2.0, 2.0), egui::Vec2::splat(ROW_HEIGHT - 4.0));
    small_board(&painter, thumbnail, board, |cell| f32::from(last == Some(cell)));
    let text = thumbnail.right_center() + vec2(8.0, 0.0);
    painter.text(text, Align2::LEFT_BOTTOM, title, theme::bold(12.5), TEXT);
    painter.text(text + vec2(0.0, 1.0), Align2::LEFT_TOP, sizes(board, visited), theme::regular(11.5), QUIET);
    response.clicked()
}

impl Lens<TicTacToe> for TreeWalk {
    fn title(&self) -> Phrase {
        phrase!("lab-minimax")
    }

    fn update(&mut self, _: &egui::Context, game: &GameRecord<TicTacToe>) {
        let board = *game.position();
        if self.root.as_ref().is_none_or(|(root, _)| *root != board) {
            *self = Self { root: Some((board, Visited::search(&board))), walk: Vec::new() };
        }
    }

    fn panel(&mut self, ui: &mut Ui, _: &GameRecord<TicTacToe>) {
        let Some((root, searched)) = &self.root else { return };
        figure_row(ui, say!("lab-minimax-nodes"), Decimal(solve_arrival(root).nodes.into(), 0));
        figure_row(ui, say!("lab-alpha-beta-nodes"), Decimal(searched.nodes.into(), 0));
        heading(ui, say!("lab-tree"));
        let (board, visited) =
            (self.walk.iter().fold(*root, |board, &cell| board.after(cell)), searched.follow(&self.walk));
        let state = if board.is_over() {
            say!("lab-tree.end")
        } else {
            say!("lab-tree.turn", side = board.side_name(board.turn()))
        };
        let title = if self.walk.is_empty() {
            state
        } else {
            format!("← {} · {state}", root.line_names(&self.walk).join(" "))
        };
        let (mut goes_up, mut goes_down) = (false, None);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            goes_up = node_row(ui, 0.0, &board, self.walk.last().copied(), title, visited);
            ui.vertical(|ui| {
                for cell in board.legal_moves() {
                    let title = format!("{} · {}", cell.letter(), verdict(solve(&board, cell)));
                    let visited = visited.and_then(|visited| visited.follow(&[cell]));
                    if node_row(ui, INDENT, &board.after(cell), Some(cell), title, visited) {
                        goes_down = Some(cell);
                    }
                }
            });
        });
        self.walk.pop_if(|_| goes_up);
        self.walk.extend(goes_down);
        note(ui, say!("lab-tree.note"));
    }

    fn overlay(&self, game: &GameRecord<TicTacToe>, picture: &mut Picture) {
        let Some((root, searched)) = self.root.as_ref().filter(|(root, _)| root == game.position()) else {
            return;
        };
        let mut board = *root;
        for (number, &cell) in (1..).zip(&self.walk) {
            if let Some(mark) = ghost(picture, &board, cell, 0.55) {
                number_on(picture, &mark, number);
            }
            board.play(cell);
        }
        let visited = searched.follow(&self.walk);
        for cell in board.legal_moves() {
            let is_skipped = visited.and_then(|visited| visited.follow(&[cell])).is_none();
            tint(picture, cell, solve(&board, cell).result.value());
            label(
                picture,
                cell,
                verdict(solve(&board, cell)),
                if is_skipped { say!("lab-skipped") } else { String::new() },
            );
        }
    }
}
