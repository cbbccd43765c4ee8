use proptest::prelude::*;

use super::*;
use crate::games::Depict;
use crate::games::maze::generate::Recipe;
use crate::games::maze::tests::maze;
use crate::jobs::block_on;
use crate::testing::seeded_cases;

fn import(name: &str, text: &str) -> Result<MazeLevel, FileError> {
    from_text(&Source::decode(name, text.as_bytes())?, &Ends::default())
}

#[track_caller]
fn reads_as(name: &str, text: &str, rows: &str) {
    assert_eq!(import(name, text).unwrap().forest, maze(rows).forest, "{text}");
}

fn refusal(name: &str, text: &str) -> (Option<usize>, String) {
    let finding = import(name, text).unwrap_err().findings.remove(0);
    (finding.place.map(|place| place.line), finding.cause.key().to_owned())
}

#[test]
fn grids_and_tables_read_alike() {
    for text in [
        "#S##\n#...\n##E.\n",
        "\n#A##\n#   \n##B\n\n",
        "  #s##\r\n  #...\r\n  ##g.",
        "1,S,1,1\n1,0,0,0\n1,1,F,0",
        "\"1\";\"S\";\"1\";\"1\";\n1,0;0,0;0;0;\n1;1;F;0;\n;;;;",
        "```text\n#S##\n#...\n##E.\n```\n",
        "1 S 1 1\n1 0 0 0\n1 1 E 0",
        "%P%%\n%   \n%%. ",
    ] {
        reads_as("maze.txt", text, "#S## #... ##E.");
    }
}

#[test]
fn gaps_in_the_border_are_the_ends() {
    reads_as("a.csv", "1,0,1\n1,0,1\n1,0,0\n1,1,1", "#S# #.# #.E ###");
    reads_as("a.txt", "+  +--+\n|      \n+--+--+", "#S### #...E #####");
    reads_as("a.txt", "#####\n#S...\n#####", "##### #S..E #####");
    assert_eq!(refusal("a.csv", "1,1,1\n1,0,1\n1,1,1").1, "maze-import-needs-ends");
}

#[test]
fn walls_between_cells_double_the_map() {
    reads_as("a.txt", "+--+--+\n|p    |\n+--+  +\n| g   |\n+--+--+", "##### #S..# ###.# #E..# #####");
    let centred = "##### #E.E# #.### #S.E# #####";
    reads_as("a.map", "+---+---+\n|       |\n+   +---+\n|       |\n+---+---+", centred);
    reads_as("a.num", "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 1 0", centred);
}

#[test]
fn given_ends_override_and_are_checked() {
    let text = b"type octile\nheight 2\nwidth 3\nmap\n.GS\n.T.\n";
    let with = |start, house| {
        from_text(&Source::decode("a.map", text).unwrap(), &Ends { start: Some(start), house: Some(house) })
    };
    assert_eq!(with((2, 1), (2, 3)).unwrap().forest, maze("... S#E").forest);
    for (house, key) in
        [((2, 2), "maze-end-on-tree"), ((3, 1), "maze-end-outside"), ((1, 1), "maze-import-same-ends")]
    {
        assert_eq!(with((1, 1), house).unwrap_err().findings[0].cause.key(), key);
    }
    assert_eq!(Ends { start: Some((1, 2)), house: None }.apply(&maze("S..E")), Ok(maze(".S.E")));
}

#[test]
fn faults_name_their_line() {
    assert_eq!(refusal("a.csv", "S,0\n0,7\n0,E"), (Some(2), "maze-strange-cell".into()));
    assert_eq!(refusal("a.txt", "S..\n..\n..E"), (Some(2), "maze-row-uneven".into()));
    assert_eq!(refusal("a.txt", "+--+\n|S |\n+--+\n|E |"), (Some(4), "maze-import-posts".into()));
    assert_eq!(refusal("a.num", "0 0 1 1 1 1\n99999999 0 1 1 1 1").1, "maze-too-large");
}

