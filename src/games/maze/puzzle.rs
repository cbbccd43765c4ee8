//! The three ways to outwit a machine in a wood, as a level file sets them.

use super::{Forest, Ground};
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::words::{Phrase, did_you_mean, phrase};

/// What a wood asks besides walking home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Puzzle {
    /// Get past the wolf, who starts at this row and column, counted from 1.
    Wolf(usize, usize),
    Fool(Fool),
    /// Take cells from the frontier, and no more of them than A* does.
    Be,
}

/// Plant trees so that an agent goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fool {
    /// One of [`Self::AGENTS`].
    pub agent: &'static str,
    pub trees: usize,
    /// She is fooled if she never arrives or, unless this is 0, pays so much more than she had to.
    pub detour: usize,
}

impl Fool {
    /// Those whose rule fits in a sentence, and leaves nothing to chance.
    pub const AGENTS: [&str; 6] = ["left-hand", "right-hand", "pledge-left", "pledge-right", "greedy", "bfs"];
    pub const MOST_TREES: usize = 5;

    /// A search always arrives, so only a detour fools it.
    pub fn least_detour(agent: &str) -> usize {
        usize::from(Self::AGENTS[4..].contains(&agent))
    }

    fn read(agent: Located<String>, fields: &mut Fields) -> Option<Self> {
        let known = Self::AGENTS.into_iter().find(|known| known.eq_ignore_ascii_case(&agent.value));
        if known.is_none() {
            let cause = phrase!("outwit-file.agent", agent = &agent.value);
            fields.report(Problem::at(agent.span, cause).hint(did_you_mean(&agent.value, &Self::AGENTS)));
        }
        let mut number = |name, least: usize, most: usize| match fields.optional::<usize>(name) {
            Some(Located { value, span }) if !(least..=most).contains(&value) => {
                let cause = phrase!("outwit-file.range", field = name, least, most);
                fields.report(Problem::at(span, cause));
                least
            }
            given => given.map_or(least, |given| given.value),
        };
        let trees = number("trees", 1, Self::MOST_TREES);
        let detour = number("detour", known.map_or(0, Self::least_detour), 999);
        Some(Self { agent: known?, trees, detour })
    }
}

impl Puzzle {
    /// Reads its fields, whatever the map is like. [`Self::fault`] says whether the two agree.
    pub fn read(fields: &mut Fields) -> Option<Located<Self>> {
        let mut found = Vec::new();
        if let Some(Located { value: (row, column), span }) = fields.optional("wolf") {
            found.push(Located { value: Self::Wolf(row, column), span });
        }
        if let Some(agent) = fields.optional::<String>("fool") {
            let span = agent.span.clone();
            found.extend(Fool::read(agent, fields).map(|fool| Located { value: Self::Fool(fool), span }));
        } else {
            for (name, stray) in ["trees", "detour"].map(|name| (name, fields.raw(name))) {
                if let Some(span) = stray.map(|stray| fields.span(stray)) {
                    fields.report(Problem::at(span, phrase!("outwit-file.stray", field = name)));
                }
            }
        }
        if let Some(Located { value, span }) = fields.optional::<String>("be") {
            if !value.eq_ignore_ascii_case("astar") {
                fields.report(Problem::at(span.clone(), phrase!("outwit-file.be")));
            }
            found.push(Located { value: Self::Be, span });
        }
        if let Some(second) = found.get(1) {
            fields.report(Problem::at(second.span.clone(), phrase!("outwit-file.second")));
        }
        found.into_iter().next()
    }

    pub fn write(&self, ron: &mut FieldWriter) {
        match self {
            Self::Wolf(row, column) => ron.field("wolf", &(row, column)),
            Self::Fool(Fool { agent, trees, detour }) => {
                ron.field("fool", agent);
                ron.field("trees", trees);
                if *detour > 0 {
                    ron.field("detour", detour);
                }
            }
            Self::Be => ron.field("be", &"astar"),
        }
    }

    /// Why it cannot be set in this forest.
    pub fn fault(&self, forest: &Forest) -> Option<Phrase> {
        // Within these, a hint or a walk is worked out in a moment.
        let most: usize = if let Self::Wolf(..) = self { 65 } else { 25 };
        let (rows, columns) = (forest.rows(), forest.columns());
        match *self {
            _ if rows.max(columns) > most => Some(phrase!("outwit-file.large", most)),
            Self::Wolf(row, column) if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) => {
                Some(phrase!("outwit-file.outside", rows, columns))
            }
            Self::Wolf(row, column) => match forest.ground(forest.cell(row - 1, column - 1)) {
                Ground::Tree => Some(phrase!("outwit-file.on-tree", row, column)),
                Ground::Entrance => Some(phrase!("outwit-file.on-her")),
                _ => None,
            },
            _ => None,
        }
    }
}
