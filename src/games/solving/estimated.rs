//! A problem with whole costs, under another heuristic, whose values may have decimals.

use std::borrow::Borrow;

use super::Space;
use crate::engine::Position;
use crate::search::state_space::{Cost, NodeIndex, Reached, SearchProblem};

pub(crate) struct Estimated<P, S> {
    pub space: S,
    pub h: Box<dyn Fn(&P) -> f64 + Send + Sync>,
}

impl<P: Position, S: Space<P, Cost = u32>> SearchProblem for Estimated<P, S> {
    type State = S::State;
    type Cost = u128;
    type Reached = WholeCosts<S::Reached>;

    const HAS_COSTS: bool = true;
    const IS_ADMISSIBLE: bool = false;

    fn is_goal(&self, state: &S::State) -> bool {
        self.space.is_goal(state)
    }

    fn successors(&self, state: &S::State, found: &mut Vec<S::State>) {
        self.space.successors(state, found);
    }

    fn step_cost(&self, from: &S::State, to: &S::State) -> u128 {
        u128::from(self.space.step_cost(from, to)) * u128::ONE
    }

    fn heuristic(&self, state: &S::State) -> u128 {
        ((self.h)(&self.space.unpack(state)) * u128::ONE as f64).round() as u128
    }

    /// Only a blind search sets out from the goals.
    fn goals(&self) -> Option<Vec<S::State>> {
        None
    }

    fn rank(&self, state: &S::State) -> u32 {
        self.space.rank(state)
    }
}

impl<P: Position, S: Space<P, Cost = u32>> Space<P> for Estimated<P, S> {
    fn pack(&self, position: &P) -> S::State {
        self.space.pack(position)
    }

    fn unpack(&self, state: &S::State) -> P {
        self.space.unpack(state)
    }

    fn moves_along(&self, start: &P, path: &[S::State]) -> Vec<P::Move> {
        self.space.moves_along(start, path)
    }
}

/// g is still whole, so the problem's own table serves: it is as small as ever, and ties go the same way.
pub(crate) struct WholeCosts<R>(R);

impl<P: Position, S: Space<P, Cost = u32>> Reached<Estimated<P, S>> for WholeCosts<S::Reached> {
    const HIGHEST_FIRST: bool = <S::Reached as Reached<S>>::HIGHEST_FIRST;

    fn with_start(problem: &Estimated<P, S>, start: S::State, bytes_beside: usize) -> (Self, NodeIndex) {
        let (table, root) = S::Reached::with_start(&problem.space, start, bytes_beside);
        (Self(table), root)
    }

    fn make_room(&mut self, more: usize, limit: usize) -> bool {
        self.0.make_room(more, limit)
    }

    fn add(&mut self, state: S::State, parent: NodeIndex, g: u128) -> Result<NodeIndex, NodeIndex> {
        self.0.add(state, parent, g.whole())
    }

    fn set_parent(&mut self, node: NodeIndex, parent: NodeIndex, g: u128) {
        self.0.set_parent(node, parent, g.whole());
    }

    fn state(&self, node: NodeIndex) -> impl Borrow<S::State> {
        self.0.state(node)
    }

    fn g(&self, node: NodeIndex) -> u128 {
        u128::from(self.0.g(node)) * u128::ONE
    }

    fn parent(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.0.parent(node)
    }

    fn peak_bytes(&self) -> usize {
        self.0.peak_bytes()
    }
}
