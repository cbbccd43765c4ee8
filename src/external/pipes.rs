//! A process of the machine's, whose pipes are tended by threads so that nothing waits on them.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::Duration;

use super::lines::Lines;
use super::log::Listener;
use crate::jobs::SLICE;
use crate::platform::Instant;
use crate::platform::process_group::{Ending, Launch, ProcessGroup, Usage};
use crate::platform::threads::{self, JoinHandle};

/// Lines waiting to be read by either side. A program that writes faster than we read is made to wait.
const QUEUED_LINES: usize = 4096;
/// Standard error beyond this is thrown away, so that it cannot fill a disk or a screen.
const MOST_LOGGED_BYTES: u64 = 4_000_000;
/// How long a program that has closed a stream is given to finish the others.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(super) struct Process {
    group: ProcessGroup,
    input: SyncSender<String>,
    output: Receiver<io::Result<String>>,
    logger: JoinHandle<()>,
}

impl Process {
    pub fn start(launch: Launch, listener: Listener) -> io::Result<Self> {
        let (group, (input, output, errors)) = ProcessGroup::start(launch)?;
        let logger = keep_log(errors, listener)?;
        Ok(Self { group, input: write_behind(input)?, output: read_ahead(output)?, logger })
    }

    /// Says whether there was room for the line.
    pub fn send(&mut self, line: &str) -> bool {
        !matches!(self.input.try_send(format!("{line}\n")), Err(TrySendError::Full(_)))
    }

    /// Waits for a slice at most.
    pub fn receive(&mut self) -> Result<io::Result<String>, RecvTimeoutError> {
        self.output.recv_timeout(SLICE)
    }

    pub fn usage(&self, most_memory: u64) -> Option<Usage> {
        self.group.usage(most_memory)
    }

    pub fn await_last_words(&self) {
        let started = Instant::now();
        while !self.logger.is_finished() && started.elapsed() < LAST_WORDS {
            threads::sleep(Duration::from_millis(1));
        }
    }

    pub fn end(&mut self) -> Ending {
        self.group.end()
    }
}

impl Drop for Process {
    /// Whoever reads its log next finds all of it.
    fn drop(&mut self) {
        self.group.end();
        self.await_last_words();
    }
}

fn write_behind(mut stream: impl Write + Send + 'static) -> io::Result<SyncSender<String>> {
    let (sender, lines) = mpsc::sync_channel::<String>(QUEUED_LINES);
    threads::spawn(move || lines.iter().try_for_each(|line| stream.write_all(line.as_bytes())))?;
    Ok(sender)
}

fn read_ahead(stream: impl Read + Send + 'static) -> io::Result<Receiver<io::Result<String>>> {
    let (sender, lines) = mpsc::sync_channel(QUEUED_LINES / 16);
    threads::spawn(move || Lines::new(stream).try_for_each(|line| sender.send(line)))?;
    Ok(lines)
}

fn keep_log(mut stream: impl Read + Send + 'static, listener: Listener) -> io::Result<JoinHandle<()>> {
    threads::spawn(move || {
        for line in Lines::new(stream.by_ref().take(MOST_LOGGED_BYTES)) {
            listener(&line.unwrap_or_else(|error| error.to_string()));
        }
        let _ = io::copy(&mut stream, &mut io::sink());
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn dropping_it_ends_what_it_started() {
        let words = ["sh", "-c", "sleep 600 & echo started; wait"].map(String::from).into();
        let mut process = Process::start(Launch { words, ..Launch::default() }, Box::new(|_| {})).unwrap();
        // The pipe closes only when the last process that holds it has gone.
        let output = std::mem::replace(&mut process.output, mpsc::channel().1);
        assert_eq!(output.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), "started");
        drop(process);
        assert_eq!(output.recv_timeout(Duration::from_secs(60)).err(), Some(RecvTimeoutError::Disconnected));
    }
}
