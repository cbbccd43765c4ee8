//! A turned or mirrored board is as far from its goal. So weights that stand for turned or mirrored
//! things are learned as one, and each board teaches as much as eight.

use super::heuristic::{BY_EDGES, WEIGHTS, all_looks, line_features, square_features};

/// For each weight, the first of those that must equal it.
pub(super) fn representatives() -> Vec<usize> {
    // Union-find. A flip in the diagonal and a mirror, repeated, make all eight symmetries.
    let mut parents: Vec<_> = (0..WEIGHTS).collect();
    let root = |parents: &[usize], mut at: usize| {
        while parents[at] != at {
            at = parents[at];
        }
        at
    };
    let mut join = |ones: &[usize], others: &[usize]| {
        for (&one, &other) in ones.iter().zip(others) {
            let (one, other) = (root(&parents, one), root(&parents, other));
            parents[one.max(other)] = one.min(other);
        }
    };
    for [a, b, c, d] in all_looks() {
        let [whole, top, bottom, left, right, falling, rising] = square_features([a, b, c, d]);
        join(
            &[whole, left, right, top, bottom, falling, rising],
            &square_features([a, c, b, d].map(flip::<5>)),
        );
        join(
            &[whole, top, bottom, right, left, rising, falling],
            &square_features([b, a, d, c].map(mirror::<5>)),
        );
    }
    for [a, b, c] in all_looks() {
        let [level, upright] = [false, true].map(|is_upright| line_features(is_upright, [a, b, c]));
        join(&level, &line_features(true, [a, b, c].map(flip::<5>)));
        join(&level, &line_features(false, [c, b, a].map(mirror::<5>)));
        join(&upright, &line_features(true, [a, b, c].map(mirror::<5>)));
    }
    for (way_home, edges) in (0..81 * 25).map(|at| (at / 25, at % 25)) {
        let by_edges = |way_home, edges| [BY_EDGES + 25 * way_home + edges];
        join(&by_edges(way_home, edges), &by_edges(flip::<9>(way_home), flip::<5>(edges)));
        join(&by_edges(way_home, edges), &by_edges(mirror::<9>(way_home), mirror::<5>(edges)));
    }
    (0..WEIGHTS).map(|at| root(&parents, at)).collect()
}

/// These two move a number that stands for a row and a column, of `SIDE` each. The gap and the wall come after those, and stay.
fn flip<const SIDE: usize>(at: usize) -> usize {
    if at < SIDE * SIDE { at % SIDE * SIDE + at / SIDE } else { at }
}

fn mirror<const SIDE: usize>(at: usize) -> usize {
    if at < SIDE * SIDE { at / SIDE * SIDE + (SIDE - 1 - at % SIDE) } else { at }
}
