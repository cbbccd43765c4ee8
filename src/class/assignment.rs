//! An assignment's file. It names levels and Recreo's own agents, and can name no command.

use std::path::{Component, Path, PathBuf};

use super::ledger::Fingerprint;
use super::support::{self, Support};
use crate::assets::{self, Assets};
use crate::engine::{OptionValue, Spec};
use crate::external::TIMEOUT;
use crate::external::python::{Limits, MEMORY, STARTUP};
use crate::files::{Fields, FileError, Located, Problem, RawField, Source, extension};
use crate::games::GameKind;
use crate::levels::{self, ImportHints, Level};
use crate::platform::storage;
use crate::words::{Caption, Phrase, did_you_mean, phrase};

const FORMAT: u32 = 1;
const TAG: &str = "Assignment";
const QUESTIONS: [&str; 5] = ["Solves", "Heuristic", "Beats", "Perfect", "WalksLike"];
const MOST_ITEMS: usize = 100;
const LONGEST_TEXT: usize = 5_000;

pub(crate) struct Assignment {
    pub name: Caption,
    pub about: Caption,
    /// What each student's file is called.
    pub file: String,
    pub limits: Limits,
    pub files: Support,
    pub(super) questions: Vec<Question>,
    pub(super) source: Source,
    /// The level files beside it that it uses: each as it is written there, and where it is.
    pub(super) own_levels: Vec<(String, PathBuf)>,
}

pub(super) struct Question {
    name: Caption,
    pub points: f64,
    pub function: Option<String>,
    /// Each has an equal share of the points.
    pub levels: Vec<Level>,
    /// The first of them, as the file names it.
    pub written: String,
    pub task: Task,
}

pub(super) enum Task {
    Solves { shortest: bool, expanded: Option<u64>, blind: bool },
    Heuristic,
    Beats { opponent: Spec, games: u32, score: f64 },
    Perfect,
    WalksLike { agent: Spec },
}

impl Question {
    /// Its own name, or else what it asks.
    pub fn title(&self) -> String {
        if self.name.text.is_empty() { self.demand().to_string() } else { self.name.shown() }
    }

    pub fn demand(&self) -> Phrase {
        match &self.task {
            &Task::Solves { shortest, expanded, blind } => {
                let how = if shortest {
                    "shortest"
                } else if blind {
                    "blind"
                } else {
                    "anyhow"
                };
                let solves = phrase!("question-solves", how = how, levels = self.levels.len());
                expanded
                    .map_or(solves.clone(), |most| phrase!("question-within", solves = solves, nodes = most))
            }
            Task::Heuristic => phrase!("question-heuristic"),
            Task::Beats { opponent, games, score } => {
                phrase!(
                    "question-beats",
                    opponent = opponent.label(),
                    games = *games,
                    score = percent(*score)
                )
            }
            Task::Perfect => phrase!("question-perfect"),
            Task::WalksLike { agent } => phrase!("question-walks", agent = agent.label()),
        }
    }
}

pub(super) fn percent(share: f64) -> crate::words::Decimal {
    crate::games::posed::figure((share * 1e4).round() / 1e2)
}

impl Assignment {
    /// The names of those that are built in.
    pub fn shipped() -> Vec<String> {
        let name = |path: &str| Some(path.strip_prefix("assignments/")?.strip_suffix(".ron")?.to_owned());
        Assets::iter().filter_map(|path| name(&path)).collect()
    }

    /// What a name such as `astar` stands for before it stands for a shipped assignment: a teacher's copy.
    pub fn copy_of(name: &Path) -> Option<PathBuf> {
        let copies = [name.join("assignment.ron"), name.with_added_extension("ron")];
        copies.into_iter().find(|copy| !storage::is_file(name) && storage::is_file(copy))
    }

    /// A file, a starter's folder, or else a shipped assignment by its name.
    pub fn find(path: &Path) -> Result<Self, FileError> {
        let path = &Self::copy_of(path).unwrap_or(path.to_owned());
        let (name, shipped) = (path.to_string_lossy().into_owned(), Self::shipped());
        if !storage::is_file(path) && shipped.contains(&name) {
            let file = format!("{name}.ron");
            return Self::read(Source::decode(&file, &assets::bytes(&format!("assignments/{file}")))?, None);
        } else if !storage::exists(path) && extension(path).is_empty() {
            let cause = phrase!("assignment-unknown", names = shipped.join(", "));
            return Err(FileError::whole(name, cause));
        }
        Self::read(Source::read(path)?, path.parent())
    }

