//! What a chart's symbols mean: the two common ones are wall and path, and the rare ones are the ends.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::ends::Sketch;
use super::{Chart, Hints};
use crate::games::maze::Ground::{self, Entrance, House, Mud, Path, Tree};
use crate::words::{Phrase, phrase};

/// The name of a space, or of an empty field.
pub(crate) const BLANK: &str = "space";
/// What `--legend` calls each of [`Ground::ALL`].
const ROLES: [&str; 5] = ["wall", "path", "start", "house", "mud"];

const WALLS: &[&str] =
    &["#", "%", "█", "▓", "▒", "■", "⬛", "🟫", "🧱", "[", "W", "X", "*", "@", "wall", "pared", "muro"];
const PATHS: &[&str] = &[BLANK, ".", "_", "·", "□", "░", "⬜", "path", "free", "empty", "camino"];
/// Walls where there are many, and a mark where there is one.
const WALLS_OR_MARKS: &[&str] = &["X", "*", "@"];
/// Where a file has two of one list and none of the other, the earlier of the two is the start.
const STARTS: &[&str] = &["start", "inicio", "entrada", "green", "🟩", "I", "A", "P", "S"];
const HOUSES: &[&str] =
    &["B", "E", "G", "F", "end", "goal", "exit", "finish", "fin", "meta", "salida", "red", "🟥"];
/// Of two marks that are in neither list, one of these is the house.
const LIKELY_HOUSES: &[&str] = &["X", "*", "$", "T", "D", "H", "M", "C"];

