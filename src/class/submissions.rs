//! A class: each student under a name of their own, with a copy of their work.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::Assignment;
use super::archive::{Archive, Item};
use super::downloads::{self, HandedIn, Students, Who};
use super::gradebook::{self, Grade, Record};
use super::unpacking::{Wanted, Work, unpack};
use crate::external::{Progress, imports, no_scratch, python_text};
use crate::files::{FileError, decode_text, extension, read_bytes};
use crate::platform::storage::{self, Scratch};
use crate::words::phrase;

const MOST_STUDENTS: usize = 2_000;
/// What a run writes beside the students' folders.
const RESULTS: [&str; 3] = ["grades.csv", "worksheet.csv", "feedback.zip"];

pub(super) struct Submission {
    /// No two of a class are the same.
    pub student: String,
    /// Moodle's or Canvas's number for them.
    pub id: String,
    /// The folder in which Moodle will take their feedback.
    pub moodle: Option<String>,
    /// Their name as any system accepts it for a file.
    pub folder: String,
    pub work: Work,
}

/// How to read a class.
#[derive(Default)]
pub(crate) struct Intake {
    pub wanted: Wanted,
    /// The teacher's own files and folders, which may lie among the students'.
    pub private: Vec<PathBuf>,
    pub support: Vec<PathBuf>,
    /// Where earlier results are, whose students keep their names.
    pub out: Option<PathBuf>,
}

impl Intake {
    pub fn of(assignment: &Assignment, out: Option<PathBuf>) -> Self {
        let support: Vec<_> = assignment.files.iter().map(|(name, _)| name.clone()).collect();
        let own = assignment.own_levels.iter().map(|(_, path)| path.clone());
        let file = PathBuf::from(&assignment.source.file);
        let beside = support.iter().map(|name| file.with_file_name(name)).collect();
        let wanted = Wanted { names: vec![assignment.file.clone()], support, is_only_choice: false };
        Self { wanted, private: own.chain([file]).collect(), support: beside, out }
    }

    /// What no submission may read, when the class is at `path`.
    pub fn secrets(&self, path: &Path) -> Vec<PathBuf> {
        self.private.iter().chain(&self.out).cloned().chain([path.to_owned()]).collect()
    }

    fn ignored(&self) -> Vec<PathBuf> {
        let results = self.out.iter().flat_map(|out| RESULTS.map(|name| out.join(name)));
        let all = self.private.iter().chain(&self.support).chain(&self.out).cloned().chain(results);
        all.filter_map(|path| storage::real_path(&path).ok()).collect()
    }
}

/// Submissions, in order of name.
pub(crate) struct Class {
    pub(super) submissions: Vec<Submission>,
    scratch: Scratch,
}

impl Class {
    pub fn read(path: &Path, intake: &Intake) -> Result<Self, FileError> {
        let ((mut archive, items), mut class) = (Archive::open(path, &intake.ignored())?, Self::empty(path)?);
        let mut students =
            downloads::by_student(items, &mut |files| is_ones_work(&mut archive, &files, &intake.wanted));
        // A loose text file is somebody's work only if there is Python in it.
        students.retain(|who, HandedIn { items, .. }| match &items[..] {
            [note] if note.name() == format!("{}.txt", who.name) => archive.glance(note).contains("def "),
            _ => true,
        });
        if !(1..=MOST_STUDENTS).contains(&students.len()) {
            let cause = match students.len() {
                0 => phrase!("class-empty"),
                _ => phrase!("class-too-large", most = MOST_STUDENTS),
            };
            return Err(FileError::whole(path.display(), cause));
        }
        class.enrol(students, &mut archive, &intake.wanted, intake.out.as_deref())?;
        Ok(class)
    }

