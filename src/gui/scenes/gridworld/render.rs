//! The board, and the words for the moment on show.

use bevy::prelude::*;

use super::study::{Game, Study, moment};
use crate::engine::Position;
use crate::games::gridworld::depict::{Board, Colours};
use crate::games::gridworld::explain;
use crate::gui::app::lab::LabState;
use crate::gui::board::Scenery;
use crate::gui::frame::{Announcement, Finale};
use crate::gui::scenes::shared::Shown;
use crate::picture::Picture;
use crate::words::{Language, Phrase, phrase};

pub(super) fn draw(
    game: Single<(Ref<Game>, Ref<Study>, &mut Shown<Picture>)>,
    lab: LabState,
    mut scenery: Scenery,
    mut drawn_as: Local<Option<(Colours, Language, bool)>>,
) {
    let (game, study, mut shown) = game.into_inner();
    let colours = if lab.is_open() && !lab.is_projector { Colours::DARK } else { Colours::LIGHT };
    let look = Some((colours, Language::current(), lab.hides_answer()));
    if std::mem::replace(&mut *drawn_as, look) == look && !game.is_changed() && !study.is_changed() {
        return;
    }
    let (world, walk) = (&game.position().world, game.played());
    // A lesson's question is about what happens next.
    let explained = moment(&game) + usize::from(lab.hides_answer());
    let course =
        study.course.as_ref().filter(|course| walk.is_empty() && explained + 1 < course.frames.len());
    let ringed = study.chosen.or_else(|| course?.at(explained).focus(world));
    shown.0 =
        Board { world, frame: study.frame(&game), shows_q: study.shows_q, ringed, colours }.with_her(&walk);
    scenery.show(shown.0.clone());
}

pub(super) fn sentence(game: &Game, study: &Study) -> Phrase {
    let last_move = game.past().last().and_then(|step| step.action);
    match (&study.failure, &study.course, last_move) {
        (Some(cause), ..) => cause.clone(),
        (_, _, Some(action)) if study.chosen.is_none() => explain::walked(action, game.position()),
        (_, Some(course), _) => explain::moment(&game.position().world, course, moment(game), study.chosen),
        _ if game.seats[0].is_human() => phrase!("gridworld-your-turn"),
        _ => phrase!("gridworld-working"),
    }
}

/// A walk that was asked for ends quietly, since the next is a press away.
pub(super) fn announce(game: Single<(&Game, &Study)>, mut finale: ResMut<Finale>) {
    let (game, study) = game.into_inner();
    let trek = game.position();
    let announcement = || {
        let is_triumph =
            game.seats[0].is_human() && trek.world.exit(trek.cell).is_some_and(|reward| reward > 0.0);
        let cheer =
            Some(phrase!("play-gridworld.over", total = explain::reward(trek.total), steps = trek.steps));
        Announcement { message: explain::walk(trek), cheer, is_triumph, result: None, par: None }
    };
    finale.set_if_neq(Finale((trek.is_over() && !study.is_strolling).then(announcement)));
}
