//! What a search asks of a problem.

use std::borrow::Borrow;
use std::hash::Hash;
use std::ops::Add;

/// States, the steps between them, and what each costs.
pub(crate) trait SearchProblem: Sized + Send + Sync + 'static {
    type State: Clone + Eq + Hash + Send + Sync;
    type Cost: Cost;
    /// Where a graph search keeps the states that it has reached. `NodeTable` suits any problem.
    type Reached: Reached<Self>;

    /// Whether a step may cost more or less than 1.
    const HAS_COSTS: bool = false;
    /// Whether the heuristic never exceeds the cost that is left.
    const IS_ADMISSIBLE: bool = true;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Appends the states one step away, always in the same order.
    fn successors(&self, state: &Self::State, found: &mut Vec<Self::State>);

    /// Appends the states from which one step leads here.
    fn predecessors(&self, state: &Self::State, found: &mut Vec<Self::State>) {
        self.successors(state, found);
    }

    /// What the step to a successor costs.
    fn step_cost(&self, _from: &Self::State, _to: &Self::State) -> Self::Cost {
        Self::Cost::ONE
    }

    /// h: an estimate of the cost that is left.
    fn heuristic(&self, state: &Self::State) -> Self::Cost;

    /// The heuristic of a successor, for problems that can update one faster than they work it out.
    fn heuristic_after(&self, _parent: &Self::State, _h: Self::Cost, child: &Self::State) -> Self::Cost {
        self.heuristic(child)
    }

    /// Every goal state, unless there are too many to list.
    fn goals(&self) -> Option<Vec<Self::State>>;

    /// A state's place in the order of names, if states have names.
    fn rank(&self, _state: &Self::State) -> u32 {
        0
    }

    /// The memory that a state owns outside itself.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A cost is a whole number of some unit, so that sums are exact and a tie is a tie.
pub(crate) trait Cost:
    Copy + Default + Ord + Add<Output = Self> + From<u32> + Send + Sync + 'static
{
    const ONE: Self;
    const MAX: Self;

    fn percent(self, percent: u32) -> Self;

    /// Less its fraction.
    fn whole(self) -> u32;

    fn figure(self) -> f64;
}

macro_rules! costs {
    ($($kind:ty = $one:literal),*) => {
        $(impl Cost for $kind {
            const ONE: Self = $one;
            const MAX: Self = <$kind>::MAX;

            fn percent(self, percent: u32) -> Self {
                self * Self::from(percent) / 100
            }

            fn whole(self) -> u32 {
                (self / <Self as Cost>::ONE).try_into().unwrap_or(u32::MAX)
            }

            fn figure(self) -> f64 {
                self as f64 / <Self as Cost>::ONE as f64
            }
        })*
    };
}

// Whole costs, and costs with up to nine decimals.
costs!(u32 = 1, u128 = 1_000_000_000);

/// A node's place in its [`Reached`] table.
pub(crate) type NodeIndex = u32;

/// The states that a graph search has reached, each with its g and the way back to the start.
pub(crate) trait Reached<P: SearchProblem>: Sized + Send + 'static {
    /// Of two nodes that tie in all else, whether the one with the higher index is taken first.
    const HIGHEST_FIRST: bool;

    /// With the start's node. Each node costs `bytes_beside` elsewhere.
    fn with_start(problem: &P, start: P::State, bytes_beside: usize) -> (Self, NodeIndex);

    /// Makes room for `more` nodes, unless that would take over `limit` bytes.
    fn make_room(&mut self, more: usize, limit: usize) -> bool;

    /// As [`super::Search::tidy`], within `limit` bytes.
    fn tidy(&mut self, _limit: usize) -> bool {
        false
    }

    /// Adds a state that is new, in room made for it. The error is the node that already holds it.
    fn add(&mut self, state: P::State, parent: NodeIndex, g: P::Cost) -> Result<NodeIndex, NodeIndex>;

    /// Adds one more node for a known state, if the table can hold two.
    fn add_copy(&mut self, _known: NodeIndex, _parent: NodeIndex, _g: P::Cost) -> Option<NodeIndex> {
        None
    }

    fn set_parent(&mut self, node: NodeIndex, parent: NodeIndex, g: P::Cost);

    fn state(&self, node: NodeIndex) -> impl Borrow<P::State>;

    fn g(&self, node: NodeIndex) -> P::Cost;

    fn parent(&self, node: NodeIndex) -> Option<NodeIndex>;

    fn peak_bytes(&self) -> usize;

    /// A node's state, its parent's, and so on to the root.
    fn ancestry(&self, node: NodeIndex) -> impl Iterator<Item = P::State> {
        std::iter::successors(Some(node), |&node| self.parent(node))
            .map(|node| self.state(node).borrow().clone())
    }

    /// The states from a node's root down to it.
    fn path_to(&self, node: NodeIndex) -> Vec<P::State> {
        let mut path: Vec<_> = self.ancestry(node).collect();
        path.reverse();
        path
    }
}
