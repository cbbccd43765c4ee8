//! Whether a two-player level's challenge can be met, and which agents fail it.

use std::collections::{HashMap, hash_map};
use std::time::Duration;

use super::{Challenge, TwoPlayer, TwoPlayerLevel, roster};
use crate::engine::{History, Insight, Proof, Spec, seeded, think_out};
use crate::games::{Soundness, Verdict};
use crate::jobs;
use crate::platform::Instant;
use crate::words::{Decimal, Phrase, phrase};

/// A level with no challenge is sound whatever its result, so it gets only a glance. So does each
/// agent that tries a challenge.
const GLANCE: Duration = Duration::from_millis(100);

pub(super) async fn verdict<G: TwoPlayer>(level: &TwoPlayerLevel<G>, time: Duration) -> Verdict {
    let (game, position) = (&level.opening, level.opening.position());
    if position.is_over() {
        let standing = if level.challenge.is_some() { Soundness::Flawed } else { Soundness::Sound };
        return Verdict::only(standing, phrase!("verdict-over", moves = game.moves().len()));
    }
    let Some(challenge) = level.challenge else {
        let (side, moves) = (position.side_name(position.turn()), position.legal_moves().len());
        return Verdict::only(Soundness::Sound, phrase!("verdict-open", side, moves));
    };
    let examiner = Examiner { started: Instant::now(), time };
    match examiner.prove(game, if position.known_result().is_some() { GLANCE } else { time }).await {
        Some((proof, result)) if challenge.is_met_by(proof) => {
            Verdict::only(Soundness::Sound, phrase!("verdict-can-be-met", result))
        }
        Some((_, result)) => Verdict::only(Soundness::Flawed, phrase!("verdict-cannot-be-met", result)),
        None => {
            let seconds = Decimal(examiner.started.elapsed().as_secs_f64(), 1);
            Verdict::only(Soundness::Undecided, phrase!("verdict-undecided", seconds))
        }
    }
}

/// Who starts a challenge well and who does not. With no challenge, the result, if a glance proves it.
pub(super) async fn try_agents<G: TwoPlayer>(
    level: &TwoPlayerLevel<G>,
    solution: &[String],
    time: Duration,
) -> Vec<Phrase> {
    let (game, examiner) = (&level.opening, Examiner { started: Instant::now(), time });
    if game.position().is_over() {
        return Vec::new();
    }
    let good = solution.first().and_then(|name| game.position().parse_move(name).ok());
    match level.challenge {
        Some(challenge) => examiner.try_agents(game, challenge, good).await,
        None => Vec::from_iter(examiner.prove(game, GLANCE).await.map(|(_, result)| result)),
    }
}

/// Runs agents until the checker's time is up.
struct Examiner {
    started: Instant,
    time: Duration,
}

impl Examiner {
    /// The mover's result, and that in words with a move that gets it.
    async fn prove<G: TwoPlayer>(&self, game: &History<G>, time: Duration) -> Option<(Proof, Phrase)> {
        let (position, insight) = (game.position(), self.analyse(game, time).await?);
        let (proof, side) =
            (insight.proven.or(position.known_result())?, position.side_name(position.turn()));
        let best = position.move_name(insight.choice);
        Some((proof, phrase!("verdict-result", side, result = proof.name(), move = best)))
    }

    /// The agents whose first move is proven to keep the result, and those whose move is proven to lose it.
    async fn try_agents<G: TwoPlayer>(
        &self,
        game: &History<G>,
        challenge: Challenge,
        good: Option<G::Move>,
    ) -> Vec<Phrase> {
        let mut meets: HashMap<_, _> = good.map(|good| (good, Some(true))).into_iter().collect();
        let (mut finders, mut failers) = (Vec::new(), Vec::new());
        for entry in roster::<G>().0.iter().filter(|entry| entry.is_ours()) {
            let spec = Spec::named(entry.name);
            if spec.is_baseline() {
                continue;
            }
            let is_timed =
                entry.options.iter().any(|option| option.name == "time" && !option.default.is_empty());
            let spec = if is_timed { with_time(spec, GLANCE) } else { spec };
            let Some(Insight { choice, .. }) = self.think(&spec, game).await else { continue };
            if let hash_map::Entry::Vacant(unknown) = meets.entry(choice) {
                unknown.insert(self.result_of(game, choice).await.map(|result| challenge.is_met_by(result)));
            }
            match meets[&choice] {
                Some(true) => finders.push(entry.name.to_owned()),
                Some(false) => {
                    failers.push(format!("{} ({})", entry.name, game.position().move_name(choice)))
                }
                None => {}
            }
        }
        let finders = (!finders.is_empty()).then(|| phrase!("verdict-finders", agents = finders.join(", ")));
        let failers = (!failers.is_empty()).then(|| phrase!("verdict-failers", agents = failers.join(", ")));
        finders.into_iter().chain(failers).collect()
    }

    /// The mover's result after a move, if it can be proven quickly.
    async fn result_of<G: TwoPlayer>(&self, game: &History<G>, action: G::Move) -> Option<Proof> {
        let next = game.after(action);
        match next.position().outcome() {
            Some(outcome) => Some(Proof::of(outcome, game.position().turn())),
            None => self.analyse(&next, 5 * GLANCE).await?.proven.map(Proof::flipped),
        }
    }

    async fn analyse<G: TwoPlayer>(&self, game: &History<G>, time: Duration) -> Option<Insight<G::Move>> {
        self.think(&with_time(G::ANALYST.parse().ok()?, time), game).await
    }

    /// `None` if the time ran out before the agent had decided.
    async fn think<G: TwoPlayer>(&self, agent: &Spec, game: &History<G>) -> Option<Insight<G::Move>> {
        let (mut agent, left) =
            (roster::<G>().build(agent, seeded(0)).ok()?, self.time.saturating_sub(self.started.elapsed()));
        jobs::timeout(left, think_out(agent.as_mut(), game)).await?.ok()
    }
}

fn with_time(agent: Spec, time: Duration) -> Spec {
    agent.with("time", format!("{}ms", time.as_millis().max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Hex, Named, TicTacToe};

    fn judged(moves: &str, challenge: Option<Challenge>, time: Duration) -> Verdict {
        let mut level = TwoPlayerLevel { challenge, ..TwoPlayerLevel::<TicTacToe>::default() };
        level.opening.play_text(moves).unwrap();
        jobs::block_on(verdict(&level, time))
    }

    #[test]
    fn a_challenge_stands_or_falls_by_perfect_play() {
        let standing = |moves, challenge| judged(moves, challenge, Duration::from_secs(600)).standing;
        assert_eq!(standing("e b", Some(Challenge::Win)), Soundness::Sound);
        assert_eq!(standing("e a", Some(Challenge::Win)), Soundness::Flawed);
        assert_eq!(standing("e a", Some(Challenge::Draw)), Soundness::Sound);
        assert_eq!(standing("a d b e c", Some(Challenge::Win)), Soundness::Flawed);
        assert_eq!(standing("a d b e c", None), Soundness::Sound);
    }

    #[test]
    fn whoever_opens_under_the_swap_rule_loses() {
        let board = Hex::board("size=2,swap=true").unwrap();
        let level = TwoPlayerLevel { challenge: Some(Challenge::Win), ..TwoPlayerLevel::new(board) };
        assert_eq!(jobs::block_on(verdict(&level, Duration::from_secs(600))).standing, Soundness::Flawed);
    }

    #[test]
    fn with_no_time_nothing_is_claimed() {
        assert_eq!(judged("e b", Some(Challenge::Win), Duration::ZERO).standing, Soundness::Undecided);
    }
}
