//! Finds a Python that works.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use serde::Deserialize;

use super::{Deadline, Program};
use crate::assets;
use crate::platform::process_group::Launch;
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Phrase, phrase};

const OLDEST: [u32; 2] = [3, 9];
/// On Windows, `python` is often the Store's stub, and python.org's installer gives `py`.
const COMMANDS: [&[&str]; 3] = match cfg!(windows) {
    true => [&["python"], &["py", "-3"], &["python3"]],
    false => [&["python3"], &["python"], &["py", "-3"]],
};
const PATIENCE: Duration = Duration::from_secs(120);

/// What `probe.py` says.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Interpreter {
    version: [u32; 2],
    /// The name on the path is often a script, which is slow and could not run confined.
    pub executable: String,
    /// Where `pip install --user` puts libraries.
    pub user_base: String,
    /// Its own files, and the folders that it imports from.
    pub reads: Vec<PathBuf>,
}

impl Interpreter {
    /// The one that `RECREO_PYTHON` names, or else the first of the usual ones that answers.
    pub async fn find() -> Result<&'static Self, Phrase> {
        static FOUND: OnceLock<Interpreter> = OnceLock::new();
        #[cfg(target_family = "wasm")]
        super::process::prepare().await?;
        if IS_BROWSER {
            return Ok(FOUND.get_or_init(|| Self { executable: "Pyodide".into(), ..Self::default() }));
        } else if let Some(found) = FOUND.get() {
            return Ok(found);
        }
        let commands = match std::env::var("RECREO_PYTHON").ok().filter(|name| !name.is_empty()) {
            Some(name) => vec![vec![name]],
            None => {
                let usual = COMMANDS.map(|words| words.iter().map(|&word| word.to_owned()).collect());
                beside_recreo().map(|python| vec![python]).into_iter().chain(usual).collect()
            }
        };
        let mut faults = Vec::new();
        for words in commands {
            match Self::probe(words).await {
                Ok(found) => return Ok(FOUND.get_or_init(|| found)),
                Err(cause) => faults.push(cause),
            }
        }
        Err(phrase!("python-missing", cause = faults.swap_remove(0)))
    }

    async fn probe(mut words: Vec<String>) -> Result<Self, Phrase> {
        let name = words.join(" ");
        words.extend(["-c".into(), String::from_utf8_lossy(&assets::bytes("python/probe.py")).into_owned()]);
        let launch =
            Launch { words, environment: vec![("PYTHONPATH", path_list("PYTHONPATH"))], ..Launch::default() };
        let (mut program, deadline) =
            (Program::launch(launch, name.clone(), None)?, Deadline::after(PATIENCE));
        // A wrapper may print a greeting first.
        loop {
            match serde_json::from_str::<Self>(&program.next_line(deadline).await?) {
                Ok(found) if found.version >= OLDEST => return Ok(found),
                Ok(Self { version: [major, minor], .. }) => {
                    return Err(phrase!(
                        "python-too-old",
                        program = name,
                        version = format!("{major}.{minor}")
                    ));
                }
                Err(_) => {}
            }
        }
    }
}

/// The Python of the virtual environment in which pip put Recreo, whether or not it is activated.
fn beside_recreo() -> Option<String> {
    let python =
        std::env::current_exe().ok()?.with_file_name(format!("python{}", std::env::consts::EXE_SUFFIX));
    storage::is_file(&python).then(|| python.display().to_string())
}

/// A variable's list of folders, made whole. An empty entry, which a shell's `$A:b` leaves, would stand for
/// whatever folder the teacher is in.
pub(super) fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = std::env::var_os(variable);
    list.iter().flat_map(std::env::split_paths).filter_map(|folder| storage::absolute(folder).ok()).collect()
}

/// The same, as the variable's value.
pub(super) fn path_list(variable: &str) -> OsString {
    std::env::join_paths(folders_in(variable)).unwrap_or_default()
}
