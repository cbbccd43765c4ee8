use std::fs;

use super::*;
use crate::words::Language;

const FORMAT_1: &str = include_str!("../../tests/formats/profile-1.ron");
const FORMAT_2: &str = include_str!("../../tests/formats/profile-2.ron");

fn read(text: &str) -> Profile {
    Profile::from_ron(&Source::decode("profile.ron", text.as_bytes()).unwrap()).unwrap()
}

fn score(steps: usize, stars: u8, seconds: u32) -> Score {
    Score { best: PersonalBest::Steps(steps), stars, par: Some(7), seconds: Some(seconds) }
}

#[test]
fn format_1_keeps_every_result_and_its_game() {
    let profile = read(&read(FORMAT_1).to_ron());
    assert_eq!((profile.settings.language, profile.settings.text_scale), (Some(Language::Spanish), 1.25));
    assert_eq!(profile.scores["maze/one.ron"].best, PersonalBest::Steps(12));
    assert!(profile.scores.iter().all(|(id, score)| FORMAT_1.contains(&quoted(&(id, score.best)))));
    assert_eq!(profile.scores.len(), FORMAT_1.matches("\n        (").count());
    assert_eq!(profile.unfinished(GameKind::TicTacToe).unwrap().1.replay.played, ["e", "a"]);
}

#[test]
fn format_2_opens_whole() {
    let profile = read(FORMAT_2);
    assert_eq!(profile.scores["maze/one.ron"], score(9, 2, 30));
    assert_eq!((profile.settings.volume, &profile.settings.names[1][..]), (0.25, "Íñigo"));
    assert_eq!(profile.unfinished(GameKind::Hex).unwrap().1.replay.played, ["a1"]);
    assert_eq!(read(&profile.to_ron()), profile);
}

#[test]
fn two_windows_keep_each_others_records_games_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let (path, usual) = (folder.path().join("new/profile.ron"), Settings::default());
    for (kind, result, settings) in [
        (GameKind::Hex, score(7, 2, 50), Settings { muted: true, ..usual.clone() }),
        (GameKind::Maze, score(8, 3, 10), Settings { volume: 0.5, ..usual.clone() }),
    ] {
        let change = |profile: &mut Profile| {
            profile.record("maze", result);
            profile.settings.follow(&usual, &settings);
            profile.set_unfinished(kind, Some(&(String::new(), Level::new("left", kind.starter()))));
        };
        Profile::update_at(&path, change).unwrap();
    }
    let saved = Profile::load_from(&path).unwrap();
    assert_eq!((saved.scores["maze"], saved.unfinished.len()), (score(7, 3, 50), 2));
    assert_eq!(saved.settings, Settings { muted: true, volume: 0.5, ..usual });
}

#[test]
fn a_game_too_long_to_keep_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("profile.ron");
    fs::write(&path, FORMAT_2).unwrap();
    let mut walk = Level::new("long", GameKind::Maze.starter());
    walk.replay.played = ["R", "L"].repeat(160_000).into_iter().map(String::from).collect();
    Profile::update_at(&path, |profile| profile.set_unfinished(GameKind::Maze, Some(&(String::new(), walk))))
        .unwrap();
    assert_eq!(Profile::load_from(&path), Ok(read(FORMAT_2)));
}

#[test]
fn a_newer_or_damaged_file_is_left_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("profile.ron");
    for text in [&FORMAT_1.replacen("format: 1", "format: 3", 1), &FORMAT_1[..90]] {
        fs::write(&path, text).unwrap();
        assert!(Profile::load_from(&path).is_err() && Profile::update_at(&path, |_| {}).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
