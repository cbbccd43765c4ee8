use agents::{Act, Annotation, Remark};

use super::*;

const MICROMOUSE: &str = "####### #.....# #.###.# #.#E..# #.##### #S....# #######";

fn starter(options: &str, script: &str) -> String {
    format!("external:{options}command=python3 '{}/examples/python/{script}'", env!("CARGO_MANIFEST_DIR"))
}

/// What a program says beside each of its steps.
fn remarks(rows: &str, agent: &str) -> impl Iterator<Item = Remark> + use<> {
    let mut referee = maze(rows).referee(&agent.parse().unwrap(), 0, None).unwrap();
    std::iter::from_fn(move || {
        while referee.advance().unwrap().act == Act::Wait {}
        referee.take_remark()
    })
}

fn failure(options: &str, script: &str) -> String {
    let report = walk(&maze(MICROMOUSE), &format!("external:{options}command=sh -c '{script}'"), 0);
    report.ending.in_words().key().to_owned()
}

#[test]
fn the_line_starter_arrives_or_proves_that_it_cannot() {
    let agent = starter("", "maze_agent.py");
    assert_eq!(letters(&walk(&maze("S.. .#. .#E"), &agent, 0)), "RRDD");
    assert_eq!(walk(&maze("S..#E"), &agent, 0).ending, WalkEnd::Unsolvable);
    assert_eq!(
        remarks("S.E", &agent).next().unwrap().reason.as_deref(),
        Some("I have not been that way yet.")
    );
}

#[test]
fn a_line_agent_hears_only_her_senses() {
    let echo = "external:command=sh -c 'read greeting; read senses; echo up $greeting, $senses'";
    assert_eq!(remarks(MICROMOUSE, echo).next().unwrap().reason.unwrap(), "maze 1, facing up open up right");
}

#[test]
fn the_mms_starter_reaches_the_centre_and_draws() {
    let agent = starter("protocol=mms,", "mms_agent.py");
    assert_eq!(letters(&walk(&maze(MICROMOUSE), &agent, 0)), "UUUURRRRDDLL");
    assert_eq!(
        remarks(MICROMOUSE, &agent).next().unwrap().drawings[0],
        Annotation::Label(Some(36), "1".into())
    );
    assert!(maze("S.E").referee(&agent.parse().unwrap(), 0, None).is_err());
}

#[test]
fn a_mouse_that_overshoots_hears_crash() {
    let script = "echo moveForward 9; read reply; [ $reply = crash ] && echo turnRight && echo moveForward 2 && read a && read b";
    let report = walk(&maze(MICROMOUSE), &format!("external:protocol=mms,command=sh -c '{script}'"), 0);
    assert_eq!(letters(&report), "UUUURRRR");
}

#[test]
fn misbehaviour_ends_the_walk_with_its_cause() {
    assert_eq!(failure("", "echo left; cat"), "maze-walked-into-tree");
    assert_eq!(failure("", "echo hello; cat"), "maze-external-bad-answer");
    assert_eq!(failure("", "exit 3"), "external-ended");
    assert_eq!(failure("timeout=50ms,", "sleep 600"), "external-silent");
    assert_eq!(failure("", "yes label 1"), "external-flood");
    assert_eq!(failure("", "echo unsolvable; cat"), "maze-ending-gave-up.why");
    assert_eq!(failure("protocol=mms,", "echo turnLeft45; cat"), "maze-mms-half-steps");
}

#[test]
fn a_mouse_may_chat_and_draw_at_length_and_counts_half_steps() {
    let script = "echo wall map ready; echo wallFront is next; yes setText 0 0 x | head -n 60000; \
                  echo moveForward; read a; echo getStat total-distance; read far; echo setText 0 1 $far; \
                  echo moveForward; read a";
    let agent = format!("external:protocol=mms,command=sh -c '{script}'");
    let drawings: Vec<_> = remarks(MICROMOUSE, &agent).take(3).flat_map(|remark| remark.drawings).collect();
    assert!(drawings.len() < 3000);
    assert_eq!(drawings.last(), Some(&Annotation::Label(Some(22), "2".into())));
}
