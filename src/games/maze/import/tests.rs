use super::*;
use crate::games::maze::tests::maze;

fn read(name: &str, text: &str, hints: &Hints) -> Result<(MazeLevel, Reading), FileError> {
    Ok(from_text(&Source::decode(name, text.as_bytes())?, hints)?.remove(0))
}

/// Gives the warnings.
#[track_caller]
fn reads_with(legend: &str, text: &str, rows: &str) -> String {
    let hints = Hints { legend: legend.parse().unwrap(), ..Hints::default() };
    let (level, reading) = read("maze.txt", text, &hints).unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert!(level.forest == maze(rows).forest, "{text}\n{}", reading.summary.unwrap());
    reading.warnings_in_words().concat()
}

#[track_caller]
fn reads_as(text: &str, rows: &str) {
    assert_eq!(reads_with("", text, rows), "", "{text}");
}

fn refusal(name: &str, text: &str) -> (Option<usize>, String) {
    let finding = read(name, text, &Hints::default()).unwrap_err().findings.remove(0);
    (finding.place.map(|place| place.line), finding.cause.key().to_owned())
}

#[test]
fn grids_and_tables_read_alike() {
    for text in [
        "#S##\n#...\n##E.\n",
        "\n#A##\n#   \n##B\n\n",
        "  #s##\r\n  #...\r\n  ##g.",
        "```text\n#S##\n#...\n##E.\n```\n",
        "%P%%\n%   \n%%. ",
    ] {
        reads_as(text, "#S## #... ##E.");
    }
    for text in [
        "1,S,1,1\n1,0,0,1\n1,1,F,1",
        "\"1\";\"S\";\"1\";\"1\";\n1,0;0,0;0;1;\n1;1;F;1;\n;;;;",
        "1 S 1 1\n1 0 0 1\n1 1 E 1",
    ] {
        reads_as(text, "#S## #..# ##E#");
    }
    // With no border, 1 is the wall where the paths then hang together and the walls do not.
    reads_as("S,0,0,1\n1,1,0,0\n0,1,1,0\n0,0,F,0\n1,0,0,1", "S..# ##.. .##. ..E. #..#");
}

