//! Where a puzzle's h comes from: what each piece adds, and their sum.

use crate::games::solving::{Breakdown, Heuristic};
use crate::lab::Study;
use crate::lab::drawing::{Area, embedded, layer, words};
use crate::lab::theme::LabTheme;
use crate::picture::{Colour, Mark, Vec2, palette, vec2};
use crate::search::trace::{Algorithm, Costs, NodeId};
use crate::words::say;

/// A longer sum is not written out.
const MOST_TERMS: usize = 16;
const SHARE: Colour = Colour::hex(0x7343b0);
const CONFLICT: Colour = Colour::hex(0xc9301c);

/// Nothing, unless the search has a heuristic that its puzzle can take apart.
pub(crate) fn breakdown(study: &Study, node: NodeId, area: Area, theme: &LabTheme) -> Option<Vec<Mark>> {
    let Algorithm::StateSpace(plan) = study.trace.algorithm else { return None };
    let h = study.trace.nodes[node].costs.h?;
    let heuristic = Heuristic::named(study.search.get("heuristic").unwrap_or_default());
    let Breakdown { mut board, shares, conflicts, rule, is_partial } =
        study.nodes.breakdown(node, heuristic)?;
    let mut badge = |place: Vec2, text: String, colour| {
        board.add(Mark::disc(place, 0.44).colour(colour).layer(60));
        board.add(Mark::text(text, place, 0.27).layer(61));
    };
    shares.iter().for_each(|(place, share)| badge(*place + vec2(0.27, -0.27), share.to_string(), SHARE));
    for ([from, to], detours) in &conflicts {
        badge(*from - (*to - *from).normalize_or_zero() * 0.42, format!("+{detours}"), CONFLICT);
    }
    for &([from, to], _) in &conflicts {
        let band = Mark::rounded(from.midpoint(to), (to - from).abs() + 0.86, 0.2);
        board.add(band.colour(palette::FIRST.alpha(0.3)).layer(26));
    }
    let terms: Vec<_> =
        shares.iter().map(|share| share.1).chain(conflicts.iter().map(|line| line.1)).collect();
    let total = f64::from(terms.iter().sum::<u32>());
    let written = Vec::from_iter(terms.iter().map(u32::to_string)).join("+");
    let sum = if (2..=MOST_TERMS).contains(&terms.len()) { written } else { total.to_string() };
    let sum = match plan.weight {
        100 if h > total => {
            format!("h = {sum} + {} = {h}", say!("breakdown.tables", more = Costs::shown(h - total)))
        }
        100 if sum == h.to_string() => format!("h = {h}"),
        100 => format!("h = {sum} = {h}"),
        weight => {
            let (weight, tables) =
                (Costs::shown(f64::from(weight) / 100.0), if is_partial { "+…" } else { "" });
            format!("{weight} × ({sum}{tables}) → {h}")
        }
    };
    let size = (area.size().x / 15.0).min(area.size().y / 12.0).clamp(9.5, 20.0);
    let mut lines = vec![(sum, size, theme.ink), (rule.to_string(), size * 0.72, theme.quiet)];
    lines.extend((!conflicts.is_empty()).then(|| (say!("breakdown.conflicts"), size * 0.72, theme.alert)));
    let [title, rest] = area.split_y(size * 1.6);
    let tall = (rest.size().y - size * 4.2).min(rest.size().x * board.size.y / board.size.x);
    let [top, foot] = rest.split_y(tall.max(1.0));
    let title = words(
        say!("breakdown", node = study.nodes.name(node)),
        title.centre(),
        size * 0.8,
        area.size().x,
        theme.quiet,
    );
    let line = |(row, (text, height, ink)): (u8, _)| {
        let centre = vec2(foot.centre().x, foot.min.y + size * (1.1 + 1.25 * f32::from(row)));
        words(text, centre, height, area.size().x, ink)
    };
    let writing = (0..).zip(lines).map(line).chain([title]).map(|mark| mark.layer(layer::LABELS));
    Some(embedded(board, top, layer::OVERVIEW).chain(writing).collect())
}
