//! A lesson's file.

use std::path::Path;

use serde::Deserialize;

use super::{Ask, Lesson, LessonStep, Measure};
use crate::engine::{Options, Spec};
use crate::files::{Fields, FileError, Located, Problem, RawField, Source};
use crate::games::{by_players, graph, with_setup};
use crate::lab::file::{LONGEST_TEXT, shipped};
use crate::lab::{Exhibit, LabFile, LabView, Subject, game_tree};
use crate::levels::{self, ImportHints, Level, Replay};
use crate::platform::storage;
use crate::words::{Caption, Phrase, phrase};

const FORMAT: u32 = 1;
const MOST_STEPS: usize = 100;
const MOST_CHOICES: usize = 6;

impl Lesson {
    pub fn id_of(file: &str) -> String {
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        stem.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-').to_owned()
    }

    pub(in crate::lab) fn read(source: &Source, folder: Option<&Path>) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.format_version(FORMAT)?;
        let (name, about) = fields.name_and_about(LONGEST_TEXT);
        let seed = fields.value_or("seed", 1);
        let mut reader = StepReader { folder, seed, last: None, needs_files: false };
        let steps = fields.required_raw("steps").and_then(|list| {
            let items = fields.items(list)?;
            if !(1..=MOST_STEPS).contains(&items.len()) {
                fields
                    .report(Problem::at(fields.span(list), phrase!("lesson-step-count", most = MOST_STEPS)));
                return None;
            }
            let steps: Vec<_> =
                items.into_iter().map(|item| fields.inner(item, "Step", |step| reader.step(step))).collect();
            steps.into_iter().collect()
        });
        let (id, text, needs_files) = (Self::id_of(&source.file), source.text.clone(), reader.needs_files);
        fields.finish(steps.map(|steps| Self { id, name, about, steps, text, needs_files }))
    }
}

/// A level, its agents and a view, written as a step writes them.
pub(in crate::lab) fn read_exhibit(fields: &mut Fields) -> Option<Exhibit> {
    StepReader { folder: None, seed: 1, last: None, needs_files: false }.exhibit(fields)
}

#[derive(Deserialize)]
enum Moment {
    End,
}

struct StepReader<'a> {
    folder: Option<&'a Path>,
    seed: u64,
    /// A step keeps what it leaves unsaid from the one before. The inner `None` is a level that did not read.
    last: Option<Option<Exhibit>>,
    needs_files: bool,
}

impl StepReader<'_> {
    fn step(&mut self, fields: &mut Fields) -> Option<LessonStep> {
        let [text, why] =
            [["text", "text_es"], ["why", "why_es"]].map(|names| fields.caption(names, LONGEST_TEXT));
        let exhibit = self.exhibit(fields);
        let speed = fields.optional::<f32>("speed").map(|speed| speed.value);
        let until = fields.optional::<usize>("until");
        let ask = fields.optional::<Ask>("ask");
        let [english, spanish] = ["choices", "choices_es"].map(|name| fields.optional::<Vec<String>>(name));
        let (english, written) = (english.map(|list| list.value).unwrap_or_default(), spanish.clone());
        let mut spanish = spanish.into_iter().flat_map(|list| list.value);
        let choice = |text| Caption { text, spanish: spanish.next().unwrap_or_default() };
        let choices: Vec<_> = english.into_iter().map(choice).collect();
        if text.text.is_empty() {
            fields.report(Problem::at(fields.tag_span(), phrase!("field-missing", field = "text")));
        }
        if let Some(list) = written.filter(|list| list.value.len() != choices.len()) {
            fields.report(Problem::at(list.span, phrase!("lesson-choice-count", count = choices.len())));
        }
        let exhibit = exhibit?;
        if let Some((ask, cause)) =
            ask.as_ref().and_then(|ask| Some((ask, misfit(ask.value, &exhibit, &choices)?)))
        {
            fields.report(Problem::at(ask.span.clone(), cause));
        }
        if let Some(until) = until.as_ref().filter(|until| until.value <= exhibit.moment) {
            fields.report(Problem::at(until.span.clone(), phrase!("lesson-until-too-soon")));
        }
        let until = until.map(|until| until.value);
        Some(LessonStep { text, exhibit, speed, until, ask: ask.map(|ask| ask.value), choices, why })
    }

    fn exhibit(&mut self, fields: &mut Fields) -> Option<Exhibit> {
        let level = if self.last.is_none() { fields.required_raw("level") } else { fields.raw("level") };
        let (moves, view) = (fields.optional::<Vec<String>>("moves"), fields.optional::<LabView>("view"));
        let agents = fields.raw("agents").and_then(|list| fields.list::<String>(list));
        let stop = fields.raw("stop").and_then(|raw| {
            let is_word = raw.text().starts_with(char::is_alphabetic);
            if is_word {
                fields.typed::<Moment>(raw).map(|_| usize::MAX)
            } else {
                Some(fields.typed(raw)?.value)
            }
        });
        let earlier = self.last.replace(None).flatten();
        let mut exhibit = match level {
            Some(level) => {
                let subject = self.subject(fields, level)?;
                Exhibit { view: LabView::offered(&subject)[0], seed: self.seed, ..Exhibit::of(subject) }
            }
            None => Exhibit { moment: 0, ..earlier? },
        };
        let mut refuse = |span, cause| fields.report(Problem::at(span, cause));
        if let Some(Located { value: view, span }) = view {
            if !LabView::offered(&exhibit.subject).contains(&view) {
                refuse(span, phrase!("lab-no-such-view", view = view.title()));
            } else if std::mem::replace(&mut exhibit.view, view).searches().min(1) != view.searches().min(1) {
                exhibit.agents.clear();
            }
        }
        if let Some(Located { value, span }) = moves
            && let Err(cause) = play(&mut exhibit.subject, value)
        {
            refuse(span, cause);
        }
        if let Some(agents) = agents {
            exhibit.agents.clear();
            for (number, Located { value, span }) in agents.into_iter().enumerate() {
                match value.parse().and_then(|agent| exhibit.admit(&agent, number).map(|()| agent)) {
                    Ok(agent) => exhibit.agents.push(agent),
                    Err(cause) => refuse(span, cause),
                }
            }
        }
        exhibit.moment = stop.unwrap_or(0);
        self.last = Some(Some(exhibit.clone()));
        Some(exhibit)
    }

    /// A level written in place, a shipped one, or a file beside the lesson.
    fn subject<'a>(&mut self, fields: &mut Fields<'a>, raw: RawField<'a>) -> Option<Subject> {
        let game = |mut level: Level| {
            // A challenge would seat agents of its own.
            by_players!(&mut level.setup, _ => {}, setup => setup.challenge = None);
            Subject::Game(Box::new(Level {
                replay: Replay { played: level.replay.played.clone(), ..Replay::default() },
                ..level
            }))
        };
        let (span, tree) = (fields.span(raw), LabFile::subject);
        let found = if raw.text().starts_with('"') {
            let name = fields.typed::<String>(raw)?.value;
            let id = format!("{}.ron", name.trim_end_matches(".ron"));
            let beside = self.folder.map(|folder| folder.join(&name));
            if let Some(path) = beside.filter(|path| storage::is_file(path)) {
                self.needs_files = true;
                match LabFile::find(&path) {
                    Some(source) => tree(&source),
                    None => levels::load_first(&path, &ImportHints::default()).map(game),
                }
            } else if let Some(level) = levels::shipped_level(&id) {
                level.map(game)
            } else if let Some(source) = shipped(&id) {
                tree(&source)
            } else {
                fields.report(Problem::at(span, phrase!("lesson-no-level", name)));
                return None;
            }
        } else {
            let source = fields.in_place(raw);
            if [game_tree::TAG, graph::TAG].iter().any(|tag| raw.text().starts_with(tag)) {
                tree(&source)
            } else {
                Level::from_ron(&source).map(game)
            }
        };
        found.map_err(|error| fields.report(Problem::at(span.start..span.start + 1, error.summary()))).ok()
    }
}

