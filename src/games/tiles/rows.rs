//! Solves any board as a person would: row by row, then the last two rows column by column.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{GAP, Tile, Tiles};
use crate::engine::Position;
use crate::games::sliding::{Attempt, AttemptEnd, Grid, Limit, Way};
use crate::search::state_space::Measures;
use crate::search::trace::{Costs, Log};
use crate::words::{Phrase, phrase};

/// One thing that a person would do in one go.
enum Task {
    /// Fill this cell, and never touch it again.
    Single(usize),
    /// The last two cells of a line must be filled together, by turning the six cells around them.
    Pair([usize; 2], [usize; 6]),
    /// Turn the last four cells until they are right.
    Corner([usize; 4]),
}

pub(super) struct RowByRow {
    board: Tiles,
    /// The goal with its gap slid to the last cell, where this method leaves it.
    target: Vec<Tile>,
    /// The moves from the target to the goal itself.
    ending: Vec<Tile>,
    tasks: VecDeque<Task>,
    locked: Vec<bool>,
    moves: Vec<Tile>,
    reasons: Vec<(usize, Phrase)>,
    measures: Measures,
    memory: usize,
}

impl RowByRow {
    pub fn new(start: &Tiles, memory: usize) -> Self {
        let (mut target, mut ending) = (start.at_goal(), Vec::new());
        while let Some(tile) = target.tile_sliding(Way::Up).or(target.tile_sliding(Way::Left)) {
            target.play(tile);
            ending.insert(0, tile);
        }
        Self {
            board: start.clone(),
            target: target.tiles().to_vec(),
            ending,
            tasks: tasks(start.grid()),
            locked: vec![false; start.grid().cells()],
            moves: Vec::new(),
            reasons: Vec::new(),
            measures: Measures::default(),
            memory,
        }
    }

    fn carry_out(&mut self, task: Task) {
        let name = |cell: usize| self.target[cell].to_string();
        self.explain(match task {
            Task::Single(cell) => phrase!("tiles-reason-single", tile = name(cell)),
            Task::Pair([one, other], _) => phrase!("tiles-reason-pair", one = name(one), other = name(other)),
            Task::Corner(_) => phrase!("tiles-reason-corner"),
        });
        match task {
            Task::Single(cell) => {
                self.bring(self.target[cell], &[cell]);
                self.locked[cell] = true;
            }
            Task::Pair(cells, window) => {
                let [first, second] = cells.map(|cell| self.target[cell]);
                self.bring(first, &cells[..1]);
                self.locked[cells[0]] = true;
                let waiting = self.bring(second, &window);
                self.lead_gap(&window, waiting);
                self.turn(&window, &cells);
                self.locked[cells[1]] = true;
            }
            Task::Corner(window) => self.turn(&window, &window),
        }
    }

    /// Walks a tile to any of some cells, and says which. Each step leads the gap round in front of it.
    fn bring(&mut self, tile: Tile, cells: &[usize]) -> usize {
        let grid = self.board.grid();
        let mut at = self.cell_of(tile);
        while !cells.contains(&at) {
            let distance = |cell| cells.iter().map(|&end| grid.distance(cell, end)).min();
            let open = grid.around(at).filter(|&cell| !self.locked[cell]);
            // Of two ways as good, the one nearer the gap makes a staircase, which is quickest.
            let next = open.min_by_key(|&cell| (distance(cell), grid.distance(cell, self.board.gap())));
            let next = next.expect("the free cells are joined");
            self.lead_gap(&[next], at);
            self.slide(tile);
            at = next;
        }
        at
    }

    /// Takes the gap to any of some cells by the shortest way round `avoid` and the finished cells.
    fn lead_gap(&mut self, cells: &[usize], avoid: usize) {
        let (grid, locked) = (self.board.grid(), &self.locked);
        let around = |&cell: &usize| grid.around(cell).filter(|&next| next != avoid && !locked[next]);
        let way = shortest_way(self.board.gap(), around, |cell| cells.contains(cell), &mut self.measures);
        for cell in way {
            self.slide(self.board.tiles()[cell]);
        }
    }

