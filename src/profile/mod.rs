//! What Recreo remembers from one run to the next.

mod score;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use score::{Help, MOST_STARS, PersonalBest, Score};
pub(crate) use settings::Settings;

use crate::files::{FieldWriter, Fields, FileError, Source, quoted, save_atomically};
use crate::games::GameKind;
use crate::levels::Level;
use crate::platform::storage;
use crate::words::phrase;

const TAG: &str = "Profile";
const FORMAT: u32 = 2;

/// One file holds it all, so a kill in mid-write leaves either the old profile or the new.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub settings: Settings,
    /// By the level's id in the catalogue.
    scores: BTreeMap<String, Score>,
    /// By game: a level's id, and the saved game as RON. It is read only when wanted, so a game that no
    /// longer loads does not cost the settings.
    unfinished: BTreeMap<String, (String, String)>,
}

impl Profile {
    /// The user's profile, or a new one if there is none yet.
    pub fn load() -> Result<Self, FileError> {
        Self::load_from(&path()?)
    }

    /// Changes the profile as it is now stored, since another window may have written to it. A file
    /// that is damaged, or from a newer Recreo, is refused and left whole.
    pub fn update(change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        Self::update_at(&path()?, change)
    }

    pub fn scores(&self) -> &BTreeMap<String, Score> {
        &self.scores
    }

    /// Keeps whatever is best of a result, and says whether anything was.
    pub fn record(&mut self, id: &str, score: Score) -> bool {
        let merged = self.scores.get(id).map_or(score, |earlier| earlier.merged(score));
        self.scores.insert(id.to_owned(), merged) != Some(merged)
    }

    /// The game that was left, with its level's id. The id is empty if the level had none.
    pub fn unfinished(&self, kind: GameKind) -> Option<(String, Level)> {
        let (id, ron) = self.unfinished.get(kind.name())?;
        Some((id.clone(), read_game(ron)?))
    }

    pub fn set_unfinished(&mut self, kind: GameKind, game: Option<&(String, Level)>) {
        self.unfinished.remove(kind.name());
        self.unfinished.extend(game.map(|(id, game)| (kind.name().to_owned(), (id.clone(), game.to_ron()))));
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

    fn update_at(path: &Path, change: impl FnOnce(&mut Self)) -> Result<(), FileError> {
        let mut profile = Self::load_from(path)?;
        change(&mut profile);
        // A walk too long to read back is let go, or it would lock away the settings and results too.
        while (Source { file: String::new(), text: profile.to_ron() }).check_structure().is_err()
            && let Some(longest) = profile.unfinished.values().map(|(_, ron)| ron.len()).max()
        {
            profile.unfinished.retain(|_, (_, ron)| ron.len() < longest);
        }
        save_atomically(path, profile.to_ron().as_bytes())
    }

    pub fn from_ron(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[TAG])?;
        let format = fields.format_version(FORMAT)?;
        let settings = Settings::read(&mut fields);
        let (scores, unfinished) = if format == 1 {
            migrate(&mut fields)
        } else {
            (fields.value_or("scores", Vec::new()), fields.value_or("unfinished", Vec::new()))
        };
        fields.finish(Some(Self {
            settings,
            scores: scores.into_iter().collect(),
            unfinished: unfinished.into_iter().collect(),
        }))
    }

    fn to_ron(&self) -> String {
        let mut ron = FieldWriter::new(TAG, FORMAT);
        self.settings.write(&mut ron);
        ron.rows("scores", self.scores.iter().map(|score| quoted(&score)));
        ron.rows("unfinished", self.unfinished.iter().map(|game| quoted(&game)));
        ron.finish()
    }
}

/// Format 1 had results with no stars, and one unfinished game for all.
fn migrate(fields: &mut Fields) -> (Vec<(String, Score)>, Vec<(String, (String, String))>) {
    let results: Vec<(String, PersonalBest)> = fields.value_or("best", Vec::new());
    let scores =
        results.into_iter().map(|(id, best)| (id, Score { best, stars: 1, par: None, seconds: None }));
    let game = fields.optional::<(String, String)>("unfinished").map(|game| game.value);
    let game = game.and_then(|game| Some((read_game(&game.1)?.kind().name().to_owned(), game)));
    (scores.collect(), Vec::from_iter(game))
}

fn read_game(ron: &str) -> Option<Level> {
    Level::from_ron(&Source { file: String::new(), text: ron.to_owned() }).ok()
}

fn path() -> Result<PathBuf, FileError> {
    const FILE: &str = "profile.ron";
    Ok(storage::data_folder().ok_or_else(|| FileError::whole(FILE, phrase!("profile-no-home")))?.join(FILE))
}
