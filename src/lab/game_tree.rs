//! A `Tree` level: the game tree from a teacher's slides, with a number at each leaf.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;

use super::lesson::number;
use crate::files::{FieldWriter, Fields, FileError, Problem, RawField, Source, quoted};
use crate::search::alphabeta::tree::{Branch, Probability};
use crate::search::trace::Turn;
use crate::words::{Caption, Decimal, Phrase, phrase, printable};

pub(super) const TAG: &str = "Tree";
const CHANCE: &str = "Chance";
const FORMAT: u32 = 1;
const LARGEST_LEAF: u32 = 1_000_000;
const MOST_NODES: usize = 20_000;
const DEEPEST: usize = 20;
const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TreeLevel {
    pub name: Caption,
    pub about: Caption,
    /// Who moves first, whether or not chance comes before.
    first: Player,
    /// Never a leaf.
    root: Arc<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize)]
enum Player {
    Max,
    Min,
}

impl TreeLevel {
    pub fn read(source: &Source) -> Result<Self, FileError> {
        let mut fields = Fields::parse(source)?;
        fields.tag_among(&[TAG])?;
        fields.format_version(FORMAT)?;
        let (name, about) = fields.name_and_about(super::file::LONGEST_TEXT);
        let first = fields.value_or("root", Player::Max);
        let turn = if first == Player::Max { Turn::Max } else { Turn::Min };
        let root = fields.required_raw("tree").and_then(|raw| {
            BranchReader { fields: &mut fields, count: 0, names: HashSet::new() }.branch(raw, turn, 0)
        });
        // A lone number is a choice of one move.
        let root = root.map(|root| match root.value {
            Some(_) => node(turn, None, vec![Branch { turn: turn.other(), ..root }]),
            None => root,
        });
        fields.finish(root.map(|root| Self { name, about, first, root: Arc::new(root) }))
    }

    pub fn to_ron(&self) -> String {
        let mut file = FieldWriter::new(TAG, FORMAT);
        let texts = [&self.name.text, &self.name.spanish, &self.about.text, &self.about.spanish];
        let named = ["name", "name_es", "about", "about_es"].into_iter().zip(texts);
        named.filter(|(_, text)| !text.is_empty()).for_each(|(field, text)| file.field(field, text));
        if self.first == Player::Min {
            file.field("root", &self.first);
        }
        file.add("tree", written(&self.root));
        file.finish()
    }

    pub fn root(&self) -> &Branch {
        &self.root
    }

    /// Whether a leaf may have this value.
    pub fn allows(value: f64) -> bool {
        value.abs() <= LARGEST_LEAF.into()
    }

    /// Does nothing unless the path of child numbers ends at a leaf, and the value is allowed.
    pub fn set_leaf(&mut self, path: &[usize], value: f64) {
        let end = path
            .iter()
            .try_fold(Arc::make_mut(&mut self.root), |branch, &child| branch.children.get_mut(child));
        if let Some(leaf) = end.and_then(|end| end.value.as_mut()).filter(|_| Self::allows(value)) {
            *leaf = value + 0.0;
        }
    }
}

fn node(turn: Turn, value: Option<f64>, children: Vec<Branch>) -> Branch {
    Branch { name: None, turn, probability: None, value, children }
}

fn written(branch: &Branch) -> String {
    let children = branch.children.iter().map(written).collect::<Vec<_>>().join(", ");
    let mut text = match branch.value {
        Some(value) => value.to_string(),
        None if branch.turn == Turn::Chance => format!("{CHANCE}([{children}])"),
        None => format!("[{children}]"),
    };
    if let Some(name) = &branch.name {
        text = format!("({}, {text})", quoted(name));
    }
    match &branch.probability {
        Some(Probability { fraction: Some(fraction), .. }) => format!("({}, {text})", quoted(fraction)),
        Some(Probability { value, .. }) => format!("({value}, {text})"),
        None => text,
    }
}

struct BranchReader<'a, 'b> {
    fields: &'b mut Fields<'a>,
    count: usize,
    names: HashSet<String>,
}

