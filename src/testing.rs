//! What tests in many modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::engine::{History, Position};

/// Property tests that try the same cases on every run.
pub(crate) fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Compares a text with `tests/conformance/<name>.txt`. After a change that is meant, `RECREO_BLESS=1` writes it anew.
pub(crate) fn assert_golden(name: &str, text: &str) {
    let path = format!("tests/conformance/{name}.txt");
    if std::env::var_os("RECREO_BLESS").is_some() {
        crate::files::save_atomically(path.as_ref(), text.as_bytes()).unwrap();
    }
    assert_eq!(crate::files::Source::read(path.as_ref()).unwrap().text, text, "{path}");
}

/// The game that some moves, in its notation, lead to.
pub(crate) fn game_after<P: Position>(start: P, moves: &str) -> History<P> {
    let mut game = History::new(start);
    game.play_text(moves).unwrap();
    game
}
