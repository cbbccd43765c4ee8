//! Every state that can be reached, by distance. Generators use it to pick one at an exact distance.

use rustc_hash::FxHashSet;

use super::SearchProblem;
use crate::jobs;

/// The states 0, 1, 2… steps from the nearest of `roots`, unless there are over `most` in all.
pub(crate) async fn layers<P: SearchProblem>(
    problem: &P,
    roots: Vec<P::State>,
    most: usize,
) -> Option<Vec<Vec<P::State>>> {
    let mut seen: FxHashSet<_> = roots.iter().cloned().collect();
    let (mut layers, mut layer, mut found) = (Vec::new(), roots, Vec::new());
    while !layer.is_empty() {
        let mut next = Vec::new();
        for states in layer.chunks(1024) {
            states.iter().for_each(|state| problem.successors(state, &mut found));
            next.extend(found.drain(..).filter(|state| seen.insert(state.clone())));
            jobs::yield_now().await;
        }
        if seen.len() > most {
            return None;
        }
        layers.push(std::mem::replace(&mut layer, next));
    }
    Some(layers)
}
