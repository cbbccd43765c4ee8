use super::*;
use crate::engine::{Position, seeded};
use crate::games::TicTacToe;
use crate::testing::game_after;

fn after(moves: &str) -> TicTacToe {
    *game_after(TicTacToe::default(), moves).position()
}

fn search(moves: &str, memory: usize) -> Mcts<TicTacToe> {
    Mcts::new(after(moves), MctsSettings { exploration: 1.4, memory }, seeded(1))
}

fn choice(search: &Mcts<TicTacToe>) -> String {
    search.root().move_name(search.tree()[search.tree().ranked_children(ROOT)[0]].action())
}

#[test]
fn it_blocks_a_line() {
    let mut search = search("a e b", 1 << 20);
    search.run(1000);
    assert_eq!(choice(&search), "c");
    let visits = search.tree().children(ROOT).map(|child| search.tree()[child].visits);
    assert_eq!(visits.sum::<u32>(), 1000);
}

#[test]
fn phases_come_in_order_and_add_one_node_and_one_visit() {
    let mut search = search("", 1 << 20);
    search.run(20);
    use SearchEvent::{Added, Credited, Selected, Simulated};
    let [Selected(selected), Added(Some(added)), Simulated { moves, .. }, Credited(nodes)] = search.iterate()
    else {
        panic!("the phases are out of order");
    };
    assert_eq!((search.tree().size(ROOT), search.tree()[ROOT].visits), (22, 21));
    assert_eq!(added[..added.len() - 1], selected);
    assert!((5..=9).contains(&(added.len() + moves)), "a whole game is played");
    assert_eq!((nodes.len(), nodes[0].0, nodes[added.len()].0), (added.len() + 1, 21, 1));
}

#[test]
fn the_subtree_of_the_moves_played_is_kept() {
    let mut search = search("", 1 << 20);
    search.run(5000);
    let tree = search.tree();
    let reply = tree.ranked_children(tree.ranked_children(ROOT)[0])[0];
    let line = tree.expected_line(tree.ranked_children(ROOT)[0]);
    let expected = (tree.size(reply), tree[reply].visits);
    let position = after("").after(line[0]).after(tree[reply].action());
    search.move_to(&position);
    assert_eq!((search.tree().size(ROOT), search.tree()[ROOT].visits), expected);
    search.move_to(&after("b"));
    assert_eq!(search.tree().size(ROOT), 1);
}

#[test]
fn a_full_tree_stops_growing_and_the_search_goes_on() {
    let mut search = search("a e b", 4000);
    search.run(5000);
    assert!(search.tree().bytes() <= 2000);
    assert_eq!((choice(&search).as_str(), search.tree()[ROOT].visits), ("c", 5000));
}
