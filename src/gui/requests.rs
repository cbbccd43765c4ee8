//! What a panel asks of the app. Any code that has the egui context can ask.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui;

use super::session::Session;
use super::{Egui, Hud, HudStep};
use crate::files::FileError;
use crate::levels::Level;
use crate::words::Phrase;

/// Something for the app to do once the panels are drawn.
#[derive(Message, Clone)]
pub(crate) enum Request {
    /// Starts a game.
    Open(Box<Session>),
    /// Opens a level of the library by its id. In a game of the same kind, the seats stay.
    OpenLevel(String),
    /// Opens the level after the one on show, if there is one.
    NextLevel,
    OpenFile(PathBuf),
    /// Opens a level that is written out as text.
    OpenText(String),
    /// Opens the level on the clipboard.
    Paste,
    /// Opens the editor on a level.
    Edit(Box<Session>),
    Menu,
    Exit,
    /// Says what exiting would lose from now on, if anything.
    WarnAtExit(Option<Phrase>),
    /// A line at the top of the window, for a few seconds.
    Notice(Phrase),
    /// A file's problems, in a sheet.
    Problems(FileError),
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
    /// Something for the game on show.
    Game(GameRequest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameRequest {
    Restart,
    Undo,
    Back,
    PlayOrPause,
    Resume,
    Forward,
    Seek(usize),
    Save,
    ExportPicture,
    ExportAnimation,
    Copy,
    Edit,
    HowToPlay,
    Review,
}

type Queue = Arc<Mutex<Vec<Request>>>;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(Hud, deliver.after(HudStep::Overlays));
}

pub(crate) fn request(context: &egui::Context, request: Request) {
    queue(context).lock().unwrap_or_else(PoisonError::into_inner).push(request);
    context.request_repaint();
}

fn queue(context: &egui::Context) -> Queue {
    context.data_mut(|data| data.get_temp_mut_or_default::<Queue>(egui::Id::new("requests")).clone())
}

fn deliver(egui: Res<Egui>, mut requests: MessageWriter<Request>) {
    requests.write_batch(queue(&egui).lock().unwrap_or_else(PoisonError::into_inner).drain(..));
}
