//! Makes a challenge: a position that is proven won, and that few moves win.

use std::ops::Range;

use super::appraisal::appraise;
use super::{Challenge, TwoPlayer, TwoPlayerLevel, roster};
use crate::engine::{OptionInfo, Options, Proof, Spec, seeded, think_out};
use crate::games::{Rating, Setup};
use crate::words::{Phrase, phrase};

const MOST_GAMES: u64 = 2_000;
/// Ample for proofs this short. A page clears all of an analyst's memory in one slice, for each position that is tried.
const MEMORY: &str = "12MB";
const OPTIONS: &[OptionInfo] = &[
    // No more than this many first moves keep the win.
    OptionInfo::new("keys", "1"),
    // The analyst's allowance: a count and not a time, so that a seed gives the same puzzle anywhere.
    OptionInfo::new("iterations", ""),
];

/// Plays careless games, and looks back from the end of each for as long as the analyst can prove who wins.
/// The recipe has these [`OPTIONS`], and those of the board.
pub(crate) async fn compose<G: TwoPlayer>(
    recipe: &Spec,
    difficulty: Range<Rating>,
    seed: u64,
) -> Result<TwoPlayerLevel<G>, Phrase> {
    let is_ours = |(name, _): &(String, String)| OPTIONS.iter().any(|option| option.name == name);
    let (ours, board) = recipe.options.iter().cloned().partition(is_ours);
    let [ours, board] = [ours, board].map(|options| Spec { options, ..recipe.clone() });
    let empty = TwoPlayerLevel::new(G::from_spec(&board)?);
    let most_keys: u64 = Options::check(&ours, OPTIONS)?.value("keys")?;
    let allowance = ours
        .get("iterations")
        .map(|count| [("iterations", Some(count.to_owned())), ("memory", Some(MEMORY.to_owned()))]);
    let analyst = Spec::named(G::ANALYST).with_any(allowance.into_iter().flatten());
    let mut analyst = roster::<G>().build(&analyst, seeded(seed))?;

    for game in 0..MOST_GAMES {
        let moves =
            empty.play_out(&Spec::named("easy"), seed.wrapping_mul(MOST_GAMES).wrapping_add(game)).await?;
        for length in (2..moves.len()).rev() {
            let mut opening = empty.opening();
            moves[..length].iter().for_each(|&action| opening.play(action));
            crate::jobs::yield_now().await;
            let Some(proof) = think_out(analyst.as_mut(), &opening).await?.proven else {
                break;
            };
            let (position, legal) = (opening.position(), opening.position().legal_moves());
            if proof != Proof::Win
                || legal.len() as u64 <= 2 * most_keys
                || legal.iter().any(|&action| position.after(action).is_over())
            {
                continue;
            }
            let level = TwoPlayerLevel { opening, challenge: Some(Challenge::Win) };
            if appraise(&level, most_keys, MEMORY)
                .await
                .is_some_and(|found| difficulty.contains(&found.difficulty))
            {
                return Ok(level);
            }
        }
    }
    Err(phrase!("deal-none-found"))
}
