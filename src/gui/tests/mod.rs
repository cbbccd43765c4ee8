//! The whole game with no window: real panels and scenes, driven by made-up input.

mod classroom;
mod driver;
mod editing;
mod heap;
mod journey;
mod keeping;
mod keyboard;
mod leaks;
mod links;
mod monkey;
mod phones;
mod play;
mod playing;
mod results;
mod saving_edits;
mod thinking;

use std::path::PathBuf;

pub(crate) use driver::{Driver, button_event};
use tempfile::TempDir;

use crate::games::GameKind;
use crate::levels::Level;

fn starter(kind: GameKind) -> Level {
    Level::new("Starter", kind.starter())
}

/// A file in a folder of its own, which lasts while it is held.
pub(crate) fn file(name: &str, text: &str) -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    (folder.path().join(name), folder)
}

/// Seats that finish a starter level quickly.
fn quick_agents(kind: GameKind) -> &'static [&'static str] {
    match kind {
        _ if kind.has_two_players() => &["random", "random"],
        _ if kind.has_chance() => kind.facts().showcase,
        _ => &["bfs"],
    }
}

/// Runs some of these tests in a process of their own, with a variable set.
fn run_again(filters: &[&str], variable: &str) {
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(filters)
        .env(variable, "1")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    print!("{said}");
    assert!(output.status.success() && !said.contains(" 0 passed"));
}

#[test]
fn everything_works_without_threads_too() {
    if crate::platform::threads::exist() {
        run_again(&["gui::", "jobs::", "--skip", "monkey"], crate::platform::threads::NO_THREADS);
    }
}
