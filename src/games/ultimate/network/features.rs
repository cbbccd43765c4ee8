//! What the network is told about a position.
//!
//! A feature is a yes-or-no fact with a number. Facts are given for "us", who have just moved,
//! and "them", who move next. The marks inside a closed board no longer matter and are left out.

use crate::engine::{Game, Outcome, Proof, Side};
use crate::games::ultimate::Ultimate;
use crate::games::ultimate::grid::{self, FULL, LINES};

/// Where each kind of fact lies in a board's 64 bits. Pairs have ours first.
mod bit {
    pub const MARKS: [usize; 2] = [0, 9];
    /// Empty cells that would win the board.
    pub const THREATS: [usize; 2] = [18, 27];
    /// One of 4 × 4: how many more marks each side needs.
    pub const NEEDS: usize = 36;
    /// One of 3: dead, ours or theirs.
    pub const CLOSED: usize = 52;
    /// Four facts a side about the board's part in the big board.
    pub const ROLE: [usize; 2] = [55, 59];
}

// The facts about the coming move follow those of the nine boards.
const CORNER_EXITS: usize = 9 * 64;
const OTHER_EXITS: usize = CORNER_EXITS + 16;
const PROSPECTS: usize = OTHER_EXITS + 32;
pub(crate) const FIRST_HEAD: usize = PROSPECTS + 10 * 12;
pub(crate) const FEATURES: usize = FIRST_HEAD + 10 * 4;

/// Stands for the board to play in when there is a choice.
const ANYWHERE: usize = 9;
const CORNERS: u16 = 0o505;

/// One side's prospects on the big board, as sets of boards.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Won, or open with a line still free.
    alive: u16,
    /// In a line of boards that are all alive.
    useful: u16,
    /// In such a line that has a board won already.
    building: u16,
    /// Winning it would win the game.
    decisive: u16,
    /// One mark would win it.
    threatened: u16,
}

impl Prospects {
    #[inline(always)]
    fn new(position: &Ultimate, side: usize) -> Self {
        let mut prospects = Self::default();
        for board in 0..9 {
            prospects.note_board(position, side, board);
        }
        prospects.note_lines(position.won[side]);
        prospects
    }

    #[inline(always)]
    fn note_board(&mut self, position: &Ultimate, side: usize, board: usize) {
        let is_open = position.open >> board & 1 != 0;
        let has_room = grid::has_line(!position.marks[1 - side][board]);
        let has_threat = grid::finishing(position.marks[side][board]) & position.empty_cells(board) != 0;
        let others = !(1 << board);
        self.alive = self.alive & others | u16::from(is_open & has_room) << board | position.won[side];
        self.threatened = self.threatened & others | u16::from(is_open & has_threat) << board;
    }

    #[inline(always)]
    fn note_lines(&mut self, won: u16) {
        let is_building = |line: u16| (line & self.alive == line) & (line & won != 0);
        self.building =
            LINES.into_iter().fold(0, |boards, line| boards | (line * u16::from(is_building(line))));
        self.useful = grid::lines_within(self.alive);
        self.decisive = grid::finishing(won) & self.alive;
    }

    /// The boards where one mark wins the game.
    #[inline(always)]
    fn fatal(&self) -> u16 {
        self.decisive & self.threatened
    }
}

/// The facts about the coming move.
pub(crate) struct TurnFacts {
    pub features: [u16; 3],
    /// Which set of output weights suits this board and this stage of the game.
    pub head: u16,
}

/// A position as one side sees it.
#[derive(Clone, Copy)]
pub(crate) struct View {
    us: usize,
    /// Ours, then theirs.
    prospects: [Prospects; 2],
}

impl View {
    pub fn new(position: &Ultimate, us: Side) -> Self {
        Self {
            us: us.index(),
            prospects: [us, us.other()].map(|side| Prospects::new(position, side.index())),
        }
    }

