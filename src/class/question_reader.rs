//! Reads an assignment's questions, and the levels and tests that they name.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::question::{Algorithm, Beats, Case, Material, Question, Solves, Task, Tiers};
use crate::assets::{self, Assets};
use crate::engine::{OptionValue, Spec, within};
use crate::files::{Fields, Located, Problem, RawField, Source, Span, extension, is_inside};
use crate::games::GameKind;
use crate::games::gridworld::Rates;
use crate::games::maze::MazeLevel;
use crate::lab::LabFile;
use crate::levels::{self, ImportHints, Level};
use crate::platform::storage;
use crate::words::{Caption, Phrase, did_you_mean, phrase};

const QUESTIONS: [&str; 10] = [
    "Solves",
    "Heuristic",
    "Expands",
    "Prunes",
    "Beats",
    "Perfect",
    "WalksLike",
    "IteratesValues",
    "LearnsQ",
    "Tests",
];
const MOST_ITEMS: usize = 100;
pub(super) const LONGEST_TEXT: usize = 5_000;

/// What a question can be asked on.
#[derive(Clone, Copy, PartialEq)]
enum Suits {
    OnePlayer,
    Maze,
    TwoPlayers,
    Graph,
    Gridworld,
    TreeOrTwoPlayers,
    Tests,
}

impl Suits {
    fn game(self, kind: GameKind) -> bool {
        match self {
            Self::OnePlayer => !kind.has_two_players() && !kind.has_chance(),
            Self::Gridworld => kind == GameKind::Gridworld,
            Self::Maze => kind == GameKind::Maze,
            Self::TwoPlayers | Self::TreeOrTwoPlayers => kind.has_two_players(),
            Self::Graph | Self::Tests => false,
        }
    }

    fn admit(self, material: Material) -> Result<Material, Phrase> {
        let games = GameKind::ALL.iter().filter(|&&kind| self.game(kind)).map(|kind| kind.name());
        let tree = (self == Self::TreeOrTwoPlayers).then_some("Tree");
        let has_puzzle =
            |level: &Level| level.setup.get().is_some_and(|maze: &MazeLevel| maze.puzzle.is_some());
        match (&material, self) {
            (Material::Level(level), _) if has_puzzle(level) => Err(phrase!("outwit-refusal.question")),
            (Material::Level(level), _) if self.game(level.kind()) => Ok(material),
            (Material::Graph(_), Self::Graph)
            | (Material::Tree(_), Self::TreeOrTwoPlayers)
            | (Material::Tests(_), Self::Tests) => Ok(material),
            (_, Self::Graph) => Err(phrase!("assignment-needs-graph")),
            (_, Self::Tests) => Err(phrase!("assignment-needs-tests")),
            _ => Err(phrase!("assignment-wrong-game", games = Vec::from_iter(games.chain(tree)).join(", "))),
        }
    }
}

#[derive(Default)]
pub(super) struct QuestionReader<'a> {
    pub folder: Option<&'a Path>,
    /// The files beside the assignment that have been read: each as it is written there, and where it is.
    pub own_files: Vec<(String, PathBuf)>,
    /// What the hand-out has in place of some of the assignment's text.
    pub redactions: Vec<(Span, String)>,
}

impl<'a> QuestionReader<'a> {
    pub fn questions(&mut self, fields: &mut Fields<'a>) -> Option<Vec<Question>> {
        let list = fields.required_raw("questions")?;
        let questions: Vec<_> =
            items(fields, list)?.into_iter().map(|one| self.question(fields, one)).collect();
        questions.into_iter().collect()
    }

    /// The teacher's own code for students to start from. The hand-out has it under another name.
    pub fn starter(&mut self, fields: &mut Fields) -> Option<String> {
        let Located { value: name, span } =
            fields.optional::<String>("starter").filter(|name| !name.value.is_empty())?;
        self.redactions.push((span.clone(), "\"\"".into()));
        let source = self.own_file(&name).ok_or_else(|| phrase!("assignment-no-file", name = &name));
        let source = source.and_then(|path| Ok(Source::read(&path)?));
        Some(fields.accept(span, source)?.text)
    }

