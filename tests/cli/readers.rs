//! Other people's files are read rightly, or refused with the flag that settles them.

use crate::sandbox::Sandbox;

#[test]
fn the_flags_that_a_refusal_names_settle_it() {
    let here = Sandbox::new();
    for (text, flags, steps) in [
        ("S 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 1 0 1\n1 1 1 1 E\n", "--legend wall=0,path=1", 8),
        ("0 0 0 1\n1 1 0 1\n0 0 0 0\n0 1 1 0\n", "--start 1,1 --house 4,4", 6),
        ("1 2 5 3 4 0 6 7 8\n0 1 2 3 4 5 6 7 8\n", "--goal second", 3),
        (",,X,,\nS,,X,,E\n,X,X,X,\n,,,,\n", "--size 4x5", 8),
        ("     \nA# #B\n ### \n  #  \n", "--size 4x5", 6),
        ("S,,,X,\n,,,,\nX,X,X,X,\n,,,,\nE,,X,,\n", "--size 5x5", 12),
        ("# This puzzle is solvable\n3\n1 2 3\n8 4 0\n7 6 5\n", "--goal spiral", 1),
        ("[[1, 2, 3], [4, 9, 6], [7, 5, 8]]", "--goal gap-last", 2),
        ("1 2 3 4 0 5\n", "--size 2x3", 1),
        ("...BG.\nFF.BGE\n.PP.GE\nD.HH.E\nD.....\n.CCAA.\n", "--goal P", 10),
    ] {
        here.write("file.txt", text);
        here.run("solve file.txt --agent bfs").exits(1).complains(flags);
        assert_eq!(here.run(&format!("solve file.txt --agent bfs --json {flags}")).answer()["steps"], steps);
    }
}

#[test]
fn a_look_alike_is_refused_by_name() {
    let here = Sandbox::new();
    for (text, name) in [
        ("#####\n#@$.#\n#####\n", "Sokoban"),
        ("5,5,\n1,1,1,1,1,\n1,2,2,3,1,\n1,4,5,0,1,\n1,6,7,0,-1,\n1,1,1,1,1,\n", "sliding-brick"),
        ("6 6\n2\nK\nP.....\nP.....\nAA....\n......\n......\n......\n", "exit K"),
    ] {
        here.write("file.txt", text);
        here.run("solve file.txt").exits(1).complains(name);
    }
}

#[test]
fn content_decides_the_format() {
    let here = Sandbox::new();
    here.write("level.txt", "/* Mine,\n   (all of it) */\nMaze(map: [\"S.E\"])");
    assert_eq!(here.run("solve level.txt --json").answer()["steps"], 2);
    here.write("tree.txt", "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]");
    assert_eq!(here.run("solve tree.txt --json").answer()["value"].as_f64(), Some(3.0));
    here.write("tree.txt", "tree = [[1, 2, 3], [4, 9, 6], [7, 5, 8]]\n");
    assert_eq!(here.run("solve tree.txt --json").answer()["value"].as_f64(), Some(5.0));
    here.write(
        "links.txt",
        "https://hexworld.org/board/#7c1,c2d4\nand\nhttps://hexworld.org/board/#7c1,d4\n",
    );
    here.run("convert links.txt game.ron").exits(0).complains("line 2 (`and`)");
    assert!(here.read("game-2.ron").contains(r#"["d4"]"#));
}

#[test]
fn an_even_r_game_becomes_sgf_only_with_a_flag() {
    let here = Sandbox::new();
    here.run("convert hex:board=even-r game.sgf").exits(1).complains("--even-r");
    assert!(!here.path("game.sgf").exists());
    here.run("convert hex:board=even-r game.sgf --even-r").exits(0);
    here.run("convert game.sgf back.ron").exits(0);
    here.run("convert back.ron again.sgf").exits(1);
}
