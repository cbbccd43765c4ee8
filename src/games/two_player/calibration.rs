//! Whether the analyst's chances come true: of the positions that it calls 70%, is 70% won?

use serde_json::json;

use super::{TwoPlayer, roster};
use crate::engine::{History, Spec, Stop, decide, seeded};
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::Decimal;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Lets the analyst play itself, and tables what the favourite was promised against what it scored.
pub(crate) fn measure<G: TwoPlayer>(
    console: &Console,
    start: G,
    random_moves: usize,
    iterations: u64,
    games: u32,
) -> Result<(), Failure> {
    let (analyst, mut rng) = (Spec::named(G::ANALYST).with("iterations", iterations), seeded(console.seed));
    // By the nearest tenth: how many positions, and the points that their favourites scored.
    let mut tenths = [(0, 0.0); 11];
    for _ in 0..games {
        let mut agent = roster::<G>().build(&analyst, seeded(rng.random()))?;
        let (mut game, mut calls) = (History::new(start.clone()), Vec::new());
        while let Some(&anything) = game.position().legal_moves().choose(&mut rng) {
            if game.moves().len() < random_moves {
                game.play(anything);
                continue;
            }
            let (insight, mover) = (decide(agent.as_mut(), &game, &Stop::default())?, game.position().turn());
            if insight.proven.is_none() {
                let favourite = if insight.value >= 0.0 { mover } else { mover.other() };
                calls.push((favourite, (5.0 + 5.0 * insight.value.abs()).round() as usize));
            }
            game.play(insight.choice);
        }
        for (favourite, tenth) in calls {
            let value = game.position().outcome().map_or(0.0, |outcome| outcome.value_for(favourite));
            tenths[tenth] = (tenths[tenth].0 + 1, tenths[tenth].1 + f64::from(value + 1.0) / 2.0);
        }
    }
    let mut table = Table::named("calibration", &["called", "scored", "positions"]);
    for (tenth, (positions, points)) in tenths.into_iter().enumerate().filter(|(_, (count, _))| *count > 0) {
        let (called, scored) = (tenth as f64 / 10.0, points / f64::from(positions));
        console.record(&json!({ "bench": "calibration", "called": called, "scored": rounded(scored, 3), "positions": positions }))?;
        table.row(
            [100.0 * called, 100.0 * scored, positions.into()].map(|figure| Decimal(figure, 0).to_string()),
        );
    }
    console.tell(table)
}
