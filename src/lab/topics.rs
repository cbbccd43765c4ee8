//! The Lab's subjects, as its front door shows them. They are listed in `assets/topics.ron`.

use std::sync::LazyLock;

use super::file::{LONGEST_TEXT, shipped};
use super::lesson::{Lesson, read_exhibit};
use super::{Exhibit, LabFile};
use crate::assets;
use crate::files::{Fields, FileError, Source};
use crate::words::Caption;

pub(crate) struct Topic {
    pub name: Caption,
    pub about: Caption,
    /// In `assets/art`.
    pub picture: String,
    pub lessons: Vec<ShippedLesson>,
    /// What a student who wants no lesson finds on the stage.
    pub experiment: Exhibit,
}

pub(crate) struct ShippedLesson {
    pub id: String,
    pub name: Caption,
    pub source: Source,
}

pub(crate) static TOPICS: LazyLock<Vec<Topic>> =
    LazyLock::new(|| read().unwrap_or_else(|error| panic!("a test reads it: {error}")));

/// Every shipped lesson, in the order of the course.
pub(crate) fn course() -> impl Iterator<Item = &'static ShippedLesson> {
    TOPICS.iter().flat_map(|topic| &topic.lessons)
}

fn read() -> Result<Vec<Topic>, FileError> {
    let source = Source::decode("topics.ron", &assets::bytes("topics.ron"))?;
    let mut fields = Fields::parse(&source)?;
    let items = fields.required_raw("topics").and_then(|list| fields.items(list)).unwrap_or_default();
    let topics = items.into_iter().map(|item| fields.inner(item, "Topic", topic)).collect();
    fields.finish(topics)
}

fn topic(fields: &mut Fields) -> Option<Topic> {
    let lesson = |name: String| {
        let source = shipped(&format!("lessons/{name}.ron"))?;
        Some(ShippedLesson { id: Lesson::id_of(&name), name: LabFile::heading(&source).0, source })
    };
    let ((name, about), picture) = (fields.name_and_about(LONGEST_TEXT), fields.required("picture")?.value);
    let lessons = fields.required::<Vec<_>>("lessons")?.value.into_iter().filter_map(lesson).collect();
    Some(Topic { name, about, picture, lessons, experiment: read_exhibit(fields)? })
}

#[test]
fn every_shipped_lesson_is_in_one_topic() {
    let mut listed: Vec<_> = course().map(|lesson| lesson.source.file.clone()).collect();
    listed.sort();
    let shipped: Vec<_> = LabFile::shipped_in("lessons").into_iter().map(|source| source.file).collect();
    assert_eq!(listed, shipped);
}
