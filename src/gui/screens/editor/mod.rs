//! The level editor. Each game supplies a [`Draft`]; undo, the verdict and saving are shared.

mod cursor;
mod hud;
mod judge;
mod kept;
mod opening;
mod original;
mod pack_sheet;
mod saving;
mod terms;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use cursor::Cursor;
pub(crate) use cursor::step_in_grid;
use judge::Judge;
pub(crate) use kept::DraftList;
use original::{Home, Original};
use saving::Desk;
pub(crate) use terms::caption;

use crate::files::{FieldWriter, Fields, Syntax, watch};
use crate::games::tiles::Artwork;
use crate::games::{AnySetup, GameKind};
use crate::gui::app::intents::{Leave, Notice, Problems, ShareLink};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::{GameSystems, Hud, HudSystems, Screen};
use crate::gui::board::Scenery;
use crate::gui::input::controls::Controls;
use crate::jobs::Job;
use crate::levels::{Level, Link, Terms};
use crate::packs::UnsavedPack;
use crate::picture::Picture;
use crate::words::phrase;

const MOST_UNDOS: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .init_resource::<DraftList>()
        .add_systems(OnEnter(Screen::Menu), kept::find_all);
    app.add_systems(
        Hud,
        (hud::panels, pack_sheet::show.run_if(resource_exists::<pack_sheet::PackSheet>))
            .chain()
            .in_set(HudSystems::Scene)
            .run_if(is_editing),
    );
    app.add_systems(Update, kept::find_all.run_if(kept::is_stale));
    app.add_systems(Hud, kept::show_list.in_set(HudSystems::Overlays).run_if(in_state(Screen::Menu)));
    let editing =
        ((edit, opening::follow_file).chain().in_set(GameSystems::Input), draw.in_set(GameSystems::Render));
    app.add_systems(Update, editing.run_if(is_editing));
    app.add_observer(opening::open_unfinished).add_observer(saving::save_to).add_observer(pack_sheet::open);
    app.add_observer(share.run_if(is_editing));
    app.add_systems(OnEnter(Screen::Editor), pack_sheet::resume);
    app.add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
        commands.remove_resource::<pack_sheet::PackSheet>()
    });
}

/// Asked before each system, since leaving removes the editor in mid-frame.
fn is_editing(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    *screen.get() == Screen::Editor && editor.is_some()
}

/// A game's part of a level while it is edited. It need not be valid: the editor writes it out
/// and reads it back, and shows the reader's problems as the verdict.
pub(crate) trait Draft: Send + Sync {
    /// Brushes, sizes and the like, in the left panel.
    fn tools(&mut self, ui: &mut Ui, commands: &mut Commands);

    /// Acts on the pointer and the keys. Undo goes back a whole drag at a time.
    fn edit(&mut self, controls: &Controls);

    /// The middle of the next cell in a direction, or of some cell to start from: for the arrow keys.
    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2>;

    fn picture(&self, pointer: Option<Vec2>) -> Picture;

    /// Writes the same fields as the game's `Setup::write`.
    fn write(&self, ron: &mut FieldWriter);

    /// A draft of fields that make no level only for want of something that it can draw.
    fn unfinished(&self, _fields: &mut Fields) -> Option<Box<dyn Draft>> {
        None
    }

    /// Whether the player makes the moves. If not, a par and fog mean nothing.
    fn is_steered(&self) -> bool {
        true
    }

    /// The picture that it names, in a game that has them.
    fn artwork(&self) -> Option<&Artwork> {
        None
    }

    fn set_artwork(&mut self, _artwork: Artwork) {}

    /// A copy, for undo.
    fn duplicate(&self) -> Box<dyn Draft>;
}

/// How to make each game's draft.
#[derive(Resource, Default)]
pub(crate) struct Drafts(pub HashMap<GameKind, fn(&AnySetup) -> Option<Box<dyn Draft>>>);

/// The work in progress. It stays while the level is play-tested.
#[derive(Resource)]
pub(crate) struct Editor {
    /// The level's words and terms. Its setup only says which game it is.
    level: Level,
    draft: Box<dyn Draft>,
    /// Each finished change, with the fields that it writes. `shown` is the one on the board.
    versions: Vec<(Box<dyn Draft>, String)>,
    shown: usize,
    cursor: Cursor,
    judge: Judge,
    original: Original,
    /// The original as we would write it. How [`Self::text`] differs from this is what was edited.
    saved: String,
    watching: Option<Job<()>>,
    /// What unsaved work is kept under, and what has been kept, with its name.
    draft_name: String,
    kept: Option<(String, String)>,
    /// The pack sheet's unsaved work, which is part of the draft, and whether that has yet to be told.
    kept_pack: Option<UnsavedPack>,
    has_pack_changed: bool,
    /// The file has changed outside, and the designer must say what to do.
    is_contested: bool,
    is_discarding: bool,
}

