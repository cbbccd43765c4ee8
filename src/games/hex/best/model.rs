//! What `best` has learned, and the file that holds it.
//!
//! The file is a header and then little-endian floats: the playout patterns' logits, and the
//! network's weights.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::playout::{PATTERNS, Policy};
use crate::files::{FileError, read_bytes};
use crate::games::hex::field::Field;
use crate::games::hex::network::Network;
use crate::games::hex::network::weights::{Judgement, Weights};
use crate::search::vectors::Vectors;
use crate::words::{Phrase, phrase};

const SIGNATURE: &[u8] = b"Recreo Hex model";
const FORMAT: u32 = 1;
/// No trained weight comes near this, and sums of smaller ones cannot overflow.
const LARGEST_WEIGHT: f32 = 1e4;

pub(crate) struct Model {
    pub logits: Vec<f32>,
    pub policy: Policy,
    pub network: Network,
}

impl Model {
    pub fn new(logits: Vec<f32>, weights: Box<Weights>) -> Self {
        Self { policy: Policy::new(&logits), logits, network: Network::new(weights, Vectors::widest()) }
    }

    /// Positions get one of their two views by lot, so that the network's errors in each cancel.
    pub fn judge(&self, field: &Field) -> Judgement {
        self.network.judge(field, field.key() & 1 == 1)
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
        let format = u32::from_le_bytes(*format);
        if format != FORMAT {
            return Err(phrase!("format-unknown", found = format.to_string(), newest = FORMAT));
        }
        let weights: Vec<_> = body.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let is_whole = body.len() == size_of::<f32>() * (PATTERNS + Weights::COUNT);
        if !(is_whole && weights.iter().all(|weight| weight.abs() < LARGEST_WEIGHT)) {
            return Err(phrase!("hex-model-damaged"));
        }
        let ((logits, rest), mut network) = (weights.split_at(PATTERNS), Weights::zero());
        network.numbers_mut().copy_from_slice(rest);
        Ok(Self::new(logits.to_vec(), network))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.logits.iter().chain(self.network.weights.numbers());
        let header = SIGNATURE.iter().copied().chain(FORMAT.to_le_bytes());
        header.chain(weights.flat_map(|weight| weight.to_le_bytes())).collect()
    }
}
