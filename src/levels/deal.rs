//! A new puzzle of any game at a chosen difficulty, and the day's puzzles.

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;

use super::{Level, Terms};
use crate::engine::{Spec, seeded};
use crate::games::maze::outwit::compose_chase;
use crate::games::one_player::OnePlayer;
use crate::games::two_player::{TwoPlayer, TwoPlayerLevel, compose};
use crate::games::{AnySetup, GameKind, Listed, Rating, by_players};
use crate::words::{Caption, Phrase, phrase};

/// About one try in five is as hard as was asked, at the worst.
const MOST_TRIES: usize = 500;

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
            let turn = (day + 2 * difficulty as u64) % GameKind::CLASSIC.len() as u64;
            Self { kind: GameKind::CLASSIC[turn as usize], difficulty, seed: day }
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

    /// The ratings that it may have: each difficulty's end where the next one's begin.
    fn ratings(self) -> Range<Rating> {
        let deals = &self.kind.facts().deals[self.difficulty as usize..];
        Rating(deals[0].1)..Rating(deals.get(1).map_or(u8::MAX, |harder| harder.1))
    }

    /// With the map in view, no small maze is hard.
    fn is_in_fog(self) -> bool {
        self.kind == GameKind::Maze && self.difficulty != Difficulty::Easy
    }

    /// In plain view a maze has nothing to solve, so a person is given the wolf.
    fn is_chase(self) -> bool {
        self.kind == GameKind::Maze && !self.is_in_fog()
    }

    /// What its [`Self::puzzle`] is, in a line.
    pub fn tagline(self) -> Phrase {
        if self.is_chase() { phrase!("outwit-wolf.aim") } else { self.kind.tagline() }
    }

    async fn for_one<S: OnePlayer + Listed>(self, _: &S, recipe: &Spec) -> Result<AnySetup, Phrase> {
        let mut seeds = seeded(self.seed);
        for _ in 0..MOST_TRIES {
            let setup = S::generate(recipe, seeds.random()).await?.setup;
            let appraisal = setup.appraise(self.is_in_fog(), Duration::MAX).await;
            if appraisal.is_some_and(|appraisal| self.ratings().contains(&appraisal.difficulty)) {
                return Ok(setup.into_any());
            }
        }
        Err(phrase!("deal-none-found"))
    }

    async fn for_two<G: TwoPlayer>(self, _: &TwoPlayerLevel<G>, recipe: &Spec) -> Result<AnySetup, Phrase>
    where
        TwoPlayerLevel<G>: Listed,
    {
        Ok(compose::<G>(recipe, self.ratings(), self.seed).await?.into_any())
    }

    /// A game of chance has no solution to rate.
    async fn by_size<S: OnePlayer + Listed>(self, _: &S, recipe: &Spec) -> Result<AnySetup, Phrase> {
        Ok(S::generate(recipe, self.seed).await?.setup.into_any())
    }

    /// Each generator proves what it makes, and tries again until it is as hard as was asked.
    pub async fn level(self) -> Result<Level, Phrase> {
        let recipe: Spec = self.kind.facts().deals[self.difficulty as usize].0.parse()?;
        let setup = by_players!(&self.kind.starter(),
            game => self.for_one(game, &recipe).await,
            game => self.for_two(game, &recipe).await,
            game => self.by_size(game, &recipe).await,
        )?;
        let name = Caption::of(&self.name());
        let terms = Terms { fog: self.is_in_fog(), ..Terms::default() };
        Ok(Level { name, terms, ..Level::new("", setup) })
    }

    /// As [`Self::level`], for a person: not every agent can play it.
    pub async fn puzzle(self) -> Result<Level, Phrase> {
        if !self.is_chase() {
            return self.level().await;
        }
        let setup = compose_chase(self.ratings(), self.seed).await.into_any();
        Ok(Level { name: Caption::of(&self.name()), ..Level::new("", setup) })
    }
}

/// How many days in a row, up to `today` or the day before, have had one of their puzzles solved.
pub(crate) fn streak(today: u64, is_solved: impl Fn(&str) -> bool) -> usize {
    let is_kept = |&day: &u64| Deal::of_day(day).iter().any(|deal| is_solved(&deal.daily_id()));
    (0..today).rev().take_while(is_kept).count() + usize::from(is_kept(&today))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Soundness;
    use crate::jobs::block_on;
    use crate::levels::Proofs;

    /// Its level, and the difficulty that `check` would give that.
    fn checked(deal: Deal) -> (Level, Rating) {
        let (level, mut proofs, time) =
            (block_on(deal.puzzle()).unwrap(), Proofs::default(), Duration::from_secs(600));
        assert_eq!(block_on(level.verdict_with(&mut proofs, time)).standing, Soundness::Sound, "{deal:?}");
        let rating = block_on(level.appraisal(&mut proofs, time)).unwrap().difficulty;
        assert!(rating.0 >= 24 && deal.ratings().contains(&rating), "{deal:?}: {rating:?}");
        (level, rating)
    }

    #[test]
    fn six_days_bring_every_game_at_every_difficulty_sound_and_the_same_for_everyone() {
        let (mut all, mut dealt) = (String::new(), std::collections::HashSet::new());
        for deal in (20_820..20_826).flat_map(Deal::of_day) {
            assert!(dealt.insert((deal.kind, deal.difficulty)));
            all += &checked(deal).0.to_ron();
        }
        crate::testing::assert_golden("daily", &all);
    }

    fn assert_graded(kind: GameKind, days: u64) {
        let [easy, medium, hard] = Difficulty::ALL.map(|difficulty| {
            let ratings = Vec::from_iter(
                (20_820..20_820 + days).map(|seed| checked(Deal { kind, difficulty, seed }).1),
            );
            [ratings.iter().min(), ratings.iter().max()].map(|rating| *rating.unwrap())
        });
        assert!(easy[1] < medium[0] && medium[1] < hard[0], "{kind:?}");
    }

    #[test]
    fn on_any_day_a_maze_is_a_puzzle_and_hard_is_harder_than_easy() {
        assert_graded(GameKind::Maze, 100);
        assert_graded(GameKind::TicTacToe, 10);
    }

    #[test]
    fn an_easy_maze_has_a_wolf_who_guards_the_straight_way_but_not_for_a_script() {
        for seed in 0..30 {
            let deal = Deal { kind: GameKind::Maze, difficulty: Difficulty::Easy, seed };
            let verdict = block_on(checked(deal).0.verdict_with(&mut Proofs::default(), Duration::MAX));
            assert!(verdict.findings.contains(&phrase!("outwit-verdict.not-straight")), "{seed}");
            assert!(!block_on(deal.level()).unwrap().to_ron().contains("wolf"));
        }
    }

    #[test]
    fn the_sliding_puzzles_are_graded_too() {
        [GameKind::Tiles, GameKind::Blocks].into_iter().for_each(|kind| assert_graded(kind, 6));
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
