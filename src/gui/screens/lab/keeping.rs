//! What a student makes in the Lab is kept: each answer, and each edited tree with its original.

use bevy::prelude::*;
use bevy_egui::egui;
use serde::{Deserialize, Serialize};

use super::Staged;
use super::replies::Replies;
use crate::files::Source;
use crate::gui::app::intents::{Intent, OpenInLab};
use crate::gui::app::lab::LabState;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::transport::Timeline;
use crate::gui::app::{Egui, GameSystems, Hud, HudSystems, OnScreen, Screen};
use crate::gui::frame::Layout;
use crate::gui::ui::widgets::button;
use crate::lab::{Subject, TreeLevel};
use crate::platform::storage;
use crate::profile::{ANSWERS, TREES};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_answers, keep_tree).in_set(GameSystems::Announce));
    app.add_systems(OnEnter(Screen::Tree), recall_tree.after(super::set_stage));
    app.add_systems(Hud, way_back.in_set(HudSystems::Overlays));
}

/// A file for each, so that two windows and an import only ever add. `known` is the edition that was
/// read, and how many of the replies have a file.
fn keep_answers(
    mut replies: ResMut<Replies>,
    mut persistence: ResMut<Persistence>,
    mut known: Local<Option<(u32, usize)>>,
) {
    for reply in replies.0.iter().skip(known.map_or(0, |(_, count)| count)) {
        persistence.keep_value(&format!("{ANSWERS}/{}.json", storage::fresh_stamp()), reply);
    }
    if known.is_none_or(|(edition, _)| edition != persistence.edition) {
        replies.0 =
            persistence.kept_in(ANSWERS).iter().filter_map(|file| persistence.kept_value(file)).collect();
    }
    *known = Some((persistence.edition, replies.0.len()));
}

/// Both as RON.
#[derive(Serialize, Deserialize)]
pub(crate) struct EditedTree {
    original: String,
    edited: String,
}

fn source(text: &str) -> Source {
    Source { file: String::new(), text: text.to_owned() }
}

impl EditedTree {
    /// Its name, and what opens it: the original, whose edits then come back.
    pub fn opening(&self) -> Option<(String, Intent)> {
        let name = TreeLevel::read(&source(&self.original)).ok()?.name.shown();
        Some((name, OpenInLab(source(&self.original), None).into()))
    }
}

/// The tree on the stage as it was opened, unless it is a lesson's.
#[derive(Component)]
#[require(OnScreen)]
struct Original {
    tree: TreeLevel,
    /// As it was last kept.
    latest: TreeLevel,
    file: String,
}

fn recall_tree(
    mut commands: Commands,
    mut staged: ResMut<Staged>,
    lab: LabState,
    persistence: Res<Persistence>,
) {
    let (Subject::Tree(tree), false) = (&mut staged.subject, lab.has_lesson()) else { return };
    let edit = |file: String| {
        let EditedTree { original, edited } = persistence.kept_value(&file)?;
        TreeLevel::read(&source(&original)).ok().filter(|original| original.to_ron() == tree.to_ron())?;
        Some((file, TreeLevel::read(&source(&edited)).ok()?))
    };
    let unedited = || (format!("{TREES}/{}.json", storage::fresh_stamp()), tree.clone());
    let (file, latest) = persistence.kept_in(TREES).into_iter().rev().find_map(edit).unwrap_or_else(unedited);
    commands.spawn(Original { tree: std::mem::replace(tree, latest.clone()), latest, file });
}

fn keep_tree(
    mut original: Single<&mut Original>,
    staged: If<Res<Staged>>,
    mut persistence: ResMut<Persistence>,
) {
    let Subject::Tree(tree) = &staged.subject else { return };
    if *tree == original.latest {
        return;
    }
    original.latest = tree.clone();
    if *tree == original.tree {
        persistence.throw_away(&original.file);
    } else {
        persistence.keep_value(
            &original.file,
            &EditedTree { original: original.tree.to_ron(), edited: tree.to_ron() },
        );
    }
}

/// It floats, so that the tree does not move when it appears.
fn way_back(
    original: Single<&Original>,
    (egui, layout, timeline): (Res<Egui>, Res<Layout>, Res<Timeline>),
    mut staged: If<ResMut<Staged>>,
) {
    if original.latest == original.tree {
        return;
    }
    let area = egui::Area::new("original".into()).pivot(egui::Align2::RIGHT_TOP);
    let shown = area
        .fixed_pos(layout.board.right_top() + egui::vec2(-8.0, 8.0))
        .show(&egui, |ui| button(ui, say!("kept-original-tree")).clicked());
    if shown.inner {
        staged.change(&timeline, |exhibit| exhibit.subject = Subject::Tree(original.tree.clone()));
    }
}
