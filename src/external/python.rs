//! A student's Python file, run inside the kit of `assets/python`. Its `host.py` is the other end.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Deadline, Program, TIMEOUT};
use crate::assets;
use crate::engine::{Bytes, Entry, OptionInfo, Options, Rng, Spec};
use crate::jobs;
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Decimal, Phrase, phrase, printable};

pub(crate) const STARTUP: OptionInfo = OptionInfo::new("startup", "10s");
pub(crate) const MEMORY: OptionInfo = OptionInfo::new("memory", "1GB");
/// The processes that a file may have running, besides its own.
const MOST_PROCESSES: u32 = 16;
/// The kit keeps the time, and speaks each second while it does. It is given up for lost when it
/// has been silent for this long past the time allowed.
const PATIENCE: Duration = Duration::from_secs(10);
/// However busy the machine, no answer is awaited for more than this many times the time allowed.
const MOST_DELAY: u32 = 30;

/// The kit's modules, each after those that it imports.
pub(crate) const MODULES: [&str; 8] =
    ["watch", "games", "problems", "courses", "__init__", "limits", "submission", "host"];

/// The agent `python`. `watch` is how many of its nodes are noted unless it is told otherwise.
pub(crate) const fn options(watch: &'static str) -> [OptionInfo; 7] {
    let [file, function, log] =
        [OptionInfo::new("file", ""), OptionInfo::new("function", ""), OptionInfo::new("log", "")];
    [file, function, TIMEOUT, STARTUP, MEMORY, OptionInfo::new("watch", watch), log]
}

pub(crate) fn entry<A>(
    options: &'static [OptionInfo],
    build: fn(&Options, Rng) -> Result<A, Phrase>,
) -> Entry<A> {
    Entry { name: Spec::PYTHON, card: "agent-python", options, build }
}

/// How the kit calls a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Search,
    Heuristic,
    Step,
    Choose,
    Minimax,
    Player,
}

impl Role {
    /// Whether the Lab can draw its work. A blind walker searches nothing.
    pub fn has_tree(self) -> bool {
        self != Self::Step
    }
}

/// What a file may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    /// For a move, a puzzle or a walk.
    pub timeout: Duration,
    pub startup: Duration,
    pub memory: Bytes,
}

impl Limits {
    pub fn from_options(options: &Options) -> Result<Self, Phrase> {
        Ok(Self {
            timeout: options.value(TIMEOUT.name)?,
            startup: options.value(STARTUP.name)?,
            memory: options.value(MEMORY.name)?,
        })
    }
}

impl Default for Limits {
    fn default() -> Self {
        let (seat, options) = (Spec::named(Spec::PYTHON), options(""));
        Options::check(&seat, &options)
            .and_then(|usual| Self::from_options(&usual))
            .expect("the defaults are valid")
    }
}

/// A file, and how to run it.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub file: PathBuf,
    pub game: &'static str,
    /// With neither of these, what the file defines decides.
    pub function: Option<String>,
    pub role: Option<Role>,
    pub limits: Limits,
    pub watch: usize,
    /// Where what it prints is added, in place of the log of all programs.
    pub log: Option<PathBuf>,
    pub seed: u64,
}

impl Script {
    pub fn new(file: &Path, game: &'static str, limits: Limits, seed: u64) -> Self {
        Self { file: file.to_owned(), game, function: None, role: None, limits, watch: 0, log: None, seed }
    }

    pub fn from_options(game: &'static str, options: &Options, mut rng: Rng) -> Result<Self, Phrase> {
        let (file, limits) = (options.value::<PathBuf>("file")?, Limits::from_options(options)?);
        Ok(Self {
            function: options.optional("function")?,
            watch: options.within("watch", 0..=100_000)?,
            log: options.optional("log")?,
            ..Self::new(&file, game, limits, rng.below(1 << 30) as u64)
        })
    }

    /// What messages call it: `solution.py`.
    pub fn name(&self) -> String {
        printable(&self.file.file_name().unwrap_or_default().to_string_lossy())
    }

    /// Starts Python, and has it load the file.
    pub async fn start(&self) -> Result<Kit, Phrase> {
        static SOURCES: LazyLock<String> = LazyLock::new(|| {
            let name = |module| format!("recreo.{module}").replace(".__init__", "");
            json!(MODULES.map(|module| [name(module), source(&format!("recreo/{module}"))])).to_string()
        });
        if IS_BROWSER {
            return Err(phrase!("browser-no-programs"));
        }
        let whole = |path: &PathBuf| Some(std::path::absolute(path).ok()?.to_string_lossy().into_owned());
        let file = whole(&self.file).filter(|_| storage::is_file(&self.file));
        let file = file.ok_or_else(|| phrase!("python-no-file", file = self.file.display().to_string()))?;
        let Limits { timeout, startup, memory } = self.limits;
        let settings = json!({
            "file": file, "game": self.game, "function": self.function, "role": self.role,
            "timeout": timeout.as_secs_f64(), "startup": startup.as_secs_f64(), "memory": memory.0,
            "processes": MOST_PROCESSES, "watch": self.watch, "log": self.log.as_ref().and_then(whole),
            "seed": self.seed,
        });
        let mut kit = Kit { program: launch(self.name())?, script: self.clone(), role: Role::Choose };
        kit.program.send(&SOURCES)?;
        kit.ask(&settings.to_string()).await.fault.map_or(Ok(kit), Err)
    }
}

