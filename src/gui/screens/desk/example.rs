//! The small agents that a student starts from.

use serde::{Deserialize, Serialize};

use crate::assets;
use crate::games::GameKind;
use crate::lab::Subject;
use crate::levels::shipped_level;
use crate::profile::AGENTS;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Example {
    Walker,
    Search,
    Heuristic,
    Player,
}

impl Example {
    pub const ALL: [Self; 4] = [Self::Walker, Self::Search, Self::Heuristic, Self::Player];

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("desk-example.{}", self.name()))
    }

    /// Its place in the data folder.
    pub fn kept_name(self) -> String {
        format!("{AGENTS}/my_{}.py", self.name())
    }

    /// Under a comment, in the language of the moment.
    pub fn code(self) -> String {
        let about = Phrase::keyed(format!("desk-example-about.{}", self.name())).to_string();
        let code = assets::bytes(&format!("examples/my_{}.py", self.name()));
        format!("# {}\n\n{}", about.replace('\n', "\n# "), String::from_utf8_lossy(&code))
    }

    pub fn suits(self, subject: &Subject) -> bool {
        match (self, subject.kind()) {
            (Self::Walker, kind) => kind == Some(GameKind::Maze),
            (Self::Search, kind) => {
                matches!(subject, Subject::Graph(_))
                    || matches!(kind, Some(GameKind::Maze | GameKind::Blocks))
            }
            (Self::Heuristic, kind) => kind == Some(GameKind::Tiles),
            (Self::Player, kind) => kind.is_some_and(GameKind::has_two_players),
        }
    }

    /// A level on which it works, and could do better.
    pub fn subject(self) -> Option<Subject> {
        let level = match self {
            Self::Walker => "maze/02-left-or-right.ron",
            Self::Search => "maze/22-marsh.ron",
            Self::Heuristic => "tiles/01-eight-steps.ron",
            Self::Player => "tictactoe/01-empty-board.ron",
        };
        Some(Subject::Game(Box::new(shipped_level(level)?.ok()?)))
    }
}
