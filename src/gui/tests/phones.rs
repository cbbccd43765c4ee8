//! The smallest screens.

use bevy_egui::egui;

use super::Driver;
use crate::games::GameKind;
use crate::gui::app::intents::{OpenSettings, OpenText};
use crate::gui::board::Stage;

const PHONES: [egui::Vec2; 2] = [egui::vec2(360.0, 553.0), egui::vec2(740.0, 340.0)];

fn asked(window: egui::Vec2, step: &str) -> Driver {
    let mut phone = Driver::start();
    phone.window = window;
    phone.ask(OpenText(format!(r#"Lesson(name: "Quiz", steps: [Step(text: "Which?", {step})])"#)));
    phone.wait_for("Answer");
    phone
}

#[test]
fn a_question_has_its_figures_and_its_stage() {
    const ASTAR: &str = r#"level: "tiles/01-eight-steps", view: Tree, agents: ["astar"], stop: 4, ask: Node"#;
    const UCB: &str =
        r#"level: "tictactoe/02-two-threats", view: Tree, agents: ["mcts"], stop: 48, ask: Node"#;
    for window in PHONES {
        // The frontier with each f, and a row for each of the root's five moves.
        for (step, figure, least) in [(ASTAR, " · f ", 3), (UCB, "?", 5)] {
            let phone = asked(window, step);
            let rows = phone.texts().into_iter().filter(|text| text.contains(figure) && *text != "Which?");
            assert!(rows.count() >= least, "{window}: {:?}", phone.texts());
            assert!(phone.resource::<Stage>().area().size().min_element() > 180.0, "{window}");
        }
    }
}

#[test]
fn the_plot_of_pledges_count_leaves_room_for_her_maze() {
    let step = r#"level: "maze/05-hook", agents: ["pledge-left"], ask: Number(Given(1))"#;
    let mut phone = asked(PHONES[0], step);
    phone.enter("1");
    phone.wait_for("Count of quarter turns");
    phone.settle();
    assert!(phone.shows("⏮"), "{:?}", phone.texts());
    assert!(phone.resource::<Stage>().area().size().min_element() > 150.0);
}

#[test]
fn the_q_table_can_be_changed_after_its_question() {
    for window in PHONES {
        let step =
            r#"level: "tictactoe/01-empty-board", view: Table, agents: ["qlearning"], ask: Number(Given(1))"#;
        let mut phone = asked(window, step);
        phone.enter("1");
        phone.wait_for("You were right");
        assert!(phone.shows("Forget") && phone.shows("Apply"), "{window}: {:?}", phone.texts());
    }
}

#[test]
fn only_text_sizes_that_differ_are_offered() {
    let mut phone = Driver::after(OpenSettings);
    assert!(phone.shows("150%") && !phone.shows("No larger text"));
    phone.window = PHONES[0];
    phone.settle();
    assert!(
        phone.shows("90%") && phone.shows("100%") && !phone.shows("115%") && phone.shows("No larger text")
    );
}

#[test]
fn every_game_has_its_card() {
    let mut phone = Driver::start();
    phone.click("All games");
    for window in PHONES {
        phone.window = window;
        phone.settle();
        assert!(GameKind::ALL.iter().all(|kind| phone.shows(&kind.title().to_string())), "{window}");
    }
}

#[test]
fn a_rivals_reasons_stay_under_its_card_and_the_buttons_come_back() {
    let mut phone = Driver::in_play("TicTacToe()", &["human", "minimax"]);
    phone.window = PHONES[1];
    phone.settle();
    phone.click_board(0.5, 0.5);
    phone.wait_for("Ask me why");
    phone.click("Ask me why ›");
    let reasons = phone.texts().into_iter().find(|text| text.contains("I weighed")).unwrap();
    assert!(phone.place_of(reasons).y > 160.0 && !phone.shows("Undo"));
    phone.click("Thanks ›");
    assert!(phone.shows("Undo"));
}
