//! Opens trees, graphs and lessons, follows their files, and passes them on as files and links.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::Staged;
use super::lesson::Course;
use crate::files::{FileError, Source};
use crate::games::graph::Ends;
use crate::gui::app::lab::{Cue, Lab, shows_searches};
use crate::gui::app::library::{FileOpened, Library};
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::requests::{GameRequest, Request, request};
use crate::gui::app::transport::Timeline;
use crate::gui::app::{Egui, GameSystems};
use crate::gui::ui::dialogs;
use crate::lab::{Exhibit, LabFile, Subject};
use crate::levels::{Link, Listing, SharedLab, SharedView};
use crate::words::phrase;

pub(super) fn plugin(app: &mut App) {
    let has_own_links = shows_searches.or_else(|lab: Res<Lab>| lab.has_lesson);
    let systems = (open, follow, pass_on.run_if(has_own_links));
    app.init_resource::<Followed>().add_systems(Update, systems.in_set(GameSystems::Apply));
}

/// The file of the tree or the lesson on show, as it was last read.
#[derive(Resource, Default)]
pub(super) struct Followed(pub Option<Listing>);

/// A lesson opens at the step, and a tree or a graph with the searches, that `shared` names.
fn cue(
    source: &Source,
    folder: Option<&Path>,
    shared: Option<&SharedLab>,
    ends: Ends,
) -> Result<Cue, FileError> {
    let subject = match LabFile::read_with(source, folder, &Ends { are_provisional: true, ..ends })? {
        LabFile::Tree(tree) => Subject::Tree(tree),
        LabFile::Graph(graph) => Subject::Graph(graph),
        LabFile::Lesson(lesson) => {
            let step = shared.map_or(0, |shared| shared.moment).min(lesson.steps.len() - 1);
            return Ok(Cue::of_step(Arc::new(lesson), step));
        }
    };
    let exhibit = match shared {
        Some(shared) => Exhibit::shared(subject, shared),
        None => Exhibit::of(subject),
    };
    Ok(Cue { exhibit, lesson: None })
}

fn stage(egui: &Egui, cue: Result<Cue, FileError>) {
    request(egui, cue.map_or_else(Request::Problems, |cue| Request::Stage(Box::new(cue))));
}

fn open(mut requests: MessageReader<Request>, mut followed: ResMut<Followed>, egui: Res<Egui>) {
    for wish in requests.read() {
        if let Request::OpenInLab(source, shared) = wish {
            // A link has no file name, and a shipped lesson is known in the profile by its own.
            let shipped =
                LabFile::shipped_in("lessons").into_iter().find(|shipped| shipped.text == source.text);
            stage(&egui, cue(shipped.as_ref().unwrap_or(source), None, shared.as_ref(), Ends::default()));
            followed.0 = None;
        }
    }
}

/// How the Lab stands, as a link says it.
#[derive(bevy::ecs::system::SystemParam)]
struct Standing<'w, 's> {
    staged: Option<Res<'w, Staged>>,
    course: Option<Single<'w, 's, &'static Course>>,
    timeline: Res<'w, Timeline>,
}

impl Standing<'_, '_> {
    /// The start and goals of the graph on show, unless its file gives them.
    fn ends(&self) -> Ends {
        match self.staged.as_ref().map(|staged| &staged.subject) {
            Some(Subject::Graph(graph)) => graph.chosen_ends(),
            _ => Ends::default(),
        }
    }

    fn to_share(&self) -> Option<SharedLab> {
        let moment = self.course.as_ref().map_or(self.timeline.cursor, |course| course.step);
        Some(SharedLab { moment, ..self.staged.as_ref()?.to_share() })
    }
}

/// A save that does not read leaves the last good version on the stage.
fn follow(
    (mut changes, mut opened): (MessageReader<AssetEvent<LevelAsset>>, MessageReader<FileOpened>),
    (library, egui): (Library, Res<Egui>),
    mut followed: ResMut<Followed>,
    standing: Standing,
) {
    let opened = opened
        .read()
        .filter_map(|FileOpened(id)| library.get(id))
        .filter(|listing| listing.for_lab.is_some());
    let changed = changes.read().filter_map(|event| library.changed_by(event));
    for (listing, is_opened) in
        opened.map(|listing| (listing, true)).chain(changed.map(|listing| (listing, false)))
    {
        let text = |listing: &Listing| listing.for_lab.as_ref().map(|source| source.text.clone());
        if !is_opened
            && followed.0.as_ref().is_none_or(|known| known.id != listing.id || text(known) == text(listing))
        {
            continue;
        }
        followed.0 = Some(listing.clone());
        let (folder, shared) =
            (listing.path.as_deref().and_then(Path::parent), standing.to_share().filter(|_| !is_opened));
        let cue = match (&listing.for_lab, &listing.level) {
            (Some(source), _) => cue(
                source,
                folder,
                shared.as_ref(),
                if is_opened { Ends::default() } else { standing.ends() },
            ),
            (None, Err(error)) => Err(error.clone()),
            (None, Ok(_)) => continue,
        };
        if cue.is_ok() && !is_opened {
            request(&egui, Request::Notice(phrase!("ui-reloaded")));
        }
        stage(&egui, cue);
    }
}

fn pass_on(
    mut requests: MessageReader<GameRequest>,
    standing: Standing,
    persistence: Res<Persistence>,
    egui: Res<Egui>,
) {
    let Some(staged) = &standing.staged else { return };
    for wish in requests.read() {
        let text = || staged.subject.to_ron().unwrap_or_default();
        match (wish, &staged.subject) {
            (GameRequest::Save, Subject::Tree(_)) => dialogs::save_as(&egui, "tree.ron", text()),
            (GameRequest::Save, Subject::Graph(_)) => dialogs::save_as(&egui, "graph.ron", text()),
            (GameRequest::Copy, Subject::Tree(_) | Subject::Graph(_)) => {
                request(&egui, Request::Copy(text()));
                request(&egui, Request::Notice(phrase!("ui-copied")));
            }
            (GameRequest::Share, subject) => {
                let view = SharedView { paused: true, lab: standing.to_share(), ..default() };
                let address = persistence.link_address();
                let link = match (standing.course.as_ref().map(|course| &course.lesson), subject) {
                    (Some(lesson), _) if lesson.needs_files => Err(phrase!("lesson-link-needs-files")),
                    (Some(lesson), _) => Link::carrying(lesson.text.clone(), view, &address),
                    (_, Subject::Tree(_) | Subject::Graph(_)) => Link::carrying(text(), view, &address),
                    (_, Subject::Game(level)) => {
                        let mut link = Link { level: (**level).clone(), view };
                        link.leave_files_behind();
                        link.to_text(&address)
                    }
                };
                let news = if address.is_empty() {
                    phrase!("link-copied.without-address")
                } else {
                    phrase!("link-copied")
                };
                let copied = link.map(|text| request(&egui, Request::Copy(text)));
                request(&egui, Request::Notice(copied.err().unwrap_or(news)));
            }
            _ => {}
        }
    }
}
