//! What the Lab is showing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Mode, Screen};
use crate::lab::lesson::Lesson;
use crate::lab::theme::LabTheme;
use crate::lab::{Exhibit, LabView};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Lab {
    pub view: LabView,
    pub is_projector: bool,
    pub has_lesson: bool,
    /// Whether a lesson awaits its prediction. The agents are at work already, so their news is held back.
    pub keeps_secrets: bool,
}

impl Lab {
    pub fn theme(&self) -> &'static LabTheme {
        if self.is_projector { &LabTheme::WHITEBOARD } else { &LabTheme::BLACKBOARD }
    }
}

/// What to put on the Lab's stage.
#[derive(Resource, Clone)]
pub(crate) struct Cue {
    pub exhibit: Exhibit,
    /// The lesson, and the step of it, that this comes from.
    pub lesson: Option<(Arc<Lesson>, usize)>,
}

impl Cue {
    pub fn of_step(lesson: Arc<Lesson>, step: usize) -> Self {
        Self { exhibit: lesson.steps[step].exhibit.clone(), lesson: Some((lesson, step)) }
    }
}

/// A run condition: the Lab is open at this view.
pub(crate) fn in_view(view: LabView) -> impl Fn(Res<Mode>, Res<Lab>) -> bool + Clone {
    move |mode, lab| *mode == Mode::Lab && lab.view == view
}

/// A run condition: searches have the stage and the timeline, and the game stands still.
pub(crate) fn shows_searches(mode: Res<Mode>, lab: Res<Lab>, screen: Res<State<Screen>>) -> bool {
    *mode == Mode::Lab && lab.view.searches() > 0 && screen.has_timeline()
}
