//! What outlives the window: settings, best results, the unfinished game, and exports.

use std::sync::Arc;

use bevy::prelude::*;

use super::requests::{GameRequest, Request, request};
use super::scene::Scene;
use super::session::Session;
use super::wake::Wake;
use super::{Egui, Screen, Step, dialogs};
use crate::engine::{Spec, Worker};
use crate::export;
use crate::files::FileError;
use crate::games::GameKind;
use crate::levels::{Level, Replay};
use crate::playthrough::{Best, Profile, Settings};
use crate::words::{Language, phrase};

/// Writing a longer game after each of its moves would slow the frame.
const LONGEST_GAME_KEPT: usize = 5_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>()
        .init_resource::<Export>()
        .add_systems(Update, (save, finish_export).after(Step::Render));
}

/// The player's profile. Changes are written on a worker, so that a slow disk never stalls a frame.
#[derive(Resource, Default)]
pub(crate) struct Kept {
    profile: Profile,
    /// The unfinished game, until it is next written into the profile.
    unfinished: Option<Option<(String, Level)>>,
    /// Tests keep nothing.
    uses_disk: bool,
    is_unsaved: bool,
    saving: Option<Worker<(), Result<(), FileError>>>,
    /// Shown once: the same failure would follow every move.
    failure: Option<FileError>,
    has_failed: bool,
}

impl Kept {
    /// Reads the profile, and turns to its language unless the command line chose one.
    pub(super) fn from_disk(chosen: Option<Language>) -> Self {
        let loaded = Profile::load();
        let (failure, profile) = (loaded.as_ref().err().cloned(), loaded.unwrap_or_default());
        chosen.or(profile.settings.language).unwrap_or_else(Language::current).make_current();
        Self { profile, uses_disk: true, has_failed: failure.is_some(), failure, ..default() }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings.clone();
        change(&mut self.profile.settings);
        self.is_unsaved |= self.profile.settings != before;
    }

    /// Whether a game's how-to-play has been dismissed.
    pub fn is_introduced(&self, kind: GameKind) -> bool {
        self.settings().dismissed_help.contains(kind.name())
    }

    pub fn set_introduced(&mut self, kind: GameKind, is_introduced: bool) {
        self.change_settings(|settings| {
            settings.dismissed_help.retain(|name| name != kind.name());
            settings.dismissed_help.extend(is_introduced.then(|| kind.name().to_owned()));
        });
    }

    pub fn best(&self, id: &str) -> Option<Best> {
        self.profile.best(id)
    }

    /// The game that was left, with its level's id, which may be empty.
    pub fn unfinished(&self) -> Option<(String, Level)> {
        let stored = || self.profile.unfinished()?.ok().map(|(id, game)| (id.to_owned(), game));
        self.unfinished.clone().unwrap_or_else(stored)
    }

    /// Waits until everything is on disk.
    pub(super) fn finish_saving(&mut self) {
        while self.keep_saving() {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
    }

    /// Says whether a write is under way.
    fn keep_saving(&mut self) -> bool {
        if let Some(result) = self.saving.as_mut().and_then(Worker::take_output) {
            self.saving = None;
            self.failure = result.err().filter(|_| !std::mem::replace(&mut self.has_failed, true));
        }
        if self.uses_disk && self.saving.is_none() && std::mem::take(&mut self.is_unsaved) {
            let (mut profile, unfinished) = (self.profile.clone(), self.unfinished.clone());
            self.saving = Some(Worker::spawn(move |_| {
                if let Some(game) = &unfinished {
                    profile.set_unfinished(game.as_ref().map(|(id, game)| (id.as_str(), game)));
                }
                profile.save()
            }));
        }
        self.saving.is_some()
    }
}

fn save(mut kept: ResMut<Kept>, mut wake: ResMut<Wake>, egui: Res<Egui>) {
    if kept.keep_saving() {
        wake.within_a_second();
    }
    if let Some(error) = kept.failure.take() {
        request(&egui, Request::Problems(error));
    }
}

/// Notes the seats, a result, and the game so far, whenever they change.
pub(super) fn progress<S: Scene>(
    mut scene: ResMut<S>,
    mut session: ResMut<Session>,
    mut kept: ResMut<Kept>,
    next: Res<NextState<Screen>>,
    mut noted: Local<(usize, usize, Vec<Spec>)>,
) {
    // The session may already be the next game's.
    if !matches!(*next, NextState::Unchanged) {
        return;
    }
    let (cursor, length) = (scene.timeline().cursor(), scene.timeline().len());
    let moment = (cursor, length, scene.seats());
    if std::mem::replace(&mut *noted, moment.clone()) == moment || scene.is_added() {
        return;
    }
    session.seats = moment.2;
    if session.is_play_test || cursor < length || !session.seats.iter().any(Spec::is_human) {
        return;
    }
    let ending = scene.ending();
    if let Some((id, best)) = session.id.as_ref().zip(ending.as_ref().and_then(|ending| ending.result))
        && scene.setup() == session.level.setup
    {
        kept.profile.record(id, best);
    }
    let is_worth_keeping = ending.is_none() && (1..=LONGEST_GAME_KEPT).contains(&cursor);
    kept.unfinished =
        Some(is_worth_keeping.then(|| (session.id.clone().unwrap_or_default(), scene.saved(&session))));
    kept.is_unsaved = true;
}

/// A picture being painted, with the name to suggest for it.
#[derive(Resource, Default)]
pub(super) struct Export(Option<(String, Worker<(), Vec<u8>>)>);

pub(super) fn export<S: Scene>(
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
