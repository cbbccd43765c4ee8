//! A child process that cannot hang us, flood us or outlive us.

use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::log::{self, Listener};
use super::process::Process;
use crate::jobs;
use crate::platform::process_group::{Ending, Launch, Usage};
use crate::platform::threads::locked;
use crate::platform::{Instant, command_line, storage};
use crate::words::{Decimal, Phrase, phrase, printable};

/// A running program. Dropping it ends the program and all that the program started.
pub(crate) struct Program {
    name: String,
    process: Process,
    /// Whether it has been ended from outside.
    pub was_killed: bool,
}

impl Program {
    /// Runs a command, split into words as a shell would split it, but with no shell.
    pub fn start(command: &str) -> Result<Self, Phrase> {
        let words = command_line::split(command).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| phrase!("external-bad-command", command))?;
        let name = short_name(&words);
        Self::launch(Launch { words, ..Launch::default() }, name, None)
    }

    /// Runs a program, and calls it `name`.
    pub(super) fn launch(
        mut launch: Launch,
        name: String,
        listener: Option<Listener>,
    ) -> Result<Self, Phrase> {
        // Python would hold back what it prints to a pipe: the commonest reason for a silent agent.
        launch.environment.extend([("PYTHONUNBUFFERED", "1".into()), ("PYTHONIOENCODING", "utf-8".into())]);
        let (program, label) = (launch.words[0].clone(), name.clone());
        let listener = listener.unwrap_or(Box::new(move |line| log::add(&label, line)));
        let process = Process::start(launch, listener).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound => phrase!("io-not-found"),
                _ => Phrase::verbatim(&error.to_string()),
            };
            phrase!("external-cannot-start", program, cause)
        })?;
        Ok(Self { name, process, was_killed: false })
    }

    pub fn usage(&self, most_memory: u64) -> Option<Usage> {
        self.process.usage(most_memory)
    }

    /// What to call it in messages: `my_agent.py`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sends one line, and never waits. If the program has died, the next [`Self::receive`] says so.
    pub fn send(&mut self, line: &str) -> Result<(), Phrase> {
        self.process
            .send(line)
            .then_some(())
            .ok_or_else(|| phrase!("external-not-reading", program = &self.name))
    }

    /// The next line that it prints, or `None` if a slice passes first.
    ///
    /// Pass the same deadline for all the lines of one answer: then a flood ends as a hang does.
    ///
    /// # Errors
    /// It has ended, or missed the deadline, or printed an endless line.
    pub fn receive(&mut self, deadline: Deadline) -> Result<Option<String>, Phrase> {
        if deadline.has_passed() {
            let seconds = Decimal(deadline.allowed.as_secs_f64(), 1);
            return Err(phrase!("external-silent", program = &self.name, seconds));
        }
        self.poll()
    }

    /// [`Self::receive`], for a caller that keeps the time itself.
    pub fn poll(&mut self) -> Result<Option<String>, Phrase> {
        match self.process.receive() {
            Ok(line) => line.map(Some).map_err(|_| self.flooded()),
            Err(RecvTimeoutError::Disconnected) => Err(self.ended()),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    /// [`Self::receive`] as a job.
    pub async fn next_line(&mut self, deadline: Deadline) -> Result<String, Phrase> {
        loop {
            match self.receive(deadline)? {
                Some(line) => return Ok(line),
                None => jobs::yield_now().await,
            }
        }
    }

    /// Keeps a line of its output that belongs to no answer, beside its standard error.
    pub fn log(&self, line: &str) {
        if !line.is_empty() {
            log::add(&self.name, line);
        }
    }

    /// The error for a program that prints on and on without answering.
    pub fn flooded(&self) -> Phrase {
        phrase!("external-flood", program = &self.name)
    }

    /// Sends a last line, and gives the program a moment to end by itself.
    pub fn part(mut self, farewell: &str) {
        if self.send(farewell).is_ok() {
            self.process.await_last_words();
        }
    }

    fn ended(&mut self) -> Phrase {
        self.process.await_last_words();
        let ending = self.process.end();
        self.was_killed |= ending == Ending::Killed;
        match ending {
            Ending::Status(status) => phrase!("external-ended", program = &self.name, status),
            _ => phrase!("external-crashed", program = &self.name),
        }
    }
}

/// A clock that stands still while Recreo does, as after Ctrl+Z or with a laptop's lid shut. Whoever waits
/// for a program reads it often, so a long gap between two readings is nobody's time.
fn time_awake() -> Duration {
    const LONGEST_GAP: Duration = Duration::from_millis(500);
    static CLOCK: Mutex<(Option<Instant>, Duration)> = Mutex::new((None, Duration::ZERO));
    let (mut clock, now) = (locked(&CLOCK), Instant::now());
    let gap = clock.0.replace(now).map_or(Duration::ZERO, |last| now - last);
    clock.1 += gap.min(LONGEST_GAP);
    clock.1
}

/// The time by which an answer is due.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline {
    started: Duration,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self { started: time_awake(), allowed }
    }

    pub fn has_passed(self) -> bool {
        time_awake() - self.started >= self.allowed
    }
}

/// The script's file name if an interpreter runs one, or else the program's.
fn short_name(words: &[String]) -> String {
    let script = words.iter().skip(1).take(2).find(|word| storage::is_file(Path::new(word)));
    let path = Path::new(script.unwrap_or(&words[0]));
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::jobs::SLICE;

    fn next_line(program: &mut Program) -> Result<Option<String>, Phrase> {
        jobs::block_on(program.next_line(Deadline::after(Duration::from_secs(60)))).map(Some)
    }

    #[test]
    fn words_are_split_but_no_shell_runs() {
        let mut program = Program::start("echo 'a  b' $HOME; *").unwrap();
        assert_eq!(next_line(&mut program), Ok(Some("a  b $HOME; *".into())));
        for command in ["", "echo 'open"] {
            assert_eq!(Program::start(command).err().unwrap().key(), "external-bad-command");
        }
    }

    #[test]
    fn a_death_gives_its_status_and_keeps_its_last_words() {
        let mut program = Program::start("sh -c 'echo out of cheese >&2; exit 3'").unwrap();
        assert_eq!(next_line(&mut program), Err(phrase!("external-ended", program = "sh", status = 3)));
        assert!(log::lines().iter().any(|line| line.text == "out of cheese"));
    }

    #[test]
    fn a_hang_ends_at_the_deadline_and_holds_up_no_slice() {
        let mut program = Program::start("sleep 600").unwrap();
        let late = jobs::block_on(program.next_line(Deadline::after(SLICE)));
        assert_eq!(late.unwrap_err().key(), "external-silent");
        assert_eq!(program.receive(Deadline::after(Duration::from_secs(600))), Ok(None));
    }

    #[test]
    fn floods_in_either_direction_are_refused() {
        let mut endless = Program::start("sh -c 'yes | tr -d \"\\n\"'").unwrap();
        assert_eq!(next_line(&mut endless).unwrap_err().key(), "external-flood");
        let mut deaf = Program::start("sleep 600").unwrap();
        assert!((0..1_000_000).any(|_| deaf.send("are you there?").is_err()));
    }
}
