//! A level of Blocks.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Axis, Blocks, EMPTY, Plan, SIDES, Slide, WALL};
use crate::engine::{History, Roster, Spec};
use crate::files::{FieldWriter, Fields, Located, Problem, Span, quoted};
use crate::games::sliding::bench::Cost;
use crate::games::sliding::{self, Grid, Searchable, Solver};
use crate::games::{Appraisal, Bench, Facts, Setup, Verdict};
use crate::terminal::{Console, Failure};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BlocksLevel {
    pub start: Blocks,
    /// False marks a level that is meant to have no solution.
    pub solvable: bool,
}

impl BlocksLevel {
    /// The classic puzzle, whose shortest solution has 116 steps.
    pub fn klotski() -> Self {
        Self::drawn(Grid::new(5, 4), "BAACBAACDEEFDGHFI..J", ".............AA..AA.")
    }

    /// Reads what [`Self::write_plan`] wrote. The goal may be left out.
    pub fn read_plan(fields: &mut Fields) -> Option<(Plan, bool)> {
        let start = Sketch::read(fields, "start")?;
        let goal = match fields.raw("goal") {
            Some(_) => Sketch::read(fields, "goal").filter(|goal| goal.grid == start.grid)?.letters(),
            None => vec![EMPTY; start.grid.cells()],
        };
        let held = read_held(fields, Some(&start.letters()));
        let plan = Plan { held, ..Plan::new(start.grid, start.letters(), goal) };
        let is_drawn = |letter: &char| letter.is_alphanumeric() || [EMPTY, WALL].contains(letter);
        let is_drawn = plan.start.iter().chain(&plan.goal).all(is_drawn);
        is_drawn.then(|| (plan, fields.value_or("solvable", true)))
    }

    /// Writes a level's fields, even if the plan has faults.
    pub fn write_plan(plan: &Plan, solvable: bool, ron: &mut FieldWriter) {
        for (name, rows) in ["start", "goal"].into_iter().zip(plan.rows()) {
            ron.rows(name, rows.iter().map(quoted));
        }
        for (axis, letters) in plan.held_letters() {
            ron.field(axis.name(), &letters);
        }
        if !solvable {
            ron.field("solvable", &false);
        }
    }

    fn drawn(grid: Grid, start: &str, goal: &str) -> Self {
        let plan = Plan::new(grid, start.chars().collect(), goal.chars().collect());
        Self::from(plan.build().expect("our own drawing is sound"))
    }
}

impl Default for BlocksLevel {
    fn default() -> Self {
        Self::drawn(Grid::new(4, 4), "BAACBAAC.DE..FG.", ".........AA..AA.")
    }
}

/// The rows of one drawing, as they were written.
struct Sketch {
    grid: Grid,
    rows: Vec<Located<String>>,
    span: Span,
}

impl Sketch {
    fn read(fields: &mut Fields, name: &'static str) -> Option<Self> {
        let raw = fields.required_raw(name)?;
        let (span, rows) = (fields.span(raw), fields.list::<String>(raw)?);
        let (columns, mut problems) =
            sliding::uneven_rows(rows.iter().map(|row| (row.value.chars().count(), &row.span)));
        let grid = Grid::new(rows.len(), columns);
        problems.extend(sliding::check_size(grid, SIDES).err().map(|cause| Problem::at(span.clone(), cause)));
        let is_sound = problems.is_empty();
        problems.into_iter().for_each(|problem| fields.report(problem));
        is_sound.then_some(Self { grid, rows, span })
    }

    fn letters(&self) -> Vec<char> {
        self.rows.iter().flat_map(|row| row.value.chars()).collect()
    }

    fn span_of(&self, cell: usize) -> Span {
        let (row, column) = self.grid.place(cell);
        let row = &self.rows[row];
        row.span_of_char(row.value.char_indices().nth(column).map_or(0, |(byte, _)| byte))
    }
}

