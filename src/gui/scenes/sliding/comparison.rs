//! Every agent on one puzzle, or on a file of them, one after another on a worker thread.

use std::path::PathBuf;
use std::time::Duration;

use super::SlidingScreen;
use crate::engine::{Spec, Worker};
use crate::files::FileError;
use crate::games::Setup;
use crate::games::sliding::{Solver, Totals, Unwatched, usual_agents};
use crate::games::tiles::Goal;
use crate::levels::{self, ImportHints};
use crate::words::phrase;

/// What each agent gets for each puzzle.
pub(super) const TIME_EACH: Duration = Duration::from_secs(2);

pub(super) enum Subject<P> {
    Position(P),
    /// A text file does not state its goal.
    File(PathBuf, Goal),
}

#[derive(Clone, Default)]
pub(super) struct Results {
    pub puzzles: usize,
    /// In the order of the agents.
    pub totals: Vec<Totals>,
}

pub(super) struct Comparison {
    pub file: Option<(PathBuf, Goal)>,
    pub agents: Vec<Spec>,
    pub results: Results,
    pub error: Option<FileError>,
    /// Which measure the chart shows.
    pub charted: usize,
    worker: Option<Worker<Results, Result<(), FileError>>>,
}

impl Comparison {
    /// Runs the usual agents, A* with each other heuristic, and the one that the player `chose`.
    pub fn begin<P: SlidingScreen>(subject: Subject<P>, chose: &Spec) -> Self {
        let mut agents = usual_agents::<P>();
        let after_astar = agents.iter().position(|agent| agent.name == "astar").map_or(0, |at| at + 1);
        let guessing =
            ["misplaced", "conflict", "patterns"].map(|name| Spec::named("astar").with("heuristic", name));
        agents.splice(after_astar..after_astar, guessing);
        if !agents.contains(chose) && Solver::<P>::from_spec(chose).is_ok() {
            agents.push(chose.clone());
        }
        let file = if let Subject::File(path, goal) = &subject { Some((path.clone(), *goal)) } else { None };
        let solvers: Vec<Solver<P>> =
            agents.iter().filter_map(|agent| Solver::from_spec(agent).ok()).collect();
        let worker = Worker::spawn(move |reporter| {
            let starts = starts(subject)?;
            let mut results =
                Results { puzzles: starts.len(), totals: vec![Totals::default(); solvers.len()] };
            let solvers: Vec<_> = solvers.into_iter().map(|solver| solver.within(TIME_EACH)).collect();
            for start in &starts {
                for (index, solver) in solvers.iter().enumerate() {
                    if reporter.stop.is_requested() {
                        return Ok(());
                    }
                    results.totals[index].add(&solver.solve(start, &reporter.stop, &mut Unwatched));
                    reporter.publish(results.clone());
                }
            }
            Ok(())
        });
        Self { file, agents, results: Results::default(), error: None, charted: 0, worker: Some(worker) }
    }

    pub fn poll(&mut self) {
        let Some(worker) = &mut self.worker else { return };
        if let Some(ending) = worker.poll(|results| self.results = results) {
            (self.worker, self.error) = (None, ending.err());
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_some()
    }
}

fn starts<P: SlidingScreen>(subject: Subject<P>) -> Result<Vec<P>, FileError> {
    let (path, goal) = match subject {
        Subject::Position(position) => return Ok(vec![position]),
        Subject::File(path, goal) => (path, goal),
    };
    let mut hints = ImportHints::default();
    hints.tiles.goal = goal;
    let levels = levels::load(&path, &hints)?;
    let setups = levels.iter().filter_map(|level| level.setup.get::<P::Level>());
    let starts: Vec<_> = setups.map(|setup| setup.opening().position().clone()).collect();
    if starts.is_empty() {
        Err(FileError::whole(path.display(), phrase!("puzzle-compare-none")))
    } else {
        Ok(starts)
    }
}
