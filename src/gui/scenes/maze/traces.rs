//! All that can be drawn of a walk at one moment.

use rustc_hash::{FxHashMap, FxHashSet};

use super::outing::Beat;
use crate::engine::Position;
use crate::games::maze::agents::{Act, Drawing, Marks, Mind};
use crate::games::maze::{Cell, Trail, Walk};
use crate::picture::Colour;

/// The chart of coverage keeps between this many points and half as many.
const MOST_SAMPLES: usize = 400;

pub(super) struct Traces {
    pub walk: Walk,
    pub steps: usize,
    pub trail: Trail,
    /// The coverage after every `sample_period` steps.
    samples: Vec<f64>,
    sample_period: usize,
    pub notes: Notes,
}

/// What the seat that has the walk has noted since it took over.
#[derive(Default)]
pub(super) struct Notes {
    /// The trail that a mapping agent knows of, if someone else walked first.
    own_trail: Option<Trail>,
    pub marks: FxHashMap<Cell, Marks>,
    /// Each cell examined, with the figure that ranked it.
    pub examined: FxHashMap<Cell, u32>,
    pub labels: FxHashMap<Cell, String>,
    pub paint: FxHashMap<Cell, Colour>,
    pub walls: FxHashSet<Cell>,
}

impl Traces {
    pub fn new(start: &Walk) -> Self {
        let (walk, trail) = (start.clone(), Trail::new(start));
        let mut traces =
            Self { walk, steps: 0, trail, samples: Vec::new(), sample_period: 1, notes: Notes::default() };
        traces.samples.push(traces.coverage());
        traces
    }

    pub fn begin_leg(&mut self) {
        self.notes =
            Notes { own_trail: (self.steps > 0).then(|| Trail::new(&self.walk)), ..Notes::default() };
    }

    pub fn apply(&mut self, beat: &Beat) {
        let here = self.walk.cell;
        if let Beat::ByAgent(decision, remark) = beat {
            match (decision.act, decision.mind) {
                (_, Mind::Marked(marks)) => _ = self.notes.marks.insert(here, marks),
                (Act::Examine(cell), Mind::Cost { so_far, guess }) => {
                    self.notes.examined.insert(cell as Cell, so_far + guess);
                }
                _ => {}
            }
            remark
                .iter()
                .flat_map(|remark| &remark.drawings)
                .for_each(|drawing| self.notes.draw(drawing, here));
        }
        let Some(way) = beat.way() else { return };
        for trail in std::iter::once(&mut self.trail).chain(&mut self.notes.own_trail) {
            trail.add(&self.walk.forest, here, way);
        }
        self.walk.play(way);
        self.steps += 1;
        if self.steps == self.samples.len() * self.sample_period {
            self.samples.push(self.coverage());
            if self.samples.len() > MOST_SAMPLES {
                self.samples = self.samples.iter().step_by(2).copied().collect();
                self.sample_period *= 2;
            }
        }
    }

    pub fn coverage(&self) -> f64 {
        100.0 * self.trail.distinct() as f64 / self.walk.forest.open() as f64
    }

    /// Steps and coverage, from the start until now.
    pub fn coverage_curve(&self) -> Vec<[f64; 2]> {
        let sampled = (0..)
            .step_by(self.sample_period)
            .zip(&self.samples)
            .map(|(step, &share)| [f64::from(step), share]);
        sampled.chain([[self.steps as f64, self.coverage()]]).collect()
    }

    /// Where she has been since the present seat took over.
    pub fn own_trail(&self) -> &Trail {
        self.notes.own_trail.as_ref().unwrap_or(&self.trail)
    }

    /// Whether a search has reached the cell and not yet examined it.
    pub fn is_on_frontier(&self, cell: Cell) -> bool {
        let (forest, examined) = (&self.walk.forest, &self.notes.examined);
        let reaches = |near: Cell| examined.contains_key(&near) && !forest.is_house(near);
        !examined.is_empty()
            && !examined.contains_key(&cell)
            && forest.ways(cell).iter().any(|way| reaches(forest.beside(cell, way)))
    }
}

impl Notes {
    fn draw(&mut self, drawing: &Drawing, here: Cell) {
        match drawing {
            Drawing::Label(cell, text) if text.is_empty() => _ = self.labels.remove(&cell.unwrap_or(here)),
            Drawing::Label(cell, text) => _ = self.labels.insert(cell.unwrap_or(here), text.clone()),
            Drawing::Paint(cell, Some(colour)) => _ = self.paint.insert(*cell, *colour),
            Drawing::Paint(cell, None) => _ = self.paint.remove(cell),
            Drawing::Wall(cell, true) => _ = self.walls.insert(*cell),
            Drawing::Wall(cell, false) => _ = self.walls.remove(cell),
            Drawing::ClearLabels => self.labels.clear(),
            Drawing::ClearPaint => self.paint.clear(),
        }
    }
}
