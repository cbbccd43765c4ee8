//! Other people's programs, spoken to a line at a time.

mod interpreter;
mod journal;
mod kit;
mod lines;
pub(crate) mod log;
mod outline;
#[cfg_attr(target_family = "wasm", path = "pyodide.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "pipes.rs")]
mod process;
mod program;
pub(crate) mod python;
mod sandbox;

pub(crate) use journal::{Journal, Notes, Trouble};
pub(crate) use kit::kit_files;
pub(crate) use lines::{first_word, input_line};
pub(crate) use outline::{Outline, Progress, imports, python_text};
#[cfg(target_family = "wasm")]
pub(crate) use process::prepare as prepare_python;
pub(crate) use program::{Deadline, Program};
pub(crate) use sandbox::{Confine, Sandbox, no_scratch};

use crate::engine::OptionInfo;

/// How long a program may take over one answer.
pub(crate) const TIMEOUT: OptionInfo = OptionInfo::new("timeout", "30s");
/// The program and its arguments. It takes the rest of the text, so it is listed last.
pub(crate) const COMMAND: OptionInfo = OptionInfo::new("command", "");
