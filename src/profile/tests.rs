use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::settings::Settings;
use super::*;
use crate::engine::Spec;
use crate::files::zipped;
use crate::games::GameKind;
use crate::levels::Level;
use crate::words::Language;

const FORMAT_1: &str = include_str!("../../tests/formats/profile-1.ron");
const FORMAT_2: &str = include_str!("../../tests/formats/profile-2.ron");
const FORMAT_3: &str = include_str!("../../tests/formats/profile-3.ron");
const EXPORT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/export-1.zip");

fn open(home: &Path) -> Store {
    let (store, damage) = Store::open(home.to_owned()).unwrap();
    assert_eq!(damage, None);
    store
}

fn home_with(profile: impl AsRef<[u8]>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("profile.ron"), profile).unwrap();
    home
}

/// As it is after one run of the window.
fn migrated(profile: &str) -> (Store, tempfile::TempDir) {
    let home = home_with(profile);
    open(home.path()).flush().unwrap();
    (open(home.path()), home)
}

fn score(steps: usize, stars: u8, seconds: u32) -> Score {
    Score { best: PersonalBest::Steps(steps), stars, par: Some(7), seconds: Some(seconds) }
}

fn keep_game(store: &mut Store, level: Level) -> KeptGame {
    let file = KeptGame::new_file(level.kind().name());
    let game = KeptGame { file, level: Arc::new(level), standing: Standing::default() };
    store.keep_later(&game.file, game.bytes(store));
    game
}

fn moves_of_games(store: &Store) -> Vec<String> {
    KeptGame::unfinished(store, "").iter().map(|game| game.level.replay.played.join(" ")).collect()
}

#[test]
fn format_1_keeps_every_result_and_its_game() {
    let (mut store, _home) = migrated(FORMAT_1);
    assert_eq!((store.settings().language, store.settings().text_scale), (Some(Language::Spanish), 1.25));
    let ids = ["hex/one.ron", "maze/one.ron", "tictactoe/one.ron"];
    ids.iter().for_each(|id| store.bind(id, || format!("key of {id}")));
    let results = ids.map(|id| store.score(&format!("key of {id}")).unwrap().best);
    assert_eq!(results, [PersonalBest::Won, PersonalBest::Steps(12), PersonalBest::Drawn]);
    assert_eq!(moves_of_games(&store), ["e a"]);
}

#[test]
fn format_2_opens_whole_and_binds_each_result_once() {
    let (mut store, home) = migrated(FORMAT_2);
    assert_eq!((store.settings().volume, &store.settings().names[1][..]), (0.25, "Íñigo"));
    assert_eq!(moves_of_games(&store), ["a1", "e"]);
    store.bind("maze/one.ron", || "as it was".to_owned());
    store.throw_away(&KeptGame::unfinished(&store, "hex")[0].file);
    store.flush().unwrap();

    let mut store = open(home.path());
    store.bind("maze/one.ron", || "edited".to_owned());
    store.bind("hex/06-first-link.ron", || "seen later".to_owned());
    assert_eq!([store.score("as it was"), store.score("edited")], [Some(score(9, 2, 30)), None]);
    assert_eq!(store.score("seen later").map(|score| score.stars), Some(3));
    assert_eq!(moves_of_games(&store), ["e"]);
}

#[test]
fn an_old_profile_keeps_its_streak_and_a_game_that_does_not_read() {
    let (store, _home) = migrated(&FORMAT_2.replace("maze/one.ron", "daily/7/maze").replace("Hex(", "Hux("));
    assert_eq!(store.score("daily/7/maze"), Some(score(9, 2, 30)));
    assert_eq!(store.kept("damaged/game.ron").unwrap(), br#"Hux(size: 3, played: ["a1"])"#);
}

#[test]
fn format_3_is_written_as_it_was_read() {
    assert_eq!(open(home_with(FORMAT_3).path()).profile.to_ron(), FORMAT_3);
}

#[test]
fn two_windows_keep_each_others_results_files_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| open(&home.path().join("new")));
    one.record("maze", score(7, 2, 50));
    one.change_settings(|settings| {
        (settings.muted, settings.finished_lessons) = (true, ["a".to_owned()].into())
    });
    one.keep("drafts/one", "1");
    other.record("maze", score(8, 3, 10));
    other.change_settings(|settings| {
        (settings.volume, settings.finished_lessons) = (0.5, ["b".to_owned()].into())
    });
    other.keep("drafts/other", "2");
    one.flush().and(other.flush()).unwrap();
    let both = open(&home.path().join("new"));
    assert_eq!((both.score("maze"), both.kept_in("drafts").len()), (Some(score(7, 3, 50)), 2));
    let finished_lessons = ["a", "b"].map(String::from).into();
    assert_eq!(
        *both.settings(),
        Settings { muted: true, volume: 0.5, finished_lessons, ..Settings::default() }
    );
}

