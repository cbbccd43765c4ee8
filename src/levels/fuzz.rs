//! Every file reader, fed damaged copies of good files. None may panic, and what one accepts must
//! survive being saved.
//!
//! For a long run: `RECREO_FUZZ_ROUNDS=100000 cargo test --no-default-features --lib levels::fuzz`.

use std::io::{Cursor, Write};
use std::panic::catch_unwind;
use std::path::Path;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::formats::decode;
use super::seats::refusal;
use super::{ImportHints, Level, Link};
use crate::class::Assignment;
use crate::engine::{Rng, Spec, seeded};
use crate::files::{FileError, Source, Syntax};
use crate::games::maze::MazeLevel;
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::games::two_player::TwoPlayerLevel;
use crate::games::{Depict, GameKind, Hex, with_setup};
use crate::lab::LabFile;
use crate::packs::Pack;
use crate::profile::Profile;
use crate::words::Language;

/// Pieces that mean something to one reader or another, parted by `¦`.
const SPLINTERS: &str = "(¦)¦[¦]¦{¦}¦\"¦\\¦,¦:¦;¦=¦#¦//¦/*¦/¦\n¦\r¦\t¦ ¦0¦1¦-1¦20¦255¦65536¦4294967296¦\
    99999999999999999999999¦1e99¦NaN¦ñ¦😀¦\u{feff}¦\x1b¦S¦E¦A¦.¦+¦|¦-¦swap¦r#\"¦\\u{0}¦Some(¦true¦[]¦\"\"";

const OTHER_PEOPLES_FILES: [(&str, &str); 26] = [
    ("moves.txt", "1.c4 2.f6 3.g5"),
    ("boxes.txt", "1 = x\n┌───┬───┐\n│ S     │\n├───╴   │\n│ G     │\n└───────┘\n"),
    ("beside.txt", "Start Goal\n2 3 4  1 2 3\n1 7 5  8 0 4\n6 0 8  7 6 5\n"),
    ("titled.csv", "My maze,,,\n3 4\nX,S,X,X\nX,,,X\nX,X,E,X\n"),
    ("listed.py", "maze = [\n  [1, 2, 1],\n  [1, 0, 1],\n  [1, 3, 1],\n]\n"),
    ("quoted.json", "{\"map\": [\"##S#\", \"#..#\", \"#E##\"]}"),
    ("doubled.txt", "##S ####\n##    ##\n####E ##\n"),
    ("floors.txt", "  ___\n|_  |\n|_ _ \n"),
    ("pyamaze.csv", "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"),
    ("pair.txt", "Start:\n413\n726\nb58\nGoal:\n1 2 3\n4   5\n6 7 8\n"),
    ("rush.txt", "oooEEooooBooAAoBoCoooBoCooDDooooooox\n"),
    ("letters.txt", "AAB\nCDB\nC..\n\n...\n...\nAA.\n"),
    ("link.txt", "https://hexworld.org/board/#7c1,c2:sd4:pe3:rw\n"),
    ("set-up.sgf", "(;SZ[5]AB[c2][c4]AW[a3]PL[B]C[x];B[a1];W[pass];B[b1]AE[c2](;W[e5]C[y])(;W[e4]))"),
    ("two.sgf", "(;SZ[3]PB[[a] b]RE[B+R];B[a1];W[swap-pieces];B[b2])(;SZ[2];W[a1])"),
    ("walls.txt", "+--+--+\n      |\n+--+  +\n|      \n+--+--+\n"),
    ("mouse.txt", "o---o---o\n|     G |\no   o---o\n| S     |\no---o---o\n"),
    ("mouse.num", "0 0 1 1 1 1\n0 1 1 0 1 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n"),
    ("grid.txt", "#####\nA  ##\n##  B\n"),
    ("grid.csv", "1,1,1,1\nS,0,0,1\n1,1,0,F\n"),
    ("pacman.lay", "%%%%%\n%P .%\n%%%%%\n"),
    ("octile.map", "type octile\nheight 3\nwidth 4\nmap\n@@@@\n....\n@@@@\n"),
    ("board.txt", "# A puzzle\n3\n1 2 3\n4 0 6 # the gap\n7 5 8\n"),
    ("slashes.txt", "1 2 3/4 0 5\n"),
    ("list.txt", "1 1 2 3 0\n2 1 0 3 2\n"),
    ("golem.hsgf", "(;FF[4]EV[a \\] b]SZ[5];W[bc];B[swap];W[cc](;B[dd];W[resign])(;B[aa]))"),
];

