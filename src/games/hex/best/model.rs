//! What `best` has learned, and the file that holds it.
//!
//! The file is a signature, the format and the number of layers, and then floats: the playout
//! patterns' logits, and the network's weights. All is little-endian. Format 1 has eight layers, and does not say so.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::playout::{PATTERNS, Policy};
use crate::files::{FileError, read_bytes};
use crate::games::hex::field::Field;
use crate::games::hex::grid::Grid;
use crate::games::hex::network::Network;
use crate::games::hex::network::weights::{Judgement, Weights};
use crate::search::vectors::Vectors;
use crate::words::{Phrase, phrase};

const SIGNATURE: &[u8] = b"Recreo Hex model";
const FORMAT: u32 = 2;
pub(crate) const MOST_LAYERS: usize = 48;
/// No trained weight comes near this, and sums of smaller ones cannot overflow.
const LARGEST_WEIGHT: f32 = 1e4;

pub(crate) struct Model {
    pub logits: Vec<f32>,
    pub policy: Policy,
    pub network: Network,
}

impl Model {
    pub fn new(logits: Vec<f32>, weights: Weights) -> Self {
        Self { policy: Policy::new(&logits), logits, network: Network::new(weights, Vectors::widest()) }
    }

    /// Positions get one of their two views by lot, so that the network's errors in each cancel.
    pub fn judge(&self, field: &Field) -> Judgement {
        self.network.judge(field, field.key() & 1 == 1)
    }

    /// About what a judgement costs, in the analysis's steps.
    pub fn work(grid: &Grid) -> u64 {
        40 * grid.area as u64
    }

    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Model>> = LazyLock::new(|| {
            Arc::new(
                Model::from_bytes(&crate::assets::bytes("models/hex.bin"))
                    .expect("the shipped model is whole"),
            )
        });
        Arc::clone(&SHIPPED)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&read_bytes(path)?).map_err(|cause| FileError::whole(path.display(), cause))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        let header = bytes.strip_prefix(SIGNATURE).and_then(|rest| rest.split_first_chunk());
        let (format, body) = header.ok_or_else(|| phrase!("hex-model-other-file"))?;
        let (depth, body) = match u32::from_le_bytes(*format) {
            1 => (8, body),
            FORMAT => {
                let (depth, body) = body.split_first_chunk().ok_or_else(|| phrase!("hex-model-damaged"))?;
                (u32::from_le_bytes(*depth) as usize, body)
            }
            other => return Err(phrase!("format-unknown", found = other.to_string(), newest = FORMAT)),
        };
        if depth > MOST_LAYERS || !depth.is_multiple_of(2) {
            return Err(phrase!("hex-model-damaged"));
        }
        let mut weights = Weights::zero(depth);
        let numbers: Vec<_> = body.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let is_whole = body.len() == size_of::<f32>() * (PATTERNS + weights.numbers_mut().count());
        if !(is_whole && numbers.iter().all(|number| number.abs() < LARGEST_WEIGHT)) {
            return Err(phrase!("hex-model-damaged"));
        }
        let (logits, rest) = numbers.split_at(PATTERNS);
        weights.numbers_mut().zip(rest).for_each(|(weight, number)| *weight = *number);
        Ok(Self::new(logits.to_vec(), weights))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = &self.network.weights;
        let numbers = self.logits.iter().chain(weights.parts().into_iter().flatten());
        let words =
            [FORMAT, weights.depth() as u32].into_iter().chain(numbers.map(|number| number.to_bits()));
        SIGNATURE.iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect()
    }
}
