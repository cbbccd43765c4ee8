//! A maze level: its fields, their faults, and what the checker proves about it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::agents::{self, MazeAgent};
use super::{Ending, Forest, LONGEST_SIDE, MOST_HOUSES, Referee, Report, Walk, Way, usual_step_limit};
use crate::engine::{History, Roster, Spec, Stop, seeded};
use crate::files::{Fields, Located, Problem, Span, TidyRon};
use crate::games::{Setup, Standing, Verdict};
use crate::words::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazeLevel {
    pub forest: Arc<Forest>,
    /// If there is none, she faces the first open way of up, right, down and left.
    pub facing: Option<Way>,
    /// False if the level is meant to have no solution.
    pub solvable: bool,
}

impl MazeLevel {
    pub fn new(forest: Forest) -> Self {
        Self { forest: Arc::new(forest), facing: None, solvable: true }
    }

    pub fn start(&self) -> Walk {
        let cell = self.forest.entrance();
        let facing = self.facing.or(self.forest.ways(cell).first()).unwrap_or(Way::Up);
        Walk { forest: Arc::clone(&self.forest), cell, facing }
    }

    /// The fewest steps possible.
    pub fn shortest(&self) -> Option<usize> {
        self.forest.shortest_route(self.forest.entrance()).map(|route| route.len())
    }

    /// Sets an agent at the entrance. With no `step_limit`, the usual one holds.
    pub fn referee(&self, agent: &Spec, seed: u64, step_limit: Option<usize>) -> Result<Referee, Phrase> {
        let limit = step_limit.unwrap_or_else(|| usual_step_limit(&self.forest));
        Referee::new(self.start(), Self::roster().build(agent, seeded(seed))?, limit)
    }

    /// One whole walk.
    pub fn walk(
        &self,
        agent: &Spec,
        seed: u64,
        step_limit: Option<usize>,
        stop: &Stop,
    ) -> Result<Report, Phrase> {
        let report = self.referee(agent, seed, step_limit)?.finish(stop);
        if let Ending::Failed(cause) = report.ending { Err(*cause) } else { Ok(report) }
    }

    /// The agents that never reach a house that can be reached, or `None` if `deadline` came first.
    /// Only these four can fail: the others are complete, and `random` arrives given time.
    fn agents_that_circle(&self, deadline: impl Fn() -> bool, stop: &Stop) -> Option<Vec<&'static str>> {
        let mut failing = Vec::new();
        for name in ["left-hand", "right-hand", "pledge-left", "pledge-right"] {
            let mut referee = self.referee(&Spec::named(name), 0, None).ok()?;
            let ending = loop {
                if deadline() || stop.is_requested() {
                    return None;
                }
                if let Some(ending) = (0..10_000).find_map(|_| referee.advance(stop).err()) {
                    break ending;
                }
            };
            failing.extend((ending != Ending::Solved).then_some(name));
        }
        Some(failing)
    }
}

impl Default for MazeLevel {
    fn default() -> Self {
        let rows = [
            "###########",
            "S...#.....#",
            "###.#.###.#",
            "#...#...#.#",
            "#.###.#.#.#",
            "#.....#.#.#",
            "#.#####.#.#",
            "#...#...#.E",
            "###########",
        ];
        let map = rows.concat();
        let ends = |letter| map.match_indices(letter).map(|(cell, _)| cell).collect::<Vec<_>>();
        let paths = map.chars().map(|letter| letter != '#').collect();
        Self::new(Forest::new(rows[0].len(), paths, ends('S')[0], ends('E')))
    }
}

