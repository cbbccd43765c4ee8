//! What a file's seats may ask of the machine. Whoever wrote the file may be a stranger.

use std::path::Path;
use std::time::Duration;

use crate::engine::{Bytes, OptionValue, Spec, seeded};
use crate::games::{GameKind, Setup, with_setup};
use crate::platform::storage;
use crate::words::{Phrase, phrase};

const MOST_TIME: (&str, Duration) = ("1min", Duration::from_secs(60));
const MOST_MEMORY: (&str, Bytes) = ("1GB", Bytes(1_000_000_000));
/// With no clock, a search that goes further than this could last for hours.
const MOST_UNTIMED: [(&str, u64); 2] = [("iterations", 100_000), ("depth", 9)];

/// The seat, held to a minute a move and 1 GB.
pub(super) fn held(kind: GameKind, seat: &Spec) -> Spec {
    fn exceeds<T: OptionValue + PartialOrd>(seat: &Spec, option: &str, most: T) -> bool {
        seat.get(option).and_then(|text| T::read(text).ok()).is_some_and(|asked| asked > most)
    }
    let agents = kind.agents();
    let options = agents.entry(&seat.name).map_or(&[][..], |agent| agent.options);
    let is_untimed = options.iter().find(|option| option.name == "time").is_some_and(|time| {
        seat.get("time").is_none() && (time.default.is_empty() || seat.get("iterations").is_some())
    });
    let is_slow = exceeds(seat, "time", MOST_TIME.1)
        || is_untimed && MOST_UNTIMED.iter().any(|&(option, most)| exceeds(seat, option, most));
    seat.clone().with_any([
        ("time", is_slow.then(|| MOST_TIME.0.to_owned())),
        ("memory", exceeds(seat, "memory", MOST_MEMORY.1).then(|| MOST_MEMORY.0.to_owned())),
    ])
}

/// Why an agent cannot be built for a game.
pub(super) fn refusal(kind: GameKind, agent: &Spec) -> Option<Phrase> {
    fn refusal_by<S: Setup>(_: &S, agent: &Spec) -> Option<Phrase> {
        S::roster().build(agent, seeded(0)).err()
    }
    with_setup!(&kind.starter(), game => refusal_by(game, agent))
}

/// Why each of these seats could not play as it is written.
pub(crate) fn faults(kind: GameKind, seats: &[Spec]) -> Vec<Phrase> {
    let room = kind.facts().showcase.len();
    let fault = |seat: &Spec| match seat.get("model") {
        _ if held(kind, seat) != *seat => Some(phrase!("seat-over-limit", seat = seat.to_string())),
        // Reading a pipe or a device could wait for ever.
        Some(model) if !storage::is_file(Path::new(model)) => Some(phrase!("seat-no-model", model)),
        _ => refusal(kind, seat),
    };
    let agents = (1_usize..).zip(seats).take(room).filter(|(_, seat)| !seat.is_human());
    agents
        .filter_map(|(number, seat)| Some(phrase!("seat-fault", number, cause = fault(seat)?)))
        .chain((seats.len() > room).then(|| phrase!("seat-too-many", found = seats.len(), seats = room)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_over_a_limit_is_held() {
        for (kind, asked, given) in [
            (GameKind::Hex, "mcts:time=9000h,memory=900GB", "mcts:time=1min,memory=1GB"),
            (GameKind::Hex, "best:iterations=99999999999", "best:iterations=99999999999,time=1min"),
            (GameKind::Ultimate, "minimax:depth=81", "minimax:depth=81,time=1min"),
            (GameKind::Tiles, "bfs:memory=8GB", "bfs:memory=1GB"),
            (GameKind::Hex, "alphabeta:depth=64", "alphabeta:depth=64"),
            (GameKind::Hex, "mcts:iterations=5000,memory=1GB", "mcts:iterations=5000,memory=1GB"),
        ] {
            let asked = asked.parse().unwrap();
            assert_eq!(held(kind, &asked).to_string(), given);
            assert_eq!(faults(kind, std::slice::from_ref(&asked)).is_empty(), asked.to_string() == given);
        }
    }

    #[test]
    fn a_seat_that_cannot_play_is_a_fault() {
        for seats in ["nosuch", "mcts:time=soon", "qlearning:model=gone.ron", "human human human"] {
            let seats: Vec<_> = seats.split(' ').map(|seat| seat.parse().unwrap()).collect();
            assert_eq!(faults(GameKind::TicTacToe, &seats).len(), 1, "{seats:?}");
        }
    }
}
