//! Tables on disk. A file is a table's words and then a checksum of its name and of those words.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::Request;
use super::memory::blank;
use crate::files::save_atomically;

/// Part of every file's name. Raise it whenever the index or the meaning of a bit changes.
const FORMAT: u32 = 1;

pub(super) struct File {
    name: String,
    path: PathBuf,
}

impl File {
    pub fn new(folder: &Path, Request { grid, gap_home, .. }: Request, homes: &[usize]) -> Self {
        let homes: u64 = homes.iter().map(|cell| 1 << cell).sum();
        let name = format!("patterns-v{FORMAT}-{}x{}-gap{gap_home}-{homes:x}.bin", grid.rows, grid.columns);
        Self { path: folder.join(&name), name }
    }

    pub fn exists(&self) -> bool {
        self.path.is_file()
    }

    /// The table, unless it is missing, cut short or damaged.
    pub fn load(&self, words: usize) -> Option<Vec<u64>> {
        std::fs::metadata(&self.path).ok().filter(|file| file.len() == 8 * (words as u64 + 1))?;
        let mut bits = blank(words + 1);
        std::fs::File::open(&self.path).ok()?.read_exact(bytemuck::cast_slice_mut(&mut bits)).ok()?;
        (bits.pop()? == self.checksum(&bits)).then_some(bits)
    }

    pub fn save(&self, bits: &mut Vec<u64>) {
        bits.push(self.checksum(bits));
        // A cache that cannot be written only costs another build, so solving goes on.
        let _ = save_atomically(&self.path, bytemuck::cast_slice(bits));
        bits.pop();
    }

    /// Each round can be undone, so a change to any one word always changes the result.
    fn checksum(&self, bits: &[u64]) -> u64 {
        let words = self.name.bytes().map(u64::from).chain(bits.iter().copied());
        words.fold(0, |sum: u64, word| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}
