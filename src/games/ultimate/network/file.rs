//! A network's weights on disk.

use std::path::Path;

use super::FILTERS;
use super::features::FEATURES;
use crate::engine::Options;
use crate::files::FileError;
use crate::training::WeightsFile;
use crate::words::Phrase;

const FILE: WeightsFile =
    WeightsFile { title: "Recreo Ultimate network", learner: "ultimate", formats: &[FILTERS * FEATURES] };

/// The weight of each filter for each feature.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights(pub(crate) Vec<[i16; FILTERS]>);

impl Weights {
    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.write(self.0.as_flattened())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        FILE.read(bytes).map(Self::in_rows)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        FILE.load(path).map(Self::in_rows)
    }

    pub fn given(options: &Options) -> Result<Option<Self>, Phrase> {
        Ok(FILE.given(options)?.map(Self::in_rows))
    }

    fn in_rows(weights: Vec<i16>) -> Self {
        Self(weights.as_chunks().0.to_vec())
    }
}