impl<'a> BranchReader<'a, '_> {
    fn refuse<T>(&mut self, raw: RawField, cause: Phrase) -> Option<T> {
        self.fields.report(Problem::at(self.fields.span(raw), cause));
        None
    }

    /// A node that may have a name: `("A", node)`. `turn` is the player whose move is due.
    fn branch(&mut self, raw: RawField<'a>, turn: Turn, depth: usize) -> Option<Branch> {
        if !raw.text().starts_with('(') {
            return self.unnamed(raw, turn, depth);
        }
        let [name, rest] = self.fields.tuple(raw, "", phrase!("tree-bad-node"))?;
        let (name, rest) = (self.name(name), self.unnamed(rest, turn, depth));
        Some(Branch { name: Some(name?), ..rest? })
    }

    fn name(&mut self, raw: RawField<'a>) -> Option<String> {
        if raw.text().parse::<f64>().is_ok() {
            return self.refuse(raw, phrase!("tree-stray-probability"));
        }
        let name = self.fields.typed(raw)?;
        let name = printable(self.fields.no_longer_than(name, LONGEST_NAME)?.trim());
        if name.is_empty() || !self.names.insert(name.clone()) {
            return self.refuse(raw, phrase!("tree-bad-name"));
        }
        Some(name)
    }

    fn unnamed(&mut self, raw: RawField<'a>, turn: Turn, depth: usize) -> Option<Branch> {
        self.count += 1;
        if self.count > MOST_NODES + 1 {
            None
        } else if self.count > MOST_NODES || depth > DEEPEST {
            self.count = MOST_NODES + 1;
            self.refuse(raw, phrase!("tree-too-large", nodes = MOST_NODES, depth = DEEPEST))
        } else if raw.text().starts_with('[') {
            let children =
                self.children(raw, |reader, child| reader.branch(child, turn.other(), depth + 1))?;
            Some(node(turn, None, children))
        } else if raw.text().starts_with(CHANCE) {
            self.chance(raw, turn, depth)
        } else {
            match raw.text().parse::<f64>() {
                Ok(value) if TreeLevel::allows(value) => Some(node(turn, Some(value + 0.0), Vec::new())),
                Ok(_) => self.refuse(raw, phrase!("tree-large-leaf", most = LARGEST_LEAF)),
                Err(_) => self.refuse(raw, phrase!("tree-bad-node")),
            }
        }
    }

    /// Chance takes no turn: its children are the player's who would have moved in its place.
    fn chance(&mut self, raw: RawField<'a>, turn: Turn, depth: usize) -> Option<Branch> {
        let [list] = self.fields.tuple(raw, CHANCE, phrase!("tree-bad-chance"))?;
        let children = self.children(list, |reader, outcome| {
            let [probability, child] = reader.fields.tuple(outcome, "", phrase!("tree-bad-chance"))?;
            let (probability, child) =
                (reader.probability(probability), reader.branch(child, turn, depth + 1));
            Some(Branch { probability: Some(probability?), ..child? })
        })?;
        let sum: f64 = children.iter().flat_map(|child| &child.probability).map(|share| share.value).sum();
        if (sum - 1.0).abs() > 1e-9 {
            let start = self.fields.span(raw).start;
            let cause = phrase!("tree-probabilities", sum = Decimal::trimmed(sum, 9));
            let problem = Problem::at(start..start + CHANCE.len(), cause);
            self.fields.report(problem.hint(phrase!("tree-probabilities.hint")));
            return None;
        }
        Some(node(Turn::Chance, None, children))
    }

    fn probability(&mut self, raw: RawField<'a>) -> Option<Probability> {
        let fraction = raw.text().strip_prefix('"').map(|text| text.trim_end_matches('"').replace(' ', ""));
        match number(fraction.as_deref().unwrap_or(raw.text())) {
            Some(value @ 0.0..=1.0) => Some(Probability { value, fraction }),
            _ => self.refuse(raw, phrase!("tree-bad-probability")),
        }
    }

    fn children(
        &mut self,
        list: RawField<'a>,
        read: impl Fn(&mut Self, RawField<'a>) -> Option<Branch>,
    ) -> Option<Vec<Branch>> {
        let items = self.fields.items(list)?;
        if items.is_empty() {
            return self.refuse(list, phrase!("tree-empty-node"));
        }
        // Every child is read before any failure counts, so that all the bad ones are reported.
        let children: Vec<_> = items.into_iter().map(|item| read(self, item)).collect();
        children.into_iter().collect()
    }
}
