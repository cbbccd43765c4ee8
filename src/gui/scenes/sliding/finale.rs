//! What is said when a puzzle is solved.

use bevy::prelude::*;

use super::{Note, PuzzleScene, PuzzleView};
use crate::gui::frame::{Announcement, Finale};
use crate::profile::PersonalBest;
use crate::words::phrase;

pub(super) fn announce<P: PuzzleScene>(view: PuzzleView<P>, mut finale: ResMut<Finale>) {
    if !view.has_changed() {
        return;
    }
    let game = &view.game;
    let announcement = || {
        let (steps, is_own_work) = (
            game.moves_in(game.cursor()),
            game.past().iter().all(|step| matches!(step.note, None | Some(Note::RunsOn))),
        );
        let message = match view.coach.par().filter(|par| par.is_exact()).map(|par| par.way.len()) {
            Some(fewest) if fewest == steps => phrase!("puzzle-solved-shortest", steps),
            Some(fewest) => phrase!("puzzle-solved-above", steps, fewest),
            None => phrase!("puzzle-solved", steps),
        };
        // Stars wait until there is a solution to measure against.
        let result = view.coach.par().filter(|_| is_own_work).map(|_| PersonalBest::Steps(steps as _));
        let cheer = Some(crate::words::Phrase::keyed(format!("play-{}.solved", P::KIND.name())));
        Announcement { message, cheer, is_triumph: is_own_work, result, par: view.par() }
    };
    finale.set_if_neq(Finale(
        (game.position().is_over() && !game.opening().position().is_over()).then(announcement),
    ));
}
