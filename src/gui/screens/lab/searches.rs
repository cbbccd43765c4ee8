//! Runs the searches on the stage, and gives them the timeline.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::Staged;
use super::camera::TreeCamera;
use crate::engine::Spec;
use crate::gui::app::OnScreen;
use crate::gui::app::intents::{Restart, Resume};
use crate::gui::app::lab::LabState;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::seated_search::{Handover, SeatedSearch};
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::transport::{Timeline, Transport};
use crate::jobs::Job;
use crate::lab::{Exhibit, LabView, Study, Subject};
use crate::levels::Level;
use crate::words::Phrase;

pub(super) const PATIENCE: Duration = Duration::from_millis(250);

/// One of the searches on the stage, counted from the left.
#[derive(Component)]
#[require(OnScreen, TreeCamera)]
pub(super) struct Search {
    pub place: usize,
    /// With the seed, and for a program how often the Python files had been saved.
    asked: (Subject, Spec, u64, u32),
    job: Option<Job<Result<Study, Phrase>>>,
    /// Whether it is the run of the game's own seat, and so needs no job.
    is_seated: bool,
    /// While it runs again, the last one stays on show.
    pub found: Option<Result<Arc<Study>, Phrase>>,
}

impl Search {
    pub fn study(&self) -> Option<&Arc<Study>> {
        self.found.as_ref()?.as_ref().ok()
    }

    /// A search that follows an edit at once does not blank the sentence.
    pub fn is_slow(&self) -> bool {
        self.is_running()
            && (self.study().is_none() || self.job.as_ref().is_some_and(|job| job.elapsed() > PATIENCE))
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some() || self.is_seated && self.found.is_none()
    }
}

/// The searches' studies from left to right, once all have one.
pub(super) fn studies<'a>(searches: impl IntoIterator<Item = &'a Search>) -> Option<Vec<&'a Study>> {
    let mut searches: Vec<_> = searches.into_iter().collect();
    searches.sort_by_key(|search| search.place);
    let studies: Option<Vec<_>> = searches.into_iter().map(|search| Some(&**search.study()?)).collect();
    studies.filter(|studies| !studies.is_empty())
}

/// What the timeline measures.
#[derive(Resource, Default)]
pub(super) enum Timed {
    #[default]
    Game,
    /// The seat's own search, at the moment that the game is at.
    SeatedSearch,
    /// Searches of the Lab's own. The game's transport waits here.
    OtherSearches(Transport),
}

pub(super) fn take_or_return_timeline(
    mut commands: Commands,
    lab: LabState,
    (mut timed, mut transport, mut timeline): (ResMut<Timed>, ResMut<Transport>, ResMut<Timeline>),
    (staged, searches): (Option<ResMut<Staged>>, Query<(Entity, &Search)>),
    (seated, session): (Option<Single<&mut SeatedSearch>>, Option<Res<Session>>),
) {
    let Some(mut staged) = staged else { return };
    let was_on_board = staged.view.searches() == 0 || !staged.is_changed();
    let wanted = lab.searches();
    for (entity, _) in searches.iter().filter(|(_, search)| search.place >= wanted) {
        commands.entity(entity).despawn();
    }
    match (&*timed, wanted) {
        (Timed::Game, 0) => {}
        (Timed::Game, _) => {
            let is_shown = |seated: Single<&mut SeatedSearch>| {
                staged.agents.first().is_some_and(|search| seated.is(search, &staged.subject))
            };
            // A lesson, a link or a Python file that opens on its tree has a moment of its own.
            *timed = if was_on_board && seated.is_some_and(is_shown) {
                Timed::SeatedSearch
            } else {
                let games = std::mem::replace(&mut *transport, Transport::new(2.0));
                transport.pause();
                Timed::OtherSearches(games)
            };
            *timeline = Timeline::default();
        }
        (_, 0) => {
            staged.moment = timeline.cursor;
            if let Timed::OtherSearches(games) = std::mem::take(&mut *timed) {
                *transport = games;
            }
            let first = searches.iter().map(|(_, search)| search).find(|search| search.place == 0);
            let is_on_board = lab.is_open() && lab.view == LabView::Board;
            match (first.filter(|search| search.is_seated), seated, session) {
                (Some(first), Some(mut seated), _) if !first.is_running() => seated.go_to(timeline.cursor),
                (None, _, Some(session)) => {
                    to_board(&mut commands, &staged, &session, is_on_board, lab.has_lesson())
                }
                _ => {}
            }
        }
        _ if staged.view != lab.view => staged.moment = timeline.cursor,
        _ => {}
    }
    staged.reborrow().map_unchanged(|staged| &mut staged.0.view).set_if_neq(lab.view);
}

