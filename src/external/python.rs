//! A student's Python file, run inside the kit of `assets/python`. Its `host.py` is the other end.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::interpreter::Interpreter;
use super::log::Listener;
use super::{Deadline, Journal, Program, Sandbox, TIMEOUT, Trouble, no_scratch, sandbox};
use crate::assets;
use crate::engine::{Bytes, Entry, OptionInfo, Options, Rng, Spec};
use crate::files::file_name;
use crate::jobs;
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Decimal, Phrase, phrase, printable};

pub(crate) const STARTUP: OptionInfo = OptionInfo::new("startup", "10s");
pub(crate) const MEMORY: OptionInfo = OptionInfo::new("memory", "1GB");
/// The processes that a file may have running, besides its own.
const MOST_PROCESSES: usize = 16;
/// The kit keeps the time, and speaks each second while it does. It is given up for lost when it
/// has been silent for this long past the time allowed.
const PATIENCE: Duration = Duration::from_secs(10);
/// However busy the machine, no answer is awaited for more than this many times the time allowed.
const MOST_DELAY: u32 = 30;

/// How often a file's processes are counted and measured.
const INSPECTION_PERIOD: Duration = Duration::from_millis(250);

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
    /// On a tree of numbers.
    Alphabeta,
    #[serde(rename = "value_iteration")]
    ValueIteration,
    #[serde(rename = "q_learning")]
    QLearning,
    /// It is only imported, by a teacher's tests.
    Tests,
}

impl Role {
    /// Whether the Lab can draw its work. A blind walker searches nothing, and nor does a learner.
    pub fn has_tree(self) -> bool {
        !matches!(self, Self::Step | Self::ValueIteration | Self::QLearning)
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
#[derive(Clone, Debug, Default)]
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
    /// For a file that was handed in: its sandbox, and the folder of all that came with it.
    pub handed_in: Option<(Arc<Sandbox>, PathBuf)>,
    /// Whether what it prints is dropped, since it could give away what it is asked.
    pub is_hidden: bool,
    pub journal: Journal,
}

impl Script {
    pub fn new(file: &Path, game: &'static str, limits: Limits, seed: u64) -> Self {
        Self { file: file.to_owned(), game, limits, seed, ..Self::default() }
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
        printable(&file_name(&self.file))
    }

    /// Starts Python, and has it load the file.
    pub async fn start(&self) -> Result<Kit, Phrase> {
        // Nothing that it does now would be counted.
        if let Some((Trouble::Mishap | Trouble::Machine, cause)) = &self.journal.notes().trouble
            && self.handed_in.is_some()
        {
            return Err(cause.clone());
        }
        let mut kit = self.boot().await.map_err(|cause| self.journal.blame(Trouble::Machine, cause))?;
        let fault = kit.ask("").await.fault;
        kit.is_loaded = true;
        fault.map_or(Ok(kit), |cause| Err(self.journal.blame(Trouble::Unloaded, cause)))
    }

