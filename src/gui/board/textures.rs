//! Art painted at the size that it is shown, so that it is crisp at any zoom.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::picture::{Bitmap, Mark, Shape, paint_shape};

/// Paintings kept for reuse. A texture that a sprite still shows outlives its place here.
const MOST_PAINTINGS: usize = 400;
const LARGEST_PAINTING: f32 = 2048.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Painting {
    Art(&'static str, UVec2),
    Rounded { size: UVec2, radius: u32 },
    Line { thickness: u32 },
}

#[derive(Resource, Default)]
pub(super) struct Textures {
    paintings: HashMap<Painting, Handle<Image>>,
    bitmaps: Vec<(Arc<Bitmap>, bool, Handle<Image>)>,
}

impl Textures {
    /// The sprite for a mark that is not text. Its size is in board units; `pixels` is how many
    /// of the screen's there are to one.
    pub fn sprite(&mut self, mark: &Mark, pixels: f32, images: &mut Assets<Image>) -> Sprite {
        let mut sprite = Sprite { custom_size: Some(mark.size), flip_x: mark.flipped, ..default() };
        let size = (mark.size * pixels).map(rounded_up);
        sprite.image = match &mark.shape {
            Shape::Block | Shape::Text(_) => Handle::default(),
            Shape::Art(name) => self.painting(Painting::Art(name, size.as_uvec2()), images, || {
                paint_shape(&mark.shape, size, 1.0)
            }),
            Shape::Rounded(radius) => {
                let radius = (radius / mark.size.y * size.y).round();
                let painting = Painting::Rounded { size: size.as_uvec2(), radius: radius as u32 };
                self.painting(painting, images, || paint_shape(&Shape::Rounded(radius), size, 1.0))
            }
            Shape::Line => {
                // The clear row on each side, which smooths the edge, lies outside the line's width.
                sprite.custom_size = Some(mark.size * vec2(1.0, (size.y + 2.0) / size.y));
                self.painting(Painting::Line { thickness: size.y as u32 }, images, || {
                    soft_line(size.y as u32)
                })
            }
            Shape::Bitmap { bitmap, crop, smooth } => {
                let whole = vec2(bitmap.width as f32, bitmap.height as f32);
                sprite.rect = Some(Rect::from_corners(crop[0] * whole, crop[1] * whole));
                self.bitmap(bitmap, *smooth, images)
            }
        };
        sprite
    }

    /// Lets go of bitmaps that nothing else holds any more.
    pub fn sweep(&mut self) {
        self.bitmaps.retain(|(bitmap, ..)| Arc::strong_count(bitmap) > 1);
        if self.paintings.len() > MOST_PAINTINGS {
            self.paintings.clear();
        }
    }

    fn painting(
        &mut self,
        painting: Painting,
        images: &mut Assets<Image>,
        paint: impl FnOnce() -> Bitmap,
    ) -> Handle<Image> {
        self.paintings.entry(painting).or_insert_with(|| images.add(image(paint(), true))).clone()
    }

    fn bitmap(&mut self, bitmap: &Arc<Bitmap>, smooth: bool, images: &mut Assets<Image>) -> Handle<Image> {
        if let Some((.., handle)) =
            self.bitmaps.iter().find(|known| Arc::ptr_eq(&known.0, bitmap) && known.1 == smooth)
        {
            return handle.clone();
        }
        let handle = images.add(image(Bitmap::clone(bitmap), smooth));
        self.bitmaps.retain(|known| !Arc::ptr_eq(&known.0, bitmap));
        self.bitmaps.push((Arc::clone(bitmap), smooth, handle.clone()));
        handle
    }
}

/// The next size up on a ladder of four rungs to a doubling, so that zooming repaints seldom.
fn rounded_up(pixels: f32) -> f32 {
    ((pixels.max(1.0).log2() * 4.0).ceil() / 4.0).exp2().ceil().min(LARGEST_PAINTING)
}

fn soft_line(thickness: u32) -> Bitmap {
    let row = |index| [255, 255, 255, if (1..=thickness).contains(&index) { 255 } else { 0 }];
    Bitmap { width: 1, height: thickness + 2, pixels: (0..thickness + 2).flat_map(row).collect() }
}

pub(super) fn image(bitmap: Bitmap, smooth: bool) -> Image {
    let size = Extent3d { width: bitmap.width, height: bitmap.height, depth_or_array_layers: 1 };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        bitmap.pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = if smooth { ImageSampler::linear() } else { ImageSampler::nearest() };
    image
}
