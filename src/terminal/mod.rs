//! What commands print. Results go to standard output; errors and progress go to standard error.

mod failure;
mod table;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

pub(crate) use failure::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;
pub(crate) use table::{Table, heading};

use crate::files::save_atomically;
use crate::words::phrase;

/// Who reads a command's results, and the seed that they come from.
#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub json: bool,
    pub seed: u64,
}

impl Console {
    /// Prints words for people, which JSON leaves out.
    pub fn tell(&self, text: impl Display) -> Result<(), Failure> {
        if self.json { Ok(()) } else { line(text) }
    }

    /// Prints one object on one line, for scripts only.
    pub fn record(&self, object: &Value) -> Result<(), Failure> {
        if self.json { line(object.to_string()) } else { Ok(()) }
    }

    /// Writes a file, and says so.
    pub fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        save_atomically(path, bytes)?;
        self.wrote(path)
    }

    /// Says that a file has been written.
    pub fn wrote(&self, path: &Path) -> Result<(), Failure> {
        let file = path.display().to_string();
        self.record(&serde_json::json!({ "file": file }))?;
        self.tell(phrase!("cli-wrote", file))
    }
}

/// Prints a result. Unlike `println!`, it does not panic on a closed pipe.
pub(crate) fn line(text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{text}")?)
}

/// Tells the user something that is not the result.
pub(crate) fn note(text: impl Display) {
    // There is nowhere left to report a failure here.
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// A bar that is drawn only on a terminal, and wiped when it is dropped.
pub(crate) fn progress(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {wide_msg}");
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}

/// A figure for JSON, without the noise in its last digits.
pub(crate) fn rounded(value: impl Into<f64>, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (value.into() * scale).round() / scale + 0.0
}
