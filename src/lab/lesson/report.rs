//! A student's answers, to hand in.

use serde::{Deserialize, Serialize};

use crate::files::Csv;

/// One answer, in the words that the student saw. It is kept in a file, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub lesson: String,
    /// Counted from 1.
    pub step: usize,
    pub question: String,
    pub given: String,
    pub expected: String,
    pub is_right: bool,
}

/// A row for each answer, in the order given, so that a second try does not hide the first.
pub(crate) fn replies_as_csv(student: &str, replies: &[Reply]) -> String {
    let mut csv = Csv::new(&["lesson", "step", "question", "answer", "expected", "correct", "student"]);
    for Reply { lesson, step, question, given, expected, is_right } in replies {
        csv.row([&**lesson, &step.to_string(), question, given, expected, &is_right.to_string(), student]);
    }
    csv.finish()
}
