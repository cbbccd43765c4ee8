//! One question of an assignment: what it asks, on which levels, and for how many points.

use std::time::Duration;

use crate::engine::Spec;
use crate::files::Source;
use crate::games::graph::GraphLevel;
use crate::games::gridworld::Rates;
use crate::lab::TreeLevel;
use crate::levels::Level;
use crate::words::{Caption, Decimal, Phrase, phrase};

pub(super) struct Question {
    pub name: Caption,
    pub points: f64,
    pub function: Option<String>,
    /// Each has an equal share of the points. Only a hand-out's question can have none.
    pub cases: Vec<Case>,
    /// How many more the teacher's copy has.
    pub withheld: usize,
    /// How many mazes are grown from the seed, besides.
    pub unseen: usize,
    pub is_all_or_nothing: bool,
    pub task: Task,
}

/// What a file is tried on once.
#[derive(Clone)]
pub(super) struct Case {
    pub material: Material,
    /// As the assignment names it.
    pub written: String,
    /// Whether students may learn only that they passed it or failed it.
    pub is_hidden: bool,
}

#[derive(Clone)]
pub(super) enum Material {
    Level(Box<Level>),
    Graph(GraphLevel),
    Tree(TreeLevel),
    /// The teacher's own, in Python.
    Tests(Source),
}

#[derive(Clone)]
pub(super) enum Task {
    Solves(Solves),
    /// `inconsistent` is the share for one that is only admissible.
    Heuristic {
        inconsistent: f64,
    },
    Expands(Algorithm),
    Prunes,
    Beats(Beats),
    Perfect {
        partial: Tiers,
        time: Option<Duration>,
    },
    WalksLike {
        agent: Spec,
    },
    IteratesValues,
    LearnsQ(Rates),
    Tests,
}

#[derive(Clone)]
pub(super) struct Solves {
    pub shortest: bool,
    pub expanded: Option<u64>,
    /// By the nodes expanded.
    pub partial: Tiers,
    /// Whether only the heuristic is the student's, and the A* ours.
    pub heuristic: bool,
    pub blind: bool,
    /// The search that the question's function is named after.
    pub algorithm: Option<Algorithm>,
    pub steps_per_passage: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Beats {
    pub opponent: Spec,
    pub games: u32,
    pub score: f64,
    /// By the score.
    pub partial: Tiers,
    /// Once a file has thought for this long in all, no more games begin.
    pub time: Option<Duration>,
}

/// Partial credit: each mark that falls short of the full one, and the share of the points for reaching it.
#[derive(Clone, Default)]
pub(super) struct Tiers(pub Vec<(f64, f64)>);

impl Tiers {
    pub fn share(&self, reaches: impl Fn(f64) -> bool) -> f64 {
        self.0.iter().filter(|tier| reaches(tier.0)).map(|tier| tier.1).fold(0.0, f64::max)
    }

    pub fn marks(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|tier| tier.0)
    }
}

/// A search whose order of expansion can be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Algorithm {
    Dfs,
    Bfs,
    Ucs,
    Greedy,
    AStar,
}

impl Algorithm {
    pub const ALL: [Self; 5] = [Self::Dfs, Self::Bfs, Self::Ucs, Self::Greedy, Self::AStar];

    pub fn name(self) -> &'static str {
        ["dfs", "bfs", "ucs", "greedy", "astar"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("order-of.{}", self.name()))
    }

    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar)
    }
}

impl Material {
    pub fn name(&self) -> String {
        match self {
            Self::Level(level) => level.name.shown(),
            Self::Graph(graph) => graph.name.shown(),
            Self::Tree(tree) => tree.name.shown(),
            Self::Tests(tests) => Caption::new(&tests.file).shown(),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Level(level) => level.to_ron(),
            Self::Graph(graph) => graph.to_ron(),
            Self::Tree(tree) => tree.to_ron(),
            Self::Tests(tests) => tests.text.clone(),
        }
    }

    /// What the kit is told that it plays.
    pub fn game(&self) -> &'static str {
        match self {
            Self::Level(level) => level.kind().name(),
            Self::Graph(_) => "graph",
            Self::Tree(_) => "tree",
            Self::Tests(_) => "tests",
        }
    }
}

impl Question {
    /// Its own name, or else what it asks.
    pub fn title(&self) -> String {
        if self.name.text.is_empty() { self.demand().to_string() } else { self.name.shown() }
    }

    /// A hand-out's copy cannot give the points of a question that is all hidden.
    pub fn worth(&self) -> f64 {
        if self.cases.is_empty() { 0.0 } else { self.points }
    }

    /// From the credit of each case.
    pub fn score(&self, credits: impl ExactSizeIterator<Item = f64>) -> f64 {
        let cases = credits.len().max(1) as f64;
        let share = credits.sum::<f64>() / cases;
        self.worth() * if self.is_all_or_nothing { share.floor() } else { share }
    }

    /// The cases that students are given.
    pub fn shown(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !case.is_hidden)
    }

    pub fn hidden(&self) -> usize {
        self.withheld + self.cases.iter().filter(|case| case.is_hidden).count()
    }

    pub fn demand(&self) -> Phrase {
        let demand = match &self.task {
            Task::Solves(solves) => solves.demand(self.cases.len() + self.withheld + self.unseen),
            Task::Heuristic { .. } => phrase!("question-heuristic"),
            Task::Expands(algorithm) => phrase!("question-expands", algorithm = algorithm.title()),
            Task::Prunes => phrase!("question-prunes"),
            Task::Beats(Beats { opponent, games, score, .. }) => {
                phrase!(
                    "question-beats",
                    opponent = opponent.label(),
                    games = *games,
                    score = percent(*score)
                )
            }
            Task::Perfect { .. } => phrase!("question-perfect"),
            Task::WalksLike { agent } => phrase!("question-walks", agent = agent.label()),
            Task::IteratesValues => phrase!("question-iterates-values"),
            Task::LearnsQ(rates) => phrase!("question-learns-q", episodes = rates.episodes),
            Task::Tests => phrase!("question-tests"),
        };
        if self.is_all_or_nothing { phrase!("question-all-or-nothing", demand) } else { demand }
    }
}

impl Solves {
    fn demand(&self, levels: usize) -> Phrase {
        let how = match self {
            Self { shortest: true, .. } => "shortest",
            Self { blind: true, .. } => "blind",
            _ => "anyhow",
        };
        let mut solves = phrase!("question-solves", how, levels);
        if let Some(most) = self.expanded {
            solves = phrase!("question-within", solves, nodes = most);
        }
        if let Some(most) = self.steps_per_passage {
            solves = phrase!("question-within-steps", solves, steps = most);
        }
        if self.heuristic { phrase!("question-in-a-star", solves) } else { solves }
    }
}

pub(super) fn percent(share: f64) -> Decimal {
    crate::games::python_problem::figure((share * 1e4).round() / 1e2)
}
