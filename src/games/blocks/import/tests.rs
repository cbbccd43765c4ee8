use super::*;
use crate::games::sliding::Sliding;
use crate::games::sliding::tests::source;

fn imported(text: &str, target: Target) -> Result<Vec<BlocksLevel>, FileError> {
    assert!(recognises(&source(text)), "{text}");
    Ok(read(&source(text), target)?.into_iter().map(|(level, _)| level).collect())
}

fn flags_offered(text: &str) -> Vec<String> {
    let choices = imported(text, Target::Unsaid).unwrap_err().choices.unwrap();
    choices.iter().map(|choice| choice.flags[0].to_string()).collect()
}

#[test]
fn rush_hour_reads_the_same_however_it_is_laid_out() {
    for text in [
        "oooEEooooBooAAoBoCoooBoCooDDooooooox",
        "12 ...EE....B..AA.B.C...B.C..DD.......x 2332",
        "...EE./...B../AA.B.C/...B.C/..DD../.....#",
        "Card 3\n...EE.\n...B..\nAA.B.C\n...B.C\n..DD..\n.....x\n",
        ". . . E E .\n. . . B . .\nA A . B . C\n. . . B . C\n. . D D . .\n. . . . . x",
        ",,,E,E,\n,,,B,,\nA,A,,B,,C\n,,,B,,C\n,,D,D,,\n,,,,,x",
    ] {
        let [level] = &imported(text, Target::Unsaid).unwrap()[..] else { panic!("{text}") };
        let written =
            ["...EE./...B../AA.B.C/...B.C/..DD../.....#", "....../....../....AA/....../....../.....#"];
        assert_eq!(level.start.written(), written, "{text}");
        assert_eq!(level.start.further_rules(), ["horizontal ADE", "vertical BC"]);
    }
}

#[test]
fn rush_hour_keeps_its_blank_rows_and_drops_a_spreadsheets_padding() {
    let rows = ["......", "..B...", "AAB...", "......", "...CC.", "......"];
    let table = rows.map(|row| letters_of(row).join(","));
    for text in [
        table.join("\n").replace('.', ""),
        table.join(",\n") + ",\n,,,,,,\n",
        format!("{}\n  \n,,,,,\n{}", table[..3].join("\n"), table[3..].join("\n")),
        serde_json::json!(rows.map(letters_of)).to_string(),
    ] {
        assert_eq!(imported(&text, Target::Unsaid).unwrap()[0].start.written()[0], rows.join("/"), "{text}");
    }
}

#[test]
fn every_board_of_a_list_is_read_or_refused() {
    let list = "1 oooEEooooBooAAoBoCoooBoCooDDoooooooo\n2 ooooAAoCBooCBooo\n3 ooooAAoCBooCBooo";
    assert_eq!(imported(list, Target::Unsaid).unwrap().len(), 3);
    let slip = imported(&list.replace("3 ooooAAoCB", "3 ooooooAAoCB"), Target::Unsaid).unwrap_err();
    assert_eq!(slip.findings[0].place.as_ref().unwrap().line, 3);
}

#[test]
fn a_red_car_in_doubt_is_asked_for() {
    let board = "...BG.\nFF.BGE\n.PP.GE\nD.HH.E\nD.....\n.CCAA.";
    assert_eq!(flags_offered(board), ["--goal P", "--goal A"]);
    let level = imported(board, Target::Piece('P')).unwrap().remove(0);
    assert_eq!(level.start.written()[1], "....../....../....PP/....../....../......");
}

#[test]
fn a_letter_grid_needs_its_goal_unless_it_is_klotski() {
    let start = "BAAC\nBAAC\nDEEF\nDGHF\nI  J\n";
    for goal in ["Goal\n....\n....\n....\n.AA.\n.AA.", ""] {
        assert_eq!(imported(&format!("{start}{goal}"), Target::Unsaid).unwrap(), [BlocksLevel::klotski()]);
    }
    assert_eq!(
        flags_offered(&format!("{start}\nBAAC\nBAAC\nDEEF\nDGHF\n.IJ.")),
        ["--goal second", "--goal A"]
    );
    assert!(imported("AAB\nCDB\nC..", Target::Unsaid).unwrap_err().to_string().contains("--goal"));
    let full = imported("BAAC\nBAAC\nKDDL\nEFGH\nIJOO", Target::Unsaid).unwrap_err();
    assert_eq!(full.findings[0].cause.key(), "blocks-import-full");
}

#[test]
fn mazes_and_tiles_are_not_claimed() {
    for text in
        ["XXXXX\nXS.EX\nXXXXX", "#S#\n#.#\n#E#\n\n#S#\n#.#\n#E#", "1 2 3\n4 0 5", "1,2,0\n1,0,0\n1,1,3"]
    {
        assert!(!recognises(&source(text)), "{text}");
    }
}
