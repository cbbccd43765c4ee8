use tempfile::TempDir;

use super::*;
use crate::games::tiles::{Goal, TilesLevel};

const NOTHING: [String; 0] = [];

fn named(name: &str) -> String {
    format!("TicTacToe(name: {name:?})")
}

/// A catalogue of one folder that holds one level, and that level's id.
fn watched() -> (TempDir, Catalogue, String) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.ron");
    fs::write(&file, named("one")).unwrap();
    let catalogue = Catalogue::over([], None, vec![folder.path().to_owned()]);
    (folder, catalogue, file.display().to_string())
}

#[test]
fn a_save_of_the_same_size_and_time_is_seen() {
    let (_folder, mut catalogue, id) = watched();
    assert_eq!(catalogue.refresh(), NOTHING);
    let time = fs::metadata(&id).unwrap().modified().unwrap();
    fs::write(&id, named("two")).unwrap();
    fs::File::options().write(true).open(&id).unwrap().set_modified(time).unwrap();
    assert_eq!(catalogue.refresh(), [id.as_str()]);
    assert_eq!(catalogue.get(&id).unwrap().name(), "two");
}

#[test]
fn a_save_caught_halfway_is_never_shown() {
    let (_folder, mut catalogue, id) = watched();
    let by_truncating = |id: &str| fs::write(id, "TicTac").unwrap();
    let by_renaming = |id: &str| fs::rename(id, format!("{id}~")).unwrap();
    for (begin_save, name) in [(by_truncating as fn(&str), "two"), (by_renaming, "three")] {
        begin_save(&id);
        assert_eq!(catalogue.refresh(), NOTHING);
        assert!(catalogue.get(&id).unwrap().level.is_ok());
        fs::write(&id, named(name)).unwrap();
        assert_eq!(catalogue.refresh(), [id.as_str()]);
        assert_eq!(catalogue.listings().iter().map(Listing::name).collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn a_broken_save_keeps_the_last_good_level_until_it_is_mended() {
    let (_folder, mut catalogue, id) = watched();
    fs::write(&id, "TicTacToe(\nnmae: \"two\")").unwrap();
    assert_eq!([catalogue.refresh(), catalogue.refresh(), catalogue.refresh()].concat(), [id.as_str()]);
    let listing = catalogue.get(&id).unwrap();
    assert_eq!(listing.level.as_ref().unwrap_err().findings[0].place.as_ref().unwrap().line, 2);
    assert_eq!((listing.name().as_str(), listing.kind), ("one", Some(GameKind::TicTacToe)));
    fs::write(&id, named("one")).unwrap();
    assert_eq!(catalogue.refresh(), [id.as_str()]);
    assert!(catalogue.get(&id).unwrap().level.is_ok());
}

#[test]
fn folders_may_come_and_go() {
    let (folder, mut catalogue, id) = watched();
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!([catalogue.refresh(), catalogue.refresh()].concat(), [id.as_str()]);
    assert!(catalogue.listings().is_empty());
    fs::create_dir_all(folder.path().join("más")).unwrap();
    fs::write(folder.path().join("más/NEW.RON"), "// not yet\nHex(").unwrap();
    assert_eq!(catalogue.refresh().len(), 1);
    assert_eq!(catalogue.of_kind(GameKind::Hex).count(), 1);
}

#[test]
fn a_file_is_listed_once_however_it_is_reached() {
    let (folder, mut catalogue, id) = watched();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    assert_eq!(catalogue.open(&folder.path().join("./mine.ron")).id, id);
    catalogue.refresh();
    assert_eq!(catalogue.listings().len(), 1);
}

#[test]
fn a_checkouts_files_stand_in_for_the_built_in_levels() {
    let (folder, ..) = watched();
    let catalogue = Catalogue::over(crate::levels::shipped(), Some(folder.path().to_owned()), Vec::new());
    let ids: Vec<_> = catalogue.listings().iter().map(|listing| &*listing.id).collect();
    assert_eq!(ids, ["mine.ron"]);
}

#[test]
fn an_imported_file_keeps_its_hints_when_it_changes() {
    let (folder, mut catalogue, _) = watched();
    let (file, mut hints) = (folder.path().join("board.txt"), ImportHints::default());
    hints.tiles.goal = Goal::GapFirst;
    fs::write(&file, "1 0\n2 3\n").unwrap();
    let id = catalogue.open_with(&file, &hints).id.clone();
    fs::write(&file, "2 1\n0 3\n").unwrap();
    assert_eq!(catalogue.refresh(), [id.as_str()]);
    let level = catalogue.get(&id).unwrap().level.clone().unwrap();
    let board = &level.setup.get::<TilesLevel>().unwrap().start;
    assert_eq!((board.tiles(), board.goal()), (&[2, 1, 0, 3][..], &[0, 1, 2, 3][..]));
}
