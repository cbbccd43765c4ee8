//! Who meets whom in each round.

/// The pairs of a round, and who sits it out.
#[derive(Debug, PartialEq)]
pub(super) struct Round {
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// Every two players, once. They come by the circle method, so that the standings are fair at any moment.
pub(super) fn round_robin(players: usize) -> Round {
    let circle = players.next_multiple_of(2) - 1;
    let pair = move |turn: usize, place: usize| {
        let [one, other] =
            [(turn + place) % circle, if place == 0 { circle } else { (turn + circle - place) % circle }];
        [one.min(other), one.max(other)]
    };
    let pairs = (0..circle).flat_map(|turn| (0..=circle / 2).map(move |place| pair(turn, place)));
    Round { pairs: pairs.filter(|&[_, other]| other < players).collect(), bye: None }
}

/// A round of a Swiss: each player, from the top, meets the nearest below whom they have not met.
pub(super) fn swiss(
    mut ranking: Vec<usize>,
    have_met: impl Fn(usize, usize) -> bool,
    has_had_bye: impl Fn(usize) -> bool,
) -> Round {
    let lowest = ranking.iter().rposition(|&player| !has_had_bye(player)).unwrap_or(ranking.len() - 1);
    let (bye, mut pairs) =
        ((ranking.len() % 2 == 1).then(|| ranking.remove(lowest)), Vec::<[usize; 2]>::new());
    while !ranking.is_empty() {
        let top = ranking.remove(0);
        let mut rival = ranking.remove(ranking.iter().position(|&rival| !have_met(top, rival)).unwrap_or(0));
        // With only old rivals left, the nearest pair that can is asked to exchange partners.
        for pair in pairs.iter_mut().rev() {
            let can_give = |&side: &usize| !have_met(top, pair[side]) && !have_met(pair[1 - side], rival);
            if let Some(side) = (0..2).find(can_give).filter(|_| have_met(top, rival)) {
                std::mem::swap(&mut pair[side], &mut rival);
            }
        }
        pairs.push([top, rival]);
    }
    Round { pairs, bye }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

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

    #[test]
    fn a_swiss_finds_the_best_with_no_rematch_and_no_second_bye() {
        for players in 13..60 {
            let (mut points, mut met, mut byes) = (vec![0; players], HashSet::new(), HashSet::new());
            for _ in 0..8 {
                let mut ranking: Vec<_> = (0..players).collect();
                ranking.sort_by_key(|&player| -points[player]);
                let round =
                    swiss(ranking, |a, b| met.contains(&[a.min(b), a.max(b)]), |one| byes.contains(&one));
                assert!(round.bye.is_none_or(|bye| byes.insert(bye)));
                assert_eq!(round.pairs.len(), players / 2);
                for [a, b] in round.pairs {
                    assert!(met.insert([a.min(b), a.max(b)]), "{players} players");
                    points[a.max(b)] += 1;
                }
                round.bye.into_iter().for_each(|bye| points[bye] += 1);
            }
            assert_eq!(points[players - 1], 8);
        }
    }
}
