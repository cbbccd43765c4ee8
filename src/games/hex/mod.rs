//! Hex, on two boards, and the agents that play it.

mod alphabeta;
mod analysis;
mod bench;
mod best;
mod choice;
mod depict;
mod dialect;
mod dijkstra;
mod field;
mod grid;
mod intent;
mod maths;
mod network;
mod paths;
mod points;
mod rows;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use analysis::{Survey, VirtualLink};
pub(crate) use grid::{Board, Cell, Grid, SIZES, Stone};
pub(crate) use paths::Path;
pub use rules::Hex;
pub(crate) use rules::Move;

use super::Facts;
use super::two_player::graded::{self, Grade, Graded};
use super::two_player::{BoxedAgent, Rival, TwoPlayer, mcts_agent, mole};
use crate::engine::{Entry, OptionInfo, Options, Proof, Side};
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::picture::{Mark, Vec2};
use crate::words::{Phrase, phrase};

/// The fields of a level that list each colour's stones.
const STONE_FIELDS: [&str; 2] = ["red", "blue"];

pub(crate) fn bad_size(size: &str) -> Phrase {
    phrase!("hex-bad-size", size, least = *SIZES.start(), most = *SIZES.end())
}

impl Graded for Hex {
    const GRADES: [Grade; 3] = [
        Grade { adviser: "alphabeta:depth=1", slack: 0.3 },
        Grade { adviser: "alphabeta:depth=2", slack: 0.03 },
        Grade { adviser: "best:iterations=8", slack: 0.04 },
    ];
}

