//! A deck as a blind walker, and as the seat that names it.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::deck::{Card, Deck, Go, Order};
use super::memory::{Memory, Reach, Spot};
use crate::engine::{Entry, OptionInfo, Options, Spec};
use crate::files::{Source, quoted};
use crate::games::maze::agents::{Decision, Halt, MazeAgent, Mind, Rule, Senses, Walker};
use crate::words::{ErrorKind, Phrase, phrase};

const OPTIONS: &[OptionInfo] = &[OptionInfo::new("file", ""), OptionInfo::new("deck", "")];

pub(in crate::games::maze) fn entry() -> Entry<MazeAgent> {
    let build = |options: &Options, _| {
        let deck = Deck::of_options(options)?;
        let memory = Memory::new(Reach::of(&deck.0));
        Ok(MazeAgent::blind(
            &[Rule::Card],
            Obedient { deck, memory, place: (0, 0), spots: Default::default() },
        ))
    };
    Entry { name: Deck::SEAT, card: "maze-agent-cards", options: OPTIONS, build }
}

impl Deck {
    pub const SEAT: &str = "cards";

    /// A seat that holds the cards themselves, and so travels in a link.
    pub fn seat(&self) -> Spec {
        Spec::named(Self::SEAT).with("deck", quoted(&self.0))
    }

    /// `None` for a seat of another kind.
    pub fn of_seat(seat: &Spec) -> Option<Result<Self, Phrase>> {
        (seat.name == Self::SEAT).then(|| Self::of_options(&Options::check(seat, OPTIONS)?))
    }

    /// Puts a deck's cards in the place of its file, and leaves any other seat as it is.
    pub fn pack_into(seat: &mut Spec) {
        if let Some(Ok(deck)) = seat.get("file").and_then(|_| Self::of_seat(seat)) {
            *seat = deck.seat().with_any([(Spec::NAME, seat.get(Spec::NAME).map(str::to_owned))]);
        }
    }

    fn of_options(options: &Options) -> Result<Self, Phrase> {
        let deck = match (options.given::<PathBuf>("file")?, options.given::<String>("deck")?) {
            (Some(_), Some(_)) => return Err(phrase!("cards-file-and-deck").of_kind(ErrorKind::Usage)),
            (Some(file), None) => Self::load(&file),
            (None, Some(cards)) => Self::from_ron(&Source {
                file: "deck".into(),
                text: format!("{}(cards: {cards})", Self::TAG),
            }),
            (None, None) => Ok(Self(Go::SIDES.map(Card::always).to_vec())),
        };
        deck.map_err(|error| error.summary())
    }
}

struct Obedient {
    deck: Deck,
    memory: Memory,
    /// Rows and columns from where she set out, by dead reckoning.
    place: (i16, i16),
    spots: FxHashMap<(i16, i16), Spot>,
}

impl Walker for Obedient {
    fn decide(&mut self, Senses { open, facing, .. }: Senses) -> Result<Decision, Halt> {
        let here = self.spots.entry(self.place).or_default();
        let (now, lap) = self.memory.look(here, open, facing);
        lap.map_or(Ok(()), |steps| Err(Halt::Circles(steps)))?;
        let (card, Order::Step(side)) = self.deck.first_that_fits(&now).ok_or(Halt::NoCardFits)? else {
            return Err(Halt::NoRoute);
        };
        let way = self.memory.leave(here, facing, side);
        self.place = (self.place.0 + way.offset().0 as i16, self.place.1 + way.offset().1 as i16);
        let mind = Mind::Card { place: card as u8, side, turns: now.turns + side.turns() };
        Ok(Decision::step(way, Rule::Card, mind))
    }
}
