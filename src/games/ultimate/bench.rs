//! How fast each part of the engines runs, beside its plain counterpart.

use std::hint::black_box;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde_json::json;

use super::Ultimate;
use super::best::shipped;
use super::network::{Network, Vectors};
use crate::engine::{Game, History, Position, Rng, Stop, decide, seeded};
use crate::games::Bench;
use crate::games::two_player::{calibration, roster};
use crate::games::ultimate::rules::Ending;
use crate::platform::Instant;
use crate::terminal::{Console, Failure, Table, rounded};
use crate::words::{Decimal, Language, Phrase, phrase};

pub(super) const BENCH: Bench = Bench {
    section: "ultimate",
    measure,
    long_measure: Some(|console| calibration::measure(console, Ultimate::default(), 14, 10_000, 400)),
    commands: &[],
    long_commands: &[
        "match ultimate best:time=100ms minimax --games 200 --random-moves 2",
        "match ultimate best:time=20ms,threads=2 best:time=20ms --games 300 --random-moves 2",
    ],
};

struct Speed {
    work: Phrase,
    per_second: f64,
}

/// Repeats `work`, which says how much it did, for half a second.
fn timed(name: Phrase, mut work: impl FnMut() -> usize) -> Speed {
    let (started, mut done) = (Instant::now(), 0);
    while started.elapsed() < Duration::from_millis(500) {
        done += (0..64).map(|_| work()).sum::<usize>();
    }
    Speed { work: name, per_second: done as f64 / started.elapsed().as_secs_f64() }
}

/// Plays a random game the way that any game can, and shows each position to `visit`.
fn listed_playout(rng: &mut Rng, mut visit: impl FnMut(&Ultimate)) {
    let (mut position, mut moves) = (Ultimate::default(), Vec::new());
    position.legal_moves_into(&mut moves);
    while let Some(&square) = moves.choose(rng) {
        visit(&position);
        position.play(square);
        position.legal_moves_into(&mut moves);
    }
}

fn playouts(rng: &mut Rng) -> Vec<Speed> {
    let listed = timed(phrase!("ultimate-bench-playouts-listed"), || {
        listed_playout(rng, |_| {});
        1
    });
    let direct = timed(phrase!("ultimate-bench-playouts"), || {
        black_box(Ultimate::default().random_playout(rng));
        1
    });
    vec![listed, direct]
}

fn networks(rng: &mut Rng) -> Vec<Speed> {
    let (mut positions, mut moves) = (Vec::new(), Vec::new());
    (0..50).for_each(|_| listed_playout(rng, |&position| positions.push(position)));
    let measure = |vectors: Vectors| {
        let (network, mut positions) =
            (Network::new(&shipped(Ending::Draw), vectors), positions.iter().cycle());
        timed(phrase!("ultimate-bench-network", vectors = vectors.name()), || {
            network.appraise_moves(positions.next().expect("a cycle never ends"), &mut moves);
            moves.len()
        })
    };
    Vectors::available().into_iter().map(measure).collect()
}

fn agents(specs: &[&str], seed: u64) -> Result<Vec<Speed>, Phrase> {
    let measure = |spec: &&str| {
        let mut agent = roster::<Ultimate>().build(&spec.parse()?, seeded(seed))?;
        let started = Instant::now();
        let insight = decide(agent.as_mut(), &History::new(Ultimate::default()), &Stop::default())?;
        let per_second = insight.iterations as f64 / started.elapsed().as_secs_f64();
        Ok(Speed { work: phrase!("ultimate-bench-agent", agent = *spec), per_second })
    };
    specs.iter().map(measure).collect()
}

fn measure(console: &Console) -> Result<(), Failure> {
    let (seed, mut rng) = (console.seed, seeded(console.seed));
    // The first of each group is the one to compare the rest with.
    let groups = [
        playouts(&mut rng),
        networks(&mut rng),
        agents(&["minimax:time=1s"], seed)?,
        agents(&["mcts:time=1s"], seed)?,
        agents(&["best:time=1s,threads=1", "best:time=1s,threads=2"], seed)?,
    ];
    let mut table = Table::named("ultimate", &["work", "rate", "ratio"]);
    for group in &groups {
        for Speed { work, per_second } in group {
            let (ratio, english) = (per_second / group[0].per_second, work.in_language(Language::English));
            console.record(&json!({ "bench": "ultimate", "work": english, "per_second": per_second.round(), "ratio": rounded(ratio, 2) }))?;
            let ratio = if group.len() > 1 { Decimal(ratio, 2).to_string() } else { String::new() };
            table.row([work.to_string(), Decimal(*per_second, 0).to_string(), ratio]);
        }
    }
    console.tell(table)
}
