//! Who meets whom in each round.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::engine::{Rng, seeded};

/// How many rankings, each a little further from the true one, a round of a Swiss is tried with.
const ATTEMPTS: usize = 60;
/// How often one search for a round's pairs may go back on a choice.
const MOST_RETREATS: usize = 5_000;

type Pairs = Vec<[usize; 2]>;

/// The pairs of a round, and who sits it out.
#[derive(Debug, PartialEq)]
pub(super) struct Round {
    pub pairs: Pairs,
    pub bye: Option<usize>,
}

/// Rounds in which every two players meet once, by the circle method. An odd number gains a phantom.
fn circle(players: usize) -> impl Iterator<Item = Pairs> {
    let circle = players.next_multiple_of(2) - 1;
    let pair = move |turn: usize, place: usize| {
        in_order([
            (turn + place) % circle,
            if place == 0 { circle } else { (turn + circle - place) % circle },
        ])
    };
    (0..circle).map(move |turn| (0..=circle / 2).map(|place| pair(turn, place)).collect())
}

fn in_order([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

/// Every two players, once, in an order that keeps the standings fair at any moment.
pub(super) fn round_robin(players: usize) -> Round {
    Round { pairs: circle(players).flatten().filter(|&[_, other]| other < players).collect(), bye: None }
}

/// A Swiss with no rematch and no second bye. A bye is a game with the phantom, who is always last.
pub(super) struct Swiss {
    players: usize,
    met: HashSet<[usize; 2]>,
    /// One way to play all the rounds that are left. A round is paired only so that there still is one.
    way_out: Vec<Pairs>,
}

impl Swiss {
    /// There must be fewer rounds than players.
    pub fn new(players: usize, rounds: usize) -> Self {
        Self { players, met: HashSet::new(), way_out: circle(players).take(rounds).collect() }
    }

    /// Each player, from the top, meets the nearest below whom they have not met.
    pub fn next_round(&mut self, mut ranking: Vec<usize>) -> Round {
        let mut rng = seeded(self.met.len() as u64);
        ranking.extend((self.players % 2 == 1).then_some(self.players));
        for _ in 0..ATTEMPTS {
            if let Some(rounds) = self.schedule(ranking.clone(), &mut rng) {
                self.way_out = rounds;
                break;
            }
            let place = rng.below(self.players - 1);
            ranking.swap(place, place + 1);
        }
        let mut pairs = self.way_out.remove(0);
        self.met.extend(pairs.iter().copied().map(in_order));
        let bye = pairs
            .iter()
            .position(|pair| pair.contains(&self.players))
            .map(|at| in_order(pairs.remove(at))[0]);
        Round { pairs, bye }
    }

    /// This round by the ranking, and those after it in any way.
    fn schedule(&self, mut order: Vec<usize>, rng: &mut Rng) -> Option<Vec<Pairs>> {
        let mut met = self.met.clone();
        let round = |_| {
            let mut pairs = pair_up(&mut order.clone(), &met, &mut { MOST_RETREATS })?;
            pairs.reverse();
            met.extend(pairs.iter().copied().map(in_order));
            order.shuffle(rng);
            Some(pairs)
        };
        (0..self.way_out.len()).map(round).collect()
    }
}

/// A depth-first search for a perfect matching. It gives the last pair first.
fn pair_up(waiting: &mut Vec<usize>, met: &HashSet<[usize; 2]>, retreats: &mut usize) -> Option<Pairs> {
    if waiting.is_empty() {
        return Some(Vec::new());
    }
    let top = waiting.remove(0);
    for place in 0..waiting.len() {
        if *retreats > 0 && !met.contains(&in_order([top, waiting[place]])) {
            let rival = waiting.remove(place);
            if let Some(mut pairs) = pair_up(waiting, met, retreats) {
                pairs.push([top, rival]);
                return Some(pairs);
            }
            waiting.insert(place, rival);
            *retreats = retreats.saturating_sub(1);
        }
    }
    waiting.insert(0, top);
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_robin_has_each_pair_once() {
        for players in 2..12 {
            let mut pairs = round_robin(players).pairs;
            pairs.sort_unstable();
            assert_eq!(
                pairs,
                Vec::from_iter((0..players).flat_map(|a| (a + 1..players).map(move |b| [a, b])))
            );
        }
    }

    /// Each player's points, once it is seen that nobody met twice or sat out twice.
    fn play(players: usize, rounds: usize, mut winner: impl FnMut([usize; 2]) -> usize) -> Vec<usize> {
        let (mut swiss, mut points, mut met) =
            (Swiss::new(players, rounds), vec![0; players], HashSet::new());
        for _ in 0..rounds {
            let mut ranking: Vec<_> = (0..players).collect();
            ranking.sort_by_key(|&player| std::cmp::Reverse(points[player]));
            let Round { pairs, bye } = swiss.next_round(ranking);
            assert_eq!(HashSet::<&usize>::from_iter(pairs.iter().flatten().chain(&bye)).len(), players);
            for pair in pairs.into_iter().chain(bye.map(|bye| [bye; 2])) {
                assert!(met.insert(in_order(pair)), "{players} players, {rounds} rounds");
                points[winner(pair)] += 1;
            }
        }
        points
    }

    #[test]
    fn a_swiss_has_no_rematch_and_no_second_bye_however_the_games_go() {
        let mut rng = seeded(1);
        for (players, times) in (2..=9).map(|players| (players, 20)).chain([(16, 1), (25, 1)]) {
            for rounds in (1..players).flat_map(|rounds| vec![rounds; times]) {
                play(players, rounds, |pair| pair[rng.below(2)]);
            }
        }
    }

    #[test]
    fn a_swiss_leaves_only_the_best_unbeaten() {
        for players in (13..60).chain([200]) {
            let points = play(players, 8, |[a, b]| a.max(b));
            assert_eq!(points.iter().position(|&points| points == 8), Some(players - 1));
        }
    }
}
