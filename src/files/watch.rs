//! Follows files, and says which have changed.
//!
//! Looking, unlike the system's file events, works the same however an editor saves, and in a page.
//! A file may be empty, half written or gone in mid-save, so a change is told only once two looks in
//! a row have found the same.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::read_bytes;
use crate::jobs;
use crate::platform::storage::{self, Stamp};

const LOOK_PERIOD: Duration = Duration::from_millis(200);

/// Tells of all the files at once, and from then on of those that are new, changed or gone.
/// `paths` is asked at each look, so that it can search a folder. It never ends.
pub(crate) async fn watch(mut paths: impl FnMut() -> Vec<PathBuf>, mut tell: impl FnMut(Vec<PathBuf>)) {
    let mut files = Watched::default();
    files.look(paths());
    files.0.values_mut().for_each(|seen| seen.told = seen.checksum);
    tell(files.0.keys().cloned().collect());
    loop {
        jobs::sleep(LOOK_PERIOD).await;
        let changed = files.look(paths());
        if !changed.is_empty() {
            tell(changed);
        }
    }
}

/// What tells one version of a file from another. `None` if there is no such file.
pub(crate) fn checksum(path: &Path) -> Option<u32> {
    storage::is_file(path).then(|| crc32fast::hash(&read_bytes(path).unwrap_or_default()))
}

#[derive(Default)]
struct Watched(BTreeMap<PathBuf, Seen>);

#[derive(Default)]
struct Seen {
    /// `None` if the file could change and look the same.
    stamp: Option<Stamp>,
    checksum: Option<u32>,
    told: Option<u32>,
}

impl Watched {
    /// Only files whose size or time has changed are read.
    fn look(&mut self, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let mut now = BTreeMap::from_iter(self.0.keys().map(|path| (path.clone(), false)));
        now.extend(paths.into_iter().map(|path| (path, true)));
        let mut changed = Vec::new();
        for (path, is_listed) in now {
            let before = self.0.remove(&path).unwrap_or_default();
            let stamp = Stamp::of(&path).filter(|stamp| is_listed && stamp.is_settled());
            let is_untouched = stamp.is_some() && stamp == before.stamp;
            let checksum =
                if is_untouched { before.checksum } else { is_listed.then(|| checksum(&path)).flatten() };
            let told = if checksum == before.checksum { checksum } else { before.told };
            changed.extend((told != before.told).then(|| path.clone()));
            if checksum.or(told).is_some() {
                self.0.insert(path, Seen { stamp, checksum, told });
            }
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// For each of some looks, whether it told of the file.
    fn looks<const N: usize>(watched: &mut Watched, file: &Path) -> [bool; N] {
        [(); N].map(|()| watched.look(vec![file.to_owned()]) == [file])
    }

    #[test]
    fn a_change_is_told_once_and_never_halfway() {
        let folder = tempfile::tempdir().unwrap();
        let (file, watched) = (&folder.path().join("mine.ron"), &mut Watched::default());
        fs::write(file, "one").unwrap();
        assert_eq!(looks(watched, file), [false, true, false]);
        let by_truncating = |file: &Path| fs::write(file, "t").unwrap();
        let by_renaming = |file: &Path| fs::rename(file, file.with_extension("ron~")).unwrap();
        for (begin_save, text) in [(by_truncating as fn(&Path), "two"), (by_renaming, "three")] {
            begin_save(file);
            assert_eq!(looks(watched, file), [false]);
            fs::write(file, text).unwrap();
            assert_eq!(looks(watched, file), [false, true, false]);
        }
        fs::write(file, "three").unwrap();
        assert_eq!(looks(watched, file), [false, false]);
        fs::remove_file(file).unwrap();
        assert_eq!(looks(watched, file), [false, true, false]);
    }

    #[test]
    fn a_save_of_the_same_size_and_time_is_seen() {
        let folder = tempfile::tempdir().unwrap();
        let (file, watched) = (&folder.path().join("mine.ron"), &mut Watched::default());
        fs::write(file, "one").unwrap();
        let time = fs::metadata(file).unwrap().modified().unwrap();
        assert_eq!(looks(watched, file), [false, true]);
        fs::write(file, "two").unwrap();
        fs::File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
        assert_eq!(looks(watched, file), [false, true]);
    }
}