    fn question(&mut self, fields: &mut Fields<'a>, item: RawField<'a>) -> Option<Question> {
        let (start, tag) = (fields.span(item).start, levels::tag_of(item.text()));
        if !QUESTIONS.contains(&tag) {
            let problem = Problem::at(start..start + tag.len(), phrase!("ron-unknown-word", word = tag));
            fields.report(problem.hint(did_you_mean(tag, &QUESTIONS)));
            return None;
        }
        fields.inner(item, tag, |fields| {
            let name = fields.caption(["name", "name_es"], LONGEST_TEXT);
            let points =
                fields.required("points").and_then(|points| in_range(fields, points, 0.0..=10_000.0));
            let is_name =
                |name: &String| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            let function = checked(fields, "function", is_name, phrase!("assignment-bad-function"));
            let is_all_or_nothing = fields.value_or("all_or_nothing", false);
            let (task, field, suits) = task(fields, tag, function.as_deref());
            let (cases, withheld) = self.cases(fields, task.as_ref(), field, suits);
            let unseen = if suits == Suits::Maze { number(fields, "unseen", 0..=MOST_ITEMS) } else { None };
            let (task, unseen) = (task?, unseen.unwrap_or(0));
            if let Task::Beats(Beats { opponent: agent, .. }) | Task::WalksLike { agent } = &task {
                let fault = cases.iter().find_map(|case| match &case.material {
                    Material::Level(level) => {
                        levels::seat_faults(level.kind(), std::slice::from_ref(agent)).pop()
                    }
                    _ => None,
                });
                let written = fields.raw(if suits == Suits::Maze { "agent" } else { "opponent" })?;
                fault.into_iter().for_each(|cause| fields.report(Problem::at(fields.span(written), cause)));
            }
            Some(Question {
                name,
                points: points?,
                function,
                cases,
                withheld,
                unseen,
                is_all_or_nothing,
                task,
            })
        })
    }

    /// Those in `field` and in `hidden`, and how many a hand-out lacks. One that does not read is left out.
    fn cases(
        &mut self,
        fields: &mut Fields<'a>,
        task: Option<&Task>,
        field: &'static str,
        suits: Suits,
    ) -> (Vec<Case>, usize) {
        let (hidden, mut named, mut withheld) = (fields.raw("hidden"), Vec::new(), 0);
        let usual = match task {
            Some(Task::Expands(algorithm)) => shipped_cases(algorithm.name()),
            Some(Task::Prunes) => shipped_cases("alphabeta"),
            _ => Vec::new(),
        };
        let may_lack = hidden.is_some() || !usual.is_empty() || suits == Suits::Graph;
        let shown = if may_lack { fields.raw(field) } else { fields.required_raw(field) };
        match shown {
            Some(list) if field.ends_with('s') => {
                named.extend(items(fields, list).into_iter().flatten().map(|item| (item, false)));
            }
            one => named.extend(one.map(|item| (item, false))),
        }
        match hidden {
            Some(list) if list.text().starts_with('[') => {
                let hidden = items(fields, list).unwrap_or_default();
                self.redactions.push((fields.span(list), hidden.len().to_string()));
                named.extend(hidden.into_iter().map(|item| (item, true)));
            }
            Some(count) => match count.text().parse() {
                Ok(count @ 1..=MOST_ITEMS) => withheld = count,
                _ => _ = items(fields, count),
            },
            None => {}
        }
        let mut cases = if shown.is_none() { usual } else { Vec::new() };
        for (item, is_hidden) in named {
            let Some(Located { value: written, span }) = fields.typed::<String>(item) else { continue };
            let material = self.find(&written, suits).and_then(|material| suits.admit(material));
            cases.extend(fields.accept(span, material).map(|material| Case { material, written, is_hidden }));
        }
        (cases, withheld)
    }

    fn own_file(&mut self, name: &str) -> Option<PathBuf> {
        let path = self.folder?.join(name);
        (is_inside(name.as_ref()) && storage::is_file(&path))
            .then(|| self.own_files.push((name.to_owned(), path.clone())))?;
        Some(path)
    }

