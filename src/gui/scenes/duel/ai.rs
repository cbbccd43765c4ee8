//! Lets agents and the coach think, and plays a move when the timeline allows it.

use bevy::prelude::*;

use super::{DuelScene, DuelScreen, Lenses, View};
use crate::gui::transport::Transport;
use crate::gui::wake::Wake;

pub(super) fn think<G: DuelScreen>(
    scene: ResMut<DuelScene<G>>,
    lenses: Res<Lenses<G>>,
    mut transport: ResMut<Transport>,
    mut wake: ResMut<Wake>,
) {
    let DuelScene { table, coach, view, .. } = scene.into_inner();
    coach.work(table, *view == View::Review);
    if matches!(*view, View::Lens(index) if lenses[index].is_busy()) {
        wake.soon();
    }
    let may_start = transport.wants_steps() && !coach.holds_play(table);
    if table.let_agent_think(may_start) && transport.take_steps(1) == 1 {
        table.play_ready_move();
    }
}
