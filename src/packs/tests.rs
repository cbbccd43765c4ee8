use std::fs;
use std::time::Duration;

use super::*;
use crate::engine::{Outcome, Spec, Stop, decide, seeded};
use crate::files::zipped;
use crate::games::two_player::{Rival, TwoPlayer, TwoPlayerLevel, roster};
use crate::games::{GameKind, Soundness, by_players};
use crate::jobs::block_on;

const AMPLE: Duration = Duration::from_secs(600);

/// Whether a strong agent in the player's seat wins a game within a few tries, with no hint or take-back.
fn can_be_beaten<G: TwoPlayer>(level: &TwoPlayerLevel<G>, rival: Rival) -> bool {
    let counted = Spec::named(G::ANALYST).with("iterations", 1500);
    let player = if roster::<G>().check(&counted).is_ok() { counted } else { Spec::named(G::ANALYST) };
    (0..12).any(|seed| {
        let mut agents =
            [&player, &rival.seat()].map(|seat| roster::<G>().build(seat, seeded(seed)).unwrap());
        let (mut game, own) = (level.opening.clone(), level.opening.position().turn());
        while !game.position().is_over() {
            let agent = &mut agents[usize::from(game.position().turn() != own)];
            game.play(decide(agent.as_mut(), &game, &Stop::default()).unwrap().choice);
        }
        game.position().outcome() == Some(Outcome::Win(own))
    })
}

#[test]
fn every_stop_of_the_journey_can_be_won_with_three_stars() {
    let journey = Pack::journey();
    // A verdict proves a par, a challenge, a deck's two pars, and that a machine can be outwitted.
    let curve = block_on(journey.curve(AMPLE));
    assert_eq!(curve.faults(), []);
    for (stop, checked) in journey.stops.iter().zip(&curve.0) {
        let StopContent::Level(level) = &stop.content else { continue };
        assert!(checked.appraisal.is_some(), "{}", stop.id);
        // In fog, only the usual par is fair to a rule.
        assert!(!level.terms.fog || level.terms.par.is_none(), "{}", stop.id);
        by_players!(&level.setup, _ => {}, setup => {
            let is_beaten = |rival| can_be_beaten(setup, rival);
            assert!(setup.challenge.is_some() || level.terms.rival.is_some_and(is_beaten), "{}", stop.id);
        });
    }
}

#[test]
fn the_journey_is_short_and_told_in_both_languages_and_keeps_its_stars() {
    let (journey, old) = (Pack::journey(), include_str!("../profile/old-journey.txt"));
    let old_keys: std::collections::HashMap<_, _> =
        old.lines().filter_map(|line| line.split_once(' ')).map(|(key, id)| (id, key)).collect();
    let (mut games, mut kept) = (std::collections::BTreeSet::new(), 0);
    for (index, stop) in journey.stops.iter().enumerate() {
        let Story { chapter, place, text, ending } = &stop.story;
        assert_eq!(chapter.text.is_empty(), place.is_none(), "{}", stop.id);
        let is_last_chapter = journey.stops[index + 1..].iter().all(|later| later.story.place.is_none());
        assert!(place.is_none() || is_last_chapter || !ending.spanish.is_empty(), "{}", stop.id);
        let StopContent::Level(level) = &stop.content else { continue };
        let told = if text.text.is_empty() { &level.about } else { text };
        assert!(!told.spanish.is_empty() && !level.name.spanish.is_empty(), "{}", stop.id);
        games.insert(level.kind());
        if let Some(key) = old_keys.get(stop.id.as_str()) {
            assert_eq!(level.content_key(), *key, "{}", stop.id);
            kept += 1;
        }
    }
    assert!(journey.stops.len() <= 50 && games.len() >= 6 && kept >= 20);
}

#[test]
fn format_1_opens_from_its_folder_and_from_a_zip_of_that_folder() {
    let folder = Path::new("tests/formats/pack-1");
    let pack = Pack::load(folder).unwrap();
    let ids: Vec<_> = pack.stops.iter().map(|stop| stop.id.as_str()).collect();
    assert_eq!(ids[..3], ["pack/Picnic/The lane/1", "pack/Picnic/The lane/2", "pack/Picnic/A game/1"]);
    assert_eq!(block_on(pack.curve(AMPLE)).verdict().standing, Soundness::Sound);
    let files =
        ["pack.ron", "lane.ron"].map(|name| (format!("picnic/{name}"), fs::read(folder.join(name)).unwrap()));
    let zip = PackFiles::unzip(Path::new("a.zip"), &zipped(files)).unwrap();
    assert_eq!(Pack::read(&zip), Ok(pack));
}

