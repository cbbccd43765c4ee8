//! Going from screen to screen, and keeping the open level in step with its file.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, WindowCloseRequested};

use super::desk::OpenAtDesk;
use super::editor::Editor;
use super::kept::ImportKept;
use super::reading::{ReviewPasted, refuse};
use crate::class::{Assignment, HandOut};
use crate::engine::Spec;
use crate::files::{FileError, Source, extension};
use crate::games::maze::cards::Deck;
use crate::gui::Launch;
use crate::gui::app::intents::{
    Exit, Intent, Leave, NextLevel, Notice, OpenDeck, OpenFile, OpenInLab, OpenLevel, OpenLevelFile,
    OpenPack, OpenScript, OpenText, Problems, PutOnStage,
};
use crate::gui::app::lab::Cue;
use crate::gui::app::library::{FileOpened, Folders, Library};
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{EditLevel, OpenGame, Session};
use crate::gui::app::{Egui, GameSystems, Mode, Screen, TurnTo};
use crate::lab::Subject;
use crate::levels::{Level, Link, Listing, decode_text, is_deck, tag_of};
use crate::packs::is_pack;
use crate::platform::IS_BROWSER;
use crate::profile::is_export;
use crate::words::{phrase, say};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>().init_resource::<Departure>();
    app.add_systems(Update, launch.before(GameSystems::Hud).run_if(resource_added::<Folders>));
    app.add_systems(OnEnter(Screen::Editor), |mut awaited: ResMut<Awaited>| awaited.0 = None);
    app.add_observer(open_file).add_observer(open_level).add_observer(next_level).add_observer(open_text);
    app.add_observer(depart(|OpenGame(session)| Destination::Game(session)));
    app.add_observer(depart(|PutOnStage(cue)| Destination::Stage(cue)));
    app.add_observer(depart(|EditLevel(session)| Destination::Editor(session)));
    app.add_observer(depart(|Leave| Destination::Back));
    // Last, so that no system sees the next game's session beside this game's entities.
    let systems = (window_events, follow_files, travel).chain().after(GameSystems::Animate);
    app.add_systems(Update, systems.run_if(resource_exists::<Folders>));
}

/// Where the window goes when this frame's work is done.
#[derive(Resource, Default)]
struct Departure(Option<Destination>);

enum Destination {
    Game(Session),
    Stage(Cue),
    Editor(Session),
    Back,
}

fn depart<E: Event + Clone>(destination: fn(E) -> Destination) -> Observer {
    Observer::new(move |asked: On<E>, mut departure: ResMut<Departure>| {
        departure.0 = Some(destination(asked.event().clone()));
    })
}

/// A level that was asked for and is broken. It opens when its file is mended.
#[derive(Resource, Default)]
struct Awaited(Option<String>);

fn launch(
    mut commands: Commands,
    mut launch: ResMut<Launch>,
    (library, folders): (Library, Res<Folders>),
    persistence: Res<Persistence>,
    mut awaited: ResMut<Awaited>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some((source, file)) = launch.for_lab.take() {
        let shared = launch.view.take().and_then(|view| view.lab);
        match file.and(folders.launched.clone()) {
            Some(id) => _ = commands.write_message(FileOpened(id)),
            None => commands.trigger(OpenInLab(source, shared)),
        }
    } else if let Some(hand_out) = launch.hand_out.take() {
        commands.trigger(OpenAtDesk::HandOut(hand_out));
    } else if let Some(file) = launch.file.take() {
        commands.trigger(OpenFile(file));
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
        commands.trigger(TurnTo(if session.seats.iter().any(Spec::is_human) {
            Mode::Play
        } else {
            Mode::Lab
        }));
        // A seed asks for that very game.
        commands.insert_resource(if launch.seed.is_some() {
            session
        } else {
            session.or_unfinished(&persistence)
        });
    } else if let Some((path, error)) = launch.broken.take() {
        awaited.0.clone_from(&folders.launched);
        refuse(&mut commands, Some(path), error);
    }
}

fn window_events(
    mut commands: Commands,
    mut dropped: MessageReader<FileDragAndDrop>,
    mut closing: MessageReader<WindowCloseRequested>,
) {
    for event in dropped.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            commands.trigger(OpenFile(path_buf.clone()));
        }
    }
    closing.read().for_each(|_| commands.trigger(Exit));
}

fn follow_files(
    mut commands: Commands,
    (mut changes, mut opened): (MessageReader<AssetEvent<LevelAsset>>, MessageReader<FileOpened>),
    library: Library,
    (screen, next, departure): (Res<State<Screen>>, Res<NextState<Screen>>, Res<Departure>),
    session: Option<Res<Session>>,
    mut awaited: ResMut<Awaited>,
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
            (Ok(fresh), _) if is_asked_for => commands.trigger(OpenGame(fresh)),
            (Err(error), _) if is_asked_for => {
                awaited.0 = Some(id.clone());
                refuse(&mut commands, listing.path.clone(), error);
            }
            (Ok(fresh), Some(playing)) if matches!(*next, NextState::Unchanged) && departure.0.is_none() => {
                commands.trigger(OpenGame(fresh.with_seats_of(playing)));
                commands.trigger(Notice(phrase!("ui-reloaded")));
            }
            _ => {}
        }
    }
}

