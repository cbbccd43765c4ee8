//! Tables on disk. A file is a table's words and then a checksum of its name and of those words.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::TableKey;
use super::memory::blank;
use crate::files::save_atomically;
use crate::platform::storage;

/// Part of every file's name. Raise it whenever the index or the meaning of a bit changes.
const FORMAT: u32 = 2;

pub(super) struct File {
    name: String,
    path: PathBuf,
}

impl File {
    pub fn new(folder: &Path, TableKey { grid, gap_home, .. }: TableKey, homes: &[usize]) -> Self {
        let homes: u64 = homes.iter().map(|cell| 1 << cell).sum();
        let name = format!("patterns-v{FORMAT}-{}x{}-gap{gap_home}-{homes:x}.bin", grid.rows, grid.columns);
        Self { path: folder.join(&name), name }
    }

    pub fn is_there(&self) -> bool {
        storage::is_file(&self.path)
    }

    /// The table, unless it is missing, cut short or damaged.
    pub fn load(&self, words: usize) -> Option<Vec<u64>> {
        let (mut file, _) =
            storage::open(&self.path).ok().filter(|&(_, length)| length == 8 * (words as u64 + 1))?;
        let mut bits = blank(words + 1);
        file.read_exact(bytemuck::cast_slice_mut(&mut bits)).ok()?;
        (bits.pop()? == self.checksum(&bits)).then_some(bits)
    }

    pub fn save(&self, bits: &mut Vec<u64>) {
        bits.push(self.checksum(bits));
        // A cache that cannot be written only costs another build, so solving goes on.
        let _ = save_atomically(&self.path, bytemuck::cast_slice(bits));
        bits.pop();
    }

    fn checksum(&self, bits: &[u64]) -> u64 {
        let mut sum = crc32fast::Hasher::new();
        [self.name.as_bytes(), bytemuck::cast_slice(bits)].into_iter().for_each(|bytes| sum.update(bytes));
        sum.finalize().into()
    }
}
