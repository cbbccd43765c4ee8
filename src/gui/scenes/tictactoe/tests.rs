use crate::gui::app::intents::Leave;
use crate::gui::tests::Driver;

fn viewing(level: &str, view: &str) -> Driver {
    let mut driver = in_tab(level, "The agent's thinking");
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

fn in_tab(level: &str, tab: &str) -> Driver {
    let mut driver = Driver::playing(level, &["human", "human"]);
    driver.click(tab);
    driver
}

#[test]
fn a_forgotten_value_is_learnt_again_by_hand() {
    let mut driver = in_tab(r#"TicTacToe(moves: ["a", "d", "b", "e"])"#, "Q table");
    let sum = |driver: &mut Driver| {
        driver.drawn_words().into_iter().find(|words| words.starts_with("Q(c)")).unwrap()
    };
    assert!(sum(&mut driver).ends_with("= 1.000"));
    driver.click("Forget");
    driver.click("Apply");
    assert_eq!(sum(&mut driver), "Q(c) ← 0.50 × 0.50 + 0.50 × (1 + 0.90 × 0.00) = 0.750");
}

#[test]
fn the_network_view_switches_to_the_early_stage() {
    let mut driver = in_tab(OPPOSITE_CORNERS, "Network");
    assert!(driver.shows("gives b the highest chance"));
    driver.click("Show the early network");
    assert!(driver.shows("gives g the highest chance"));
}

#[test]
fn q_learning_trains_until_it_makes_no_mistake() {
    let mut driver = in_tab("TicTacToe()", "Train");
    driver.click("Slow enough to watch");
    driver.click("Train");
    driver.wait_for("4,520 of 4,520 positions right");
    driver.wait_for("Train again");
    assert!(driver.drawn_words().contains(&"% of positions".to_owned()));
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
    driver.ask(Leave);
    driver.open(crate::levels::Level::new("Another", crate::games::GameKind::TicTacToe.starter()), &[]);
    driver.click("The agent's thinking");
    driver.click("Tournament");
    assert!(driver.shows("100 of 100 games"), "it outlives its level: {:?}", driver.texts());
}
