//! Hints, grades and reviews: the analyst's opinion of any position of the game.

use super::agent::Thinking;
use super::{GameRecord, TwoPlayerScene};
use crate::engine::{Insight, Proof, Side, Spec};
use crate::games::two_player::{Challenge, Rival, TwoPlayer, build_apart, mole, roster};
use crate::words::{Phrase, phrase};

const THINKING_TIME: &str = "300ms";
/// Opinions kept: more than the longest game has positions.
const MOST_OPINIONS: usize = 1000;

/// How good a move was, by how much of the position's value it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MoveGrade {
    Best,
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl MoveGrade {
    pub fn of_loss(loss: f32) -> Self {
        match loss {
            ..0.15 => Self::Good,
            ..0.35 => Self::Doubtful,
            ..0.8 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// As chess players write it.
    pub fn sign(self) -> &'static str {
        ["!", "!", "?!", "?", "??"][self as usize]
    }

    /// A sign and a word, so that it never rests on colour.
    pub fn title(self) -> Phrase {
        match self {
            Self::Best => phrase!("grade-best"),
            Self::Good => phrase!("grade-good"),
            Self::Doubtful => phrase!("grade-doubtful"),
            Self::Mistake => phrase!("grade-mistake"),
            Self::Blunder => phrase!("grade-blunder"),
        }
    }
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HintStep {
    Words,
    Candidates,
    Answer,
}

#[derive(bevy::prelude::Component)]
pub(crate) struct Coach<G: TwoPlayer> {
    pub challenge: Option<Challenge>,
    pub grades_moves: bool,
    /// `None` where the analyst failed, so that it is not asked again.
    opinions: Vec<(G, Option<Insight<G::Move>>)>,
    thought: Option<Thinking<G>>,
    hint_for: Option<(G, HintStep)>,
    /// A position that the player chose to play on from, in spite of a bad grade.
    accepted: Option<G>,
}

impl<G: TwoPlayerScene> Coach<G> {
    pub fn new(challenge: Option<Challenge>) -> Self {
        Self {
            challenge,
            grades_moves: false,
            opinions: Vec::new(),
            thought: None,
            hint_for: None,
            accepted: None,
        }
    }

    /// How far the mole sees and which side it plays, if it is seated.
    pub fn mole_in(game: &GameRecord<G>) -> Option<(u32, Side)> {
        Side::BOTH.into_iter().find_map(|side| Some((Rival::in_seat::<G>(game.seat(side))?.1.sight()?, side)))
    }

    pub fn is_challenge_met(&self, game: &GameRecord<G>) -> bool {
        let side = game.opening().position().turn();
        let result = game.position().outcome().map_or(Proof::Loss, |outcome| Proof::of(outcome, side));
        self.challenge.is_some_and(|challenge| challenge.is_met_by(result))
    }

    pub fn opinion(&self, position: &G) -> Option<&Insight<G::Move>> {
        self.opinions.iter().find(|(known, _)| known == position)?.1.as_ref()
    }

    /// A position's worth to the side to move. Where the analyst has failed, it is even.
    pub fn value(&self, position: &G) -> Option<f32> {
        let exact = position.outcome().map(|outcome| outcome.value_for(position.turn()));
        exact.or_else(|| {
            let (_, opinion) = self.opinions.iter().find(|(known, _)| known == position)?;
            Some(opinion.as_ref().map_or(0.0, |insight| insight.proven.map_or(insight.value, Proof::value)))
        })
    }

    /// Goes one step further than the last time, unless it `wants_answer`.
    pub fn ask_for_hint(&mut self, game: &GameRecord<G>, wants_answer: bool) {
        let step = match self.hint_step(game) {
            None if !wants_answer => HintStep::Words,
            Some(HintStep::Words) if !wants_answer && game.position().legal_moves().len() > 3 => {
                HintStep::Candidates
            }
            _ => HintStep::Answer,
        };
        self.hint_for = Some((game.position().clone(), step));
    }

    pub fn forget_hint(&mut self) {
        self.hint_for = None;
    }

    pub fn hint_step(&self, game: &GameRecord<G>) -> Option<HintStep> {
        self.hint_for.as_ref().filter(|(position, _)| position == game.position()).map(|&(_, step)| step)
    }

    pub fn is_hinting(&self, game: &GameRecord<G>) -> bool {
        self.hint_step(game).is_some()
    }

    /// The moves that the hint on show points at.
    pub fn hinted(&self, game: &GameRecord<G>) -> Vec<G::Move> {
        match (self.hint_step(game), self.opinion(game.position()), self.hint(game)) {
            (Some(HintStep::Answer), _, Some(hint)) => vec![hint.choice],
            (Some(HintStep::Candidates), Some(opinion), _) => {
                let rank = |action: &G::Move| {
                    opinion.candidates.iter().position(|candidate| candidate.action == *action)
                };
                let mut moves = game.position().legal_moves();
                moves.sort_by_key(|action| (*action != opinion.choice, rank(action).unwrap_or(usize::MAX)));
                moves.into_iter().take(3).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The hint for the position on show, finished or not.
    pub fn hint(&self, game: &GameRecord<G>) -> Option<&Insight<G::Move>> {
        let (position, _) = self.hint_for.as_ref().filter(|_| self.is_hinting(game))?;
        self.opinion(position).or_else(|| {
            self.thought.as_ref().filter(|thought| thought.position == *position)?.so_far.as_ref()
        })
    }

    pub fn grade(&self, before: &G, action: G::Move) -> Option<MoveGrade> {
        let loss = self.value(before)? + self.value(&before.after(action))?;
        Some(if self.opinion(before)?.choice == action { MoveGrade::Best } else { MoveGrade::of_loss(loss) })
    }

    /// Which step is the last on show that a person made, while moves are graded.
    pub fn graded_step(&self, game: &GameRecord<G>) -> Option<usize> {
        // No move of a loaded game has a note, so whose turn it was counts too.
        let is_persons = |&step: &usize| {
            game.steps()[step].note.is_none() && game.seat(game.position_at(step).turn()).is_human()
        };
        self.grades_moves.then(|| (0..game.cursor()).rfind(is_persons))?
    }

    /// Whether the opponent must wait: the player's move is being graded, or they may try again.
    pub fn holds_play(&self, game: &GameRecord<G>) -> bool {
        let Some(step) = self.graded_step(game).filter(|step| step + 1 == game.len()) else {
            return false;
        };
        match self.grade(&game.position_at(step), game.move_at(step)) {
            Some(grade) => grade >= MoveGrade::Mistake && self.accepted.as_ref() != Some(game.position()),
            None => self.thought.is_some(),
        }
    }

    pub fn accept(&mut self, game: &GameRecord<G>) {
        self.accepted = Some(game.position().clone());
    }

    /// Collects a finished opinion, and starts on the next that is wanted. Says whether it may have news.
    /// Each position that is `reviewed` is so many steps, and then the moves that are tried there.
    pub fn work(&mut self, game: &GameRecord<G>, reviewed: Vec<(usize, Vec<G::Move>)>) -> bool {
        let was_thinking = self.thought.is_some();
        if let Some(answer) = self.thought.as_mut().and_then(Thinking::poll)
            && let Some(thought) = self.thought.take()
        {
            self.opinions.drain(..self.opinions.len().saturating_sub(MOST_OPINIONS));
            self.opinions.push((thought.position, answer.ok().map(|(_, decision)| decision.insight)));
        }
        if self.thought.is_some() {
            return true;
        }
        let hinted = self.is_hinting(game).then(|| game.cursor());
        let graded = self.graded_step(game).into_iter().flat_map(|step| [step, step + 1]);
        let mut wanted =
            hinted.into_iter().chain(graded).map(|steps| (steps, Vec::new())).chain(reviewed).peekable();
        let positions = if wanted.peek().is_some() { game.positions() } else { Vec::new() };
        let is_new = |(steps, tried): &(usize, Vec<G::Move>)| {
            self.value(&tried.iter().fold(positions[*steps].clone(), |at, &action| at.after(action)))
                .is_none()
        };
        self.thought = wanted.find(is_new).map(|(steps, tried)| {
            let mut history = game.history_at(steps);
            tried.into_iter().for_each(|action| history.play(action));
            let mole = Self::mole_in(game);
            Thinking::start(history, move || {
                let (roster, analyst) = (roster::<G>(), Spec::named(G::ANALYST));
                let timed = analyst.clone().with("time", THINKING_TIME);
                let analyst = build_apart(if roster.check(&timed).is_ok() { &timed } else { &analyst }, 0)?;
                Ok(match mole {
                    Some((sight, side)) => mole::trapper(sight, side, analyst),
                    None => analyst,
                })
            })
        });
        was_thinking
    }
}

/// The step at which a challenge slipped away, once the defender has proved that it did.
pub(super) fn wrong_try<G: TwoPlayerScene>(game: &GameRecord<G>, challenge: Challenge) -> Option<usize> {
    let refutes = |&reply: &usize| {
        let proof = game.steps()[reply].note.as_ref().and_then(|decision| decision.insight.proven);
        proof.is_some_and(|proof: Proof| !challenge.is_met_by(proof.flipped()))
    };
    (1..game.cursor()).step_by(2).find(refutes).map(|reply| reply - 1)
}
