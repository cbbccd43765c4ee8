//! Formats that look like one of those that we read, and are refused by name so as not to be taken for it.

use crate::words::{Phrase, phrase};

/// No file of these kinds is told by more than its beginning.
const BYTES_SAMPLED: usize = 20_000;

/// Why a text cannot be read, if it is in such a format.
pub(super) fn refusal(text: &str) -> Option<Phrase> {
    let text = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (first, second) = (lines.first()?.to_lowercase(), lines.get(1)?);
    let numbers = |line: &str| -> Option<Vec<i32>> {
        line.split([',', ' ']).filter(|field| !field.is_empty()).map(|field| field.parse().ok()).collect()
    };
    let is_sized = numbers(&first).is_some_and(|size| size.len() == 2);

    // A store has a keeper, and as many boxes as places for them.
    let store: String = lines
        .iter()
        .copied()
        .filter(|line| line.chars().all(|letter| "# -_@+$*.".contains(letter)))
        .collect();
    let count = |signs: &[char]| store.matches(signs).count();
    let is_sokoban = count(&['@', '+']) > 0 && count(&['$']) > 0 && count(&['$']) == count(&['.', '+']);
    // The way out is -1, the wall 1, the master brick 2, and the other bricks 3 and up.
    let bricks =
        lines[1..].iter().map(|line| numbers(line)).collect::<Option<Vec<_>>>().unwrap_or_default().concat();
    let format = if is_sokoban && count(&['#']) > 7 {
        phrase!("foreign-format.sokoban")
    } else if is_sized && bricks.first() == Some(&1) && [-1, 2, 3].iter().all(|brick| bricks.contains(brick))
    {
        phrase!("foreign-format.bricks")
    } else if is_sized && second.parse::<u8>().is_ok() && text.contains('P') && text.matches('K').count() == 1
    {
        phrase!("foreign-format.rush-exit")
    } else if first.contains("orientation") && first.contains("length") {
        phrase!("foreign-format.car-list")
    } else if text.len() < 60 && text.contains('^') && text.contains("<>") {
        phrase!("foreign-format.shapes")
    } else {
        return None;
    };
    Some(phrase!("foreign-format", format))
}
