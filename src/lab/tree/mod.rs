//! One picture for the tree of any search.

mod camera;
mod layout;
mod nodes;
mod pane;
mod poster;
mod view;

pub(crate) use camera::{Camera, Framing};
pub(crate) use layout::TreeLayout;
pub(crate) use pane::{Layers, Pane, Staging};
pub(crate) use poster::poster;
pub(crate) use view::{DrawnNode, TreeView};
