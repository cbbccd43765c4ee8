//! What floats over any screen: the file dialog, a file's problems, and passing notices.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod chooser;
mod naming;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui;
use chooser::Chooser;

use super::focus::FILE_DIALOG_IS_OPEN;
use super::saving::Saving;
use super::widgets::{Answer, ask, note, problems, sheet};
use super::{Egui, Hud, theme};
use crate::files::{FileError, extension, save_atomically, unused_path};
use crate::gui::app::intents::{
    CopyText, Intent, Mended, Notice, OpenFile, Problems, PutOnStage, or_notice, outcome,
};
use crate::gui::app::session::OpenGame;
use crate::gui::app::wake::Wake;
use crate::gui::app::{GameSystems, HudSystems};
use crate::levels::{self, Level};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, printable, say};

const NOTICE_SECONDS: f64 = 3.5;
/// A long notice stays until it can have been read.
const LETTERS_A_SECOND: f64 = 20.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_systems(Update, ask_where_when_made.after(GameSystems::Render));
    app.add_systems(
        Hud,
        (file_dialog, even_r_question, problem_sheet, notice).chain().in_set(HudSystems::Overlays),
    );
    app.add_observer(open_file_dialog).add_observer(copy);
    app.add_observer(changing(|dialogs, game: &SaveEvenR| dialogs.even_r = Some(game.clone())));
    app.add_observer(changing(|dialogs, Notice(news)| dialogs.notice = Some((news.clone(), None))));
    app.add_observer(changing(|dialogs, Problems(error)| dialogs.problems = Some(error.clone())));
    app.add_observer(changing::<Mended>(|dialogs, _| dialogs.problems = None));
    app.add_observer(changing::<OpenGame>(|dialogs, _| dialogs.problems = None));
    app.add_observer(changing::<PutOnStage>(|dialogs, _| dialogs.problems = None));
}

/// Asks for a file, and triggers what `then` makes of it.
#[derive(Event, Clone)]
pub(crate) struct PickFile {
    wanted: Wanted,
    then: Arc<dyn Fn(PathBuf) -> Intent + Send + Sync>,
}

#[derive(Clone)]
enum Wanted {
    /// With one of these extensions, or with any if there are none.
    Existing(&'static [&'static str]),
    New {
        name: String,
        folder: Option<PathBuf>,
    },
}

pub(crate) fn pick_file<I: Into<Intent>>(
    extensions: &'static [&'static str],
    then: impl Fn(PathBuf) -> I + Send + Sync + 'static,
) -> PickFile {
    PickFile { wanted: Wanted::Existing(extensions), then: Arc::new(move |path| then(path).into()) }
}

/// For a file that need not exist yet, suggesting `name`.
pub(crate) fn pick_new_file<I: Into<Intent>>(
    name: String,
    folder: Option<PathBuf>,
    then: impl Fn(PathBuf) -> I + Send + Sync + 'static,
) -> PickFile {
    PickFile { wanted: Wanted::New { name, folder }, ..pick_file(&[], then) }
}

/// Asks for any file that holds a level, and opens it.
pub(crate) fn pick_level() -> PickFile {
    pick_file(&[], OpenFile)
}

/// Asks where to save `bytes`, suggesting `name`, and saves them there.
pub(crate) fn save_as(name: &str, bytes: impl AsRef<[u8]>) -> PickFile {
    let bytes = bytes.as_ref().to_vec();
    pick_new_file(name.to_owned(), None, move |path| {
        outcome(save_atomically(&path, &bytes).map(|()| saved(&path)))
    })
}

/// The same for a game, in the format that the name's extension says.
pub(crate) fn save_level(game: Level) -> PickFile {
    let (name, folder) = (game.file_name("ron"), levels::user_folder().filter(|_| IS_BROWSER));
    pick_new_file(name, folder, move |path| match levels::misleads_as_sgf(&path, &game) {
        true => SaveEvenR(path, game.clone()).into(),
        false => outcome(levels::save(&path, &game).map(|()| saved(&path))),
    })
}

/// A game that waits to be saved as SGF, which cannot tell its board.
#[derive(Event, Clone)]
struct SaveEvenR(PathBuf, Level);

pub(crate) fn saved(path: &Path) -> Phrase {
    phrase!("ui-saved", file = path.display().to_string())
}

fn ask_where_when_made(mut commands: Commands, files: Query<(Entity, &Saving)>) {
    for (entity, Saving(name, job)) in &files {
        let Some(output) = job.output() else { continue };
        or_notice(&mut commands, output).inspect(|bytes| commands.trigger(save_as(name, bytes)));
        commands.entity(entity).despawn();
    }
}

