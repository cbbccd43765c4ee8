//! Exploit it: a rival that sees a set number of moves ahead, and the traps that close just beyond them.

use super::graded::Graded;
use super::{BoxedAgent, TwoPlayer, roster};
use crate::engine::{
    Agent, Entry, History, Insight, OptionInfo, Outcome, Progress, Proof, Spec, Stop, seeded, think,
};
use crate::games::{Appraisal, Rating, Soundness, Verdict};
use crate::jobs;
use crate::words::{Phrase, phrase};

/// A search for a trap gives up after asking the mole so many times.
const MOST_REPLIES: usize = 6000;

pub(super) fn entry<G: Graded>() -> Entry<BoxedAgent<G>> {
    Entry {
        name: "mole",
        card: "agent-mole",
        options: const { &[OptionInfo::new("depth", "3")] },
        build: |options, _| {
            // The game's own depth-limited search, which no clock cuts short.
            let search = G::GRADES[0].adviser.parse::<Spec>()?.with("time", "1h");
            let search = search.with("depth", options.within("depth", 1..=9_u32)?);
            Ok(Box::new(Mole { thinker: roster::<G>().build(&search, seeded(0))?, search }))
        },
    }
}

/// It starts each move from the same seed, so its answer depends on the position alone, and a proof holds in every game.
struct Mole<G: TwoPlayer> {
    search: Spec,
    thinker: BoxedAgent<G>,
}

impl<G: TwoPlayer> Agent<G> for Mole<G> {
    fn begin(&mut self, game: &History<G>) {
        self.thinker = roster::<G>().build(&self.search, seeded(0)).expect("it was built once already");
        self.thinker.begin(game);
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        self.thinker.step(stop)
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.thinker.insight()
    }
}

/// A quickest win against the mole, for the player to move.
#[derive(Clone, Debug)]
pub(crate) struct Trap<M> {
    /// The moves of both.
    pub line: Vec<M>,
    /// How many first moves win as quickly.
    pub openings: usize,
    /// The share of a novice's games, played at random, that do.
    chance: f64,
    /// Whether the mole will see, after the first move, that it has lost.
    pub is_sprung: bool,
}

