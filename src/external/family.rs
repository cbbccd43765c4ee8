//! Ends a program together with everything that it started.

pub(super) use platform::{end, start};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::Once;
    use std::sync::atomic::AtomicI32;
    use std::sync::atomic::Ordering::SeqCst;

    /// The process groups now running, or 0. A signal handler reads them, so they cannot be behind a lock.
    static GROUPS: [AtomicI32; 64] = [const { AtomicI32::new(0) }; 64];

    /// Starts a program as the leader of a process group.
    pub fn start(command: &mut Command) -> std::io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(end_groups_with_us);
        let child = command.process_group(0).spawn()?;
        replace_group(0, child.id().cast_signed());
        Ok(child)
    }

    /// Call it once, before the child is waited for: until then its number cannot be reused.
    pub fn end(child: &mut Child) {
        kill_group(child.id().cast_signed());
        replace_group(child.id().cast_signed(), 0);
        let _ = child.kill();
    }

    fn replace_group(old: i32, new: i32) {
        GROUPS.iter().any(|slot| slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok());
    }

    fn kill_group(group: i32) {
        // SAFETY: the call touches no memory, and the group is one that we started.
        unsafe { libc::killpg(group, libc::SIGKILL) };
    }

    /// A group of its own does not hear Ctrl-C, and nothing is dropped when a signal ends us.
    fn end_groups_with_us() {
        extern "C" fn end_all() {
            GROUPS.iter().map(|slot| slot.swap(0, SeqCst)).filter(|&group| group > 0).for_each(kill_group);
        }
        extern "C" fn end_all_and_die(signal: libc::c_int) {
            end_all();
            // SAFETY: both calls are allowed in a signal handler.
            unsafe {
                libc::signal(signal, libc::SIG_DFL);
                libc::raise(signal);
            }
        }
        // SAFETY: the handlers use only atomics and calls that are allowed in a signal handler.
        unsafe {
            libc::atexit(end_all);
            for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
                let before = libc::signal(signal, end_all_and_die as *const () as libc::sighandler_t);
                if before != libc::SIG_DFL {
                    libc::signal(signal, before);
                }
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::process::{Child, Command, Stdio};

    pub fn start(command: &mut Command) -> std::io::Result<Child> {
        command.spawn()
    }

    pub fn end(child: &mut Child) {
        let mut whole_tree = Command::new("taskkill");
        whole_tree.args(["/F", "/T", "/PID", &child.id().to_string()]);
        let _ = whole_tree.stdout(Stdio::null()).stderr(Stdio::null()).status();
        let _ = child.kill();
    }
}
