//! `Tests`: a file of the teacher's own tests, in Python. Each has an equal share.

use serde_json::json;

use super::check::{AnyExam, Check, Exam, and};
use crate::external::Trouble;
use crate::external::python::{Role, Script};
use crate::files::Source;
use crate::words::{Phrase, phrase};

const MOST_FAILURES_TOLD: usize = 10;

/// `handed_in` is the file that they import.
pub(super) fn exam(tests: &Source, handed_in: &str) -> Box<dyn AnyExam> {
    let told = json!({ "file": tests.file, "text": tests.text, "module": handed_in.trim_end_matches(".py") });
    Box::new(OwnTests { file: tests.file.clone(), request: json!({ "list_tests": told }).to_string() })
}

struct OwnTests {
    file: String,
    request: String,
}

impl Exam for OwnTests {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        let script = Script { role: Some(Role::Tests), ..script };
        let mut kit = script.start().await?;
        let listed = kit.ask(&self.request).await;
        if let Some(fault) = listed.fault {
            return Ok(Check::failed(fault));
        } else if listed.reports.is_empty() {
            // That is no student's fault, so it must not stand as a zero.
            return Err(script.journal.blame(Trouble::Unclear, phrase!("exam-no-tests", file = &self.file)));
        }
        let (count, mut failures) = (listed.reports.len(), Vec::new());
        for (number, name) in listed.reports.iter().enumerate() {
            let answer = kit.ask(&json!({ "run_test": number }).to_string()).await;
            // A test that runs out of time ends Python, and must not take the rest with it.
            if answer.fault.is_some() && number + 1 < count {
                kit = script.start().await?;
                kit.ask(&self.request).await;
            }
            let said = answer.reports.first().and_then(|said| said.as_str()).map(Phrase::verbatim);
            let name = name.as_str().unwrap_or_default();
            failures.extend(answer.fault.or(said).map(|cause| phrase!("exam-test", name, cause)));
        }
        let passed = count - failures.len();
        let tally = phrase!("exam-tests", passed, count);
        let remark = failures.into_iter().take(MOST_FAILURES_TOLD).fold(tally, and);
        Ok(Check { credit: passed as f64 / count as f64, remark, moment: None })
    }
}
