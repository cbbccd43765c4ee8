//! Runs the searches on the stage, and gives them the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::Staged;
use super::tree::TreeCamera;
use crate::engine::Spec;
use crate::gui::app::lab::Lab;
use crate::gui::app::requests::GameRequest;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::app::{Mode, OnScreen};
use crate::jobs::Job;
use crate::lab::{Exhibit, Study, Subject};
use crate::words::Phrase;

/// One of the searches on the stage, counted from the left.
#[derive(Component)]
#[require(OnScreen, TreeCamera)]
pub(super) struct Search {
    pub place: usize,
    /// With the seed, and for a program how often the Python files had been saved.
    asked: (Subject, Spec, u64, u32),
    job: Option<Job<Result<Study, Phrase>>>,
    /// While it runs again, the last one stays on show.
    pub found: Option<Result<Arc<Study>, Phrase>>,
}

impl Search {
    pub fn study(&self) -> Option<&Arc<Study>> {
        self.found.as_ref()?.as_ref().ok()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }
}

/// The searches' studies from left to right, once all have one.
pub(super) fn studies<'a>(searches: impl IntoIterator<Item = &'a Search>) -> Option<Vec<&'a Study>> {
    let mut searches: Vec<_> = searches.into_iter().collect();
    searches.sort_by_key(|search| search.place);
    let studies: Option<Vec<_>> = searches.into_iter().map(|search| Some(&**search.study()?)).collect();
    studies.filter(|studies| !studies.is_empty())
}

/// The game's transport, while the searches have the timeline.
#[derive(Resource, Default)]
pub(super) struct Parked(Option<Transport>);

pub(super) fn take_or_return_timeline(
    mut commands: Commands,
    (mode, lab): (Res<Mode>, Res<Lab>),
    (mut parked, mut transport, mut timeline): (ResMut<Parked>, ResMut<Transport>, ResMut<Timeline>),
    (staged, searches): (Option<ResMut<Staged>>, Query<(Entity, &Search)>),
) {
    let Some(mut staged) = staged else { return };
    let wanted = if *mode == Mode::Lab { lab.view.searches() } else { 0 };
    for (entity, _) in searches.iter().filter(|(_, search)| search.place >= wanted) {
        commands.entity(entity).despawn();
    }
    if wanted > 0 && parked.0.is_none() {
        parked.0 = Some(std::mem::replace(&mut *transport, Transport::new(2.0)));
        transport.pause();
        *timeline = Timeline::default();
    } else if let Some(games) = parked.0.take_if(|_| wanted == 0) {
        (*transport, staged.moment) = (games, timeline.cursor);
    } else if wanted > 0 && staged.view != lab.view {
        staged.moment = timeline.cursor;
    }
    staged.reborrow().map_unchanged(|staged| &mut staged.0.view).set_if_neq(lab.view);
}

pub(super) fn rewind(
    mut requests: MessageReader<GameRequest>,
    mut timeline: ResMut<Timeline>,
    transport: Res<Transport>,
) {
    for request in requests.read() {
        let plays_again =
            *request == GameRequest::PlayOrPause && !transport.is_playing() && !timeline.has_steps_to_take();
        if *request == GameRequest::Restart || plays_again {
            timeline.cursor = 0;
        }
    }
}

pub(super) fn run(
    mut commands: Commands,
    (mut staged, mut scripts): (ResMut<Staged>, ResMut<Scripts>),
    mut searches: Query<&mut Search>,
    (mut timeline, mut transport): (ResMut<Timeline>, ResMut<Transport>),
) {
    staged.agents.iter().for_each(|search| scripts.follow(search));
    let saves = |search: &Spec| if search.starts_program() { scripts.saves } else { 0 };
    if searches.iter().any(|search| search.asked.3 != saves(&search.asked.1)) {
        // Whoever saves a file wants to see first how it ends now.
        staged.moment = usize::MAX;
    }
    let Exhibit { subject, seed, view, moment, .. } = &staged.0;
    let is_short = searches.iter().len() < view.searches();
    for (place, spec) in staged
        .searches()
        .into_iter()
        .take(view.searches())
        .enumerate()
        .filter(|_| staged.is_changed() || is_short)
    {
        let asked = (subject.clone(), spec.clone(), *seed, saves(&spec));
        let search = searches.iter_mut().find(|search| search.place == place);
        if search.as_ref().is_none_or(|search| search.asked != asked) {
            let (subject, spec, seed, _) = asked.clone();
            let job = Some(Job::start(async move { subject.study(&spec, seed).await }));
            match search {
                Some(mut search) => (search.asked, search.job) = (asked, job),
                None => _ = commands.spawn(Search { place, asked, job, found: None }),
            }
        }
    }
    let mut has_news = false;
    for mut search in &mut searches {
        if let Some(output) = Job::take_output(&mut search.bypass_change_detection().job) {
            (search.found, has_news) = (Some(output.flatten().map(Arc::new)), true);
        }
    }
    timeline.len = searches.iter().filter_map(Search::study).map(|study| study.end()).max().unwrap_or(0);
    timeline.cursor = if has_news { *moment } else { timeline.cursor }.min(timeline.len);
    if transport.is_playing() && !timeline.has_steps_to_take() {
        transport.pause();
    }
}

impl Staged {
    /// Changes what is searched, or how. A search that had ended is shown at its new end.
    pub(super) fn change(&mut self, timeline: &Timeline, change: impl FnOnce(&mut Exhibit)) {
        if timeline.len > 0 {
            self.moment = if timeline.cursor == timeline.len { usize::MAX } else { timeline.cursor };
        }
        change(self);
    }
}
