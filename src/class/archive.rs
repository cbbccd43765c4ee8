//! The files in a folder or a zip, alike.

use std::collections::{HashSet, VecDeque};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::files::{FileError, decode_text, extension, file_name, unreadable};
use crate::platform::storage;
use crate::words::{Phrase, phrase};

/// The names that are looked at in a zip, or in each folder of a class.
const MOST_NAMES: usize = 100_000;
/// What tools leave behind, and nobody means to hand in.
const CLUTTER: [&str; 5] = ["__MACOSX", "__pycache__", "site-packages", "node_modules", "venv"];

trait Stream: Read + Seek {}

impl<T: Read + Seek> Stream for T {}

pub(super) struct Archive(Option<ZipArchive<Box<dyn Stream>>>);

#[derive(Clone)]
pub(super) struct Item {
    /// Its folders and its name. None can lead out of the folder that it is put in.
    pub path: Vec<String>,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip(usize),
    /// An empty one may be all that a student handed in.
    Folder,
}

impl Item {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// A file on the disk, to be put at `path`.
    pub fn on_disk(file: PathBuf, path: Vec<String>) -> Self {
        Self { path, place: Place::Disk(file) }
    }

    pub fn folders(&self) -> &[String] {
        self.path.split_last().map_or(&[], |(_, folders)| folders)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder)
    }

    pub fn is(&self, kind: &str) -> bool {
        extension(Path::new(self.name())) == kind
    }
}

impl Archive {
    pub const DISK: Self = Self(None);

    /// `ignored` are the teacher's own files and folders, by their real paths.
    pub fn open(path: &Path, ignored: &[PathBuf]) -> Result<(Self, Vec<Item>), FileError> {
        if storage::is_folder(path) {
            let mut tops: Vec<_> = storage::list(path).collect();
            tops.sort();
            return Ok((Self::DISK, tops.iter().flat_map(|top| items_under(top, ignored)).collect()));
        }
        let refuse = |cause| FileError::whole(path.display(), cause);
        if storage::exists(path) && !storage::is_file(path) {
            return Err(refuse(phrase!("class-not-a-zip")));
        }
        let (file, _) = storage::open(path).map_err(|error| unreadable(path, &error))?;
        Self::zip(Box::new(file)).map_err(refuse)
    }

    pub fn of_bytes(bytes: Vec<u8>) -> Result<(Self, Vec<Item>), Phrase> {
        Self::zip(Box::new(Cursor::new(bytes)))
    }

    fn zip(stream: Box<dyn Stream>) -> Result<(Self, Vec<Item>), Phrase> {
        let zip = ZipArchive::new(stream).map_err(|_| phrase!("class-not-a-zip"))?;
        if zip.len() > MOST_NAMES {
            return Err(phrase!("class-too-many-files", most = MOST_NAMES));
        }
        let item = |(index, name)| {
            // Windows writes names in its old code page, which for Spanish and most of Western Europe is 850.
            let name = str::from_utf8(name).map_or_else(|_| yore::code_pages::CP850.decode(name), Into::into);
            let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
            // A colon would name a drive on Windows.
            let path: Vec<_> = parts.map(|part| part.replace(':', "_")).collect();
            let place = if name.ends_with(['/', '\\']) { Place::Folder } else { Place::Zip(index) };
            (!path.is_empty() && path.iter().all(|part| is_meant(part))).then_some(Item { path, place })
        };
        let items = zip.file_names_raw().enumerate().filter_map(item).collect();
        Ok((Self(Some(zip)), items))
    }

    /// A small file's text, or else nothing.
    pub fn glance(&mut self, item: &Item) -> String {
        decode_text(&self.read(item, 1 << 20).ok().flatten().unwrap_or_default()).into_owned()
    }

    /// `None` if it is over `most` bytes, whatever a zip may say of it.
    pub fn read(&mut self, item: &Item, most: usize) -> Result<Option<Vec<u8>>, Phrase> {
        let mut bytes = Vec::new();
        let mut fill = |stream: &mut dyn Read| stream.take(most as u64 + 1).read_to_end(&mut bytes);
        let length = match (&item.place, &mut self.0) {
            (Place::Disk(path), _) => storage::open(path).and_then(|(mut file, _)| fill(&mut file)),
            (Place::Folder, _) => Ok(0),
            (Place::Zip(index), zip) => {
                let zip = zip.as_mut().expect("an item is read from its own archive");
                zip.by_index(*index).map_err(Into::into).and_then(|mut file| fill(&mut file))
            }
        };
        let length = length.map_err(|error| unreadable(Path::new(item.name()), &error).summary())?;
        Ok((length <= most).then_some(bytes))
    }
}

fn is_meant(name: &str) -> bool {
    !name.starts_with('.') && !CLUTTER.contains(&name)
}

/// A file, or the files in a folder. Links that lead out of it are not followed.
fn items_under(top: &Path, ignored: &[PathBuf]) -> Vec<Item> {
    let Ok(root) = storage::real_path(top) else { return Vec::new() };
    let (mut items, mut entered) = (Vec::new(), HashSet::new());
    let mut waiting = VecDeque::from([(top.to_owned(), Vec::new())]);
    for _ in 0..MOST_NAMES {
        let Some((place, mut path)) = waiting.pop_front() else { break };
        let name = file_name(&place);
        let is_theirs =
            |real: &PathBuf| is_meant(&name) && real.starts_with(&root) && !ignored.contains(real);
        let Some(real) = storage::real_path(&place).ok().filter(is_theirs) else { continue };
        path.push(name);
        if storage::is_file(&place) {
            items.push(Item { path, place: Place::Disk(place) });
        } else if storage::is_folder(&place) && entered.insert(real) {
            items.push(Item { path: path.clone(), place: Place::Folder });
            waiting.extend(storage::list(&place).map(|inner| (inner, path.clone())));
        }
    }
    items
}
