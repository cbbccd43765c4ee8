//! The agents, and what each is allowed to know.

mod decision;
mod explorer;
mod external;
mod flood_fill;
mod hand;
mod link;
mod mms;
mod pledge;
pub(crate) mod python;
mod random;
mod search;
mod tremaux;

pub(crate) use decision::{Act, Decision, Halt, Mind, Rule};
pub(crate) use link::{Annotation, Remark};
pub(crate) use tremaux::Marks;

use super::{Cell, Hand, Walk, Way, Ways};
use crate::engine::{Entry, OptionInfo, Roster, Spec};
use crate::games::solving;
use crate::search::state_space::Measures;
use crate::search::trace::SearchEvent;
use crate::words::{Phrase, phrase};

/// The agents of the classic experiment.
pub(crate) const CLASSIC: [&str; 6] =
    ["random", "left-hand", "right-hand", "tremaux", "pledge-left", "pledge-right"];

/// All that Caperucita perceives where she stands.
pub(crate) struct Senses<'a> {
    /// Which of the four neighbouring cells are paths.
    pub open: Ways,
    pub facing: Way,
    /// The way back. There is none before her first step.
    pub came_by: Option<Way>,
    /// The marks that she left on this cell. She may add to them.
    pub marks: &'a mut Marks,
}

/// An agent in mid-walk.
pub(crate) trait Walker: Send {
    fn decide(&mut self, senses: Senses) -> Result<Decision, Halt>;

    /// Asks an agent who searches the map to make a decision of each cell that she examines.
    fn think_aloud(&mut self) {}

    /// What the last decision did to a search's tree, and the search's cost so far.
    fn take_events(&mut self) -> (Vec<SearchEvent<Walk>>, Measures) {
        Default::default()
    }

    fn take_remark(&mut self) -> Option<Remark> {
        None
    }
}

/// The map's size and its ends, with none of its paths.
pub(crate) struct Bearings {
    pub rows: usize,
    pub columns: usize,
    pub start: Cell,
    pub houses: Vec<Cell>,
}

type Briefing<Facts> = Box<dyn FnOnce(Facts) -> Result<Box<dyn Walker>, Phrase> + Send>;

/// What an agent is told before she sets out. A blind one has no way to be handed the map.
pub(crate) enum Knowledge {
    Blind(Box<dyn Walker>),
    Bearings(Briefing<Bearings>),
    Map(Briefing<Walk>),
    /// The map, and how the wolf moves.
    Rules(Briefing<Walk>),
}

/// An agent that has not set out yet.
pub(crate) struct MazeAgent {
    /// Her rules, in the order that she tries them.
    pub rules: &'static [Rule],
    pub knowledge: Knowledge,
}

impl MazeAgent {
    pub(super) fn blind(rules: &'static [Rule], walker: impl Walker + 'static) -> Self {
        Self { rules, knowledge: Knowledge::Blind(Box::new(walker)) }
    }

    pub(super) fn brief(self, walk: &Walk) -> Result<Box<dyn Walker>, Phrase> {
        let forest = &walk.forest;
        match self.knowledge {
            _ if walk.is_played_by_picking() => Err(phrase!("outwit-refusal.person")),
            Knowledge::Rules(brief) => brief(walk.clone()),
            _ if walk.chase().is_some() => Err(phrase!("outwit-refusal.wolf")),
            Knowledge::Blind(walker) => Ok(walker),
            Knowledge::Bearings(brief) => brief(Bearings {
                rows: forest.rows(),
                columns: forest.columns(),
                start: walk.cell,
                houses: forest.houses().to_vec(),
            }),
            Knowledge::Map(brief) => brief(walk.clone()),
        }
    }
}

pub(super) fn roster() -> Roster<MazeAgent> {
    const TOWARD: &[OptionInfo] = &[
        OptionInfo { name: "toward", default: "", choices: &Way::NAMES },
        OptionInfo::choice("release", &["zero", "facing"]),
    ];
    let entry = |name, card, options, build| Entry { name, card, options, build };
    let walkers = [
        entry(Spec::RANDOM, "maze-agent-random", &[], |_, rng| Ok(random::agent(rng))),
        entry("left-hand", "maze-agent-left-hand", &[], |_, _| Ok(hand::agent(Hand::Left))),
        entry("right-hand", "maze-agent-right-hand", &[], |_, _| Ok(hand::agent(Hand::Right))),
        entry("tremaux", "maze-agent-tremaux", &[], |_, rng| Ok(tremaux::agent(rng))),
        entry("pledge-left", "maze-agent-pledge-left", TOWARD, |given, _| pledge::agent(Hand::Left, given)),
        entry("pledge-right", "maze-agent-pledge-right", TOWARD, |given, _| {
            pledge::agent(Hand::Right, given)
        }),
        entry("explorer", "maze-agent-explorer", &[], |_, _| Ok(explorer::agent())),
        entry("flood-fill", "maze-agent-flood-fill", &[], |_, _| Ok(flood_fill::agent())),
        super::cards::agent::entry(),
    ];
    // Among walkers, the commonest searches say that they see the map.
    let seeing = |search: Entry<MazeAgent>| {
        let cards = ["maze-agent-bfs", "maze-agent-ucs", "maze-agent-astar"];
        let card = cards.into_iter().find(|card| card.strip_prefix("maze-agent-") == Some(search.name));
        Entry { card: card.unwrap_or(search.card), ..search }
    };
    let programs = [
        python::entry(),
        entry(Spec::EXTERNAL, "agent-external", external::OPTIONS, |given, _| external::agent(given)),
    ];
    Roster(
        walkers
            .into_iter()
            .chain(solving::searches::<Walk, _>().into_iter().map(seeing))
            .chain(programs)
            .collect(),
    )
}
