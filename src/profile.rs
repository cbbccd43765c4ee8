//! What Recreo remembers from one run to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::{FieldWriter, Fields, FileError, Source, quoted, save_atomically};
use crate::levels::Level;
use crate::platform::storage;
use crate::words::{Language, phrase};

const TAG: &str = "Profile";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// 1 is the usual size.
    pub text_scale: f32,
    pub reduced_motion: bool,
    /// The games, by name, whose how-to-play has been dismissed.
    pub dismissed_help: BTreeSet<String>,
    pub finished_lessons: BTreeSet<String>,
    /// The page that shared links lead to.
    pub link_address: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            text_scale: 1.0,
            reduced_motion: false,
            dismissed_help: BTreeSet::new(),
            finished_lessons: BTreeSet::new(),
            link_address: String::new(),
        }
    }
}

/// How a person did on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PersonalBest {
    Drawn,
    Won,
    /// A maze or puzzle, solved in this many steps.
    Steps(usize),
}

impl PersonalBest {
    fn beats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Steps(steps), Self::Steps(fewest)) => steps < fewest,
            _ => self != earlier && earlier != Self::Won,
        }
    }
}

/// One file holds it all, so a kill in mid-write leaves either the old profile or the new.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    /// By the level's id in the catalogue.
    best: BTreeMap<String, PersonalBest>,
    /// A level's id, and the saved game as RON. It is read only when wanted, so a game that no longer
    /// loads does not cost the settings.
    unfinished: Option<(String, String)>,
}

impl Profile {
    /// The user's profile, or a new one if there is none yet.
    pub fn load() -> Result<Self, FileError> {
        Self::load_from(&path()?)
    }

    /// A file that is damaged, or from a newer Recreo, is refused and left whole.
    pub fn save(&self) -> Result<(), FileError> {
        self.save_to(&path()?)
    }

    pub fn best(&self, id: &str) -> Option<PersonalBest> {
        self.best.get(id).copied()
    }

    /// Keeps a result if it is the best so far, and says whether it was.
    pub fn record(&mut self, id: &str, result: PersonalBest) -> bool {
        let is_best = self.best(id).is_none_or(|earlier| result.beats(earlier));
        if is_best {
            self.best.insert(id.to_owned(), result);
        }
        is_best
    }

    /// The game that was left, with its level's id. The id is empty if the level had none.
    pub fn unfinished(&self) -> Option<Result<(&str, Level), FileError>> {
        let (id, ron) = self.unfinished.as_ref()?;
        Some(Level::from_ron(&Source { file: id.clone(), text: ron.clone() }).map(|game| (id.as_str(), game)))
    }

    pub fn set_unfinished(&mut self, game: Option<(&str, &Level)>) {
        self.unfinished = game.map(|(id, game)| (id.to_owned(), game.to_ron()));
    }

    fn load_from(path: &Path) -> Result<Self, FileError> {
        if !storage::exists(path) {
            return Ok(Self::default());
        }
        Source::read(path).and_then(|source| Self::from_ron(&source)).map_err(|mut error| {
            error.findings[0].hint.get_or_insert(phrase!("profile-damaged"));
            error
        })
    }

