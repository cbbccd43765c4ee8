//! A game's list of agents. Menus, `recreo agents` and the conformance test all read it.

use super::{OptionInfo, Options, Rng, Spec};
use crate::words::{ErrorKind, Phrase, did_you_mean, phrase};

/// One kind of agent. `A` is what gets built: a boxed agent of the game.
pub(crate) struct Entry<A> {
    /// What users type.
    pub name: &'static str,
    /// The message that holds its title, with the attributes `idea`, `guarantees`, `cost` and `weakness`.
    pub card: &'static str,
    pub options: &'static [OptionInfo],
    pub build: fn(&Options, Rng) -> Result<A, Phrase>,
}

impl<A> Entry<A> {
    pub fn title(&self) -> Phrase {
        Phrase::keyed(self.card)
    }

    /// Whether it is one of Recreo's, and so can play with no options.
    pub fn is_ours(&self) -> bool {
        !Spec::PROGRAMS.contains(&self.name)
    }

    pub fn offers(&self, option: &str) -> bool {
        self.options.iter().any(|offered| offered.name == option)
    }

    /// One attribute of its card, such as `idea`.
    pub fn card_line(&self, attribute: &str) -> Phrase {
        Phrase::keyed(format!("{}.{attribute}", self.card))
    }
}

/// Every agent of one game, in the order that menus show.
pub(crate) struct Roster<A>(pub Vec<Entry<A>>);

impl<A> Roster<A> {
    pub fn entry(&self, name: &str) -> Result<&Entry<A>, Phrase> {
        self.0.iter().find(|entry| entry.name == name).ok_or_else(|| {
            let names: Vec<_> = self.0.iter().map(|entry| entry.name).collect();
            phrase!("agent-unknown", name, hint = did_you_mean(name, &names)).of_kind(ErrorKind::Usage)
        })
    }

    /// The same entries, for code that serves every game and builds no agent.
    pub fn described(self) -> Roster<()> {
        let described =
            |Entry { name, card, options, .. }| Entry { name, card, options, build: |_, _| Ok(()) };
        Roster(self.0.into_iter().map(described).collect())
    }

    /// Checks the name and the options' names. A failure here is bad usage, not a bad file.
    pub fn check(&self, spec: &Spec) -> Result<(), Phrase> {
        Options::check(spec, self.entry(&spec.name)?.options).map(drop)
    }

    pub fn build(&self, spec: &Spec, rng: Rng) -> Result<A, Phrase> {
        let entry = self.entry(&spec.name)?;
        (entry.build)(&Options::check(spec, entry.options)?, rng)
    }
}