    /// Starts Python, which runs nothing of the student's until it is sent a line.
    pub async fn boot(&self) -> Result<Kit, Phrase> {
        let python = Interpreter::find().await?;
        let whole = |path: &PathBuf| storage::absolute(path).ok();
        let file = whole(&self.file).filter(|_| storage::is_file(&self.file));
        let file = file.ok_or_else(|| phrase!("python-no-file", file = &self.file))?;
        let mut launch = sandbox::launch_of(python).map_err(no_scratch)?;
        let folder = file.parent().unwrap_or(&file).to_owned();
        let [file, root] = match &self.handed_in {
            Some((sandbox, root)) => {
                sandbox.admit(&mut launch, python, &self.file, root).map_err(no_scratch)?
            }
            // A page's Python sees no files but those of its launch.
            None if IS_BROWSER => sandbox::copy_in(&launch, &file, &folder).map_err(no_scratch)?,
            None => [file, folder],
        };
        let (Limits { timeout, startup, memory }, text) =
            (self.limits, |path: PathBuf| path.display().to_string());
        let settings = json!({
            "file": text(file), "root": text(root), "game": self.game, "function": self.function, "role": self.role,
            "timeout": timeout.as_secs_f64(), "startup": startup.as_secs_f64(), "memory": memory.0,
            "processes": MOST_PROCESSES, "watch": self.watch, "log": self.log.as_ref().and_then(whole).map(text),
            "seed": self.seed, "is_graded": self.handed_in.is_some(), "is_confined": launch.confinement.is_some(),
        });
        launch.environment.push(("RECREO_KIT", settings.to_string().into()));
        let (journal, is_hidden) = (self.journal.clone(), self.is_hidden);
        let listener: Listener =
            if is_hidden { Box::new(|_| {}) } else { Box::new(move |line| journal.print(line)) };
        let mut kit = Kit {
            program: Program::launch(launch, self.name(), self.handed_in.is_some().then_some(listener))?,
            script: self.clone(),
            role: Role::Choose,
            is_loaded: false,
            inspection: Deadline::after(INSPECTION_PERIOD),
            worked: None,
        };
        let Err(cause) = kit.hear(&mut Answer::default()).await else { return Ok(kit) };
        drop(kit);
        let last_words = self.journal.notes().printed.lines().last().unwrap_or_default().to_owned();
        Err(phrase!("python-does-not-start", python = &python.executable, cause, words = last_words))
    }
}

/// The text of one of the kit's files.
pub(crate) fn source(path: &str) -> String {
    String::from_utf8_lossy(&assets::bytes(&format!("python/{path}.py"))).into_owned()
}

/// Python, with a file loaded. After a fault it is of no more use.
pub(crate) struct Kit {
    program: Program,
    pub script: Script,
    pub role: Role,
    is_loaded: bool,
    inspection: Deadline,
    /// The processor time of all its processes at the last inspection, where the system tells it.
    worked: Option<Duration>,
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
    /// Whatever else the request asked for.
    pub reports: Vec<Value>,
    /// The time that the file has used since its last answer.
    pub spent: Duration,
    pub fault: Option<Phrase>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Ready { role: Role, function: String },
    Busy,
    Moves(Vec<String>),
    Estimates(Vec<Option<f64>>),
    Visits(Vec<Value>),
    Counts([u64; 2]),
    NoSolution,
    Uncounted,
    Report(Value),
    Spent(f64),
    Fault { kind: Fault, text: String, place: Option<(String, u32, String)> },
    Done,
}

/// Why the kit gave up on a file.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Fault {
    Time,
    Startup,
    Memory,
    Processes,
    NoFunction,
    NoPlayer,
    Unclear,
    NotAMove,
    NotACell,
    NotADirection,
    NotANumber,
    NotMoves,
    NotValues,
    DiskFull,
    /// A module or a name.
    Missing,
    #[serde(other)]
    Raised,
}

impl Kit {
    pub async fn ask(&mut self, request: &str) -> Answer {
        let mut answer = Answer::default();
        answer.fault = match self.program.send(request) {
            Ok(()) => self.hear(&mut answer).await.err(),
            Err(cause) => Some(cause),
        };
        answer
    }

    async fn hear(&mut self, answer: &mut Answer) -> Result<(), Phrase> {
        let Limits { timeout, startup, .. } = self.script.limits;
        let (silence, in_all) = (timeout + PATIENCE, Deadline::after((timeout + startup) * MOST_DELAY));
        let mut next_line = Deadline::after(silence + startup);
        let [when_asked, mut when_heard] = [self.worked.unwrap_or_default(); 2];
        loop {
            if self.inspect()? {
                next_line = Deadline::after(silence);
            }
            // One long operation, such as 9**9**9, keeps the kit from speaking.
            let spent = |since| self.worked.map(|worked| worked.saturating_sub(since));
            let is_overdue = match (next_line.has_passed(), in_all.has_passed()) {
                (true, _) => Some(self.worked.is_none()),
                (_, true) => Some(spent(when_asked).is_none_or(|spent| spent > timeout)),
                _ => spent(when_heard).is_some_and(|spent| spent > timeout + startup).then_some(true),
            };
            match is_overdue {
                Some(true) => return Err(self.fault(Fault::Time, "", None)),
                Some(false) => return Err(self.mishap()),
                None => {}
            }
            let line = self.program.poll();
            let Some(line) =
                line.map_err(|cause| if self.program.was_killed { self.mishap() } else { cause })?
            else {
                jobs::yield_now().await;
                continue;
            };
            (next_line, when_heard) = (Deadline::after(silence), self.worked.unwrap_or_default());
            match serde_json::from_str(&line) {
                Ok(Line::Ready { role, function }) if !self.is_loaded => {
                    self.role = role;
                    self.script.journal.notes().ran.push(function);
                }
                Ok(Line::Ready { .. } | Line::Busy) => {}
                Ok(Line::Moves(moves)) => answer.moves.extend(moves),
                Ok(Line::Estimates(estimates)) => answer.estimates.extend(estimates),
                Ok(Line::Visits(visits)) => answer.visits.extend(visits),
                Ok(Line::Counts(counts)) => answer.counts = Some(counts),
                Ok(Line::NoSolution) => answer.has_no_solution = true,
                Ok(Line::Report(report)) => answer.reports.push(report),
                Ok(Line::Spent(seconds)) => {
                    answer.spent = Duration::try_from_secs_f64(seconds).unwrap_or_default()
                }
                Ok(Line::Uncounted) => answer.is_uncounted = true,
                Ok(Line::Fault { kind, text, place }) => return Err(self.fault(kind, &text, place)),
                Ok(Line::Done) => return Ok(()),
                Err(_) if self.script.handed_in.is_some() => {}
                Err(_) => self.program.log(&line),
            }
        }
    }

