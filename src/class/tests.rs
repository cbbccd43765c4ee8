//! The kit's rules against ours.

use std::path::Path;

use serde_json::{Value, json};

use crate::engine::{Outcome, Position};
use crate::external::python::{Limits, Script};
use crate::games::python_problem::PythonProblem;
use crate::games::two_player::TwoPlayer;
use crate::games::two_player::python::told;
use crate::games::{AnySetup, Hex, Named, Setup, TicTacToe, Ultimate};
use crate::jobs::block_on;
use crate::levels::shipped;

/// What `tests/python/rules.py` writes down for each request.
fn moments(game: &'static str, requests: impl IntoIterator<Item = Value>) -> Vec<Vec<Value>> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.py");
    std::fs::copy(Path::new("tests/python/rules.py"), &file).unwrap();
    let mut kit = block_on(Script::new(&file, game, Limits::default(), 7).start()).unwrap();
    let ask = |request: Value| {
        assert_eq!(block_on(kit.ask(&request.to_string())).fault, None);
        serde_json::from_slice(&std::fs::read(folder.path().join("moments.json")).unwrap()).unwrap()
    };
    requests.into_iter().map(ask).collect()
}

fn sorted(items: &Value) -> Vec<String> {
    let mut items: Vec<_> = items.as_array().unwrap().iter().map(Value::to_string).collect();
    items.sort();
    items
}

#[test]
fn the_kit_plays_each_game_by_our_rules() {
    fn check<G: TwoPlayer>(options: &str) {
        // Games begin at each of the first plies, and after a swap where there is one.
        let next = |position: &G| Some(position.after(*position.legal_moves().last()?));
        let starts = std::iter::successors(Some(G::board(options).unwrap()), next)
            .take_while(|start| !start.is_over());
        let starts: Vec<_> = starts.take(4).collect::<Vec<_>>().into_iter().cycle().take(40).collect();
        let requests = starts.iter().map(|start| json!({ "choose": [told(start, true)] }));
        for (mut position, game) in starts.clone().into_iter().zip(moments(G::FACTS.name, requests)) {
            for moment in game {
                let ours = told(&position, true);
                let outcome = position
                    .outcome()
                    .map(|end| if let Outcome::Win(side) = end { side.index() + 1 } else { 0 });
                assert_eq!(
                    [&moment["cells"], &moment["outcome"]],
                    [&ours["cells"], &json!(outcome)],
                    "{options}"
                );
                assert_eq!(sorted(&moment["legal"]), sorted(&ours["legal"]), "{options}");
                if let Some(name) = moment["move"].as_str() {
                    assert_eq!(moment["turn"], ours["turn"]);
                    position.play(position.parse_move(name).unwrap());
                }
            }
            assert!(position.is_over());
        }
    }
    check::<TicTacToe>("");
    check::<Ultimate>("");
    check::<Ultimate>("ending=boards");
    for options in
        ["size=2", "size=5", "size=6,swap=true", "size=4,board=rhombus", "size=5,board=rhombus,swap=true"]
    {
        check::<Hex>(options);
    }
}

#[test]
fn the_kit_poses_each_level_by_our_rules() {
    fn check<S: Setup<Position: PythonProblem>>(setups: Vec<&S>) {
        let starts: Vec<_> = setups.iter().map(|setup| setup.opening().position().clone()).collect();
        let requests = starts.iter().map(|start| json!({ "search": { "problem": start.problem() } }));
        assert!(starts.len() > 10);
        for (mut position, walk) in starts.clone().into_iter().zip(moments(S::FACTS.name, requests)) {
            for moment in walk {
                assert_eq!(moment["is_goal"], position.is_over());
                if !position.is_over() {
                    let children = position.legal_moves().into_iter().map(|action| position.after(action));
                    let reached: Value = children.map(|child| json!([child.state(), child.cost()])).collect();
                    assert_eq!(sorted(&moment["reached"]), sorted(&reached));
                    position.play(position.parse_move(moment["move"].as_str().unwrap()).unwrap());
                }
            }
        }
    }
    let setups: Vec<AnySetup> = shipped().map(|(_, level)| level.unwrap().setup).collect();
    // The kit is given only plain mazes.
    let mazes = setups.iter().filter_map(AnySetup::get::<crate::games::maze::MazeLevel>);
    check(mazes.filter(|maze| maze.puzzle.is_none()).collect());
    check::<crate::games::tiles::TilesLevel>(setups.iter().filter_map(AnySetup::get).collect());
    check::<crate::games::blocks::BlocksLevel>(setups.iter().filter_map(AnySetup::get).collect());
}
