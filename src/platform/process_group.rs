//! A child process that ends together with everything that it started.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus};

pub(crate) use system::ProcessGroup;

pub(crate) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

#[cfg(not(target_family = "wasm"))]
mod system {
    use std::collections::BTreeMap;
    use std::process::Stdio;
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use process_wrap::std::{ChildWrapper, CommandWrap};

    use super::*;

    /// The groups now running, by their leaders' numbers.
    fn running() -> MutexGuard<'static, BTreeMap<u32, Box<dyn ChildWrapper>>> {
        static RUNNING: Mutex<BTreeMap<u32, Box<dyn ChildWrapper>>> = Mutex::new(BTreeMap::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Dropping it ends the group.
    pub(crate) struct ProcessGroup(Option<u32>);

    impl ProcessGroup {
        pub fn start(words: &[String], environment: &[(&str, &str)]) -> io::Result<(Self, Pipes)> {
            // A group of its own does not hear Ctrl+C, and nothing is dropped when a signal ends us.
            static WATCH: Once = Once::new();
            WATCH.call_once(|| {
                let _ = ctrlc::try_set_handler(|| {
                    Self::end_all();
                    std::process::exit(130);
                });
            });
            let mut command = CommandWrap::with_new(&words[0], |command| {
                command.args(&words[1..]).envs(environment.iter().copied());
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            });
            #[cfg(unix)]
            command.wrap(process_wrap::std::ProcessGroup::leader());
            #[cfg(windows)]
            command.wrap(process_wrap::std::JobObject);
            let (mut running, mut child) = (running(), command.spawn()?);
            let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
            let (Some(input), Some(output), Some(errors)) = pipes else { unreachable!("all were piped") };
            let group = Self(Some(child.id()));
            running.insert(child.id(), child);
            Ok((group, (input, output, errors)))
        }

        /// The leader's status, the first time that this is called.
        pub fn end(&mut self) -> Option<ExitStatus> {
            let mut child = running().remove(&self.0.take()?)?;
            let _ = child.start_kill();
            child.wait().ok()
        }

        /// For the moment before we exit, since other threads then drop nothing.
        pub fn end_all() {
            running().values_mut().for_each(|child| drop(child.start_kill()));
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            self.end();
        }
    }
}

#[cfg(target_family = "wasm")]
mod system {
    use super::*;

    pub(crate) enum ProcessGroup {}

    impl ProcessGroup {
        pub fn start(_: &[String], _: &[(&str, &str)]) -> io::Result<(Self, Pipes)> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn end(&mut self) -> Option<ExitStatus> {
            match *self {}
        }

        pub fn end_all() {}
    }
}
