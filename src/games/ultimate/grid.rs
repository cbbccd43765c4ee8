//! Facts about a 3 × 3 grid held in nine bits. They serve the small boards and the big one alike.

pub(super) use crate::games::tictactoe::rules::{FULL, LINES};

/// Builds a table with an entry for each set of cells.
macro_rules! table {
    ($blank:expr, |$cells:ident, $entry:ident| $fill:block) => {{
        let mut table = [$blank; 512];
        let mut $cells: u16 = 0;
        while $cells <= FULL {
            let $entry = &mut table[$cells as usize];
            $fill
            $cells += 1;
        }
        table
    }};
}

/// What one player's marks amount to, whatever the other has.
#[derive(Clone, Copy)]
struct Lines {
    /// The cells of its whole lines.
    whole: u16,
    /// The cells that would finish a line.
    finishing: u16,
}

static LINES_OF: [Lines; 512] = table!(Lines { whole: 0, finishing: 0 }, |cells, entry| {
    let mut index = 0;
    while index < LINES.len() {
        let missing = LINES[index] & !cells;
        match missing.count_ones() {
            0 => entry.whole |= LINES[index],
            1 => entry.finishing |= missing,
            _ => {}
        }
        index += 1;
    }
});

/// The members of a set in order, and their number in the last place.
static MEMBERS: [[u8; 16]; 512] = table!([0; 16], |cells, entry| {
    let mut rest = cells;
    while rest != 0 {
        entry[entry[15] as usize] = rest.trailing_zeros() as u8;
        entry[15] += 1;
        rest &= rest - 1;
    }
});

/// The cells of every line that lies wholly in `cells`.
pub(super) fn lines_within(cells: u16) -> u16 {
    LINES_OF[usize::from(cells & FULL)].whole
}

pub(super) fn has_line(cells: u16) -> bool {
    lines_within(cells) != 0
}

/// The cells that would give `cells` a line. They need not be empty.
pub(super) fn finishing(cells: u16) -> u16 {
    LINES_OF[usize::from(cells & FULL)].finishing
}

/// How many cells a set has. A portable build may not assume an instruction for this.
pub(super) fn count(cells: u16) -> u8 {
    MEMBERS[usize::from(cells & FULL)][15]
}

/// The place of a set's member number `rank`, both counted from 0.
pub(super) fn nth(cells: u16, rank: u8) -> usize {
    usize::from(MEMBERS[usize::from(cells & FULL)][usize::from(rank & 15)])
}

/// The places in a set, in reading order.
pub(super) fn places(mut cells: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(place)
    })
}