    /// A file beside the assignment, a shipped level, or a game such as `hex:size=7`.
    fn find(&mut self, name: &str, suits: Suits) -> Result<Material, Phrase> {
        let level = |level| Material::Level(Box::new(level));
        if let Some(path) = self.own_file(name) {
            let material = match LabFile::find(&path) {
                Some(source) => return of_the_lab(&source),
                None if extension(&path) == "py" => Source::read(&path)
                    .map(|source| Material::Tests(Source { file: name.to_owned(), ..source })),
                None => levels::load_first(&path, &ImportHints::default()).map(level),
            };
            return Ok(material?);
        } else if suits == Suits::Tests {
            return Err(phrase!("assignment-no-file", name));
        } else if let Some(kind) = name.split(':').next().and_then(GameKind::from_name) {
            let setup = kind.new_game(&name.parse()?)?;
            return Ok(level(Level { name: Caption::of(&kind.title()), ..Level::new("", setup) }));
        }
        let id = format!("{}.ron", name.trim_end_matches(".ron"));
        match is_inside(name.as_ref()).then(|| (levels::shipped_level(&id), crate::lab::shipped(&id))) {
            Some((Some(Ok(shipped)), _)) => Ok(level(shipped)),
            Some((_, Some(source))) => of_the_lab(&source),
            _ => Err(phrase!("assignment-no-level", name)),
        }
    }
}

fn of_the_lab(source: &Source) -> Result<Material, Phrase> {
    match LabFile::read(source, None)? {
        LabFile::Tree(tree) => Ok(Material::Tree(tree)),
        LabFile::Graph(graph) => Ok(Material::Graph(graph)),
        LabFile::Lesson(_) => Err(phrase!("assignment-lesson")),
    }
}

/// The graphs or trees that were built to expose the mistakes of an algorithm.
fn shipped_cases(algorithm: &str) -> Vec<Case> {
    let folder = format!("assignments/{algorithm}/");
    let mut paths: Vec<_> = Assets::iter().filter(|path| path.starts_with(&folder)).collect();
    paths.sort();
    let case = |path: &str| {
        let material = of_the_lab(&Source::decode(path, &assets::bytes(path)).ok()?).ok()?;
        Some(Case { material, written: String::new(), is_hidden: false })
    };
    paths.iter().map(|path| case(path).expect("a test reads them all")).collect()
}