/// Makes these the moves played since the level's opening.
fn play(subject: &mut Subject, moves: Vec<String>) -> Result<(), Phrase> {
    let Subject::Game(level) = subject else { return Err(phrase!("lesson-tree-has-no-moves")) };
    with_setup!(&level.setup, setup => crate::games::Setup::opening(setup).play_text(&moves.join(" ")))?;
    level.replay.played = moves;
    Ok(())
}

impl Exhibit {
    /// Whether a file or a link, which may be a stranger's, can have this as its agent with this number.
    pub fn admit(&self, agent: &Spec, number: usize) -> Result<(), Phrase> {
        let seated = self.subject.kind().filter(|_| self.view.searches() == 0);
        let (roster, room) = match seated {
            Some(kind) => (kind.agents(), kind.facts().showcase.len()),
            None => (self.subject.searches(), 2),
        };
        if number >= room {
            return Err(phrase!("lesson-too-many-agents", most = room));
        } else if agent.is_human() && self.view.searches() == 0 {
            return Ok(());
        } else if let (Subject::Graph(graph), crate::lab::replay::NAME) = (&self.subject, agent.name.as_str())
        {
            return crate::lab::replay::study(graph, agent).map(drop);
        }
        let options = roster.entry(&agent.name)?.options;
        let reaches_out = |option: &str| ["command", "file"].contains(&option);
        if options.iter().any(|option| reaches_out(option.name)) || agent.get("model").is_some() {
            return Err(phrase!("lesson-own-agents-only"));
        }
        Options::check(agent, options)?;
        let fault = seated.and_then(|kind| levels::seat_faults(kind, std::slice::from_ref(agent)).pop());
        fault.map_or(Ok(()), Err)
    }
}

/// Why a question cannot be asked of what is on the stage.
fn misfit(ask: Ask, exhibit: &Exhibit, choices: &[Caption]) -> Option<Phrase> {
    let (searches, kind) = (exhibit.view.searches(), exhibit.subject.kind());
    let is_two_player = kind.is_some_and(|kind| kind.has_two_players());
    let is_number = |choice: &Caption| super::number(&choice.text).is_some();
    match ask {
        Ask::Node if searches != 1 => Some(phrase!("lesson-needs.tree")),
        Ask::Least(_) if searches != 2 => Some(phrase!("lesson-needs.compare")),
        Ask::Ending if searches > 0 || kind != Some(crate::games::GameKind::Maze) => {
            Some(phrase!("lesson-needs.maze"))
        }
        Ask::Winner | Ask::Cell if searches > 0 || !is_two_player => {
            Some(phrase!("lesson-needs.two-players"))
        }
        Ask::Among(_) | Ask::Choice(_) if !(2..=MOST_CHOICES).contains(&choices.len()) => {
            Some(phrase!("lesson-needs.choices", most = MOST_CHOICES))
        }
        Ask::Among(_) if !choices.iter().all(is_number) => Some(phrase!("lesson-needs.numbers")),
        Ask::Choice(right) if !(1..=choices.len()).contains(&right) => {
            Some(phrase!("lesson-needs.choice", most = choices.len()))
        }
        Ask::Least(_) | Ask::Ending | Ask::Winner if ![0, 3].contains(&choices.len()) => {
            Some(phrase!("lesson-choice-count", count = 3))
        }
        Ask::Number(Measure::Given(number)) if !number.is_finite() => Some(phrase!("expected-number")),
        _ => None,
    }
}
