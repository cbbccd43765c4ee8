//! A new puzzle of any game at a chosen difficulty, and the day's puzzles.

use super::{Level, Terms};
use crate::engine::Spec;
use crate::games::one_player::OnePlayer;
use crate::games::two_player::{TwoPlayer, TwoPlayerLevel, compose};
use crate::games::{AnySetup, GameKind, Listed, by_players};
use crate::words::{Caption, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn title(self) -> Phrase {
        [phrase!("deal-easy"), phrase!("deal-medium"), phrase!("deal-hard")][self as usize].clone()
    }
}

/// All that decides a puzzle. The same deal is the same puzzle on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deal {
    pub kind: GameKind,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Deal {
    /// One of each difficulty. The games take turns, so that each comes at each difficulty.
    pub fn of_day(day: u64) -> [Self; 3] {
        Difficulty::ALL.map(|difficulty| {
            let turn = (day + 2 * difficulty as u64) % GameKind::ALL.len() as u64;
            Self { kind: GameKind::ALL[turn as usize], difficulty, seed: day }
        })
    }

    pub fn name(self) -> Phrase {
        phrase!("deal-name", game = self.kind.title(), difficulty = self.difficulty.title())
    }

    /// What a day's result is kept under.
    pub fn daily_id(self) -> String {
        format!("daily/{}/{}", self.seed, self.kind.name())
    }

    pub fn is_daily_id(id: &str) -> bool {
        id.starts_with("daily/")
    }

    /// Each generator proves what it makes: a route, an exact length, or a forced win.
    pub async fn level(self) -> Result<Level, Phrase> {
        async fn for_one<S: OnePlayer + Listed>(_: &S, recipe: &Spec, seed: u64) -> Result<AnySetup, Phrase> {
            Ok(S::generate(recipe, seed).await?.setup.into_any())
        }
        async fn for_two<G: TwoPlayer>(
            _: &TwoPlayerLevel<G>,
            recipe: &Spec,
            seed: u64,
        ) -> Result<AnySetup, Phrase>
        where
            TwoPlayerLevel<G>: Listed,
        {
            Ok(compose::<G>(recipe, seed).await?.into_any())
        }
        let Self { kind, difficulty, seed } = self;
        let recipe: Spec = kind.facts().deals[difficulty as usize].parse()?;
        let setup = by_players!(&kind.starter(),
            game => for_one(game, &recipe, seed).await,
            game => for_two(game, &recipe, seed).await,
        )?;
        let name = Caption::of(&self.name());
        // With the map in view, no small maze is a puzzle.
        let terms =
            Terms { fog: kind == GameKind::Maze && difficulty != Difficulty::Easy, ..Terms::default() };
        Ok(Level { name, terms, ..Level::new("", setup) })
    }
}

/// How many days in a row, up to `today` or the day before, have had one of their puzzles solved.
pub(crate) fn streak(today: u64, is_solved: impl Fn(&str) -> bool) -> usize {
    let is_kept = |&day: &u64| Deal::of_day(day).iter().any(|deal| is_solved(&deal.daily_id()));
    (0..today).rev().take_while(is_kept).count() + usize::from(is_kept(&today))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::{Setup, Soundness, with_setup};
    use crate::jobs::block_on;

    #[test]
    fn six_days_bring_every_game_at_every_difficulty_sound_and_the_same_for_everyone() {
        let (mut all, mut dealt) = (String::new(), std::collections::HashSet::new());
        for deal in (20_820..20_826).flat_map(Deal::of_day) {
            let level = block_on(deal.level()).unwrap();
            let verdict =
                with_setup!(&level.setup, setup => block_on(setup.verdict(Duration::from_secs(120))));
            assert_eq!(verdict.standing, Soundness::Sound, "{deal:?}");
            assert!(dealt.insert((deal.kind, deal.difficulty)));
            all += &level.to_ron();
        }
        crate::testing::assert_golden("daily", &all);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let solved = [7, 9, 10].map(|day| Deal::of_day(day)[day as usize % 3].daily_id());
        assert_eq!(
            [10, 11, 12].map(|today| streak(today, |id| solved.iter().any(|own| own == id))),
            [2, 2, 0]
        );
    }
}
