use proptest::prelude::*;

use super::lesson::{Lesson, Solution};
use super::theme::LabTheme;
use super::tree::TreeLayout;
use super::*;
use crate::engine::Spec;
use crate::files::{FileError, Source};
use crate::games::one_player::{OnePlayer, Task};
use crate::games::{AnySetup, GameKind, Soundness};
use crate::jobs::block_on;
use crate::levels::{Level, SharedLab, shipped_level};
use crate::picture::{Mark, Shape};
use crate::search::trace::{Status, StepKind};
use crate::words::Language;

pub(super) fn read(text: &str) -> Result<LabFile, FileError> {
    LabFile::read(&Source::decode("test.ron", text.as_bytes())?, None)
}

pub(super) fn tree(branches: &str) -> Subject {
    let Ok(LabFile::Tree(tree)) = read(&format!("Tree(tree: {branches})")) else { panic!("{branches}") };
    Subject::Tree(tree)
}

pub(super) fn lesson(steps: &str) -> Result<Lesson, FileError> {
    let LabFile::Lesson(lesson) = read(&format!("Lesson(steps: [\n{steps}\n])"))? else { panic!("{steps}") };
    Ok(lesson)
}

fn solve(step: &str) -> Solution {
    block_on(lesson(step).unwrap().steps[0].solve()).unwrap().unwrap()
}

pub(super) fn shipped(path: &str) -> Subject {
    Subject::Game(Box::new(shipped_level(&format!("{path}.ron")).unwrap().unwrap()))
}

pub(super) fn study(subject: &Subject, search: &str) -> Study {
    block_on(subject.study(&search.parse().unwrap(), 1)).unwrap()
}

pub(super) fn texts(marks: Vec<Mark>) -> Vec<String> {
    let shapes = marks.into_iter().map(|mark| mark.shape);
    shapes.filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None }).collect()
}

#[track_caller]
pub(super) fn assert_fault(error: &FileError, line: usize, cause: &str) {
    let found = &error.findings[0];
    assert!(found.place.as_ref().unwrap().line == line && found.cause.to_string().contains(cause), "{error}");
}

#[test]
fn alpha_beta_cuts_as_a_textbook_does() {
    let study = study(&tree("[[5, 9, 6], [7, 4, 8], [10, 5, 6]]"), "alphabeta");
    let leaves: Vec<_> = study.scored(study.end()).map(|leaf| study.nodes.name(leaf)).collect();
    assert_eq!(leaves, ["1.1", "1.2", "1.3", "2.1", "2.2", "3.1", "3.2"]);
    let cut =
        1 + study.trace.steps.iter().position(|step| step.kind == StepKind::Cut { skipped: 1 }).unwrap();
    let sentence = narration::sentence(&study, cut).to_string();
    assert!(sentence.contains("already has 5") && sentence.contains("4 or less"), "{sentence}");
    let (code, line) = narration::pseudocode(&study, cut).unwrap();
    assert_eq!(code.to_string().lines().nth(line.unwrap()).unwrap().trim(), "if v ≤ α: return v");
    let figures = study.trace.figures(study.trace.current(cut), cut);
    assert_eq!(figures.value.map(narration::bounded).unwrap(), "≤4");
    assert_eq!(figures.window.map(|window| (window.alpha, window.beta)), Some((5.0, 7.0)));
}

#[test]
fn the_tree_counts_what_the_agent_counts() {
    let subject = shipped("tiles/01-eight-steps");
    let Subject::Game(level) = &subject else { unreachable!() };
    let AnySetup::Tiles(setup) = &level.setup else { unreachable!() };
    for search in ["bfs", "ids", "bidirectional", "greedy", "astar", "idastar"] {
        let (study, run) = (study(&subject, search), block_on(setup.run(&Task::new(Spec::named(search)), 1)));
        let report = run.unwrap();
        let generated =
            study.trace.steps.iter().filter(|step| matches!(step.kind, StepKind::Generated { .. }));
        assert_eq!(generated.count() as u64, report.measures.expanded, "{search}");
        assert_eq!(
            study.findings,
            Findings::Route { steps: report.moves.len(), cost: report.moves.len() as f64 }
        );
    }
}

#[test]
fn the_head_of_the_frontier_is_always_taken_next() {
    let (maze, tiles) = (shipped("maze/22-marsh"), shipped("tiles/02-two-rows"));
    let of_maze =
        ["bfs", "dfs", "ucs:ties=newest", "astar", "astar:weight=3", "bidirectional", "beam:width=2"]
            .map(|search| study(&maze, search));
    for study in of_maze.into_iter().chain(["dfs", "greedy", "astar"].map(|search| study(&tiles, search))) {
        for (moment, step) in
            study.trace.steps.iter().enumerate().filter(|(_, step)| step.kind == StepKind::Took)
        {
            assert_eq!(
                study.trace.frontier(moment).first(),
                Some(&step.node),
                "{} at {moment}",
                study.search
            );
        }
    }
}

