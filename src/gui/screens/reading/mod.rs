//! How somebody else's file was read: a line over the game, and a sheet in which to mend the reading.

mod form;
mod inspection;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui;
use form::{Form, Outcome};
use inspection::Input;

use crate::files::{FileError, Source, extension};
use crate::gui::app::intents::{Leave, Mend, OpenFile, Problems};
use crate::gui::app::library::Folders;
use crate::gui::app::session::{OpenGame, Session};
use crate::gui::app::{Egui, Hud, HudSystems, Screen};
use crate::gui::ui::widgets::{button, capitalised, with_buttons};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    let systems = (follow, offer, sheet).chain().in_set(HudSystems::Overlays);
    app.add_observer(review_unread)
        .add_observer(review_pasted)
        .add_observer(forget::<OpenFile>)
        .add_observer(forget::<Leave>);
    app.init_resource::<Review>().add_systems(Hud, systems.run_if(resource_exists::<Folders>));
}

/// A file makes no level. A legend may yet mend one that is not ours.
pub(super) fn refuse(commands: &mut Commands, path: Option<PathBuf>, error: FileError) {
    match path {
        Some(path) if extension(&path) == "ron" => commands.trigger(Mend(path, error)),
        Some(path) => commands.trigger(ReviewUnread(path, error)),
        None => commands.trigger(Problems(error)),
    }
}

#[derive(Event)]
struct ReviewUnread(PathBuf, FileError);

/// Somebody else's text that makes no level as it is, or several, or leaves something out.
#[derive(Event, Clone)]
pub(super) struct ReviewPasted(pub Source, pub Option<FileError>);

fn review_unread(unread: On<ReviewUnread>, folders: Res<Folders>, mut review: ResMut<Review>) {
    review.form = Some(form_of(&folders, &unread.0, Some(&unread.1)));
}

fn review_pasted(pasted: On<ReviewPasted>, mut review: ResMut<Review>) {
    let ReviewPasted(source, error) = pasted.event().clone();
    let input = Input { path: source.file.into(), pasted: Some(source.text.into()) };
    review.form = Some(Form::new(input, async { Default::default() }, error.as_ref()));
}

fn forget<E: Event>(_: On<E>, mut review: ResMut<Review>) {
    *review = Review::default();
}

fn form_of(folders: &Folders, path: &Path, refusal: Option<&FileError>) -> Form {
    Form::new(Input { path: path.to_owned(), pasted: None }, folders.hints_of(path), refusal)
}

#[derive(Resource, Default)]
struct Review {
    /// The file of the game on show.
    file: Option<PathBuf>,
    is_offered: bool,
    /// The next game comes from the sheet, so its doubts have been seen.
    is_settled: bool,
    form: Option<Form>,
}

fn follow(session: Option<Res<Session>>, folders: Res<Folders>, mut review: ResMut<Review>) {
    let Some(session) = session.filter(DetectChanges::is_changed) else { return };
    let is_settled = std::mem::take(&mut review.is_settled);
    if review.file != session.path || is_settled {
        let reading = &session.level.reading;
        let needs_a_look = !is_settled && (!reading.warnings.is_empty() || reading.among > 1);
        let form = session.path.as_ref().filter(|_| needs_a_look).map(|path| form_of(&folders, path, None));
        *review = Review { file: session.path.clone(), is_offered: true, is_settled: false, form };
    }
}

fn offer(
    egui: Res<Egui>,
    (screen, session): (Res<State<Screen>>, Option<Res<Session>>),
    folders: Res<Folders>,
    mut review: ResMut<Review>,
) {
    let is_due = review.is_offered && review.form.is_none() && matches!(screen.get(), Screen::Game(_));
    let Some(session) = session.filter(|_| is_due) else { return };
    let Some((summary, path)) = session.level.reading.summary.as_ref().zip(session.path.as_ref()) else {
        return;
    };
    let area = egui::Area::new("reading".into()).anchor(egui::Align2::CENTER_TOP, [0.0, 56.0]);
    area.show(&egui, |ui| {
        egui::Frame::window(ui.style()).inner_margin(8).show(ui, |ui| {
            ui.set_width((egui.viewport_rect().width() - 40.0).min(720.0));
            with_buttons(ui, egui::RichText::new(capitalised(summary)).size(12.0), |ui| {
                review.is_offered &= !button(ui, say!("ui-got-it")).clicked();
                if button(ui, say!("mend-open")).clicked() {
                    review.form = Some(form_of(&folders, path, None));
                }
            });
        });
    });
}

fn sheet(mut commands: Commands, egui: Res<Egui>, mut folders: ResMut<Folders>, mut review: ResMut<Review>) {
    let Some(outcome) = review.form.as_mut().and_then(|form| form.show(&egui, &mut commands)) else { return };
    review.form = None;
    let Outcome::Play(input, chosen) = outcome else { return };
    let (hints, level) = *chosen;
    review.is_settled = true;
    match input.pasted {
        Some(_) => commands.trigger(OpenGame(Session::new(level))),
        None => folders.open(input.path, Some(hints)),
    }
}
