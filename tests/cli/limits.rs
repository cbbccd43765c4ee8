//! Input past the limits, and disks that cannot be written.

use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let here = Sandbox::new();
    fs::File::create(here.path("huge.ron")).unwrap().set_len(65_000_000).unwrap();
    here.write("deep.ron", format!("Tiles(tiles: {}", "[".repeat(100_000)));
    here.write(
        "deep.json",
        format!("{{\"game\": \"tiles\", \"tiles\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)),
    );
    here.write("wide.ron", format!("Maze(map: [\"S{}E\"])", ".".repeat(100_000)));
    here.write("tall.txt", "#\n".repeat(1_000_001));
    here.write("row.txt", "1 ".repeat(100_000));
    here.write("many.ron", format!("Hex(moves: [{}])", "\"a1\",".repeat(300_000)));
    here.write("many.sgf", format!("(;SZ[9]{})", ";B[a1]".repeat(300_000)));
    here.write("number.ron", format!("Hex(size: {})", "7".repeat(8_000_000)));
    here.write("name.json", format!(r#"{{"game": "hex", "name": "{}"}}"#, ".".repeat(32_000_000)));
    here.write("euros.txt", [0x80].repeat(22_000_000));
    here.write("list.txt", format!("1 2 3 0{}\n", " ".repeat(100)).repeat(90_000));
    here.write("houses.txt", "SEEEEEEEEE\n".to_owned() + &"EEEEEEEEEE\n".repeat(30));
    let mut strip = Vec::new();
    png::Encoder::new(&mut strip, 20_001, 1).write_header().unwrap().write_image_data(&[0; 20_001]).unwrap();
    here.write("strip.png", strip);
    for (file, cause) in [
        ("number.ron", "8 MB"),
        ("name.json", "32 MB"),
        ("euros.txt", "64 MB"),
        ("list.txt", "8 MB"),
        ("houses.txt --legend house=E", "256"),
        ("strip.png", "20,000 a side"),
        ("huge.ron", "64 MB"),
        ("tall.txt", "1,000,000 lines"),
        ("row.txt", "150,000 bytes"),
        ("many.ron", "300,000 values"),
        ("many.sgf", "300,000 values"),
        ("deep.ron", "nested"),
        ("deep.json", "invalid type: sequence"),
        ("wide.ron", "100,002"),
    ] {
        let refusal = here
            .run(&format!("check {file}"))
            .exits(1)
            .complains(file.split(' ').next().unwrap())
            .complains(cause);
        assert!(refusal.err.len() < 2000, "{file}");
    }
    here.run("move tictactoe --agent qlearning:model=name.json").exits(1).complains("8 MB");
    let after_long_line = here.type_into("engine hex", &("x".repeat(100_000) + "\nname\n")).exits(0).out;
    assert!(after_long_line.contains("limit") && after_long_line.ends_with("= Recreo\n\n"));
    here.run("render hex --out huge.png --pixels 100000").exits(2);
}

#[test]
fn a_read_only_file_is_left_as_it_was() {
    let here = Sandbox::new();
    here.write("kept.ron", "Hex()");
    let mut permissions = fs::metadata(here.path("kept.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(here.path("kept.ron"), permissions).unwrap();
    here.run("convert maze kept.ron").exits(1).complains("read-only");
    let game = here.type_into("play tictactoe --second minimax", "a\nsave kept.ron\ny\nsave other.ron\n");
    game.exits(0).complains("read-only");
    assert_eq!(here.read("kept.ron"), "Hex()");
    assert!(here.read("other.ron").contains(r#"["a", "e"]"#));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_loses_nothing() {
    use crate::sandbox::{RECREO, Run};
    let here = Sandbox::new();
    here.write("kept.ron", "Hex()");
    let mut on_a_small_disk = here.program("sh");
    on_a_small_disk.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" generate maze --size 99x99 --out kept.ron",
        RECREO,
    ]);
    Run::of(on_a_small_disk, "").exits(1).complains("kept.ron: was not saved");
    assert_eq!(here.read("kept.ron"), "Hex()");
    assert_eq!(fs::read_dir(here.path("")).unwrap().count(), 1, "no draft is left");
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_is_an_error() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Sandbox::new().command("agents").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("output failed"));
}

#[test]
fn a_levels_words_cannot_steer_the_terminal() {
    let here = Sandbox::new();
    here.write("mine/a.ron", r#"Maze(name: "\u{1b}[2J", about: "\u{1b}]0;x", map: ["SE"])"#);
    here.write("mine/b.ron", "Maze(map: [\"S\x1b[2JE\"])");
    for arguments in
        ["play mine/a.ron", "solve mine/a.ron", "compare mine/a.ron", "check mine", "levels --levels mine"]
    {
        let run = here.run(arguments);
        assert!(!run.out.is_empty() && !(run.out + &run.err).contains('\x1b'), "{arguments}");
    }
}
