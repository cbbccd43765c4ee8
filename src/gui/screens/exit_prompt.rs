//! The question before an exit, when work could not be written.

use bevy::prelude::*;

use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::widgets::{Answer, ask};
use crate::words::say;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ExitPrompt>().add_systems(Hud, question.in_set(HudSystems::Overlays));
}

#[derive(Resource, Default)]
pub(crate) struct ExitPrompt {
    is_asking: bool,
    /// The next exit has been agreed to.
    is_confirmed: bool,
}

impl ExitPrompt {
    /// Writes all that it can. Holds back an exit that would lose the rest, and says whether it did.
    pub fn asks_first(&mut self, persistence: &mut Persistence) -> bool {
        persistence.finish_saving();
        self.is_asking = persistence.failure().is_some() && !std::mem::take(&mut self.is_confirmed);
        self.is_asking
    }
}

fn question(egui: Res<Egui>, persistence: Res<Persistence>, mut exit_prompt: ResMut<ExitPrompt>) {
    let Some(failure) = persistence.failure().filter(|_| exit_prompt.is_asking) else { return };
    let texts = [say!("ui-exit-unsaved"), say!("kept-unwritten", cause = failure.summary())];
    match ask(&egui, texts, [say!("ui-cancel"), say!("ui-exit-anyway")]) {
        Some(Answer::Second) => {
            (exit_prompt.is_asking, exit_prompt.is_confirmed) = (false, true);
            request(&egui, Request::Exit);
        }
        Some(Answer::First | Answer::Neither) => exit_prompt.is_asking = false,
        None => {}
    }
}
