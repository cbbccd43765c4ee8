//! All that is kept as one zip: the data folder's files, and one that says what the zip is.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use super::contents::Profile;
use super::folder;
use super::kept_game::KeptGame;
use super::score::Score;
use super::settings::Settings;
use super::store::{PROFILE, Store};
use crate::engine::Spec;
use crate::files::{FieldWriter, Fields, FileError, Source, extension, read_bytes, zipped};
use crate::platform::storage;
use crate::words::phrase;

const LABEL: &str = "recreo-export.ron";
const TAG: &str = "Export";
const FORMAT: u32 = 1;
const MOST_FILES: usize = 15_000;
/// As for any file that we read. It holds for the zip, and for each file in it.
const MOST_MEGABYTES: usize = 64;
const MOST_MEGABYTES_UNPACKED: usize = 250;
const MEGABYTE: usize = 1_000_000;

/// What an import brought.
#[derive(Debug, PartialEq)]
pub(crate) struct Imported {
    /// Those that are new or better.
    pub results: usize,
    /// Those that were not here.
    pub files: usize,
    /// Of those, the ones that got a number because another had their name.
    pub renamed: usize,
}

impl Imported {
    pub fn in_words(&self) -> crate::words::Phrase {
        phrase!("kept-imported", results = self.results, files = self.files, renamed = self.renamed)
    }
}

/// Packs are zips too.
pub(crate) fn is_export(path: &Path) -> bool {
    let open = || zip::ZipArchive::new(storage::open(path).ok()?.0).ok();
    extension(path) == "zip"
        && storage::is_file(path)
        && open().is_some_and(|zip| zip.index_for_name(LABEL).is_some())
}

fn too_large(file: &Path) -> FileError {
    let cause = phrase!(
        "kept-too-large",
        files = MOST_FILES,
        packed = MOST_MEGABYTES,
        unpacked = MOST_MEGABYTES_UNPACKED
    );
    FileError::whole(file.display(), cause)
}

impl Store {
    /// It holds what could not be written too. One that could not be imported is never made.
    pub fn export(&self, to: &Path) -> Result<Vec<u8>, FileError> {
        let mut files = vec![
            (LABEL.to_owned(), FieldWriter::new(TAG, FORMAT).finish().into_bytes()),
            (PROFILE.to_owned(), self.profile.to_ron().into_bytes()),
        ];
        let mut size = 0;
        for name in folder::ALL.iter().flat_map(|folder| self.kept_in(folder)) {
            let Some(bytes) = self.read(&name)? else { continue };
            size += bytes.len();
            files.push((name.replace(is_unfit_for_name, "_"), bytes));
            if files.len() > MOST_FILES || size >= (MOST_MEGABYTES_UNPACKED - 5) * MEGABYTE {
                return Err(too_large(to));
            }
        }
        let zip = zipped(files);
        if zip.len() > MOST_MEGABYTES * MEGABYTE { Err(too_large(to)) } else { Ok(zip) }
    }

