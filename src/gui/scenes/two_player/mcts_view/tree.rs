//! The tree as a diagram. Each branch is as wide as its share of the visits.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rangef, Sense, Stroke, Ui};

use crate::games::two_player::TwoPlayer;
use crate::gui::ui::theme::{self, ACCENT, GROUND, QUIET};
use crate::gui::ui::widgets::{note, series_colour};
use crate::search::mcts::{NodeId, ROOT, Search};
use crate::words::say;

const LEVELS: usize = 6;
const LEVEL_HEIGHT: f32 = 26.0;
/// A narrower branch is left out, unless the iteration is on it.
const NARROWEST: f32 = 1.2;
const LABELLED_WIDTH: f32 = 21.0;

struct Diagram<'a, G: TwoPlayer> {
    search: &'a Search<G>,
    painter: Painter,
    top: f32,
    /// The nodes of the iteration on show.
    path: &'a [NodeId],
    /// The child of the root whose subtree would be kept.
    leader: Option<NodeId>,
}

pub(super) fn show<G: TwoPlayer>(ui: &mut Ui, search: &Search<G>) {
    let (place, _) = ui
        .allocate_exact_size(egui::vec2(ui.available_width(), LEVELS as f32 * LEVEL_HEIGHT), Sense::hover());
    ui.painter().rect_filled(place, 8, GROUND);
    let diagram = Diagram {
        search,
        painter: ui.painter_at(place),
        top: place.top() + LEVEL_HEIGHT / 2.0,
        path: if search.last_phase().is_some() { search.path() } else { &[] },
        leader: search.tree().ranked_children(ROOT).first().copied(),
    };
    diagram.branch(ROOT, search.root(), "", place.x_range().shrink(6.0), 0, QUIET);
    note(ui, say!("mcts-view-legend"));
}

impl<G: TwoPlayer> Diagram<'_, G> {
    fn point(&self, span: Rangef, level: usize) -> Pos2 {
        egui::pos2(span.center(), self.top + level as f32 * LEVEL_HEIGHT)
    }

    fn branch(&self, node: NodeId, position: &G, name: &str, span: Rangef, level: usize, colour: Color32) {
        let (tree, here) = (self.search.tree(), self.point(span, level));
        let weight = |child: NodeId| tree[child].visits.max(1) as f32;
        let scale = span.span() / tree.children(node).map(weight).sum::<f32>();
        let mut left = span.min;
        let take_room = |child| {
            let span = Rangef::new(left, left + weight(child) * scale);
            left = span.max;
            (child, span)
        };
        let mut children: Vec<_> =
            tree.children(node).filter(|_| level + 1 < LEVELS).map(take_room).collect();
        // The iteration's path is drawn last, over its neighbours.
        children.sort_by_key(|(child, _)| self.path.contains(child));
        for (child, span) in children {
            let is_walked = self.path.contains(&child);
            if span.span() < NARROWEST && !is_walked {
                continue;
            }
            let colour = if Some(child) == self.leader { series_colour(3) } else { colour };
            let stroke = if is_walked {
                Stroke::new(2.5, ACCENT)
            } else {
                Stroke::new(1.0, colour.gamma_multiply(0.5))
            };
            self.painter.line_segment([here, self.point(span, level + 1)], stroke);
            let action = tree[child].action();
            self.branch(child, &position.after(action), &position.move_name(action), span, level + 1, colour);
        }
        let is_walked = self.path.contains(&node);
        let fill = if is_walked { ACCENT } else { colour };
        if node != ROOT && (is_walked || span.span() >= LABELLED_WIDTH) {
            self.painter.circle_filled(here, 9.5, fill);
            self.painter.text(
                here,
                Align2::CENTER_CENTER,
                name,
                theme::bold(if name.len() > 2 { 8.5 } else { 10.5 }),
                GROUND,
            );
        } else {
            self.painter.circle_filled(here, (span.span() / 2.5).clamp(1.0, 5.0), fill);
        }
    }
}