#[test]
fn a_change_made_while_a_batch_is_written_goes_with_the_next() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open(home.path());
    store.keep("drafts/a", "first");
    let write = store.batch().unwrap();
    store.keep("drafts/a", "second");
    store.note(write()).unwrap();
    store.flush().unwrap();
    assert_eq!(open(home.path()).kept("drafts/a").unwrap(), b"second");
}

#[test]
fn a_game_longer_than_any_saved_game_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let (mut store, mut walk) = (open(home.path()), Level::new("long", GameKind::Maze.starter()));
    walk.replay.played = ["R", "L"].repeat(160_000).into_iter().map(String::from).collect();
    let game = keep_game(&mut store, walk);
    store.flush().unwrap();
    assert!(KeptGame::unfinished(&open(home.path()), "maze") == [game]);
}

#[test]
fn a_newer_profile_is_left_whole() {
    let newer = FORMAT_3.replacen("format: 3", "format: 4", 1);
    let home = home_with(&newer);
    assert!(Store::open(home.path().to_owned()).is_err());
    let mut store = Store::without_profile(Some(home.path().to_owned()));
    store.record("maze", score(7, 3, 1));
    assert!(store.flush().is_err());
    assert_eq!(fs::read_to_string(home.path().join("profile.ron")).unwrap(), newer);
}

#[test]
fn a_damaged_profile_is_set_aside_whole_and_all_that_reads_goes_on() {
    let garbled = FORMAT_3.replace("volume: 0.25", "vol\0\0\0 0.2");
    for text in [&garbled, &FORMAT_3[..FORMAT_3.len() - 40]] {
        let home = home_with(text);
        let (mut store, damage) = Store::open(home.path().to_owned()).unwrap();
        assert!(damage.unwrap().to_string().contains("damaged/profile.ron"));
        store.record("maze", score(7, 3, 1));
        store.flush().unwrap();
        let store = open(home.path());
        assert_eq!(store.kept_in(DAMAGED), ["damaged/profile.ron"]);
        assert_eq!(store.kept("damaged/profile.ron").unwrap(), text.as_bytes());
        assert_eq!((store.profile.results.len(), &store.settings().names[1][..]), (3, "Íñigo"));
    }
    let old = Profile::salvage(&FORMAT_1[..FORMAT_1.len() - 2]);
    assert_eq!((old.unbound.len(), old.old_games.len()), (3, 1));
}

#[test]
fn an_export_of_format_1_is_imported_whole_and_only_once() {
    let mut store = Store::default();
    let counts =
        [(); 2].map(|()| store.import(EXPORT_1.as_ref()).unwrap()).map(|new| (new.results, new.files));
    assert_eq!(counts, [(3, 4), (0, 0)]);
    let [game] = &KeptGame::unfinished(&store, "")[..] else { panic!() };
    assert_eq!((game.level.replay.variations.len(), game.standing.friendly.wins), (1, [2, 1]));
    assert_eq!(store.kept_in("levels"), ["levels/caña.ron"]);
    assert_eq!((&store.settings().names[0][..], &store.settings().link_address[..]), ("Ana", ""));
}

#[test]
fn an_import_adds_to_what_is_here_and_replaces_nothing() {
    let [(mut theirs, home), (mut ours, _home)] = [migrated(FORMAT_2), migrated("Profile(volume: 1.0)")];
    for (store, text, result) in
        [(&mut theirs, "theirs", score(8, 3, 9)), (&mut ours, "ours", score(7, 2, 9))]
    {
        store.keep("levels/a.ron", text);
        store.keep("pictures/a.png", [0, 255, 13, 10]);
        store.record("maze", result);
    }
    let file = home.path().join("all.zip");
    fs::write(&file, theirs.export(&file).unwrap()).unwrap();
    let imported = ours.import(&file).unwrap();
    assert_eq!((imported.files, imported.renamed), (3, 1));
    assert_eq!(
        ["levels/a.ron", "levels/a-2.ron"].map(|name| ours.kept(name).unwrap()),
        [&b"ours"[..], b"theirs"]
    );
    assert_eq!((ours.score("maze"), ours.settings().volume), (Some(score(7, 3, 9)), 1.0));
    assert_eq!(moves_of_games(&ours), ["a1", "e"]);
}

