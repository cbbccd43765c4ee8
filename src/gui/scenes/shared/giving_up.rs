//! The questions before an unfinished game is lost: to a restart, a resignation, or a new game on its level.

use bevy::prelude::*;

use super::progress::Progress;
use super::{GameRecord, Scene};
use crate::gui::app::Egui;
use crate::gui::app::intents::{Concede, Resign, Restart, StartOver};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::screens::kept::game_in_words;
use crate::gui::ui::widgets::{Answer, ask};
use crate::words::say;

/// What waits for the player to agree to it.
#[derive(Resource)]
pub(super) enum Doubt {
    Restart,
    Resign,
}

pub(super) fn restart<P: Scene>(
    _: On<Restart>,
    mut commands: Commands,
    games: Query<(), With<GameRecord<P>>>,
    progress: Res<Progress>,
) {
    if progress.kept.is_some() && !games.is_empty() {
        commands.insert_resource(Doubt::Restart)
    } else {
        commands.trigger(StartOver)
    }
}

pub(super) fn resign(_: On<Resign>, mut commands: Commands) {
    commands.insert_resource(Doubt::Resign);
}

pub(super) fn question(mut commands: Commands, egui: Res<Egui>, doubt: Res<Doubt>) {
    let (texts, yes) = match *doubt {
        Doubt::Resign => ([say!("kept-resign"), say!("kept-resign.question")], say!("play-resign")),
        Doubt::Restart => ([say!("kept-restart"), say!("kept-restart.question")], say!("kept-restart.yes")),
    };
    let Some(answer) = ask(&egui, texts, [say!("kept-play-on"), yes]) else { return };
    commands.remove_resource::<Doubt>();
    match (answer, &*doubt) {
        (Answer::Second, Doubt::Resign) => commands.trigger(Concede),
        (Answer::Second, Doubt::Restart) => commands.trigger(StartOver),
        _ => {}
    }
}

/// Closing the sheet keeps both games.
pub(super) fn question_of_left_game(
    mut commands: Commands,
    egui: Res<Egui>,
    mut session: ResMut<Session>,
    mut persistence: ResMut<Persistence>,
) {
    let Some(left) = session.left.clone() else { return };
    let texts = [say!("kept-left"), say!("kept-left.question", game = game_in_words(&left))];
    let Some(answer) = ask(&egui, texts, [say!("play-continue"), say!("kept-left.new")]) else { return };
    session.left = None;
    match answer {
        Answer::First => commands.trigger(OpenGame(session.clone().resuming(left))),
        Answer::Second => persistence.throw_away(&left.file),
        Answer::Neither => {}
    }
}
