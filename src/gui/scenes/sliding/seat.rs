//! The one seat at a puzzle, which passes between the player and a solver.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::coach::Coach;
use super::search::Searching;
use super::{ChosenSolver, Clock, PuzzleScene, PuzzleView};
use crate::engine::Spec;
use crate::games::sliding::Solver;
use crate::gui::app::Mode;
use crate::gui::app::intents::{AskHint, NextVariation, StartOver, TakeSeat, Undo};
use crate::gui::app::seated_search::SeatedSearch;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::shared::{GameRecord, Seat, is_live};
use crate::record::{Finish, GameResult};

pub(super) fn plugin<P: PuzzleScene>(app: &mut App) {
    app.add_observer(take_seat::<P>.run_if(is_live::<P>))
        .add_observer(hint::<P>.run_if(is_live::<P>))
        .add_observer(undo::<P>.run_if(is_live::<P>))
        .add_observer(start_over::<P>)
        .add_observer(leave_line::<P>.run_if(is_live::<P>));
}

/// The puzzle as an intent changes it.
#[derive(bevy::ecs::system::SystemParam)]
struct Puzzle<'w, 's, P: PuzzleScene> {
    commands: Commands<'w, 's>,
    game: Single<'w, 's, &'static mut GameRecord<P>>,
    coach: Single<'w, 's, &'static mut Coach<P>>,
    solver: Single<'w, 's, &'static mut ChosenSolver>,
    seat: Single<'w, 's, Entity, With<Seat>>,
    search: Option<Single<'w, 's, &'static Searching<P>>>,
}

impl<P: PuzzleScene> Puzzle<'_, '_, P> {
    fn give_to(&mut self, player: Spec) {
        hand_over(&mut self.game, &mut self.commands.entity(*self.seat), player);
    }

    /// The step at which the solver set out.
    fn origin(&self) -> Option<usize> {
        self.search.as_ref().map(|search| search.origin)
    }
}

/// Gives the position on show to a solver, or back to the player.
pub(crate) fn hand_over<P: PuzzleScene>(game: &mut GameRecord<P>, seat: &mut EntityCommands, player: Spec) {
    // Thoughts that have led to no move are dropped.
    let last_move = game.past().iter().rposition(|step| step.action.is_some());
    game.seek(last_move.map_or(0, |step| step + 1));
    game.branch();
    seat.remove::<(Searching<P>, SeatedSearch)>();
    let solver = (!player.is_human()).then(|| Solver::<P>::from_spec(&player));
    game.seats[0] = player;
    match solver {
        Some(Ok(solver)) => {
            let (seated, run) = SeatedSearch::begin(game).unzip();
            seat.insert(Searching::start(solver, game, run));
            seated.into_iter().for_each(|seated| _ = seat.insert(seated));
        }
        refusal => game.set_result(
            refusal.and_then(Result::err).map(|cause| GameResult::because(Finish::Failed, cause)),
        ),
    }
}

pub(super) fn switch_by_key<P: PuzzleScene>(
    mut commands: Commands,
    controls: Res<Controls>,
    view: PuzzleView<P>,
) {
    if controls.key(Key::T) {
        commands.trigger(view.switch());
    }
}

fn take_seat<P: PuzzleScene>(asked: On<TakeSeat>, mut puzzle: Puzzle<P>, mut transport: ResMut<Transport>) {
    if !asked.1.is_human() {
        puzzle.solver.0 = asked.1.clone();
        transport.play();
    }
    puzzle.give_to(asked.1.clone());
}

fn hint<P: PuzzleScene>(_: On<AskHint>, mut puzzle: Puzzle<P>, mode: Res<State<Mode>>) {
    // Whoever has had words once wants moves from then on.
    puzzle.coach.ask(puzzle.game.position(), *mode == Mode::Lab || puzzle.game.hints > 0);
    puzzle.game.hints += 1;
    if !puzzle.game.seats[0].is_human() {
        puzzle.give_to(Spec::human());
    }
}

/// The first undo takes back only what the solver did.
fn undo<P: PuzzleScene>(_: On<Undo>, mut puzzle: Puzzle<P>) {
    match puzzle.origin().filter(|&origin| origin <= puzzle.game.cursor()) {
        Some(origin) => puzzle.game.seek(origin),
        None => puzzle.game.undo(|_, step| step.note.is_none()),
    }
    puzzle.give_to(Spec::human());
}

/// A solver that had the whole puzzle starts it again.
fn start_over<P: PuzzleScene>(_: On<StartOver>, mut puzzle: Puzzle<P>, mut clock: Single<&mut Clock>) {
    let seed = puzzle.game.seed;
    puzzle.game.restart(seed);
    puzzle.coach.forget_hint();
    **clock = Clock::default();
    puzzle.give_to(if puzzle.origin() == Some(0) { puzzle.solver.0.clone() } else { Spec::human() });
}

fn leave_line<P: PuzzleScene>(_: On<NextVariation>, mut puzzle: Puzzle<P>, timeline: Res<Timeline>) {
    if timeline.has_variation {
        puzzle.commands.entity(*puzzle.seat).remove::<(Searching<P>, SeatedSearch)>();
        puzzle.game.seats[0] = Spec::human();
    }
}
