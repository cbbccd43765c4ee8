//! Unsaved work is kept as a draft from the moment that it is made, until it is saved or thrown away.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::original::{Home, Original};
use super::{Drafts, Editor};
use crate::files::Source;
use crate::gui::app::intents::Notice;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{Egui, Screen};
use crate::gui::ui::widgets::{button, card, note, primary_button, sheet, with_buttons};
use crate::packs::UnsavedPack;
use crate::platform::storage;
use crate::words::{phrase, say};

const FOLDER: &str = "drafts";
/// Format 1 has no `pack`.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft")]
pub(super) struct KeptDraft {
    format: u32,
    #[serde(skip)]
    name: String,
    original: Original,
    edited: String,
    #[serde(default)]
    pack: Option<UnsavedPack>,
}

/// The same whenever this level is edited, so that its draft is found again.
pub(super) fn name_for(original: &Original) -> String {
    let level = match &original.home {
        Home::File(path) => path.display().to_string(),
        Home::Stop { pack, .. } => format!("{}{}", pack.clone().unwrap_or_default().display(), original.text),
        Home::Nowhere => original.text.clone(),
    };
    format!("{FOLDER}/{:08x}.ron", crc32fast::hash(level.as_bytes()))
}

pub(super) fn fresh_name() -> String {
    format!("{FOLDER}/new-{}.ron", storage::fresh_stamp())
}

impl KeptDraft {
    pub fn read(persistence: &Persistence, name: &str) -> Option<Self> {
        let draft: Self = ron::from_str(&Source::decode(name, &persistence.kept(name)?).ok()?.text).ok()?;
        (draft.format <= FORMAT).then(|| Self { name: name.to_owned(), ..draft })
    }

    /// Undo leads back to the level as it was opened.
    pub fn resume(self, drafts: &Drafts) -> Option<Editor> {
        let (level, draft) = drafts.read(&self.original, &self.edited)?;
        let kept = Some((self.name.clone(), self.edited));
        let mut editor = Editor {
            level,
            draft,
            kept,
            kept_pack: self.pack,
            draft_name: self.name,
            ..Editor::of(self.original, drafts)?
        };
        editor.note_change();
        Some(editor)
    }
}

impl Editor {
    /// Keeps `text` as the draft, or throws the draft away if that is what has been saved.
    pub(super) fn keep_draft(&mut self, text: &str, persistence: &mut Persistence) {
        let wanted =
            (text != self.saved || self.kept_pack.is_some()).then_some((self.draft_name.as_str(), text));
        if !std::mem::take(&mut self.has_pack_changed)
            && wanted == self.kept.as_ref().map(|(name, text)| (name.as_str(), text.as_str()))
        {
            return;
        }
        if let Some((name, _)) =
            self.kept.take().filter(|(name, _)| wanted.is_none() || *name != self.draft_name)
        {
            persistence.throw_away(&name);
        }
        let Some((name, text)) = wanted else { return };
        let mut draft = KeptDraft {
            format: FORMAT,
            name: String::new(),
            original: self.original.clone(),
            edited: text.to_owned(),
            pack: self.kept_pack.clone().filter(|pack| ron::to_string(&pack.origin).is_ok()),
        };
        // RON cannot hold a path that is not text. The work matters more than its place.
        if ron::to_string(&draft.original.home).is_err() {
            draft.original.home = Home::Nowhere;
        }
        let style = ron::ser::PrettyConfig::new().struct_names(true);
        persistence
            .keep(name, ron::ser::to_string_pretty(&draft, style).expect("plain data always serialises"));
        self.kept = Some((name.to_owned(), text.to_owned()));
    }

    /// Goes back to what is saved.
    pub(super) fn discard_changes(&mut self, drafts: &Drafts) {
        let now = self.original.read_again().ok().and_then(|now| Self::of(now, drafts));
        if let Some(fresh) = now.or_else(|| Self::of(self.original.clone(), drafts)) {
            let is_new = fresh.original.home == Home::Nowhere;
            let draft_name = if is_new { self.draft_name.clone() } else { fresh.draft_name.clone() };
            *self = Self { kept: self.kept.take(), draft_name, ..fresh };
        }
    }
}

/// The drafts that the menu offers.
#[derive(Resource, Default)]
pub(crate) struct DraftList {
    names: Vec<String>,
    /// That of what is kept, when the names were found. An import changes it.
    edition: u32,
    /// While the sheet is open, each that reads: its name, its title, and where its level belongs.
    rows: Option<Vec<[String; 3]>>,
    pub is_open: bool,
    /// The one that is about to be thrown away.
    doomed: Option<String>,
}

impl DraftList {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }
}

pub(super) fn is_stale(list: Res<DraftList>, persistence: Res<Persistence>) -> bool {
    list.edition != persistence.edition
}

pub(super) fn find_all(mut list: ResMut<DraftList>, persistence: Res<Persistence>) {
    *list = DraftList { names: persistence.kept_in(FOLDER), edition: persistence.edition, ..default() };
}

pub(super) fn show_list(
    list: ResMut<DraftList>,
    (egui, drafts, mut persistence): (Res<Egui>, Res<Drafts>, ResMut<Persistence>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let DraftList { names, rows, is_open, doomed, .. } = list.into_inner();
    if !*is_open {
        return;
    }
    let row = |name: &String| {
        let draft = KeptDraft::read(&persistence, name);
        let title = draft.as_ref().and_then(|draft| drafts.read(&draft.original, &draft.edited));
        let title = title.map(|(level, _)| format!("{} · {}", level.kind().title(), level.name.shown()));
        let home = draft.map_or_else(|| say!("editor-draft.unread"), |draft| draft.original.home.in_words());
        [name.clone(), title.unwrap_or_else(|| name.clone()), home]
    };
    let rows = rows.get_or_insert_with(|| names.iter().map(row).collect());
    let (mut chosen, mut thrown) = (None, None);
    sheet(&egui, say!("editor-drafts"), 560.0, is_open, |ui| {
        note(ui, say!("editor-drafts.note"));
        for [name, title, home] in &*rows {
            card(ui, |ui| {
                with_buttons(ui, title, |ui| {
                    if primary_button(ui, say!("editor-draft.continue")).clicked() {
                        chosen = Some(name.clone());
                    }
                    let is_doomed = doomed.as_ref() == Some(name);
                    let label = if is_doomed { say!("browser-delete.sure") } else { say!("browser-delete") };
                    let deleting = button(ui, label);
                    if deleting.clicked() && !deleting.double_clicked() {
                        *(if is_doomed { &mut thrown } else { &mut *doomed }) = Some(name.clone());
                    }
                });
                note(ui, home);
            });
        }
    });
    if let Some(thrown) = thrown {
        persistence.throw_away(&thrown);
        names.retain(|name| *name != thrown);
        rows.retain(|[name, ..]| *name != thrown);
        *is_open = !names.is_empty();
    }
    match chosen.map(|name| KeptDraft::read(&persistence, &name)?.resume(&drafts)) {
        Some(Some(editor)) => {
            commands.insert_resource(editor);
            next.set(Screen::Editor);
            egui.request_repaint();
        }
        Some(None) => commands.trigger(Notice(phrase!("editor-draft.unread"))),
        None => {}
    }
}
