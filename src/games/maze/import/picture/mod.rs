//! A picture of a maze at any scale: its two main colours are wall and path, and others mark the ends or a route.

mod grid;
#[cfg(test)]
mod tests;
mod tones;

use grid::Layout;
use tones::{HUES, Tones};

use super::chart::Symbol;
use super::ends::{Sketch, around, parts};
use super::{Chart, Hints};
use crate::games::maze::Ground;
use crate::picture::Photo;
use crate::words::{Phrase, phrase};

const MOST_MEGAPIXELS: u64 = 70;
const SHADES: [&str; 2] = ["dark", "light"];
/// A patch of colour of more cells than this is a route, and not an end.
const LARGEST_MARK: usize = 4;

pub(super) fn read(bytes: &[u8], hints: &Hints) -> Result<Chart, Phrase> {
    let tones = Tones::of(&Photo::decode(bytes, MOST_MEGAPIXELS)?)
        .ok_or_else(|| phrase!("maze-import-blank-picture"))?;
    let read = |walls_are_light: bool| {
        let layout = Layout::of(&tones.ink(walls_are_light).without_captions(), tones.is_crisp)
            .ok_or_else(|| phrase!("maze-import-no-grid"))?;
        Ok::<_, Phrase>((chart(&tones, &layout, walls_are_light)?, layout.has_thin_walls))
    };
    let [dark, light] = SHADES.map(|shade| hints.legend.meaning_of(shade));
    if dark.or(light).is_some() {
        return Ok(read(light == Some(Ground::Tree) || dark == Some(Ground::Path))?.0);
    }
    let sketch = |chart: &Chart| Sketch::of(chart, &chart.meanings(hints));
    let usual = read(false);
    let is_maze = |chart: &Chart| sketch(chart).is_enclosed() && sketch(chart).is_solvable(hints);
    if usual.as_ref().is_ok_and(|(chart, is_lined)| (*is_lined || !tones.has_light_lines()) && is_maze(chart))
    {
        return usual.map(|(chart, _)| chart);
    }
    let Some((other, is_lined)) = read(true).ok().filter(|(chart, _)| sketch(chart).is_enclosed()) else {
        return usual.map(|(chart, _)| chart);
    };
    let lead = |usual: &Chart| sketch(&other).merit(hints) - sketch(usual).merit(hints);
    let (mut chart, [wall, path]) = match usual {
        Ok((usual, was_lined)) if was_lined || !is_lined && lead(&usual) < 1.0 => return Ok(usual),
        // A maze with no solution has ends that its walls join.
        Ok((usual, _)) if !is_lined && sketch(&usual).is_enclosed() && !sketch(&usual).starts.is_empty() => {
            (usual, SHADES)
        }
        Err(cause) if !is_lined && !is_maze(&other) => return Err(cause),
        _ => (other, [SHADES[1], SHADES[0]]),
    };
    chart.warnings.push(phrase!("maze-doubt-wall", wall = wall, path = path));
    Ok(chart)
}

fn chart(tones: &Tones, layout: &Layout, walls_are_light: bool) -> Result<Chart, Phrase> {
    const PATH: u8 = 1;
    const ROUTE: u8 = 2;
    const TIP: u8 = 3;
    const FIRST_HUE: u8 = 4;
    let [wall, path] = if walls_are_light { [SHADES[1], SHADES[0]] } else { SHADES };
    let given =
        [(wall, Ground::Tree), (path, Ground::Path), ("route", Ground::Path), ("tip", Ground::Entrance)];
    let symbols = given
        .map(|(name, ground)| Symbol::new(name, Some(ground)))
        .into_iter()
        .chain(HUES.map(|hue| Symbol::new(hue, None)));
    let (rows, columns) = (layout.rows.len(), layout.columns.len());
    let mut chart = Chart::new("picture", rows, columns, symbols.collect())?;
    chart.cells = layout.walls.iter().map(|&is_wall| u8::from(!is_wall)).collect();
    chart
        .warnings
        .extend((layout.unclear > 0).then(|| phrase!("maze-doubt-unclear", cells = layout.unclear)));
    chart.warnings.extend(layout.is_finer_than_corridors.then(|| phrase!("maze-doubt-fine-grain")));
    if !tones.has_hues {
        return Ok(chart);
    }

    let hue_of = |cell: usize| {
        tones
            .hue_in(&layout.columns[cell % columns], &layout.rows[cell / columns])
            .filter(|_| !layout.walls[cell])
    };
    let hues: Vec<_> = (0..rows * columns).map(hue_of).collect();
    let has_two_gaps = Sketch::of(&chart, &[Some(Ground::Tree), None]).free_gaps().len() == 2;
    let patches_of = |hue: u8| {
        parts(columns, hues.iter().map(|&own| own == Some(hue)).collect())
            .into_iter()
            .map(move |patch| (hue, patch))
    };
    let (marks, routes): (Vec<_>, Vec<_>) =
        (0..HUES.len() as u8).flat_map(patches_of).partition(|(_, patch)| patch.len() <= LARGEST_MARK);
    // A route may be dotted, or fade from one colour to another.
    let are_ends =
        marks.len() <= 2 && (routes.is_empty() || !has_two_gaps) || marks.len() <= 4 && routes.is_empty();
    (0..hues.len()).filter(|&cell| hues[cell].is_some()).for_each(|cell| chart.cells[cell] = ROUTE);
    for (hue, patch) in marks.iter().filter(|_| are_ends) {
        patch.iter().for_each(|&cell| chart.cells[cell] = PATH);
        // Between thin walls, a mark may spill out of its cell.
        let is_cell = |&cell: &usize| layout.is_lined && cell / columns % 2 == 1 && cell % columns % 2 == 1;
        chart.cells[patch.iter().copied().find(is_cell).unwrap_or(patch[0])] = FIRST_HUE + hue;
    }
    let is_tip = |&cell: &usize| {
        hues[cell].is_some()
            && around(cell, columns, hues.len()).filter(|&next| hues[next].is_some()).count() == 1
    };
    let tips: Vec<_> = (0..hues.len()).filter(is_tip).collect();
    if tips.len() == 2 && !has_two_gaps && (marks.is_empty() || !are_ends) {
        tips.into_iter().for_each(|cell| chart.cells[cell] = TIP);
    }
    Ok(chart)
}
