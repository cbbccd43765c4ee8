//! Minimax and alpha-beta on a tree that is written out, as on a slide.
//!
//! Such a tree is no [`Game`](crate::engine::Game): its values are decimals, and chance may move in it.

use super::MoveOrder;
use crate::search::trace::{SearchEvent, Turn, Window};

/// A node, with all that hangs from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub name: Option<String>,
    /// At a leaf, who would have moved.
    pub turn: Turn,
    /// Its share of a parent that is a chance node.
    pub probability: Option<Probability>,
    /// A leaf's value for MAX. Any other node has children.
    pub value: Option<f64>,
    pub children: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Probability {
    pub value: f64,
    /// Such as `1/6`, if that is how it was written.
    pub fraction: Option<String>,
}

impl Branch {
    /// The node at the end of a path of child numbers.
    pub fn at(&self, path: &[usize]) -> Option<&Self> {
        path.iter().try_fold(self, |branch, &child| branch.children.get(child))
    }

    pub fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    /// Its children's numbers, in the order in which they are tried. Chance has no best.
    pub fn order(&self, order: MoveOrder) -> Vec<usize> {
        let mut numbers: Vec<_> = (0..self.children.len()).collect();
        if matches!(order, MoveOrder::BestFirst | MoveOrder::WorstFirst) && self.turn != Turn::Chance {
            let value = |child| search(child, false, MoveOrder::Given, |_| {}).0;
            let values: Vec<_> = self.children.iter().map(value).collect();
            let sign = if self.turn == Turn::Max { -1.0 } else { 1.0 };
            numbers.sort_by(|&one, &other| (sign * values[one]).total_cmp(&(sign * values[other])));
        }
        if matches!(order, MoveOrder::Reversed | MoveOrder::WorstFirst) {
            numbers.reverse();
        }
        numbers
    }
}

/// The root's value, and the best play from it as far as a leaf or a chance node. Nodes are told by their paths.
pub(crate) fn search(
    root: &Branch,
    prunes: bool,
    order: MoveOrder,
    tell: impl FnMut(SearchEvent<Vec<usize>>),
) -> (f64, Vec<usize>) {
    TreeSearch { prunes, order, tell }.value(root, Vec::new(), Window::OPEN)
}

struct TreeSearch<Tell> {
    prunes: bool,
    order: MoveOrder,
    tell: Tell,
}

impl<Tell: FnMut(SearchEvent<Vec<usize>>)> TreeSearch<Tell> {
    fn value(&mut self, node: &Branch, path: Vec<usize>, mut window: Window) -> (f64, Vec<usize>) {
        let parent = path.split_last().map(|(_, above)| above.to_vec());
        if let Some(value) = node.value {
            (self.tell)(SearchEvent::Scored { state: path.clone(), parent, value });
            return (value, path);
        }
        let (order, may_cut) = (node.order(self.order), self.prunes && node.turn != Turn::Chance);
        let to = |child: usize| [&path[..], &[child]].concat();
        let children = order.iter().copied().map(to).collect();
        (self.tell)(SearchEvent::Visited {
            state: path.clone(),
            parent,
            window: may_cut.then_some(window),
            children,
        });

        let (mut value, mut line) = (0.0, path.clone());
        for (tried, &number) in (1..).zip(&order) {
            let child = &node.children[number];
            let mut is_cut = false;
            if let Some(probability) = &child.probability {
                // An average needs each of its terms exactly, so no bound from above holds under it.
                value += probability.value * self.value(child, to(number), Window::OPEN).0;
                if tried == order.len() {
                    value = rounded(value);
                }
            } else {
                let (offered, play) = self.value(child, to(number), window);
                if tried == 1 || if node.turn == Turn::Max { offered > value } else { offered < value } {
                    (value, line) = (offered, play);
                }
                match node.turn {
                    Turn::Max if value < window.beta => window.alpha = window.alpha.max(value),
                    Turn::Min if value > window.alpha => window.beta = window.beta.min(value),
                    _ => is_cut = may_cut,
                }
            }
            (self.tell)(SearchEvent::BackedUp { value, window: may_cut.then_some(window) });
            if is_cut && tried < order.len() {
                (self.tell)(SearchEvent::Cut);
                break;
            }
        }
        (value, line)
    }
}

/// Sums that tie on paper must tie here, or binary fractions would decide a move or a cut.
fn rounded(sum: f64) -> f64 {
    (sum * 1e9).round() / 1e9 + 0.0
}
