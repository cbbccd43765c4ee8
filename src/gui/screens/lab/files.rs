//! Opens trees, graphs and lessons, follows their files, and passes them on as files and links.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::Staged;
use super::lesson::Course;
use crate::files::{FileError, Source};
use crate::games::graph::{Ends, GraphLevel};
use crate::gui::app::GameSystems;
use crate::gui::app::intents::{
    CopyGame, CopyText, Notice, OpenInLab, Problems, PutOnStage, SaveGame, ShareLink, outcome,
};
use crate::gui::app::lab::{Cue, LabState, shows_searches};
use crate::gui::app::library::{FileOpened, Library};
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::persistence::Persistence;
use crate::gui::app::transport::Timeline;
use crate::gui::ui::dialogs::{pick_new_file, save_as, saved};
use crate::lab::{Exhibit, LabFile, Subject};
use crate::levels::{Link, Listing, SharedLab, SharedView};
use crate::words::{phrase, say};

pub(super) fn plugin(app: &mut App) {
    let has_own_links = shows_searches.or_else(|lab: LabState| lab.has_lesson());
    app.add_observer(open).add_observer(save).add_observer(copy).add_observer(share.run_if(has_own_links));
    app.init_resource::<Followed>().add_systems(Update, follow.in_set(GameSystems::Apply));
}

/// The file of the tree or the lesson on show, as it was last read.
#[derive(Resource, Default)]
pub(super) struct Followed(pub Option<Listing>);

/// A lesson opens at the step, and a tree or a graph with the searches, that `shared` names. A graph's ends
/// are those chosen in the window, or else on the command line, or else its own.
fn cue(
    source: &Source,
    folder: Option<&Path>,
    shared: Option<&SharedLab>,
    [flags, chosen]: [Ends; 2],
) -> Result<Cue, FileError> {
    let are_flagged = flags.from.is_some() && !flags.to.is_empty();
    let ends = if chosen == Ends::default() { flags } else { chosen };
    let subject = match LabFile::read_with(source, folder, &Ends { are_provisional: true, ..ends })? {
        LabFile::Tree(tree) => Subject::Tree(tree),
        LabFile::Graph(graph) => {
            Subject::Graph(GraphLevel { has_own_ends: graph.has_own_ends || are_flagged, ..graph })
        }
        LabFile::Lesson(lesson) => {
            let step = shared.map_or(0, |shared| shared.moment).min(lesson.steps.len() - 1);
            return Ok(Cue::of_step(Arc::new(lesson), step));
        }
    };
    let exhibit = match shared {
        Some(shared) => Exhibit::shared(subject, shared),
        None => Exhibit::of(subject),
    };
    Ok(Cue::of(exhibit))
}

fn stage(commands: &mut Commands, cue: Result<Cue, FileError>) {
    match cue {
        Ok(cue) => commands.trigger(PutOnStage(cue)),
        Err(error) => commands.trigger(Problems(error)),
    }
}

fn open(asked: On<OpenInLab>, mut commands: Commands, mut followed: ResMut<Followed>) {
    let OpenInLab(source, shared) = asked.event();
    // A link has no file name, and a shipped lesson is known in the profile by its own.
    let shipped = LabFile::shipped_in("lessons").into_iter().find(|shipped| shipped.text == source.text);
    stage(&mut commands, cue(shipped.as_ref().unwrap_or(source), None, shared.as_ref(), default()));
    followed.0 = None;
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
    mut commands: Commands,
    (mut changes, mut opened): (MessageReader<AssetEvent<LevelAsset>>, MessageReader<FileOpened>),
    library: Library,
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
                [listing.ends.clone(), if is_opened { Ends::default() } else { standing.ends() }],
            ),
            (None, Err(error)) => Err(error.clone()),
            (None, Ok(_)) => continue,
        };
        if cue.is_ok() && !is_opened {
            commands.trigger(Notice(phrase!("ui-reloaded")));
        }
        stage(&mut commands, cue);
    }
}

/// A game saves and copies itself.
fn save(_: On<SaveGame>, mut commands: Commands, staged: If<Res<Staged>>, followed: Res<Followed>) {
    match &staged.subject {
        Subject::Tree(tree) => commands.trigger(save_as("tree.ron", tree.to_ron())),
        Subject::Graph(graph) => {
            // It is offered a name of its own, beside the file that it came from.
            let (graph, file) =
                (graph.clone(), followed.0.as_ref().and_then(|listing| listing.path.as_deref()));
            let stem = file.and_then(Path::file_stem).map_or("graph".into(), |stem| stem.to_string_lossy());
            let (name, folder) = (say!("graph-edit.copy", name = &*stem), file.and_then(Path::parent));
            let write = move |path: PathBuf| outcome(graph.save(&path).map(|()| saved(&path)));
            commands.trigger(pick_new_file(name, folder.map(Path::to_owned), write));
        }
        Subject::Game(_) => {}
    }
}

fn copy(_: On<CopyGame>, mut commands: Commands, staged: If<Res<Staged>>) {
    if let Some(text) = staged.subject.to_ron() {
        commands.trigger(CopyText(text));
        commands.trigger(Notice(phrase!("ui-copied")));
    }
}

fn share(_: On<ShareLink>, mut commands: Commands, standing: Standing, persistence: Res<Persistence>) {
    let Some(staged) = &standing.staged else { return };
    let view = SharedView { paused: true, lab: standing.to_share(), ..default() };
    let address = persistence.link_address();
    let link = match (standing.course.as_ref().map(|course| &course.lesson), &staged.subject) {
        (Some(lesson), _) if lesson.needs_files => Err(phrase!("lesson-link-needs-files")),
        (Some(lesson), _) => Link::carrying(lesson.text.clone(), view, &address),
        (_, Subject::Game(level)) => {
            let mut link = Link { level: (**level).clone(), view };
            link.leave_files_behind();
            link.to_text(&address)
        }
        (_, subject) => Link::carrying(subject.to_ron().unwrap_or_default(), view, &address),
    };
    let news =
        if address.is_empty() { phrase!("link-copied.without-address") } else { phrase!("link-copied") };
    let copied = link.map(|text| commands.trigger(CopyText(text)));
    commands.trigger(Notice(copied.err().unwrap_or(news)));
}