    /// Fills `cells` by the fewest moves inside `window`, which holds their tiles and the gap.
    fn turn(&mut self, window: &[usize], cells: &[usize]) {
        let grid = self.board.grid();
        // A state is the cells of the wanted tiles, and then the gap's.
        let start =
            cells.iter().map(|&cell| self.cell_of(self.target[cell])).chain([self.board.gap()]).collect();
        let around = |state: &Vec<usize>| {
            let (state, gap) = (state.clone(), state[cells.len()]);
            grid.around(gap).filter(|next| window.contains(next)).map(move |next| {
                let swapped = |&cell| {
                    if cell == gap {
                        next
                    } else if cell == next {
                        gap
                    } else {
                        cell
                    }
                };
                state.iter().map(swapped).collect()
            })
        };
        for state in shortest_way(start, around, |state| state.starts_with(cells), &mut self.measures) {
            self.slide(self.board.tiles()[state[cells.len()]]);
        }
    }

    fn cell_of(&self, tile: Tile) -> usize {
        self.board.tiles().iter().position(|&other| other == tile).expect("every tile is on the board")
    }

    fn slide(&mut self, tile: Tile) {
        debug_assert_ne!(tile, GAP);
        self.board.play(tile);
        // A tile slid there and straight back need not have moved.
        if self.moves.pop_if(|last| *last == tile).is_none() {
            self.moves.push(tile);
        }
        for (first, _) in self.reasons.iter_mut().rev().take_while(|(first, _)| *first > self.moves.len()) {
            *first = self.moves.len();
        }
    }

    fn explain(&mut self, reason: Phrase) {
        self.reasons.push((self.moves.len(), reason));
    }
}

fn tasks(grid: Grid) -> VecDeque<Task> {
    let Grid { rows, columns } = grid;
    let mut tasks = VecDeque::new();
    for row in 0..rows - 2 {
        tasks.extend((0..columns - 2).map(|column| Task::Single(grid.cell(row, column))));
        let window = std::array::from_fn(|index| grid.cell(row + index / 2, columns - 2 + index % 2));
        tasks.push_back(Task::Pair([window[0], window[1]], window));
    }
    let from_column = |column: usize, index: usize| grid.cell(rows - 2 + index % 2, column + index / 2);
    for column in 0..columns - 2 {
        let window = std::array::from_fn(|index| from_column(column, index));
        tasks.push_back(Task::Pair([window[0], window[1]], window));
    }
    tasks.push_back(Task::Corner(std::array::from_fn(|index| from_column(columns - 2, index))));
    tasks
}

/// The states after `start` on a shortest way to one that `is_end`. There must be one.
fn shortest_way<State: Clone + Eq + std::hash::Hash, Next: Iterator<Item = State>>(
    start: State,
    around: impl Fn(&State) -> Next,
    is_end: impl Fn(&State) -> bool,
    measures: &mut Measures,
) -> Vec<State> {
    let mut parents = FxHashMap::from_iter([(start.clone(), None)]);
    let mut queue = VecDeque::from([start]);
    loop {
        let state = queue.pop_front().expect("a solvable board leaves a way");
        if is_end(&state) {
            let back: Vec<_> = std::iter::successors(Some(state), |state| parents[state].clone()).collect();
            return back.into_iter().rev().skip(1).collect();
        }
        measures.expanded += 1;
        for next in around(&state) {
            measures.generated += 1;
            parents.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                Some(state.clone())
            });
        }
    }
}

impl Attempt<Tiles> for RowByRow {
    fn advance(&mut self, steps: u32, mut log: Log<Tiles>) -> Option<AttemptEnd<Tile>> {
        for _ in 0..steps {
            if self.board.is_over() {
                self.measures = self.measures();
                let (moves, reasons) = (std::mem::take(&mut self.moves), std::mem::take(&mut self.reasons));
                return Some(AttemptEnd::Solved { optimal: moves.is_empty(), moves, reasons });
            }
            if let Some(task) = self.tasks.pop_front() {
                self.carry_out(task);
            } else {
                self.explain(phrase!("tiles-reason-gap"));
                std::mem::take(&mut self.ending).into_iter().for_each(|tile| self.slide(tile));
            }
        }
        log.expanded(&self.board, || Costs { g: Some(self.measures().max_depth.into()), h: None });
        (self.measures().peak_bytes > self.memory).then_some(AttemptEnd::GaveUp(Limit::Memory))
    }

    fn measures(&self) -> Measures {
        let bytes = size_of_val(&*self.moves) + size_of_val(&*self.reasons) + 3 * size_of_val(&*self.target);
        Measures {
            max_depth: self.measures.max_depth.max(self.moves.len() as u32),
            peak_bytes: self.measures.peak_bytes.max(bytes),
            frontier: self.tasks.len(),
            ..self.measures
        }
    }
}
