//! Where Caperucita stands.

use std::sync::Arc;

use super::wolf::Chase;
use super::{Cell, Fool, Forest, Frontier, Way, Ways};

/// A moment of a walk.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walk {
    pub forest: Arc<Forest>,
    pub cell: Cell,
    pub facing: Way,
    pub puzzle: Option<PuzzleState>,
}

/// How a level's puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleState {
    Wolf(Cell),
    Fool(Arc<Plot>),
    Be(Arc<Frontier>),
}

/// The trees that the player has planted, which the walk's forest has too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plot {
    pub aim: Fool,
    /// Whether its agent goes by h.
    pub is_informed: bool,
    /// The forest without them.
    pub bare: Arc<Forest>,
    pub planted: Vec<Cell>,
    pub has_set_out: bool,
}

impl Walk {
    pub fn new(forest: Arc<Forest>, cell: Cell, facing: Way) -> Self {
        Self { forest, cell, facing, puzzle: None }
    }

    pub fn ways(&self) -> Ways {
        self.forest.ways(self.cell)
    }

    /// Moves her, and nothing else.
    #[inline]
    pub fn step(&mut self, way: Way) {
        self.cell = self.forest.beside(self.cell, way);
        self.facing = way;
    }

    pub fn chase(&self) -> Option<Chase> {
        let Some(PuzzleState::Wolf(wolf)) = self.puzzle else { return None };
        Some(Chase { her: self.cell, wolf })
    }

    /// Whether the player picks cells, and does not steer her.
    pub fn is_played_by_picking(&self) -> bool {
        matches!(self.puzzle, Some(PuzzleState::Fool(_) | PuzzleState::Be(_)))
    }

    /// The steps that set out by `way` and follow the corridor to the next choice, dead end or house.
    pub fn corridor(&self, way: Way) -> Vec<Way> {
        let mut walk = self.clone();
        let mut steps = Vec::new();
        let mut onward = self.ways().contains(way).then_some(way);
        while let Some(way) = onward.filter(|_| !walk.forest.is_house(walk.cell)) {
            walk.step(way);
            steps.push(way);
            let ahead = walk.ways().without(way.opposite());
            // A ring with no junction must not be run for ever.
            onward = ahead.first().filter(|_| ahead.len() == 1 && walk.cell != self.cell);
        }
        steps
    }
}
