//! `Beats`: it must score so much against one of our agents.

use super::{Check, Exam};
use crate::class::assignment::percent;
use crate::engine::{History, Side, Spec, Stop, seeded, think};
use crate::external::python::Script;
use crate::games::two_player::tournament::Score;
use crate::games::two_player::{TwoPlayer, python, roster};
use crate::jobs::BoxFuture;
use crate::words::{Phrase, phrase};

pub(super) fn exam<G: TwoPlayer>(
    opening: History<G>,
    opponent: Spec,
    games: u32,
    least: f64,
    seed: u64,
) -> Result<Box<dyn Exam>, Phrase> {
    if opening.position().is_over() {
        return Err(phrase!("game-is-over"));
    }
    Ok(Box::new(Beats { opening, opponent, games, least, seed }))
}

struct Beats<G: TwoPlayer> {
    opening: History<G>,
    opponent: Spec,
    games: u32,
    least: f64,
    seed: u64,
}

impl<G: TwoPlayer> Exam for Beats<G> {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(async move {
            let kit = script.start().await?;
            let (mut student, mut score) = (python::agent::<G>(script, Some(kit)), Score::default());
            let needed = self.least * f64::from(self.games) - 1e-9;
            // The game to show is its first forfeit, or else its first loss, or else its first game.
            let mut shown = (i32::MAX, Vec::new(), None);
            for number in 0..self.games {
                let side = Side::BOTH[number as usize % 2];
                let mut rival =
                    roster::<G>().build(&self.opponent, seeded(self.seed.wrapping_add(number.into())))?;
                let (mut game, mut forfeit) = (self.opening.clone(), None);
                while !game.position().is_over() && forfeit.is_none() {
                    let is_students = game.position().turn() == side;
                    let mover = if is_students { student.as_mut() } else { rival.as_mut() };
                    match think(mover, &game, &Stop::default(), |_| {}).await {
                        Err(cause) if is_students => forfeit = Some(cause),
                        insight => game.play(insight?.choice),
                    }
                }
                let value = game.position().outcome().map_or(-2, |outcome| outcome.value_for(side) as i32);
                *match value {
                    1 => &mut score.wins,
                    0 => &mut score.draws,
                    _ => &mut score.losses,
                } += 1;
                if value < shown.0 {
                    let side = game.position().side_name(side);
                    let remark = match forfeit {
                        Some(cause) => phrase!("exam-forfeit", game = number + 1, cause = cause),
                        None => phrase!("exam-game-shown", game = number + 1, side = side),
                    };
                    shown = (value, game.moves()[self.opening.moves().len()..].to_vec(), Some(remark));
                }
                if score.points() + f64::from(self.games - score.games()) < needed {
                    break;
                }
            }
            let (Score { wins, draws, losses }, is_passed) = (score, score.points() >= needed);
            let tally = phrase!(
                "exam-score",
                wins = wins,
                draws = draws,
                losses = losses,
                opponent = self.opponent.label()
            );
            let short = || phrase!("exam-short", score = percent(self.least), games = self.games);
            let more = (!is_passed).then(short).into_iter().chain(shown.2);
            let remark =
                more.fold(tally, |first, second| phrase!("exam-and", first = first, second = second));
            Ok(Check::at(self.opening.position(), &shown.1, if is_passed { Ok(remark) } else { Err(remark) }))
        })
    }
}
