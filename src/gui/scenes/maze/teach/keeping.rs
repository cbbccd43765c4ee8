//! Which deck a stop opens with, and what is kept of it: the deck, as a file that any `cards` seat reads, and its stars.

use bevy::prelude::*;

use super::teaching::Teaching;
use crate::engine::Spec;
use crate::files::Source;
use crate::games::maze::cards::Deck;
use crate::gui::app::OnScreen;
use crate::gui::app::intents::Notice;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
use crate::profile::{DECKS, PersonalBest, Score};

/// The deck that a stop never seen before begins with.
const CARRIED: &str = "carried";

#[derive(Component)]
#[require(OnScreen)]
pub(super) struct Shelf {
    content: String,
    /// The files that follow the deck. Going back to an old stop leaves the carried deck alone.
    files: Vec<String>,
    deck: Deck,
    stars: Option<u8>,
}

fn file_of(name: &str) -> String {
    format!("{DECKS}/{name}.ron")
}

pub(super) fn begin(mut commands: Commands, mut session: ResMut<Session>, persistence: Res<Persistence>) {
    let Some((maze, stop)) = session.level.card_stop() else { return };
    let (rules, woods, content) = (stop.rules.clone(), stop.woods(maze), session.level.content_key());
    let kept =
        |name: &str| Deck::from_ron(&Source::decode(name, &persistence.kept(&file_of(name))?).ok()?).ok();
    let name = if session.is_play_test { "play-test" } else { &content };
    let (own, carried) = (kept(name), kept(CARRIED));
    let leads = !session.is_play_test && (own == carried || persistence.score(&content).is_none());
    let files = [name].into_iter().chain(leads.then_some(CARRIED)).map(file_of).collect();
    let lent =
        Deck::of_seat(&session.seats[0]).map(|deck| deck.map_err(|cause| commands.trigger(Notice(cause))));
    let own =
        own.filter(|_| !session.is_play_test || rules.deck.is_none()).or(rules.deck.clone()).or(carried);
    let (own, lent) = (rules.offer.allowed(own.unwrap_or_default()), lent.and_then(Result::ok));
    let lent = lent.map(|deck| rules.offer.allowed(deck)).filter(|deck| *deck != own);
    let mut teaching = Teaching::new(rules, woods, lent.clone().unwrap_or(own.clone()), lent.is_some());
    // Undo leads back from a friend's deck to the player's own.
    teaching.earlier_decks.extend(lent.map(|_| own));
    if session.seats[0].name == Deck::SEAT {
        session.seats[0] = Spec::human();
    }
    session.view = None;
    commands.spawn(Shelf { content, files, deck: teaching.deck.clone(), stars: None });
    commands.insert_resource(teaching);
}

pub(super) fn keep(
    teaching: Res<Teaching>,
    mut shelf: Single<&mut Shelf>,
    (mut session, mut persistence): (ResMut<Session>, ResMut<Persistence>),
) {
    let (stars, is_changed) = (teaching.stars(), shelf.deck != teaching.deck);
    let is_won = std::mem::replace(&mut shelf.stars, stars) != stars && stars.is_some();
    if is_changed || shelf.is_added() {
        // A link and a saved game take the deck from here.
        session.bypass_change_detection().level.replay.seats = vec![teaching.deck.seat()];
    }
    if is_changed || is_won {
        shelf.deck = teaching.deck.clone();
        shelf.files.iter().for_each(|file| persistence.keep(file, teaching.deck.to_ron()));
    }
    if let Some(stars) = stars.filter(|_| is_won && !session.is_play_test) {
        let (best, par) = (PersonalBest::Steps(teaching.figures()[1]), teaching.pars()[1]);
        persistence.record(&shelf.content, Score { best, stars, par, seconds: None });
    }
}
