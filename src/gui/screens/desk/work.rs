//! The file that is being written, with its assignment if it has one.

use std::path::{Path, PathBuf};

use bevy::prelude::{Event, Resource};
use serde::Deserialize;

use super::example::Example;
use super::shelf::{self, Choice};
use crate::class::{ASSIGNMENT, Assignment, Outlined, Report, STARTER, check_own};
use crate::engine::Spec;
use crate::external::TIMEOUT;
use crate::external::python::{Limits, MEMORY, STARTUP};
use crate::files::{FileError, read_bytes, unwritable};
use crate::games::GameKind;
use crate::gui::app::scripts::outline;
use crate::jobs::Job;
use crate::lab::Subject;
use crate::levels::Level;
use crate::platform::storage::{self, Scratch};
use crate::profile::{AGENTS, Store};
use crate::words::{Phrase, phrase, printable, say};

/// Whoever is trying things out would rather hear of an endless loop soon.
const EXAMPLE_TIMEOUT: &str = "10s";

/// What either panel may ask for.
#[derive(Event, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Request {
    Choose(Choice),
    /// A kept file's name, and its new text.
    Edit(String, String),
    /// Which of the assignment's cases Run is to show.
    Watch(usize),
    Run,
    Check,
    /// Ends a check.
    Stop,
    StartAgain,
    /// Another tab has written the file.
    Refresh,
    Open,
    /// The moment of a failure.
    Show(String),
    Close,
    /// Why a page could not fetch its editor.
    Unfetched(String),
}

#[derive(Resource)]
pub(super) struct Desk {
    /// Its name in the store, unless it is in a folder of the student's own.
    pub kept: Option<String>,
    /// What runs. In a page it is a copy, which changes only at Run or Check.
    pub file: PathBuf,
    pub scratch: Option<Scratch>,
    pub assignment: Option<Assignment>,
    pub questions: Vec<Outlined>,
    /// Which of [`Self::cases`] Run shows.
    pub watched: usize,
    pub choices: [Vec<(String, Choice)>; 3],
    /// With the question that it has reached.
    pub checking: Option<(Job<Result<Report, Phrase>, usize>, usize)>,
    pub report: Option<Result<Report, Phrase>>,
    /// It changes whenever the code does, other than by typing.
    pub edition: u64,
}

impl Desk {
    /// Python cannot read a page's store, so there it `has_copy`.
    pub fn of_kept(name: String, store: &Store, has_copy: bool) -> Result<Self, FileError> {
        let scratch = has_copy.then(storage::scratch_folder).transpose();
        let scratch = scratch.map_err(|error| unwritable(name.as_ref(), &error))?;
        let file = match &scratch {
            Some(folder) => Some((**folder).as_ref().join(&name)),
            None => store.path_of(&name),
        };
        let file = file.ok_or_else(|| FileError::whole(&name, phrase!("profile-no-home")))?;
        Self::new(Some(name), file, scratch, store)
    }

    pub fn in_place(file: PathBuf, store: &Store) -> Result<Self, FileError> {
        Self::new(None, file, None, store)
    }

    fn new(
        kept: Option<String>,
        file: PathBuf,
        scratch: Option<Scratch>,
        store: &Store,
    ) -> Result<Self, FileError> {
        let (assignment, questions, checking, report, watched) = Default::default();
        let (choices, edition) = (shelf::choices(store), storage::fresh_stamp());
        let mut desk =
            Self { kept, file, scratch, assignment, questions, watched, choices, checking, report, edition };
        desk.copy_from(store);
        if storage::is_file(&desk.beside(ASSIGNMENT)) {
            let assignment = Assignment::find(&desk.beside(ASSIGNMENT))?;
            let versions = desk.neighbours(store).into_iter().filter(|name| assignment.is_version(name));
            let versions: Vec<_> =
                versions.map(|name| (file_name(name.as_ref()), Choice::File(name))).collect();
            desk.choices[2]
                .extend(Some(versions).filter(|versions| versions.len() > 1).into_iter().flatten());
            (desk.questions, desk.assignment) = (assignment.outline(), Some(assignment));
        }
        Ok(desk)
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.file.with_file_name(name)
    }

    /// The kept files that it may import, itself among them.
    fn neighbours(&self, store: &Store) -> Vec<String> {
        let Some((folder, _)) = self.kept.as_ref().and_then(|name| name.rsplit_once('/')) else {
            return Vec::new();
        };
        store
            .kept_in(folder)
            .into_iter()
            .filter(|name| folder != AGENTS || name.matches('/').count() == 1)
            .collect()
    }

    /// The Python that came with its assignment.
    #[cfg(target_family = "wasm")]
    pub fn given(&self, store: &Store) -> Vec<String> {
        let is_own =
            |name: &str| self.assignment.as_ref().is_none_or(|assignment| assignment.is_version(name));
        self.neighbours(store).into_iter().filter(|name| name.ends_with(".py") && !is_own(name)).collect()
    }

