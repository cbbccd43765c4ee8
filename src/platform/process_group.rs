//! A child process that ends together with everything that it started.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus};

pub(crate) use system::ProcessGroup;

pub(crate) type Pipes = (ChildStdin, ChildStdout, ChildStderr);

#[cfg(not(target_family = "wasm"))]
mod system {
    use std::collections::BTreeMap;
    use std::process::{Child, Stdio};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    use process_wrap::std::{ChildWrapper, CommandWrap};

    use super::*;

    /// The groups now running, by their leaders' numbers.
    fn running() -> MutexGuard<'static, BTreeMap<u32, Box<dyn ChildWrapper>>> {
        static RUNNING: Mutex<BTreeMap<u32, Box<dyn ChildWrapper>>> = Mutex::new(BTreeMap::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Dropping it ends the group.
    pub(crate) struct ProcessGroup {
        leader: Option<u32>,
        watchdog: Option<Child>,
    }

    /// A shell in the group, which ends the group when our end of its pipe closes. The system closes
    /// that however we die, even by a signal that cannot be caught.
    #[cfg(unix)]
    fn watchdog(leader: u32) -> Option<Child> {
        use std::os::unix::process::CommandExt;
        let mut shell = std::process::Command::new("/bin/sh");
        shell.args(["-c", "read never; kill -KILL 0"]).process_group(leader.try_into().ok()?);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
    }

    #[cfg(not(unix))]
    fn watchdog(_: u32) -> Option<Child> {
        None
    }

    impl ProcessGroup {
        pub fn start(words: &[String], environment: &[(&str, &str)]) -> io::Result<(Self, Pipes)> {
            crate::platform::interrupt::watch();
            let mut command = CommandWrap::with_new(&words[0], |command| {
                command.args(&words[1..]).envs(environment.iter().copied());
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            });
            #[cfg(unix)]
            command.wrap(process_wrap::std::ProcessGroup::leader());
            #[cfg(windows)]
            command
                .wrap(process_wrap::std::CreationFlags(
                    windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
                ))
                .wrap(process_wrap::std::JobObject);
            let (mut running, mut child) = (running(), command.spawn()?);
            let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
            let (Some(input), Some(output), Some(errors)) = pipes else { unreachable!("all were piped") };
            let group = Self { leader: Some(child.id()), watchdog: watchdog(child.id()) };
            running.insert(child.id(), child);
            Ok((group, (input, output, errors)))
        }

        /// The leader's status, the first time that this is called.
        pub fn end(&mut self) -> Option<ExitStatus> {
            let mut child = running().remove(&self.leader.take()?)?;
            let _ = child.start_kill();
            self.watchdog.take().map(|mut watchdog| watchdog.wait());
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
