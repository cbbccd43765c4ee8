//! What is said when a two-player game ends.

use bevy::prelude::*;

use super::coach::Coach;
use super::{GameRecord, TwoPlayerScene};
use crate::engine::{Side, Spec};
use crate::games::two_player::{Rival, roster};
use crate::gui::frame::{Announcement, Finale};
use crate::profile::PersonalBest;
use crate::record::GameResult;
use crate::words::{Phrase, phrase};

pub(super) fn announce<G: TwoPlayerScene>(
    game: Single<(&GameRecord<G>, &Coach<G>), Changed<GameRecord<G>>>,
    mut finale: ResMut<Finale>,
) {
    let (game, coach) = *game;
    finale.set_if_neq(Finale(game.result().map(|result| announcement(game, coach, result))));
}

fn announcement<G: TwoPlayerScene>(
    game: &GameRecord<G>,
    coach: &Coach<G>,
    GameResult { finish, cause }: GameResult,
) -> Announcement {
    let (name, is_person) = (|side| game.position().side_name(side), |side| game.seat(side).is_human());
    let cheer = finish.winner().and_then(|side| {
        let winner = Rival::in_seat::<G>(game.seat(side)).map(|(_, rival)| rival.name().to_string());
        let winner = winner.or(game.is_between_people().then(|| game.name_of(side)))?;
        Some(match &cause {
            Some(cause) => phrase!("play-won-by.forfeit", name = winner, cause = cause.clone()),
            None => phrase!("play-won-by", name = winner),
        })
    });
    let (message, is_triumph) = match (finish.winner(), cause) {
        (Some(side), Some(cause)) => (phrase!("two-player-forfeit", side = name(side.other()), cause), false),
        _ if coach.is_challenge_met(game) => (phrase!("two-player-challenge-met"), true),
        (None, _) => (phrase!("two-player-draw"), false),
        (Some(side), _) if is_person(side) && !is_person(side.other()) => {
            (phrase!("two-player-you-win"), true)
        }
        (Some(side), _) if is_person(side) => (phrase!("two-player-side-wins", side = name(side)), true),
        (Some(side), _) => {
            let (seat, roster) = (game.seat(side), roster::<G>());
            let title = roster
                .entry(&seat.name)
                .ok()
                .filter(|_| seat.get(Spec::NAME).is_none())
                .map(|entry| entry.title());
            let player = title.unwrap_or_else(|| Phrase::verbatim(seat.short_label()));
            (phrase!("two-player-wins", side = name(side), player), !is_person(side.other()))
        }
    };
    let result = match finish.winner() {
        Some(_) => is_triumph.then_some(PersonalBest::Won),
        None => (is_triumph || coach.challenge.is_none()).then_some(PersonalBest::Drawn),
    };
    Announcement {
        message,
        cheer,
        par: None,
        is_triumph,
        result: result.filter(|_| is_person(Side::First) != is_person(Side::Second)),
    }
}