    /// Brings a page's copy up to date.
    pub fn copy_from(&self, store: &Store) {
        let Some(folder) = &self.scratch else { return };
        for name in self.neighbours(store) {
            let _ = storage::write_scratch(
                &(**folder).as_ref().join(&name),
                &store.kept(&name).unwrap_or_default(),
            );
        }
    }

    pub fn example(&self) -> Option<Example> {
        Example::ALL.into_iter().find(|example| Some(example.kept_name()) == self.kept)
    }

    /// What it is called when it is handed in.
    #[cfg(target_family = "wasm")]
    pub fn file_name(&self) -> String {
        self.assignment.as_ref().map_or_else(|| file_name(&self.file), |assignment| assignment.file.clone())
    }

    pub fn title(&self) -> String {
        let own = file_name(&self.file);
        match (&self.assignment, self.example()) {
            (Some(assignment), _) if assignment.file == own => assignment.name.shown(),
            (_, Some(example)) => example.title().to_string(),
            _ => own,
        }
    }

    pub fn teachers_starter(&self) -> Option<String> {
        Some(String::from_utf8_lossy(&read_bytes(&self.beside(STARTER)).ok()?).into_owned())
    }

    pub fn starting_code(&self) -> Option<String> {
        let of_assignment =
            |assignment: &Assignment| self.teachers_starter().unwrap_or_else(|| assignment.starting_code());
        self.kept.as_ref()?;
        self.assignment.as_ref().map(of_assignment).or_else(|| self.example().map(Example::code))
    }

    /// Each function of the assignment on each level that it can be watched on, with a name.
    pub fn cases(&self) -> Vec<(String, Option<&String>, &Subject)> {
        let mut cases = Vec::new();
        for (number, Outlined { function, subjects, .. }) in (1_usize..).zip(&self.questions) {
            let called = function.as_ref().map(|name| format!("{name} · ")).unwrap_or_default();
            let name = |subject: &Subject| format!("{number}. {called}{}", subject.name().shown());
            cases.extend(subjects.iter().map(|subject| (name(subject), function.as_ref(), subject)));
        }
        cases
    }

    pub fn can_run(&self) -> bool {
        self.assignment.is_none() || !self.cases().is_empty()
    }

    /// What to run it on. What is on show stays, unless an assignment has a level for it or it does not suit.
    pub fn subject(&self, on_show: Option<&Subject>) -> Option<Subject> {
        if self.assignment.is_some() {
            return self.cases().get(self.watched).map(|(.., subject)| (*subject).clone());
        }
        let outline = outline(&self.file);
        let suits = |subject: &Subject| {
            subject.game_name().is_some_and(|game| !outline.seats(&self.file, game).is_empty())
        };
        let likely = || {
            let kind = GameKind::from_name(outline.likely_game()?)?;
            let name = crate::words::Caption::of(&kind.title());
            Some(Subject::Game(Box::new(Level { name, ..Level::new("", kind.starter()) })))
        };
        let of_example = self.example().and_then(Example::subject);
        // A file that offers nothing is run all the same, so that Python says what it lacks.
        let chosen = on_show.cloned().into_iter().chain(of_example.clone()).find(suits).or_else(likely);
        chosen.or(of_example).or_else(|| Example::Walker.subject())
    }

    pub fn seat(&self, subject: &Subject) -> Spec {
        let plain = Spec::named(Spec::PYTHON).with("file", self.file.display());
        let Some(assignment) = &self.assignment else {
            let offered = outline(&self.file).seats(&self.file, subject.game_name().unwrap_or_default());
            return offered
                .into_iter()
                .next()
                .map_or(plain, |(seat, _)| seat)
                .with(TIMEOUT.name, EXAMPLE_TIMEOUT);
        };
        let function = self.cases().get(self.watched).and_then(|(_, function, _)| function.cloned());
        let Limits { timeout, startup, memory } = assignment.limits;
        let [timeout, startup] = [timeout, startup].map(|time| format!("{}s", time.as_secs_f64()));
        let seat = plain.with_any([("function", function)]).with(TIMEOUT.name, timeout);
        seat.with(STARTUP.name, startup).with(MEMORY.name, format!("{}MB", memory.0 as f64 / 1e6))
    }

    pub fn check(&mut self) {
        let (assignment, file) = (self.beside(ASSIGNMENT), self.file.clone());
        let job =
            Job::with_events(|mut news| check_own(assignment, file, move |question| news.send(question)));
        (self.checking, self.report) = (Some((job, 0)), None);
    }

    pub fn progress(&self) -> Option<String> {
        let (_, question) = self.checking.as_ref()?;
        Some(say!("desk-checking", number = question + 1, questions = self.questions.len()))
    }
}

pub(super) fn file_name(path: &Path) -> String {
    printable(&crate::files::file_name(path))
}
