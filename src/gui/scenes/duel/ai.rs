//! Lets agents and the coach think, and plays a move when the timeline allows it.

use bevy::prelude::*;

use super::{DuelScene, DuelScreen, View};
use crate::gui::transport::Transport;

pub(super) fn think<G: DuelScreen>(scene: ResMut<DuelScene<G>>, mut transport: ResMut<Transport>) {
    let DuelScene { table, coach, view, .. } = scene.into_inner();
    coach.work(table, *view == View::Review);
    let may_start = transport.wants_steps() && !coach.holds_play(table);
    if table.let_agent_think(may_start) && transport.take_steps(1) == 1 {
        table.play_ready_move();
    }
}