#[test]
fn a_bidirectional_search_draws_its_whole_route_and_says_which_side_moves() {
    let study = study(&shipped("tiles/01-eight-steps"), "bidirectional");
    let (trace, end) = (&study.trace, study.end());
    let chosen = trace.nodes_at(end).filter(|&node| trace.figures(node, end).status == Status::Chosen);
    assert_eq!(chosen.filter(|&node| trace.nodes[node].parent.is_some()).count(), 8);
    let told: String = (0..end).map(|moment| narration::sentence(&study, moment).to_string()).collect();
    assert!(told.contains("On the goal's side") && told.contains("meet") && !told.contains("waited longest"));
}

#[test]
fn a_weighted_heuristic_can_miss_the_cheapest_route() {
    let cost = |search| match study(&shipped("maze/22-marsh"), search).findings {
        Findings::Route { cost, .. } => cost,
        other => panic!("{other:?}"),
    };
    assert_eq!(["ucs", "astar", "astar:weight=4"].map(cost), [28.0, 28.0, 40.0]);
}

#[test]
fn every_search_of_every_game_is_told_and_drawn_in_both_languages() {
    for &kind in GameKind::CLASSIC {
        let subject = match kind {
            GameKind::Tiles => shipped("tiles/02-two-rows"),
            GameKind::Blocks => shipped("blocks/01-way-down"),
            _ => Subject::Game(Box::new(Level::new("", kind.starter()))),
        };
        for entry in subject.searches().0 {
            let small = match entry.name {
                "minimax" | "alphabeta" => ":depth=2",
                "mcts" => ":iterations=30",
                "ids" | "idastar" | "dfs" => ":time=200ms",
                _ => "",
            };
            let study = study(&subject, &format!("{}{small}", entry.name));
            for moment in (0..study.end().min(40)).chain([study.end()]) {
                let (code, line) = narration::pseudocode(&study, moment).unwrap();
                for language in Language::ALL {
                    let sentence = narration::sentence(&study, moment).try_in_language(language).unwrap();
                    assert!(!sentence.contains(['{', '$']), "{sentence}");
                    assert!(line.unwrap_or(0) < code.in_language(language).lines().count());
                }
            }
            let picture =
                tree::poster(&[&study], 12, Exhibit::of(subject.clone()).staging(), &LabTheme::WHITEBOARD);
            assert!(picture.marks.iter().all(|mark| mark.centre.is_finite() && mark.size.is_finite()));
            assert!(texts(picture.marks).contains(&study.label().to_string()));
        }
    }
}

#[test]
fn a_vast_tree_is_drawn_with_few_marks() {
    let exhibit = Exhibit::of(shipped("tiles/05-a-good-guess"));
    let study = study(&exhibit.subject, "bfs");
    assert!(study.trace.nodes.len() > 20_000);
    assert!(
        tree::poster(&[&study], usize::MAX, exhibit.staging(), &LabTheme::BLACKBOARD).marks.len() < 8_000
    );
}

#[test]
fn every_shipped_file_is_sound_and_has_its_spanish() {
    let sources = ["trees", "lessons"].map(LabFile::shipped_in).concat();
    assert!(sources.len() >= 24);
    for source in sources {
        let file = LabFile::read(&source, None).unwrap_or_else(|error| panic!("{error}"));
        let verdict = block_on(file.verdict());
        assert_eq!(verdict.standing, Soundness::Sound, "{}: {:?}", source.file, verdict.findings);
        let LabFile::Lesson(lesson) = file else { continue };
        let steps = lesson.steps.iter().flat_map(|step| [&step.text, &step.why]);
        assert!(steps.chain([&lesson.name]).all(|words| words.text.is_empty() == words.spanish.is_empty()));
    }
}

