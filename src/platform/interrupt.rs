//! Ctrl+C, and a request from the system to end.

use std::sync::atomic::{AtomicBool, Ordering};

/// What shells report of a command that Ctrl+C ended.
pub(crate) const STATUS: u8 = 130;

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static IS_HEARD: AtomicBool = AtomicBool::new(false);
#[cfg(not(target_family = "wasm"))]
static CLEAN_UP: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();

/// From now on the first Ctrl+C only asks, so that long work can give what it has. A second one exits.
pub(crate) fn catch() {
    IS_CAUGHT.store(true, Ordering::Relaxed);
    watch();
}

pub(crate) fn is_heard() -> bool {
    IS_HEARD.load(Ordering::Relaxed)
}

/// A process group of its own does not hear Ctrl+C, and nothing is dropped when a signal ends us.
#[cfg(not(target_family = "wasm"))]
pub(super) fn before_exit(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
    watch();
}

fn watch() {
    #[cfg(not(target_family = "wasm"))]
    {
        static WATCH: std::sync::Once = std::sync::Once::new();
        let hear = || {
            if IS_HEARD.swap(true, Ordering::Relaxed) || !IS_CAUGHT.load(Ordering::Relaxed) {
                CLEAN_UP.get().into_iter().for_each(|clean_up| clean_up());
                std::process::exit(STATUS.into());
            }
        };
        WATCH.call_once(|| drop(ctrlc::try_set_handler(hear)));
    }
}
