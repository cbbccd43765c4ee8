//! A picture as PNG or SVG, and a level's replay as an animated GIF, with no display.

use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use glam::UVec2;
use rustc_hash::FxHashMap;

use crate::engine::History;
use crate::games::{Depict, Setup, with_setup};
use crate::jobs;
use crate::levels::Level;
use crate::picture::{Bitmap, Colour, Painter, Picture, paint, palette, svg};

/// Pixels along the longer side of a picture.
pub(crate) const USUAL_SIDE: u32 = 720;
pub(crate) const LARGEST_SIDE: u32 = 4096;

/// A longer run shows several moves in each frame.
const MOST_FRAMES: usize = 150;
/// GIF counts time in hundredths of a second.
const WHOLE_RUN: usize = 1200;
const FRAME_DELAYS: [usize; 2] = [8, 60];
const PAUSE_AT_THE_END: u16 = 250;
/// The last of a frame's 256 colours stands for "as it was".
const UNCHANGED: u8 = u8::MAX;
/// The quantiser learns a frame's colours from about this many of its pixels.
const SAMPLES: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StillFormat {
    Png,
    Svg,
}

impl StillFormat {
    pub const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        ["png", "svg"][self as usize]
    }
}

/// A picture as a file whose longer side is `side` pixels.
pub(crate) async fn still(picture: &Picture, format: StillFormat, side: u32) -> Vec<u8> {
    still_on(palette::GROUND, picture, format, side).await
}

pub(crate) async fn still_on(ground: Colour, picture: &Picture, format: StillFormat, side: u32) -> Vec<u8> {
    let (scale, margin) = fitted(picture, side);
    match format {
        StillFormat::Png => paint(picture, scale, margin, ground).await.to_png_in_slices().await,
        StillFormat::Svg => svg(picture, scale, margin, ground).into_bytes(),
    }
}

/// The position after the level's replay.
pub(crate) fn last_position(level: &Level) -> Picture {
    with_setup!(&level.setup, setup => Depict::picture(&level.game_so_far(setup)))
}

/// The level's replay, move by move; or, if it has none, the moves that led to its opening.
pub(crate) async fn gif(level: &Level, side: u32) -> Vec<u8> {
    with_setup!(&level.setup, setup => {
        let skipped = if level.replay.played.is_empty() { 0 } else { setup.opening().moves().len() };
        animate(&level.game_so_far(setup), skipped, side).await.expect("whole frames can be written to memory")
    })
}

/// The scale and the margin at which a picture's longer side is `side` pixels.
fn fitted(picture: &Picture, side: u32) -> (f32, f32) {
    let side = side.min(LARGEST_SIDE) as f32;
    let margin = (side / 40.0).round();
    // Half a pixel short, lest rounding make the picture one too large.
    ((side - 0.5 - 2.0 * margin) / picture.size.max_element(), margin)
}

