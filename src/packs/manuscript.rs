//! A pack in the making: its words and the order of its stops, to be saved or exported.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::read::FORMAT;
use super::story::{ENDING, TITLE, write_caption};
use super::{Curve, Pack, PackFiles, StopFile, Story};
use crate::files::revision::{edits, field, items, revised};
use crate::files::{FieldWriter, FileError, Source, quoted, stem, unused_path, zipped};
use crate::games::Soundness;
use crate::games::tiles::Artwork;
use crate::levels::{Level, PACK_FILE, Replay, file_stem};
use crate::platform::storage;
use crate::words::{Caption, phrase};

#[derive(Clone, Default)]
pub(crate) struct Manuscript {
    pub title: Caption,
    pub author: String,
    pub ending: Caption,
    pub stops: Vec<ManuscriptStop>,
    pub origin: Origin,
    /// Its `pack.ron` as its designer wrote it, and as we would have.
    lists: [String; 2],
    /// The files of its own that its stops name.
    files: BTreeMap<String, Vec<u8>>,
    /// What `pack.ron` said when it was read from its origin, and the files that are not there yet.
    opened: String,
    added: BTreeSet<String>,
}

/// What a [`Manuscript`] has that its origin has not, as a draft keeps it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct UnsavedPack {
    pub origin: Origin,
    pub opened: String,
    pub list: String,
    /// In Base64, since some are pictures.
    added: BTreeMap<String, String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    #[default]
    New,
    Journey,
    Pack(PathBuf),
}

#[derive(Clone)]
pub(crate) struct ManuscriptStop {
    pub name: Caption,
    pub story: Story,
    /// The `Stop(…)` as it is written, and the story that it tells there.
    written: (String, Story),
}

impl ManuscriptStop {
    fn text(&self) -> String {
        let [old, new] = [&self.written.1, &self.story].map(|story| {
            let mut ron = FieldWriter::new("Stop", FORMAT);
            story.write(&mut ron);
            ron.finish()
        });
        revised(&self.written.0, &edits(&old, &new))
    }
}

/// A pack's every stop, proved. There is a zip only if all are sound.
pub(crate) struct Export {
    pub curve: Curve,
    pub zip: Option<Vec<u8>>,
}

impl Manuscript {
    pub fn new(title: &str) -> Self {
        Self { title: Caption::new(title), ..Self::default() }
    }

    /// The journey has no path.
    pub fn open(path: Option<&Path>) -> Result<Self, FileError> {
        let place = path.map_or(Ok(PackFiles::Journey), PackFiles::open)?;
        Self::read(&place, path.map_or(Origin::Journey, |path| Origin::Pack(path.to_owned())))
    }

    pub fn unsaved(&self) -> UnsavedPack {
        let added = self.added.iter().map(|name| (name.clone(), BASE64_STANDARD.encode(&self.files[name])));
        UnsavedPack {
            origin: self.origin.clone(),
            opened: self.opened.clone(),
            list: self.list(),
            added: added.collect(),
        }
    }

    /// The pack as it was when [`Self::unsaved`] was asked.
    pub fn resume(UnsavedPack { origin, opened, list, added }: &UnsavedPack) -> Result<Self, FileError> {
        let mut files = match origin {
            Origin::New => BTreeMap::new(),
            Origin::Journey => Self::open(None)?.files,
            Origin::Pack(path) => Self::open(Some(path))?.files,
        };
        files.extend(
            added.iter().filter_map(|(name, text)| Some((name.clone(), BASE64_STANDARD.decode(text).ok()?))),
        );
        files.insert(PACK_FILE.to_owned(), list.clone().into_bytes());
        let pack = Self::read(&PackFiles::unzip(Path::new(""), &zipped(files))?, origin.clone())?;
        let added = added.keys().filter(|name| pack.files.contains_key(*name)).cloned().collect();
        Ok(Self { opened: opened.clone(), added, ..pack })
    }

    fn read(place: &PackFiles, origin: Origin) -> Result<Self, FileError> {
        let (Pack { title, author, ending, stops, files }, list) = (Pack::read(place)?, place.list()?.text);
        let written = field(&list, "stops").and_then(items).unwrap_or_default();
        let stops = stops.iter().zip(written).map(|(stop, text)| ManuscriptStop {
            name: stop.name().clone(),
            story: stop.story.clone(),
            written: (text.to_owned(), stop.story.clone()),
        });
        let own = files.into_iter().filter_map(|name| Some(place.read(&name)?.map(|bytes| (name, bytes))));
        let mut pack = Self {
            title,
            author,
            ending,
            stops: stops.collect(),
            origin,
            opened: list.clone(),
            added: BTreeSet::new(),
            lists: Default::default(),
            files: own.collect::<Result<_, _>>()?,
        };
        pack.lists = [list, pack.plain_list()];
        Ok(pack)
    }

