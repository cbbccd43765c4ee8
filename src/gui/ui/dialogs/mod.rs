//! What floats over any screen: the file dialog, a file's problems, and passing notices.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod chooser;
mod naming;

use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::egui;
use chooser::Chooser;

use super::widgets::{Answer, ask, note, problems, sheet};
use super::{Egui, Hud, theme};
use crate::files::{FileError, extension, save_atomically, unused_path};
use crate::gui::app::HudSystems;
use crate::gui::app::requests::{Request, request};
use crate::gui::app::wake::Wake;
use crate::levels::{self, Level};
use crate::platform::IS_BROWSER;
use crate::words::{Phrase, phrase, printable, say};

const NOTICE_SECONDS: f64 = 3.5;
/// A long notice stays until it can have been read.
const LETTERS_A_SECOND: f64 = 20.0;
const FILE_DIALOG_IS_OPEN: &str = "file-dialog-is-open";
const LEVEL_PURPOSE: &str = "level";

/// Asks for any file that holds a level, and opens it.
pub(crate) const PICK_LEVEL: Request = Request::Pick { purpose: LEVEL_PURPOSE, extensions: &[] };

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_systems(
        Hud,
        (listen, file_dialog, even_r_question, problem_sheet, notice).chain().in_set(HudSystems::Overlays),
    );
}

/// The file that was chosen after a [`Request::Pick`] with this purpose, once.
pub(crate) fn picked(context: &egui::Context, purpose: &str) -> Option<PathBuf> {
    context.data_mut(|data| data.remove_temp(egui::Id::new(("picked", purpose))))
}

/// Whether the desktop's dialog is up. A browser's is a sheet like any other, or not ours at all.
pub(crate) fn is_file_dialog_open(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(egui::Id::new(FILE_DIALOG_IS_OPEN))).unwrap_or(false)
}

/// Asks where to save `bytes`, suggesting `name`, and saves them there.
pub(crate) fn save_as(context: &egui::Context, name: &str, bytes: impl AsRef<[u8]>) {
    request(context, Request::SaveAs { name: name.to_owned(), bytes: bytes.as_ref().into() });
}

/// Closes each before it is shown, since an Enter in its first frame would already save.
#[cfg(test)]
pub(crate) fn close_file_dialogs(app: &mut App) {
    let close = |mut dialogs: ResMut<Dialogs>| dialogs.file = None;
    app.add_systems(Hud, close.after(listen).before(file_dialog).in_set(HudSystems::Overlays));
}

enum Errand {
    Save(Arc<[u8]>),
    SaveLevel(Arc<Level>),
    Pick(&'static str),
}

#[derive(Resource, Default)]
struct Dialogs {
    /// With the name that was suggested, if it is for saving.
    file: Option<(Chooser, Errand, Option<PathBuf>)>,
    problems: Option<FileError>,
    /// A game that waits to be saved as SGF, which cannot tell its board.
    even_r: Option<(PathBuf, Arc<Level>)>,
    /// With the time at which it appeared.
    notice: Option<(Phrase, f64)>,
}

impl Dialogs {
    fn ask_where(&mut self, context: &egui::Context, name: &str, folder: Option<PathBuf>, errand: Errand) {
        self.file = Some((Chooser::to_save(context, name, folder), errand, Some(name.into())));
    }
}

fn listen(egui: Res<Egui>, mut requests: MessageReader<Request>, mut dialogs: ResMut<Dialogs>) {
    for request in requests.read() {
        match request {
            Request::Notice(text) => dialogs.notice = Some((text.clone(), egui.input(|input| input.time))),
            Request::Problems(error) => dialogs.problems = Some(error.clone()),
            Request::Open(_) | Request::Stage(_) | Request::Mended => dialogs.problems = None,
            Request::Copy(text) => {
                // The clipboard that egui would use is missing from a page that came by plain HTTP.
                #[cfg(target_family = "wasm")]
                crate::platform::page::copy(text);
                #[cfg(not(target_family = "wasm"))]
                egui.copy_text(text.clone());
            }
            Request::SaveAs { name, bytes } => {
                dialogs.ask_where(&egui, name, None, Errand::Save(Arc::clone(bytes)));
            }
            Request::SaveLevel(game) => {
                let folder = levels::user_folder().filter(|_| IS_BROWSER);
                dialogs.ask_where(&egui, &game.file_name("ron"), folder, Errand::SaveLevel(Arc::clone(game)));
            }
            Request::PickNew { purpose, name, folder } => {
                dialogs.ask_where(&egui, name, folder.clone(), Errand::Pick(purpose));
            }
            &Request::Pick { purpose, extensions } => {
                dialogs.file = Some((Chooser::to_open(&egui, extensions), Errand::Pick(purpose), None));
            }
            _ => {}
        }
    }
}

fn file_dialog(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let is_open = dialogs.file.is_some() && !IS_BROWSER;
    egui.data_mut(|data| data.insert_temp(egui::Id::new(FILE_DIALOG_IS_OPEN), is_open));
    let Some(Poll::Ready(path)) = dialogs.file.as_mut().map(|(chooser, ..)| chooser.show(&egui)) else {
        return;
    };
    egui.request_repaint();
    let Some(((_, errand, suggested), path)) = dialogs.file.take().zip(path) else { return };
    // The dialog asked only about the name as it was typed.
    let completed = suggested.and_then(|suggested| naming::completed(&path, &extension(&suggested)));
    let path = completed.map_or(path, |completed| unused_path(&completed));
    let notice = Request::Notice(phrase!("ui-saved", file = path.display().to_string()));
    let saved = |()| notice;
    match errand {
        Errand::Pick(LEVEL_PURPOSE) => request(&egui, Request::OpenFile(path)),
        Errand::Pick(purpose) => {
            egui.data_mut(|data| data.insert_temp(egui::Id::new(("picked", purpose)), path));
        }
        Errand::Save(bytes) => {
            request(&egui, save_atomically(&path, &bytes).map_or_else(Request::Problems, saved))
        }
        Errand::SaveLevel(game) if levels::misleads_as_sgf(&path, &game) => {
            dialogs.even_r = Some((path, game))
        }
        Errand::SaveLevel(game) => {
            request(&egui, levels::save(&path, &game).map_or_else(Request::Problems, saved))
        }
    }
}

fn even_r_question(egui: Res<Egui>, mut dialogs: ResMut<Dialogs>) {
    let Some((path, game)) = &dialogs.even_r else { return };
    let words = [say!("hex-sgf-even-r.title"), say!("hex-sgf-even-r")];
    let Some(answer) = ask(&egui, words, [say!("hex-sgf-even-r.cancel"), say!("hex-sgf-even-r.confirm")])
    else {
        return;
    };
    if matches!(answer, Answer::Second) {
        let saved = |()| Request::Notice(phrase!("ui-saved", file = path.display().to_string()));
        request(&egui, levels::save_regardless(path, game).map_or_else(Request::Problems, saved));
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
    dialogs.notice.take_if(|(text, since)| egui.input(|input| input.time) - *since > seconds(text));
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
