//! Small pictures of levels, painted off the frame.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Color32, Rect};

use crate::games::{Depict, with_setup};
use crate::gui::app::requests::or_notice;
use crate::gui::ui::theme;
use crate::jobs::Job;
use crate::levels::Level;
use crate::picture::{Bitmap, paint, palette};

const PAINTED_AT_ONCE: usize = 6;

/// A name, and the pixels of the longer side.
type Key = (String, u32);

#[derive(Resource, Default)]
pub(super) struct Thumbnails {
    painted: HashMap<Key, egui::TextureHandle>,
    painting: HashMap<Key, Job<Bitmap>>,
}

impl Thumbnails {
    pub fn forget(&mut self, name: &str) {
        self.painted.retain(|(painted, _), _| painted != name);
        self.painting.retain(|(painting, _), _| painting != name);
    }

    /// Takes in the pictures that are ready.
    pub fn collect(&mut self, context: &egui::Context) {
        self.painting.retain(|key, job| {
            let Some(output) = job.output() else { return true };
            let bitmap =
                or_notice(context, output).unwrap_or(Bitmap { width: 1, height: 1, pixels: vec![0; 4] });
            self.painted.insert(key.clone(), theme::texture(context, &key.0, &bitmap));
            false
        });
    }

    /// Draws a level in the middle of `place`, once its picture is ready.
    pub fn draw(
        &mut self,
        ui: &egui::Ui,
        place: Rect,
        name: &str,
        level: impl FnOnce() -> Arc<Level> + Send + 'static,
    ) {
        let side = ((place.size().min_elem() * ui.pixels_per_point()).max(1.0) as u32).next_multiple_of(96);
        let key = (name.to_owned(), side);
        if let Some(texture) = self.painted.get(&key) {
            let size = texture.size_vec2() * (place.size() / texture.size_vec2()).min_elem();
            let whole = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
            ui.painter().image(
                texture.id(),
                Rect::from_center_size(place.center(), size),
                whole,
                Color32::WHITE,
            );
        } else if ui.is_rect_visible(place) && self.painting.len() < PAINTED_AT_ONCE {
            self.painting.entry(key).or_insert_with(|| Job::start(async move { thumbnail(&level(), side) }));
        }
    }
}

fn thumbnail(level: &Level, side: u32) -> Bitmap {
    let picture = with_setup!(&level.setup, setup => Depict::picture(&level.game_so_far(setup)));
    paint(&picture, side as f32 / picture.size.max_element(), 1.0, palette::PANEL.alpha(0.0))
}
