//! What a chart's symbols mean: the two common ones are wall and path, and the rare ones are the ends.
//! Where a symbol could mean two things, the user is asked.

use std::cmp::Reverse;

use super::chart::{Chart, Hints};
use super::ends::Sketch;
use super::symbols::{BLANK, convention, habit, likely_meaning, ranked_convention};
use crate::files::Refusal;
use crate::games::maze::Ground::{self, Entrance, House, Mud, Path, Tree};
use crate::words::phrase;

/// Of two marks with no convention, one of these is the house. `X`, `*` and `@` are walls only where there are several.
const LIKELY_HOUSES: [&str; 9] = ["X", "x", "*", "$", "T", "D", "H", "M", "C"];

/// Each symbol's meaning as far as it can be told, and the first doubt about them.
pub(super) fn interpret(chart: &Chart, hints: &Hints) -> (Vec<Option<Ground>>, Result<(), Refusal>) {
    let meanings =
        chart.symbols.iter().map(|symbol| hints.legend.meaning_of(&symbol.name).or(symbol.given)).collect();
    let mut key = Key { chart, hints, counts: chart.counts(), meanings };
    let (pair, ends) = (key.find_wall_and_path(), key.find_ends());
    let verdict = pair.map_or(Ok(()), |pair| key.confirm(pair)).and(ends).and_then(|()| key.place_the_rest());
    (key.meanings, verdict)
}

struct Key<'a> {
    chart: &'a Chart,
    hints: &'a Hints,
    counts: Vec<usize>,
    meanings: Vec<Option<Ground>>,
}

