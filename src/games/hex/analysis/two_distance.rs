//! Two-distance: how far a cell is from an edge if the rival always blocks the best way.
//!
//! A cell that touches the edge is at 1. Any other is one further than its *second* nearest
//! neighbour, so a bridge counts as a step and a narrow gap as no way at all.

use super::graph::Graph;
use crate::games::hex::grid::{Grid, MAX_POINTS, Stone};
use crate::games::hex::points::{NARROW, Points, WIDE};

/// The distance of a cell that cannot be reached. Two of them still fit in a byte.
const FAR: u8 = 100;

/// For one colour, each empty cell's two-distances to both edges, added up. Lower is better.
pub(crate) struct Potentials {
    pub of_cell: [u8; MAX_POINTS],
    pub least: u8,
    /// The two parts of each sum.
    pub from_edge: [[u8; MAX_POINTS]; 2],
}

impl Potentials {
    pub fn new(grid: &Grid, owners: &[Option<Stone>], stone: Stone) -> Self {
        if grid.points() <= 64 * NARROW {
            Self::measure::<NARROW>(grid, owners, stone)
        } else {
            Self::measure::<WIDE>(grid, owners, stone)
        }
    }

    fn measure<const WORDS: usize>(grid: &Grid, owners: &[Option<Stone>], stone: Stone) -> Self {
        let graph = Graph::<WORDS>::new(grid, owners, stone);
        let edges = Points::from_iter(grid.edges(stone));
        let mut from_edge = [[FAR; MAX_POINTS]; 2];
        for (edge, distances) in grid.edges(stone).into_iter().zip(&mut from_edge) {
            let (mut seen_once, mut seen_twice, mut done) = (Points::NONE, graph.links[edge], edges);
            for distance in 1..FAR {
                let front = seen_twice - done;
                if front.is_empty() {
                    break;
                }
                for cell in front.iter() {
                    distances[cell] = distance;
                    seen_twice |= seen_once & graph.links[cell];
                    seen_once |= graph.links[cell];
                }
                done |= front;
            }
        }
        let of_cell: [u8; _] = std::array::from_fn(|cell| from_edge[0][cell] + from_edge[1][cell]);
        Self { from_edge, least: of_cell[..grid.area].iter().copied().min().unwrap_or(2 * FAR), of_cell }
    }

    /// How much worse a cell is than the best.
    pub fn slack(&self, cell: usize) -> u8 {
        self.of_cell[cell] - self.least
    }
}
