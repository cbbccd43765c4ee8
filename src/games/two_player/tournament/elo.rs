//! Elo ratings and their 95% intervals. A lead of 400 means odds of ten to one.

use std::f64::consts::LN_10;

/// Standard deviations either side of the mean that hold 95%.
const Z_95: f64 = 1.959_964;
/// Elo for each unit of log odds.
const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// Every two players are credited one drawn game, which keeps a clean sweep's rating finite.
const PRIOR_GAMES: f64 = 1.0;
const FITTING_ROUNDS: usize = 10_000;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A draw counts half.
    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// Points for each game, from 0 to 1.
    pub fn share(self) -> f64 {
        if self.games() == 0 { 0.5 } else { self.points() / f64::from(self.games()) }
    }

    /// Tango's score interval for [`Self::share`], which is Wilson's when there are no draws.
    pub fn share_interval(self) -> [f64; 2] {
        [0.0, 1.0].map(|mut outside| {
            let mut inside = self.share();
            for _ in 0..60 {
                let middle = f64::midpoint(inside, outside);
                *(if self.is_plausible(middle) { &mut inside } else { &mut outside }) = middle;
            }
            inside
        })
    }

    /// Whether these results lie within the 95% that a player whose true share is this would give.
    fn is_plausible(self, share: f64) -> bool {
        let [wins, losses, games] = [self.wins, self.losses, self.games()].map(f64::from);
        let lead = 2.0 * share - 1.0;
        // The likeliest chance of a loss, given that lead, is the root of a quadratic.
        let (a, b) = (2.0 * games, (2.0 * games - wins + losses) * lead - wins - losses);
        let loss = ((b * b + 4.0 * a * losses * lead * (1.0 - lead)).max(0.0).sqrt() - b) / (2.0 * a);
        let variance = games * (2.0 * loss + lead * (1.0 - lead));
        games == 0.0 || (wins - losses - games * lead).powi(2) <= Z_95 * Z_95 * variance
    }

    /// The lead over the opponent. A clean sweep sets no bound on it.
    pub fn elo(self) -> Option<f64> {
        elo_of(self.share())
    }

    pub fn elo_interval(self) -> [Option<f64>; 2] {
        self.share_interval().map(elo_of)
    }
}

fn elo_of(share: f64) -> Option<f64> {
    const ROUNDING: f64 = 1e-12;
    (ROUNDING..1.0 - ROUNDING).contains(&share).then(|| ELO_PER_LOGIT * (share / (1.0 - share)).ln())
}

/// A player's strength beside the field, whose mean is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

/// The likeliest ratings (the Bradley-Terry model), where `scores[a][b]` is how `a` did against `b`.
pub(super) fn ratings(scores: &[Vec<Score>]) -> Vec<Rating> {
    let players = scores.len();
    let rivals = |player| (0..players).filter(move |&rival| rival != player);
    // A game that both sides lost says nothing of which is the stronger.
    let games = |a: usize, b: usize| scores[a][b].points() + scores[b][a].points() + PRIOR_GAMES;
    // Zermelo's iteration: scale each strength until its expected points equal its real ones.
    let mut strength = vec![1.0_f64; players];
    for _ in 0..FITTING_ROUNDS {
        let mut largest_change = 0.0_f64;
        for a in 0..players {
            let points: f64 = rivals(a).map(|b| scores[a][b].points() + PRIOR_GAMES / 2.0).sum();
            let expected: f64 = rivals(a).map(|b| games(a, b) / (1.0 + strength[b] / strength[a])).sum();
            strength[a] *= points / expected;
            largest_change = largest_change.max((points / expected - 1.0).abs());
        }
        if largest_change < 1e-9 {
            break;
        }
    }
    let mean = strength.iter().map(|strength| strength.ln()).sum::<f64>() / players as f64;
    // Only differences can be measured, so the information matrix is singular. Adding a constant to it
    // pins the mean at 0.
    let pin = 1.0 / players as f64;
    let weight =
        |a: usize, b: usize| games(a, b) * strength[a] * strength[b] / (strength[a] + strength[b]).powi(2);
    let entry = |a, b| pin + if a == b { rivals(a).map(|b| weight(a, b)).sum() } else { -weight(a, b) };
    let response = inverse((0..players).map(|a| (0..players).map(|b| entry(a, b)).collect()).collect());
    // The sandwich estimate: how much each pair's points vary, which draws lessen, times their pull on a rating.
    let variance = |a: usize, b: usize| {
        (weight(a, b) - f64::from(scores[a][b].draws) / 4.0).max(weight(a, b) * PRIOR_GAMES / games(a, b))
    };
    let rating = |player: usize| {
        let share = |[a, b]: [usize; 2]| variance(a, b) * (response[player][a] - response[player][b]).powi(2);
        Rating {
            elo: ELO_PER_LOGIT * (strength[player].ln() - mean),
            margin: ELO_PER_LOGIT * Z_95 * pairs(players).map(share).sum::<f64>().sqrt(),
        }
    };
    (0..players).map(rating).collect()
}

/// Every two players, once.
pub(super) fn pairs(players: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..players).flat_map(move |a| (a + 1..players).map(move |b| [a, b]))
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|cell| *cell /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(wins: u32, losses: u32) -> Score {
        Score { wins, draws: 0, losses }
    }

    #[test]
    fn three_wins_in_four_is_191_elo() {
        assert_eq!(score(75, 25).elo().map(f64::round), Some(191.0));
        assert_eq!(score(75, 25).share_interval().map(|end| (end * 1000.0).round()), [657.0, 825.0]);
    }

    #[test]
    fn draws_narrow_the_intervals() {
        let [ours, theirs] = [(25, 9), (9, 25)].map(|(wins, losses)| Score { wins, draws: 266, losses });
        let [low, high] = ours.share_interval();
        assert!((0.018..0.021).contains(&((high - low) / 2.0)) && low > 0.5, "{low} {high}");
        // Near an even score a point in a hundred is 7 Elo, and each rating takes half of the difference.
        let margin = ratings(&[vec![Score::default(), ours], vec![theirs, Score::default()]])[0].margin;
        assert!((6.0..7.5).contains(&margin), "{margin}");
        let [low, high] = Score { wins: 0, draws: 10, losses: 0 }.share_interval();
        assert_eq!([low, high].map(|end| (end * 100.0).round()), [36.0, 64.0]);
    }

    #[test]
    fn a_clean_sweep_has_only_a_lower_bound() {
        assert_eq!(score(10, 0).elo(), None);
        assert_eq!(score(10, 0).elo_interval().map(|end| end.map(f64::round)), [Some(166.0), None]);
    }

    #[test]
    fn ratings_recover_the_odds() {
        // Odds of 3 to 1 at each step, and so 9 to 1 from top to bottom.
        let found = ratings(&[
            vec![score(0, 0), score(7500, 2500), score(9000, 1000)],
            vec![score(2500, 7500), score(0, 0), score(7500, 2500)],
            vec![score(1000, 9000), score(2500, 7500), score(0, 0)],
        ]);
        assert_eq!(found.iter().map(|rating| rating.elo.round()).collect::<Vec<_>>(), [191.0, 0.0, -191.0]);
    }

    #[test]
    fn two_equals_share_the_margin_of_their_difference() {
        let found = ratings(&[vec![score(0, 0), score(50, 50)], vec![score(50, 50), score(0, 0)]]);
        let of_difference = ELO_PER_LOGIT * Z_95 / (101.0_f64 * 0.25).sqrt();
        assert!((found[0].margin - of_difference / 2.0).abs() < 1e-6);
    }
}
