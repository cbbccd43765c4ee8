//! The editor's panels and questions.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{self, RichText, Ui};

use super::Editor;
use super::judge::Judge;
use crate::games::Soundness;
use crate::gui::app::Egui;
use crate::gui::app::requests::{Request, request};
use crate::gui::frame::{Layout, plain_frame};
use crate::gui::ui::theme;
use crate::gui::ui::widgets::{Answer, alert, ask, button, card, heading, note, primary_button};
use crate::levels::Level;
use crate::words::{printable, say};

pub(super) fn panels(egui: Res<Egui>, mut layout: ResMut<Layout>, editor: ResMut<Editor>) {
    let editor = editor.into_inner();
    editor.finish_save_as(&egui);
    let unsaved = if editor.is_unsaved() { " •" } else { "" };
    let title = format!("{} · {}{unsaved}", say!("editor-title"), editor.level.name.shown());
    let status = capitalised(&headline(&editor.judge));
    let Editor { draft, judge, level, home, .. } = editor;
    let verdict_and_words = |ui: &mut Ui| {
        verdict(ui, judge);
        words(ui, level);
        heading(ui, say!("editor-file"));
        note(
            ui,
            home.path
                .as_ref()
                .map_or_else(|| say!("editor-no-file"), |path| printable(&path.display().to_string())),
        );
        if button(ui, say!("pack-export")).clicked() {
            request(ui.ctx(), Request::ExportPack);
        }
        heading(ui, say!("ui-controls"));
        note(ui, say!("editor-keys"));
    };
    if plain_frame(&egui, &mut layout, [title, status], |ui| draft.tools(ui), verdict_and_words) {
        request(&egui, Request::Menu);
    }
    actions(&mut Layout::bar(&egui, "editor-actions", layout.bottom), editor);
    ask_about_unsaved_work(&egui, editor);
    ask_about_changed_file(&egui, editor);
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

/// The checker words its findings to follow a file's name.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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
            ui.label(capitalised(&finding.to_string()));
        }
    });
}

fn words(ui: &mut Ui, level: &mut Level) {
    for (title, caption) in [(say!("editor-name"), &mut level.name), (say!("editor-about"), &mut level.about)]
    {
        heading(ui, title);
        for (text, language) in [
            (&mut caption.text, say!("editor-any-language")),
            (&mut caption.spanish, say!("editor-in-spanish")),
        ] {
            // One paragraph, which wraps so that all of it shows.
            let field = egui::TextEdit::multiline(text).desired_rows(1).return_key(None);
            ui.add(field.hint_text(language).desired_width(f32::INFINITY).margin(5));
        }
    }
}

fn actions(ui: &mut Ui, editor: &mut Editor) {
    for (label, steps, is_possible) in [
        (say!("ui-undo"), -1, editor.shown > 0),
        (say!("editor-redo"), 1, editor.shown + 1 < editor.versions.len()),
    ] {
        if ui.add_enabled_ui(is_possible, |ui| button(ui, label)).inner.clicked() {
            editor.travel(steps);
        }
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if primary_button(ui, say!("editor-play-test")).on_hover_text("F5").clicked() {
            editor.play_test(ui.ctx());
        }
        if button(ui, say!("editor-save-as")).clicked() {
            editor.save_as(ui.ctx());
        }
        if button(ui, say!("dialog-save")).on_hover_text("Ctrl+S").clicked() {
            editor.save(ui.ctx());
        }
    });
}

fn ask_about_unsaved_work(context: &egui::Context, editor: &mut Editor) {
    if editor.leaving.is_none() || !editor.is_asking {
        return;
    }
    let Some(answer) = ask(
        context,
        [say!("editor-unsaved"), say!("editor-unsaved.question")],
        [say!("dialog-save"), say!("editor-discard")],
    ) else {
        return;
    };
    editor.is_asking = false;
    match answer {
        // Saving passes the held request on once the file is written.
        Answer::First => editor.save(context),
        Answer::Second => {
            editor.may_leave = true;
            editor.leaving.take().into_iter().for_each(|wish| request(context, wish));
        }
        Answer::Neither => editor.leaving = None,
    }
}

fn ask_about_changed_file(context: &egui::Context, editor: &mut Editor) {
    let Some(path) = editor.home.path.clone().filter(|_| editor.home.is_contested) else { return };
    let question = [say!("editor-changed"), say!("editor-changed.question")];
    let Some(answer) = ask(context, question, [say!("editor-save-as"), say!("dialog-overwrite")]) else {
        return;
    };
    editor.home.is_contested = false;
    match answer {
        Answer::First => editor.save_as(context),
        Answer::Second => editor.write(context, &path),
        Answer::Neither => editor.leaving = None,
    }
}
