//! What a search says of each thing that it does.

use crate::words::Decimal;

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
    Restarted { bound: f64 },
    /// A second search sets out from these goals.
    Goals(Vec<S>),
    /// This child of the state just taken is in the other search's tree, and the two ways join there.
    Met(S),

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
    /// With a network, it added this child, which the network thought so likely to be the best.
    Suggested { state: S, prior: f32 },
    /// The network put the leaf at this, from -1 to 1, for whoever moves there.
    Judged { value: f32 },
    /// The visits and the mean of each node on the path, from the root down.
    Credited(Vec<(u32, f32)>),

    /// The search is over. It gives its goal, or the end of the play that it expects.
    Ended(Option<S>),
}

impl<S> SearchEvent<S> {
    /// The state that a step's events say it took.
    pub fn taken(events: &[Self]) -> Option<(&S, Costs)> {
        events.iter().find_map(|event| match event {
            Self::Expanded { state, costs, .. } => Some((state, *costs)),
            _ => None,
        })
    }

    /// The same event of a search for a goal, told of other states. A game's events give `None`.
    pub fn map<T>(self, to: impl Fn(S) -> T) -> Option<SearchEvent<T>> {
        let all = |states: Vec<S>| states.into_iter().map(&to).collect();
        let child =
            |Child { state, costs, fate, priority }| Child { state: to(state), costs, fate, priority };
        Some(match self {
            Self::Expanded { state, parent, costs } => {
                SearchEvent::Expanded { state: to(state), parent: parent.map(&to), costs }
            }
            Self::Generated(children) => SearchEvent::Generated(children.into_iter().map(child).collect()),
            Self::Dropped(states) => SearchEvent::Dropped(all(states)),
            Self::Restarted { bound } => SearchEvent::Restarted { bound },
            Self::Goals(states) => SearchEvent::Goals(all(states)),
            Self::Met(state) => SearchEvent::Met(to(state)),
            Self::Ended(goal) => SearchEvent::Ended(goal.map(&to)),
            _ => return None,
        })
    }
}

/// A state that an expansion made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Child<S> {
    pub state: S,
    pub costs: Costs,
    pub fate: Fate,
    /// Its place on the frontier: the least is taken first, and of equals the oldest.
    pub priority: [f64; 3],
}

impl<S> Child<S> {
    /// At the back of a queue.
    pub fn added(state: S, costs: Costs) -> Self {
        Self { state, costs, fate: Fate::Added, priority: [0.0; 3] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It joined the frontier.
    Added,
    /// It did, in place of any node with the same state that was waiting.
    Replaces,
    OverBound,
}

/// The cost so far, and the estimate of what is left, where the search keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Costs {
    pub g: Option<f64>,
    pub h: Option<f64>,
}

impl Costs {
    pub fn f(self) -> f64 {
        Self::sum([self.g, self.h].into_iter().flatten())
    }

    /// Costs have at most nine decimals, so 0.1 and 0.2 make 0.3.
    pub fn sum(costs: impl IntoIterator<Item = f64>) -> f64 {
        let sum = costs.into_iter().fold(0.0, |sum, cost| sum + cost);
        if sum.fract() == 0.0 { sum } else { (sum * 1e9).round() / 1e9 }
    }

    /// A cost with the decimals that it has.
    pub fn shown(cost: f64) -> Decimal {
        Decimal::trimmed(cost, 9)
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
