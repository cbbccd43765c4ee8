//! Small pictures of levels, painted off the frame.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::{App, AssetEvent, Commands, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource};
use bevy_egui::egui::{self, Color32, Rect};

use crate::games::{Depict, with_setup};
use crate::gui::app::intents::or_notice;
use crate::gui::app::library::Library;
use crate::gui::app::loading::LevelAsset;
use crate::gui::app::{Egui, Hud, HudSystems};
use crate::gui::ui::{art, theme};
use crate::jobs::Job;
use crate::levels::Level;
use crate::picture::{Bitmap, Identity, paint, palette};

const PAINTED_AT_ONCE: usize = 6;

/// A name, and the pixels of the longer side.
type Key = (String, u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>().add_systems(Hud, collect.in_set(HudSystems::Layout));
}

/// Takes in the pictures that are ready, and forgets those whose level has changed.
fn collect(
    mut commands: Commands,
    mut thumbnails: ResMut<Thumbnails>,
    mut changes: MessageReader<AssetEvent<LevelAsset>>,
    library: Library,
    egui: Res<Egui>,
) {
    changes
        .read()
        .filter_map(|event| library.changed_by(event))
        .for_each(|listing| thumbnails.forget(&listing.id));
    let Thumbnails { painted, painting } = &mut *thumbnails;
    painting.retain(|key, job| {
        let Some(output) = job.output() else { return true };
        let bitmap =
            or_notice(&mut commands, output).unwrap_or(Bitmap { width: 1, height: 1, pixels: vec![0; 4] });
        painted.insert(key.clone(), theme::texture(&egui, &key.0, &bitmap));
        false
    });
}

#[derive(Resource, Default)]
pub(crate) struct Thumbnails {
    painted: HashMap<Key, egui::TextureHandle>,
    painting: HashMap<Key, Job<Bitmap>>,
}

impl Thumbnails {
    pub fn forget(&mut self, name: &str) {
        self.painted.retain(|(painted, _), _| painted != name);
        self.painting.retain(|(painting, _), _| painting != name);
    }

    /// Draws a level in the middle of `place`, once its picture is ready.
    pub fn draw(
        &mut self,
        painter: &egui::Painter,
        place: Rect,
        name: &str,
        level: impl FnOnce() -> Arc<Level> + Send + 'static,
    ) {
        let side =
            ((place.size().min_elem() * painter.pixels_per_point()).max(1.0) as u32).next_multiple_of(96);
        let key = (name.to_owned(), side);
        if let Some(texture) = self.painted.get(&key) {
            painter.image(texture.id(), art::fit(texture.size_vec2(), place), art::WHOLE, Color32::WHITE);
        } else if painter.clip_rect().intersects(place) && self.painting.len() < PAINTED_AT_ONCE {
            self.painting
                .entry(key)
                .or_insert_with(|| Job::start(async move { thumbnail(&level(), side).await }));
        }
    }
}

pub(super) async fn thumbnail(level: &Level, side: u32) -> Bitmap {
    // A picture would give away what the fog hides.
    if level.terms.fog {
        return crate::picture::paint_art("lost", crate::picture::Vec2::splat(side as f32));
    }
    let mut picture = with_setup!(&level.setup, setup => Depict::picture(&level.game_so_far(setup)));
    picture.marks.retain(|mark| mark.id != Some(Identity::Notation));
    paint(&picture, side as f32 / picture.size.max_element(), 1.0, palette::PANEL.alpha(0.0)).await
}
