//! A child process that ends together with everything that it started.

use std::ffi::OsString;
use std::time::Duration;

pub(crate) use system::ProcessGroup;

use super::confinement::Confinement;
use super::storage::Scratch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Status(i32),
    Crashed,
    /// From outside, as by a system that is short of memory.
    Killed,
}

/// A program, and how to start it.
#[derive(Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) struct Launch {
    pub words: Vec<String>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Whether it inherits no other variables.
    pub is_clean: bool,
    /// Its own, which is removed when it has ended.
    pub folder: Option<Scratch>,
    pub confinement: Option<Confinement>,
    /// Whether it runs as the user `nobody`.
    pub is_demoted: bool,
}

/// What a group's processes use between them.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) struct Usage {
    pub time: Duration,
    /// Besides the leader.
    pub children: usize,
    pub is_over_memory: bool,
}

#[cfg(target_os = "linux")]
fn usage(leader: u32, most_memory: u64) -> Option<Usage> {
    let read = |process: i32, file| std::fs::read_to_string(format!("/proc/{process}/{file}")).ok();
    let all =
        super::storage::list("/proc".as_ref()).filter_map(|path| path.file_name()?.to_str()?.parse().ok());
    // SAFETY: these calls take and give only numbers.
    let (members, [ticks, page]) = unsafe {
        let members: Vec<i32> = all.filter(|&process| libc::getpgid(process) == leader as i32).collect();
        (members, [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| libc::sysconf(name) as u64))
    };
    let (mut time, mut resident) = (0, 0);
    for line in members.iter().filter_map(|&process| read(process, "stat")) {
        // After the name, the 12th to 15th fields are times and the 22nd is pages: see proc_pid_stat(5).
        let fields: Vec<u64> =
            line.rsplit_once(") ")?.1.split(' ').map(|one| one.parse().unwrap_or(0)).collect();
        time += fields.get(11..15)?.iter().sum::<u64>();
        resident += fields.get(21)? * page;
    }
    // Forked processes share pages. Counting each once is slow, and so is done only when it matters.
    let share = |&process: &i32| {
        read(process, "smaps_rollup")?.split("\nPss:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()
    };
    // The watchdog is a member too.
    let children = members.len().checked_sub(1)?.saturating_sub(1);
    let is_over_memory = children > 0
        && resident > most_memory
        && members.iter().filter_map(share).sum::<u64>() * 1024 > most_memory;
    Some(Usage { time: Duration::from_millis(time * 1000 / ticks), children, is_over_memory })
}

#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
fn usage(_: u32, _: u64) -> Option<Usage> {
    None
}

#[cfg(not(target_family = "wasm"))]
mod system {
    use std::collections::BTreeMap;
    use std::io;
    use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
    use std::sync::{Mutex, MutexGuard};

    use process_wrap::std::{ChildWrapper, CommandWrap};

    use super::*;
    use crate::platform::threads::locked;

    type Pipes = (ChildStdin, ChildStdout, ChildStderr);
    type Running = BTreeMap<u32, (Box<dyn ChildWrapper>, Option<Scratch>)>;

    /// The groups now running, by their leaders' numbers.
    fn running() -> MutexGuard<'static, Running> {
        static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
        locked(&RUNNING)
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
        pub fn start(launch: Launch) -> io::Result<(Self, Pipes)> {
            crate::platform::interrupt::before_exit(Self::end_all);
            let mut command = CommandWrap::with_new(&launch.words[0], |command| {
                if launch.is_clean {
                    command.env_clear();
                }
                command.args(&launch.words[1..]).envs(launch.environment.iter().cloned());
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            });
            #[cfg(target_os = "linux")]
            if let Some(folder) = launch.folder.as_deref().map(AsRef::as_ref) {
                use crate::platform::confinement::{demote, impose};
                if let Some(confinement) = &launch.confinement {
                    impose(confinement, folder, command.command_mut())?;
                } else if launch.is_demoted {
                    demote(folder, command.command_mut())?;
                }
            }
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
            running.insert(child.id(), (child, launch.folder));
            Ok((group, (input, output, errors)))
        }

        /// How the leader ended, the first time that this is called.
        pub fn end(&mut self) -> Ending {
            let status = self.kill();
            #[cfg(unix)]
            if let Some(libc::SIGKILL | libc::SIGTERM | libc::SIGHUP) =
                status.as_ref().and_then(std::os::unix::process::ExitStatusExt::signal)
            {
                return Ending::Killed;
            }
            status.and_then(|status| status.code()).map_or(Ending::Crashed, Ending::Status)
        }

        fn kill(&mut self) -> Option<ExitStatus> {
            let (mut child, _folder) = running().remove(&self.leader.take()?)?;
            let _ = child.start_kill();
            self.watchdog.take().map(|mut watchdog| watchdog.wait());
            child.wait().ok()
        }

        /// `None` where the system does not tell.
        pub fn usage(&self, most_memory: u64) -> Option<Usage> {
            usage(self.leader?, most_memory)
        }

        /// For the moment before we exit, since other threads then drop nothing.
        pub fn end_all() {
            for (child, folder) in running().values_mut() {
                let _ = child.start_kill();
                *folder = None;
            }
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            self.end();
        }
    }
}

/// A page's only processes are workers, which end with it.
#[cfg(target_family = "wasm")]
mod system {
    pub(crate) enum ProcessGroup {}

    impl ProcessGroup {
        pub fn end_all() {}
    }
}
