//! The four methods. Rooms lie at odd rows and columns, with a hedge between each two.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Growth, Method, Plot, Recipe};
use crate::engine::{Rng, seeded};
use crate::games::maze::{Cell, Forest, MazeLevel, UNREACHED};
use crate::jobs::YieldEvery;

/// Follows a recipe whose figures are in range.
pub(super) async fn grow(recipe: &Recipe, watch: &mut (dyn FnMut(Growth) + Send)) -> MazeLevel {
    let Recipe { rows, columns, .. } = *recipe;
    let plots = vec![Plot::Tree; rows * columns];
    let mut garden =
        Garden { rows, columns, plots, rng: seeded(recipe.seed), watch, slice: YieldEvery::new(10_000) };
    match recipe.method {
        Method::Backtracker => garden.backtrack().await,
        Method::Prim => garden.prim().await,
        Method::Kruskal => garden.kruskal().await,
        Method::Wilson => garden.wilson().await,
    }
    garden.open_loops(recipe.loops);
    let (entrance, last_room, house) = garden.open_ends(recipe.house_on_edge);
    if !recipe.solvable {
        garden.cut_off(entrance, last_room);
    }
    MazeLevel { solvable: recipe.solvable, ..MazeLevel::new(garden.forest(entrance, house)) }
}

struct Garden<'a> {
    rows: usize,
    columns: usize,
    plots: Vec<Plot>,
    rng: Rng,
    slice: YieldEvery,
    watch: &'a mut (dyn FnMut(Growth) + Send),
}

/// The hedge between two neighbouring rooms.
fn hedge(room: Cell, other: Cell) -> Cell {
    room.midpoint(other)
}

