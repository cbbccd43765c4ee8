//! Games that were left, or finished. Each has a file of its own, so that none can take another's place.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::folder::{self, DAMAGED, DataFolder, FINISHED, GAMES};
use crate::files::Source;
use crate::games::GameKind;
use crate::levels::{Level, Variation};
use crate::platform::storage;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub file: String,
    /// As a saved game.
    pub level: Arc<Level>,
    pub standing: Standing,
}

/// What a saved game does not say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    /// The content key of the level as it was begun.
    pub content: String,
    /// That level's id, if it had one.
    pub id: Option<String>,
    /// When its last move was made, as a [`storage::fresh_stamp`].
    pub left_at: u64,
    /// Unknown for a game from an old profile.
    pub seconds: Option<u32>,
    pub saw_lab: bool,
    /// Whether the players have changed, so that nobody has played all of it.
    pub is_shared_work: bool,
    pub friendly: FriendlyScore,
}

/// How two people stand, by the side that each now has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FriendlyScore {
    /// In their earlier games.
    pub wins: [u32; 2],
    /// They take turns to begin.
    pub has_swapped: bool,
    pub seconds_left: Option<[f32; 2]>,
}

/// The moves are apart from the level, whose reader has a limit on them.
#[derive(Serialize, Deserialize)]
struct File {
    standing: Standing,
    level: String,
    played: String,
    variations: Vec<Variation>,
}

impl KeptGame {
    pub fn new_file(content: &str) -> String {
        format!("{GAMES}/{content}.{}.json", storage::fresh_stamp())
    }

    /// Those that were left whose content key begins so, the latest first.
    pub fn unfinished(folder: &DataFolder, content: &str) -> Vec<Self> {
        let (names, start) = (folder.kept_in(GAMES), format!("{GAMES}/{content}"));
        let named = names.into_iter().filter(|name| name.starts_with(&start));
        let mut games: Vec<_> = named.filter_map(|name| Self::read(folder, name)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.standing.left_at));
        games
    }

    pub fn finished_file(kind: GameKind) -> String {
        format!("{FINISHED}/{}/{}.json", kind.name(), storage::fresh_stamp())
    }

    /// Those of a kind that were played to their end, the latest first. Each is read when it is reached.
    pub fn finished(folder: &DataFolder, kind: GameKind) -> impl Iterator<Item = Self> {
        let names = folder.kept_in(&format!("{FINISHED}/{}", kind.name()));
        names.into_iter().rev().filter_map(|name| Self::read(folder, name))
    }

    fn read(folder: &DataFolder, file: String) -> Option<Self> {
        let File { standing, level, played, variations } = folder.kept_value(&file)?;
        let path = folder.path_of(&file).unwrap_or_default().display().to_string();
        let mut level = Level::from_ron(&Source { file: path, text: level }).ok()?;
        level.replay.played = played.split_whitespace().map(str::to_owned).collect();
        level.replay.variations = variations;
        Some(Self { file, level: Arc::new(level), standing })
    }

    /// What makes its file. That takes long for a large maze.
    pub fn bytes(&self, folder: &DataFolder) -> impl FnOnce() -> Vec<u8> + Send + use<> {
        let (Self { level, standing, .. }, path) = (self.clone(), folder.path_of(&self.file));
        move || {
            let mut level =
                path.and_then(|path| level.moved_to(&path)).unwrap_or_else(|| Arc::unwrap_or_clone(level));
            let played = std::mem::take(&mut level.replay.played).join(" ");
            let variations = std::mem::take(&mut level.replay.variations);
            folder::to_json(&File { standing, level: level.to_ron(), played, variations })
        }
    }

    /// A game's file from another data folder, if it is played against a model that has come with it.
    /// `models` gives where each is now, by its name there.
    pub(super) fn with_models(bytes: &[u8], models: &BTreeMap<String, PathBuf>) -> Option<Vec<u8>> {
        let file: File = folder::from_json(bytes).filter(|file: &File| file.level.contains("model="))?;
        let mut level = Level::from_ron(&Source { file: String::new(), text: file.level }).ok()?;
        let before = level.replay.seats.clone();
        for seat in &mut level.replay.seats {
            let Some(there) = seat.get("model").map(|path| path.replace('\\', "/")) else { continue };
            if let Some((_, here)) = models.iter().find(|(name, _)| there.ends_with(&format!("/{name}"))) {
                *seat = seat.clone().with("model", here.display());
            }
        }
        (level.replay.seats != before).then(|| folder::to_json(&File { level: level.to_ron(), ..file }))
    }

    /// Gives a file to a game that an old profile held, and says whether it had none yet.
    pub(super) fn migrate(folder: &mut DataFolder, id: &str, ron: &str) -> bool {
        let Ok(mut level) = Level::from_ron(&Source { file: String::new(), text: ron.to_owned() }) else {
            return folder.add(&format!("{DAMAGED}/game.ron"), ron.into()).1;
        };
        let rivals = level.kind().facts().rivals;
        for seat in &mut level.replay.seats {
            if let Some(rival) = rivals.iter().find(|rival| rival.was(seat)) {
                *seat = rival.seat();
            }
        }
        let content = Level { replay: Default::default(), ..level.clone() }.content_key();
        let (file, id) =
            (format!("{GAMES}/{content}.0.json"), Some(id.to_owned()).filter(|id| !id.is_empty()));
        let game =
            Self { file, level: Arc::new(level), standing: Standing { content, id, ..Standing::default() } };
        let bytes = game.bytes(folder)();
        folder.add(&game.file, bytes).1
    }
}