async fn animate<P: Depict>(
    whole: &History<P>,
    skipped: usize,
    side: u32,
) -> Result<Vec<u8>, gif::EncodingError> {
    let mut game = History::new(whole.start().clone());
    let (before, shown) = whole.moves().split_at(skipped);
    before.iter().for_each(|&action| game.play(action));
    let strides = shown.chunks(shown.len().div_ceil(MOST_FRAMES).max(1));
    let frames = strides.len();
    let delay = (WHOLE_RUN / frames.max(1)).clamp(FRAME_DELAYS[0], FRAME_DELAYS[1]) as u16;

    let mut on_show = P::picture(&game);
    let (scale, margin) = fitted(&on_show, side);
    let mut painter = Painter::new(scale, margin, palette::GROUND);
    let first = painter.paint(&on_show).await;
    let mut screen = Screen { width: first.width as usize, pixels: vec![[0; 4]; first.pixels.len() / 4] };
    let mut encoder = Encoder::new(Vec::new(), first.width as u16, first.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_frame(&Frame { delay: PAUSE_AT_THE_END / 3, ..screen.show(UVec2::ZERO, &first).await })?;
    for (number, stride) in (1..).zip(strides) {
        stride.iter().for_each(|&action| game.play(action));
        let next = P::picture(&game);
        let (corner, patch) = painter.paint_changes(&on_show, &next).await;
        let delay = if number == frames { PAUSE_AT_THE_END } else { delay };
        encoder.write_frame(&Frame { delay, ..screen.show(corner, &patch).await })?;
        on_show = next;
        jobs::yield_now().await;
    }
    encoder.into_inner()
}

/// What the frames so far add up to, in true colours.
struct Screen {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Screen {
    /// A frame that holds only the pixels that differ, so that the file is small and the rest never flickers.
    async fn show(&mut self, corner: UVec2, patch: &Bitmap) -> Frame<'static> {
        let (mut places, mut changed) = (Vec::new(), Vec::new());
        let columns = patch.width as usize;
        for (y, row) in patch.pixels.as_chunks::<4>().0.chunks(columns).enumerate() {
            let shown = &mut self.pixels[(corner.y as usize + y) * self.width + corner.x as usize..];
            for (x, (old, &new)) in shown.iter_mut().zip(row).enumerate() {
                if std::mem::replace(old, new) != new {
                    places.push(y * columns + x);
                    changed.push(new);
                }
            }
        }
        jobs::yield_now().await;
        let (mut colours, indices) = quantised(&changed).await;
        colours.resize(256 * 3, 0);
        let mut buffer = vec![UNCHANGED; patch.pixels.len() / 4];
        places.into_iter().zip(indices).for_each(|(place, index)| buffer[place] = index);
        jobs::yield_now().await;
        let frame = Frame::from_palette_pixels(
            patch.width as u16,
            patch.height as u16,
            buffer,
            colours,
            Some(UNCHANGED),
        );
        Frame { left: corner.x as u16, top: corner.y as u16, ..frame }
    }
}

/// A palette that leaves room for `UNCHANGED`, and each pixel's place in it.
async fn quantised(pixels: &[[u8; 4]]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|one, next| one == next);
    let mut places: FxHashMap<[u8; 4], u8> = runs().map(|run| (run[0], 0)).collect();
    jobs::yield_now().await;
    let colours = if places.len() <= UNCHANGED.into() {
        places.values_mut().zip(0..UNCHANGED).for_each(|(place, index)| *place = index);
        places.keys().flat_map(|colour| &colour[..3]).copied().collect()
    } else {
        let quantiser = NeuQuant::new(
            (pixels.len() / SAMPLES).clamp(1, 30) as i32,
            UNCHANGED.into(),
            pixels.as_flattened(),
        );
        jobs::yield_now().await;
        places.iter_mut().for_each(|(colour, place)| *place = quantiser.index_of(colour) as u8);
        quantiser.color_map_rgb()
    };
    (colours, runs().flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;

    #[test]
    fn the_frames_add_up_to_the_last_position() {
        frames_add_up(r#"TicTacToe(moves: ["e"], played: ["a", "c", "g"])"#);
        frames_add_up(r#"Tiles(tiles: [[1, 2, 3], [4, 0, 6], [7, 5, 8]], played: ["4", "7", "5"])"#);
        frames_add_up(r##"Maze(map: ["S.~#", "#..E"], played: ["R", "R", "D"])"##);
    }

    fn frames_add_up(text: &str) {
        let level = Level::from_ron(&Source::decode("game.ron", text.as_bytes()).unwrap()).unwrap();
        let file = jobs::block_on(still(&last_position(&level), StillFormat::Png, 120));
        let mut still = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut expected = vec![0; 120 * 120 * 4];
        still.next_frame(&mut expected).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let bytes = jobs::block_on(gif(&level, 120));
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!(frames.len(), 4);
        let mut screen = vec![[0; 4]; 120 * 120];
        for frame in &frames {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in
                frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0)
            {
                screen[(top + at / width) * 120 + left + at % width] = *pixel;
            }
        }
        let far_off =
            screen.as_flattened().iter().zip(&expected).filter(|(a, b)| a.abs_diff(**b) > 40).count();
        assert!(far_off < 120, "{far_off} samples differ");
    }
}
