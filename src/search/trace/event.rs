//! What a search says of each thing that it does.

/// One step of a search, and one moment of the Lab's timeline.
///
/// `S` tells nodes apart. In a puzzle it is the state. In a game it is the line of moves from the
/// root, since one position may be visited by many lines.
///
/// Recreo's own searches say everything. An outside program need only say [`Self::Expanded`],
/// and the tree is drawn without the figures that it leaves out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SearchEvent<S> {
    /// A state was taken from the frontier. With no parent it is a root, unless it was generated.
    Expanded { state: S, parent: Option<S>, costs: Costs },
    /// The children of the state just taken, less those that were seen before.
    Generated(Vec<Child<S>>),
    /// These states leave the frontier without being taken.
    Dropped(Vec<S>),
    /// The search forgets its tree, and starts again under this bound.
    Restarted { bound: u32 },

    /// A position was entered. Its `children` are in the order in which they will be tried.
    Visited { state: S, parent: Option<S>, window: Option<Window>, children: Vec<S> },
    /// A leaf was scored. Every value here is for MAX.
    Scored { state: S, parent: Option<S>, value: f64 },
    /// The position in hand is finished, and its parent now has this value and window.
    BackedUp { value: f64, window: Option<Window> },
    /// The position in hand skips the children that it has left.
    Cut,

    /// MCTS walked down to this node.
    Selected(S),
    /// It added a child to that node, if it could.
    Added(Option<S>),
    /// A random game of so many moves ended in 1, 0 or -1 for whoever moves at the root.
    Simulated { moves: usize, result: i8 },
    /// The visits and the mean of each node on the path, from the root down.
    Credited(Vec<(u32, f32)>),

    /// The search is over. It gives its goal, or the end of the play that it expects.
    Ended(Option<S>),
}

/// A state that an expansion made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Child<S> {
    pub state: S,
    pub costs: Costs,
    /// Whether it joined the frontier. One that lies past the bound does not.
    pub is_kept: bool,
}

/// The cost so far, and the estimate of what is left, where the search keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Costs {
    pub g: Option<u32>,
    pub h: Option<u32>,
}

impl Costs {
    pub fn f(self) -> u32 {
        self.g.unwrap_or(0).saturating_add(self.h.unwrap_or(0))
    }
}

/// What MAX is sure of elsewhere, and what MIN can hold it to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub alpha: f64,
    pub beta: f64,
}

impl Window {
    pub const OPEN: Self = Self { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };
}

/// Who chooses among the children of a game tree's node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Max,
    Min,
    Chance,
}

impl Turn {
    /// The player who answers this one.
    pub fn other(self) -> Self {
        if self == Self::Max { Self::Min } else { Self::Max }
    }
}
