use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::{History, Position, seeded};
use crate::files::{FileError, Source};
use crate::games::hex::Board;
use crate::games::two_player::TwoPlayerLevel;
use crate::games::{AnySetup, Hex};
use crate::levels::Level;
use crate::record::Finish;

fn source(text: &str) -> Source {
    Source::decode("game.sgf", text.as_bytes()).unwrap()
}

fn level(text: &str) -> Result<Level, FileError> {
    read(&source(text), "game").map(|mut games| games.remove(0))
}

fn hex(level: &Level) -> &TwoPlayerLevel<Hex> {
    level.setup.get().unwrap()
}

fn moves(level: &Level) -> String {
    level.game_so_far(hex(level)).move_names().join(" ")
}

/// Through RON and SGF, and back.
fn again(first: &Level) -> Level {
    let saved = Level::from_ron(&source(&first.to_ron())).unwrap();
    level(&write(&saved, hex(&saved))).unwrap()
}

#[test]
fn every_dialect_gives_its_moves() {
    for (text, expected) in [
        ("(;GM[11]SZ[5];B[a2];W[swap-sides];W[c4];B[d1])", "a2 swap c4 d1"),
        ("(;GM[11]SZ[5];B[a2];W[SWAP];W[c4];B[d1];W[resign])", "a2 swap c4 d1"),
        ("(;GM[11]SZ[5];B[a2];W[swap-pieces];B[d3];W[a4])", "a2 swap c4 d1"),
        ("(;FF[4]PB[[bot] one]SZ[5];W[ab];B[swap];W[dc];B[ad])", "a2 swap c4 d1"),
        (
            "Dear Ana (hi):\r\n( ;SZ[5:5]C[a \\] (;B[e5\\])]\r\n;b[A2](;W[b2](;B[c2])(;B[d2]))(;W[e2]))",
            "a2 b2 c2",
        ),
        ("(;SZ[5];B[a1];W[pass];B[];W[b1])", "a1 b1"),
        ("(;FF[3]GaMe[11]SiZe[12];Black[l1];White[b2])", "l1 b2"),
    ] {
        assert_eq!(moves(&level(text).unwrap()), expected, "{text}");
    }
}

#[test]
fn links_give_their_moves_and_who_resigned() {
    let link = |text| read_link(&source(text)).unwrap();
    let game = link("See <https://hexworld.org/board/#7c1,c2:sd4,e3:rw>").unwrap();
    assert_eq!((moves(&game), game.replay.result.unwrap().0), ("c2 swap d4 c5".into(), Finish::FirstWins));
    assert_eq!(moves(&link("http://www.trmph.com/hex/board#11,a10k1").unwrap()), "a10 k1");
    assert!(
        link("https://hexworld.org/board/#5x7,a1").is_err()
            && link("https://hexworld.org/board/#5,z9").is_err()
    );
}

