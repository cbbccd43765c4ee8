//! `Beats`: it must score so much against one of our agents.

use std::time::Duration;

use serde_json::json;

use super::check::{AnyExam, Check, Exam, and};
use super::solved::winning_move;
use crate::class::question::{self, percent};
use crate::engine::{History, Outcome, Side, Spec, seeded, think_out};
use crate::external::python::{Kit, Script};
use crate::games::two_player::python::{legal, told};
use crate::games::two_player::tournament::Score;
use crate::games::two_player::{BoxedAgent, TwoPlayer, roster};
use crate::words::{Phrase, phrase};

pub(super) fn exam<G: TwoPlayer>(
    opening: History<G>,
    terms: &question::Beats,
    seed: u64,
) -> Result<Box<dyn AnyExam>, Phrase> {
    if opening.position().is_over() {
        return Err(phrase!("game-is-over"));
    }
    Ok(Box::new(Beats { opening, terms: terms.clone(), seed }))
}

struct Beats<G: TwoPlayer> {
    opening: History<G>,
    terms: question::Beats,
    seed: u64,
}

/// Whoever is examined, for one game.
enum Candidate<G: TwoPlayer> {
    File(Box<Kit>),
    Ours(BoxedAgent<G>),
}

impl<G: TwoPlayer> Candidate<G> {
    /// Adds the time that a file took to `spent`.
    async fn choose(&mut self, game: &History<G>, spent: &mut Duration) -> Result<G::Move, Phrase> {
        match self {
            Self::Ours(agent) => Ok(think_out(agent.as_mut(), game).await?.choice),
            Self::File(kit) => {
                let answer = kit.ask(&json!({ "choose": [told(game.position(), false)] }).to_string()).await;
                *spent += answer.spent;
                answer.fault.map_or(Ok(()), Err)?;
                legal(game.position(), answer.moves.first().map_or("", String::as_str), &kit.script)
            }
        }
    }
}

impl<G: TwoPlayer> Exam for Beats<G> {
    async fn sit(&self, script: Script) -> Result<Check, Phrase> {
        self.play(Ok(&script)).await
    }

    async fn doubt(&self) -> Option<Phrase> {
        let mut last = None;
        for rival in G::FACTS.rivals {
            let check = self.play(Err(&rival.seat())).await.ok().filter(|check| check.credit < 1.0)?;
            last = Some(phrase!("doubt-agent", agent = rival.seat().label(), cause = check.remark));
        }
        last
    }
}

impl<G: TwoPlayer> Beats<G> {
    /// `who` is a file, or else one of our agents.
    async fn play(&self, who: Result<&Script, &Spec>) -> Result<Check, Phrase> {
        let question::Beats { opponent, games, score: wanted, partial, time } = &self.terms;
        let (mut games, mut score, mut spent) = (*games, Score::default(), Duration::ZERO);
        let reaches = |points: f64, games: u32, mark: f64| points >= mark * f64::from(games) - 1e-9;
        // The game to show is its first forfeit, or else its first loss, or else its first game.
        let (mut shown, mut crossed) = ((i32::MAX, Vec::new(), None), 0);
        while score.games() < games {
            let (number, seed) = (score.games(), self.seed.wrapping_add(score.games().into()));
            let (side, mut rival) =
                (Side::BOTH[number as usize % 2], roster::<G>().build(opponent, seeded(seed))?);
            // Each game has a Python of its own, since a file may keep its side or its plans in globals.
            let mut candidate = match who {
                Ok(script) => Candidate::File(Box::new(Script { seed, ..script.clone() }.start().await?)),
                Err(agent) => Candidate::Ours(roster::<G>().build(agent, seeded(!seed))?),
            };
            let (mut game, mut forfeit) = (self.opening.clone(), None);
            while !game.position().is_over() && forfeit.is_none() {
                if game.position().turn() != side {
                    game.play(think_out(rival.as_mut(), &game).await?.choice);
                    continue;
                }
                match candidate.choose(&game, &mut spent).await {
                    Ok(choice) => game.play(choice),
                    Err(cause) => forfeit = Some(cause),
                }
            }
            let value = game.position().outcome().map_or(-2, |outcome| outcome.value_for(side) as i32);
            *match value {
                1 => &mut score.wins,
                0 => &mut score.draws,
                _ => &mut score.losses,
            } += 1;
            let played = &game.moves()[self.opening.moves().len()..];
            crossed += u32::from(value == -1 && won_for_the_rival(self.opening.position(), played, side));
            if value < shown.0 {
                let remark = match forfeit {
                    Some(cause) => phrase!("exam-forfeit", game = number + 1, cause),
                    None => {
                        let name = game.position().side_name(side);
                        let slip = oversight(self.opening.position(), played, side).filter(|_| value < 1);
                        slip.into_iter().fold(phrase!("exam-game-shown", game = number + 1, side = name), and)
                    }
                };
                shown = (value, played.to_vec(), Some(remark));
            }
            let at_best = score.points() + f64::from(games - score.games());
            if !reaches(at_best, games, partial.marks().fold(*wanted, f64::min)) {
                break;
            } else if score.games() >= 2 && time.is_some_and(|time| spent > time) {
                games = score.games();
            }
        }
        let (Score { wins, draws, losses }, is_passed) = (score, reaches(score.points(), games, *wanted));
        let tally = phrase!("exam-score", wins, draws, losses, opponent = opponent.label());
        let hurried = (games < self.terms.games).then(|| phrase!("exam-fewer-games", games));
        let short = (!is_passed).then(|| phrase!("exam-short", score = percent(*wanted), games));
        let crossed =
            (!is_passed && 2 * crossed > losses).then(|| phrase!("exam-other-sides", games = crossed));
        let remark = [hurried, short, crossed, shown.2].into_iter().flatten().fold(tally, and);
        let check =
            Check::at(self.opening.position(), &shown.1, if is_passed { Ok(remark) } else { Err(remark) });
        Ok(check.with_credit(partial.share(|mark| reaches(score.points(), games, mark))))
    }
}

/// Whether a side's moves would have won, had the players made each other's. In Hex, it joined the wrong edges.
fn won_for_the_rival<G: TwoPlayer>(start: &G, moves: &[G::Move], side: Side) -> bool {
    let mut position = start.clone();
    for &action in moves.chunks_exact(2).flat_map(|pair| pair.iter().rev()) {
        if !position.legal_moves().contains(&action) {
            break;
        }
        position = position.after(action);
    }
    matches!(position.outcome(), Some(Outcome::Win(winner)) if winner != side)
}

/// A side's first move that passed over a win, or that let the rival win at once when another would not.
fn oversight<G: TwoPlayer>(start: &G, moves: &[G::Move], side: Side) -> Option<Phrase> {
    let mut position = start.clone();
    for &action in moves {
        let next = position.after(action);
        if position.turn() == side {
            let about = |phrase: Phrase, better| {
                Some(
                    phrase
                        .with("move", position.move_name(action))
                        .with("better", position.move_name(better)),
                )
            };
            if let Some(better) = winning_move(&position).filter(|_| !next.is_over()) {
                return about(phrase!("exam-missed-win"), better);
            }
            let blocks = |&better: &G::Move| winning_move(&position.after(better)).is_none();
            if let Some(better) =
                winning_move(&next).filter(|better| position.legal_moves().contains(better)).filter(blocks)
            {
                return about(phrase!("exam-missed-block"), better);
            }
        }
        position = next;
    }
    None
}
