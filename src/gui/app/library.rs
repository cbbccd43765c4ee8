//! The levels on offer. `Assets<LevelAsset>` is their only store, and a job that follows the folders feeds it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::intents::{OpenLevelFile, or_notice};
use super::loading::{LevelAsset, Shipped};
use super::{GameSystems, Screen};
use crate::files::watch;
use crate::games::GameKind;
use crate::gui::Launch;
use crate::jobs::Job;
use crate::levels::{Change, ImportHints, Level, LevelFiles, Listing};
use crate::platform::threads::locked;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileOpened>().add_systems(OnExit(Screen::Loading), start);
    app.add_observer(|asked: On<OpenLevelFile>, mut folders: If<ResMut<Folders>>| {
        folders.open(asked.0.clone(), None)
    });
    app.add_systems(Update, receive.before(GameSystems::Hud).run_if(resource_exists::<Folders>));
}

/// The file given to [`Folders::open`] is in the store, under this id.
#[derive(Message)]
pub(crate) struct FileOpened(pub String);

#[derive(SystemParam)]
pub(crate) struct Library<'w> {
    pub assets: Res<'w, Assets<LevelAsset>>,
}

impl Library<'_> {
    pub fn get(&self, id: &str) -> Option<&Listing> {
        self.assets.iter().map(|(_, asset)| &asset.0).find(|listing| listing.id == id)
    }

    /// Shipped levels first, then each folder's, in order of file name.
    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        let mut listings: Vec<_> = self.assets.iter().map(|(_, asset)| &asset.0).collect();
        listings.retain(|listing| listing.rank != Listing::IN_PACK);
        listings.sort_by_key(|listing| (listing.rank, &listing.id));
        listings.into_iter()
    }

    pub fn of_kind(&self, kind: GameKind) -> impl Iterator<Item = &Listing> {
        self.listings().filter(move |listing| listing.kind == Some(kind))
    }

    /// The first level with this set-up, for a game that came with no id.
    pub fn like(&self, level: &Level) -> Option<&Listing> {
        self.listings().find(|listing| listing.level.as_ref().is_ok_and(|listed| listed.setup == level.setup))
    }

    /// The next level of the same game that can be played.
    pub fn after(&self, id: &str) -> Option<&Listing> {
        self.of_kind(self.get(id)?.kind?)
            .skip_while(|listing| listing.id != id)
            .skip(1)
            .find(|listing| listing.level.is_ok())
    }

    /// The listing that an event is about, unless it is gone.
    pub fn changed_by(&self, event: &AssetEvent<LevelAsset>) -> Option<&Listing> {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id }) = event else { return None };
        self.assets.get(*id).map(|asset| &asset.0)
    }
}

/// What keeps the store in step with the files.
#[derive(Resource)]
pub(crate) struct Folders {
    handles: HashMap<String, Handle<LevelAsset>>,
    files: Arc<Mutex<LevelFiles>>,
    looking: Job<(), Change>,
    opening: Option<Job<Listing>>,
    /// The id of the file named on the command line.
    pub launched: Option<String>,
}

impl Folders {
    /// Reads a file off the frame, with new hints if any are given, and follows it from then on.
    pub fn open(&mut self, path: PathBuf, hints: Option<ImportHints>) {
        let files = Arc::clone(&self.files);
        self.opening = Some(Job::start(async move { locked(&files).open(&path, hints) }));
    }

    /// The hints with which a file is being read. For a job to await, since a file may be being read.
    pub fn hints_of(&self, path: &Path) -> impl Future<Output = ImportHints> + Send + use<> {
        let (files, path) = (Arc::clone(&self.files), path.to_owned());
        async move { locked(&files).hints_of(&path) }
    }
}

pub(super) fn store(
    handles: &mut HashMap<String, Handle<LevelAsset>>,
    assets: &mut Assets<LevelAsset>,
    change: Change,
) {
    match change {
        Change::Gone(id) => drop(handles.remove(&id).and_then(|handle| assets.remove(&handle))),
        Change::Read(listing) => match handles.get(&listing.id) {
            Some(handle) => assets
                .get_mut(handle)
                .into_iter()
                .zip([listing])
                .for_each(|(mut old, new)| old.0 = Listing { kind: new.kind.or(old.kind), ..new }),
            None => drop(handles.insert(listing.id.clone(), assets.add(LevelAsset(listing)))),
        },
    }
}

pub(crate) fn start(
    mut commands: Commands,
    launch: Res<Launch>,
    mut shipped: ResMut<Shipped>,
    mut assets: ResMut<Assets<LevelAsset>>,
) {
    let (mut files, mut handles) = (LevelFiles::new(&launch.folders), HashMap::new());
    for handle in std::mem::take(&mut shipped.levels) {
        let Some(LevelAsset(listing)) = assets.get(&handle) else { continue };
        files.adopt(listing);
        handles.insert(listing.id.clone(), handle);
    }
    let named = launch
        .level
        .as_ref()
        .and_then(|(_, path)| path.as_ref())
        .or(launch.for_lab.as_ref().and_then(|(_, path)| path.as_ref()))
        .or(launch.broken.as_ref().map(|(path, _)| path));
    let opened = named.map(|path| files.follow(path, launch.hints.clone()));
    let launched = opened.as_ref().map(|listing| listing.id.clone());
    for change in files.refresh(files.paths()).into_iter().chain(opened.map(Change::Read)) {
        store(&mut handles, &mut assets, change);
    }
    let files = Arc::new(Mutex::new(files));
    let watched = Arc::clone(&files);
    let looking = Job::with_events(async move |mut changes| {
        let refresh =
            |paths| locked(&watched).refresh(paths).into_iter().for_each(|change| changes.send(change));
        watch(|| locked(&watched).paths(), refresh).await;
    });
    commands.insert_resource(Folders { handles, files, looking, opening: None, launched });
}

fn receive(
    mut commands: Commands,
    mut folders: ResMut<Folders>,
    mut assets: ResMut<Assets<LevelAsset>>,
    mut opened: MessageWriter<FileOpened>,
) {
    let Folders { handles, looking, opening, .. } = &mut *folders;
    looking
        .poll(|change| store(handles, &mut assets, change))
        .and_then(|ending| or_notice(&mut commands, ending));
    if let Some(listing) = Job::take_output(opening).and_then(|listing| or_notice(&mut commands, listing)) {
        opened.write(FileOpened(listing.id.clone()));
        store(handles, &mut assets, Change::Read(listing));
    }
}
