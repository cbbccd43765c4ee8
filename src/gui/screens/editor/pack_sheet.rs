//! The pack that the edited level is a stop of, or a new one that begins with it: its words, places, order and curve.

use bevy::prelude::{Commands, Event, On, Res, ResMut, Resource};
use bevy_egui::egui::{self, Ui};

use super::Editor;
use super::judge::TIME_LIMIT;
use super::original::Home;
use super::terms::caption;
use crate::files::FileError;
use crate::gui::app::Egui;
use crate::gui::app::intents::{Notice, Problems, or_notice};
use crate::gui::app::library::Library;
use crate::gui::app::open_pack::CurrentPack;
use crate::gui::ui::dialogs::save_as;
use crate::gui::ui::widgets::{
    Answer, alert, ask, bar, button_row, card, dropdown, heading, note, sheet, tabs,
};
use crate::jobs::Job;
use crate::packs::{Curve, Export, LONGEST_STORY, Landscape, MOST_STOPS, Manuscript, Origin, Story};
use crate::words::{Phrase, phrase, say};

#[derive(Event)]
pub(super) struct EditPack;

#[derive(Resource)]
pub(super) struct PackSheet {
    pack: Manuscript,
    /// Its list as it was opened or last saved.
    saved: String,
    /// The stop whose fields are shown.
    chosen: Option<usize>,
    proving: Option<Job<Result<Export, FileError>>>,
    /// Whether the zip that is being proved has been asked for.
    is_exporting: bool,
    curve: Curve,
    problem: Option<Phrase>,
    is_closing: bool,
}

pub(super) fn open(_: On<EditPack>, mut commands: Commands, editor: Res<Editor>) {
    let opened = match &editor.original.home {
        _ if let Some(unsaved) = &editor.kept_pack => Manuscript::resume(unsaved),
        // The pack is read from its files, which must first have this stop as it is on the board.
        Home::Stop { .. } if editor.is_unsaved() => {
            return commands.trigger(Notice(phrase!("pack-sheet.save-first")));
        }
        Home::Stop { pack, .. } => Manuscript::open(pack.as_deref()),
        _ => editor.judge.level().map_err(Clone::clone).map(|level| {
            let mut pack = Manuscript::new(&say!("pack-sheet.untitled"));
            pack.add_level(level);
            pack
        }),
    };
    match opened {
        Ok(pack) => {
            let (proving, is_exporting, curve, problem, is_closing) = Default::default();
            let (saved, chosen) =
                (editor.kept_pack.as_ref().map_or_else(|| pack.list(), |kept| kept.opened.clone()), None);
            let mut form =
                PackSheet { pack, saved, chosen, proving, is_exporting, curve, problem, is_closing };
            form.prove(false);
            commands.insert_resource(form);
        }
        Err(error) => commands.trigger(Problems(error)),
    }
}

/// A draft that was left with the sheet open comes back so.
pub(super) fn resume(mut commands: Commands, editor: Option<Res<Editor>>) {
    if editor.is_some_and(|editor| editor.kept_pack.is_some()) {
        commands.trigger(EditPack);
    }
}

pub(super) fn show(
    mut commands: Commands,
    (egui, library): (Res<Egui>, Library),
    (mut editor, mut on_map): (ResMut<Editor>, ResMut<CurrentPack>),
    form: ResMut<PackSheet>,
) {
    let form = form.into_inner();
    form.hear_proof(&mut commands);
    let (mut is_open, mut is_saving) = (true, false);
    if form.is_closing {
        let question = [say!("pack-sheet"), say!("pack-sheet.unsaved")];
        let answer = ask(&egui, question, [say!("pack-sheet.save"), say!("editor-discard")]);
        (form.is_closing, is_saving) = (answer.is_none(), matches!(answer, Some(Answer::First)));
        is_open = !matches!(answer, Some(Answer::First | Answer::Second));
    } else {
        sheet(&egui, say!("pack-sheet"), 560.0, &mut is_open, |ui| is_saving = form.contents(ui, &library));
        form.is_closing = !is_open && form.pack.list() != form.saved;
        is_open |= form.is_closing;
    }
    if is_saving {
        let was_journey = form.pack.origin == Origin::Journey;
        match form.pack.save() {
            Ok(path) => {
                form.saved = form.pack.list();
                commands.trigger(Notice(phrase!("pack-sheet.saved", pack = path.display().to_string())));
                if let (Home::Stop { pack, .. }, true) = (&mut editor.original.home, was_journey) {
                    *pack = Some(path.clone());
                }
                on_map.follow_quietly(path);
            }
            Err(error) => (form.problem, is_open) = (Some(error.summary()), true),
        }
    }
    let list = Some(form.pack.list()).filter(|list| is_open && *list != form.saved);
    if list.as_ref() != editor.kept_pack.as_ref().map(|kept| &kept.list) {
        (editor.kept_pack, editor.has_pack_changed) = (list.map(|_| form.pack.unsaved()), true);
    }
    if !is_open {
        commands.remove_resource::<PackSheet>();
    }
}

impl PackSheet {
    fn prove(&mut self, is_exporting: bool) {
        let pack = self.pack.clone();
        self.proving = Some(Job::start(async move { pack.export(TIME_LIMIT).await }));
        (self.is_exporting, self.problem) = (is_exporting, None);
    }

