//! Where each node goes: Reingold and Tilford's tidy tree, with no recursion, since a depth-first
//! search goes tens of thousands deep.

use std::collections::HashSet;
use std::ops::Range;

use crate::search::trace::{Algorithm, NodeId, Trace};

/// Siblings stand one slot apart, and cousins a little more.
const COUSINS_APART: f32 = 1.3;
/// The last node of a row has its α and β at its right, as the others do.
const WINDOW_MARGIN: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TreeLayout {
    pub nodes: Range<NodeId>,
    /// In slots from the first root. A node inside a fold has none.
    pub places: Vec<Option<f32>>,
    /// How many nodes each fold hides.
    hidden: Vec<u32>,
    pub span: [f32; 2],
    pub rows: u32,
}

/// The leftmost and rightmost places of each row of a subtree, the deepest row first.
#[derive(Default)]
struct Contour {
    rows: Vec<[f32; 2]>,
    /// To be added to them all, so that moving a subtree costs nothing.
    shift: f32,
}

impl Contour {
    /// Sets another subtree as close at its left as will fit, and says how far that moved it.
    /// What stays in `left` is of no more use.
    fn add_left(&mut self, left: &mut Self) -> f32 {
        let shared = self.rows.iter().rev().zip(left.rows.iter().rev()).enumerate();
        let room = shared
            .map(|(row, (own, theirs))| own[0] - theirs[1] - if row == 0 { 1.0 } else { COUSINS_APART });
        let moved = room.reduce(f32::min).map_or(0.0, |room| room + self.shift - left.shift);
        left.shift += moved;
        // The deeper one's rows are kept, and take one side from the other's.
        let is_left_deeper = left.rows.len() > self.rows.len();
        if is_left_deeper {
            std::mem::swap(self, left);
        }
        let side = usize::from(is_left_deeper);
        for (kept, other) in self.rows.iter_mut().rev().zip(left.rows.iter().rev()) {
            kept[side] = other[side] + left.shift - self.shift;
        }
        moved
    }
}

impl TreeLayout {
    /// With `folds`, only the search's path is open. The `toggled` nodes are the other way round.
    pub fn folded(trace: &Trace, moment: usize, folds: bool, toggled: &HashSet<NodeId>) -> Self {
        let path: HashSet<_> = trace.ancestry(trace.current(moment)).filter(|_| folds).collect();
        Self::new(trace, moment, |node| (folds && !path.contains(&node)) != toggled.contains(&node))
    }

    pub fn new(trace: &Trace, moment: usize, is_folded: impl Fn(NodeId) -> bool) -> Self {
        let nodes = trace.nodes_at(moment);
        let (first, count) = (nodes.start, nodes.len());
        // Roots hang from one more node, past the last.
        let parents = trace.nodes[nodes.clone()]
            .iter()
            .map(|node| node.parent.map_or(count, |parent| parent - first) as u32);
        let parents = Vec::from_iter(parents);
        let parent = |index: usize| parents[index] as usize;
        let (mut hidden, mut fold_over) = (vec![0; count], vec![None; count + 1]);
        for index in 0..count {
            let above = parent(index);
            fold_over[index] =
                fold_over[above].or((above < count && is_folded(first + above)).then_some(above));
            fold_over[index].into_iter().for_each(|fold| hidden[fold] += 1);
        }
        let shown = || (0..count).filter(|&index| fold_over[index].is_none());

        // From the leaves up: each node's place beside its last sibling, and the middle of its children.
        let mut contours: Vec<_> = std::iter::repeat_with(Contour::default).take(count + 1).collect();
        let (mut offsets, mut middles) = (vec![0.0; count], vec![0.0; count + 1]);
        let mut spare = Vec::new();
        for index in shown().rev() {
            let mut contour = std::mem::take(&mut contours[index]);
            if contour.rows.is_empty() {
                contour.rows = spare.pop().unwrap_or_default();
            }
            contour.shift -= middles[index];
            contour.rows.push([-contour.shift; 2]);
            offsets[index] = contours[parent(index)].add_left(&mut contour);
            // Allocating a contour for each leaf would take most of the time.
            contour.rows.clear();
            spare.extend((contour.rows.capacity() > 0).then_some(contour.rows));
            middles[parent(index)] = offsets[index] / 2.0;
        }
        let (mut places, mut span) = (vec![None; count], [0.0_f32; 2]);
        for index in shown() {
            let above = places.get(parent(index)).copied().flatten().unwrap_or(0.0);
            let place = above + offsets[index] - middles[parent(index)];
            (places[index], span) = (Some(place), [span[0].min(place), span[1].max(place)]);
        }
        if trace.algorithm == Algorithm::AlphaBeta {
            span[1] += WINDOW_MARGIN;
        }
        Self { nodes, places, hidden, span, rows: contours[count].rows.len() as u32 }
    }

    pub fn place(&self, node: NodeId) -> Option<f32> {
        *self.places.get(node.checked_sub(self.nodes.start)?)?
    }

    pub fn hidden_under(&self, node: NodeId) -> u32 {
        self.hidden[node - self.nodes.start]
    }

    pub fn slots(&self) -> f32 {
        self.span[1] - self.span[0] + 1.0
    }
}
