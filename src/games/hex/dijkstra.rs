//! The classic agent: it shortens its own cheapest path, and ignores the rival's.

use rand::seq::SliceRandom;

use super::paths::{Path, Sources, cheapest_path};
use super::rules::{Hex, Move};
use crate::engine::{Candidate, Entry, Insight, OptionInfo, Proof, Rng};
use crate::games::two_player::{BoxedAgent, at_once};
use crate::words::phrase;

pub(super) fn entry() -> Entry<BoxedAgent<Hex>> {
    Entry {
        name: "dijkstra",
        card: "agent-hex-dijkstra",
        options: const { &[OptionInfo::choice("sources", &["stones", "edge"])] },
        build: |options, mut rng| {
            let sources = if options.choice("sources") == "edge" { Sources::Edge } else { Sources::Stones };
            Ok(at_once(move |position| explain(position, &try_each_move(position, sources, &mut rng))))
        },
    }
}

/// Every move with the path that it leaves, cheapest first. Ties are in random order.
fn try_each_move(position: &Hex, sources: Sources, rng: &mut Rng) -> Vec<(Move, Option<Path>)> {
    let (grid, stone, mut owners) = (position.grid(), position.mover(), position.owners());
    let mut tried = Vec::new();
    for cell in 0..grid.area {
        if owners[cell].is_none() {
            owners[cell] = Some(stone);
            tried.push((Move::Place(grid.cell(cell)), cheapest_path(grid, &owners, stone, sources)));
            owners[cell] = None;
        }
    }
    tried.shuffle(rng);
    tried.sort_by_key(|(_, path)| cost(path));
    tried
}

fn cost(path: &Option<Path>) -> u32 {
    path.as_ref().map_or(u32::MAX, |path| path.cost)
}

fn explain(position: &Hex, tried: &[(Move, Option<Path>)]) -> Option<Insight<Move>> {
    let (choice @ Move::Place(cell), path) = tried.first()? else { return None };
    let (name, least) = (cell.to_string(), cost(path));
    let ties = tried.iter().take_while(|(_, path)| cost(path) == least).count();
    let reason = match path {
        None => phrase!("hex-reason-no-path", move = name),
        Some(Path { cost: 0, .. }) => phrase!("hex-reason-joins", move = name),
        Some(path) => phrase!("hex-reason-path", move = name, cost = path.cost, others = ties - 1),
    };
    // It has no idea who is winning: its value is only how much of the way is built.
    let value = |cost: u32| (1.0 - cost as f32 / position.grid().size as f32).max(-1.0);
    let candidate = |(action, path): &(Move, Option<Path>)| {
        let effort = if cost(path) == least { 1.0 / ties as f32 } else { 0.0 };
        Candidate::new(*action, value(cost(path)), effort)
    };
    Some(Insight {
        value: value(least),
        proven: (least == 0).then_some(Proof::Win),
        iterations: tried.len() as u64,
        candidates: tried.iter().map(candidate).collect(),
        focus: path.iter().flat_map(|path| &path.cells).map(|&cell| Move::Place(cell)).collect(),
        ..Insight::new(*choice, reason)
    })
}
