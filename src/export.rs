//! A level and its replay as a PNG or an animated GIF, with no display.

use gif::{Encoder, Frame, Repeat};

use crate::engine::History;
use crate::games::{Depict, Setup, with_setup};
use crate::jobs;
use crate::levels::Level;
use crate::picture::{Bitmap, paint, palette};

/// Pixels along the longer side of a picture.
pub(crate) const USUAL_SIDE: u32 = 720;
pub(crate) const LARGEST_SIDE: u32 = 4096;

/// A longer run shows several moves in each frame.
const MOST_FRAMES: usize = 150;
/// GIF counts time in hundredths of a second.
const WHOLE_RUN: usize = 1200;
const FRAME_DELAYS: [usize; 2] = [8, 60];
const PAUSE_AT_THE_END: u16 = 250;
/// From 1 (best colours) to 30 (fastest).
const QUANTISER_SPEED: i32 = 10;

/// The position after the level's replay.
pub(crate) fn png(level: &Level, side: u32) -> Vec<u8> {
    let bitmap = with_setup!(&level.setup, setup => painted(&level.game_so_far(setup), side));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, bitmap.width, bitmap.height);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&bitmap.pixels));
    written.expect("a whole bitmap can be written to memory");
    bytes
}

/// The level's replay, move by move; or, if it has none, the moves that led to its opening.
pub(crate) async fn gif(level: &Level, side: u32) -> Vec<u8> {
    with_setup!(&level.setup, setup => {
        let skipped = if level.replay.played.is_empty() { 0 } else { setup.opening().moves().len() };
        animate(&level.game_so_far(setup), skipped, side).await.expect("whole frames can be written to memory")
    })
}

fn painted<P: Depict>(game: &History<P>, side: u32) -> Bitmap {
    let (picture, side) = (P::picture(game), side.min(LARGEST_SIDE) as f32);
    let margin = (side / 40.0).round();
    // Half a pixel short, lest rounding make the picture one too large.
    paint(&picture, (side - 0.5 - 2.0 * margin) / picture.size.max_element(), margin, palette::GROUND)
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

    let mut on_show = painted(&game, side);
    let mut encoder = Encoder::new(Vec::new(), on_show.width as u16, on_show.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_frame(&Frame { delay: PAUSE_AT_THE_END / 3, ..changes(None, &on_show) })?;
    for (number, stride) in (1..).zip(strides) {
        stride.iter().for_each(|&action| game.play(action));
        let next = painted(&game, side);
        let delay = if number == frames { PAUSE_AT_THE_END } else { delay };
        encoder.write_frame(&Frame { delay, ..changes(Some(&on_show), &next) })?;
        on_show = next;
        jobs::yield_now().await;
    }
    encoder.into_inner()
}

/// A frame that holds only the pixels that differ, so that the file is small and the rest never flickers.
fn changes(old: Option<&Bitmap>, new: &Bitmap) -> Frame<'static> {
    let width = new.width as usize;
    let pixels = new.pixels.as_chunks::<4>().0;
    let differs =
        |at: &usize| old.is_none_or(|old| old.pixels.as_chunks::<4>().0.get(*at) != Some(&pixels[*at]));
    let changed: Vec<usize> = (0..pixels.len()).filter(differs).collect();
    let span = |axis: fn(usize, usize) -> usize| {
        let places = changed.iter().map(|&at| axis(at, width));
        let first = places.clone().min().unwrap_or(0);
        (first, places.max().unwrap_or(0) + 1 - first)
    };
    let ((left, columns), (top, rows)) = (span(|at, width| at % width), span(|at, width| at / width));
    let (mut colours, indices) = quantised(changed.iter().map(|&at| pixels[at]));
    let clear = (colours.len() / 3) as u8;
    colours.extend([0; 3]);
    let mut buffer = vec![clear; columns * rows];
    for (at, index) in changed.iter().zip(indices) {
        buffer[(at / width - top) * columns + at % width - left] = index;
    }
    let frame = Frame::from_palette_pixels(columns as u16, rows as u16, buffer, colours, Some(clear));
    Frame { left: left as u16, top: top as u16, ..frame }
}

/// A palette of at most 255 colours, which leaves one for "unchanged", and each pixel's place in it.
fn quantised(pixels: impl Iterator<Item = [u8; 4]>) -> (Vec<u8>, Vec<u8>) {
    const ROW: usize = 512;
    let mut strip: Vec<_> = pixels.collect();
    let Some(&last) = strip.last() else { return (Vec::new(), Vec::new()) };
    strip.resize(strip.len().next_multiple_of(ROW), last);
    let rows = (strip.len() / ROW) as u16;
    let frame = Frame::from_rgba_speed(ROW as u16, rows, strip.as_flattened_mut(), QUANTISER_SPEED);
    let (mut colours, mut indices) = (frame.palette.unwrap_or_default(), frame.buffer.into_owned());
    if let Some((kept, [spare])) = colours.as_chunks::<3>().0.split_at_checked(255) {
        let distance =
            |colour: &[u8; 3]| (0..3).map(|i| u32::from(colour[i].abs_diff(spare[i]))).sum::<u32>();
        let nearest = (0..u8::MAX).min_by_key(|&index| distance(&kept[usize::from(index)])).unwrap_or(0);
        indices.iter_mut().filter(|index| **index == u8::MAX).for_each(|index| *index = nearest);
        colours.truncate(255 * 3);
    }
    (colours, indices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;

    #[test]
    fn the_frames_add_up_to_the_last_position() {
        let text = r#"TicTacToe(moves: ["e"], played: ["a", "c", "g"])"#;
        let level = Level::from_ron(&Source::decode("game.ron", text.as_bytes()).unwrap()).unwrap();
        let mut still = png::Decoder::new(std::io::Cursor::new(png(&level, 120))).read_info().unwrap();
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
