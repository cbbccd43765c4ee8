//! A `Tree` level: the game tree from a teacher's slides, with a number at each leaf.

use std::sync::Arc;

use serde::Serialize;

use crate::engine::{Game, Outcome, Position, Side};
use crate::files::{FieldWriter, Fields, FileError, Problem, RawField, Source};
use crate::search::alphabeta::Evaluator;
use crate::words::{Caption, Phrase, phrase};

pub(super) const TAG: &str = "Tree";
const FORMAT: u32 = 1;
pub(crate) const LARGEST_LEAF: i32 = 1_000_000;
const MOST_NODES: usize = 20_000;
const DEEPEST: usize = 20;

/// A leaf's value for MAX, or a node's children from left to right.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Branch {
    Leaf(i32),
    Fork(Vec<Branch>),
}

impl Branch {
    fn children(&self) -> &[Self] {
        if let Self::Fork(children) = self { children } else { &[] }
    }

    /// Its minimax value for the side to move, whose gains have this sign.
    fn worth(&self, sign: i32) -> i32 {
        match self {
            Self::Leaf(value) => sign * value,
            Self::Fork(children) => children.iter().map(|child| -child.worth(-sign)).max().unwrap_or(0),
        }
    }

    fn leaves(&self) -> usize {
        self.children().iter().map(Self::leaves).sum::<usize>().max(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TreeLevel {
    pub name: Caption,
    pub about: Caption,
    /// Never a leaf.
    root: Arc<Branch>,
}

impl TreeLevel {
    pub fn read(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[TAG])?;
        fields.format_version(FORMAT)?;
        let (name, about) = super::file::name_and_about(&mut fields);
        let root = fields.required_raw("tree").and_then(|raw| read_branch(&mut fields, raw, 0, &mut 0));
        // A lone number is a choice of one move.
        let root = root.map(|root| if let Branch::Leaf(_) = root { Branch::Fork(vec![root]) } else { root });
        fields.finish(root.map(|root| Self { name, about, root: Arc::new(root) }))
    }

    pub fn to_ron(&self) -> String {
        let mut file = FieldWriter::new(TAG, FORMAT);
        let texts = [&self.name.text, &self.name.spanish, &self.about.text, &self.about.spanish];
        let named = ["name", "name_es", "about", "about_es"].into_iter().zip(texts);
        named.filter(|(_, text)| !text.is_empty()).for_each(|(field, text)| file.field(field, text));
        file.field("tree", &*self.root);
        file.finish()
    }

    pub fn leaves(&self) -> usize {
        self.root.leaves()
    }

    /// The value at the end of a path of child numbers, if a leaf is there.
    pub fn leaf(&self, path: &[usize]) -> Option<i32> {
        let end = path.iter().try_fold(&*self.root, |branch, &child| branch.children().get(child))?;
        if let Branch::Leaf(value) = end { Some(*value) } else { None }
    }

    pub fn set_leaf(&mut self, path: &[usize], value: i32) {
        let end = path.iter().try_fold(Arc::make_mut(&mut self.root), |branch, &child| match branch {
            Branch::Fork(children) => children.get_mut(child),
            Branch::Leaf(_) => None,
        });
        if let Some(Branch::Leaf(leaf)) = end {
            *leaf = value.clamp(-LARGEST_LEAF, LARGEST_LEAF);
        }
    }

    pub(super) fn start(&self) -> TreePosition {
        TreePosition { root: Arc::clone(&self.root), path: Vec::new() }
    }
}

fn read_branch<'a>(
    fields: &mut Fields<'a>,
    raw: RawField<'a>,
    depth: usize,
    count: &mut usize,
) -> Option<Branch> {
    let mut refuse = |cause| {
        fields.report(Problem::at(fields.span(raw), cause));
        None
    };
    *count += 1;
    if *count > MOST_NODES + 1 {
        return None;
    } else if *count > MOST_NODES || depth > DEEPEST {
        *count = MOST_NODES + 1;
        return refuse(phrase!("tree-too-large", nodes = MOST_NODES, depth = DEEPEST));
    } else if !raw.text().starts_with('[') {
        let value = raw.text().parse().ok().filter(|value| (-LARGEST_LEAF..=LARGEST_LEAF).contains(value));
        return value.map(Branch::Leaf).or_else(|| refuse(phrase!("tree-bad-leaf", most = LARGEST_LEAF)));
    }
    let items = fields.items(raw)?;
    if items.is_empty() {
        fields.report(Problem::at(fields.span(raw), phrase!("tree-empty-node")));
        return None;
    }
    // Every child is read before any failure counts, so that all the bad ones are reported.
    let children: Vec<_> =
        items.into_iter().map(|item| read_branch(fields, item, depth + 1, count)).collect();
    children.into_iter().collect::<Option<_>>().map(Branch::Fork)
}

/// A node of the tree as a position, so that the agents' own alpha-beta can search it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TreePosition {
    root: Arc<Branch>,
    path: Vec<usize>,
}

impl TreePosition {
    fn here(&self) -> &Branch {
        self.path.iter().fold(&*self.root, |branch, &child| &branch.children()[child])
    }

    fn sign(&self) -> i32 {
        if self.turn() == Side::First { 1 } else { -1 }
    }
}

impl Position for TreePosition {
    type Move = usize;

    fn legal_moves_into(&self, moves: &mut Vec<usize>) {
        moves.clear();
        moves.extend(0..self.here().children().len());
    }

    fn play(&mut self, child: usize) {
        self.path.push(child);
    }

    fn is_over(&self) -> bool {
        self.here().children().is_empty()
    }

    fn parse_move(&self, text: &str) -> Result<usize, Phrase> {
        let named = self.legal_moves().into_iter().find(|&child| self.move_name(child) == text);
        named.ok_or_else(|| phrase!("tree-no-child", move = text))
    }

    fn move_name(&self, child: usize) -> String {
        (child + 1).to_string()
    }
}

impl Game for TreePosition {
    fn turn(&self) -> Side {
        Side::BOTH[self.path.len() % 2]
    }

    /// Nobody wins: a leaf has a number.
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then_some(Outcome::Draw)
    }
}

/// Scores a leaf by its number, and knows which child is best.
pub(super) struct Leaves;

impl Evaluator<TreePosition> for Leaves {
    const CLEAR_LEAD: i32 = 1;

    fn exact(&self, position: &TreePosition) -> Option<i32> {
        position.is_over().then(|| position.here().worth(position.sign()))
    }

    fn score(&mut self, position: &TreePosition) -> i32 {
        position.here().worth(position.sign())
    }

    fn order(&mut self, position: &TreePosition, moves: &mut Vec<usize>) {
        moves.sort_by_cached_key(|&child| self.score(&position.after(child)));
    }

    fn depth(&self, _: &TreePosition) -> u32 {
        DEEPEST as u32 + 1
    }
}
