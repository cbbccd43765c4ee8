//! What the scenes of the sliding puzzle and of Blocks share. Each one's folder puts these systems to work.

pub(super) mod coach;
mod finale;
pub(super) mod grids;
pub(super) mod hud;
mod play;
pub(super) mod search;
mod seat;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use bevy::prelude::*;
use coach::Coach;
pub(super) use search::Note;
pub(super) use view::PuzzleView;

use super::shared::{self, GameRecord, Pace, Scene, Seat, Shown, Watched, only_in};
use crate::engine::Spec;
use crate::games::sliding::Sliding;
use crate::gui::app::session::Session;
use crate::gui::app::wake::Wake;
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

/// What a puzzle adds to the shared scene.
pub(crate) trait PuzzleScene: Sliding + Scene<Note = Note<Self>, Setup: From<Self>> {
    /// The position in plain shapes, for a miniature.
    fn sketch(&self) -> Picture;

    /// What a solution from here does first, and the reason for its first move. It has at least one.
    fn advice(&self, solution: &[Self::Move]) -> [Phrase; 2];
}

/// The agent that solves when asked.
#[derive(Component, Clone)]
pub(crate) struct ChosenSolver(pub Spec);

/// How long the player has spent since their first move.
#[derive(Component, Default)]
pub(crate) struct Clock(pub Duration);

/// The game's entities, its rules and its solver. Moving, drawing and the panels are the puzzle's to add.
pub(super) fn plugin<P: PuzzleScene>(app: &mut App) {
    app.add_plugins(shared::scene_plugin::<P>).add_systems(OnEnter(Screen::Game(P::KIND)), spawn_game::<P>);
    let systems = (
        seat::switch_by_key::<P>.in_set(GameSystems::Input),
        coach::collect_answers::<P>.in_set(GameSystems::Ai),
        (finale::announce::<P>, view::choose_position::<P>, run_clock::<P>).in_set(GameSystems::Announce),
    );
    app.add_plugins(seat::plugin::<P>).add_observer(hud::compare_file::<P>);
    app.add_systems(Hud, only_in::<P, _>(hud::comparison_sheet::<P>.in_set(HudSystems::Banners)));
    app.add_systems(Update, only_in::<P, _>(systems));
    // The search goes on while the Lab shows its tree.
    app.add_systems(
        Update,
        search::record_search::<P>.in_set(GameSystems::Ai).run_if(in_state(Screen::Game(P::KIND))),
    );
    app.add_systems(Hud, only_in::<P, _>(play::page::<P>.in_set(HudSystems::Play)));
}

/// A puzzle's own controls, and then those of both.
pub(super) fn shortcuts(own: impl IntoIterator<Item = (Phrase, Phrase)>) -> Vec<(Phrase, Phrase)> {
    let shared = [("H", phrase!("ui-hint")), ("T", phrase!("puzzle-key-solver"))];
    own.into_iter().chain(shared.map(|(key, effect)| (Phrase::verbatim(key), effect))).collect()
}

fn spawn_game<P: PuzzleScene>(mut commands: Commands, session: Res<Session>) {
    let (mut game, player) =
        (GameRecord::<P>::resumed(&session, session.seats.clone()), session.seats[0].clone());
    let solver = ChosenSolver(if player.is_human() { Spec::named("astar") } else { player.clone() });
    let mut seat = commands.spawn(Seat(0));
    if !player.is_human() && !game.position().is_over() {
        seat::hand_over(&mut game, &mut seat, player);
    }
    let (seat, coach, shown) =
        (seat.id(), Coach::new(game.opening().position()), Shown(game.position().clone()));
    commands
        .spawn((
            game,
            Watched,
            Pace { skips_thoughts: true, ..default() },
            shown,
            solver,
            coach,
            Clock::default(),
        ))
        .add_child(seat);
}

fn run_clock<P: PuzzleScene>(
    game: Single<(&GameRecord<P>, &mut Clock)>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let (game, mut clock) = game.into_inner();
    if game.seats[0].is_human() && game.cursor() > 0 && !game.position().is_over() {
        clock.0 += time.delta();
        wake.within_a_second();
    }
}
