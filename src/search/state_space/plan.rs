//! Which search to run, and the conventions over which courses differ.

/// The order in which a search takes nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    BreadthFirst,
    DepthFirst,
    IterativeDeepening,
    Bidirectional,
    UniformCost,
    Greedy,
    AStar,
    IdaStar,
    /// With its width.
    Beam(usize),
}

impl Strategy {
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar | Self::Beam(_))
    }
}

/// When a node is tested for being a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalTest {
    /// As it leaves the frontier.
    Expanded,
    /// As it joins the frontier.
    Generated,
}

/// Which of several nodes with the same priority is taken first. On a stack, `Name` and `Oldest`
/// take a node's first child first, as a recursive search does, and the others its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ties {
    /// The one with the least h.
    Estimate,
    Oldest,
    Newest,
    Name,
}

impl Ties {
    pub(super) fn favour_first_child(self) -> bool {
        matches!(self, Self::Name | Self::Oldest)
    }
}

/// When a state that has been reached is added to the frontier again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    Never,
    /// When uniform cost or A* finds a cheaper way to it, even after expanding it.
    Cheaper,
    /// Until it is expanded: the textbook's closed set.
    Unexpanded,
    /// Unless it is on the node's own path.
    Acyclic,
    /// Unless it is the node's parent.
    Forward,
    Always,
}

impl Repeats {
    /// Whether several nodes may hold one state.
    pub(super) fn is_tree_search(self) -> bool {
        matches!(self, Self::Acyclic | Self::Forward | Self::Always)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub strategy: Strategy,
    /// What A* counts its heuristic at, in percent.
    pub weight: u32,
    pub goal_test: GoalTest,
    pub ties: Ties,
    pub repeats: Repeats,
}

impl Plan {
    /// With the conventions that are fastest on a puzzle.
    pub const fn new(strategy: Strategy) -> Self {
        let repeats = match strategy {
            Strategy::IterativeDeepening | Strategy::IdaStar => Repeats::Forward,
            _ => Repeats::Cheaper,
        };
        Self { strategy, weight: 100, goal_test: GoalTest::Expanded, ties: Ties::Estimate, repeats }
    }

    /// Whether no solution is shorter than the one that it finds, where every step costs 1.
    pub fn finds_shortest(self) -> bool {
        match self.strategy {
            Strategy::DepthFirst | Strategy::Greedy | Strategy::Beam(_) => false,
            Strategy::AStar => {
                self.weight <= 100
                    && self.goal_test == GoalTest::Expanded
                    && !matches!(self.repeats, Repeats::Never | Repeats::Unexpanded)
            }
            _ => true,
        }
    }
}
