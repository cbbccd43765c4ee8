//! The pack on the menu's map, kept in step with its files. Its levels are assets like any others.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::intents::{Leave, Mend, Mended, OpenJourney, OpenPack, Problems};
use super::library::store;
use super::loading::LevelAsset;
use super::persistence::Persistence;
use super::{GameSystems, Launch, Screen};
use crate::files::{FileError, extension, read_bytes, watch, zipped};
use crate::jobs::Job;
use crate::levels::{Change, Level, Listing};
use crate::packs::{self, Pack, StopContent};
use crate::platform::{IS_BROWSER, storage};
use crate::profile::PACKS;

const MOST_PACKS_REMEMBERED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CurrentPack::journey()).add_observer(open_pack).add_observer(open_journey);
    app.add_systems(OnExit(Screen::Loading), open_at_start);
    let systems =
        (receive.run_if(not(in_state(Screen::Loading))), list_levels.run_if(resource_changed::<CurrentPack>));
    app.add_systems(Update, systems.chain().before(GameSystems::Hud));
}

#[derive(Resource, Deref)]
pub(crate) struct CurrentPack {
    #[deref]
    pack: Pack,
    /// The journey has none.
    pub path: Option<PathBuf>,
    /// A pack that does not read is followed too, and opens once it is mended.
    following: Option<(PathBuf, Job<(), Result<Pack, FileError>>)>,
    /// It has just been asked for, so its next reading may lead away from the editor.
    is_awaited: bool,
}

impl CurrentPack {
    fn journey() -> Self {
        Self { pack: Pack::journey(), path: None, following: None, is_awaited: false }
    }

    fn follow(&mut self, path: PathBuf) {
        let followed = storage::real_path(&path).unwrap_or(path);
        let path = followed.clone();
        let job = Job::with_events(async move |mut news| {
            watch(|| packs::files_of(&path), |_| news.send(Pack::load(&path))).await;
        });
        (self.following, self.is_awaited) = (Some((followed, job)), true);
    }

    /// Puts a pack on the map without leaving the editor.
    pub fn follow_quietly(&mut self, path: PathBuf) {
        self.follow(path);
        self.is_awaited = false;
    }
}

/// The pack that the command line names, or else the one that was on the map, if it still reads.
fn open_at_start(mut open: ResMut<CurrentPack>, mut launch: ResMut<Launch>, persistence: Res<Persistence>) {
    let settings = persistence.settings();
    if let Some(path) = launch.pack.take() {
        open.follow(path);
    } else if let Some(path) = settings.packs.first().filter(|_| settings.has_pack_open).map(PathBuf::from)
        && let Ok(pack) = Pack::load(&path)
    {
        (open.pack, open.path) = (pack, Some(path.clone()));
        open.follow(path);
    }
}

/// A page forgets the files that it is handed, so there the pack is copied, and the copy is followed.
fn remember(open: &mut CurrentPack, mut path: PathBuf, persistence: &mut Persistence) {
    let is_passing = IS_BROWSER && storage::data_folder().is_some_and(|data| !path.starts_with(data));
    if let Some((name, zip)) = is_passing.then(|| as_zip(&path)).flatten() {
        let name = persistence.keep_beside(&format!("{PACKS}/{name}"), zip);
        persistence.finish_saving();
        if let Some(copy) = persistence.path_of(&name).filter(|copy| storage::is_file(copy)) {
            (open.path, path) = (Some(copy.clone()), copy.clone());
            open.follow(copy);
        }
    }
    persistence.change_settings(|settings| {
        let path = path.display().to_string();
        settings.packs.retain(|known| *known != path);
        settings.packs.insert(0, path);
        settings.packs.truncate(MOST_PACKS_REMEMBERED);
        settings.has_pack_open = true;
    });
}

/// A pack that a page was handed, with a name for it. One that came as loose files takes their company.
fn as_zip(path: &Path) -> Option<(String, Vec<u8>)> {
    let named = |path: &Path| Some((path.to_str()?.to_owned(), read_bytes(path).ok()?));
    if extension(path) == "zip" {
        return named(path);
    }
    let loose = storage::list(Path::new("")).filter(|file| extension(file) != "zip");
    Some(("pack.zip".to_owned(), zipped(loose.filter_map(|file| named(&file)))))
}

fn open_pack(asked: On<OpenPack>, mut open: ResMut<CurrentPack>) {
    open.bypass_change_detection().follow(asked.0.clone());
}

fn open_journey(_: On<OpenJourney>, mut open: ResMut<CurrentPack>, mut persistence: ResMut<Persistence>) {
    *open = CurrentPack::journey();
    persistence.change_settings(|settings| settings.has_pack_open = false);
}

fn receive(
    mut commands: Commands,
    mut open: ResMut<CurrentPack>,
    mut persistence: ResMut<Persistence>,
    screen: Res<State<Screen>>,
    mut was_broken: Local<bool>,
) {
    let Some((path, job)) = &open.following else { return };
    let (path, mut latest) = (path.clone(), None);
    job.poll(|read| latest = Some(read));
    let is_awaited = latest.is_some() && std::mem::take(&mut open.bypass_change_detection().is_awaited);
    let is_editing = !is_awaited && *screen.get() == Screen::Editor;
    *was_broken |= matches!(latest, Some(Err(_)));
    match latest {
        Some(Err(error)) if is_awaited => commands.trigger(Mend(path, error)),
        // The editor may save a stop that is unfinished, and has its own verdict on it.
        Some(Err(_)) if is_editing => {}
        Some(Err(error)) => commands.trigger(Problems(error)),
        Some(Ok(pack)) => {
            open.pack = pack;
            if std::mem::take(&mut *was_broken) {
                commands.trigger(Mended);
            }
            if open.path.replace(path.clone()).as_ref() != Some(&path) {
                if !is_editing {
                    commands.trigger(Leave);
                }
                remember(&mut open, path, &mut persistence);
            }
        }
        None => {}
    }
}

fn list_levels(
    open: Res<CurrentPack>,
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
