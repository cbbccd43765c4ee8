//! The lessons of the guided tour. Their words are in `tour.ftl`.

use crate::words::Phrase;

/// A position, the agents that will play it, and a question about what they will do.
pub(super) struct Lesson {
    /// Also names its message, and marks it as finished in the profile.
    pub name: &'static str,
    /// A shipped level.
    pub level: &'static str,
    pub seats: &'static [&'static str],
    /// Which of [`CHOICES`] comes true.
    pub answer: usize,
    /// How fast it plays, in steps a second.
    pub speed: f32,
}

pub(super) const CHOICES: [&str; 3] = ["a", "b", "c"];
/// Every student sees the same run, so the explanations can speak of it.
pub(super) const SEED: u64 = 1;

const fn lesson(
    name: &'static str,
    level: &'static str,
    seats: &'static [&'static str],
    answer: usize,
    speed: f32,
) -> Lesson {
    Lesson { name, level, seats, answer, speed }
}

pub(super) const LESSONS: [Lesson; 10] = [
    lesson("random-walk", "maze/18-classic-perfect-b.ron", &["random"], 2, 100.0),
    lesson("hand-on-wall", "maze/03-pillar.ron", &["left-hand"], 1, 8.0),
    lesson("pledge", "maze/04-inner-start.ron", &["pledge-left"], 0, 8.0),
    lesson("tremaux", "maze/09-shut-in.ron", &["tremaux"], 2, 30.0),
    lesson("breadth-first", "tiles/01-eight-steps.ron", &["bfs"], 0, 4.0),
    lesson("depth-first", "tiles/01-eight-steps.ron", &["dfs"], 2, 5000.0),
    lesson("a-star", "tiles/01-eight-steps.ron", &["astar"], 1, 4.0),
    lesson("minimax", "tictactoe/01-empty-board.ron", &["minimax", "minimax"], 2, 1.0),
    lesson("network", "tictactoe/01-empty-board.ron", &["minimax", "network-early"], 1, 1.0),
    lesson("mcts", "hex/02-small-rhombus.ron", &["dijkstra:sources=edge", "mcts:iterations=20000"], 1, 2.0),
];

impl Lesson {
    pub fn title(&self) -> Phrase {
        Phrase::keyed(format!("lesson-{}", self.name))
    }

    /// `question`, `why`, or one of [`CHOICES`].
    pub fn line(&self, attribute: &str) -> Phrase {
        Phrase::keyed(format!("lesson-{}.{attribute}", self.name))
    }
}
