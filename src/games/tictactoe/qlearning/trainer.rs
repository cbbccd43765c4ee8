//! The table plays against itself. It is told who won, and nothing else.

use rand::RngExt;

use super::{QTable, Update};
use crate::engine::{Position, Rng};
use crate::games::TicTacToe;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rates {
    /// α: how much of a value each update replaces.
    pub alpha: f32,
    /// γ: what a reward is worth one turn earlier. Below 1, sooner wins are worth more.
    pub gamma: f32,
    /// ε: the share of moves made at random.
    pub exploration: f32,
}

impl Default for Rates {
    /// Exploration is high because the table must also learn positions that good play never reaches.
    fn default() -> Self {
        Self { alpha: 0.5, gamma: 0.9, exploration: 0.8 }
    }
}

pub(crate) struct Trainer {
    table: QTable,
    pub rates: Rates,
    rng: Rng,
    /// The latest update that made a difference big enough to see.
    pub notable_update: Option<Update>,
}

impl Trainer {
    pub fn new(table: QTable, rates: Rates, rng: Rng) -> Self {
        Self { table, rates, rng, notable_update: None }
    }

    pub fn episodes(&self) -> u64 {
        self.table.episodes
    }

    /// The table as it would be saved.
    pub fn table(&self) -> QTable {
        self.table.rounded()
    }

    /// Plays one game, with both sides learning.
    pub fn play_episode(&mut self) {
        let mut board = TicTacToe::default();
        let mut unanswered = None;
        while !board.is_over() {
            let favourites = self.table.favourites(&board);
            let explores = self.rng.random::<f32>() < self.rates.exploration;
            let cell = if explores { board.empty_cells() } else { favourites }.pick(&mut self.rng);
            // Learning from a reply that the rival itself rates lower would teach it to hope for blunders.
            if let Some((earlier, earlier_cell)) = unanswered.filter(|_| favourites.contains(cell)) {
                self.learn(self.table.update(earlier, earlier_cell, Some(cell), self.rates));
            }
            unanswered = Some((board, cell));
            board.play(cell);
        }
        if let Some((before_the_end, last_cell)) = unanswered {
            self.learn(self.table.update(before_the_end, last_cell, None, self.rates));
        }
        self.table.episodes = self.table.episodes.saturating_add(1);
    }

    fn learn(&mut self, update: Update) {
        self.table.apply(&update);
        if (update.new - update.old).abs() >= 0.01 {
            self.notable_update = Some(update);
        }
    }
}
