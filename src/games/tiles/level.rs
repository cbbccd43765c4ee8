//! A sliding puzzle's level.

use std::path::Path;
use std::time::Duration;

use super::{Artwork, GAP, Goal, SIDES, Tile, Tiles};
use crate::engine::{History, Roster, Spec};
use crate::files::{FieldWriter, Fields, Located, Problem, RawField, Span};
use crate::games::sliding::{self, Grid, Searchable, Solver};
use crate::games::{Appraisal, Facts, Setup, Soundness, Verdict};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TilesLevel {
    pub start: Tiles,
    /// False marks a level that is meant to have no solution.
    pub solvable: bool,
}

impl TilesLevel {
    pub fn new(start: Tiles) -> Self {
        Self { start, solvable: true }
    }
}

impl Default for TilesLevel {
    fn default() -> Self {
        Self::new(Tiles::in_order(Grid::new(3, 3)).arranged(vec![4, 1, 3, 7, 2, 6, 5, 8, GAP]))
    }
}

impl From<Tiles> for TilesLevel {
    fn from(start: Tiles) -> Self {
        Self::new(start)
    }
}

impl Setup for TilesLevel {
    const FACTS: &'static Facts = &Facts {
        name: Tiles::NAME,
        options: &[],
        usual_agent: "best",
        showcase: &["astar"],
        rivals: &[],
        // Larger boards are found with a solver's help, and which solution it gives may depend on the machine.
        deals: [
            ("tiles:size=3x3,steps=11", 25),
            ("tiles:size=3x3,steps=17", 40),
            ("tiles:size=3x3,steps=25", 55),
        ],
        learners: &[super::anytime::LEARNER],
        bench: super::bench::BENCH,
    };
    type Position = Tiles;
    type Agent = Solver<Tiles>;

    fn read(fields: &mut Fields) -> Option<Self> {
        let tiles = fields.required_raw("tiles").and_then(|raw| read_arrangement(fields, raw));
        let goal = fields.raw("goal").map(|raw| (fields.span(raw), read_arrangement(fields, raw)));
        let folder = Path::new(fields.file()).parent().unwrap_or(Path::new("")).to_owned();
        let artwork = fields.optional::<String>("picture").map(|name| Artwork::new(&name.value, &folder));
        let solvable = fields.value_or("solvable", true);

        let (grid, tiles) = tiles?;
        let goal = match goal {
            None => Goal::GapLast.tiles(grid),
            Some((_, Some((shape, goal)))) if shape == grid => goal,
            Some((span, read)) => {
                read?;
                let cause = phrase!("puzzle-goal-size", rows = grid.rows, columns = grid.columns);
                fields.report(Problem::at(span, cause));
                return None;
            }
        };
        Some(Self { start: Tiles::solved(grid, goal).with_artwork(artwork).arranged(tiles), solvable })
    }

    fn write(&self, ron: &mut FieldWriter) {
        let width = (self.start.tiles().len() - 1).to_string().len();
        let mut write_grid = |name, tiles: &[Tile]| {
            let aligned = |row: &[Tile]| row.iter().map(|tile| format!("{tile:width$}")).collect::<Vec<_>>();
            ron.rows(
                name,
                tiles.chunks(self.start.grid().columns).map(|row| format!("[{}]", aligned(row).join(", "))),
            );
        };
        write_grid("tiles", self.start.tiles());
        if self.start.usual_goal() != Some(Goal::GapLast) {
            write_grid("goal", self.start.goal());
        }
        if let Some(artwork) = self.start.artwork() {
            ron.field("picture", &artwork.name());
        }
        if !self.solvable {
            ron.field("solvable", &false);
        }
    }

    fn opening(&self) -> History<Tiles> {
        History::new(self.start.clone())
    }

    fn roster() -> Roster<Self::Agent> {
        sliding::roster()
    }

    async fn verdict(&self, time: Duration) -> Verdict {
        let mut verdict = sliding::verdict(&self.start, self.solvable, time).await;
        if let Some(Err(cause)) = self.start.artwork().map(Artwork::bitmap) {
            verdict.standing = Soundness::Flawed;
            verdict.findings.insert(0, cause);
        }
        verdict
    }

    async fn appraise(&self, _: bool, time: Duration) -> Option<Appraisal> {
        sliding::appraise(&self.start, time).await
    }

    async fn try_agents(&self, _: &[String], time: Duration) -> Vec<Phrase> {
        sliding::try_agents(&self.start, time).await
    }

    async fn play_out(&self, agent: &Spec, _seed: u64) -> Result<Vec<Tile>, Phrase> {
        sliding::play_out(&self.start, agent).await
    }
}

fn read_arrangement<'a>(fields: &mut Fields<'a>, raw: RawField<'a>) -> Option<(Grid, Vec<Tile>)> {
    let rows = fields.items(raw)?;
    let read_row = |row| Some(Located { value: fields.list(row)?, span: fields.span(row) });
    let rows: Vec<_> = rows.into_iter().map(read_row).collect();
    let checked = check_arrangement(&rows.into_iter().collect::<Option<Vec<_>>>()?, fields.span(raw));
    checked.map_err(|problems| problems.into_iter().for_each(|problem| fields.report(problem))).ok()
}

/// Checks that rows, written at `whole`, make a rectangle that holds each number once.
pub(super) fn check_arrangement(
    rows: &[Located<Vec<Located<usize>>>],
    whole: Span,
) -> Result<(Grid, Vec<Tile>), Vec<Problem>> {
    let (columns, mut problems) = sliding::uneven_rows(rows.iter().map(|row| (row.value.len(), &row.span)));
    let grid = Grid::new(rows.len(), columns);
    if let Err(cause) = check_size(grid) {
        return Err(vec![Problem::at(whole, cause)]);
    }
    let is_even = problems.is_empty();
    let numbers: Vec<_> = rows.iter().flat_map(|row| &row.value).collect();
    let mut seen = vec![false; grid.cells()];
    let mut faults = Vec::new();
    for Located { value, span } in &numbers {
        match seen.get_mut(*value) {
            None if !is_even => {}
            None => faults.push((
                span,
                phrase!("tiles-out-of-range", tile = value.to_string(), last = grid.cells() - 1),
            )),
            Some(true) => faults.push((span, phrase!("tiles-repeated", tile = value.to_string()))),
            Some(seen) => *seen = true,
        }
    }
    let missing: Vec<_> =
        (0..grid.cells()).filter(|&tile| !seen[tile]).take(12).map(|tile| tile.to_string()).collect();
    let hint = phrase!("tiles-missing", tiles = missing.join(", "));
    problems
        .extend(faults.into_iter().map(|(span, cause)| Problem::at(span.clone(), cause).hint(hint.clone())));
    if problems.is_empty() {
        Ok((grid, numbers.iter().map(|tile| tile.value as Tile).collect()))
    } else {
        Err(problems)
    }
}

pub(super) fn check_size(grid: Grid) -> Result<(), Phrase> {
    sliding::check_size(grid, SIDES)
}