/// The game takes up the maze as it was painted, and its seat the search that was being watched.
fn to_board(
    commands: &mut Commands,
    staged: &Staged,
    session: &Session,
    is_on_board: bool,
    has_lesson: bool,
) {
    let (Subject::Game(level), [search, _]) = (&staged.subject, staged.searches()) else { return };
    match staged.painted(session) {
        // Another level would end the lesson.
        Some(_) if has_lesson => return,
        Some(painted) => {
            let fresh = Session {
                seed: session.seed,
                is_play_test: session.is_play_test,
                ..Session::new(painted.clone())
            };
            commands.trigger(OpenGame(fresh.with_seats(session.seats.clone())));
        }
        None => {}
    }
    // A person who has only glanced at the tree keeps the seat.
    let is_watched = staged.moment > 0 || !staged.agents.is_empty() && !session.seats[0].is_human();
    if is_on_board && is_watched && !level.kind().has_two_players() {
        commands.insert_resource(Handover {
            search,
            level: Level::clone(level),
            moment: staged.moment,
            is_seated: false,
        });
    }
}

pub(super) fn restart(_: On<Restart>, mut transport: ResMut<Transport>) {
    transport.jump_to(0);
    transport.play();
}

pub(super) fn play_again(_: On<Resume>, timeline: Res<Timeline>, mut transport: ResMut<Transport>) {
    if !timeline.has_steps_to_take() {
        transport.jump_to(0);
    }
}

pub(super) fn run(
    mut commands: Commands,
    (mut staged, mut scripts): (ResMut<Staged>, ResMut<Scripts>),
    mut searches: Query<&mut Search>,
    (mut timeline, mut transport): (ResMut<Timeline>, ResMut<Transport>),
    (timed, seated, session): (Res<Timed>, Option<Single<&SeatedSearch>>, Option<Res<Session>>),
) {
    staged.agents.iter().for_each(|search| scripts.follow(search));
    let saves = |search: &Spec| if search.starts_program() { scripts.saves } else { 0 };
    if searches.iter().any(|search| search.asked.3 != saves(&search.asked.1)) {
        // Whoever saves a file wants to see first how it ends now.
        staged.moment = usize::MAX;
    }
    let is_painted = session.is_some_and(|session| staged.painted(&session).is_some());
    let Exhibit { subject, seed, view, moment, .. } = &staged.0;
    let is_orphan = |search: &Search| search.is_seated && search.is_running() && seated.is_none();
    let is_stale =
        staged.is_changed() || searches.iter().filter(|search| !is_orphan(search)).count() < view.searches();
    for (place, spec) in staged.searches().into_iter().take(view.searches()).enumerate().filter(|_| is_stale)
    {
        let asked = (subject.clone(), spec.clone(), *seed, saves(&spec));
        let search = searches.iter_mut().find(|search| search.place == place);
        let is_same = |(known, spec, seed, saves): &(Subject, Spec, u64, u32)| {
            known.is_searched_as(&asked.0) && (spec, seed, saves) == (&asked.1, &asked.2, &asked.3)
        };
        if search.as_ref().is_none_or(|search| !is_same(&search.asked) || is_orphan(search)) {
            // Once its file is saved, a program's run is out of date.
            let is_seated = !is_painted
                && seated.as_ref().is_some_and(|seated| seated.is(&spec, subject))
                && search.as_ref().is_none_or(|search| search.asked.1 != spec && !spec.starts_program());
            let (subject, spec, seed, _) = asked.clone();
            let job = (!is_seated).then(|| Job::start(async move { subject.study(&spec, seed).await }));
            match search {
                Some(mut search) => {
                    search.found.take_if(|_| is_seated);
                    (search.asked, search.job, search.is_seated) = (asked, job, is_seated);
                }
                None => _ = commands.spawn(Search { place, asked, job, is_seated, found: None }),
            }
        }
    }
    let (mut cursor, mut moment) = (timeline.cursor, *moment);
    for mut search in &mut searches {
        if let Some(output) = Job::take_output(&mut search.bypass_change_detection().job) {
            (search.found, cursor) = (Some(output.flatten().map(Arc::new)), moment);
        } else if let Some(seated) = seated.as_ref().filter(|_| search.is_seated && search.is_running())
            && let Some(run) = &seated.run
        {
            search.found = Some(Ok(Arc::clone(&run.study)));
            moment = seated.moment().filter(|_| matches!(*timed, Timed::SeatedSearch)).unwrap_or(moment);
            cursor = moment;
        }
    }
    staged.bypass_change_detection().moment = moment;
    timeline.len = searches.iter().filter_map(Search::study).map(|study| study.end()).max().unwrap_or(0);
    timeline.cursor = cursor.min(timeline.len);
    let has_begun = !searches.is_empty() && !searches.iter().any(Search::is_running);
    if transport.is_playing() && has_begun && !timeline.has_steps_to_take() {
        transport.pause();
    }
}
