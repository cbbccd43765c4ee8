//! Whether a two-player level's challenge can be met, and which agents fail it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Challenge, Duel, DuelLevel, roster};
use crate::engine::{History, Insight, Outcome, Progress, Proof, Spec, Stop, seeded};
use crate::games::{Standing, Verdict};
use crate::words::{Decimal, Phrase, phrase};

/// A level with no challenge is sound whatever its result, so it gets only a glance. So does each
/// agent that tries a challenge.
const GLANCE: Duration = Duration::from_millis(100);

pub(super) fn verdict<G: Duel>(level: &DuelLevel<G>, time: Duration, stop: &Stop) -> Verdict {
    let (game, position) = (&level.opening, level.opening.position());
    let verdict = |standing, findings| Verdict { standing, findings };
    if position.is_over() {
        let standing = if level.challenge.is_some() { Standing::Flawed } else { Standing::Sound };
        return verdict(standing, vec![phrase!("verdict-over", moves = game.moves().len())]);
    }
    let examiner = Examiner { started: Instant::now(), time, stop };
    let side = position.side_name(position.turn());
    let analysis = examiner.analyse(game, if level.challenge.is_some() { time } else { GLANCE });
    let proof = analysis.as_ref().and_then(|insight| Some((insight.proven?, insight.choice)));
    let result = proof.map(|(result, choice)| {
        let best = position.move_name(choice);
        phrase!("verdict-result", side = side.clone(), result = result.name(), move = best)
    });
    match (level.challenge, proof, result) {
        (None, _, result) => {
            let open = || phrase!("verdict-open", side = side, moves = position.legal_moves().len());
            verdict(Standing::Sound, vec![result.unwrap_or_else(open)])
        }
        (Some(challenge), Some((proof, choice)), Some(result)) if challenge.is_met_by(proof) => {
            let mut findings = vec![phrase!("verdict-can-be-met", result = result)];
            findings.extend(examiner.try_agents(game, challenge, choice));
            verdict(Standing::Sound, findings)
        }
        (Some(_), _, Some(result)) => {
            verdict(Standing::Flawed, vec![phrase!("verdict-cannot-be-met", result = result)])
        }
        (Some(_), _, None) => {
            let seconds = Decimal(examiner.started.elapsed().as_secs_f64(), 1);
            verdict(Standing::Undecided, vec![phrase!("verdict-undecided", seconds = seconds)])
        }
    }
}

/// Runs agents until the checker's time is up.
struct Examiner<'a> {
    started: Instant,
    time: Duration,
    stop: &'a Stop,
}

impl Examiner<'_> {
    /// The agents whose first move is proven to keep the result, and those whose move is proven to lose it.
    fn try_agents<G: Duel>(&self, game: &History<G>, challenge: Challenge, good: G::Move) -> Vec<Phrase> {
        let mut meets = HashMap::from([(good, Some(true))]);
        let (mut finders, mut failers) = (Vec::new(), Vec::new());
        for entry in roster::<G>().0.iter().filter(|entry| !["random", Spec::EXTERNAL].contains(&entry.name))
        {
            let is_timed =
                entry.options.iter().any(|option| option.name == "time" && !option.default.is_empty());
            let spec = Spec::named(entry.name);
            let spec = if is_timed { with_time(spec, GLANCE) } else { spec };
            let Some(Insight { choice, .. }) = self.think(&spec, game) else { continue };
            let result = || self.result_of(game, choice).map(|result| challenge.is_met_by(result));
            match meets.entry(choice).or_insert_with(result) {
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
    fn result_of<G: Duel>(&self, game: &History<G>, action: G::Move) -> Option<Proof> {
        let mut next = game.clone();
        next.play(action);
        match next.position().outcome() {
            Some(Outcome::Draw) => Some(Proof::Draw),
            Some(Outcome::Win(winner)) => {
                Some(if winner == game.position().turn() { Proof::Win } else { Proof::Loss })
            }
            None => self.analyse(&next, 5 * GLANCE)?.proven.map(Proof::flipped),
        }
    }

    fn analyse<G: Duel>(&self, game: &History<G>, time: Duration) -> Option<Insight<G::Move>> {
        self.think(&with_time(G::ANALYST.parse().ok()?, time), game)
    }

    /// `None` if the time ran out before the agent had decided.
    fn think<G: Duel>(&self, agent: &Spec, game: &History<G>) -> Option<Insight<G::Move>> {
        let mut agent = roster::<G>().build(agent, seeded(0)).ok()?;
        agent.begin(game);
        while self.started.elapsed() < self.time && !self.stop.is_requested() {
            if agent.step(self.stop).ok()? == Progress::Decided {
                return agent.insight();
            }
        }
        None
    }
}

fn with_time(agent: Spec, time: Duration) -> Spec {
    agent.with("time", format!("{}ms", time.as_millis().max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::TicTacToe;

    fn judged(moves: &str, challenge: Option<Challenge>, time: Duration) -> Verdict {
        let mut level = DuelLevel { challenge, ..DuelLevel::<TicTacToe>::default() };
        level.opening.play_text(moves).unwrap();
        verdict(&level, time, &Stop::default())
    }

    #[test]
    fn a_challenge_stands_or_falls_by_perfect_play() {
        let standing = |moves, challenge| judged(moves, challenge, Duration::from_secs(600)).standing;
        assert_eq!(standing("e b", Some(Challenge::Win)), Standing::Sound);
        assert_eq!(standing("e a", Some(Challenge::Win)), Standing::Flawed);
        assert_eq!(standing("e a", Some(Challenge::Draw)), Standing::Sound);
        assert_eq!(standing("a d b e c", Some(Challenge::Win)), Standing::Flawed);
        assert_eq!(standing("a d b e c", None), Standing::Sound);
    }

    #[test]
    fn with_no_time_nothing_is_claimed() {
        assert_eq!(judged("e b", Some(Challenge::Win), Duration::ZERO).standing, Standing::Undecided);
    }
}
