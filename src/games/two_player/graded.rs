//! `easy`, `medium` and `hard`, for any two-player game.
//!
//! Each asks one of the game's own agents, cut down so that it is short-sighted, and then picks
//! among the moves that look nearly as good as its best. So a mistake is a sensible move with a
//! flaw too deep to see, never a move at random.

use rand::seq::IndexedRandom;

use super::{BoxedAgent, TwoPlayer, roster};
use crate::engine::{
    Agent, Candidate, Entry, Game, History, Insight, OptionInfo, Progress, Rng, Stop, seeded, wins_at_once,
};
use crate::words::{Phrase, phrase};

/// How one level of difficulty plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    /// An agent of the same game, limited by depth or iterations so that its games repeat.
    pub adviser: &'static str,
    /// A move that looks this much worse than the adviser's is about a third as likely. With 0 it
    /// always takes the advice.
    pub slack: f32,
}

/// A game with levels of difficulty.
pub(crate) trait Graded: TwoPlayer {
    /// Easy, medium and hard.
    const GRADES: [Grade; 3];
}

/// The three agents, for [`TwoPlayer::agents`].
pub(crate) fn entries<G: Graded>() -> [Entry<BoxedAgent<G>>; 3] {
    [
        entry::<G, 0>("easy", "graded-easy"),
        entry::<G, 1>("medium", "graded-medium"),
        entry::<G, 2>("hard", "graded-hard"),
    ]
}

fn entry<G: Graded, const RANK: usize>(name: &'static str, card: &'static str) -> Entry<BoxedAgent<G>> {
    Entry {
        name,
        card,
        options: const { &[OptionInfo::new("slack", "")] },
        build: |options, mut rng| {
            let Grade { adviser, slack } = G::GRADES[RANK];
            let slack = options.given("slack")?.unwrap_or(slack);
            let adviser = roster::<G>().build(&adviser.parse()?, seeded(rand::Rng::next_u64(&mut rng)))?;
            Ok(Box::new(Fallible { adviser, slack, rng, position: None, decision: None }))
        },
    }
}

struct Fallible<G: Game> {
    adviser: BoxedAgent<G>,
    slack: f32,
    rng: Rng,
    position: Option<G>,
    decision: Option<Insight<G::Move>>,
}

impl<G: Game> Fallible<G> {
    fn pick(&mut self) -> Option<Insight<G::Move>> {
        let (position, advice) = (self.position.as_ref()?, self.adviser.insight()?);
        let advised = position.move_name(advice.choice);
        // Nobody who knows the rules passes over a move that ends the game.
        let wins = |&action: &G::Move| wins_at_once(position, action);
        if let Some(win) = std::iter::once(advice.choice).chain(position.legal_moves()).find(wins) {
            let reason = phrase!("graded-wins", move = position.move_name(win));
            return Some(Insight { value: 1.0, ..preferring(advice, win, reason) });
        }
        let top = advice.candidates.first().map_or(0.0, |first| first.value);
        // Effort counts too: the value of a move that was hardly looked at is mostly noise.
        let appeal = |candidate: &Candidate<G::Move>| {
            candidate.effort.sqrt() * ((candidate.value - top).min(0.0) / self.slack).exp()
        };
        let picked =
            (self.slack > 0.0).then(|| advice.candidates.choose_weighted(&mut self.rng, appeal).ok());
        Some(match picked.flatten().map(|picked| picked.action).filter(|&action| action != advice.choice) {
            Some(action) => {
                let reason = phrase!("graded-settles", move = position.move_name(action), best = advised);
                Insight { proven: None, ..preferring(advice, action, reason) }
            }
            None => advice,
        })
    }
}

/// The same insight with another choice, which moves to the head of the candidates.
fn preferring<M: Copy + Eq>(mut insight: Insight<M>, choice: M, reason: Phrase) -> Insight<M> {
    if insight.candidates.iter().all(|candidate| candidate.action != choice) {
        insight.candidates.push(Candidate::new(choice, 1.0, 0.0));
    }
    insight.candidates.sort_by_key(|candidate| candidate.action != choice);
    Insight { choice, reason, value: insight.candidates[0].value, focus: Vec::new(), ..insight }
}

impl<G: Game> Agent<G> for Fallible<G> {
    fn begin(&mut self, game: &History<G>) {
        (self.position, self.decision) = (Some(game.position().clone()), None);
        self.adviser.begin(game);
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        let progress = self.adviser.step(stop)?;
        if progress == Progress::Decided {
            self.decision = self.pick();
        }
        Ok(progress)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        let insight = self.decision.clone().or_else(|| self.adviser.insight())?;
        Some(Insight { is_calibrated: false, ..insight })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::{Position, decide};
    use crate::games::Ultimate;

    fn first_moves(slack: f32) -> BTreeSet<String> {
        let adviser = roster::<Ultimate>().build(&"minimax:depth=1".parse().unwrap(), seeded(1)).unwrap();
        let mut agent = Fallible { adviser, slack, rng: seeded(2), position: None, decision: None };
        let game = History::new(Ultimate::default());
        let mut choose = || decide(&mut agent, &game, &Stop::default()).unwrap();
        let insights: Vec<_> = (0..60).map(|_| choose()).collect();
        assert!(insights.iter().all(|insight| insight.candidates[0].action == insight.choice));
        insights.iter().map(|insight| game.position().move_name(insight.choice)).collect()
    }

    #[test]
    fn slack_admits_only_moves_that_look_nearly_as_good() {
        assert_eq!(first_moves(0.0), BTreeSet::from(["Ee".to_owned()]));
        let varied = first_moves(0.005);
        assert!(varied.len() > 1 && !varied.contains("Bb"), "{varied:?}");
    }
}
