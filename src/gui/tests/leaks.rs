//! Changing game, again and again, must leave nothing behind.

use bevy::prelude::{Assets, Image};

use super::{Driver, heap, run_again, starter};
use crate::games::GameKind;
use crate::gui::app::requests::Request;
use crate::gui::sound::Effect;
use crate::jobs::unfinished_jobs;

const IS_ALONE: &str = "RECREO_TEST_IS_ALONE";
/// Under 250 bytes a change.
const HEAP_SLACK: usize = 50_000;

#[test]
fn two_hundred_changes_of_game_leave_nothing_behind() {
    // Other tests share the heap, so this one runs again in a process of its own.
    if std::env::var_os(IS_ALONE).is_none() {
        let name = std::thread::current().name().unwrap().to_owned();
        return run_again(&["--exact", &name, "--nocapture"], IS_ALONE);
    }
    let mut game = Driver::start();
    // A sound is kept once it is heard, and whether a level ends in time to be heard is up to chance.
    let moves = GameKind::ALL.iter().map(|kind| format!("move-{}", kind.name()));
    let effects = moves.chain(["triumph", "over"].map(String::from)).map(Effect);
    game.app.world_mut().write_message_batch(effects);
    // The first visits fill what else is made once: fonts, models, tables.
    let (counts, mut bytes) = change_games(&mut game, 18);
    let mut grown = || {
        let (later_counts, later_bytes) = change_games(&mut game, 204);
        assert_eq!(later_counts, counts);
        later_bytes.saturating_sub(std::mem::replace(&mut bytes, later_bytes))
    };
    // What the agents get to do depends on timing, so a table may be made late. A leak grows again.
    if grown() >= HEAP_SLACK {
        let again = grown();
        assert!(again < HEAP_SLACK, "the heap grew again, by {again} bytes");
    }
}

/// Ends at the menu, with no job running. Gives the entities and textures there, and the heap's bytes.
fn change_games(game: &mut Driver, changes: usize) -> ((u32, usize), usize) {
    for kind in GameKind::ALL.iter().copied().cycle().take(changes) {
        // These agents would think for an hour.
        let seats: &[&str] = if kind.has_two_players() { &["mcts:time=1h,memory=20MB"] } else { &["bfs"] };
        game.open(starter(kind), seats);
        if kind.has_two_players() {
            game.wait_until("a thinking agent", |_| unfinished_jobs() > 1);
        }
    }
    game.request(Request::Menu);
    game.wait_for_jobs();
    // A thread may still be freeing what its job returned.
    let samples = (0..20).map(|_| {
        game.settle();
        heap::live_bytes()
    });
    let bytes = samples.min().unwrap();
    let world = game.app.world();
    ((world.entities().count_spawned(), world.resource::<Assets<Image>>().len()), bytes)
}
