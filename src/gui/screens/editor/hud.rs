//! The editor's panels and questions.

use std::path::Path;

use bevy::prelude::{Commands, ResMut};
use bevy_egui::egui::{self, RichText, Ui};

use super::Editor;
use super::judge::Judge;
use super::original::Home;
use super::saving::Desk;
use super::terms::{terms, words};
use crate::files::{file_name, read_bytes};
use crate::games::Soundness;
use crate::gui::app::intents::{Problems, ShareLink};
use crate::gui::frame::{Layout, plain_frame};
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{
    Answer, alert, ask, bar, button, capitalised, card, heading, note, primary_button,
};
use crate::levels::PACK_FILE;
use crate::platform::{IS_BROWSER, storage};
use crate::words::say;

pub(super) fn panels(mut desk: Desk, mut layout: ResMut<Layout>, editor: ResMut<Editor>) {
    let (editor, egui) = (editor.into_inner(), egui::Context::clone(&desk.egui));
    let is_unsaved = editor.is_unsaved();
    let title = format!(
        "{} · {}{}",
        say!("editor-title"),
        editor.level.name.shown(),
        if is_unsaved { " •" } else { "" }
    );
    let status = capitalised(headline(&editor.judge));
    let Editor { draft, judge, level, original, is_discarding, kept_pack, .. } = editor;
    let (is_stop, mut shares, mut packs) = (matches!(original.home, Home::Stop { .. }), false, false);
    let is_steered = draft.is_steered();
    let right = |ui: &mut Ui| {
        // At the top, where neither a game's many tools nor a long verdict pushes them out of sight.
        ui.horizontal_wrapped(|ui| {
            shares = button(ui, say!("link-share")).on_hover_text("K").clicked();
            packs =
                button(ui, if is_stop { say!("pack-sheet.edit") } else { say!("pack-sheet.new") }).clicked();
        });
        *is_discarding |= ui
            .add_enabled_ui(is_unsaved || kept_pack.is_some(), |ui| button(ui, say!("editor-discard")))
            .inner
            .clicked();
        // Changing a term changes the verdict's height, which must not move the field in use.
        terms(ui, (level.kind(), is_steered), &mut level.terms);
        verdict(ui, judge);
        words(ui, level);
    };
    let left = |ui: &mut Ui| {
        draft.tools(ui, &mut desk.commands);
        heading(ui, say!("editor-file"));
        note(ui, original.home.in_words());
        // A page's pack lies where only the page can reach it.
        if let Home::Stop { pack: Some(pack), .. } = &original.home
            && IS_BROWSER
            && button(ui, say!("editor-download-pack")).clicked()
        {
            download(&mut desk.commands, pack);
        }
        heading(ui, say!("ui-controls"));
        note(ui, say!("editor-keys"));
    };
    if plain_frame(&egui, &mut layout, [title, status], left, right) {
        editor.leave(&mut desk.commands);
    }
    if shares {
        desk.commands.trigger(ShareLink);
    }
    if packs {
        desk.commands.trigger(super::pack_sheet::EditPack);
    }
    actions(&mut Layout::bar(&egui, "editor-actions", layout.bottom), editor, &mut desk);
    ask_before_discarding(editor, &desk);
    ask_about_changed_file(editor, &mut desk);
}

/// A page keeps a pack as a zip, or as the one file of a copy of the journey.
fn download(commands: &mut Commands, pack: &Path) {
    let file = if storage::is_folder(pack) { pack.join(PACK_FILE) } else { pack.to_owned() };
    match read_bytes(&file) {
        Ok(bytes) => commands.trigger(save_as(&file_name(&file), bytes)),
        Err(error) => commands.trigger(Problems(error)),
    }
}

fn headline(judge: &Judge) -> String {
    match (judge.level(), judge.verdict()) {
        (Err(error), _) => {
            error.findings.first().map(|finding| finding.cause.to_string()).unwrap_or_default()
        }
        (_, Some(verdict)) => verdict.findings.first().map(ToString::to_string).unwrap_or_default(),
        (_, None) => say!("editor-checking"),
    }
}

fn verdict(ui: &mut Ui, judge: &Judge) {
    heading(ui, say!("editor-verdict"));
    card(ui, |ui| {
        ui.set_min_height(72.0);
        let (title, ink) = match (judge.level(), judge.verdict().map(|verdict| verdict.standing)) {
            (Err(_), _) | (_, Some(Soundness::Flawed)) => (say!("editor-flawed"), theme::ALERT),
            (_, Some(Soundness::Sound)) => (say!("editor-sound"), theme::ACCENT),
            (_, Some(Soundness::Undecided)) => (say!("editor-undecided"), theme::TEXT),
            (_, None) => (say!("editor-checking"), theme::QUIET),
        };
        ui.label(RichText::new(title).font(theme::bold(14.0)).color(ink));
        for finding in judge.level().err().iter().flat_map(|error| &error.findings).take(4) {
            alert(ui, &finding.cause);
            finding.hint.iter().for_each(|hint| drop(note(ui, hint)));
        }
        for finding in judge.verdict().iter().flat_map(|verdict| &verdict.findings) {
            ui.label(capitalised(finding));
        }
        if let Some(appraisal) = judge.appraisal() {
            let rating = appraisal.difficulty;
            bar(ui, say!("check-difficulty.title"), rating.value() as f32 / 10.0, rating.shown());
            appraisal.details().iter().for_each(|line| drop(note(ui, line)));
        }
    });
}

fn actions(ui: &mut Ui, editor: &mut Editor, desk: &mut Desk) {
    for (label, steps, is_possible) in [
        (say!("ui-undo"), -1, editor.shown > 0),
        (say!("editor-redo"), 1, editor.shown + 1 < editor.versions.len()),
    ] {
        if ui.add_enabled_ui(is_possible, |ui| button(ui, label)).inner.clicked() {
            editor.travel(steps);
        }
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if primary_button(ui, say!("editor-play-test")).on_hover_text("T").clicked() {
            editor.play_test(&mut desk.commands);
        }
        if button(ui, say!("editor-save-as")).clicked() {
            editor.save_as(desk);
        }
        if button(ui, say!("dialog-save")).on_hover_text("Ctrl+S").clicked() {
            editor.save(desk);
        }
    });
}

fn ask_before_discarding(editor: &mut Editor, desk: &Desk) {
    if !editor.is_discarding {
        return;
    }
    let question = [say!("editor-discard"), say!("editor-discard.question")];
    let answer = ask(&desk.egui, question, [say!("ui-cancel"), say!("editor-discard.sure")]);
    editor.is_discarding = answer.is_none();
    if let Some(Answer::Second) = answer {
        editor.discard_changes(&desk.drafts);
    }
}

fn ask_about_changed_file(editor: &mut Editor, desk: &mut Desk) {
    if !editor.is_contested {
        return;
    }
    let question = [say!("editor-changed"), say!("editor-changed.question")];
    let answer = ask(&desk.egui, question, [say!("editor-save-as"), say!("dialog-overwrite")]);
    editor.is_contested = answer.is_none();
    match answer {
        Some(Answer::First) => editor.save_as(desk),
        Some(Answer::Second) => editor.overwrite(desk),
        _ => {}
    }
}
