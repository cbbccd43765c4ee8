//! Other programs in a two-player seat.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{RECREO, Sandbox, quoted};

fn seat(options: &str, command: &str) -> String {
    quoted(format!("external:{options}command={command}"))
}

/// An engine that accepts everything, and runs `on_genmove` when asked to move.
fn mock(here: &Sandbox, on_genmove: &str) {
    let script = format!(
        "echo Welcome\nwhile read command rest; do\n echo \"$command $rest\" >> heard\n \
         if [ $command = genmove ]; then {on_genmove}; else printf '=\\r\\n\\r\\n'; fi\ndone"
    );
    here.write("mock.sh", script);
}

#[test]
fn the_python_starter_plays_every_game_and_gives_its_reasons() {
    let here = Sandbox::new();
    here.copy("examples");
    let starter = seat("", "python3 examples/python/htp_agent.py");
    for game in ["tictactoe", "ultimate", "hex:size=4,swap=true", "hex:size=2,board=rhombus"] {
        let result = here.run(&format!("match {game} {starter} random --games 2 --json")).answer();
        assert_eq!(result["forfeits"], json!([0, 0]), "{game}");
    }
    let answer = here.run(&format!("move hex:size=5 --agent {starter} --json")).answer();
    assert_eq!([&answer["move"], &answer["value"]], [&json!("c3"), &json!(1.0)]);
    assert_eq!(answer["candidates"].as_array().unwrap().len(), 25);
    assert!(answer["reason"].as_str().unwrap().contains("centre"));
}

#[test]
fn our_engine_plays_as_a_codingame_bot_from_any_opening() {
    let here = Sandbox::new();
    for game in ["tictactoe", "ultimate:ending=boards"] {
        let command = format!("{} engine {game} --protocol codingame --agent random", quoted(RECREO));
        let bot = seat("protocol=codingame,", &command);
        let result =
            here.run(&format!("match {game} {bot} random --games 4 --random-moves 2 --json")).answer();
        assert_eq!(result["forfeits"], json!([0, 0]), "{game}");
    }
}

#[test]
fn a_codingame_bot_is_told_rows_and_columns() {
    let here = Sandbox::new();
    // After Ec, which is row 3 and column 5, the top right board is to be played in.
    here.write(
        "bot.sh",
        "read last; read count; [ \"$last, $count\" = '3 5, 9' ] && echo 1 8 my words; cat >/dev/null",
    );
    let bot = seat("protocol=codingame,", "sh bot.sh");
    assert_eq!(here.run(&format!("move ultimate --moves Ec --agent {bot} --json")).answer()["move"], "Cf");
}

#[test]
fn our_engine_follows_swaps_on_both_boards() {
    let here = Sandbox::new();
    let engine = seat("", &format!("{} engine hex --agent random --seed 3", quoted(RECREO)));
    for board in ["even-r", "rhombus"] {
        let command = format!("match hex:size=2,swap=true,board={board} {engine} random --games 20 --seed 1");
        assert_eq!(here.run(&format!("{command} --save {board} --json")).answer()["forfeits"], json!([0, 0]));
        assert!((1..=20).any(|game| here.read(&format!("{board}/game-{game:04}.ron")).contains("\"swap\"")));
    }
}

#[test]
fn a_failing_engine_forfeits_and_the_match_goes_on() {
    let here = Sandbox::new();
    for (on_genmove, timeout, cause) in [
        ("echo oops >&2; exit 3", "60s", "[mock.sh] oops"),
        ("exit 3", "60s", "status 3"),
        ("kill -9 $$", "60s", "crashed"),
        ("sleep 600", "100ms", "gave no answer"),
        ("yes", "60s", "prints on and on"),
        ("printf '= z9\\n\\n'", "60s", "illegal move"),
        ("printf '= resign\\n\\n'", "60s", "resigns"),
        ("printf '? no idea\\n\\n'", "60s", "no idea"),
    ] {
        mock(&here, on_genmove);
        let engine = seat(&format!("timeout={timeout},"), "sh mock.sh");
        let result =
            here.run(&format!("match tictactoe {engine} random --games 2 --json")).complains(cause).answer();
        assert_eq!([&result["wins"], &result["elo"]], [&json!([0, 2]), &json!(null)], "{on_genmove}");
    }
    let absent = here.run("match tictactoe external:command=./absent random --games 2 --json");
    assert_eq!(absent.complains("could not be started").answer()["wins"], json!([0, 2]));
}

#[test]
fn a_plain_engine_hears_only_plain_htp_and_only_on_the_rhombus() {
    let here = Sandbox::new();
    mock(&here, "printf '= B2\\n\\n'");
    let engine = seat("setup=param level 3; warm_up,", "sh mock.sh");
    here.run(&format!("move hex:size=3,board=rhombus,swap=true --moves 'a1 swap' --agent {engine}"))
        .exits(0)
        .prints("b2");
    let heard = here.read("heard");
    let heard: Vec<_> =
        heard.lines().map(str::trim).filter(|line| !line.starts_with("known_command")).take(11).collect();
    let trial_of_a_swap = ["clear_board", "play b b1", "play w swap-sides", "play w a2"];
    let game = ["clear_board", "play b a1", "play w swap-sides", "genmove w"];
    assert_eq!(heard, [&["param level 3", "warm_up", "boardsize 3 3"][..], &trial_of_a_swap, &game].concat());
    here.run(&format!("move hex:size=3 --agent {engine}")).exits(1).complains("board=rhombus");
}

#[test]
fn a_match_with_an_engine_that_refuses_to_swap_is_not_rated() {
    let here = Sandbox::new();
    let answer = r"*swap*) printf '? no\n\n';; genmove*) printf '= b2\n\n';; *) printf '=\n\n';;";
    here.write("mock.sh", format!("while read -r line; do case $line in {answer} esac; done"));
    let command =
        format!("match hex:size=3,board=rhombus,swap=true {} random --json", seat("", "sh mock.sh"));
    assert!(here.run(&command).exits(1).complains("swap=false").json().is_empty());
}

#[test]
fn a_saved_game_cannot_start_a_program() {
    let here = Sandbox::new();
    here.write("game.ron", r#"TicTacToe(seats: [" External:command=touch ran", "human"])"#);
    here.run("play game.ron").exits(0).prints("X to move");
    assert!(!here.path("ran").exists());
}

#[test]
fn a_signal_to_recreo_ends_the_engine_too() {
    let here = Sandbox::new();
    assert!(here.program("mkfifo").arg("pipe").status().unwrap().success());
    mock(&here, "(echo thinking; sleep 600) > pipe");
    let mut command =
        here.command(&format!("move tictactoe --agent {}", seat("timeout=10min,", "sh mock.sh")));
    let mut recreo = command.stderr(Stdio::null()).spawn().unwrap();
    let mut pipe = BufReader::new(std::fs::File::open(here.path("pipe")).unwrap());
    pipe.read_line(&mut String::new()).unwrap();
    // SAFETY: the call touches no memory, and the process is our own child.
    unsafe { libc::kill(recreo.id().cast_signed(), libc::SIGTERM) };
    recreo.wait().unwrap();
    // The pipe ends only when the engine's own child has gone.
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new()).ok()));
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(Some(0)));
}
