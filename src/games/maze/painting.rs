//! Changes a maze's ground while it is being searched.

use super::{Cell, Forest, Ground, MazeLevel};

impl MazeLevel {
    /// With these cells made trees, paths or mud. The entrance and the houses stay as they are.
    pub fn painted(&self, cells: &[Cell], ground: Ground) -> Self {
        let mut letters = self.letters();
        cells.iter().for_each(|&cell| letters[cell] = ground.letter());
        self.with_map(letters, self.forest.entrance(), self.forest.houses().to_vec())
    }

    /// With the entrance or the house at `from` moved, unless a tree or another of them is in the way.
    pub fn with_end_moved(&self, from: Cell, to: Cell) -> Option<Self> {
        let (forest, moved) = (&self.forest, |cell| if cell == from { to } else { cell });
        let houses = forest.houses().iter().copied().map(moved).collect();
        (forest.ground(to) == Ground::Path)
            .then(|| self.with_map(self.letters(), moved(forest.entrance()), houses))
    }

    fn letters(&self) -> Vec<char> {
        (0..self.forest.area()).map(|cell| self.forest.letter(cell)).collect()
    }

    fn with_map(&self, letters: Vec<char>, entrance: Cell, houses: Vec<Cell>) -> Self {
        let paths = letters.iter().map(|&letter| letter != Ground::Tree.letter()).collect();
        let forest = Forest::new(self.forest.columns(), paths, entrance, houses);
        let forest = forest.with_costs(letters.into_iter().enumerate());
        let solvable = forest.shortest_route(entrance).is_some();
        Self { facing: self.facing, solvable, ..Self::new(forest) }
    }
}
