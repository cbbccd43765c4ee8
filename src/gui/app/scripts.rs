//! The Python file that is at work in the window, followed so that saving it runs it again.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::intents::Notice;
use super::{GameSystems, Screen};
use crate::engine::Spec;
use crate::external::Outline;
use crate::files::{extension, read_bytes, watch};
use crate::jobs::Job;
use crate::platform::{IS_BROWSER, storage};
use crate::words::phrase;

/// Of the Python files beside it, which it may import, so many are looked at too.
const MOST_NEIGHBOURS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scripts>().add_systems(Update, receive.before(GameSystems::Hud));
    app.add_systems(OnEnter(Screen::Menu), |mut scripts: ResMut<Scripts>| scripts.forget());
}

#[derive(Resource, Default)]
pub(crate) struct Scripts {
    followed: Vec<Followed>,
    /// How often any of them has been saved.
    pub saves: u32,
}

struct Followed {
    file: PathBuf,
    outline: Option<Outline>,
    looking: Job<(), Outline>,
}

impl Scripts {
    /// Follows the file of a `python` or a `cards` seat, and passes over any other seat.
    pub fn follow(&mut self, seat: &Spec) {
        let file = seat.get("file").map(PathBuf::from);
        let Some(file) = file.filter(|file| self.followed.iter().all(|known| known.file != *file)) else {
            return;
        };
        let path = file.clone();
        let looking = Job::with_events(async move |mut news| {
            watch(|| with_neighbours(&path), |_| news.send(outline(&path))).await;
        });
        self.followed.push(Followed { file, outline: None, looking });
    }

    pub fn forget(&mut self) {
        self.followed.clear();
    }

    /// The searches that these files offer in a game.
    pub fn searches(&self, game: &str) -> impl Iterator<Item = Spec> {
        let offered =
            self.followed.iter().filter_map(move |one| Some(one.outline.as_ref()?.seats(&one.file, game)));
        offered.flatten().filter(|(_, role)| role.has_tree()).map(|(seat, _)| seat)
    }
}

pub(crate) fn outline(file: &Path) -> Outline {
    Outline::of(&String::from_utf8_lossy(&read_bytes(file).unwrap_or_default()))
}

fn with_neighbours(file: &Path) -> Vec<PathBuf> {
    let folder = storage::absolute(file).unwrap_or_default().with_file_name("");
    let mut beside: Vec<_> = storage::list(&folder).filter(|other| extension(other) == "py").collect();
    beside.sort();
    beside.into_iter().take(MOST_NEIGHBOURS).chain([file.to_owned()]).collect()
}

fn receive(mut commands: Commands, mut scripts: ResMut<Scripts>) {
    let Scripts { followed, saves } = &mut *scripts;
    for Followed { outline, looking, .. } in followed {
        looking.poll(|news| {
            // In a page, only Run writes the file, and it starts it too.
            if outline.replace(news).is_some() && !IS_BROWSER {
                *saves += 1;
                commands.trigger(Notice(phrase!("python-saved")));
            }
        });
    }
}
