//! Results go to standard output; errors and progress go to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Context, Failure};
use crate::words::phrase;

/// Prints a result. Unlike `println!`, it does not panic on a closed pipe.
pub(super) fn line(text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{text}")?)
}

/// Prints one JSON object on one line.
pub(super) fn json(object: &serde_json::Value) -> Result<(), Failure> {
    line(object.to_string())
}

/// Says that a file has been written.
pub(super) fn wrote(context: &Context, path: &Path) -> Result<(), Failure> {
    let file = path.display().to_string();
    if context.json {
        json(&serde_json::json!({ "file": file }))
    } else {
        line(phrase!("cli-wrote", file = file))
    }
}

/// Tells the user something that is not the result.
pub(super) fn note(text: impl Display) {
    // There is nowhere left to report a failure here.
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// A bar that is drawn only on a terminal, and wiped when it is dropped.
pub(super) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {wide_msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// A figure for JSON, without the noise in its last digits.
pub(super) fn rounded(value: impl Into<f64>, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (value.into() * scale).round() / scale + 0.0
}
