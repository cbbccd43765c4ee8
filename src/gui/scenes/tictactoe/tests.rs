use crate::gui::tests::Driver;

fn viewing(level: &str, view: &str) -> Driver {
    let mut driver = Driver::playing(level, &["human", "human"]);
    driver.click("The agent's thinking");
    driver.click(view);
    driver
}

const OPPOSITE_CORNERS: &str = r#"TicTacToe(moves: ["a", "e", "i"])"#;

#[test]
fn only_the_early_network_is_marked_wrong() {
    let mut driver = viewing(OPPOSITE_CORNERS, "All four, side by side");
    driver.wait_for("✗ g loses");
    assert_eq!(driver.texts().iter().filter(|text| text.ends_with("keeps the result")).count(), 4);
}

#[test]
fn walking_down_the_tree_shows_what_alpha_beta_skips() {
    let mut driver = viewing(OPPOSITE_CORNERS, "Inside minimax");
    assert!(driver.shows("c · Loss in 2") && !driver.shows("skips it"));
    driver.click("d · Draw");
    assert!(driver.shows("nodes: 34 · α-β skips it"));
    driver.click("← d · X to move");
    assert!(driver.shows("c · Loss in 2"));
}

#[test]
fn a_forgotten_value_is_learnt_again_by_hand() {
    let mut driver = viewing(r#"TicTacToe(moves: ["a", "d", "b", "e"])"#, "Inside Q-learning");
    driver.click("c");
    assert!(driver.shows("Q(c): 1.000 → 1.000"));
    driver.click("Forget");
    driver.click("Apply");
    assert!(driver.shows("Q(c): 0.500 → 0.750"));
}

#[test]
fn the_network_view_switches_to_the_early_stage() {
    let mut driver = viewing(OPPOSITE_CORNERS, "Inside the network");
    let trained = driver.texts().join("|");
    driver.click("Show the early network");
    assert!(driver.texts().join("|").contains("|1|Epochs|") && !trained.contains("|1|Epochs|"));
}

#[test]
fn mcts_steps_through_its_phases_in_every_game() {
    for level in ["TicTacToe()", "Ultimate()", "Hex(size: 5, swap: true)"] {
        let mut driver = viewing(level, "Inside MCTS");
        for told in ["selection stops there", "joins the tree", "random moves end", "The 2 nodes on the path"]
        {
            driver.click("Phase");
            assert!(driver.shows(told), "{level}: {:?}", driver.texts());
        }
    }
}

#[test]
fn q_learning_trains_until_it_makes_no_mistake() {
    let mut driver = viewing("TicTacToe()", "Train a learner");
    driver.click("Slow enough to watch");
    driver.click("Train");
    driver.wait_for("4,520 of 4,520 positions right");
    driver.wait_for("Train again");
}

#[test]
fn a_tournament_plays_every_game_and_ranks_the_players() {
    let mut driver = viewing(r#"TicTacToe(moves: ["a", "d", "b", "e"])"#, "Tournament");
    // MCTS is left out for its time.
    for _ in 0..3 {
        driver.click("×");
    }
    driver.click("Start");
    driver.wait_for("100 of 100 games");
    assert!(driver.shows("1. minimax") && driver.shows("2. qlearning") && driver.shows("0 ± "));
}
