//! The results of a tournament so far.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Score;
use super::elo::{self, Rating};
use crate::engine::{Side, Spec};
use crate::files::Csv;
use crate::record::Finish;
use crate::words::Phrase;

/// What the standings need of a game. Each pair of values is for the first side and the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameSummary {
    /// Places in the list of players.
    #[serde(skip)]
    pub players: [usize; 2],
    /// [`Finish::Failed`] is a loss for both.
    pub finish: Finish,
    pub causes: [Option<String>; 2],
    pub thinking: [(u32, Duration); 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standings {
    players: Vec<Player>,
    /// How each player did against each other.
    scores: Vec<Vec<Score>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    name: String,
    forfeits: u32,
    cause: Option<String>,
    /// The points for a round sat out.
    bye: Option<u32>,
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
    /// Of its first forfeit.
    pub cause: Option<String>,
    pub seconds_a_move: f64,
}

/// One player's line of a table that goes by points.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placing {
    /// From 1. Players who are level share one.
    pub place: usize,
    pub player: usize,
    pub name: String,
    pub score: Score,
    pub points: f64,
    /// Those of them that were given for a round sat out.
    pub bye: Option<u32>,
    /// Sonneborn-Berger: its points against each rival, times all that rival's points.
    pub tiebreak: f64,
    pub forfeits: u32,
    pub cause: Option<String>,
}

impl Standings {
    pub fn new(players: &[Spec]) -> Self {
        Self {
            players: players.iter().map(|spec| Player { name: spec.label(), ..Player::default() }).collect(),
            scores: vec![vec![Score::default(); players.len()]; players.len()],
        }
    }

    pub fn add(&mut self, game: &GameSummary) {
        for side in Side::BOTH {
            let (seat, rival) = (game.players[side.index()], game.players[side.other().index()]);
            let (player, score) = (&mut self.players[seat], &mut self.scores[seat][rival]);
            match game.finish {
                Finish::Draw => score.draws += 1,
                finish if finish.winner() == Some(side) => score.wins += 1,
                _ => score.losses += 1,
            }
            if let Some(cause) = &game.causes[side.index()] {
                player.forfeits += 1;
                player.cause.get_or_insert_with(|| cause.clone());
            }
            let (moves, time) = game.thinking[side.index()];
            player.moves += moves;
            player.time += time;
        }
    }

    /// Notes why a player cannot play at all.
    pub fn blame(&mut self, player: usize, cause: Option<&Phrase>) {
        self.players[player].cause = cause.map(Phrase::to_string);
    }

    pub fn give_bye(&mut self, player: usize, points: u32) {
        *self.players[player].bye.get_or_insert(0) += points;
    }

    pub fn points(&self, player: usize) -> f64 {
        self.total(player).points() + f64::from(self.players[player].bye.unwrap_or(0))
    }

    fn total(&self, player: usize) -> Score {
        let total = |part: fn(&Score) -> u32| self.scores[player].iter().map(part).sum();
        Score { wins: total(|s| s.wins), draws: total(|s| s.draws), losses: total(|s| s.losses) }
    }

    /// A row for each player, the most points first.
    pub fn by_points(&self) -> Vec<Placing> {
        let points: Vec<_> = (0..self.players.len()).map(|player| self.points(player)).collect();
        let row = |(player, Player { name, forfeits, cause, bye, .. }): (usize, &Player)| Placing {
            place: 0,
            player,
            name: name.clone(),
            score: self.total(player),
            points: points[player],
            bye: *bye,
            tiebreak: self.scores[player]
                .iter()
                .zip(&points)
                .map(|(score, theirs)| score.points() * theirs)
                .sum(),
            forfeits: *forfeits,
            cause: cause.clone(),
        };
        let mut rows: Vec<_> = self.players.iter().enumerate().map(row).collect();
        rows.sort_by(|a, b| b.points.total_cmp(&a.points).then(b.tiebreak.total_cmp(&a.tiebreak)));
        let mut above = 0;
        for level in rows.chunk_by_mut(|a, b| (a.points, a.tiebreak) == (b.points, b.tiebreak)) {
            level.iter_mut().for_each(|row| row.place = above + 1);
            above += level.len();
        }
        rows
    }

    /// Every two players, once.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        elo::pairs(self.players.len())
    }

    /// How one player did against another.
    pub fn score(&self, player: usize, rival: usize) -> Score {
        self.scores[player][rival]
    }

    /// A row for each player, in the order of the plan.
    pub fn rows(&self) -> Vec<PlayerResult> {
        let row = |(index, (player, rating)): (usize, (&Player, Rating))| PlayerResult {
            player: index,
            name: player.name.clone(),
            score: self.total(index),
            rating,
            forfeits: player.forfeits,
            cause: player.cause.clone(),
            seconds_a_move: player.time.as_secs_f64() / f64::from(player.moves.max(1)),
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
