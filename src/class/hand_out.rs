//! An assignment as students are given it: with nothing that is hidden, and as a link.

use std::path::Path;

use super::Assignment;
use crate::external::no_scratch;
use crate::files::{FileError, read_bytes};
use crate::levels::{self, Files, Link, SharedView};
use crate::platform::storage::{self, Scratch};
use crate::profile::is_plain_path;
use crate::words::{Phrase, phrase, say};

pub(crate) const ASSIGNMENT: &str = "assignment.ron";
/// The teacher's own code to start from.
pub(crate) const STARTER: &str = "recreo-starter.txt";
const MOST_FILES: usize = 500;

/// [`ASSIGNMENT`], and the files that it names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HandOut(pub Files);

impl HandOut {
    pub fn of(assignment: &Assignment) -> Result<Self, FileError> {
        let mut files = Files::from_iter(assignment.files.iter().cloned());
        for (name, path) in &assignment.own_levels {
            let mut cases = assignment.questions.iter().flat_map(|question| question.shown());
            if cases.any(|case| case.written == *name) {
                files.insert(name.clone(), read_bytes(path)?);
            }
        }
        files.extend(assignment.starter.clone().map(|code| (STARTER.to_owned(), code.into_bytes())));
        files.insert(ASSIGNMENT.to_owned(), assignment.hand_out().into_bytes());
        Ok(Self(files))
    }

    /// `address` is the page that will open it. It is read back first, as a student's Recreo will read it.
    pub fn to_link(&self, address: &str) -> Result<String, FileError> {
        self.unpack()?;
        let mut files = self.0.clone();
        let text = String::from_utf8(files.remove(ASSIGNMENT).unwrap_or_default()).unwrap_or_default();
        Link::carrying_with_files(text, SharedView::default(), files, address).map_err(refuse)
    }

    /// `None` unless the text holds a link to an assignment.
    pub fn from_link(text: &str) -> Option<Self> {
        let (source, _, mut files) = Link::contents_with_files(text)?.ok()?;
        let is_assignment = levels::tag_of(&source.text).eq_ignore_ascii_case(super::assignment::TAG);
        files.insert(ASSIGNMENT.to_owned(), source.text.into_bytes());
        is_assignment.then_some(Self(files))
    }

    /// Writes it in a scratch folder, and reads it. No name may lead out of that folder.
    pub fn unpack(&self) -> Result<(Scratch, Assignment), FileError> {
        let no_room = |error| refuse(no_scratch(error));
        let scratch = storage::scratch_folder().map_err(no_room)?;
        let folder: &Path = (*scratch).as_ref();
        let admit = |name: &str| {
            is_plain_path(name).then_some(()).ok_or_else(|| refuse(phrase!("hand-out-bad-name", name)))
        };
        if self.0.len() > MOST_FILES {
            return Err(refuse(phrase!("class-too-many-own-files", most = MOST_FILES)));
        }
        for (name, bytes) in &self.0 {
            admit(name)?;
            storage::write_scratch(&folder.join(name), bytes).map_err(no_room)?;
        }
        let text = self.0.get(ASSIGNMENT).map_or(&[][..], Vec::as_slice);
        let mut assignment = Assignment::read(crate::files::Source::decode(ASSIGNMENT, text)?, Some(folder))?;
        admit(&assignment.file)?;
        assignment.starter = self.0.get(STARTER).map(|code| String::from_utf8_lossy(code).into_owned());
        Ok((scratch, assignment))
    }
}

fn refuse(cause: Phrase) -> FileError {
    FileError::whole(say!("link-name"), cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let hand_out = HandOut::from_link(include_str!("../../tests/formats/assignment-link-1.txt")).unwrap();
        let (_, assignment) = hand_out.unpack().unwrap();
        assert_eq!((assignment.name.text.as_str(), assignment.file.as_str()), ("Week 1", "week1.py"));
        assert_eq!(assignment.files, [("util.py".to_owned(), b"ANSWER = 42\n".to_vec())]);
        assert_eq!(assignment.starter.unwrap(), "import util\n");
    }

    #[test]
    fn a_link_holds_nothing_that_is_hidden() {
        let folder = tempfile::tempdir().unwrap();
        let text = r#"Assignment(starter: "stub.py", questions: [Solves(points: 1, levels: ["shown.ron"], hidden: ["secret.ron"])])"#;
        let maze = r#"Maze(map: ["S.E"])"#;
        for (name, text) in [
            ("a.ron", text),
            ("shown.ron", maze),
            ("secret.ron", maze),
            ("stub.py", "#"),
            ("solution.py", "#"),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let link = HandOut::of(&Assignment::find(&folder.path().join("a.ron")).unwrap()).unwrap().to_link("");
        let HandOut(files) = HandOut::from_link(&link.unwrap()).unwrap();
        assert_eq!(Vec::from_iter(files.keys()), [ASSIGNMENT, STARTER, "shown.ron"]);
        assert!(!String::from_utf8_lossy(&files[ASSIGNMENT]).contains("secret"));
    }

    #[test]
    fn no_name_leads_out_of_its_folder() {
        for name in ["../a.py", "/a.py", "a\\..\\b.py", "C:a.py", ".vscode/tasks.json", "a//b", ""] {
            let mut hand_out = HandOut::of(&Assignment::find("astar".as_ref()).unwrap()).unwrap();
            hand_out.0.insert(name.to_owned(), Vec::new());
            assert_eq!(
                hand_out.unpack().err().unwrap().findings[0].cause.key(),
                "hand-out-bad-name",
                "{name}"
            );
        }
    }
}
