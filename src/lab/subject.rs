//! What is searched.

use super::game_search::{game_searches, of_game, of_tree, tree_searches};
use super::{Findings, Study, TreeLevel, goal_search, replay};
use crate::engine::{Roster, Spec};
use crate::games::graph::{GraphEdit, GraphLevel, Vertex};
use crate::games::maze::MazeLevel;
use crate::games::solving::Searchable;
use crate::games::two_player::{Evaluated, TwoPlayerLevel};
use crate::games::{GameKind, Setup, by_players};
use crate::levels::Level;
use crate::words::{Caption, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    /// The position after the level's replay.
    Game(Box<Level>),
    Tree(TreeLevel),
    Graph(GraphLevel),
}

/// The searches on offer, with one to watch first and a plainer one to set beside it.
type Offer = (Roster<()>, [&'static str; 2]);

impl Subject {
    pub fn kind(&self) -> Option<GameKind> {
        if let Self::Game(level) = self { Some(level.kind()) } else { None }
    }

    pub fn name(&self) -> &Caption {
        match self {
            Self::Game(level) => &level.name,
            Self::Tree(tree) => &tree.name,
            Self::Graph(graph) => &graph.name,
        }
    }

    pub fn graph(&self) -> Option<&GraphLevel> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }

    pub fn maze(&self) -> Option<&MazeLevel> {
        if let Self::Game(level) = self { level.setup.get() } else { None }
    }

    /// Anything but a graph stays as it is.
    pub fn edited(&self, edit: GraphEdit) -> Result<Self, Phrase> {
        self.graph().map_or_else(|| Ok(self.clone()), |level| level.edited(edit).map(Self::Graph))
    }

    /// Whether a search would go the same way on both. Where a graph's nodes are drawn is nothing to it.
    pub fn is_searched_as(&self, other: &Self) -> bool {
        self.graph().zip(other.graph()).map_or_else(|| self == other, |(one, other)| one.graph == other.graph)
    }

    /// As a file that `LabFile` reads, unless it is a game's level.
    pub fn to_ron(&self) -> Option<String> {
        match self {
            Self::Game(_) => None,
            Self::Tree(tree) => Some(tree.to_ron()),
            Self::Graph(graph) => Some(graph.to_ron()),
        }
    }

    fn offer(&self) -> Offer {
        fn for_goal<P: Searchable>() -> Offer {
            (goal_search::searches::<P>(), ["astar", "bfs"])
        }
        fn for_one<S: Setup<Position: Searchable>>(_: &S) -> Offer {
            for_goal::<S::Position>()
        }
        fn for_two<G: Evaluated>(_: &TwoPlayerLevel<G>) -> Offer {
            (game_searches::<G>().described(), if G::IS_SMALL { EXHAUSTIVE } else { ["mcts", "alphabeta"] })
        }
        const EXHAUSTIVE: [&str; 2] = ["alphabeta", "minimax"];
        match self {
            Self::Game(level) => {
                by_players!(&level.setup, setup => for_one(setup), setup => for_two(setup), _ => (Roster(Vec::new()), EXHAUSTIVE))
            }
            Self::Tree(_) => (tree_searches().described(), EXHAUSTIVE),
            Self::Graph(_) => for_goal::<Vertex>(),
        }
    }

    /// The searches that can be watched on it. A program is on no list that a lesson or a link may choose from.
    pub fn searches(&self) -> Roster<()> {
        self.offer().0
    }

    pub fn usual_searches(&self) -> [Spec; 2] {
        self.offer().1.map(Spec::named)
    }

    /// The name by which a Python file knows it.
    pub fn game_name(&self) -> Option<&'static str> {
        if let Self::Graph(_) = self { Some(Vertex::NAME) } else { self.kind().map(GameKind::name) }
    }

    /// Runs a search, and records it.
    pub async fn study(&self, search: &Spec, seed: u64) -> Result<Study, Phrase> {
        let study = self.record(search, seed).await?;
        // Or else the first frame that draws it would have to.
        if let Self::Graph(graph) = self {
            graph.lay_out().await;
        }
        let has_route = matches!(study.findings, Findings::Route { .. });
        Ok(Study { cheapest: has_route.then(|| self.cheapest()).flatten(), ..study })
    }

    /// Of a graph, or of a plain maze from its entrance, if one frame is enough to work it out.
    fn cheapest(&self) -> Option<f64> {
        const MOST_CELLS: usize = 20_000;
        match self {
            Self::Graph(level) => level.graph.cheapest(),
            Self::Game(level) if level.replay.played.is_empty() => {
                let maze =
                    self.maze().filter(|maze| maze.puzzle.is_none() && maze.forest.area() <= MOST_CELLS)?;
                Some(maze.cheapest()? as f64)
            }
            _ => None,
        }
    }

    async fn record(&self, search: &Spec, seed: u64) -> Result<Study, Phrase> {
        if let (Self::Graph(graph), replay::NAME) = (self, search.name.as_str()) {
            return replay::study(graph, search);
        } else if !search.starts_program() {
            self.searches().check(search)?;
        }
        let recorded = match self {
            Self::Tree(tree) => of_tree(tree, search)?,
            Self::Graph(graph) => return goal_search::study(&graph.start(), search).await,
            Self::Game(level) => by_players!(
                &level.setup,
                setup => return goal_search::study(level.game_so_far(setup).position(), search).await,
                setup => of_game(level.game_so_far(setup), search, seed).await?,
                _ => return Err(crate::words::phrase!("lab-outside.no-tree")),
            ),
        };
        Study::new(search, &self.searches(), recorded)
    }
}
