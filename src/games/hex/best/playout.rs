//! Playouts that follow learned patterns.
//!
//! Each turn weighs ten cells: the six around the rival's last stone, and four drawn at random.
//! A cell's weight depends on the ring of stones around it. That is enough to mend a bridge that
//! the rival has just stepped into, to block, and to leave dead cells for last.

use rand::Rng as _;

use crate::engine::Rng;
use crate::games::hex::field::{DIGITS, Field, RINGS};
use crate::games::hex::grid::Stone;
use crate::games::hex::maths::exp;

/// How many cells are drawn from the whole board.
pub(crate) const DRAWN: usize = 4;
/// The tables of logits, each with an entry for every ring: one for a cell anywhere; six for a reply
/// in each direction, by the reply's ring; and six for the same, by the ring of the last stone.
pub(crate) const PATTERNS: usize = 13 * RINGS;

/// Playouts judge better when they are a little more decided than the games that they imitate.
const SHARPNESS: f32 = 1.3;

/// What a pattern's ring is around.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Anywhere,
    /// A neighbour of the last stone, in this direction from it.
    Reply(usize),
    /// The last stone, for a reply in this direction.
    Provocation(usize),
}

/// Where a pattern's logit is kept. Patterns that differ by half a turn of the board share one, and
/// so do those of the two colours, which see the board mirrored.
pub(crate) fn pattern(role: Role, ring: usize, mover_is_vertical: bool) -> usize {
    let index = |half_turn: usize| {
        let turned =
            |direction: usize| (if mover_is_vertical { direction } else { 7 - direction } + half_turn) % 6;
        let digit = |direction: usize| ring / usize::from(DIGITS[direction]) % 3;
        let owner = |direction| if mover_is_vertical { digit(direction) } else { (3 - digit(direction)) % 3 };
        let ring: usize =
            (0..6).map(|direction| owner(direction) * usize::from(DIGITS[turned(direction)])).sum();
        let table = match role {
            Role::Anywhere => 0,
            Role::Reply(direction) => 1 + turned(direction),
            Role::Provocation(direction) => 7 + turned(direction),
        };
        table * RINGS + ring
    };
    index(0).min(index(3))
}

/// The logits from which training starts: all moves alike, but a broken bridge is mended.
pub(crate) fn bridge_logits() -> Vec<f32> {
    let mut logits = vec![0.0; PATTERNS];
    for (ring, direction) in (0..RINGS).flat_map(|ring| (0..6).map(move |direction| (ring, direction))) {
        let is_own = |turn: usize| ring / usize::from(DIGITS[(direction + turn) % 6]) % 3 == 1;
        logits[pattern(Role::Reply(direction), ring, true)] = if is_own(2) && is_own(4) { 5.0 } else { -2.0 };
    }
    logits
}

/// Something for every pattern, laid out for one colour. The ring [`RINGS`] stands for a taken cell.
pub(crate) struct Tables<T> {
    pub anywhere: [T; RINGS + 1],
    pub reply: [[T; 6]; RINGS + 1],
    pub provocation: [[T; 6]; RINGS + 1],
}

impl<T: Copy + Default> Tables<T> {
    /// For the colour that joins left and right, and then for the other.
    pub fn for_both(value: impl Fn(usize) -> T) -> [Box<Self>; 2] {
        [false, true].map(|vertical| {
            let of =
                |role, ring| if ring < RINGS { value(pattern(role, ring, vertical)) } else { T::default() };
            let by_direction = |role: fn(usize) -> Role| {
                std::array::from_fn(|ring| std::array::from_fn(|direction| of(role(direction), ring)))
            };
            Box::new(Self {
                anywhere: std::array::from_fn(|ring| of(Role::Anywhere, ring)),
                reply: by_direction(Role::Reply),
                provocation: by_direction(Role::Provocation),
            })
        })
    }
}

pub(crate) struct Policy([Box<Tables<f32>>; 2]);

impl Policy {
    pub fn new(logits: &[f32]) -> Self {
        Self(Tables::for_both(|pattern| exp(logits[pattern].clamp(-12.0, 12.0) * SHARPNESS)))
    }

    /// Fills the board, and says who won.
    pub fn play_out(&self, field: &mut Field, rng: &mut Rng) -> Stone {
        while !field.empty_cells().is_empty() {
            field.play(self.choose(field, rng));
        }
        field.winner()
    }

    #[inline(always)]
    fn choose(&self, field: &Field, rng: &mut Rng) -> u16 {
        let tables = &self.0[usize::from(field.mover == field.grid.vertical())];
        let (mut cells, mut weights) = ([0; 6 + DRAWN], [0.0; 6 + DRAWN]);
        if let Some(last) = field.recent[0] {
            let provocation = &tables.provocation[field.ring_of_stone(last)];
            for (direction, cell) in field.grid.rings[usize::from(last)].into_iter().enumerate() {
                cells[direction] = cell;
                weights[direction] =
                    tables.reply[field.ring_if_empty(cell)][direction] * provocation[direction];
            }
        }
        let (empty, dice) = (field.empty_cells(), rng.next_u64());
        for draw in 0..DRAWN {
            let cell = empty[(usize::from((dice >> (16 * draw)) as u16) * empty.len()) >> 16];
            (cells[6 + draw], weights[6 + draw]) = (cell, tables.anywhere[field.ring_if_empty(cell)]);
        }
        let mut total = 0.0;
        let running = weights.map(|weight| {
            total += weight;
            total
        });
        let mark = total * ((rng.next_u32() >> 8) as f32 / (1 << 24) as f32);
        // Counting, unlike searching, has no branch to mispredict. The last cell is always empty.
        cells[running[..5 + DRAWN].iter().map(|&sum| usize::from(sum <= mark)).sum::<usize>()]
    }
}