    /// One student's folder or zip; or their file, with the modules beside it that it imports.
    pub fn of_one(path: &Path, intake: &Intake) -> Result<Self, FileError> {
        let (mut class, mut wanted) = (Self::empty(path)?, intake.wanted.clone());
        let whole = storage::absolute(path).unwrap_or_default();
        let name_of = |path: &Path| {
            let real = || storage::real_path(path).ok()?.file_name().map(OsStr::to_owned);
            path.file_name()
                .map(OsStr::to_owned)
                .or_else(real)
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let (name, mut student) = (name_of(&whole), downloads::stem(&name_of(&whole)).to_owned());
        let (mut archive, items) = if storage::is_folder(path) {
            student = name;
            Archive::open(path, &intake.ignored())?
        } else if extension(path) == "zip" {
            Archive::open(path, &[])?
        } else {
            read_bytes(path)?;
            if wanted.names.contains(&name) {
                student = whole.parent().map_or(student, name_of);
            }
            let name = if extension(path).is_empty() { format!("{name}.py") } else { name };
            (wanted.names, wanted.support) = (vec![format!("{}.py", downloads::stem(&name))], Vec::new());
            wanted.is_only_choice = true;
            (Archive::DISK, with_imports(&whole, name, &intake.ignored()))
        };
        let students = Students::from([downloads::named(&student, items)]);
        class.enrol(students, &mut archive, &wanted, intake.out.as_deref())?;
        Ok(class)
    }

    fn empty(path: &Path) -> Result<Self, FileError> {
        let scratch = storage::scratch_folder().map_err(|error| no_room(path, error))?;
        Ok(Self { submissions: Vec::new(), scratch })
    }

    fn enrol(
        &mut self,
        students: Students,
        archive: &mut Archive,
        wanted: &Wanted,
        out: Option<&Path>,
    ) -> Result<(), FileError> {
        let earlier = out.map(gradebook::read).unwrap_or_default().into_iter().map(|(_, kept)| kept.result);
        let numbered: Vec<_> = earlier.filter(|record| !record.grade.id.is_empty()).collect();
        let names = names(&Vec::from_iter(students.keys()), &numbered);
        for ((who, HandedIn { items, moodle }), student) in students.into_iter().zip(names) {
            let copy = (*self.scratch).as_ref().join(self.submissions.len().to_string());
            let work = unpack(archive, items, copy, wanted)
                .map_err(|error| no_room(&storage::temporary_folder(), error))?;
            let known = numbered.iter().find(|record| record.grade.student == student && who.id.is_empty());
            let (id, moodle) =
                known.map_or((who.id, moodle), |known| (known.grade.id.clone(), known.moodle.clone()));
            self.submissions.push(Submission { folder: as_file_name(&student), student, id, moodle, work });
        }
        Ok(())
    }
}

/// They are if one has the assignment's name, or if they import each other and make only one answer.
fn is_ones_work(archive: &mut Archive, files: &[&Item], wanted: &Wanted) -> bool {
    let texts: Vec<_> = files.iter().filter(|file| file.is("py")).map(|file| archive.glance(file)).collect();
    let is_beside = |module: String| files.iter().any(|file| file.name() == format!("{module}.py"));
    files.iter().any(|file| wanted.names.iter().any(|name| name == file.name()))
        || texts.iter().flat_map(|text| imports(text)).any(is_beside)
            && texts.iter().filter(|text| Progress::of(text) == Progress::Written).count() < 2
}

fn no_room(path: &Path, error: std::io::Error) -> FileError {
    FileError::whole(path.display(), no_scratch(error))
}

/// Namesakes get their numbers after their names. Whoever was graded earlier under a number keeps the name that
/// they had, so that a latecomer takes nobody's place. Work with that name and no number is theirs.
fn names(students: &[&Who], numbered: &[Record]) -> Vec<String> {
    let (key, earlier) =
        (|name: &str| as_file_name(name).to_lowercase(), numbered.iter().map(|one| &one.grade));
    let mut taken: HashSet<_> =
        RESULTS.map(key).into_iter().chain(earlier.clone().map(|grade| key(&grade.student))).collect();
    let name = |&who: &&Who| {
        let in_full = format!("{} ({})", who.name, who.id);
        let is_theirs = |grade: &&Grade| match who.id.as_str() {
            "" => grade.student == who.name && students.iter().all(|other| other.id != grade.id),
            id => grade.id == id && [&who.name, &in_full].contains(&&grade.student),
        };
        if let Some(known) = earlier.clone().find(is_theirs) {
            return known.student.clone();
        }
        let has_namesake = students.iter().any(|other| other.name == who.name && other.id != who.id);
        let needs_number = !who.id.is_empty() && (has_namesake || taken.contains(&key(&who.name)));
        let first = if needs_number { in_full } else { who.name.clone() };
        let mut others = (2..).map(|number| format!("{first} ({number})"));
        let name = Some(first.clone()).filter(|first| taken.insert(key(first)));
        name.or_else(|| others.find(|name| taken.insert(key(name)))).unwrap_or_default()
    };
    students.iter().map(name).collect()
}

/// A file's folder may be anybody's, so only what the file imports comes with it.
fn with_imports(file: &Path, name: String, ignored: &[PathBuf]) -> Vec<Item> {
    let folder = file.parent().unwrap_or(file);
    let (mut found, mut next) = (vec![(file.to_owned(), vec![name])], 0);
    while let Some((file, path)) = found.get(next).cloned() {
        let text = python_text(&file, decode_text(&read_bytes(&file).unwrap_or_default()).into_owned());
        // An import is looked for at the top, and beside the module that makes it.
        for module in imports(&text.unwrap_or_default()) {
            for under in [&[], &path[..path.len() - 1]] {
                for ending in [".py", "/__init__.py"] {
                    let path: Vec<_> = under
                        .iter()
                        .cloned()
                        .chain(format!("{module}{ending}").split('/').map(str::to_owned))
                        .collect();
                    let file = folder.join(path.join("/"));
                    let is_theirs = storage::real_path(&file)
                        .is_ok_and(|real| storage::is_file(&real) && !ignored.contains(&real));
                    if is_theirs && found.iter().all(|(known, _)| *known != file) {
                        found.push((file, path));
                    }
                }
            }
        }
        next += 1;
    }
    found.into_iter().map(|(file, path)| Item::on_disk(file, path)).collect()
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
    use super::*;

    const WORK: &[u8] = b"def search(problem):\n    return 'work'";
    const OLD: &[u8] = b"def search(problem):\n    return 'old'";
    const STUB: &[u8] = b"def search(problem):\n    raise NotImplementedError";

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        crate::files::zipped(files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())))
    }

    /// Each student, their folder, and the end of their file's text or their fault.
    fn class_in(zip: &[u8]) -> Vec<[String; 3]> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("class.zip"), zip).unwrap();
        let wanted = Wanted { names: vec!["solution.py".into()], ..Wanted::default() };
        let class =
            Class::read(&folder.path().join("class.zip"), &Intake { wanted, ..Intake::default() }).unwrap();
        let text = |file: &PathBuf| {
            std::fs::read_to_string(file).unwrap().rsplit(' ').next().unwrap().replace('\'', "")
        };
        let line = |one: &Submission| {
            let file = one.work.file.as_ref().map_or_else(|cause| cause.key().into(), text);
            [one.student.clone(), one.folder.clone(), file]
        };
        class.submissions.iter().map(line).collect()
    }

    fn class_of(files: &[(&str, &[u8])]) -> Vec<[String; 3]> {
        class_in(&zipped(files))
    }

    fn found(files: &[(&str, &[u8])]) -> Vec<String> {
        class_of(files).iter().map(|[student, _, text]| format!("{student}: {text}")).collect()
    }

    #[test]
    fn moodle_is_read_with_or_without_folders() {
        let inner =
            zipped(&[("work/util.py", b""), ("work/Solution.py", b"c"), ("__MACOSX/solution.py", b"")]);
        assert_eq!(
            found(&[
                ("dl/", b""),
                ("dl/index.html", b""),
                ("dl/Ana Pérez_11_assignsubmission_file_/solution.py", b"a"),
                ("dl/Ana Pérez_11_assignsubmission_onlinetext_/onlinetext.html", b""),
                ("dl/Ana Pérez_12_assignsubmission_file_solution (1).py", b"b"),
                ("dl/Bo_Li_13_assignsubmission_file/work.zip", &inner),
                ("dl/Cy_14_assignsubmission_file/report.pdf", b""),
                ("dl/Di_15_assignsubmission_file/work.zip", b"not a zip"),
                ("dl/Ed_16_assignsubmission_file_one.py", b"1"),
                ("dl/Ed_16_assignsubmission_file_two.py", b"2"),
                ("dl/Flo.py", b"f"),
            ]),
            [
                "Ana Pérez (11): a",
                "Ana Pérez (12): b",
                "Bo_Li: c",
                "Cy: class-no-python",
                "Di: problem-in-file",
                "Ed: class-which-file",
                "Flo: f",
            ]
        );
    }

    #[test]
    fn canvas_gives_each_user_their_latest_files() {
        assert_eq!(
            found(&[
                ("ana_101_5001_solution.py", b"a"),
                ("ana_101_5002_my_helper.py", b""),
                ("ana_103_5005_solution.py", b"b"),
                ("bo_102_9999_solution.py", OLD),
                ("bo_LATE_102_10004_solution-1.py", WORK),
                ("cy_LATE_104_text.html", b""),
                ("LATE_anon_x7Kq2_5006_solution.py", b"c"),
                ("anon_x7Kq2_5007_util.py", b""),
            ]),
            ["ana (101): a", "ana (103): b", "anon: c", "bo: work", "cy: class-no-python"]
        );
        assert_eq!(found(&[("hw_1_2026001_x.py", b"a"), ("hw_1_2026002_x.py", b"b")]).len(), 2);
        assert_eq!(
            found(&[("ana/hw_10_2026_x.py", b"a"), ("bo/hw_10_2026_x.py", b"b")]),
            ["ana: a", "bo: b"]
        );
    }

    #[test]
    fn the_folders_around_a_class_are_passed_through() {
        let deep = found(&[
            ("dl/week3/ana/solution.py", b"a"),
            ("dl/week3/bo.py", b"b"),
            ("dl/README.txt", b""),
            ("dl/brief.pdf", b""),
            ("dl/week3/notes.txt", b""),
        ]);
        assert_eq!(deep, ["ana: a", "bo: b"]);
        assert_eq!(found(&[("ana/solution.py", b"a"), ("ana/util.py", b"")]), ["ana: a"]);
        assert_eq!(found(&[("ana/src/solution.py", b"a"), ("ana/src/util.py", b"")]), ["ana: a"]);
    }

    #[test]
    fn nobody_vanishes_and_nothing_is_guessed() {
        let many: Vec<_> = (0..501).map(|number| format!("many/{number}.py")).collect();
        let mut files: Vec<(&str, &[u8])> = many.iter().map(|name| (name.as_str(), WORK)).collect();
        files.extend([
            ("empty/", &b""[..]),
            ("notes.txt", b"Remember the deadline"),
            ("packed.tar.gz", b""),
            ("rich.py", b"{\\rtf1 def"),
            ("text.py.txt", WORK),
            ("twice/v1/solution.py", OLD),
            ("twice/v2/solution.py", WORK),
            ("windows.py", b"# a\xf1o"),
        ]);
        assert_eq!(
            found(&files),
            [
                "empty: class-nothing-handed-in",
                "many: class-too-many-own-files",
                "packed: class-no-python",
                "rich: problem-in-file",
                "text: work",
                "twice: class-which-file",
                "windows: año",
            ]
        );
    }

    #[test]
    fn the_work_is_found_among_what_lies_beside_it() {
        let (old, new) = (zipped(&[("solution.py", OLD)]), zipped(&[("solution.py", WORK)]));
        let all = found(&[
            ("a/solution.py", WORK),
            ("a/solution.zip", &old),
            ("b/solution.py", STUB),
            ("b/mine.zip", &new),
            ("c/solution.py", STUB),
            ("c/player.py", WORK),
            ("c/helper.py", b""),
            ("d/recreo/solution.py", WORK),
            ("d/recreo/games.py", OLD),
            ("e/solution.py", WORK),
            ("e/old/solution.py", OLD),
        ]);
        assert_eq!(all, ["a: work", "b: work", "c: work", "d: work", "e: work"]);
    }

    #[test]
    fn names_from_spanish_windows_keep_their_accents() {
        let mut zip = zipped(&[("~lumna.py", b"a")]);
        for at in 0..zip.len() {
            if zip[at..].starts_with(b"~lumna") {
                zip[at] = 0xb5;
            }
        }
        assert_eq!(class_in(&zip)[0][0], "Álumna");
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
