//! Depth-first proof-number search (df-pn).
//!
//! It always works on the position whose result would bring the root closest to a proof. It stays
//! below a move until the move's numbers pass the limits that it was entered with, so it seldom
//! walks back to the root. The way down is a stack of its own, so that it can stop at any position.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::node::{Branch, Numbers, ProofNode};
use crate::games::hex::analysis::{Choices, Deduction, Effort, FillIn, Win, analyse, fill_in};
use crate::games::hex::field::Field;
use crate::games::hex::network::Model;
use crate::games::hex::points::Points;

/// A full table forgets the cheapest of this many entries.
const CHOICE_OF_VICTIMS: usize = 8;

enum Standing {
    Open(ProofNode),
    Proven(Win),
}

struct TableEntry {
    standing: Standing,
    /// The positions expanded from here, which is what it would cost to forget it.
    size: u64,
}

/// A position on the way down.
struct Frame {
    played: Field,
    /// With the dead and captured cells filled in, here and above.
    filled: Field,
    fill_in: FillIn,
    limits: Numbers,
    /// The search's count when it came here.
    expanded: u64,
}

impl Frame {
    fn new(played: Field, mut filled: Field, limits: Numbers, expanded: u64) -> Self {
        Self { fill_in: fill_in(&mut filled), played, filled, limits, expanded }
    }

    /// A proof of the filled position also needs the cells that the winner was given.
    fn unfilled(&self, win: Win) -> Win {
        Win { carrier: win.carrier | self.fill_in.captured[win.winner.index()], ..win }
    }
}

pub(in crate::games::hex) struct ProofSearch {
    pub model: Arc<Model>,
    memory: usize,
    /// A tree of keys never stalls to rehash, and they are random, so a key's neighbours are a fair sample.
    table: BTreeMap<u64, TableEntry>,
    most_entries: usize,
    stack: Vec<Frame>,
    /// The positions expanded since the root was set: in all, and below each move.
    pub expanded: u64,
    pub(super) efforts: Vec<u64>,
    /// What they cost, in the analysis's steps.
    pub work: u64,
    /// The root's moves that were tried and lose, each with the rival's proof.
    pub refutations: Vec<(u16, Win)>,
}

impl ProofSearch {
    pub fn new(model: Arc<Model>, memory: usize) -> Self {
        let (table, stack, efforts, refutations) = Default::default();
        Self { model, memory, table, most_entries: 0, stack, expanded: 0, efforts, work: 0, refutations }
    }

    /// Turns to a position, keeping all that is known.
    pub fn move_to(&mut self, field: Field) {
        let bytes = 2 * size_of::<TableEntry>() + size_of::<Branch>() * field.empty_cells().len();
        self.most_entries = self.memory / bytes;
        (self.expanded, self.work) = (0, 0);
        (self.efforts, self.refutations) = (vec![0; field.grid.area], Vec::new());
        self.stack = vec![Frame::new(field.clone(), field, Numbers::INFINITE, 0)];
    }

    /// Expands one position, unless the root is proven. Then it gives the proof.
    pub fn advance(&mut self) -> Option<Win> {
        loop {
            let frame = self.stack.last()?;
            match self.standing(frame) {
                None => {
                    self.expand();
                    return self.proof();
                }
                Some(Standing::Open(node)) if node.numbers().are_below(frame.limits) => {
                    let (cell, limits) = node.most_proving(frame.limits)?;
                    let (mut played, mut filled) = (frame.played.clone(), frame.filled.clone());
                    played.play(cell);
                    filled.play(cell);
                    self.stack.push(Frame::new(played, filled, limits.flipped(), self.expanded));
                }
                Some(_) if self.stack.len() == 1 => return self.proof(),
                Some(_) => self.back_up()?,
            }
        }
    }

    fn standing(&self, frame: &Frame) -> Option<&Standing> {
        Some(&self.table.get(&frame.fill_in.key)?.standing)
    }

