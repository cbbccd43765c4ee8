//! A black-and-white PNG at any scale: dark is forest, light is path.

use std::f64::consts::TAU;
use std::io::Cursor;
use std::ops::Range;

use super::Sketch;
use crate::games::maze::Ground;
use crate::words::{Phrase, phrase};

const MOST_MEGAPIXELS: usize = 70;
const LONGEST_SIDE_IN_PIXELS: usize = 20_000;

/// Which pixels are dark, inside the smallest rectangle that holds them all.
struct Ink {
    /// 1 or 0.
    dark: Vec<u8>,
    width: usize,
    height: usize,
    /// Whether it has more than two shades, as after smooth scaling.
    is_blurred: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Sketch, Phrase> {
    let ink = decode(bytes)?.cropped().ok_or_else(|| phrase!("maze-import-blank-picture"))?;
    let (across, down) = ink.changes();
    let (columns, rows) = (bands(&across), bands(&down));
    let unblurred = || {
        let thickness = ink.is_blurred.then(|| ink.wall_thickness())?;
        fitted_centres(&across, thickness).zip(fitted_centres(&down, thickness))
    };
    let (xs, ys) =
        thin_wall_centres(&columns).zip(thin_wall_centres(&rows)).or_else(unblurred).unwrap_or_else(|| {
            let tile = tile_size(columns.iter().chain(&rows).map(Range::len).collect());
            (tile_centres(&columns, tile), tile_centres(&rows, tile))
        });
    let mut sketch = Sketch::new(ys.len(), xs.len())?;
    for (row, y) in ys.iter().enumerate() {
        for (column, x) in xs.iter().enumerate() {
            sketch.set(
                row,
                column,
                if ink.dark[y * ink.width + x] == 1 { Ground::Tree } else { Ground::Path },
            );
        }
    }
    Ok(sketch)
}

fn decode(bytes: &[u8]) -> Result<Ink, Phrase> {
    let damaged = |error: png::DecodingError| phrase!("maze-import-bad-picture", cause = error.to_string());
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    if width.max(height) > LONGEST_SIDE_IN_PIXELS || width * height > MOST_MEGAPIXELS * 1_000_000 {
        return Err(phrase!(
            "maze-import-huge-picture",
            most = MOST_MEGAPIXELS,
            side = LONGEST_SIDE_IN_PIXELS
        ));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let darken = [darken::<1>, darken::<2>, darken::<3>, darken::<4>][channels - 1];
    // A row at a time, so that only one byte is ever held for each pixel.
    let (mut dark, mut line, mut shades) = (vec![0; width * height], Vec::new(), [false; 256]);
    let mut top = 0;
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        row.data().iter().step_by(channels).for_each(|&shade| shades[usize::from(shade)] = true);
        darken(row.data(), &mut line);
        if let png::InterlaceInfo::Adam7(pass) = row.interlace() {
            png::expand_interlaced_row(&mut dark, width, &line, pass, 8);
        } else {
            dark.iter_mut().skip(top * width).zip(&line).for_each(|(pixel, &is_dark)| *pixel = is_dark);
            top += 1;
        }
    }
    let is_blurred = shades.iter().filter(|&&is_used| is_used).count() > 2;
    Ok(Ink { dark, width, height, is_blurred })
}

/// Replaces `dark` with a 1 for each pixel that is dark and opaque, and a 0 for each other.
fn darken<const CHANNELS: usize>(samples: &[u8], dark: &mut Vec<u8>) {
    let is_dark = |pixel: &[u8; CHANNELS]| {
        let (colour, opacity) = pixel.split_at(if CHANNELS < 3 { 1 } else { 3 });
        let brightness: u16 = colour.iter().map(|&channel| u16::from(channel)).sum();
        u8::from((brightness < 128 * colour.len() as u16) & opacity.iter().all(|&opacity| opacity >= 128))
    };
    dark.clear();
    dark.extend(samples.as_chunks().0.iter().map(is_dark));
}

impl Ink {
    fn rows(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        self.dark.chunks_exact(self.width)
    }

    fn cropped(mut self) -> Option<Self> {
        let top = self.rows().position(|row| row.contains(&1))?;
        let bottom = self.rows().rposition(|row| row.contains(&1))?;
        let mut inked = vec![0; self.width];
        self.rows().for_each(|row| inked.iter_mut().zip(row).for_each(|(inked, dark)| *inked |= dark));
        let (left, right) =
            (inked.iter().position(|&ink| ink == 1)?, inked.iter().rposition(|&ink| ink == 1)?);
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        for y in 0..height {
            let start = (top + y) * self.width + left;
            self.dark.copy_within(start..start + width, y * width);
        }
        self.dark.truncate(width * height);
        Some(Self { width, height, ..self })
    }

