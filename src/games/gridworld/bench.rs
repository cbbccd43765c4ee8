//! The gridworld's part of `recreo bench`.

use serde_json::json;

use super::generate::generate;
use super::planning::value_iteration;
use crate::engine::seeded;
use crate::games::Bench;
use crate::games::sliding::Grid;
use crate::jobs::block_on;
use crate::platform::Instant;
use crate::terminal::{Console, Failure, rounded};
use crate::words::{Decimal, phrase};

pub(super) const BENCH: Bench =
    Bench { section: "gridworld", measure, long_measure: None, commands: &[], long_commands: &[] };

fn measure(console: &Console) -> Result<(), Failure> {
    let mut world = generate(Grid::new(200, 200), &mut seeded(console.seed));
    world.living_reward = -0.04;
    for discount in [0.9, 0.99, 1.0] {
        world.discount = discount;
        let began = Instant::now();
        let (sweeps, seconds) =
            (block_on(value_iteration(&world, None, false)).sweeps, began.elapsed().as_secs_f64());
        console.record(&json!({ "bench": "gridworld", "discount": discount, "sweeps": sweeps, "seconds": rounded(seconds, 6) }))?;
        console.tell(phrase!(
            "gridworld-bench",
            discount = Decimal(discount, 2),
            sweeps,
            seconds = Decimal(seconds, 3)
        ))?;
    }
    Ok(())
}