    /// The view after a mark in `board`, and the boards whose facts may have changed.
    #[inline(always)]
    pub fn after(mut self, next: &Ultimate, board: usize) -> (Self, u16) {
        let mut changed = 1 << board;
        for (prospects, side) in self.prospects.iter_mut().zip([self.us, 1 - self.us]) {
            let before = *prospects;
            prospects.note_board(next, side, board);
            if prospects.alive != before.alive || next.open >> board & 1 == 0 {
                prospects.note_lines(next.won[side]);
                changed |= (prospects.useful ^ before.useful)
                    | (prospects.building ^ before.building)
                    | (prospects.decisive ^ before.decisive);
            }
        }
        (self, changed)
    }

    /// The worst and the best that can still happen to us, going by the lines and the boards that each side may yet win.
    #[inline(always)]
    pub fn limits(&self, position: &Ultimate) -> [Proof; 2] {
        let [ours, theirs] = &self.prospects;
        if grid::has_line(position.won[self.us]) {
            [Proof::Win; 2]
        } else if theirs.fatal() & position.playable != 0 {
            [Proof::Loss; 2]
        } else {
            let with_no_line = |ours: u16, theirs: u16| match position.ending.outcome([ours, theirs]) {
                Outcome::Draw => Proof::Draw,
                Outcome::Win(Side::First) => Proof::Win,
                Outcome::Win(Side::Second) => Proof::Loss,
            };
            [
                if theirs.useful == 0 {
                    with_no_line(position.won[self.us], theirs.alive)
                } else {
                    Proof::Loss
                },
                if ours.useful == 0 {
                    with_no_line(ours.alive, position.won[1 - self.us])
                } else {
                    Proof::Win
                },
            ]
        }
    }

    /// The facts about one board, a bit each. Bit `n` is feature `64 * board + n`.
    #[inline(always)]
    pub fn board_facts(&self, position: &Ultimate, board: usize) -> u64 {
        let has = |boards: u16| u64::from(boards >> board & 1);
        let sides = [self.us, 1 - self.us];
        if has(position.open) == 0 {
            return 1 << bit::CLOSED << has(position.won[sides[0]]) << (2 * has(position.won[sides[1]]));
        }
        let (mut facts, mut needs) = (0, 0);
        for (index, side) in sides.into_iter().enumerate() {
            let (marks, prospects) = (position.marks[side][board], &self.prospects[index]);
            let threats = grid::finishing(marks) & position.empty_cells(board);
            let room = grid::lines_within(!position.marks[1 - side][board]);
            // 0 if it cannot win the board; else 1, 2 or 3 when three, two or one marks are missing.
            let progress =
                usize::from(room != 0) + usize::from(room & marks != 0) + usize::from(threats != 0);
            let role = has(!prospects.useful)
                | has(prospects.building) << 1
                | has(prospects.decisive) << 2
                | has(prospects.fatal()) << 3;
            needs = 4 * needs + progress;
            facts |= u64::from(marks) << bit::MARKS[index]
                | u64::from(threats) << bit::THREATS[index]
                | role << bit::ROLE[index];
        }
        facts | 1 << (bit::NEEDS + needs)
    }

    /// Where they may play, where that could send us, and what it would cost them.
    #[inline(always)]
    pub fn turn_facts(&self, position: &Ultimate) -> TurnFacts {
        let [ours, theirs] = &self.prospects;
        let (mut exits, mut captures) = (0, 0);
        for board in grid::places(position.playable) {
            exits |= position.empty_cells(board);
            captures |= position.empty_cells(board) & grid::finishing(position.marks[1 - self.us][board]);
        }
        let losing = if ours.fatal() == 0 { 0 } else { ours.fatal() | !position.open };
        let viable = exits & !losing;
        let calm = viable & position.open & !ours.threatened;
        let capture = usize::from(captures & viable != 0) + usize::from(captures & calm != 0);
        let board = position.forced_board().unwrap_or(ANYWHERE);
        let stage = match (ours.useful, theirs.useful) {
            (0, _) => 0,
            (_, 0) => 1,
            _ => 2 + usize::from(grid::count(position.open) > 6),
        };
        let [corners, others] = exit_features(viable);
        let prospect = PROSPECTS + 12 * board + 4 * capture + usize::from(grid::count(calm).min(3));
        TurnFacts {
            features: [corners as u16, others as u16, prospect as u16],
            head: (FIRST_HEAD + 4 * board + stage) as u16,
        }
    }
}

