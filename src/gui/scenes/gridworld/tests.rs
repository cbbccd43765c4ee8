use bevy_egui::egui::Key;

use super::study::{ChangeWorld, Study};
use crate::engine::Spec;
use crate::games::gridworld::{Gridworld, Trek};
use crate::gui::app::intents::{OpenFile, Seek, StepForward, TakeSeat};
use crate::gui::app::session::Session;
use crate::gui::app::transport::Transport;
use crate::gui::app::{Mode, TurnTo};
use crate::gui::tests::Driver;

const WOOD: &str = r##"Gridworld(map: ["...A", ".#.B", "S..."], exits: {"A": 1, "B": -1})"##;

#[test]
fn a_cell_shows_its_sum_and_a_slider_keeps_the_moment() {
    let mut game = Driver::playing(WOOD, &["value-iteration"]);
    game.wait_for("Let her walk");
    game.ask(Seek(2));
    assert!(game.shows("0.9 × (0.8 × 1 + 0.1 × 0 + 0.1 × 0) = 0.72"), "{:?}", game.texts());
    game.ask(ChangeWorld(Gridworld { discount: 0.5, ..Gridworld::default() }));
    game.wait_for("Sweep 2. The best way here is right: 0.5 × (0.8 × 1");
    assert_eq!(game.resource::<Session>().level.setup.get::<Gridworld>().unwrap().discount, 0.5);
    game.click_board(3.6, 1.6);
    assert!(game.shows("leaving earns −1"), "{:?}", game.texts());
}

#[test]
fn she_walks_by_half_learnt_arrows_and_then_learns_on() {
    let mut game = Driver::playing(WOOD, &["qlearning:alpha=0.5,episodes=2000"]);
    game.wait_for("Let her walk");
    game.ask(Seek(0));
    game.ask(StepForward);
    assert!(game.shows("0 + 0.5 × (0 + 0.9 × 0 − 0) = 0"), "{:?}", game.texts());
    game.click("Let her walk");
    assert!(!game.saved::<Trek>().played.is_empty());
    game.click("+1,000 episodes");
    assert!(game.shows("After 1,000 episodes") && game.saved::<Trek>().played.is_empty());
}

#[test]
fn a_person_walks_and_leaves_by_the_exit() {
    let mut game = Driver::straight_to_play(
        r#"Gridworld(map: ["S.A"], exits: {"A": 5}, noise: 0, living_reward: -1)"#,
        &["human"],
    );
    game.keys(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(game.saved::<Trek>().played, ["R", "R", "X"]);
    game.wait_for("+3");
}

#[test]
fn saving_the_file_keeps_the_agent_its_moment_and_what_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wood.ron");
    std::fs::write(&path, WOOD).unwrap();
    let mut game = Driver::after(OpenFile(path.clone()));
    game.wait_for("0 steps · reward 0");
    game.ask(TurnTo(Mode::Lab));
    game.ask(TakeSeat(0, Spec::named("value-iteration").with("sweeps", 9)));
    game.wait_for_jobs();
    game.ask(Seek(2));
    game.click("Show Q");
    game.click_board(3.6, 1.6);
    std::fs::write(&path, WOOD.replace("-1", "-7")).unwrap();
    game.wait_for("leaving earns −7");
    let record = game.record::<Trek>();
    assert_eq!((record.cursor(), record.seats[0].get("sweeps")), (2, Some("9")));
    assert!(!game.resource::<Transport>().is_playing());
    assert!(game.single::<Study>().shows_q);
}
