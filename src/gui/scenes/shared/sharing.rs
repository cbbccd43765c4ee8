//! Taking the game on show elsewhere: to a file, a picture, the clipboard or the editor.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameRecord, Scene, Watched};
use crate::export::{self, USUAL_SIDE};
use crate::gui::app::Egui;
use crate::gui::app::requests::{GameRequest, Request, or_notice, request};
use crate::gui::app::session::Session;
use crate::gui::board::Stage;
use crate::gui::ui::dialogs;
use crate::jobs::Job;
use crate::levels::{Level, Replay};
use crate::words::phrase;

/// A picture being painted, with the name to suggest for it.
#[derive(Component)]
pub(super) struct Export(String, Job<Vec<u8>>);

/// The game so far, as a level that replays it.
pub(crate) fn saved_game<P: Scene>(game: Option<&GameRecord<P>>, session: &Session) -> Level {
    Level { replay: game.map(|game| Replay::of(game)).unwrap_or_default(), ..session.level.clone() }
}

pub(super) fn share<P: Scene>(
    mut commands: Commands,
    mut requests: MessageReader<GameRequest>,
    game: Query<&GameRecord<P>, With<Watched>>,
    session: Res<Session>,
    (egui, stage): (Res<Egui>, Res<Stage>),
) {
    let saved = || saved_game(game.single().ok(), &session);
    for wish in requests.read() {
        match wish {
            GameRequest::ExportPicture(_) if stage.shows_blackboard => {}
            &GameRequest::ExportPicture(format) => {
                let game = saved();
                let name = game.file_name(format.extension());
                let paint = async move { export::still(&export::last_position(&game), format, USUAL_SIDE) };
                commands.spawn(Export(name, Job::start(paint)));
            }
            GameRequest::ExportAnimation => {
                let game = saved();
                let name = game.file_name("gif");
                commands.spawn(Export(name, Job::start(async move { export::gif(&game, USUAL_SIDE).await })));
                request(&egui, Request::Notice(phrase!("ui-painting")));
            }
            GameRequest::Save => request(&egui, Request::SaveLevel(Arc::new(saved()))),
            GameRequest::Copy => {
                request(&egui, Request::Copy(Level { preamble: String::new(), ..saved() }.to_ron()));
                request(&egui, Request::Notice(phrase!("ui-copied")));
            }
            GameRequest::Edit if session.is_play_test => request(&egui, Request::Menu),
            GameRequest::Edit => {
                request(
                    &egui,
                    Request::Edit(Box::new(Session {
                        level: saved_game::<P>(None, &session),
                        ..session.clone()
                    })),
                );
            }
            _ => {}
        }
    }
}

pub(super) fn finish_export(mut commands: Commands, exports: Query<(Entity, &Export)>, egui: Res<Egui>) {
    for (entity, Export(name, job)) in &exports {
        let Some(output) = job.output() else { continue };
        or_notice(&egui, output).inspect(|bytes| dialogs::save_as(&egui, name, bytes));
        commands.entity(entity).despawn();
    }
}