#[test]
fn what_no_legal_move_can_do_becomes_a_set_up() {
    for (text, fields, warnings) in [
        ("(;SZ[5];PL[B]AB[c2][c4]AW[a3])", r#"red: ["c2", "c4"], blue: ["a3"], turn: Red, moves: []"#, 0),
        ("(;SZ[5];AB[a1:c1]PL[B])", r#"red: ["a1", "b1", "c1"], turn: Red"#, 0),
        ("(;SZ[5];W[a1];B[b1])", r#"turn: Blue, moves: ["a1", "b1"]"#, 0),
        ("(;SZ[5];B[a2];W[pass];B[c3];W[b4])", r#"red: ["a2"], turn: Red, moves: ["c3", "b4"]"#, 1),
        ("(;SZ[5];B[a1];W[b1];AE[a1]AW[c1];B[d1])", r#"blue: ["b1", "c1"], turn: Red, moves: ["d1"]"#, 1),
    ] {
        let level = level(text).unwrap();
        assert!(level.to_ron().replace("\n    ", " ").contains(fields), "{}", level.to_ron());
        assert_eq!((level.reading.warnings.len(), again(&level).setup), (warnings, level.setup));
    }
}

#[test]
fn names_comments_results_and_variations_go_both_ways() {
    let game = level(
        "(;SZ[5]GN[Final]GC[Round 3]PB[Ana, 2]PW[Lu\\]s]RE[W+Time]C[Hello];B[a1]C[a \\\\ b](;W[b1];B[c1])\
         (;W[b2](;B[c2]C[Better])(;B[d2])))",
    )
    .unwrap();
    assert_eq!(
        (&*game.name.text, &*game.about.text, game.replay.seats[1].short_label()),
        ("Final", "Round 3", "Lu]s")
    );
    assert_eq!(game.replay.result.as_ref().unwrap().0, Finish::SecondWins);
    let comments: Vec<_> =
        game.replay.comments.iter().map(|comment| (&*comment.after, &*comment.text)).collect();
    assert_eq!(comments, [("", "Hello"), ("a1", "a \\ b"), ("a1 b2 c2", "Better")]);
    let variations: Vec<_> =
        game.replay.variations.iter().map(|line| (line.after, line.moves.join(" "))).collect();
    assert_eq!(variations, [(1, "b2 c2".into()), (2, "d2".into())]);
    assert_eq!(again(&game), game);
}

#[test]
fn a_comment_off_every_line_is_kept_and_one_at_an_impossible_move_is_a_fault() {
    let record = |after: &str| {
        let comments = format!(r#"[(after: "a1", text: "One"), (after: "{after}", text: "Two")]"#);
        Level::from_ron(&source(&format!(r#"Hex(size: 3, played: ["a1"], comments: {comments})"#)))
    };
    let kept = again(&record("a1 b2").unwrap()).replay;
    assert_eq!(
        (kept.played, kept.comments),
        (vec!["a1".to_owned()], record("a1 b2").unwrap().replay.comments)
    );
    assert_eq!(again(&record("a1").unwrap()).replay.comments[0].text, "One\nTwo");
    assert!(record("a1 a1").is_err());
}

#[test]
fn a_bare_list_of_moves_is_a_game() {
    let game = |text| read_moves(&source(text), None, "game").map(|game| moves(&game.unwrap()));
    assert_eq!(game("1.c4 2.swap\n3. g5 4. e8").unwrap(), "c4 swap g5 e8");
    assert_eq!((game("c4 f6").unwrap().as_str(), game("a2 d10\na2 f9")), ("c4 f6", None));
}

#[test]
fn a_file_gives_all_its_games() {
    let games = read(&source("(;SZ[5];B[c3])\nNext:\n(;SZ[7];B[d4])"), "club").unwrap();
    let told: Vec<_> = games.iter().map(|game| format!("{}: {}", game.name.text, moves(game))).collect();
    assert_eq!(told, ["club 1: c3", "club 2: d4"]);
}

#[test]
fn a_fault_is_reported_on_its_line() {
    for fault in [
        "GM[1])",
        ";B[pd])",
        "SZ[20])",
        "SZ[5:6])",
        ";B[z9])",
        ";B[a1];W[a1])",
        "AW[z1])",
        ";B[a1",
        "?)",
        ";B a1)",
    ] {
        let error = level(&format!("(;FF[4]\n{fault}\n")).unwrap_err();
        assert_eq!(error.findings[0].place.as_ref().map(|place| place.line), Some(2), "{fault}");
    }
}

#[test]
fn records_read_back_and_damaged_ones_never_panic() {
    let mut rng = seeded(1);
    for round in 0..200 {
        let mut opening =
            History::new(Hex::new([Board::EvenR, Board::Rhombus][round % 2], 2 + round % 7, round % 3 == 0));
        while let Some(&action) =
            opening.position().legal_moves().choose(&mut rng).filter(|_| opening.moves().len() < round)
        {
            opening.play(action);
        }
        let game = Level::new("game", AnySetup::Hex(TwoPlayerLevel { opening, challenge: None }));
        assert_eq!(again(&game).to_ron(), game.to_ron());
        let mut text: Vec<char> = write(&game, hex(&game)).chars().collect();
        for _ in 0..10 {
            let place = rng.random_range(0..text.len());
            text[place] = ['(', ')', '[', ']', ';', '\\', 'ñ', 'W', '9', ' '][rng.random_range(0..10)];
            if let Err(error) = level(&String::from_iter(&text)) {
                assert!(error.findings[0].place.is_some());
            }
        }
    }
}