#[test]
fn an_answer_follows_its_level() {
    for (branches, answer) in [("[[3, 5], [2, 9]]", "3"), ("[[3, 5], [4, 9]]", "4")] {
        let steps = format!(r#"Step(text: "?", level: Tree(tree: {branches}), ask: Number(Leaves))"#);
        assert_eq!(solve(&steps).written(), answer);
    }
    let stale = r#"Step(text: "?", level: Tree(tree: [1, 2]), ask: Among(Value), choices: ["0", "1"])"#;
    assert_eq!(block_on(lesson(stale).unwrap().verdict()).standing, Soundness::Flawed);
}

#[test]
fn a_lessons_fault_is_shown_on_its_line() {
    let first = r#"Step(text: "a", level: "tictactoe/01-empty-board"),"#;
    for (step, cause) in [
        (r#"Step(txet: "a", text: "a")"#, "txet"),
        (r#"Step(text: "a", level: "nowhere")"#, "nowhere"),
        (r#"Step(text: "a", moves: ["z"])"#, "z"),
        (r#"Step(text: "a", agents: ["external:command=sh"])"#, "own agents"),
        (r#"Step(text: "a", agents: ["network:model=a.ron"])"#, "own agents"),
        (r#"Step(text: "a", ask: Node)"#, "view Tree"),
        (r#"Step(text: "a", ask: Choice(3), choices: ["x", "y"])"#, "1 to 2"),
        (r#"Step(text: "a", level: Tree(tree: [[]]))"#, "one child"),
        (r#"(text: "a")"#, "Step("),
    ] {
        assert_fault(&lesson(&format!("{first}\n{step}")).unwrap_err(), 3, cause);
    }
}

#[test]
fn a_node_that_ties_is_a_right_answer_too() {
    let asked =
        r#"Step(text: "a", level: "maze/22-marsh", view: Tree, agents: ["ucs"], stop: 12, ask: Node)"#;
    let solution = solve(asked);
    assert_eq!(solution.written(), "(4,3) / (8,3)");
    assert!(["8, 3", "8 3", "(4,3)"].iter().all(|typed| solution.accepts(&solution.read(typed).unwrap())));
}

#[test]
fn a_typed_answer_is_read_as_it_was_meant_or_is_no_answer() {
    let marks = |step: &str, typed: &[&str]| -> Vec<Option<bool>> {
        let solution = solve(&format!(r#"Step(text: "?", {step})"#));
        typed.iter().map(|typed| Some(solution.accepts(&solution.read(typed).ok()?))).collect()
    };
    let (right, wrong) = (Some(true), Some(false));
    let astar = r#"level: "tiles/01-eight-steps", view: Tree, agents: ["astar"], stop: 4, ask: Node"#;
    assert_eq!(marks(astar, &["n4", " N4", "n0", "n99", "?"]), [right, right, wrong, None, None]);
    let fork = r#"level: TicTacToe(), moves: ["a", "b", "e", "i"]"#;
    let cell = format!(r#"{fork}, agents: ["minimax", "minimax"], ask: Cell"#);
    assert_eq!(marks(&cell, &["d", "D", "4", "h", "a", "z"]), [right, right, right, wrong, None, None]);
    let node = format!(r#"{fork}, view: Tree, agents: ["minimax"], stop: 1, ask: Node"#);
    assert_eq!(marks(&node, &["C", "3", "d", "root", "a"]), [right, right, wrong, wrong, None]);
    let given = |number| format!("level: Tree(tree: [1]), ask: Number(Given({number}))");
    assert_eq!(marks(&given(0.125), &["0,125", "1/8", "1/0", "x"]), [right, right, None, None]);
    assert_eq!(marks(&given(18297.0), &["18297", "18,297", "18.297", "18 297"]), [right; 4]);
}

#[test]
fn a_link_brings_only_searches_that_the_lab_offers() {
    let shared = |search: &str| {
        let shared = SharedLab { view: "tree".into(), searches: vec![search.into()], moment: 3, seed: 1 };
        Exhibit::shared(shipped("tiles/01-eight-steps"), &shared).to_share().searches
    };
    assert_eq!([shared("dfs"), shared("external:command=sh")], [["dfs"], ["astar"]]);
}

fn any_branches() -> impl Strategy<Value = String> {
    let fork = |inner: BoxedStrategy<String>| {
        prop::collection::vec(inner, 1..4).prop_map(|all: Vec<String>| format!("[{}]", all.join(",")))
    };
    (-5..5_i32).prop_map(|leaf| leaf.to_string()).prop_recursive(5, 60, 3, fork)
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(100))]
    #[test]
    fn pruning_keeps_the_value_and_no_two_nodes_overlap(branches in any_branches()) {
        let subject = tree(&branches);
        let value = |study: &Study| study.trace.figures(0, study.end()).value;
        let whole = study(&subject, "minimax");
        for order in ["given", "reversed", "best", "worst"] {
            let pruned = study(&subject, &format!("alphabeta:order={order}"));
            prop_assert_eq!(value(&pruned).map(|value| value.0), value(&whole).map(|value| value.0));
            prop_assert_eq!(pruned.trace.figures(0, pruned.end()).status, Status::Chosen);
        }
        let (nodes, layout) = (&whole.trace.nodes, TreeLayout::new(&whole.trace, 0, |_| false));
        for (left, right) in (0..nodes.len()).flat_map(|right| (0..right).map(move |left| (left, right))) {
            let apart = layout.place(right).unwrap() - layout.place(left).unwrap();
            prop_assert!(nodes[left].depth != nodes[right].depth || apart > 0.99);
        }
    }
}
