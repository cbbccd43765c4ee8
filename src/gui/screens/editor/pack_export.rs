//! Exports the level being edited, with any of the designer's others, as a pack. Each is proved first.

use std::collections::BTreeSet;

use bevy::prelude::{Commands, Event, On, Res, ResMut, Resource};
use bevy_egui::egui::{self, Ui};

use super::Editor;
use super::judge::TIME_LIMIT;
use super::original::Home;
use crate::games::Soundness;
use crate::gui::app::Egui;
use crate::gui::app::intents::or_notice;
use crate::gui::app::library::Library;
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::{alert, button, heading, note, primary_button, sheet, toggle};
use crate::jobs::Job;
use crate::levels::Level;
use crate::packs::{LONGEST_STORY, MOST_STOPS, to_zip};
use crate::words::{Caption, Phrase, phrase, say};

#[derive(Event)]
pub(super) struct ExportPack;

#[derive(Resource, Default)]
pub(super) struct PackForm {
    is_open: bool,
    /// The title, the author and the ending.
    texts: [String; 3],
    /// By id.
    included: BTreeSet<String>,
    proving: Option<Job<Vec<Phrase>>>,
    /// What is wrong with the levels that were last proved.
    faults: Vec<Phrase>,
}

pub(super) fn open(_: On<ExportPack>, mut form: ResMut<PackForm>) {
    (form.is_open, form.faults) = (true, Vec::new());
}

pub(super) fn show(
    mut commands: Commands,
    egui: Res<Egui>,
    editor: Res<Editor>,
    library: Library,
    mut form: ResMut<PackForm>,
) {
    let PackForm { is_open, texts, included, proving, faults } = &mut *form;
    proving.take_if(|_| !*is_open);
    let proved = Job::take_output(proving).and_then(|output| or_notice(&mut commands, output));
    let mut is_done = proved.is_some_and(|found| {
        *faults = found;
        faults.is_empty()
    });
    sheet(&egui, say!("pack-export"), 440.0, is_open, |ui| {
        text_fields(ui, texts);
        heading(ui, say!("pack-export.levels"));
        let mut levels = Vec::new();
        let is_edited = |path: &std::path::PathBuf| editor.original.home == Home::File(path.clone());
        for listing in
            library.listings().filter(|own| own.rank > 0 && !own.path.as_ref().is_some_and(is_edited))
        {
            let (Ok(level), mut is_in) = (&listing.level, included.remove(&listing.id)) else { continue };
            if toggle(ui, &mut is_in, format!("{} · {}", level.kind().title(), listing.name())).changed() {
                (*proving, *faults, is_done) = (None, Vec::new(), false);
            }
            is_in &= levels.len() + 1 < MOST_STOPS;
            levels.extend(is_in.then_some(&**level));
            included.extend(is_in.then(|| listing.id.clone()));
        }
        note(ui, say!("pack-export.note", name = editor.level.name.shown()));
        let edited = match editor.judge.level() {
            Ok(edited) => edited,
            Err(error) => return alert(ui, error.summary()),
        };
        let levels = || levels.iter().copied().chain([edited]).cloned();
        faults.iter().for_each(|fault| alert(ui, fault));
        ui.add_enabled_ui(proving.is_none() && !texts[0].trim().is_empty(), |ui| {
            let label = if proving.is_some() { say!("editor-checking") } else { say!("dialog-save") };
            if !faults.is_empty() {
                is_done = button(ui, say!("pack-export.anyway")).clicked();
            } else if primary_button(ui, label).clicked() {
                *proving = Some(Job::start(faults_of(levels().collect())));
            }
        });
        if is_done {
            let file = Level { name: Caption::new(&texts[0]), ..edited.clone() }.file_name("zip");
            commands.trigger(save_as(&file, to_zip(texts.each_ref().map(|text| text.trim()), levels())));
        }
    });
    *is_open &= !is_done;
}

fn text_fields(ui: &mut Ui, texts: &mut [String; 3]) {
    let names = [say!("pack-export.title"), say!("pack-export.author"), say!("pack-export.ending")];
    for (name, text) in names.into_iter().zip(texts) {
        heading(ui, name);
        ui.add(
            egui::TextEdit::singleline(text).char_limit(LONGEST_STORY).desired_width(f32::INFINITY).margin(6),
        );
    }
}

/// Of each level that `check` would not pass.
async fn faults_of(levels: Vec<Level>) -> Vec<Phrase> {
    let mut faults = Vec::new();
    for (number, level) in (1_usize..).zip(levels) {
        let verdict = level.verdict(TIME_LIMIT).await;
        let fault = verdict.findings.into_iter().next().filter(|_| verdict.standing != Soundness::Sound);
        let named =
            |fault| phrase!("pack-stop-finding", number = number, name = level.name.shown(), finding = fault);
        faults.extend(fault.map(named));
    }
    faults
}