impl<'a> Key<'a> {
    fn name(&self, symbol: usize) -> &'a str {
        &self.chart.symbols[symbol].name
    }

    fn lacks(&self, ground: Ground) -> bool {
        !self.meanings.iter().zip(&self.counts).any(|(&meaning, &count)| meaning == Some(ground) && count > 0)
    }

    /// The symbols with no meaning yet, the commonest first.
    fn unread(&self) -> Vec<usize> {
        let mut unread = Vec::from_iter(0..self.counts.len());
        unread.retain(|&symbol| self.meanings[symbol].is_none() && self.counts[symbol] > 0);
        unread.sort_by_key(|&symbol| Reverse(self.counts[symbol]));
        unread
    }

    /// The map, if some symbols meant this.
    fn sketch(&self, changes: &[(usize, Ground)]) -> Sketch {
        let mut meanings = self.meanings.clone();
        changes.iter().for_each(|&(symbol, ground)| meanings[symbol] = Some(ground));
        self.chart.sketch(&meanings)
    }

    fn ask_about(&self, symbol: usize, grounds: &[Ground]) -> Refusal {
        let name = self.name(symbol);
        let choices = grounds.iter().map(|&ground| self.hints.choice(&[(name, ground)]));
        Refusal::between(phrase!("maze-doubt-symbol", symbol = name), choices)
            .at(self.chart.symbols[symbol].place.clone())
    }

    /// Gives the two symbols back, the wall first, unless convention leaves no doubt which is which.
    fn find_wall_and_path(&mut self) -> Option<[usize; 2]> {
        let mut common = self.unread();
        common.retain(|&symbol| {
            let (name, count) = (self.name(symbol), self.counts[symbol]);
            match convention(name) {
                // `P` may be for path, and `B` for block.
                Some(Entrance | House) => count >= 5 && 10 * count >= self.chart.cells.len(),
                Some(Mud) => false,
                Some(_) => count > 1 || !"Xx*@".contains(name),
                None => count >= 3 || habit(name).is_some(),
            }
        });
        let wanted: Vec<_> = [Tree, Path].into_iter().filter(|&ground| self.lacks(ground)).collect();
        let usual = |among: &[usize], ground| {
            among.iter().copied().find(|&symbol| convention(self.name(symbol)) == Some(ground))
        };
        if wanted.iter().any(|&ground| usual(&common, ground).is_none()) {
            common.truncate(wanted.len());
        }
        let [wall, path] =
            [Tree, Path].map(|ground| usual(&common, ground).filter(|_| wanted.contains(&ground)));
        // Beside a path, a number may be a cost, and a second kind of path may be just that.
        let is_open_question = |other: usize| {
            let name = self.name(other);
            convention(name) == Some(Path) || name.parse::<u32>().is_ok_and(|number| number != 1)
        };
        let other_than = |symbol| common.iter().copied().find(|&other| Some(other) != symbol);
        let (wall, path, is_sure) = match (wall, path, &common[..]) {
            (Some(_), Some(_), _) => (wall, path, true),
            _ if wanted == [Tree] => (wall.or(other_than(None)), None, true),
            _ if wanted == [Path] => (None, path.or(other_than(None)), true),
            (None, None, &[only]) => (None, Some(only), true),
            (None, None, &[one, other]) if habit(self.name(one)) == Some(Path) => {
                (Some(other), Some(one), false)
            }
            (None, None, _) => (other_than(None), common.get(1).copied(), false),
            (Some(_), None, _) => (wall, other_than(wall), false),
            (None, Some(_), _) => (other_than(path), path, !other_than(path).is_some_and(is_open_question)),
        };
        wall.into_iter().for_each(|symbol| self.meanings[symbol] = Some(Tree));
        path.into_iter().for_each(|symbol| self.meanings[symbol] = Some(Path));
        wall.zip(path).filter(|_| !is_sure).map(<[usize; 2]>::from)
    }

    /// Keeps a wall and a path that have no convention only if the map itself rules out the reverse.
    fn confirm(&mut self, [wall, path]: [usize; 2]) -> Result<(), Refusal> {
        let (usual, hints) = (self.sketch(&[]), self.hints);
        let is_maze = |sketch: &Sketch| sketch.is_enclosed() && sketch.is_plausible(hints);
        if is_maze(&usual) {
            return Ok(());
        }
        let reverse = self.sketch(&[(wall, Path), (path, Tree)]);
        // Paths hang together, where walls that stand alone fall into many parts.
        let beats = |sketch: &Sketch, rival: &Sketch| {
            !rival.is_plausible(hints) || sketch.parts() == 1 && rival.parts() > 2 && !rival.is_enclosed()
        };
        let wins = |sketch: &Sketch, rival: &Sketch| sketch.is_solvable(hints) && beats(sketch, rival);
        let [one, other] = [wall, path].map(|symbol| self.name(symbol));
        // Numbers may be costs, which makes a third reading.
        let are_signs = [one, other].iter().all(|name| name.parse::<f32>().is_err());
        let holds = match (likely_meaning(one), likely_meaning(other)) {
            (Some(Tree), Some(Path)) if habit(one).is_some() => {
                beats(&usual, &reverse) && (usual.has_ends(hints) || !reverse.has_ends(hints))
            }
            (Some(Tree), None | Some(Path | Entrance | House)) if habit(one).is_none() => {
                !is_maze(&reverse) && (usual.is_solvable(hints) || !reverse.is_solvable(hints))
            }
            _ if habit(other) != Some(Path) && (is_maze(&reverse) || are_signs && wins(&reverse, &usual)) => {
                self.meanings.swap(wall, path);
                true
            }
            _ => are_signs && wins(&usual, &reverse),
        };
        if holds {
            return Ok(());
        }
        let mut readings = vec![[(one, Tree), (other, Path)], [(other, Tree), (one, Path)]];
        if habit(one).and(habit(other)).is_none() {
            let (usual, rarer) =
                if self.counts[wall] > self.counts[path] { (one, other) } else { (other, one) };
            readings.push([(usual, Path), (rarer, Mud)]);
        }
        let choices = readings.iter().map(|reading| self.hints.choice(reading));
        Err(Refusal::between(phrase!("maze-doubt-wall", one, other), choices))
    }

    fn find_ends(&mut self) -> Result<(), Refusal> {
        for end in [Entrance, House] {
            let mut own = self.unread();
            own.retain(|&symbol| convention(self.name(symbol)) == Some(end) && self.lacks(end));
            if let [only] = own[..] {
                self.meanings[only] = Some(end);
            }
        }
        let lacking: Vec<_> = [Entrance, House].into_iter().filter(|&end| self.lacks(end)).collect();
        let mut marks = self.unread();
        marks.retain(|&symbol| self.counts[symbol] <= 2 && ![BLANK, "~"].contains(&self.name(symbol)));
        marks.sort_by_key(|&symbol| {
            let name = self.name(symbol);
            let rank = ranked_convention(name).map(|(ground, rank)| (ground as u8, rank));
            (LIKELY_HOUSES.contains(&name), rank, name.parse::<i32>().ok(), symbol)
        });
        let cells: usize = marks.iter().map(|&symbol| self.counts[symbol]).sum();
        if marks.is_empty() || cells > lacking.len() {
            return Ok(());
        }
        // The marks are the ends unless the gaps in the border could be.
        let gaps = self.sketch(&Vec::from_iter(marks.iter().map(|&mark| (mark, House)))).free_gaps().len();
        if gaps == lacking.len() && self.hints.start.or(self.hints.house).is_none() {
            return Err(self.ask_about(marks[0], &[&lacking[..], &[Path, Tree]].concat()));
        }
        let skipped = usize::from(cells < lacking.len() && LIKELY_HOUSES.contains(&self.name(marks[0])));
        marks
            .into_iter()
            .zip(&lacking[skipped..])
            .for_each(|(symbol, &end)| self.meanings[symbol] = Some(end));
        Ok(())
    }

    /// A second kind of wall may be a route drawn in, and a blank among other paths may be a slip or a wall.
    fn place_the_rest(&mut self) -> Result<(), Refusal> {
        let has_named_wall =
            self.chart.symbols.iter().any(|symbol| self.hints.legend.meaning_of(&symbol.name) == Some(Tree));
        for symbol in self.unread() {
            let name = self.name(symbol);
            let is_out_of_reach = || {
                self.sketch(&[(symbol, Path)]).reach(self.hints)
                    == self.sketch(&[(symbol, Tree)]).reach(self.hints)
            };
            let is_terrain = |other: usize| {
                convention(self.name(other)) == Some(Path) || self.name(other).parse::<f32>().is_ok()
            };
            let has_own_path =
                (0..self.counts.len()).any(|other| self.meanings[other] == Some(Path) && is_terrain(other));
            self.meanings[symbol] = match convention(name) {
                Some(ground @ (Mud | Path)) if name != BLANK || !has_own_path => Some(ground),
                Some(Tree) if has_named_wall && !"Xx*@".contains(name) => Some(Tree),
                Some(Tree | Path) if is_out_of_reach() => Some(Tree),
                Some(end @ (Entrance | House)) => return Err(self.ask_about(symbol, &[end, Path, Tree])),
                _ => return Err(self.ask_about(symbol, &[Path, Tree, Mud])),
            };
        }
        Ok(())
    }
}
