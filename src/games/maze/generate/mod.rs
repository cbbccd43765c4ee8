//! Grows mazes from a seed.

mod garden;

use super::{Cell, LONGEST_SIDE, MazeLevel};
use crate::engine::{OptionInfo, OptionValue, Options, Spec};
use crate::games::one_player::Generated;
use crate::words::{Caption, ErrorKind, Phrase, phrase};

const SHORTEST_SIDE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson];

    const NAMES: [&str; 4] = ["backtracker", "prim", "kruskal", "wilson"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("maze-method-{}", self.name()))
    }

    pub fn idea(self) -> Phrase {
        Phrase::keyed(format!("maze-method-{}.idea", self.name()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub method: Method,
    pub rows: usize,
    pub columns: usize,
    /// The share, from 0 to 1, of a perfect maze's inner hedges that are opened. Each makes a loop.
    pub loops: f64,
    pub solvable: bool,
    /// Puts the house on the far edge, where a hand follower always finds it, and not deep inside.
    pub house_on_edge: bool,
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            method: Method::Backtracker,
            rows: 21,
            columns: 29,
            loops: 0.0,
            solvable: true,
            house_on_edge: false,
            seed: 0,
        }
    }
}

/// One change to the growing maze, for whoever watches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub cell: Cell,
    pub becomes: Plot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plot {
    Tree,
    /// On the method's mind: on its stack, its frontier or its random walk.
    Pending,
    Path,
}

impl Recipe {
    /// From the flags of `recreo generate`, as options.
    pub fn read(flags: &Spec, seed: u64) -> Result<Self, Phrase> {
        const OPTIONS: &[OptionInfo] = &[
            OptionInfo::new("size", "21x29"),
            OptionInfo::choice("method", &Method::NAMES),
            OptionInfo::new("loops", "0"),
            OptionInfo::new("unsolvable", "false"),
            OptionInfo::new("house-on-edge", "false"),
        ];
        let options = Options::check(flags, OPTIONS)?;
        let ((rows, columns), method) = (options.value("size")?, options.choice("method"));
        Ok(Self {
            method: Method::ALL
                .into_iter()
                .find(|known| known.name() == method)
                .unwrap_or(Method::Backtracker),
            rows,
            columns,
            loops: options.value::<Share>("loops")?.0,
            solvable: !options.value::<bool>("unsolvable")?,
            house_on_edge: options.value("house-on-edge")?,
            seed,
        })
    }

    /// What [`Self::read`] reads.
    pub fn flags(&self) -> Spec {
        (Spec::named("maze").with("size", format!("{}x{}", self.rows, self.columns)))
            .with("method", self.method.name())
            .with("loops", self.loops)
            .with("unsolvable", !self.solvable)
            .with("house-on-edge", self.house_on_edge)
    }

    /// A name for its mazes, whatever the seed.
    pub fn family(&self) -> Caption {
        Caption::new(&format!("{} {}x{}", self.method.name(), self.rows, self.columns))
    }

    /// Its maze, with the words for its file.
    pub fn named(&self, setup: MazeLevel) -> Generated<MazeLevel> {
        let name = Caption::new(&format!("{} #{}", self.family().text, self.seed));
        Generated { setup, name, family: self.family(), preamble: format!("// {}\n", self.command()) }
    }

    /// The command that grows the same maze again.
    pub fn command(&self) -> String {
        let Self { method, rows, columns, loops, solvable, house_on_edge, seed } = *self;
        let switches = [(!solvable, " --unsolvable"), (house_on_edge, " --house-on-edge")];
        let switches: String =
            switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)).collect();
        let method = method.name();
        format!(
            "recreo generate maze --method {method} --size {rows}x{columns} --loops {loops}{switches} --seed {seed}"
        )
    }

    pub async fn grow(&self, mut watch: impl FnMut(Growth) + Send) -> Result<MazeLevel, Phrase> {
        let Self { rows, columns, .. } = *self;
        if rows.min(columns) < SHORTEST_SIDE || rows.max(columns) > LONGEST_SIDE {
            return Err(phrase!("option-maze-size", least = SHORTEST_SIDE, most = LONGEST_SIDE)
                .of_kind(ErrorKind::Usage));
        }
        Ok(garden::grow(self, &mut watch).await)
    }
}

/// From 0 to 1, or a percentage.
struct Share(f64);

impl OptionValue for Share {
    fn read(text: &str) -> Result<Self, Phrase> {
        let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
        let share = number.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / whole);
        share
            .filter(|share| (0.0..=1.0).contains(share))
            .map(Self)
            .ok_or_else(|| phrase!("expected-range", least = "0", most = "1"))
    }
}