    /// Whether a file begins as an assignment does. It may be broken further on.
    pub fn is_at(path: &Path) -> bool {
        let source = (extension(path) == "ron" && storage::is_file(path)).then(|| Source::read(path).ok());
        source.flatten().is_some_and(|source| levels::tag_of(&source.text).eq_ignore_ascii_case(TAG))
    }

    /// `folder` is where its own levels are.
    pub(super) fn read(source: Source, folder: Option<&Path>) -> Result<Self, FileError> {
        source.check_ordinary_size()?;
        let mut fields = Fields::parse(&source)?;
        fields.tag_among(&[TAG])?;
        fields.format_version(FORMAT)?;
        let [mut name, about] =
            [["name", "name_es"], ["about", "about_es"]].map(|names| caption(&mut fields, names));
        if name.text.is_empty() {
            name.text =
                Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        let is_plain = |file: &String| file.ends_with(".py") && !file.contains(['/', '\\', ':']);
        let file = checked(&mut fields, "file", is_plain, phrase!("assignment-bad-file"));
        let file = file.unwrap_or_else(|| "solution.py".to_owned());
        let files = support::read(&mut fields, folder, &file);
        let limits =
            (amount(&mut fields, TIMEOUT), amount(&mut fields, STARTUP), amount(&mut fields, MEMORY));
        let mut reader =
            QuestionReader { source: &source, folder, own_levels: Vec::new(), first_level: None };
        let questions = items(&mut fields, "questions").and_then(|items| {
            let questions: Vec<_> =
                items.into_iter().map(|item| reader.question(&mut fields, item)).collect();
            questions.into_iter().collect::<Option<Vec<_>>>()
        });
        let own_levels = reader.own_levels;
        let whole =
            || Some((Limits { timeout: limits.0?, startup: limits.1?, memory: limits.2? }, questions?));
        let (limits, questions) = fields.finish(whole())?;
        Ok(Self { name, about, file, limits, files, questions, source, own_levels })
    }

    pub fn points(&self) -> f64 {
        self.questions.iter().map(|question| question.points).sum()
    }

    pub fn summary(&self) -> Phrase {
        phrase!("assignment-summary", questions = self.questions.len(), points = super::points(self.points()))
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let levels = self.questions.iter().flat_map(|question| &question.levels);
        let own = Fingerprint::new().and(&self.source.text);
        let own = self.files.iter().fold(own, |print, (_, bytes)| print.and(bytes));
        levels.fold(own, |print, level| print.and(level.to_ron()))
    }
}

fn caption(fields: &mut Fields, names: [&'static str; 2]) -> Caption {
    let [text, spanish] = names.map(|name| fields.text(name, LONGEST_TEXT));
    Caption { text, spanish }
}

/// A field that may be left out, and is a problem unless it `is_good`.
fn checked<T: serde::de::DeserializeOwned>(
    fields: &mut Fields,
    name: &'static str,
    is_good: impl FnOnce(&T) -> bool,
    cause: Phrase,
) -> Option<T> {
    let Located { value, span } = fields.optional(name)?;
    if !is_good(&value) {
        fields.report(Problem::at(span, cause));
    }
    Some(value)
}

/// A time or an amount of memory, written as the agent's option of that name is.
fn amount<T: OptionValue>(fields: &mut Fields, option: crate::engine::OptionInfo) -> Option<T> {
    let Some(Located { value, span }) = fields.optional::<String>(option.name) else {
        return T::read(option.default).ok();
    };
    T::read(&value)
        .map_err(|what| fields.report(Problem::at(span, phrase!("ron-expected", what = what))))
        .ok()
}

fn items<'a>(fields: &mut Fields<'a>, name: &'static str) -> Option<Vec<RawField<'a>>> {
    let list = fields.required_raw(name)?;
    let items = fields.items(list)?;
    if !(1..=MOST_ITEMS).contains(&items.len()) {
        fields.report(Problem::at(fields.span(list), phrase!("assignment-list-length", most = MOST_ITEMS)));
        return None;
    }
    Some(items)
}

struct QuestionReader<'a> {
    source: &'a Source,
    folder: Option<&'a Path>,
    own_levels: Vec<(String, PathBuf)>,
    /// Of the question being read.
    first_level: Option<String>,
}

impl<'a> QuestionReader<'a> {
    fn question(&mut self, fields: &mut Fields<'a>, item: RawField<'a>) -> Option<Question> {
        let span = fields.span(item);
        let tag = levels::tag_of(&self.source.text[span.clone()]);
        if !QUESTIONS.contains(&tag) {
            let problem =
                Problem::at(span.start..span.start + tag.len(), phrase!("ron-unknown-word", word = tag));
            fields.report(problem.hint(did_you_mean(tag, &QUESTIONS)));
            return None;
        }
        fields.inner(item, tag, |fields| {
            let name = caption(fields, ["name", "name_es"]);
            let points = fields.required::<f64>("points").and_then(|Located { value, span }| {
                let within = crate::engine::within(value, &(0.0..=10_000.0));
                within
                    .map_err(|what| fields.report(Problem::at(span, phrase!("ron-expected", what = what))))
                    .ok()
            });
            let is_name =
                |name: &String| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            let function = checked(fields, "function", is_name, phrase!("assignment-bad-function"));
            let (task, written) = (self.task(fields, tag), self.first_level.take());
            let (levels, task) = task?;
            Some(Question { name, points: points?, function, levels, written: written?, task })
        })
    }

