//! What Recreo keeps from one run to the next: a profile of settings and results, and beside it a file
//! for each thing that a person has made.

mod archive;
mod contents;
mod folder;
mod kept_game;
mod score;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use archive::{is_export, is_plain_path};
#[cfg(test)]
pub(crate) use contents::Profile;
pub(crate) use folder::{AGENTS, ANSWERS, DAMAGED, DECKS, FINISHED, MODELS, PACKS, PICTURES, TREES};
pub(crate) use kept_game::{FriendlyScore, KeptGame, Standing};
pub(crate) use score::{Help, MOST_STARS, PersonalBest, Score};
pub(crate) use store::{Store, Written};
