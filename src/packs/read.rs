//! A pack's `pack.ron`, and the levels and lessons that it names.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::story::{ENDING, LONGEST_STORY, TITLE};
use super::{Pack, PackFiles, PackStop, StopContent, Story};
use crate::files::{Fields, FileError, Problem, RawField, Source};
use crate::games::tiles::Artwork;
use crate::lab::LabFile;
use crate::levels::{Level, PACK_FILE, shipped_source};
use crate::words::phrase;

pub(super) const FORMAT: u32 = 1;
pub(crate) const MOST_STOPS: usize = 200;
/// Of levels and lessons, each counted once, and of pictures at a byte a pixel.
const MOST_MEGABYTES: usize = 100;

impl Pack {
    pub(super) fn read(files: &PackFiles) -> Result<Self, FileError> {
        let source = files.list()?;
        let mut fields = Fields::of_kind(&source, "Pack", FORMAT)?;
        let [title, ending] = [TITLE, ENDING].map(|names| fields.caption(names, LONGEST_STORY));
        if title.text.is_empty() {
            fields.report(Problem::at(fields.tag_span(), phrase!("field-missing", field = "title")));
        }
        let author = fields.text("author", LONGEST_STORY);
        let mut reader = StopReader {
            files,
            title: &title.text,
            uses: HashMap::new(),
            contents: HashMap::new(),
            pictures: HashMap::new(),
            own: BTreeSet::new(),
            size: 0,
            broken: None,
        };
        let stops = fields.required_raw("stops").and_then(|list| {
            let items = fields.some_items(list, MOST_STOPS, phrase!("pack-stop-count", most = MOST_STOPS))?;
            let stops: Vec<_> =
                items.into_iter().map(|item| fields.inner(item, "Stop", |stop| reader.stop(stop))).collect();
            stops.into_iter().collect()
        });
        reader.broken.map_or(Ok(()), Err)?;
        let files = reader.own;
        fields.finish(stops.map(|stops| Self { title, author, ending, stops, files }))
    }
}

struct StopReader<'a> {
    files: &'a PackFiles,
    title: &'a str,
    /// How many stops have had each name.
    uses: HashMap<String, usize>,
    /// Each file is read once, however many stops name it. By its name, and whether as a lesson.
    contents: HashMap<(String, bool), Option<StopContent>>,
    pictures: HashMap<String, Option<Artwork>>,
    /// The pack's own files among those.
    own: BTreeSet<String>,
    /// The bytes read so far.
    size: usize,
    /// The first level or lesson that did not read. Its problems are told with its own lines.
    broken: Option<FileError>,
}

impl StopReader<'_> {
    fn stop(&mut self, fields: &mut Fields) -> Option<PackStop> {
        let story = Story::read(fields);
        let mut content = match (fields.raw("level"), fields.raw("lesson")) {
            (Some(raw), None) => self.content(fields, raw, false)?,
            (None, Some(raw)) => self.content(fields, raw, true)?,
            _ => {
                fields.report(Problem::at(fields.tag_span(), phrase!("pack-stop-content")));
                return None;
            }
        };
        if let StopContent::Level(level) = &mut content {
            let terms = level.terms.clone().read(fields, level.kind());
            Arc::make_mut(level).terms = terms;
        }
        let stop = PackStop { id: String::new(), story, content };
        let uses = *self.uses.entry(stop.name().text.clone()).and_modify(|uses| *uses += 1).or_insert(1);
        Some(PackStop { id: format!("pack/{}/{}/{uses}", self.title, stop.name().text), ..stop })
    }

    /// What is written in place, or else named: a file of the pack's, or one of ours.
    fn content<'f>(
        &mut self,
        fields: &mut Fields<'f>,
        raw: RawField<'f>,
        is_lesson: bool,
    ) -> Option<StopContent> {
        if !raw.text().starts_with('"') {
            return self.take(Ok(fields.in_place(raw)), is_lesson);
        }
        let name = fields.typed::<String>(raw)?;
        let key = (file_named(&name.value), is_lesson);
        if let Some(known) = self.contents.get(&key) {
            return known.clone();
        }
        self.has_room(0)?;
        let file = &key.0;
        let own = self.files.source(file);
        self.own.extend(own.as_ref().map(|_| file.clone()));
        let shipped = || if is_lesson { crate::lab::shipped(file).map(Ok) } else { shipped_source(file) };
        let missing = phrase!("pack-no-such-file", name = name.value);
        let source = fields.accept(name.span, own.or_else(shipped).ok_or(missing))?;
        let content = self.take(source, is_lesson);
        self.contents.entry(key).or_insert(content).clone()
    }

    fn take(&mut self, source: Result<Source, FileError>, is_lesson: bool) -> Option<StopContent> {
        let source = self.noting(source)?;
        self.has_room(source.text.trim_start().len())?;
        if is_lesson {
            return match self.noting(LabFile::read(&source, None))? {
                LabFile::Lesson(lesson) => Some(StopContent::Lesson(Arc::new(lesson))),
                _ => self.noting(Err(FileError::whole(&source.file, phrase!("pack-not-a-lesson")))),
            };
        }
        // Each stop has a copy of the level, which shares its board. Comments would not be shared.
        let mut level = Level { preamble: String::new(), ..self.noting(Level::from_ron(&source))? };
        if let Some(name) = level.setup.artwork().map(|artwork| artwork.name().to_owned()) {
            level.setup.set_artwork(self.picture(name)?);
        }
        Some(StopContent::Level(Arc::new(level)))
    }

    fn picture(&mut self, name: String) -> Option<Artwork> {
        if !self.pictures.contains_key(&name) {
            let artwork = self.noting(self.files.picture(&name));
            let bitmap =
                artwork.as_ref().filter(|artwork| !artwork.is_ours()).and_then(|own| own.bitmap().ok());
            self.has_room(bitmap.map_or(0, |bitmap| (bitmap.width * bitmap.height) as usize))?;
            self.own.extend(self.files.read(&name).map(|_| name.clone()));
            self.pictures.insert(name.clone(), artwork);
        }
        self.pictures[&name].clone()
    }

    fn has_room(&mut self, bytes: usize) -> Option<()> {
        self.size += bytes;
        let cause = phrase!("pack-too-much", megabytes = MOST_MEGABYTES);
        let refusal = FileError::whole(self.files.name_of(PACK_FILE), cause);
        self.noting(if self.size > MOST_MEGABYTES * 1_000_000 { Err(refusal) } else { Ok(()) })
    }

    fn noting<T>(&mut self, read: Result<T, FileError>) -> Option<T> {
        read.map_err(|error| self.broken.get_or_insert(error)).ok()
    }
}

/// A stop may leave out the extension.
pub(super) fn file_named(name: &str) -> String {
    if name.to_lowercase().ends_with(".ron") { name.to_owned() } else { format!("{name}.ron") }
}