    fn task(&mut self, fields: &mut Fields<'a>, tag: &str) -> Option<(Vec<Level>, Task)> {
        let alone = (|kind: GameKind| !kind.has_two_players()) as fn(GameKind) -> bool;
        let (paired, maze) =
            (GameKind::has_two_players as fn(_) -> _, (|kind| kind == GameKind::Maze) as fn(_) -> _);
        match tag {
            "Solves" => {
                let (shortest, blind) = (fields.value_or("shortest", false), fields.value_or("blind", false));
                let expanded = checked(fields, "expanded", |_| !blind, phrase!("assignment-blind-expands"));
                let levels = self.levels(fields, if blind { maze } else { alone })?;
                Some((levels, Task::Solves { shortest, expanded, blind }))
            }
            "Heuristic" => Some((vec![self.one(fields, "level", alone)?], Task::Heuristic)),
            "Perfect" => Some((vec![self.one(fields, "game", paired)?], Task::Perfect)),
            "Beats" => {
                let range = |least: &str, most: &str| {
                    phrase!("ron-expected", what = phrase!("expected-range", least = least, most = most))
                };
                let games = checked(fields, "games", |games| (1..=1000).contains(games), range("1", "1000"));
                let score = checked(fields, "score", |score| (0.0..=1.0).contains(score), range("0", "1"));
                let level = self.one(fields, "game", paired);
                let opponent = agent(fields, "opponent", level.as_ref().map(Level::kind))?;
                Some((
                    vec![level?],
                    Task::Beats { opponent, games: games.unwrap_or(10), score: score.unwrap_or(0.5) },
                ))
            }
            _ => {
                let (levels, agent) =
                    (self.levels(fields, maze), agent(fields, "agent", Some(GameKind::Maze)));
                Some((levels?, Task::WalksLike { agent: agent? }))
            }
        }
    }

    fn levels(&mut self, fields: &mut Fields<'a>, suits: fn(GameKind) -> bool) -> Option<Vec<Level>> {
        let levels: Vec<_> =
            items(fields, "levels")?.into_iter().map(|item| self.level(fields, item, suits)).collect();
        levels.into_iter().collect()
    }

    fn one(
        &mut self,
        fields: &mut Fields<'a>,
        name: &'static str,
        suits: fn(GameKind) -> bool,
    ) -> Option<Level> {
        let item = fields.required_raw(name)?;
        self.level(fields, item, suits)
    }

