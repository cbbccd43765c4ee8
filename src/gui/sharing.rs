//! Taking the game on show elsewhere: to a file, a picture, the clipboard or the editor.

use std::sync::Arc;

use bevy::prelude::*;

use super::requests::{GameRequest, Request, request};
use super::scene::Scene;
use super::session::Session;
use super::wake::Wake;
use super::{Egui, Step, dialogs};
use crate::engine::Worker;
use crate::export;
use crate::levels::{Level, Replay};
use crate::words::phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Export>().add_systems(Update, finish_export.after(Step::Render));
}

/// A picture being painted, with the name to suggest for it.
#[derive(Resource, Default)]
pub(super) struct Export(Option<(String, Worker<(), Vec<u8>>)>);

pub(super) fn share<S: Scene>(
    mut requests: MessageReader<Request>,
    scene: Res<S>,
    session: Res<Session>,
    egui: Res<Egui>,
    mut export: ResMut<Export>,
) {
    for wish in requests.read() {
        let mut paint = |extension, paint: fn(&Level, u32) -> Vec<u8>| {
            let game = scene.saved(&session);
            export.0 =
                Some((file_name(&game, extension), Worker::spawn(move |_| paint(&game, export::USUAL_SIDE))));
            request(&egui, Request::Notice(phrase!("ui-painting")));
        };
        match wish {
            Request::Game(GameRequest::ExportPicture) => paint("png", export::png),
            Request::Game(GameRequest::ExportAnimation) => paint("gif", export::gif),
            Request::Game(GameRequest::Save) => {
                request(&egui, Request::SaveLevel(Arc::new(scene.saved(&session))))
            }
            Request::Game(GameRequest::Copy) => {
                let game = Level { preamble: String::new(), ..scene.saved(&session) };
                request(&egui, Request::Copy(game.to_ron()));
                request(&egui, Request::Notice(phrase!("ui-copied")));
            }
            Request::Game(GameRequest::Edit) if session.is_play_test => request(&egui, Request::Menu),
            Request::Game(GameRequest::Edit) => {
                let level = Level { replay: Replay::default(), ..scene.saved(&session) };
                request(&egui, Request::Edit(Box::new(Session { level, ..session.clone() })));
            }
            _ => {}
        }
    }
}

fn finish_export(mut export: ResMut<Export>, egui: Res<Egui>, mut wake: ResMut<Wake>) {
    let Some((name, worker)) = &mut export.0 else { return };
    wake.soon();
    if let Some(bytes) = worker.take_output() {
        dialogs::save_as(&egui, name, bytes);
        export.0 = None;
    }
}

/// A name for a level's file that any system accepts.
pub(super) fn file_name(level: &Level, extension: &str) -> String {
    let name = level.name.shown().to_lowercase();
    let words: Vec<_> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    format!("{}.{extension}", if words.is_empty() { level.kind().name().to_owned() } else { words.join("-") })
}