fn damaged(good: &[u8], rng: &mut Rng) -> Vec<u8> {
    let splinters: Vec<_> = SPLINTERS.split('¦').collect();
    let mut bytes = good.to_vec();
    for _ in 0..*[1, 1, 2, 5].choose(rng).unwrap() {
        let start = rng.random_range(0..=bytes.len());
        let part = start..bytes.len().min(start + [0, 1, 1, 3, 30].choose(rng).unwrap());
        let replacement = match rng.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => bytes[part.clone()].repeat(rng.random_range(2..40)),
            3 => good[rng.random_range(0..good.len())..].iter().take(part.len()).copied().collect(),
            4 if rng.random_bool(0.3) => return bytes[..start].to_vec(),
            _ => splinters.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(part, replacement);
    }
    bytes
}

fn fuzz(name: &str, good: &[u8], read: impl Fn(&[u8]) -> Result<(), FileError> + std::panic::RefUnwindSafe) {
    let rounds = std::env::var("RECREO_FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let mut rng = seeded(rounds);
    assert_eq!(read(good), Ok(()), "{name}");
    // A long file is slower to read, and gets fewer rounds.
    for _ in 0..rounds / (1 + good.len() as u64 / 1000).min(20) {
        let bytes = damaged(good, &mut rng);
        let outcome = catch_unwind(|| {
            if let Err(error) = read(&bytes) {
                assert!(!error.findings.is_empty() && !error.to_string().contains('\x1b'));
                assert!(error.summary().try_in_language(Language::Spanish).is_some());
            }
        });
        assert!(outcome.is_ok(), "{name} panics on {:?}", String::from_utf8_lossy(&bytes));
    }
}

fn read_and_save(name: &str, bytes: &[u8]) -> Result<(), FileError> {
    for level in decode(Path::new(name), bytes.to_vec(), &ImportHints::default())? {
        let (file, ron) = (name.to_owned(), level.to_ron());
        assert_eq!(Level::from_ron(&Source { file: file.clone(), text: ron.clone() }).unwrap().to_ron(), ron);
        let through_json =
            Level::read(Syntax::Json, &Source { file, text: level.write(Syntax::Json) }).unwrap();
        assert_eq!(through_json.replay, level.replay);
        if let crate::games::AnySetup::Hex(hex) = &level.setup {
            let text = super::sgf::write(&level, hex);
            let again = super::sgf::read(&Source { file: name.to_owned(), text }, "again").unwrap().remove(0);
            assert_eq!(
                again.game_so_far(again.setup.get::<TwoPlayerLevel<Hex>>().unwrap()).position().diagram(),
                level.game_so_far(hex).position().diagram()
            );
        }
        with_setup!(&level.setup, setup => {
            let game = level.game_so_far(setup);
            assert!(Depict::picture(&game).size.is_finite() && !game.position().diagram().is_empty());
        });
    }
    Ok(())
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)).unwrap()
}

#[test]
fn our_own_formats() {
    let levels = GameKind::ALL.iter().map(|kind| format!("{}-1.ron", kind.name())).collect::<Vec<_>>();
    for name in levels.iter().map(String::as_str).chain([
        "hex-1.json",
        "hex-1.sgf",
        "hex-2.ron",
        "tictactoe-2.ron",
        "tictactoe-2.json",
    ]) {
        fuzz(name, &sample(name), |bytes| read_and_save(name, bytes));
    }
}

#[test]
fn other_peoples_formats() {
    let drawn = image::GrayImage::from_fn(12, 12, |x, _| image::Luma([if x / 4 == 1 { 255 } else { 0 }]));
    let pictures = ["picture.png", "picture.jpg", "picture.bmp"].map(|name| {
        let mut file = std::io::Cursor::new(Vec::new());
        drawn.write_to(&mut file, image::ImageFormat::from_path(name).unwrap()).unwrap();
        (name, file.into_inner())
    });
    let files = OTHER_PEOPLES_FILES.map(|(name, text)| (name, text.as_bytes()));
    for (name, good) in files.into_iter().chain(pictures.iter().map(|(name, bytes)| (*name, &bytes[..]))) {
        fuzz(name, good, |bytes| read_and_save(name, bytes));
    }
}

