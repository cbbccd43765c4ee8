//! Changing game, again and again, must leave nothing behind.

use bevy::prelude::{Assets, Image, Vec2};
use bevy_egui::EguiInput;

use super::{Driver, heap, quick_agents, run_again, starter};
use crate::games::GameKind;
use crate::gui::app::intents::Leave;
use crate::gui::board::Drawing;
use crate::gui::sound::Effect;
use crate::picture::Mark;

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
    grow_ecs_storage(&mut game);
    // A short visit may or may not get to make what is made once: archetypes, models, a solver's tables.
    for &kind in GameKind::ALL {
        game.open(starter(kind), quick_agents(kind));
        game.play_to_the_end();
        game.wait_for_jobs();
    }
    let (counts_before, bytes_before) = change_games(&mut game, 3);
    let (counts, bytes) = change_games(&mut game, 200_usize.div_ceil(GameKind::ALL.len()));
    println!("the heap went from {bytes_before} to {bytes} bytes");
    assert_eq!(counts, counts_before);
    assert!(bytes < bytes_before + HEAP_SLACK);
}

/// Bevy's tables keep the room that their fullest frame needed. So do its two buffers of removals, which
/// take turns by frame. Timing decides when a game fills each, so a drawing larger than any does it first.
fn grow_ecs_storage(game: &mut Driver) {
    let marks = [Mark::block(Vec2::ZERO, Vec2::ONE), Mark::text("0", Vec2::ZERO, 1.0)];
    for _buffer in 0..2 {
        let drawing = Drawing(marks.iter().cloned().cycle().take(4_000).collect());
        let entity = game.app.world_mut().spawn(drawing).id();
        game.frame(Vec::new());
        // Marks that leave a drawing pass through tables of their own.
        game.app.world_mut().entity_mut(entity).insert(Drawing::default());
        game.frame(Vec::new());
        game.app.world_mut().despawn(entity);
        // An odd number of frames brings the other buffer's turn.
        game.frame(Vec::new());
    }
}

/// egui keeps each glyph at each offset that it was drawn at, and the agents' figures are up to timing.
/// It starts afresh when the limit on its atlas changes.
fn forget_glyphs(game: &mut Driver) {
    for side in [4096, 2048] {
        let world = game.app.world_mut();
        world.query::<&mut EguiInput>().single_mut(world).unwrap().max_texture_side = Some(side);
        game.frame(Vec::new());
    }
}

/// Ends at the menu, with no job running. Gives the entities and textures there, and the heap's bytes.
fn change_games(game: &mut Driver, rounds: usize) -> ((u32, usize), usize) {
    for kind in GameKind::ALL.repeat(rounds) {
        // These agents would think for an hour.
        let seats: &[&str] =
            if kind.has_two_players() { &["mcts:time=1h,memory=20MB"] } else { quick_agents(kind) };
        game.open(starter(kind), seats);
        if kind.has_two_players() {
            game.wait_until("an agent's thoughts", |game| game.texts().contains(&"iterations"));
        }
    }
    game.ask(Leave);
    game.wait_for_jobs();
    forget_glyphs(game);
    // A thread may still be freeing what its job returned.
    let samples = (0..20).map(|_| {
        game.settle();
        heap::live_bytes()
    });
    let bytes = samples.min().unwrap();
    let world = game.app.world();
    ((world.entities().count_spawned(), world.resource::<Assets<Image>>().len()), bytes)
}
