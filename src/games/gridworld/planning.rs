//! Value iteration and policy iteration, which are told the chances and the rewards.

use super::course::{Course, Ending, Event, Frame, Table};
use super::limits::{self, ACCURACY, is_accurate};
use super::world::Gridworld;
use crate::games::sliding::Way;
use crate::jobs::YieldEvery;
use crate::words::phrase;

pub(super) const MOST_SWEEPS: u64 = 1_000_000;
/// Cells swept in all: some seconds of work.
const MOST_WORK: u64 = 2_000_000_000;
/// Policy iteration shows this many sweeps of each evaluation, and then the last.
const SWEEPS_SHOWN: u64 = 3;

/// The values, swept again and again. Each sweep reads only the one before.
struct Sweeper<'a> {
    world: &'a Gridworld,
    /// Each path, and where each way leads from it.
    paths: Vec<(u32, [u32; 4])>,
    exits: Vec<(usize, f64)>,
    /// Cells whose values have no limit, and so are not waited for.
    endless: Vec<bool>,
    values: Vec<f64>,
    before: Vec<f64>,
    sweeps: u64,
    /// The largest in the last sweep.
    change: f64,
    pace: YieldEvery,
}

impl<'a> Sweeper<'a> {
    fn new(world: &'a Gridworld) -> Self {
        let (cells, links) = (world.map.len(), |cell| Way::ALL.map(|way| world.beside(cell, way) as u32));
        Self {
            world,
            paths: world.paths().map(|cell| (cell as u32, links(cell))).collect(),
            exits: world.states().filter_map(|cell| Some((cell, world.exit(cell)?))).collect(),
            endless: limits::endless(world),
            values: vec![0.0; cells],
            before: vec![0.0; cells],
            sweeps: 0,
            change: 0.0,
            pace: YieldEvery::new(1 + 100_000 / cells as u32),
        }
    }

    /// `choose` is given a cell and the expected value after each way, and says which counts.
    async fn sweep(&mut self, choose: impl Fn(usize, [f64; 4]) -> f64) {
        std::mem::swap(&mut self.values, &mut self.before);
        let Gridworld { noise, discount, living_reward, .. } = *self.world;
        let (ahead, aside, mut change) = (1.0 - noise, noise / 2.0, 0.0);
        for &(cell, reward) in &self.exits {
            change = larger(change, (reward - self.before[cell]).abs());
            self.values[cell] = reward;
        }
        let (before, values) = (&self.before[..], &mut self.values[..]);
        for &(cell, [up, right, down, left]) in &self.paths {
            let (cell, at) = (cell as usize, |next: u32| before[next as usize]);
            let (up, right, down, left) = (at(up), at(right), at(down), at(left));
            let (across, along) = (aside * (left + right), aside * (up + down));
            let expected =
                [ahead * up + across, ahead * right + along, ahead * down + across, ahead * left + along];
            values[cell] = living_reward + discount * choose(cell, expected);
            if !self.endless[cell] {
                change = larger(change, (values[cell] - before[cell]).abs());
            }
        }
        (self.sweeps, self.change) = (self.sweeps + 1, change);
        self.pace.turn().await;
    }

    /// Whether the values are near enough their limits, if they may yet change by so much in a sweep.
    fn is_within(&self, change: f64) -> bool {
        is_accurate(self.world, &self.values, change)
    }

    fn is_spent(&self) -> bool {
        self.sweeps >= MOST_SWEEPS.min(MOST_WORK / self.values.len() as u64)
    }

    fn table(&self, policy: Option<&[Way]>) -> Table {
        Table::Values {
            values: self.values.clone(),
            basis: self.before.clone(),
            policy: policy.map(Vec::from),
        }
    }

    fn note(&self, course: &mut Course, policy: Option<&[Way]>) {
        course.note(Event::Sweep { number: self.sweeps, change: self.change }, self.table(policy));
        course.sweeps = self.sweeps;
    }

    /// Gives the endless cells the values that theirs tend to.
    fn converge(&mut self) -> Ending {
        let cells = || (0..self.endless.len()).filter(|&cell| self.endless[cell]);
        cells().for_each(|cell| self.values[cell] = f64::INFINITY.copysign(self.world.living_reward));
        Ending::Converged { endless: cells().count() }
    }

    fn give_up(&self) -> Ending {
        Ending::Failed(phrase!("gridworld-unsettled", sweeps = self.sweeps))
    }
}