    fn level(
        &mut self,
        fields: &mut Fields<'a>,
        item: RawField<'a>,
        suits: fn(GameKind) -> bool,
    ) -> Option<Level> {
        let Located { value: name, span } = fields.typed::<String>(item)?;
        self.first_level.get_or_insert(name.clone());
        let level = self.find_level(&name).and_then(|level| {
            let games = GameKind::ALL.iter().filter(|&&kind| suits(kind)).map(|kind| kind.name());
            let wrong = phrase!("assignment-wrong-game", games = games.collect::<Vec<_>>().join(", "));
            if suits(level.kind()) { Ok(level) } else { Err(wrong) }
        });
        level.map_err(|cause| fields.report(Problem::at(span, cause))).ok()
    }

    /// A file beside the assignment, a shipped level, or a game such as `hex:size=7`.
    fn find_level(&mut self, name: &str) -> Result<Level, Phrase> {
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let own =
            self.folder.map(|folder| folder.join(name)).filter(|path| is_inside && storage::is_file(path));
        if let Some(path) = own {
            self.own_levels.push((name.to_owned(), path.clone()));
            return levels::load_first(&path, &ImportHints::default()).map_err(|error| error.summary());
        }
        if let Some(kind) = name.split(':').next().and_then(GameKind::from_name) {
            return Ok(Level {
                name: Caption::of(&kind.title()),
                ..Level::new("", kind.new_game(&name.parse()?)?)
            });
        }
        let shipped =
            is_inside.then(|| levels::shipped_level(&format!("{}.ron", name.trim_end_matches(".ron"))));
        shipped.flatten().and_then(Result::ok).ok_or_else(|| phrase!("assignment-no-level", name = name))
    }
}

/// One of Recreo's own agents, for a game if that is known.
fn agent(fields: &mut Fields, name: &'static str, kind: Option<GameKind>) -> Option<Spec> {
    let Located { value, span } = fields.required::<String>(name)?;
    let agent = value.parse::<Spec>().and_then(|agent| {
        if agent.starts_program() || agent.is_human() {
            return Err(phrase!("assignment-own-agents"));
        }
        let fault = kind.and_then(|kind| levels::seat_faults(kind, std::slice::from_ref(&agent)).pop());
        fault.map_or(Ok(agent), Err)
    });
    agent.map_err(|cause| fields.report(Problem::at(span, cause))).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(fields: &str) -> Vec<String> {
        let source = Source::decode("a.ron", format!("Assignment({fields})").as_bytes()).unwrap();
        let findings = Assignment::read(source, Some(Path::new("levels"))).err().map(|error| error.findings);
        findings.unwrap_or_default().iter().map(|finding| finding.cause.key().to_owned()).collect()
    }

    #[test]
    fn every_fault_is_found_and_none_can_start_a_program() {
        for (question, fault) in [
            (r#"Beats(points: 1, game: "hex", opponent: "external:command=true")"#, "assignment-own-agents"),
            (r#"Beats(points: 1, game: "hex", opponent: " Python:file=a.py")"#, "assignment-own-agents"),
            (r#"WalksLike(points: 1, levels: ["maze"], agent: "python:file=a.py")"#, "assignment-own-agents"),
            (r#"Beats(points: 1, game: "hex", opponent: "random", score: 60)"#, "ron-expected"),
            (r#"Beats(points: 1, game: "hex", opponent: "nobody")"#, "seat-fault"),
            (r#"Solves(points: -1, levels: ["tiles"])"#, "ron-expected"),
            (r#"Solves(points: 1, levels: ["hex"])"#, "assignment-wrong-game"),
            (r#"Solves(points: 1, levels: [])"#, "assignment-list-length"),
            (r#"Solves(points: 1, levels: ["../levels/maze/03-pillar.ron"])"#, "assignment-no-level"),
            (r#"Solves(points: 1, levels: ["tiles"], function: "a()")"#, "assignment-bad-function"),
            (r#"Solves(points: 1, levels: ["tiles"], command: "true")"#, "field-unknown"),
            (r#"Solve(points: 1)"#, "ron-unknown-word"),
        ] {
            assert_eq!(faults(&format!("questions: [{question}]")), [fault], "{question}");
        }
        let both = r#"file: "../a.py", timeout: "5", questions: [Perfect(points: 0.5, game: "tictactoe")]"#;
        assert_eq!(faults(both), ["assignment-bad-file", "ron-expected"]);
    }
}
