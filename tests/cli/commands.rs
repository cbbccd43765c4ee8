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
        ("move tictactoe --agent network:model=", 2, "the name of a file"),
        ("move hex --agent best:model=", 2, "the name of a file"),
        ("generate tiles --loops 0.1 --out a.ron", 2, "has no option `loops`"),
        ("move maze", 2, "not `maze`"),
        ("solve hex", 2, "not `hex`"),
        ("play hex --agent mcts", 2, "--first"),
        ("match hex random", 2, "2 values"),
        ("render hex --out board.jpg", 2, ".png, .svg or .gif"),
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
    let from_an_old_mac = ask("\ra d b e\r").exits(0).json();
    assert_eq!([&from_an_old_mac[0]["move"], &from_an_old_mac[1]["move"]], [&batch[0]["move"], &json!("c")]);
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
    here.run("--lang es-MX match --help").exits(0).prints("Partidas").prints("[por defecto: 0]");
    here.run("solve missing.ron --lang es").exits(1).complains("no se puede leer");
}

#[test]
fn mistakes_in_the_command_line_are_explained_in_either_language() {
    let here = Sandbox::new();
    for (arguments, english, spanish) in [
        ("sovle", "did you mean `solve`?", "no existe la orden `sovle`"),
        ("match hex a b --gmes 3", "did you mean `--games`?", "aquí no se espera `--gmes`"),
        ("perft hex", "also needs --depth", "necesita además --depth"),
        ("perft hex --depth", "needs a value", "necesita un valor"),
        ("perft hex --depth x", "expected a whole number", "un número entero"),
        ("match hex a b --games 0", "a number from 1", "un número entre 1"),
        ("check a --time 3", "expected a time", "un tiempo como"),
        ("completions cmd", "bash, elvish", "`cmd` no vale"),
        ("match hex a", "at least 2 values", "al menos 2 valores"),
        ("match hex a b --csv --json", "cannot be used with", "junto con"),
        ("match hex a b --csv --csv", "given twice", "dos veces"),
    ] {
        here.run(arguments).exits(2).complains(english);
        here.run(&format!("--lang es {arguments}")).exits(2).complains(spanish);
    }
}

#[test]
fn fresh_mazes_are_those_that_generate_makes_from_each_seed() {
    let (here, shape) = (Sandbox::new(), "--method prim --size 11x15 --loops 0.2");
    let shortest = [7, 8, 9].map(|seed| {
        here.run(&format!("generate maze {shape} --seed {seed} --out maze.ron")).exits(0);
        here.run("solve maze.ron --json").answer()["shortest"].as_f64().unwrap()
    });
    let (least, most) =
        (shortest.into_iter().fold(f64::MAX, f64::min), shortest.into_iter().fold(0.0, f64::max));
    assert!(least < most);
    let compare = format!("compare maze --fresh {shape} --runs 3 --seed 7 --agent bfs --agent astar --json");
    let rows = here.run(&compare).exits(0).json();
    assert_eq!(rows.len(), 2);
    for row in rows {
        assert_eq!([&row["min_steps"], &row["max_steps"]], [least, most]);
    }
    here.run("compare maze/03-pillar --fresh").exits(2).complains("--fresh");
    here.run("compare maze --loops 0.2").exits(2).complains("--fresh");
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
