//! Keeps a process and all that it starts to some files, with no network. Only Linux can.

use std::path::{Path, PathBuf};

#[cfg(target_os = "linux")]
pub(super) use linux::impose;
#[cfg(target_os = "linux")]
pub(crate) use linux::is_possible;

use super::storage;

/// What a process may read. It may write only in a folder of its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Confinement {
    readable: Vec<PathBuf>,
    /// Folders of which only the names may be read.
    listable: Vec<PathBuf>,
}

/// What any program needs in order to start and to count its cores.
const SYSTEM: [&str; 14] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/usr/share/zoneinfo",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

impl Confinement {
    /// `None` where the system cannot keep it. A secret stays one even inside a readable folder.
    pub fn new(readable: &[PathBuf], secrets: &[PathBuf]) -> Option<Self> {
        is_possible().then(|| {
            let secrets: Vec<_> = secrets.iter().filter_map(|path| storage::real_path(path).ok()).collect();
            let (mut confinement, system) = (Self::default(), SYSTEM.map(PathBuf::from));
            for path in system.iter().chain(readable).filter_map(|path| storage::real_path(path).ok()) {
                confinement.allow(&path, &secrets);
            }
            confinement
        })
    }

    fn allow(&mut self, path: &Path, secrets: &[PathBuf]) {
        if !secrets.iter().any(|secret| secret.starts_with(path)) {
            self.readable.push(path.to_owned());
        } else if !secrets.iter().any(|secret| secret == path) {
            self.listable.push(path.to_owned());
            // A link could lead back to the secret.
            storage::list(path)
                .filter(|inner| storage::real_path(inner).is_ok_and(|real| real == *inner))
                .for_each(|inner| self.allow(&inner, secrets));
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn is_possible() -> bool {
    false
}

/// Whether we may have a process run as the user `nobody`, which at least keeps it from root's own files.
pub(crate) fn can_demote() -> bool {
    // SAFETY: it has no conditions.
    #[cfg(target_os = "linux")]
    return unsafe { libc::geteuid() } == 0;
    #[cfg(not(target_os = "linux"))]
    false
}

/// Gives a command's folder to `nobody`, and has it run as them.
#[cfg(target_os = "linux")]
pub(super) fn demote(own_folder: &Path, command: &mut std::process::Command) -> std::io::Result<()> {
    const NOBODY: u32 = 65_534;
    use std::os::unix::process::CommandExt;
    command.uid(NOBODY).gid(NOBODY);
    let mut entries = walkdir::WalkDir::new(own_folder).into_iter();
    entries.try_for_each(|entry| std::os::unix::fs::lchown(entry?.path(), Some(NOBODY), Some(NOBODY)))
}

/// Landlock guards files and signals, and seccomp refuses what Landlock does not see.
#[cfg(target_os = "linux")]
mod linux {
    use std::io;
    use std::os::fd::{AsRawFd, OwnedFd};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
        path_beneath_rules,
    };
    use seccompiler::SeccompCmpOp::{Eq, Ge, MaskedEq, Ne};
    use seccompiler::{
        BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
        SeccompFilter, SeccompRule, TargetArch,
    };

    use super::*;

    /// The versions of Landlock that first kept signals, and local sockets, within bounds.
    const GUARDS_SIGNALS: i64 = 6;
    const GUARDS_SOCKETS: i64 = 9;

    /// Ways to the network, out of the process group, or into what the user's other programs keep.
    const REFUSED: [i64; 22] = [
        libc::SYS_io_uring_setup,
        libc::SYS_setsid,
        libc::SYS_setpgid,
        libc::SYS_unshare,
        libc::SYS_setpriority,
        libc::SYS_add_key,
        libc::SYS_request_key,
        libc::SYS_keyctl,
        libc::SYS_mq_open,
        libc::SYS_mq_unlink,
        libc::SYS_msgget,
        libc::SYS_msgctl,
        libc::SYS_msgrcv,
        libc::SYS_msgsnd,
        libc::SYS_semget,
        libc::SYS_semctl,
        libc::SYS_semop,
        libc::SYS_shmget,
        libc::SYS_shmctl,
        libc::SYS_shmat,
        libc::SYS_truncate,
        libc::SYS_openat2,
    ];

    /// Each with the place of its flags.
    const OPENING: &[(i64, u8)] = &[
        (libc::SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, 1),
    ];

    /// Changes to a file's mode, owner, times and attributes. They seem to succeed, since copying makes them.
    const IGNORED: &[i64] = &[
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
        // `fchmodat2`, `setxattrat` and `removexattrat`, which have one number everywhere.
        452,
        463,
        466,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chown,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_lchown,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_utime,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_utimes,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_futimesat,
    ];

    fn landlock_version() -> i64 {
        // SAFETY: with this flag the call reads nothing, and only returns a number.
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1_u32) }
    }

