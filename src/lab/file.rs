//! The kinds of file that only the Lab opens.

use std::path::Path;

use super::lesson::Lesson;
use super::{Findings, Study, Subject, TreeLevel};
use crate::assets::{self, Assets};
use crate::engine::Spec;
use crate::files::{Fields, FileError, Source, file_name};
use crate::games::graph::{self, Ends, GraphLevel};
use crate::games::{Soundness, Verdict};
use crate::levels;
use crate::platform::storage;
use crate::words::{Caption, phrase};

pub(super) const LONGEST_TEXT: usize = 2_000;
const LONGEST_PARSED: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabFile {
    Tree(TreeLevel),
    Graph(GraphLevel),
    Lesson(Lesson),
}

impl LabFile {
    /// The text of a tree, a graph or a lesson: a file, or else a shipped one, such as `trees/01-three-branches`.
    /// `None` for anything else, and for a file that cannot be read at all.
    pub fn find(path: &Path) -> Option<Source> {
        match storage::exists(path) {
            true => levels::lab_source(path),
            false => shipped(&path.with_extension("ron").to_string_lossy().replace('\\', "/")),
        }
    }

    /// `folder` is where a lesson's levels may be. One from a link has none, and reads no file.
    pub fn read(source: &Source, folder: Option<&Path>) -> Result<Self, FileError> {
        Self::read_with(source, folder, &Ends::default())
    }

    /// The same, with a graph's start and goals if its file leaves them unsaid.
    pub fn read_with(source: &Source, folder: Option<&Path>, ends: &Ends) -> Result<Self, FileError> {
        if ends.from.is_some() || !ends.to.is_empty() || levels::is_graph(&source.text) {
            return GraphLevel::read(source, ends).map(Self::Graph);
        }
        source.check_ordinary_size()?;
        match Fields::parse(source)?.tag_among(&levels::LAB_TAGS)? {
            0 => TreeLevel::read(source).map(Self::Tree),
            _ => Lesson::read(source, folder).map(Self::Lesson),
        }
    }

    /// A tree or a graph, for a lesson to show.
    pub fn subject(source: &Source) -> Result<Subject, FileError> {
        match levels::is_graph(&source.text) {
            true => GraphLevel::read(source, &Ends::default()).map(Subject::Graph),
            false => TreeLevel::read(source).map(Subject::Tree),
        }
    }

    /// The shipped files in `trees`, `graphs` or `lessons`, in order.
    pub fn shipped_in(folder: &str) -> Vec<Source> {
        let mut paths: Vec<_> = Assets::iter().filter(|path| path.starts_with(folder)).collect();
        paths.sort();
        paths.iter().filter_map(|path| shipped(path)).collect()
    }

    /// Its name, and whether it is a tree or a graph, even if the rest does not read.
    pub fn heading(source: &Source) -> (Caption, bool) {
        // A list asks in every frame, and a large graph is slow to parse.
        match (source.text.len() <= LONGEST_PARSED).then(|| Fields::parse(source)) {
            Some(Ok(mut fields)) => {
                (fields.name_and_about(LONGEST_TEXT).0, fields.tag_among(&levels::LAB_TAGS) != Ok(1))
            }
            _ => (Caption::new(&file_name(Path::new(&source.file))), levels::is_graph(&source.text)),
        }
    }

    /// Runs its searches, and says what they find.
    pub async fn verdict(&self) -> Verdict {
        let tree = match self {
            Self::Lesson(lesson) => return lesson.verdict().await,
            Self::Graph(level) => return graph::report::verdict(level),
            Self::Tree(tree) => tree,
        };
        match Subject::Tree(tree.clone()).study(&Spec::named("alphabeta"), 0).await {
            Ok(Study { findings: Findings::Value { value, .. }, leaves, .. }) => {
                let finding = phrase!(
                    "tree-check",
                    value = super::narration::score(value),
                    scored = leaves,
                    leaves = tree.root().leaves()
                );
                Verdict::only(Soundness::Sound, finding)
            }
            Ok(Study { findings: Findings::Nothing(cause), .. }) | Err(cause) => {
                Verdict::only(Soundness::Undecided, cause)
            }
            Ok(_) => unreachable!("alpha-beta finds a value or nothing"),
        }
    }
}

pub(crate) fn shipped(path: &str) -> Option<Source> {
    let is_ours = ["trees/", "graphs/", "lessons/"].iter().any(|folder| path.starts_with(folder));
    Source::decode(path, &(is_ours && Assets::get(path).is_some()).then(|| assets::bytes(path))?).ok()
}
