//! What outside programs write on standard error.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::platform::threads::locked;
use crate::words::printable;

/// Characters kept of one line.
const LONGEST_LINE: usize = 500;
/// Older lines are forgotten.
const LINES_KEPT: usize = 500;

static LINES: Mutex<VecDeque<LogLine>> = Mutex::new(VecDeque::new());
static ECHOES: AtomicBool = AtomicBool::new(false);

/// Takes the lines of a program's standard error, in place of the log of all programs.
pub(super) type Listener = Box<dyn Fn(&str) + Send>;

/// One line, safe to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogLine {
    /// The program's short name, such as `my_agent.py`.
    pub program: String,
    pub text: String,
}

/// The latest lines of every program, oldest first.
pub(crate) fn lines() -> Vec<LogLine> {
    locked(&LINES).iter().cloned().collect()
}

pub(crate) fn clear() {
    locked(&LINES).clear();
}

/// From now on lines go to our own standard error too, as the terminal wants.
pub(crate) fn echo_to_terminal() {
    ECHOES.store(true, Ordering::Relaxed);
}

pub(super) fn add(program: &str, text: &str) {
    let text = printable(&text.chars().take(LONGEST_LINE).collect::<String>());
    let line = LogLine { program: program.to_owned(), text };
    if ECHOES.load(Ordering::Relaxed) {
        let _ = writeln!(std::io::stderr().lock(), "[{}] {}", line.program, line.text);
    }
    let mut lines = locked(&LINES);
    if lines.len() == LINES_KEPT {
        lines.pop_front();
    }
    lines.push_back(line);
}
