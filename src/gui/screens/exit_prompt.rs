//! The question before an exit that would lose something.

use bevy::prelude::*;

use crate::gui::app::requests::{Request, request};
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::widgets::{Answer, ask};
use crate::words::{Phrase, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ExitPrompt>().add_systems(Hud, question.in_set(HudSystems::Overlays));
}

#[derive(Resource, Default)]
pub(crate) struct ExitPrompt {
    pub warning: Option<Phrase>,
    is_asking: bool,
    /// The next exit has been agreed to.
    is_confirmed: bool,
}

impl ExitPrompt {
    /// Holds back an exit that must be confirmed, and says whether it did.
    pub fn asks_first(&mut self) -> bool {
        self.is_asking = self.warning.is_some() && !std::mem::take(&mut self.is_confirmed);
        self.is_asking
    }
}

fn question(egui: Res<Egui>, mut requests: MessageReader<Request>, mut exit_prompt: ResMut<ExitPrompt>) {
    for wish in requests.read() {
        if let Request::WarnAtExit(warning) = wish {
            exit_prompt.warning.clone_from(warning);
        }
    }
    let Some(warning) = exit_prompt.warning.as_ref().filter(|_| exit_prompt.is_asking) else { return };
    match ask(
        &egui,
        [say!("ui-exit-unsaved"), warning.to_string()],
        [say!("ui-cancel"), say!("ui-exit-anyway")],
    ) {
        Some(Answer::Second) => {
            (exit_prompt.is_asking, exit_prompt.is_confirmed) = (false, true);
            request(&egui, Request::Exit);
        }
        Some(Answer::First | Answer::Neither) => exit_prompt.is_asking = false,
        None => {}
    }
}
