//! `IteratesValues`: the values after a few sweeps, and after many, must be the textbook's.
//!
//! A file that differs is set beside value iteration with each usual mistake made on purpose.

use super::check::{AnyExam, Check, Exam, and};
use crate::external::python::{Role, Script};
use crate::games::gridworld::explain::{number, sum};
use crate::games::gridworld::{Gridworld, highest, python};
use crate::games::sliding::Way;
use crate::words::{Phrase, phrase};

const SWEEPS: [u64; 6] = [1, 2, 3, 4, 7, 40];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    InPlace,
    OneMore,
    OneFewer,
    NoDiscount,
    DiscountedReward,
    NoSlip,
    Unweighted,
    Mean,
    BestFromZero,
    NoLivingReward,
    IgnoresSweeps,
}

impl Mistake {
    /// Each with its message, and the share of the points that it keeps: some reach the right values in the end.
    const ALL: [(Self, &str, f64); 11] = [
        (Self::InPlace, "in-place", 0.5),
        (Self::OneMore, "one-more", 0.5),
        (Self::OneFewer, "one-fewer", 0.5),
        (Self::IgnoresSweeps, "ignores-sweeps", 0.5),
        (Self::NoDiscount, "no-discount", 0.0),
        (Self::DiscountedReward, "discounted-reward", 0.0),
        (Self::NoSlip, "no-slip", 0.0),
        (Self::Unweighted, "unweighted", 0.0),
        (Self::Mean, "mean", 0.0),
        (Self::BestFromZero, "best-from-zero", 0.0),
        (Self::NoLivingReward, "no-living-reward", 0.0),
    ];
}

fn swept(world: &Gridworld, sweeps: u64, mistake: Option<Mistake>) -> Vec<f64> {
    use Mistake::*;
    let makes = |this| mistake == Some(this);
    let sweeps = if makes(IgnoresSweeps) {
        500
    } else {
        sweeps + u64::from(makes(OneMore)) - u64::from(makes(OneFewer))
    };
    let discount = if makes(NoDiscount) { 1.0 } else { world.discount };
    let earned = |reward: f64| if makes(DiscountedReward) { discount * reward } else { reward };
    let living = if makes(NoLivingReward) { 0.0 } else { earned(world.living_reward) };
    let mut values = vec![0.0; world.map.len()];
    for _ in 0..sweeps {
        let before = values.clone();
        for cell in world.states() {
            let q = Way::ALL.map(|way| {
                let term = |next: usize| {
                    living + discount * if makes(InPlace) { values[next] } else { before[next] }
                };
                match mistake {
                    Some(NoSlip) => term(world.beside(cell, way)),
                    // The kit lists each cell once.
                    Some(Unweighted) => {
                        let cells = std::collections::BTreeSet::from_iter(
                            world.outcomes(cell, way).map(|(_, next)| next),
                        );
                        cells.into_iter().map(term).sum()
                    }
                    _ => world.outcomes(cell, way).map(|(chance, next)| chance * term(next)).sum(),
                }
            });
            let best = world
                .exit(cell)
                .map_or(if makes(Mean) { q.iter().sum::<f64>() / 4.0 } else { highest(q) }, earned);
            values[cell] = if makes(BestFromZero) { best.max(0.0) } else { best };
        }
    }
    values
}

/// The first cell in which they differ by more than a file's own rounding, or its stopping early, would explain.
fn difference(world: &Gridworld, own: &[f64], right: &[f64]) -> Option<usize> {
    world
        .states()
        .find(|&cell| (own[cell] - right[cell].clamp(-1e15, 1e15)).abs() > 1e-3 * right[cell].abs().max(1.0))
}

pub(super) fn exam(world: &Gridworld) -> Box<dyn AnyExam> {
    Box::new(IteratesValues { right: SWEEPS.map(|sweeps| swept(world, sweeps, None)), world: world.clone() })
}

struct IteratesValues {
    world: Gridworld,
    right: [Vec<f64>; SWEEPS.len()],
}

impl Exam for IteratesValues {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let mut kit = Script { role: Some(Role::ValueIteration), ..script }.start().await?;
        let mut answers = Vec::new();
        for sweeps in SWEEPS {
            match python::values(&mut kit, &self.world, sweeps).await {
                Ok(values) => answers.push(values),
                Err(cause) => return Ok(Check::failed(cause)),
            }
        }
        Ok(self.judge(&answers))
    }
}

impl IteratesValues {
    fn judge(&self, answers: &[Vec<f64>]) -> Check {
        let world = &self.world;
        let wrong = |turn: usize| Some((turn, difference(world, &answers[turn], &self.right[turn])?));
        let Some((turn, cell)) = (0..SWEEPS.len()).find_map(wrong) else {
            return Check::passed(phrase!("values-right", sweeps = SWEEPS[SWEEPS.len() - 1]));
        };
        let before = swept(world, SWEEPS[turn] - 1, None);
        let best = Way::ALL
            .into_iter()
            .max_by(|&one, &other| world.q(cell, one, &before).total_cmp(&world.q(cell, other, &before)));
        let right = best
            .filter(|_| world.is_path(cell))
            .map_or(number(self.right[turn][cell]), |way| sum(world, cell, way, &before));
        let found = phrase!(
            "values-wrong",
            sweeps = SWEEPS[turn],
            state = format!("{:?}", world.grid.place(cell)),
            own = number(answers[turn][cell]),
            right,
        );
        let explains = |&(mistake, ..): &(Mistake, _, _)| {
            (SWEEPS.iter().zip(answers))
                .all(|(&sweeps, own)| difference(world, own, &swept(world, sweeps, Some(mistake))).is_none())
        };
        match Mistake::ALL.into_iter().find(explains) {
            Some((_, name, share)) => {
                Check::failed(and(found, Phrase::keyed(format!("values-mistake.{name}")))).with_credit(share)
            }
            None => Check::failed(found),
        }
    }
}
