//! What can be told of the values from the map alone: where they have no limit, and when they are near it.

use super::world::Gridworld;
use crate::games::sliding::Way;

/// No value of a finished run is out by more.
pub(super) const ACCURACY: f64 = 1e-4;

/// How many steps each cell is from one of `ends`, with luck, by the ways that are `allowed`.
pub(super) fn steps_to(
    world: &Gridworld,
    ends: impl Iterator<Item = usize>,
    allowed: impl Fn(usize, Way) -> bool,
) -> Vec<Option<u32>> {
    let (mut steps, mut queue) = (vec![None; world.map.len()], std::collections::VecDeque::from_iter(ends));
    queue.iter().for_each(|&end| steps[end] = Some(0));
    while let Some(cell) = queue.pop_front() {
        for from in world.grid.around(cell).filter(|&from| world.is_path(from)) {
            let leads = |way| world.outcomes(from, way).any(|(_, next)| next == cell) && allowed(from, way);
            if steps[from].is_none() && Way::ALL.into_iter().any(leads) {
                steps[from] = steps[cell].map(|steps| steps + 1);
                queue.push_back(from);
            }
        }
    }
    steps
}

pub(super) fn exits(world: &Gridworld) -> impl Iterator<Item = usize> {
    world.states().filter(|&cell| !world.is_path(cell))
}

pub(super) fn steps_to_exit(world: &Gridworld) -> Vec<Option<u32>> {
    steps_to(world, exits(world), |_, _| true)
}

/// For each cell from which she can stay in the wood for ever, a way that keeps her among such cells.
pub(super) fn havens(world: &Gridworld) -> Vec<Option<Way>> {
    let mut stays: Vec<_> = (0..world.map.len()).map(|cell| world.is_path(cell).then_some(Way::Up)).collect();
    let mut doubtful: Vec<_> = world.paths().collect();
    while let Some(cell) = doubtful.pop() {
        if stays[cell].is_some() {
            let is_safe = |&way: &Way| world.outcomes(cell, way).all(|(_, next)| stays[next].is_some());
            stays[cell] = Way::ALL.into_iter().find(is_safe);
            doubtful.extend(world.grid.around(cell).filter(|_| stays[cell].is_none()));
        }
    }
    stays
}

/// With no discount, the rewards of a walk that never ends add up without limit. These are the cells in
/// which she must walk so, if steps cost, or may, if they pay.
pub(super) fn endless(world: &Gridworld) -> Vec<bool> {
    if world.discount < 1.0 || world.living_reward == 0.0 {
        vec![false; world.map.len()]
    } else if world.living_reward < 0.0 {
        let steps = steps_to_exit(world);
        (0..steps.len()).map(|cell| world.is_path(cell) && steps[cell].is_none()).collect()
    } else {
        let stays = havens(world);
        let steps = steps_to(world, world.paths().filter(|&cell| stays[cell].is_some()), |_, _| true);
        steps.iter().map(Option::is_some).collect()
    }
}

/// Whether values that a sweep changes by `change` at the most are within [`ACCURACY`] of their limits.
pub(super) fn is_accurate(world: &Gridworld, values: &[f64], change: f64) -> bool {
    if change >= ACCURACY {
        return false;
    }
    // The error is at most the change, times the discounted number of steps that she has yet to take.
    let largest = values.iter().chain(world.exits.values()).fold(0.0, |most, value| value.abs().max(most));
    let mut steps = 1.0 / (1.0 - world.discount);
    if -world.living_reward > change {
        steps = steps.min(2.0 + 2.0 * largest / (-world.living_reward - change));
    }
    // With no bound on those, the values must have stopped changing but for rounding.
    change * steps < ACCURACY || change <= largest * 1e-14
}