/// The text of one of the kit's files.
pub(crate) fn source(path: &str) -> String {
    String::from_utf8_lossy(&assets::bytes(&format!("python/{path}.py"))).into_owned()
}

/// Where Python said that it is. The name on the path is often a script that takes longer than Python to start.
static INTERPRETER: OnceLock<String> = OnceLock::new();

fn launch(name: String) -> Result<Program, Phrase> {
    // A run repeats only if sets keep their order, and a library's own threads would count against memory.
    const ENVIRONMENT: [(&str, &str); 3] =
        [("PYTHONHASHSEED", "0"), ("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")];
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let python = INTERPRETER.get().cloned().or_else(|| std::env::var("RECREO_PYTHON").ok());
    let words = [python.unwrap_or(usual.into()), "-c".into(), source("boot")];
    Program::launch(&words, name, &ENVIRONMENT).map_err(|cause| phrase!("python-missing", cause = cause))
}

/// Python, with a file loaded. After a fault it is of no more use.
pub(crate) struct Kit {
    program: Program,
    pub script: Script,
    pub role: Role,
}

/// What came of a request, up to any fault.
#[derive(Default)]
pub(crate) struct Answer {
    pub moves: Vec<String>,
    pub estimates: Vec<Option<f64>>,
    pub visits: Vec<Value>,
    /// The nodes expanded and generated, if the kit saw any.
    pub counts: Option<[u64; 2]>,
    pub has_no_solution: bool,
    /// Whether the solution passes through states that the problem never produced.
    pub is_uncounted: bool,
    pub fault: Option<Phrase>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Ready { role: Role, python: String },
    Busy,
    Moves(Vec<String>),
    Estimates(Vec<Option<f64>>),
    Visits(Vec<Value>),
    Counts([u64; 2]),
    NoSolution,
    Uncounted,
    Fault { kind: String, text: String, place: Option<(String, u32, String)> },
    Done,
}

impl Kit {
    pub async fn ask(&mut self, request: &str) -> Answer {
        let mut answer = Answer::default();
        answer.fault = self.hear(request, &mut answer).await.err();
        answer
    }

    async fn hear(&mut self, request: &str, answer: &mut Answer) -> Result<(), Phrase> {
        self.program.send(request)?;
        let Limits { timeout, startup, .. } = self.script.limits;
        let (silence, in_all) = (timeout + PATIENCE, Deadline::after((timeout + startup) * MOST_DELAY));
        let mut next_line = Deadline::after(silence + startup);
        loop {
            if next_line.has_passed() || in_all.has_passed() {
                return Err(self.fault("time", "", None));
            }
            let Some(line) = self.program.receive(in_all)? else {
                jobs::yield_now().await;
                continue;
            };
            next_line = Deadline::after(silence);
            match serde_json::from_str(&line) {
                Ok(Line::Ready { role, python }) => (self.role, _) = (role, INTERPRETER.set(python)),
                Ok(Line::Busy) => {}
                Ok(Line::Moves(moves)) => answer.moves.extend(moves),
                Ok(Line::Estimates(estimates)) => answer.estimates.extend(estimates),
                Ok(Line::Visits(visits)) => answer.visits.extend(visits),
                Ok(Line::Counts(counts)) => answer.counts = Some(counts),
                Ok(Line::NoSolution) => answer.has_no_solution = true,
                Ok(Line::Uncounted) => answer.is_uncounted = true,
                Ok(Line::Fault { kind, text, place }) => return Err(self.fault(&kind, &text, place)),
                Ok(Line::Done) => return Ok(()),
                Err(_) => self.program.log(&line),
            }
        }
    }

    fn fault(&self, kind: &str, text: &str, place: Option<(String, u32, String)>) -> Phrase {
        let Limits { timeout, startup, memory } = self.script.limits;
        let seconds =
            |time: Duration| Decimal(time.as_secs_f64(), if time.subsec_millis() == 0 { 0 } else { 2 });
        let cause = match kind {
            "old-python" => return phrase!("python-too-old", version = text),
            "time" => phrase!("python-time", seconds = seconds(timeout)),
            "startup" => phrase!("python-startup", seconds = seconds(startup)),
            "memory" => phrase!("python-memory", megabytes = memory.0 / 1_000_000),
            "processes" => phrase!("python-processes", most = MOST_PROCESSES),
            "no-function" => phrase!("python-no-function", names = text),
            "no-player" => phrase!("python-no-player"),
            "not-a-move" => phrase!("python-not-a-move", value = text),
            "not-a-cell" => phrase!("python-not-a-cell", value = text),
            "not-a-direction" => phrase!("python-not-a-direction", value = text),
            "not-a-number" => phrase!("python-not-a-number", value = text),
            "not-moves" => phrase!("python-not-moves", value = text),
            _ => Phrase::verbatim(text),
        };
        match place {
            Some((file, line, code)) => {
                phrase!("python-at-line", file = file, line = line.to_string(), cause = cause, code = code)
            }
            None => phrase!("python-in-file", file = self.script.name(), cause = cause),
        }
    }
}

/// Whether a fault is the machine's, and would be any file's.
pub(crate) fn is_lack_of_python(fault: &Phrase) -> bool {
    ["python-missing", "python-too-old", "browser-no-programs"].contains(&fault.key())
}
