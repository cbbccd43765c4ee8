//! The Lab: the algorithm takes the stage.

mod algorithm;
mod bar;
mod blackboard;
mod camera;
mod catalogue;
mod files;
mod front_door;
mod keeping;
mod lesson;
mod projector;
mod python;
mod replies;
mod searches;
mod setup;
#[cfg(test)]
mod tests;
mod tree;

use bevy::prelude::*;
use bevy::state::state::PreviousState;
pub(crate) use blackboard::{Blackboard, Pointer};
pub(crate) use keeping::EditedTree;
pub(crate) use lesson::Pointed;

use crate::gui::app::lab::{Cue, Lab, shows_searches};
use crate::gui::app::session::Session;
use crate::gui::app::transport::Winding;
use crate::gui::app::{GameSystems, Hud, HudSystems, LessonState, Mode, Screen};
use crate::gui::frame::{Layout, share_out};
use crate::lab::{Exhibit, LabView, Subject};
use crate::levels::{Level, Replay};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        blackboard::plugin,
        catalogue::plugin,
        files::plugin,
        front_door::plugin,
        keeping::plugin,
        lesson::plugin,
        projector::plugin,
        replies::plugin,
    ));
    app.init_resource::<searches::Timed>().add_observer(python::open);
    app.add_observer(searches::restart.run_if(shows_searches))
        .add_observer(searches::play_again.run_if(shows_searches));
    for screen in Screen::with_boards().chain([Screen::Menu]) {
        app.add_systems(OnEnter(screen), set_stage);
    }
    let frame = (bar::show, lesson::card).chain().run_if(in_state(Mode::Lab));
    app.add_systems(Hud, frame.after(share_out).in_set(HudSystems::Layout));
    let panels = (setup::panel, algorithm::panel, algorithm::sentence, tree::edit_leaf);
    app.add_systems(Hud, panels.chain().in_set(HudSystems::Scene).run_if(shows_searches));
    app.add_systems(Hud, lesson::cast.in_set(HudSystems::Scene).run_if(in_state(Mode::Lab)));
    let searching = (
        (tree::steer, tree::click).in_set(GameSystems::Input),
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
    followed.0.take_if(|_| cue.is_none());
    *timed = searches::Timed::default();
    commands.remove_resource::<Cue>();
    commands.spawn(blackboard::Slate);
}
