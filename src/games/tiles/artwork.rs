//! The picture on the tiles: one of ours, or a file of the player's.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::files::{FileError, read_bytes, save_atomically};
use crate::picture::{Bitmap, Photo, Shape, Vec2, paint_shape};
use crate::platform::{IS_BROWSER, storage};
use crate::words::{Phrase, phrase};

/// Our pictures, by name and by art file.
const OURS: [(&str, &str); 3] =
    [("forest", "tiles-forest"), ("owl", "tiles-owl"), ("harbour", "tiles-harbour")];
/// Larger pictures are shrunk to this many pixels a side.
const LARGEST_SIDE: u32 = 1024;
const MOST_MEGAPIXELS: u64 = 50;
/// Within the data folder. A picture that is not beside its level is looked for here.
pub(crate) const KEPT_PICTURES: &str = "pictures";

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

    /// A picture that has no file of its own, such as one in a zip.
    pub fn of_bytes(name: &str, bytes: &[u8]) -> Self {
        let bitmap = decode(name, bytes).map(Arc::new);
        Self { bitmap: Arc::new(bitmap.into()), ..Self::new(name, Path::new("")) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_ours(&self) -> bool {
        Self::ours().any(|ours| ours == self.name)
    }

    /// The same file, named from another folder. `None` if it is no file.
    pub fn seen_from(&self, folder: &Path) -> Option<Self> {
        // A folder that is still to be made has no links in it.
        let real = |path: &Path| {
            let path = std::path::absolute(Path::new(".").join(path)).ok()?;
            path.ancestors()
                .find_map(|made| Some(storage::real_path(made).ok()?.join(path.strip_prefix(made).ok()?)))
        };
        let own_folder = real(self.path.parent().filter(|_| storage::is_file(&self.path))?)?;
        let (picture, folder) = (own_folder.join(self.path.file_name()?), real(folder)?);
        let shared =
            picture.components().zip(folder.components()).take_while(|(one, other)| one == other).count();
        let up = folder.components().skip(shared).map(|_| Component::ParentDir).filter(|_| shared > 0);
        let name: PathBuf = up.chain(picture.components().skip(shared)).collect();
        Some(Self { name: name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"), ..self.clone() })
    }

    pub fn bitmap(&self) -> Result<Arc<Bitmap>, Phrase> {
        self.bitmap.get_or_init(|| self.load().map(Arc::new)).clone()
    }

    /// A page forgets the files that it is handed, so there the picture is copied to where it lasts.
    pub fn made_to_last(&self) -> Result<Self, FileError> {
        let is_passing = |data: &PathBuf| !self.path.starts_with(data) && storage::is_file(&self.path);
        match storage::data_folder().filter(|data| IS_BROWSER && is_passing(data)) {
            Some(data) => self.copied_to(&data.join(KEPT_PICTURES)),
            None => Ok(self.clone()),
        }
    }

    /// It gets a number if another picture there has its name: phones call them all `image.jpg`.
    fn copied_to(&self, folder: &Path) -> Result<Self, FileError> {
        let (bytes, own) =
            (read_bytes(&self.path)?, self.path.file_name().unwrap_or_default().to_string_lossy());
        let (mut name, mut number) = (own.to_string(), 1);
        while storage::exists(&folder.join(&name)) && read_bytes(&folder.join(&name))? != bytes {
            number += 1;
            name = storage::numbered(&own, number);
        }
        save_atomically(&folder.join(&name), &bytes)?;
        Ok(Self::new(&name, folder))
    }

    /// `None` for one of ours, and for one that is lost.
    fn file(&self) -> Option<PathBuf> {
        let kept = || Some(storage::data_folder()?.join(KEPT_PICTURES).join(self.path.file_name()?));
        [Some(self.path.clone()), kept()].into_iter().flatten().find(|path| storage::is_file(path))
    }

    fn load(&self) -> Result<Bitmap, Phrase> {
        if let Some(file) = self.file() {
            return decode(&self.name, &read_bytes(&file)?);
        }
        let stem = self.path.file_stem().unwrap_or_default();
        match OURS.into_iter().find(|(name, _)| stem.eq_ignore_ascii_case(name)) {
            Some((_, art)) => Ok(paint_shape(&Shape::Art(art), Vec2::splat(768.0), 1.0)),
            None => {
                let ours = Self::ours().collect::<Vec<_>>().join(", ");
                Err(phrase!("tiles-picture-missing", name = &self.name, ours))
            }
        }
    }
}

fn decode(name: &str, bytes: &[u8]) -> Result<Bitmap, Phrase> {
    let photo =
        Photo::decode(bytes, MOST_MEGAPIXELS).map_err(|cause| phrase!("tiles-picture-bad", name, cause))?;
    let (width, height) = (photo.width as u32, photo.height as u32);
    let pixel = |x: u32, y: u32| photo.pixel(x as usize, y as usize);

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
    fn a_kept_picture_replaces_no_other_of_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let keep = |bytes: &str| {
            std::fs::write(folder.path().join("image.jpg"), bytes).unwrap();
            Artwork::new("image.jpg", folder.path()).copied_to(&folder.path().join("kept")).unwrap().name
        };
        assert_eq!(["cat", "dog", "cat"].map(keep), ["image.jpg", "image-2.jpg", "image.jpg"]);
    }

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
