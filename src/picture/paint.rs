//! Paints pictures into pixels, with no display.

use std::collections::HashMap;

use ab_glyph::{Font, FontVec, PxScale, ScaleFont};
use glam::UVec2;
use resvg::tiny_skia::{self, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};
use resvg::usvg;
use rustc_hash::FxHashMap;

use super::{Bitmap, Colour, Mark, Picture, Shape, Vec2, in_draw_order, vec2};
use crate::assets;
use crate::jobs::yield_now;

/// So many pixels take a millisecond or two to paint.
const PIXELS_IN_A_SLICE: usize = 1 << 17;

/// Paints a picture at `scale` pixels to the board unit, inside a margin given in pixels.
pub(crate) async fn paint(picture: &Picture, scale: f32, margin: f32, ground: Colour) -> Bitmap {
    Painter::new(scale, margin, ground).paint(picture).await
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

    pub async fn paint(&mut self, picture: &Picture) -> Bitmap {
        self.paint_area(picture, [Vec2::ZERO, picture.size * self.scale + 2.0 * self.margin]).await
    }

    /// Paints only the rectangle in which `new` differs from `old`, and says where its corner is.
    pub async fn paint_changes(&mut self, old: &Picture, new: &Picture) -> (UVec2, Bitmap) {
        let changes = |one, other| marks_not_in(one, other).filter_map(move |mark| changed_part(mark, other));
        let changed = changes(old, new).chain(changes(new, old)).map(|bounds| self.in_pixels(bounds));
        let [least, most] = changed.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
        let whole = (new.size * self.scale + 2.0 * self.margin).ceil();
        let area = [least.clamp(Vec2::ZERO, whole - 1.0), most.clamp(Vec2::ONE, whole)];
        (area[0].as_uvec2(), self.paint_area(new, area).await)
    }

    /// In whole pixels, with room for smoothing.
    fn in_pixels(&self, bounds: [Vec2; 2]) -> [Vec2; 2] {
        let [least, most] = bounds.map(|corner| corner * self.scale + self.margin);
        [least.floor() - 2.0, most.ceil() + 2.0]
    }

    async fn paint_area(&mut self, picture: &Picture, [least, most]: [Vec2; 2]) -> Bitmap {
        let mut canvas = blank(most - least);
        for pixels in canvas.pixels_mut().chunks_mut(PIXELS_IN_A_SLICE) {
            pixels.fill(premultiplied(self.ground.0));
            yield_now().await;
        }
        for mark in in_draw_order(&picture.marks) {
            let [from, to] = self.in_pixels(mark.bounds());
            if from.cmplt(most).all() && to.cmpgt(least).all() {
                self.paint_mark(&mut canvas, mark, mark.centre * self.scale + self.margin - least);
                yield_now().await;
            }
        }
        match self.ground.0 {
            [.., u8::MAX] => Bitmap { width: canvas.width(), height: canvas.height(), pixels: canvas.take() },
            _ => to_bitmap(&canvas),
        }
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

/// The bounds of a mark that `other` lacks. Of a map that is there in other colours, only those of the pixels that differ.
fn changed_part(mark: &Mark, other: &Picture) -> Option<[Vec2; 2]> {
    fn as_map(mark: &Mark) -> Option<(&Bitmap, Mark)> {
        let Shape::Bitmap { bitmap, crop: [Vec2::ZERO, Vec2::ONE], smooth: false } = &mark.shape else {
            return None;
        };
        (mark.angle == 0.0 && !mark.flipped)
            .then(|| (&**bitmap, Mark { shape: Shape::Block, ..mark.clone() }))
    }
    let twins = as_map(mark).and_then(|(own, frame)| {
        let is_twin = |(twin, its_frame): &(&Bitmap, Mark)| {
            *its_frame == frame && (twin.width, twin.height) == (own.width, own.height)
        };
        Some((own, other.marks.iter().filter_map(as_map).find(is_twin)?.0))
    });
    let Some((own, twin)) = twins else { return Some(mark.bounds()) };
    let (width, pixel) = (own.width as usize * 4, mark.size / vec2(own.width as f32, own.height as f32));
    let rows = own.pixels.chunks(width).zip(twin.pixels.chunks(width)).enumerate();
    let changes = rows.filter(|(_, (own, twin))| own != twin).flat_map(|(y, (own, twin))| {
        (0..width).filter(|&x| own[x] != twin[x]).map(move |x| vec2((x / 4) as f32, y as f32))
    });
    let corners = changes.map(|at| [at, at + 1.0]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
    Some(corners.map(|corner| mark.centre - mark.size / 2.0 + corner * pixel))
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

/// The same for art that fills the window, a strip at a time.
pub(crate) async fn paint_backdrop(name: &str, size: Vec2) -> Bitmap {
    let [width, height] = size.ceil().as_uvec2().to_array();
    let ((tree, stretch), rows) = (art(name, size.ceil()), PIXELS_IN_A_SLICE.div_ceil(width as usize));
    let mut pixels = Vec::with_capacity(4 * (width * height) as usize);
    for top in (0..height).step_by(rows) {
        let mut strip = blank(vec2(width as f32, (height - top).min(rows as u32) as f32));
        resvg::render(&tree, stretch.post_translate(0.0, -(top as f32)), &mut strip.as_mut());
        pixels.append(&mut to_bitmap(&strip).pixels);
        yield_now().await;
    }
    Bitmap { width, height, pixels }
}

/// With what stretches it to `size`.
fn art(name: &str, size: Vec2) -> (usvg::Tree, Transform) {
    let svg = assets::bytes(&format!("art/{name}.svg"));
    let tree = usvg::Tree::from_data(&svg, &usvg::Options::default()).expect("the embedded art is valid");
    let stretch = Transform::from_scale(size.x / tree.size().width(), size.y / tree.size().height());
    (tree, stretch)
}

fn fill_with_art(image: &mut Pixmap, name: &str) {
    let (tree, stretch) = art(name, size_of(image));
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
    let (width, source) = (image.width() as usize, bitmap.pixels.as_chunks().0);
    for (y, row) in (corner.y..).zip(image.pixels_mut().chunks_mut(width)) {
        let source = &source[(y.min(bitmap.height - 1) * bitmap.width) as usize..];
        for (x, pixel) in (corner.x..).zip(row) {
            *pixel = premultiplied(source[x.min(bitmap.width - 1) as usize]);
        }
    }
    image
}

fn tinted(mut image: Pixmap, colour: Colour) -> Pixmap {
    if colour.0 == [u8::MAX; 4] {
        return image;
    }
    let tint = premultiplied(colour.0);
    let tint = [tint.red(), tint.green(), tint.blue(), tint.alpha()];
    for pixel in image.data_mut().as_chunks_mut::<4>().0 {
        *pixel =
            std::array::from_fn(|channel| (u16::from(pixel[channel]) * u16::from(tint[channel]) / 255) as u8);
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

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> tiny_skia::PremultipliedColorU8 {
    tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply()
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
    use crate::jobs::block_on;
    use crate::picture::palette;

    #[test]
    fn a_backdrop_has_no_seams() {
        let size = vec2(640.0, 360.0);
        let [whole, strips] = [paint_art("places/maze", size), block_on(paint_backdrop("places/maze", size))];
        assert_eq!(whole.pixels.len(), strips.pixels.len());
        let far_off = whole.pixels.iter().zip(&strips.pixels).filter(|(a, b)| a.abs_diff(**b) > 24).count();
        assert!(far_off < 100, "{far_off} samples differ");
    }

    #[test]
    fn of_a_map_only_what_has_changed_is_painted_again() {
        let [old, new] = [0, 255].map(|red| {
            let mut bitmap = Bitmap { width: 10, height: 10, pixels: vec![255; 400] };
            bitmap.pixels[4 * 73] = red;
            let shape = Shape::Bitmap { bitmap: bitmap.into(), crop: [Vec2::ZERO, Vec2::ONE], smooth: false };
            Picture {
                size: Vec2::splat(10.0),
                marks: vec![Mark::new(shape, Vec2::splat(5.0), Vec2::splat(10.0))],
            }
        });
        let (corner, patch) = block_on(Painter::new(8.0, 0.0, palette::GROUND).paint_changes(&old, &new));
        assert_eq!((corner.to_array(), patch.width, patch.height), ([22, 54], 12, 12));
    }

    #[test]
    fn higher_layers_cover_lower_ones() {
        let mut picture = Picture::new(vec2(2.0, 1.0));
        picture.add(Mark::disc(vec2(0.5, 0.5), 0.8).colour(palette::FIRST).layer(1));
        picture.add(Mark::rounded(vec2(1.0, 0.5), vec2(2.0, 1.0), 0.4).colour(palette::BOARD));
        let bitmap = block_on(paint(&picture, 20.0, 0.0, palette::GROUND));
        let at = |x: usize, y: usize| Colour(bitmap.pixels[(y * 40 + x) * 4..][..4].try_into().unwrap());
        assert_eq!([at(10, 10), at(30, 10), at(0, 0)], [palette::FIRST, palette::BOARD, palette::GROUND]);
    }
}