impl Garden<'_> {
    /// Depth first: tunnels on at random, and backs up from each dead end.
    async fn backtrack(&mut self) {
        let mut stack = vec![self.any_room(0.0)];
        self.set(stack[0], Plot::Pending);
        while let Some(&room) = stack.last() {
            self.slice.turn().await;
            if let Some(next) = self.any_beside(room, |plot| plot == Plot::Tree) {
                self.set(hedge(room, next), Plot::Pending);
                self.set(next, Plot::Pending);
                stack.push(next);
            } else {
                self.set(room, Plot::Path);
                stack.pop();
                stack.last().inspect(|&&before| self.set(hedge(room, before), Plot::Path));
            }
        }
    }

    /// Joins a random room of the frontier to the maze so far.
    async fn prim(&mut self) {
        let mut frontier = vec![self.any_room(0.0)];
        while !frontier.is_empty() {
            self.slice.turn().await;
            let room = frontier.swap_remove(self.rng.random_range(0..frontier.len() as u32) as usize);
            if let Some(joined) = self.any_beside(room, |plot| plot == Plot::Path) {
                self.set(hedge(room, joined), Plot::Path);
            }
            self.set(room, Plot::Path);
            for next in self.beside(room) {
                if self.plots[next] == Plot::Tree {
                    self.set(next, Plot::Pending);
                    frontier.push(next);
                }
            }
        }
    }

    /// Opens hedges in random order, each only if it joins two separate pieces.
    async fn kruskal(&mut self) {
        fn piece_of(leaders: &mut [u32], mut room: Cell) -> Cell {
            while leaders[room] as Cell != room {
                leaders[room] = leaders[leaders[room] as Cell];
                room = leaders[room] as Cell;
            }
            room
        }
        let mut leaders: Vec<u32> = (0..self.plots.len() as u32).collect();
        for (room, other) in self.shuffled_hedges() {
            self.slice.turn().await;
            let (one_piece, other_piece) = (piece_of(&mut leaders, room), piece_of(&mut leaders, other));
            if one_piece != other_piece {
                leaders[one_piece] = other_piece as u32;
                [room, hedge(room, other), other].into_iter().for_each(|cell| self.set(cell, Plot::Path));
            }
        }
    }

    /// Wanders from each room until it meets the maze, rubbing out its own loops. Every perfect
    /// maze is equally likely.
    async fn wilson(&mut self) {
        let first = self.any_room(0.0);
        self.set(first, Plot::Path);
        for start in self.rooms() {
            let mut wander = vec![start];
            while let Some(&room) = wander.last().filter(|&&room| self.plots[room] != Plot::Path) {
                self.set(room, Plot::Pending);
                self.slice.turn().await;
                let next = self.any_beside(room, |_| true).unwrap_or(first);
                if self.plots[next] == Plot::Pending {
                    self.unwind(&mut wander, next, Plot::Tree);
                } else {
                    self.set(hedge(room, next), Plot::Pending);
                    wander.push(next);
                }
            }
            let met = wander[wander.len() - 1];
            wander.reverse();
            self.unwind(&mut wander, met, Plot::Path);
        }
    }

    /// Turns the end of a chain of rooms into `plot`, back to the room `until`.
    fn unwind(&mut self, chain: &mut Vec<Cell>, until: Cell, plot: Plot) {
        while let Some(room) = chain.pop_if(|room| *room != until) {
            self.set(room, plot);
            self.set(hedge(room, chain[chain.len() - 1]), plot);
        }
    }

    fn open_loops(&mut self, share: f64) {
        if share > 0.0 {
            let mut hedges: Vec<Cell> =
                self.shuffled_hedges().into_iter().map(|(room, other)| hedge(room, other)).collect();
            hedges.retain(|&cell| self.plots[cell] == Plot::Tree);
            hedges.truncate((hedges.len() as f64 * share).ceil() as usize);
            hedges.into_iter().for_each(|cell| self.set(cell, Plot::Path));
        }
    }

    /// Gives the entrance, the room by which the house is reached, and the house.
    fn open_ends(&mut self, house_on_edge: bool) -> (Cell, Cell, Cell) {
        let row_start = |garden: &mut Self| garden.any_room(0.0) / garden.columns * garden.columns;
        let entrance = row_start(self);
        self.set(entrance, Plot::Path);
        if !house_on_edge {
            let room = self.any_room(0.5);
            return (entrance, room, room);
        }
        let row = row_start(self);
        let (room, house) = (row + (self.columns - 1) / 2 * 2 - 1, row + self.columns - 1);
        (room..=house).for_each(|cell| self.set(cell, Plot::Path));
        (entrance, room, house)
    }

    /// Plants trees across every route, a quarter of the way back from the house.
    fn cut_off(&mut self, entrance: Cell, last_room: Cell) {
        let distances = self.forest(entrance, last_room).distances(&[last_room]);
        // An odd distance from a room is always a gap in a hedge.
        let radius = (distances[entrance] / 4) | 1;
        let ring: Vec<Cell> = (0..distances.len()).filter(|&cell| distances[cell] == radius).collect();
        ring.iter().for_each(|&cell| self.plots[cell] = Plot::Pending);
        let ringed = self.forest(entrance, last_room);
        let from_entrance = ringed.distances(&[entrance]);
        for cell in ring {
            let is_on_a_route = ringed.around(cell).any(|near| from_entrance[near] != UNREACHED);
            self.set(cell, if is_on_a_route { Plot::Tree } else { Plot::Path });
        }
    }

    fn forest(&self, entrance: Cell, house: Cell) -> Forest {
        Forest::new(
            self.columns,
            self.plots.iter().map(|&plot| plot == Plot::Path).collect(),
            entrance,
            vec![house],
        )
    }

    fn set(&mut self, cell: Cell, becomes: Plot) {
        if std::mem::replace(&mut self.plots[cell], becomes) != becomes {
            (self.watch)(Growth { cell, becomes });
        }
    }

    fn rooms(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (1..self.rows - 1)
            .step_by(2)
            .flat_map(move |row| (1..columns - 1).step_by(2).map(move |column| row * columns + column))
    }

    /// A room at least `across` of the way from the left edge to the right.
    fn any_room(&mut self, across: f32) -> Cell {
        let (rows, columns) = ((self.rows as u32 - 1) / 2, (self.columns as u32 - 1) / 2);
        let (row, column) = (
            self.rng.random_range(0..rows),
            self.rng.random_range((columns as f32 * across) as u32..columns),
        );
        (2 * row as usize + 1) * self.columns + 2 * column as usize + 1
    }

    fn beside(&self, room: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (row, column, two_rows) = (room / self.columns, room % self.columns, 2 * self.columns);
        let rooms = [
            (row > 1).then(|| room - two_rows),
            (column + 3 < self.columns).then_some(room + 2),
            (row + 3 < self.rows).then_some(room + two_rows),
            (column > 1).then(|| room - 2),
        ];
        rooms.into_iter().flatten()
    }

    fn any_beside(&mut self, room: Cell, wanted: impl Fn(Plot) -> bool) -> Option<Cell> {
        let (mut choices, mut count) = ([0; 4], 0);
        for next in self.beside(room).filter(|&next| wanted(self.plots[next])) {
            choices[count] = next;
            count += 1;
        }
        choices[..count].choose(&mut self.rng).copied()
    }

    /// Every pair of neighbouring rooms, once.
    fn shuffled_hedges(&mut self) -> Vec<(Cell, Cell)> {
        let onward =
            |room| self.beside(room).filter(move |&other| other > room).map(move |other| (room, other));
        let mut hedges: Vec<_> = self.rooms().flat_map(onward).collect();
        hedges.shuffle(&mut self.rng);
        hedges
    }
}
