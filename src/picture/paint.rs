//! Paints pictures into pixels, with no display.

use std::collections::HashMap;

use ab_glyph::{Font, FontVec, PxScale, ScaleFont};
use glam::UVec2;
use resvg::tiny_skia::{self, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};
use resvg::usvg;
use rustc_hash::FxHashMap;

use super::{Bitmap, Colour, Mark, Picture, Shape, Vec2, in_draw_order, vec2};
use crate::assets;

/// Paints a picture at `scale` pixels to the board unit, inside a margin given in pixels.
pub(crate) fn paint(picture: &Picture, scale: f32, margin: f32, ground: Colour) -> Bitmap {
    Painter::new(scale, margin, ground).paint(picture)
}

/// Paints one picture after another at the same scale, and keeps the art that they share.
pub(crate) struct Painter {
    scale: f32,
    margin: f32,
    ground: Colour,
    font: FontVec,
    art: HashMap<(&'static str, UVec2, Colour), Pixmap>,
}

impl Painter {
    pub fn new(scale: f32, margin: f32, ground: Colour) -> Self {
        let font = FontVec::try_from_vec(assets::bytes("fonts/Inter-Bold.otf").into_owned())
            .expect("the embedded font is valid");
        Self { scale, margin, ground, font, art: HashMap::new() }
    }

    pub fn paint(&mut self, picture: &Picture) -> Bitmap {
        self.paint_area(picture, [Vec2::ZERO, picture.size * self.scale + 2.0 * self.margin])
    }

    /// Paints only the rectangle in which `new` differs from `old`, and says where its corner is.
    pub fn paint_changes(&mut self, old: &Picture, new: &Picture) -> (UVec2, Bitmap) {
        let changed = marks_not_in(old, new).chain(marks_not_in(new, old)).map(|mark| self.bounds(mark));
        let [least, most] = changed.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
        let whole = (new.size * self.scale + 2.0 * self.margin).ceil();
        let area = [least.clamp(Vec2::ZERO, whole - 1.0), most.clamp(Vec2::ONE, whole)];
        (area[0].as_uvec2(), self.paint_area(new, area))
    }

    /// In whole pixels, with room for smoothing.
    fn bounds(&self, mark: &Mark) -> [Vec2; 2] {
        let [least, most] = mark.bounds().map(|corner| corner * self.scale + self.margin);
        [least.floor() - 2.0, most.ceil() + 2.0]
    }

    fn paint_area(&mut self, picture: &Picture, [least, most]: [Vec2; 2]) -> Bitmap {
        let mut canvas = blank(most - least);
        let [red, green, blue, alpha] = self.ground.0;
        canvas.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        for mark in in_draw_order(&picture.marks) {
            let [from, to] = self.bounds(mark);
            if from.cmplt(most).all() && to.cmpgt(least).all() {
                self.paint_mark(&mut canvas, mark, mark.centre * self.scale + self.margin - least);
            }
        }
        to_bitmap(&canvas)
    }