/// `f64::max` spends time on NaN, which no value is.
fn larger(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

/// `V(s) ← max over a of Σ P(s' | s, a) (r + γ V(s'))`, from zero: for so many sweeps, or until it converges.
pub(super) async fn value_iteration(world: &Gridworld, sweeps: Option<u64>, is_watched: bool) -> Course {
    let mut sweeper = Sweeper::new(world);
    let mut course = Course::new(world, is_watched, sweeper.table(None));
    if sweeps == Some(0) {
        return course;
    }
    let ending = loop {
        sweeper.sweep(|_, [up, right, down, left]| larger(larger(up, right), larger(down, left))).await;
        match sweeps {
            Some(sweeps) if sweeper.sweeps == sweeps => break Ending::Done,
            None if sweeper.sweeps > 1 && sweeper.is_within(sweeper.change) => break sweeper.converge(),
            _ if sweeper.is_spent() => break sweeper.give_up(),
            _ if course.is_due(sweeper.sweeps) => sweeper.note(&mut course, None),
            _ => {}
        }
    };
    sweeper.note(&mut course, None);
    let mirage = matches!(ending, Ending::Converged { .. }).then(|| mirage(world, course.last())).flatten();
    course.end(
        mirage
            .map_or(ending, |cell| Ending::Failed(phrase!("gridworld-mirage", cell = world.cell_name(cell)))),
    )
}

/// Where waiting is free, a cell keeps the best value that it ever had, even one from an early sweep that
/// had yet to see a loss. This finds such a cell: it promises a reward, and its arrows lead to no exit.
fn mirage(world: &Gridworld, last: &Frame) -> Option<usize> {
    if world.discount < 1.0 || world.living_reward != 0.0 {
        return None;
    }
    let is_best = |cell, way: Way| last.q(world, cell)[way as usize] > last.value(cell) - ACCURACY / 100.0;
    let steps = limits::steps_to(world, limits::exits(world), is_best);
    world.paths().find(|&cell| steps[cell].is_none() && last.value(cell) > ACCURACY)
}

/// Works out what the arrows are worth, turns each to the way that is best by those values, and repeats.
pub(super) async fn policy_iteration(world: &Gridworld, is_watched: bool) -> Course {
    let (mut sweeper, mut policy) = (Sweeper::new(world), first_policy(world));
    let mut course = Course::new(world, is_watched, sweeper.table(Some(&policy)));
    // On a large map it is quicker to improve a policy before its values are exact (Puterman and Shin, 1978).
    let (most_sweeps, mut round) = (5_000_000 / world.map.len() as u64, 0);
    loop {
        round += 1;
        let is_shown = round * (SWEEPS_SHOWN + 2) <= course.detail;
        for sweep in 1.. {
            sweeper.sweep(|cell, expected| expected[policy[cell] as usize]).await;
            let is_last =
                sweeper.is_within(sweeper.change * 10.0) || sweep == most_sweeps || sweeper.is_spent();
            if is_shown && (sweep <= SWEEPS_SHOWN || is_last) {
                sweeper.note(&mut course, Some(&policy));
            }
            if is_last {
                break;
            }
        }
        // A gain that the evaluation's own error could account for would turn arrows to and fro for ever.
        let (mut turned, is_evaluated) = (Vec::new(), sweeper.is_within(sweeper.change * 10.0));
        let largest = sweeper.values.iter().fold(0.0, |most, value| value.abs().max(most));
        let margin = if is_evaluated { sweeper.change * 2.0 } else { 0.0 } + largest * 1e-14;
        for cell in world.paths().filter(|&cell| !sweeper.endless[cell]) {
            let q = Way::ALL.map(|way| world.q(cell, way, &sweeper.values));
            let best = Way::ALL.into_iter().fold(policy[cell], |best, way| {
                if q[way as usize] > q[best as usize] + margin { way } else { best }
            });
            turned.extend((std::mem::replace(&mut policy[cell], best) != best).then_some(cell));
        }
        sweeper.before.clone_from(&sweeper.values);
        let ending = match turned.is_empty() && is_evaluated {
            true => Some(sweeper.converge()),
            false => sweeper.is_spent().then(|| sweeper.give_up()),
        };
        if ending.is_some() || course.is_due(round * (SWEEPS_SHOWN + 2)) {
            course.note(Event::Improvement { round, turned }, sweeper.table(Some(&policy)));
        }
        if let Some(ending) = ending {
            course.sweeps = sweeper.sweeps;
            return course.end(ending);
        }
    }
}

/// Always up, which is bad enough to be worth improving. But a policy that never leaves takes long to value
/// on a large map or with little discount, and with none it may have no value. There she heads for an exit,
/// unless staying is as good as that or better.
fn first_policy(world: &Gridworld) -> Vec<Way> {
    let cells = world.map.len();
    if world.discount <= 0.99 && cells <= 2500 {
        return vec![Way::Up; cells];
    }
    let may_stay = world.discount == 1.0 && world.living_reward >= 0.0;
    let stays = if may_stay { limits::havens(world) } else { vec![None; cells] };
    // Where staying pays, she heads for where she can stay.
    let is_endless = if world.living_reward > 0.0 { limits::endless(world) } else { vec![false; cells] };
    let to_haven = limits::steps_to(world, world.paths().filter(|&cell| stays[cell].is_some()), |_, _| true);
    let to_exit = limits::steps_to_exit(world);
    let heading = |cell: usize| {
        let steps = if is_endless[cell] { &to_haven } else { &to_exit };
        let nears = |way| -> f64 {
            world
                .outcomes(cell, way)
                .filter(|&(_, next)| steps[next].is_some() && steps[next] < steps[cell])
                .map(|(chance, _)| chance)
                .sum()
        };
        Way::ALL.into_iter().fold(Way::Up, |best, way| if nears(way) > nears(best) { way } else { best })
    };
    (0..cells).map(|cell| stays[cell].unwrap_or_else(|| heading(cell))).collect()
}
