//! All that a walk has left behind at the moment on show. Each step can be taken back by itself, so
//! going back costs the same however long the walk.

use std::sync::Arc;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::note::{Note, leg_of};
use crate::games::maze::agents::{Act, Annotation, Marks, Mind, Rule};
use crate::games::maze::{Cell, Forest, Move, Trail, Walk};
use crate::gui::scenes::shared::{GameRecord, Moved};
use crate::picture::Colour;
use crate::record::Step;

const MOST_CHART_POINTS: usize = 400;

#[derive(Component)]
pub(super) struct Traces {
    pub forest: Arc<Forest>,
    pub trail: Trail,
    /// Moves made since she was last wound back.
    pub fresh_moves: usize,
    /// Turns spent waiting for the wolf.
    pub waits: usize,
    cell: Cell,
    /// What each step so far did. The record may have lost them by the time that they are taken back.
    steps: Vec<Option<Move>>,
    /// The step that led to each cell not stood on before.
    discoveries: Vec<u32>,
    legs: Vec<AgentMarks>,
}

/// What one seat has noted since it took over.
#[derive(Default)]
pub(super) struct AgentMarks {
    leg: u32,
    first_step: usize,
    /// If someone else walked first, where a mapping agent has been itself.
    stood_on: Journal<()>,
    pub marks: Journal<Marks>,
    /// Each cell examined, with the figure that ranked it.
    pub examined: Journal<u32>,
    pub labels: Journal<String>,
    pub paint: Journal<Colour>,
    pub walls: Journal<()>,
}

/// A map of cells that remembers what each step replaced.
#[derive(Deref)]
pub(super) struct Journal<T> {
    #[deref]
    cells: FxHashMap<Cell, T>,
    replaced: Vec<(usize, Cell, Option<T>)>,
}

impl<T> Default for Journal<T> {
    fn default() -> Self {
        Self { cells: FxHashMap::default(), replaced: Vec::new() }
    }
}

impl<T: PartialEq> Journal<T> {
    fn set(&mut self, step: usize, cell: Cell, value: Option<T>) {
        if self.cells.get(&cell) != value.as_ref() {
            let old = self.replace(cell, value);
            self.replaced.push((step, cell, old));
        }
    }

    fn clear(&mut self, step: usize) {
        self.replaced.extend(self.cells.drain().map(|(cell, old)| (step, cell, Some(old))));
    }

    fn rewind(&mut self, steps: usize) {
        while let Some((_, cell, old)) = self.replaced.pop_if(|(step, ..)| *step >= steps) {
            self.replace(cell, old);
        }
    }

    fn replace(&mut self, cell: Cell, value: Option<T>) -> Option<T> {
        match value {
            Some(value) => self.cells.insert(cell, value),
            None => self.cells.remove(&cell),
        }
    }
}

pub(super) fn catch_up(
    mut moves: MessageReader<Moved<Walk>>,
    mut lanes: Query<(&GameRecord<Walk>, &mut Traces)>,
) {
    for moved in moves.read() {
        if let Ok((game, mut traces)) = lanes.get_mut(moved.game) {
            traces.rewind(moved.kept);
            game.past()[traces.steps.len()..].iter().for_each(|step| traces.apply(step));
        }
    }
}

impl Traces {
    pub fn new(start: &Walk) -> Self {
        let (forest, trail) = (Arc::clone(&start.forest), Trail::new(start));
        Self {
            forest,
            trail,
            fresh_moves: 0,
            waits: 0,
            cell: start.cell,
            steps: Vec::new(),
            discoveries: Vec::new(),
            legs: Vec::new(),
        }
    }