    fn paint_mark(&mut self, canvas: &mut Pixmap, mark: &Mark, centre: Vec2) {
        let (scale, size) = (self.scale, mark.size * self.scale);
        let place = Transform::from_translate(centre.x, centre.y).pre_rotate(mark.angle.to_degrees());
        let place = place.pre_scale(if mark.flipped { -1.0 } else { 1.0 }, 1.0);
        match &mark.shape {
            Shape::Block | Shape::Line => fill_rectangle(canvas, mark, size, place),
            Shape::Text(text) => {
                let lettering = tinted(letter(&self.font, text, size.y), mark.colour);
                stamp(canvas, &lettering, size_of(&lettering), place, true);
            }
            Shape::Art(name) => {
                let image = (self.art.entry((*name, size.ceil().as_uvec2(), mark.colour)))
                    .or_insert_with(|| tinted(silhouette(&mark.shape, size, scale), mark.colour));
                stamp(canvas, image, size, place, true);
            }
            Shape::Rounded(radius) => {
                let corner = place.pre_translate(-size.x / 2.0, -size.y / 2.0);
                fill_rounded(canvas, size, radius * scale, mark.colour, corner);
            }
            Shape::Bitmap { bitmap, crop, smooth } => {
                stamp(canvas, &tinted(cropped(bitmap, *crop), mark.colour), size, place, *smooth);
            }
        }
    }
}

fn marks_not_in<'a>(picture: &'a Picture, other: &'a Picture) -> impl Iterator<Item = &'a Mark> {
    let place = |mark: &Mark| mark.centre.to_array().map(f32::to_bits);
    let mut by_place: FxHashMap<_, Vec<_>> = FxHashMap::default();
    other.marks.iter().for_each(|mark| by_place.entry(place(mark)).or_default().push(mark));
    picture
        .marks
        .iter()
        .filter(move |mark| !by_place.get(&place(mark)).is_some_and(|there| there.contains(mark)))
}

/// The part of a bitmap that a mark shows, in the mark's colour.
pub(super) fn cutting(bitmap: &Bitmap, crop: [Vec2; 2], colour: Colour) -> Bitmap {
    to_bitmap(&tinted(cropped(bitmap, crop), colour))
}

/// Paints art or a rounded rectangle alone, untinted, `size` pixels large.
pub(crate) fn paint_shape(shape: &Shape, size: Vec2, scale: f32) -> Bitmap {
    to_bitmap(&silhouette(shape, size, scale))
}

/// Paints `assets/art/<name>.svg`, `size` pixels large.
pub(crate) fn paint_art(name: &str, size: Vec2) -> Bitmap {
    let mut image = blank(size);
    fill_with_art(&mut image, name);
    to_bitmap(&image)
}

fn fill_with_art(image: &mut Pixmap, name: &str) {
    let (svg, size) = (assets::bytes(&format!("art/{name}.svg")), size_of(image));
    let tree = usvg::Tree::from_data(&svg, &usvg::Options::default()).expect("the embedded art is valid");
    let stretch = Transform::from_scale(size.x / tree.size().width(), size.y / tree.size().height());
    resvg::render(&tree, stretch, &mut image.as_mut());
}

fn silhouette(shape: &Shape, size: Vec2, scale: f32) -> Pixmap {
    let mut image = blank(size);
    let size = size_of(&image);
    match shape {
        Shape::Art(name) => fill_with_art(&mut image, name),
        Shape::Rounded(radius) => {
            fill_rounded(&mut image, size, radius * scale, super::palette::WHITE, Transform::identity())
        }
        _ => image.fill(tiny_skia::Color::WHITE),
    }
    image
}

fn fill_rounded(image: &mut Pixmap, size: Vec2, radius: f32, colour: Colour, place: Transform) {
    /// How far from the corner a Bézier curve's handles lie, in radii, to draw a quarter circle.
    const HANDLE: f32 = 0.4477;
    let radius = radius.min(size.min_element() / 2.0);
    let corners = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)];
    let mut path = PathBuilder::new();
    path.move_to(0.0, radius);
    for (corner, onward) in corners.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
        let (back, onward) = (onward.perp() * radius, onward * radius);
        let [start, first, second, end] =
            [back, back * HANDLE, onward * HANDLE, onward].map(|offset| corner + offset);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    if let Some(path) = path.finish() {
        image.fill_path(&path, &solid(colour), tiny_skia::FillRule::Winding, place, None);
    }
}

fn fill_rectangle(canvas: &mut Pixmap, mark: &Mark, size: Vec2, place: Transform) {
    if let Some(rectangle) = Rect::from_xywh(-size.x / 2.0, -size.y / 2.0, size.x, size.y) {
        let paint = Paint { anti_alias: mark.shape == Shape::Line, ..solid(mark.colour) };
        canvas.fill_path(
            &PathBuilder::from_rect(rectangle),
            &paint,
            tiny_skia::FillRule::Winding,
            place,
            None,
        );
    }
}

/// White text on a clear ground, one line high.
fn letter(font: &FontVec, text: &str, font_size: f32) -> Pixmap {
    let line_height =
        font_size * font.height_unscaled() / font.units_per_em().unwrap_or(font.height_unscaled());
    let font = font.as_scaled(PxScale::from(line_height));
    let width: f32 = text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum();
    let mut image = blank(vec2(width, line_height));
    let (columns, rows) = (image.width() as i32, image.height() as i32);
    let mut pen = 0.0;
    for letter in text.chars() {
        let mut glyph = font.scaled_glyph(letter);
        glyph.position = ab_glyph::point(pen, font.ascent());
        pen += font.h_advance(glyph.id);
        let Some(outline) = font.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            if (0..columns).contains(&x) && (0..rows).contains(&y) {
                let pixel = &mut image.data_mut()[(y * columns + x) as usize * 4..][..4];
                pixel.fill(pixel[3].max((coverage * 255.0) as u8));
            }
        });
    }
    image
}

