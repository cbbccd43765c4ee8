//! Every agent on one puzzle, or on a file of them.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::PuzzleScene;
use crate::engine::Spec;
use crate::experiment::Running;
use crate::files::FileError;
use crate::games::one_player::{Comparison, OnePlayer, Subject, Task};
use crate::games::sliding::{Solver, Totals};
use crate::games::tiles::Goal;
use crate::gui::app::Egui;
use crate::gui::app::requests::or_notice;
use crate::jobs::Job;
use crate::levels::{self, ImportHints};
use crate::words::{Caption, phrase};

/// What each agent gets for each puzzle.
pub(super) const TIME_EACH: Duration = Duration::from_secs(2);

pub(super) enum Puzzles<P> {
    Position(P),
    /// A text file does not state its goal.
    File(PathBuf, Goal),
}

/// The comparison whose sheet is open.
#[derive(Component)]
pub(crate) struct Comparing<P: PuzzleScene> {
    pub file: Option<(PathBuf, Goal)>,
    /// Each agent with its results so far.
    pub rows: Vec<(Spec, Totals)>,
    pub error: Option<FileError>,
    /// Which measure the chart shows.
    pub charted: usize,
    pub running: Option<Running<Comparison<P::Setup>>>,
    reading: Option<Job<Result<Vec<P::Setup>, FileError>>>,
}

impl<P: PuzzleScene> Comparing<P> {
    /// Runs the usual agents, A* with each other heuristic, and the one that the player `chose`.
    pub(super) fn begin(puzzles: Puzzles<P>, chose: &Spec) -> Self {
        let mut agents = P::Setup::usual_rivals();
        let after_astar = agents.iter().position(|agent| agent.name == "astar").map_or(0, |at| at + 1);
        let guessing =
            ["misplaced", "conflict", "patterns"].map(|name| Spec::named("astar").with("heuristic", name));
        agents.splice(after_astar..after_astar, guessing);
        if !agents.contains(chose) && Solver::<P>::from_spec(chose).is_ok() {
            agents.push(chose.clone());
        }
        let file = if let Puzzles::File(path, goal) = &puzzles { Some((path.clone(), *goal)) } else { None };
        let rows = agents.into_iter().map(|agent| (agent, Totals::default())).collect();
        Self {
            file,
            rows,
            error: None,
            charted: 0,
            running: None,
            reading: Some(Job::start(async { read(puzzles) })),
        }
    }
}

pub(crate) fn collect_rows<P: PuzzleScene>(mut comparing: Single<&mut Comparing<P>>, egui: Res<Egui>) {
    let Comparing { rows, error, running, reading, .. } = &mut **comparing;
    match Job::take_output(reading).and_then(|output| or_notice(&egui, output)) {
        Some(Ok(setups)) => {
            let subjects =
                setups.into_iter().map(|setup| (Caption::default(), Subject::Level(setup))).collect();
            let tasks = rows
                .iter()
                .map(|(agent, _)| Task { time: Some(TIME_EACH), ..Task::new(agent.clone()) })
                .collect();
            *running = Some(Running::start(Comparison { subjects, tasks, runs: 1, seed: 0 }));
        }
        Some(Err(unread)) => *error = Some(unread),
        None => {}
    }
    if let Some(running) = running {
        running.poll(|tally| {
            rows.iter_mut()
                .filter(|(agent, _)| *agent == tally.agent)
                .for_each(|(_, totals)| totals.add(&tally.runs))
        });
    }
}

fn read<P: PuzzleScene>(puzzles: Puzzles<P>) -> Result<Vec<P::Setup>, FileError> {
    let (path, goal) = match puzzles {
        Puzzles::Position(position) => return Ok(vec![position.into()]),
        Puzzles::File(path, goal) => (path, goal),
    };
    let mut hints = ImportHints::default();
    hints.tiles.goal = crate::games::tiles::import::GoalHint::Named(goal);
    let setups: Vec<_> =
        levels::load(&path, &hints)?.iter().filter_map(|level| level.setup.get().cloned()).collect();
    if setups.is_empty() {
        Err(FileError::whole(path.display(), phrase!("puzzle-compare-none")))
    } else {
        Ok(setups)
    }
}