impl TwoPlayer for Hex {
    const FACTS: &'static Facts = &Facts {
        name: "hex",
        options: &[
            OptionInfo::new("size", "10"),
            OptionInfo::choice("board", &Board::NAMES),
            OptionInfo::choice("swap", &["false", "true"]),
        ],
        usual_agent: "medium",
        showcase: &["mcts", "medium"],
        rivals: &[
            Rival::new("snail", "easy:slack=0.2"),
            Rival::new("duckling", "easy:slack=0.09"),
            Rival::new("rabbit", "easy:slack=0.04"),
            Rival::new("frog", "medium"),
            Rival::new("hedgehog", "alphabeta:depth=2"),
            Rival::new("owl", "alphabeta:depth=4"),
            Rival::new("fox", "best:iterations=2,noise=14").formerly("best:iterations=2"),
            Rival::new("bear", "best:iterations=2,noise=4").formerly("best:iterations=30"),
            Rival::new("wolf", "best:iterations=40,noise=3").formerly("best:iterations=300"),
        ],
        deals: [
            ("hex:size=4,board=rhombus,keys=2,iterations=100", 24),
            ("hex:size=5,board=rhombus,keys=2,iterations=200", 36),
            ("hex:size=6,board=rhombus,keys=2,iterations=300", 48),
        ],
        learners: &[training::LEARNER],
        bench: bench::BENCH,
    };
    const ANALYST: &'static str = "best";

    fn from_options(options: &Options) -> Result<Self, Phrase> {
        let board =
            if options.choice("board") == Board::Rhombus.name() { Board::Rhombus } else { Board::EvenR };
        Ok(Self::new(board, options.within("size", SIZES)?, options.value("swap")?))
    }

    fn option_values(&self) -> Vec<(&'static str, String)> {
        vec![
            ("size", self.grid().size.to_string()),
            ("board", self.grid().board.name().to_owned()),
            ("swap", self.has_swap_rule().to_string()),
        ]
    }

    fn read_board(fields: &mut Fields) -> Option<Self> {
        // A field that is there but unreadable gives no board, lest good moves be blamed for it.
        let size = fields.raw("size").map(|raw| fields.typed::<usize>(raw));
        let board = fields.raw("board").map_or(Some(Board::default()), |raw| Some(fields.typed(raw)?.value));
        let swap_rule = fields.raw("swap").map_or(Some(false), |raw| Some(fields.typed(raw)?.value));
        let stones = STONE_FIELDS
            .map(|name| fields.raw(name).map_or(Some(Vec::new()), |raw| fields.list::<String>(raw)));
        let turn = fields.raw("turn").map_or(Some(None), |raw| Some(Some(fields.typed(raw)?.value)));
        let size = match size {
            None => rules::DEFAULT_SIZE,
            Some(Some(size)) if !SIZES.contains(&size.value) => {
                fields.report(Problem::at(size.span, bad_size(&size.value.to_string())));
                return None;
            }
            Some(size) => size?.value,
        };
        let (mut position, mut is_sound) = (Self::new(board?, size, swap_rule?), true);
        for (stone, cells) in Stone::BOTH.into_iter().zip(stones) {
            for Located { value, span } in cells? {
                let (grid, name) = (position.grid(), value.trim());
                let cause = match Cell::parse(name).filter(|&cell| grid.contains(cell)) {
                    None => {
                        phrase!("hex-not-a-cell", move = name, last = grid.cell(grid.area - 1).to_string())
                    }
                    Some(cell) if position.owner(cell).is_some() => phrase!("move-cell-taken", move = name),
                    Some(cell) => {
                        position = position.with_stone(cell, Some(stone));
                        continue;
                    }
                };
                fields.report(Problem::at(span, cause));
                is_sound = false;
            }
        }
        is_sound.then_some(position.with_mover(turn?.unwrap_or_else(|| position.usual_mover())))
    }

    fn write_board(&self, ron: &mut FieldWriter) {
        ron.field("size", &self.grid().size);
        ron.field("board", &self.grid().board);
        ron.field("swap", &self.has_swap_rule());
        if self.is_set_up() {
            for (name, stone) in STONE_FIELDS.into_iter().zip(Stone::BOTH) {
                let cells: Vec<_> = self.cells_of(stone).map(|cell| cell.to_string()).collect();
                if !cells.is_empty() {
                    ron.wrapped(name, &cells);
                }
            }
            ron.field("turn", &self.mover());
        }
    }

    fn pieces_set_up(&self) -> Vec<(Side, String)> {
        let of = |stone: Stone| {
            self.cells_of(stone).map(move |cell| (Side::BOTH[stone.index()], cell.to_string()))
        };
        Stone::BOTH.into_iter().flat_map(of).collect()
    }

    fn agents() -> Vec<Entry<BoxedAgent<Self>>> {
        const MCTS: [OptionInfo; 4] = mcts_agent::options("", "1s", "0.5");
        let own =
            [dijkstra::entry(), alphabeta::entry(), mcts_agent::entry(&MCTS), solver::entry(), best::entry()];
        graded::entries().into_iter().chain(own).chain([mole::entry()]).collect()
    }

    fn pieces_of(&self, player: Side) -> Side {
        Side::BOTH[self.stone_of(player).index()]
    }

    fn rows(&self) -> Vec<Vec<Option<Side>>> {
        let player = |cell| self.owner(cell).map(|stone| self.pieces_of(Side::BOTH[stone.index()]));
        let cells: Vec<_> = self.grid().cells().map(player).collect();
        cells.chunks(self.grid().size).map(<[_]>::to_vec).collect()
    }

    fn symbol(&self, player: Side) -> char {
        self.stone_of(player).symbol()
    }

    fn side_name(&self, player: Side) -> Phrase {
        self.stone_of(player).name()
    }

    /// There are no draws, so the second player swaps if the first stone wins, and otherwise plays on.
    fn known_result(&self) -> Option<Proof> {
        self.risks_swap().then_some(Proof::Loss)
    }

    fn aim(&self) -> Phrase {
        let aim = if self.mover() == self.grid().vertical() {
            phrase!("hex-aim-down")
        } else {
            phrase!("hex-aim-across")
        };
        if self.can_swap() { phrase!("hex-aim-or-swap", aim) } else { aim }
    }

    fn intent(&self, action: Move, message: &Phrase) -> Phrase {
        match action {
            Move::Place(cell) => self.intent_of(cell, message),
            Move::Swap => message.attribute("swap"),
        }
    }

    fn cell_mark(&self, action: Move) -> Option<Mark> {
        match action {
            Move::Place(cell) => Some(self.grid().cell_mark(cell)),
            Move::Swap => None,
        }
    }

    fn piece_marks(pieces: Side, centre: Vec2, size: f32) -> Vec<Mark> {
        Stone::BOTH[pieces.index()].marks(centre, size * 0.72)
    }
}
