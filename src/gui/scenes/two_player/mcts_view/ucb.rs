//! The terms of UCB1 for the root's moves.

use bevy_egui::egui::Ui;

use crate::games::two_player::TwoPlayer;
use crate::gui::ui::widgets::{figure_table, note};
use crate::search::mcts::{ROOT, Search};
use crate::words::{Decimal, Phrase, say};

const ROWS: usize = 9;

/// The highest score first: it is the one that selection takes.
pub(super) fn table<G: TwoPlayer>(ui: &mut Ui, search: &Search<G>) {
    let (tree, exploration_scale) = (search.tree(), search.exploration_scale(ROOT));
    let mut tried: Vec<_> =
        tree.children(ROOT).map(|child| tree[child]).filter(|node| node.visits > 0).collect();
    tried.sort_by(|a, b| b.ucb(exploration_scale).total_cmp(&a.ucb(exploration_scale)));
    let untried = search.root().legal_moves().len() - tried.len();
    let rows = tried.iter().take(ROWS).map(|node| {
        let terms = [node.mean, exploration_scale * node.inverse_sqrt_visits, node.ucb(exploration_scale)]
            .map(|term| Decimal(term.into(), 2));
        let figures =
            [Decimal(node.visits.into(), 0)].into_iter().chain(terms).map(|figure| figure.to_string());
        [search.root().move_name(node.action())].into_iter().chain(figures).collect()
    });
    let headings = ["move", "visits", "mean", "bonus", "total"]
        .map(|column| Phrase::keyed(format!("mcts-view-ucb.{column}")));
    figure_table(ui, "ucb", &headings, rows, (untried == 0).then_some(0));
    if untried > 0 {
        note(ui, say!("mcts-view-untried", count = untried));
    }
}
