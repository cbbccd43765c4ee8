//! The commands' work for tic-tac-toe.

mod bench;
mod train;

pub(super) use bench::bench;
pub(super) use train::train;

fn percent(share: f64) -> String {
    format!("{}%", crate::games::tictactoe::exam::percentage(share))
}
