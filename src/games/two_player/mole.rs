//! Exploit it: a rival that sees a set number of moves ahead, and the traps that close just beyond them.

use std::time::Duration;

use super::graded::Graded;
use super::{BoxedAgent, TwoPlayer, roster};
use crate::engine::{
    Agent, Candidate, Entry, History, Insight, OptionInfo, Outcome, Position, Progress, Proof, Side, Spec,
    Stop, seeded, think_out,
};
use crate::games::{Appraisal, Rating, Soundness, Verdict};
use crate::jobs::{self, BoxFuture};
use crate::words::{Phrase, phrase};

/// A search for a trap gives up after asking the mole so many times.
const MOST_REPLIES: usize = 6000;
const HINT_TIME: Duration = Duration::from_secs(5);

pub(crate) fn entry<G: Graded>() -> Entry<BoxedAgent<G>> {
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

fn seated<G: TwoPlayer>(sight: u32) -> BoxedAgent<G> {
    roster::<G>()
        .build(&Spec::named("mole").with("depth", sight), seeded(0))
        .expect("every game has the mole")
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
}

impl<M> Trap<M> {
    /// The player's own.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// It has closed once the mole can see the end coming.
    fn in_words(&self, sight: u32) -> Phrase {
        if self.line.len() - 1 > sight as usize {
            phrase!("outwit-mole.idea", sight, moves = self.moves())
        } else {
            phrase!("outwit-mole.sprung", moves = self.moves())
        }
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
    let mut mole = seated(sight);
    // Each game so far, and how likely it is by chance.
    let mut layer = vec![(game.clone(), 1.0)];
    for moves in 1..=most_moves {
        let mut tries = Vec::new();
        for (game, chance) in layer.drain(..) {
            let legal = game.position().legal_moves();
            tries.extend(legal.iter().map(|&action| (game.after(action), chance / legal.len() as f64)));
        }
        let wins: Vec<_> =
            tries.iter().filter(|(game, _)| game.position().outcome() == Some(Outcome::Win(side))).collect();
        if let Some((first, _)) = wins.first() {
            let mut openings: Vec<_> = wins.iter().map(|(game, _)| game.moves()[given]).collect();
            openings.dedup();
            return TrapSearch::Found(Trap {
                line: first.moves()[given..].to_vec(),
                openings: openings.len(),
                chance: wins.iter().map(|(_, chance)| chance).sum(),
            });
        }
        tries.retain(|(game, _)| !game.position().is_over() && moves < most_moves);
        replies += tries.len();
        if tries.is_empty() {
            break;
        } else if replies > MOST_REPLIES {
            return TrapSearch::TooLarge;
        }
        for (mut game, chance) in tries {
            let Ok(reply) = think_out(mole.as_mut(), &game).await else { continue };
            game.play(reply.choice);
            // It keeps hold of a result that it has seen to the end.
            if reply.proven.is_none_or(|proof| proof == Proof::Loss) {
                layer.push((game, chance));
            }
            jobs::yield_now().await;
        }
    }
    TrapSearch::Exhausted
}

/// Whether the mole can be beaten, how, and how hard that is.
pub(crate) async fn examine<G: TwoPlayer>(game: &History<G>, sight: u32) -> (Verdict, Option<Appraisal>) {
    match find_trap(game, sight, usize::MAX).await {
        TrapSearch::Found(trap) => {
            let appraisal = Appraisal {
                solution: game.position().line_names(&trap.line),
                solutions: Some(trap.openings as u64),
                unused: Vec::new(),
                difficulty: Rating::of_bits(-trap.chance.log2()),
            };
            (
                Verdict::only(Soundness::Sound, phrase!("outwit-verdict.trap", sight, moves = trap.moves())),
                Some(appraisal),
            )
        }
        TrapSearch::Exhausted => {
            (Verdict::only(Soundness::Flawed, phrase!("outwit-verdict.no-trap", sight)), None)
        }
        TrapSearch::TooLarge => {
            (Verdict::only(Soundness::Undecided, phrase!("outwit-verdict.far-trap")), None)
        }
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

/// The agent behind hints and reviews against the mole, who plays `side`. A position from which a trap is
/// found is won, whatever perfect play would say. Any other is left to `analyst`.
pub(crate) fn trapper<G: TwoPlayer>(sight: u32, side: Side, analyst: BoxedAgent<G>) -> BoxedAgent<G> {
    Box::new(Trapper { sight, side, analyst, search: None, found: None })
}

type Opinion<G> = Option<Insight<<G as Position>::Move>>;

struct Trapper<G: TwoPlayer> {
    sight: u32,
    side: Side,
    analyst: BoxedAgent<G>,
    search: Option<(History<G>, BoxFuture<'static, Opinion<G>>)>,
    found: Opinion<G>,
}

async fn trap_as_opinion<G: TwoPlayer>(mut game: History<G>, sight: u32, side: Side) -> Opinion<G> {
    let (mut line, mut proof) = (Vec::new(), Proof::Win);
    if game.position().turn() == side {
        let reply = think_out(seated(sight).as_mut(), &game).await.ok()?.choice;
        game.play(reply);
        (line, proof) = (vec![reply], Proof::Loss);
    }
    let TrapSearch::Found(trap) = jobs::timeout(HINT_TIME, find_trap(&game, sight, usize::MAX)).await? else {
        return None;
    };
    let reason = trap.in_words(sight);
    line.extend(trap.line);
    let (choice, value, proven) = (line[0], proof.value(), Some(proof));
    let candidates = vec![Candidate { line, proven, ..Candidate::new(choice, value, 1.0) }];
    Some(Insight { value, proven, candidates, ..Insight::new(choice, reason) })
}

impl<G: TwoPlayer> Agent<G> for Trapper<G> {
    fn begin(&mut self, game: &History<G>) {
        let search: BoxFuture<_> = Box::pin(trap_as_opinion(game.clone(), self.sight, self.side));
        (self.search, self.found) = (Some((game.clone(), search)), None);
    }

    fn step(&mut self, stop: &Stop) -> Result<Progress, Phrase> {
        let Some((game, search)) = &mut self.search else { return self.analyst.step(stop) };
        let Ok(found) = jobs::run_slice(search.as_mut()) else { return Ok(Progress::Thinking) };
        if found.is_none() {
            self.analyst.begin(game);
        }
        (self.search, self.found) = (None, found);
        Ok(if self.found.is_some() { Progress::Decided } else { Progress::Thinking })
    }

    fn insight(&self) -> Option<Insight<G::Move>> {
        self.found.clone().or_else(|| self.analyst.insight().filter(|_| self.search.is_none()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::decide;
    use crate::games::two_player::Rival;
    use crate::games::{TicTacToe, by_players};
    use crate::jobs::block_on;
    use crate::testing::game_after;

    /// The rival is seated as the window seats it, with a seed that the proof did not use.
    #[test]
    fn each_stop_is_won_one_move_beyond_its_moles_sight_and_not_against_longer_sight() {
        fn check<G: TwoPlayer>(opening: &History<G>, rival: Rival) {
            let sight = rival.sight().unwrap();
            let TrapSearch::Found(trap) = block_on(find_trap(opening, sight, usize::MAX)) else {
                panic!("no trap")
            };
            assert_eq!((trap.line.len() as u32 - 1, trap.openings), (sight + 1, 1));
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
        let game = game_after(TicTacToe::default(), "a e");
        assert_eq!(block_on(examine(&game, 6)).0.standing, Soundness::Flawed);
    }
}
