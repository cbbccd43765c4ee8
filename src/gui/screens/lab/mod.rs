//! The Lab: the algorithm takes the stage.

mod algorithm;
mod bar;
mod blackboard;
mod camera;
mod catalogue;
mod edits;
mod field;
mod files;
mod front_door;
mod hand;
mod keeping;
mod lesson;
mod projector;
mod python;
mod replies;
mod searches;
mod setup;
#[cfg(test)]
mod tests;
mod tools;
mod tree;

use bevy::prelude::*;
use bevy::state::state::PreviousState;
pub(crate) use blackboard::{Blackboard, Pointer};
pub(crate) use edits::{EditedProblem, Painted};
pub(crate) use lesson::Pointed;

use crate::gui::app::lab::{Cue, Lab, LabState, shows_searches};
use crate::gui::app::session::Session;
use crate::gui::app::transport::{Timeline, Winding};
use crate::gui::app::{GameSystems, Hud, HudSystems, LessonState, Mode, Screen};
use crate::gui::frame::{Layout, share_out};
use crate::lab::tree::{Layers, Staging};
use crate::lab::{Exhibit, LabView, Subject};
use crate::levels::{Level, Replay};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        blackboard::plugin,
        catalogue::plugin,
        edits::plugin,
        files::plugin,
        front_door::plugin,
        keeping::plugin,
        lesson::plugin,
        projector::plugin,
        replies::plugin,
    ));
    app.init_resource::<searches::Timed>().add_observer(python::open).add_observer(tools::export_table);
    app.add_observer(searches::restart.run_if(shows_searches))
        .add_observer(searches::play_again.run_if(shows_searches));
    for screen in Screen::with_boards().chain([Screen::Menu]) {
        app.add_systems(OnEnter(screen), set_stage);
    }
    let frame = (bar::show, lesson::card).chain().run_if(in_state(Mode::Lab));
    app.add_systems(Hud, frame.after(share_out).in_set(HudSystems::Layout));
    let panels = (setup::panel, algorithm::panel, algorithm::sentence, field::show);
    app.add_systems(Hud, panels.chain().in_set(HudSystems::Scene).run_if(shows_searches));
    app.add_systems(Hud, lesson::cast.in_set(HudSystems::Scene).run_if(in_state(Mode::Lab)));
    let tools = tools::show.after(HudSystems::Board).before(HudSystems::Overlays);
    app.add_systems(Hud, tools.run_if(blackboard::is_on_show));
    let searching = (
        (hand::on_graph, hand::on_maze, tree::steer, tree::click).in_set(GameSystems::Input),
        searches::run.after(Winding).in_set(GameSystems::Wind),
        (tree::lay_out, tree::draw, tree::export).chain().in_set(GameSystems::Render),
    );
    // Asked anew for each, since a key may leave the Lab between them.
    app.add_systems(Update, searching.distributive_run_if(shows_searches));
    let timeline = (searches::take_or_return_timeline, lesson::conduct).chain();
    app.add_systems(Update, timeline.after(GameSystems::Apply).before(GameSystems::Wind));
}

/// What the Lab's searches work on. Its `moment` is the one to go to, once they have run.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Staged(pub Exhibit);

impl Staged {
    fn staging(&self, lab: &LabState) -> Staging<'_> {
        Staging { view: lab.view, layers: lab.layers, hides_answer: lab.hides_answer(), ..self.0.staging() }
    }

    /// Its maze, if that is no longer the one on the board.
    fn painted(&self, session: &Session) -> Option<&Level> {
        let Subject::Game(level) = &self.subject else { return None };
        (self.subject.maze().is_some() && level.setup != session.level.setup).then_some(level)
    }

    /// Changes what is searched, or how. A search that had ended is shown at its new end.
    fn change(&mut self, timeline: &Timeline, change: impl FnOnce(&mut Exhibit)) {
        if timeline.len > 0 {
            self.moment = if timeline.cursor == timeline.len { usize::MAX } else { timeline.cursor };
        }
        change(self);
    }

    /// So is one that had not begun, if its graph or its maze is changed: that would otherwise show nothing.
    fn edit(&mut self, timeline: &Timeline, subject: Subject) {
        let shows_end = timeline.cursor == 0 && !matches!(subject, Subject::Tree(_));
        self.change(timeline, |exhibit| exhibit.subject = subject);
        self.moment = if shows_end { usize::MAX } else { self.moment };
    }
}

/// A level with the moves that it has played, and no seats.
pub(crate) fn position_of(level: &Level) -> Subject {
    let replay = Replay { played: level.replay.played.clone(), ..Replay::default() };
    Subject::Game(Box::new(Level { replay, ..level.clone() }))
}

/// A screen opens as a cue or a link says. Another level of the same game keeps the view and its searches.
fn set_stage(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    (cue, session, staged): (Option<Res<Cue>>, Option<Res<Session>>, Option<Res<Staged>>),
    (mut lab, mut layout, earlier_lesson): (
        ResMut<Lab>,
        ResMut<Layout>,
        Option<Res<PreviousState<LessonState>>>,
    ),
    (mut timed, mut followed): (ResMut<searches::Timed>, ResMut<files::Followed>),
) {
    let lesson = cue.as_ref().and_then(|cue| cue.lesson.clone());
    let had_lesson = earlier_lesson.is_some_and(|state| *state.get() != LessonState::Absent);
    let session = session.filter(|_| matches!(screen.get(), Screen::Game(_)));
    let link = session.as_ref().and_then(|session| session.view.as_ref()?.lab.as_ref());
    let of_session = |session: &Res<Session>| {
        let fresh =
            Exhibit { view: LabView::Board, seed: session.seed, ..Exhibit::of(position_of(&session.level)) };
        match (link, staged.filter(|staged| staged.subject.kind() == fresh.subject.kind())) {
            (Some(link), _) => Exhibit::shared(fresh.subject, link),
            (_, Some(earlier)) if !had_lesson => {
                Exhibit { view: lab.view, agents: earlier.agents.clone(), ..fresh }
            }
            _ => fresh,
        }
    };
    let mut exhibit =
        cue.as_ref().map(|cue| cue.exhibit.clone()).or_else(|| session.as_ref().map(of_session));
    // A cue's agents may be the game's seats, which are in the session.
    if let Some(exhibit) = exhibit.as_mut().filter(|exhibit| cue.is_some() && exhibit.view.searches() == 0) {
        exhibit.agents.clear();
    }
    let view = exhibit.as_ref().map_or(LabView::Board, |exhibit| exhibit.view);
    if std::mem::replace(&mut lab.view, view) != view || lesson.is_some() || had_lesson {
        layout.folds_setup = view != LabView::Board || lesson.is_some();
    }
    if let Some(Exhibit { subject: Subject::Graph(graph), .. }) = &exhibit {
        layout.folds_setup &= graph.has_own_ends;
    }
    match exhibit {
        Some(exhibit) => commands.insert_resource(Staged(exhibit)),
        None => commands.remove_resource::<Staged>(),
    }
    if let Some((lesson, step)) = lesson {
        commands.spawn(lesson::Course::at(lesson, step));
    }
    if cue.is_some() {
        lab.layers = Layers::default();
    }
    followed.0.take_if(|_| cue.is_none());
    *timed = searches::Timed::default();
    commands.remove_resource::<Cue>();
    commands.spawn(blackboard::Slate);
    commands.spawn(hand::Hand::default());
}
