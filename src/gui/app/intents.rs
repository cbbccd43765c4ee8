//! What a panel, a key or a drop may ask for. Each intent is an event, observed beside what it changes.
//! Those that only one module hears of are defined there.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::lab::Cue;
use crate::engine::Spec;
use crate::export::StillFormat;
use crate::files::{FileError, Source};
use crate::levels::{Deal, SharedLab};
use crate::words::{Language, Phrase};

macro_rules! intents {
    ($($(#[$doc:meta])* $name:ident $(($($field:ty),+))?;)*) => {$(
        $(#[$doc])*
        #[derive(Event, Clone)]
        pub(crate) struct $name $(($(pub $field),+))?;
    )*};
}

intents! {
    /// By its id in the library. In a game of the same kind, the seats stay.
    OpenLevel(String);
    /// After the last level, or a pack's stop, it opens the menu.
    NextLevel;
    /// Any file. An export is imported, and any other becomes one of the next four.
    OpenFile(PathBuf);
    OpenPack(PathBuf);
    OpenScript(PathBuf);
    /// By the seat that holds it, or names its file.
    OpenDeck(Spec);
    OpenLevelFile(PathBuf);
    /// Opens an editor beside the Lab, with an example that suits the game on show.
    WriteAgent;
    /// The same with this code, which is kept under this file name, beside any other, and is not run.
    EditAgent(String, String);
    /// Puts the journey back on the menu's map, in place of another pack.
    OpenJourney;
    /// A link, or a level that is written out as text.
    OpenText(String);
    /// A tree or a lesson that has no file, as a link showed it.
    OpenInLab(Source, Option<SharedLab>);
    PutOnStage(Cue);
    DealPuzzle(Deal);
    /// To the menu, or from a play test back to the editor.
    Leave;
    Exit;
    ListLessons;
    OpenSettings;
    ChooseLanguage(Language);
    FullScreen;
    SwitchProjector;
    Paste;
    CopyText(String);

    /// A line at the top of the window, for a few seconds.
    Notice(Phrase);
    /// A file's problems, in a sheet.
    Problems(FileError);
    /// The same for a level or a pack of ours, unless it is only unfinished and the editor can open it.
    Mend(PathBuf, FileError);
    /// Closes that sheet.
    Mended;

    PlayOrPause;
    Resume;
    StepBack;
    StepForward;
    Seek(usize);
    NextVariation;
    /// Goes on from a moment, and keeps what followed as a variation.
    PlayOn(usize);
    Undo;
    /// It becomes [`StartOver`], after a question if an unfinished game would be lost.
    Restart;
    StartOver;
    /// It becomes [`Concede`], after a question.
    Resign;
    Concede;
    /// Gives the seat with this number to another player.
    TakeSeat(usize, Spec);
    AskHint;
    HowToPlay;
    ReviewGame;

    SaveGame;
    CopyGame;
    EditGame;
    /// Copies a link to the moment on show.
    ShareLink;
    ExportPicture(StillFormat);
    ExportAnimation;
}

/// Any event, kept for a button or a menu's entry to trigger.
#[derive(Clone)]
pub(crate) struct Intent(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl<E: Event<Trigger<'static>: Default> + Clone> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }
}

impl Intent {
    pub fn trigger(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

/// Tells what was done with a file, or why it was not.
pub(crate) fn outcome(result: Result<Phrase, FileError>) -> Intent {
    result.map_or_else(|error| Problems(error).into(), |news| Notice(news).into())
}

/// A job's output; or, if it panicked, a notice that says so.
pub(crate) fn or_notice<T>(commands: &mut Commands, output: Result<T, Phrase>) -> Option<T> {
    output.map_err(|cause| commands.trigger(Notice(cause))).ok()
}
