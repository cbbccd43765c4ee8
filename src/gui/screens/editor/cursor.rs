//! The keyboard's stand-in for the pointer: the arrows move it, and Enter is its button.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::Draft;
use crate::gui::input::controls::Controls;
use crate::picture::{Mark, Picture, palette};

#[derive(Default)]
pub(super) struct Cursor {
    /// The middle of its cell. Moving the real pointer puts it away.
    place: Option<Vec2>,
    is_down: bool,
}

impl Cursor {
    /// Turns the keys into what a pointer would do, so that every draft works by keyboard.
    pub fn steer(&mut self, controls: &mut Controls, draft: &dyn Draft) {
        self.place.take_if(|_| controls.has_moved || controls.pressed.is_some());
        if let Some(arrow) = controls.arrow() {
            self.place = draft.cell_towards(self.place, arrow.as_vec2()).or(self.place);
        }
        let was_down = std::mem::replace(&mut self.is_down, controls.holds(Key::Enter));
        if self.place.is_some() {
            let pressed = self.place.filter(|_| controls.key(Key::Enter) && !was_down);
            (controls.pointer, controls.pressed, controls.clicked) = (self.place, pressed, pressed);
            controls.is_held = self.is_down;
        }
    }

    pub fn draw(&self, picture: &mut Picture) {
        let Some(place) = self.place else { return };
        // A dark ring beside a light one shows on any ground.
        for (size, colour) in [(1.0, palette::GROUND), (0.88, palette::WHITE)] {
            picture.add(Mark::art("outline", place, size).colour(colour).layer(u8::MAX));
        }
    }
}

/// [`Draft::cell_towards`] for a grid of unit cells, given the middles of its first and last.
pub(crate) fn step_in_grid(from: Option<Vec2>, direction: Vec2, [first, last]: [Vec2; 2]) -> Option<Vec2> {
    Some(from.map_or(first, |from| (from + direction).clamp(first, last)))
}
