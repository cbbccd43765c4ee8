//! Settings' list of all that is kept: to go on with, to throw away, and to export and import as one file.

use std::path::PathBuf;

use bevy::prelude::{Commands, Event, On, Res, ResMut};
use bevy_egui::egui::Ui;

use super::desk::{self, OpenAtDesk};
use super::lab::EditedProblem;
use crate::engine::Spec;
use crate::files::save_atomically;
use crate::games::with_setup;
use crate::gui::app::intents::{Intent, OpenFile, outcome};
use crate::gui::app::library::Library;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::session::{OpenGame, Session, is_challenge};
use crate::gui::ui::dialogs::{pick_file, pick_new_file, save_as, saved};
use crate::gui::ui::widgets::{button, button_row, heading, note, with_buttons};
use crate::profile::{ANSWERS, DAMAGED, DECKS, FINISHED, KeptGame, MODELS, PACKS, PICTURES, TREES};
use crate::record::{Finish, Recordable};
use crate::words::{printable, say};

#[derive(Event, Clone)]
pub(crate) struct ExportKept(pub PathBuf);

#[derive(Event, Clone)]
pub(crate) struct ImportKept(pub PathBuf);

/// "Forest, move 12 · The owl".
pub(crate) fn game_in_words(game: &KeptGame) -> String {
    let (level, kind) = (&game.level, game.level.kind());
    let name_of = |seat: &Spec| match kind.facts().rivals.iter().find(|rival| rival.seat() == *seat) {
        Some(rival) => Some(rival.name().to_string()),
        None if seat.is_human() => seat.get(Spec::NAME).map(printable),
        None => Some(printable(seat.short_label())),
    };
    let place = say!("menu-left-at", name = level.name.shown(), moves = level.replay.played.len());
    // Nobody chose a challenge's defender.
    let seats = level.replay.seats.iter().filter(|_| !is_challenge(level));
    [place].into_iter().chain(seats.filter_map(name_of)).collect::<Vec<_>>().join(" · ")
}

/// The same for a finished game, after how it ended for the one person who played it.
pub(crate) fn ending_in_words(game: &KeptGame) -> String {
    let (level, seats) = (&game.level, &game.level.replay.seats);
    let by_rules = with_setup!(&level.setup, setup => level.game_so_far(setup).position().finish());
    let winner =
        by_rules.or(level.replay.result.as_ref().map(|(finish, _)| *finish)).and_then(Finish::winner);
    let result = match winner.and_then(|side| seats.get(side.index())) {
        None => say!("finished-games.drawn"),
        Some(seat) if seats.iter().all(Spec::is_human) => match seat.get(Spec::NAME) {
            Some(name) => say!("play-won-by", name = printable(name)),
            None => return game_in_words(game),
        },
        Some(seat) if seat.is_human() => say!("finished-games.won"),
        Some(_) => say!("finished-games.lost"),
    };
    format!("{result} · {}", game_in_words(game))
}

struct Row {
    label: String,
    files: Vec<String>,
    /// What its first button says, and does.
    action: Option<(String, Action)>,
}

enum Action {
    Ask(Intent),
    SaveCopy,
}

/// It is read when it is first shown, and again when files have come or gone.
#[derive(Default)]
pub(super) struct KeptList {
    rows: Option<(u32, Vec<Row>)>,
    /// The row whose button has been pressed once.
    doomed: Option<usize>,
}

