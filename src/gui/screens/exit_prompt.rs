//! The question before an exit, when work could not be written.

use bevy::prelude::*;

use crate::gui::app::intents::{Exit, Leave};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::widgets::{Answer, ask};
use crate::platform::IS_BROWSER;
use crate::words::say;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ExitPrompt>()
        .add_observer(exit)
        .add_systems(Hud, question.in_set(HudSystems::Overlays));
}

#[derive(Resource, Default)]
struct ExitPrompt {
    is_asking: bool,
    /// The next exit has been agreed to.
    is_confirmed: bool,
}

/// Writes all that it can, and holds back an exit that would lose the rest.
fn exit(
    _: On<Exit>,
    mut commands: Commands,
    (mut prompt, mut persistence): (ResMut<ExitPrompt>, ResMut<Persistence>),
    mut exit: MessageWriter<AppExit>,
    egui: Res<Egui>,
) {
    // A page cannot close itself.
    if IS_BROWSER {
        return commands.trigger(Leave);
    }
    persistence.finish_saving();
    prompt.is_asking = persistence.failure().is_some() && !std::mem::take(&mut prompt.is_confirmed);
    exit.write_batch((!prompt.is_asking).then_some(AppExit::Success));
    egui.request_repaint();
}

fn question(
    mut commands: Commands,
    egui: Res<Egui>,
    persistence: Res<Persistence>,
    mut exit_prompt: ResMut<ExitPrompt>,
) {
    let Some(failure) = persistence.failure().filter(|_| exit_prompt.is_asking) else { return };
    let texts = [say!("ui-exit-unsaved"), say!("kept-unwritten", cause = failure.summary())];
    match ask(&egui, texts, [say!("ui-cancel"), say!("ui-exit-anyway")]) {
        Some(Answer::Second) => {
            (exit_prompt.is_asking, exit_prompt.is_confirmed) = (false, true);
            commands.trigger(Exit);
        }
        Some(Answer::First | Answer::Neither) => exit_prompt.is_asking = false,
        None => {}
    }
}
