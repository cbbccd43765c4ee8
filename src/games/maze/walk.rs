//! Where Caperucita stands.

use std::sync::Arc;

use super::{Cell, Forest, Way, Ways};
use crate::engine::Position;
use crate::record::Recordable;
use crate::words::{Phrase, phrase};

/// A moment of a walk.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walk {
    pub forest: Arc<Forest>,
    pub cell: Cell,
    pub facing: Way,
}

impl Walk {
    pub fn ways(&self) -> Ways {
        self.forest.ways(self.cell)
    }

    /// The steps that set out by `way` and follow the corridor to the next choice, dead end or house.
    pub fn corridor(&self, way: Way) -> Vec<Way> {
        let mut walk = self.clone();
        let mut steps = Vec::new();
        let mut onward = self.ways().contains(way).then_some(way);
        while let Some(way) = onward.filter(|_| !walk.is_over()) {
            walk.play(way);
            steps.push(way);
            let ahead = walk.ways().without(way.opposite());
            // A ring with no junction must not be run for ever.
            onward = ahead.first().filter(|_| ahead.len() == 1 && walk.cell != self.cell);
        }
        steps
    }
}

impl Recordable for Walk {
    /// `RRD`, as `recreo solve` prints a walk.
    fn moves_in(word: &str) -> Vec<&str> {
        let letters: Vec<_> = word.split_inclusive(|_| true).collect();
        if letters.iter().all(|letter| Way::from_text(letter).is_some()) { letters } else { vec![word] }
    }
}

impl Position for Walk {
    type Move = Way;

    fn legal_moves_into(&self, moves: &mut Vec<Way>) {
        moves.clear();
        moves.extend(self.ways().iter().filter(|_| !self.is_over()));
    }

    #[inline]
    fn play(&mut self, way: Way) {
        self.cell = self.forest.beside(self.cell, way);
        self.facing = way;
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.forest.is_house(self.cell)
    }

    fn parse_move(&self, text: &str) -> Result<Way, Phrase> {
        match Way::from_text(text) {
            None => Err(phrase!("maze-move-unknown", move = text)),
            Some(_) if self.is_over() => Err(phrase!("move-after-end", move = text)),
            Some(way) if self.ways().contains(way) => Ok(way),
            Some(_) => Err(phrase!("maze-move-blocked", move = text)),
        }
    }

    fn move_name(&self, way: Way) -> String {
        way.letter().to_owned()
    }
}