#[test]
fn an_interlaced_picture_reads_as_a_plain_one() {
    let level = maze("#S### #...# ###.# #...# #E###");
    // Adam7's seven passes: the first column and row of each, and its steps across and down.
    let passes: [(usize, usize, usize, usize); 7] =
        [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)];
    let mut rows = Vec::new();
    for (left, top, across, down) in passes {
        for y in (top..5).step_by(down) {
            let shade = |x: usize| u8::MAX * u8::from(level.forest.is_path(5 * y + x));
            rows.extend([0].into_iter().chain((left..5).step_by(across).map(shade)));
        }
    }
    // The encoder cannot interlace, so the rows go in as one uncompressed zlib block.
    let (low, high) = rows.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65_521;
        (low, (high + low) % 65_521)
    });
    let length = rows.len() as u8;
    let block =
        [&[0x78, 1, 1, length, 0, !length, 0xff], &rows[..], &(high << 16 | low).to_be_bytes()].concat();
    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(5, 5));
    info.interlaced = true;
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &block).unwrap();
    drop(writer);
    assert_eq!(from_picture(Path::new("a.png"), &bytes, &Ends::default()), Ok(level));
}

/// A grey PNG of a maze, with a white margin. `edge` gives the pixel at which each tile starts.
fn drawn(level: &MazeLevel, margin: usize, blur: usize, edge: impl Fn(usize) -> usize) -> Vec<u8> {
    let forest = &level.forest;
    let (width, height) = (edge(forest.columns()) + 2 * margin, edge(forest.rows()) + 2 * margin);
    let mut pixels = vec![255; width * height];
    for (row, column) in
        (0..forest.area()).filter(|&cell| !forest.is_path(cell)).map(|cell| forest.row_and_column(cell))
    {
        for y in edge(row)..edge(row + 1) {
            pixels[(y + margin) * width + margin..][edge(column)..edge(column + 1)].fill(20);
        }
    }
    let near = |at: usize, length: usize| at.saturating_sub(blur)..length.min(at + blur + 1);
    let blurred = |index: usize| {
        let (rows, columns) = (near(index / width, height), near(index % width, width));
        let sum: usize = rows
            .clone()
            .flat_map(|y| &pixels[y * width..][columns.clone()])
            .map(|&shade: &u8| usize::from(shade))
            .sum();
        (sum / (rows.len() * columns.len())) as u8
    };
    let pixels: Vec<u8> = (0..pixels.len()).map(blurred).collect();
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, width as u32, height as u32)
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    bytes
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    #[test]
    fn a_picture_reads_the_same_at_any_scale(seed: u64, scale in 2.0..9.0_f32, margin in 0..5_usize, wall in 1..4_usize) {
        let level = block_on(Recipe { rows: 9, columns: 11, house_on_edge: true, seed, ..Recipe::default() }.grow(|_| {})).unwrap();
        let thin_walls = |tile: usize| tile.div_ceil(2) * wall + tile / 2 * 10;
        for bytes in [drawn(&level, margin, 0, |tile| tile), drawn(&level, margin, 2, |tile| 8 * tile), drawn(&level, margin, 0, |tile| (tile as f32 * scale) as usize), drawn(&level, margin, 0, thin_walls)] {
            let read = from_picture(Path::new("a.png"), &bytes, &Ends::default()).unwrap();
            prop_assert_eq!((read.forest.paths(), read.shortest()), (level.forest.paths(), level.shortest()), "read as\n{}", read.start().diagram());
            prop_assert!(from_picture(Path::new("a.png"), &bytes[..bytes.len() / 2], &Ends::default()).is_err());
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1024))]

    #[test]
    fn any_text_is_read_or_explained(
        text in "([+o]|type |0 0 )?([-+o| ]{0,9}\n|[01SE,; \t]{0,9}\n|[#.%PABñ ]{0,6}\n|map\n|(height|width) [0-3]\n|([0-2] ){6}\n){0,7}",
        name in "a\\.(txt|num|lay)",
    ) {
        match import(&name, &text) {
            Ok(level) => prop_assert!(!level.forest.houses().is_empty() && !level.forest.is_house(level.forest.entrance())),
            Err(error) => prop_assert!(error.to_string().contains(&name)),
        }
    }
}
