use proptest::prelude::*;

use super::tests::{assert_fault, lesson, read, shipped, study, texts, tree};
use super::theme::LabTheme;
use super::*;
use crate::jobs::block_on;
use crate::search::alphabeta::tree::Branch;
use crate::search::trace::Turn;
use crate::words::Language;

const DICE: &str = r#"("A", [[3.5, ("b", 4)], Chance([(0.25, 8), ("3/4", ("C", [1, 2]))])]), root: Min"#;

fn found(study: &Study) -> (Option<&str>, f64) {
    let Findings::Value { choice, value } = &study.findings else { panic!("{:?}", study.findings) };
    (choice.as_deref(), *value)
}

fn words(studies: &[&Study], moment: usize) -> Vec<String> {
    let view = [LabView::Tree, LabView::Compare][studies.len() - 1];
    let exhibit = Exhibit { view, ..Exhibit::of(tree("[1, 2]")) };
    texts(tree::poster(studies, moment, exhibit.staging(), &LabTheme::WHITEBOARD).marks)
}

#[test]
fn chance_takes_no_turn_and_gives_its_expected_value() {
    for search in ["minimax", "alphabeta"] {
        let study = study(&tree(DICE), search);
        assert_eq!(found(&study), (Some("2"), 3.5));
        let drawn = words(&[&study], usize::MAX);
        assert!(
            ["MIN", "A", "b", "C", "0.25", "3/4", "3.5"].iter().all(|word| drawn.contains(&word.to_string()))
        );
        for (moment, language) in (0..=study.end()).flat_map(|moment| Language::ALL.map(|one| (moment, one)))
        {
            assert!(narration::sentence(&study, moment).try_in_language(language).is_some(), "{moment}");
            let (code, line) = narration::pseudocode(&study, moment).unwrap();
            assert!(line.unwrap_or(0) < code.in_language(language).lines().count());
        }
    }
    assert_eq!(found(&study(&tree("Chance([(0.5, [1, 3]), (0.5, 4)])"), "alphabeta")), (None, 3.5));
}

#[test]
fn sums_that_tie_on_paper_tie() {
    let pruned = study(&tree("[0.3, [Chance([(0.1, 1), (0.2, 1), (0.7, 0)]), 9]]"), "alphabeta");
    assert_eq!((found(&pruned), pruned.leaves), ((Some("1"), 0.3), 4));
}

#[test]
fn an_edited_tree_is_written_as_it_reads() {
    let Subject::Tree(mut level) = tree(DICE) else { unreachable!() };
    level.set_leaf(&[1, 1, 0], -2.25);
    assert_eq!(level.root().at(&[1, 1, 0]).unwrap().value, Some(-2.25));
    assert_eq!(read(&level.to_ron()), Ok(LabFile::Tree(level)));
}

