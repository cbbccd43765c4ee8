//! The results of a tournament so far.

use std::time::Duration;

use super::elo::{self, Rating};
use super::{PlayedGame, Score};
use crate::engine::{Side, Spec};
use crate::files::Csv;
use crate::games::two_player::TwoPlayer;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standings {
    players: Vec<Player>,
    /// How each player did against each other.
    scores: Vec<Vec<Score>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    name: String,
    forfeits: u32,
    moves: u32,
    time: Duration,
}

/// One player's line of the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerResult {
    /// Its place in the plan's list.
    pub player: usize,
    pub name: String,
    pub score: Score,
    pub rating: Rating,
    pub forfeits: u32,
    pub seconds_a_move: f64,
}

impl Standings {
    pub fn new(players: &[Spec]) -> Self {
        Self {
            players: players.iter().map(|spec| Player { name: spec.label(), ..Player::default() }).collect(),
            scores: vec![vec![Score::default(); players.len()]; players.len()],
        }
    }

    pub fn count<G: TwoPlayer>(&mut self, game: &PlayedGame<G>) {
        for side in Side::BOTH {
            let (seat, rival) = (game.players[side.index()], game.players[side.other().index()]);
            let (player, score) = (&mut self.players[seat], &mut self.scores[seat][rival]);
            match game.record.result().and_then(|result| result.finish.winner()) {
                None => score.draws += 1,
                Some(winner) if winner == side => score.wins += 1,
                Some(_) => {
                    score.losses += 1;
                    player.forfeits += u32::from(game.forfeit().is_some());
                }
            }
            let (moves, time) = game.thinking[side.index()];
            player.moves += moves;
            player.time += time;
        }
    }

    /// Every two players, once.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        super::pairs(self.players.len())
    }

    /// How one player did against another.
    pub fn score(&self, player: usize, rival: usize) -> Score {
        self.scores[player][rival]
    }

    /// A row for each player, in the order of the plan.
    pub fn rows(&self) -> Vec<PlayerResult> {
        let row = |(index, (player, rating)): (usize, (&Player, Rating))| {
            let total = |part: fn(&Score) -> u32| self.scores[index].iter().map(part).sum();
            PlayerResult {
                player: index,
                name: player.name.clone(),
                score: Score {
                    wins: total(|s| s.wins),
                    draws: total(|s| s.draws),
                    losses: total(|s| s.losses),
                },
                rating,
                forfeits: player.forfeits,
                seconds_a_move: player.time.as_secs_f64() / f64::from(player.moves.max(1)),
            }
        };
        self.players.iter().zip(elo::ratings(&self.scores)).enumerate().map(row).collect()
    }

    /// The rows, strongest first.
    pub fn ranking(&self) -> Vec<PlayerResult> {
        let mut rows = self.rows();
        rows.sort_by_key(|row| -(row.rating.elo * 100.0).round() as i64);
        rows
    }

    pub fn to_csv(&self) -> String {
        let columns = "agent,games,wins,draws,losses,forfeits,score,elo,elo_low,elo_high,seconds_a_move";
        let mut csv = Csv::new(&columns.split(',').collect::<Vec<_>>());
        for PlayerResult { name, score, rating: Rating { elo, margin }, forfeits, seconds_a_move, .. } in
            self.ranking()
        {
            let counts = [score.games(), score.wins, score.draws, score.losses, forfeits];
            let mut cells = vec![name];
            cells.extend(counts.map(|count| count.to_string()));
            cells.push(format!("{:.4}", score.share()));
            cells.extend([elo, elo - margin, elo + margin].map(|elo| (elo.round() as i64).to_string()));
            cells.push(format!("{seconds_a_move:.6}"));
            csv.row(cells);
        }
        csv.finish()
    }
}
