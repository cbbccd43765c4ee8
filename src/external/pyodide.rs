//! A page's only kind of process: Python in a worker, with the kit, and a copy of its launch's folder.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::kit::kit_files;
use super::log::Listener;
use crate::files::read_bytes;
use crate::jobs;
use crate::platform::process_group::{Ending, Launch, Usage};
use crate::platform::{page_python as page, storage};
use crate::words::{Phrase, phrase};

/// How long a job that waits for Python rests. Any news rouses it.
const REST: Duration = Duration::from_millis(100);

/// Has the page fetch Python and start it, unless it has already.
pub(crate) async fn prepare() -> Result<(), Phrase> {
    let kit: Vec<_> =
        kit_files().map(|(path, bytes)| json!([path, String::from_utf8_lossy(&bytes)])).collect();
    page::prepare_python(&json!(kit).to_string());
    loop {
        match page::python_failure() {
            None => jobs::sleep(REST).await,
            Some(cause) if cause.is_empty() => return Ok(()),
            Some(cause) => return Err(phrase!("browser-no-python", cause)),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    Output(String),
    Errors(String),
    /// A line of output was too long.
    Flood,
    Status(i32),
    Crashed,
    Killed,
}

pub(super) struct Process {
    number: u32,
    listener: Listener,
    ending: Option<Ending>,
}

impl Process {
    pub fn start(launch: Launch, listener: Listener) -> io::Result<Self> {
        let folder = launch.folder.as_deref().ok_or(io::ErrorKind::Unsupported)?.as_ref();
        for path in storage::files_within(folder, usize::MAX, |_| true) {
            page::hand_to_python(&path.to_string_lossy(), &read_bytes(&path).unwrap_or_default());
        }
        let environment: BTreeMap<_, _> =
            launch.environment.iter().map(|(name, value)| (name, value.to_string_lossy())).collect();
        Ok(Self { number: page::start_python(&json!(environment).to_string()), listener, ending: None })
    }

    pub fn send(&mut self, line: &str) -> bool {
        page::tell_python(self.number, line);
        true
    }

    pub fn receive(&mut self) -> Result<io::Result<String>, RecvTimeoutError> {
        while self.ending.is_none() {
            let Some(news) = page::hear_python(self.number) else {
                jobs::rest(REST);
                return Err(RecvTimeoutError::Timeout);
            };
            match serde_json::from_str(&news).unwrap_or(News::Crashed) {
                News::Output(line) => return Ok(Ok(line)),
                News::Errors(line) => (self.listener)(&line),
                News::Flood => return Ok(Err(io::ErrorKind::InvalidData.into())),
                News::Status(status) => self.ending = Some(Ending::Status(status)),
                News::Crashed => self.ending = Some(Ending::Crashed),
                News::Killed => self.ending = Some(Ending::Killed),
            }
        }
        Err(RecvTimeoutError::Disconnected)
    }

    pub fn usage(&self, _: u64) -> Option<Usage> {
        None
    }

    /// Its streams come in one queue, so nothing is left behind.
    pub fn await_last_words(&self) {}

    pub fn end(&mut self) -> Ending {
        page::end_python(self.number);
        self.ending.unwrap_or(Ending::Killed)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
