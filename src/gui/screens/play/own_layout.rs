//! What a scene that lays the page out itself still takes from it.

use bevy_egui::egui::{Rect, vec2};

use super::Page;
use super::spread::CORNER_BUTTON;
use crate::gui::app::intents::Intent;
use crate::words::{Phrase, say};

impl Page<'_, '_> {
    /// As [`Self::title`], within `place`.
    pub fn title_in(&mut self, place: Rect, aim: impl ToString, own: Vec<(Phrase, Intent)>) {
        (self.spread.page, self.spread.title) = (place, place.shrink2(vec2(CORNER_BUTTON + 10.0, 0.0)));
        self.title(aim, own);
    }

    /// What is wrong with the level's file, if it has been saved and no longer reads.
    pub fn broken_save(&self) -> Option<String> {
        let error = self.library.get(self.session.id.as_deref()?)?.level.as_ref().err()?;
        Some(format!("{}. {}", error.summary(), say!("ui-broken-save.shown")))
    }
}
