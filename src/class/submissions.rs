//! Who handed in what: a folder or a file for each student, perhaps zipped, perhaps named by Moodle.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::archive::{Archive, Item};
use super::ledger::Fingerprint;
use crate::files::{FileError, extension, read_bytes, save_atomically};
use crate::platform::storage;
use crate::words::{Phrase, phrase, printable};

const MOST_STUDENTS: usize = 2_000;
/// Of one student's files, Python first, so many are copied.
const MOST_FILES: usize = 500;
const MOST_MEGABYTES: usize = 50;
const LONGEST_NAME_BYTES: usize = 100;
/// Moodle names a submission `Ana Pérez_1234567_assignsubmission_file_`.
const MOODLE: &str = "_assignsubmission_";

pub(crate) struct Submission {
    /// No two of a class are the same.
    pub student: String,
    /// Moodle's number for them.
    pub id: String,
    /// Their name as any system accepts it for a file.
    pub folder: String,
    /// The file to run, or why there is none.
    pub file: Result<PathBuf, Phrase>,
    pub(super) fingerprint: Fingerprint,
}

/// Submissions, in order of name. Each runs from a copy, where it sees no other and can spoil no original.
pub(crate) struct Class {
    pub submissions: Vec<Submission>,
    scratch: Box<dyn AsRef<Path> + Send + Sync>,
}

impl Class {
    /// `wanted` is what the file to run may be called, the likeliest first.
    pub fn read(path: &Path, wanted: &[String]) -> Result<Self, FileError> {
        let ((mut archive, items), mut class) = (Archive::open(path)?, Self::empty(path)?);
        let students = unwrapped(by_student(items), wanted);
        match students.len() {
            0 => return Err(FileError::whole(path.display(), phrase!("class-empty"))),
            1..=MOST_STUDENTS => {}
            _ => {
                return Err(FileError::whole(
                    path.display(),
                    phrase!("class-too-large", most = MOST_STUDENTS),
                ));
            }
        }
        // These are the names of what a run writes beside the students' folders.
        let mut taken = HashSet::from(["grades.csv".to_owned()]);
        for ((name, id), items) in students {
            let numbered =
                (1..).map(|number| if number == 1 { name.clone() } else { format!("{name} ({number})") });
            let student =
                numbered.into_iter().find(|student| taken.insert(as_file_name(student).to_lowercase()));
            class.add(&student.unwrap_or_default(), id, &mut archive, items, wanted);
        }
        Ok(class)
    }

    /// One student's file, folder or zip.
    pub fn of_one(path: &Path, wanted: &[String]) -> Result<Self, FileError> {
        let (mut class, whole) = (Self::empty(path)?, storage::real_path(path).unwrap_or_default());
        let name_of = |path: &Path| short(&path.file_name().unwrap_or_default().to_string_lossy());
        if storage::is_folder(path) || extension(path) == "zip" {
            let (mut archive, items) = Archive::open(path)?;
            let student = name_of(&if storage::is_folder(path) { whole } else { whole.with_extension("") });
            class.add(&student, String::new(), &mut archive, items, wanted);
        } else {
            let fingerprint = Fingerprint::new().and(read_bytes(path)?);
            let folder = whole.parent().filter(|_| wanted.contains(&name_of(&whole)));
            let student = name_of(folder.unwrap_or(&whole.with_extension("")));
            let (folder, file) = (as_file_name(&student), Ok(path.to_owned()));
            class.submissions.push(Submission { student, id: String::new(), folder, file, fingerprint });
        }
        Ok(class)
    }

    /// A file for what a student's code prints, which goes when the class does.
    pub(super) fn log(&self, student: usize) -> PathBuf {
        (*self.scratch).as_ref().join(format!("{student}.log"))
    }

    fn empty(path: &Path) -> Result<Self, FileError> {
        let refuse = |error: std::io::Error| phrase!("class-no-scratch", cause = error.to_string());
        let scratch =
            storage::scratch_folder().map_err(|error| FileError::whole(path.display(), refuse(error)))?;
        Ok(Self { submissions: Vec::new(), scratch })
    }

