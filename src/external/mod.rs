//! Other people's programs, spoken to a line at a time.

mod interpreter;
mod journal;
mod lines;
pub(crate) mod log;
mod outline;
mod program;
pub(crate) mod python;
mod sandbox;

pub(crate) use journal::{Journal, Notes, Trouble};
pub(crate) use lines::{first_word, input_line};
pub(crate) use outline::{Outline, Progress, imports, python_text};
pub(crate) use program::{Deadline, Program};
pub(crate) use sandbox::{Confine, Sandbox, kit_files};

use crate::engine::OptionInfo;

/// How long a program may take over one answer.
pub(crate) const TIMEOUT: OptionInfo = OptionInfo::new("timeout", "30s");
/// The program and its arguments. It takes the rest of the text, so it is listed last.
pub(crate) const COMMAND: OptionInfo = OptionInfo::new("command", "");