impl<M> Trap<M> {
    /// The player's own.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

pub(crate) enum TrapSearch<M> {
    Found(Trap<M>),
    /// There is none within the moves allowed.
    Exhausted,
    TooLarge,
}

/// Breadth first through the player's moves alone, since the mole's answers are known.
pub(crate) async fn find_trap<G: TwoPlayer>(
    game: &History<G>,
    sight: u32,
    most_moves: usize,
) -> TrapSearch<G::Move> {
    let (side, given, mut replies) = (game.position().turn(), game.moves().len(), 0);
    let mole = roster::<G>().build(&Spec::named("mole").with("depth", sight), seeded(0));
    let mut mole = mole.expect("every game has the mole");
    // Each game so far, how likely it is by chance, and whether the mole's first answer knew that it was lost.
    let mut layer = vec![(game.clone(), 1.0, None)];
    for moves in 1..=most_moves {
        let mut tries = Vec::new();
        for (game, chance, is_sprung) in layer.drain(..) {
            let legal = game.position().legal_moves();
            for &action in &legal {
                let mut next = game.clone();
                next.play(action);
                tries.push((next, chance / legal.len() as f64, is_sprung));
            }
        }
        let wins: Vec<_> =
            tries.iter().filter(|(game, ..)| game.position().outcome() == Some(Outcome::Win(side))).collect();
        if let Some((first, _, is_sprung)) = wins.first() {
            let mut openings: Vec<_> = wins.iter().map(|(game, ..)| game.moves()[given]).collect();
            openings.dedup();
            return TrapSearch::Found(Trap {
                line: first.moves()[given..].to_vec(),
                openings: openings.len(),
                chance: wins.iter().map(|(_, chance, _)| chance).sum(),
                is_sprung: is_sprung.unwrap_or(true),
            });
        }
        tries.retain(|(game, ..)| !game.position().is_over() && moves < most_moves);
        replies += tries.len();
        if tries.is_empty() {
            break;
        } else if replies > MOST_REPLIES {
            return TrapSearch::TooLarge;
        }
        for (mut game, chance, is_sprung) in tries {
            let Ok(reply) = think(mole.as_mut(), &game, &Stop::default(), |_| {}).await else { continue };
            game.play(reply.choice);
            // It keeps hold of a result that it has seen to the end.
            if reply.proven.is_none_or(|proof| proof == Proof::Loss) {
                layer.push((game, chance, is_sprung.or(Some(reply.proven.is_some()))));
            }
            jobs::yield_now().await;
        }
    }
    TrapSearch::Exhausted
}

/// Whether the mole can be beaten, how, and how hard that is.
pub(crate) async fn examine<G: TwoPlayer>(game: &History<G>, sight: u32) -> (Verdict, Option<Appraisal>) {
    let only = |standing, finding| Verdict { standing, findings: vec![finding] };
    match find_trap(game, sight, usize::MAX).await {
        TrapSearch::Found(trap) => {
            let appraisal = Appraisal {
                solution: game.position().line_names(&trap.line),
                solutions: Some(trap.openings as u64),
                unused: Vec::new(),
                difficulty: Rating::of_bits(-trap.chance.log2()),
            };
            (
                only(Soundness::Sound, phrase!("outwit-verdict.trap", sight = sight, moves = trap.moves())),
                Some(appraisal),
            )
        }
        TrapSearch::Exhausted => {
            (only(Soundness::Flawed, phrase!("outwit-verdict.no-trap", sight = sight)), None)
        }
        TrapSearch::TooLarge => (only(Soundness::Undecided, phrase!("outwit-verdict.far-trap")), None),
    }
}

/// Whether it is short sight that the trap exploits: a mole that sees a little further must not lose as quickly.
pub(crate) async fn try_longer_sight<G: TwoPlayer>(game: &History<G>, sight: u32) -> Option<Phrase> {
    let TrapSearch::Found(trap) = find_trap(game, sight, usize::MAX).await else { return None };
    for longer in sight + 1..=sight + 2 {
        match find_trap(game, longer, trap.moves()).await {
            TrapSearch::Found(_) => {}
            TrapSearch::Exhausted => return Some(phrase!("outwit-verdict.further", sight = longer)),
            TrapSearch::TooLarge => return None,
        }
    }
    Some(phrase!("outwit-verdict.any-sight", sight = sight + 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::decide;
    use crate::games::two_player::Rival;
    use crate::games::{TicTacToe, by_players};
    use crate::jobs::block_on;

    /// The rival is seated as the window seats it, with a seed that the proof did not use.
    #[test]
    fn each_stop_is_won_one_move_beyond_its_moles_sight_and_not_against_longer_sight() {
        fn check<G: TwoPlayer>(opening: &History<G>, rival: Rival) {
            let sight = rival.sight().unwrap();
            let TrapSearch::Found(trap) = block_on(find_trap(opening, sight, usize::MAX)) else {
                panic!("no trap")
            };
            assert_eq!((trap.line.len() as u32 - 1, trap.openings, trap.is_sprung), (sight + 1, 1, false));
            let (mut game, mut mole) =
                (opening.clone(), roster::<G>().build(&rival.seat(), seeded(9)).unwrap());
            for &own in trap.line.iter().step_by(2) {
                game.play(own);
                if let Ok(reply) = decide(mole.as_mut(), &game, &Stop::default()) {
                    game.play(reply.choice);
                }
            }
            assert_eq!(game.position().outcome(), Some(Outcome::Win(opening.position().turn())));
            assert!(matches!(block_on(find_trap(opening, sight + 1, trap.moves())), TrapSearch::Exhausted));
        }
        let stops: Vec<_> = crate::levels::shipped().filter(|(path, _)| path.contains("/mole-")).collect();
        assert_eq!(stops.len(), 3);
        for level in stops.into_iter().map(|(_, level)| level.unwrap()) {
            by_players!(&level.setup, _ => unreachable!(), two => check(&two.opening, level.terms.rival.unwrap()));
        }
    }

    #[test]
    fn a_mole_that_sees_far_enough_cannot_be_beaten() {
        let mut game = History::new(TicTacToe::default());
        game.play_text("e a").unwrap();
        assert_eq!(block_on(examine(&game, 6)).0.standing, Soundness::Flawed);
    }
}