/// Closes each before it is shown, since an Enter in its first frame would already save.
#[cfg(test)]
pub(crate) fn close_file_dialogs(app: &mut App) {
    let close = |mut dialogs: ResMut<Dialogs>| dialogs.file = None;
    app.add_systems(Hud, close.before(file_dialog).in_set(HudSystems::Overlays));
}

#[derive(Resource, Default)]
struct Dialogs {
    file: Option<(Chooser, PickFile)>,
    problems: Option<FileError>,
    even_r: Option<SaveEvenR>,
    /// With the time at which it appeared.
    notice: Option<(Phrase, Option<f64>)>,
}

/// Changes what is on show when an event comes, and asks for a frame to show it in.
fn changing<E: Event>(change: fn(&mut Dialogs, &E)) -> Observer {
    Observer::new(move |asked: On<E>, egui: Res<Egui>, mut dialogs: ResMut<Dialogs>| {
        change(&mut dialogs, asked.event());
        egui.request_repaint();
    })
}

fn open_file_dialog(asked: On<PickFile>, egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let chooser = match &asked.wanted {
        Wanted::Existing(extensions) => Chooser::to_open(&egui, extensions),
        Wanted::New { name, folder } => Chooser::to_save(&egui, name, folder.clone()),
    };
    dialogs.file = Some((chooser, asked.event().clone()));
    egui.request_repaint();
}

fn copy(text: On<CopyText>, egui: Res<Egui>) {
    // The clipboard that egui would use is missing from a page that came by plain HTTP.
    #[cfg(target_family = "wasm")]
    crate::platform::page::copy(&text.0);
    #[cfg(not(target_family = "wasm"))]
    egui.copy_text(text.0.clone());
    egui.request_repaint();
}

fn file_dialog(mut commands: Commands, egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let is_open = dialogs.file.is_some() && !IS_BROWSER;
    egui.data_mut(|data| data.insert_temp(egui::Id::new(FILE_DIALOG_IS_OPEN), is_open));
    let Some((chooser, _)) = &mut dialogs.file else { return };
    let Poll::Ready(path) = chooser.show(&egui, &mut commands) else { return };
    egui.request_repaint();
    let Some(((_, PickFile { wanted, then }), path)) = dialogs.file.take().zip(path) else { return };
    // The dialog asked only about the name as it was typed.
    let completed = match wanted {
        Wanted::New { name, .. } => naming::completed(&path, &extension(Path::new(&name))),
        Wanted::Existing(_) => None,
    };
    then(completed.map_or(path, |completed| unused_path(&completed))).trigger(&mut commands);
}

fn even_r_question(mut commands: Commands, egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let Some(SaveEvenR(path, game)) = &dialogs.even_r else { return };
    let words = [say!("hex-sgf-even-r.title"), say!("hex-sgf-even-r")];
    let Some(answer) = ask(&egui, words, [say!("hex-sgf-even-r.cancel"), say!("hex-sgf-even-r.confirm")])
    else {
        return;
    };
    if matches!(answer, Answer::Second) {
        outcome(levels::save_regardless(path, game).map(|()| saved(path))).trigger(&mut commands);
    }
    dialogs.even_r = None;
}

fn problem_sheet(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let Some(error) = &dialogs.problems else { return };
    let mut open = true;
    sheet(&egui, say!("ui-file-has-problems"), 560.0, &mut open, |ui| {
        note(ui, printable(&error.file));
        problems(ui, error, usize::MAX);
    });
    dialogs.problems.take_if(|_| !open);
}

fn notice(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>, mut wake: ResMut<Wake>) {
    let seconds =
        |text: &Phrase| (text.to_string().len() as f64 / LETTERS_A_SECOND).clamp(NOTICE_SECONDS, 12.0);
    let now = egui.input(|input| input.time);
    dialogs.notice.take_if(|(text, since)| now - *since.get_or_insert(now) > seconds(text));
    let Some((text, _)) = &dialogs.notice else { return };
    wake.within_a_second();
    let area = egui::Area::new("notice".into()).order(egui::Order::Tooltip).interactable(false);
    area.anchor(egui::Align2::CENTER_TOP, [0.0, 6.0]).show(&egui, |ui| {
        ui.set_max_width((egui.viewport_rect().width() - 80.0).min(520.0));
        egui::Frame::new().fill(theme::text()).corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.label(egui::RichText::new(text.to_string()).color(theme::ground()));
        });
    });
}
