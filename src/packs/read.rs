//! A pack's `pack.ron`, and the levels and lessons that it names.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::{Pack, PackFiles, PackStop, StopContent};
use crate::files::{Fields, FileError, Problem, RawField, Source};
use crate::games::AnySetup;
use crate::games::tiles::Artwork;
use crate::lab::LabFile;
use crate::levels::{Level, PACK_FILE, shipped_level};
use crate::words::{Caption, phrase};

pub(super) const FORMAT: u32 = 1;
pub(super) const MOST_STOPS: usize = 200;
const LONGEST_TEXT: usize = 400;

impl Pack {
    pub(super) fn read(files: &PackFiles) -> Result<Self, FileError> {
        let name = files.name_of(PACK_FILE);
        let bytes =
            files.read(PACK_FILE).ok_or_else(|| FileError::whole(&name, phrase!("pack-no-list")))??;
        let source = Source::decode(name, &bytes)?;
        source.check_ordinary_size()?;
        let mut fields = Fields::parse(&source)?;
        fields.tag_among(&["Pack"])?;
        fields.format_version(FORMAT)?;
        let [title, ending] =
            [["title", "title_es"], ["ending", "ending_es"]].map(|names| caption(&mut fields, names));
        if title.text.is_empty() {
            fields.report(Problem::at(fields.tag_span(), phrase!("field-missing", field = "title")));
        }
        let author = fields.text("author", LONGEST_TEXT);
        let mut reader = StopReader { files, title: &title.text, uses: HashMap::new(), broken: None };
        let stops = fields.required_raw("stops").and_then(|list| {
            let items = fields.items(list)?;
            if !(1..=MOST_STOPS).contains(&items.len()) {
                fields.report(Problem::at(fields.span(list), phrase!("pack-stop-count", most = MOST_STOPS)));
                return None;
            }
            let stops: Vec<_> =
                items.into_iter().map(|item| fields.inner(item, "Stop", |stop| reader.stop(stop))).collect();
            stops.into_iter().collect()
        });
        reader.broken.map_or(Ok(()), Err)?;
        fields.finish(stops.map(|stops| Self { title, author, ending, stops }))
    }
}

fn caption(fields: &mut Fields, names: [&'static str; 2]) -> Caption {
    let [text, spanish] = names.map(|name| fields.text(name, LONGEST_TEXT));
    Caption { text, spanish }
}

struct StopReader<'a> {
    files: &'a PackFiles,
    title: &'a str,
    /// How many stops have had each name.
    uses: HashMap<String, usize>,
    /// The first level or lesson that did not read. Its problems are told with its own lines.
    broken: Option<FileError>,
}

impl StopReader<'_> {
    fn stop(&mut self, fields: &mut Fields) -> Option<PackStop> {
        let [chapter, story] =
            [["chapter", "chapter_es"], ["story", "story_es"]].map(|names| caption(fields, names));
        let content = match (fields.raw("level"), fields.raw("lesson")) {
            (Some(raw), None) => {
                let mut level = self.content(fields, raw, Level::from_ron, shipped_level)?;
                level.terms = level.terms.clone().read(fields, level.kind());
                self.take_picture(&mut level);
                StopContent::Level(Arc::new(level))
            }
            (None, Some(raw)) => {
                let read = |source: &Source| match LabFile::read(source, None)? {
                    LabFile::Lesson(lesson) => Ok(lesson),
                    LabFile::Tree(_) | LabFile::Graph(_) => {
                        Err(FileError::whole(&source.file, phrase!("pack-not-a-lesson")))
                    }
                };
                StopContent::Lesson(Arc::new(
                    self.content(fields, raw, read, |name| crate::lab::shipped(name).as_ref().map(read))?,
                ))
            }
            _ => {
                fields.report(Problem::at(fields.tag_span(), phrase!("pack-stop-content")));
                return None;
            }
        };
        let stop = PackStop { id: String::new(), chapter, story, content };
        let uses = *self.uses.entry(stop.name().text.clone()).and_modify(|uses| *uses += 1).or_insert(1);
        Some(PackStop { id: format!("pack/{}/{}/{uses}", self.title, stop.name().text), ..stop })
    }

    /// What is written in place, or else named: a file of the pack's, or one of ours.
    fn content<'f, T>(
        &mut self,
        fields: &mut Fields<'f>,
        raw: RawField<'f>,
        read: impl Fn(&Source) -> Result<T, FileError>,
        shipped: impl Fn(&str) -> Option<Result<T, FileError>>,
    ) -> Option<T> {
        let in_place = fields.in_place(raw);
        let found = if in_place.text.trim_start().starts_with('"') {
            let name = fields.typed::<String>(raw)?;
            let file = if name.value.to_lowercase().ends_with(".ron") {
                name.value.clone()
            } else {
                format!("{}.ron", name.value)
            };
            let own = self
                .files
                .read(&file)
                .map(|bytes| read(&Source::decode(self.files.name_of(&file), &bytes?)?));
            own.or_else(|| shipped(&file)).or_else(|| {
                fields.report(Problem::at(name.span, phrase!("pack-no-such-file", name = name.value)));
                None
            })?
        } else {
            read(&in_place)
        };
        found.map_err(|error| self.broken.get_or_insert(error)).ok()
    }

    /// A picture is one of the pack's files, or one of ours.
    fn take_picture(&mut self, level: &mut Level) {
        let AnySetup::Tiles(tiles) = &mut level.setup else { return };
        let Some(name) = tiles.start.artwork().map(|artwork| artwork.name().to_owned()) else { return };
        let artwork = match self.files.read(&name) {
            Some(bytes) => bytes.map(|bytes| Artwork::of_bytes(&name, &bytes)),
            None if Artwork::ours().any(|ours| ours == name) => Ok(Artwork::new(&name, Path::new(""))),
            None => Err(FileError::whole(
                self.files.name_of(PACK_FILE),
                phrase!("pack-no-such-file", name = name),
            )),
        };
        tiles.start =
            tiles.start.clone().with_artwork(artwork.map_err(|error| self.broken.get_or_insert(error)).ok());
    }
}