impl Editor {
    fn new(original: Original, (level, draft): opening::Parts) -> Self {
        let (saved, mut judge) = (text_of(&level, &*draft), Judge::new());
        judge.consider(saved.clone(), draft.artwork());
        Self {
            versions: vec![(draft.duplicate(), fields_of(&*draft))],
            shown: 0,
            cursor: Cursor::default(),
            watching: watching(&original.home),
            draft_name: kept::name_for(&original),
            kept: None,
            kept_pack: None,
            has_pack_changed: false,
            is_contested: false,
            is_discarding: false,
            level,
            draft,
            judge,
            original,
            saved,
        }
    }

    fn text(&self) -> String {
        text_of(&self.level, &*self.draft)
    }

    fn is_unsaved(&self) -> bool {
        self.text() != self.saved
    }

    pub fn set_artwork(&mut self, artwork: Artwork) {
        self.draft.set_artwork(artwork);
    }

    fn leave(&self, commands: &mut Commands) {
        commands.trigger(Leave);
        if self.is_unsaved() {
            commands.trigger(Notice(phrase!("editor-draft.kept")));
        }
    }

    fn note_change(&mut self) {
        let fields = fields_of(self.draft.as_ref());
        if fields != self.versions[self.shown].1 {
            self.versions.truncate(self.shown + 1);
            self.versions.drain(..self.versions.len().saturating_sub(MOST_UNDOS));
            self.versions.push((self.draft.duplicate(), fields));
            self.shown = self.versions.len() - 1;
        } else {
            // A draft holds its tool too. Undo then leaves in hand the one that made the stroke.
            self.versions[self.shown].0 = self.draft.duplicate();
        }
    }

    /// Undoes with -1, and redoes with 1.
    fn travel(&mut self, steps: isize) {
        if let Some(version) =
            self.shown.checked_add_signed(steps).filter(|version| *version < self.versions.len())
        {
            self.shown = version;
            self.draft = self.versions[version].0.duplicate();
        }
    }

    fn play_test(&self, commands: &mut Commands) {
        match self.judge.level().cloned() {
            Ok(level) => commands.trigger(OpenGame(Session { is_play_test: true, ..Session::new(level) })),
            Err(error) => commands.trigger(Problems(error.clone())),
        }
    }
}

fn text_of(level: &Level, draft: &dyn Draft) -> String {
    let write = |level: &Level| level.write_with(Syntax::Ron, |ron| draft.write(ron));
    if draft.is_steered() {
        return write(level);
    }
    write(&Level { terms: Terms { par: None, fog: false, ..level.terms.clone() }, ..level.clone() })
}

/// A job that says whenever a level's files change.
fn watching(home: &Home) -> Option<Job<()>> {
    let home = Some(home.clone()).filter(|home| !home.files().is_empty())?;
    Some(Job::with_events(|mut news| watch(move || home.files(), move |_| news.send(()))))
}

fn fields_of(draft: &dyn Draft) -> String {
    let mut ron = FieldWriter::new("", 0);
    draft.write(&mut ron);
    ron.finish()
}

fn edit(
    mut controls: ResMut<Controls>,
    mut desk: Desk,
    editor: ResMut<Editor>,
    mut persistence: ResMut<Persistence>,
) {
    let editor = editor.into_inner();
    editor.cursor.steer(&mut controls, editor.draft.as_ref());
    editor.draft.edit(&controls);
    let is_dragging = controls.is_held || desk.egui.egui_is_using_pointer();
    if !is_dragging {
        editor.note_change();
    }
    if controls.command(Key::Z) || controls.key(Key::Z) {
        editor.travel(-1);
    } else if controls.command(Key::Y) || controls.key(Key::Y) {
        editor.travel(1);
    } else if controls.command(Key::S) {
        editor.save(&mut desk);
    } else if controls.key(Key::T) {
        editor.play_test(&mut desk.commands);
    } else if controls.key(Key::K) {
        desk.commands.trigger(ShareLink);
    } else if controls.key(Key::Escape) {
        editor.leave(&mut desk.commands);
    }
    let text = editor.text();
    editor.keep_draft(&text, &mut persistence);
    if !is_dragging {
        editor.judge.consider(text, editor.draft.artwork());
    }
}

fn share(_: On<ShareLink>, mut commands: Commands, editor: Res<Editor>, persistence: Res<Persistence>) {
    match editor.judge.level().cloned() {
        Ok(level) => persistence.copy_link(Link { level, view: default() }, &mut commands),
        Err(error) => commands.trigger(Problems(error.clone())),
    }
}

fn draw(editor: Res<Editor>, controls: Res<Controls>, mut scenery: Scenery) {
    let mut picture = editor.draft.picture(controls.pointer);
    editor.cursor.draw(&mut picture);
    scenery.show(picture);
}
