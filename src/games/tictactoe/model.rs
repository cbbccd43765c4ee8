//! What a learner has learnt, and its versioned RON file.

use std::path::Path;
use std::sync::{Arc, Mutex};

use super::TicTacToe;
use super::network::Network;
use super::qlearning::QTable;
use super::rules::Cell;
use crate::assets;
use crate::engine::{Insight, Rng};
use crate::files::{FieldWriter, Fields, FileError, Problem, Source, read_bytes, save_atomically};
use crate::platform::threads::locked;
use crate::words::{Phrase, phrase};

/// The newest model format. Raising it needs a migration, and a sample of the old one as a test.
const FORMAT: u32 = 1;
/// How many parsed models are remembered.
const REMEMBERED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModelKind {
    QLearning,
    Network,
}

impl ModelKind {
    pub const BOTH: [Self; 2] = [Self::QLearning, Self::Network];

    /// The name of its agent, and of its shipped model.
    pub fn name(self) -> &'static str {
        ["qlearning", "network"][self as usize]
    }

    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("tictactoe-{}", self.name()))
    }

    /// The word that opens its files.
    fn tag(self) -> &'static str {
        ["QTable", "Network"][self as usize]
    }
}

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Model {
    Table(Arc<QTable>),
    Network(Arc<Network>),
}

impl Model {
    /// `assets/models/tictactoe-<name>.ron`.
    pub fn shipped(name: &str, learner: ModelKind) -> Result<Self, FileError> {
        let file = format!("models/tictactoe-{name}.ron");
        Self::from_bytes(&file, &assets::bytes(&file), learner)
    }

    pub fn load(path: &Path, learner: ModelKind) -> Result<Self, FileError> {
        Self::from_bytes(&path.display().to_string(), &read_bytes(path)?, learner)
    }

    /// A match builds its agents anew for each game, so the same bytes are parsed only once.
    fn from_bytes(file: &str, bytes: &[u8], learner: ModelKind) -> Result<Self, FileError> {
        static RECENT: Mutex<Vec<(Vec<u8>, Model)>> = Mutex::new(Vec::new());
        let mut recent = locked(&RECENT);
        if let Some((_, model)) =
            recent.iter().find(|(old, model)| old == bytes && model.learner() == learner)
        {
            return Ok(model.clone());
        }
        let model = Self::read(&Source::decode(file, bytes)?, learner)?;
        recent.insert(0, (bytes.to_vec(), model.clone()));
        recent.truncate(REMEMBERED);
        Ok(model)
    }

    pub fn read(source: &Source, learner: ModelKind) -> Result<Self, FileError> {
        source.check_ordinary_size()?;
        let mut fields = Fields::parse(source)?;
        let found = ModelKind::BOTH[fields.tag_among(&ModelKind::BOTH.map(ModelKind::tag))?];
        if found != learner {
            let fault = phrase!("model-mismatched", found = found.name(), needed = learner.name());
            return Err(FileError::new(source, vec![Problem::at(fields.tag_span(), fault)]));
        }
        fields.format_version(FORMAT)?;
        let model = match learner {
            ModelKind::QLearning => QTable::read(&mut fields).map(Arc::new).map(Self::Table),
            ModelKind::Network => Network::read(&mut fields).map(Arc::new).map(Self::Network),
        };
        fields.finish(model)
    }

    pub fn to_ron(&self) -> String {
        let mut ron = FieldWriter::new(self.learner().tag(), FORMAT);
        match self {
            Self::Table(table) => table.write(&mut ron),
            Self::Network(network) => network.write(&mut ron),
        }
        ron.finish()
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        save_atomically(path, self.to_ron().as_bytes())
    }

    pub fn learner(&self) -> ModelKind {
        match self {
            Self::Table(_) => ModelKind::QLearning,
            Self::Network(_) => ModelKind::Network,
        }
    }

    pub(super) fn think(&self, board: &TicTacToe, rng: &mut Rng) -> Insight<Cell> {
        match self {
            Self::Table(table) => table.think(board, rng),
            Self::Network(network) => network.think(board, rng),
        }
    }
}
