use proptest::prelude::*;

use super::*;
use crate::games::sliding::tests::source;

fn boards(text: &str, size: Option<(usize, usize)>) -> Vec<(usize, Vec<u16>)> {
    assert!(recognises(&source(text)), "{text}");
    let levels = read(&source(text), &Hints { size, ..Hints::default() }, None).expect(text);
    levels.iter().map(|(level, _)| (level.start.grid().columns, level.start.tiles().to_vec())).collect()
}

#[test]
fn every_way_of_writing_a_board_reads_the_same() {
    for text in [
        "1 2 3\n4 0 6\n7 5 8",
        "# by me\n3\n\n1 2   3 # 9 9\n4 _ 6\n7 5 8\n",
        "3x3\n1,2,3\n4,0,6\n7,5,8\n,,\n",
        "3 3\n1 2 3 4 0 6 7 5 8",
        "8\n1 2 3 4 0 6 7 5 8",
        "1 2 3/4 0 6/7 5 8",
        "17. 1 2 3 / 4 0 6 / 7 5 8",
        "17: 1 2 3 4 0 6 7 5 8",
        "[[1, 2, 3],\n [4, 0, 6],\n [7, 5, 8]]",
        "start = ((1, 2, 3), (4, None, 6), (7, 5, 8))",
        "[1 2 3; 4 0 6; 7 5 8]",
        "123406758",
        "puzzle,moves\n123406758,2",
        r#"{"goal": [0, 1, 2, 3, 4, 5, 6, 7, 8], "start": [1, 2, 3, 4, 0, 6, 7, 5, 8]}"#,
        "start: 123406758",
        "Start    Goal\n1 2 3    1 2 3\n4 0 6    8 0 4\n7 5 8    7 6 5",
        "123\n406\n758",
        "123/406/758",
        "123\n4_6\n758",
        "1-2-3-4-0-6-7-5-8",
        "1 2 3 4 0 6 7 5 8 -> 1 2 3 4 5 6 7 8 0",
        r#"{"start": [[1, 2, 3], [4, 0, 6], [7, 5, 8]], "goal": [[1, 2, 3], [4, 5, 6], [7, 8, 0]]}"#,
        "3\n1\n2\n3\n4\n0\n6\n7\n5\n8",
        "1\n2\n3\n4\n0\n6\n7\n5\n8",
        "sep=;\n1;2;3\n4;;6\n7;5;8",
        "1.0 2.0 3.0\n4e+00 0.0 6.0\n7.0 5.0 8.0",
        "My 8 puzzle\n1 2 3\n4 b 6\n7 5 8",
        "1 2 3\n4 9 6\n7 5 8",
        "1 2 3\n4 # 6\n7 5 8",
        "1 2 3\n4   6\n7 5 8",
        "+---+---+---+\n| 1 | 2 | 3 |\n| 4 |   | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
    ] {
        assert_eq!(boards(text, None), [(3, vec![1, 2, 3, 4, 0, 6, 7, 5, 8])], "{text}");
    }
}

#[test]
fn letters_are_tiles_past_nine() {
    for text in ["1234\n5678\nD_AC\nE9BF", "12345678d0ace9bf", "1 2 3 4\n5 6 7 8\nD 0 A C\nE 9 B F"] {
        assert_eq!(boards(text, None), [(4, vec![1, 2, 3, 4, 5, 6, 7, 8, 13, 0, 10, 12, 14, 9, 11, 15])]);
    }
}

#[test]
fn brackets_give_a_board_its_shape() {
    assert_eq!(boards("[[1, 2, 3, 4, 5, 6, 7, 0], [9, 10, 11, 12, 13, 14, 15, 8]]", None)[0].0, 8);
}

#[test]
fn a_narrow_grid_is_not_taken_for_a_size_line() {
    assert_eq!(boards("3 2\n1 0\n4 5\n6 7", None), [(2, vec![3, 2, 1, 0, 4, 5, 6, 7])]);
    assert_eq!(boards("3 2\n1 0\n4 5\n3 2", None), [(2, vec![1, 0, 4, 5, 3, 2])]);
}

