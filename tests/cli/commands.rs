//! What each command prints, and its exit status.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn perft_gives_the_known_counts() {
    let here = Sandbox::new();
    for (position, count) in [
        ("tictactoe --depth 6", 54_720),
        ("ultimate --depth 4", 55_080),
        ("ultimate --depth 1 --moves Ee", 8),
        ("hex:size=3,swap=true --depth 2", 9 * 9),
    ] {
        assert_eq!(here.run(&format!("perft {position}")).exits(0).out, format!("{count}\n"), "{position}");
    }
}

#[test]
fn bad_usage_exits_2_and_a_bad_file_or_move_exits_1() {
    let here = Sandbox::new();
    for (arguments, status, cause) in [
        ("move hxe", 2, "did you mean `hex`?"),
        ("move hex --agent mtcs", 2, "did you mean `mcts`?"),
        ("move hex --agent mcts:time=5", 2, "a time such as"),
        ("move hex:size=99", 2, "from 2 to 19"),
        ("move maze", 2, "not `maze`"),
        ("solve hex", 2, "not `hex`"),
        ("play hex --agent mcts", 2, "--first"),
        ("match hex random", 2, "2 values"),
        ("render hex --out board.jpg", 2, ".png or .gif"),
        ("move tictactoe --moves 'e E'", 1, "E is taken"),
        ("move tictactoe --moves 'a d b e c'", 1, "the game is over"),
        ("solve missing.ron", 1, "missing.ron: cannot be read"),
        ("convert maze maze.sgf", 1, "maze.sgf"),
    ] {
        assert_eq!(here.run(arguments).exits(status).complains(cause).out, "", "{arguments}");
    }
}

#[test]
fn move_answers_each_line_on_its_own() {
    let here = Sandbox::new();
    let ask = |positions| {
        here.type_into("move tictactoe --agent mcts:iterations=300 --seed 1 --moves - --json", positions)
    };
    let batch = ask("\u{feff}\r\ne e\r\na d b e\r\n").exits(1).complains("line 2").json();
    assert_eq!(batch.len(), 3);
    assert_eq!([&batch[1]["move"], &batch[2]["move"]], [&Value::Null, &json!("c")]);
    assert_eq!(ask("a d b e").answer()["candidates"], batch[2]["candidates"]);
}

#[test]
fn a_match_repeats_with_its_seed() {
    let here = Sandbox::new();
    let play = |seed| {
        let result =
            here.run(&format!("match tictactoe random random --games 300 --seed {seed} --json")).answer();
        ["wins", "draws", "elo", "interval"].map(|key| result[key].clone())
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn a_round_robin_ranks_its_players_and_saves_its_games() {
    let here = Sandbox::new();
    let command = "match tictactoe random minimax easy --games 20 --seed 1";
    assert_eq!(here.run(&format!("{command} --json")).exits(0).json().len(), 3);
    let table = here.run(&format!("{command} --csv --save games")).exits(0).out;
    let ranking: Vec<_> =
        table.lines().map(|row| row.split(',').take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(ranking, ["agent games", "minimax 40", "easy 40", "random 40"]);
    here.run("check games").exits(0).prints("60 of 60 files pass");
}

#[test]
fn pictures_have_the_size_asked_for() {
    let here = Sandbox::new();
    for game in ["maze", "tiles", "blocks", "tictactoe", "ultimate", "hex"] {
        here.run(&format!("render {game} --out board.PNG --pixels 100")).exits(0);
        let file = std::io::BufReader::new(std::fs::File::open(here.path("board.PNG")).unwrap());
        let (width, height) = png::Decoder::new(file).read_info().unwrap().info().size();
        assert_eq!(width.max(height), 100, "{game}");
    }
}

#[test]
fn an_animation_has_a_frame_for_each_move() {
    let here = Sandbox::new();
    here.run("render tictactoe --agent minimax --out game.gif --pixels 60").exits(0);
    let frames = gif::Decoder::new(std::fs::File::open(here.path("game.gif")).unwrap()).unwrap();
    assert_eq!(frames.into_iter().map(Result::unwrap).count(), 1 + 9);
}

#[test]
fn the_engine_answers_as_hexgui_expects() {
    let talk = "1 name\n\nboardsize 2 2\nplay B b1\nplay w B1\nplay b b2 # wins\nfinal_score\ngenmove w\nquit\nname\n";
    let replies = "=1 Recreo\n\n= \n\n= \n\n? illegal move: B1 is taken\n\n= \n\n= B+\n\n= resign\n\n= \n\n";
    assert_eq!(Sandbox::new().type_into("engine hex --agent random", talk).exits(0).out, replies);
}

#[test]
fn every_command_speaks_spanish() {
    let here = Sandbox::new();
    here.run("agents hex --lang es").exits(0).prints("Garantías");
    here.run("--lang es-MX match --help").exits(0).prints("Partidas");
    here.run("solve missing.ron --lang es").exits(1).complains("no se puede leer");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Sandbox::new().run(&format!("completions {shell}")).exits(0).prints("random-moves");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let here = Sandbox::new();
    for arguments in
        ["agents", "levels --json", "completions bash", "--help", "solve maze", "play hex --first random"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = here.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}
