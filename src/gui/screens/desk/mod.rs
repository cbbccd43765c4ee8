//! Write an agent: a student's file beside the Lab's stage, to run there and to check against its assignment.
//!
//! A page has an editor of its own. On the desktop the student's is opened, and its saves are followed.

mod example;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod panel;
mod shelf;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;
use example::Example;
pub(crate) use shelf::{Choice, kept};
use work::{Desk, Request, file_name};

use super::lab::Staged;
use crate::class::{ASSIGNMENT, Assignment, HandOut};
use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::games::GameKind;
use crate::gui::app::intents::{EditAgent, Notice, OpenFile, OpenText, Problems, PutOnStage, WriteAgent};
use crate::gui::app::lab::{Cue, LabState};
use crate::gui::app::persistence::Persistence;
use crate::gui::app::scripts::Scripts;
use crate::gui::app::session::Session;
use crate::gui::app::{GameSystems, Screen};
use crate::gui::ui::dialogs::pick_file;
use crate::lab::{Exhibit, LabView, Subject};
use crate::platform::{IS_BROWSER, storage};
use crate::words::phrase;

const MOST_KILOBYTES: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(panel::plugin).add_observer(open).add_observer(obey).add_observer(write_agent);
    app.add_observer(|asked: On<EditAgent>, mut commands: Commands| {
        commands.trigger(OpenAtDesk::Code(asked.0.clone(), asked.1.clone()));
    });
    for screen in [Screen::Menu, Screen::Editor] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| commands.remove_resource::<Desk>());
    }
    app.add_systems(Update, hear_check.before(GameSystems::Hud).run_if(resource_exists::<Desk>));
}

/// Nothing that is opened is run.
#[derive(Event, Clone)]
pub(crate) enum OpenAtDesk {
    Choice(Choice),
    HandOut(HandOut),
    /// A Python file, or an assignment's.
    File(std::path::PathBuf),
    /// With a name for its file.
    Code(String, String),
}

/// The agent on the stage can still play once a page's editor is closed.
#[derive(Resource)]
struct LastRun {
    _copy: Option<storage::Scratch>,
}

fn write_agent(_: On<WriteAgent>, mut commands: Commands, staged: Option<Res<Staged>>) {
    let suited = staged.and_then(|staged| Example::ALL.into_iter().find(|one| one.suits(&staged.subject)));
    commands.trigger(OpenAtDesk::Choice(Choice::Example(suited.unwrap_or(Example::Walker))));
}

fn open(
    asked: On<OpenAtDesk>,
    mut commands: Commands,
    (mut persistence, mut scripts): (ResMut<Persistence>, ResMut<Scripts>),
    (earlier, staged): (Option<Res<Desk>>, Option<Res<Staged>>),
) {
    let desk = match take_up(asked.event(), &mut commands, &mut persistence, earlier.as_deref()) {
        Ok(desk) => desk,
        Err(error) => return commands.trigger(Problems(error)),
    };
    // To the files that ran before, a new one beside them would look like a save.
    scripts.forget();
    let on_show = staged.as_ref().map(|staged| &staged.subject);
    let on_show = on_show.filter(|subject| desk.example().is_none_or(|example| example.suits(subject)));
    if let Some(subject) = desk.subject(on_show).or_else(|| Example::Player.subject()) {
        let exhibit = Exhibit { view: LabView::offered(&subject)[0], ..Exhibit::of(subject) };
        commands.trigger(PutOnStage(Cue::of(exhibit)));
    }
    commands.insert_resource(desk);
}

fn take_up(
    asked: &OpenAtDesk,
    commands: &mut Commands,
    persistence: &mut Persistence,
    earlier: Option<&Desk>,
) -> Result<Desk, FileError> {
    let name = match asked {
        OpenAtDesk::Choice(choice) => choice.take_down(persistence)?,
        OpenAtDesk::HandOut(hand_out) => shelf::shelve(persistence, hand_out)?,
        OpenAtDesk::Code(name, code) => shelf::add(persistence, name, code.clone()),
        OpenAtDesk::File(path) if Assignment::is_at(path) => {
            let assignment = Assignment::find(path)?;
            let own = path.with_file_name(&assignment.file);
            // It is a starter's folder, with the student's work in it.
            if !IS_BROWSER && path.ends_with(ASSIGNMENT) && storage::is_file(&own) {
                return Desk::in_place(storage::absolute(&own).unwrap_or(own), persistence);
            }
            shelf::shelve(persistence, &HandOut::of(&assignment)?)?
        }
        OpenAtDesk::File(path) => {
            let code = Source::read(path)?.text;
            if code.len() > MOST_KILOBYTES * 1000 {
                return Err(FileError::whole(
                    path.display(),
                    phrase!("desk-too-long", kilobytes = MOST_KILOBYTES),
                ));
            }
            let is_answer =
                |desk: &&Desk| desk.assignment.as_ref().is_some_and(|one| one.is_version(&file_name(path)));
            match earlier.filter(is_answer).and_then(|desk| replace(desk, &code, commands, persistence)) {
                Some(name) => name,
                None => shelf::add(persistence, &file_name(path), code),
            }
        }
    };
    persistence.finish_saving();
    persistence.edition += 1;
    Desk::of_kept(name, persistence, IS_BROWSER)
}