    pub fn is_possible() -> bool {
        landlock_version() > 0 && TargetArch::try_from(std::env::consts::ARCH).is_ok()
    }

    /// Has a command confine itself between its fork and its exec.
    pub fn impose(confinement: &Confinement, own_folder: &Path, command: &mut Command) -> io::Result<()> {
        let rules = files(confinement, own_folder).map_err(io::Error::other)?;
        let (rules, filters) = (rules.ok_or(io::ErrorKind::Unsupported)?, calls().map_err(io::Error::other)?);
        let confine = move || {
            let checked = |status: i64| if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
            // Root keeps none of its powers: this is version 3 of `capset`, with every set empty.
            let (header, powers) = ([0x2008_0522_u32, 0], [0_u32; 6]);
            // SAFETY: the two pointers are to arrays of the sizes that `capset` reads, and the rest are numbers.
            unsafe {
                checked(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
                checked(libc::syscall(libc::SYS_capset, header.as_ptr(), powers.as_ptr()))?;
                checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
                checked(libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0))?;
            }
            let apply = |filter: &BpfProgram| seccompiler::apply_filter(filter);
            filters.iter().try_for_each(apply).map_err(|_| io::Error::last_os_error())
        };
        // SAFETY: it makes only system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }

    /// An older kernel keeps those of the rules that it knows.
    fn files(confinement: &Confinement, own_folder: &Path) -> Result<Option<OwnedFd>, RulesetError> {
        let (all, read) = (AccessFs::from_all(ABI::V9), AccessFs::from_read(ABI::V9));
        let rules = (Ruleset::default().handle_access(all)?.scope(Scope::from_all(ABI::V9))?.create()?)
            .add_rules(path_beneath_rules(&confinement.readable, read))?
            .add_rules(path_beneath_rules(&confinement.listable, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules([own_folder, Path::new("/dev/null")], all))?;
        Ok(rules.into())
    }

    fn calls() -> Result<[BpfProgram; 2], BackendError> {
        let when = |argument, test: SeccompCmpOp, value: u32| {
            SeccompRule::new(vec![SeccompCondition::new(
                argument,
                SeccompCmpArgLen::Dword,
                test,
                value.into(),
            )?])
        };
        let mut refused: Vec<_> = REFUSED.map(|call| (call, Vec::new())).into();
        // A call with no rules is always refused. A pair of datagram sockets could still address others.
        let only_local = (landlock_version() >= GUARDS_SOCKETS).then(|| when(0, Ne, libc::AF_UNIX as u32));
        refused.push((libc::SYS_socket, only_local.into_iter().collect::<Result<_, _>>()?));
        refused.push((libc::SYS_socketpair, vec![when(1, MaskedEq(0b110), 0b010)?]));
        for call in [libc::SYS_prlimit64, libc::SYS_sched_setaffinity] {
            refused.push((call, vec![when(0, Ne, 0)?]));
        }
        // Before Linux 6.2, Landlock lets a file be emptied by opening it other than for writing.
        for &(call, flags) in OPENING {
            let empties =
                |mode| when(flags, MaskedEq((libc::O_TRUNC | 3) as u64), libc::O_TRUNC as u32 | mode);
            refused.push((call, vec![empties(0)?, empties(3)?]));
        }
        if landlock_version() < GUARDS_SIGNALS {
            // Only Recreo itself, and whole groups, can be told from the process's own workers.
            let targets = vec![when(0, Eq, std::process::id())?, when(0, Ge, 1 << 31)?];
            refused.extend([libc::SYS_kill, libc::SYS_tgkill].map(|call| (call, targets.clone())));
            let others = [libc::SYS_tkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];
            refused.extend(others.map(|call| (call, Vec::new())));
            refused.push((libc::SYS_pidfd_send_signal, Vec::new()));
        }
        let ignored = IGNORED.iter().map(|&call| (call, Vec::new())).collect();
        Ok([filter(refused, libc::EPERM)?, filter(ignored, 0)?])
    }

    fn filter(calls: Vec<(i64, Vec<SeccompRule>)>, error: i32) -> Result<BpfProgram, BackendError> {
        // On x86-64 each call has a second number, for programs with 32-bit pointers.
        let twins = calls.iter().map(|(call, _)| (call | 0x4000_0000, Vec::new()));
        let (calls, refusal) = (twins.chain(calls.clone()).collect(), SeccompAction::Errno(error as u32));
        SeccompFilter::new(calls, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?
            .try_into()
    }
}