fn rank(list: &[&str], name: &str) -> Option<usize> {
    list.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// What most files mean by a symbol.
pub(super) fn convention(name: &str) -> Option<Ground> {
    let lists = [WALLS, PATHS, STARTS, HOUSES, &["~"]];
    Ground::ALL.into_iter().zip(lists).find(|(_, list)| rank(list, name).is_some()).map(|(ground, _)| ground)
}

/// The same, for symbols that many files use the other way round.
pub(super) fn habit(name: &str) -> Option<Ground> {
    rank(&["1", "-1", "true"], name).map(|_| Tree).or(rank(&["0", "false"], name).map(|_| Path))
}

pub(super) fn in_words(ground: Ground) -> Phrase {
    Phrase::keyed(format!("maze-role.{}", Legend::role(ground)))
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
    pub(super) fn check(&self, has_legend: bool, symbols: &[&str]) -> Result<(), Phrase> {
        match self.0.iter().find(|(_, name)| !has_legend || !symbols.contains(&name.as_str())) {
            None => Ok(()),
            Some(_) if !has_legend => Err(phrase!("maze-legend-needless")),
            Some((_, name)) => Err(phrase!("maze-legend-absent", symbol = name, symbols = symbols.join(" "))),
        }
    }
}

impl FromStr for Legend {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let mut legend = Self::default();
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let meant =
                part.split_once('=').and_then(|(role, name)| Some((rank(&ROLES, role.trim())?, name.trim())));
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

/// Each symbol's meaning, where one is found, and the doubts about them.
pub(super) fn interpret(chart: &Chart, hints: &Hints) -> (Vec<Option<Ground>>, Vec<Phrase>) {
    let said = |name: &str| hints.legend.meaning_of(name).filter(|_| chart.has_legend);
    let meanings = chart.symbols.iter().map(|symbol| said(&symbol.name).or(symbol.given)).collect();
    let mut guess = Guess { chart, hints, counts: chart.counts(), meanings, doubts: Vec::new() };
    let rivals = guess.find_wall_and_path();
    guess.find_ends();
    if let Some([wall, path]) = rivals {
        guess.weigh(wall, path);
    }
    guess.place_the_rest();
    (guess.meanings, guess.doubts)
}

struct Guess<'a> {
    chart: &'a Chart,
    hints: &'a Hints,
    counts: Vec<usize>,
    meanings: Vec<Option<Ground>>,
    doubts: Vec<Phrase>,
}

impl<'a> Guess<'a> {
    fn name(&self, symbol: usize) -> &'a str {
        &self.chart.symbols[symbol].name
    }

    fn has(&self, ground: Ground) -> bool {
        self.meanings.iter().zip(&self.counts).any(|(&meaning, &count)| meaning == Some(ground) && count > 0)
    }

    /// The symbols with no meaning yet, the commonest first.
    fn unread(&self) -> Vec<usize> {
        let mut unread = Vec::from_iter(0..self.counts.len());
        unread.retain(|&symbol| self.meanings[symbol].is_none() && self.counts[symbol] > 0);
        unread.sort_by_key(|&symbol| Reverse(self.counts[symbol]));
        unread
    }

    fn sketch(&self) -> Sketch {
        Sketch::of(self.chart, &self.meanings)
    }

    /// Gives the two symbols back if nothing but the shape of the maze can tell which is which.
    fn find_wall_and_path(&mut self) -> Option<[usize; 2]> {
        let is_letter_of_an_end = |symbol| matches!(convention(self.name(symbol)), Some(Entrance | House));
        let mut common = self.unread();
        common.retain(|&symbol| {
            let (name, count) = (self.name(symbol), self.counts[symbol]);
            match convention(name) {
                // `P` may be for path, and `B` for block.
                Some(Entrance | House) => {
                    count >= 5 && (1..9).contains(&(10 * count / self.chart.cells.len()))
                }
                Some(Mud) => false,
                Some(_) => count > 1 || rank(WALLS_OR_MARKS, name).is_none(),
                None => count >= 3 || habit(name).is_some(),
            }
        });
        common.sort_by_key(|&symbol| is_letter_of_an_end(symbol));
        let usual =
            |ground| common.iter().copied().find(|&symbol| convention(self.name(symbol)) == Some(ground));
        let mut found = [usual(Tree), usual(Path)];
        let is_wanted = [!self.has(Tree), !self.has(Path)];
        let mut rivals = None;
        if is_wanted == [true; 2] && found.contains(&None) {
            common.truncate(2);
            found = found.map(|symbol| symbol.filter(|symbol| common.contains(symbol)));
            let meaning = |symbol: usize| convention(self.name(symbol)).or(habit(self.name(symbol)));
            match common[..] {
                [only] => {
                    found = if meaning(only) == Some(Tree) { [Some(only), None] } else { [None, Some(only)] }
                }
                [one, other]
                    if found == [None; 2]
                        || meaning(one) == meaning(other)
                            && habit(self.name(one)).or(habit(self.name(other))).is_none() =>
                {
                    let is_reversed = meaning(one) == Some(Path) || meaning(other) == Some(Tree);
                    let pair = if is_reversed { [other, one] } else { [one, other] };
                    (found, rivals) = (pair.map(Some), Some(pair));
                }
                _ => {}
            }
        }
        for (role, ground) in [Tree, Path].into_iter().enumerate().filter(|&(role, _)| is_wanted[role]) {
            let is_spare = |&&symbol: &&usize| is_wanted[1 - role] && found[1 - role] == Some(symbol);
            let other = common.iter().find(|symbol| !is_spare(symbol)).copied();
            found[role].or(other).into_iter().for_each(|symbol| self.meanings[symbol] = Some(ground));
        }
        rivals
    }

    fn find_ends(&mut self) {
        let marks = |guess: &Self, list: &[&str], ground| {
            let mut marks = guess.unread();
            marks.retain(|&symbol| convention(guess.name(symbol)) == Some(ground));
            marks.sort_by_key(|&symbol| rank(list, guess.name(symbol)));
            marks
        };
        let (mut starts, mut houses) = (marks(self, STARTS, Entrance), marks(self, HOUSES, House));
        match (starts.len(), houses.len()) {
            (2, 0) if !self.has(House) => houses.extend(starts.pop()),
            (0, 2) if !self.has(Entrance) => starts.push(houses.remove(0)),
            // The user has named another start.
            (_, 0) if self.has(Entrance) && !self.has(House) => houses.append(&mut starts),
            (0, _) if self.has(House) && !self.has(Entrance) => starts.append(&mut houses),
            _ => {}
        }
        starts.into_iter().for_each(|symbol| self.meanings[symbol] = Some(Entrance));
        houses.into_iter().for_each(|symbol| self.meanings[symbol] = Some(House));

        let mut rare = self.unread();
        rare.retain(|&symbol| self.counts[symbol] <= 2 && ![BLANK, "~"].contains(&self.name(symbol)));
        rare.sort_by_key(|&symbol| {
            (rank(LIKELY_HOUSES, self.name(symbol)).is_some(), self.name(symbol).parse::<i32>().ok(), symbol)
        });
        let lacks = [Entrance, House].map(|end| !self.has(end));
        if rare.is_empty() || lacks == [false; 2] {
            return;
        }
        let gaps = self.sketch().free_gaps().len();
        if lacks == [true; 2] && gaps == 2 && rare.len() == 1 && self.counts[rare[0]] == 1 {
            return;
        }
        let is_house_only = rare.len() == 1 && lacks[1] && rank(LIKELY_HOUSES, self.name(rare[0])).is_some();
        let start = (lacks[0] && !is_house_only).then(|| rare.remove(0));
        for (symbol, end) in [(start, Entrance), (rare.pop().filter(|_| lacks[1]), House)] {
            let Some(symbol) = symbol else { continue };
            self.meanings[symbol] = Some(end);
            // A gap in the border could be that end instead.
            if gaps > 0 && (lacks != [true; 2] || gaps > 1 && convention(self.name(symbol)).is_some()) {
                self.doubt(symbol, end, convention(self.name(symbol)).unwrap_or(Path));
            }
        }
    }

    /// Keeps the wall and the path as they are, or exchanges them, by which makes the better maze.
    fn weigh(&mut self, wall: usize, path: usize) {
        let is_habit = habit(self.name(wall)) == Some(Tree) || habit(self.name(path)) == Some(Path);
        let usual = self.sketch();
        if usual.is_enclosed() {
            return;
        }
        self.meanings.swap(wall, path);
        let lead = usual.merit(self.hints) - self.sketch().merit(self.hints);
        if lead >= 0.0 {
            self.meanings.swap(wall, path);
        }
        // What most files mean needs less of a lead to be believed, and is never overruled in silence.
        let is_in_doubt = match is_habit {
            true if usual.cohesion() >= 1.0 => lead <= 0.0,
            true => lead < 0.25,
            false => lead.abs() < 1.0,
        };
        if is_in_doubt {
            let [wall, path] =
                if lead >= 0.0 { [wall, path] } else { [path, wall] }.map(|symbol| self.name(symbol));
            self.doubts.push(phrase!("maze-doubt-wall", wall = wall, path = path));
        }
    }

    /// A second kind of wall may be a route drawn in, and a blank among other paths may be a slip.
    fn place_the_rest(&mut self) {
        for symbol in self.unread() {
            let (name, has_wall) = (self.name(symbol), self.has(Tree));
            self.meanings[symbol] = convention(name).or(habit(name));
            match self.meanings[symbol] {
                Some(Tree) if has_wall => {
                    let is_blocked = !self.sketch().is_solvable(self.hints);
                    self.meanings[symbol] = Some(Path);
                    let is_route = is_blocked && self.sketch().is_solvable(self.hints);
                    let [taken, other] = if is_route { [Path, Tree] } else { [Tree, Path] };
                    self.meanings[symbol] = Some(taken);
                    self.doubt(symbol, taken, other);
                }
                Some(Path) if name == BLANK && self.hints.legend.0.iter().all(|&(said, _)| said != Path) => {
                    self.doubt(symbol, Path, Tree)
                }
                _ => {}
            }
        }
    }

    fn doubt(&mut self, symbol: usize, taken: Ground, other: Ground) {
        let (symbol, flag) = (self.name(symbol), Legend::role(other));
        self.doubts.push(phrase!(
            "maze-doubt-symbol",
            symbol = symbol,
            taken = in_words(taken),
            other = in_words(other),
            role = flag
        ));
    }
}
