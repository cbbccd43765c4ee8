//! Small pictures of levels, painted off the frame.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Color32, Rect};

use crate::engine::Worker;
use crate::games::{Depict, Setup};
use crate::levels::{Level, with_setup};
use crate::picture::{Bitmap, Picture, paint, palette};

#[derive(Resource, Default)]
pub(super) struct Thumbnails {
    /// By name and by the pixels of the longer side.
    painted: HashMap<(String, u32), egui::TextureHandle>,
    painting: Option<((String, u32), Worker<(), Bitmap>)>,
}

impl Thumbnails {
    pub fn forget(&mut self, name: &str) {
        self.painted.retain(|(painted, _), _| painted != name);
        self.painting.take_if(|((painting, _), _)| painting == name);
    }

    /// Takes in the picture that was being painted, if it is ready.
    pub fn collect(&mut self, context: &egui::Context) {
        if let Some(bitmap) = self.painting.as_mut().and_then(|(_, worker)| worker.take_output())
            && let Some((key, _)) = self.painting.take()
        {
            let image = egui::ColorImage::from_rgba_unmultiplied(
                [bitmap.width as usize, bitmap.height as usize],
                &bitmap.pixels,
            );
            self.painted
                .insert(key.clone(), context.load_texture(key.0, image, egui::TextureOptions::LINEAR));
        }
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
        } else if ui.is_rect_visible(place) {
            ui.ctx().request_repaint();
            self.painting.get_or_insert_with(|| (key, Worker::spawn(move |_| thumbnail(&level(), side))));
        }
    }
}

fn thumbnail(level: &Level, side: u32) -> Bitmap {
    fn picture_of<S: Setup>(setup: &S, level: &Level) -> Picture {
        let mut game = setup.opening();
        level.replay.moves(&game).into_iter().for_each(|action| game.play(action));
        S::Position::picture(&game)
    }
    let picture = with_setup!(&level.setup, setup => picture_of(setup, level));
    paint(&picture, side as f32 / picture.size.max_element(), 1.0, palette::PANEL.alpha(0.0))
}
