//! A gridworld's page in Play, where a person feels the ice for themselves.

use bevy::prelude::Single;

use super::render::sentence;
use super::study::{Game, Study};
use crate::engine::Spec;
use crate::games::gridworld::{Move, explain};
use crate::gui::app::intents::{TakeSeat, Undo};
use crate::gui::screens::play::{CAPERUCITA, Corner, Page, PlayerCard};
use crate::words::{phrase, say};

pub(super) fn page(mut page: Page, game: Single<(&Game, &Study)>) {
    let (game, study) = game.into_inner();
    let (trek, is_person) = (game.position(), game.seats[0].is_human());
    page.title(phrase!("play-gridworld.aim"), Vec::new());
    let status = say!("play-gridworld.status", steps = trek.steps, total = explain::reward(trek.total));
    page.player(Corner::Near, PlayerCard::alone(CAPERUCITA, say!("play-caperucita"), status));
    match game.past().last().and_then(|step| step.action) {
        _ if !is_person && !trek.has_left => _ = page.says(Corner::Near, sentence(game, study), &[]),
        Some(Move::Step { meant, went }) if meant != went => {
            page.says(
                Corner::Near,
                phrase!("play-gridworld.slip", way = meant.in_words(), went = went.in_words()),
                &[],
            );
        }
        _ => page.remarks(game.cursor() > 0),
    }
    if !page.ending(Default::default()) {
        page.buttons(&[match is_person {
            true => (phrase!("ui-undo"), Undo.into(), game.cursor() > 0),
            false => (phrase!("play-gridworld.myself"), TakeSeat(0, Spec::human()).into(), true),
        }]);
    }
}