    fn save_to(&self, path: &Path) -> Result<(), FileError> {
        // Another window may have set records since this one started.
        let mut merged = self.clone();
        for (id, result) in Self::load_from(path)?.best {
            merged.record(&id, result);
        }
        // A walk too long to read back is let go, or it would lock away the settings and results too.
        if (Source { file: String::new(), text: merged.to_ron() }).check_structure().is_err() {
            merged.unfinished = None;
        }
        save_atomically(path, merged.to_ron().as_bytes())
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[TAG])?;
        fields.format_version(FORMAT)?;
        let text_scale: f32 = fields.value_or("text_scale", 1.0);
        let settings = Settings {
            language: fields.optional("language").map(|language| language.value),
            text_scale: if text_scale.is_nan() { 1.0 } else { text_scale.clamp(0.5, 3.0) },
            reduced_motion: fields.value_or("reduced_motion", false),
            dismissed_help: fields.value_or("dismissed_help", BTreeSet::new()),
            finished_lessons: fields.value_or("finished_lessons", BTreeSet::new()),
            link_address: fields.value_or("link_address", String::new()),
        };
        let best = fields.value_or("best", Vec::new()).into_iter().collect();
        let unfinished = fields.optional("unfinished").map(|game| game.value);
        fields.finish(Some(Self { settings, best, unfinished }))
    }

    fn to_ron(&self) -> String {
        let Settings { language, text_scale, reduced_motion, dismissed_help, finished_lessons, link_address } =
            &self.settings;
        let mut ron = FieldWriter::new(TAG, FORMAT);
        if let Some(language) = language {
            ron.field("language", language);
        }
        ron.field("text_scale", text_scale);
        ron.field("reduced_motion", reduced_motion);
        ron.field("dismissed_help", dismissed_help);
        ron.field("finished_lessons", finished_lessons);
        if !link_address.is_empty() {
            ron.field("link_address", link_address);
        }
        ron.rows("best", self.best.iter().map(|result| quoted(&result)));
        if let Some(game) = &self.unfinished {
            ron.field("unfinished", game);
        }
        ron.finish()
    }
}

fn path() -> Result<PathBuf, FileError> {
    const FILE: &str = "profile.ron";
    Ok(storage::data_folder().ok_or_else(|| FileError::whole(FILE, phrase!("profile-no-home")))?.join(FILE))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::games::GameKind;

    const FORMAT_1: &str = include_str!("../tests/formats/profile-1.ron");

    #[test]
    fn format_1_opens_and_is_written_back_the_same() {
        let source = Source::decode("profile.ron", FORMAT_1.as_bytes()).unwrap();
        let profile = Profile::from_ron(&source).unwrap();
        assert_eq!((profile.settings.language, profile.settings.text_scale), (Some(Language::Spanish), 1.25));
        assert_eq!(profile.best("maze/one.ron"), Some(PersonalBest::Steps(12)));
        assert_eq!(profile.unfinished().unwrap().unwrap().1.replay.played, ["e", "a"]);
        assert_eq!(profile.to_ron(), source.text);
    }

    #[test]
    fn two_windows_keep_each_others_records() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/profile.ron");
        for results in [
            [PersonalBest::Steps(9), PersonalBest::Drawn],
            [PersonalBest::Steps(7), PersonalBest::Won],
            [PersonalBest::Steps(8), PersonalBest::Drawn],
        ] {
            let mut profile = Profile::default();
            assert!(profile.record("maze", results[0]) && profile.record("hex", results[1]));
            profile.save_to(&path).unwrap();
        }
        let saved = Profile::load_from(&path).unwrap();
        assert_eq!(
            [saved.best("maze"), saved.best("hex")],
            [Some(PersonalBest::Steps(7)), Some(PersonalBest::Won)]
        );
    }

    #[test]
    fn a_game_too_long_to_keep_does_not_cost_the_profile() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut profile) = (folder.path().join("profile.ron"), Profile::default());
        profile.record("maze", PersonalBest::Steps(9));
        let mut walk = Level::new("long", GameKind::Maze.starter());
        walk.replay.played = ["R", "L"].repeat(160_000).into_iter().map(String::from).collect();
        profile.set_unfinished(Some(("maze", &walk)));
        profile.save_to(&path).unwrap();
        let saved = Profile::load_from(&path).unwrap();
        assert_eq!((saved.best("maze"), saved.unfinished), (Some(PersonalBest::Steps(9)), None));
    }

    #[test]
    fn a_newer_or_damaged_file_is_left_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("profile.ron");
        for text in [&FORMAT_1.replacen("format: 1", "format: 2", 1), &FORMAT_1[..90]] {
            fs::write(&path, text).unwrap();
            assert!(Profile::load_from(&path).is_err() && Profile::default().save_to(&path).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