fn cropped(bitmap: &Bitmap, crop: [Vec2; 2]) -> Pixmap {
    let whole = vec2(bitmap.width as f32, bitmap.height as f32);
    let corner = (crop[0] * whole).round().as_uvec2();
    let mut image = blank((crop[1] * whole).round() - corner.as_vec2());
    let width = image.width();
    for (index, pixel) in (0..).zip(image.pixels_mut()) {
        let (x, y) = (
            (corner.x + index % width).min(bitmap.width - 1),
            (corner.y + index / width).min(bitmap.height - 1),
        );
        let source = &bitmap.pixels[(y * bitmap.width + x) as usize * 4..];
        *pixel = tiny_skia::ColorU8::from_rgba(source[0], source[1], source[2], source[3]).premultiply();
    }
    image
}

fn tinted(mut image: Pixmap, colour: Colour) -> Pixmap {
    let [red, green, blue, alpha] = colour.0;
    let tint = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    let tint = [tint.red(), tint.green(), tint.blue(), tint.alpha()];
    for (channel, tint) in image.data_mut().iter_mut().zip(tint.into_iter().cycle()) {
        *channel = (u16::from(*channel) * u16::from(tint) / 255) as u8;
    }
    image
}

fn stamp(canvas: &mut Pixmap, image: &Pixmap, size: Vec2, place: Transform, smooth: bool) {
    let stretch = size / size_of(image);
    let transform = place.pre_translate(-size.x / 2.0, -size.y / 2.0).pre_scale(stretch.x, stretch.y);
    let quality = if smooth { FilterQuality::Bilinear } else { FilterQuality::Nearest };
    canvas.draw_pixmap(
        0,
        0,
        image.as_ref(),
        &PixmapPaint { quality, ..PixmapPaint::default() },
        transform,
        None,
    );
}

fn solid(colour: Colour) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.0;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn blank(size: Vec2) -> Pixmap {
    /// No graphics card need accept a larger texture.
    const LARGEST_SIDE: f32 = 8192.0;
    let size = size.ceil().max(Vec2::ONE).min(Vec2::splat(LARGEST_SIDE)).as_uvec2();
    Pixmap::new(size.x, size.y).expect("the size is within bounds")
}

fn size_of(image: &Pixmap) -> Vec2 {
    vec2(image.width() as f32, image.height() as f32)
}

fn to_bitmap(image: &Pixmap) -> Bitmap {
    let (width, mut bytes) = (image.width() as usize, image.data().to_vec());
    let (pixels, _) = bytes.as_chunks_mut::<4>();
    for (index, pixel) in image.pixels().iter().enumerate() {
        if pixel.is_opaque() || pixel.alpha() == 0 {
            continue;
        }
        let colour = pixel.demultiply();
        let [red, green, blue] = [colour.red(), colour.green(), colour.blue()];
        pixels[index] = [red, green, blue, pixel.alpha()];
        // Smoothing mixes in the colour of clear pixels, so those at an edge take its colour to leave no halo.
        for row in [index.wrapping_sub(width), index, index + width] {
            for near in [row.wrapping_sub(1), row, row.wrapping_add(1)] {
                if let Some(clear @ [.., 0]) = pixels.get_mut(near) {
                    *clear = [red, green, blue, 0];
                }
            }
        }
    }
    Bitmap { width: image.width(), height: image.height(), pixels: bytes }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::palette;

    #[test]
    fn higher_layers_cover_lower_ones() {
        let mut picture = Picture::new(vec2(2.0, 1.0));
        picture.add(Mark::disc(vec2(0.5, 0.5), 0.8).colour(palette::FIRST).layer(1));
        picture.add(Mark::rounded(vec2(1.0, 0.5), vec2(2.0, 1.0), 0.4).colour(palette::BOARD));
        let bitmap = paint(&picture, 20.0, 0.0, palette::GROUND);
        let at = |x: usize, y: usize| Colour(bitmap.pixels[(y * 40 + x) * 4..][..4].try_into().unwrap());
        assert_eq!([at(10, 10), at(30, 10), at(0, 0)], [palette::FIRST, palette::BOARD, palette::GROUND]);
    }
}