#[test]
fn a_list_takes_its_shape_from_the_hint() {
    let expected = [(3, vec![1, 2, 3, 4, 0, 5]), (3, vec![0, 1, 2, 3, 4, 5])];
    assert_eq!(boards("1 1 2 3 4 0 5\n2 1 2 3 0 4 5", Some((2, 3)))[0], expected[0]);
    assert_eq!(boards("3\n1 2 3\n4 0 5\n\n0 1 2\n3 4 5\n\n1 2 3\n4 0 5", None)[..2], expected);
}

#[test]
fn a_second_board_is_a_goal_only_with_a_title_or_the_flag() {
    let goals = |text: &str, goal| {
        let levels = read(&source(text), &Hints { goal, size: None }, None)
            .map_err(|error| error.choices.unwrap().len());
        levels.map(|levels| levels.iter().map(|(level, _)| level.start.goal().to_vec()).collect::<Vec<_>>())
    };
    let (usual, odd) = (vec![1, 2, 3, 0], vec![2, 0, 1, 3]);
    assert_eq!(goals("1 2\n0 3\n\n2 0\n1 3", GoalHint::Unsaid), Err(2));
    assert_eq!(goals("1 0 2 3\n0 1 2 3", GoalHint::Unsaid), Err(2));
    assert_eq!(goals("1 0 2 3\n# the goal is 0 1 2 3", GoalHint::Unsaid), Err(3));
    assert_eq!(goals("1 2\n0 3\n\n2 0\n1 3", GoalHint::Named(Goal::GapLast)), Ok(vec![usual.clone(); 2]));
    assert_eq!(goals("1 2\n0 3\n2 0\n1 3", GoalHint::Second), Ok(vec![odd.clone()]));
    assert_eq!(goals("Goal:\n2 0\n1 3\nStart:\n1 2\n0 3", GoalHint::Unsaid), Ok(vec![odd.clone()]));
    assert_eq!(
        goals("1 2 0 3 -> 2 0 1 3\n1 2 0 3 -> 1 2 3 0", GoalHint::Unsaid),
        Ok(vec![odd.clone(), usual])
    );
    let levels = read(&source("1 2\n0 3"), &Hints::default(), Some(&source("2 0\n1 3"))).unwrap();
    assert_eq!(levels[0].0.start.goal(), odd);
}

#[test]
fn faults_are_found_on_their_lines() {
    for (text, line, key) in [
        ("1 2 3\n4 0 6\n7 5 5", 3, "tiles-repeated"),
        ("1 2 3\n4 0\n7 5 8", 2, "puzzle-uneven-row"),
        ("1 2 3\n4 0 6\n7 five 8", 3, "tiles-not-a-number"),
        ("4\n1 2 3\n4 0 6\n7 5 8", 1, "tiles-size-line"),
        ("123406758\n123456708\neasy 123450786", 3, "reading-stray-line"),
        ("1 2 3 0\n1 2 3 4 5 0", 2, "tiles-list-count"),
    ] {
        let finding = read(&source(text), &Hints::default(), None).unwrap_err().findings.remove(0);
        assert_eq!((finding.place.unwrap().line, finding.cause.key()), (line, key), "{text}");
    }
}

#[test]
fn mazes_are_not_claimed() {
    for text in [
        "1,0,1\n0,0,1\n1,0,2\n3,0,1",
        "###\nS.E\n###",
        "0 0 0 1 1 1\n0 1 1 0 0 1",
        "17 19\n11 11\n15 17\n###",
    ] {
        assert!(!recognises(&source(text)), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(3000))]

    #[test]
    fn whatever_is_read_holds_each_tile_once(text in "([0-3x·/,#;b:][ \n]?){0,12}", size in prop::option::of((0..4_usize, 0..4_usize))) {
        recognises(&source(&text));
        for (level, _) in read(&source(&text), &Hints { size, ..Hints::default() }, None).unwrap_or_default() {
            let mut tiles = level.start.tiles().to_vec();
            tiles.sort_unstable();
            prop_assert_eq!(tiles, Goal::GapFirst.tiles(level.start.grid()));
        }
    }
}
