//! How a search's tree is looked at.

use std::collections::HashSet;

use bevy::prelude::{Component, Vec2};

use crate::lab::tree::{Camera, Framing, Pane, TreeLayout};
use crate::search::trace::NodeId;

#[derive(Component, Default)]
pub(super) struct TreeCamera {
    /// Until the user chooses, it follows a slow search, and shows the whole of a fast or finished one.
    pub chosen: Option<Framing>,
    /// The nodes that the user has folded, or opened.
    pub toggled: HashSet<NodeId>,
    pub pointed: Option<NodeId>,
    pub pane: Pane,
    /// The moment of the layout, and whether it folds what is off the path. `None` while it is out of date.
    pub laid_out: Option<(usize, bool)>,
    pub layout: TreeLayout,
    pub camera: Option<Camera>,
}

impl TreeCamera {
    pub fn choose(&mut self, framing: Option<Framing>) {
        (self.chosen, self.laid_out) = (framing, None);
        self.toggled.clear();
    }

    pub fn nudge(&mut self, drag: Vec2, zoom: f32, pointer: Vec2) {
        if let Some((camera, (_, folds))) = self.camera.zip(self.laid_out) {
            self.chosen = Some(camera.moved(drag, zoom, pointer, self.pane.tree, folds));
        }
    }
}
