//! A hint is worked out as a job. Asked for once, it gives the idea; asked for again, the move.

use bevy::prelude::*;

use super::input::is_players_turn;
use crate::games::maze::outwit::{Advice, advise};
use crate::games::maze::{Cell, Move, Walk};
use crate::gui::app::intents::AskHint;
use crate::gui::app::session::Session;
use crate::gui::scenes::shared::{GameRecord, Watched};
use crate::jobs::Job;
use crate::words::{Phrase, phrase};

#[derive(Resource, Default)]
pub(super) struct Hints {
    /// The position that the hint is about.
    about: Option<Walk>,
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
    /// The level's own hint, which is about its opening, and stands in for the idea there.
    designers: Option<String>,
    wants_answer: bool,
}

impl Hints {
    fn advice(&self, game: &GameRecord<Walk>) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.is_about(game))
    }

    fn is_about(&self, game: &GameRecord<Walk>) -> bool {
        game.hints > 0 && is_players_turn(game) && self.about.as_ref() == Some(game.position())
    }

    pub fn answer(&self, game: &GameRecord<Walk>) -> Option<&(Move, Phrase)> {
        self.advice(game)?.answer.as_ref().filter(|_| self.wants_answer)
    }

    pub fn marked_cells(&self, game: &GameRecord<Walk>) -> &[Cell] {
        let advice = self.advice(game).filter(|_| self.designers.is_none() || self.wants_answer);
        advice.map_or(&[], |advice| &advice.cells)
    }

    pub fn words(&self, game: &GameRecord<Walk>) -> Option<Phrase> {
        self.is_about(game).then(|| match (self.answer(game), &self.designers, &self.advice) {
            (Some((_, answer)), ..) => answer.clone(),
            (_, Some(own), _) if !self.wants_answer => Phrase::verbatim(own),
            (.., Some(advice)) => advice.idea.clone(),
            _ => phrase!("play-hint.thinking"),
        })
    }
}

pub(super) fn ask(
    _: On<AskHint>,
    mut game: Single<&mut GameRecord<Walk>, With<Watched>>,
    (session, mut hints): (Res<Session>, ResMut<Hints>),
) {
    if hints.is_about(&game) {
        hints.wants_answer = true;
    } else if is_players_turn(&game) {
        let walk = game.position().clone();
        let about = Some(walk.clone());
        let own = Some(session.level.terms.hint.shown()).filter(|own| !own.is_empty());
        let designers = own.filter(|_| walk == *game.opening().position());
        *hints = Hints {
            about,
            designers,
            job: Some(Job::start(async move { advise(&walk).await })),
            ..default()
        };
        game.hints += 1;
    }
}

pub(super) fn hear(mut hints: ResMut<Hints>) {
    if let Some(advice) = Job::take_output(&mut hints.bypass_change_detection().job) {
        hints.advice = advice.ok().flatten();
    }
}
