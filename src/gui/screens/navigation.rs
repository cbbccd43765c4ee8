//! Going from screen to screen, and keeping the open level in step with its file.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, RequestRedraw, WindowCloseRequested};

use super::editor::Editor;
use super::exit_prompt::ExitPrompt;
use super::reading::{refusal, review_pasted};
use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::gui::Launch;
use crate::gui::app::lab::Cue;
use crate::gui::app::library::{self, FileOpened, Folders, Library};
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, GameSystems, Mode, Screen};
use crate::lab::Subject;
use crate::levels::{Level, Link, Listing, decode_text};
use crate::platform::IS_BROWSER;
use crate::words::{phrase, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>().add_systems(OnExit(Screen::Loading), launch.after(library::start));
    app.add_systems(OnEnter(Screen::Editor), |mut awaited: ResMut<Awaited>| awaited.0 = None);
    // Last, so that no system sees the next game's session beside this game's entities.
    let systems = (window_events, follow_files, navigate).chain().after(GameSystems::Animate);
    app.add_systems(Update, systems.run_if(resource_exists::<Folders>));
}

/// A level that was asked for and is broken. It opens when its file is mended.
#[derive(Resource, Default)]
struct Awaited(Option<String>);

fn launch(
    mut commands: Commands,
    mut launch: ResMut<Launch>,
    (library, folders): (Library, Res<Folders>),
    (egui, persistence): (Res<Egui>, Res<Persistence>),
    mut awaited: ResMut<Awaited>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some((source, file)) = launch.for_lab.take() {
        let shared = launch.view.take().and_then(|view| view.lab);
        request(&egui, file.map_or(Request::OpenInLab(source, shared), Request::OpenFile));
    } else if let Some(file) = launch.python.take() {
        request(&egui, Request::OpenFile(file));
    } else if let Some((level, path)) = launch.level.take() {
        // A file that needed flags such as `--start` cannot be read again without them.
        let reads_the_same =
            |listing: &&Listing| listing.level.as_ref().is_ok_and(|listed| listed.setup == level.setup);
        let is_named =
            |listing: &&Listing| folders.launched.as_ref().map_or(path.is_none(), |id| *id == listing.id);
        let listing = library.listings().filter(is_named).find(reads_the_same);
        let mut session =
            listing.into_iter().fold(Session { path, ..Session::new(level) }, Session::listed_as);
        (session.seed, session.view) = (launch.seed.unwrap_or(session.seed), launch.view.take());
        for (seat, chosen) in session.seats.iter_mut().zip(launch.seats.drain(..)) {
            *seat = chosen.unwrap_or(seat.clone());
        }
        next.set(Screen::Game(session.level.kind()));
        commands.insert_resource(if session.seats.iter().any(Spec::is_human) {
            Mode::Play
        } else {
            Mode::Lab
        });
        // A seed asks for that very game.
        commands.insert_resource(if launch.seed.is_some() {
            session
        } else {
            session.or_unfinished(&persistence)
        });
    } else if let Some((path, error)) = launch.broken.take() {
        awaited.0.clone_from(&folders.launched);
        request(&egui, refusal(Some(path), error));
    }
}

fn window_events(
    mut dropped: MessageReader<FileDragAndDrop>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut requests: MessageWriter<Request>,
) {
    for event in dropped.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            requests.write(Request::OpenFile(path_buf.clone()));
        }
    }
    requests.write_batch(closing.read().map(|_| Request::Exit));
}

fn follow_files(
    (mut changes, mut opened): (MessageReader<AssetEvent<LevelAsset>>, MessageReader<FileOpened>),
    library: Library,
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    session: Option<Res<Session>>,
    mut awaited: ResMut<Awaited>,
    egui: Res<Egui>,
) {
    let playing = session.filter(|session| matches!(screen.get(), Screen::Game(_)) && !session.is_play_test);
    let changed = changes.read().filter_map(|event| Some((library.changed_by(event)?, false)));
    for (listing, is_opened) in
        changed.chain(opened.read().filter_map(|FileOpened(id)| Some((library.get(id)?, true))))
    {
        let (id, is_asked_for) = (&listing.id, is_opened || awaited.0.as_ref() == Some(&listing.id));
        let is_outdated = |playing: &&Res<Session>| {
            playing.id.as_ref() == Some(id)
                && playing.source.as_ref().map(Arc::as_ptr) != listing.level.as_ref().ok().map(Arc::as_ptr)
        };
        match (Session::of(listing), playing.as_ref().filter(is_outdated)) {
            _ if listing.for_lab.is_some() => {}
            (Ok(fresh), _) if is_asked_for => request(&egui, Request::Open(Box::new(fresh))),
            (Err(error), _) if is_asked_for => {
                awaited.0 = Some(id.clone());
                request(&egui, refusal(listing.path.clone(), error));
            }
            (Ok(fresh), Some(playing)) if matches!(*next, NextState::Unchanged) => {
                request(&egui, Request::Open(Box::new(fresh.with_seats_of(playing))));
                request(&egui, Request::Notice(phrase!("ui-reloaded")));
            }
            _ => {}
        }
    }
}