    /// For each column, and then each row, how many of its pixels differ from the one before.
    fn changes(&self) -> (Vec<usize>, Vec<usize>) {
        const { assert!(LONGEST_SIDE_IN_PIXELS <= u16::MAX as usize) };
        let mut across = vec![0_u16; self.width];
        for row in self.rows() {
            for (count, (pixel, before)) in across[1..].iter_mut().zip(row[1..].iter().zip(row)) {
                *count += u16::from(pixel ^ before);
            }
        }
        let differing = |(row, above): (&[u8], &[u8])| {
            row.iter().zip(above).map(|(pixel, above)| u16::from(pixel ^ above)).sum::<u16>()
        };
        let down = [0].into_iter().chain(self.rows().skip(1).zip(self.rows()).map(differing));
        (across.into_iter().map(usize::from).collect(), down.map(usize::from).collect())
    }

    /// The commonest length of a run of dark pixels, or of light ones if that is less.
    fn wall_thickness(&self) -> usize {
        const ROWS_SAMPLED: usize = 997;
        let mut counts = [vec![0_u32; self.width + 1], vec![0; self.width + 1]];
        for run in self
            .rows()
            .step_by(self.height.div_ceil(ROWS_SAMPLED))
            .flat_map(|row| row.chunk_by(|one, other| one == other))
        {
            counts[usize::from(run[0])][run.len()] += 1;
        }
        let commonest = |counts: &Vec<u32>| (1..=self.width).rev().max_by_key(|&length| counts[length]);
        counts.iter().filter_map(commonest).min().unwrap_or(1)
    }
}

/// Cuts one axis wherever the picture changes. `changes` counts the pixels that differ from the
/// line before.
fn bands(changes: &[usize]) -> Vec<Range<usize>> {
    let inner = (1..changes.len()).filter(|&line| changes[line] > 0);
    let edges: Vec<usize> = [0].into_iter().chain(inner).chain([changes.len()]).collect();
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Smooth scaling rounds corners, so there are changes on every line. Most still fall between
/// tiles: this finds the number of equal tiles, about `thickness` wide, whose edges fit them best.
fn fitted_centres(changes: &[usize], thickness: usize) -> Option<Vec<usize>> {
    let (length, total) = (changes.len(), changes.iter().sum::<usize>() as f64);
    let wave: Vec<f64> = (0..length).map(|phase| (TAU * phase as f64 / length as f64).cos()).collect();
    let fit = |tiles: usize| {
        // Line by line, the phase is `line * tiles % length`.
        let onward = |&phase: &usize| Some((phase + tiles).checked_sub(length).unwrap_or(phase + tiles));
        let phases = std::iter::successors(Some(0), onward);
        changes.iter().zip(phases).map(|(&count, phase)| count as f64 * wave[phase]).sum::<f64>() / total
    };
    let likely = (2 * length / (3 * thickness)).max(1)..=(3 * length / (2 * thickness)).min(length / 2);
    let (tiles, _) = likely
        .map(|tiles| (tiles, fit(tiles)))
        .filter(|&(_, fit)| fit > 0.5)
        .max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((0..tiles).map(|tile| (2 * tile + 1) * length / (2 * tiles)).collect())
}

/// The middle of each wall and corridor, if thin walls alternate with much wider corridors as in
/// a printed maze. A band may hold several, where neighbours look alike.
fn thin_wall_centres(bands: &[Range<usize>]) -> Option<Vec<usize>> {
    let wall = bands.iter().map(Range::len).min()?;
    let corridor = bands.iter().map(Range::len).filter(|&width| width > 2 * wall + 1).min()?;
    let mut centres = Vec::new();
    for (index, band) in bands.iter().enumerate() {
        let is_before_wall = bands.get(index + 1).is_some_and(|next| next.len() < corridor);
        let mut edge = band.start;
        loop {
            let width = if centres.len() % 2 == 0 { wall } else { corridor };
            centres.push(Some(edge + width / 2).filter(|centre| band.contains(centre))?);
            edge += width;
            let ends_in_wall = centres.len() % 2 == 0 && !is_before_wall;
            if band.end.saturating_sub(edge) <= if ends_in_wall { wall / 2 } else { corridor / 2 } {
                break;
            }
        }
    }
    (centres.len() % 2 == 1).then_some(centres)
}

/// The side of a tile in pixels, which need not be whole.
fn tile_size(mut widths: Vec<usize>) -> f32 {
    let least = widths.iter().copied().min().unwrap_or(1);
    widths.retain(|&width| width < 2 * least && width <= least + 1 + least / 4);
    widths.iter().sum::<usize>() as f32 / widths.len() as f32
}

fn tile_centres(bands: &[Range<usize>], tile: f32) -> Vec<usize> {
    let centres = |band: &Range<usize>| {
        let (start, length) = (band.start, band.len());
        let tiles = (length as f32 / tile).round().max(1.0) as usize;
        (0..tiles).map(move |index| start + (2 * index + 1) * length / (2 * tiles))
    };
    bands.iter().flat_map(centres).collect()
}
