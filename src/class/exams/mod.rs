//! A question on one level: what is worked out once for the class, and how each file is then tried.

mod beats;
mod heuristic;
mod perfect;
mod solves;
mod walks;

use super::assignment::Task;
use crate::engine::Position;
use crate::external::python::Script;
use crate::games::{AnySetup, by_players};
use crate::jobs::BoxFuture;
use crate::levels::Level;
use crate::words::Phrase;

pub(super) trait Exam: Send + Sync {
    /// The error is a file that did not load.
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>>;
}

/// How a file did.
pub(super) struct Check {
    pub is_passed: bool,
    pub remark: Phrase,
    /// The moves from the level to the moment that the remark is about, if there is one.
    pub moves: Option<Vec<String>>,
}

impl Check {
    fn at<P: Position>(start: &P, moves: &[P::Move], verdict: Result<Phrase, Phrase>) -> Self {
        let (is_passed, Ok(remark) | Err(remark)) = (verdict.is_ok(), verdict);
        Self { is_passed, remark, moves: Some(start.line_names(moves)) }
    }

    fn passed(remark: Phrase) -> Self {
        Self { is_passed: true, remark, moves: None }
    }

    pub fn failed(remark: Phrase) -> Self {
        Self { is_passed: false, remark, moves: None }
    }
}

/// The error says why no file could be judged fairly by this question.
pub(super) async fn prepare(task: &Task, level: &Level, seed: u64) -> Result<Box<dyn Exam>, Phrase> {
    const READ: &str = "the reader lets a question have only levels of its own games";
    let maze = level.setup.get().map(|maze: &crate::games::maze::MazeLevel| level.game_so_far(maze));
    let maze = || maze.expect(READ).position().clone();
    macro_rules! in_one_player {
        ($start:ident => $exam:expr) => {
            match &level.setup {
                AnySetup::Maze(setup) => in_one_player!(@ setup, $start => $exam),
                AnySetup::Tiles(setup) => in_one_player!(@ setup, $start => $exam),
                AnySetup::Blocks(setup) => in_one_player!(@ setup, $start => $exam),
                _ => unreachable!("{READ}"),
            }
        };
        (@ $setup:ident, $start:ident => $exam:expr) => {{
            let $start = level.game_so_far($setup).position().clone();
            $exam
        }};
    }
    match task {
        &Task::Solves { shortest, expanded, blind } => {
            in_one_player!(start => solves::exam(start, shortest, expanded, blind).await)
        }
        Task::Heuristic => in_one_player!(start => heuristic::exam(start, seed).await),
        Task::WalksLike { agent } => walks::exam(maze(), agent).await,
        Task::Perfect => by_players!(&level.setup, _ => unreachable!("{READ}"), game => {
            perfect::exam(*level.game_so_far(game).position())
        }),
        Task::Beats { opponent, games, score } => {
            by_players!(&level.setup, _ => unreachable!("{READ}"), game => {
                beats::exam(level.game_so_far(game), opponent.clone(), *games, *score, seed)
            })
        }
    }
}