    fn add(&mut self, student: &str, id: String, archive: &mut Archive, items: Vec<Item>, wanted: &[String]) {
        let folder = (*self.scratch).as_ref().join(self.submissions.len().to_string());
        let room = MOST_MEGABYTES * 1_000_000;
        let mut copy = Copy { folder, files: Vec::new(), room, fingerprint: Fingerprint::new() };
        let file = copy.take(archive, items, true).and_then(|()| copy.main_file(wanted));
        let (student, folder) = (student.to_owned(), as_file_name(student));
        self.submissions.push(Submission { student, id, folder, file, fingerprint: copy.fingerprint });
    }
}

type Students = BTreeMap<(String, String), Vec<Item>>;

/// Each student's name and number, and their files as paths within their own folder.
fn by_student(items: Vec<Item>) -> Students {
    let mut students = Students::new();
    for mut item in items {
        let (top, is_loose) = (item.path[0].clone(), item.path.len() == 1);
        let (name, id) = match top.split_once(MOODLE) {
            Some((who, file)) => {
                item.path[0] = file.split_once('_').map_or(file, |(_, file)| file).to_owned();
                who.rsplit_once('_').unwrap_or((who, ""))
            }
            None if !is_loose => (top.as_str(), ""),
            None if item.is("py") || item.is("zip") => (top.rsplit_once('.').unwrap_or_default().0, ""),
            None => continue,
        };
        item.path.drain(..usize::from(!is_loose));
        students.entry((short(name), short(id))).or_default().push(item);
    }
    students
}

/// A class is often zipped with the folder that holds it.
fn unwrapped(students: Students, wanted: &[String]) -> Students {
    let is_own = |item: &Item| item.path.len() == 1 && wanted.iter().any(|name| name == item.name());
    match students.iter().next().filter(|_| students.len() == 1) {
        Some(((_, id), items)) if id.is_empty() && !items.iter().any(is_own) => {
            let inner = by_student(items.clone());
            if inner.len() > 1 || inner.keys().any(|(_, id)| !id.is_empty()) { inner } else { students }
        }
        _ => students,
    }
}

/// One student's files, as they are copied.
struct Copy {
    folder: PathBuf,
    files: Vec<Item>,
    room: usize,
    fingerprint: Fingerprint,
}

impl Copy {
    fn take(&mut self, archive: &mut Archive, mut items: Vec<Item>, opens_zips: bool) -> Result<(), Phrase> {
        items.retain(|item| !item.is("pdf") && !item.name().is_empty() && item.name() != "..");
        items.sort_by_key(|item| (!item.is("py"), item.path.len(), item.path.clone()));
        for item in items.into_iter().take(MOST_FILES.saturating_sub(self.files.len())) {
            // Only the want of code is worth failing for.
            let is_needed = item.is("py") || item.is("zip") && !self.files.iter().any(|file| file.is("py"));
            match self.take_one(archive, item, opens_zips) {
                Err(cause) if is_needed => return Err(cause),
                _ => {}
            }
        }
        Ok(())
    }

    fn take_one(&mut self, archive: &mut Archive, item: Item, opens_zips: bool) -> Result<(), Phrase> {
        let too_large =
            || phrase!("class-submission-too-large", file = item.name(), megabytes = MOST_MEGABYTES);
        let bytes = archive.read(&item, self.room)?.ok_or_else(too_large)?;
        if item.is("zip") && opens_zips {
            let (mut inner, items) = Archive::of_bytes(bytes)
                .map_err(|cause| phrase!("problem-in-file", file = item.name(), cause = cause))?;
            return self.take(&mut inner, items, false);
        }
        save_atomically(&self.place(&item), &bytes).map_err(|error| error.summary())?;
        self.room -= bytes.len();
        self.fingerprint = self.fingerprint.and(item.path.join("/")).and(bytes);
        self.files.push(item);
        Ok(())
    }

    fn place(&self, item: &Item) -> PathBuf {
        self.folder.join(item.path.iter().collect::<PathBuf>())
    }

