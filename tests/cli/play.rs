//! Games in the terminal.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_mistyped_move_gets_its_reason_and_another_try() {
    let game = Sandbox::new().type_into("play ultimate --second random", "Zz\nec\n");
    game.exits(0).complains("`Zz`").prints("random (O): C");
}

#[test]
fn the_person_takes_whichever_seat_is_left() {
    let here = Sandbox::new();
    here.run("play tictactoe --first minimax").exits(0).prints("minimax (X): ").prints("O to move");
    here.run("play tictactoe --second human").exits(0).prints(" (X): ").prints("O to move");
}

#[test]
fn undo_takes_back_the_reply_too() {
    let here = Sandbox::new();
    here.type_into("play tictactoe --second minimax", "e\nundo\na\nsave game.ron\n").exits(0);
    assert!(here.read("game.ron").contains(r#"played: ["a", "e"]"#));
    here.type_into("play game.ron", "undo\nsave game.ron\ny\n").exits(0);
    assert!(!here.read("game.ron").contains("played"));
}

#[test]
fn save_replaces_no_file_unasked() {
    let here = Sandbox::new();
    here.write("mine.ron", "precious");
    let typed = "save mine.ron\nno\nsave mine.ron\nsave other.ron\nsave mine.ron\n";
    here.type_into("play tictactoe", typed).exits(0).complains("Replace it?");
    assert!(here.read("mine.ron") == "precious" && here.read("other.ron").starts_with("TicTacToe"));
}

#[test]
fn converting_a_list_replaces_no_file_that_was_not_named() {
    let here = Sandbox::new();
    here.write("list.txt", "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 0 7 8\n");
    here.write("level-2.ron", "Hex()");
    here.run("convert list.txt level.ron --goal gap-last").exits(0).prints("level-2-2.ron");
    assert!(here.read("level-2.ron") == "Hex()" && here.read("level-2-2.ron").contains("Tiles"));
    for _ in 0..2 {
        here.run("convert list.txt other.ron --goal gap-last").exits(0).prints("other-2.ron");
    }
}

#[test]
fn a_saved_game_goes_on_with_its_seats_and_seed() {
    let here = Sandbox::new();
    here.type_into("play tictactoe --first human --second human --seed 5", "a d b e\nsave game.json\n")
        .exits(0);
    let ending = here.type_into("play game.json --json", "c\n").exits(0).json();
    assert_eq!(
        ending,
        [json!({"player": "human", "move": "c"}), json!({"outcome": "first", "steps": 5, "seed": 5})]
    );
}

#[test]
fn one_player_games_are_played_by_a_person_or_an_agent() {
    let here = Sandbox::new();
    for (level, moves) in [
        (r##"Maze(map: ["S.#", "#.E"])"##, "u\nr d\nR\n"),
        ("Tiles(tiles: [[0, 2, 3], [1, 4, 5]])", "5\n1, 4, 5\n"),
        (r#"Blocks(start: ["A..."], goal: ["...A"])"#, "AD\nAR ar AR\n"),
    ] {
        here.write("level.ron", level);
        let played = here.type_into("play level.ron", moves).exits(0).prints("Solved in 3 steps.");
        assert_eq!(played.err.lines().count(), 1, "the first move is illegal");
        let shown = here.run("play level.ron --agent bfs --json").exits(0).json();
        assert!(shown[..3].iter().all(|step| step["player"] == "bfs" && step["reason"].is_string()));
        assert_eq!([&shown[3]["outcome"], &shown[3]["steps"]], [&json!("solved"), &json!(3)]);
    }
}

/// Elsewhere there is always a display.
#[test]
#[cfg(any(target_os = "linux", not(feature = "gui")))]
fn with_no_window_the_menu_is_in_the_terminal() {
    let here = Sandbox::new();
    let menu = here.type_into("", "99\ntictactoe\n1\nminimax\nminimax\n0\n");
    menu.exits(0).complains("in the terminal").complains("`99`").prints("It is a draw.");
    here.run("open hex:size=3").exits(0).complains("in the terminal").prints("to move");
}
