//! Where a user's own files live.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Settings, saved games and the user's levels. `RECREO_HOME` overrides the system's choice.
pub(crate) fn data_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(etcetera::choose_base_strategy().ok()?.data_dir().join("recreo")))
}

/// Tables that can be built again.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    chosen_home()
        .map(|home| home.join("cache"))
        .or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("recreo")))
}

fn chosen_home() -> Option<PathBuf> {
    if cfg!(test) {
        // Tests must neither see nor touch the files of whoever runs them.
        return Some(std::env::current_exe().ok()?.with_file_name("recreo-test-home"));
    }
    std::env::var_os("RECREO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}
