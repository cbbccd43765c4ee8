//! The pack on the menu's map, kept in step with its files. Its levels are assets like any others.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;

use super::library::{LOOK_PERIOD, store};
use super::loading::LevelAsset;
use super::persistence::Persistence;
use super::requests::{Request, request};
use super::{Egui, GameSystems, Launch, Screen};
use crate::files::FileError;
use crate::jobs::{self, Job};
use crate::levels::{Change, Level, Listing};
use crate::packs::{self, Pack, StopContent};
use crate::platform::storage;

const MOST_PACKS_REMEMBERED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OpenPack::journey());
    app.add_systems(OnExit(Screen::Loading), |mut open: ResMut<OpenPack>, mut launch: ResMut<Launch>| {
        launch.pack.take().into_iter().for_each(|path| open.follow(path));
    });
    let systems =
        (receive.run_if(not(in_state(Screen::Loading))), list_levels.run_if(resource_changed::<OpenPack>));
    app.add_systems(Update, systems.chain().before(GameSystems::Hud));
}

#[derive(Resource, Deref)]
pub(crate) struct OpenPack {
    #[deref]
    pack: Pack,
    /// The journey has none.
    pub path: Option<PathBuf>,
    /// A pack that does not read is followed too, and opens once it is mended.
    following: Option<(PathBuf, Job<(), Result<Pack, FileError>>)>,
}

impl OpenPack {
    fn journey() -> Self {
        Self { pack: Pack::journey(), path: None, following: None }
    }

    fn follow(&mut self, path: PathBuf) {
        let followed = storage::real_path(&path).unwrap_or(path);
        let path = followed.clone();
        let job = Job::with_events(async move |mut news| {
            let (mut stamps, mut last) = (None, None);
            loop {
                let now = packs::stamps(&path);
                if now.is_none() || now != stamps {
                    let read = Pack::load(&path);
                    if last.as_ref() != Some(&read) {
                        news.send(last.insert(read).clone());
                    }
                }
                stamps = now;
                jobs::sleep(2 * LOOK_PERIOD).await;
            }
        });
        self.following = Some((followed, job));
    }
}

fn receive(
    mut open: ResMut<OpenPack>,
    mut requests: MessageReader<Request>,
    mut persistence: ResMut<Persistence>,
    egui: Res<Egui>,
) {
    for wish in requests.read() {
        match wish {
            Request::OpenFile(path) if packs::is_pack(path) => {
                open.bypass_change_detection().follow(path.clone())
            }
            Request::Journey => *open = OpenPack::journey(),
            _ => {}
        }
    }
    let Some((path, job)) = &open.following else { return };
    let (path, mut latest) = (path.clone(), None);
    job.poll(|read| latest = Some(read));
    match latest {
        Some(Err(error)) => request(&egui, Request::Problems(error)),
        Some(Ok(pack)) => {
            open.pack = pack;
            request(&egui, Request::Mended);
            if open.path.replace(path.clone()).as_ref() != Some(&path) {
                request(&egui, Request::Menu);
                persistence.change_settings(|settings| {
                    let path = path.display().to_string();
                    settings.packs.retain(|known| *known != path);
                    settings.packs.insert(0, path);
                    settings.packs.truncate(MOST_PACKS_REMEMBERED);
                });
            }
        }
        None => {}
    }
}

fn list_levels(
    open: Res<OpenPack>,
    mut assets: ResMut<Assets<LevelAsset>>,
    mut handles: Local<HashMap<String, Handle<LevelAsset>>>,
) {
    handles.retain(|id, _| open.stops.iter().any(|stop| stop.id == *id));
    for stop in &open.stops {
        let StopContent::Level(level) = &stop.content else { continue };
        // One that is stored again starts again, if it is being played.
        if handles.get(&stop.id).and_then(|handle| assets.get(handle)?.level.as_ref().ok()) != Some(level) {
            let listing = Listing {
                rank: Listing::IN_PACK,
                ..Listing::built_in(stop.id.clone(), Ok(Level::clone(level)))
            };
            store(&mut handles, &mut assets, Change::Read(listing));
        }
    }
}