#[test]
fn the_table_is_found_whatever_its_symbols_and_its_wrapping() {
    const MAP: &str = "####### #S..#.# ###.#.# #E....# #######";
    let legends = [
        "# SE",
        "#.IF",
        "1023",
        "x AB",
        "#-SX",
        "X SG",
        "wcSE",
        "WPSE",
        "█ S$",
        "⬛⬜🟩🟥",
        "*.EF",
        "abSE",
        "#.AS",
    ];
    for legend in legends {
        let symbol = |letter| legend.chars().nth("#.SE".find(letter).unwrap()).unwrap().to_string();
        let rows: Vec<Vec<_>> = MAP.split(' ').map(|row| row.chars().map(symbol).collect()).collect();
        let lines = |row: &dyn Fn(&[String]) -> String| {
            rows.iter().map(|cells| row(cells) + "\n").collect::<String>()
        };
        let plain = lines(&|cells| cells.concat());
        for text in [
            format!("5 7\n{plain}"),
            format!("My first maze\n\n{plain}\nby Ana, 2026"),
            format!("1\n{}", plain.replace('\n', "\n\n")),
            lines(&|cells| cells.join(" ")),
            format!(
                "Title,,,,,,,\n,,,,,,,\n{}",
                lines(&|cells| format!(",{}", cells.join(",").replace(' ', "")))
            ),
            lines(&|cells| format!("| {} |", cells.join(" | "))),
            (1..).zip(plain.lines()).map(|(number, row)| format!("{number:2} {row}\n")).collect(),
            format!("7x5\n{}", lines(&|cells| cells.join("\t"))),
            format!("maze = [\n{}]", lines(&|cells| format!("    \"{}\",", cells.concat()))),
            format!("{{\"maze\": {}}}", serde_json::json!(rows)),
            format!("char m[5][7] = {{\n{}}};", lines(&|cells| format!("{{'{}'}},", cells.join("', '")))),
        ] {
            reads_as(&text, MAP);
        }
    }
    reads_as("##############\n##S     ##  ##\n######  ##  ##\n##E         ##\n##############", MAP);
    reads_as(
        &MAP.split(' ')
            .map(|row| {
                row.replace('#', "###").replace('.', "   ").replace('S', " S ").replace('E', " E ") + "\n"
            })
            .collect::<String>(),
        MAP,
    );
    reads_as("M = [1 2 1 1; 1 0 0 1;\n     1 1 3 1];", "#S## #..# ##E#");
    reads_as(",0,1,2,3\n0,1,S,1,1\n1,1,0,0,1\n2,1,1,E,1", "#S## #..# ##E#");
    reads_as("[[1. 0. 1.]\n [1. 0. 1.]\n [1. 0. 1.]]", "#S# #.# #E#");
    reads_as("+-----+\n|S |  |\n|  |  |\n|    E|\n+-----+", "####### #S.#..# #..#..# #....E# #######");
    reads_as("#S###\n     \n###E#", "#S### ..... ###E#");
    reads_as("#####\n#S~E#\n#####", "##### #S~E# #####");
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    for (text, legend, rows) in [
        ("0,0,0,0,0\n0,S,1,1,0\n0,0,0,1,0\n0,E,1,1,0\n0,0,0,0,0", "wall=0", "##### #S..# ###.# #E..# #####"),
        ("1,S,1,1\n1,0,0,0\n1,1,F,0", "wall=1", "#S## #... ##E."),
        ("##.##\n#S.X#\n#####", "house=X", "##.## #S.E# #####"),
        ("#######\n#S***E#\n#  #  #\n#######", "path=*", "####### #S...E# #..#..# #######"),
    ] {
        assert!(reads_with("", text, rows).contains("--legend"), "{text}");
        assert_eq!(reads_with(legend, text, rows), "");
    }
    assert!(reads_with("", "0 0 0 1\n1 1 0 1\n0 0 0 0\n0 1 1 0", "S..# ##.# .... .##E").contains("--start"));
    assert!(reads_with("", "2 2\n#.###\n#...#\n###.#", "#S### #...# ###E#").contains("--start"));
    let slip = Hints { legend: "wall=Z".parse().unwrap(), ..Hints::default() };
    assert_eq!(read("a.txt", "S.#E", &slip).unwrap_err().findings[0].cause.key(), "maze-legend-absent");
}

#[test]
fn a_file_of_several_mazes_gives_them_all() {
    let source = Source::decode("a.txt", b"2\n###\nS.E\n###\n\nLevel two\n#S#\n#.#\n#E#").unwrap();
    let mazes: Vec<_> =
        from_text(&source, &Hints::default()).unwrap().into_iter().map(|(level, _)| level).collect();
    assert_eq!(mazes, [maze("### S.E ###"), maze("#S# #.# #E#")]);
}

#[test]
fn gaps_in_the_border_are_the_ends() {
    reads_as("1,0,1\n1,0,1\n1,0,0\n1,1,1", "#S# #.# #.E ###");
    reads_as("+  +--+\n|      \n+--+--+", "#S### #...E #####");
    reads_as("#####\n#S...\n#####", "##### #S..E #####");
    assert_eq!(refusal("a.csv", "1,1,1\n1,0,1\n1,1,1").1, "maze-import-needs-ends");
}

#[test]
fn walls_between_cells_double_the_map() {
    reads_as("A maze\n+--+--+\n|p    |\n+--+  +\n| g   |\n+--+--+\nDone", "##### #S..# ###.# #E..# #####");
    reads_as("  ___\n|_  |\n|_ _ \n", "#S### #...# ###.# #...E #####");
    let centred = "##### #E.E# #.### #S.E# #####";
    reads_as("+---+---+\n|       |\n+   +---+\n|       |\n+---+---+", centred);
    let listed = read("a.num", "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 1 0", &Hints::default());
    assert_eq!(listed.unwrap().0.forest, maze(centred).forest);
    let pyamaze =
        "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0";
    reads_as(pyamaze, "##### #E..# ###.# #..S# #####");
}