#[test]
fn an_imported_game_goes_on_against_the_model_that_came_with_it() {
    const MODEL: &str = "models/qlearning-in-training.ron";
    let [(mut theirs, home), (mut ours, _home)] = [(); 2].map(|()| migrated("Profile()"));
    let rival = Spec::named("qlearning").with("model", theirs.path_of(MODEL).unwrap().display());
    let mut level = Level::new("mine", GameKind::TicTacToe.starter());
    (level.replay.seats, level.replay.played) = (vec![Spec::human(), rival.clone()], vec!["e".to_owned()]);
    keep_game(&mut theirs, level);
    theirs.change_settings(|settings| _ = settings.rivals.insert("tictactoe".into(), rival.to_string()));
    theirs.keep(MODEL, "theirs");
    ours.keep(MODEL, "ours");
    let file = home.path().join("all.zip");
    fs::write(&file, theirs.export(&file).unwrap()).unwrap();
    assert_eq!(theirs.import(&file).unwrap().files, 0);
    assert_eq!([(); 2].map(|()| ours.import(&file).unwrap().files), [2, 0]);
    ours.flush().unwrap();
    drop(home);
    let [game] = &KeptGame::unfinished(&ours, "")[..] else { panic!() };
    assert_eq!(fs::read_to_string(game.level.replay.seats[1].get("model").unwrap()).unwrap(), "theirs");
    assert!(game.level.replay.played == ["e"] && ours.settings().rivals.is_empty());
}

#[test]
fn format_2_keeps_the_rivals_that_are_other_agents_now() {
    for (name, iterations) in [("fox", 2), ("bear", 30), ("wolf", 300)] {
        let old = format!("best:iterations={iterations}");
        let seated = format!(r#"Hex(size: 3, seats: [\"human\", \"{old}\"],"#);
        let (store, _home) = migrated(&FORMAT_2.replace("hard", &old).replace("Hex(size: 3,", &seated));
        let rival = GameKind::Hex.facts().rivals.iter().find(|rival| rival.character == name).unwrap();
        assert_eq!(KeptGame::unfinished(&store, "hex")[0].level.replay.seats, [Spec::human(), rival.seat()]);
        assert_eq!(store.settings().rivals["hex"], rival.agent);
    }
}

#[test]
fn a_hostile_or_damaged_export_is_refused_whole() {
    let with = |name: &str, text: &str| {
        let mut files = std::collections::BTreeMap::from([
            ("recreo-export.ron", "Export()"),
            ("profile.ron", FORMAT_3),
            ("levels/fine.ron", "Hex()"),
        ]);
        files.insert(name, text);
        zipped(files.into_iter().map(|(name, text)| (name.to_owned(), text.into())))
    };
    let good = fs::read(EXPORT_1).unwrap();
    let mut flipped = good.clone();
    flipped[200] ^= 1;
    let names = [
        "../a",
        "levels/../../a",
        "/levels/a",
        "levels/..\\..\\a",
        "levels/C:a",
        "cache/a",
        "levels//a",
        "levels",
    ];
    let others = [
        with("profile.ron", "Profile(volume: "),
        with("recreo-export.ron", "Export(format: 2)"),
        zipped(vec![("pack.ron".to_owned(), Vec::new())]),
        good[..good.len() / 2].to_vec(),
        flipped,
    ];
    let folder = tempfile::tempdir().unwrap();
    let (file, mut store) = (folder.path().join("all.zip"), Store::default());
    for (case, bytes) in names.map(|name| with(name, "")).into_iter().chain(others).enumerate() {
        fs::write(&file, bytes).unwrap();
        assert!(store.import(&file).is_err(), "{case}");
        assert!(store.kept_in("levels").is_empty() && store.profile == Profile::default(), "{case}");
    }
    fs::write(&file, with("levels/a.ron", "")).unwrap();
    assert_eq!(store.import(&file).map(|imported| imported.files), Ok(2));
}
