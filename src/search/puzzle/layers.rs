//! Every state that can be reached, by distance. Generators use it to pick one at an exact distance.

use rustc_hash::FxHashSet;

use super::Puzzle;

/// The states 0, 1, 2… steps from the nearest of `roots`, unless there are over `most` in all.
pub(crate) fn layers<P: Puzzle>(puzzle: &P, roots: Vec<P::State>, most: usize) -> Option<Vec<Vec<P::State>>> {
    let mut seen: FxHashSet<_> = roots.iter().cloned().collect();
    let (mut layers, mut layer) = (Vec::new(), roots);
    while !layer.is_empty() {
        let mut next = Vec::new();
        layer.iter().for_each(|state| puzzle.neighbours(state, &mut next));
        next.retain(|state| seen.insert(state.clone()));
        if seen.len() > most {
            return None;
        }
        layers.push(std::mem::replace(&mut layer, next));
    }
    Some(layers)
}
