//! Makes a challenge: a position that is proven won, and that few moves win.

use super::{BoxedAgent, Challenge, TwoPlayer, TwoPlayerLevel, roster};
use crate::engine::{History, Insight, OptionInfo, Options, Proof, Spec, Stop, seeded, think};
use crate::games::Setup;
use crate::words::{Phrase, phrase};

const MOST_GAMES: u64 = 2_000;
const OPTIONS: &[OptionInfo] = &[
    // The win takes at least this many of the solver's moves, and no more than `keys` first moves keep it.
    OptionInfo::new("moves", "2"),
    OptionInfo::new("keys", "1"),
    // The analyst's allowance: a count and not a time, so that a seed gives the same puzzle anywhere.
    OptionInfo::new("iterations", ""),
];

/// Plays careless games, and looks back from the end of each for as long as the analyst can prove who wins.
/// The recipe has these [`OPTIONS`], and those of the board.
pub(crate) async fn compose<G: TwoPlayer>(recipe: &Spec, seed: u64) -> Result<TwoPlayerLevel<G>, Phrase> {
    let is_ours = |(name, _): &(String, String)| OPTIONS.iter().any(|option| option.name == name);
    let (ours, board) = recipe.options.iter().cloned().partition(is_ours);
    let [ours, board] = [ours, board].map(|options| Spec { options, ..recipe.clone() });
    let (empty, options) = (TwoPlayerLevel::new(G::from_spec(&board)?), Options::check(&ours, OPTIONS)?);
    let (least_moves, most_keys): (usize, usize) = (options.value("moves")?, options.value("keys")?);
    let allowance = ours
        .get("iterations")
        .map(|count| [("iterations", Some(count.to_owned())), ("memory", Some("40MB".to_owned()))]);
    let mut analyst = Analyst(
        roster().build(&Spec::named(G::ANALYST).with_any(allowance.into_iter().flatten()), seeded(seed))?,
    );

    for game in 0..MOST_GAMES {
        let moves =
            empty.play_out(&Spec::named("easy"), seed.wrapping_mul(MOST_GAMES).wrapping_add(game)).await?;
        for length in (2..moves.len()).rev() {
            let mut opening = empty.opening();
            moves[..length].iter().for_each(|&action| opening.play(action));
            let Some(proof) = analyst.opinion(&opening).await?.proven else { break };
            let (position, legal) = (opening.position(), opening.position().legal_moves());
            if proof == Proof::Win
                && legal.len() > 2 * most_keys
                && legal.iter().all(|&action| !position.after(action).is_over())
                && analyst.moves_to_win(&opening).await? >= least_moves
                && analyst.has_few_keys(&opening, most_keys).await?
            {
                return Ok(TwoPlayerLevel { opening, challenge: Some(Challenge::Win) });
            }
        }
    }
    Err(phrase!("deal-none-found"))
}

struct Analyst<G: TwoPlayer>(BoxedAgent<G>);

impl<G: TwoPlayer> Analyst<G> {
    async fn opinion(&mut self, game: &History<G>) -> Result<Insight<G::Move>, Phrase> {
        crate::jobs::yield_now().await;
        think(self.0.as_mut(), game, &Stop::default(), |_| {}).await
    }

    async fn moves_to_win(&mut self, opening: &History<G>) -> Result<usize, Phrase> {
        let mut game = opening.clone();
        while !game.position().is_over() {
            game.play(self.opinion(&game).await?.choice);
        }
        Ok((game.moves().len() - opening.moves().len()).div_ceil(2))
    }

    /// Whether no more than `most` moves are proven to win. None of them may end the game.
    async fn has_few_keys(&mut self, opening: &History<G>, most: usize) -> Result<bool, Phrase> {
        let mut keys = 0;
        for action in opening.position().legal_moves() {
            let mut game = opening.clone();
            game.play(action);
            keys += usize::from(self.opinion(&game).await?.proven == Some(Proof::Loss));
            if keys > most {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
