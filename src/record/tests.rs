use std::cell::Cell;
use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::words::Phrase;

thread_local!(static PLAYS: Cell<usize> = const { Cell::new(0) });

/// A position that is a fingerprint of all the moves that led to it.
#[derive(Clone, Debug, PartialEq)]
struct Fingerprint(u64);

impl Recordable for Fingerprint {}

impl Position for Fingerprint {
    type Move = u8;

    fn legal_moves_into(&self, moves: &mut Vec<u8>) {
        *moves = (0..=u8::MAX).collect();
    }

    fn play(&mut self, action: u8) {
        PLAYS.set(PLAYS.get() + 1);
        self.0 = self.0.wrapping_mul(257).wrapping_add(u64::from(action) + 1);
    }

    fn is_over(&self) -> bool {
        false
    }

    fn parse_move(&self, text: &str) -> Result<u8, Phrase> {
        text.parse().map_err(|_| Phrase::verbatim(text))
    }

    fn move_name(&self, action: u8) -> String {
        action.to_string()
    }
}

fn record() -> Record<Fingerprint> {
    Record::new(History::new(Fingerprint(0)), Vec::new(), 0)
}

#[test]
fn undo_takes_back_the_agents_reply_too_and_keeps_both() {
    let mut game = record();
    game.play_line(1..=4);
    game.undo(|index, _| index % 2 == 0);
    assert_eq!((game.played(), game.len()), (vec![1, 2], 2));
    game.next_variation();
    game.seek(4);
    assert_eq!(game.played(), [1, 2, 3, 4]);
}

#[test]
fn a_step_back_replays_as_few_moves_late_as_early() {
    let mut game = record();
    game.plan((0..4_000_000).map(|_| Step { action: Some(1), note: None }));
    let cost = [40, 4_000_000 - 256 + 40].map(|moment| {
        game.seek(moment);
        PLAYS.set(0);
        game.seek(moment - 1);
        PLAYS.get()
    });
    assert_eq!(cost, [39, 39]);
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]
    #[test]
    fn every_line_ever_played_stays_in_the_tree(edits in prop::collection::vec((0..400_usize, 0..300_usize, 0..3_u8, any::<bool>()), 1..10)) {
        let (mut game, mut played) = (record(), BTreeSet::new());
        for (moment, length, action, thinks) in edits {
            game.seek(moment);
            if thinks {
                game.branch();
                game.plan([Step { action: None, note: None }]);
                game.seek(usize::MAX);
            }
            game.play_line((0..length).map(|_| action));
            prop_assert_eq!(game.position().clone(), game.history().position().clone());
            played.insert(game.played());
        }
        game.seek(game.len() / 2);
        let mut lines = vec![game.played()];
        for (shared, moves) in game.other_lines() {
            lines.push([&lines[lines.len() - 1][..shared], &moves].concat());
        }
        prop_assert!(played.iter().all(|line| lines.iter().any(|kept| kept.starts_with(line))));
        prop_assert!(lines.iter().all(|kept| played.iter().any(|line| line.starts_with(kept))));
    }
}