fn navigate(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    egui: Res<Egui>,
    (library, mut folders): (Library, ResMut<Folders>),
    session: Option<Res<Session>>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut awaited, mut persistence, mut exit_prompt): (
        ResMut<Awaited>,
        ResMut<Persistence>,
        ResMut<ExitPrompt>,
    ),
    (mut exit, mut redraw): (MessageWriter<AppExit>, MessageWriter<RequestRedraw>),
) {
    let playing = session.filter(|_| matches!(screen.get(), Screen::Game(_)));
    let open = |session: Result<Session, FileError>| {
        request(&egui, session.map_or_else(Request::Problems, |session| Request::Open(Box::new(session))))
    };
    for wish in requests.read() {
        redraw.write(RequestRedraw);
        // A page cannot close itself.
        let wish = if IS_BROWSER && matches!(wish, Request::Exit) { &Request::Menu } else { wish };
        if matches!(wish, Request::Exit) && exit_prompt.asks_first(&mut persistence) {
            continue;
        }
        let is_back_to_editor =
            matches!(wish, Request::Menu) && playing.as_ref().is_some_and(|playing| playing.is_play_test);
        let leaves_editor = match wish {
            Request::Open(session) => !session.is_play_test,
            Request::Stage(_) => true,
            _ => matches!(wish, Request::Menu | Request::Exit | Request::Edit(_)) && !is_back_to_editor,
        };
        if leaves_editor {
            commands.remove_resource::<Editor>();
            awaited.0 = None;
        }
        match wish {
            Request::Open(session) => {
                commands.insert_resource(Session::clone(session).or_unfinished(&persistence));
                next.set(Screen::Game(session.level.kind()));
            }
            Request::Stage(cue) => {
                if let Subject::Game(level) = &cue.exhibit.subject {
                    let seats =
                        cue.exhibit.agents.iter().filter(|_| cue.exhibit.view.searches() == 0).cloned();
                    let session = Session { seed: cue.exhibit.seed, ..Session::new(Level::clone(level)) };
                    commands.insert_resource(session.with_seats(seats));
                }
                commands.insert_resource(Cue::clone(cue));
                next.set(cue.exhibit.subject.kind().map_or(Screen::Tree, Screen::Game));
            }
            Request::OpenLevel(id) => {
                let Some(listing) = library.get(id) else { continue };
                awaited.0 = listing.level.is_err().then(|| id.clone());
                if let Err(error) = &listing.level {
                    request(&egui, refusal(listing.path.clone(), error.clone()));
                    continue;
                }
                open(
                    Session::of(listing).map(|fresh| {
                        playing.iter().fold(fresh, |fresh, playing| fresh.with_seats_of(playing))
                    }),
                );
            }
            Request::OpenFile(path) if super::lab::is_python(path) => {}
            Request::NextLevel => {
                if let Some(id) = playing.as_ref().and_then(|playing| playing.id.as_deref()) {
                    request(
                        &egui,
                        library.after(id).map_or(Request::Menu, |next| Request::OpenLevel(next.id.clone())),
                    );
                }
            }
            Request::OpenFile(path) if !crate::packs::is_pack(path) => folders.open(path.clone()),
            Request::OpenText(text) => match pasted_for_lab(text) {
                Some(wish) => request(&egui, wish),
                None => match pasted_game(text, &library) {
                    Ok(Pasted::Game(session)) => open(Ok(*session)),
                    Ok(Pasted::ToReview(source, error)) => {
                        commands.run_system_cached_with(review_pasted, (source, error))
                    }
                    Err(error) => open(Err(error)),
                },
            },
            Request::Edit(session) => {
                commands.run_system_cached_with(Editor::begin, Session::clone(session));
                next.set(Screen::Editor);
            }
            Request::Menu => next.set(if is_back_to_editor { Screen::Editor } else { Screen::Menu }),
            Request::Exit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

fn pasted_for_lab(text: &str) -> Option<Request> {
    let plain = || Ok((Source::decode(say!("ui-clipboard"), text.as_bytes())?, Default::default()));
    let (source, view) = Link::contents(text).unwrap_or_else(plain).ok()?;
    Some(Request::OpenInLab(crate::levels::for_lab(source)?, view.lab))
}

enum Pasted {
    Game(Box<Session>),
    /// Somebody else's text that makes no level as it is, or several, or leaves something out.
    ToReview(Source, Option<FileError>),
}

fn pasted_game(text: &str, library: &Library) -> Result<Pasted, FileError> {
    let source = Source::decode(say!("ui-clipboard"), text.as_bytes())?;
    let level = match decode_text(&source, &Default::default()) {
        Ok(mut levels) if levels.len() == 1 && levels[0].reading.is_whole() => levels.remove(0),
        read => return Ok(Pasted::ToReview(source, read.err())),
    };
    let Some(Link { level, view }) = Link::find(text).transpose()? else {
        return Ok(Pasted::Game(Box::new(Session::new(level))));
    };
    let listing = library.like(&level);
    let session =
        listing.into_iter().fold(Session { view: Some(view), ..Session::new(level) }, Session::listed_as);
    Ok(Pasted::Game(Box::new(session)))
}