/// The one place that says what a file is.
fn open_file(asked: On<OpenFile>, mut commands: Commands) {
    match asked.0.clone() {
        // In a page, code is shown until the student asks for it to run.
        path if IS_BROWSER && extension(&path) == "py" || Assignment::is_at(&path) => {
            commands.trigger(OpenAtDesk::File(path));
        }
        path if extension(&path) == "py" => commands.trigger(OpenScript(path)),
        path if is_deck(&path) => match Deck::load(&path) {
            Ok(_) => commands.trigger(OpenDeck(Spec::named(Deck::SEAT).with("file", path.display()))),
            Err(error) => commands.trigger(Problems(error)),
        },
        path if is_export(&path) => commands.trigger(ImportKept(path)),
        path if is_pack(&path) => commands.trigger(OpenPack(path)),
        path => commands.trigger(OpenLevelFile(path)),
    }
}

fn open_level(
    asked: On<OpenLevel>,
    mut commands: Commands,
    library: Library,
    (screen, session): (Res<State<Screen>>, Option<Res<Session>>),
    mut awaited: ResMut<Awaited>,
) {
    let Some(listing) = library.get(&asked.0) else { return };
    awaited.0 = listing.level.is_err().then(|| listing.id.clone());
    match (Session::of(listing), screen.get(), session) {
        (Ok(fresh), Screen::Game(_), Some(playing)) => {
            commands.trigger(OpenGame(fresh.with_seats_of(&playing)))
        }
        (Ok(fresh), ..) => commands.trigger(OpenGame(fresh)),
        (Err(error), ..) => refuse(&mut commands, listing.path.clone(), error),
    }
}

fn next_level(
    _: On<NextLevel>,
    mut commands: Commands,
    library: Library,
    screen: Res<State<Screen>>,
    session: If<Res<Session>>,
) {
    let (Screen::Game(_), Some(id)) = (screen.get(), &session.id) else { return };
    match library.after(id) {
        Some(next) => commands.trigger(OpenLevel(next.id.clone())),
        None => commands.trigger(Leave),
    }
}

fn open_text(text: On<OpenText>, mut commands: Commands, library: Library) {
    if let Some(hand_out) = HandOut::from_link(&text.0) {
        return commands.trigger(OpenAtDesk::HandOut(hand_out));
    }
    let intent = pasted_for_lab(&text.0).map_or_else(|| pasted_game(&text.0, &library), Ok);
    intent.unwrap_or_else(|error| Problems(error).into()).trigger(&mut commands);
}

fn travel(
    mut commands: Commands,
    (mut departure, mut awaited): (ResMut<Departure>, ResMut<Awaited>),
    (session, persistence): (Option<Res<Session>>, Res<Persistence>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    egui: Res<Egui>,
) {
    let Some(destination) = departure.0.take() else { return };
    let is_testing =
        matches!(screen.get(), Screen::Game(_)) && session.is_some_and(|session| session.is_play_test);
    let keeps_editor = match &destination {
        Destination::Game(session) => session.is_play_test,
        Destination::Back => is_testing,
        _ => false,
    };
    if !keeps_editor {
        commands.remove_resource::<Editor>();
        awaited.0 = None;
    }
    match destination {
        Destination::Game(session) => {
            next.set(Screen::Game(session.level.kind()));
            commands.insert_resource(session.or_unfinished(&persistence));
        }
        Destination::Stage(cue) => {
            if let Subject::Game(level) = &cue.exhibit.subject {
                let seats = cue.exhibit.agents.iter().filter(|_| cue.exhibit.view.searches() == 0).cloned();
                let session = Session { seed: cue.exhibit.seed, ..Session::new(Level::clone(level)) };
                commands.insert_resource(session.with_seats(seats));
            }
            next.set(cue.exhibit.subject.kind().map_or(Screen::Tree, Screen::Game));
            commands.insert_resource(cue);
        }
        Destination::Editor(session) => {
            commands.run_system_cached_with(Editor::begin, session);
            next.set(Screen::Editor);
        }
        Destination::Back => next.set(if is_testing { Screen::Editor } else { Screen::Menu }),
    }
    egui.request_repaint();
}

fn pasted_for_lab(text: &str) -> Option<Intent> {
    let plain = || Ok((Source::decode(say!("ui-clipboard"), text.as_bytes())?, Default::default()));
    let (source, view) = Link::contents(text).unwrap_or_else(plain).ok()?;
    Some(OpenInLab(crate::levels::for_lab(source)?, view.lab).into())
}

fn pasted_game(text: &str, library: &Library) -> Result<Intent, FileError> {
    let source = Source::decode(say!("ui-clipboard"), text.as_bytes())?;
    if Deck::TAG.eq_ignore_ascii_case(tag_of(&source.text)) {
        return Ok(OpenDeck(Deck::from_ron(&source)?.seat()).into());
    }
    let level = match decode_text(&source, &Default::default()) {
        Ok(mut levels) if levels.len() == 1 && levels[0].reading.is_whole() => levels.remove(0),
        read => return Ok(ReviewPasted(source, read.err()).into()),
    };
    let Some(Link { level, view }) = Link::find(text).transpose()? else {
        return Ok(OpenGame(Session::new(level)).into());
    };
    let listing = library.like(&level);
    let session =
        listing.into_iter().fold(Session { view: Some(view), ..Session::new(level) }, Session::listed_as);
    Ok(OpenGame(session).into())
}
