//! What the rival says, and the ghosts of what it weighed.

use super::super::render::{expected_line, ghost, tag};
use super::super::{GameRecord, TwoPlayerScene};
use crate::engine::Side;
use crate::games::two_player::{Explanation, Judgement, Rival, remark};
use crate::gui::screens::play::{Corner, Page};
use crate::picture::Picture;
use crate::words::{Phrase, phrase};

/// A greeting, what it meant by its last move, or how it takes the result. Once it `is_asked` why, it
/// explains each move until it is told that that will do.
pub(super) fn speak<G: TwoPlayerScene>(
    page: &mut Page,
    (game, side, is_challenge): (&GameRecord<G>, Side, bool),
    is_asked: &mut bool,
    picture: &mut Picture,
) {
    let rival = Rival::in_seat::<G>(game.seat(side)).map(|(_, rival)| rival);
    let mut own_moves =
        (0..game.cursor()).rev().take(2).filter(|&step| game.position_at(step).turn() == side);
    let last = own_moves.find_map(|step| Some((step, &game.steps()[step].note.as_ref()?.insight)));
    match (game.result(), last) {
        (Some(result), _) => {
            let has_won = result.finish.winner().map(|winner| winner == side);
            rival.inspect(|rival| _ = page.says(Corner::Far, rival.reaction(has_won), &[]));
        }
        (None, Some((step, insight))) if *is_asked && step + 1 == game.cursor() => {
            let (before, why) = (game.position_at(step), Explanation::of(insight, is_challenge));
            for &(action, judgement) in &why.alternatives {
                let sign = if judgement == Judgement::Loses { " ✗" } else { "" };
                ghost(picture, &before, action, 0.35)
                    .inspect(|cell| tag(picture, cell, before.move_name(action) + sign));
            }
            expected_line(picture, game.position(), &why.expected);
            let words: Vec<_> = why.words(&before).iter().map(Phrase::to_string).collect();
            page.give_floor();
            *is_asked = page.says(Corner::Far, words.join(" "), &[phrase!("why-enough")]).is_none();
        }
        (None, Some((step, insight))) => {
            let words = remark(&game.position_at(step), insight);
            *is_asked |= page.says(Corner::Far, words, &[phrase!("play-ask-why")]).is_some();
        }
        (None, None) => _ = rival.inspect(|rival| _ = page.says(Corner::Far, rival.greeting(), &[])),
    }
}