/// Gives the name of the desk's file. Whatever the student had written there is kept beside it.
fn replace(
    desk: &Desk,
    code: &str,
    commands: &mut Commands,
    persistence: &mut Persistence,
) -> Option<String> {
    let name = desk.kept.clone()?;
    let old = persistence.kept(&name).unwrap_or_default();
    persistence.keep(&name, code);
    if !old.is_empty() && Some(&old[..]) != desk.starting_code().as_deref().map(str::as_bytes) {
        let copy = persistence.keep_beside(&name, old);
        if copy != name {
            commands.trigger(Notice(phrase!("desk-old-code-kept", file = file_name(copy.as_ref()))));
        }
    }
    Some(name)
}

fn obey(
    asked: On<Request>,
    mut commands: Commands,
    (desk, mut persistence): (Option<ResMut<Desk>>, ResMut<Persistence>),
    (lab, staged, session): (LabState, Option<Res<Staged>>, Option<Res<Session>>),
) {
    match (asked.event().clone(), desk) {
        (Request::Choose(choice), _) => commands.trigger(OpenAtDesk::Choice(choice)),
        (Request::Edit(name, code), _) => persistence.keep(&name, code),
        (_, None) => {}
        (Request::Watch(case), Some(mut desk)) => desk.watched = case,
        (Request::Run, Some(desk)) => {
            desk.copy_from(&persistence);
            let on_show = staged.as_ref().map(|staged| &staged.0);
            let Some(subject) = desk.subject(on_show.map(|exhibit| &exhibit.subject)) else { return };
            let earlier = on_show.filter(|exhibit| exhibit.subject == subject && !lab.has_lesson());
            let exhibit = to_run(desk.seat(&subject), subject, earlier, session.as_deref());
            crate::external::log::clear();
            commands.trigger(PutOnStage(Cue::of(exhibit)));
        }
        (Request::Check, Some(mut desk)) => {
            desk.copy_from(&persistence);
            desk.check();
        }
        (Request::Stop, Some(mut desk)) => desk.checking = None,
        (Request::StartAgain, Some(desk)) => {
            let name =
                desk.starting_code().and_then(|code| replace(&desk, &code, &mut commands, &mut persistence));
            name.into_iter().for_each(|name| commands.trigger(OpenAtDesk::Choice(Choice::File(name))));
        }
        (Request::Refresh, Some(mut desk)) => desk.edition = storage::fresh_stamp(),
        (Request::Open, _) => commands.trigger(pick_file(&[], OpenFile)),
        (Request::Show(moment), _) => commands.trigger(OpenText(moment)),
        (Request::Close, Some(mut desk)) => {
            commands.insert_resource(LastRun { _copy: desk.scratch.take() });
            commands.remove_resource::<Desk>();
        }
        (Request::Unfetched(cause), _) => {
            commands.remove_resource::<Desk>();
            commands.trigger(Notice(phrase!("browser-no-python", cause)));
        }
    }
}

/// On the subject that was on show `earlier`, the view and the rival stay.
fn to_run(seat: Spec, subject: Subject, earlier: Option<&Exhibit>, session: Option<&Session>) -> Exhibit {
    let is_puzzle = matches!(subject.kind(), Some(GameKind::Tiles | GameKind::Blocks));
    let has_run = |earlier: &&Exhibit| {
        earlier.view.searches() > 0
            || session.is_some_and(|session| session.seats.iter().any(Spec::starts_program))
    };
    // A puzzle's board shows only the solution, and its tree the search.
    let usual = if is_puzzle { LabView::Tree } else { LabView::offered(&subject)[0] };
    let view = earlier.filter(has_run).map_or(usual, |earlier| earlier.view);
    let rival = earlier.and_then(|earlier| match view.searches() {
        0 => session?.seats.get(1),
        _ => earlier.agents.get(1),
    });
    let agents = [seat].into_iter().chain(rival.filter(|rival| !rival.starts_program()).cloned()).collect();
    Exhibit { agents, view, moment: usize::MAX, seed: crate::platform::fresh_seed(), ..Exhibit::of(subject) }
}

fn hear_check(mut desk: ResMut<Desk>) {
    let Some((job, known)) = &desk.checking else { return };
    let mut reached = *known;
    if let Some(ending) = job.poll(|question| reached = question) {
        (desk.checking, desk.report) = (None, Some(ending.flatten()));
    } else if reached != *known {
        desk.checking.iter_mut().for_each(|(_, known)| *known = reached);
    }
}
