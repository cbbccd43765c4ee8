//! Collects what the solver, the hints and the comparison have found on their threads.

use bevy::prelude::*;

use super::{Comparison, SlidingScene, SlidingScreen};
use crate::gui::wake::Wake;

pub(super) fn think<P: SlidingScreen>(
    mut scene: ResMut<SlidingScene<P>>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    scene.table.poll();
    scene.coach.poll();
    scene.comparison.iter_mut().for_each(Comparison::poll);
    if scene.table.is_played_by_person() {
        scene.clock += time.delta();
        wake.within_a_second();
    }
}