    fn expand(&mut self) {
        let Some(frame @ Frame { filled, .. }) = self.stack.last() else { return };
        // The move that led here cut all the mover's known threats, so a search for more seldom pays.
        let own_effort = if self.stack.len() == 1 { Effort::THOROUGH } else { Effort::NONE };
        let analysis = analyse(filled.grid, &filled.owners, filled.mover, [own_effort, Effort::THOROUGH]);
        let standing = match analysis.finding {
            Deduction::Decided(win) => Standing::Proven(win),
            Deduction::Open(choices) if choices.worthwhile().is_empty() => {
                Standing::Proven(choices.answers.as_win(filled.mover.other()))
            }
            Deduction::Open(choices) => Standing::Open(self.evaluated(&frame.played, *choices)),
        };
        self.work += u64::from(analysis.work) + self.model.work(filled.grid);
        self.expanded += 1;
        if let Some(cell) = self.stack.get(1).and_then(|first| first.played.recent[0]) {
            self.efforts[usize::from(cell)] += 1;
        }
        self.store(frame.fill_in.key, standing);
    }

    /// The network guesses better from the board as played, which is what it learned from, than as filled.
    fn evaluated(&self, played: &Field, choices: Choices) -> ProofNode {
        let (evaluation, mut priors) = (self.model.evaluate(played, false), vec![0.0; played.grid.area]);
        for (&cell, prior) in played.empty_cells().iter().zip(evaluation.priors) {
            priors[usize::from(cell)] = prior + f32::MIN_POSITIVE;
        }
        ProofNode::new(choices, evaluation.value, |cell| priors[cell])
    }

    fn store(&mut self, key: u64, standing: Standing) {
        if self.table.len() >= self.most_entries {
            let sample = self.table.range(key..).chain(&self.table).take(CHOICE_OF_VICTIMS);
            let spare = sample.filter(|&(&key, _)| self.stack.iter().all(|frame| frame.fill_in.key != key));
            if let Some((&victim, _)) = spare.min_by_key(|(_, entry)| entry.size) {
                self.table.remove(&victim);
            }
        }
        self.table.insert(key, TableEntry { standing, size: 0 });
    }

    /// Leaves the deepest position, and hands its proof or its numbers to the one above.
    fn back_up(&mut self) -> Option<()> {
        let (frame, above) = (self.stack.pop()?, self.stack.last()?);
        let (cell, mover) = (frame.played.recent[0]?, above.played.mover);
        let child = self.table.get_mut(&frame.fill_in.key)?;
        child.size += self.expanded - frame.expanded;
        let result = match &child.standing {
            Standing::Proven(win) => Ok(frame.unfilled(*win)),
            Standing::Open(reply) => Err(reply.numbers().flipped()),
        };
        let standing = &mut self.table.get_mut(&above.fill_in.key)?.standing;
        let Standing::Open(node) = standing else { return Some(()) };
        match result {
            Ok(win) if win.winner == mover => *standing = Standing::Proven(win.by_playing(cell.into())),
            Ok(refutation) => {
                node.refute(&refutation);
                if node.branches.is_empty() {
                    *standing = Standing::Proven(node.answers.as_win(mover.other()));
                }
                if self.stack.len() == 1 {
                    self.refutations.push((cell, above.unfilled(refutation)));
                }
            }
            Err(numbers) => {
                node.renumber(cell, numbers);
                // A move dominates the cells that it captures or kills, unless that took the rival's help.
                if frame.fill_in.captured[mover.other().index()].is_empty() {
                    let alive: Points = frame.filled.empty_cells().iter().map(|&cell| cell.into()).collect();
                    node.keep_only(alive.with(cell.into()));
                }
            }
        }
        Some(())
    }

    pub fn proof(&self) -> Option<Win> {
        let root = self.stack.first()?;
        match self.standing(root)? {
            Standing::Proven(win) => Some(root.unfilled(*win)),
            Standing::Open(_) => None,
        }
    }

    /// The root's moves that are still in question.
    pub(super) fn open_moves(&self) -> &[Branch] {
        match self.stack.first().and_then(|root| self.standing(root)) {
            Some(Standing::Open(node)) => &node.branches,
            _ => &[],
        }
    }

    /// The moves from the root to the position that it is working on.
    pub(super) fn line(&self) -> Vec<u16> {
        self.stack.iter().skip(1).filter_map(|frame| frame.played.recent[0]).collect()
    }

    #[cfg(test)]
    pub(super) fn entries(&self) -> usize {
        self.table.len()
    }
}
