//! What symbols and words usually mean in a maze, and what the user says that they mean.

use std::fmt;
use std::str::FromStr;

use crate::games::maze::Ground;
use crate::words::{Phrase, phrase};

/// The name of a space, or of an empty field.
pub(crate) const BLANK: &str = "space";
/// What `--legend` calls each of [`Ground::ALL`].
const ROLES: [&str; 5] = ["wall", "path", "start", "house", "mud"];

/// The symbols and words for each of [`Ground::ALL`]. Of two ends in one list, the earlier is the start.
const CONVENTIONS: [&str; 5] = [
    "# % █ ▓ ▒ ■ ⬛ 🟫 🧱 [ W X * @ wall walls pared muro obstacle blocked",
    "space . _ · □ ░ ⬜ path paths free empty open camino libre",
    "start inicio entrada entrance green 🟩 I A P S",
    "B E G F end goal exit finish fin meta salida red 🟥",
    "~",
];

/// What most files mean by a symbol, and its place in that meaning's list.
pub(super) fn ranked_convention(name: &str) -> Option<(Ground, usize)> {
    let rank = |list: &str| list.split(' ').position(|known| known.eq_ignore_ascii_case(name));
    Ground::ALL.into_iter().zip(CONVENTIONS).find_map(|(ground, list)| Some((ground, rank(list)?)))
}

pub(super) fn convention(name: &str) -> Option<Ground> {
    Some(ranked_convention(name)?.0)
}

/// The same, for symbols that many files use the other way round.
pub(super) fn habit(name: &str) -> Option<Ground> {
    match name {
        "1" | "-1" | "true" | "True" | "TRUE" => Some(Ground::Tree),
        "0" | "false" | "False" | "FALSE" => Some(Ground::Path),
        _ => None,
    }
}

/// By convention, or else by habit.
pub(super) fn likely_meaning(name: &str) -> Option<Ground> {
    convention(name).or(habit(name))
}

/// Symbols with their meaning: `` `#` `%` wall ``.
pub(super) fn in_words<'a>(names: impl IntoIterator<Item = &'a str>, ground: Ground) -> Phrase {
    let symbols: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    let meaning = Phrase::keyed(format!("maze-role.{}", Legend::role(ground)));
    phrase!("maze-reading-symbol", symbols = symbols.join(" "), meaning)
}

/// Meanings that the user gives: `wall=0,path=1,start=I,house=X`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend(Vec<(Ground, String)>);

impl Legend {
    /// What `--legend` calls a kind of cell.
    pub fn role(ground: Ground) -> &'static str {
        ROLES[ground as usize]
    }

    pub fn set(&mut self, symbol: &str, ground: Ground) {
        self.0.retain(|(_, name)| name != symbol);
        self.0.push((ground, symbol.to_owned()));
    }

    pub(super) fn meaning_of(&self, symbol: &str) -> Option<Ground> {
        self.0.iter().find(|(_, name)| name == symbol).map(|&(ground, _)| ground)
    }

    /// A symbol that the file lacks is a slip, which must not pass for having been obeyed.
    pub(super) fn check(&self, symbols: &[&str]) -> Result<(), Phrase> {
        let absent = self.0.iter().find(|(_, name)| !symbols.contains(&name.as_str()));
        absent.map_or(Ok(()), |(_, name)| {
            Err(phrase!("maze-legend-absent", symbol = name, symbols = symbols.join(" ")))
        })
    }
}

impl FromStr for Legend {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let mut legend = Self::default();
        let place = |role: &str| ROLES.iter().position(|known| known.eq_ignore_ascii_case(role.trim()));
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let meant = part.split_once('=').and_then(|(role, name)| Some((place(role)?, name.trim())));
            let (role, name) =
                meant.ok_or_else(|| phrase!("maze-legend-expected", roles = ROLES.join(", ")))?;
            legend.set(if name.is_empty() { BLANK } else { name }, Ground::ALL[role]);
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<_> =
            self.0.iter().map(|(ground, name)| format!("{}={name}", Self::role(*ground))).collect();
        formatter.write_str(&parts.join(","))
    }
}
