//! The list of agents.

use std::path::{Path, PathBuf};

use super::model::{Model, ModelKind};
use super::{TicTacToe, minimax};
use crate::engine::{Entry, OptionInfo, Options, Rng, Spec};
use crate::files::FileError;
use crate::games::two_player::graded::{self, Grade, Graded};
use crate::games::two_player::{BoxedAgent, at_once, mcts_agent, mole};
use crate::words::Phrase;

/// The agent, and the shipped model, of a network whose training was cut short.
pub(crate) const EARLY_NETWORK: &str = "network-early";

const MCTS: [OptionInfo; 4] = mcts_agent::options("30000", "", "2");
const MODEL: [OptionInfo; 1] = [OptionInfo::new("model", "")];
/// Every analyst is given a time. A table lookup never needs it.
const MINIMAX: [OptionInfo; 2] = [OptionInfo::new("depth", "9"), OptionInfo::new("time", "")];

/// Easy builds its own lines and never looks at yours. Medium overlooks forks, and now and then a threat.
impl Graded for TicTacToe {
    const GRADES: [Grade; 3] = [
        Grade { adviser: "minimax:depth=1", slack: 0.5 },
        Grade { adviser: "minimax:depth=2", slack: 0.45 },
        Grade { adviser: "minimax", slack: 0.0 },
    ];
}

pub(super) fn entries() -> Vec<Entry<BoxedAgent<TicTacToe>>> {
    let mut entries = vec![
        Entry {
            name: "minimax",
            card: "tictactoe-minimax",
            options: &MINIMAX,
            build: |options, mut rng| {
                options.given::<std::time::Duration>("time")?;
                let depth = options.within("depth", 1..=9)?;
                Ok(at_once(move |board| Some(minimax::think_ahead(board, depth, &mut rng))))
            },
        },
        Entry {
            name: "qlearning",
            card: "tictactoe-qlearning",
            options: &MODEL,
            build: |options, rng| trained("qlearning", options, rng),
        },
        mcts_agent::entry(&MCTS),
        Entry {
            name: "network",
            card: "tictactoe-network",
            options: &MODEL,
            build: |options, rng| trained("network", options, rng),
        },
        Entry {
            name: EARLY_NETWORK,
            card: "tictactoe-network-early",
            options: &[],
            build: |options, rng| trained(EARLY_NETWORK, options, rng),
        },
    ];
    entries.extend(graded::entries());
    entries.push(mole::entry());
    entries
}

/// What one of the three learning agents plays from: the option `model`, or else its shipped model.
pub(crate) fn model_of(agent: &Spec) -> Result<Model, FileError> {
    let learner =
        if agent.name == ModelKind::QLearning.name() { ModelKind::QLearning } else { ModelKind::Network };
    match agent.get("model") {
        Some(path) => Model::load(Path::new(path), learner),
        None => Model::shipped(&agent.name, learner),
    }
}

fn trained(name: &str, options: &Options, mut rng: Rng) -> Result<BoxedAgent<TicTacToe>, Phrase> {
    let path = options.given::<PathBuf>("model")?;
    let agent = path.iter().fold(Spec::named(name), |agent, path| agent.with("model", path.display()));
    let model = model_of(&agent)?;
    Ok(at_once(move |board| Some(model.think(board, &mut rng))))
}
