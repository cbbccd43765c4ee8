use std::collections::HashMap;

use rand::seq::IndexedRandom;

use super::analysis::Win;
use super::paths::{Sources, cheapest_path};
use super::points::Points;
use super::*;
use crate::engine::{Game, History, Insight, Outcome, Position, Rng, Stop, decide, perft, seeded};
use crate::games::two_player::roster;
pub(super) use crate::testing::game_after as game;

/// At most `length` random moves.
pub(super) fn random_game(start: Hex, length: usize, rng: &mut Rng) -> History<Hex> {
    let mut game = History::new(start);
    while let Some(&action) =
        game.position().legal_moves().choose(rng).filter(|_| game.moves().len() < length)
    {
        game.play(action);
    }
    game
}

pub(super) fn ask(agent: &str, game: &History<Hex>) -> Insight<Move> {
    let mut agent = roster::<Hex>().build(&agent.parse().unwrap(), seeded(1)).unwrap();
    decide(agent.as_mut(), game, &Stop::default()).unwrap()
}

#[test]
fn cells_touch_as_the_rules_say() {
    let touching = |board, name| {
        let grid = Grid::of(board, 5);
        let mut cells: Vec<_> = grid.neighbours(grid.index(Cell::parse(name).unwrap())).collect();
        cells.sort();
        cells.iter().map(|&cell| grid.cell(cell).to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(touching(Board::EvenR, "c3"), "c2 d2 b3 d3 c4 d4");
    assert_eq!(touching(Board::EvenR, "c2"), "b1 c1 b2 d2 b3 c3");
    assert_eq!(touching(Board::Rhombus, "c3"), "c2 d2 b3 d3 b4 c4");
}

#[test]
fn bit_floods_and_path_searches_agree_on_every_winner() {
    let mut rng = seeded(2);
    for (board, size) in SIZES.flat_map(|size| [(Board::EvenR, size), (Board::Rhombus, size)]) {
        for _ in 0..5 {
            let game = random_game(Hex::new(board, size, true), usize::MAX, &mut rng);
            let (end, winner) = (game.position(), game.position().winner().unwrap());
            let chain = end.cheapest_path(winner).unwrap();
            assert!(
                chain.cost == 0
                    && chain.cells.iter().any(|&cell| game.moves().last() == Some(&Move::Place(cell)))
            );
            assert_eq!(end.cheapest_path(winner.other()), None);
        }
    }
}

#[test]
fn a_swap_exchanges_sides_and_leaves_the_stone() {
    let start = Hex::new(Board::Rhombus, 2, true);
    assert_eq!(perft(&start, 2), 16);
    let swapped = *game(start, "a1 swap").position();
    assert_eq!((swapped.turn(), swapped.mover()), (Side::First, Stone::Blue));
    assert!(swapped.parse_move("swap").is_err());
    assert_eq!(game(start, "a1 swap b1 a2").position().outcome(), Some(Outcome::Win(Side::Second)));
}

#[test]
fn fast_playouts_have_the_odds_of_random_play() {
    fn odds(position: &Hex) -> f32 {
        let moves = position.legal_moves();
        match position.outcome() {
            Some(outcome) => outcome.value_for(Side::First),
            None => moves.iter().map(|&step| odds(&position.after(step))).sum::<f32>() / moves.len() as f32,
        }
    }
    let mut rng = seeded(3);
    for (board, moves) in [(Board::EvenR, "a1 b2"), (Board::Rhombus, "a1 b2 c1"), (Board::EvenR, "b2")] {
        let position = *game(Hex::new(board, 3, false), moves).position();
        let total: f32 = (0..20_000).map(|_| position.random_playout(&mut rng).value_for(Side::First)).sum();
        assert!((total / 20_000.0 - odds(&position)).abs() < 0.02, "{moves}");
    }
}

#[test]
fn only_cells_of_the_board_parse() {
    let position = Hex::new(Board::EvenR, 5, false);
    assert_eq!(position.parse_move("E5"), Ok(Move::Place(Cell { row: 4, column: 4 })));
    for text in ["", "a", "a0", "a6", "f1", "a+1", "a256", "ñ1", "1a", "swap"] {
        assert!(position.parse_move(text).is_err(), "{text}");
    }
}

#[test]
fn dijkstra_starts_from_its_first_edge_and_finishes() {
    let start = Hex::new(Board::EvenR, 4, false);
    assert!(start.move_name(ask("dijkstra", &History::new(start)).choice).starts_with('a'));
    let winning = game(start, "a1 a4 b1 b4 c1 c4");
    assert_eq!(ask("dijkstra", &winning).proven, Some(crate::engine::Proof::Win));
}

/// Solves small positions by trying every move, as the judge of the engine's proofs.
pub(super) struct BruteForce {
    grid: &'static Grid,
    known: HashMap<(Vec<Option<Stone>>, Stone), bool>,
}

impl BruteForce {
    pub fn new(grid: &'static Grid) -> Self {
        Self { grid, known: HashMap::new() }
    }

    pub fn wins_with(&mut self, owners: &[Option<Stone>], mover: Stone, cell: usize) -> bool {
        let mut after = owners.to_vec();
        after[cell] = Some(mover);
        !self.mover_wins(after, mover.other())
    }

    fn mover_wins(&mut self, owners: Vec<Option<Stone>>, mover: Stone) -> bool {
        let key = (owners, mover);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let cost = |stone| cheapest_path(self.grid, &key.0, stone, Sources::Edge).map(|path| path.cost);
        let wins = match cost(mover) {
            None => false,
            Some(0 | 1) => true,
            _ => (0..self.grid.area).any(|cell| key.0[cell].is_none() && self.wins_with(&key.0, mover, cell)),
        };
        self.known.insert(key, wins);
        wins
    }

    pub fn winning_moves(&mut self, owners: &[Option<Stone>], mover: Stone) -> Points {
        (0..self.grid.area)
            .filter(|&cell| owners[cell].is_none() && self.wins_with(owners, mover, cell))
            .collect()
    }

    /// Whether the winner wins with nothing but the carrier: by the key, or else even after a pass.
    pub fn confirms(&mut self, owners: &[Option<Stone>], mover: Stone, win: &Win) -> bool {
        let mut owners = owners[..self.grid.points()].to_vec();
        for cell in (0..self.grid.area).filter(|&cell| !win.carrier.contains(cell)) {
            owners[cell].get_or_insert(win.winner.other());
        }
        match win.key {
            Some(key) => win.winner == mover && self.wins_with(&owners, mover, key),
            None => !self.mover_wins(owners, win.winner.other()),
        }
    }
}
