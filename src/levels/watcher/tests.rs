use std::fs;

use tempfile::TempDir;

use super::*;
use crate::games::tiles::Goal;

fn named(name: &str) -> String {
    format!("TicTacToe(name: {name:?})")
}

/// A watcher that has seen one folder with one level, and that level's file.
fn watched() -> (TempDir, Watcher, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.ron");
    fs::write(&file, named("one")).unwrap();
    let mut watcher = Watcher::over(None, vec![folder.path().to_owned()]);
    assert_eq!(news(&mut watcher, 2), "one");
    (folder, watcher, file)
}

/// What some looks find, in words.
fn news(watcher: &mut Watcher, looks: usize) -> String {
    let words = |change| match change {
        Change::Read(Listing { level: Err(_), kind, .. }) => format!("broken {kind:?}"),
        Change::Read(listing) => listing.name(),
        Change::Gone(_) => "gone".to_owned(),
    };
    (0..looks).flat_map(|_| watcher.look()).map(words).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_save_of_the_same_size_and_time_is_seen() {
    let (_folder, mut watcher, file) = watched();
    let time = fs::metadata(&file).unwrap().modified().unwrap();
    fs::write(&file, named("two")).unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
    assert_eq!(news(&mut watcher, 1), "two");
}

#[test]
fn a_save_caught_halfway_is_never_shown() {
    let (_folder, mut watcher, file) = watched();
    let by_truncating = |file: &Path| fs::write(file, "TicTac").unwrap();
    let by_renaming = |file: &Path| fs::rename(file, file.with_extension("ron~")).unwrap();
    for (begin_save, name) in [(by_truncating as fn(&Path), "two"), (by_renaming, "three")] {
        begin_save(&file);
        assert_eq!(news(&mut watcher, 1), "");
        fs::write(&file, named(name)).unwrap();
        assert_eq!(news(&mut watcher, 2), name);
    }
}

#[test]
fn a_broken_save_is_told_once_and_so_is_its_mending() {
    let (_folder, mut watcher, file) = watched();
    fs::write(&file, "TicTacToe(\nnmae: \"two\")").unwrap();
    assert_eq!(news(&mut watcher, 3), "broken Some(TicTacToe)");
    fs::write(&file, named("one")).unwrap();
    assert_eq!(news(&mut watcher, 1), "one");
}

#[test]
fn folders_may_come_and_go() {
    let (folder, mut watcher, _) = watched();
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(news(&mut watcher, 3), "gone");
    fs::create_dir_all(folder.path().join("más")).unwrap();
    fs::write(folder.path().join("más/NEW.RON"), "// not yet\nHex(").unwrap();
    assert_eq!(news(&mut watcher, 1), "broken Some(Hex)");
}

#[test]
fn a_file_is_listed_once_however_it_is_reached() {
    let (folder, mut watcher, file) = watched();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    assert_eq!(watcher.open(&folder.path().join("./mine.ron"), None).id, file.display().to_string());
    assert_eq!(news(&mut watcher, 2), "");
}

#[test]
fn a_checkouts_files_have_the_ids_of_the_built_in_levels() {
    let (folder, ..) = watched();
    assert_eq!(Watcher::over(Some(folder.path().to_owned()), Vec::new()).files()[0].id, "mine.ron");
}

#[test]
fn an_imported_file_keeps_its_hints_when_it_changes() {
    let (folder, mut watcher, _) = watched();
    let (file, mut hints) = (folder.path().join("board.txt"), ImportHints::default());
    hints.tiles.goal = crate::games::tiles::import::GoalHint::Named(Goal::GapFirst);
    fs::write(&file, "1 0\n2 3\n").unwrap();
    watcher.open(&file, Some(hints));
    fs::write(&file, "2 1\n0 3\n").unwrap();
    let Some(Change::Read(listing)) = watcher.look().pop() else { panic!("the save was missed") };
    assert!(
        listing
            .level
            .unwrap()
            .to_ron()
            .replace([' ', '\n'], "")
            .contains("[[2,1],[0,3],],goal:[[0,1],[2,3],]")
    );
}
