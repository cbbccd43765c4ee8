//! What a panel asks of the app. Any code that has the egui context can ask.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui;

use super::lab::Cue;
use super::session::Session;
use super::{Egui, Hud, HudSystems};
use crate::engine::Spec;
use crate::export::StillFormat;
use crate::files::{FileError, Source};
use crate::levels::{Level, SharedLab};
use crate::picture::Picture;
use crate::words::Phrase;

/// Something for the app to do once the panels are drawn.
#[derive(Message, Clone)]
pub(crate) enum Request {
    /// Starts a game.
    Open(Box<Session>),
    /// Opens a level of the library by its id. In a game of the same kind, the seats stay.
    OpenLevel(String),
    /// Opens the level after the one on show. After the last, or a pack's stop, it opens the menu.
    NextLevel,
    OpenFile(PathBuf),
    /// Makes a new puzzle, and opens it.
    Deal(crate::levels::Deal),
    /// Opens a link, or a level that is written out as text.
    OpenText(String),
    /// Opens a tree or a lesson that has no file, as a link showed it.
    OpenInLab(Source, Option<SharedLab>),
    /// Puts something on the Lab's stage.
    Stage(Box<Cue>),
    /// Shows the list of lessons.
    Lessons,
    /// Asks where to save a picture that was drawn for paper, suggesting a name.
    SaveFigure {
        name: String,
        picture: Arc<Picture>,
        format: StillFormat,
    },
    /// Opens the level on the clipboard.
    Paste,
    /// Opens the editor on a level.
    Edit(Box<Session>),
    Menu,
    Exit,
    /// A line at the top of the window, for a few seconds.
    Notice(Phrase),
    /// A file's problems, in a sheet.
    Problems(FileError),
    /// The same for a file that is not ours, unless it is a maze whose reading can be mended.
    Unread(PathBuf, FileError),
    /// The same for a level or a pack of ours, unless it is only unfinished and the editor can open it.
    Mend(PathBuf, FileError),
    /// Closes that sheet.
    Mended,
    /// Asks where to save these bytes, suggesting a name, and saves them.
    SaveAs {
        name: String,
        bytes: Arc<[u8]>,
    },
    /// Asks where to save a game, and saves it in the format that the name's extension says.
    SaveLevel(Arc<Level>),
    /// Puts text on the clipboard.
    Copy(String),
    /// As [`Self::Pick`], for a file that need not exist yet.
    PickNew {
        purpose: &'static str,
        name: String,
        folder: Option<PathBuf>,
    },
    /// Asks for a file, which [`picked`](super::dialogs::picked) then gives to the same purpose.
    Pick {
        purpose: &'static str,
        extensions: &'static [&'static str],
    },
    Settings,
    FullScreen,
    ExportPack,
    Language(crate::words::Language),
    /// Puts the journey back on the menu's map, in place of another pack.
    Journey,
    /// Something for the game on show. It arrives as a message of its own.
    Game(GameRequest),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum GameRequest {
    Restart,
    Undo,
    Back,
    PlayOrPause,
    Resume,
    Forward,
    Seek(usize),
    NextVariation,
    /// Gives the seat with this number to another player.
    Seat(usize, Spec),
    Hint,
    /// Goes on from a moment, and keeps what followed as a variation.
    PlayOn(usize),
    Save,
    ExportPicture(StillFormat),
    ExportAnimation,
    Copy,
    /// Copies a link to the moment on show.
    Share,
    Edit,
    HowToPlay,
    Review,
    Resign,
    /// Takes the place of a request that must be confirmed first.
    HeldBack,
    /// Declares that the maze has no way through.
    NoWay,
}

type Queue = Arc<Mutex<Vec<Request>>>;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<GameRequest>()
        .add_systems(Hud, deliver.after(HudSystems::Overlays));
}

pub(crate) fn request(context: &egui::Context, request: Request) {
    queue(context).lock().unwrap_or_else(PoisonError::into_inner).push(request);
    context.request_repaint();
}

pub(crate) fn ask_game(context: &egui::Context, wishes: impl IntoIterator<Item = GameRequest>) {
    wishes.into_iter().for_each(|wish| request(context, Request::Game(wish)));
}

fn queue(context: &egui::Context) -> Queue {
    context.data_mut(|data| data.get_temp_mut_or_default::<Queue>(egui::Id::new("requests")).clone())
}

/// A job's output; or, if it panicked, a notice that says so.
pub(crate) fn or_notice<T>(context: &egui::Context, output: Result<T, Phrase>) -> Option<T> {
    output.map_err(|cause| request(context, Request::Notice(cause))).ok()
}

fn deliver(egui: Res<Egui>, mut requests: MessageWriter<Request>, mut for_game: MessageWriter<GameRequest>) {
    for wish in queue(&egui).lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        match wish {
            Request::Game(wish) => drop(for_game.write(wish)),
            wish => drop(requests.write(wish)),
        }
    }
}
