//! Grows mazes from a seed.

mod garden;

use super::{Cell, LONGEST_SIDE, MazeLevel};
use crate::words::{Phrase, phrase};

const SHORTEST_SIDE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson];

    pub fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal", "wilson"][self as usize]
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("maze-method-{}", self.name()))
    }

    pub fn idea(self) -> Phrase {
        Phrase::keyed(format!("maze-method-{}.idea", self.name()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub method: Method,
    pub rows: usize,
    pub columns: usize,
    /// The share, from 0 to 1, of a perfect maze's inner hedges that are opened. Each makes a loop.
    pub loops: f64,
    pub solvable: bool,
    /// Puts the house on the far edge, where a hand follower always finds it, and not deep inside.
    pub house_on_edge: bool,
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::Backtracker,
            rows: 21,
            columns: 29,
            loops: 0.0,
            solvable: true,
            house_on_edge: false,
            seed: 0,
        }
    }
}

/// One change to the growing maze, for whoever watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub cell: Cell,
    pub becomes: Plot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plot {
    Tree,
    /// On the method's mind: on its stack, its frontier or its random walk.
    Pending,
    Path,
}

impl Recipe {
    /// A name for its maze.
    pub fn name(&self) -> String {
        format!("{} #{}", self.family(), self.seed)
    }

    /// A name for its mazes, whatever the seed.
    pub fn family(&self) -> String {
        format!("{} {}x{}", self.method.name(), self.rows, self.columns)
    }

    /// The command that grows the same maze again.
    pub fn command(&self) -> String {
        let Self { method, rows, columns, loops, solvable, house_on_edge, seed } = *self;
        let switches = [(!solvable, " --unsolvable"), (house_on_edge, " --house-on-edge")];
        let switches: String =
            switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)).collect();
        let method = method.name();
        format!(
            "recreo generate maze --method {method} --size {rows}x{columns} --loops {loops}{switches} --seed {seed}"
        )
    }

    pub fn grow(&self, mut watch: impl FnMut(Growth)) -> Result<MazeLevel, Phrase> {
        let Self { rows, columns, .. } = *self;
        if rows.min(columns) < SHORTEST_SIDE || rows.max(columns) > LONGEST_SIDE {
            return Err(phrase!("maze-generate-size", least = SHORTEST_SIDE, most = LONGEST_SIDE));
        }
        if !(0.0..=1.0).contains(&self.loops) {
            return Err(phrase!("maze-generate-loops"));
        }
        Ok(garden::grow(self, &mut watch))
    }
}
