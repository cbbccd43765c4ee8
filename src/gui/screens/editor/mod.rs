//! The level editor. Each game supplies a [`Draft`]; undo, the verdict and saving are shared.

mod cursor;
mod hud;
mod judge;
mod pack_export;
mod saving;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use cursor::Cursor;
pub(crate) use cursor::step_in_grid;
use judge::Judge;
use saving::Home;

use crate::files::{FieldWriter, Syntax};
use crate::games::{AnySetup, GameKind};
use crate::gui::app::requests::{Request, request};
use crate::gui::app::session::Session;
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems, Screen};
use crate::gui::board::Scenery;
use crate::gui::input::controls::Controls;
use crate::levels::Level;
use crate::picture::Picture;

const MOST_UNDOS: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>().add_systems(
        Hud,
        (hud::panels, pack_export::show).chain().in_set(HudSystems::Scene).run_if(is_editing),
    );
    app.add_systems(
        Update,
        (edit.in_set(GameSystems::Input), draw.in_set(GameSystems::Render)).distributive_run_if(is_editing),
    );
}

/// Asked before each system, since leaving removes the editor in mid-frame.
fn is_editing(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    *screen.get() == Screen::Editor && editor.is_some()
}

/// A game's part of a level while it is edited. It need not be valid: the editor writes it out
/// and reads it back, and shows the reader's problems as the verdict.
pub(crate) trait Draft: Send + Sync {
    /// Brushes, sizes and the like, in the left panel.
    fn tools(&mut self, ui: &mut Ui);

    /// Acts on the pointer and the keys. Undo goes back a whole drag at a time.
    fn edit(&mut self, controls: &Controls);

    /// The middle of the next cell in a direction, or of some cell to start from: for the arrow keys.
    fn cell_towards(&self, from: Option<Vec2>, direction: Vec2) -> Option<Vec2>;

    fn picture(&self, pointer: Option<Vec2>) -> Picture;

    /// Writes the same fields as the game's `Setup::write`.
    fn write(&self, ron: &mut FieldWriter);

    /// A copy, for undo.
    fn duplicate(&self) -> Box<dyn Draft>;
}

/// How to make each game's draft.
#[derive(Resource, Default)]
pub(crate) struct Drafts(pub HashMap<GameKind, fn(&AnySetup) -> Option<Box<dyn Draft>>>);

/// The work in progress. It stays while the level is play-tested.
#[derive(Resource)]
pub(crate) struct Editor {
    /// The level's words and opening comment. Its setup is the one that editing began from.
    level: Level,
    draft: Box<dyn Draft>,
    /// Each finished change, with the fields that it writes. `shown` is the one on the board.
    versions: Vec<(Box<dyn Draft>, String)>,
    shown: usize,
    cursor: Cursor,
    judge: Judge,
    home: Home,
    /// What waits for an answer to "save first?".
    leaving: Option<Request>,
    is_asking: bool,
    may_leave: bool,
}

impl Editor {
    pub(crate) fn begin(In(session): In<Session>, drafts: Res<Drafts>, mut commands: Commands) {
        let Some(draft) = drafts.0.get(&session.level.kind()).and_then(|make| make(&session.level.setup))
        else {
            return;
        };
        let versions = vec![(draft.duplicate(), fields_of(draft.as_ref()))];
        let text = session.level.write_with(Syntax::Ron, |ron| draft.write(ron));
        let (home, judge) = (Home::of(&session, text.clone()), Judge::of(text));
        commands.insert_resource(Self {
            level: session.level,
            draft,
            versions,
            shown: 0,
            cursor: Cursor::default(),
            judge,
            home,
            leaving: None,
            is_asking: false,
            may_leave: false,
        });
    }

    /// Holds back a request that would lose unsaved work, and says whether it did.
    pub(crate) fn asks_before(&mut self, wish: &Request) -> bool {
        self.is_asking = !self.may_leave && self.is_unsaved();
        self.leaving = self.is_asking.then(|| wish.clone());
        self.is_asking
    }

    fn text(&self) -> String {
        self.level.write_with(Syntax::Ron, |ron| self.draft.write(ron))
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        !self.home.holds(&self.text())
    }

    fn note_change(&mut self) {
        let fields = fields_of(self.draft.as_ref());
        if fields != self.versions[self.shown].1 {
            self.versions.truncate(self.shown + 1);
            self.versions.drain(..self.versions.len().saturating_sub(MOST_UNDOS));
            self.versions.push((self.draft.duplicate(), fields));
            self.shown = self.versions.len() - 1;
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

    fn play_test(&self, context: &bevy_egui::egui::Context) {
        let session =
            self.judge.level().map(|level| Session { is_play_test: true, ..Session::new(level.clone()) });
        request(
            context,
            session.map_or_else(
                |error| Request::Problems(error.clone()),
                |session| Request::Open(Box::new(session)),
            ),
        );
    }
}

fn fields_of(draft: &dyn Draft) -> String {
    let mut ron = FieldWriter::new("", 0);
    draft.write(&mut ron);
    ron.finish()
}

fn edit(mut controls: ResMut<Controls>, egui: Res<Egui>, editor: ResMut<Editor>) {
    let editor = editor.into_inner();
    editor.cursor.steer(&mut controls, editor.draft.as_ref());
    editor.draft.edit(&controls);
    if !controls.is_held && !egui.egui_is_using_pointer() {
        editor.note_change();
        let text = editor.text();
        editor.judge.consider(text);
    }
    if controls.command(Key::Z) || controls.key(Key::Z) {
        editor.travel(-1);
    } else if controls.command(Key::Y) || controls.key(Key::Y) {
        editor.travel(1);
    } else if controls.command(Key::S) {
        editor.save(&egui);
    } else if controls.key(Key::F5) {
        editor.play_test(&egui);
    } else if controls.key(Key::Escape) {
        request(&egui, Request::Menu);
    }
}

fn draw(editor: Res<Editor>, controls: Res<Controls>, mut scenery: Scenery) {
    let mut picture = editor.draft.picture(controls.pointer);
    editor.cursor.draw(&mut picture);
    scenery.show(picture);
}