#[test]
fn profiles_and_models() {
    let source = |bytes: &[u8]| Source::decode("sample.ron", bytes);
    for name in ["profile-1.ron", "profile-2.ron", "profile-3.ron"] {
        fuzz(name, &sample(name), |bytes| Profile::from_ron(&source(bytes)?).map(drop));
    }
    for learner in ModelKind::BOTH {
        let name = format!("{}-1.ron", learner.name());
        fuzz(&name, &sample(&name), |bytes| Model::read(&source(bytes)?, learner).map(drop));
    }
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored =
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn spreadsheets() {
    for name in ["garden.xlsx", "garden.ods"] {
        let good =
            std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)).unwrap();
        let [level] = &decode(Path::new(name), good.clone(), &ImportHints::default()).unwrap()[..] else {
            panic!("{name}")
        };
        assert_eq!(level.setup.get::<MazeLevel>().unwrap().shortest(), Some(6));
        assert!(level.reading.summary.as_ref().unwrap().to_string().contains("the sheet `Notes`"));
        fuzz(name, &good, |bytes| read_and_save(name, bytes));
        // A zip's checksums would stop all damage before it reached the cells.
        let mut zip = zip::ZipArchive::new(Cursor::new(&good)).unwrap();
        let mut files: Vec<(String, Vec<u8>)> = Vec::new();
        for index in 0..zip.len() {
            let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
            std::io::copy(&mut entry, &mut bytes).unwrap();
            files.push((entry.name().unwrap().into_owned(), bytes));
        }
        let cells =
            files.iter().position(|(name, _)| name.ends_with("sheet2.xml") || name == "content.xml").unwrap();
        fuzz(name, &files[cells].1, |bytes| {
            let mut files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect();
            files[cells].1 = bytes;
            read_and_save(name, &zipped(&files))
        });
    }
}

#[test]
fn trees_lessons_and_links() {
    for name in ["tree-1.ron", "lesson-1.ron"] {
        fuzz(name, &sample(name), |bytes| {
            LabFile::read(&Source::decode(name, bytes)?, Some(Path::new("tests/formats"))).map(drop)
        });
    }
    fuzz("bare.txt", b"[[4, [7, 1]], [[6, 9], 5], 2]", |bytes| {
        let tree = super::for_lab(Source::decode("bare.txt", bytes)?);
        LabFile::read(&tree.ok_or_else(|| FileError::unknown_format("bare.txt"))?, None).map(drop)
    });
    fuzz("link", &sample("link-1.txt"), |bytes| {
        Link::find(&String::from_utf8_lossy(bytes)).transpose().map(drop)
    });
}

/// For a reader that takes a path.
fn fuzz_file(
    name: &str,
    good: &[u8],
    read: impl Fn(&Path) -> Result<(), FileError> + std::panic::RefUnwindSafe,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(folder.path().join("lane.ron"), sample("pack-1/lane.ron")).unwrap();
    fuzz(name, good, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        read(&path)
    });
    std::fs::write(&path, "?").unwrap();
    assert!(read(&path).is_err(), "{name} is not read");
}

#[test]
fn packs_and_assignments() {
    let (list, lane) = (sample("pack-1/pack.ron"), sample("pack-1/lane.ron"));
    fuzz_file("pack.ron", &list, |path| Pack::load(path).map(drop));
    fuzz_file("pack.zip", &zipped(&[("pack.ron", &list), ("lane.ron", &lane)]), |path| {
        Pack::load(path).map(drop)
    });
    fuzz_file("task.ron", &crate::assets::bytes("assignments/minimax.ron"), |path| {
        Assignment::find(path).map(drop)
    });
}

#[test]
fn engines_networks() {
    for (name, kind, agent) in [
        ("hex-model-2.bin", GameKind::Hex, "best"),
        ("ultimate-model-1.bin", GameKind::Ultimate, "best"),
        ("tiles-model-1.bin", GameKind::Tiles, "anytime"),
    ] {
        fuzz_file(name, &sample(name), |path| {
            let spec = Spec::named(agent).with("model", path.display());
            refusal(kind, &spec).map_or(Ok(()), |cause| Err(FileError::whole(name, cause)))
        });
    }
}

#[test]
fn agents_and_their_options() {
    let specs = [
        "mcts:iterations=50,exploration=1.5",
        "best:time=5ms,memory=10MB",
        "external:timeout=1s,command=a 'b'",
    ];
    for good in
        specs.into_iter().chain(["idastar:heuristic=conflict", "pledge-left:toward=up", "minimax:depth=2"])
    {
        fuzz(good, good.as_bytes(), |bytes| {
            let spec: Spec =
                String::from_utf8_lossy(bytes).parse().map_err(|cause| FileError::whole(good, cause))?;
            assert_eq!(spec.to_string().parse(), Ok(spec.clone()));
            for cause in GameKind::ALL.iter().filter_map(|&kind| refusal(kind, &spec)) {
                assert!(cause.try_in_language(Language::Spanish).is_some());
            }
            Ok(())
        });
    }
}
