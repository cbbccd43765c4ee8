//! Each answer to a lesson is kept.

use bevy::prelude::*;

use super::replies::Replies;
use crate::gui::app::GameSystems;
use crate::gui::app::persistence::Persistence;
use crate::platform::storage;
use crate::profile::ANSWERS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_answers.in_set(GameSystems::Announce));
}

/// A file for each, so that two windows and an import only ever add. `known` is the edition that was
/// read, and how many of the replies have a file.
fn keep_answers(
    mut replies: ResMut<Replies>,
    mut persistence: ResMut<Persistence>,
    mut known: Local<Option<(u32, usize)>>,
) {
    for reply in replies.0.iter().skip(known.map_or(0, |(_, count)| count)) {
        persistence.keep_value(&format!("{ANSWERS}/{}.json", storage::fresh_stamp()), reply);
    }
    if known.is_none_or(|(edition, _)| edition != persistence.edition) {
        replies.0 =
            persistence.kept_in(ANSWERS).iter().filter_map(|file| persistence.kept_value(file)).collect();
    }
    *known = Some((persistence.edition, replies.0.len()));
}
