//! The question before an exit that would lose something.

use bevy::prelude::*;

use super::requests::{Request, request};
use super::widgets::{Answer, ask};
use super::{Egui, Hud, HudStep};
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Farewell>().add_systems(Hud, question.in_set(HudStep::Overlays));
}

#[derive(Resource, Default)]
pub(super) struct Farewell {
    warning: Option<Phrase>,
    is_asking: bool,
    /// The next exit has been agreed to.
    is_confirmed: bool,
}

impl Farewell {
    /// Holds back an exit that must be confirmed, and says whether it did.
    pub fn asks_first(&mut self) -> bool {
        self.is_asking = self.warning.is_some() && !std::mem::take(&mut self.is_confirmed);
        self.is_asking
    }
}

fn question(egui: Res<Egui>, mut requests: MessageReader<Request>, mut farewell: ResMut<Farewell>) {
    for wish in requests.read() {
        if let Request::WarnAtExit(warning) = wish {
            farewell.warning.clone_from(warning);
        }
    }
    let Some(warning) = farewell.warning.as_ref().filter(|_| farewell.is_asking) else { return };
    match ask(
        &egui,
        [say!("ui-exit-unsaved"), warning.to_string()],
        [say!("ui-cancel"), say!("ui-exit-anyway")],
    ) {
        Some(Answer::Second) => {
            (farewell.is_asking, farewell.is_confirmed) = (false, true);
            request(&egui, Request::Exit);
        }
        Some(Answer::First | Answer::Neither) => farewell.is_asking = false,
        None => {}
    }
}
