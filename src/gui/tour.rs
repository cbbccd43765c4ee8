//! The guided tour.
use bevy::prelude::*;
#[derive(Resource, Default)]
pub(crate) struct Tour;
impl Tour {
    pub fn is_running(&self) -> bool {
        false
    }
    pub fn show_lessons(&mut self) {}
}
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tour>();
}
