//! The ways into the editor: from a game, from a file that is not a level yet, and from a kept draft.

use std::path::PathBuf;

use bevy::prelude::*;

use super::kept::{self, KeptDraft};
use super::original::{Home, Original};
use super::{Draft, Drafts, Editor};
use crate::files::{FileError, Syntax};
use crate::gui::app::open_pack::OpenPack;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, Screen};
use crate::levels::{Level, Replay};
use crate::packs::is_pack;
use crate::words::phrase;

/// A level's words and terms, and its game's part.
pub(super) type Parts = (Level, Box<dyn Draft>);

impl Drafts {
    /// Reads a level, or one that only lacks something that the editor can draw.
    pub(super) fn read(&self, original: &Original, text: &str) -> Option<Parts> {
        let (source, mut unfinished) = (original.source(text), None);
        let level = Level::from_ron(&source).or_else(|_| {
            Level::read_with(Syntax::Ron, &source, |kind, fields| {
                let starter = self.0.get(&kind).and_then(|make| make(&kind.starter()));
                unfinished = Some(starter.and_then(|starter| starter.unfinished(fields)));
                Some(kind.starter())
            })
        });
        let mut level = level.ok().filter(|level| level.replay == Replay::default())?;
        if let Some(artwork) = level.setup.artwork().and_then(|own| original.picture_in_pack(own.name())) {
            level.setup.set_artwork(artwork);
        }
        let draft = unfinished.unwrap_or_else(|| self.0.get(&level.kind())?(&level.setup))?;
        Some((level, draft))
    }
}

impl Editor {
    /// Edits the level of a game, where it is written if that is a pack or a level's own file.
    pub(crate) fn begin(
        In(session): In<Session>,
        (drafts, pack, persistence): (Res<Drafts>, Res<OpenPack>, Res<Persistence>),
        egui: Res<Egui>,
        mut commands: Commands,
    ) {
        let stop = pack.stops.iter().position(|stop| session.id.as_ref() == Some(&stop.id));
        let written = match stop {
            Some(index) => Original::of_stop(pack.path.clone(), index).ok(),
            None => session.path.clone().and_then(|path| Original::of_file(path).ok()),
        };
        // A link or a new game is tied to any listed level with its board, whose file is not its own.
        let is_its_own = |editor: &Self| stop.is_some() || editor.level.name == session.level.name;
        let editor = written.and_then(|original| Self::of(original, &drafts)).filter(is_its_own);
        let editor = editor.or_else(|| {
            let level = Level { replay: Replay::default(), ..session.level };
            let file = session.path.map(|path| path.display().to_string()).unwrap_or_default();
            let original = Original { home: Home::Nowhere, file, text: level.to_ron() };
            let draft = drafts.0.get(&level.kind())?(&level.setup)?;
            let editor = Self::new(original, (level, draft));
            // Each new level is a draft of its own.
            Some(if session.id.is_some() {
                editor
            } else {
                Self { draft_name: kept::fresh_name(), ..editor }
            })
        });
        if let Some(editor) = editor {
            commands.insert_resource(editor.or_its_draft(&persistence, &drafts, &egui));
        }
    }

    pub(super) fn of(original: Original, drafts: &Drafts) -> Option<Self> {
        let parts = drafts.read(&original, &original.text)?;
        Some(Self::new(original, parts))
    }

    fn or_its_draft(self, persistence: &Persistence, drafts: &Drafts, egui: &Egui) -> Self {
        let resumed = KeptDraft::read(persistence, &self.draft_name).and_then(|draft| draft.resume(drafts));
        resumed.inspect(|_| request(egui, Request::Notice(phrase!("editor-draft.resumed")))).unwrap_or(self)
    }
}

/// Opens a level, or a pack's stop, that is only unfinished. Other faults are shown with their lines.
pub(super) fn open_unfinished(
    mut requests: MessageReader<Request>,
    (drafts, persistence, egui): (Res<Drafts>, Res<Persistence>, Res<Egui>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for wish in requests.read() {
        let Request::Mend(path, error) = wish else { continue };
        let Some(editor) = unfinished(path.clone(), error).and_then(|original| Editor::of(original, &drafts))
        else {
            request(&egui, Request::Problems(error.clone()));
            continue;
        };
        request(&egui, Request::Mended);
        commands.insert_resource(editor.or_its_draft(&persistence, &drafts, &egui));
        next.set(Screen::Editor);
    }
}

fn unfinished(path: PathBuf, error: &FileError) -> Option<Original> {
    if !is_pack(&path) {
        return Original::of_file(path).ok();
    }
    Original::stops_of(path)
        .find(|stop| stop.file == error.file && Level::from_ron(&stop.source(&stop.text)).is_err())
}

/// While nothing is unsaved, the editor shows what another program has saved.
pub(super) fn follow_file(mut editor: ResMut<Editor>, drafts: Res<Drafts>, egui: Res<Egui>) {
    let mut has_changed = false;
    editor.watching.iter().for_each(|job| drop(job.poll(|()| has_changed = true)));
    if has_changed
        && !editor.is_unsaved()
        && let Some(now) = editor.original.read_again().ok().filter(|now| now.text != editor.original.text)
    {
        let error = Level::from_ron(&now.source(&now.text)).err();
        match Editor::of(now, &drafts) {
            Some(fresh) => {
                *editor = fresh;
                request(&egui, Request::Mended);
                request(&egui, Request::Notice(phrase!("ui-reloaded")));
            }
            None => error.into_iter().for_each(|error| request(&egui, Request::Problems(error))),
        }
    }
}
