//! What makes two levels the same level: the board, the goal and the rival, and not the texts or the par.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Level, Replay, Terms};
use crate::files::Syntax;
use crate::games::maze::cards::CardStop;

/// Fields of a board that change nothing for a person who plays it.
const NOT_CONTENT: [&str; 4] = ["format", "picture", "facing", "solvable"];

impl Level {
    /// What results and unfinished games are kept under, such as `maze-0123456789abcdef`. Profiles hold
    /// these keys, so a level must have the same one in every release.
    pub fn content_key(&self) -> String {
        let bare = Self {
            terms: Terms { fog: self.terms.fog, rival: self.terms.rival, ..Terms::default() },
            // Moves that come with a level make another puzzle of it.
            replay: Replay { played: self.replay.played.clone(), ..Replay::default() },
            ..Self::new("", self.setup.clone())
        };
        // By way of JSON, so that neither the layout of a file nor the order of its fields counts.
        let mut fields: BTreeMap<String, Value> =
            serde_json::from_str(&bare.write(Syntax::Json)).expect("a level is written as valid JSON");
        fields.retain(|name, value| {
            !NOT_CONTENT.iter().chain(&CardStop::NOT_CONTENT).any(|other| other == name)
                && value.as_array().is_none_or(|list| !list.is_empty())
        });
        let text = serde_json::to_vec(&fields).expect("plain data always serialises");
        format!("{}-{:016x}", self.kind().name(), fnv_1a(&text))
    }

    /// If so, both have the same key. It is quick where they share their board.
    pub fn has_content_of(&self, other: &Self) -> bool {
        (self.terms.fog, self.terms.rival) == (other.terms.fog, other.terms.rival)
            && self.replay.played == other.replay.played
            && self.setup == other.setup
    }
}

/// Unlike the standard library's hash, this one is fixed for ever.
fn fnv_1a(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;

    fn key(ron: &str) -> String {
        Level::from_ron(&Source::decode("a.ron", ron.as_bytes()).unwrap()).unwrap().content_key()
    }

    /// If this fails, players lose their stars. Mend `content_key`, and not the sample.
    #[test]
    fn keys_are_the_same_in_every_release() {
        for line in include_str!("../../tests/formats/content-keys.txt").lines() {
            let (pinned, ron) = line.split_once(' ').unwrap();
            assert_eq!(key(ron), pinned, "{ron}");
        }
    }

    #[test]
    fn texts_par_and_pictures_are_not_content() {
        let dressed =
            r#"Maze(name: "Lane", about: "Short", hint: "On", par: 9, facing: Left, map: ["s..e"])"#;
        assert_eq!(key(dressed), key(r#"Maze(map: ["S..E"])"#));
        let tiles = "tiles: [[1, 2], [0, 3]]";
        assert_eq!(key(&format!(r#"Tiles({tiles}, picture: "owl")"#)), key(&format!("Tiles({tiles})")));
    }

    #[test]
    fn the_board_the_goal_and_the_rival_are() {
        let levels = [
            r#"Maze(map: ["S..E"])"#,
            r#"Maze(map: ["S.~E"])"#,
            r#"Maze(map: ["S..E"], fog: true)"#,
            r#"Maze(map: ["S..E"], played: ["R"])"#,
            "Tiles(tiles: [[1, 2], [0, 3]])",
            "Tiles(tiles: [[1, 2], [0, 3]], goal: [[0, 2], [1, 3]])",
            "TicTacToe()",
            "TicTacToe(challenge: Draw)",
            r#"TicTacToe(rival: "wolf")"#,
            "Ultimate()",
        ];
        assert_eq!(std::collections::BTreeSet::from(levels.map(key)).len(), levels.len());
    }
}
