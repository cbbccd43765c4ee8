//! What the Lab is showing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{LessonState, Mode};
use crate::lab::lesson::Lesson;
use crate::lab::theme::LabTheme;
use crate::lab::tree::Layers;
use crate::lab::{Exhibit, LabView};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Lab {
    pub view: LabView,
    pub layers: Layers,
    pub is_projector: bool,
}

impl Lab {
    pub fn theme(&self) -> &'static LabTheme {
        if self.is_projector { &LabTheme::WHITEBOARD } else { &LabTheme::BLACKBOARD }
    }
}

/// The Lab with the sub-states, for a panel that shows more or less by them. It is there on every screen.
#[derive(bevy::ecs::system::SystemParam, Deref)]
pub(crate) struct LabState<'w> {
    #[deref]
    lab: Res<'w, Lab>,
    mode: Option<Res<'w, State<Mode>>>,
    lesson: Option<Res<'w, State<LessonState>>>,
}

impl LabState<'_> {
    pub fn is_open(&self) -> bool {
        self.mode.as_ref().is_some_and(|mode| *mode.get() == Mode::Lab)
    }

    pub fn has_lesson(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| *lesson.get() != LessonState::Absent)
    }

    pub fn hides_answer(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| *lesson.get() == LessonState::Asking)
    }

    /// How many searches have the stage.
    pub fn searches(&self) -> usize {
        if self.is_open() { self.view.searches() } else { 0 }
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
    pub fn of(exhibit: Exhibit) -> Self {
        Self { exhibit, lesson: None }
    }

    pub fn of_step(lesson: Arc<Lesson>, step: usize) -> Self {
        Self { exhibit: lesson.steps[step].exhibit.clone(), lesson: Some((lesson, step)) }
    }
}

/// A run condition: the Lab is open at this view.
pub(crate) fn in_view(view: LabView) -> impl Fn(LabState) -> bool + Clone {
    move |lab| lab.is_open() && lab.view == view
}

/// A run condition: searches have the stage and the timeline, and the game stands still.
pub(crate) fn shows_searches(lab: LabState) -> bool {
    lab.searches() > 0
}
