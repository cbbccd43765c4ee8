//! A picture of a maze at any scale: its two main colours are wall and path, and others mark the ends or a route.

mod grid;
#[cfg(test)]
mod tests;
mod tones;

use grid::Layout;
use tones::{HUES, SHADES_OF_HUES, Tones};

use super::chart::{Chart, Hints, Symbol};
use super::ends::{around, parts};
use crate::files::Refusal;
use crate::games::maze::Ground::{Entrance, Path, Tree};
use crate::picture::Photo;
use crate::words::{Phrase, phrase};

const MOST_MEGAPIXELS: u64 = 70;
const SHADES: [&str; 2] = ["dark", "light"];
/// A patch of colour of more cells than this is a route, and not an end.
const LARGEST_MARK: usize = 4;

/// Dark is the wall, unless the picture would make more sense the other way round. Then the user is asked.
pub(super) fn read(bytes: &[u8], hints: &Hints) -> Result<Chart, Phrase> {
    let tones = Tones::of(&Photo::decode(bytes, MOST_MEGAPIXELS)?)
        .ok_or_else(|| phrase!("maze-import-blank-picture"))?;
    let read = |walls_are_light: bool| {
        let layout = Layout::of(&tones.ink(walls_are_light).without_captions(), tones.is_crisp)
            .ok_or_else(|| phrase!("maze-import-no-grid"))?;
        Ok::<_, Phrase>((chart(&tones, &layout, walls_are_light, hints)?, layout.has_thin_walls))
    };
    let [dark, light] = SHADES.map(|shade| hints.legend.meaning_of(shade));
    if dark.or(light).is_some() {
        return Ok(read(light == Some(Tree) || dark == Some(Path))?.0);
    }
    let sketch = |chart: &Chart| chart.sketch(&chart.meanings(hints));
    let is_solvable = |chart: &Chart| chart.doubt.is_none() && sketch(chart).is_solvable(hints);
    let usual = read(false);
    let is_sure = |(chart, is_lined): &(Chart, bool)| {
        *is_lined || !tones.has_light_lines() && sketch(chart).is_enclosed() && is_solvable(chart)
    };
    let is_rival = |(chart, is_lined): &(Chart, bool)| {
        let has_route = usual.as_ref().is_ok_and(|(usual, _)| is_solvable(usual));
        sketch(chart).is_enclosed() && (*is_lined || is_solvable(chart)) || !has_route && is_solvable(chart)
    };
    // With no route, and its paths in pieces, nothing shows that dark is the wall.
    let is_absurd = |chart: &Chart| {
        chart.doubt.is_none() && sketch(chart).has_ends(hints) && !sketch(chart).is_plausible(hints)
    };
    let chart = match (!usual.as_ref().is_ok_and(is_sure)).then(|| read(true).ok().filter(is_rival)).flatten()
    {
        Some((rival, _)) => rival,
        None => match usual?.0 {
            chart if is_absurd(&chart) => chart,
            chart => return Ok(chart),
        },
    };
    let choices = SHADES.map(|shade| hints.choice(&[(shade, Tree)]));
    let cause = phrase!("maze-doubt-wall", one = SHADES[0], other = SHADES[1]);
    Ok(Chart { doubt: Some(Refusal::between(cause, choices)), ..chart })
}