    /// Holds all its processes together to its limits, now and then. Says whether they have worked meanwhile.
    fn inspect(&mut self) -> Result<bool, Phrase> {
        if !self.inspection.has_passed() {
            return Ok(false);
        }
        self.inspection = Deadline::after(INSPECTION_PERIOD);
        match self.program.usage(self.script.limits.memory.0 as u64) {
            Some(usage) if usage.children > MOST_PROCESSES => Err(self.fault(Fault::Processes, "", None)),
            Some(usage) if usage.is_over_memory => Err(self.fault(Fault::Memory, "", None)),
            Some(usage) => Ok(self.worked.replace(usage.time) < Some(usage.time)),
            None => Ok(false),
        }
    }

    fn mishap(&self) -> Phrase {
        self.script.journal.blame(Trouble::Mishap, phrase!("python-stopped", file = self.script.name()))
    }

    fn fault(&self, kind: Fault, text: &str, place: Option<(String, u32, String)>) -> Phrase {
        let Limits { timeout, startup, memory } = self.script.limits;
        let seconds =
            |time: Duration| Decimal(time.as_secs_f64(), if time.subsec_millis() == 0 { 0 } else { 2 });
        let cause = match kind {
            Fault::Time => phrase!("python-time", seconds = seconds(timeout)),
            Fault::Startup => phrase!("python-startup", seconds = seconds(startup)),
            Fault::Memory => phrase!("python-memory", megabytes = memory.0 / 1_000_000),
            Fault::Processes => phrase!("python-processes", most = MOST_PROCESSES),
            Fault::NoFunction => phrase!("python-no-function", names = text),
            Fault::NoPlayer => phrase!("python-no-player"),
            Fault::Unclear => phrase!("python-unclear", names = text),
            Fault::NotAMove => phrase!("python-not-a-move", value = text),
            Fault::NotACell => phrase!("python-not-a-cell", value = text),
            Fault::NotADirection => phrase!("python-not-a-direction", value = text),
            Fault::NotANumber => phrase!("python-not-a-number", value = text),
            Fault::NotValues => phrase!("python-not-values", value = text),
            Fault::NotMoves => phrase!("python-not-moves", value = text),
            Fault::DiskFull => {
                let cause = phrase!("python-disk-full", file = self.script.name());
                return self.script.journal.blame(Trouble::Mishap, cause);
            }
            Fault::Missing | Fault::Raised => Phrase::verbatim(text),
        };
        #[cfg(target_family = "wasm")]
        if !self.script.is_hidden {
            let (file, line, _) = place.clone().unwrap_or((self.script.name(), 0, String::new()));
            crate::platform::page_python::show_fault(&file, line, &cause.to_string());
        }
        let cause = match place {
            Some((file, line, code)) => {
                phrase!("python-at-line", file, line = line.to_string(), cause, code)
            }
            None => phrase!("python-in-file", file = self.script.name(), cause),
        };
        match kind {
            Fault::Unclear if !self.is_loaded => self.script.journal.blame(Trouble::Unclear, cause),
            Fault::Missing => self.script.journal.blame(Trouble::Unloaded, cause),
            _ => cause,
        }
    }
}
