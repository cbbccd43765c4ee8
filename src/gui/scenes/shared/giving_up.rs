//! The questions before an unfinished game is lost: to a restart, a resignation, or a new game on its level.

use bevy::prelude::*;

use super::progress::Progress;
use super::{GameRecord, Scene};
use crate::gui::app::Egui;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{GameRequest, Request, ask_game, request};
use crate::gui::app::session::Session;
use crate::gui::screens::kept::game_in_words;
use crate::gui::ui::widgets::{Answer, ask};
use crate::words::say;

/// A request that is held back, and whether it has since been agreed to.
#[derive(Resource, Default)]
pub(super) struct Doubt(Option<(GameRequest, bool)>);

/// Runs before any system that would obey.
pub(super) fn hold_back<P: Scene>(
    mut requests: MessageMutator<GameRequest>,
    games: Query<(), With<GameRecord<P>>>,
    (mut doubt, mut progress): (ResMut<Doubt>, ResMut<Progress>),
    (mut persistence, egui): (ResMut<Persistence>, Res<Egui>),
) {
    for wish in requests.read().filter(|_| !games.is_empty()) {
        let is_loss =
            *wish == GameRequest::Resign || *wish == GameRequest::Restart && progress.kept.is_some();
        if is_loss && doubt.0.take() != Some((wish.clone(), true)) {
            doubt.0 = Some((std::mem::replace(wish, GameRequest::HeldBack), false));
            egui.request_repaint();
        } else if *wish == GameRequest::Restart {
            progress.is_restarted = true;
            progress.kept.take().into_iter().for_each(|kept| persistence.throw_away(&kept.file));
        }
    }
}

pub(super) fn question(egui: Res<Egui>, mut doubt: ResMut<Doubt>) {
    let Some((wish, is_agreed @ false)) = &mut doubt.0 else { return };
    let (texts, yes) = match wish {
        GameRequest::Resign => ([say!("kept-resign"), say!("kept-resign.question")], say!("play-resign")),
        _ => ([say!("kept-restart"), say!("kept-restart.question")], say!("kept-restart.yes")),
    };
    match ask(&egui, texts, [say!("kept-play-on"), yes]) {
        Some(Answer::Second) => {
            *is_agreed = true;
            ask_game(&egui, [wish.clone()]);
        }
        Some(Answer::First | Answer::Neither) => doubt.0 = None,
        None => {}
    }
}

/// Closing the sheet keeps both games.
pub(super) fn question_of_left_game(
    egui: Res<Egui>,
    mut session: ResMut<Session>,
    mut persistence: ResMut<Persistence>,
) {
    let Some(left) = session.left.clone() else { return };
    let texts = [say!("kept-left"), say!("kept-left.question", game = game_in_words(&left))];
    let Some(answer) = ask(&egui, texts, [say!("play-continue"), say!("kept-left.new")]) else { return };
    session.left = None;
    match answer {
        Answer::First => request(&egui, Request::Open(Box::new(session.clone().resuming(left)))),
        Answer::Second => persistence.throw_away(&left.file),
        Answer::Neither => {}
    }
}
