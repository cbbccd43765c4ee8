//! Searches on paper.

use super::{Framing, Pane, Staging, TreeLayout, TreeView};
use crate::games::maze::depict;
use crate::lab::Study;
use crate::lab::drawing::Area;
use crate::lab::problem::StepTable;
use crate::lab::theme::LabTheme;
use crate::picture::{Picture, Vec2, vec2};

/// Whole trees and tables for a report, as large as they must be to be read, within reason.
pub(crate) fn poster(studies: &[&Study], moment: usize, staging: Staging, theme: &LabTheme) -> Picture {
    const LARGEST: Vec2 = vec2(3200.0, 2400.0);
    let staging = Staging { is_on_paper: true, ..staging };
    let wanted = |study: &&Study| match (staging.subject.maze(), staging.can_hide_trees()) {
        (Some(maze), _) if !staging.shows_trees() => {
            let shape = depict::size(&maze.forest);
            vec2(760.0, (740.0 * shape.y / shape.x).min(900.0) + 110.0)
        }
        (None, true) if studies.len() == 2 => vec2(720.0, 660.0),
        (None, true) => vec2(1300.0, 660.0),
        (maze, _) => {
            let layout = TreeLayout::new(&study.trace, moment, |_| false);
            let size = vec2(layout.slots() * 72.0 + 120.0, layout.rows as f32 * 135.0 + 100.0);
            let has_board = maze.is_some() || study.nodes.overview(&study.trace, 0).is_some();
            if size.cmple(LARGEST).all() && !has_board || study.nodes.branch(0).is_some() {
                size.clamp(vec2(640.0, 400.0), LARGEST)
            } else {
                vec2(1400.0, 800.0)
            }
        }
    };
    let mut size = studies.iter().map(wanted).fold(Vec2::ZERO, Vec2::max);
    if studies.len() == 2 {
        size.x = (size.x * 2.0).min(4000.0).max(size.y);
    }
    // A table has no tree under it here, and is as long as it needs.
    let staging = Staging {
        layers: super::Layers { trees: staging.subject.maze().and(staging.layers.trees), ..staging.layers },
        ..staging
    };
    for (pane, study) in Pane::share(Area::of_size(size), studies, staging).iter().zip(studies) {
        let foot = pane.table.map(|area| area.min.y + StepTable::new(study, moment).on_paper(area, theme).1);
        size.y = size.y.max(foot.unwrap_or(0.0) + 16.0);
    }
    let mut picture = Picture::new(size);
    for (pane, study) in Pane::share(Area::of_size(size), studies, staging).iter().zip(studies) {
        let (moment, layout) = (moment.min(study.end()), TreeLayout::new(&study.trace, moment, |_| false));
        let camera = Framing::Whole.aim(study, moment, &layout, pane.tree);
        let view = TreeView { study, moment, layout: &layout, camera, pane, pointed: None, staging, theme };
        let (backdrop, nodes) = view.draw();
        picture.marks.extend(backdrop.into_iter().chain(nodes.into_iter().flat_map(|node| node.marks)));
    }
    picture
}
