//! A round robin, played a game at a time so that it can be watched, stopped and resumed.

mod elo;
mod standings;

use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Duel, roster};
use crate::engine::{History, Outcome, Rng, Side, Spec, Stop, decide, seeded};
use crate::words::Phrase;
pub(crate) use elo::Score;
pub(crate) use standings::Standings;

/// Who plays, and how much.
#[derive(Clone, Debug)]
pub(crate) struct Plan<G: Duel> {
    pub opening: History<G>,
    pub players: Vec<Spec>,
    /// For each pair of players. They take turns to move first.
    pub games: usize,
    /// Each two games of a pair begin with the same random moves, once from each side.
    pub random_moves: usize,
    pub seed: u64,
}

/// A finished game.
#[derive(Clone, Debug)]
pub(crate) struct GameRecord<G: Duel> {
    /// Who had the first and the second side, as places in the plan's list.
    pub seats: [usize; 2],
    pub history: History<G>,
    pub outcome: Outcome,
    /// Why the loser forfeited, if that is how it ended.
    pub forfeit: Option<Phrase>,
    /// Each side's moves, and its time for them all.
    pub thinking: [(u32, Duration); 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Tournament<G: Duel> {
    plan: Plan<G>,
    pairs: Vec<[usize; 2]>,
    played: usize,
    standings: Standings,
}

impl<G: Duel> Tournament<G> {
    /// Fails if any player cannot be built, before a game is wasted.
    pub fn new(plan: Plan<G>) -> Result<Self, Phrase> {
        for player in &plan.players {
            roster::<G>().build(player, seeded(plan.seed))?;
        }
        let standings = Standings::new(&plan.players);
        Ok(Self { pairs: standings.pairs().collect(), standings, played: 0, plan })
    }

    pub fn games_played(&self) -> usize {
        self.played
    }

    pub fn games_planned(&self) -> usize {
        self.plan.games.saturating_mul(self.pairs.len())
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// Plays and counts the next game. `None` if all are played, or if `stop` cut this one short:
    /// then the next call plays it again.
    pub fn play_next(&mut self, stop: &Stop) -> Option<GameRecord<G>> {
        if self.played == self.games_planned() {
            return None;
        }
        // Every pair plays once before any plays again, so the standings are fair at any moment.
        let round = self.played / self.pairs.len();
        let mut seats = self.pairs[self.played % self.pairs.len()];
        seats.rotate_left(round % 2);
        let record = self.play(seats, self.opening(round / 2), stop)?;
        self.standings.count(&record);
        self.played += 1;
        Some(record)
    }

    fn play(&self, seats: [usize; 2], mut history: History<G>, stop: &Stop) -> Option<GameRecord<G>> {
        let mut agents = Side::BOTH.map(|side| {
            let rng = self.rng(self.played, 1 + side.index());
            roster::<G>().build(&self.plan.players[seats[side.index()]], rng)
        });
        let mut thinking = [(0, Duration::ZERO); 2];
        let (outcome, forfeit) = loop {
            if let Some(outcome) = history.position().outcome() {
                break (outcome, None);
            }
            let (side, started) = (history.position().turn(), Instant::now());
            let agent = agents[side.index()].as_mut().map_err(|cause| cause.clone());
            match agent.and_then(|agent| decide(agent.as_mut(), &history, stop)) {
                _ if stop.is_requested() => return None,
                Ok(insight) => history.play(insight.choice),
                Err(cause) => break (Outcome::Win(side.other()), Some(cause)),
            }
            let (moves, time) = thinking[side.index()];
            thinking[side.index()] = (moves + 1, time + started.elapsed());
        };
        Some(GameRecord { seats, history, outcome, forfeit, thinking })
    }

    /// The plan's opening and then its random moves, none of which ends the game.
    fn opening(&self, number: usize) -> History<G> {
        let (mut history, mut rng) = (self.plan.opening.clone(), self.rng(number, 0));
        for _ in 0..self.plan.random_moves {
            let mut moves = history.position().legal_moves();
            moves.retain(|&action| !history.position().after(action).is_over());
            let Some(&chosen) = moves.choose(&mut rng) else { break };
            history.play(chosen);
        }
        history
    }

    /// A generator for one of three purposes in one game. Nearby seeds share none of them.
    fn rng(&self, number: usize, purpose: usize) -> Rng {
        let base: u64 = seeded(self.plan.seed).random();
        seeded(base.wrapping_add((3 * number + purpose) as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::TicTacToe;

    fn tournament(players: usize, random_moves: usize) -> Tournament<TicTacToe> {
        let (opening, players) = (History::new(TicTacToe::default()), vec![Spec::named("random"); players]);
        Tournament::new(Plan { opening, players, games: 4, random_moves, seed: 7 }).unwrap()
    }

    fn play_all(tournament: &mut Tournament<TicTacToe>) -> Vec<GameRecord<TicTacToe>> {
        std::iter::from_fn(|| tournament.play_next(&Stop::default())).collect()
    }

    #[test]
    fn each_opening_is_played_from_both_sides() {
        let games = play_all(&mut tournament(2, 3));
        assert_eq!(games.iter().map(|game| game.seats).collect::<Vec<_>>(), [[0, 1], [1, 0], [0, 1], [1, 0]]);
        let openings: Vec<_> = games.iter().map(|game| &game.history.moves()[..3]).collect();
        assert!(openings[0] == openings[1] && openings[2] == openings[3] && openings[1] != openings[2]);
    }

    #[test]
    fn stopping_and_resuming_changes_nothing() {
        let (mut interrupted, stop) = (tournament(3, 0), Stop::default());
        stop.request();
        assert!(interrupted.play_next(&stop).is_none());
        let [resumed, whole] = [interrupted, tournament(3, 0)]
            .map(|mut each| play_all(&mut each).into_iter().map(|game| game.history).collect::<Vec<_>>());
        assert_eq!(whole.len(), 12);
        assert_eq!(resumed, whole);
    }
}
