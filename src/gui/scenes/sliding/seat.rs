//! The one seat at a puzzle, which passes between the player and a solver.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::coach::Coach;
use super::search::Searching;
use super::{ChosenSolver, Clock, PuzzleScene, PuzzleView};
use crate::engine::Spec;
use crate::games::sliding::Solver;
use crate::gui::app::Mode;
use crate::gui::app::requests::GameRequest;
use crate::gui::app::seated_search::SeatedSearch;
use crate::gui::app::transport::{Timeline, Transport};
use crate::gui::input::controls::Controls;
use crate::gui::scenes::shared::{GameRecord, PlayMove, Seat};
use crate::record::{Finish, GameResult};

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

pub(crate) fn switch_by_key<P: PuzzleScene>(
    controls: Res<Controls>,
    view: PuzzleView<P>,
    mut requests: MessageWriter<GameRequest>,
) {
    requests.write_batch(controls.key(Key::T).then(|| view.switch()));
}

/// A move takes the puzzle back from the solver.
pub(super) fn play_persons_moves<P: PuzzleScene>(
    mut commands: Commands,
    mut moves: MessageReader<PlayMove<P>>,
    game: Single<(&mut GameRecord<P>, &mut Coach<P>)>,
    seat: Single<Entity, With<Seat>>,
) {
    let (mut game, mut coach) = game.into_inner();
    for &PlayMove(action) in moves.read() {
        if !game.position().legal_moves().contains(&action) {
            continue;
        }
        if !game.seats[0].is_human() {
            hand_over(&mut game, &mut commands.entity(*seat), Spec::human());
        }
        coach.note_move(game.position(), action);
        game.play(action, None);
    }
}

pub(super) fn obey<P: PuzzleScene>(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    game: Single<(&mut GameRecord<P>, &mut Coach<P>, &mut ChosenSolver, &mut Clock)>,
    seat: Single<(Entity, Option<&Searching<P>>), With<Seat>>,
    (timeline, mode, mut transport): (Res<Timeline>, Res<Mode>, ResMut<Transport>),
) {
    let (mut game, mut coach, mut solver, mut clock) = game.into_inner();
    let (mut seat, origin) = (commands.entity(seat.0), seat.1.map(|search| search.origin));
    for request in requests.read() {
        let player = match request {
            GameRequest::Seat(_, player) if !player.is_human() => {
                solver.0 = player.clone();
                transport.play();
                player.clone()
            }
            GameRequest::Seat(..) => Spec::human(),
            GameRequest::Hint => {
                // Whoever has had words once wants moves from then on.
                coach.ask(game.position(), *mode == Mode::Lab || game.hints > 0);
                game.hints += 1;
                if game.seats[0].is_human() { continue } else { Spec::human() }
            }
            // The first undo takes back only what the solver did.
            GameRequest::Undo => {
                match origin.filter(|&origin| origin <= game.cursor()) {
                    Some(origin) => game.seek(origin),
                    None => game.undo(|_, step| step.note.is_none()),
                }
                Spec::human()
            }
            // A solver that had the whole puzzle starts it again.
            GameRequest::Restart => {
                let seed = game.seed;
                game.restart(seed);
                coach.forget_hint();
                *clock = Clock::default();
                if origin == Some(0) { solver.0.clone() } else { Spec::human() }
            }
            GameRequest::NextVariation if timeline.has_variation => {
                seat.remove::<(Searching<P>, SeatedSearch)>();
                game.seats[0] = Spec::human();
                continue;
            }
            _ => continue,
        };
        hand_over(&mut game, &mut seat, player);
    }
}
