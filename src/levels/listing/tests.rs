use std::fs;

use tempfile::TempDir;

use super::*;
use crate::games::tiles::Goal;

fn named(name: &str) -> String {
    format!("TicTacToe(name: {name:?})")
}

/// One folder with one level, and that level's file.
fn listed() -> (TempDir, LevelFiles, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.ron");
    fs::write(&file, named("one")).unwrap();
    let mut files = LevelFiles::over(None, vec![folder.path().to_owned()]);
    assert_eq!(news(&mut files), "one");
    (folder, files, file)
}

/// What has changed, in words.
fn news(files: &mut LevelFiles) -> String {
    let words = |change| match change {
        Change::Read(Listing { level: Err(_), kind, .. }) => format!("broken {kind:?}"),
        Change::Read(listing) => listing.name(),
        Change::Gone(_) => "gone".to_owned(),
    };
    let paths = files.listed.keys().cloned().chain(files.paths()).collect();
    files.refresh(paths).into_iter().map(words).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_broken_save_is_told_once_and_so_is_its_mending() {
    let (_folder, mut files, file) = listed();
    fs::write(&file, "TicTacToe(\nnmae: \"two\")").unwrap();
    assert_eq!(news(&mut files), "broken Some(TicTacToe)");
    fs::write(&file, named("one")).unwrap();
    assert_eq!(news(&mut files), "one");
}

#[test]
fn folders_may_come_and_go() {
    let (folder, mut files, _) = listed();
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(news(&mut files), "gone");
    fs::create_dir_all(folder.path().join("más")).unwrap();
    fs::write(folder.path().join("más/NEW.RON"), "// not yet\nHex(").unwrap();
    assert_eq!(news(&mut files), "broken Some(Hex)");
}

#[test]
fn a_file_is_listed_once_however_it_is_reached() {
    let (folder, mut files, file) = listed();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    assert_eq!(files.open(&folder.path().join("./mine.ron"), None).id, file.display().to_string());
    assert_eq!(news(&mut files), "");
}

#[test]
fn a_checkouts_files_have_the_ids_of_the_built_in_levels() {
    let (folder, ..) = listed();
    assert_eq!(LevelFiles::over(Some(folder.path().to_owned()), Vec::new()).files()[0].id, "mine.ron");
}

#[test]
fn a_chosen_reading_belongs_to_the_content_and_not_to_the_name() {
    let (folder, mut files, _) = listed();
    let (file, mut hints) = (folder.path().join("garden.csv"), ImportHints::default());
    hints.maze.legend = "wall=0,path=1".parse().unwrap();
    let [first, second] = ["S,1,1\n0,0,1\nE,1,1\n", "1,1,1,1,1\n1,S,0,E,1\n1,1,1,1,1\n"];
    let mut open = |text, hints| {
        fs::write(&file, text).unwrap();
        files.open(&file, hints).level.unwrap().to_ron()
    };
    assert!(open(first, Some(hints)).contains("##."));
    assert!(open(second, None).contains("#S.E#"));
    assert!(open(first, None).contains("##."));
}

#[test]
fn a_file_on_the_command_line_keeps_its_flags_when_it_changes() {
    let (folder, mut files, _) = listed();
    let (file, mut hints) = (folder.path().join("board.txt"), ImportHints::default());
    hints.tiles.goal = crate::games::tiles::import::GoalHint::Named(Goal::GapFirst);
    fs::write(&file, "1 0\n2 3\n").unwrap();
    files.follow(&file, hints);
    fs::write(&file, "2 1\n0 3\n").unwrap();
    let Some(Change::Read(listing)) = files.refresh(vec![file]).pop() else { panic!("the save was missed") };
    assert!(
        listing
            .level
            .unwrap()
            .to_ron()
            .replace([' ', '\n'], "")
            .contains("[[2,1],[0,3],],goal:[[0,1],[2,3],]")
    );
}