#[test]
fn a_fault_in_a_tree_is_shown_on_its_line() {
    for (node, cause) in [
        ("Chance([(0.33, 1), (0.33, 2), (0.33, 3)])", "add up to 0.99"),
        ("Chance([(1.5, 1), (-0.5, 2)])", "from 0 to 1"),
        (r#"Chance([("1/0", 1)])"#, "from 0 to 1"),
        ("Chance([1, 2])", "Chance([(0.5"),
        ("Chance([])", "one child"),
        ("[(0.5, 1), (0.5, 2)]", "chance node"),
        (r#"("A", 2)"#, "name of its own"),
        ("NaN", "either way"),
        ("2e6", "either way"),
        (r#""7""#, "a list of children"),
    ] {
        assert_fault(&read(&format!("Tree(tree: [(\"A\", 1),\n{node}])")).unwrap_err(), 2, cause);
    }
}

#[test]
fn a_lesson_asks_of_names_and_decimals() {
    let steps = format!(r#"Step(text: "?", level: Tree(tree: {DICE}), ask: Number(Value)),"#)
        + r#"Step(text: "?", stop: 4, ask: Node)"#;
    for (step, typed) in lesson(&steps).unwrap().steps.iter().zip(["3,5", "B"]) {
        let solution = block_on(step.solve()).unwrap().unwrap();
        assert!(solution.accepts(&solution.read(typed).unwrap()), "{}", solution.written());
    }
}

#[test]
fn a_picture_gives_every_inner_node_its_window() {
    let wide = format!("[{}]", ["[[1, 2, 3, 4], [0, 1, 2, 3], [-1, 0, 1, 2], [-2, -1, 0, 1]]"; 4].join(","));
    for branches in
        ["[[[4, 6], [7, 9]], [[1, 2], [0, 8]], [[8, 3], [5, 7]]]", "[[[1], [2]], [[3], [4]]]", &wide]
    {
        let study = study(&tree(branches), "alphabeta");
        let has_window = |&node: &usize| study.trace.figures(node, study.end()).window.is_some();
        let drawn = words(&[&study], usize::MAX);
        let counts = ['α', 'β'].map(|bound| drawn.iter().filter(|text| text.contains(bound)).count());
        assert_eq!(counts, [(0..study.trace.nodes.len()).filter(has_window).count(); 2], "{branches}");
    }
}

#[test]
fn a_tree_that_is_cut_short_says_so_with_its_whole_count() {
    let board = shipped("tictactoe/01-empty-board");
    let (cut, whole) = (study(&board, "minimax:depth=6"), study(&board, "alphabeta:depth=6"));
    assert_eq!(cut.work(), 1 + 9 + 72 + 504 + 3024 + 15_120 + 54_720);
    let notices =
        |moment| words(&[&whole, &cut], moment).into_iter().filter(|text| text.contains("Too large"));
    assert!(matches!(&notices(usize::MAX).collect::<Vec<_>>()[..], [one] if one.contains("73,450")));
    assert_eq!(notices(10).count(), 0);
    let told = narration::comparison([&whole, &cut], cut.end()).to_string();
    assert!(told.contains("73,450") && told.contains("too large to draw"), "{told}");
}

fn expectiminimax(node: &Branch) -> f64 {
    let weighted =
        |child: &Branch| expectiminimax(child) * child.probability.as_ref().map_or(1.0, |share| share.value);
    let combine = match node.turn {
        Turn::Max => f64::max,
        Turn::Min => f64::min,
        Turn::Chance => |sum, term| sum + term,
    };
    node.children.iter().map(weighted).reduce(combine).or(node.value).unwrap()
}

fn any_branches() -> impl Strategy<Value = String> {
    let fork = |inner: BoxedStrategy<String>| {
        let choice =
            prop::collection::vec(inner.clone(), 1..4).prop_map(|all| format!("[{}]", all.join(",")));
        let chance =
            (inner.clone(), inner).prop_map(|(one, other)| format!("Chance([(0.3, {one}), (0.7, {other})])"));
        prop_oneof![2 => choice, 1 => chance]
    };
    (-9..9).prop_map(|halves| (f64::from(halves) / 2.0).to_string()).prop_recursive(5, 60, 3, fork)
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(100))]
    #[test]
    fn pruning_keeps_the_expected_value(branches in any_branches(), root in "Max|Min") {
        let subject = tree(&format!("{branches}, root: {root}"));
        let Subject::Tree(level) = &subject else { unreachable!() };
        for search in ["minimax", "alphabeta", "alphabeta:order=best", "alphabeta:order=worst"] {
            let study = study(&subject, search);
            prop_assert!((found(&study).1 - expectiminimax(level.root())).abs() < 1e-6);
            // Every figure that is left on the tree is true, as a value or as a bound.
            for node in 0..study.trace.nodes.len() {
                let Some((shown, relation)) = study.trace.figures(node, study.end()).value else { continue };
                let error = expectiminimax(study.nodes.branch(node).unwrap().1) - shown;
                prop_assert!(error.abs() < 1e-6 || error.total_cmp(&0.0) == relation);
            }
        }
    }
}
