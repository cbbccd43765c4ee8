//! The folder, the environment and the confinement in which a student's file runs.

use std::io;
use std::path::{Path, PathBuf};

use super::interpreter::{Interpreter, folders_in, path_list};
use super::kit::kit_files;
use crate::platform::confinement::{Confinement, can_demote};
use crate::platform::process_group::Launch;
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Phrase, phrase};

/// A run repeats only if sets keep their order, and a library's own threads would count against memory.
const ENVIRONMENT: [(&str, &str); 3] =
    [("PYTHONHASHSEED", "0"), ("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")];
/// Lists of folders without which Python, or a library that the teacher installed, would not be found.
const LIBRARY_PATHS: [&str; 3] = ["PYTHONPATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
const INHERITED: &[&str] =
    if cfg!(windows) { &["PYTHONHOME", "SYSTEMROOT", "PATH"] } else { &["PYTHONHOME"] };
const OWN_FOLDERS: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];

/// Whether submissions are confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confine {
    Always,
    /// Where it is not, root at least runs them as `nobody`, as in Gradescope's containers.
    WherePossible,
    Never,
}

/// What is the same for every submission of a class.
#[derive(Debug)]
pub(crate) struct Sandbox {
    confinement: Option<Confinement>,
    is_demoted: bool,
    /// Files that are put beside each, in place of any of the same name.
    support: Vec<(String, Vec<u8>)>,
}

impl Sandbox {
    /// No submission can read `secrets`, even if they lie among Python's libraries.
    pub async fn new(
        confine: Confine,
        support: Vec<(String, Vec<u8>)>,
        secrets: &[PathBuf],
    ) -> Result<Self, Phrase> {
        let mut readable = Interpreter::find().await?.reads.clone();
        for variable in LIBRARY_PATHS {
            readable.extend(folders_in(variable));
        }
        // Classmates' copies are in the temporary folder.
        let secrets = [secrets, &[storage::temporary_folder()]].concat();
        let confinement = Confinement::new(&readable, &secrets).filter(|_| confine != Confine::Never);
        if confinement.is_none() && confine == Confine::Always {
            return Err(phrase!("class-cannot-confine"));
        }
        let is_demoted = confinement.is_none() && confine == Confine::WherePossible && can_demote();
        Ok(Self { confinement, is_demoted, support })
    }

    pub fn confines(&self) -> bool {
        self.confinement.is_some()
    }

    /// As [`copy_in`], so that no run sees what another wrote.
    pub(super) fn admit(
        &self,
        launch: &mut Launch,
        python: &Interpreter,
        file: &Path,
        root: &Path,
    ) -> io::Result<[PathBuf; 2]> {
        let [file, work] = copy_in(launch, file, root)?;
        let temporary = work.with_file_name("tmp");
        storage::write_scratch(&temporary.join(".keep"), &[])?;
        for (name, bytes) in &self.support {
            storage::write_scratch(&file.with_file_name(name), bytes)?;
        }
        let environment = &mut launch.environment;
        environment.extend(OWN_FOLDERS.map(|name| (name, temporary.clone().into())));
        environment.extend(LIBRARY_PATHS.map(|name| (name, path_list(name))));
        environment.extend(INHERITED.iter().filter_map(|&name| Some((name, std::env::var_os(name)?))));
        environment.extend([("PYTHONUSERBASE", python.user_base.clone().into()), ("PYTHONUTF8", "1".into())]);
        (launch.is_clean, launch.confinement) = (true, self.confinement.clone());
        launch.is_demoted = self.is_demoted;
        Ok([file, work])
    }
}

/// Copies a student's folder into a launch's own. Gives the copies of `file` and of `root`.
pub(super) fn copy_in(launch: &Launch, file: &Path, root: &Path) -> io::Result<[PathBuf; 2]> {
    let work = launch.folder.as_deref().ok_or(io::ErrorKind::NotFound)?.as_ref().join("work");
    storage::copy_folder(root, &work)?;
    Ok([work.join(file.strip_prefix(root).map_err(io::Error::other)?), work])
}

/// Python, with the kit in a folder of its own. Workers that start afresh must find the kit as files.
pub(super) fn launch_of(python: &Interpreter) -> io::Result<Launch> {
    let folder = storage::scratch_folder()?;
    let kit = (*folder).as_ref().join("kit");
    // A page's Python has it already.
    for (path, bytes) in kit_files().filter(|_| !IS_BROWSER) {
        storage::write_scratch(&kit.join(path), &bytes)?;
    }
    Ok(Launch {
        words: vec![python.executable.clone(), "-B".into(), kit.join("boot.py").display().to_string()],
        environment: ENVIRONMENT.map(|(name, value)| (name, value.into())).into(),
        folder: Some(folder),
        ..Launch::default()
    })
}

/// The error for a scratch folder that cannot be made or written in.
pub(crate) fn no_scratch(error: io::Error) -> Phrase {
    phrase!("python-no-scratch", cause = error.to_string())
}
