//! Chooses what every agent is compared on: the puzzle on show, or a file of them.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::{Commands, Component, Event, On, Res, Single};

use super::super::{PuzzleScene, PuzzleView};
use crate::engine::Spec;
use crate::files::FileError;
use crate::games::GameKind;
use crate::games::one_player::{Comparison, OnePlayer, Subject, Task};
use crate::games::sliding::Solver;
use crate::games::tiles::Goal;
use crate::gui::app::Egui;
use crate::gui::app::intents::or_notice;
use crate::gui::scenes::shared::ExperimentSheet;
use crate::gui::ui::dialogs::pick_file;
use crate::gui::ui::widgets::{self, button_row, note, problems, tabs};
use crate::jobs::Job;
use crate::levels::{self, ImportHints};
use crate::words::{Caption, phrase, printable, say};

/// What each agent gets for each puzzle.
const TIME_EACH: Duration = Duration::from_secs(2);

/// The comparison whose sheet is open.
#[derive(Component)]
pub(crate) struct Comparing<P: PuzzleScene> {
    /// A text file does not state its goal.
    file: Option<(PathBuf, Goal)>,
    reading: Option<Job<Result<Puzzles<P>, FileError>>>,
    experiment: Option<Result<ExperimentSheet<P::Setup>, FileError>>,
}

type Puzzles<P> = Vec<(Caption, Subject<<P as crate::gui::scenes::shared::Scene>::Setup>)>;

impl<P: PuzzleScene> Comparing<P> {
    /// The position on show; or the level's start, once there is nothing left to solve.
    pub(super) fn of_position(view: &PuzzleView<P>) -> Self {
        let position = if view.game.position().is_over() {
            view.game.opening().position()
        } else {
            view.game.position()
        };
        let puzzle =
            (Caption::of(&phrase!("puzzle-compare.position")), Subject::Level(position.clone().into()));
        Self { file: None, reading: None, experiment: Some(Ok(start(vec![puzzle], view))) }
    }

    fn of_file(path: PathBuf, goal: Goal) -> Self {
        let file = Some((path.clone(), goal));
        let reading = Job::start(async move {
            let mut hints = ImportHints::default();
            hints.tiles.goal = crate::games::tiles::import::GoalHint::Named(goal);
            let puzzle = |level: levels::Level| {
                Some((level.name.clone(), Subject::Level(level.setup.get().cloned()?)))
            };
            let puzzles: Vec<_> = levels::load(&path, &hints)?.into_iter().filter_map(puzzle).collect();
            let none = || FileError::whole(path.display(), phrase!("puzzle-compare-none"));
            (!puzzles.is_empty()).then_some(puzzles).ok_or_else(none)
        });
        Self { file, reading: Some(reading), experiment: None }
    }
}

/// Runs the usual agents, A* with each other heuristic, and the one that the player chose.
fn start<P: PuzzleScene>(subjects: Puzzles<P>, view: &PuzzleView<P>) -> ExperimentSheet<P::Setup> {
    let (mut agents, chosen) = (P::Setup::usual_rivals(), &view.solver.0);
    let guessing =
        ["misplaced", "conflict", "patterns"].map(|name| Spec::named("astar").with("heuristic", name));
    let after_astar = agents.iter().position(|agent| agent.name == guessing[0].name).map_or(0, |at| at + 1);
    agents.splice(after_astar..after_astar, guessing);
    if !agents.contains(chosen) && Solver::<P>::from_spec(chosen).is_ok() {
        agents.push(chosen.clone());
    }
    let tasks = agents.into_iter().map(|agent| Task { time: Some(TIME_EACH), ..Task::new(agent) }).collect();
    ExperimentSheet::start(Comparison { subjects, tasks, runs: 1, seed: 0 })
}

#[derive(Event, Clone)]
pub(crate) struct CompareFile(PathBuf);

pub(crate) fn compare_file<P: PuzzleScene>(file: On<CompareFile>, mut comparing: Single<&mut Comparing<P>>) {
    **comparing = Comparing::of_file(file.0.clone(), Goal::default());
}

pub(crate) fn comparison_sheet<P: PuzzleScene>(
    mut commands: Commands,
    egui: Res<Egui>,
    view: PuzzleView<P>,
    mut comparing: Single<&mut Comparing<P>>,
) {
    if let Some(read) =
        Job::take_output(&mut comparing.reading).and_then(|output| or_notice(&mut commands, output))
    {
        comparing.experiment = Some(read.map(|puzzles| start(puzzles, &view)));
    }
    let (mut open, mut next) = (true, None);
    widgets::sheet(&egui, say!("puzzle-compare.title"), 860.0, &mut open, |ui| {
        match button_row(ui, &[say!("puzzle-compare.position"), say!("puzzle-compare.file")]) {
            Some(0) => next = Some(Comparing::of_position(&view)),
            Some(_) => commands.trigger(pick_file(&["txt", "csv", "ron", "json"], CompareFile)),
            None => {}
        }
        if let Some((path, goal)) = &comparing.file {
            note(ui, printable(&path.display().to_string()));
            if P::KIND == GameKind::Tiles
                && let Some(chosen) = tabs(ui, &Goal::ALL.map(Goal::title), Some(*goal as usize))
            {
                next = Some(Comparing::of_file(path.clone(), Goal::ALL[chosen]));
            }
        }
        note(ui, say!("puzzle-compare.note", seconds = TIME_EACH.as_secs()));
        match &mut comparing.experiment {
            Some(Ok(experiment)) => experiment.show(ui, &mut commands, Spec::label),
            Some(Err(error)) => problems(ui, error, 5),
            None => {}
        }
    });
    match next {
        Some(next) => **comparing = next,
        None if !open => _ = commands.entity(*view.entity).remove::<Comparing<P>>(),
        None => {}
    }
}
