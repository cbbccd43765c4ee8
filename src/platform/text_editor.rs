//! The user's own editor.

use std::path::Path;
use std::process::{Command, Stdio};

use super::{command_line, threads};

/// Never the program that Windows or macOS has for a `.py` file, which may well run it.
const USUAL: &[&str] = if cfg!(windows) {
    &["code.cmd", "notepad"]
} else if cfg!(target_os = "macos") {
    &["code", "open -t"]
} else {
    &["code", "xdg-open"]
};

/// Opens a file in the editor that `RECREO_EDITOR` names, or else in a usual one. Says whether one started.
pub(crate) fn open(file: &Path) -> bool {
    let start = |command: &str| {
        let words = command_line::split(command)?;
        let mut editor = Command::new(words.first()?);
        editor.args(&words[1..]).arg(file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // Ctrl+C in our terminal must not end it, with work unsaved.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut editor, 0);
        let mut editor = editor.spawn().ok()?;
        Some(threads::spawn(move || editor.wait()))
    };
    match std::env::var("RECREO_EDITOR").ok().filter(|command| !command.is_empty()) {
        _ if cfg!(test) => true,
        Some(command) => start(&command).is_some(),
        None => USUAL.iter().any(|command| start(command).is_some()),
    }
}
