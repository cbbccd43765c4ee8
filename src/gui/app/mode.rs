//! The sub-states of a game or a tree: which way it is looked at, and how far a lesson has come.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Screen;
use super::lab::Cue;
use super::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Mode>().add_sub_state::<LessonState>().init_resource::<OpensIn>();
    app.add_observer(turn).add_systems(PostUpdate, (choose_for_next_screen, redraw).chain());
}

/// Changing it keeps the game, its seats and its moment.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game(_) | Screen::Tree)]
pub(crate) enum Mode {
    /// The board takes the screen.
    #[default]
    Play,
    /// The algorithm takes the screen.
    Lab,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game(_) | Screen::Tree)]
pub(crate) enum LessonState {
    #[default]
    Absent,
    /// The step awaits its prediction. The agents are at work already, so their news is held back.
    Asking,
    Showing,
}

/// Turns the game on show to a mode. With none on show, the next one opens in it.
#[derive(Event, Clone)]
pub(crate) struct TurnTo(pub Mode);

/// The mode last turned to, which outlasts the editor but not the menu.
#[derive(Resource, Default)]
struct OpensIn(Mode);

fn turn(asked: On<TurnTo>, mut opens_in: ResMut<OpensIn>, mut mode: ResMut<NextState<Mode>>) {
    opens_in.0 = asked.0;
    mode.set(asked.0);
}

/// A cue, a link or a level may have a mode of its own.
fn choose_for_next_screen(
    (next, cue, session): (Res<NextState<Screen>>, Option<Res<Cue>>, Option<Res<Session>>),
    mut opens_in: ResMut<OpensIn>,
    (mut mode, mut lesson): (ResMut<NextState<Mode>>, ResMut<NextState<LessonState>>),
) {
    let NextState::Pending(screen) = *next else { return };
    let session = session.filter(|_| matches!(screen, Screen::Game(_)));
    opens_in.0 = match session.as_ref().map(|session| (session.level.terms.lab, session.view.as_ref())) {
        _ if screen == Screen::Menu => Mode::Play,
        _ if cue.is_some() => Mode::Lab,
        Some((true, _)) => Mode::Lab,
        Some((_, Some(link))) => link.lab.as_ref().map_or(Mode::Play, |_| Mode::Lab),
        _ => opens_in.0,
    };
    mode.set(opens_in.0);
    lesson.set(match cue.as_ref().and_then(|cue| cue.lesson.as_ref()) {
        Some((lesson, step)) if lesson.steps[*step].ask.is_some() => LessonState::Asking,
        Some(_) => LessonState::Showing,
        None => LessonState::Absent,
    });
}

/// A state changes at the start of a frame, and panels need one more to find their sizes.
fn redraw(
    (mode, lesson): (Res<NextState<Mode>>, Res<NextState<LessonState>>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write_batch((mode.is_changed() || lesson.is_changed()).then_some(RequestRedraw));
}
