use super::*;
use crate::files::Choice;
use crate::games::maze::tests::maze;

fn read(name: &str, text: &str, hints: &Hints) -> Result<(MazeLevel, Reading), FileError> {
    Ok(from_text(&Source::decode(name, text.as_bytes())?, hints, None)?.remove(0))
}

#[track_caller]
fn reads_with(legend: &str, text: &str, rows: &str) {
    let hints = Hints { legend: legend.parse().unwrap(), ..Hints::default() };
    let (level, reading) = read("maze.txt", text, &hints).unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert!(level.forest == maze(rows).forest, "{text}\n{}", reading.summary.unwrap());
}

#[track_caller]
fn reads_as(text: &str, rows: &str) {
    reads_with("", text, rows);
}

/// The flags of each reading that the user is offered.
#[track_caller]
fn offers(text: &str) -> Vec<String> {
    let Err(error) = read("maze.txt", text, &Hints::default()) else { panic!("{text} is read") };
    let flags = |choice: &Choice| choice.flags.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    error.choices.as_ref().unwrap_or_else(|| panic!("{error}")).iter().map(flags).collect()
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
    reads_as("S### \n     \n#   #\n     \n ## E", "S###. ..... #...# ..... .##.E");
    reads_as("#S###\n     \n###E#", "#S### ..... ###E#");
    reads_as("#####\n#S~E#\n#####", "##### #S~E# #####");
}

#[test]
fn two_readings_are_offered_and_neither_is_guessed() {
    for (text, legend, rows) in [
        (
            "0,0,0,0,0\n0,S,1,1,0\n0,0,0,1,0\n0,E,1,1,0\n0,0,0,0,0",
            "wall=0,path=1",
            "##### #S..# ###.# #E..# #####",
        ),
        (
            "S 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 1 0 1\n1 1 1 1 E",
            "wall=0,path=1",
            "S.... .###. ...#. .#.#. ....E",
        ),
        ("1,S,1,1\n1,0,0,0\n1,1,F,0", "wall=1,path=0", "#S## #... ##E."),
        ("S 1 1 1\n5 5 5 1\n1 1 1 G", "path=1,mud=5", "S... ~~~. ...E"),
        ("##.##\n#S.X#\n#####", "house=X", "##.## #S.E# #####"),
        ("#######\n#S***E#\n#  #  #\n#######", "path=*", "####### #S...E# #..#..# #######"),
        ("######\n#S.B.#\n#.##E#\n######", "path=B", "###### #S...# #.##E# ######"),
        ("#####\n#S E#\n#...#\n#####", "wall=space", "##### #S#E# #...# #####"),
    ] {
        let offered = offers(text);
        assert!(
            offered.iter().any(|flags| flags.replace('\'', "") == format!("--legend {legend}")),
            "{offered:?}"
        );
        reads_with(legend, text, rows);
    }
    assert_eq!(offers("0 0 0 1\n1 1 0 1\n0 0 0 0\n0 1 1 0"), ["--start 1,1 --house 4,4"]);
    assert_eq!(offers("#..####\n#.....#\n#####.#"), ["--start 1,3 --house 3,6"]);
    assert_eq!(offers("#S#S#\n#...#\n##E##"), ["--start 1,2", "--start 1,4"]);
    assert_eq!(offers("+---+---+\n|       |\n+   +---+\n|       |\n+---+---+").len(), 1);
    let slip = Hints { legend: "wall=Z".parse().unwrap(), ..Hints::default() };
    assert_eq!(read("a.txt", "S.#E", &slip).unwrap_err().findings[0].cause.key(), "maze-legend-absent");
}

#[test]
fn a_caption_is_obeyed_or_reported() {
    reads_as("E = entrada, S = salida\n#####\n#E.S#\n#####", "##### #S.E# #####");
    reads_as("# 1 = path, 0 = wall\nS 1 1\n0 0 1\n1 0 E", "S.. ##. .#E");
    let (_, reading) = read("a.txt", "Garden\n#####\n#S.E#\n#####\n\nby Ana", &Hints::default()).unwrap();
    assert!(reading.summary.unwrap().to_string().ends_with("line 1 (`Garden`), line 6 (`by Ana`)"));
}

#[test]
fn a_file_of_several_mazes_gives_them_all() {
    let source = Source::decode("a.txt", b"2\n###\nS.E\n###\n\nLevel two\n#S#\n#.#\n#E#").unwrap();
    let mazes: Vec<_> =
        from_text(&source, &Hints::default(), None).unwrap().into_iter().map(|(level, _)| level).collect();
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
    reads_as("o---o---o\n|       |\no   o---o\n|       |\no---o---o", centred);
    reads_as("┌─────┐\n│S    │\n├──╴  │\n│X    │\n└─────┘", "##### #S..# ###.# #E..# #####");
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
    assert_eq!(
        Hints { start: Some((1, 2)), ..Hints::default() }.move_ends(&maze("S.7~E")).unwrap(),
        maze(".S7~E")
    );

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
    for (name, text, line, key) in [
        ("a.csv", "S,0\n0,7\n0,E", 2, "maze-doubt-symbol"),
        ("a.csv", "1,NaN,1,1\n1,S,0,1\n1,0,E,1\n1,1,1,1", 1, "maze-doubt-symbol"),
        ("a.txt", "######\n#S\tE#\n######", 2, "maze-import-tabs"),
        ("a.txt", "S..\n..\n..E", 2, "maze-row-uneven"),
        ("a.txt", "+--+\n|S |\n+--+\n|E |", 4, "maze-import-posts"),
        ("a.txt", "#.###\n#...#\n###.#\nstart: (1, 3)", 4, "maze-doubt-coordinates"),
    ] {
        assert_eq!(refusal(name, text), (Some(line), key.into()), "{text}");
    }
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
