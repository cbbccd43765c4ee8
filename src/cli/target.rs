//! What a command works on: a game by name, such as `hex:size=7`, or a level file.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::engine::OptionValue;
use crate::games::GameKind;
use crate::games::graph::Ends;
use crate::games::maze::import::{self as maze, Legend};
use crate::games::tiles::import::{self as tiles, GoalHint};
use crate::levels::{self, ImportHints, Level};
use crate::platform::storage;
use crate::terminal::{self, Failure};
use crate::words::{Phrase, did_you_mean, phrase, say};

/// Runs `$body` with `$setup` bound to what an `AnySetup` holds, or fails if its game has two players.
macro_rules! with_one_player {
    ($any:expr, $setup:ident => $body:expr) => {
        $crate::games::by_players!(&$any, $setup => $body, _ => {
            Err($crate::terminal::Failure::Usage($crate::words::phrase!("cli-needs-one-player", game = $any.kind().name())))
        })
    };
}

/// The same, the other way round.
macro_rules! with_two_players {
    ($any:expr, $setup:ident => $body:expr) => {
        $crate::games::by_players!(&$any, _ => {
            Err($crate::terminal::Failure::Usage($crate::words::phrase!("cli-needs-two-players", game = $any.kind().name())))
        }, $setup => $body)
    };
}

pub(super) use with_one_player;
pub(super) use with_two_players;

// What other people's files leave unsaid.
#[derive(Args, Clone, Default)]
#[command(next_display_order = 50)]
pub(super) struct ImportArgs {
    #[arg(long, value_name = "ROW,COLUMN", value_parser = place)]
    pub start: Option<(usize, usize)>,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = place)]
    pub house: Option<(usize, usize)>,
    #[arg(long, value_name = "wall=0,path=1,…", allow_hyphen_values = true)]
    pub legend: Option<Legend>,
    #[arg(long, value_name = "NAME|FILE")]
    pub goal: Option<GoalHint>,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = super::usage::value::<(usize, usize)>)]
    pub size: Option<(usize, usize)>,
    #[arg(long, value_name = "NODE")]
    pub from: Option<String>,
    #[arg(long, value_name = "NODE")]
    pub to: Vec<String>,
}

impl ImportArgs {
    pub fn ends(&self) -> Ends {
        Ends { from: self.from.clone(), to: self.to.clone(), are_provisional: false }
    }

    pub fn hints(&self) -> ImportHints {
        ImportHints {
            maze: maze::Hints {
                legend: self.legend.clone().unwrap_or_default(),
                start: self.start,
                house: self.house,
            },
            tiles: tiles::Hints { goal: self.goal.clone().unwrap_or_default(), size: self.size },
            graph: self.ends(),
            index: 0,
        }
    }
}

/// Says on standard error how somebody else's file was read, and what is in doubt.
fn tell_reading(target: &Path, levels: &[Level]) {
    let of_file = |cause: &Phrase| phrase!("problem-in-file", file = target, cause = cause.clone());
    if let Some(summary) = levels.first().and_then(|level| level.reading.summary.as_ref()) {
        terminal::note(of_file(summary));
    }
    let mut warnings: Vec<_> = levels.iter().flat_map(|level| &level.reading.warnings).collect();
    warnings.dedup();
    for warning in warnings.into_iter().take(10) {
        terminal::note(format_args!("{}: {}", say!("label-warning"), of_file(warning)));
    }
}

fn place(text: &str) -> Result<(usize, usize), Phrase> {
    OptionValue::read(&text.replace(',', "x"))
        .map_err(|_| super::usage::expected(phrase!("cli-expected-pair", example = "2,5")))
}

pub(super) fn game_kind(name: &str) -> Result<GameKind, Phrase> {
    GameKind::from_name(name)
        .ok_or_else(|| did_you_mean(name, &GameKind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>()))
}

/// Every level that the target holds: a list of puzzles has many.
pub(super) fn all_levels(target: &Path, import: &ImportArgs) -> Result<Vec<Level>, Failure> {
    let text = target.to_string_lossy();
    if let Some(link) = levels::Link::find(&text) {
        return Ok(vec![link?.level]);
    }
    let name = text.split(':').next().unwrap_or_default();
    match game_kind(name) {
        Ok(kind) => Ok(vec![Level::new(&kind.title().to_string(), kind.new_game(&text.parse()?)?)]),
        // A single letter before the colon is a drive on Windows.
        Err(hint) if !storage::exists(target) && !name.contains(['.', '/', '\\']) && name.len() != 1 => {
            Err(Failure::Usage(phrase!("game-unknown", name, hint)))
        }
        Err(_) => Ok(levels::load(target, &import.hints()).inspect(|levels| tell_reading(target, levels))?),
    }
}

/// The target's first level.
pub(super) fn level(target: &Path, import: &ImportArgs) -> Result<Level, Failure> {
    let levels = all_levels(target, import)?;
    if levels.len() > 1 {
        terminal::note(phrase!("reading-first-only", file = target, count = levels.len()));
    }
    Ok(import.hints().pick(levels))
}

/// The paths, with each folder replaced by the level files under it, if it has any.
pub(super) fn files(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expand = |path: &PathBuf| {
        Some(levels::files_under(path))
            .filter(|files| !files.is_empty())
            .unwrap_or_else(|| vec![path.clone()])
    };
    paths.iter().flat_map(expand).collect()
}