/// Reports every fault of a map. `whole` is where to report what it lacks.
fn read_map(rows: &[Located<String>], whole: Span, fields: &mut Fields) -> Option<Forest> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.value.chars().count()).collect();
    let own_widths = widths.clone();
    widths.sort_unstable();
    // The middle width is the one meant, so that a slip in the first row is blamed on that row.
    let columns = widths.get(widths.len() / 2).copied().unwrap_or(0);
    if rows.len().max(columns) > LONGEST_SIDE {
        let cause = phrase!("maze-too-large", rows = rows.len(), columns = columns, most = LONGEST_SIDE);
        fields.report(Problem::at(whole, cause));
        return None;
    }
    let mut is_sound = true;
    let mut fault = |span, cause, hint| {
        is_sound = false;
        fields.report(Problem::at(span, cause).hint(hint));
    };
    let (mut paths, mut entrance, mut houses) = (Vec::with_capacity(rows.len() * columns), None, Vec::new());
    for (row, width) in rows.iter().zip(own_widths) {
        if width != columns {
            let cause = phrase!("maze-row-uneven", found = width, expected = columns);
            fault(row.span.clone(), cause, phrase!("maze-row-uneven.hint"));
        }
        let mut has_strange_cell = false;
        for (index, letter) in row.value.char_indices() {
            match letter {
                '#' | '.' => {}
                'S' | 's' if entrance.is_none() => entrance = Some(paths.len()),
                'E' | 'e' if houses.len() < MOST_HOUSES => houses.push(paths.len()),
                _ if std::mem::replace(&mut has_strange_cell, true) => {}
                'S' | 's' => fault(
                    row.span_of_char(index),
                    phrase!("maze-second-entrance"),
                    phrase!("maze-second-entrance.hint"),
                ),
                'E' | 'e' => fault(
                    row.span_of_char(index),
                    phrase!("maze-too-many-houses", most = MOST_HOUSES),
                    phrase!("maze-legend"),
                ),
                _ => fault(
                    row.span_of_char(index),
                    phrase!("maze-strange-cell", cell = letter),
                    phrase!("maze-legend"),
                ),
            }
            paths.push(letter != '#');
        }
    }
    if entrance.is_none() {
        fault(whole.clone(), phrase!("maze-no-entrance"), phrase!("maze-no-entrance.hint"));
    }
    if houses.is_empty() {
        fault(whole, phrase!("maze-no-house"), phrase!("maze-no-house.hint"));
    }
    entrance.filter(|_| is_sound).map(|entrance| Forest::new(columns, paths, entrance, houses))
}

impl Setup for MazeLevel {
    type Position = Walk;
    type Agent = MazeAgent;

    fn read(fields: &mut Fields) -> Option<Self> {
        let facing = fields.optional("facing").map(|facing| facing.value);
        let solvable = fields.value_or("solvable", true);
        let map = fields.required_raw("map")?;
        let forest = read_map(&fields.list(map)?, fields.span(map), fields)?;
        Some(Self { facing, solvable, ..Self::new(forest) })
    }

    fn write(&self, ron: &mut TidyRon) {
        ron.rows("map", (0..self.forest.rows()).map(|row| format!("\"{}\"", self.forest.row_text(row))));
        if let Some(facing) = &self.facing {
            ron.field("facing", facing);
        }
        if !self.solvable {
            ron.field("solvable", &false);
        }
    }

    fn opening(&self) -> History<Walk> {
        History::new(self.start())
    }

    fn roster() -> Roster<MazeAgent> {
        agents::roster()
    }

    fn verdict(&self, time: Duration, stop: &Stop) -> Verdict {
        let started = Instant::now();
        let only = |standing, finding| Verdict { standing, findings: vec![finding] };
        match (self.shortest(), self.solvable) {
            (None, true) => only(Standing::Flawed, phrase!("maze-verdict-no-route")),
            (None, false) => only(Standing::Sound, phrase!("maze-verdict-no-route-as-meant")),
            (Some(steps), false) => {
                only(Standing::Flawed, phrase!("maze-verdict-route-not-meant", steps = steps))
            }
            (Some(steps), true) => {
                let agents = match self.agents_that_circle(|| started.elapsed() >= time, stop) {
                    None => phrase!("maze-verdict-agents-untried"),
                    Some(failing) if failing.is_empty() => phrase!("maze-verdict-none-circle"),
                    Some(failing) => phrase!("maze-verdict-circle", agents = failing.join(", ")),
                };
                Verdict {
                    standing: Standing::Sound,
                    findings: vec![phrase!("maze-verdict-route", steps = steps), agents],
                }
            }
        }
    }

    fn play_out(&self, agent: &Spec, seed: u64) -> Result<Vec<Way>, Phrase> {
        Ok(self.walk(agent, seed, None, &Stop::default())?.moves)
    }
}
