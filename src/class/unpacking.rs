//! Copies one student's files out of what they handed in, and says which of them is to be run.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::archive::{Archive, Item};
use super::ledger::Fingerprint;
use crate::external::{Progress, kit_files, python_text};
use crate::files::decode_text;
use crate::platform::storage;
use crate::words::{Phrase, phrase};

const MOST_FILES: usize = 500;
const MOST_MEGABYTES: usize = 50;
const MOST_NESTED_ZIPS: usize = 2;
/// Reports and recordings, which no program reads.
const DOCUMENTS: [&str; 9] = ["pdf", "doc", "docx", "odt", "ppt", "pptx", "mp4", "mov", "mkv"];

/// A copy of one student's files.
pub(super) struct Work {
    pub folder: PathBuf,
    /// The file to run, or why a person must look.
    pub file: Result<PathBuf, Phrase>,
    /// Why a file that is not code could not be copied. The code may have needed it.
    pub left_out: Option<Phrase>,
    pub fingerprint: Fingerprint,
}

/// What the file to run may be called, the likeliest first; and the support files, which it is not.
#[derive(Clone, Default)]
pub(crate) struct Wanted {
    pub names: Vec<String>,
    pub support: Vec<String>,
    /// Whether the file of that name is run even if another has more in it.
    pub is_only_choice: bool,
}

/// The error is the machine's, such as a full disk.
pub(super) fn unpack(
    archive: &mut Archive,
    items: Vec<Item>,
    folder: PathBuf,
    wanted: &Wanted,
) -> io::Result<Work> {
    let mut copy = Copy {
        work: Work { folder, file: Ok(PathBuf::new()), left_out: None, fingerprint: Fingerprint::new() },
        wanted,
        code: Vec::new(),
        seen: Vec::new(),
        files: 0,
        room: MOST_MEGABYTES * 1_000_000,
    };
    copy.take(archive, items, &[], 0)?;
    let file = copy.work.file.clone().and_then(|_| copy.main_file());
    let fingerprint =
        copy.work.fingerprint.and(file.as_ref().map_or(String::new(), |code| code.path.join("/")));
    Ok(Work { file: file.map(|code| copy.place(&code.path)), fingerprint, ..copy.work })
}

struct Copy<'a> {
    work: Work,
    wanted: &'a Wanted,
    code: Vec<Code>,
    /// The names of all that was handed in.
    seen: Vec<String>,
    files: usize,
    room: usize,
}

/// A file that could be the one to run.
#[derive(Clone)]
struct Code {
    path: Vec<String>,
    /// Which of the wanted names it has.
    name: Option<usize>,
    progress: Progress,
    content: Fingerprint,
}

impl Code {
    /// The lowest is run. The starter's file, left as it was, gives way to work under another name.
    fn rank(&self) -> (u8, usize, usize) {
        match (self.name, self.progress) {
            (Some(name), Progress::Written | Progress::Unknown) => (0, name, self.path.len()),
            (None, Progress::Written) => (1, 0, self.path.len()),
            (Some(name), Progress::Stubs) => (2, name, self.path.len()),
            (None, _) => (3, 0, 0),
        }
    }
}

