//! The picture on the tiles: one of ours, or a PNG of the player's.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::files::read_bytes;
use crate::picture::{Bitmap, Shape, Vec2, paint_shape};
use crate::platform::storage;
use crate::words::{Phrase, phrase};

/// Our pictures, by name and by art file.
const OURS: [(&str, &str); 3] =
    [("forest", "tiles-forest"), ("owl", "tiles-owl"), ("harbour", "tiles-harbour")];
/// Larger pictures are shrunk to this many pixels a side.
const LARGEST_SIDE: u32 = 1024;
const MOST_MEGAPIXELS: u64 = 50;

/// A picture by name. It is read when it is first drawn, so that solving never waits for it.
#[derive(Clone, Debug)]
pub(crate) struct Artwork {
    name: String,
    path: PathBuf,
    bitmap: Arc<OnceLock<Result<Arc<Bitmap>, Phrase>>>,
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Artwork {}

impl Artwork {
    pub fn ours() -> impl Iterator<Item = &'static str> {
        OURS.into_iter().map(|(name, _)| name)
    }

    /// The file `name` in `folder` if there is one, or else our picture of that name.
    pub fn new(name: &str, folder: &Path) -> Self {
        Self { name: name.to_owned(), path: folder.join(name), bitmap: Arc::default() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bitmap(&self) -> Result<Arc<Bitmap>, Phrase> {
        self.bitmap.get_or_init(|| self.load().map(Arc::new)).clone()
    }

    fn load(&self) -> Result<Bitmap, Phrase> {
        if storage::is_file(&self.path) {
            let bytes = read_bytes(&self.path).map_err(|error| error.summary())?;
            return decode(&bytes)
                .map_err(|cause| phrase!("tiles-picture-bad", name = &self.name, cause = cause));
        }
        let stem = self.path.file_stem().unwrap_or_default();
        match OURS.into_iter().find(|(name, _)| stem.eq_ignore_ascii_case(name)) {
            Some((_, art)) => Ok(paint_shape(&Shape::Art(art), Vec2::splat(768.0), 1.0)),
            None => {
                let ours = Self::ours().collect::<Vec<_>>().join(", ");
                Err(phrase!("tiles-picture-missing", name = &self.name, ours = ours))
            }
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Bitmap, Phrase> {
    let damaged = |_| phrase!("tiles-picture-not-png");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    let size = reader
        .output_buffer_size()
        .filter(|_| u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000);
    let mut samples =
        vec![0; size.ok_or_else(|| phrase!("tiles-picture-too-large", megapixels = MOST_MEGAPIXELS))?];
    let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
    let pixel = |x: u32, y: u32| match samples[(y * width + x) as usize * channels..][..channels] {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        ref colour => [colour[0], colour[1], colour[2], u8::MAX],
    };

    // Each pixel kept is the mean of a square of the original's.
    let step = width.max(height).div_ceil(LARGEST_SIDE);
    let (kept_width, kept_height) = (width.div_ceil(step), height.div_ceil(step));
    let mean = |index: u32| {
        let (left, top) = (index % kept_width * step, index / kept_width * step);
        let (mut sums, mut count) = ([0_u64; 4], 0);
        for y in top..height.min(top + step) {
            for x in left..width.min(left + step) {
                sums.iter_mut().zip(pixel(x, y)).for_each(|(sum, sample)| *sum += u64::from(sample));
                count += 1;
            }
        }
        sums.map(|sum| (sum / count) as u8)
    };
    Ok(Bitmap {
        width: kept_width,
        height: kept_height,
        pixels: (0..kept_width * kept_height).flat_map(mean).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_picture_is_read_and_shrunk() {
        let (folder, mut file) = (tempfile::tempdir().unwrap(), Vec::new());
        let stripes: Vec<u8> = (0..2048 * 2).map(|index| [0, 200][index % 2]).collect();
        png::Encoder::new(&mut file, 2048, 2).write_header().unwrap().write_image_data(&stripes).unwrap();
        std::fs::write(folder.path().join("mía.png"), &file).unwrap();
        std::fs::write(folder.path().join("cut.png"), &file[..file.len() / 2]).unwrap();

        let read = |name| Artwork::new(name, folder.path()).bitmap();
        let bitmap = read("mía.png").unwrap();
        assert_eq!((bitmap.width, bitmap.height, &bitmap.pixels[..4]), (1024, 1, &[100, 100, 100, 255][..]));
        assert_eq!(read("cut.png").unwrap_err().key(), "tiles-picture-bad");
        assert_eq!(read("gone.png").unwrap_err().key(), "tiles-picture-missing");
    }
}