    fn apply(&mut self, step: &Step<Move, Note>) {
        let (now, here, leg) = (self.steps.len(), self.cell, leg_of(step));
        if self.legs.last().is_none_or(|latest| latest.leg != leg) {
            self.legs.push(AgentMarks { leg, first_step: now, ..default() });
        }
        self.steps.push(step.action);
        self.waits += usize::from(step.action == Some(Move::Wait));
        if let Some(Move::Step(way)) = step.action {
            self.trail.add(&self.forest, here, way);
            (self.cell, self.fresh_moves) = (self.forest.beside(here, way), self.fresh_moves + 1);
            self.discoveries.resize(self.trail.distinct() - 1, now as u32);
        }
        let (Some(Note::ByAgent { decision, remark, .. }), Some(noted)) = (&step.note, self.legs.last_mut())
        else {
            return;
        };
        if noted.first_step > 0 {
            [here, self.cell].into_iter().for_each(|cell| noted.stood_on.set(now, cell, Some(())));
        }
        if decision.rule == Rule::Deepen {
            noted.examined.clear(now);
        }
        match (decision.act, decision.mind) {
            (_, Mind::Marked(marks)) => noted.marks.set(now, here, Some(marks)),
            (Act::Examine(cell), Mind::Cost { so_far, guess }) => {
                noted.examined.set(now, cell as Cell, Some(so_far + guess))
            }
            _ => {}
        }
        for annotation in remark.iter().flat_map(|remark| &remark.drawings) {
            match annotation {
                Annotation::Label(cell, text) => {
                    noted.labels.set(now, cell.unwrap_or(here), (!text.is_empty()).then(|| text.clone()))
                }
                Annotation::Paint(cell, colour) => noted.paint.set(now, *cell, *colour),
                Annotation::Wall(cell, is_there) => noted.walls.set(now, *cell, is_there.then_some(())),
                Annotation::ClearLabels => noted.labels.clear(now),
                Annotation::ClearPaint => noted.paint.clear(now),
            }
        }
    }

    fn rewind(&mut self, steps: usize) {
        for turn in self.steps.drain(steps.min(self.steps.len())..).rev().flatten() {
            self.waits -= usize::from(turn == Move::Wait);
            let Move::Step(way) = turn else { continue };
            (self.cell, self.fresh_moves) = (self.forest.beside(self.cell, way.opposite()), 0);
            self.trail.remove(&self.forest, self.cell, way);
        }
        self.discoveries.truncate(self.trail.distinct() - 1);
        self.legs.truncate(self.legs.partition_point(|noted| noted.first_step < steps));
        if let Some(noted) = self.legs.last_mut() {
            [&mut noted.stood_on, &mut noted.walls].into_iter().for_each(|journal| journal.rewind(steps));
            noted.marks.rewind(steps);
            noted.examined.rewind(steps);
            noted.labels.rewind(steps);
            noted.paint.rewind(steps);
        }
    }

    /// What the seat with this leg has noted, unless it has only just sat down.
    pub fn agent_marks(&self, leg: u32) -> Option<&AgentMarks> {
        self.legs.last().filter(|noted| noted.leg == leg)
    }

    /// Whether she has stood on a cell since this leg began.
    pub fn has_stood_on(&self, leg: u32, cell: Cell) -> bool {
        match self.agent_marks(leg) {
            Some(noted) if noted.first_step == 0 => self.trail.visits(cell) > 0,
            Some(noted) => noted.stood_on.contains_key(&cell),
            None => cell == self.cell,
        }
    }

    pub fn coverage(&self) -> f64 {
        100.0 * self.trail.distinct() as f64 / self.forest.open() as f64
    }

    /// Moves and coverage, from the start until now.
    pub fn coverage_curve(&self, game: &GameRecord<Walk>) -> Vec<[f64; 2]> {
        let point = |steps: usize| {
            let cells = 1 + self.discoveries.partition_point(|&step| (step as usize) < steps);
            [game.moves_in(steps) as f64, 100.0 * cells as f64 / self.forest.open() as f64]
        };
        (0..self.steps.len())
            .step_by(self.steps.len() / MOST_CHART_POINTS + 1)
            .chain([self.steps.len()])
            .map(point)
            .collect()
    }
}

impl AgentMarks {
    /// Whether a search has reached the cell and not yet examined it.
    pub fn is_on_frontier(&self, forest: &Forest, cell: Cell) -> bool {
        let reaches = |near: Cell| self.examined.contains_key(&near) && !forest.is_house(near);
        !self.examined.is_empty()
            && !self.examined.contains_key(&cell)
            && forest.ways(cell).iter().any(|way| reaches(forest.beside(cell, way)))
    }
}
