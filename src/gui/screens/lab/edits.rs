//! What has been changed of the problem on the stage: it can be undone, and is kept with its original.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::field::Field;
use super::hand::Hand;
use super::{Staged, position_of};
use crate::files::Source;
use crate::games::AnySetup;
use crate::games::graph::GraphLevel;
use crate::gui::app::intents::{Intent, OpenInLab, PutOnStage, Undo};
use crate::gui::app::lab::{Cue, LabState, shows_searches};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::gui::app::transport::Timeline;
use crate::gui::app::{GameSystems, Screen, in_game};
use crate::lab::{Exhibit, LabFile, LabView, Subject};
use crate::levels::Level;
use crate::platform::storage;
use crate::profile::TREES;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note.in_set(GameSystems::Announce).run_if(shows_searches));
    app.add_systems(Update, follow_board.in_set(GameSystems::Animate).run_if(in_game));
    app.add_observer(undo.run_if(shows_searches)).add_observer(revert);
    for screen in Screen::with_boards().chain([Screen::Menu]) {
        app.add_systems(OnEnter(screen), recall.after(super::set_stage));
    }
}

#[derive(Resource)]
pub(super) struct Edits {
    /// As it was opened.
    original: Subject,
    past: Vec<Subject>,
    latest: Subject,
    /// Where it is kept, unless it is a lesson's, or a graph too large to edit.
    file: Option<String>,
}

/// Brings back the original. That too can be undone.
#[derive(Event, Clone)]
pub(super) struct Revert;

/// A tree, a graph or a maze. Both are RON.
#[derive(Serialize, Deserialize)]
pub(crate) struct EditedProblem {
    original: String,
    edited: String,
}

/// The maze on the stage, if it has been painted since the game on the board began.
#[derive(SystemParam)]
pub(crate) struct Painted<'w> {
    staged: Option<Res<'w, Staged>>,
}

impl Painted<'_> {
    pub fn level(&self, session: &Session) -> Option<Level> {
        self.staged.as_ref()?.painted(session).cloned()
    }
}

/// Moves made in a game are no edit of it.
fn differ(one: &Subject, other: &Subject) -> bool {
    match (one, other) {
        (Subject::Game(one), Subject::Game(other)) => one.setup != other.setup,
        _ => one != other,
    }
}

fn source(text: &str) -> Source {
    Source { file: String::new(), text: text.to_owned() }
}

fn fresh_file() -> String {
    format!("{TREES}/{}.json", storage::fresh_stamp())
}

fn written(subject: &Subject) -> String {
    if let Subject::Game(level) = subject { level.to_ron() } else { subject.to_ron().unwrap_or_default() }
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn is_edited(&self) -> bool {
        differ(&self.original, &self.latest)
    }

    fn keep(&self, persistence: &mut Persistence) {
        let Some(file) = &self.file else { return };
        if self.is_edited() {
            let [original, edited] = [&self.original, &self.latest].map(written);
            persistence.keep_value(file, &EditedProblem { original, edited });
        } else {
            persistence.throw_away(file);
        }
    }
}

impl EditedProblem {
    /// Its name, and what opens it: a maze as it was left, or else the original, whose edits then come back.
    pub fn opening(&self) -> Option<(String, Intent)> {
        if let Ok(subject) = LabFile::subject(&source(&self.original)) {
            return Some((subject.name().shown(), OpenInLab(source(&self.original), None).into()));
        }
        let maze = Exhibit::of(Subject::Game(Box::new(Level::from_ron(&source(&self.edited)).ok()?)));
        let exhibit = Exhibit { view: LabView::Compare, moment: usize::MAX, ..maze };
        Some((exhibit.subject.name().shown(), PutOnStage(Cue::of(exhibit)).into()))
    }
}

fn recall(
    mut commands: Commands,
    (staged, edits): (Option<ResMut<Staged>>, Option<Res<Edits>>),
    (lab, persistence): (LabState, Res<Persistence>),
) {
    let Some(mut staged) = staged else { return commands.remove_resource::<Edits>() };
    let original = staged.subject.clone();
    // A painted maze is opened anew for the board, and its story goes on.
    if original.maze().is_some()
        && edits.is_some_and(|edits| edits.can_undo() && !differ(&edits.latest, &original))
    {
        return;
    }
    let is_kept = !lab.has_lesson() && original.graph().is_none_or(|level| level.graph.can_be_drawn());
    let mut file = is_kept.then(fresh_file);
    if let Some(text) = is_kept.then(|| original.to_ron()).flatten() {
        let edit = |file: String| {
            let EditedProblem { original, edited } = persistence.kept_value(&file)?;
            LabFile::subject(&source(&original)).ok().filter(|original| written(original) == text)?;
            Some((Some(file), LabFile::subject(&source(&edited)).ok()?))
        };
        if let Some(found) = persistence.kept_in(TREES).into_iter().rev().find_map(edit) {
            (file, staged.subject) = found;
        }
    }
    if let (Subject::Graph(edited), Some(read)) = (&mut staged.subject, original.graph()) {
        *edited = GraphLevel { graph: edited.graph.clone(), places: edited.places.clone(), ..read.clone() };
    }
    commands.insert_resource(Edits { original, past: Vec::new(), latest: staged.subject.clone(), file });
}

/// A level that changes under the Lab, as when a new maze grows, is a new original and no edit.
fn follow_board(
    session: If<Res<Session>>,
    (mut edits, mut staged): (If<ResMut<Edits>>, If<ResMut<Staged>>),
    mut on_board: Local<Option<AnySetup>>,
) {
    if on_board.as_ref() == Some(&session.level.setup) {
        return;
    }
    *on_board = Some(session.level.setup.clone());
    let original = position_of(&session.level);
    if differ(&original, &staged.subject) {
        let file = edits.file.as_ref().map(|_| fresh_file());
        (staged.subject, staged.moment) = (original.clone(), 0);
        **edits = Edits { latest: original.clone(), original, past: Vec::new(), file };
    }
}

/// A whole drag, or a whole number, is one edit.
fn note(
    (mut edits, staged): (If<ResMut<Edits>>, If<Res<Staged>>),
    (hand, fields): (Single<&Hand>, Query<&Field>),
    mut persistence: ResMut<Persistence>,
) {
    if !hand.is_busy() && fields.is_empty() && differ(&staged.subject, &edits.latest) {
        let before = std::mem::replace(&mut edits.latest, staged.subject.clone());
        edits.past.push(before);
        edits.keep(&mut persistence);
    }
}

fn undo(
    _: On<Undo>,
    (mut edits, mut staged, timeline): (If<ResMut<Edits>>, If<ResMut<Staged>>, Res<Timeline>),
    (hand, fields): (Single<&Hand>, Query<&Field>),
    mut persistence: ResMut<Persistence>,
) {
    if hand.is_busy() {
        return;
    }
    // A number that is being typed is not yet among the edits.
    let is_pending = !fields.is_empty() || differ(&staged.subject, &edits.latest);
    if let Some(earlier) = edits.past.pop_if(|_| !is_pending) {
        edits.latest = earlier;
        edits.keep(&mut persistence);
    }
    staged.change(&timeline, |exhibit| exhibit.subject = edits.latest.clone());
}

fn revert(_: On<Revert>, edits: If<Res<Edits>>, mut staged: If<ResMut<Staged>>, timeline: Res<Timeline>) {
    staged.change(&timeline, |exhibit| exhibit.subject = edits.original.clone());
}
