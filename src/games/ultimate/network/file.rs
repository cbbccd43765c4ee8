//! A network's weights on disk: a line that names the format, then 16-bit numbers, low byte first.

use super::FILTERS;
use super::features::FEATURES;
use crate::words::{Phrase, phrase};

const SIGNATURE: &str = "Recreo Ultimate network, format ";
/// A change to the features or to the number of filters needs a new format.
const FORMAT: u32 = 1;

/// The weight of each filter for each feature.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights(pub(crate) Vec<[i16; FILTERS]>);

impl Weights {
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        format!("{SIGNATURE}{FORMAT}\n").bytes().chain(numbers).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        let header_and_numbers = || {
            let rest = bytes.strip_prefix(SIGNATURE.as_bytes())?;
            let (format, numbers) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
            Some((str::from_utf8(format).ok()?.trim().parse::<u32>().ok()?, &numbers[1..]))
        };
        let (format, numbers) = header_and_numbers().ok_or_else(|| phrase!("ultimate-model-foreign"))?;
        if format != FORMAT {
            return Err(phrase!("format-unknown", found = format, newest = FORMAT));
        }
        let expected = 2 * FILTERS * FEATURES;
        if numbers.len() != expected {
            return Err(phrase!("ultimate-model-damaged", found = numbers.len(), expected = expected));
        }
        let row = |row: &[u8]| std::array::from_fn(|at| i16::from_le_bytes([row[2 * at], row[2 * at + 1]]));
        Ok(Self(numbers.chunks_exact(2 * FILTERS).map(row).collect()))
    }
}