impl Copy<'_> {
    fn take(
        &mut self,
        archive: &mut Archive,
        mut items: Vec<Item>,
        under: &[String],
        depth: usize,
    ) -> io::Result<()> {
        items.retain(|item| !item.is_folder() && !item.name().is_empty() && !is_kit(&item.path));
        self.seen.extend(items.iter().map(|item| item.name().to_owned()));
        items.retain(|item| !DOCUMENTS.iter().any(|kind| item.is(kind)));
        items.sort_by_key(|item| {
            (as_code(item.name()).is_none(), !item.is("zip"), item.path.len(), item.path.clone())
        });
        let mut has_work = None;
        for item in items {
            let (code, mut path) = (as_code(item.name()), [under, &item.path].concat());
            // A zip that lies beside the work is an older copy of it, or else data.
            let opens = item.is("zip")
                && depth < MOST_NESTED_ZIPS
                && !*has_work.get_or_insert(
                    self.code.iter().any(|code| code.rank().0 < 2 && code.path.starts_with(under)),
                );
            let copied = match self.read(archive, &item) {
                Ok(bytes) if opens => match Archive::of_bytes(bytes) {
                    Ok((mut inner, items)) => Ok(self.take(&mut inner, items, &path, depth + 1)?),
                    Err(cause) => Err(phrase!("problem-in-file", file = item.name(), cause)),
                },
                Ok(bytes) => {
                    path.splice(path.len() - 1.., [code.clone().unwrap_or(item.name().to_owned())]);
                    self.keep(path, bytes, code.is_some())?
                }
                Err(cause) => Err(cause),
            };
            match copied {
                Err(cause) if (code.is_some() || opens) && self.work.file.is_ok() => {
                    self.work.file = Err(cause)
                }
                Err(cause) => drop(self.work.left_out.get_or_insert(cause)),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn read(&mut self, archive: &mut Archive, item: &Item) -> Result<Vec<u8>, Phrase> {
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(phrase!("class-too-many-own-files", most = MOST_FILES));
        }
        let too_large =
            || phrase!("class-submission-too-large", file = item.name(), megabytes = MOST_MEGABYTES);
        archive.read(item, self.room)?.ok_or_else(too_large)
    }

    fn keep(
        &mut self,
        path: Vec<String>,
        mut bytes: Vec<u8>,
        is_code: bool,
    ) -> io::Result<Result<(), Phrase>> {
        let (name, place) = (path[path.len() - 1].clone(), self.place(&path));
        let fault = |cause| Ok(Err(phrase!("problem-in-file", file = &name, cause)));
        self.room -= bytes.len();
        if is_code && storage::exists(&place) {
            // It is `solution.py.txt`, beside `solution.py`.
            return Ok(Ok(()));
        } else if is_code {
            let text = decode_text(&bytes).into_owned();
            // Python reads only UTF-8, unless the file says otherwise.
            if !text.lines().take(2).any(|line| {
                line.starts_with('#') && line.contains("coding") && !line.to_lowercase().contains("utf")
            }) {
                bytes = text.clone().into_bytes();
            }
            let Some(text) = python_text(Path::new(&name), text) else {
                return fault(phrase!("class-not-code"));
            };
            let stem = |name: &str| Path::new(name).with_extension("").to_string_lossy().to_lowercase();
            // A script comes before a notebook of the same name.
            let named = self.wanted.names.iter().position(|wanted| stem(wanted) == stem(&name));
            let named =
                named.map(|at| 2 * at + usize::from(!self.wanted.names[at].eq_ignore_ascii_case(&name)));
            if !self.wanted.support.contains(&name) && (named.is_some() || !self.wanted.is_only_choice) {
                let (progress, content) = (Progress::of(&text), Fingerprint::new().and(&text));
                self.code.push(Code { path: path.clone(), name: named, progress, content });
            }
        }
        self.work.fingerprint = self.work.fingerprint.and(path.join("/")).and(&bytes);
        use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
        match storage::write_scratch(&place, &bytes) {
            Err(error)
                if matches!(
                    error.kind(),
                    AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory
                ) =>
            {
                fault(Phrase::verbatim(&error.to_string()))
            }
            written => written.map(Ok),
        }
    }

    fn place(&self, path: &[String]) -> PathBuf {
        self.work.folder.join(path.iter().collect::<PathBuf>())
    }

    fn main_file(&self) -> Result<Code, Phrase> {
        let Some(best) = self.code.iter().min_by_key(|code| code.rank()) else {
            return Err(match self.seen.is_empty() {
                true => phrase!("class-nothing-handed-in"),
                false => phrase!("class-no-python", found = self.seen.join(", ")),
            });
        };
        let equals: Vec<_> = self.code.iter().filter(|code| code.rank() == best.rank()).collect();
        if equals.iter().all(|code| code.content == best.content) {
            return Ok(best.clone());
        }
        let found: Vec<_> = equals.iter().map(|code| code.path.join("/")).collect();
        Err(phrase!("class-which-file", wanted = &self.wanted.names[0], found = found.join(", ")))
    }
}

/// The name under which a file is run, if it is Python. Notepad adds `.txt`, and a browser `.json`.
fn as_code(name: &str) -> Option<String> {
    let (stem, kind) = name.rsplit_once('.')?;
    match kind.to_lowercase().as_str() {
        kind @ ("py" | "ipynb") => Some(format!("{stem}.{kind}")),
        "txt" | "json" => as_code(stem),
        _ => None,
    }
}

/// The starter folder's copy of the kit.
fn is_kit(path: &[String]) -> bool {
    matches!(path, [.., folder, name] if folder == "recreo" && kit_files().any(|(own, _)| own == format!("recreo/{name}")))
}
