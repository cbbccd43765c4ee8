//! Ultimate tic-tac-toe: nine boards, where each move picks the opponent's board.

mod bench;
mod best;
mod depict;
mod grid;
mod minimax;
mod network;
mod playout;
mod rules;
mod training;

use rules::Ending;
pub(crate) use rules::Square;
pub use rules::Ultimate;

use super::two_player::graded::{self, Grade, Graded};
use super::two_player::{BoxedAgent, Rival, TwoPlayer, htp, mcts_agent, mole};
use super::{Facts, tictactoe};
use crate::engine::{Entry, Game, OptionInfo, Options, Position, Side};
use crate::files::{FieldWriter, Fields};
use crate::picture::{Mark, Vec2};
use crate::words::{Phrase, phrase};

const ENDING: OptionInfo = OptionInfo::choice("ending", &Ending::NAMES);

impl TwoPlayer for Ultimate {
    const FACTS: &'static Facts = &Facts {
        name: "ultimate",
        options: &[ENDING],
        usual_agent: "medium",
        showcase: &["mcts", "medium"],
        rivals: &[
            Rival::new("snail", "easy"),
            Rival::new("duckling", "mcts:iterations=100,memory=50MB"),
            Rival::new("rabbit", "minimax:depth=2"),
            Rival::new("hedgehog", "minimax:depth=4"),
            Rival::new("owl", "best:iterations=5,memory=50MB"),
            Rival::new("fox", "best:iterations=30,memory=50MB"),
            Rival::new("bear", "best:iterations=250,memory=50MB"),
            Rival::new("wolf", "best:iterations=10000,memory=50MB"),
        ],
        deals: [
            ("ultimate:keys=1,iterations=300", 24),
            ("ultimate:keys=1,iterations=400", 38),
            ("ultimate:keys=1,iterations=600", 50),
        ],
        learners: &[training::LEARNER],
        bench: bench::BENCH,
    };
    const ANALYST: &'static str = "best";

    fn from_options(options: &Options) -> Result<Self, Phrase> {
        Ok(Self::new(Ending::ALL[usize::from(options.choice(ENDING.name) != ENDING.default)]))
    }

    fn option_values(&self) -> Vec<(&'static str, String)> {
        vec![(ENDING.name, Ending::NAMES[self.ending as usize].to_owned())]
    }

    fn read_board(fields: &mut Fields) -> Option<Self> {
        Some(Self::new(fields.optional(ENDING.name).map_or(Ending::Draw, |ending| ending.value)))
    }

    fn write_board(&self, ron: &mut FieldWriter) {
        if self.ending != Ending::Draw {
            ron.field(ENDING.name, &self.ending);
        }
    }

    fn coordinates(square: Square) -> Option<[usize; 2]> {
        Some(square.coordinates())
    }

    fn agents() -> Vec<Entry<BoxedAgent<Self>>> {
        const MCTS: [OptionInfo; 4] = mcts_agent::options("", "1s", "1.0");
        graded::entries()
            .into_iter()
            .chain([minimax::entry(), mcts_agent::entry(&MCTS), best::entry()])
            .chain([mole::entry()])
            .collect()
    }

    fn rows(&self) -> Vec<Vec<Option<Side>>> {
        (0..9).map(|board| (0..9).map(|cell| self.owner(Square::new(board, cell))).collect()).collect()
    }

    fn symbol(&self, player: Side) -> char {
        tictactoe::symbol(player)
    }

    fn side_name(&self, player: Side) -> Phrase {
        Phrase::verbatim(&self.symbol(player).to_string())
    }

    fn aim(&self) -> Phrase {
        match self.forced_board() {
            Some(board) => phrase!("ultimate-aim-board", board = rules::board_letter(board)),
            None => phrase!("ultimate-aim-anywhere"),
        }
    }

    fn intent(&self, square: Square, message: &Phrase) -> Phrase {
        let (board, after) = (square.board(), self.after(square));
        let theirs = self.marks[self.turn().other().index()][board] | 1 << square.cell();
        let errand = match after.forced_board() {
            Some(board) => message.attribute("send").with("board", board),
            None => message.attribute("free"),
        };
        if after.board_winner(board).is_some() {
            message.attribute("take").with("errand", errand)
        } else if grid::has_line(theirs) {
            message.attribute("block").with("errand", errand)
        } else {
            errand
        }
    }

    fn cell_mark(&self, square: rules::Square) -> Option<Mark> {
        Some(depict::cell_mark(square))
    }

    fn piece_marks(pieces: Side, centre: Vec2, size: f32) -> Vec<Mark> {
        depict::piece_marks(pieces, centre, size)
    }
}

impl htp::Dialect for Ultimate {}

impl Graded for Ultimate {
    const GRADES: [Grade; 3] = [
        Grade { adviser: "minimax:depth=1", slack: 0.1 },
        Grade { adviser: "minimax:depth=3", slack: 0.02 },
        Grade { adviser: "best:iterations=20,memory=5MB", slack: 0.04 },
    ];
}