    fn hear_proof(&mut self, commands: &mut Commands) {
        match Job::take_output(&mut self.proving).and_then(|output| or_notice(commands, output)) {
            Some(Ok(Export { curve, zip })) => {
                self.curve = curve;
                match zip {
                    Some(zip) if self.is_exporting => commands.trigger(save_as(&self.pack.file_name(), zip)),
                    Some(_) => {}
                    None => self.problem = Some(phrase!("pack-sheet.unsound")),
                }
            }
            Some(Err(error)) => self.problem = error.findings.into_iter().next().map(|found| found.cause),
            None => {}
        }
    }

    /// Says whether Save was pressed.
    fn contents(&mut self, ui: &mut Ui, library: &Library) -> bool {
        let is_busy = self.proving.is_some() && self.is_exporting;
        let export = if is_busy { say!("editor-checking") } else { say!("pack-sheet.export") };
        let pressed = tabs(ui, &[say!("pack-sheet.save"), export], Some(0));
        if pressed == Some(1) {
            self.prove(true);
        }
        self.problem.iter().chain(&self.curve.faults()).for_each(|problem| alert(ui, problem));
        caption(ui, say!("pack-sheet.title"), &mut self.pack.title, LONGEST_STORY);
        heading(ui, say!("pack-sheet.author"));
        let author = egui::TextEdit::singleline(&mut self.pack.author).char_limit(LONGEST_STORY);
        ui.add(author.desired_width(f32::INFINITY).margin(5));
        caption(ui, say!("pack-sheet.ending"), &mut self.pack.ending, LONGEST_STORY);
        heading(ui, say!("pack-sheet.stops"));
        let mut is_reordered = false;
        for index in 0..self.pack.stops.len() {
            is_reordered = is_reordered || ui.push_id(index, |ui| self.stop(ui, index)).inner;
        }
        // The designer's own levels come first.
        let mut levels: Vec<_> =
            library.listings().filter_map(|own| Some((own.rank, own.level.as_ref().ok()?))).collect();
        levels.sort_by_key(|(rank, _)| *rank == 0);
        let names: Vec<_> = levels
            .iter()
            .map(|(_, level)| format!("{} · {}", level.kind().title(), level.name.shown()))
            .collect();
        if self.pack.stops.len() < MOST_STOPS
            && let Some(picked) = dropdown(ui, "add", say!("pack-sheet.add"), &names)
        {
            self.pack.add_level(levels[picked].1);
            is_reordered = true;
        }
        self.curve.remarks().iter().for_each(|remark| drop(note(ui, remark)));
        if is_reordered {
            self.curve = Curve::default();
            self.prove(false);
        }
        pressed == Some(0)
    }

    /// Says whether it was moved or taken out.
    fn stop(&mut self, ui: &mut Ui, index: usize) -> bool {
        let (stops, rating) =
            (&mut self.pack.stops, self.curve.0.get(index).and_then(|stop| stop.difficulty()));
        if !stops[index].story.chapter.text.is_empty() && self.chosen != Some(index) {
            note(ui, stops[index].story.chapter.shown());
        }
        ui.horizontal(|ui| {
            let name = format!("{} · {}", index + 1, stops[index].name.shown());
            let row = egui::Button::selectable(self.chosen == Some(index), (name, egui::Atom::grow()));
            if ui.add_sized([ui.available_width() * 0.58, 28.0], row.truncate()).clicked() {
                self.chosen = (self.chosen != Some(index)).then_some(index);
            }
            rating.inspect(|rating| drop(bar(ui, "", rating.value() as f32 / 10.0, rating.shown())));
        });
        if self.chosen != Some(index) {
            return false;
        }
        let moves = [say!("pack-sheet.earlier"), say!("pack-sheet.later"), say!("pack-sheet.remove")];
        let pressed = card(ui, |ui| {
            let pressed = button_row(ui, &moves);
            story_fields(ui, &mut stops[index].story);
            pressed
        });
        let other = match pressed {
            Some(0) => index.checked_sub(1),
            Some(1) => Some(index + 1).filter(|&next| next < stops.len()),
            Some(_) if stops.len() > 1 => {
                self.pack.remove_stop(index);
                self.chosen = None;
                return true;
            }
            _ => None,
        };
        other.inspect(|&other| self.pack.swap_stops(index, other));
        self.chosen = other.or(self.chosen);
        other.is_some()
    }
}

fn story_fields(ui: &mut Ui, story: &mut Story) {
    caption(ui, say!("pack-sheet.story"), &mut story.text, LONGEST_STORY);
    heading(ui, say!("pack-sheet.place"));
    let places: Vec<_> = [None].into_iter().chain(Landscape::ALL.map(Some)).collect();
    let name = |place: &Option<Landscape>| place.map_or(phrase!("pack-sheet.same-place"), Landscape::title);
    let picked = dropdown(ui, "place", name(&story.place), &places.iter().map(name).collect::<Vec<_>>());
    story.place = picked.map_or(story.place, |picked| places[picked]);
    caption(ui, say!("pack-sheet.chapter"), &mut story.chapter, LONGEST_STORY);
    if !story.chapter.text.is_empty() || !story.ending.text.is_empty() {
        caption(ui, say!("pack-sheet.chapter-ending"), &mut story.ending, LONGEST_STORY);
    }
}