    /// Adds an export to what is here, and replaces nothing. If any of it is refused, none of it is taken.
    pub fn import(&mut self, from: &Path) -> Result<Imported, FileError> {
        let mut files = unzip(from, &read_bytes(from)?)?;
        let mut source = |name: &str| {
            let missing = || FileError::whole(from.display(), phrase!("kept-not-an-export"));
            let (_, bytes) = files.remove(files.iter().position(|file| file.0 == name).ok_or_else(missing)?);
            Source::decode(from.join(name).display(), &bytes)
        };
        let label = source(LABEL)?;
        let mut fields = Fields::parse(&label)?;
        fields.tag_among(&[TAG])?;
        fields.format_version(FORMAT)?;
        let theirs = Profile::from_ron(&source(PROFILE)?)?;
        if let Some((name, _)) = files.iter().find(|(name, _)| !is_ours(name)) {
            return Err(FileError::whole(from.display(), phrase!("kept-strange-file", name = name.as_str())));
        }

        let before = self.profile.clone();
        self.profile.add_results(&theirs);
        self.profile.settings = adopt(&self.profile.settings, theirs.settings);
        let changed = |now: &BTreeMap<String, Score>, before: &BTreeMap<String, Score>| {
            now.iter().filter(|(key, score)| before.get(*key) != Some(*score)).count()
        };
        let results =
            changed(&self.profile.results, &before.results) + changed(&self.profile.unbound, &before.unbound);
        let mut imported = Imported { results, files: 0, renamed: 0 };
        for (id, ron) in &theirs.old_games {
            imported.files += usize::from(KeptGame::migrate(&mut self.folder, id, ron));
        }
        // A game names the model that it is played against by its path, so the models find their places first.
        files.sort_by_key(|(name, _)| !name.starts_with(folder::MODELS));
        let mut models = BTreeMap::new();
        for (name, bytes) in files {
            let is_game = name.starts_with(folder::GAMES) || name.starts_with(folder::FINISHED);
            let moved = is_game.then(|| KeptGame::with_models(&bytes, &models));
            let (given, is_new) = self.folder.add(&name, moved.flatten().unwrap_or(bytes));
            if name.starts_with(folder::MODELS) {
                models.extend(self.folder.path_of(&given).map(|path| (name.clone(), path)));
            }
            imported.files += usize::from(is_new);
            imported.renamed += usize::from(is_new && given != name);
        }
        self.is_due = true;
        Ok(imported)
    }
}

/// Takes the settings that have not been chosen here, but none that names a place: a stranger may have made the file.
fn adopt(ours: &Settings, theirs: Settings) -> Settings {
    let usual = Settings::default();
    let mut adopted =
        Settings { link_address: String::new(), packs: Vec::new(), has_pack_open: false, ..theirs };
    adopted.rivals.retain(|_, seat| seat.parse::<Spec>().is_ok_and(|seat| seat.get("model").is_none()));
    adopted.follow(&usual, ours);
    adopted
}

/// What some system reads as more than a letter of a name.
fn is_unfit_for_name(letter: char) -> bool {
    letter.is_control() || r#"\:*?"<>|"#.contains(letter)
}

/// Whether it is a plain name within one of our folders.
fn is_ours(name: &str) -> bool {
    name.split_once('/').is_some_and(|(folder, rest)| folder::ALL.contains(&folder) && is_plain_path(rest))
}

/// Whether a stranger's path, with `/`, names a visible file that stays within any folder that it is put in.
pub(crate) fn is_plain_path(path: &str) -> bool {
    const DEEPEST: usize = 32;
    let is_device = |part: &str| {
        let stem = part.split('.').next().unwrap_or_default().trim_end().to_uppercase();
        let is_port = stem.len() == 4 && ["COM", "LPT"].contains(&stem.trim_end_matches(char::is_numeric));
        cfg!(windows) && (is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()))
    };
    let is_plain = |part: &str| {
        (1..=255).contains(&part.len())
            && !part.starts_with('.')
            && !part.contains(is_unfit_for_name)
            && !is_device(part)
    };
    path.split('/').all(is_plain) && path.split('/').count() <= DEEPEST
}

fn unzip(path: &Path, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, FileError> {
    let damaged = |cause: &dyn std::error::Error| {
        FileError::whole(path.display(), phrase!("kept-bad-zip", cause = cause.to_string()))
    };
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if zip.len() > MOST_FILES {
        return Err(too_large(path));
    }
    let (mut files, mut room) = (Vec::new(), MOST_MEGABYTES_UNPACKED * MEGABYTE);
    for index in 0..zip.len() {
        let (entry, mut contents) = (zip.by_index(index).map_err(|error| damaged(&error))?, Vec::new());
        let (name, most) =
            (String::from_utf8_lossy(entry.name_raw()).into_owned(), room.min(MOST_MEGABYTES * MEGABYTE));
        // The size that a zip declares may be a lie.
        entry.take(most as u64 + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
        if contents.len() > most {
            return Err(too_large(path));
        }
        room -= contents.len();
        files.extend((!name.ends_with('/')).then_some((name, contents)));
    }
    Ok(files)
}
