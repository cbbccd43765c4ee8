//! A model on disk: a line that names it and its format, then 16-bit weights, low byte first.

use std::path::{Path, PathBuf};

use crate::engine::Options;
use crate::files::{FileError, read_bytes};
use crate::words::{Phrase, phrase};

pub(crate) struct WeightsFile {
    pub title: &'static str,
    /// The learner that writes it.
    pub learner: &'static str,
    /// How many weights each format has, from format 1. Those that an older file lacks are 0.
    pub formats: &'static [usize],
}

impl WeightsFile {
    pub fn write(&self, weights: &[i16]) -> Vec<u8> {
        let numbers = weights.iter().flat_map(|weight| weight.to_le_bytes());
        format!("{}, format {}\n", self.title, self.formats.len()).bytes().chain(numbers).collect()
    }

    pub fn read(&self, bytes: &[u8]) -> Result<Vec<i16>, Phrase> {
        let header_and_numbers = || {
            let rest = bytes.strip_prefix(format!("{}, format ", self.title).as_bytes())?;
            let (format, numbers) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
            Some((str::from_utf8(format).ok()?.trim().parse::<u32>().ok()?, &numbers[1..]))
        };
        let (format, numbers) =
            header_and_numbers().ok_or_else(|| phrase!("model-foreign", learner = self.learner))?;
        let Some(&weights) = self.formats.get((format as usize).wrapping_sub(1)) else {
            return Err(phrase!("format-unknown", found = format, newest = self.formats.len()));
        };
        if numbers.len() != 2 * weights {
            return Err(phrase!("model-damaged", found = numbers.len(), expected = 2 * weights));
        }
        let stored = numbers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Ok(stored.chain(std::iter::repeat(0)).take(self.formats[self.formats.len() - 1]).collect())
    }

    pub fn load(&self, path: &Path) -> Result<Vec<i16>, FileError> {
        self.read(&read_bytes(path)?).map_err(|cause| FileError::whole(path.display(), cause))
    }

    /// The weights of the file that the option `model` names, if it is given.
    pub fn given(&self, options: &Options) -> Result<Option<Vec<i16>>, Phrase> {
        options
            .given("model")?
            .map(|path: PathBuf| self.load(&path))
            .transpose()
            .map_err(|error| error.summary())
    }
}
