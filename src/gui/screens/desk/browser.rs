//! The desk in a page, where `web/python/editor.js` draws it.

use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::shelf::text_of;
use super::work::{Desk, Request, file_name};
use crate::gui::app::library::Folders;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::{GameSystems, Screen};
use crate::jobs::Job;
use crate::platform::page_python as page;
use crate::words::{Language, Phrase, say};

const WORDS: &str = "choose task code grade run check stop watch stage download more open start-again close show \
                     line printed given unchecked outdated starting running indent dedent undo";

pub(super) fn plugin(app: &mut App) {
    let is_ready = resource_exists::<Folders>.and_then(not(in_state(Screen::Loading)));
    app.add_systems(Update, listen.before(GameSystems::Hud).run_if(is_ready)).add_systems(PostUpdate, show);
}

fn listen(mut commands: Commands) {
    let requests = std::iter::from_fn(page::desk_request);
    requests.flat_map(|text| serde_json::from_str::<Request>(&text)).for_each(|one| commands.trigger(one));
}

fn show(
    desk: Option<Res<Desk>>,
    persistence: Res<Persistence>,
    (mut shown, mut warming): (Local<Option<Language>>, Local<Option<Job<Result<(), Phrase>>>>),
) {
    let language = desk.as_ref().map(|_| Language::current());
    if std::mem::replace(&mut *shown, language) != language || desk.as_ref().is_some_and(Res::is_changed) {
        page::show_desk(&desk.as_ref().map_or(Value::Null, |desk| view(desk, &persistence)).to_string());
    }
    // Python is then ready by the time that they have read the code.
    if desk.is_some() {
        warming.get_or_insert_with(|| Job::start(crate::external::prepare_python()));
    }
}

fn view(desk: &Desk, persistence: &Persistence) -> Value {
    let word = |key: &str| (key.to_owned(), Phrase::keyed(format!("desk-panel.{key}")).to_string().into());
    let groups = [say!("desk-group.examples"), say!("desk-group.assignments"), say!("desk-group.kept")];
    let task = desk.assignment.as_ref().map(|assignment| {
        let given = desk
            .given(persistence)
            .into_iter()
            .map(|name| [file_name(name.as_ref()), text_of(persistence, &name).unwrap_or_default()]);
        json!({
            "name": assignment.name.shown(),
            "about": assignment.about.shown(),
            "questions": Vec::from_iter(desk.questions.iter().map(|one| [&one.name, &one.demand])),
            "given": Vec::from_iter(given),
        })
    });
    let (code, start) =
        (desk.kept.as_ref().and_then(|name| text_of(persistence, name)), desk.starting_code());
    json!({
        "words": WORDS.split_whitespace().map(word).collect::<Map<_, _>>(),
        "groups": Vec::from_iter(groups.iter().zip(&desk.choices)),
        "title": desk.title(),
        "kept": desk.kept,
        "fileName": desk.file_name(),
        "edition": desk.edition.to_string(),
        "code": code,
        "isUntouched": code == start,
        "canRun": desk.can_run(),
        "canStartAgain": start.is_some(),
        "task": task,
        "cases": Vec::from_iter(desk.cases().into_iter().map(|(name, ..)| name)),
        "watched": desk.watched,
        "progress": desk.progress(),
        "report": desk.report.as_ref().map(|report| report.as_ref().map_err(ToString::to_string)),
    })
}
