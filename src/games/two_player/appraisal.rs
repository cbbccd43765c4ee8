//! How hard a challenge is: how far down a short-sighted player's list each right move stands.

use super::{BoxedAgent, Challenge, TwoPlayer, TwoPlayerLevel, roster};
use crate::engine::{History, Insight, Proof, Spec, seeded, think_out};
use crate::games::{Appraisal, Rating};

/// The analyst's allowances are counts and not times, so that a level has one rating on every machine.
const MOST_ITERATIONS: u64 = 2_000_000;
/// Another move counts as a solution if it is proved with this many times the work that the best one took.
const LEEWAY: u64 = 4;
const FEWEST_ITERATIONS: u64 = 100;
/// What each move that must be foreseen adds.
const BITS_A_MOVE: f64 = 1.0;

/// `None` if the challenge is not proved, or has more than `most_solutions`. Two analysts get `memory` each.
pub(super) async fn appraise<G: TwoPlayer>(
    level: &TwoPlayerLevel<G>,
    most_solutions: u64,
    memory: &str,
) -> Option<Appraisal> {
    let (challenge, mut game) = (level.challenge?, level.opening.clone());
    let mut analyst = Analyst::within(MOST_ITERATIONS, memory)?;
    let first = analyst.opinion(&game).await?;
    first.proven.filter(|&proof| challenge.is_met_by(proof))?;
    let mut checker = Analyst::within((LEEWAY * first.iterations).max(FEWEST_ITERATIONS), memory)?;
    let mut novice = Analyst(roster().build(&Spec::named("easy").with("slack", 0), seeded(0)).ok()?);
    let (side, mut solutions, mut bits) = (game.position().turn(), 1, -BITS_A_MOVE);
    for other in game.position().legal_moves().into_iter().filter(|&action| action != first.choice) {
        solutions += u64::from(checker.keeps(&game, other, challenge).await?);
        if solutions > most_solutions {
            return None;
        }
    }
    let mut right = first.choice;
    loop {
        if game.position().turn() == side {
            let mut tries = 1.0_f64;
            for liked in novice.opinion(&game).await?.candidates {
                if liked.action == right || checker.keeps(&game, liked.action, challenge).await? {
                    break;
                }
                tries += 1.0;
            }
            bits += tries.log2() + BITS_A_MOVE;
        }
        game.play(right);
        if game.position().is_over() {
            break;
        }
        right = analyst.opinion(&game).await?.choice;
    }
    Some(Appraisal {
        solution: game.move_names().split_off(level.opening.moves().len()),
        solutions: Some(solutions),
        unused: Vec::new(),
        difficulty: Rating::of_bits(bits),
    })
}

struct Analyst<G: TwoPlayer>(BoxedAgent<G>);

impl<G: TwoPlayer> Analyst<G> {
    fn within(iterations: u64, memory: &str) -> Option<Self> {
        let counted = Spec::named(G::ANALYST).with("iterations", iterations).with("memory", memory);
        // One that sees to the end of every game takes no allowance.
        let spec = if roster::<G>().check(&counted).is_ok() { counted } else { Spec::named(G::ANALYST) };
        roster().build(&spec, seeded(0)).ok().map(Self)
    }

    async fn opinion(&mut self, game: &History<G>) -> Option<Insight<G::Move>> {
        crate::jobs::yield_now().await;
        think_out(self.0.as_mut(), game).await.ok()
    }

    /// Whether a move is proved to meet the challenge.
    async fn keeps(&mut self, game: &History<G>, action: G::Move, challenge: Challenge) -> Option<bool> {
        let next = game.after(action);
        let result = match next.position().outcome() {
            Some(outcome) => Some(Proof::of(outcome, game.position().turn())),
            None => self.opinion(&next).await?.proven.map(Proof::flipped),
        };
        Some(result.is_some_and(|result| challenge.is_met_by(result)))
    }
}