/// Reads `horizontal` and `vertical`. Their letters are checked against the start, if that could be read.
fn read_held(fields: &mut Fields, start: Option<&[char]>) -> BTreeMap<char, Axis> {
    let mut held = BTreeMap::new();
    for axis in Axis::BOTH {
        let Some(letters) = fields.optional::<String>(axis.name()) else { continue };
        for (index, name) in letters.value.char_indices().filter(|(_, name)| ![' ', ','].contains(name)) {
            let cause = if !name.is_alphanumeric() || start.is_some_and(|start| !start.contains(&name)) {
                phrase!("blocks-held-unknown", piece = name)
            } else if held.insert(name, axis).is_some_and(|other| other != axis) {
                phrase!("blocks-held-twice", piece = name)
            } else {
                continue;
            };
            fields.report(Problem::at(letters.span_of_char(index), cause));
        }
    }
    held
}

impl From<Blocks> for BlocksLevel {
    fn from(start: Blocks) -> Self {
        Self { start, solvable: true }
    }
}

fn bench(console: &Console) -> Result<(), Failure> {
    let klotski = Cost::quickest(|| Cost::of_solving("best", &[BlocksLevel::klotski().start]))?;
    sliding::bench::print(console, vec![("klotski", klotski)])
}

impl Setup for BlocksLevel {
    const FACTS: &'static Facts = &Facts {
        name: Blocks::NAME,
        options: &[],
        usual_agent: "best",
        showcase: &["bfs"],
        rivals: &[],
        deals: [
            ("blocks:size=4x4,steps=8", 25),
            ("blocks:size=4x4,steps=16", 43),
            ("blocks:size=4x5,steps=28", 60),
        ],
        learners: &[],
        bench: Bench {
            section: "puzzles",
            measure: bench,
            long_measure: None,
            commands: &[],
            long_commands: &[],
        },
    };
    type Position = Blocks;
    type Agent = Solver<Blocks>;

    fn read(fields: &mut Fields) -> Option<Self> {
        let (start, mut goal) = (Sketch::read(fields, "start"), Sketch::read(fields, "goal"));
        let solvable = fields.value_or("solvable", true);
        let held = read_held(fields, start.as_ref().map(Sketch::letters).as_deref());
        let start = start?;
        let Grid { rows, columns } = start.grid;
        if let Some(misfit) = goal.take_if(|goal| goal.grid != start.grid) {
            fields.report(Problem::at(misfit.span, phrase!("puzzle-goal-size", rows, columns)));
        }
        // With no usable goal the start stands in for it, so that its own faults are still found.
        let wanted = goal.as_ref().unwrap_or(&start).letters();
        let plan = Plan { grid: start.grid, start: start.letters(), goal: wanted, held };
        let built = plan.build().map_err(|faults| {
            for fault in faults {
                if let Some(drawing) = if fault.in_goal { goal.as_ref() } else { Some(&start) } {
                    fields.report(Problem::at(drawing.span_of(fault.cell), fault.cause).hint(fault.hint));
                }
            }
        });
        goal.and(built.ok()).map(|start| Self { start, solvable })
    }

    fn write(&self, ron: &mut FieldWriter) {
        Self::write_plan(&Plan::of(&self.start), self.solvable, ron);
    }

    fn opening(&self) -> History<Blocks> {
        History::new(self.start.clone())
    }

    fn roster() -> Roster<Self::Agent> {
        sliding::roster()
    }

    async fn verdict(&self, time: Duration) -> Verdict {
        sliding::verdict(&self.start, self.solvable, time).await
    }

    async fn appraise(&self, _: bool, time: Duration) -> Option<Appraisal> {
        sliding::appraise(&self.start, time).await
    }

    async fn try_agents(&self, _: &[String], time: Duration) -> Vec<Phrase> {
        sliding::try_agents(&self.start, time).await
    }

    async fn play_out(&self, agent: &Spec, _seed: u64) -> Result<Vec<Slide>, Phrase> {
        sliding::play_out(&self.start, agent).await
    }
}
