//! The levels on offer. A thread follows their files, and wakes the window when one changes.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::loading::{LevelAsset, Shipped};
use super::{Launch, Screen, Step};
use crate::levels::{Catalogue, Listing};

/// Looking, unlike the system's file events, works the same however an editor saves.
const LOOK_PERIOD: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LibraryNews>().add_systems(OnExit(Screen::Loading), start);
    app.add_systems(Update, receive.before(Step::Hud).run_if(resource_exists::<Library>));
}

/// What happened to a level, by its id.
#[derive(Message, Clone, Debug)]
pub(crate) enum LibraryNews {
    /// Its file is new, changed or gone.
    Changed(String),
    /// The file given to [`Library::open`] has been read.
    Opened(String),
}

#[derive(Resource, Deref)]
pub(crate) struct Library {
    #[deref]
    catalogue: Catalogue,
    to_open: Sender<PathBuf>,
    news: Mutex<Receiver<(Catalogue, Vec<LibraryNews>)>>,
    /// The id of the file named on the command line.
    pub(super) launched: Option<String>,
}

impl Library {
    /// Reads a file off the frame, and follows it from then on.
    pub fn open(&self, path: PathBuf) {
        // The watcher lives as long as this sender does.
        let _ = self.to_open.send(path);
    }

    /// The next level of the same game that can be played.
    pub fn after(&self, id: &str) -> Option<&Listing> {
        self.of_kind(self.get(id)?.kind?)
            .skip_while(|listing| listing.id != id)
            .skip(1)
            .find(|listing| listing.level.is_ok())
    }
}

pub(super) fn start(
    mut commands: Commands,
    launch: Res<Launch>,
    shipped: Res<Shipped>,
    assets: Res<Assets<LevelAsset>>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let levels =
        shipped.levels.iter().filter_map(|(id, handle)| Some((id.clone(), assets.get(handle)?.0.clone())));
    let mut catalogue = Catalogue::new(levels, &launch.folders);
    let named = launch
        .level
        .as_ref()
        .and_then(|(_, path)| path.as_ref())
        .or(launch.broken.as_ref().map(|(path, _)| path));
    let launched = named.map(|path| catalogue.open_with(path, &launch.hints).id.clone());
    let ((to_open, wanted), (tell, news)) = (mpsc::channel(), mpsc::channel());
    let (watched, event_loop) = (catalogue.clone(), event_loop.map(|proxy| (**proxy).clone()));
    std::thread::spawn(move || {
        watch(watched, &wanted, |catalogue, news| {
            let _ = tell.send((catalogue.clone(), news));
            let _ = event_loop.as_ref().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
        });
    });
    commands.insert_resource(Library { catalogue, to_open, news: Mutex::new(news), launched });
}

fn watch(mut catalogue: Catalogue, wanted: &Receiver<PathBuf>, tell: impl Fn(&Catalogue, Vec<LibraryNews>)) {
    loop {
        let news = match wanted.recv_timeout(LOOK_PERIOD) {
            Ok(path) => vec![LibraryNews::Opened(catalogue.open(&path).id.clone())],
            Err(RecvTimeoutError::Timeout) => {
                catalogue.refresh().into_iter().map(LibraryNews::Changed).collect()
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if !news.is_empty() {
            tell(&catalogue, news);
        }
    }
}

fn receive(library: ResMut<Library>, mut news: MessageWriter<LibraryNews>) {
    let library = library.into_inner();
    for (catalogue, batch) in library.news.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
        library.catalogue = catalogue;
        news.write_batch(batch);
    }
}
