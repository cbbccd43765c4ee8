//! An empty folder to run `recreo` in, with no display and a home of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const RECREO: &str = env!("CARGO_BIN_EXE_recreo");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(600);

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path as one word of a command line.
pub fn quoted(path: impl AsRef<Path>) -> String {
    shlex::try_quote(path.as_ref().to_str().unwrap()).unwrap().into_owned()
}

/// Whether this system has Landlock.
pub fn can_confine() -> bool {
    // SAFETY: with this flag the call only returns a number.
    #[cfg(target_os = "linux")]
    return unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1_u32) } > 0;
    #[cfg(not(target_os = "linux"))]
    false
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a folder of the repository in, under the same name.
    pub fn copy(&self, folder: &str) {
        for entry in fs::read_dir(in_repository(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
            if entry.path().is_dir() {
                self.copy(&name)
            } else {
                self.write(&name, fs::read(entry.path()).unwrap())
            }
        }
    }

    /// Any program, set up to run here.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("RECREO_HOME", self.path("home")).env("RECREO_LANG", "en");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// `recreo` with these arguments, split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(RECREO);
        command.args(shlex::split(arguments).unwrap());
        command.args((arguments.contains("--class") && !can_confine()).then_some("--unconfined"));
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.type_into(arguments, "")
    }

    pub fn type_into(&self, arguments: &str, input: &str) -> Run {
        Run::of(self.command(arguments), input)
    }
}

#[derive(Debug)]
pub struct Run {
    pub command: String,
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: Command, input: &str) -> Self {
        let words = format!("{:?}", command.get_args().collect::<Vec<_>>());
        let output =
            assert_cmd::Command::from_std(command).write_stdin(input).timeout(PATIENCE).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { command: words, status: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}\n{}", self.command, self.out, self.err);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.out.contains(text),
            "{} does not print {text:?}:\n{}{}",
            self.command,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.err.contains(text), "{} does not complain of {text:?}:\n{}", self.command, self.err);
        self
    }

    /// Standard output, which must hold nothing but JSON lines.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The one JSON line of a run that went well.
    #[track_caller]
    pub fn answer(self) -> Value {
        let [answer] = <[Value; 1]>::try_from(self.exits(0).json()).unwrap();
        answer
    }
}
