//! The ways into the editor: from a game, from a file that is not a level yet, and from a kept draft.

use std::path::PathBuf;

use bevy::prelude::*;

use super::kept::{self, KeptDraft};
use super::original::{Home, Original};
use super::{Draft, Drafts, Editor};
use crate::files::{FileError, Syntax};
use crate::gui::app::Screen;
use crate::gui::app::intents::{Mend, Mended, Notice, Problems};
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::Session;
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
        (draft.is_steered() || level.terms.par.is_none() && !level.terms.fog).then_some((level, draft))
    }
}

impl Editor {
    /// Edits the level of a game, where it is written if that is a pack or a level's own file.
    pub(crate) fn begin(
        In(session): In<Session>,
        (drafts, pack, persistence): (Res<Drafts>, Res<CurrentPack>, Res<Persistence>),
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
            let editor = editor.or_its_draft(&persistence, &drafts, &mut commands);
            commands.insert_resource(editor);
        }
    }

    pub(super) fn of(original: Original, drafts: &Drafts) -> Option<Self> {
        let parts = drafts.read(&original, &original.text)?;
        Some(Self::new(original, parts))
    }

    fn or_its_draft(self, persistence: &Persistence, drafts: &Drafts, commands: &mut Commands) -> Self {
        let resumed = KeptDraft::read(persistence, &self.draft_name).and_then(|draft| draft.resume(drafts));
        resumed.inspect(|_| commands.trigger(Notice(phrase!("editor-draft.resumed")))).unwrap_or(self)
    }
}

/// Opens a level, or a pack's stop, that is only unfinished. Other faults are shown with their lines.
pub(super) fn open_unfinished(
    asked: On<Mend>,
    mut commands: Commands,
    (drafts, persistence): (Res<Drafts>, Res<Persistence>),
    mut next: ResMut<NextState<Screen>>,
) {
    let Mend(path, error) = asked.event().clone();
    let Some(editor) = unfinished(path, &error).and_then(|original| Editor::of(original, &drafts)) else {
        return commands.trigger(Problems(error));
    };
    let editor = editor.or_its_draft(&persistence, &drafts, &mut commands);
    commands.insert_resource(editor);
    commands.trigger(Mended);
    next.set(Screen::Editor);
}

fn unfinished(path: PathBuf, error: &FileError) -> Option<Original> {
    if !is_pack(&path) {
        return Original::of_file(path).ok();
    }
    Original::stops_of(path)
        .find(|stop| stop.file == error.file && Level::from_ron(&stop.source(&stop.text)).is_err())
}

/// While nothing is unsaved, the editor shows what another program has saved.
pub(super) fn follow_file(mut commands: Commands, mut editor: ResMut<Editor>, drafts: Res<Drafts>) {
    let mut has_changed = false;
    editor.watching.iter().for_each(|job| drop(job.poll(|()| has_changed = true)));
    if has_changed
        && !editor.is_unsaved()
        && editor.kept_pack.is_none()
        && let Some(now) = editor.original.read_again().ok().filter(|now| now.text != editor.original.text)
    {
        let error = Level::from_ron(&now.source(&now.text)).err();
        match Editor::of(now, &drafts) {
            Some(fresh) => {
                *editor = fresh;
                commands.trigger(Mended);
                commands.trigger(Notice(phrase!("ui-reloaded")));
            }
            None => error.into_iter().for_each(|error| commands.trigger(Problems(error))),
        }
    }
}