/// A set of cells as two features: which corners it has, and which of the rest.
#[inline(always)]
fn exit_features(cells: u16) -> [usize; 2] {
    let cells = usize::from(cells);
    let corners = cells & 1 | cells >> 1 & 2 | cells >> 4 & 4 | cells >> 5 & 8;
    let others = cells >> 1 & 1 | cells >> 2 & 14 | cells >> 3 & 16;
    [CORNER_EXITS + corners, OTHER_EXITS + others]
}

/// A short list of features, kept off the heap.
pub(crate) struct FeatureList {
    features: [u16; 256],
    length: u8,
}

impl FeatureList {
    #[inline(always)]
    pub fn new() -> Self {
        Self { features: [0; 256], length: 0 }
    }

    /// Every feature of a position, for the side that has just moved, and its head.
    pub fn of(position: &Ultimate) -> (Self, u16) {
        let view = View::new(position, position.turn().other());
        let (mut list, turn) = (Self::new(), view.turn_facts(position));
        (0..9).for_each(|board| list.push_facts(board, view.board_facts(position, board)));
        turn.features.into_iter().for_each(|feature| list.push(feature));
        (list, turn.head)
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, feature: u16) {
        self.features[usize::from(self.length)] = feature;
        self.length += 1;
    }

    #[inline(always)]
    pub fn push_facts(&mut self, board: usize, mut facts: u64) {
        while facts != 0 {
            self.push(64 * board as u16 + facts.trailing_zeros() as u16);
            facts &= facts - 1;
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.features[..usize::from(self.length)]
    }
}

/// Where a place in a 3 × 3 grid goes under one of the square's eight symmetries.
pub(crate) fn turned_place(place: usize, symmetry: usize) -> usize {
    let flipped = |line: usize, flag: usize| if symmetry & flag != 0 { 2 - line } else { line };
    let (row, column) = (flipped(place / 3, 1), flipped(place % 3, 2));
    if symmetry & 4 != 0 { 3 * column + row } else { 3 * row + column }
}

/// Each feature's number in each of the eight symmetric positions.
pub(crate) fn turned_features() -> Vec<[u16; 8]> {
    (0..FEATURES)
        .map(|feature| std::array::from_fn(|symmetry| turned_feature(feature, symmetry) as u16))
        .collect()
}

fn turned_feature(feature: usize, symmetry: usize) -> usize {
    let turned = |place| if place == ANYWHERE { place } else { turned_place(place, symmetry) };
    let in_blocks = |first: usize, size: usize| {
        first + size * turned((feature - first) / size) + (feature - first) % size
    };
    match feature {
        ..CORNER_EXITS if feature % 64 < bit::NEEDS => {
            64 * turned(feature / 64) + feature % 64 / 9 * 9 + turned(feature % 64 % 9)
        }
        ..CORNER_EXITS => in_blocks(0, 64),
        CORNER_EXITS..PROSPECTS => {
            let (half, kind) = if feature < OTHER_EXITS { (0, CORNERS) } else { (1, FULL & !CORNERS) };
            let cells = (0..=FULL).find(|&cells| cells & !kind == 0 && exit_features(cells)[half] == feature);
            exit_features(grid::places(cells.unwrap_or(0)).map(|cell| 1 << turned(cell)).sum())[half]
        }
        PROSPECTS..FIRST_HEAD => in_blocks(PROSPECTS, 12),
        FIRST_HEAD.. => in_blocks(FIRST_HEAD, 4),
    }
}
