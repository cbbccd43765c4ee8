//! Six classic AI games, with agents that say why they act.
//!
//! The library gives the rules of each game ([`games`]) and the vocabulary that agents share
//! ([`engine`]). The executable adds the window and the terminal.

// Some helpers below the window are called only by it.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod assets;
mod class;
mod cli;
pub mod engine;
mod experiment;
mod export;
mod external;
mod files;
pub mod games;
#[cfg(feature = "gui")]
mod gui;
mod jobs;
mod lab;
mod levels;
mod packs;
mod picture;
mod platform;
mod profile;
mod record;
mod search;
mod terminal;
#[cfg(test)]
mod testing;
mod training;
pub mod words;

pub use cli::run;