#[test]
fn exported_levels_come_back_with_their_pictures() {
    let folder = folder_with(&[("a.ron", r#"Tiles(tiles: [[1, 2], [0, 3]], picture: "mía.png", par: 4)"#)]);
    let picture = crate::picture::paint_art("star", crate::picture::Vec2::splat(8.0));
    fs::write(folder.path().join("mía.png"), picture.to_png()).unwrap();
    let level = crate::levels::load_first(&folder.path().join("a.ron"), &Default::default()).unwrap();
    let mut manuscript = Manuscript::new("\"Mine\"");
    manuscript.add_level(&level);
    let zip = block_on(manuscript.export(AMPLE)).unwrap().zip.unwrap();
    let pack = Pack::read(&PackFiles::unzip(Path::new("a.zip"), &zip).unwrap()).unwrap();
    let StopContent::Level(level) = &pack.stops[0].content else { panic!() };
    let artwork = level.setup.get::<crate::games::tiles::TilesLevel>().unwrap().start.artwork().unwrap();
    assert_eq!(
        (&pack.title.text[..], level.terms.par, &*artwork.bitmap().unwrap()),
        ("\"Mine\"", Some(4), &picture)
    );
}

#[test]
fn a_pack_reads_nothing_outside_itself_and_says_which_line_is_wrong() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("pack");
    fs::create_dir(&folder).unwrap();
    fs::write(outer.path().join("secret.ron"), "Hex()").unwrap();
    fs::write(folder.join("broken.ron"), "Hex(\n\n size: big)").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.ron", folder.join("link.ron")).unwrap();
    let absolute = format!("{:?}", outer.path().join("secret.ron"));
    for (level, file, line) in [
        (r#""../secret.ron""#, "pack.ron", Some(2)),
        (&absolute, "pack.ron", Some(2)),
        (r#""link.ron""#, "pack.ron", Some(2)),
        (r#"Tiles(tiles: [[1, 2], [0, 3]], picture: "../secret.ron")"#, "pack.ron", None),
        ("Hex(\nsize: 99)", "pack.ron", Some(3)),
        (r#""broken""#, "broken.ron", Some(3)),
    ] {
        fs::write(folder.join("pack.ron"), format!("Pack(title: \"a\",\nstops: [Stop(level: {level})])"))
            .unwrap();
        let error = Pack::load(&folder).unwrap_err();
        let found = error.findings[0].place.as_ref().map(|place| place.line);
        assert!(error.file.ends_with(file) && found == line, "{level}: {error}");
    }
}

#[test]
fn a_zip_that_is_damaged_or_past_a_limit_is_refused() {
    let cause = |bytes: &[u8]| {
        PackFiles::unzip(Path::new("a.zip"), bytes).err().unwrap().findings[0].cause.key().to_owned()
    };
    assert_eq!(cause(&zipped(vec![("../pack.ron".into(), Vec::new())])), "pack-no-list");
    assert_eq!(cause(&zipped((0..1001).map(|name| (name.to_string(), Vec::new())))), "pack-too-large");
    assert_eq!(cause(&zipped(vec![("pack.ron".into(), vec![0; 50_000_001])])), "pack-too-large");
    assert_eq!(cause(&zipped(vec![("pack.ron".into(), vec![0; 99])])[..40]), "pack-bad-zip");
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn stops_that_name_one_file_share_its_board_and_keep_their_own_terms() {
    let list = r#"Pack(title: "a", stops: [Stop(level: "lane", par: 2), Stop(level: "lane.ron", par: 1)])"#;
    let folder = folder_with(&[("pack.ron", list), ("lane.ron", r#"Maze(map: ["S.E"])"#)]);
    let pack = Pack::load(folder.path()).unwrap();
    let forests = [0, 1].map(|index| {
        let StopContent::Level(level) = &pack.stops[index].content else { panic!() };
        Arc::as_ptr(&level.setup.get::<crate::games::maze::MazeLevel>().unwrap().forest)
    });
    assert_eq!(forests[0], forests[1]);
    let verdict = block_on(pack.curve(AMPLE)).verdict();
    assert_eq!(verdict.standing, Soundness::Flawed);
    assert!(verdict.findings[0].to_string().starts_with("stop 2"));
}

const LIST: &str = r#"// Ours
Pack(title: "a", stops: [
    Stop(level: "lane", par: 2), // In a file
    Stop(
        level: Maze(map: ["S.E" /* In place */]),
    ),
    Stop(level: "SHIPPED"),
])"#;
const LANE: &str = "Maze(map: [\"S.E\"], fog: true) // Mine\r\n";

fn edit(pack: &Path, index: usize, changes: &[(&str, &str)]) {
    let stop = StopFile::open(Some(pack), index).unwrap();
    let text = changes.iter().fold(stop.level.text.clone(), |text, (from, to)| text.replace(from, to));
    stop.save(&text, None).unwrap();
}

#[test]
fn an_edited_stop_is_saved_where_each_part_was_written() {
    let shipped =
        crate::levels::shipped().map(|(name, _)| name).find(|name| name.starts_with("maze/")).unwrap();
    let list = LIST.replace("SHIPPED", &shipped);
    let folder = folder_with(&[("pack.ron", &list), ("lane.ron", LANE)]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    edit(folder.path(), 0, &[("S.E", "S~E"), ("par: 2", "par: 4"), (", fog: true", "")]);
    assert_eq!(read("lane.ron"), "Maze(map: [\"S~E\"]) // Mine\r\n");
    edit(folder.path(), 1, &[("S.E", "SE"), ("])", "], fog: true)")]);
    let expected =
        list.replace("par: 2", "par: 4").replace("S.E", "SE").replace("]),\n", "]),\n        fog: true,\n");
    assert_eq!(read("pack.ron"), expected);

    edit(folder.path(), 2, &[("name: \"", "name: \"My ")]);
    assert!(Pack::load(folder.path()).unwrap().stops[2].name().text.starts_with("My "));
    assert!(!read("pack.ron").contains(&shipped));
}

#[test]
fn an_edited_stop_of_a_zip_changes_the_zip_and_keeps_its_other_files() {
    let files = [("in/pack.ron", LIST), ("in/lane.ron", LANE), ("notes.txt", "Keep me")];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    let zip = zipped(files.map(|(name, text)| (name.into(), text.into())));
    fs::write(&path, zip).unwrap();
    edit(&path, 0, &[("S.E", "S~E")]);
    let Ok(PackFiles::Zip { files: saved, .. }) = PackFiles::open(&path) else { panic!() };
    let expected = files.map(|(name, text)| (name.into(), text.replace("S.E\"]", "S~E\"]").into_bytes()));
    assert_eq!(saved, expected.into());
}

const PICNIC: &str = r#"// Ours
Pack(
    title: "Picnic", // For 3B
    stops: [
        Stop(chapter: "Morning", place: Marsh, story: "First", level: "lane"),
        Stop(level: Maze(name: "Here", map: ["S..E" /* In place */])),
    ],
)
"#;

#[test]
fn a_manuscript_saves_only_its_edits_and_chapters_stay_where_they_began() {
    let folder = folder_with(&[("pack.ron", PICNIC), ("lane.ron", LANE), ("03-new.ron", "Not ours")]);
    let mut manuscript = Manuscript::open(Some(folder.path())).unwrap();
    assert_eq!(manuscript.list(), PICNIC);
    manuscript.author = "Ana".into();
    manuscript.swap_stops(0, 1);
    manuscript.stops[0].story.ending = Caption::new("Noon already.");
    manuscript.add_level(&Level::new("New", GameKind::Tiles.starter()));
    manuscript.stops[2].story.place = Some(Landscape::Hives);
    manuscript.save().unwrap();

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        ["// Ours", "// For 3B", "/* In place */"].iter().all(|comment| read("pack.ron").contains(comment))
    );
    assert_eq!([read("lane.ron"), read("03-new.ron")], [LANE, "Not ours"]);
    let pack = Pack::load(folder.path()).unwrap();
    let told = pack.stops.iter().map(|stop| {
        let Story { chapter, text, ending, .. } = &stop.story;
        [stop.name(), chapter, text, ending].map(|caption| caption.text.as_str()).join("|")
    });
    assert_eq!(Vec::from_iter(told), ["Here|Morning||Noon already.", "lane||First|", "New|||"]);
    let places = [0, 1, 2].map(|stop| pack.landscape(stop).unwrap());
    assert_eq!((places, &pack.author[..]), ([Landscape::Marsh, Landscape::Marsh, Landscape::Hives], "Ana"));

    manuscript.remove_stop(0);
    assert_eq!(manuscript.stops[0].story.chapter.text, "Morning");
    fs::write(folder.path().join("pack.ron"), PICNIC).unwrap();
    assert!(manuscript.save().is_err() && read("pack.ron") == PICNIC);
}

#[test]
fn no_zip_holds_a_stop_that_cannot_be_finished() {
    for (level, is_exported) in [
        (r#"Maze(map: ["S.E"])"#, true),
        (r##"Maze(map: ["S.#E"], solvable: false, fog: true, par: 2)"##, true),
        (r##"Maze(map: ["S.#E"])"##, false),
        (r#"Maze(map: ["S.E"], par: 1)"#, false),
        ("Tiles(tiles: [[2, 1], [3, 0]], solvable: false)", false),
        (r#"TicTacToe(moves: ["e", "a"], challenge: Win)"#, false),
    ] {
        let folder =
            folder_with(&[("pack.ron", &format!(r#"Pack(title: "a", stops: [Stop(level: {level})])"#))]);
        let Export { curve, zip } =
            block_on(Manuscript::open(Some(folder.path())).unwrap().export(AMPLE)).unwrap();
        assert_eq!([zip.is_some(), curve.faults().is_empty()], [is_exported; 2], "{level}");
    }
}