/// Also the field that names its levels, and what they must be.
fn task(fields: &mut Fields, tag: &str, function: Option<&str>) -> (Option<Task>, &'static str, Suits) {
    let shares = 0.0..=1.0;
    match tag {
        "Solves" => {
            let (shortest, blind) = (fields.value_or("shortest", false), fields.value_or("blind", false));
            let needs = |field| phrase!("assignment-needs-field", field);
            let expanded = checked(fields, "expanded", |_| !blind, phrase!("assignment-blind-expands"));
            let heuristic = checked(fields, "heuristic", |_| !blind, phrase!("assignment-blind-expands"));
            let steps_per_passage = checked(fields, "steps_per_passage", |_| blind, needs("blind: true"));
            let partial = match expanded {
                Some(most) => tiers(fields, most as f64..=1e9),
                None => {
                    checked(fields, "partial", |_| false, needs("expanded")).map(Tiers).unwrap_or_default()
                }
            };
            let heuristic = heuristic.unwrap_or(false);
            let algorithm = function.and_then(Algorithm::named);
            let solves =
                Solves { shortest, expanded, partial, heuristic, blind, algorithm, steps_per_passage };
            (Some(Task::Solves(solves)), "levels", if blind { Suits::Maze } else { Suits::OnePlayer })
        }
        "Heuristic" => {
            let inconsistent = number(fields, "inconsistent", shares).unwrap_or(0.0);
            (Some(Task::Heuristic { inconsistent }), "level", Suits::OnePlayer)
        }
        "Expands" => {
            let algorithm = fields.required::<String>("algorithm").and_then(|Located { value, span }| {
                let choices = Algorithm::ALL.map(Algorithm::name).join(", ");
                fields.accept(span, Algorithm::named(&value).ok_or(phrase!("choices-are", choices)))
            });
            (algorithm.map(Task::Expands), "levels", Suits::Graph)
        }
        "Prunes" => (Some(Task::Prunes), "levels", Suits::TreeOrTwoPlayers),
        "Perfect" => {
            let (partial, time) = (tiers(fields, shares), amount(fields, "time"));
            (Some(Task::Perfect { partial, time }), "game", Suits::TwoPlayers)
        }
        "Beats" => {
            let games = number(fields, "games", 1..=1000).unwrap_or(10);
            let score = number(fields, "score", shares).unwrap_or(0.5);
            let (partial, time) = (tiers(fields, 0.0..=score), amount::<Duration>(fields, "time"));
            let beats =
                agent(fields, "opponent").map(|opponent| Beats { opponent, games, score, partial, time });
            (beats.map(Task::Beats), "game", Suits::TwoPlayers)
        }
        "WalksLike" => (agent(fields, "agent").map(|agent| Task::WalksLike { agent }), "levels", Suits::Maze),
        "IteratesValues" => (Some(Task::IteratesValues), "levels", Suits::Gridworld),
        "LearnsQ" => {
            let episodes = number(fields, "episodes", 1..=5000).unwrap_or(300);
            // At 0 or 1, some mistakes would look right.
            let [alpha, epsilon] =
                ["alpha", "epsilon"].map(|name| number(fields, name, 0.01..=0.99).unwrap_or(0.3));
            (Some(Task::LearnsQ(Rates { episodes, alpha, epsilon })), "levels", Suits::Gridworld)
        }
        _ => (Some(Task::Tests), "tests", Suits::Tests),
    }
}

fn tiers(fields: &mut Fields, marks: RangeInclusive<f64>) -> Tiers {
    let listed = fields.list_or_empty("partial");
    let tier = |Located { value: (mark, share), span }: Located<(f64, f64)>| {
        let mark = in_range(fields, Located { value: mark, span: span.clone() }, marks.clone());
        mark.zip(in_range(fields, Located { value: share, span }, 0.0..=1.0))
    };
    Tiers(listed.into_iter().filter_map(tier).collect())
}

/// One of Recreo's own agents.
fn agent(fields: &mut Fields, name: &'static str) -> Option<Spec> {
    let Located { value, span } = fields.required::<String>(name)?;
    let agent = value.parse::<Spec>().and_then(|agent| {
        if agent.starts_program() || agent.is_human() {
            Err(phrase!("assignment-own-agents"))
        } else {
            Ok(agent)
        }
    });
    fields.accept(span, agent)
}

/// A field that may be left out, and is a problem unless it `is_good`.
pub(super) fn checked<T: DeserializeOwned>(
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

/// A time or an amount of memory that may be left out, written as an agent's option is.
pub(super) fn amount<T: OptionValue>(fields: &mut Fields, name: &'static str) -> Option<T> {
    let Located { value, span } = fields.optional::<String>(name)?;
    fields.accept(span, T::read(&value).map_err(expected))
}

fn number<T>(fields: &mut Fields, name: &'static str, range: RangeInclusive<T>) -> Option<T>
where
    T: DeserializeOwned + PartialOrd + Display,
{
    fields.optional(name).and_then(|number| in_range(fields, number, range))
}

fn in_range<T: PartialOrd + Display>(
    fields: &mut Fields,
    number: Located<T>,
    range: RangeInclusive<T>,
) -> Option<T> {
    fields.accept(number.span, within(number.value, &range).map_err(expected))
}

fn expected(what: Phrase) -> Phrase {
    phrase!("ron-expected", what)
}

fn items<'a>(fields: &mut Fields<'a>, list: RawField<'a>) -> Option<Vec<RawField<'a>>> {
    fields.some_items(list, MOST_ITEMS, phrase!("assignment-list-length", most = MOST_ITEMS))
}
