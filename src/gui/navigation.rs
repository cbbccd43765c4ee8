//! Going from screen to screen, and keeping the open level in step with its file.

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, RequestRedraw, WindowCloseRequested};
use bevy_egui::EguiClipboard;

use super::editor::Editor;
use super::farewell::Farewell;
use super::keep::Kept;
use super::library::{self, Library, LibraryNews};
use super::requests::{Request, request};
use super::session::Session;
use super::{Egui, Launch, Screen, Step};
use crate::files::{FileError, Source};
use crate::levels::{Level, Listing};
use crate::words::{phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>().add_systems(OnExit(Screen::Loading), launch.after(library::start));
    let systems = (window_events, follow_files, navigate).chain().in_set(Step::Apply);
    app.add_systems(Update, systems.run_if(resource_exists::<Library>));
}

/// A level that was asked for and is broken. It opens when its file is mended.
#[derive(Resource, Default)]
struct Awaited(Option<String>);

/// The session for a level of the library.
pub(super) fn session_of(listing: &Listing) -> Result<Session, FileError> {
    let level = Level::clone(listing.level.as_ref().map_err(Clone::clone)?);
    Ok(Session { id: Some(listing.id.clone()), path: listing.path.clone(), ..Session::new(level) })
}

fn launch(
    mut commands: Commands,
    mut launch: ResMut<Launch>,
    library: Res<Library>,
    egui: Res<Egui>,
    mut awaited: ResMut<Awaited>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some((level, path)) = launch.level.take() {
        // A file that needed flags such as `--start` cannot be read again without them.
        let reads_the_same =
            |listing: &&Listing| listing.level.as_ref().is_ok_and(|listed| listed.setup == level.setup);
        let is_named =
            |listing: &&Listing| library.launched.as_ref().map_or(path.is_none(), |id| *id == listing.id);
        let id =
            library.listings().iter().filter(is_named).find(reads_the_same).map(|listing| listing.id.clone());
        let mut session = Session { id, path, ..Session::new(level) };
        session.seed = launch.seed.unwrap_or(session.seed);
        for (seat, chosen) in session.seats.iter_mut().zip(launch.seats.drain(..)) {
            *seat = chosen.unwrap_or(seat.clone());
        }
        next.set(Screen::Game(session.level.kind()));
        commands.insert_resource(session);
    } else if let Some((_, error)) = launch.broken.take() {
        awaited.0.clone_from(&library.launched);
        request(&egui, Request::Problems(error));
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
    mut news: MessageReader<LibraryNews>,
    library: Res<Library>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut awaited: ResMut<Awaited>,
    egui: Res<Egui>,
) {
    let playing = session.filter(|session| matches!(screen.get(), Screen::Game(_)) && !session.is_play_test);
    for news in news.read() {
        let (LibraryNews::Changed(id) | LibraryNews::Opened(id)) = news;
        let Some(read) = library.get(id).map(session_of) else { continue };
        let is_asked_for = matches!(news, LibraryNews::Opened(_)) || awaited.0.as_ref() == Some(id);
        match (read, playing.as_ref().filter(|playing| playing.id.as_ref() == Some(id))) {
            (Ok(fresh), _) if is_asked_for => request(&egui, Request::Open(Box::new(fresh))),
            (Err(error), _) if is_asked_for => {
                awaited.0 = Some(id.clone());
                request(&egui, Request::Problems(error));
            }
            (Ok(fresh), Some(playing)) => {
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
    library: Res<Library>,
    session: Option<Res<Session>>,
    mut editor: Option<ResMut<Editor>>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut awaited, mut kept, mut farewell): (ResMut<Awaited>, ResMut<Kept>, ResMut<Farewell>),
    (mut exit, mut redraw): (MessageWriter<AppExit>, MessageWriter<RequestRedraw>),
) {
    let playing = session.filter(|_| matches!(screen.get(), Screen::Game(_)));
    let open = |session: Result<Session, FileError>| {
        request(&egui, session.map_or_else(Request::Problems, |session| Request::Open(Box::new(session))))
    };
    for wish in requests.read() {
        redraw.write(RequestRedraw);
        if matches!(wish, Request::Exit) && farewell.asks_first() {
            continue;
        }
        let is_back_to_editor =
            matches!(wish, Request::Menu) && playing.as_ref().is_some_and(|playing| playing.is_play_test);
        let leaves_editor = match wish {
            Request::Open(session) => !session.is_play_test,
            _ => matches!(wish, Request::Menu | Request::Exit | Request::Edit(_)) && !is_back_to_editor,
        };
        if leaves_editor {
            if editor.as_mut().is_some_and(|editor| editor.asks_before(wish)) {
                next.as_mut().set_if_neq(Screen::Editor);
                continue;
            }
            commands.remove_resource::<Editor>();
            awaited.0 = None;
        }
        match wish {
            Request::Open(session) => {
                commands.insert_resource(Session::clone(session));
                next.set(Screen::Game(session.level.kind()));
            }
            Request::OpenLevel(id) => {
                let Some(listing) = library.get(id) else { continue };
                awaited.0 = listing.level.is_err().then(|| id.clone());
                open(
                    session_of(listing).map(|fresh| {
                        playing.iter().fold(fresh, |fresh, playing| fresh.with_seats_of(playing))
                    }),
                );
            }
            Request::NextLevel => {
                if let Some(next) = playing.as_ref().and_then(|playing| library.after(playing.id.as_deref()?))
                {
                    request(&egui, Request::OpenLevel(next.id.clone()));
                }
            }
            Request::OpenFile(path) => library.open(path.clone()),
            Request::OpenText(text) => open(pasted_level(text).map(Session::new)),
            Request::Paste => request(
                &egui,
                Request::OpenText(
                    clipboard.as_mut().and_then(|clipboard| clipboard.get_text()).unwrap_or_default(),
                ),
            ),
            Request::Edit(session) => {
                commands.run_system_cached_with(Editor::begin, Session::clone(session));
                next.set(Screen::Editor);
            }
            Request::Menu => next.set(if is_back_to_editor { Screen::Editor } else { Screen::Menu }),
            Request::Exit => {
                kept.finish_saving();
                exit.write(AppExit::Success);
            }
            _ => {}
        }
    }
}

fn pasted_level(text: &str) -> Result<Level, FileError> {
    Level::from_ron(&Source::decode(say!("ui-clipboard"), text.as_bytes())?)
}