    /// As its last stop, in a file of its own, with its picture.
    pub fn add_level(&mut self, level: &Level) {
        let mut level = Level { replay: Replay::default(), ..level.clone() };
        let picture = level.setup.artwork().filter(|artwork| !artwork.is_ours()).map(Artwork::bitmap);
        if let Some(Ok(bitmap)) = picture {
            let file = self.add_file(&level.file_name("png"), bitmap.to_png());
            level.setup.set_artwork(Artwork::new(&file, Path::new("")));
        }
        let file = self.add_file(&level.file_name("ron"), level.to_ron().into_bytes());
        self.add_stop("level", &file, level.name);
    }

    pub fn add_lesson(&mut self, lesson: Source) {
        let name = stem(Path::new(&lesson.file));
        let file = self.add_file(&format!("{}.ron", file_stem(&name, "lesson")), lesson.text.into_bytes());
        self.add_stop("lesson", &file, Caption::new(&name));
    }

    fn add_stop(&mut self, kind: &str, file: &str, name: Caption) {
        let written = (format!("Stop({kind}: {})", quoted(&file)), Story::default());
        self.stops.push(ManuscriptStop { name, story: Story::default(), written });
    }

    /// Chapters and places begin where they did.
    pub fn swap_stops(&mut self, one: usize, other: usize) {
        let Ok([one, other]) = self.stops.get_disjoint_mut([one, other]) else { return };
        std::mem::swap(one, other);
        std::mem::swap(&mut one.story, &mut other.story);
        std::mem::swap(&mut one.story.text, &mut other.story.text);
    }

    /// A chapter or a place that began there begins at the next stop.
    pub fn remove_stop(&mut self, index: usize) {
        let gone = self.stops.remove(index).story;
        let Some(ManuscriptStop { story: next, .. }) = self.stops.get_mut(index) else { return };
        next.place = next.place.or(gone.place);
        if next.chapter.text.is_empty() {
            next.chapter = gone.chapter;
            next.ending = if next.ending.text.is_empty() { gone.ending } else { next.ending.clone() };
        }
    }

    /// Under a name that nothing in the pack has, used or not.
    fn add_file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let place = if let Origin::Pack(path) = &self.origin { PackFiles::open(path).ok() } else { None };
        let is_free = |file: &String| {
            !self.files.contains_key(file) && place.as_ref().is_none_or(|place| place.read(file).is_none())
        };
        let mut names = (self.stops.len() + 1..).map(|number| format!("{number:02}-{name}"));
        let file = names.find(is_free).expect("the numbers do not end");
        self.files.insert(file.clone(), bytes);
        self.added.insert(file.clone());
        file
    }

    fn plain_list(&self) -> String {
        let mut ron = FieldWriter::new("Pack", FORMAT);
        write_caption(&mut ron, TITLE, &self.title);
        write_caption(&mut ron, ["author", ""], &Caption::new(&self.author));
        write_caption(&mut ron, ENDING, &self.ending);
        ron.rows("stops", self.stops.iter().map(ManuscriptStop::text));
        ron.finish()
    }

    /// Its `pack.ron`, with only the edits made.
    pub fn list(&self) -> String {
        let ([written, plain], now) = (&self.lists, self.plain_list());
        if self.origin == Origin::New { now } else { revised(written, &edits(plain, &now)) }
    }

    /// The pack as its players would read it, with the files that it needs.
    fn bound(&self, name: &Path) -> Result<(Pack, BTreeMap<String, Vec<u8>>), FileError> {
        let mut files = self.files.clone();
        files.insert(PACK_FILE.to_owned(), self.list().into_bytes());
        let pack = Pack::read(&PackFiles::unzip(name, &zipped(files.clone()))?)?;
        files.retain(|file, _| file == PACK_FILE || pack.files.contains(file));
        Ok((pack, files))
    }

    pub fn file_name(&self) -> String {
        format!("{}.zip", file_stem(&self.title.text, "pack"))
    }

    /// Each stop gets `time` to be proved.
    pub async fn export(&self, time: Duration) -> Result<Export, FileError> {
        let (pack, files) = self.bound(self.file_name().as_ref())?;
        let curve = pack.curve(time).await;
        let zip = (curve.verdict().standing == Soundness::Sound).then(|| zipped(files));
        Ok(Export { curve, zip })
    }

    /// To where it came from, or else among the designer's own packs. Says where that is.
    pub fn save(&mut self) -> Result<PathBuf, FileError> {
        let (_, mut files) = self.bound(self.file_name().as_ref())?;
        let path = match &self.origin {
            Origin::Pack(path) => path.clone(),
            Origin::Journey => StopFile::copy_journey()?,
            Origin::New => {
                let packs = storage::data_folder().unwrap_or_default().join("packs");
                unused_path(&packs.join(file_stem(&self.title.text, "pack")))
            }
        };
        let place = PackFiles::open(&path)?;
        if self.origin != Origin::New && place.list()?.text != self.opened {
            return Err(FileError::whole(path.display(), phrase!("pack-changed")));
        }
        let list = place.in_style(PACK_FILE, &self.list())?;
        // The list goes last, so that whoever follows the pack never finds a file missing.
        files.retain(|file, _| file != PACK_FILE && place.read(file).is_none());
        place.write(&Vec::from_iter(files.into_iter().chain([list])))?;
        *self = Self::open(Some(&path))?;
        Ok(path)
    }
}
