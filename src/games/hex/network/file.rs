//! A model's file: a signature, the format, the number of layers, and then the weights in the order
//! of [`Weights::parts`], each a bfloat16: the upper half of a float. All is little-endian.
//!
//! Formats 1 and 2 have whole floats, after patterns for playouts that nothing uses. Format 1 has
//! eight layers, and does not say so.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::Model;
use super::weights::Weights;
use crate::files::{FileError, read_bytes};
use crate::search::vectors::Vectors;
use crate::words::{Phrase, phrase};

const SIGNATURE: &[u8] = b"Recreo Hex model";
const FORMAT: u32 = 3;
const PATTERNS: usize = 13 * 729;
pub(crate) const MOST_LAYERS: usize = 48;
/// No trained weight comes near this, and sums of smaller ones stay finite.
const LARGEST_WEIGHT: f32 = 1e4;

impl Model {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Model>> = LazyLock::new(|| {
            let bytes = crate::assets::bytes("models/hex.bin");
            Arc::new(Model::from_bytes(&bytes).expect("the shipped model is whole"))
        });
        Arc::clone(&SHIPPED)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&read_bytes(path)?).map_err(|cause| FileError::whole(path.display(), cause))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        let header = bytes.strip_prefix(SIGNATURE).and_then(|rest| rest.split_first_chunk());
        let (format, body) = header.ok_or_else(|| phrase!("hex-model-other-file"))?;
        let (format, damaged) = (u32::from_le_bytes(*format), || phrase!("hex-model-damaged"));
        let (depth, body) = match format {
            1 => (8, body),
            2 | FORMAT => {
                let (depth, body) = body.split_first_chunk().ok_or_else(damaged)?;
                (u32::from_le_bytes(*depth) as usize, body)
            }
            other => return Err(phrase!("format-unknown", found = other.to_string(), newest = FORMAT)),
        };
        if depth > MOST_LAYERS || !depth.is_multiple_of(2) {
            return Err(damaged());
        }
        let (mut weights, (width, unused)) =
            (Weights::zero(depth), if format == FORMAT { (2, 0) } else { (4, PATTERNS) });
        let is_whole = body.len() == width * (unused + weights.numbers_mut().count());
        for (weight, bytes) in weights.numbers_mut().zip(body.chunks_exact(width).skip(unused)) {
            *weight = f32::from_bits(bytes.iter().fold(0, |bits, &byte| bits >> 8 | u32::from(byte) << 24));
        }
        if !(is_whole && weights.numbers_mut().all(|weight| weight.abs() < LARGEST_WEIGHT)) {
            return Err(damaged());
        }
        Ok(Self::new(weights, Vectors::widest()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [FORMAT, self.weights.depth() as u32].map(u32::to_le_bytes);
        let rounded = |weight: &f32| ((weight.to_bits().wrapping_add(0x8000) >> 16) as u16).to_le_bytes();
        let weights = self.weights.parts().into_iter().flatten().flat_map(rounded);
        SIGNATURE.iter().chain(header.as_flattened()).copied().chain(weights).collect()
    }
}
