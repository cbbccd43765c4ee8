//! A round robin, as an experiment whose rows are games.

mod elo;
mod standings;

use std::time::Duration;

pub(crate) use elo::Score;
use elo::pairs;
use rand::RngExt;
use rand::seq::IndexedRandom;
pub(crate) use standings::{GameSummary, Standings};

use super::{BoxedAgent, TwoPlayer, build_apart};
use crate::engine::{History, Spec, seeded, think_out};
use crate::experiment::Experiment;
use crate::jobs;
use crate::platform::Instant;
use crate::record::{Finish, GameResult, Record, seat_seed};
use crate::words::Phrase;

/// Who plays, and how much.
#[derive(Clone, Debug)]
pub(crate) struct RoundRobin<G: TwoPlayer> {
    pub opening: History<G>,
    pub players: Vec<Spec>,
    /// For each pair of players. They take turns to move first.
    pub games: usize,
    /// Each two games of a pair begin with the same random moves, once from each side.
    pub random_moves: usize,
    pub seed: u64,
}

/// A finished game.
pub(crate) struct PlayedGame<G: TwoPlayer> {
    /// Who had the first and the second side, as places in the list of players.
    pub players: [usize; 2],
    /// From the round robin's opening, with the random moves.
    pub record: Record<G>,
    /// Each side's moves, and its time for them all.
    pub thinking: [(u32, Duration); 2],
    /// Why each side forfeited, if it did. Both do when neither can make a move.
    pub causes: [Option<Phrase>; 2],
}

impl<G: TwoPlayer> PlayedGame<G> {
    /// Who forfeited, and why.
    pub fn forfeits(&self) -> impl Iterator<Item = (&Spec, Phrase)> {
        self.record.seats.iter().zip(&self.causes).filter_map(|(seat, cause)| Some((seat, cause.clone()?)))
    }

    pub fn summary(&self) -> GameSummary {
        GameSummary {
            players: self.players,
            finish: self.record.result().map_or(Finish::Draw, |result| result.finish),
            causes: self.causes.each_ref().map(|cause| cause.as_ref().map(Phrase::to_string)),
            thinking: self.thinking,
        }
    }
}

impl<G: TwoPlayer> Experiment for RoundRobin<G> {
    type Row = PlayedGame<G>;

    fn trials(&self) -> usize {
        self.games.saturating_mul(pairs(self.players.len()).count())
    }

    async fn run(&self, number: usize) -> Result<PlayedGame<G>, Phrase> {
        self.play(number, |_, seat, seed| build_apart(seat, seed)).await
    }
}

impl<G: TwoPlayer> RoundRobin<G> {
    /// One game, between agents that `build` makes for the first side and for the second, each from a seed.
    pub async fn play(
        &self,
        number: usize,
        build: impl Fn(usize, &Spec, u64) -> Result<BoxedAgent<G>, Phrase> + Send + Sync,
    ) -> Result<PlayedGame<G>, Phrase> {
        // Every pair plays once before any plays again, so the standings are fair at any moment.
        let pairs: Vec<_> = pairs(self.players.len()).collect();
        let (round, mut players) = (number / pairs.len(), pairs[number % pairs.len()]);
        players.rotate_left(round % 2);
        let seats = players.map(|player| self.players[player].clone());
        let mut record = Record::new(self.opening.clone(), seats.to_vec(), self.seed_for(number, 1));
        let build = |seat: usize| build(seat, &seats[seat], seat_seed(record.seed, seat));
        let (mut agents, mut thinking) = ([build(0)?, build(1)?], [(0, Duration::ZERO); 2]);
        let (mut game, mut forfeit, mut causes) = (self.opening(round / 2), None, [None, None]);
        while !game.position().is_over() && forfeit.is_none() {
            let (side, started) = (game.position().turn(), Instant::now());
            match think_out(agents[side.index()].as_mut(), &game).await {
                Ok(insight) => game.play(insight.choice),
                Err(cause) => {
                    (forfeit, causes[side.index()]) =
                        (Some(GameResult::forfeit(side, cause.clone())), Some(cause));
                    // A program wins by forfeit only if it can make a move itself.
                    let rival = side.other().index();
                    if thinking[rival].0 == 0 && seats[rival].starts_program() {
                        causes[rival] = think_out(agents[rival].as_mut(), &game).await.err();
                    }
                }
            }
            if let Some(handicap) = agents[side.index()].handicap() {
                return Err(handicap);
            }
            let (moves, time) = thinking[side.index()];
            thinking[side.index()] = (moves + 1, time + started.elapsed());
            jobs::yield_now().await;
        }
        record.play_line(game.moves()[self.opening.moves().len()..].iter().copied());
        let is_void = causes.iter().all(Option::is_some);
        record.set_result(
            forfeit.map(
                |result| {
                    if is_void { GameResult { finish: Finish::Failed, ..result } } else { result }
                },
            ),
        );
        Ok(PlayedGame { players, record, thinking, causes })
    }

    /// The opening and then its random moves, none of which ends the game.
    fn opening(&self, number: usize) -> History<G> {
        let (mut history, mut rng) = (self.opening.clone(), seeded(self.seed_for(number, 0)));
        for _ in 0..self.random_moves {
            let mut moves = history.position().legal_moves();
            moves.retain(|&action| !history.position().after(action).is_over());
            let Some(&chosen) = moves.choose(&mut rng) else { break };
            history.play(chosen);
        }
        history
    }

    /// Each game has three seeds: its opening's and its two seats'. Nearby tournaments share none.
    fn seed_for(&self, number: usize, purpose: usize) -> u64 {
        seeded(self.seed).random::<u64>().wrapping_add((3 * number + purpose) as u64)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::experiment::run_trials;
    use crate::games::TicTacToe;

    fn play(players: usize, random_moves: usize, first: usize, jobs: usize) -> Vec<PlayedGame<TicTacToe>> {
        let (opening, players) = (History::new(TicTacToe::default()), vec![Spec::named("random"); players]);
        let (plan, mut games) =
            (Arc::new(RoundRobin { opening, players, games: 4, random_moves, seed: 7 }), Vec::new());
        let hear = |game| {
            games.push(game);
            Ok::<_, Phrase>(())
        };
        jobs::block_on(run_trials(&plan, first, jobs, hear)).unwrap();
        games
    }

    #[test]
    fn each_opening_is_played_from_both_sides() {
        let games = play(2, 3, 0, 1);
        assert_eq!(
            games.iter().map(|game| game.players).collect::<Vec<_>>(),
            [[0, 1], [1, 0], [0, 1], [1, 0]]
        );
        let openings: Vec<_> = games.iter().map(|game| game.record.played()[..3].to_vec()).collect();
        assert!(openings[0] == openings[1] && openings[2] == openings[3] && openings[1] != openings[2]);
    }

    #[test]
    fn neither_resuming_nor_more_jobs_changes_a_game() {
        let moves =
            |first, jobs| play(3, 0, first, jobs).iter().map(|game| game.record.played()).collect::<Vec<_>>();
        assert_eq!(moves(0, 1).len(), 12);
        assert_eq!(moves(5, 3), moves(0, 1)[5..]);
    }
}
