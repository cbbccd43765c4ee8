//! Searches for a way from one state to a goal, written once for any puzzle.
//!
//! Each search takes one node a step and can say what it just did, so the run that a student
//! watches is the run that is measured.

mod beam;
mod best_first;
mod bidirectional;
mod blind;
mod deepening;
mod layers;
#[cfg(test)]
mod tests;
mod tree;

use std::hash::Hash;
use std::sync::Arc;

pub(crate) use layers::layers;

use super::trace::{Child, Costs};

/// States joined by steps that each cost 1 and can each be taken back.
pub(crate) trait Puzzle: Send + Sync + 'static {
    type State: Clone + Eq + Hash + Send + Sync;

    fn is_goal(&self, state: &Self::State) -> bool;

    /// Appends the states one step away, always in the same order.
    fn neighbours(&self, state: &Self::State, found: &mut Vec<Self::State>);

    /// The heuristic, h. It never exceeds the steps left, and one step changes it by at most 1.
    fn estimate(&self, state: &Self::State) -> u32;

    /// The estimate of a neighbour, for puzzles that can update one faster than they work it out.
    fn estimate_after(&self, _parent: &Self::State, _estimate: u32, child: &Self::State) -> u32 {
        self.estimate(child)
    }

    /// Every goal state, unless there are too many to list.
    fn goals(&self) -> Option<Vec<Self::State>>;

    /// The memory that a state owns outside itself.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// The order in which a search takes nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    BreadthFirst,
    DepthFirst,
    IterativeDeepening,
    Bidirectional,
    Greedy,
    AStar,
    /// A* that counts its estimate at so many percent.
    WeightedAStar(u32),
    IdaStar,
    /// With its width.
    Beam(usize),
}

impl Strategy {
    pub fn finds_shortest(self) -> bool {
        !matches!(self, Self::DepthFirst | Self::Greedy | Self::WeightedAStar(_) | Self::Beam(_))
    }

    /// A search that has taken no step yet, and will hold at most `memory` bytes.
    pub fn begin<P: Puzzle>(
        self,
        puzzle: Arc<P>,
        start: P::State,
        memory: usize,
    ) -> Box<dyn Search<P::State>> {
        match self {
            Self::BreadthFirst | Self::DepthFirst => Box::new(blind::Blind::new(self, puzzle, start, memory)),
            Self::Greedy | Self::AStar | Self::WeightedAStar(_) => {
                Box::new(best_first::BestFirst::new(self, puzzle, start, memory))
            }
            Self::Beam(width) => Box::new(beam::Beam::new(puzzle, start, width, memory)),
            Self::Bidirectional => Box::new(bidirectional::Bidirectional::new(puzzle, start, memory)),
            Self::IterativeDeepening | Self::IdaStar => {
                Box::new(deepening::Deepening::new(self, puzzle, start, memory))
            }
        }
    }
}

fn child<State>(state: State, depth: u32, estimate: Option<u32>, is_kept: bool) -> Child<State> {
    Child { state, costs: Costs { g: Some(depth), h: estimate }, is_kept }
}

/// A search in progress. It must not be stepped again once it has ended.
pub(crate) trait Search<State>: Send {
    /// Takes one node.
    fn step(&mut self) -> Option<SearchEnd<State>>;

    /// The node that the last step took.
    fn visit(&self) -> Option<Visit<State>>;

    /// The children that the last step made, less the repeats. It reads them from what the search
    /// keeps, so a search that nobody watches pays nothing.
    fn children(&self) -> Vec<Child<State>>;

    /// The nodes that the last step threw off the frontier, before it took one.
    fn dropped(&self) -> Vec<State> {
        Vec::new()
    }

    fn measures(&self) -> Measures;

    /// Takes up to `steps` nodes.
    fn run(&mut self, steps: u32) -> Option<SearchEnd<State>> {
        (0..steps).find_map(|_| self.step())
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchEnd<State> {
    /// The states from the start to a goal, both included.
    Found(Vec<State>),
    /// No state that can be reached is a goal.
    Exhausted,
    /// The frontier is empty, but nodes were thrown away.
    Lost,
    OutOfMemory,
}

/// What a step did with the node that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// It ends the search.
    Goal,
    /// Some of its children joined the frontier.
    Grew,
    /// All of its children were seen before, or lie past the bound.
    DeadEnd,
    /// It is the start again, under a higher bound.
    Deepened,
}

/// One node, as a search took it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visit<State> {
    pub state: State,
    pub parent: Option<State>,
    /// Steps from the start, g; or from the goal, in the backward half of a search.
    pub depth: u32,
    /// h, if the search uses one.
    pub estimate: Option<u32>,
    pub backward: bool,
    pub event: Event,
}

impl<State> Visit<State> {
    pub fn map<Other>(self, convert: impl Fn(&State) -> Other) -> Visit<Other> {
        let Self { state, parent, depth, estimate, backward, event } = self;
        Visit {
            state: convert(&state),
            parent: parent.as_ref().map(convert),
            depth,
            estimate,
            backward,
            event,
        }
    }
}

/// What a search has cost and learned so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Measures {
    /// Nodes whose children were made.
    pub expanded: u64,
    /// Children made, repeats included.
    pub generated: u64,
    pub max_depth: u32,
    /// Nodes that wait to be taken.
    pub frontier: usize,
    pub peak_bytes: usize,
    /// It has proved that no solution is shorter than this.
    pub at_least: u32,
    /// The length of the best solution so far, in a search that goes on after its first.
    pub at_most: Option<u32>,
}

impl Measures {
    /// Replaces `children` with those of a node, and counts the work.
    #[inline(always)]
    fn expand<P: Puzzle>(&mut self, puzzle: &P, state: &P::State, children: &mut Vec<P::State>) {
        children.clear();
        puzzle.neighbours(state, children);
        self.expanded += 1;
        self.generated += children.len() as u64;
    }
}