#[test]
fn a_maz_counts_from_the_bottom_left_by_columns() {
    let border = |at: usize| [at % 16 == 15, at / 16 == 15, at.is_multiple_of(16), at < 16];
    let mut bytes: Vec<u8> =
        (0..256).map(|at| (0..4).map(|bit| u8::from(border(at)[bit]) << bit).sum()).collect();
    // The start has a wall to its east, and the cell above it one to its north.
    (bytes[0], bytes[1]) = (bytes[0] | 2, bytes[1] | 1);
    let chart = chart_of_bytes("a.maz", "maz", &bytes, &Hints::default()).unwrap().unwrap();
    let forest = chart.level(&Hints::default()).unwrap().0.forest;
    assert_eq!(
        [28, 29, 30, 31].map(|row| forest.row_text(row)[..4].to_owned()),
        ["###.", "#...", "#.#.", "#S#."]
    );
}

#[test]
fn moving_ai_ends_are_marked_given_or_listed_in_a_scenario() {
    reads_as("type octile\nheight 2\nwidth 3\nmap\nsT.\n..e\n", "S#. ..E");
    let text = "type octile\nheight 2\nwidth 3\nmap\nGGS\nST.\n";
    let with = |start, house| {
        read("a.map", text, &Hints { start: Some(start), house: Some(house), ..Hints::default() })
    };
    assert_eq!(with((2, 1), (2, 3)).unwrap().0.forest, maze("... S#E").forest);
    for (house, key) in
        [((2, 2), "maze-end-on-tree"), ((3, 1), "maze-end-outside"), ((1, 1), "maze-import-same-ends")]
    {
        assert_eq!(with((1, 1), house).unwrap_err().findings[0].cause.key(), key);
    }
    assert_eq!(Hints { start: Some((1, 2)), ..Hints::default() }.move_ends(&maze("S..E")), Ok(maze(".S.E")));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.map"), text).unwrap();
    let scenario = Source::decode(
        folder.path().join("a.scen").display(),
        b"version 1\n0\tmaps/a.map\t3\t2\t0\t1\t2\t1\t4\n",
    )
    .unwrap();
    assert!(is_scenario(&scenario));
    assert_eq!(read_scenario(&scenario).unwrap()[0].0, maze("... S#E"));
}

#[test]
fn faults_name_their_line() {
    assert_eq!(refusal("a.csv", "S,0\n0,7\n0,E"), (Some(2), "maze-import-strange".into()));
    assert_eq!(
        refusal("a.csv", "1,NaN,1,1\n1,S,0,1\n1,0,E,1\n1,1,1,1"),
        (Some(1), "maze-import-strange".into())
    );
    assert_eq!(refusal("a.txt", "S..\n..\n..E"), (Some(2), "maze-row-uneven".into()));
    assert_eq!(refusal("a.txt", "+--+\n|S |\n+--+\n|E |"), (Some(4), "maze-import-posts".into()));
    assert_eq!(refusal("a.num", "0 0 1 1 1 1\n99999999 0 1 1 1 1").1, "maze-too-large");
}

#[test]
fn what_is_no_maze_is_called_an_unknown_format() {
    for text in [
        "<?xml version=\"1.0\"?>\n<svg>\n</svg>",
        "Dear Ana,\n\nhere it is.\n",
        "^11^\nv11v\n2<>2\n.22.\n....",
        "def f():\n    pass\n#####",
    ] {
        assert_eq!(refusal("a.txt", text).1, "file-unknown-format", "{text}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded_cases(1024))]

    #[test]
    fn any_text_is_read_or_explained(
        text in "([+o]|type |0 0 )?([-+o| ]{0,9}\n|[01SE,; \t]{0,9}\n|[#.%PABñ ]{0,6}\n|[\\[\\]\"_| 0]{0,6}\n|map\n|(height|width) [0-3]\n|([0-2] ){6}\n){0,7}",
        name in "a\\.(txt|num|lay)",
    ) {
        match read(&name, &text, &Hints::default()) {
            Ok((level, _)) => assert!(!level.forest.houses().is_empty() && !level.forest.is_house(level.forest.entrance())),
            Err(error) => assert!(error.to_string().contains(&name)),
        }
    }
}
