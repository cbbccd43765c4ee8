//! The way back to Moodle and Gradescope.

use std::fs::File;

use crate::grader::{WINS, classroom};
use crate::sandbox::Sandbox;

fn feedback_folders(here: &Sandbox) -> Vec<String> {
    let zip = zip::ZipArchive::new(File::open(here.path("out/feedback.zip")).unwrap()).unwrap();
    zip.file_names()
        .filter_map(|name| Some(name.unwrap().strip_suffix("/feedback.html")?.to_owned()))
        .collect()
}

const GRADE: &str = "grade task.ron --class class --out out --worksheet sheet.csv";

#[test]
fn a_worksheet_gets_its_grades_and_nothing_else_changes() {
    let here = classroom(&[
        ("Ana Gil_11_assignsubmission_file_/a.py", WINS),
        ("Ana Gil_12_assignsubmission_file_a.py", "def choose(:"),
        ("Bo_13_assignsubmission_file/a.rar", ""),
        ("Cy Paz.py", WINS),
        ("Di_99_assignsubmission_file/a.py", WINS),
    ]);
    let sheet = |[first, second, third]: [&str; 3]| {
        format!(
            "\u{feff}Identificador,Nombre completo,Calificación,Calificación Máxima,Última modificación (calificación),Texto\n\
             Participante12,Ana Gil,{first},\"2,50\",-,\"=1, \"\"a\"\"\nb\"\n\
             Participante11,Ana Gil,{second},\"2,50\",-,\n\
             Participante13,Bo,,\"2,50\",-,\n\
             Participante14,Cy Paz,{third},\"2,50\",-,\n\
             Participante15,Eva,\"1,00\",\"2,50\",-,\n"
        )
    };
    here.write("sheet.csv", sheet(["", "", ""]));
    here.run(GRADE).exits(0).complains("with 3 grades").complains("Di has no row");
    assert_eq!(here.read("out/worksheet.csv"), sheet(["\"0,00\"", "\"2,50\"", "\"2,50\""]));
    let folders = [
        "Ana Gil_12_assignsubmission_file_",
        "Ana Gil_11_assignsubmission_file_",
        "Cy Paz_14_assignsubmission_file",
    ];
    assert_eq!(feedback_folders(&here), folders);
}

#[test]
fn a_groups_number_is_not_taken_for_a_students() {
    let here = classroom(&[("Reds_7_assignsubmission_file/a.py", WINS)]);
    let rows = "Participant 7;Ana;Blues;;10\nParticipant 8;Bo;Reds;;10\nParticipant 9;Cy;Reds;;10\n";
    here.write("sheet.csv", format!("Identifier;Full name;Group;Grade;Maximum grade\n{rows}"));
    here.run(GRADE).exits(0);
    assert!(
        here.read("out/worksheet.csv")
            .ends_with("Blues,,10\nParticipant 8,Bo,Reds,10,10\nParticipant 9,Cy,Reds,10,10\n")
    );
    assert_eq!(feedback_folders(&here), ["Bo_8_assignsubmission_file", "Cy_9_assignsubmission_file"]);
}

#[test]
fn a_sheet_that_cannot_be_filled_is_refused_before_anyone_is_graded() {
    let here = classroom(&[("a.py", WINS)]);
    for (sheet, cause) in [
        ("Identifier,Grade,Scale\n", "Maximum Grade"),
        ("Identifier,Grade,Maximum Grade\nParticipant 1,,ten\n", "line 2: \"ten\""),
        ("Identifier,Grade,Maximum Grade\nParticipant 1,\n", "line 2"),
    ] {
        here.write("sheet.csv", sheet);
        here.run(GRADE).exits(1).complains(cause);
    }
    assert!(!here.path("out").exists());
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn the_autograder_runs_in_gradescopes_layout() {
    use crate::sandbox::Run;
    let here = classroom(&[]);
    here.write("task.ron", crate::grader::TASK.replace("timeout", r#"files: ["util.py"], timeout"#));
    here.write("util.py", WINS);
    here.run("new task.ron --gradescope a.zip").exits(0);
    zip::ZipArchive::new(File::open(here.path("a.zip")).unwrap())
        .unwrap()
        .extract(here.path("g/source"))
        .unwrap();
    std::fs::copy(here.path("g/source/run_autograder"), here.path("g/run_autograder")).unwrap();
    here.write("g/submission/solution.py", "from util import choose");
    let run = |script: &str, python: &str| {
        let mut command = here.program("bash");
        command.arg(script).env("RECREO_PYTHON", python);
        Run::of(command, "")
    };
    run("g/source/setup.sh", "").exits(0);
    run("g/run_autograder", "").exits(0);
    let results: serde_json::Value = serde_json::from_str(&here.read("g/results/results.json")).unwrap();
    assert_eq!((results["score"].as_f64(), results["tests"][0]["score"].as_f64()), (Some(1.0), Some(1.0)));
    run("g/run_autograder", "false").exits(1);
    assert!(!here.path("g/results/results.json").exists());
}
