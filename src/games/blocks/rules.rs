//! The rules: a step slides one piece by one cell.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::engine::Position;
use crate::games::sliding::{Grid, Way};
use crate::words::{Phrase, phrase};

/// The line that a held piece keeps to, as a car does in a traffic jam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub fn of(way: Way) -> Self {
        if way.offset().0 == 0 { Self::Horizontal } else { Self::Vertical }
    }

    /// The field of a level that lists its pieces.
    pub fn name(self) -> &'static str {
        ["horizontal", "vertical"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub name: char,
    /// Its cells' rows and columns from its anchor, which is its first cell in reading order.
    pub shape: Vec<(isize, isize)>,
    /// Where its anchor belongs, if the goal names it.
    pub goal: Option<u8>,
    /// With none, it slides all four ways.
    pub axis: Option<Axis>,
}

impl Piece {
    pub fn may_slide(&self, way: Way) -> bool {
        self.axis.is_none_or(|axis| axis == Axis::of(way))
    }

    /// The row or column that a held piece never leaves, with its anchor at `anchor`.
    pub fn lane(&self, grid: Grid, anchor: usize) -> Option<(Axis, usize)> {
        let (row, column) = grid.place(anchor);
        self.axis.map(|axis| (axis, if axis == Axis::Horizontal { row } else { column }))
    }

    /// Its cells with its anchor at `anchor`. Any that would lie off the board are `None`.
    pub fn cells_at(&self, grid: Grid, anchor: usize) -> impl Iterator<Item = Option<usize>> {
        self.shape.iter().map(move |&offset| grid.shifted(anchor, offset))
    }
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
struct Design {
    grid: Grid,
    walls: Vec<bool>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slide {
    pub piece: usize,
    pub way: Way,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blocks {
    anchors: Vec<u8>,
    design: Arc<Design>,
}

impl Hash for Blocks {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.anchors.hash(hasher);
    }
}

impl Blocks {
    /// Pieces with their anchors. They must fit the board, the walls and each other.
    pub(super) fn new(grid: Grid, walls: Vec<bool>, mut placed: Vec<(Piece, u8)>) -> Self {
        // Pieces that the goal names come first, and interchangeable ones stand together.
        placed.sort_by_key(|(piece, anchor)| {
            (piece.goal.is_none(), piece.shape.clone(), piece.lane(grid, usize::from(*anchor)), piece.name)
        });
        let (pieces, anchors) = placed.into_iter().unzip();
        Self { anchors, design: Arc::new(Design { grid, walls, pieces }) }
    }

    pub(super) fn arranged(&self, anchors: Vec<u8>) -> Self {
        Self { anchors, design: Arc::clone(&self.design) }
    }

    pub fn grid(&self) -> Grid {
        self.design.grid
    }

    pub fn is_wall(&self, cell: usize) -> bool {
        self.design.walls[cell]
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.design.pieces
    }

    pub fn anchors(&self) -> &[u8] {
        &self.anchors
    }

    pub fn cells(&self, piece: usize) -> impl Iterator<Item = usize> {
        self.pieces()[piece].cells_at(self.grid(), usize::from(self.anchors[piece])).flatten()
    }

    pub(super) fn lane(&self, piece: usize) -> Option<(Axis, usize)> {
        self.pieces()[piece].lane(self.grid(), usize::from(self.anchors[piece]))
    }

    /// The cells where a piece belongs: none, unless the goal names it.
    pub fn goal_cells(&self, piece: usize) -> impl Iterator<Item = usize> {
        let piece = &self.pieces()[piece];
        piece.goal.into_iter().flat_map(|goal| piece.cells_at(self.grid(), usize::from(goal))).flatten()
    }

    /// For each cell, the piece that covers it.
    pub fn owners(&self) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.grid().cells()];
        (0..self.anchors.len())
            .for_each(|piece| self.cells(piece).for_each(|cell| owners[cell] = Some(piece)));
        owners
    }

    pub fn allows(&self, slide: Slide) -> bool {
        self.has_room(&self.owners(), slide)
    }

    fn has_room(&self, owners: &[Option<usize>], Slide { piece, way }: Slide) -> bool {
        let is_free = |cell: usize| !self.is_wall(cell) && owners[cell].is_none_or(|owner| owner == piece);
        self.pieces()[piece].may_slide(way)
            && self.cells(piece).all(|cell| self.grid().beside(cell, way).is_some_and(is_free))
    }
}

impl Position for Blocks {
    type Move = Slide;

    fn legal_moves_into(&self, moves: &mut Vec<Slide>) {
        let owners = self.owners();
        let slides = (0..self.anchors.len()).flat_map(|piece| Way::ALL.map(|way| Slide { piece, way }));
        moves.clear();
        moves.extend(slides.filter(|&slide| self.has_room(&owners, slide)));
    }

    fn play(&mut self, Slide { piece, way }: Slide) {
        let anchor = self.grid().beside(usize::from(self.anchors[piece]), way);
        self.anchors[piece] = anchor.expect("a legal move stays on the board") as u8;
    }

    fn is_over(&self) -> bool {
        self.pieces()
            .iter()
            .zip(&self.anchors)
            .all(|(piece, &anchor)| piece.goal.is_none_or(|goal| goal == anchor))
    }

    fn parse_move(&self, text: &str) -> Result<Slide, Phrase> {
        let malformed = || phrase!("blocks-not-a-move", move = text);
        let [name, way] = text.chars().collect::<Vec<_>>()[..] else { return Err(malformed()) };
        let way = Way::from_text(&way.to_string()).ok_or_else(malformed)?;
        let names = || self.pieces().iter().map(|piece| piece.name);
        let piece = names().position(|known| known == name);
        let piece = piece.or_else(|| names().position(|known| known.to_lowercase().eq(name.to_lowercase())));
        let slide = Slide {
            piece: piece.ok_or_else(|| phrase!("blocks-no-such-piece", move = text, piece = name))?,
            way,
        };
        match self.pieces()[slide.piece].axis {
            _ if self.allows(slide) => Ok(slide),
            Some(axis) if axis != Axis::of(way) => {
                Err(phrase!("blocks-off-axis", move = text, axis = axis.name()))
            }
            _ => Err(phrase!("blocks-blocked", move = text)),
        }
    }

    fn move_name(&self, Slide { piece, way }: Slide) -> String {
        format!("{}{}", self.pieces()[piece].name, way.letter())
    }
}
