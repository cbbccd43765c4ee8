//! Numbers and names as a student types them.

use std::sync::Arc;

use super::Answer;
use crate::engine::Position;
use crate::games::by_players;
use crate::lab::Subject;
use crate::search::trace::NodeId;
use crate::words::{Phrase, phrase, say};

/// A number with either decimal mark, or a fraction.
pub(crate) fn number(text: &str) -> Option<f64> {
    let decimal = |text: &str| text.trim().replace(',', ".").replace('−', "-").parse::<f64>().ok();
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    Some(decimal(numerator)? / decimal(denominator)?).filter(|number| number.is_finite())
}

/// A whole number written in thousands, as the Lab shows its counts: `18,297` or `18.297`.
pub(super) fn grouped(text: &str) -> Option<f64> {
    let groups: Vec<_> = text.split([',', '.', ' ', '\u{a0}', '\u{202f}']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| number(&groups.concat()))?
}

/// A game's root has no name of its own.
pub(super) fn node_name(name: &str) -> String {
    if name.is_empty() { say!("lab-root") } else { name.to_owned() }
}

/// What a typed name can stand for: a node on the stage, or a move of the game.
#[derive(Clone, Default)]
pub(super) struct Names {
    subject: Option<Arc<Subject>>,
    nodes: Arc<[(NodeId, String)]>,
}

impl Names {
    pub fn of(subject: &Subject, nodes: impl IntoIterator<Item = (NodeId, String)>) -> Self {
        Self { subject: Some(Arc::new(subject.clone())), nodes: nodes.into_iter().collect() }
    }

    /// The game's own name for a legal move, however it lets one be written.
    pub fn move_called(&self, text: &str) -> Result<String, Phrase> {
        let unknown = || Err(phrase!("lesson-typed.no-node", text));
        let Some(Subject::Game(level)) = self.subject.as_deref() else { return unknown() };
        by_players!(&level.setup, _ => unknown(), setup => {
            let game = level.game_so_far(setup);
            Ok(game.position().move_name(game.position().parse_move(text)?))
        })
    }

    /// Capitals and punctuation count only where they tell two nodes apart.
    pub fn nodes_called(&self, text: &str) -> Vec<Answer> {
        let words = |name: &str| {
            let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
            words.map(str::to_lowercase).collect::<Vec<_>>()
        };
        let matching = |is_meant: &dyn Fn(&str) -> bool| {
            let nodes = self.nodes.iter().filter(|(_, name)| is_meant(&node_name(name)));
            nodes.map(|(node, name)| Answer::Node(*node, name.clone())).collect::<Vec<_>>()
        };
        let text = self.move_called(text).unwrap_or_else(|_| text.to_owned());
        let (exact, typed) = (matching(&|name| name == text), words(&text));
        if exact.is_empty() && !typed.is_empty() { matching(&|name| words(name) == typed) } else { exact }
    }
}
