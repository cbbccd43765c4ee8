//! What `check` says of a card stop: whether its stars can be won, with which deck, and how hard that is to find.

use super::deck::{Card, Go};
use super::search::{best_decks, winners};
use super::stop::{CardStop, MOST_CARDS};
use crate::games::maze::MazeLevel;
use crate::games::{Appraisal, Rating, Soundness, Verdict};
use crate::words::phrase;

impl CardStop {
    pub(in crate::games::maze) async fn verdict(&self, level: &MazeLevel) -> Verdict {
        let (woods, rules) = (self.woods(level), &self.rules);
        let flawed = |finding| Verdict::only(Soundness::Flawed, finding);
        let can_stop = rules.offer.ways.contains(&Go::Stop);
        if let Some(wood) = woods.iter().position(|wood| wood.shut_in.is_some() && !can_stop) {
            return flawed(phrase!("cards-verdict.no-route", wood = wood + 1));
        }
        let found = best_decks(&woods, &rules.offer).await;
        let Some(best) = found.first() else {
            return flawed(phrase!("cards-verdict.no-deck", most = MOST_CARDS));
        };
        let (cards, mut steps) = (best.deck.0.len(), best.steps);
        let findings = vec![phrase!("cards-verdict", cards, steps, count = found.len())];
        let (par_cards, par_steps) = (rules.par_cards.unwrap_or(cards), rules.par_steps.unwrap_or(steps));
        if par_cards < cards {
            return flawed(phrase!("cards-verdict.par-cards", par = par_cards, fewest = cards));
        }
        if par_steps < steps && par_cards > cards {
            let longer = winners(&woods, &rules.offer, par_cards.min(MOST_CARDS)).await;
            steps = longer.first().map_or(steps, |best| best.steps);
        }
        if par_steps < steps {
            return flawed(phrase!(
                "cards-verdict.par-steps",
                par = par_steps,
                cards = par_cards,
                fewest = steps
            ));
        }
        Verdict { standing: Soundness::Sound, findings }
    }

    /// A novice is taken to deal that many different cards at random.
    pub(in crate::games::maze) async fn appraise(&self, level: &MazeLevel) -> Option<Appraisal> {
        let offer = &self.rules.offer;
        let found = best_decks(&self.woods(level), offer).await;
        let (best, choices) = (found.first()?, offer.every_card().len());
        let cards = &best.deck.0;
        let ways = offer.ways.iter().filter(|&&go| cards.iter().all(|card| card.go != go));
        let conditions =
            offer.conditions.iter().filter(|&one| cards.iter().all(|card| !card.when.contains(one)));
        let deals: f64 = (0..cards.len()).map(|dealt| (choices - dealt) as f64).product();
        Some(Appraisal {
            solution: cards.iter().map(Card::to_ron).collect(),
            solutions: Some(found.iter().filter(|other| other.steps == best.steps).count() as u64),
            unused: ways.map(|go| go.in_words()).chain(conditions.map(|one| one.in_words())).collect(),
            difficulty: Rating::of_bits((deals / found.len() as f64).log2()),
        })
    }
}
