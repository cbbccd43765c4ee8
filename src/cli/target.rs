//! What a command works on: a game by name, such as `hex:size=7`, or a level file.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::engine::{Options, Spec, did_you_mean};
use crate::games::duel::{Duel, DuelLevel};
use crate::games::maze::import::Ends;
use crate::games::tiles::import::Hints;
use crate::games::{GameKind, Hex};
use crate::levels::{self, AnySetup, ImportHints, Level};
use crate::words::{Phrase, phrase};

/// Runs `$body` with `$duel` bound to a level's [`DuelLevel`], or fails if it has one player.
macro_rules! with_duel {
    ($level:expr, $duel:ident => $body:expr) => {
        match &$level.setup {
            $crate::levels::AnySetup::TicTacToe($duel) => $body,
            $crate::levels::AnySetup::Ultimate($duel) => $body,
            $crate::levels::AnySetup::Hex($duel) => $body,
            other => Err($crate::cli::Failure::Usage($crate::words::phrase!(
                "cli-needs-two-players",
                game = other.kind().name()
            ))),
        }
    };
}

pub(super) use with_duel;

// What other people's files leave unsaid.
#[derive(Args, Clone, Default)]
#[command(next_display_order = 50)]
pub(super) struct ImportArgs {
    #[arg(long, value_name = "ROW,COLUMN", value_parser = place)]
    pub start: Option<(usize, usize)>,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = place)]
    pub house: Option<(usize, usize)>,
    #[arg(long, value_parser = ["gap-last", "gap-first", "spiral"], ignore_case = true)]
    pub goal: Option<String>,
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size)]
    pub size: Option<(usize, usize)>,
}

impl ImportArgs {
    pub fn hints(&self) -> ImportHints {
        let goal = self.goal.as_deref().and_then(|name| name.parse().ok()).unwrap_or_default();
        let tiles = Hints { goal, size: self.size };
        ImportHints { maze: Ends { start: self.start, house: self.house }, tiles }
    }
}

/// Reads `ROWSxCOLUMNS`.
pub(super) fn size(text: &str) -> Result<(usize, usize), Phrase> {
    pair(text, &['x', 'X', '×']).ok_or_else(|| phrase!("cli-expected-pair", example = "4x6"))
}

fn place(text: &str) -> Result<(usize, usize), Phrase> {
    pair(text, &[',']).ok_or_else(|| phrase!("cli-expected-pair", example = "2,5"))
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (one, other) = text.split_once(separators)?;
    let read = |number: &str| number.trim().parse().ok().filter(|&number| number > 0);
    Some((read(one)?, read(other)?))
}

pub(super) fn game_kind(name: &str) -> Result<GameKind, Phrase> {
    GameKind::from_name(name).ok_or_else(|| did_you_mean(name, &GameKind::ALL.map(GameKind::name)))
}

/// Every level that the target holds: a list of puzzles has many.
pub(super) fn all_levels(target: &Path, import: &ImportArgs) -> Result<Vec<Level>, Failure> {
    let text = target.to_string_lossy();
    let name = text.split(':').next().unwrap_or_default();
    match game_kind(name) {
        Ok(kind) => Ok(vec![new_game(kind, &text.parse()?)?]),
        // A single letter before the colon is a drive on Windows.
        Err(hint) if !target.exists() && !name.contains(['.', '/', '\\']) && name.len() != 1 => {
            Err(Failure::Usage(phrase!("game-unknown", name = name, hint = hint)))
        }
        Err(_) => Ok(levels::load(target, &import.hints())?),
    }
}

/// The target's first level.
pub(super) fn level(target: &Path, import: &ImportArgs) -> Result<Level, Failure> {
    all_levels(target, import)?.into_iter().next().ok_or(Failure::Job(phrase!("file-empty")))
}

/// A game's starter level. Only Hex has options.
fn new_game(kind: GameKind, spec: &Spec) -> Result<Level, Phrase> {
    let setup = match kind {
        GameKind::Hex => AnySetup::Hex(DuelLevel::new(Hex::from_spec(spec)?)),
        _ => Options::check(spec, &[]).map(|_| AnySetup::starter(kind))?,
    };
    Ok(Level::new(&kind.title().to_string(), setup))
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