    /// The file of a wanted name that is nearest the top, or else the only Python file.
    fn main_file(&self, wanted: &[String]) -> Result<PathBuf, Phrase> {
        let is_kit = |item: &Item| item.path.iter().rev().nth(1).is_some_and(|folder| folder == "recreo");
        let code: Vec<_> = self.files.iter().filter(|item| item.is("py") && !is_kit(item)).collect();
        let named =
            wanted.iter().find_map(|name| code.iter().find(|item| item.name().eq_ignore_ascii_case(name)));
        match (named, &code[..]) {
            (Some(item), _) | (None, [item]) => Ok(self.place(item)),
            (None, []) => Err(phrase!("class-no-python")),
            (None, _) => {
                let found = code.iter().map(|item| item.name()).collect::<Vec<_>>().join(", ");
                Err(phrase!("class-no-such-file", wanted = &wanted[0], found = found))
            }
        }
    }
}

fn short(name: &str) -> String {
    let name = printable(name.trim());
    name[..name.floor_char_boundary(LONGEST_NAME_BYTES)].to_owned()
}

fn as_file_name(student: &str) -> String {
    let name = student.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name = name.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric).to_lowercase();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str());
    if name.is_empty() || name.starts_with('-') || is_device { format!("_{name}") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use super::*;

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    /// Each student, their folder, and their file's text or their fault.
    fn class_of(files: &[(&str, &[u8])]) -> Vec<[String; 3]> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("class.zip"), zipped(files)).unwrap();
        let class = Class::read(&folder.path().join("class.zip"), &["solution.py".into()]).unwrap();
        let text = |file: &PathBuf| std::fs::read_to_string(file).unwrap();
        let line = |one: &Submission| {
            [
                one.student.clone(),
                one.folder.clone(),
                one.file.as_ref().map_or_else(|cause| cause.key().into(), text),
            ]
        };
        class.submissions.iter().map(line).collect()
    }

    #[test]
    fn moodle_is_read_with_or_without_folders() {
        let inner =
            zipped(&[("work/util.py", b""), ("work/Solution.py", b"c"), ("__MACOSX/solution.py", b"")]);
        let found = class_of(&[
            ("Ana Pérez_11_assignsubmission_file_/solution.py", b"a"),
            ("Ana Pérez_11_assignsubmission_onlinetext_/onlinetext.html", b""),
            ("Ana Pérez_12_assignsubmission_file_solution (1).py", b"b"),
            ("Bo_Li_13_assignsubmission_file/work.zip", &inner),
            ("Cy_14_assignsubmission_file/report.pdf", b""),
            ("Di_15_assignsubmission_file/work.zip", b"not a zip"),
            ("Ed_16_assignsubmission_file_one.py", b""),
            ("Ed_16_assignsubmission_file_two.py", b""),
        ]);
        assert_eq!(
            Vec::from_iter(found.iter().map(|[student, _, text]| format!("{student}: {text}"))),
            [
                "Ana Pérez: a",
                "Ana Pérez (2): b",
                "Bo_Li: c",
                "Cy: class-no-python",
                "Di: problem-in-file",
                "Ed: class-no-such-file"
            ]
        );
    }

    #[test]
    fn a_folder_around_the_class_is_passed_through() {
        let students = |files| Vec::from_iter(class_of(files).into_iter().map(|[student, ..]| student));
        assert_eq!(
            students(&[("all/ana/solution.py", b""), ("all/bo.py", b""), ("all/a.txt", b"")]),
            ["ana", "bo"]
        );
        assert_eq!(students(&[("ana/solution.py", b""), ("ana/util.py", b"")]), ["ana"]);
        assert_eq!(students(&[("ana/src/solution.py", b"")]), ["ana"]);
    }

    #[test]
    fn no_name_leads_out_of_a_folder() {
        let found = class_of(&[
            ("../up.py", b""),
            ("ana/../../up.py", b""),
            ("/<b>|x/solution.py", b"a"),
            ("GRADES.CSV/solution.py", b"b"),
            ("nul\\solution.py", b"c"),
        ]);
        assert_eq!(
            found,
            [["<b>|x", "_b__x", "a"], ["GRADES.CSV (2)", "GRADES.CSV (2)", "b"], ["nul", "_nul", "c"]]
        );
    }
}
