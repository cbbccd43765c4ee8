//! Hex.

use bevy::prelude::*;

use super::duel::{self, DuelScreen};
use crate::games::Hex;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duel::plugin::<Hex>);
}

impl DuelScreen for Hex {}
