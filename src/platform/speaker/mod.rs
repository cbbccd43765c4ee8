//! Sound out. With no device everything here still works, and nothing is heard.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;

pub(crate) use system::Speaker;

/// Samples a second, in one channel.
pub(crate) const SAMPLE_RATE: u32 = 24_000;

pub(crate) type Clip = std::sync::Arc<[f32]>;