fn rows(persistence: &Persistence, library: &Library) -> Vec<Row> {
    let as_one_row = |folder: &str, label: fn(usize) -> String| {
        let files = persistence.kept_in(folder);
        (!files.is_empty()).then(|| Row { label: label(files.len()), files, action: None })
    };
    let mut rows = Vec::new();
    for game in KeptGame::unfinished(persistence, "") {
        let (title, words) = (game.level.kind().title().to_string(), game_in_words(&game));
        let label = if words.starts_with(&title) { words } else { format!("{title} · {words}") };
        let files = vec![game.file.clone()];
        let wish = OpenGame(Session::of_unfinished(game, library, persistence)).into();
        rows.push(Row { label, files, action: Some((say!("play-continue"), Action::Ask(wish))) });
    }
    rows.extend(as_one_row(FINISHED, |count| say!("finished-games.row", count)));
    for file in persistence.kept_in(TREES) {
        let opening = persistence.kept_value(&file).and_then(|tree: EditedProblem| tree.opening());
        rows.extend(opening.map(|(name, wish)| Row {
            label: say!("kept-row.tree", name),
            files: vec![file],
            action: Some((say!("kept-open"), Action::Ask(wish))),
        }));
    }
    rows.extend(as_one_row(DECKS, |_| say!("teach-kept")));
    rows.extend(as_one_row(ANSWERS, |count| say!("kept-row.answers", count)));
    rows.extend(desk::kept(persistence).into_iter().map(|(name, choice, files)| Row {
        label: format!("{} · {name}", say!("desk-panel.code")),
        files,
        action: Some((say!("kept-open"), Action::Ask(OpenAtDesk::Choice(choice).into()))),
    }));
    for file in [MODELS, PACKS, PICTURES, DAMAGED].iter().flat_map(|folder| persistence.kept_in(folder)) {
        let (folder, name) = file.split_once('/').unwrap_or_default();
        let action = match persistence.path_of(&file).filter(|_| folder == PACKS) {
            Some(pack) => (say!("kept-open"), Action::Ask(OpenFile(pack).into())),
            None => (say!("kept-save-copy"), Action::SaveCopy),
        };
        let label = say!("kept-row.file", folder, name);
        rows.push(Row { label, files: vec![file], action: Some(action) });
    }
    rows
}

impl KeptList {
    /// Says whether something has been opened, so that the sheet should close.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        persistence: &mut Persistence,
        library: &Library,
    ) -> bool {
        heading(ui, say!("kept-title"));
        match button_row(ui, &[say!("kept-export"), say!("kept-import")]) {
            Some(0) => commands.trigger(pick_new_file(say!("kept-export.file"), None, ExportKept)),
            Some(_) => commands.trigger(pick_file(&["zip"], ImportKept)),
            None => {}
        }
        note(ui, say!("kept-title.help"));
        if self.rows.take_if(|(edition, _)| *edition != persistence.edition).is_some() {
            self.doomed = None;
        }
        let (_, rows) = self.rows.get_or_insert_with(|| (persistence.edition, rows(persistence, library)));
        let mut has_opened = false;
        for (index, Row { label, files, action }) in rows.iter().enumerate() {
            let is_doomed = self.doomed == Some(index);
            ui.separator();
            with_buttons(ui, label, |ui| {
                let words = if is_doomed { say!("kept-throw-away.sure") } else { say!("kept-throw-away") };
                let throwing = button(ui, words);
                if throwing.clicked() && is_doomed && !throwing.double_clicked() {
                    files.iter().for_each(|file| persistence.throw_away(file));
                    persistence.edition += 1;
                } else if throwing.clicked() {
                    self.doomed = Some(index);
                }
                match action.as_ref().filter(|(words, _)| button(ui, words).clicked()) {
                    Some((_, Action::Ask(wish))) => {
                        wish.trigger(commands);
                        has_opened = true;
                    }
                    Some((_, Action::SaveCopy)) => {
                        let name = files[0].rsplit('/').next().unwrap_or_default();
                        persistence
                            .kept(&files[0])
                            .iter()
                            .for_each(|bytes| commands.trigger(save_as(name, bytes)));
                    }
                    None => {}
                }
            });
        }
        has_opened
    }
}

pub(super) fn export(asked: On<ExportKept>, mut commands: Commands, persistence: Res<Persistence>) {
    let written = persistence.export(&asked.0).and_then(|bytes| save_atomically(&asked.0, &bytes));
    outcome(written.map(|()| saved(&asked.0))).trigger(&mut commands);
}

pub(super) fn import(asked: On<ImportKept>, mut commands: Commands, mut persistence: ResMut<Persistence>) {
    let imported = persistence.import(&asked.0).inspect(|_| persistence.edition += 1);
    outcome(imported.map(|imported| imported.in_words())).trigger(&mut commands);
}