fn chart(tones: &Tones, layout: &Layout, walls_are_light: bool, hints: &Hints) -> Result<Chart, Phrase> {
    const PATH: u8 = 1;
    const ROUTE: u8 = 2;
    const TIP: u8 = 3;
    const FIRST_HUE: u8 = 4;
    let [wall, path] = if walls_are_light { [SHADES[1], SHADES[0]] } else { SHADES };
    let symbols = [(wall, Tree), (path, Path), ("route", Path), ("tip", Entrance)]
        .map(|(name, ground)| Symbol::new(name, Some(ground)))
        .into_iter()
        .chain(HUES.into_iter().chain(["grey"]).map(|hue| Symbol::new(hue, None)));
    let (rows, columns) = (layout.rows.len(), layout.columns.len());
    let mut chart = Chart::new("picture", rows, columns, symbols.collect())?;
    chart.cells = layout.walls.iter().map(|&is_wall| u8::from(!is_wall)).collect();
    if layout.unclear > 0 {
        chart.doubt = Some(phrase!("maze-import-unclear", cells = layout.unclear).into());
    } else if layout.is_finer_than_corridors && hints.start.and(hints.house).is_none() {
        chart.doubt = Some(phrase!("maze-doubt-fine-grain").into());
    }
    if !tones.has_hues {
        return Ok(chart);
    }

    let shade_of = |cell: usize| {
        tones
            .shade_in(&layout.columns[cell % columns], &layout.rows[cell / columns])
            .filter(|_| !layout.walls[cell])
    };
    let shades: Vec<_> = (0..rows * columns).map(shade_of).collect();
    let has_two_gaps = chart.sketch(&[Some(Tree), None]).free_gaps().len() == 2;
    let patches_of = |shade: u8| parts(columns, shades.iter().map(|&own| own == Some(shade)).collect());
    let patches =
        (0..SHADES_OF_HUES).flat_map(|shade| patches_of(shade).into_iter().map(move |patch| (shade, patch)));
    let (mut marks, routes): (Vec<_>, Vec<_>) = patches.partition(|(_, patch)| patch.len() <= LARGEST_MARK);
    // Explored cells are paler than the ends, and what is left of a route is no end either.
    let is_vivid = |shade: u8| shade.is_multiple_of(2);
    let vivid_marks = marks.iter().filter(|(shade, _)| is_vivid(*shade)).count();
    marks.retain(|(shade, _)| {
        (is_vivid(*shade) || vivid_marks < 2) && routes.iter().all(|(own, _)| own != shade)
    });
    // A route may be dotted, or fade from one colour to another.
    let are_ends =
        marks.len() <= 2 && (routes.is_empty() || !has_two_gaps) || marks.len() <= 4 && routes.is_empty();
    (0..shades.len()).filter(|&cell| shades[cell].is_some()).for_each(|cell| chart.cells[cell] = ROUTE);
    for (shade, patch) in marks.iter().filter(|_| are_ends) {
        patch.iter().for_each(|&cell| chart.cells[cell] = PATH);
        // Between thin walls, a mark may spill out of its cell.
        let is_cell = |&cell: &usize| layout.is_lined && cell / columns % 2 == 1 && cell % columns % 2 == 1;
        chart.cells[patch.iter().copied().find(is_cell).unwrap_or(patch[0])] = FIRST_HUE + shade / 2;
    }
    let is_tip = |&cell: &usize| {
        shades[cell].is_some()
            && around(cell, columns, shades.len()).filter(|&next| shades[next].is_some()).count() == 1
    };
    let tips: Vec<_> = (0..shades.len()).filter(is_tip).collect();
    // Grey is a route only if it is one line, and there is no way round it. Otherwise it may be wall.
    let (greys, grey) = (patches_of(SHADES_OF_HUES), FIRST_HUE + SHADES_OF_HUES / 2);
    greys.iter().flatten().for_each(|&cell| chart.cells[cell] = grey);
    if greys.len() == 1 && greys[0].len() > LARGEST_MARK && tips.len() <= 2 {
        chart.symbols[usize::from(grey)].given = Some(Tree);
        let is_blocked = !chart.sketch(&chart.meanings(hints)).is_solvable(hints);
        chart.symbols[usize::from(grey)].given = is_blocked.then_some(Path);
    }
    if tips.len() == 2 && !has_two_gaps && (marks.is_empty() || !are_ends) && greys.is_empty() {
        tips.into_iter().for_each(|cell| chart.cells[cell] = TIP);
    }
    Ok(chart)
}
